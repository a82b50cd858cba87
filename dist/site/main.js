"use strict";(()=>{var pa=Object.create;var Yr=Object.defineProperty;var fa=Object.getOwnPropertyDescriptor;var ga=Object.getOwnPropertyNames;var ma=Object.getPrototypeOf,_a=Object.prototype.hasOwnProperty;var ba=(e,t)=>()=>{try{return t||e((t={exports:{}}).exports,t),t.exports}catch(n){throw t=0,n}};var ya=(e,t,n,r)=>{if(t&&typeof t=="object"||typeof t=="function")for(let i of ga(t))!_a.call(e,i)&&i!==n&&Yr(e,i,{get:()=>t[i],enumerable:!(r=fa(t,i))||r.enumerable});return e};var ka=(e,t,n)=>(n=e!=null?pa(ma(e)):{},ya(t||!e||!e.__esModule?Yr(n,"default",{value:e,enumerable:!0}):n,e));var Yo=ba((Rf,Zo)=>{function jo(e){return e instanceof Map?e.clear=e.delete=e.set=function(){throw new Error("map is read-only")}:e instanceof Set&&(e.add=e.clear=e.delete=function(){throw new Error("\
set is read-only")}),Object.freeze(e),Object.getOwnPropertyNames(e).forEach(t=>{let n=e[t],r=typeof n;(r==="object"||r==="function")&&!Object.isFrozen(n)&&jo(n)}),e}var $n=class{constructor(t){t.data===
void 0&&(t.data={}),this.data=t.data,this.isMatchIgnored=!1}ignoreMatch(){this.isMatchIgnored=!0}};function Do(e){return e.replace(/&/g,"&amp;").replace(/</g,"&lt;").replace(/>/g,"&gt;").replace(/"/g,
"&quot;").replace(/'/g,"&#x27;")}function Qe(e,...t){let n=Object.create(null);for(let r in e)n[r]=e[r];return t.forEach(function(r){for(let i in r)n[i]=r[i]}),n}var Fd="</span>",Ao=e=>!!e.scope,Hd=(e,{
prefix:t})=>{if(e.startsWith("language:"))return e.replace("language:","language-");if(e.includes(".")){let n=e.split(".");return[`${t}${n.shift()}`,...n.map((r,i)=>`${r}${"_".repeat(i+1)}`)].join(" ")}
return`${t}${e}`},jr=class{constructor(t,n){this.buffer="",this.classPrefix=n.classPrefix,t.walk(this)}addText(t){this.buffer+=Do(t)}openNode(t){if(!Ao(t))return;let n=Hd(t.scope,{prefix:this.classPrefix});
this.span(n)}closeNode(t){Ao(t)&&(this.buffer+=Fd)}value(){return this.buffer}span(t){this.buffer+=`<span class="${t}">`}},Mo=(e={})=>{let t={children:[]};return Object.assign(t,e),t},Dr=class e{constructor(){
this.rootNode=Mo(),this.stack=[this.rootNode]}get top(){return this.stack[this.stack.length-1]}get root(){return this.rootNode}add(t){this.top.children.push(t)}openNode(t){let n=Mo({scope:t});this.add(
n),this.stack.push(n)}closeNode(){if(this.stack.length>1)return this.stack.pop()}closeAllNodes(){for(;this.closeNode(););}toJSON(){return JSON.stringify(this.rootNode,null,4)}walk(t){return this.constructor.
_walk(t,this.rootNode)}static _walk(t,n){return typeof n=="string"?t.addText(n):n.children&&(t.openNode(n),n.children.forEach(r=>this._walk(t,r)),t.closeNode(n)),t}static _collapse(t){typeof t!="strin\
g"&&t.children&&(t.children.every(n=>typeof n=="string")?t.children=[t.children.join("")]:t.children.forEach(n=>{e._collapse(n)}))}},Br=class extends Dr{constructor(t){super(),this.options=t}addText(t){
t!==""&&this.add(t)}startScope(t){this.openNode(t)}endScope(){this.closeNode()}__addSublanguage(t,n){let r=t.root;n&&(r.scope=`language:${n}`),this.add(r)}toHTML(){return new jr(this,this.options).value()}finalize(){
return this.closeAllNodes(),!0}};function Vt(e){return e?typeof e=="string"?e:e.source:null}function Bo(e){return gt("(?=",e,")")}function Ud(e){return gt("(?:",e,")*")}function qd(e){return gt("(?:",
e,")?")}function gt(...e){return e.map(n=>Vt(n)).join("")}function Wd(e){let t=e[e.length-1];return typeof t=="object"&&t.constructor===Object?(e.splice(e.length-1,1),t):{}}function Fr(...e){return"("+
(Wd(e).capture?"":"?:")+e.map(r=>Vt(r)).join("|")+")"}function zo(e){return new RegExp(e.toString()+"|").exec("").length-1}function Gd(e,t){let n=e&&e.exec(t);return n&&n.index===0}var Vd=/\[(?:[^\\\]]|\\.)*\]|\(\??|\\([1-9][0-9]*)|\\./;
function Hr(e,{joinWith:t}){let n=0;return e.map(r=>{n+=1;let i=n,s=Vt(r),o="";for(;s.length>0;){let a=Vd.exec(s);if(!a){o+=s;break}o+=s.substring(0,a.index),s=s.substring(a.index+a[0].length),a[0][0]===
"\\"&&a[1]?o+="\\"+String(Number(a[1])+i):(o+=a[0],a[0]==="("&&n++)}return o}).map(r=>`(${r})`).join(t)}var Kd=/\b\B/,Fo="[a-zA-Z]\\w*",Ur="[a-zA-Z_]\\w*",Ho="\\b\\d+(\\.\\d+)?",Uo="(-?)(\\b0[xX][a-fA-\
F0-9]+|(\\b\\d+(\\.\\d*)?|\\.\\d+)([eE][-+]?\\d+)?)",qo="\\b(0b[01]+)",Zd="!|!=|!==|%|%=|&|&&|&=|\\*|\\*=|\\+|\\+=|,|-|-=|/=|/|:|;|<<|<<=|<=|<|===|==|=|>>>=|>>=|>=|>>>|>>|>|\\?|\\[|\\{|\\(|\\^|\\^=|\\||\\|=|\\|\\||\
~",Yd=(e={})=>{let t=/^#![ ]*\//;return e.binary&&(e.begin=gt(t,/.*\b/,e.binary,/\b.*/)),Qe({scope:"meta",begin:t,end:/$/,relevance:0,"on:begin":(n,r)=>{n.index!==0&&r.ignoreMatch()}},e)},Kt={begin:"\\\
\\[\\s\\S]",relevance:0},Xd={scope:"string",begin:"'",end:"'",illegal:"\\n",contains:[Kt]},Qd={scope:"string",begin:'"',end:'"',illegal:"\\n",contains:[Kt]},Jd={begin:/\b(a|an|the|are|I'm|isn't|don't|doesn't|won't|but|just|should|pretty|simply|enough|gonna|going|wtf|so|such|will|you|your|they|like|more)\b/},
jn=function(e,t,n={}){let r=Qe({scope:"comment",begin:e,end:t,contains:[]},n);r.contains.push({scope:"doctag",begin:"[ ]*(?=(TODO|FIXME|NOTE|BUG|OPTIMIZE|HACK|XXX):)",end:/(TODO|FIXME|NOTE|BUG|OPTIMIZE|HACK|XXX):/,
excludeBegin:!0,relevance:0});let i=Fr("I","a","is","so","us","to","at","if","in","it","on",/[A-Za-z]+['](d|ve|re|ll|t|s|n)/,/[A-Za-z]+[-][a-z]+/,/[A-Za-z][a-z]{2,}/);return r.contains.push({begin:gt(
/[ ]+/,"(",i,/[.]?[:]?([.][ ]|[ ])/,"){3}")}),r},eh=jn("//","$"),th=jn("/\\*","\\*/"),nh=jn("#","$"),rh={scope:"number",begin:Ho,relevance:0},ih={scope:"number",begin:Uo,relevance:0},sh={scope:"number",
begin:qo,relevance:0},oh={scope:"regexp",begin:/\/(?=[^/\n]*\/)/,end:/\/[gimuy]*/,contains:[Kt,{begin:/\[/,end:/\]/,relevance:0,contains:[Kt]}]},ah={scope:"title",begin:Fo,relevance:0},lh={scope:"titl\
e",begin:Ur,relevance:0},ch={begin:"\\.\\s*"+Ur,relevance:0},uh=function(e){return Object.assign(e,{"on:begin":(t,n)=>{n.data._beginMatch=t[1]},"on:end":(t,n)=>{n.data._beginMatch!==t[1]&&n.ignoreMatch()}})},
Ln=Object.freeze({__proto__:null,APOS_STRING_MODE:Xd,BACKSLASH_ESCAPE:Kt,BINARY_NUMBER_MODE:sh,BINARY_NUMBER_RE:qo,COMMENT:jn,C_BLOCK_COMMENT_MODE:th,C_LINE_COMMENT_MODE:eh,C_NUMBER_MODE:ih,C_NUMBER_RE:Uo,
END_SAME_AS_BEGIN:uh,HASH_COMMENT_MODE:nh,IDENT_RE:Fo,MATCH_NOTHING_RE:Kd,METHOD_GUARD:ch,NUMBER_MODE:rh,NUMBER_RE:Ho,PHRASAL_WORDS_MODE:Jd,QUOTE_STRING_MODE:Qd,REGEXP_MODE:oh,RE_STARTERS_RE:Zd,SHEBANG:Yd,
TITLE_MODE:ah,UNDERSCORE_IDENT_RE:Ur,UNDERSCORE_TITLE_MODE:lh});function dh(e,t){e.input[e.index-1]==="."&&t.ignoreMatch()}function hh(e,t){e.className!==void 0&&(e.scope=e.className,delete e.className)}
function ph(e,t){t&&e.beginKeywords&&(e.begin="\\b("+e.beginKeywords.split(" ").join("|")+")(?!\\.)(?=\\b|\\s)",e.__beforeBegin=dh,e.keywords=e.keywords||e.beginKeywords,delete e.beginKeywords,e.relevance===
void 0&&(e.relevance=0))}function fh(e,t){Array.isArray(e.illegal)&&(e.illegal=Fr(...e.illegal))}function gh(e,t){if(e.match){if(e.begin||e.end)throw new Error("begin & end are not supported with matc\
h");e.begin=e.match,delete e.match}}function mh(e,t){e.relevance===void 0&&(e.relevance=1)}var _h=(e,t)=>{if(!e.beforeMatch)return;if(e.starts)throw new Error("beforeMatch cannot be used with starts");
let n=Object.assign({},e);Object.keys(e).forEach(r=>{delete e[r]}),e.keywords=n.keywords,e.begin=gt(n.beforeMatch,Bo(n.begin)),e.starts={relevance:0,contains:[Object.assign(n,{endsParent:!0})]},e.relevance=
0,delete n.beforeMatch},bh=["of","and","for","in","not","or","if","then","parent","list","value"],yh="keyword";function Wo(e,t,n=yh){let r=Object.create(null);return typeof e=="string"?i(n,e.split(" ")):
Array.isArray(e)?i(n,e):Object.keys(e).forEach(function(s){Object.assign(r,Wo(e[s],t,s))}),r;function i(s,o){t&&(o=o.map(a=>a.toLowerCase())),o.forEach(function(a){let c=a.split("|");r[c[0]]=[s,kh(c[0],
c[1])]})}}function kh(e,t){return t?Number(t):xh(e)?0:1}function xh(e){return bh.includes(e.toLowerCase())}var Io={},ft=e=>{console.error(e)},Lo=(e,...t)=>{console.log(`WARN: ${e}`,...t)},At=(e,t)=>{Io[`${e}\
/${t}`]||(console.log(`Deprecated as of ${e}. ${t}`),Io[`${e}/${t}`]=!0)},Pn=new Error;function Go(e,t,{key:n}){let r=0,i=e[n],s={},o={};for(let a=1;a<=t.length;a++)o[a+r]=i[a],s[a+r]=!0,r+=zo(t[a-1]);
e[n]=o,e[n]._emit=s,e[n]._multi=!0}function wh(e){if(Array.isArray(e.begin)){if(e.skip||e.excludeBegin||e.returnBegin)throw ft("skip, excludeBegin, returnBegin not compatible with beginScope: {}"),Pn;
if(typeof e.beginScope!="object"||e.beginScope===null)throw ft("beginScope must be object"),Pn;Go(e,e.begin,{key:"beginScope"}),e.begin=Hr(e.begin,{joinWith:""})}}function vh(e){if(Array.isArray(e.end)){
if(e.skip||e.excludeEnd||e.returnEnd)throw ft("skip, excludeEnd, returnEnd not compatible with endScope: {}"),Pn;if(typeof e.endScope!="object"||e.endScope===null)throw ft("endScope must be object"),Pn;
Go(e,e.end,{key:"endScope"}),e.end=Hr(e.end,{joinWith:""})}}function Eh(e){e.scope&&typeof e.scope=="object"&&e.scope!==null&&(e.beginScope=e.scope,delete e.scope)}function Sh(e){Eh(e),typeof e.beginScope==
"string"&&(e.beginScope={_wrap:e.beginScope}),typeof e.endScope=="string"&&(e.endScope={_wrap:e.endScope}),wh(e),vh(e)}function Oh(e){function t(o,a){return new RegExp(Vt(o),"m"+(e.case_insensitive?"i":
"")+(e.unicodeRegex?"u":"")+(a?"g":""))}class n{constructor(){this.matchIndexes={},this.regexes=[],this.matchAt=1,this.position=0}addRule(a,c){c.position=this.position++,this.matchIndexes[this.matchAt]=
c,this.regexes.push([c,a]),this.matchAt+=zo(a)+1}compile(){this.regexes.length===0&&(this.exec=()=>null);let a=this.regexes.map(c=>c[1]);this.matcherRe=t(Hr(a,{joinWith:"|"}),!0),this.lastIndex=0}exec(a){
this.matcherRe.lastIndex=this.lastIndex;let c=this.matcherRe.exec(a);if(!c)return null;let u=c.findIndex((h,f)=>f>0&&h!==void 0),l=this.matchIndexes[u];return c.splice(0,u),Object.assign(c,l)}}class r{constructor(){
this.rules=[],this.multiRegexes=[],this.count=0,this.lastIndex=0,this.regexIndex=0}getMatcher(a){if(this.multiRegexes[a])return this.multiRegexes[a];let c=new n;return this.rules.slice(a).forEach(([u,
l])=>c.addRule(u,l)),c.compile(),this.multiRegexes[a]=c,c}resumingScanAtSamePosition(){return this.regexIndex!==0}considerAll(){this.regexIndex=0}addRule(a,c){this.rules.push([a,c]),c.type==="begin"&&
this.count++}exec(a){let c=this.getMatcher(this.regexIndex);c.lastIndex=this.lastIndex;let u=c.exec(a);if(this.resumingScanAtSamePosition()&&!(u&&u.index===this.lastIndex)){let l=this.getMatcher(0);l.
lastIndex=this.lastIndex+1,u=l.exec(a)}return u&&(this.regexIndex+=u.position+1,this.regexIndex===this.count&&this.considerAll()),u}}function i(o){let a=new r;return o.contains.forEach(c=>a.addRule(c.
begin,{rule:c,type:"begin"})),o.terminatorEnd&&a.addRule(o.terminatorEnd,{type:"end"}),o.illegal&&a.addRule(o.illegal,{type:"illegal"}),a}function s(o,a){let c=o;if(o.isCompiled)return c;[hh,gh,Sh,_h].
forEach(l=>l(o,a)),e.compilerExtensions.forEach(l=>l(o,a)),o.__beforeBegin=null,[ph,fh,mh].forEach(l=>l(o,a)),o.isCompiled=!0;let u=null;return typeof o.keywords=="object"&&o.keywords.$pattern&&(o.keywords=
Object.assign({},o.keywords),u=o.keywords.$pattern,delete o.keywords.$pattern),u=u||/\w+/,o.keywords&&(o.keywords=Wo(o.keywords,e.case_insensitive)),c.keywordPatternRe=t(u,!0),a&&(o.begin||(o.begin=/\B|\b/),
c.beginRe=t(c.begin),!o.end&&!o.endsWithParent&&(o.end=/\B|\b/),o.end&&(c.endRe=t(c.end)),c.terminatorEnd=Vt(c.end)||"",o.endsWithParent&&a.terminatorEnd&&(c.terminatorEnd+=(o.end?"|":"")+a.terminatorEnd)),
o.illegal&&(c.illegalRe=t(o.illegal)),o.contains||(o.contains=[]),o.contains=[].concat(...o.contains.map(function(l){return Nh(l==="self"?o:l)})),o.contains.forEach(function(l){s(l,c)}),o.starts&&s(o.
starts,a),c.matcher=i(c),c}if(e.compilerExtensions||(e.compilerExtensions=[]),e.contains&&e.contains.includes("self"))throw new Error("ERR: contains `self` is not supported at the top-level of a langu\
age.  See documentation.");return e.classNameAliases=Qe(e.classNameAliases||{}),s(e)}function Vo(e){return e?e.endsWithParent||Vo(e.starts):!1}function Nh(e){return e.variants&&!e.cachedVariants&&(e.cachedVariants=
e.variants.map(function(t){return Qe(e,{variants:null},t)})),e.cachedVariants?e.cachedVariants:Vo(e)?Qe(e,{starts:e.starts?Qe(e.starts):null}):Object.isFrozen(e)?Qe(e):e}var Rh="11.11.2",zr=class extends Error{constructor(t,n){
super(t),this.name="HTMLInjectionError",this.html=n}},Pr=Do,$o=Qe,Po=Symbol("nomatch"),Th=7,Ko=function(e){let t=Object.create(null),n=Object.create(null),r=[],i=!0,s="Could not find the language '{}'\
, did you forget to load/include a language module?",o={disableAutodetect:!0,name:"Plain text",contains:[]},a={ignoreUnescapedHTML:!1,throwUnescapedHTML:!1,noHighlightRe:/^(no-?highlight)$/i,languageDetectRe:/\blang(?:uage)?-([\w-]+)\b/i,
classPrefix:"hljs-",cssSelector:"pre code",languages:null,__emitter:Br};function c(x){return a.noHighlightRe.test(x)}function u(x){let S=x.className+" ";S+=x.parentNode?x.parentNode.className:"";let D=a.
languageDetectRe.exec(S);if(D){let H=E(D[1]);return H||(Lo(s.replace("{}",D[1])),Lo("Falling back to no-highlight mode for this block.",x)),H?D[1]:"no-highlight"}return S.split(/\s+/).find(H=>c(H)||E(
H))}function l(x,S,D){let H="",V="";typeof S=="object"?(H=x,D=S.ignoreIllegals,V=S.language):(At("10.7.0","highlight(lang, code, ...args) has been deprecated."),At("10.7.0",`Please use highlight(code,\
 options) instead.
https://github.com/highlightjs/highlight.js/issues/2277`),V=x,H=S),D===void 0&&(D=!0);let ne={code:H,language:V};T("before:highlight",ne);let ue=ne.result?ne.result:h(ne.language,ne.code,D);return ue.
code=ne.code,T("after:highlight",ue),ue}function h(x,S,D,H){let V=Object.create(null);function ne(A,P){return A.keywords[P]}function ue(){if(!B.keywords){Q.addText(q);return}let A=0;B.keywordPatternRe.
lastIndex=0;let P=B.keywordPatternRe.exec(q),U="";for(;P;){U+=q.substring(A,P.index);let Z=pe.case_insensitive?P[0].toLowerCase():P[0],ce=ne(B,Z);if(ce){let[Be,da]=ce;if(Q.addText(U),U="",V[Z]=(V[Z]||
0)+1,V[Z]<=Th&&(xe+=da),Be.startsWith("_"))U+=P[0];else{let ha=pe.classNameAliases[Be]||Be;re(P[0],ha)}}else U+=P[0];A=B.keywordPatternRe.lastIndex,P=B.keywordPatternRe.exec(q)}U+=q.substring(A),Q.addText(
U)}function Ae(){if(q==="")return;let A=null;if(typeof B.subLanguage=="string"){if(!t[B.subLanguage]){Q.addText(q);return}A=h(B.subLanguage,q,!0,le[B.subLanguage]),le[B.subLanguage]=A._top}else A=p(q,
B.subLanguage.length?B.subLanguage:null);B.relevance>0&&(xe+=A.relevance),Q.__addSublanguage(A._emitter,A.language)}function de(){B.subLanguage!=null?Ae():ue(),q=""}function re(A,P){A!==""&&(Q.startScope(
P),Q.addText(A),Q.endScope())}function te(A,P){let U=1,Z=P.length-1;for(;U<=Z;){if(!A._emit[U]){U++;continue}let ce=pe.classNameAliases[A[U]]||A[U],Be=P[U];ce?re(Be,ce):(q=Be,ue(),q=""),U++}}function He(A,P){
return A.scope&&typeof A.scope=="string"&&Q.openNode(pe.classNameAliases[A.scope]||A.scope),A.beginScope&&(A.beginScope._wrap?(re(q,pe.classNameAliases[A.beginScope._wrap]||A.beginScope._wrap),q=""):A.
beginScope._multi&&(te(A.beginScope,P),q="")),B=Object.create(A,{parent:{value:B}}),B}function et(A,P,U){let Z=Gd(A.endRe,U);if(Z){if(A["on:end"]){let ce=new $n(A);A["on:end"](P,ce),ce.isMatchIgnored&&
(Z=!1)}if(Z){for(;A.endsParent&&A.parent;)A=A.parent;return A}}if(A.endsWithParent)return et(A.parent,P,U)}function _t(A){return B.matcher.regexIndex===0?(q+=A[0],1):(fe=!0,0)}function It(A){let P=A[0],
U=A.rule,Z=new $n(U),ce=[U.__beforeBegin,U["on:begin"]];for(let Be of ce)if(Be&&(Be(A,Z),Z.isMatchIgnored))return _t(P);return U.skip?q+=P:(U.excludeBegin&&(q+=P),de(),!U.returnBegin&&!U.excludeBegin&&
(q=P)),He(U,A),U.returnBegin?0:P.length}function De(A){let P=A[0],U=S.substring(A.index),Z=et(B,A,U);if(!Z)return Po;let ce=B;B.endScope&&B.endScope._wrap?(de(),re(P,B.endScope._wrap)):B.endScope&&B.endScope.
_multi?(de(),te(B.endScope,A)):ce.skip?q+=P:(ce.returnEnd||ce.excludeEnd||(q+=P),de(),ce.excludeEnd&&(q=P));do B.scope&&Q.closeNode(),!B.skip&&!B.subLanguage&&(xe+=B.relevance),B=B.parent;while(B!==Z.
parent);return Z.starts&&He(Z.starts,A),ce.returnEnd?0:P.length}function Me(){let A=[];for(let P=B;P!==pe;P=P.parent)P.scope&&A.unshift(P.scope);A.forEach(P=>Q.openNode(P))}let ke={};function bt(A,P){
let U=P&&P[0];if(q+=A,U==null)return de(),0;if(ke.type==="begin"&&P.type==="end"&&ke.index===P.index&&U===""){if(q+=S.slice(P.index,P.index+1),!i){let Z=new Error(`0 width match regex (${x})`);throw Z.
languageName=x,Z.badRule=ke.rule,Z}return 1}if(ke=P,P.type==="begin")return It(P);if(P.type==="illegal"&&!D){let Z=new Error('Illegal lexeme "'+U+'" for mode "'+(B.scope||"<unnamed>")+'"');throw Z.mode=
B,Z}else if(P.type==="end"){let Z=De(P);if(Z!==Po)return Z}if(P.type==="illegal"&&U==="")return P.index===S.length||(q+=`
`),1;if(Ue>1e5&&Ue>P.index*3)throw new Error("potential infinite loop, way more iterations than matches");return q+=U,U.length}let pe=E(x);if(!pe)throw ft(s.replace("{}",x)),new Error('Unknown languag\
e: "'+x+'"');let Lt=Oh(pe),oe="",B=H||Lt,le={},Q=new a.__emitter(a);Me();let q="",xe=0,we=0,Ue=0,fe=!1;try{if(pe.__emitTokens)pe.__emitTokens(S,Q);else{for(B.matcher.considerAll();;){Ue++,fe?fe=!1:B.matcher.
considerAll(),B.matcher.lastIndex=we;let A=B.matcher.exec(S);if(!A)break;let P=S.substring(we,A.index),U=bt(P,A);we=A.index+U}bt(S.substring(we))}return Q.finalize(),oe=Q.toHTML(),{language:x,value:oe,
relevance:xe,illegal:!1,_emitter:Q,_top:B}}catch(A){if(A.message&&A.message.includes("Illegal"))return{language:x,value:Pr(S),illegal:!0,relevance:0,_illegalBy:{message:A.message,index:we,context:S.slice(
we-100,we+100),mode:A.mode,resultSoFar:oe},_emitter:Q};if(i)return{language:x,value:Pr(S),illegal:!1,relevance:0,errorRaised:A,_emitter:Q,_top:B};throw A}}function f(x){let S={value:Pr(x),illegal:!1,relevance:0,
_top:o,_emitter:new a.__emitter(a)};return S._emitter.addText(x),S}function p(x,S){S=S||a.languages||Object.keys(t);let D=f(x),H=S.filter(E).filter($).map(de=>h(de,x,!1));H.unshift(D);let V=H.sort((de,re)=>{
if(de.relevance!==re.relevance)return re.relevance-de.relevance;if(de.language&&re.language){if(E(de.language).supersetOf===re.language)return 1;if(E(re.language).supersetOf===de.language)return-1}return 0}),
[ne,ue]=V,Ae=ne;return Ae.secondBest=ue,Ae}function g(x,S,D){let H=S&&n[S]||D;x.classList.add("hljs"),x.classList.add(`language-${H}`)}function m(x){let S=null,D=u(x);if(c(D))return;if(T("before:highl\
ightElement",{el:x,language:D}),x.dataset.highlighted){console.log("Element previously highlighted. To highlight again, first unset `dataset.highlighted`.",x);return}if(x.children.length>0&&(a.ignoreUnescapedHTML||
(console.warn("One of your code blocks includes unescaped HTML. This is a potentially serious security risk."),console.warn("https://github.com/highlightjs/highlight.js/wiki/security"),console.warn("T\
he element with unescaped HTML:"),console.warn(x)),a.throwUnescapedHTML))throw new zr("One of your code blocks includes unescaped HTML.",x.innerHTML);S=x;let H=S.textContent,V=D?l(H,{language:D,ignoreIllegals:!0}):
p(H);x.innerHTML=V.value,x.dataset.highlighted="yes",g(x,D,V.language),x.result={language:V.language,re:V.relevance,relevance:V.relevance},V.secondBest&&(x.secondBest={language:V.secondBest.language,relevance:V.
secondBest.relevance}),T("after:highlightElement",{el:x,result:V,text:H})}function k(x){a=$o(a,x)}let v=()=>{b(),At("10.6.0","initHighlighting() deprecated.  Use highlightAll() now.")};function _(){b(),
At("10.6.0","initHighlightingOnLoad() deprecated.  Use highlightAll() now.")}let y=!1;function b(){function x(){b()}if(document.readyState==="loading"){y||window.addEventListener("DOMContentLoaded",x,
!1),y=!0;return}document.querySelectorAll(a.cssSelector).forEach(m)}function w(x,S){let D=null;try{D=S(e)}catch(H){if(ft("Language definition for '{}' could not be registered.".replace("{}",x)),i)ft(H);else
throw H;D=o}D.name||(D.name=x),t[x]=D,D.rawDefinition=S.bind(null,e),D.aliases&&C(D.aliases,{languageName:x})}function I(x){delete t[x];for(let S of Object.keys(n))n[S]===x&&delete n[S]}function R(){return Object.
keys(t)}function E(x){return x=(x||"").toLowerCase(),t[x]||t[n[x]]}function C(x,{languageName:S}){typeof x=="string"&&(x=[x]),x.forEach(D=>{n[D.toLowerCase()]=S})}function $(x){let S=E(x);return S&&!S.
disableAutodetect}function O(x){x["before:highlightBlock"]&&!x["before:highlightElement"]&&(x["before:highlightElement"]=S=>{x["before:highlightBlock"](Object.assign({block:S.el},S))}),x["after:highli\
ghtBlock"]&&!x["after:highlightElement"]&&(x["after:highlightElement"]=S=>{x["after:highlightBlock"](Object.assign({block:S.el},S))})}function z(x){O(x),r.push(x)}function L(x){let S=r.indexOf(x);S!==
-1&&r.splice(S,1)}function T(x,S){let D=x;r.forEach(function(H){H[D]&&H[D](S)})}function N(x){return At("10.7.0","highlightBlock will be removed entirely in v12.0"),At("10.7.0","Please use highlightEl\
ement now."),m(x)}Object.assign(e,{highlight:l,highlightAuto:p,highlightAll:b,highlightElement:m,highlightBlock:N,configure:k,initHighlighting:v,initHighlightingOnLoad:_,registerLanguage:w,unregisterLanguage:I,
listLanguages:R,getLanguage:E,registerAliases:C,autoDetection:$,inherit:$o,addPlugin:z,removePlugin:L}),e.debugMode=function(){i=!1},e.safeMode=function(){i=!0},e.versionString=Rh,e.regex={concat:gt,lookahead:Bo,
either:Fr,optional:qd,anyNumberOfTimes:Ud};for(let x in Ln)typeof Ln[x]=="object"&&jo(Ln[x]);return Object.assign(e,Ln),e},Mt=Ko({});Mt.newInstance=()=>Ko({});Zo.exports=Mt;Mt.HighlightJS=Mt;Mt.default=
Mt});var K,Jr,xa,qe,Fn,tn,ei,Xt,ti,Un,Hn,wa,$t=Symbol.for("pv"),nn={},rn=[],va=/^m(i|n|o|s|text|space)$/,ni=Array.isArray,ri=rn.slice,nt=Object.assign;function tt(e){e&&e.parentNode&&e.remove()}function Qt(e,t,n,r,i){var s={type:e,props:t,key:n,ref:r,__k:null,__:null,__b:0,__e:null,__c:null,constructor:$t,__v:i||++Jr,__i:-1,__u:0};return!i&&K.vnode&&K.vnode(s),s}function G(e){return e.children}function Jt(e,t){this.props=e,this.context=t,this.__g=0}function rt(e,t){if(t!=null){for(var n;t<e.__k.length;t++)if((n=e.__k[t])&&n.__e)return n.__e;if(typeof e.type!=
"function"||e.props.__P)return null}return e.__&&rt(e.__,e.__i+1)}function Xr(e){(8&e.__g||(e.__g|=8,qe.push(e),tn++))&&Fn==K.debounceRendering||((Fn=K.debounceRendering)||queueMicrotask)(ii)}function ii(){
try{for(var e,t,n,r,i,s,o,a=1;qe.length;)if(K.__k&&K.__k(),qe.length>a&&qe.sort(ei),e=qe.shift(),a=qe.length,e&&8&e.__g&&(i=e.__P)&&(r=(t=e.__v).__e,s=[],o=[],(n=nt({constructor:$t},t)).__v=t.__v+1,K.
vnode&&K.vnode(n),qn(i,n,t,e.__n,i.namespaceURI,32&t.__u?[r]:null,s,r||rt(t),32&t.__u,o),n.__v=t.__v,n.__.__k[n.__i]=n,li(s,n,o),t.__=t.__e=null,n.__e!=r))for(;(n=n.__)&&n.__c&&!n.props.__P;)n.__e=null,
n.__k.some(function(c){return c&&(n.__e=c.__e)})}finally{(tn=qe.length)&&(Fn||queueMicrotask)(ii)}}function si(e,t,n,r,i,s,o,a,c,u,l){var h,f,p,g,m,k,v,_=r.__k||rn;for(ni(t)||(t=[t]),c=Ea(n,t,_,c,k=t.
length),h=0;h<k;h++)(p=n.__k[h])!=null&&(f=~p.__i&&_[p.__i]||nn,p.__i=h,v=qn(e,p,f,i,s,o,a,c,u,l),g=p.__e,(f.ref!=p.ref||8&f.__u)&&(f.ref&&Wn(f.ref,null,p,f),p.ref&&l.push(p.ref,p.__c||g,p)),m=m||g,!(4&
p.__u)||p.__v&&c&&c==f.__e&&typeof p.type=="function"?typeof p.type=="function"&&v!==void 0?c=v:g&&(c=g.nextSibling):c=oi(p,c,e,!f.__v),f.__&&(f.__=f.__e=null),p.__u&=-21);return n.__e=m,c}function Ea(e,t,n,r,i){
var s,o,a,c,u,l,h,f,p,g=n.length,m=g,k=0,v=0,_=e.__k=Array(i);for(s=0;s<i;s++)(o=t[s])!=null&&typeof o!="boolean"&&typeof o!="function"?(typeof o!="object"||o.constructor===String?o=_[s]=Qt(null,o):ni(
o)?o=_[s]=Qt(G,{children:o}):o.constructor===$t&&o.__b?o=_[s]=Qt(o.type,o.props,o.key,o.ref,o.__v):_[s]=o,c=s+k,o.__=e,o.__b=e.__b+1,a=null,~(u=o.__i=Sa(o,n,c,m))&&(m--,(a=n[u])&&(a.__u|=2)),a&&a.__v?
(o.__u|=16,u==c-1?k--:u==c+1?k++:u!=c&&(u>c?k--:k++,v=1)):(~u||(i>g?k--:i<g&&k++),typeof o.type!="function"&&(o.__u|=4))):_[s]=null;if(v){for(l=[],h=[],s=0;s<i;s++)if((o=_[s])&&16&o.__u){for(k=0,f=l.length;k<
f;)l[p=k+f>>1]<o.__i?k=p+1:f=p;l[k]=o.__i,h[s]=k+1}for(k=l.length;s--;)h[s]&&(h[s]==k?k--:_[s].__u|=4)}if(m)for(s=0;s<g;s++)!(a=n[s])||2&a.__u||(a.__e==r&&(r=rt(a)),Gn(a,a));return r}function oi(e,t,n,r){
var i,s,o,a,c;if(typeof e.type=="function"){if(e.props.__P)return t;if(i=e.__k)for(s=0;s<i.length;s++)(o=i[s])&&(o.__=e,t=oi(o,t,n,!1));return t}for(t&&!t.parentNode&&(t=rt(e))&&!t.parentNode&&(t=null),
a=e.__e,c=t;c&&c.nodeType==8;)c=c.nextSibling;for(a!=c&&(!r&&n.moveBefore&&a.parentNode?n.moveBefore(a,t):n.insertBefore(a,t||null)),t=a;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith("$s");)
;return t}function Sa(e,t,n,r){var i,s=e.key,o=e.type,a=t[n],c=a&&!(2&a.__u);if(a===null&&s==null||c&&s==a.key&&o==a.type)return n;if(r>(c?1:0)){for(i=n-1;i>=0;i--)if((a=t[i])&&!(2&a.__u)&&s==a.key&&o==a.type)return i;
for(i=n+1;i<t.length;i++)if((a=t[i])&&!(2&a.__u)&&s==a.key&&o==a.type)return i}return-1}function Qr(e,t,n){n==null&&(n=""),t[0]=="-"?e.setProperty(t,n):e[t]=n}function Yt(e,t,n,r,i){var s,o;if(t=="sty\
le")if(typeof n=="string")e.style.cssText=n;else{if(typeof r=="string"&&(e.style.cssText=r=""),r)for(t in r)n&&t in n||Qr(e.style,t);if(n)for(t in n)r&&n[t]===r[t]||Qr(e.style,t,n[t])}else if(t[0]=="o"&&
t[1]=="n")typeof n!="function"&&(n=null),(e.__e||(e.__e={}))[t]=n,n&&typeof r=="function"||(o=Hn[t]||(Hn[t]=Oa(t)),(e.__a||(e.__a={}))[t]=Un,s=t!=(t=t.replace(ti,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),
n?e.addEventListener(t,o,s):e.removeEventListener(t,o,s));else{if(i=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="l\
ist"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=n??"")}catch{}if(typeof n=="function")return;n==null||n===!1&&t[4]!="-"?
e.removeAttribute(t):e.setAttribute(t,t=="popover"&&n==1?"":n)}}function Oa(e){return function(t){var n=this.__e;if(n){if(n=n[e],t[Xt]==null)t[Xt]=Un++;else if(t[Xt]<this.__a[e])return;return n(K.event?
K.event(t):t)}}}function qn(e,t,n,r,i,s,o,a,c,u){var l,h,f,p,g,m,k,v,_,y,b,w,I,R,E,C,$,O,z=t.type;if(t.constructor!==$t)return null;128&n.__u&&(c=32&n.__u,l=n.__c.__z)&&(t.__u|=c,h=s=[],l.nodeType==8?
a=en(l,s):s.push(l),a=s[0]||a),(l=K.__b)&&l(t);e:if(typeof z=="function"){f=o.length;try{if(v=t.props,_=(l=z.prototype)&&l.render,y=(l=z.contextType)&&r[l.__c],b=l?y?y.props.value:l.__:r,(p=n.__c)?(t.
__c=p,2&p.__g&&(p.__g|=1)):(_?t.__c=p=new z(v,b):(t.__c=p=new Jt(v,b),p.constructor=z,p.render=Ra),y&&y.sub(p),p.state||(p.state={}),p.__n=r,p.__g|=8,p.__h=[],p.__k=[]),_&&(p.__s||(p.__s=p.state),z.getDerivedStateFromProps&&
(p.__s==p.state&&(p.__s=nt({},p.__s)),nt(p.__s,z.getDerivedStateFromProps(v,p.__s)))),g=p.props,m=p.state,p.__v=t,n.__c){if(v!==g&&_&&!z.getDerivedStateFromProps&&p.componentWillReceiveProps&&p.componentWillReceiveProps(
v,b),t.__v==n.__v&&!(8&p.__g)||!(4&p.__g)&&p.shouldComponentUpdate&&p.shouldComponentUpdate(v,p.__s,b)===!1){t.__v!=n.__v&&(p.props=v,p.state=p.__s,p.__g&=-9),t.__e=n.__e,t.__k=n.__k,t.__k.some(function(L){
L&&(L.__=t)}),rn.push.apply(p.__h,p.__k),p.__k=[],p.__h.length&&o.push(p),a=rt(n);break e}p.componentWillUpdate&&p.componentWillUpdate(v,p.__s,b),_&&p.componentDidUpdate&&p.__h.push(function(){p.componentDidUpdate(
g,m,k)})}else _&&!z.getDerivedStateFromProps&&p.componentWillMount&&p.componentWillMount(),_&&p.componentDidMount&&p.__h.push(p.componentDidMount);p.context=b,p.props=v,p.__P=e,p.__g&=-5,w=K.__r,I=_?1:
25;do p.__g&=-9,w&&w(t),l=p.render(p.props,p.state=p.__s,p.context);while(8&p.__g&&--I);_&&(rn.push.apply(p.__h,p.__k),p.__k=[]),p.state=p.__s,p.getChildContext&&(r=nt({},r,p.getChildContext())),_&&n.
__c&&p.getSnapshotBeforeUpdate&&(k=p.getSnapshotBeforeUpdate(g,m)),R=l&&l.type===G&&l.key==null?l.props.children:l,v.__P&&(l=a,i=(e=v.__P).namespaceURI,c=s=null,n.props&&n.props.__P!=e&&(n.__k.some(function(L){
L&&Gn(L,L)}),n.__k=null),a=n.__k&&rt(n,0)),a=si(e,R,t,n,r,i,s,o,a,c,u),v.__P&&(t.__e=null,a=l),t.__u&=-161,h&&h.some(tt),p.__h.length&&o.push(p),1&p.__g&&(p.__g&=-4)}catch(L){if(o.length=f,t.__v=null,
c||s)if(L&&L.then){if(t.__u|=128|c,s){for(~($=s.indexOf(a||void 0))||($=s.length);(O=s[$-1])&&O.nodeType==8;)$--;for(;$<s.length;$++)if(O=s[$])if(s[$]=null,E){if(O==C)break}else{if(O.nodeType!=8)break;
O.data.startsWith("$s")&&(C=en(E=O))}}if(!E){for(;a&&a.nodeType==8&&a.nextSibling;)a=a.nextSibling;E=a}(l=en(E=t.__c.__z||(t.__c.__z=E)))?(t.__e=E,a=l):t.__e=a,a=a&&a.nextSibling}else s&&s.some(tt);else
t.__e=n.__e;t.__k||(t.__k=n.__k||[]),t.__k.some(function(T){T&&(T.__=t)}),L&&L.then||ai(t),(l=n.__c)&&l.__v!=t&&((t.__c=l).__v=t),K.__e(L,t,n)}}else a=t.__e=Na(n.__e,t,n,r,i,s,o,c,u,e);return(l=K.diffed)&&
l(t),a}function en(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var n=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))n++;else if(e.data.startsWith("/$s")&&!--n)return e}t&&t.
push(e)}}function ai(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(ai))}function li(e,t,n){for(var r=0;r<n.length;)Wn(n[r++],n[r++],n[r++]);K.__c&&K.__c(t,e),e.some(function(i){try{e=i.__h,i.__h=[],e.
some(function(s){s.call(i)})}catch(s){K.__e(s,i.__v)}})}function Na(e,t,n,r,i,s,o,a,c,u){var l,h,f,p,g,m,k,v,_=n.props||nn,y=t.props,b=t.type;if(b=="svg"?i="http://www.w3.org/2000/svg":b=="math"?i="ht\
tp://www.w3.org/1998/Math/MathML":i||(i="http://www.w3.org/1999/xhtml"),s){for(l=0;l<s.length;l++)if((g=s[l])&&(b?g.localName==b:g.nodeType==3)){e=g,s[l]=null;break}}if(!e){if(v=u.ownerDocument||document,
!b)return v.createTextNode(y);e=v.createElementNS(i,b,y.is?y:u),a&&(K.__m&&K.__m(t,s),a=!1),s=null}if(b){if(u=b=="template"&&e.content||e,s=b=="textarea"&&y.defaultValue!=null?null:s&&ri.call(u.childNodes),
!a&&s)for(_={},l=0;l<e.attributes.length;l++)_[(g=e.attributes[l]).name]=g.value;for(l in _)g=_[l],l=="dangerouslySetInnerHTML"?f=g:l=="children"||l in y||l=="value"&&"defaultValue"in y||l=="checked"&&
"defaultChecked"in y||Yt(e,l,null,g,i);for(l in y)g=y[l],l=="children"?p=g:l=="dangerouslySetInnerHTML"?h=g:l=="value"?m=g:l=="checked"?k=g:a&&typeof g!="function"||_[l]===g||Yt(e,l,g,_[l],i);h?(a||f&&
(h.__html==f.__html||h.__html==e.innerHTML)||(e.innerHTML=h.__html),t.__k=[]):(f&&(e.textContent=""),(b=="foreignObject"||i=="http://www.w3.org/1998/Math/MathML"&&va.test(b))&&(i="http://www.w3.org/19\
99/xhtml"),si(u,p,t,n,r,i,s,o,s?s[0]:n.__k&&rt(n,0),a,c),s&&s.some(tt)),a&&b!="textarea"||(l="value",b=="progress"&&m==null?e.removeAttribute(l):m==null||m===e[l]&&(b!="progress"||m)||Yt(e,l,m,_[l],i),
l="checked",k!=null&&k!=e[l]&&Yt(e,l,k,_[l],i))}else _===y||a&&e.data==y||(e.data=y);return e}function Wn(e,t,n,r){try{typeof e=="function"?t?t.__x=e(t)||1:r&&(r=r.__c||r.__e)&&(t=r.__x)&&(r.__x=null,
typeof t=="function"?t():e(null)):e.current=t}catch(i){K.__e(i,n)}}function Gn(e,t,n){var r,i,s,o;if(K.unmount&&K.unmount(e),!(r=e.ref)||r.current&&r.current!=e.__e||Wn(r,null,t,e),r=e.__c){if(r.componentWillUnmount)
try{r.componentWillUnmount()}catch(a){K.__e(a,t)}r.__P=r.__n=null}if(r=e.__k)for(o=0;o<r.length;o++)r[o]&&Gn(r[o],t,typeof e.type!="function"||n&&!e.props.__P);n||((r=e.__c)&&(r=r.__z)&&(i=en(r,s=[]))&&
(r==e.__e&&s.some(tt),tt(i),tt(r)),tt(e.__e)),e.__e=e.__c=e.__=null}function Ra(e,t,n){return this.constructor(e,n)}function ci(e,t){var n,r,i,s;K.__&&K.__(e,t),t.nodeType==9&&(t=t.documentElement),r=
(n=e&&32&e.__u)?null:t.__k,t.__k=Qt(G,{children:[e]}),i=[],s=[],qn(t,t.__k,r||nn,nn,t.namespaceURI,r?null:t.firstChild?ri.call(t.childNodes):null,i,r?r.__e:t.firstChild,n,s),li(i,t.__k,s),t.__k.props.
children=null}K={__e:function(e,t,n,r){for(var i,s,o;t=t.__;)if((i=t.__c)&&(t=i.__v)&&!(1&i.__g)){i.__g|=4;try{if((o=(s=i.constructor)&&s.getDerivedStateFromError)&&i.setState(s.getDerivedStateFromError(e)),i.componentDidCatch&&
(i.componentDidCatch(e,r||{}),o=1),o&&8&i.__g)return void(i.__g|=2)}catch(a){e=a}}throw tn=0,e}},Jr=0,xa=function(e){return e!=null&&e.constructor===$t},Jt.prototype.setState=function(e,t){var n=this.
__s;n&&n!=this.state||(n=this.__s=nt({},this.state)),typeof e=="function"&&(e=e(nt({},n),this.props)),e&&(nt(n,e),this.__v&&(t&&this.__k.push(t),Xr(this)))},Jt.prototype.forceUpdate=function(e){this.__v&&
(this.__g|=4,e&&this.__h.push(e),Xr(this))},Jt.prototype.render=G,qe=[],tn=0,ei=function(e,t){return e.__v.__b-t.__v.__b},Xt=Symbol(),ti=/(PointerCapture)$|Capture$/i,Un=0,Hn={},wa=0;var _i,_e,ui,Vn=Object.is,sn=0,bi=[],on=[],ie=K,di=ie.__r,hi=ie.diffed,pi=ie.__c,fi=ie.unmount;function an(e){var t=_i++;ie.__h&&ie.__h(_e,t,sn||e),sn=0;var n=_e.__H||(_e.__H={__:[],__h:[]});return n.
__[t]||(n.__[t]={})}function ee(e){return sn=1,Ta(ki,e)}function Ta(e,t,n){var r,i=an(2);return i.t=e,i.__c||(i.__=[n?n(t):ki(void 0,t),function(s){var o=(i.__N||i.__)[0],a=i.t(o,s);Vn(o,a)||(i.__N=[a,
i.__[1]],i.__c.setState({}))}],i.__c=_e,_e.__f||(_e.__f=!0,_e.shouldComponentUpdate=(r=_e.shouldComponentUpdate,function(s,o,a){var c=this.__H;if(!c)return!0;var u=!1,l=this.props!=s;if(c.__.some(function(f){
f.__N&&(u=!0,Vn(f.__[0],f.__N[0])||(l=!0))}),r){var h=r.call(this,s,o,a);return u?h||l:h}return!u||l}))),i.__}function yt(e,t){var n=an(3);!ie.__s&&Zn(n.__H,t)&&(n.__P=!0,n.__=e,n.u=t,_e.__H.__h.push(
n))}function it(e,t){var n=an(4);!ie.__s&&Zn(n.__H,t)&&(n.__P=!1,n.__=e,n.u=t,_e.__h.push(n))}function We(e){return sn=5,ge(function(){return{current:e}},[])}function ge(e,t){var n=an(7);return Zn(n.__H,t)&&(n.__=e(),n.__H=t),n.__}function yi(e){for(var t,n=[],r=function(){try{Pt(t)}catch(i){e?ie.__e(i,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw i},n.push(t))}};t=on.shift();)r();on=n}function Ca(){var e;do for(yi(1);e=bi.shift();){
var t=e.__H;if(e.__P&&t)try{t.__h.some(Pt),t.__h.some(Kn),t.__h=[]}catch(n){t.__h=[],ie.__e(n,e.__v)}}while(on.length)}ie.__k=yi,ie.__r=function(e){di&&di(e);var t=e.__c,n=t.__H;n&&(_e==t?t.__h=[]:(n.
__h.some(Pt),n.__h.some(Kn)),n.__h=[],n.__.some(function(r){r.__N&&(r.__=r.__N),r.u=r.__N=void 0})),_e=t,_i=0},ie.diffed=function(e){hi&&hi(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&mi(bi.push(t)),t.
__H.__.some(function(n){n.u&&(n.__H=n.u)})),_e=null},ie.__c=function(e,t){t.some(function(n){try{n.__h.some(Pt),n.__h=n.__h.filter(function(r){return!r.__||Kn(r)})}catch(r){n.__h=[function(){throw r}]}}),
pi&&pi(e,t)},ie.unmount=function(e){fi&&fi(e);var t,n,r=e.__c;r&&r.__H&&(r.__H.__.some(function(i){try{if(i.__P&&i.__c){if(n===void 0){for(n=e.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n=n&&n.__c}i.__P=n,mi(
on.push(i))}else Pt(i)}catch(s){t=s}}),r.__H=void 0,t&&ie.__e(t,r.__v))};var gi=typeof requestAnimationFrame=="function";function Aa(e){var t=function(){clearTimeout(n),gi&&cancelAnimationFrame(r),setTimeout(
e)},n=setTimeout(t,35),r=gi&&requestAnimationFrame(t)}function mi(e){e!=1&&ui==ie.requestAnimationFrame||((ui=ie.requestAnimationFrame)||Aa)(Ca)}function Pt(e){var t=e.__c;typeof t=="function"&&(e.__c=
void 0,t())}function Kn(e){e.__c=e.__()}function Zn(e,t){return!e||e.length!=t.length||t.some(function(n,r){return!Vn(n,e[r])})}function ki(e,t){return typeof t=="function"?t(e):t}var Ma=12;function ln(e,t=Ma){let n=e.slice(0,t).join(", ");return e.length>t?`${n} and ${e.length-t} more`:n}function ae(e,t,n=`${t}s`){return`${e} ${e===1?t:n}`}function xi(e){return`${e.slice(0,16).replace("\
T"," ")} UTC`}function me(e){if(e<9.95)return`${e.toFixed(1)}s`;let t=Math.round(e);return t<60?`${t}s`:t<3600?`${Math.floor(t/60)}m ${t%60}s`:t<86400?`${Math.floor(t/3600)}h ${Math.floor(t%3600/60)}m`:
`${Math.floor(t/86400)}d ${Math.floor(t%86400/3600)}h`}function or(){return{async:!1,breaks:!1,extensions:null,gfm:!0,hooks:null,pedantic:!1,renderer:null,silent:!1,tokenizer:null,walkTokens:null}}var ut=or();function $i(e){ut=e}var kt={exec:()=>null};function st(e){
let t=[];return n=>{let r=Math.max(0,Math.min(3,n-1)),i=t[r];return i||(i=e(r),t[r]=i),i}}var Pi=/(^|[^\[])\^/g;function j(e,t=""){let n=typeof e=="string"?e:e.source,r={replace:(i,s)=>{let o=typeof s==
"string"?s:s.source;return o=o.replace(Pi,"$1"),n=n.replace(i,o),r},getRegex:()=>new RegExp(n,t)};return r}var Qn=((e="")=>{try{return!!new RegExp("(?<=1)(?<!1)"+e)}catch{return!1}})(),ji=/(?!-[ \t])(?:\|[ \t]*)?:?-+:?[ \t]*(?:\|[ \t]*:?-+:?[ \t]*)*(?:\|[ \t]*)?/,
Di=j(/^ *([^\n ].*)\n {0,3}(delimiter)/).replace("delimiter",ji).getRegex(),Yn=/\[[\t\fxX\p{Z}]\]/u,Bi={codeRemoveIndent:/^(?: {0,3}\t| {1,4})/gm,listInterruptsParagraph:/^ {0,3}(?:[*+-]|0{0,8}1[.)])[ \t]+[^ \t\n]/,
indentCodeCompensation:/^( {1,3})(?:`{3}|~{3})/,beginningSpace:/^[ \t]{1,3}/,endingHash:/#$/,startingSpaceChar:/^ /,endingSpaceChar:/ $/,endingSpaceTabChar:/[ \t]$/,nonSpaceChar:/[^ ]/,newLineCharGlobal:/\n/g,
tabCharGlobal:/\t/g,leadingSpaceTab:/^[ \t]+/,leadingSpaceTabGlobal:/^[ \t]+/gm,multipleSpaceGlobal:/\s+/g,multipleSpaceTabGlobal:/[ \t\r\n]+/g,blankLine:/^[ \t]*$/,doubleBlankLine:/\n[ \t]*\n[ \t]*$/,
textIndentedContinuation:/^(?:\n(?: {4}| {0,3}\t)[ \t]*[^ \t\n][^\n]*)+/,blockquoteStart:/^ {0,3}>/,blockquoteSetextReplace:/\n {0,3}((?:=+|-+)[ \t]*)(?=\n|$)/g,blockquoteSetextReplace2:/^ {0,3}>[ \t]?/gm,
blockquoteMarkerWhitespace:/^( {0,3}>)(\t[ \t]*)/gm,blockquoteFenceOpen:/^ {0,3}(`{3,}(?=[^`]*$)|~{3,})/,blockquoteFenceClose:/^ {0,3}(`{3,}|~{3,})[ \t]*$/,blockquoteListItemStart:/^ {0,3}(?:[*+-]|\d{1,9}[.)])(?:[ \t]|$)/,
nestedBlockMarker:/^ {0,3}(?:(?:[*+-]|\d{1,9}[.)])(?: |$)|> ?)/,listSetextUnderline:/^ {0,3}(?:=+|-+)[ \t]*$/,setextContinuationIndent:/\n[ \t]+/g,listReplaceNesting:/^ {1,4}(?=( {4})*[^ ])/g,listIsTask:j(
/^marker[ \t]+\S/,"u").replace("marker",Yn).getRegex(),listReplaceTask:j(/^marker[ \t]+/,"u").replace("marker",Yn).getRegex(),listTaskCheckbox:Yn,anyLine:/\n.*\n/,hrefBrackets:/^<(.*)>$/,tableHeader:j(
/^header(?:\n|$)/).replace("header",Di).getRegex(),tableDelimiter:/[:|]/,tableDelimiterRow:j(/^(?=[- \t]*[:|])[ \t]*delimiter$/).replace("delimiter",ji).getRegex(),tableContent:/[^ \t\r\n]/,tableRowBlankLine:/\n[ \t]*$/,
tableAlignChars:/^\||\|[ \t]*$/g,tableAlignRight:/^[ \t]*-+:[ \t]*$/,tableAlignCenter:/^[ \t]*:-+:[ \t]*$/,tableAlignLeft:/^[ \t]*:-+[ \t]*$/,startATag:/^<a /i,endATag:/^<\/a>/i,startPreScriptTag:/^<(pre|code|kbd|script)(\s|>)/i,
endPreScriptTag:/^<\/(pre|code|kbd|script)(\s|>)/i,startAngleBracket:/^</,endAngleBracket:/>$/,pedanticHrefTitle:/^([^'"]*[^\s])\s+(['"])(.*)\2/,unicodeAlphaNumeric:/[\p{L}\p{N}\p{M}\p{Cf}]/u,numericCharacterReference:/&#(?:(\d{1,7})|[Xx]([A-Fa-f0-9]{1,6}));/,
numericCharacterReferenceOrAmpersand:/&#(?:(\d{1,7})|[Xx]([A-Fa-f0-9]{1,6}));|&(?!(#\d{1,7}|#[Xx][a-fA-F0-9]{1,6}|\w+);)/g,escapeTest:/[&<>"']/,escapeReplace:/[&<>"']/g,escapeTestNoEncode:/[<>"']|&(?!(#\d{1,7}|#[Xx][a-fA-F0-9]{1,6}|\w+);)/,
escapeReplaceNoEncode:/[<>"']|&(?!(#\d{1,7}|#[Xx][a-fA-F0-9]{1,6}|\w+);)/g,caret:Pi,percentDecode:/%25/g,findPipe:/\|/g,splitPipe:/ \|/,slashPipe:/\\\|/g,carriageReturn:/\r\n|\r/g,spaceLine:/^ +$/gm,notSpaceStart:/^\S*/,
endingNewline:/\n$/,listItemRegex:e=>new RegExp(`^( {0,3}${e})((?:[	 ][^\\n]*)?(?:\\n|$))`),nextBulletRegex:st(e=>new RegExp(`^ {0,${e}}(?:[*+-]|\\d{1,9}[.)])((?:[ 	][^\\n]*)?(?:\\n|$))`)),hrRegex:st(
e=>new RegExp(`^ {0,${e}}((?:-[ 	]*){3,}|(?:_[ 	]*){3,}|(?:\\*[ 	]*){3,})(?:\\n+|$)`)),fencesBeginRegex:st(e=>new RegExp(`^ {0,${e}}(?:\`{3,}(?=[^\`\\n]*(?:\\n|$))|~~~)`)),headingBeginRegex:st(e=>new RegExp(
`^ {0,${e}}#{1,6}(?:[ \\t\\n]|$)`)),pedanticHeadingBeginRegex:st(e=>new RegExp(`^ {0,${e}}#`)),htmlBeginRegex:st(e=>new RegExp(`^ {0,${e}}(?:</?(?:${ar})(?:[ \\t]+|\\n|$|/?>)|<(?:(?:script|pre|style|tex\
tarea)(?:[\\s>]|$)|!--)|<\\?|<![A-Za-z]|<!\\[CDATA\\[)`,"i")),blockquoteBeginRegex:st(e=>new RegExp(`^ {0,${e}}>`)),nestedContainerMarkers:/^(?: {0,3}(?:(?:[*+-]|\d{1,9}[.)])[ \t]+|>[ \t]?))+/,listTextInterrupt:/^(?:[><]|#{1,6}(?:[ \t]|$)|```|~~~|(?:[*+-]|\d{1,9}[.)])(?:[ \t]|$)|(?:=+|-+)[ \t]*$|(?:[-*_][ \t]*){3,}$)|\|/},
Ia=/^(?:[ \t]*(?:\n|$))+/,La=/^((?: {4}| {0,3}\t)[^\n]+(?:\n(?:[ \t]*(?:\n|$))*)?)+/,$a=/^ {0,3}(`{3,}(?=[^`\n]*(?:\n|$))|~{3,})([^\n]*)(?:\n|$)(?:|([\s\S]*?)(?:\n|$))(?: {0,3}(?:(?=`)\1`*|(?=~)\1~*)[ \t]*(?=\n|$)|$)/,
_n=/^ {0,3}((?:-[\t ]*){3,}|(?:_[ \t]*){3,}|(?:\*[ \t]*){3,})(?:\n+|$)/,Pa=/^ {0,3}(#{1,6})(?=[ \t\n]|$)(.*)(?:\n+|$)/,lt=/ {0,3}#{1,6}(?:[ \t\n]|$)/,zi=/ {0,3}(?:[*+-]|\d{1,9}[.)])/,ar="address|artic\
le|aside|base|basefont|blockquote|body|caption|center|col|colgroup|dd|details|dialog|dir|div|dl|dt|fieldset|figcaption|figure|footer|form|frame|frameset|h[1-6]|head|header|hr|html|iframe|legend|li|lin\
k|main|menu|menuitem|meta|nav|noframes|ol|optgroup|option|p|param|search|section|summary|table|tbody|td|tfoot|th|thead|title|tr|track|ul",lr=j(" {0,3}(?:</?(?:tag)(?:[ \\t]+|\\n|/?>)|<(?:(?:script|pre|s\
tyle|textarea)(?:[\\s>]|$)|!--)|<\\?|<![A-Za-z]|<!\\[CDATA\\[)").replace("tag",ar).getRegex(),Fi=/^(?!bull |blockCode|fences|blockquote|heading|html)((?:.|\n(?![ \t]*\n|listInterrupt|fences|blockquote|heading|hr|html))+?)\n {0,3}(=+|-+)[ \t]*(?:\n+|$)/,
jt=(e,t,n=Bi.listInterruptsParagraph)=>j(e).replace("listInterrupt",n).replace(/bull/g,zi).replace(/blockCode/g,/(?: {4}| {0,3}\t)/).replace(/fences/g,/ {0,3}(?:`{3,}(?=[^`\n]*(?:\n|$))|~{3,})/).replace(
/blockquote/g,/ {0,3}>/).replace(/heading/g,t).replace(/hr/g,/ {0,3}(?:(?:-[\t ]*){3,}|(?:_[ \t]*){3,}|(?:\*[ \t]*){3,})(?:\n+|$)/).replace(/html/g,lr).getRegex(),wi=jt(Fi,lt),ja=/^(?:bull |blockCode)/,
Da=/^(?:[ \t]*(?:\n|$)|listInterrupt|fences|blockquote|heading|hr|html)/,Ba=/\n(?:[ \t]*\n|listInterrupt|fences|blockquote|heading|hr|html)/,W={...Bi,lheadingStartBlocker:jt(ja,lt),lheadingLineInterrupt:jt(
Da,lt),lheadingContInterrupt:jt(Ba,lt)},Hi=/^([^\n]+(?:\n(?!hr|heading|lheading|blockquote|fences|list|html|table|[ \t]+\n)[^\n]+)*)/,za=/^[^\n]+/,cr=/(?!\s*\])(?:\\[\s\S]|[^\[\]\\\n]|\n(?![ \t]*\n))+/,
Fa=j(/^ {0,3}\[(label)\]: *(?:\n[ \t]*)?([^<\s][^\s]*|<(?:\\.|[^\n<>\\])*>)(?:(?: +(?:\n[ \t]*)?| *\n[ \t]*)(title))? *(?:\n+|$)/).replace("label",cr).replace("title",/(?:"(?:\\[^\n]|\\(?=\n)|[^"\\\n]|\n(?![ \t]*\n))*"|'(?:\\[^\n]|\\(?=\n)|[^'\\\n]|\n(?![ \t]*\n))*'|\((?:\\[^\n]|\\(?=\n)|[^()\\\n]|\n(?![ \t]*\n))*\))/).
getRegex(),Ha=j(/^(bull)([ \t][^\n]*?)?(?:\n|$)/).replace(/bull/g,zi).getRegex(),ur=/<!--(?:-?>|[\s\S]*?(?:-->|$))/,Ua=j("^ {0,3}(?:<(script|pre|style|textarea)(?:[\\s>]|$)[\\s\\S]*?(?:</(?:script|pre|st\
yle|textarea)>[^\\n]*\\n*|$)|comment[^\\n]*(\\n+|$)|<(?=\\?)[\\s\\S]*?(?:\\?>[^\\n]*\\n*|$)|<![A-Z][\\s\\S]*?(?:>[^\\n]*\\n*|$)|<!\\[CDATA\\[[\\s\\S]*?(?:\\]\\]>[^\\n]*\\n*|$)|</?(tag)(?:[ \\t]+|\\n|/?>|$)[\\s\\S]*?(?:(?:\\n[ 	\
]*)+\\n|$)|<(?!(?:script|pre|style|textarea)(?![a-z0-9-]))([a-z][a-z0-9-]*)(?:attribute)*?[ \\t]*/?>(?=[ \\t]*(?:\\n|$))[\\s\\S]*?(?:(?:\\n[ 	]*)+\\n|$)|</[a-z][a-z0-9-]*[ \\t]*>(?=[ \\t]*(?:\\n|$))[\\s\\S]*?(?:(?\
:\\n[ 	]*)+\\n|$))","i").replace("comment",ur).replace("tag",ar).replace("attribute",/[ \t]+[a-zA-Z:_][\w.:-]*(?:[ \t]*=[ \t]*"[^"\n]*"|[ \t]*=[ \t]*'[^'\n]*'|[ \t]*=[ \t]*[^\s"'=<>`]+)?/).getRegex(),
bn=(e,t=lt,n=!1)=>j(Hi).replace("hr",_n).replace("heading",t).replace("|lheading","").replace(n?"table":"|table",n?W.tableHeader:"").replace("blockquote"," {0,3}>").replace("fences"," {0,3}(?:`{3,}(?=\
[^`\\n]*(?:\\n|$))|~~~)[^\\n]*(?:\\n|$)").replace("list",e).replace("html",lr).getRegex(),Ui=bn(W.listInterruptsParagraph),qi=bn(W.listInterruptsParagraph,lt,!0);function qa(e){return e===qi?Ui:e}var dr=/ {0,3}(?:[*+-]|\d{1,9}[.)])(?:[ \t]|\n|$)/,
Wa=bn(dr),vi=/ {0,3}> ?(?:(?!blank)(paragraph)|[^\n]*)(?:\n|$)/,Wi=e=>j(/^(first)(?:next)*/).replace("first",j(vi).replace("blank",/[ \t]*(?:\n|$)| {4}/).getRegex()).replace("next",j(vi).replace("blan\
k",/[ \t]*(?:\n|$)/).getRegex()).replace(/paragraph/g,e).getRegex(),Ga=Wi(Wa),hr={blockquote:Ga,code:La,def:Fa,fences:$a,heading:Pa,hr:_n,html:Ua,lheading:wi,lheadingAfterDef:j(wi).replace("(?: {4}| {\
0,3}\\t)|","").getRegex(),list:Ha,newline:Ia,paragraph:Ui,table:kt,text:za},Va=j(/^header(?:\n((?:(?! *\n|hr|heading|blockquote|code|fences|list|html).*(?:\n|$))*)\n*|$)/).replace("header",Di).replace(
"hr",_n).replace("heading",lt).replace("blockquote"," {0,3}>").replace("code","(?: {4}| {0,3}	)[^\\n]").replace("fences"," {0,3}(?:`{3,}(?=[^`\\n]*(?:\\n|$))|~~~)[^\\n]*(?:\\n|$)").replace("list",dr).
replace("html",lr).getRegex(),Ka={...hr,table:Va,paragraph:qi},Gi=/ {0,3}#{1,6}(?:\s|$)/,Za=jt(Fi,Gi,/bull /),Ya={...hr,blockquote:Wi(bn(dr,Gi)),html:j(`^ *(?:comment(?: *\\n|\\s*$)|<(tag)[\\s\\S]+?</\\1>(\
?: *\\n{2,}|\\s*$)|<tag(?:"[^"]*"|'[^']*'|\\s[^'"/>\\s]*)*?/?>(?: *\\n{2,}|\\s*$))`).replace("comment",ur).replace(/tag/g,"(?!(?:a|em|strong|small|s|cite|q|dfn|abbr|data|time|code|var|samp|kbd|sub|sup\
|i|b|u|mark|ruby|rt|rp|bdi|bdo|span|br|wbr|ins|del|img)\\b)\\w+(?!:|[^\\w\\s@]*@)\\b").getRegex(),def:/^ *\[([^\]]+)\]: *<?([^\s>]+)>?(?: +(["(][^\n]+[")]))? *(?:\n+|$)/,heading:/^(#{1,6})(.*)(?:\n+|$)/,
fences:kt,lheading:/^(.+?)\n {0,3}(=+|-+) *(?:\n+|$)/,paragraph:j(Hi).replace("hr",_n).replace("heading",` *#{1,6} *[^
]`).replace("|table","").replace("blockquote"," {0,3}>").replace("|fences","").replace("|list","").replace("|html","").replace("lheading",Za).getRegex()},Xa=/^\\([!"#$%&'()*+,\-./:;<=>?@\[\]\\^_`{|}~])/,
Qa=/^(`+)([^`]|[^`][\s\S]*?[^`])\1(?!`)/,Vi=/^( {2,}|\\)\n(?!\s*$)[ \t]*/,Ja=/^(`+|[^`])(?:(?= {2,}\n)|[\s\S]*?(?:(?=[\\<!\[`*_]|\b_|$)|[^ ](?= {2,}\n)))/,Fe=/[\p{P}\p{S}]/u,xt=/[\s\p{P}\p{S}]/u,wt=/[^\s\p{P}\p{S}]/u,
el=j(/^((?![*_])punctSpace)/,"u").replace(/punctSpace/g,xt).getRegex(),tl=/[\p{Pi}\p{Ps}"']/u,Ki=/(?!~)[\p{P}\p{S}]/u,nl=/(?!~)[\s\p{P}\p{S}]/u,rl=/(?:[^\s\p{P}\p{S}]|~)/u,il=j(/link|precode-code|html/,
"g").replace("link",/\[(?:[^\[\]`]|(?<a>`+)[^`]+\k<a>(?!`))*?\]\((?:\\[\s\S]|[^\\\(\)]|\((?:\\[\s\S]|[^\\\(\)])*\))*\)/).replace("precode-",Qn?"(?<!`)()":"(^^|[^`])").replace("code",/(?<b>`+)[^`]+\k<b>(?!`)/).
replace("html",/<(?! )(?:[^<>]*?>|(?=[^<>]*<))/).getRegex(),Zi=/^(?:\*+(?:((?!\*)punct)|([^\s*]))?)|^_+(?:((?!_)punct)|([^\s_]))?/,sl=j(Zi,"u").replace(/punct/g,Fe).getRegex(),ol=j(Zi,"u").replace(/punct/g,
Ki).getRegex(),al=/^(?:\*+(?:((?!\*)(?!openQuote)punct)|([^\s*]))?)|^_+(?:((?!_)(?!openQuote)punct)|([^\s_]))?/,ll=j(al,"u").replace(/openQuote/g,tl).replace(/punct/g,Fe).getRegex(),Yi="^[^_*]*?__[^_*\
]*?\\*[^_*]*?(?=__)|[^*]+(?=[^*])|(?!\\*)punct(\\*+)(?=[\\s]|$)|notPunctSpace(\\*+)(?!\\*)(?=punctSpace|$)|(?!\\*)punctSpace(\\*+)(?=notPunctSpace)|[\\s](\\*+)(?!\\*)(?=punct)|(?!\\*)punct(\\*+)(?!\\*)(?=punct)|not\
PunctSpace(\\*+)(?=notPunctSpace)",cl=j(Yi,"gu").replace(/notPunctSpace/g,wt).replace(/punctSpace/g,xt).replace(/punct/g,Fe).getRegex(),ul=j(Yi,"gu").replace(/\(\?=\[\\s\]\|\$\)/g,"(?=~*(?:[\\s]|$))").
replace(/\(\?=punctSpace\|\$\)/g,"(?=~*(?:punctSpace|$))").replace(/\(\?=notPunctSpace\)/g,`(?=~*${wt.source})`).replace(/\(\?=punct\)/g,"(?=~*punct)").replace(/notPunctSpace/g,rl).replace(/punctSpace/g,
nl).replace(/punct/g,Ki).getRegex(),dl="^[^_*]*?__[^_*]*?\\*[^_*]*?(?=__)|[^*]+(?=[^*])|(?!\\*)punct(\\*+)(?=[\\s]|$)|notPunctSpace(\\*+)(?!\\*)(?=punctSpace|$)|(?!\\*)[\\s](\\*+)(?=notPunctSpace)|[\\s](\\*+)(?!\
\\*)(?=punct)|(?!\\*)punct(\\*+)(?!\\*)(?=punct)|(?:(?!\\*)punct|notPunctSpace)(\\*+)(?!\\*)(?=notPunctSpace)",hl=j(dl,"gu").replace(/notPunctSpace/g,wt).replace(/punctSpace/g,xt).replace(/punct/g,Fe).
getRegex(),pl=j("^[^_*]*?\\*\\*[^_*]*?_[^_*]*?(?=\\*\\*)|[^_]+(?=[^_])|(?!_)punct(_+)(?=[\\s]|$)|notPunctSpace(_+)(?!_)(?=punctSpace|$)|(?!_)punctSpace(_+)(?=notPunctSpace)|[\\s](_+)(?!_)(?=punct)|(?!_)punc\
t(_+)(?!_)(?=punct)","gu").replace(/notPunctSpace/g,wt).replace(/punctSpace/g,xt).replace(/punct/g,Fe).getRegex(),fl="^[^_*]*?\\*\\*[^_*]*?_[^_*]*?(?=\\*\\*)|[^_]+(?=[^_])|(?!_)punct(_+)(?=[\\s]|$)|notPunc\
tSpace(_+)(?!_)(?=punctSpace|$)|(?!_)[\\s](_+)(?=notPunctSpace)|[\\s](_+)(?!_)(?=punct)|(?!_)punct(_+)(?!_)(?=punct)|(?:(?!_)punct|notPunctSpace)(_+)(?!_)(?=notPunctSpace)",gl=j(fl,"gu").replace(/notPunctSpace/g,
wt).replace(/punctSpace/g,xt).replace(/punct/g,Fe).getRegex(),ml=j(/^~~?(?:((?!~)punct)|[^\s~])/,"u").replace(/punct/g,Fe).getRegex(),_l="^[^~]+(?=[^~])|(?!~)punct(~~?)(?=[\\s]|$)|notPunctSpace(~~?)(?!\
~)(?=punctSpace|$)|(?!~)punctSpace(~~?)(?=notPunctSpace)|[\\s](~~?)(?!~)(?=punct)|(?!~)punct(~~?)(?!~)(?=punct)|notPunctSpace(~~?)(?=notPunctSpace)",bl=j(_l,"gu").replace(/notPunctSpace/g,wt).replace(
/punctSpace/g,xt).replace(/punct/g,Fe).getRegex(),yl=/\\([!"#$%&'()*+,\-./:;<=>?@\[\]\\^_`{|}~])/g,kl=j(/(`+)(?:[^`]|[^`][\s\S]*?[^`])\1(?!`)|`+|\\(punct)/,"gu").replace(/punct/g,Fe).getRegex(),xl=j(/^<(scheme:[^ \x00-\x1f<>]*|email)>/).
replace("scheme",/[a-zA-Z][a-zA-Z0-9+.-]{1,31}/).replace("email",/[a-zA-Z0-9.!#$%&'*+/=?^_`{|}~-]+(@)[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?)+(?![-_])/).
getRegex(),wl=j(ur).replace("(?:-->|$)","-->").getRegex(),vl=j("^comment|^</[a-zA-Z][a-zA-Z0-9-]*\\s*>|^<[a-zA-Z][a-zA-Z0-9-]*(?:attribute)*?\\s*/?>|^<\\?[\\s\\S]*?\\?>|^<![a-zA-Z]+\\s[\\s\\S]*?>|^<!\\[CDATA\\[[\
\\s\\S]*?\\]\\]>").replace("comment",wl).replace("attribute",/\s+[a-zA-Z:_][\w.:-]*(?:\s*=\s*"[^"]*"|\s*=\s*'[^']*'|\s*=\s*[^\s"'=<>`]+)?/).getRegex(),Xi=/\[(?:\\[\s\S]|[^\[\]\\])*\]/,fn=j(/(?:\[(?:brackets|\\[\s\S]|[^\[\]\\])*\]|\\[\s\S]|`+(?!`)[^`]*?`+(?!`)|``+(?=\])|[^\[\]\\`])*?/).
replace("brackets",Xi).getRegex(),yn=/\\[^ \t\n\x00-\x1f]|\\(?=[ \t\n])|[^ \t\n\x00-\x1f\\()]/,El=j(/\((?:char)*\)/).replace("char",yn).getRegex(),Sl=j(/\((?:char|p1)*\)/).replace("char",yn).replace("\
p1",El).getRegex(),Ol=j(/\((?:char|p2)*\)/).replace("char",yn).replace("p2",Sl).getRegex(),Nl=j(/(?!<)(?:char|p3)+/).replace("char",yn).replace("p3",Ol).getRegex(),Rl=j(/^!?\[(label)\]\([ \t\n]*(href)(?:(?:[ \t]+(?:\n[ \t]*)?|\n[ \t]*)(title))?[ \t\n]*\)/).
replace("label",fn).replace("href",j(/<(?:\\.|[^\n<>\\])*>|bareHref|(?=\))/).replace("bareHref",Nl).getRegex()).replace("title",/"(?:\\[\s\S]|[^"\\])*"|'(?:\\[\s\S]|[^'\\])*'|\((?:\\[\s\S]|[^()\\])*\)/).
getRegex(),Tl=j(/^!?\[(label)\]\[(ref)\]/).replace("label",fn).replace("ref",cr).getRegex(),Cl=j(/^!?\[(ref)\](?:\[\])?/).replace("ref",cr).getRegex(),Ei=/(?!\s*\])(?:\\[\s\S]|[^\[\]\\]){1,999}/,Al=j(
/(?:[^\[\]\\`]*(?:\[(?:brackets|\\[\s\S]|[^\[\]\\])*\]|\\[\s\S]|`+(?!`)[^`]*?`+(?!`)|``+(?=\]))){0,999}?[^\[\]\\`]*?/).replace("brackets",Xi).getRegex(),Ml=j("reflink|nolink(?!\\()","g").replace("refl\
ink",j(/^!?\[(label)\]\[(ref)\]/).replace("label",Al).replace("ref",Ei).getRegex()).replace("nolink",j(/^!?\[(ref)\](?:\[\])?/).replace("ref",Ei).getRegex()).getRegex(),pr=/[hH][tT][tT][pP][sS]?|[fF][tT][pP]/,
Qi=/[a-zA-Z0-9-_]+(?:\.[a-zA-Z0-9-_]*[a-zA-Z0-9])+(?![\w-])/,Ji=j(/[A-Za-z0-9._+-]+@domain/).replace("domain",Qi).getRegex(),Il=j(/(?:mailto:email|xmpp:email(?:\/[A-Za-z0-9@.]+)?)/).replace(/email/g,Ji).
getRegex(),fr={anyPunctuation:yl,anyPunctuationOutsideCode:kl,autolink:xl,blockSkip:il,br:Vi,code:Qa,del:kt,delLDelim:kt,delRDelim:kt,emStrongLDelim:sl,emStrongRDelimAst:cl,emStrongRDelimUnd:pl,escape:Xa,
link:Rl,nolink:Cl,punctuation:el,reflink:Tl,reflinkSearch:Ml,tag:vl,text:Ja,url:kt},Ll={...fr,emStrongLDelim:ll,emStrongRDelimAst:hl,emStrongRDelimUnd:gl,link:j(/^!?\[(label)\]\((.*?)\)/).replace("lab\
el",fn).getRegex(),reflink:j(/^!?\[(label)\]\s*\[([^\]]*)\]/).replace("label",fn).getRegex()};function es(e){return j(/^(?:emailHead[^a-zA-Z0-9](?=emailProtocol)|(`+|~+|[^`~])(?:(?=[`~])|(?= {2,}\n)|emailAhead[\s\S]*?(?:(?=[\\<!\[`*~_]|\b_|protocolStart(?:protocol):\/\/|wwwStart|$)|[^ ](?= {2,}\n)|[^a-zA-Z0-9](?=emailProtocol)emailTail)))/).
replace("emailHead",e?/[A-Za-z0-9.+-]+(?=@)|/:"").replace("emailAhead",e?/(?=[a-zA-Z0-9.!#$%&'*+\/=?_`{\|}~-]+@)|/:"").replace("emailTail",e?/|[^a-zA-Z0-9.!#$%&'*+\/=?_`{\|}~-](?=[a-zA-Z0-9.!#$%&'*+\/=?_`{\|}~-]+@)/:
"").replace("protocolStart",Qn?"(?<![a-zA-Z])":"").replace("protocol",pr).replace(/emailProtocol/g,/(?:mailto|xmpp):/).replace("wwwStart",Qn?"(?<![^\\s*_~(])www\\.":"www\\.").getRegex()}function ts(e){
return j(e).replace("\\b_","\\b_| {2,}\\n").replace(/\{2,\}/g,"*").getRegex()}var Dt={...fr,emStrongRDelimAst:ul,emStrongLDelim:ol,delLDelim:ml,delRDelim:bl,url:j(/^emailProtocol|^((?:protocol):\/\/|www\.)(?:[a-zA-Z0-9\-]+\.?)+[^\s<]*|^email/).
replace("emailProtocol",Il).replace("protocol",pr).replace("email",j(Ji).replace("@","(@)").getRegex()).getRegex(),del:/^(~~?)(?=[^\s~])((?:\\[\s\S]|[^\\])*?(?:\\[\s\S]|[^\s~\\]))\1(?=[^~]|$)/,text:es(
!0)},ns={...Dt,br:j(Vi).replace("{2,}","*").getRegex(),text:ts(Dt.text)},Jn={bare:j(/(^|[^A-Za-z0-9._+-])[A-Za-z0-9._+-]+(?=@domain)/,"g").replace("domain",Qi).getRegex(),urlStart:j(/^(?:(?:protocol):\/\/|www\.[a-zA-Z0-9-]|(?:mailto|xmpp):)/).
replace("protocol",pr).getRegex(),text:es(!1)},$l={...Jn,text:ts(Jn.text)};function Pl(e){if(e.url===Dt.url){if(e.text===Dt.text)return Jn;if(e.text===ns.text)return $l}}var cn={normal:hr,gfm:Ka,pedantic:Ya},
at={normal:fr,gfm:Dt,breaks:ns,pedantic:Ll},jl={"&":"&amp;","<":"&lt;",">":"&gt;",'"':"&quot;","'":"&#39;"},Si=e=>jl[e];function he(e,t){if(t){if(W.escapeTest.test(e))return e.replace(W.escapeReplace,
Si)}else if(W.escapeTestNoEncode.test(e))return e.replace(W.escapeReplaceNoEncode,Si);return e}function Dl(e){return W.numericCharacterReference.test(e)?e.replace(W.numericCharacterReferenceOrAmpersand,
(t,n,r)=>{if(n===void 0&&r===void 0)return"&amp;";let i=n===void 0?Number.parseInt(r,16):Number.parseInt(n,10);return i===0||i>1114111||i>=55296&&i<=57343?"\uFFFD":i===38?"&amp;":String.fromCodePoint(
i)}):e}function Oi(e){try{e=encodeURI(e).replace(W.percentDecode,"%")}catch{return null}return e}function er(e,t){let n=e.replace(W.findPipe,(r,i,s)=>{let o=i;for(;s[o-1]==="\\";)o--;return(i-o)%2?"|":
" |"}).split(W.splitPipe);if(W.tableContent.test(n[0])||n.shift(),n.length>0&&!W.tableContent.test(n[n.length-1])&&n.pop(),t)for(n.length>t&&(n.length=t);n.length<t;)n.push("");for(let r=0;r<n.length;r++){
let i=n[r],s=i.search(W.tableContent);if(s===-1){n[r]="";continue}let o=i.length;for(;!W.tableContent.test(i[o-1]);)o--;n[r]=i.slice(s,o).replace(W.slashPipe,"|")}return n}function ze(e,t){let n=e.length;
for(;n>0&&e[n-1]===t;)n--;return e.slice(0,n)}function Xn(e){let t=e.length;for(;t>0;){let n=e.charCodeAt(t-1);if(n!==32&&n!==9&&n!==10)break;t--}return e.slice(0,t)}function Ni(e){let t=e.split(`
`),n=t.length-1;for(;n>=0&&W.blankLine.test(t[n]);)n--;return t.length-n<=2?e:t.slice(0,n+1).join(`
`)}function gn(e,t=!1){let n=t?W.multipleSpaceGlobal:W.multipleSpaceTabGlobal,r=e.trim().replace(n," ").toLowerCase();return r.includes("\u0131")?r.split("\u0131").map(i=>i.toUpperCase().toLowerCase()).
join("\u0131"):r.toUpperCase().toLowerCase()}function Ri(e,t){if(e.indexOf(t[0])===-1&&e.indexOf(t[1])===-1)return-1;let n=0;for(let r=0;r<e.length;r++)if(e[r]==="\\")r++;else if(e[r]===t[0])n++;else if(e[r]===
t[1]&&(n--,n<0))return r;return n>0?-2:-1}var Bl=`?!.,:*_'"~`;function zl(e){return e>=48&&e<=57||e>=65&&e<=90||e>=97&&e<=122}function Fl(e){let t=e.length,n;for(;t>0;){let r=e[t-1];if(r===")"){if(n===
void 0){n=0;for(let i=0;i<t;i++)e[i]==="("?n--:e[i]===")"&&n++}if(n<=0)break;n--,t--}else if(r===";"){let i=t-2;for(;i>=0&&zl(e.charCodeAt(i));)i--;t=i>=0&&i<t-2&&e[i]==="&"?i:t-1}else if(Bl.includes(
r))t--;else break}return t}var Ve=new WeakMap;function gr(e){let t={"*":-1,_:-1},n=-1,r=e.length;for(let i=0;i<r;i++){let s=e[i];if(s!=="*"&&s!=="_"&&s!=="~")continue;let o=i===0?`
`:e[i-1],a=i+1;for(;a<r&&e[a]===s;)a++;o!==" "&&o!=="	"&&o!==`
`&&o!=="\r"&&o!=="\f"&&(s==="~"?n=i:t[s]=i),i=a-1}return{maskedSrc:e,lastPossibleEmStrongCloserIndex:t,lastPossibleDelCloserIndex:n}}function Ti(e){let t={"*":[],_:[]},n={"*":[],_:[]},r=e.length;for(let s=0;s<
r;s++){let o=e[s];if(o!=="*"&&o!=="_")continue;let a=s===0?`
`:e[s-1],c=s+1;for(;c<r&&e[c]===o;)c++;a!==" "&&a!=="	"&&a!==`
`&&a!=="\r"&&a!=="\f"&&(t[o].push(s),n[o].push(c-s)),s=c-1}let i={"*":[],_:[]};for(let s of["*","_"]){let o=n[s],a=new Array(o.length),c=0;for(let u=o.length-1;u>=0;u--)c+=o[u],a[u]=c;i[s]=a}return{closerRunStarts:t,
closerCharSuffix:i}}function Hl(e,t,n){let r=t===void 0?{}:gr(t);n&&(r.tag=n);let i=Ve.get(e);i?i.push(r):Ve.set(e,[r])}function Ul(e){let t=Ve.get(e);t&&(t.pop(),t.length===0&&Ve.delete(e))}function rs(e,t,n){
let r=Ve.get(e)?.at(-1);return r?.maskedSrc===t?r.lastPossibleEmStrongCloserIndex[n]:gr(t).lastPossibleEmStrongCloserIndex[n]}function ql(e,t,n,r){let i=Ve.get(e)?.at(-1),s;i&&i.maskedSrc===t?(i.closerRunIndex||
(i.closerRunIndex=Ti(t)),s=i.closerRunIndex):s=Ti(t);let o=s.closerRunStarts[n],a=0,c=o.length;for(;a<c;){let u=a+c>>>1;o[u]<r?a=u+1:c=u}return a<o.length?s.closerCharSuffix[n][a]:0}function is(e,t){let n=Ve.
get(e)?.at(-1);return n?.maskedSrc===t?n.lastPossibleDelCloserIndex:gr(t).lastPossibleDelCloserIndex}function ss(e,t){let n=Ve.get(e)?.at(-1)?.tag;return n&&n.currentSrc===t?n:void 0}function mr(e,t){
let n=e.lastGt??=e.src.lastIndexOf(">");if(n<=t)return!1;let r=e.src,i=r.charCodeAt(t+1);return i===63?(e.lastPiEnd??=r.lastIndexOf("?>"))>=t+2:i===33?r.charCodeAt(t+2)===45&&r.charCodeAt(t+3)===45?(e.
lastCommentEnd??=r.lastIndexOf("-->"))>=t+2:r.startsWith("<![CDATA[",t)?(e.lastCdataEnd??=r.lastIndexOf("]]>"))>=t+9:n>=t+3:!0}function tr(e,t=0){let n=t,r="";for(let i of e)if(i==="	"){let s=4-n%4;r+=
" ".repeat(s),n+=s}else r+=i,n++;return r}function os(e,t,n){let r=n.blockquoteFenceClose.exec(e)?.[1];return r&&r[0]===t[0]&&r.length>=t.length}function Wl(e,t){let n=0,r=0;for(;e[r]===" "||e[r]==="	";){
let i=e[r]==="	"?4-n%4:1;if(n+i>t)return n<t?" ".repeat(n+i-t)+e.slice(r+1):e.slice(r);n+=i,r++}return e.slice(r)}function Gl(e){let t="",n=0;for(let r=0;r<e.length;r++){let i=e[r],s="",o=0,a=0,c=0,u=0,
l=0;for(;l<i.length&&c<u+4;l++)if(i[l]===" "||i[l]==="	")c+=i[l]===" "?1:4-c%4;else if(i[l]===">"&&(!t||o<n))s+=" ".repeat(c-s.length)+">",c++,o++,a=l+1,u=c+ +(i[a]===" "||i[a]==="	");else break;o!==n&&
(t="");let h=o?s+" ".repeat(c-s.length)+i.slice(l):i,f=h.slice(u);if(t){if(!os(f,t,W)){i[a]==="	"&&s.length%4!==3&&(s+=" ".repeat(4-s.length%4),a++),e[r]=s+i.slice(a);continue}t=""}else{if(W.blockquoteListItemStart.
test(f))break;t=W.blockquoteFenceOpen.exec(f)?.[1]??"",n=o}e[r]=h}}var _r=at.normal.tag,as=at.normal.autolink;function Vl(e,t){let n="";for(let r=0;r<e.length;r++){if(e[r]==="`"){let i=t.inline.code.exec(
e.slice(r));if(i){n+=i[0],r+=i[0].length-1;continue}}if(e[r]==="\\"&&(e[r+1]==="["||e[r+1]==="]")){n+=e[r+1],r++;continue}n+=e[r]}return n}function Ci(e,t,n,r,i){let s=t.href,o=t.title||null,a=Vl(e[1],
i),c=e[0].charAt(0)==="!",u=r.state.inLink,l=r.state.linkEmitted,h=r.state.inRawBlock;r.state.inLink=!0,r.state.linkEmitted=!1;let f=r.inlineTokens(e[1]),p=r.state.linkEmitted;if(r.state.linkEmitted=l,
r.state.inLink=u,!c){if(p){r.state.inRawBlock=h;return}r.state.linkEmitted=!0}return{type:c?"image":"link",raw:n,href:s,title:o,text:a,tokens:f}}function Kl(e,t,n,r){let i=n.other.indentCodeCompensation.
exec(e);if(i===null)return t;let s=i[1].length;return t.split(`
`).map(o=>{let a=n.other.beginningSpace.exec(o);if(a===null)return o;let[c]=a,u=c.indexOf("	");if(u!==-1&&u<s){if(r)return" ".repeat(4-s)+o.slice(u+1);if(e[s]==="~")return o}return o.slice(Math.min(c.
length,s))}).join(`
`)}function un(e,t,n){return e.includes("	")?e.replace(n.leadingSpaceTab,r=>tr(r,t)):e}function dn(e){let t=e.indexOf(`
`);return t<0?e:e.slice(0,t)}function Ai(e,t,n){let r=t.listTextInterrupt.exec(e);return!r||n&&r[0]==="|"}function Mi(e,t,{other:n}){if(e==="?")return e;if(e)return os(t,e,n)?"":e;let r=0;for(;r<3&&t[r]===
" ";)r++;return t[r]==="<"||t[r]===">"||n.blockquoteListItemStart.test(t)?"?":t[r]!=="`"&&t[r]!=="~"?"":n.blockquoteFenceOpen.exec(t)?.[1]??""}function Zl(e,t,n,r,i){let s=n.split(`
`),o=0,a=0;for(let c of e){if(!t.startsWith(c.raw,o))return;let u=a,l=c.raw.split(`
`);if(o+=c.raw.length,a+=l.length-1,c.type!=="code"||c.codeBlockStyle==="indented")continue;let h=l.at(-1)?l:l.slice(0,-1),f=i.blockquoteFenceOpen.exec(h[0])?.[1],p=i.blockquoteFenceClose.exec(h.at(-1))?.[1];
if(!f)continue;let g=i.indentCodeCompensation.exec(c.raw)?.[1].length??0,m=s.slice(u+1,u+h.length-(p?.[0]===f[0]&&p.length>=f.length?1:0));if(!m.some(v=>v.includes("	")))continue;let k=m.map(v=>Wl(v,r+
g)).join(`
`);c.text=!k||k.endsWith(`
`)?k+`
`:k}}function Ii(e,t,n){let r=e,i;for(;!t.test(r)&&(i=n.other.nestedBlockMarker.exec(r));)r=r.slice(i[0].length);return r}function Li(e,t,n,r,i){if(!t.includes("<"))return!1;let s=r.inline.tag===_r,o=r.
inline.autolink===as,a=s||o?ss(i,e)??{src:e,currentSrc:e}:void 0,c=a?a.src.length-e.length:0,u=a?a.lastGt??=a.src.lastIndexOf(">"):0;if(s&&o&&u<=c+n)return!1;for(let l=0;l<t.length;l++){if(t[l]==="\\"){
l++;continue}if(t[l]==="`"){let g=r.inline.code.exec(t.slice(l));if(g){l+=g[0].length-1;continue}}if(t[l]!=="<")continue;let h=c+n+l;if(s&&o&&u<=h)return!1;let f=e.slice(n+l),p=(!s||mr(a,h)?r.inline.tag.
exec(f):null)||(!o||u>h?r.inline.autolink.exec(f):null);if(p){if(p[0].length>t.length-l)return!0;l+=p[0].length-1}}return!1}function nr(e){if(!e)return!1;let t=e.length-1;for(;t>=0&&e[t].type==="space";){
if(e[t].raw.includes(`
`))return!1;t--}let n=e[t];return!n||n.raw.endsWith(`
`)?!1:n.type==="paragraph"||n.type==="text"||n.type==="def"?!0:n.type==="list"?nr(n.items.at(-1)?.tokens):n.type==="blockquote"?nr(n.tokens):!1}function hn(e,t){return t?.lineColumn?.(e.length-e.indexOf(
`
`)-1)===-1}function pn(e,t){if(!e||!t.other.tableDelimiter.test(e[2]))return;let n=er(e[1]),r=er(e[2]);if(n.length===r.length)return[n,r]}var Yl=new Set(["code","heading","hr","html","table"]),Y=class ls{options;rules;lexer;constructor(t){
this.options=t||ut}space(t){let n=this.rules.block.newline.exec(t);if(n&&n[0].length>0)return{type:"space",raw:n[0]}}code(t){let n=this.lexer?.state.lastToken?.type;if(!this.options.pedantic&&(n==="de\
f"||this.options.gfm&&(n==="paragraph"||n==="text")))return;let r=this.rules.block.code.exec(t);if(r){let i=this.options.pedantic?r[0]:Ni(r[0]),s=i.replace(this.rules.other.codeRemoveIndent,"");return{
type:"code",raw:i,codeBlockStyle:"indented",text:s}}}fences(t){let n=this.rules.block.fences.exec(t);if(n){let r=n[0],i=Kl(r,n[3]||"",this.rules,this.lexer.state.top&&!this.lexer.state.inBlockquote);n[3]!==
void 0&&(i===""||i.endsWith(`
`))&&(i+=`
`);let s=n[2];if(s){let o=0,a=s.length;for(;o<a&&(s[o]===" "||s[o]==="	");)o++;for(;a>o&&(s[a-1]===" "||s[a-1]==="	");)a--;s=s.slice(o,a).replace(this.rules.inline.anyPunctuation,"$1")}return{type:"co\
de",raw:r,lang:s,text:i}}}heading(t){let n=this.rules.block.heading.exec(t);if(n){let r=n[2].trim();if(this.rules.other.endingHash.test(r)){let i=ze(r,"#");(this.options.pedantic||!i||this.rules.other.
endingSpaceTabChar.test(i))&&(r=i.trim())}return{type:"heading",raw:ze(n[0],`
`),depth:n[1].length,text:r,tokens:this.lexer.inline(r)}}}hr(t){let n=this.rules.block.hr.exec(t);if(n)return{type:"hr",raw:ze(n[0],`
`)}}blockquote(t){let n=this.rules.block.blockquote.exec(t);if(n){let r=ze(n[0],`
`).split(`
`),i=r.length,s=[],o=[],{pedantic:a,gfm:c}=this.options,u=c&&!a,{state:l}=this.lexer,{other:h}=this.rules,{top:f,lineColumn:p,inBlockquote:g,lastToken:m}=l,k=n[0].includes("	"),v=p&&k?new Map:void 0,_=0,
y=0,b=0,w,I="";l.inBlockquote=!0,l.lineColumn=v&&(R=>v.get(_-1-R)??0);try{for(;y<i;){let R=w?i:y;for(;R<i&&!h.blockquoteStart.test(r[R])&&!(R>y&&u&&h.tableDelimiterRow.test(r[R]));)R++;for(;R<i&&h.blockquoteStart.
test(r[R]);)R++;let E=r.slice(y,R);k&&!w&&f&&!g&&Gl(E);let C=b;for(let L=0;L<E.length;L++){let T=E[L];if(T[0]===">"||h.blockquoteStart.test(T)){let N=T.indexOf(">")+1;T=T.slice(N);let x=T[0]===" "||T[0]===
"	";if(k){let S=(p?.(t.length-C)??0)+N;T[0]==="	"&&w?.type!=="blockquote"&&(T=un(T,S,h)),v?.set(_,S+Number(x))}x&&(T=T.slice(1))}else!w&&L&&h.listSetextUnderline.test(T)?T="    "+T.trimStart():w?.type===
"list"&&u&&h.tableDelimiterRow.test(T)&&(T=T.trimStart());C+=r[y+L].length+1,_+=T.length+1,E[L]=T}let $=E.join(`
`);if(w){let L=w.raw+I,T=L+`
`+$;l.lastToken=o.at(-1),l.top=f;let N=this[w.type](T);o.push(N);let x=N.raw.slice(L.length).split(`
`).length-1;if(w.type==="blockquote"){T.slice(N.raw.length)===`
`&&(x=E.length);let S=s.pop();s.push(S.slice(0,Math.max(0,S.length-I.length-w.text.length))+N.text)}for(let S=0;S<x;S++){let D=r[y++];b+=D.length+1,w.type==="list"&&s.push(h.blockquoteStart.test(D)?E[S]:
D)}if(w=void 0,y===i||!h.blockquoteStart.test(r[y]))break;continue}if(y=R,b=C,s.push($),l.top=!0,l.lastToken=m,this.lexer.blockTokens($,o,!0),R===i)break;let O=o.length-1;if(I="",!a)for(;o[O]?.type===
"space";)I=o[O--].raw+I;let z=o[O]?.type;if(Yl.has(z)||z==="list"&&!a&&!nr(o[O].items.at(-1)?.tokens))break;(z==="blockquote"||z==="list")&&(w=o[O],o.length=O)}}finally{l.lineColumn=p,l.top=f,l.inBlockquote=
g,l.lastToken=m}return{type:"blockquote",raw:t.slice(0,b-1),tokens:o,text:s.join(`
`)}}}list(t){let{block:n,other:r}=this.rules,i=n.list.exec(t);if(i){let{state:s,inlineQueue:o}=this.lexer,{pedantic:a,gfm:c}=this.options,u=c&&!a;if(!a&&s.lastToken?.type==="text"&&!r.listInterruptsParagraph.
test(t))return;let l=t,h=i[1].trim(),f=h.length>1,p={type:"list",raw:"",ordered:f,start:f?+h.slice(0,-1):"",loose:!1,items:[]},g=r.listItemRegex(f?"\\d{1,9}\\"+h.slice(-1):a?"[*+-]":"\\"+h),{lineColumn:m,
top:k}=s,v=[],_=!1,y=!this.options.pedantic&&this.fences===ls.prototype.fences&&!this.options.extensions?.block?.length,b=[];for(;t&&(i=g.exec(t))&&!n.hr.test(t);){let R="",E,C=m?.(t.length)??0,$=t;t=
t.slice(i[0].length);let O=dn(i[2]),z=i[1].length,L=a?tr(O,z):un(O,C+z,r),T=r.blankLine.test(L),N=T?dn(t):"",x=T?1:L.search(r.nonSpaceChar);x>4&&(x=1);let S=a?2:z+x;if(a?R=L.replace(r.leadingSpaceTab,
""):T||(L=L.slice(x),R=L),T&&r.blankLine.test(N))do t=t.slice(N.length+1),N=dn(t);while(t&&r.blankLine.test(N));else if(t){let H=r.nextBulletRegex(S),V=r.hrRegex(S),ne=r.fencesBeginRegex(S),ue=(a?r.pedanticHeadingBeginRegex:
r.headingBeginRegex)(S),Ae=r.htmlBeginRegex(S),de=r.blockquoteBeginRegex(S),re=!1,te=a?-2:-1,He=0,et=0,_t="";for(;t;){let It=dn(t);if(N=a?It.replace(r.listReplaceNesting,"  "):It,H.test(N)||de.test(N)||
ne.test(N)||ue.test(N)||Ae.test(N)||V.test(N))break;let De=a?N:un(N,0,r);if(De.search(r.nonSpaceChar)>=S||r.blankLine.test(N))R+=`
`+De.slice(S),re=!1;else{if(T)break;let Me=u&&r.tableDelimiterRow.test(N);if(!a&&!re){let oe=!1,B="";for(let le of R.slice(et).split(`
`)){if(_t=Mi(_t,le,this.rules),te===-2)continue;let Q=le.search(r.nonSpaceChar);if(et+=le.length+1,B&&(Q<0||Q>=te)){B=Mi(B,le.slice(te),this.rules);continue}if(B="",Me&&Q<0&&te>0&&!He){oe=!0;continue}
if(oe&&Q>=te+4)continue;if(oe=!1,te>=0&&Q>=0){let fe=le.slice(Q);if(Q>=te+4||Ai(fe,r,Me)||Me&&r.blockquoteListItemStart.test(fe)&&!r.listInterruptsParagraph.test(fe))continue}te=-1;let q=Me?tr(le,C+S):
le,xe=q.includes("	")?q:Ii(q,V,this.rules),we=xe.search(r.nonSpaceChar);if(we<0)continue;let Ue=xe.slice(we);if(we<4&&Ai(Ue,r,Me)){te=q.length-Ue.length;let fe=q.indexOf(">");Me&&fe>=0&&fe<te&&(te=fe),
He=xe===q?te+4:0}else if(Me&&xe!==q&&!r.blockquoteStart.test(q)){if(Ue[0]==="<"){let fe=xe+R.slice(et-1);n.html.exec(fe)?.[0]===fe&&(B="?")}else B=r.blockquoteFenceOpen.exec(xe)?.[1]??"";te=q.length-xe.
length,He=0,oe=!0}else we<4&&"`~<".includes(Ue[0])&&(te=-2)}if(B||_t&&_t!=="?")break;oe&&(te=-1)}let ke=L;if(!a&&!R.includes(`
`)&&!L.includes("	")&&(ke=Ii(L,V,this.rules),r.blankLine.test(ke)))break;let bt=!re&&ke.replace(r.tabCharGlobal,"    ").search(r.nonSpaceChar)>=4;if(!re){if(bt&&te<0||ne.test(ke)||ue.test(ke)||Ae.test(
ke)||V.test(ke))break;if(!a){let oe=L.replace(r.nestedContainerMarkers,"");if(n.fences.test(oe)||n.heading.test(oe)||n.hr.test(oe))break}}let pe=!a&&r.listSetextUnderline.test(N)&&(bt||re||!N.includes(
"	")&&n.lheading.test(`${L}
${N}`))?" ".repeat(bt?He:te>=0&&!He?0:4)+N.trimStart():N;Me&&((E??=new Set).add(R.length+1),pe=N.trimStart());let Lt=!a&&!re&&De.startsWith("    ")?n.list.exec(L):null;if(Lt?.[2]){let oe=Lt[1].length,
B=un(Lt[2],oe,r),le=B.search(r.nonSpaceChar);le>0&&le<=4&&!r.nestedBlockMarker.test(B.slice(le))&&De.search(r.nonSpaceChar)>=oe+le&&r.listInterruptsParagraph.test(De.slice(oe+le))&&(pe=`    ${De}`)}R+=
`
`+pe,et=R.length+1,re=!0}T=r.blankLine.test(N),t=t.slice(It.length+1),L=De.slice(S)}}let D=$.slice(0,$.length-t.length);if(p.loose||(p.loose=_,_=r.doubleBlankLine.test(D)),E||u&&R.includes("	")&&R.split(
`
`).some(H=>r.tableDelimiterRow.test(H.trimStart().replace(r.nestedContainerMarkers,"")))){let H=p.items.length;v[H]=V=>E?.has(p.items[H].text.length-V)?-1:C+S}p.items.push({type:"list_item",raw:D,task:!!c&&
r.listIsTask.test(R),loose:!1,text:R,tokens:[]}),y&&b.push(S)}let w=p.items.at(-1);if(w)w.raw=Xn(w.raw),w.text=Xn(w.text);else return;p.raw=Xn(l.slice(0,l.length-t.length));let I=[];for(let R=0;R<p.items.
length;R++){let E=p.items[R];s.top=!1,I.push(o.length),s.lineColumn=v[R];try{E.tokens=this.lexer.blockTokens(E.text,[])}finally{s.lineColumn=m,s.top=k}if(y&&E.raw.includes("	")&&E.tokens.some(C=>C.type===
"code")&&Zl(E.tokens,E.text,E.raw,b[R],r),!p.loose){for(let C of E.tokens)if(C.type==="space"&&r.anyLine.test(C.raw)){p.loose=!0;break}}}for(let R=0;R<p.items.length;R++){let E=p.items[R],C=E.tokens[0];
if(E.task&&(C?.type==="text"||C?.type==="paragraph")){E.text=E.text.replace(r.listReplaceTask,""),C.raw=C.raw.replace(r.listReplaceTask,""),C.text=C.text.replace(r.listReplaceTask,"");for(let O=I[R];O<
o.length;O++)if(o[O].tokens===C.tokens){o[O].src=o[O].src.replace(r.listReplaceTask,"");break}let $=r.listTaskCheckbox.exec(E.raw);if($){let O={type:"checkbox",raw:$[0]+" ",checked:$[0][1]==="x"||$[0][1]===
"X"};E.checked=O.checked,p.loose?C.tokens?(C.raw=O.raw+C.raw,C.text=O.raw+C.text,C.tokens.unshift(O)):E.tokens.unshift({type:"paragraph",raw:O.raw,text:O.raw,tokens:[O]}):E.tokens.unshift(O)}}else E.task&&
(E.task=!1);if(p.loose){E.loose=!0;for(let $ of E.tokens)$.type==="text"&&($.type="paragraph")}}return p}}html(t){let n=this.rules.block.html.exec(t);if(n){let r=this.lexer.state.lastToken?.type;if(!this.
options.pedantic&&(r==="paragraph"||r==="text")&&!this.rules.other.htmlBeginRegex(4).test(t))return;let i=Ni(n[0]);return{type:"html",block:!0,raw:i,pre:n[1]==="pre"||n[1]==="script"||n[1]==="style",text:i}}}def(t){
let n=this.rules.block.def.exec(t);if(n){if(!this.rules.other.startAngleBracket.test(n[2])&&Ri(n[2],"()")!==-1)return;let r=gn(n[1],this.options.pedantic),i=n[2]?n[2].replace(this.rules.other.hrefBrackets,
"$1").replace(this.rules.inline.anyPunctuation,"$1"):"",s=n[3]?n[3].substring(1,n[3].length-1).replace(this.rules.inline.anyPunctuation,"$1"):n[3];return{type:"def",tag:r,raw:ze(n[0],`
`),href:i,title:s}}}table(t){let{block:n,other:r}=this.rules,i;if(this.options.gfm&&!this.options.pedantic){let h=t.includes(`
`)&&r.tableHeader.exec(t);if(!h)return;if(i=pn(h,this.rules),!i||hn(t,this.lexer?.state)){this.lexer&&(this.lexer.state.rejectedTable=h[0]);return}}let s=n.table.exec(t);if(!s||(i??=pn(s,this.rules),!i))
return;let[o,a]=i,c=s[3]&&r.tableContent.test(s[3])?s[3].replace(r.tableRowBlankLine,"").split(`
`):[],u=a.map(h=>r.tableAlignRight.test(h)?"right":r.tableAlignCenter.test(h)?"center":r.tableAlignLeft.test(h)?"left":null),l=(h,f)=>h.map((p,g)=>({text:p,tokens:this.lexer.inline(p),header:f,align:u[g]}));
return{type:"table",raw:ze(s[0],`
`),header:l(o,!0),align:u,rows:c.map(h=>l(er(h,o.length),!1))}}lheading(t){let{block:n,other:r}=this.rules,i=(!this.options.pedantic&&this.lexer?.state.lastToken?.type==="def"?n.lheadingAfterDef:n.lheading).
exec(t);if(i){if(this.options.gfm&&!this.options.pedantic&&r.tableDelimiter.test(i[1]))for(let o=0,a;(a=i[1].indexOf(`
`,o))>=0;o=a+1){let c=r.tableHeader.exec(i[1].slice(o));if(c&&!hn(t.slice(o),this.lexer?.state)){if(pn(c,this.rules)){this.lexer&&(this.lexer.state.lheadingTableStop=t.length-o);return}break}}let s=i[1].
trim();return!this.options.pedantic&&s.includes(`
`)&&(s=s.replace(r.setextContinuationIndent,`
`)),{type:"heading",raw:ze(i[0],`
`),depth:i[2].charAt(0)==="="?1:2,text:s,tokens:this.lexer.inline(s)}}}paragraph(t){let{block:n,other:r}=this.rules,i=this.lexer.state.rejectedTable,s=(i&&t.startsWith(i)?qa(n.paragraph):n.paragraph).
exec(t);if(s){let o=s[1].endsWith(`
`)?s[1].slice(0,-1):s[1],a=o.indexOf(`
`)===-1&&o.charCodeAt(0)>32?o:o.replace(r.leadingSpaceTabGlobal,"");return{type:"paragraph",raw:s[0],text:a,tokens:this.lexer.inline(a)}}}text(t){let{block:n,other:r}=this.rules,i=n.text.exec(t);if(i){
let s=this.lexer?.state,o=this.options.gfm&&!this.options.pedantic,a=r.textIndentedContinuation.exec(t.slice(i[0].length))?.[0]??"",c=i[0]+a;if(a&&o){let l=c.lastIndexOf(`
`),h=t.slice(l+1);pn(r.tableHeader.exec(h),this.rules)&&!hn(h,s)&&(c=c.slice(0,l))}let u=c;return o&&(a||hn(t,s)||s?.inBlockquote&&s.lastToken?.type==="text")?u=c.replace(r.leadingSpaceTabGlobal,""):a&&
(u=i[0]+a.replace(r.codeRemoveIndent,"")),{type:"text",raw:c,text:u,tokens:this.lexer.inline(u)}}}escape(t){if(t.charCodeAt(0)!==92)return;let n=this.rules.inline.escape.exec(t);if(n)return{type:"esca\
pe",raw:n[0],text:n[1]}}tag(t){if(t.charCodeAt(0)!==60)return;if(this.rules.inline.tag===_r){let r=ss(this,t);if(r&&!mr(r,r.src.length-t.length))return}let n=this.rules.inline.tag.exec(t);if(n)return!this.
lexer.state.inLink&&this.rules.other.startATag.test(n[0])?this.lexer.state.inLink=!0:this.lexer.state.inLink&&this.rules.other.endATag.test(n[0])&&(this.lexer.state.inLink=!1),!this.lexer.state.inRawBlock&&
this.rules.other.startPreScriptTag.test(n[0])?this.lexer.state.inRawBlock=!0:this.lexer.state.inRawBlock&&this.rules.other.endPreScriptTag.test(n[0])&&(this.lexer.state.inRawBlock=!1),{type:"html",raw:n[0],
inLink:this.lexer.state.inLink,inRawBlock:this.lexer.state.inRawBlock,block:!1,text:n[0]}}link(t){if(this.lexer.state.linkParenPossible===!1)return;let n=t.charCodeAt(0);if(n!==91&&n!==33)return;let r=this.
rules.inline.link.exec(t);if(r){let i=r[0].charAt(0)==="!"?2:1;if(!this.options.pedantic&&Li(t,r[1],i,this.rules,this))return;let s=r[2].trim();if(!this.options.pedantic&&this.rules.other.startAngleBracket.
test(s)){if(!this.rules.other.endAngleBracket.test(s))return;let u=ze(s.slice(0,-1),"\\");if((s.length-u.length)%2===0)return}else{let u=Ri(r[2],"()");if(u===-2)return;if(u>-1){let l=(r[0].charAt(0)===
"!"?5:4)+r[1].length+u;r[2]=r[2].substring(0,u),r[0]=r[0].substring(0,l).trim(),r[3]=""}}let o=ze(r[0].slice(0,-1),"\\");if((r[0].length-o.length)%2===0)return;let a=r[2],c="";if(this.options.pedantic){
let u=this.rules.other.pedanticHrefTitle.exec(a);u&&(a=u[1],c=u[3])}else c=r[3]?r[3].slice(1,-1):"";return this.options.pedantic&&(a=a.trim()),this.rules.other.startAngleBracket.test(a)&&(this.options.
pedantic&&!this.rules.other.endAngleBracket.test(s)?a=a.slice(1):a=a.slice(1,-1)),Ci(r,{href:a&&a.replace(this.rules.inline.anyPunctuation,"$1"),title:c&&c.replace(this.rules.inline.anyPunctuation,"$1")},
r[0],this.lexer,this.rules)}}reflink(t,n){let r=t.charCodeAt(0);if(r!==91&&r!==33)return;let i;if((i=this.rules.inline.reflink.exec(t))||(i=this.rules.inline.nolink.exec(t))){let s=i[0].charAt(0)==="!"?
2:1;if(!this.options.pedantic&&Li(t,i[1],s,this.rules,this))return;let o=n[gn(i[2]||i[1],this.options.pedantic)];if(!o){let a=i[0].charAt(0);return{type:"text",raw:a,text:a}}return Ci(i,o,i[0],this.lexer,
this.rules)}}emStrong(t,n,r=""){let i=t[0];if(i!=="*"&&i!=="_")return;let s=n.length-t.length,o=rs(this,n,i);if(o<=s)return;let a=this.rules.inline.emStrongLDelim.exec(t);if(!a||!a[1]&&!a[2]&&!a[3]&&!a[4])
return;let c=r===i,u=s;for(;!this.options.pedantic&&u>0&&n[u-1]===i;)u--;let l=[...n.slice(Math.max(0,u-2),u)].at(-1)??"",h=l==="*"||l==="_"||this.rules.inline.punctuation.test(l);u<s&&(r=l);let f=u<s?
h:r==="*"||r==="_"||this.rules.inline.punctuation.test(r);if(a[4]&&this.rules.other.unicodeAlphaNumeric.test(r))return;let p=a[1]||a[3]||"";if(!p||!r||f){let g=[...a[0]].length-1,m,k,v=g,_=0,y=0,b=0,w=0,
I=i==="*"?"_":"*",R=s-u+g,E=!this.options.pedantic&&!!l.trim()&&(!!p||i==="*"&&!h),C=i==="*"?this.rules.inline.emStrongRDelimAst:this.rules.inline.emStrongRDelimUnd,$=s+g;if(o<$)return;n=n.slice(-1*t.
length+g);let O=o-$;for(C.lastIndex=0;(a=C.exec(n))!==null&&!(a.index>O);){if(m=a[1]||a[2]||a[3]||a[4]||a[5]||a[6],!m)continue;k=[...m].length;let z=k>v-g,L=k<=y&&!!((b+k)%3||!(b%3||k%3));if(L){for(;w<
a.index&&n[w]!==I;)w++;L=w>=a.index}if(a[3]||a[4]){v+=k;continue}else if((a[5]||a[6]||E&&z)&&R%3&&!((R+k)%3)){if(c&&(a[5]||a[6]))break;L?(_-=k,y-=k):(_+=k,!this.options.pedantic&&(a[5]||a[6])&&(y+=k,b=
k));continue}if(L&&v<=k){if(k!==y||C.lastIndex>O)break;y=0,_-=k,O=n.indexOf(i,C.lastIndex);continue}if(v-=k,z&&(y=0),v>0)continue;k=Math.min(k,k+v+_);let T=[...a[0]][0].length,N=t.slice(0,g+a.index+T+
k);if(Math.min(g,k)%2){let S=N.slice(1,-1);return{type:"em",raw:N,text:S,tokens:this.lexer.inlineTokens(S)}}let x=N.slice(2,-2);return{type:"strong",raw:N,text:x,tokens:this.lexer.inlineTokens(x)}}}}codespan(t){
if(t.charCodeAt(0)!==96)return;let n=this.rules.inline.code.exec(t);if(n){let r=n[2].replace(this.rules.other.newLineCharGlobal," "),i=this.rules.other.nonSpaceChar.test(r),s=this.rules.other.startingSpaceChar.
test(r)&&this.rules.other.endingSpaceChar.test(r);return i&&s&&(r=r.substring(1,r.length-1)),{type:"codespan",raw:n[0],text:r}}}br(t){let n=t.charCodeAt(0);if(n!==32&&n!==92&&n!==10)return;let r=this.
rules.inline.br.exec(t);if(r)return{type:"br",raw:r[0]}}del(t,n,r=""){if(t.charCodeAt(0)!==126)return;let i=n.length-t.length,s=is(this,n);if(s<=i)return;let o=this.rules.inline.delLDelim.exec(t);if(o&&
(!o[1]||!r||r==="*"||r==="_"||i>0&&n[i-1]==="_"||this.rules.inline.punctuation.test(r))){let a=[...o[0]].length-1,c,u,l=a,h=this.rules.inline.delRDelim,f=i+a;if(s<f)return;n=n.slice(-1*t.length+a);let p=s-
f;for(h.lastIndex=0;(o=h.exec(n))!==null&&!(o.index>p);){if(c=o[1]||o[2]||o[3]||o[4]||o[5]||o[6],!c||(u=[...c].length,u!==a))continue;if(o[3]||o[4]){l+=u;continue}if(l-=u,l>0)continue;u=Math.min(u,u+l);
let g=[...o[0]][0].length,m=t.slice(0,a+o.index+g+u),k=m.slice(a,-a);return{type:"del",raw:m,text:k,tokens:this.lexer.inlineTokens(k)}}}}autolink(t){if(t.charCodeAt(0)!==60)return;let n=this.rules.inline.
autolink.exec(t);if(n){let r,i;return n[2]==="@"?(r=n[1],i="mailto:"+r):(r=n[1],i=r),{type:"link",raw:n[0],text:r,href:i,autolink:!0,tokens:[{type:"text",raw:r,text:r}]}}}url(t){let n;if(n=this.rules.
inline.url.exec(t)){let r,i;return n[2]==="@"?(r=n[0],i="mailto:"+r):(r=n[0].slice(0,Fl(n[0])),n[1]==="www."?i="http://"+r:i=r),{type:"link",raw:r,text:r,href:i,autolink:!0,tokens:[{type:"text",raw:r,
text:r}]}}}inlineText(t){return cs(t,this.rules.inline.text,this.lexer.state.inRawBlock)}};function cs(e,t,n){let r=t.exec(e);if(r)return{type:"text",raw:r[0],text:n?r[0]:Dl(r[0]),escaped:n}}var be=class rr{tokens;options;state;inlineQueue;tokenizer;#e;#t;#n=!1;constructor(t){
this.tokens=[],this.tokens.links=Object.create(null),this.options=t||ut,this.options.tokenizer=this.options.tokenizer||new Y,this.tokenizer=this.options.tokenizer,this.tokenizer.options=this.options,this.
tokenizer.lexer=this,this.inlineQueue=[],this.state={inLink:!1,inRawBlock:!1,linkEmitted:!1,linkParenPossible:!0,top:!0,inBlockquote:!1};let n={other:W,block:cn.normal,inline:at.normal};this.options.pedantic?
(n.block=cn.pedantic,n.inline=at.pedantic):this.options.gfm&&(n.block=cn.gfm,this.options.breaks?n.inline=at.breaks:n.inline=at.gfm),this.tokenizer.rules=n}#r(t,n){let r=t===this.#t?this.#n:t.raw.endsWith(
`
`);t.raw+=(r?"":`
`)+n,this.#t=t,this.#n=n.length>0?n.endsWith(`
`):!0}static get rules(){return{block:cn,inline:at}}static lex(t,n){return new rr(n).lex(t)}static lexInline(t,n){let r=new rr(n);return t.includes("\r")&&(t=t.replace(W.carriageReturn,`
`)),r.inlineTokens(t)}lex(t){t=t.replace(W.carriageReturn,`
`),this.blockTokens(t,this.tokens);for(let n=0;n<this.inlineQueue.length;n++){let r=this.inlineQueue[n];this.state.inRawBlock=!1,this.inlineTokens(r.src,r.tokens)}return this.inlineQueue=[],this.tokens}blockTokens(t,n=[],r=!1){
this.tokenizer.lexer=this;let i=this.state.lastToken;this.options.pedantic&&(t=t.replace(W.tabCharGlobal,"    ").replace(W.spaceLine,""));let s=!1,o=0,a=1/0,c,u=this.options.gfm&&!this.options.pedantic&&
this.tokenizer.paragraph===Y.prototype.paragraph;for(;t;){if(t.length<a)a=t.length;else{this.#i(t.charCodeAt(0));break}this.state.lastToken=n.at(-1);let l;if(this.options.extensions?.block?.some(f=>(l=
f.call({lexer:this},t,n))?(t=t.substring(l.raw.length),n.push(l),s=!1,!0):!1))continue;if(l=this.tokenizer.space(t)){t=t.substring(l.raw.length);let f=n.at(-1);l.raw.length===1&&f!==void 0?(f.raw+=l.raw,
f===this.#t&&(this.#n=l.raw===`
`)):(n.push(l),s=!1);continue}if(l=this.tokenizer.code(t)){t=t.substring(l.raw.length);let f=n.at(-1);f?.type==="paragraph"||f?.type==="text"?(this.#r(f,l.raw),f.text+=`
`+l.text,this.inlineQueue.at(-1).src=f.text,s&&l.raw.includes(`
`)&&W.lheadingContInterrupt.test(l.raw)&&(s=!1)):(n.push(l),s=!1);continue}if(l=this.tokenizer.fences(t)){t=t.substring(l.raw.length),n.push(l),s=!1;continue}if(l=this.tokenizer.heading(t)){t=t.substring(
l.raw.length),n.push(l),s=!1;continue}if(l=this.tokenizer.hr(t)){t=t.substring(l.raw.length),n.push(l),s=!1;continue}if(l=this.tokenizer.blockquote(t)){t=t.substring(l.raw.length),n.push(l),s=!1;continue}
if(l=this.tokenizer.list(t)){t=t.substring(l.raw.length),n.push(l),s=!1;continue}if(l=this.tokenizer.html(t)){t=t.substring(l.raw.length),n.push(l),s=!1;continue}if(l=this.tokenizer.def(t)){t=t.substring(
l.raw.length);let f=n.at(-1);f?.type==="paragraph"||f?.type==="text"?(this.#r(f,l.raw),f.text+=`
`+l.raw,this.inlineQueue.at(-1).src=f.text,s&&l.raw.includes(`
`)&&W.lheadingContInterrupt.test(l.raw)&&(s=!1)):(this.tokens.links[l.tag]||(this.tokens.links[l.tag]={href:l.href,title:l.title}),n.push(l),s=!1);continue}if(l=this.tokenizer.table(t)){t=t.substring(
l.raw.length),n.push(l),s=!1;continue}if(s&&t.length<o&&(s=!1,o=0),!s){if(l=this.tokenizer.lheading(t)){t=t.substring(l.raw.length),n.push(l),o=0;continue}this.state.lheadingTableStop?(o=this.state.lheadingTableStop,
this.state.lheadingTableStop=void 0):o=0}let h=t;if(this.options.extensions?.startBlock){let f=1/0,p=t.slice(1),g;this.options.extensions.startBlock.forEach(m=>{g=m.call({lexer:this},p),typeof g=="num\
ber"&&g>=0&&(f=Math.min(f,g))}),f<1/0&&f>=0&&(h=t.substring(0,f+1))}if(this.state.top&&(l=this.tokenizer.paragraph(h))){let f=n.at(-1);(r||f===c&&u)&&f?.type==="paragraph"?(this.#r(f,l.raw),f.text+=`
`+l.text,this.inlineQueue.pop(),this.inlineQueue.at(-1).src=f.text,c=f):(n.push(l),c=l),r=h.length!==t.length,t=t.substring(l.raw.length),s=!1;continue}if(l=this.tokenizer.text(t)){t=t.substring(l.raw.
length),t.indexOf(`
`,1)!==-1&&(this.#e??=!this.options.pedantic&&this.tokenizer.lheading===Y.prototype.lheading&&this.tokenizer.space===Y.prototype.space&&this.tokenizer.code===Y.prototype.code&&this.tokenizer.hr===Y.prototype.
hr&&this.tokenizer.list===Y.prototype.list&&this.tokenizer.html===Y.prototype.html&&this.tokenizer.def===Y.prototype.def&&this.tokenizer.table===Y.prototype.table&&this.tokenizer.text===Y.prototype.text,
this.#e&&(s?W.lheadingLineInterrupt.test(l.raw)&&(s=!1):!W.lheadingStartBlocker.test(l.raw)&&!W.lheadingLineInterrupt.test(l.raw)&&(s=!0)));let f=n.at(-1);f?.type==="text"?(this.#r(f,l.raw),f.text+=`
`+l.text,this.inlineQueue.pop(),this.inlineQueue.at(-1).src=f.text):n.push(l);continue}if(t){this.#i(t.charCodeAt(0));break}}return this.state.top=!0,this.state.rejectedTable=void 0,this.state.lastToken=
i,n}inline(t,n=[]){return this.inlineQueue.push({src:t,tokens:n}),n}#o(t){if(!t.includes("["))return!1;let n=this.tokenizer.rules.inline.link;for(let r of t.matchAll(this.tokenizer.rules.inline.blockSkip))
if(n.test(r[0])&&t.charAt(r.index-1)!=="!")return!0;for(let r of t.matchAll(this.tokenizer.rules.inline.reflinkSearch)){let i=r[0],s=i.lastIndexOf("[");if(!(i.charAt(0)==="!"||!Object.hasOwn(this.tokens.
links,gn(i.slice(s+1,-1),this.options.pedantic)))&&!(s>1&&this.#o(i.slice(1,s-1))))return!0}return!1}inlineTokens(t,n=[]){this.tokenizer.lexer=this;let r=this.state.linkParenPossible;this.state.linkParenPossible=
t.includes(")");try{return this.#l(t,n)}finally{this.state.linkParenPossible=r}}#l(t,n){let r=t.includes("*")||t.includes("_")||t.includes("~"),i=t.indexOf("<"),s=i!==-1&&t.indexOf("<",i+1)!==-1?{src:t,
currentSrc:t}:void 0,o=this.tokenizer.emStrong===Y.prototype.emStrong&&this.tokenizer.del===Y.prototype.del,a=r||this.options.hooks?.emStrongMask||!o?this.#u(t,s):t;if(!r&&!s)return this.#a(t,a,n,!1);
let c=r&&o&&!this.options.extensions?.inline?.length&&this.tokenizer.escape===Y.prototype.escape&&this.tokenizer.tag===Y.prototype.tag&&this.tokenizer.link===Y.prototype.link&&this.tokenizer.reflink===
Y.prototype.reflink&&this.tokenizer.codespan===Y.prototype.codespan&&this.tokenizer.br===Y.prototype.br&&this.tokenizer.autolink===Y.prototype.autolink&&this.tokenizer.url===Y.prototype.url&&this.tokenizer.
inlineText===Y.prototype.inlineText,u=this.tokenizer;Hl(u,r?a:void 0,s);try{return this.#a(t,a,n,c,s)}finally{Ul(u)}}#s(t,n){let r=t.at(-1);r?.type==="text"&&!!r.escaped===this.state.inRawBlock?(r.raw+=
n,r.text+=n):t.push({type:"text",raw:n,text:n,escaped:this.state.inRawBlock})}#a(t,n,r,i,s){let o=this.tokenizer.url===Y.prototype.url&&this.tokenizer.inlineText===Y.prototype.inlineText&&Pl(this.tokenizer.
rules.inline),a=t.length,c=o&&t.includes("@")?t.matchAll(o.bare):void 0,u=c?.next().value,l=!1,h="",f=1/0,p=-1;for(;t;){if(s&&(s.currentSrc=t),t.length<f)f=t.length;else{this.#i(t.charCodeAt(0));break}
l||(h=""),l=!1;let g;if(this.options.extensions?.inline?.some(y=>(g=y.call({lexer:this},t,r))?(t=t.substring(g.raw.length),r.push(g),!0):!1))continue;if(g=this.tokenizer.escape(t)){t=t.substring(g.raw.
length),r.push(g);continue}if(g=this.tokenizer.tag(t)){t=t.substring(g.raw.length),r.push(g);continue}if(g=this.tokenizer.link(t)){t=t.substring(g.raw.length),r.push(g);continue}if(g=this.tokenizer.reflink(
t,this.tokens.links)){t=t.substring(g.raw.length);let y=r.at(-1);g.type==="text"&&y?.type==="text"?(y.raw+=g.raw,y.text+=g.text):r.push(g);continue}let m=i?t[0]:"";if(m==="*"||m==="_"){let y=n.length-
t.length;if(rs(this.tokenizer,n,m)<=y){let b=1;for(;b<t.length&&t.charCodeAt(b)===m.charCodeAt(0);)b++;this.#s(r,t.substring(0,b)),t=t.substring(b),h=m,l=!0;continue}else if(y>=p){let b=!1;if(m==="_"&&
c&&!this.state.inLink){for(;u&&u.index+u[0].length<=y;)u=c.next().value;b=!!u&&u.index+u[1].length<=y}if(!b){let w=1;for(;w<t.length&&t.charCodeAt(w)===m.charCodeAt(0);)w++;if(p=y+w,w>2){let I=ql(this.
tokenizer,n,m,y+w),R=w-I;if(R>0){this.#s(r,t.slice(0,R)),t=t.slice(R),m!=="_"&&(h=m),l=!0;continue}}}}}else if(m==="~"){let y=n.length-t.length;if(is(this.tokenizer,n)<=y){let b=1;for(;b<t.length&&t.charCodeAt(
b)===126;)b++;this.#s(r,t.substring(0,b)),t=t.substring(b),h=m,l=!0;continue}}if(g=this.tokenizer.emStrong(t,n,h)){t=t.substring(g.raw.length),r.push(g);continue}if(g=this.tokenizer.codespan(t)){t=t.substring(
g.raw.length),r.push(g);continue}if(g=this.tokenizer.br(t)){t=t.substring(g.raw.length),r.push(g);continue}if(g=this.tokenizer.del(t,n,h)){t=t.substring(g.raw.length),r.push(g);continue}if(g=this.tokenizer.
autolink(t)){t=t.substring(g.raw.length),r.push(g);continue}let k=1/0,v=1/0;if(c&&!this.state.inLink){let y=a-t.length;for(;u&&u.index+u[0].length<=y;)u=c.next().value;u&&(k=u.index+u[1].length-y,v=u.
index+u[0].length-y)}if(!this.state.inLink&&(!o||k<=0||o.urlStart.test(t))&&(g=this.tokenizer.url(t))){t=t.substring(g.raw.length),r.push(g);continue}let _=t;if(this.options.extensions?.startInline){let y=1/0,
b=t.slice(1),w;this.options.extensions.startInline.forEach(I=>{w=I.call({lexer:this},b),typeof w=="number"&&w>=0&&(y=Math.min(y,w))}),y<1/0&&y>=0&&(_=t.substring(0,y+1))}if(k>0&&v<_.length&&(_=_.slice(
0,k)),g=o?cs(_,o.text,this.state.inRawBlock):this.tokenizer.inlineText(_),g){if(t=t.substring(g.raw.length),g.raw.slice(-1)!=="_"){let b=g.raw,w=b.charCodeAt(b.length-1);h=w>=56320&&w<=57343&&b.length>=
2&&b.charCodeAt(b.length-2)>=55296&&b.charCodeAt(b.length-2)<=56319?b.slice(-2):b.slice(-1)}l=!0;let y=r.at(-1);y?.type==="text"?(y.raw+=g.raw,y.text+=g.text):r.push(g);continue}if(t){this.#i(t.charCodeAt(
0));break}}return r}#c(t,n,r){let{blockSkip:i,tag:s,autolink:o}=this.tokenizer.rules.inline,a=s===_r,c=o===as,u=r&&t!==n,l="",h=0,f;for(i.lastIndex=0;f=i.exec(t);){let p=f.index+(f[2]?f[2].length:0),g=f.
index+f[0].length;if(t.charAt(p)==="<"){let m=!a||!r||mr(r,p),k=!c||!r||f[0]!=="<"||u&&(r.lastGt??=n.lastIndexOf(">"))>p;if(!m&&!k){i.lastIndex=p+1;continue}let v=n.slice(p),_=m&&s.exec(v)||k&&o.exec(
v);if(!_){i.lastIndex=p+1;continue}g=p+_[0].length,i.lastIndex=g}l+=t.slice(h,p)+"["+"a".repeat(g-p-2)+"]",h=g}return l+t.slice(h)}#u(t,n){let r=t;if(this.tokens.links&&t.includes("[")){let i=this.tokenizer.
rules.inline.reflinkSearch,s=o=>{let a=o.lastIndexOf("[");if(!Object.hasOwn(this.tokens.links,gn(o.slice(a+1,-1),this.options.pedantic)))return o;if(a>1&&o.charAt(0)!=="!"){let c=o.slice(1,a-1);if(this.#o(
c))return"["+c.replace(i,s)+"]["+"a".repeat(o.length-a-2)+"]"}return"["+"a".repeat(o.length-2)+"]"};r=r.replace(i,s)}return r=r.replace(this.tokenizer.rules.inline.anyPunctuationOutsideCode,(i,s,o)=>o?
"+".repeat(i.length):s?s+i.slice(s.length,-s.length).replaceAll("`","+")+s:i),r=this.#c(r,t,n),r=this.options.hooks?.emStrongMask?.call({lexer:this},r)??r,r}#i(t){let n="Infinite loop on byte: "+t;if(this.
options.silent)console.error(n);else throw new Error(n)}};function ir(e,t=!1){let n;for(let r=0;r<e.length;r++){let i=e[r],s=i;if(i.type==="codespan"||i.type==="escape"||t&&i.type==="text"){let o=he(i.
text,!0);o!==i.text&&(s={...i,text:o})}else if(i.type==="link"&&i.autolink){let o=he(i.text,!0),a=i.tokens,c=a&&(a.length===1&&a[0].type==="text"&&a[0].text===i.text?o!==i.text?[{...a[0],text:o}]:a:ir(
a,!0));(o!==i.text||c!==a)&&(s=c!==a?{...i,text:o,tokens:c}:{...i,text:o})}else if("tokens"in i&&i.tokens){let o=ir(i.tokens,t);o!==i.tokens&&(s={...i,tokens:o})}s!==i?(n||(n=e.slice(0,r)),n.push(s)):
n&&n.push(i)}return n||e}var mn=class{options;parser;constructor(e){this.options=e||ut}space(e){return""}code({text:e,lang:t,escaped:n}){let r=(t||"").trim().match(W.notSpaceStart)?.[0],i=e?e.replace(
W.endingNewline,"")+`
`:"";return r?'<pre><code class="language-'+he(r)+'">'+(n?i:he(i,!0))+`</code></pre>
`:"<pre><code>"+(n?i:he(i,!0))+`</code></pre>
`}blockquote({tokens:e}){return`<blockquote>
${this.parser.parse(e)}</blockquote>
`}html({text:e}){return e}def(e){return""}heading({tokens:e,depth:t}){return`<h${t}>${this.parser.parseInline(e)}</h${t}>
`}hr(e){return`<hr>
`}list(e){let t=e.ordered,n=e.start,r="";for(let o=0;o<e.items.length;o++){let a=e.items[o];r+=this.listitem(a)}let i=t?"ol":"ul",s=t&&n!==1?' start="'+n+'"':"";return"<"+i+s+`>
`+r+"</"+i+`>
`}listitem(e){return`<li>${this.parser.parse(e.tokens)}</li>
`}checkbox({checked:e}){return"<input "+(e?'checked="" ':"")+'disabled="" type="checkbox"> '}paragraph({tokens:e}){return`<p>${this.parser.parseInline(e)}</p>
`}table(e){let t="",n="";for(let i=0;i<e.header.length;i++)n+=this.tablecell(e.header[i]);t+=this.tablerow({text:n});let r="";for(let i=0;i<e.rows.length;i++){let s=e.rows[i];n="";for(let o=0;o<s.length;o++)
n+=this.tablecell(s[o]);r+=this.tablerow({text:n})}return r&&(r=`<tbody>${r}</tbody>`),`<table>
<thead>
`+t+`</thead>
`+r+`</table>
`}tablerow({text:e}){return`<tr>
${e}</tr>
`}tablecell(e){let t=this.parser.parseInline(e.tokens),n=e.header?"th":"td";return(e.align?`<${n} align="${e.align}">`:`<${n}>`)+t+`</${n}>
`}strong({tokens:e}){return`<strong>${this.parser.parseInline(e)}</strong>`}em({tokens:e}){return`<em>${this.parser.parseInline(e)}</em>`}codespan({text:e}){return`<code>${he(e,!0)}</code>`}br(e){return"\
<br>"}del({tokens:e}){return`<del>${this.parser.parseInline(e)}</del>`}link({href:e,title:t,text:n,tokens:r,autolink:i}){let s=i?he(n,!0):this.parser.parseInline(r),o=Oi(e);if(o===null)return s;e=he(o,
i);let a='<a href="'+e+'"';return t&&(a+=' title="'+he(t)+'"'),a+=">"+s+"</a>",a}image({href:e,title:t,text:n,tokens:r}){r&&(n=this.parser.parseInline(ir(r),this.parser.textRenderer));let i=Oi(e);if(i===
null)return he(n);e=i;let s=`<img src="${he(e)}" alt="${he(n)}"`;return t&&(s+=` title="${he(t)}"`),s+=">",s}text(e){return"tokens"in e&&e.tokens?this.parser.parseInline(e.tokens):"escaped"in e&&e.escaped?
e.text:he(e.text)}},br=class{parser;strong({text:e,tokens:t}){return t?this.parser.parseInline(t,this):e}em({text:e,tokens:t}){return t?this.parser.parseInline(t,this):e}codespan({text:e}){return e}del({
text:e,tokens:t}){return t?this.parser.parseInline(t,this):e}html({text:e}){return e}text({text:e}){return e}link({text:e,tokens:t}){return t?this.parser.parseInline(t,this):e}image({text:e,tokens:t}){
return t?this.parser.parseInline(t,this):e}br(){return`
`}checkbox({raw:e}){return e}},Re=class sr{options;renderer;textRenderer;constructor(t){this.options=t||ut,this.options.renderer=this.options.renderer||new mn,this.renderer=this.options.renderer,this.
renderer.options=this.options,this.renderer.parser=this,this.textRenderer=new br,this.textRenderer.parser=this}static parse(t,n){return new sr(n).parse(t)}static parseInline(t,n){return new sr(n).parseInline(
t)}parse(t){this.renderer.parser=this;let n="";for(let r=0;r<t.length;r++){let i=t[r],s=this.options.extensions?.renderers;if(s&&Object.hasOwn(s,i.type)&&s[i.type]){let a=i,c=s[a.type].call({parser:this},
a);if(c!==!1||!["space","hr","heading","code","table","blockquote","list","checkbox","html","def","paragraph","text"].includes(a.type)){n+=c===!1?"":c??"";continue}}let o=i;switch(o.type){case"space":{
n+=this.renderer.space(o);break}case"hr":{n+=this.renderer.hr(o);break}case"heading":{n+=this.renderer.heading(o);break}case"code":{n+=this.renderer.code(o);break}case"table":{n+=this.renderer.table(o);
break}case"blockquote":{n+=this.renderer.blockquote(o);break}case"list":{n+=this.renderer.list(o);break}case"checkbox":{n+=this.renderer.checkbox(o);break}case"html":{n+=this.renderer.html(o);break}case"\
def":{n+=this.renderer.def(o);break}case"paragraph":{n+=this.renderer.paragraph(o);break}case"text":{n+=this.renderer.text(o);break}default:{let a='Token with "'+o.type+'" type was not found.';if(this.
options.silent)return console.error(a),"";throw new Error(a)}}}return n}parseInline(t,n=this.renderer){n.parser=this;let r="";for(let i=0;i<t.length;i++){let s=t[i],o=this.options.extensions?.renderers;
if(o&&Object.hasOwn(o,s.type)&&o[s.type]){let c=o[s.type].call({parser:this},s);if(c!==!1||!["escape","html","link","image","checkbox","strong","em","codespan","br","del","text"].includes(s.type)){r+=
c===!1?"":c??"";continue}}let a=s;switch(a.type){case"escape":{r+=n.text(a);break}case"html":{r+=n.html(a);break}case"link":{r+=n.link(a);break}case"image":{r+=n.image(a);break}case"checkbox":{r+=n.checkbox(
a);break}case"strong":{r+=n.strong(a);break}case"em":{r+=n.em(a);break}case"codespan":{r+=n.codespan(a);break}case"br":{r+=n.br(a);break}case"del":{r+=n.del(a);break}case"text":{r+=n.text(a);break}default:{
let c='Token with "'+a.type+'" type was not found.';if(this.options.silent)return console.error(c),"";throw new Error(c)}}}return r}},ot=class{options;block;constructor(e){this.options=e||ut}static passThroughHooks=new Set(
["preprocess","postprocess","processAllTokens","emStrongMask"]);static passThroughHooksRespectAsync=new Set(["preprocess","postprocess","processAllTokens"]);preprocess(e){return e}postprocess(e){return e}processAllTokens(e){
return e}emStrongMask(e){return e}provideLexer(e=this.block){return e?be.lex:be.lexInline}provideParser(e=this.block){return e?Re.parse:Re.parseInline}},Xl=new Set(["options","parser"]),Ql=new Set(["o\
ptions","rules","lexer"]),Jl=new Set(["options","block"]);function Ge(e,t){if(Array.isArray(t))for(let n=0;n<t.length;n++)e.push(t[n]);else e.push(t)}var ec=class{#e=0;defaults=or();options=this.setOptions;parse=this.#t(
!0);parseInline=this.#t(!1);Parser=Re;Renderer=mn;TextRenderer=br;Lexer=be;Tokenizer=Y;Hooks=ot;constructor(...e){this.use(...e)}walkTokens(e,t){return this.walkTokensWithExtensions(e,t,this.defaults.
extensions)}walkTokensWithExtensions(e,t,n){let r=[];for(let i of e)switch(Ge(r,t.call(this,i)),i.type){case"table":{let s=i;for(let o of s.header)Ge(r,this.walkTokensWithExtensions(o.tokens,t,n));for(let o of s.
rows)for(let a of o)Ge(r,this.walkTokensWithExtensions(a.tokens,t,n));break}case"list":{let s=i;Ge(r,this.walkTokensWithExtensions(s.items,t,n));break}default:{let s=i,o=n?.childTokens&&Object.hasOwn(
n.childTokens,s.type)?n.childTokens[s.type]:void 0;o?o.forEach(a=>{if(s[a]){let c=s[a].flat(1/0);Ge(r,this.walkTokensWithExtensions(c,t,n))}}):s.tokens&&Ge(r,this.walkTokensWithExtensions(s.tokens,t,n))}}
return r}use(...e){let t=this.defaults.extensions||{renderers:Object.create(null),childTokens:Object.create(null)};return e.forEach(n=>{let r={...n};if(r.async=this.defaults.async||r.async||!1,n.extensions&&
(n.extensions.forEach(i=>{if(!i.name)throw new Error("extension name required");if("renderer"in i&&i.renderer){let s=i.renderer,o=t.renderers[i.name];o?t.renderers[i.name]=function(...a){let c=s.apply(
this,a);return c===!1&&(c=o.apply(this,a)),c}:t.renderers[i.name]=s}if("tokenizer"in i&&i.tokenizer){if(!i.level||i.level!=="block"&&i.level!=="inline")throw new Error("extension level must be 'block'\
 or 'inline'");let s=t[i.level];s?s.unshift(i.tokenizer):t[i.level]=[i.tokenizer],i.start&&(i.level==="block"?t.startBlock?t.startBlock.push(i.start):t.startBlock=[i.start]:i.level==="inline"&&(t.startInline?
t.startInline.push(i.start):t.startInline=[i.start]))}"childTokens"in i&&i.childTokens&&(t.childTokens[i.name]=i.childTokens)}),r.extensions=t),n.renderer){let i=this.defaults.renderer||new mn(this.defaults);
for(let s in n.renderer){if(!(s in i)||s in Object.prototype)throw new Error(`renderer '${s}' does not exist`);if(Xl.has(s))continue;let o=s,a=n.renderer[o];if(a===void 0)continue;let c=i[o];i[o]=(...u)=>{
let l=a.apply(i,u);return l===!1&&(l=c.apply(i,u)),l===!1?"":l??""}}r.renderer=i}if(n.tokenizer){let i=this.defaults.tokenizer||new Y(this.defaults);for(let s in n.tokenizer){if(!(s in i)||s in Object.
prototype)throw new Error(`tokenizer '${s}' does not exist`);if(Ql.has(s))continue;let o=s,a=n.tokenizer[o];if(a===void 0)continue;let c=i[o];i[o]=(...u)=>{let l=a.apply(i,u);return l===!1&&(l=c.apply(
i,u)),l}}r.tokenizer=i}if(n.hooks){let i=this.defaults.hooks||new ot;for(let s in n.hooks){if(!(s in i)||s in Object.prototype)throw new Error(`hook '${s}' does not exist`);if(Jl.has(s))continue;let o=s,
a=n.hooks[o];if(a===void 0)continue;let c=i[o];if(ot.passThroughHooks.has(s)){let u=ot.passThroughHooksRespectAsync.has(s);i[o]=function(l){let h=(this&&typeof this=="object"?"options"in this&&this.options?
this:"lexer"in this?this.lexer?.options?.hooks:void 0:void 0)??i;if(u&&h.options.async)return(async()=>{let p=await a.call(h,l);return c.call(h,p)})();let f=a.call(h,l);return c.call(h,f)}}else i[o]=function(...u){
let l=this&&typeof this=="object"&&this.options?this:i;if(l.options.async)return(async()=>{let f=await a.apply(l,u);return f===!1&&(f=await c.apply(l,u)),f})();let h=a.apply(l,u);return h===!1&&(h=c.apply(
l,u)),h}}r.hooks=i}if(n.walkTokens){let i=this.defaults.walkTokens,s=n.walkTokens;r.walkTokens=function(o){let a=[];return Ge(a,s.call(this,o)),i&&Ge(a,i.call(this,o)),a}}this.defaults={...this.defaults,
...r}}),this}setOptions(e){return this.defaults={...this.defaults,...e},this}lexer(e,t){return be.lex(e,t??this.defaults)}parser(e,t){return Re.parse(e,t??this.defaults)}#t(e){return(t,n)=>{let r={...n},
i={...this.defaults,...r},s=this.#n(!!i.silent,!!i.async);if(this.defaults.async===!0&&r.async===!1)return s(new Error("marked(): The async option was set to true by an extension. Remove async: false \
from the parse options object to return a Promise."));if(typeof t>"u"||t===null)return s(new Error("marked(): input parameter is undefined or null"));if(typeof t!="string")return s(new Error("marked()\
: input parameter is of type "+Object.prototype.toString.call(t)+", string expected"));if(i.hooks&&((i.async||this.#e||i.hooks!==this.defaults.hooks)&&Object.getPrototypeOf(i.hooks)===ot.prototype&&(i.
hooks=Object.assign(Object.create(ot.prototype),i.hooks)),i.hooks.options=i,i.hooks.block=e),i.async)return(async()=>{let a=i.hooks?await i.hooks.preprocess(t):t,c=await(i.hooks?await i.hooks.provideLexer(
e):e?be.lex:be.lexInline)(a,i),u=i.hooks?await i.hooks.processAllTokens(c):c;i.walkTokens&&await Promise.all(this.walkTokensWithExtensions(u,i.walkTokens,i.extensions));let l=await(i.hooks?await i.hooks.
provideParser(e):e?Re.parse:Re.parseInline)(u,i);return i.hooks?await i.hooks.postprocess(l):l})().catch(s);let o=i.hooks;try{o&&(this.#e++,t=o.preprocess(t));let a=(i.hooks?i.hooks.provideLexer(e):e?
be.lex:be.lexInline)(t,i);i.hooks&&(a=i.hooks.processAllTokens(a)),i.walkTokens&&this.walkTokensWithExtensions(a,i.walkTokens,i.extensions);let c=(i.hooks?i.hooks.provideParser(e):e?Re.parse:Re.parseInline)(
a,i);return i.hooks&&(c=i.hooks.postprocess(c)),c}catch(a){return s(a)}finally{o&&this.#e--}}}#n(e,t){return n=>{let r=n instanceof Error?n:new Error(String(n)),i=r.message+`
Please report this to https://github.com/markedjs/marked.`;if(e){let s="<p>An error occurred:</p><pre>"+he(i,!0)+"</pre>";return t?Promise.resolve(s):s}try{r.message=i}catch{}if(t)return Promise.reject(
r);throw r}}},ct=new ec;function X(e,t){return ct.parse(e,t)}function tc(e,t){return ct.parseInline(e,t)}X.options=X.setOptions=function(e){return ct.setOptions(e),X.defaults=ct.defaults,$i(X.defaults),
X};X.getDefaults=or;X.defaults=ut;function nc(...e){return ct.use(...e),X.defaults=ct.defaults,$i(X.defaults),X}X.use=nc;X.walkTokens=function(e,t){return ct.walkTokens(e,t)};X.parseInline=tc;X.Parser=
Re;X.parser=Re.parse;X.Renderer=mn;X.TextRenderer=br;X.Lexer=be;X.lexer=be.lex;X.Tokenizer=Y;X.Hooks=ot;X.parse=X;var op=X.options,ap=X.setOptions,lp=X.walkTokens,cp=X.parseInline;var up=Re.parse,dp=be.lex;var rc=Symbol.for("pv"),ic=0;function d(e,t,n,r,i,s){t||(t={});var o,a,c=t;if("ref"in c&&typeof e!="function")for(a in c={},t)a=="ref"?o=t[a]:c[a]=t[a];var u={type:e,props:c,key:n,ref:o,__k:null,__:null,__b:0,__e:null,__c:null,constructor:rc,
__v:--ic,__i:-1,__u:0};return(i||s)&&(u.__source=i,u.__self=s),K.vnode&&K.vnode(u),u}function vt({text:e}){try{return d("div",{class:"markdown",children:ve(be.lex(e))})}catch{return d("p",{children:e})}}function kn({href:e,children:t}){return/^(https?:\/\/|mailto:)/i.test(e)?d("a",{href:e,
children:t}):d("span",{children:t})}function ve(e){return e.map(t=>sc(t))}function sc(e){switch(e.type){case"paragraph":return d("p",{children:ve(e.tokens)});case"heading":return d("h3",{children:ve(e.
tokens)});case"blockquote":return d("blockquote",{children:ve(e.tokens)});case"strong":return d("strong",{children:ve(e.tokens)});case"em":return d("em",{children:ve(e.tokens)});case"del":return d("de\
l",{children:ve(e.tokens)});case"code":return d("pre",{children:e.text});case"codespan":return d("code",{children:e.text});case"br":return d("br",{});case"hr":return d("hr",{});case"link":return d(kn,
{href:e.href,children:ve(e.tokens)});case"image":return d(kn,{href:e.href,children:e.text||"image"});case"list":{let t=e.items.map(n=>d("li",{children:ve(n.tokens)}));return e.ordered?d("ol",{start:e.
start||1,children:t}):d("ul",{children:t})}case"table":return d("table",{children:[d("tr",{children:e.header.map(t=>d("th",{children:ve(t.tokens)}))}),e.rows.map(t=>d("tr",{children:t.map(n=>d("td",{children:ve(
n.tokens)}))}))]});case"text":return e.tokens?ve(e.tokens):e.text;case"escape":return e.text;case"html":return/^<br ?\/?>$/i.test(e.raw)?d("br",{}):e.raw;case"def":return;default:return e.raw}}function J(e){return`#${new URLSearchParams(Object.entries(e).filter(([,t])=>t!==void 0))}`}function us(){let[e,t]=ee(location.hash);return yt(()=>{let n=()=>t(location.hash);return addEventListener("\
hashchange",n),n(),()=>removeEventListener("hashchange",n)},[]),Object.fromEntries(new URLSearchParams(e.slice(1)))}var F=JSON.parse(document.getElementById("data")?.textContent??""),M=e=>F.nodes[e],Ke=({kind:e})=>e.endsWith("test"),xn=new Map(F.nodes.map(({id:e},t)=>[e,t])),ds=e=>["source","seed","snapshot","model"].
indexOf(M(e).kind),Ie=[...F.nodes.keys()].filter(e=>!Ke(M(e))&&!M(e).hidden).sort((e,t)=>ds(t)-ds(e)||(M(e).name<M(t).name?-1:1)),hs=F.nodes.map(()=>[]),ps=F.nodes.map(()=>[]);F.nodes.forEach((e,t)=>{
for(let n of e.test?.nodes??[])ps[n]?.push(t);if(!Ke(e))for(let n of e.parents)hs[n]?.push(t)});var Et=e=>hs[e]??[],Ze=e=>ps[e]??[],Le=["failed","late","warning","blocked","ok","none"];function Bt(e){
return Le.find(t=>e.includes(t))??"none"}function ye(e){let t=Ze(e).map(n=>M(n).status);return Bt([M(e).status,...t.filter(n=>n==="failed"||n==="warning")])}function zt({name:e,test:t}){let[n]=t?.nodes??
[];return t===void 0||n===void 0||!e.includes(`${t.title}_`)?e:`${t.title} on ${[M(n).name,t.column??[]].flat().join(".")}`}function wn(e){return["semantic_model","metric"].includes(e.kind)?`${e.name}\
 (${Te(e)})`:zt(e)}function Te({kind:e,materialized:t}){return e==="table"?"table outside dbt":t===void 0?e==="operation"?"hook":e.replaceAll("_"," "):`${t.replaceAll("_"," ")} model`}var yr=864e5,St={failed:"Failing",late:"Late",warning:"Warning",blocked:"Blocked",ok:"OK",none:"No status"},oc={failed:"M5.5 5.5l5 5m0-5l-5 5",late:"M8 4.5V8l2.5 1.5",warning:"M8 4.5v4m0 2.7v.1",blocked:"\
M5 8h6",ok:"M4.8 8.2L7 10.4l4.2-4.6",none:""};function Ye({status:e}){return d("svg",{class:`mark ${e}`,viewBox:"0 0 16 16",role:"img","aria-label":St[e],children:[d("circle",{cx:"8",cy:"8",r:e==="non\
e"?3:8}),d("path",{d:oc[e]})]})}function Ee({status:e,children:t}){return d("span",{class:`badge ${e}`,children:t??St[e]})}function vn({node:{usualSeconds:e}}){return e===void 0?null:d(Ee,{status:"war\
ning",children:`Slower, was ${me(e)}`})}function $e({position:e,children:t}){let n=M(e);return d("a",{class:"node-link",href:J({node:n.id}),children:[d(Ye,{status:ye(e)}),d("span",{children:t??wn(n)})]})}
var Se=e=>xi(new Date(e).toISOString()),Ft=e=>new Date(e).toLocaleDateString("en",{month:"short",day:"numeric",timeZone:"UTC"});function se({at:e}){if(e===void 0)return d("span",{class:"muted",children:"\
never"});let t=(e-Date.now())/6e4,n=Math.abs(t),[r,i]=n<90?["minute",1]:n<2880?["hour",60]:["day",1440],s=n<1?"just now":new Intl.RelativeTimeFormat("en").format(Math.round(t/i),r);return d("time",{title:Se(
e),children:s})}function Pe({commit:e,job:t,issue:n}){let{repository:r}=F,i=(s,o)=>r!==void 0&&d("a",{href:`${r}/${s}`,children:o});return d("span",{class:"origin",children:[e&&d("code",{children:i(`c\
ommit/${encodeURIComponent(e)}`,e.slice(0,7))||e.slice(0,7)}),t?i(`actions/runs/${t}`,"Log"):!1,n?i(`issues/${n}`,`Issue #${n}`):!1]})}function Ce({title:e,aside:t,children:n}){return d("section",{class:"\
card","aria-label":e,children:[d("header",{children:[d("h2",{children:e}),t]}),n]})}function Ht(e,t){let[n,r]=ee(t),i=e.length>n&&d("button",{type:"button",class:"more",onClick:()=>r(n*4),children:["S\
how more (",e.length-n," left)"]});return[e.slice(0,n),i]}function Oe({rows:e,cells:t,step:n=50}){let[r,i]=Ht(e,n);return d(G,{children:[d("table",{class:"rows",children:[d("thead",{children:d("tr",{children:Object.
keys(t).map(s=>d("th",{children:s}))})}),d("tbody",{children:r.map(s=>d("tr",{children:Object.entries(t).map(([o,a])=>d("td",{"data-heading":o,children:a(s)}))}))})]}),i]})}function Ot({label:e,value:t,
onChange:n}){return d("input",{type:"search","aria-label":e,placeholder:e,value:t,onInput:r=>n(r.currentTarget.value)})}var ac=30;function dt(e){let t=e.toLowerCase().split(/\s+/);return n=>t.every(r=>n.includes(r))}function kr(e){let{name:t,folder:n,description:r="",facts:i}=M(e);return[t,n,r,...i.map(([,s])=>s)].join(
" ").toLowerCase()}var fs;function lc(e){let t=M(e),n=t.name.toLowerCase(),r=t.columns.map(({name:i,description:s=""})=>{let o=`${n}.${i.toLowerCase()}`;return{position:e,column:i,name:i.toLowerCase(),
path:o,text:`${o} ${s.toLowerCase()}`}});return t.hidden?[]:[{position:e,name:n,path:n,text:kr(e)},...r]}function cc(e){let t=e.trim().toLowerCase();if(t==="")return[];fs??=F.nodes.flatMap((i,s)=>lc(s)).
sort((i,s)=>i.name.length-s.name.length);let n=dt(t),r=Array.from({length:12},()=>[]);for(let i of fs){let{name:s,path:o,text:a,column:c,position:u}=i;if(!n(a))continue;let l=s===t||o===t?0:n(s)?1:n(o)?
2:3;r[l*3+(Ke(M(u))?2:c===void 0?0:1)]?.push(i)}return r.flat().slice(0,ac)}function gs(){let[e,t]=ee(""),[n,r]=ee(0),i=We(null),s=ge(()=>cc(e),[e]),o=s.map(({position:l,column:h})=>J({node:M(l).id,column:h}));
it(()=>{function l(h){h.key!=="/"||h.target instanceof HTMLInputElement||(h.preventDefault(),i.current?.focus())}return addEventListener("keydown",l),()=>removeEventListener("keydown",l)},[]),yt(()=>{
document.getElementById(`result-${n}`)?.scrollIntoView({block:"nearest"})},[n]);function a(l){t(l),r(0)}function c(l){let h={ArrowDown:1,ArrowUp:-1}[l.key],f=o[n];if(h!==void 0&&f!==void 0)r((n+h+o.length)%
o.length);else if(l.key==="Enter"&&f!==void 0)location.hash=f,a("");else return;l.preventDefault()}let u=e.trim()!=="";return d("div",{class:"search",children:[d("input",{ref:i,type:"search",role:"com\
bobox",list:void 0,"aria-label":"Search","aria-expanded":u,"aria-controls":"results","aria-activedescendant":s.length>0?`result-${n}`:void 0,placeholder:"Search nodes and columns",autocomplete:"off",value:e,
onInput:l=>a(l.currentTarget.value),onKeyDown:c}),!u&&d("kbd",{children:"/"}),u&&d("div",{id:"results",role:"listbox","aria-label":"Results",onMouseDown:l=>l.preventDefault(),children:[s.map(({position:l,
column:h},f)=>d("a",{id:`result-${f}`,role:"option","aria-selected":f===n,tabIndex:-1,href:o[f],onClick:()=>a(""),children:[d(Ye,{status:ye(l)}),d("span",{children:h===void 0?M(l).name:`${M(l).name}.${h}`}),
d("small",{children:h===void 0?Te(M(l)):"column"})]})),s.length===0&&d("p",{class:"muted",children:"Nothing matches."})]})]})}var ms=140;function _s({route:e}){let[t,n]=ee(""),[r,i]=ee(""),[s,o]=ee(e.folder??""),[a,c]=ee(e.status??""),u=dt(t),l=Ie.filter(g=>["",M(g).kind].includes(r)&&["",ye(g)].includes(a)&&wr(g,s)&&u(kr(g))),
h=g=>[...new Set(Ie.map(m=>M(m)[g]))].sort().map(m=>[m,m]),f=new Map([...h("folder"),...e.folder?[[e.folder,e.folder]]:[]]),p=F.runs.length>0;return d(G,{children:[d("h1",{children:"Catalog"}),F.overview&&
d("section",{class:"card overview","aria-label":"Overview",children:d(vt,{text:F.overview})}),d("div",{class:"filters",children:[d(Ot,{label:"Filter by name, text, tag or owner",value:t,onChange:n}),d(
xr,{label:"All kinds",value:r,options:h("kind"),onChange:i}),d(xr,{label:"All folders",value:s,options:[...f],onChange:o}),p&&d(xr,{label:"Any status",value:a,options:Le.map(g=>[g,St[g]]),onChange:c}),
d("output",{class:"muted",children:ae(l.length,"node")})]}),d("div",{class:"card",children:d(Oe,{rows:l,step:100,cells:{Name:g=>d($e,{position:g}),Kind:g=>Te(M(g)),Folder:g=>M(g).folder,Description:g=>uc(
M(g).description),...p&&{Built:g=>M(g).lastBuild&&d(se,{at:M(g).lastBuild?.at})}}})})]})}function wr(e,t){return t===""||`${M(e).folder}/./`.startsWith(`${t}/`)}function uc(e=""){let t=e.replace(/\n\s*\n.*/s,
"").replace(/^#+ |^\*|\*\*|\*$|`|\[([^\]]*)\]\([^)]*\)/g,"$1");return t.length>ms?`${t.slice(0,ms)}\u2026`:t||void 0}function xr({label:e,value:t,options:n,onChange:r}){return d("select",{"aria-label":e,
value:t,onChange:i=>r(i.currentTarget.value),children:[["",e],...n].map(([i,s])=>d("option",{value:i,children:s}))})}function Ut(e,t,n=60){let{counts:r,steps:i}=bs(e,t),s=[],o=[];for(let c of i.keys()){if(s.length>=n||o.length>=100)break;o.push(...ys(c,s,t)),s.push(c)}let a=s.length<i.size;return{keys:s,edges:o,isCut:a,
caption:a?`${r} The nearest ${s.length-e.length} are drawn.`:r}}function En(e,t){let{counts:n,steps:r}=bs([e],t);if(r.size<=20)return Ut([e],t);let i=u=>r.get(u)??0,[s=1,o=1]=[-1,1].map(u=>{let l=[...r.
values()].filter(h=>Math.sign(h)===u)[10];return Math.max(1,Math.abs(l??Number.POSITIVE_INFINITY)-1)}),a=[...r.keys()].filter(u=>i(u)>=-s&&i(u)<=o).slice(0,60),c=a.flatMap((u,l)=>ys(u,a.slice(0,l),t)).
filter(([u,l])=>i(l)-i(u)===1);return{keys:a,edges:c,isCut:!0,caption:`${n} The nearest ${a.length-1} are drawn.`}}function Nt(e,t){let n=new Map(e.map(r=>[r,0]));for(let[r,i]of n)for(let s of t(r))n.
has(s)||n.set(s,i+1);for(let r of e)n.delete(r);return n}function bs(e,t){let[n,r]=[Nt(e,t.up),Nt(e,t.down)],i=[...[...n].map(([s,o],a)=>({key:s,steps:-o,turn:a})),...[...r].map(([s,o],a)=>({key:s,steps:o,
turn:a}))].sort((s,o)=>Math.abs(s.steps)-Math.abs(o.steps)||s.turn-o.turn);return{counts:`${n.size} upstream, ${r.size} downstream.`,steps:new Map([...e.map(s=>[s,0]),...i.map(({key:s,steps:o})=>[s,o])])}}
function ys(e,t,{up:n,down:r}){let i=(s,o)=>n(o).includes(s)||r(s).includes(o);return t.flatMap(s=>i(s,e)?[[s,e]]:i(e,s)?[[e,s]]:[])}var zs=Object.defineProperty,dc=(e,t,n)=>t in e?zs(e,t,{enumerable:!0,configurable:!0,writable:!0,value:n}):e[t]=n,hc=(e,t)=>{for(var n in t)zs(e,n,{get:t[n],enumerable:!0})},pc=(e,t,n)=>dc(e,typeof t!=
"symbol"?t+"":t,n),fc={};hc(fc,{Graph:()=>Ne,alg:()=>Ar});var gc=Object.defineProperty,Fs=(e,t)=>{for(var n in t)gc(e,n,{get:t[n],enumerable:!0})},Cr=class{constructor(e){this._isDirected=!0,this._isMultigraph=
!1,this._isCompound=!1,this._nodes=Object.create(null),this._in=Object.create(null),this._preds=Object.create(null),this._out=Object.create(null),this._sucs=Object.create(null),this._edgeObjs=Object.create(
null),this._edgeLabels=Object.create(null),this._nodeCount=0,this._edgeCount=0,this._defaultNodeLabelFn=()=>{},this._defaultEdgeLabelFn=()=>{},e&&(this._isDirected="directed"in e?e.directed:!0,this._isMultigraph=
"multigraph"in e?e.multigraph:!1,this._isCompound="compound"in e?e.compound:!1),this._isCompound&&(this._parent=Object.create(null),this._children=Object.create(null),this._children["\0"]=Object.create(
null))}isDirected(){return this._isDirected}isMultigraph(){return this._isMultigraph}isCompound(){return this._isCompound}setGraph(e){return this._label=e,this}graph(){return this._label}setDefaultNodeLabel(e){
return typeof e!="function"?this._defaultNodeLabelFn=()=>e:this._defaultNodeLabelFn=e,this}nodeCount(){return this._nodeCount}nodes(){return Object.keys(this._nodes)}sources(){return this.nodes().filter(
e=>this.inEdges(e).length===0)}sinks(){return this.nodes().filter(e=>this.outEdges(e).length===0)}setNodes(e,t){let n=arguments.length>1;return e.forEach(r=>{n?this.setNode(r,t):this.setNode(r)}),this}setNode(e,t){
return e in this._nodes?(arguments.length>1&&(this._nodes[e]=t),this):(this._nodes[e]=arguments.length>1?t:this._defaultNodeLabelFn(e),this._isCompound&&(this._parent[e]="\0",this._children[e]=Object.
create(null),this._children["\0"][e]=!0),this._in[e]=Object.create(null),this._preds[e]=Object.create(null),this._out[e]=Object.create(null),this._sucs[e]=Object.create(null),++this._nodeCount,this)}node(e){
return this._nodes[e]}hasNode(e){return e in this._nodes}removeNode(e){if(e in this._nodes){let t=n=>this.removeEdge(this._edgeObjs[n]);delete this._nodes[e],this._isCompound&&(this._removeFromParentsChildList(
e),delete this._parent[e],this.children(e).forEach(n=>{this.setParent(n)}),delete this._children[e]),Object.keys(this._in[e]).forEach(t),delete this._in[e],delete this._preds[e],Object.keys(this._out[e]).
forEach(t),delete this._out[e],delete this._sucs[e],--this._nodeCount}return this}setParent(e,t){if(!this._isCompound)throw new Error("Cannot set parent in a non-compound graph");if(e+="",t===void 0)t=
"\0";else{t+="";for(let n=t;n!==void 0;n=this.parent(n))if(n===e)throw new Error("Setting "+t+" as parent of "+e+" would create a cycle");this.setNode(t)}return this.setNode(e),this._removeFromParentsChildList(
e),this._parent[e]=t,this._children[t][e]=!0,this}parent(e){if(this._isCompound){let t=this._parent[e];if(t!=="\0")return t}}children(e="\0"){if(this._isCompound){let t=this._children[e];if(t)return Object.
keys(t)}else{if(e==="\0")return this.nodes();if(this.hasNode(e))return[]}return[]}predecessors(e){let t=this._preds[e];if(t)return Object.keys(t)}successors(e){let t=this._sucs[e];if(t)return Object.keys(
t)}neighbors(e){let t=this.predecessors(e);if(t){let n=new Set(t),r=this.successors(e);if(r)for(let i of r)n.add(i);return Array.from(n.values())}}isLeaf(e){var t;let n;return this.isDirected()?n=this.
successors(e):n=this.neighbors(e),((t=n?.length)!=null?t:0)===0}filterNodes(e){let t=new this.constructor({directed:this._isDirected,multigraph:this._isMultigraph,compound:this._isCompound});t.setGraph(
this.graph()),Object.entries(this._nodes).forEach(([i,s])=>{e(i)&&t.setNode(i,s)}),Object.values(this._edgeObjs).forEach(i=>{t.hasNode(i.v)&&t.hasNode(i.w)&&t.setEdge(i,this.edge(i))});let n=Object.create(
null),r=i=>{let s=this.parent(i);return s==null||t.hasNode(s)?(n[i]=s,s):s in n?n[s]:r(s)};return this._isCompound&&t.nodes().forEach(i=>t.setParent(i,r(i))),t}setDefaultEdgeLabel(e){return typeof e!=
"function"?this._defaultEdgeLabelFn=()=>e:this._defaultEdgeLabelFn=e,this}edgeCount(){return this._edgeCount}edges(){return Object.values(this._edgeObjs)}setPath(e,t){if(e.length===0)return this;let n=arguments.
length>1;return e.reduce((r,i)=>(n?this.setEdge(r,i,t):this.setEdge(r,i),i)),this}setEdge(e,t,n,r){let i,s,o,a,c=!1;typeof e=="object"&&e!==null&&"v"in e?(i=e.v,s=e.w,o=e.name,arguments.length===2&&(a=
t,c=!0)):(i=e,s=t,o=r,arguments.length>2&&(a=n,c=!0)),i=""+i,s=""+s,o!==void 0&&(o=""+o);let u=qt(this._isDirected,i,s,o);if(u in this._edgeLabels)return c&&(this._edgeLabels[u]=a),this;if(o!==void 0&&
!this._isMultigraph)throw new Error("Cannot set a named edge when isMultigraph = false");this.setNode(i),this.setNode(s),this._edgeLabels[u]=c?a:this._defaultEdgeLabelFn(i,s,o);let l=mc(this._isDirected,
i,s,o);return i=l.v,s=l.w,Object.freeze(l),this._edgeObjs[u]=l,ks(this._preds[s],i),ks(this._sucs[i],s),this._in[s][u]=l,this._out[i][u]=l,this._edgeCount++,this}edge(e,t,n){let r=arguments.length===1?
vr(this._isDirected,e):qt(this._isDirected,e,t,n);return this._edgeLabels[r]}edgeAsObj(e,t,n){let r=arguments.length===1?this.edge(e):this.edge(e,t,n);return typeof r!="object"||r===null?{label:r}:r}hasEdge(e,t,n){
return(arguments.length===1?vr(this._isDirected,e):qt(this._isDirected,e,t,n))in this._edgeLabels}removeEdge(e,t,n){let r=arguments.length===1?vr(this._isDirected,e):qt(this._isDirected,e,t,n),i=this.
_edgeObjs[r];if(i){let s=i.v,o=i.w;delete this._edgeLabels[r],delete this._edgeObjs[r],xs(this._preds[o],s),xs(this._sucs[s],o),delete this._in[o][r],delete this._out[s][r],this._edgeCount--}return this}inEdges(e,t){
return this.isDirected()?this.filterEdges(this._in[e],e,t):this.nodeEdges(e,t)}outEdges(e,t){return this.isDirected()?this.filterEdges(this._out[e],e,t):this.nodeEdges(e,t)}nodeEdges(e,t){if(e in this.
_nodes)return this.filterEdges(Object.assign(Object.create(null),this._in[e],this._out[e]),e,t)}_removeFromParentsChildList(e){delete this._children[this._parent[e]][e]}filterEdges(e,t,n){if(!e)return;
let r=Object.values(e);return n==null?r:r.filter(i=>i.v===t&&i.w===n||i.v===n&&i.w===t)}};function ks(e,t){e[t]?e[t]++:e[t]=1}function xs(e,t){e[t]!==void 0&&!--e[t]&&delete e[t]}function qt(e,t,n,r){
let i=""+t,s=""+n;if(!e&&i>s){let o=i;i=s,s=o}return i+""+s+""+(r===void 0?"\0":r)}function mc(e,t,n,r){let i=""+t,s=""+n;if(!e&&i>s){let a=i;i=s,s=a}let o={v:i,w:s};return r!=null&&(o.name=r),o}function vr(e,t){
return qt(e,t.v,t.w,t.name)}var _c={};Fs(_c,{read:()=>xc,write:()=>bc});function bc(e){let t={options:{directed:e.isDirected(),multigraph:e.isMultigraph(),compound:e.isCompound()},nodes:yc(e),edges:kc(
e)},n=e.graph();return n!==void 0&&(t.value=structuredClone(n)),t}function yc(e){return e.nodes().map(t=>{let n=e.node(t),r=e.parent(t),i={v:t};return n!==void 0&&(i.value=n),r!==void 0&&(i.parent=r),
i})}function kc(e){return e.edges().map(t=>{let n=e.edge(t),r={v:t.v,w:t.w};return t.name!==void 0&&(r.name=t.name),n!==void 0&&(r.value=n),r})}function xc(e){let t=new Cr(e.options);return e.value!==
void 0&&t.setGraph(e.value),e.nodes.forEach(n=>{t.setNode(n.v,n.value),n.parent!=null&&t.setParent(n.v,n.parent)}),e.edges.forEach(n=>{t.setEdge({v:n.v,w:n.w,name:n.name},n.value)}),t}var Ar={};Fs(Ar,
{CycleException:()=>On,bellmanFord:()=>Hs,components:()=>Ec,dijkstra:()=>Sn,dijkstraAll:()=>Nc,findCycles:()=>Tc,floydWarshall:()=>Ac,isAcyclic:()=>Ic,postorder:()=>jc,preorder:()=>Dc,prim:()=>Bc,shortestPaths:()=>zc,
tarjan:()=>qs,topsort:()=>Gs});var wc=()=>1;function Hs(e,t,n,r){return vc(e,String(t),n||wc,r||function(i){var s;return(s=e.outEdges(i))!=null?s:[]})}function vc(e,t,n,r){let i=Object.create(null),s,
o=0,a=e.nodes(),c=function(h,f){let p=h.v===f?h.w:h.v,g=i[f],m=i[p];if(!g||!m)return;let k=n(h);g.distance+k<m.distance&&(i[p]={distance:g.distance+k,predecessor:f},s=!0)},u=function(){a.forEach(function(h){
r(h).forEach(function(f){c(f,h)})})};a.forEach(function(h){let f=h===t?0:Number.POSITIVE_INFINITY;i[h]={distance:f,predecessor:""}});let l=a.length;for(let h=1;h<l&&(s=!1,o++,u(),!!s);h++);if(o===l-1&&
(s=!1,u(),s))throw new Error("The graph contains a negative weight cycle");return i}function Ec(e){let t=new Set,n=[],r;function i(s){var o,a;t.has(s)||(t.add(s),r.push(s),(o=e.successors(s))==null||o.
forEach(i),(a=e.predecessors(s))==null||a.forEach(i))}return e.nodes().forEach(function(s){r=[],i(s),r.length&&n.push(r)}),n}var Us=class{constructor(){this._arr=[],this._keyIndices=new Map}size(){return this.
_arr.length}keys(){return this._arr.map(e=>e.key)}has(e){return this._keyIndices.has(String(e))}priority(e){let t=this._keyIndices.get(String(e));if(t!==void 0)return this._arr[t].priority}min(){if(this.
size()===0)throw new Error("Queue underflow");return this._arr[0].key}add(e,t){let n=this._keyIndices,r=String(e);if(!n.has(r)){let i=this._arr,s=i.length;return n.set(r,s),i.push({key:r,priority:t}),
this._decrease(s),!0}return!1}removeMin(){if(this.size()===0)throw new Error("Queue underflow");this._swap(0,this._arr.length-1);let e=this._arr.pop();return this._keyIndices.delete(e.key),this._heapify(
0),e.key}decrease(e,t){let n=this._keyIndices.get(String(e));if(n===void 0)throw new Error(`Key not found: ${e}`);let r=this._arr[n].priority;if(t>r)throw new Error(`New priority is greater than curre\
nt priority. Key: ${e} Old: ${r} New: ${t}`);this._arr[n].priority=t,this._decrease(n)}_heapify(e){let t=this._arr,n=2*e,r=n+1,i=e;n<t.length&&(i=t[n].priority<t[i].priority?n:i,r<t.length&&(i=t[r].priority<
t[i].priority?r:i),i!==e&&(this._swap(e,i),this._heapify(i)))}_decrease(e){let t=this._arr,n=t[e].priority,r;for(;e!==0&&(r=e>>1,!(t[r].priority<n));)this._swap(e,r),e=r}_swap(e,t){let n=this._arr,r=this.
_keyIndices,i=n[e],s=n[t];n[e]=s,n[t]=i,r.set(s.key,e),r.set(i.key,t)}},Sc=()=>1;function Sn(e,t,n,r){let i=function(s){var o;return(o=e.outEdges(s))!=null?o:[]};return Oc(e,String(t),n||Sc,r||i)}function Oc(e,t,n,r){
let i=Object.create(null),s=new Us,o,a,c=function(u){let l=u.v!==o?u.v:u.w,h=i[l];if(!h)return;let f=n(u),p=a.distance+f;if(f<0)throw new Error("dijkstra does not allow negative edge weights. Bad edge\
: "+u+" Weight: "+f);p<h.distance&&(h.distance=p,h.predecessor=o,s.decrease(l,p))};for(e.nodes().forEach(function(u){let l=u===t?0:Number.POSITIVE_INFINITY;i[u]={distance:l,predecessor:""},s.add(u,l)});s.
size()>0;){o=s.removeMin();let u=i[o];if(!u||u.distance===Number.POSITIVE_INFINITY)break;a=u,r(o).forEach(c)}return i}function Nc(e,t,n){return e.nodes().reduce(function(r,i){return r[i]=Sn(e,i,t,n),r},
Object.create(null))}function qs(e){return Ws(e,(t,n)=>{var r;(r=e.successors(n))==null||r.forEach(i=>t(i))})}function Rc(e){return Ws(e,(t,n,r)=>{var i;(i=e.nodeEdges(n))==null||i.forEach(s=>{s!==r&&
t(s.v===n?s.w:s.v,s)})})}function Ws(e,t){let n=0,r=[],i=new Map,s=[];function o(a,c){let u={onStack:!0,lowlink:n,index:n++};if(i.set(a,u),r.push(a),t((l,h)=>{if(i.has(l)){let f=i.get(l);f!=null&&f.onStack&&
(u.lowlink=Math.min(u.lowlink,f.index))}else{o(l,h);let f=i.get(l);f&&(u.lowlink=Math.min(u.lowlink,f.lowlink))}},a,c),u.lowlink===u.index){let l=[],h;do{h=r.pop();let f=i.get(h);f&&(f.onStack=!1),l.push(
h)}while(a!==h);s.push(l)}}return e.nodes().forEach(function(a){i.has(a)||o(a)}),s}function Tc(e){let t;return e.isDirected()?t=qs(e):t=Rc(e),t.filter(function(n){var r;let i=n[0];return i?n.length>1||
n.length===1&&((r=e.outEdges(i,i))!=null?r:[]).length>0:!1})}var Cc=()=>1;function Ac(e,t,n){return Mc(e,t||Cc,n||function(r){var i;return(i=e.outEdges(r))!=null?i:[]})}function Mc(e,t,n){let r=Object.
create(null),i=e.nodes();return i.forEach(function(s){let o=Object.create(null);r[s]=o,o[s]={distance:0,predecessor:""},i.forEach(function(a){s!==a&&(o[a]={distance:Number.POSITIVE_INFINITY,predecessor:""})}),
n(s).forEach(function(a){let c=a.v===s?a.w:a.v,u=t(a),l=o[c];(!l||u<l.distance)&&(o[c]={distance:u,predecessor:s})})}),i.forEach(function(s){let o=r[s];o&&i.forEach(function(a){let c=r[a];c&&i.forEach(
function(u){let l=c[s],h=o[u],f=c[u];if(l&&h&&f){let p=l.distance+h.distance;p<f.distance&&(f.distance=p,f.predecessor=h.predecessor)}})})}),r}var On=class extends Error{constructor(e){super(e),this.name=
"CycleException"}};function Gs(e){let t=new Set,n=new Set,r=[];function i(s){var o;if(n.has(s))throw new On;t.has(s)||(n.add(s),t.add(s),(o=e.predecessors(s))==null||o.forEach(i),n.delete(s),r.push(s))}
if(e.sinks().forEach(i),t.size!==e.nodeCount())throw new On;return r}function Ic(e){if(e.isDirected()){try{Gs(e)}catch(t){if(t instanceof On)return!1;throw t}return!0}return Lc(e)}function Lc(e){let t=new Set;
function n(r,i){var s;t.add(r);for(let o of(s=e.nodeEdges(r))!=null?s:[]){if(o===i)continue;let a=o.v===r?o.w:o.v;if(t.has(a)||n(a,o))return!0}return!1}for(let r of e.nodes())if(!t.has(r)&&n(r))return!1;
return!0}function $c(e,t,n,r,i){Array.isArray(t)||(t=[t]);let s=(a=>{var c;return(c=e.isDirected()?e.successors(a):e.neighbors(a))!=null?c:[]}),o=new Set;return t.forEach(function(a){if(!e.hasNode(a))
throw new Error("Graph does not have node: "+a);i=Pc(a,n==="post",o,s,r,i)}),i}function Pc(e,t,n,r,i,s){if(n.has(e))return s;let o=[],a=c=>{n.add(c),t||(s=i(s,c)),o.push({node:c,neighbors:r(c),next:0})};
for(a(e);o.length>0;){let c=o[o.length-1];if(c.next<c.neighbors.length){let u=c.neighbors[c.next++];n.has(u)||a(u)}else o.pop(),t&&(s=i(s,c.node))}return s}function Vs(e,t,n){return $c(e,t,n,function(r,i){
return r.push(i),r},[])}function jc(e,t){return Vs(e,t,"post")}function Dc(e,t){return Vs(e,t,"pre")}function Bc(e,t){var n;let r=new Cr({directed:!1}),i=new Map,s=new Us,o;function a(l){let h=l.v===o?
l.w:l.v,f=s.priority(h);if(f!==void 0){let p=t(l);p<f&&(i.set(h,o),s.decrease(h,p))}}if(e.nodeCount()===0)return r;e.nodes().forEach(function(l){s.add(l,Number.POSITIVE_INFINITY),r.setNode(l)});let c=e.
nodes()[0];c!==void 0&&s.decrease(c,0);let u=!1;for(;s.size()>0;){if(o=s.removeMin(),i.has(o))r.setEdge(o,i.get(o));else{if(u)throw new Error("Input graph is not connected: "+e);u=!0}(n=e.nodeEdges(o))==
null||n.forEach(a)}return r}function zc(e,t,n,r){return Fc(e,t,n,r??(i=>{var s;return(s=e.outEdges(i))!=null?s:[]}))}function Fc(e,t,n,r){if(n===void 0)return Sn(e,t,n,r);let i=!1,s=e.nodes();for(let o=0;o<
s.length;o++){let a=s[o];if(a===void 0)continue;let c=r(a);for(let u=0;u<c.length;u++){let l=c[u];l&&n(l)<0&&(i=!0)}if(i)return Hs(e,t,n,r)}return Sn(e,t,n,r)}var Ne=Cr;function Tt(e,t,n,r){let i=r;for(;e.
hasNode(i);)i=Mr(r);return n.dummy=t,e.setNode(i,n),i}function Hc(e){let t=new Ne().setGraph(e.graph());return e.nodes().forEach(n=>t.setNode(n,e.node(n))),e.edges().forEach(n=>{let r=t.edge(n.v,n.w)||
{weight:0,minlen:1},i=e.edge(n);t.setEdge(n.v,n.w,{weight:r.weight+i.weight,minlen:Math.max(r.minlen,i.minlen)})}),t}function Ks(e){let t=new Ne({multigraph:e.isMultigraph()}).setGraph(e.graph());return e.
nodes().forEach(n=>{e.children(n).length||t.setNode(n,e.node(n))}),e.edges().forEach(n=>{t.setEdge(n,e.edge(n))}),t}function ws(e,t){let n=e.x,r=e.y,i=t.x-n,s=t.y-r,o=e.width/2,a=e.height/2;if(!i&&!s)
throw new Error("Not possible to find intersection inside of the rectangle");let c,u;return i===0||Math.abs(s)*o>Math.abs(i)*a?(s<0&&(a=-a),c=a*i/s,u=a):(i<0&&(o=-o),c=o,u=o*s/i),{x:n+c,y:r+u}}function Rn(e){
let t=Wt(Ys(e)+1).map(()=>[]);return e.nodes().forEach(n=>{let r=e.node(n),i=r.rank;i!==void 0&&(t[i]||(t[i]=[]),t[i][r.order]=n)}),t}function Uc(e){let t=e.nodes().map(r=>{let i=e.node(r).rank;return i===
void 0?Number.MAX_VALUE:i}),n=je(Math.min,t);e.nodes().forEach(r=>{let i=e.node(r);Object.hasOwn(i,"rank")&&(i.rank-=n)})}function qc(e){let t=e.nodes().map(o=>e.node(o).rank).filter(o=>o!==void 0),n=je(
Math.min,t),r=[];e.nodes().forEach(o=>{let a=e.node(o).rank-n;r[a]||(r[a]=[]),r[a].push(o)});let i=0,s=e.graph().nodeRankFactor;Array.from(r).forEach((o,a)=>{o===void 0&&a%s!==0?--i:o!==void 0&&i&&o.forEach(
c=>e.node(c).rank+=i)})}function vs(e,t,n,r){let i={width:0,height:0};return arguments.length>=4&&(i.rank=n,i.order=r),Tt(e,"border",i,t)}function Wc(e,t=Zs){let n=[];for(let r=0;r<e.length;r+=t){let i=e.
slice(r,r+t);n.push(i)}return n}var Zs=65535;function je(e,t){if(t.length>Zs){let n=Wc(t);return e(...n.map(r=>e(...r)))}else return e(...t)}function Ys(e){let t=e.nodes().map(n=>{let r=e.node(n).rank;
return r===void 0?Number.MIN_VALUE:r});return je(Math.max,t)}function Gc(e,t){let n={lhs:[],rhs:[]};return e.forEach(r=>{t(r)?n.lhs.push(r):n.rhs.push(r)}),n}function Vc(e,t){return t()}var Kc=0;function Mr(e){let t=++Kc;return e+(""+t)}function Wt(e,t,n=1){t==null&&(t=e,e=0);let r=s=>s<t;n<0&&(r=s=>t<s);let i=[];for(let s=e;r(s);s+=n)i.push(s);return i}function Nn(e,t){
let n={};for(let r of t)e[r]!==void 0&&(n[r]=e[r]);return n}function Tn(e,t){let n;return typeof t=="string"?n=r=>r[t]:n=t,Object.entries(e).reduce((r,[i,s])=>(r[i]=n(s,i),r),Object.create(null))}var Cn="\
\0";function Xs(e,t,n){var r,i,s,o,a,c;if(!(e&&t&&n&&t.dummy==="edge"&&n.dummy==="edge"&&t.edgeObj&&n.edgeObj&&Object.hasOwn(e,t.edgeObj.v)&&e[t.edgeObj.v]&&Object.hasOwn(e,n.edgeObj.v)&&e[n.edgeObj.v]&&
Object.hasOwn(e,t.edgeObj.w)&&e[t.edgeObj.w]&&Object.hasOwn(e,n.edgeObj.w)&&e[n.edgeObj.w]))return 0;let u=!0;t.edgeObj.w===n.edgeObj.w&&(u=!1);let l=u?((i=(r=e[t.edgeObj.v])==null?void 0:r.rank)!=null?
i:NaN)+1:((o=(s=e[t.edgeObj.w])==null?void 0:s.rank)!=null?o:NaN)-1,h=Object.entries(e).find(m=>{var k,v;return((k=m[1].edgeObj)==null?void 0:k.v)===t.edgeObj.v&&((v=m[1].edgeObj)==null?void 0:v.w)===
t.edgeObj.w&&m[1].rank===l}),f=Object.entries(e).find(m=>{var k,v;return((k=m[1].edgeObj)==null?void 0:k.v)===n.edgeObj.v&&((v=m[1].edgeObj)==null?void 0:v.w)===n.edgeObj.w&&m[1].rank===l});if(!h||!f)
return 0;let p=(a=h[1].order)!=null?a:NaN,g=(c=f[1].order)!=null?c:NaN;return isNaN(p-g)?0:p-g}var Zc=class{constructor(){pc(this,"_sentinel");let e={};e._next=e._prev=e,this._sentinel=e}dequeue(){let e=this._sentinel,t=e._prev;if(t!==e)return Es(t),t}enqueue(e){let t=this._sentinel;e._prev&&e.
_next&&Es(e),e._next=t._next,t._next._prev=e,t._next=e,e._prev=t}toString(){let e=[],t=this._sentinel,n=t._prev;for(;n!==t;)e.push(JSON.stringify(n,Yc)),n=n._prev;return"["+e.join(", ")+"]"}};function Es(e){
e._prev._next=e._next,e._next._prev=e._prev,delete e._next,delete e._prev}function Yc(e,t){if(e!=="_next"&&e!=="_prev")return t}var Xc=Zc,Qc=()=>1;function Jc(e,t){if(e.nodeCount()<=1)return[];let n=tu(
e,t||Qc);return eu(n.graph,n.buckets,n.zeroIdx).flatMap(r=>e.outEdges(r.v,r.w)||[])}function eu(e,t,n){var r;let i=[],s=t[t.length-1],o=t[0],a;for(;e.nodeCount();){for(;a=o.dequeue();)Er(e,t,n,a);for(;a=
s.dequeue();)Er(e,t,n,a);if(e.nodeCount()){for(let c=t.length-2;c>0;--c)if(a=(r=t[c])==null?void 0:r.dequeue(),a){i=i.concat(Er(e,t,n,a,!0)||[]);break}}}return i}function Er(e,t,n,r,i){let s=[],o=i?s:
void 0;return(e.inEdges(r.v)||[]).forEach(a=>{let c=e.edge(a),u=e.node(a.v);i&&s.push({v:a.v,w:a.w}),u.out-=c,Tr(t,n,u)}),(e.outEdges(r.v)||[]).forEach(a=>{let c=e.edge(a),u=a.w,l=e.node(u);l.in-=c,Tr(
t,n,l)}),e.removeNode(r.v),o}function tu(e,t){let n=new Ne,r=0,i=0;e.nodes().forEach(a=>{n.setNode(a,{v:a,in:0,out:0})}),e.edges().forEach(a=>{let c=n.edge(a.v,a.w)||0,u=t(a),l=c+u;n.setEdge(a.v,a.w,l);
let h=n.node(a.v),f=n.node(a.w);i=Math.max(i,h.out+=u),r=Math.max(r,f.in+=u)});let s=nu(i+r+3).map(()=>new Xc),o=r+1;return n.nodes().forEach(a=>{Tr(s,o,n.node(a))}),{graph:n,buckets:s,zeroIdx:o}}function Tr(e,t,n){
var r,i,s;n.out?n.in?(s=e[n.out-n.in+t])==null||s.enqueue(n):(i=e[e.length-1])==null||i.enqueue(n):(r=e[0])==null||r.enqueue(n)}function nu(e){let t=[];for(let n=0;n<e;n++)t.push(n);return t}function ru(e,t){
(e.graph().acyclicer==="greedy"?Jc(e,n(e)):iu(e,t??null)).forEach(r=>{let i=e.edge(r);e.removeEdge(r),i.forwardName=r.name,i.reversed=!0,e.setEdge(r.w,r.v,i,Mr("rev"))});function n(r){return i=>r.edge(
i).weight}}function iu(e,t){let n=[],r=new Set,i=new Set;function s(c){i.has(c)||(i.add(c),r.add(c),e.outEdges(c).forEach(u=>{r.has(u.w)?n.push(u):s(u.w)}),r.delete(c))}function o(c){var u;i.has(c)||(i.
add(c),r.add(c),(u=e.outEdges(c))==null||u.forEach(l=>{var h,f;r.has(l.w)||((h=t.node(c))==null?void 0:h.rank)>((f=t.node(l.w))==null?void 0:f.rank)&&ou(e,l.w,l)?n.push(l):o(l.w)}),r.delete(c))}let a=s;
return t&&typeof t.node=="function"&&(a=o),e.sources().forEach(a),e.nodes().forEach(a),n}function su(e){e.edges().forEach(t=>{let n=e.edge(t);if(n.reversed){e.removeEdge(t);let r=n.forwardName;delete n.
reversed,delete n.forwardName,e.setEdge(t.w,t.v,n,r)}})}function ou(e,t,n){let r=new Set;function i(s){var o;if(e.sources().includes(s))return!0;r.add(s);for(let a of(o=e.inEdges(s))!=null?o:[])if(!(a.
v===n.v&&a.w===n.w)&&!r.has(a.v)&&i(a.v))return!0;return!1}return i(t)}function au(e){e.graph().dummyChains=[],e.edges().forEach(t=>lu(e,t))}function lu(e,t){let n=t.v,r=e.node(n).rank,i=t.w,s=e.node(
i).rank,o=t.name,a=e.edge(t),c=a.labelRank;if(s===r+1)return;e.removeEdge(t);let u,l,h;for(h=0,++r;r<s;++h,++r)a.points=[],l={width:0,height:0,edgeLabel:a,edgeObj:t,rank:r},u=Tt(e,"edge",l,"_d"),r===c&&
(l.width=a.width,l.height=a.height,l.dummy="edge-label",l.labelpos=a.labelpos),e.setEdge(n,u,{weight:a.weight},o),h===0&&e.graph().dummyChains.push(u),n=u;e.setEdge(n,i,{weight:a.weight},o)}function cu(e){
e.graph().dummyChains.forEach(t=>{let n=e.node(t),r=n.edgeLabel,i;for(e.setEdge(n.edgeObj,r);n.dummy;)i=e.successors(t)[0],e.removeNode(t),r.points.push({x:n.x,y:n.y}),n.dummy==="edge-label"&&(r.x=n.x,
r.y=n.y,r.width=n.width,r.height=n.height),t=i,n=e.node(t)})}function Ir(e){let t=new Set;function n(r){let i=e.node(r);if(t.has(r))return i.rank;t.add(r);let s=e.outEdges(r),o=s?s.map(c=>c==null?Number.
POSITIVE_INFINITY:n(c.w)-e.edge(c).minlen):[],a=je(Math.min,o);return a===Number.POSITIVE_INFINITY&&(a=0),i.rank=a}e.sources().forEach(n)}function Rt(e,t){return e.node(t.w).rank-e.node(t.v).rank-e.edge(
t).minlen}var Qs=uu;function uu(e){let t=new Ne({directed:!1}),n=e.nodes();if(n.length===0)throw new Error("Graph must have at least one node");let r=n[0],i=e.nodeCount();t.setNode(r,{});let s,o;for(;du(
t,e)<i&&(s=hu(t,e),!!s);)o=t.hasNode(s.v)?Rt(e,s):-Rt(e,s),pu(t,e,o);return t}function du(e,t){function n(r){let i=t.nodeEdges(r);i&&i.forEach(s=>{let o=s.v,a=r===o?s.w:o;!e.hasNode(a)&&!Rt(t,s)&&(e.setNode(
a,{}),e.setEdge(r,a,{}),n(a))})}return e.nodes().forEach(n),e.nodeCount()}function hu(e,t){return t.edges().reduce((n,r)=>{let i=Number.POSITIVE_INFINITY;return e.hasNode(r.v)!==e.hasNode(r.w)&&(i=Rt(
t,r)),i<n[0]?[i,r]:n},[Number.POSITIVE_INFINITY,null])[1]}function pu(e,t,n){e.nodes().forEach(r=>t.node(r).rank+=n)}var{preorder:fu,postorder:gu}=Ar,mu=ht;ht.initLowLimValues=$r;ht.initCutValues=Lr;ht.
calcCutValue=Js;ht.leaveEdge=to;ht.enterEdge=no;ht.exchangeEdges=ro;function ht(e){e=Hc(e),Ir(e);let t=Qs(e);$r(t),Lr(t,e);let n,r;for(;n=to(t);)r=no(t,e,n),ro(t,e,n,r)}function Lr(e,t){let n=gu(e,e.nodes());
n=n.slice(0,n.length-1),n.forEach(r=>_u(e,t,r))}function _u(e,t,n){let r=e.node(n).parent,i=e.edge(n,r);i.cutvalue=Js(e,t,n)}function Js(e,t,n){let r=e.node(n).parent,i=!0,s=t.edge(n,r),o;s||(i=!1,s=t.
edge(r,n)),o=s.weight;let a=t.inEdges(n)||[],c=t.outEdges(n)||[],u=a.length,l=u+c.length;for(let h=0;h<l;h++){let f=h<u?a[h]:c[h-u],p=f.v===n;if(h>=u&&f.w===n)continue;let g=p?f.w:f.v;if(g!==r){let m=p===
i,k=t.edge(f).weight;o+=m?k:-k;let v=e.edge(n,g);if(v){let _=v.cutvalue;o+=m?-_:_}}}return o}function $r(e,t){arguments.length<2&&(t=e.nodes()[0]),eo(e,new Set,1,t)}function eo(e,t,n,r,i){let s=n,o=e.
node(r);t.add(r);let a=e.neighbors(r);return a&&a.forEach(c=>{t.has(c)||(n=eo(e,t,n,c,r))}),o.low=s,o.lim=n++,i?o.parent=i:delete o.parent,n}function to(e){return e.edges().find(t=>e.edge(t).cutvalue<
0)}function no(e,t,n){let r=n.v,i=n.w;t.hasEdge(r,i)||(r=n.w,i=n.v);let s=e.node(r),o=e.node(i),a=s,c=!1;return s.lim>o.lim&&(a=o,c=!0),t.edges().filter(u=>c===Ss(e,e.node(u.v),a)&&c!==Ss(e,e.node(u.w),
a)).reduce((u,l)=>Rt(t,l)<Rt(t,u)?l:u)}function ro(e,t,n,r){let i=n.v,s=n.w;e.removeEdge(i,s),e.setEdge(r.v,r.w,{}),$r(e),Lr(e,t),bu(e,t)}function bu(e,t){let n=e.nodes().find(i=>!e.node(i).parent);if(!n)
return;let r=fu(e,[n]);r=r.slice(1),r.forEach(i=>{let s=e.node(i).parent,o=t.edge(i,s),a=!1;o||(o=t.edge(s,i),a=!0),t.node(i).rank=t.node(s).rank+(a?o.minlen:-o.minlen)})}function Ss(e,t,n){return n.low<=
t.lim&&t.lim<=n.lim}var yu=ku;function ku(e){let t=e.graph().ranker;if(typeof t=="function")return t(e);switch(t){case"network-simplex":Os(e);break;case"tight-tree":wu(e);break;case"longest-path":xu(e);
break;case"none":break;default:Os(e)}}var xu=Ir;function wu(e){Ir(e),Qs(e)}function Os(e){mu(e)}var vu=Eu;function Eu(e){let t=Ou(e),n=e.graph();Array.isArray(n.dummyChains)&&n.dummyChains.forEach(r=>{
let i=e.node(r),s=i.edgeObj,o=Su(e,t,s.v,s.w),a=o.path,c=o.lca,u=0,l=a[u],h=!0;for(;r!==s.w;){if(i=e.node(r),h){for(;(l=a[u])!==c&&e.node(l).maxRank<i.rank;)u++;l===c&&(h=!1)}if(!h){for(;u<a.length-1&&
e.node(a[u+1]).minRank<=i.rank;)u++;l=a[u]}l!==void 0&&e.setParent(r,l),r=e.successors(r)[0]}})}function Su(e,t,n,r){let i=[],s=[],o=Math.min(t.get(n).low,t.get(r).low),a=Math.max(t.get(n).lim,t.get(r).
lim),c;c=n;do c=e.parent(c),i.push(c);while(c&&(t.get(c).low>o||a>t.get(c).lim));let u=c,l=r;for(;(l=e.parent(l))!==u;)s.push(l);return{path:i.concat(s.reverse()),lca:u}}function Ou(e){let t=new Map,n=0;
function r(i){let s=n;e.children(i).forEach(r),t.set(i,{low:s,lim:n++})}return e.children(Cn).forEach(r),t}function Nu(e){let t=Tt(e,"root",{},"_root"),n=Ru(e),r=Array.from(n.values()),i=je(Math.max,r)-
1,s=2*i+1;e.graph().nestingRoot=t,e.edges().forEach(a=>e.edge(a).minlen*=s);let o=Tu(e)+1;e.children(Cn).forEach(a=>{io(e,t,s,o,i,n,a)}),e.graph().nodeRankFactor=s}function io(e,t,n,r,i,s,o){var a;let c=e.
children(o);if(!c.length){o!==t&&e.setEdge(t,o,{weight:0,minlen:n});return}let u=vs(e,"_bt"),l=vs(e,"_bb"),h=e.node(o);e.setParent(u,o),h.borderTop=u,e.setParent(l,o),h.borderBottom=l,c.forEach(f=>{var p;
io(e,t,n,r,i,s,f);let g=e.node(f),m=g.borderTop?g.borderTop:f,k=g.borderBottom?g.borderBottom:f,v=g.borderTop?r:2*r,_=m!==k?1:i-((p=s.get(o))!=null?p:0)+1;e.setEdge(u,m,{weight:v,minlen:_,nestingEdge:!0}),
e.setEdge(k,l,{weight:v,minlen:_,nestingEdge:!0})}),e.parent(o)||e.setEdge(t,u,{weight:0,minlen:i+((a=s.get(o))!=null?a:0)})}function Ru(e){let t=new Map;function n(r,i){let s=e.children(r);s&&s.length&&
s.forEach(o=>n(o,i+1)),t.set(r,i)}return e.children(Cn).forEach(r=>n(r,1)),t}function Tu(e){return e.edges().reduce((t,n)=>t+e.edge(n).weight,0)}function Cu(e){let t=e.graph();e.removeNode(t.nestingRoot),
delete t.nestingRoot,e.edges().forEach(n=>{e.edge(n).nestingEdge&&e.removeEdge(n)})}var Au=Mu;function Mu(e){function t(n){let r=e.children(n),i=e.node(n);if(r.length&&r.forEach(t),i&&Object.hasOwn(i,
"minRank")){i.borderLeft=[],i.borderRight=[];for(let s=i.minRank,o=i.maxRank+1;s<o;++s)Ns(e,"borderLeft","_bl",n,i,s),Ns(e,"borderRight","_br",n,i,s)}}e.children(Cn).forEach(t)}function Ns(e,t,n,r,i,s){
let o={width:0,height:0,rank:s,borderType:t},a=i[t][s-1],c=Tt(e,"border",o,n);i[t][s]=c,e.setParent(c,r),a&&e.setEdge(a,c,{weight:1})}function Iu(e){var t;let n=(t=e.graph().rankdir)==null?void 0:t.toLowerCase();
(n==="lr"||n==="rl")&&so(e)}function Lu(e){var t;let n=(t=e.graph().rankdir)==null?void 0:t.toLowerCase();(n==="bt"||n==="rl")&&$u(e),(n==="lr"||n==="rl")&&(Pu(e),so(e))}function so(e){e.nodes().forEach(
t=>Rs(e.node(t))),e.edges().forEach(t=>Rs(e.edge(t)))}function Rs(e){let t=e.width;e.width=e.height,e.height=t}function $u(e){e.nodes().forEach(t=>Sr(e.node(t))),e.edges().forEach(t=>{var n;let r=e.edge(
t);(n=r.points)==null||n.forEach(Sr),Object.hasOwn(r,"y")&&Sr(r)})}function Sr(e){e.y=-e.y}function Pu(e){e.nodes().forEach(t=>Or(e.node(t))),e.edges().forEach(t=>{var n;let r=e.edge(t);(n=r.points)==
null||n.forEach(Or),Object.hasOwn(r,"x")&&Or(r)})}function Or(e){let t=e.x;e.x=e.y,e.y=t}function ju(e,t=null){let n=new Set,r=e.nodes().filter(u=>!e.children(u).length),i=r.map(u=>e.node(u).rank),s=je(
Math.max,i),o=Wt(s+1).map(()=>[]);function a(u){if(n.has(u))return;n.add(u);let l=e.node(u);o[l.rank].push(u);let h=e.successors(u);h&&[...h].sort((f,p)=>c(f,p)).forEach(a)}r.sort((u,l)=>e.node(u).rank-
e.node(l).rank).forEach(a);function c(u,l){let h=e.node(u),f=e.node(l);return Xs(t,h,f)}return o}function Du(e,t){let n=0;for(let r=1;r<t.length;++r)n+=Bu(e,t[r-1],t[r]);return n}function Bu(e,t,n){let r=new Map;
n.forEach((u,l)=>r.set(u,l));let i=t.flatMap(u=>{let l=e.outEdges(u);return l?l.map(h=>({pos:r.get(h.w),weight:e.edge(h).weight})).sort((h,f)=>h.pos-f.pos):[]}),s=1;for(;s<n.length;)s<<=1;let o=2*s-1;
s-=1;let a=new Array(o).fill(0),c=0;return i.forEach(u=>{let l=u.pos+s;a[l]+=u.weight;let h=0;for(;l>0;)l%2&&(h+=a[l+1]),l=l-1>>1,a[l]+=u.weight;c+=u.weight*h}),c}function zu(e,t=[]){return t.map(n=>{
let r=e.inEdges(n);if(!r||!r.length)return{v:n};{let i=r.reduce((s,o)=>{let a=e.edge(o),c=e.node(o.v);return{sum:s.sum+a.weight*c.order,weight:s.weight+a.weight}},{sum:0,weight:0});return{v:n,barycenter:i.
sum/i.weight,weight:i.weight}}})}function Fu(e,t){let n=new Map;e.forEach((i,s)=>{let o={indegree:0,in:[],out:[],vs:[i.v],i:s};i.barycenter!==void 0&&(o.barycenter=i.barycenter,o.weight=i.weight),n.set(
i.v,o)}),t.edges().forEach(i=>{let s=n.get(i.v),o=n.get(i.w);s!==void 0&&o!==void 0&&(o.indegree++,s.out.push(o))});let r=Array.from(n.values()).filter(i=>!i.indegree);return Hu(r)}function Hu(e){let t=[];
function n(i){return s=>{s.merged||(s.barycenter===void 0||i.barycenter===void 0||s.barycenter>=i.barycenter)&&Uu(i,s)}}function r(i){return s=>{s.in.push(i),--s.indegree===0&&e.push(s)}}for(;e.length;){
let i=e.pop();t.push(i),i.in.reverse().forEach(n(i)),i.out.forEach(r(i))}return t.filter(i=>!i.merged).map(i=>Nn(i,["vs","i","barycenter","weight"]))}function Uu(e,t){let n=0,r=0;e.weight&&(n+=e.barycenter*
e.weight,r+=e.weight),t.weight&&(n+=t.barycenter*t.weight,r+=t.weight),e.vs=t.vs.concat(e.vs),e.barycenter=n/r,e.weight=r,e.i=Math.min(t.i,e.i),t.merged=!0}function qu(e,t,n,r,i){let s=Object.create(null),
o=null,a=null,c=i;typeof t=="boolean"?(c=t,s=Object.create(null)):t&&(s=t,o=n??null,a=r??null);let u=Gc(e,v=>Object.hasOwn(v,"barycenter")),l=u.lhs,h=u.rhs.sort((v,_)=>_.i-v.i),f=[],p=0,g=0,m=0;l.sort(
Wu(a,o,!!c));for(let[v,_]of Object.entries(s)){let y=l.findIndex(b=>b.vs[0]===v);l.splice(y+1,0,_)}m=Ts(f,h,m),l.forEach(v=>{m+=v.vs.length,f.push(v.vs),p+=v.barycenter*v.weight,g+=v.weight,m=Ts(f,h,m)});
let k={vs:f.flat(1)};return g&&(k.barycenter=p/g,k.weight=g),k}function Ts(e,t,n){let r;for(;t.length&&(r=t[t.length-1]).i<=n;)t.pop(),e.push(r.vs),n++;return n}function Wu(e,t,n){return(r,i)=>{if(r.barycenter<
i.barycenter)return-1;if(r.barycenter>i.barycenter)return 1;if(e&&(typeof r.vs[0]=="string"||typeof i.vs[0]=="string")){let s=e.node(r.vs[0]),o=e.node(i.vs[0]),a=Xs(t,s,o);if(a!==0)return a}return n?i.
i-r.i:r.i-i.i}}function oo(e,t,n,r,i){var s,o,a,c,u,l,h,f,p,g,m;let k=null,v=i;typeof r=="boolean"?(v=r,k=null):r!==void 0&&(k=r);let _=e.children(t),y=e.node(t),b=y?y.borderLeft:void 0,w=y?y.borderRight:
void 0,I=new Map;b&&(_=_.filter(O=>O!==b&&O!==w));let R=zu(e,_);R.forEach(O=>{if(e.children(O.v).length){let z=oo(e,O.v,n,k,v);I.set(O.v,z),Object.hasOwn(z,"barycenter")&&Vu(O,z)}});let E=Fu(R,n);Gu(E,
I);let C=Object.create(null);for(let O=0;O<E.length;O++)for(let z=O+1;z<E.length;z++)if(!(!E[O]||!E[z]||!((s=E[O])!=null&&s.barycenter)||!((o=E[z])!=null&&o.barycenter))&&((a=E[O])==null?void 0:a.barycenter)===
E[z].barycenter){let L=(u=(c=E[O])==null?void 0:c.vs[0])!=null?u:"",T=(h=(l=E[z])==null?void 0:l.vs[0])!=null?h:"",N=e.node(L),x=e.node(T);if(N.dummy==="edge"&&x.dummy==="edge"&&((f=N.edgeObj)==null?void 0:
f.v)===((p=x.edgeObj)==null?void 0:p.v)&&((g=N.edgeObj)==null?void 0:g.w)===((m=x.edgeObj)==null?void 0:m.w))if(N.edgeLabel.reversed){C[T]=E[O],E.splice(O,1),O--;break}else C[L]||(C[L]=E[z],E.splice(z,
1),z--)}let $=qu(E,C,k,e,v);if(b&&w){$.vs=[b,$.vs,w].flat(1);let O=e.predecessors(b);if(O&&O.length){let z=e.node(O[0]),L=e.predecessors(w),T=e.node(L[0]);Object.hasOwn($,"barycenter")||($.barycenter=
0,$.weight=0),$.barycenter=($.barycenter*$.weight+z.order+T.order)/($.weight+2),$.weight+=2}}return $}function Gu(e,t){e.forEach(n=>{n.vs=n.vs.flatMap(r=>{let i=t.get(r);return i?i.vs:r})})}function Vu(e,t){
e.barycenter!==void 0?(e.barycenter=(e.barycenter*e.weight+t.barycenter*t.weight)/(e.weight+t.weight),e.weight+=t.weight):(e.barycenter=t.barycenter,e.weight=t.weight)}function Ku(e,t,n,r){r||(r=e.nodes());
let i=Zu(e),s=new Ne({compound:!0}).setGraph({root:i}).setDefaultNodeLabel(o=>e.node(o));return r.forEach(o=>{let a=e.node(o),c=e.parent(o);if(a.rank===t||a.minRank<=t&&t<=a.maxRank){s.setNode(o),s.setParent(
o,c||i);let u=e[n](o);u&&u.forEach(l=>{let h=l.v===o?l.w:l.v,f=s.edge(h,o),p=f!==void 0?f.weight:0;s.setEdge(h,o,{weight:e.edge(l).weight+p})}),Object.hasOwn(a,"minRank")&&s.setNode(o,{borderLeft:a.borderLeft[t],
borderRight:a.borderRight[t]})}}),s}function Zu(e){let t;for(;e.hasNode(t=Mr("_root")););return t}function Yu(e,t,n){let r=new Map,i;n.forEach(s=>{let o=e.parent(s),a,c;for(;o;){if(a=e.parent(o),a?(c=
r.get(a),r.set(a,o)):(c=i,i=o),c&&c!==o){t.setEdge(c,o);return}o=a}})}function ao(e,t={},n=null){if(typeof t.customOrder=="function"){t.customOrder(e,ao);return}let r=Ys(e),i=Cs(e,Wt(1,r+1),"inEdges"),
s=Cs(e,Wt(r,-1,-1),"outEdges"),o=ju(e,n);if(As(e,o),t.disableOptimalOrderHeuristic)return;let a=Number.POSITIVE_INFINITY,c,u=t.constraints||[];for(let l=0,h=0;h<4;++l,++h){Xu(l%2?i:s,l%4>=2,u,n),o=Rn(
e);let f=Du(e,o);f<a?(h=0,c=Object.assign({},o),a=f):f===a&&(c=structuredClone(o))}As(e,c)}function Cs(e,t,n){let r=new Map,i=(s,o)=>{r.has(s)||r.set(s,[]),r.get(s).push(o)};for(let s of e.nodes()){let o=e.
node(s);if(typeof o.rank=="number"&&i(o.rank,s),typeof o.minRank=="number"&&typeof o.maxRank=="number")for(let a=o.minRank;a<=o.maxRank;a++)a!==o.rank&&i(a,s)}return t.map(function(s){return Ku(e,s,n,
r.get(s)||[])})}function Xu(e,t,n,r){let i=new Ne;e.forEach(function(s){n.forEach(c=>i.setEdge(c.left,c.right));let o=s.graph().root,a=oo(s,o,i,r,t);a.vs.forEach((c,u)=>s.node(c).order=u),Yu(s,i,a.vs)})}
function As(e,t){Object.values(t).forEach(n=>n.forEach((r,i)=>e.node(r).order=i))}function Qu(e,t){let n=Object.create(null);function r(i,s){let o=0,a=0,c=i.length,u=s[s.length-1];return s.forEach((l,h)=>{
let f=ed(e,l),p=f?e.node(f).order:c;(f||l===u)&&(s.slice(a,h+1).forEach(g=>{let m=e.predecessors(g);m&&m.forEach(k=>{let v=e.node(k),_=v.order;(_<o||p<_)&&!(v.dummy&&e.node(g).dummy)&&lo(n,k,g)})}),a=
h+1,o=p)}),s}return t.length&&t.reduce(r),n}function Ju(e,t){let n=Object.create(null);function r(o){var a;return((a=e.node(o))==null?void 0:a.dummy)==="border"}if(!e.nodes().some(r))return n;function i(o,a,c,u,l){
Wt(a,c).forEach(h=>{let f=o[h];if(f!==void 0&&e.node(f).dummy){let p=e.predecessors(f);p&&p.forEach(g=>{if(g===void 0)return;let m=e.node(g);m.dummy&&(m.order<u||m.order>l)&&lo(n,g,f)})}})}function s(o,a){
let c=-1,u=-1,l=0;return a.forEach((h,f)=>{if(r(h)){let p=e.predecessors(h);if(p&&p.length){let g=p[0];if(g===void 0)return;u=e.node(g).order,i(a,l,f,c,u),l=f,c=u}}i(a,l,a.length,u,o.length)}),a}return t.
length&&t.reduce(s),n}function ed(e,t){if(e.node(t).dummy){let n=e.predecessors(t);if(n)return n.find(r=>e.node(r).dummy)}}function lo(e,t,n){if(t>n){let i=t;t=n,n=i}let r=Object.hasOwn(e,t)?e[t]:void 0;
r||(r=Object.create(null),Object.defineProperty(e,t,{value:r,writable:!0,enumerable:!0,configurable:!0})),r[n]=!0}function td(e,t,n){if(t>n){let i=t;t=n,n=i}let r=Object.hasOwn(e,t)?e[t]:void 0;return r!==
void 0&&Object.hasOwn(r,n)}function nd(e,t,n,r,i){let s=Object.create(null),o=Object.create(null),a=new Map;return t.forEach(c=>{c.forEach((u,l)=>{s[u]=u,o[u]=u,a.set(u,l)})}),t.forEach(c=>{let u=-1,l=-1,
h=!1,f=c,p=c.findIndex(g=>i?.includes(g)||Ms(g,e,i));p>0&&(f=[c[p],...c.slice(0,p),...c.slice(p+1)],h=!0),f.forEach(g=>{let m=r(g);if(m&&m.length){i!=null&&i.includes(g)&&(m=m.filter(_=>Ms(_,e,i)));let k=m.
sort((_,y)=>{let b=a.get(_),w=a.get(y);return(b!==void 0?b:0)-(w!==void 0?w:0)}),v=(k.length-1)/2;for(let _=Math.floor(v),y=Math.ceil(v);_<=y;++_){let b=k[_];if(b===void 0)continue;let w=a.get(b);if(w!==
void 0&&o[g]===g&&u<w&&w!==l&&!td(n,g,b)){let I=s[b];I!==void 0&&(o[b]=g,o[g]=s[g]=I,u=w,h&&(u=-1,l=w,h=!1))}}}})}),{root:s,align:o}}function rd(e,t,n,r,i=!1){let s=Object.create(null),o=id(e,t,n,i),a=i?
"borderLeft":"borderRight";function c(p,g){let m=o.nodes().slice(),k=new Set,v=m.pop();for(;v;){if(k.has(v))p(v);else{k.add(v),m.push(v);for(let _ of g(v))m.push(_)}v=m.pop()}}function u(p){let g=o.inEdges(
p);g?s[p]=g.reduce((m,k)=>{var v;let _=(v=s[k.v])!=null?v:0,y=o.edge(k);return Math.max(m,_+(y!==void 0?y:0))},0):s[p]=0}function l(p){let g=o.outEdges(p),m=Number.POSITIVE_INFINITY;g&&(m=g.reduce((v,_)=>{
let y=s[_.w],b=o.edge(_);return Math.min(v,(y!==void 0?y:0)-(b!==void 0?b:0))},Number.POSITIVE_INFINITY));let k=e.node(p);m!==Number.POSITIVE_INFINITY&&k.borderType!==a&&(s[p]=Math.max(s[p]!==void 0?s[p]:
0,m))}function h(p){return o.predecessors(p)||[]}function f(p){return o.successors(p)||[]}return c(u,h),c(l,f),Object.keys(r).forEach(p=>{var g;let m=Object.hasOwn(n,p)?n[p]:void 0;m!==void 0&&(s[p]=(g=
s[m])!=null?g:0)}),s}function id(e,t,n,r){let i=new Ne,s=e.graph(),o=cd(s.nodesep,s.edgesep,r);return t.forEach(a=>{let c;a.forEach(u=>{let l=Object.hasOwn(n,u)?n[u]:void 0;if(l!==void 0){if(i.setNode(
l),c!==void 0){let h=Object.hasOwn(n,c)?n[c]:void 0;if(h!==void 0){let f=i.edge(h,l);i.setEdge(h,l,Math.max(o(e,u,c),f||0))}}c=u}})}),i}function sd(e,t){return Object.values(t).reduce((n,r)=>{let i=Number.
NEGATIVE_INFINITY,s=Number.POSITIVE_INFINITY;Object.entries(r).forEach(([a,c])=>{let u=ud(e,a)/2;i=Math.max(c+u,i),s=Math.min(c-u,s)});let o=i-s;return o<n[0]&&(n=[o,r]),n},[Number.POSITIVE_INFINITY,null])[1]}
function od(e,t){let n=Object.values(t),r=je(Math.min,n),i=je(Math.max,n);["u","d"].forEach(s=>{["l","r"].forEach(o=>{let a=s+o,c=e[a];if(!c||c===t)return;let u=Object.values(c),l=r-je(Math.min,u);o!==
"l"&&(l=i-je(Math.max,u)),l&&(e[a]=Tn(c,h=>h+l))})})}function ad(e,t=void 0){let n=e.ul;return n?Tn(n,(r,i)=>{var s,o;if(t){let c=t.toLowerCase(),u=e[c];if(u&&Object.hasOwn(u,i)&&u[i]!==void 0)return u[i]}
let a=Object.values(e).map(c=>{let u=Object.hasOwn(c,i)?c[i]:void 0;return u!==void 0?u:0}).sort((c,u)=>c-u);return(((s=a[1])!=null?s:0)+((o=a[2])!=null?o:0))/2}):Object.create(null)}function ld(e,t){
let n=Rn(e),r=Object.assign(Qu(e,n),Ju(e,n)),i={},s;["u","d"].forEach(a=>{s=a==="u"?n:Object.values(n).reverse(),["l","r"].forEach(c=>{c==="r"&&(s=s.map(h=>Object.values(h).reverse()));let u=nd(e,s,r,
h=>(a==="u"?e.predecessors(h):e.successors(h))||[],t),l=rd(e,s,u.root,u.align,c==="r");c==="r"&&(l=Tn(l,h=>-h)),i[a+c]=l})});let o=sd(e,i);return od(i,o),ad(i,e.graph().align)}function cd(e,t,n){return(r,i,s)=>{
let o=r.node(i),a=r.node(s),c=0,u;if(c+=o.width/2,Object.hasOwn(o,"labelpos"))switch(o.labelpos.toLowerCase()){case"l":u=-o.width/2;break;case"r":u=o.width/2;break}if(u&&(c+=n?u:-u),u=void 0,c+=(o.dummy?
t:e)/2,c+=(a.dummy?t:e)/2,c+=a.width/2,Object.hasOwn(a,"labelpos"))switch(a.labelpos.toLowerCase()){case"l":u=a.width/2;break;case"r":u=-a.width/2;break}return u&&(c+=n?u:-u),c}}function ud(e,t){return e.
node(t).width}function Ms(e,t,n){var r;if(!n)return!1;let i=(r=t.node(e))==null?void 0:r.edgeObj;if(!i||t.node(e).edgeLabel.reversed)return!1;let s=n.indexOf(i?.v),o=n.indexOf(i?.w);return s!==-1&&o!==
-1&&s===(o+1)%n.length||s===(o-1)%n.length}function dd(e,t){e=Ks(e),hd(e),Object.entries(ld(e,t)).forEach(([n,r])=>e.node(n).x=r)}function hd(e){let t=Rn(e),n=e.graph(),r=n.ranksep,i=n.rankalign,s=0;t.
forEach(o=>{let a=o.reduce((c,u)=>{var l;let h=(l=e.node(u).height)!=null?l:0;return c>h?c:h},0);o.forEach(c=>{let u=e.node(c);i==="top"?u.y=s+u.height/2:i==="bottom"?u.y=s+a-u.height/2:u.y=s+a/2}),s+=
a+r})}var Is=new WeakMap;function co(e,t={}){return uo(e,Vc,t),e}function Ls(e,t,n){let r=t;for(;r!==void 0;){let i=e.parent(r);if(i===n)return r;r=i}}function uo(e,t,n){var r;let i=e.nodes().filter(_=>e.
children(_).length),s=new Map;i.forEach(_=>{let y=e.node(_);if(y&&y.rankdir){let b=new Ne({multigraph:!0,compound:!0});b.setGraph({rankdir:y.rankdir});let w=e.children(_);w.forEach(T=>{let N={...e.node(
T)};b.setNode(T,N);let x=e.parent(T);x&&x!==_&&w.includes(x)&&b.setParent(T,x)});let I=new Set;e.edges().forEach(T=>{let N=Ls(e,T.v,_),x=Ls(e,T.w,_);if(N===T.v&&x===T.w)b.setEdge(T,{...e.edge(T)});else if(N&&
x&&N!==x){let S=`${N}\0${x}`;I.has(S)||(I.add(S),b.setEdge(N,x,{...e.edge(T)}))}}),uo(b,t,n);let R=Bs(b);Ps(R,t,n,null),js(b,R);let E=1/0,C=1/0,$=-1/0,O=-1/0;b.nodes().forEach(T=>{if(T===_)return;let N=b.
node(T);N&&typeof N.x=="number"&&typeof N.y=="number"&&typeof N.width=="number"&&typeof N.height=="number"&&(E=Math.min(E,N.x-N.width/2),$=Math.max($,N.x+N.width/2),C=Math.min(C,N.y-N.height/2),O=Math.
max(O,N.y+N.height/2))}),(!isFinite(E)||!isFinite(C)||!isFinite($)||!isFinite(O))&&(E=C=0,$=O=0);let z=$-E,L=O-C;s.set(_,{minX:E,minY:C,maxX:$,maxY:O,width:z,height:L,offsetX:E,offsetY:C}),y._dagreClusterSubgraph=
b}});let o=[],a=_=>{let y=[],b=(e.children(_)||[]).filter(w=>w!==_);for(;b.length>0;){let w=b.shift();y.push(w),(e.children(w)||[]).filter(I=>I!==w).forEach(I=>b.push(I))}return y},c=new Map;i.forEach(
_=>{let y=e.node(_);y&&y.rankdir&&s.has(_)&&c.set(_,(e.children(_)||[]).filter(b=>b!==_))});let u=new Set([...c.values()].flat()),l=new Map;c.forEach((_,y)=>{u.has(y)||l.set(y,a(y))});let h=new Set([...l.
values()].flat()),f=_=>{for(let[y,b]of l)if(b.includes(_))return y;return _},p=[];e.edges().forEach(_=>{(h.has(_.v)||h.has(_.w))&&p.push({edge:_,label:e.edge(_)})});let g=new Map;h.forEach(_=>{let y=e.
parent(_);g.set(_,typeof y=="string"?y:void 0)}),l.forEach((_,y)=>{let b=e.node(y),w=[];_.forEach(E=>{let C=e.node(E);C&&(w.push({id:E,node:C,parent:g.get(E)}),e.removeNode(E))});let I=p.filter(({edge:E})=>_.
includes(E.v)||_.includes(E.w)),R=s.get(y);b&&(o.push({clusterId:y,subgraph:b._dagreClusterSubgraph,bounds:R,children:_,removedNodes:w,removedEdges:I}),b.width=R.width,b.height=R.height)});let m=new Set;
p.forEach(({edge:_,label:y})=>{let b=f(_.v),w=f(_.w);if(b!==w&&e.hasNode(b)&&e.hasNode(w)){let I=`${b}\0${w}`;!m.has(I)&&!e.hasEdge(b,w)&&(m.add(I),e.setEdge(b,w,{...y,width:0,height:0}))}});let k=Bs(
e),v=Ps(k,t,n,(r=Is.get(e))!=null?r:null);Is.set(e,v),js(e,k),m.forEach(_=>{let y=_.indexOf("\0"),b=_.slice(0,y),w=_.slice(y+1);e.hasEdge(b,w)&&e.removeEdge(b,w)}),o.forEach(({clusterId:_,subgraph:y,bounds:b,
removedNodes:w,removedEdges:I})=>{var R,E;let C=e.node(_),$=(R=C?.x)!=null?R:0,O=(E=C?.y)!=null?E:0,z=(b.minX+b.maxX)/2,L=(b.minY+b.maxY)/2;w.forEach(({id:T,node:N,parent:x})=>{e.setNode(T,N),x!==void 0&&
e.setParent(T,x)}),I.forEach(({edge:T,label:N})=>{e.setEdge(T,N)}),y.nodes().forEach(T=>{if(T===_)return;let N=y.node(T),x=e.node(T);x&&N&&typeof N.x=="number"&&typeof N.y=="number"&&(x.x=$+(N.x-z),x.
y=O+(N.y-L))}),$s(e,y,$-z,O-L),delete C._dagreClusterSubgraph}),i.forEach(_=>{var y,b;let w=e.node(_),I=s.get(_);if(w&&w.rankdir&&w._dagreClusterSubgraph&&I){let R=w._dagreClusterSubgraph,E=(y=w.x)!=null?
y:0,C=(b=w.y)!=null?b:0,$=(I.minX+I.maxX)/2,O=(I.minY+I.maxY)/2;R.nodes().forEach(z=>{if(z===_)return;let L=R.node(z),T=e.node(z);if(T&&L&&typeof L.x=="number"&&typeof L.y=="number"){let N=L.x-$,x=L.y-
O;T.x=E+N,T.y=C+x}}),$s(e,R,E-$,C-O),delete w._dagreClusterSubgraph}})}function $s(e,t,n,r){t.edges().forEach(i=>{if(!e.hasEdge(i))return;let s=t.edge(i),o=e.edge(i);o.points=s.points.map(a=>({x:a.x+n,
y:a.y+r})),Object.hasOwn(s,"x")&&(o.x=s.x+n,o.y=s.y+r)})}function Ps(e,t,n,r=null){var i,s;let o=n?.useDynamic!==!1,a=o&&(i=r?.graph)!=null?i:null,c=o&&(s=r?.rawNodes)!=null?s:null;t("    makeSpaceFor\
EdgeLabels",()=>kd(e)),t("    removeSelfEdges",()=>Td(e)),t("    acyclic",()=>ru(e,a)),t("    nestingGraph.run",()=>Nu(e)),t("    rank",()=>yu(Ks(e))),t("    injectEdgeLabelProxies",()=>xd(e)),t("    \
removeEmptyRanks",()=>qc(e)),t("    nestingGraph.cleanup",()=>Cu(e)),t("    normalizeRanks",()=>Uc(e)),t("    assignRankMinMax",()=>wd(e)),t("    removeEdgeLabelProxies",()=>vd(e)),t("    normalize.ru\
n",()=>au(e)),t("    parentDummyChains",()=>vu(e)),t("    addBorderSegments",()=>Au(e)),t("    order",()=>ao(e,n,c)),t("    insertSelfEdges",()=>Cd(e)),t("    adjustCoordinateSystem",()=>Iu(e)),t("   \
 position",()=>dd(e,n.corePath)),t("    positionSelfEdges",()=>Ad(e));let u=Object.assign(Object.create(null),JSON.parse(JSON.stringify(e._nodes)));return t("    removeBorderNodes",()=>Rd(e)),t("    n\
ormalize.undo",()=>cu(e)),t("    fixupEdgeLabelCoords",()=>Od(e)),t("    undoCoordinateSystem",()=>Lu(e)),t("    translateGraph",()=>Ed(e)),t("    assignNodeIntersects",()=>Sd(e)),t("    reversePoints",
()=>Nd(e)),t("    acyclic.undo",()=>su(e)),{graph:e,rawNodes:u}}function js(e,t){e.nodes().forEach(n=>{let r=e.node(n),i=t.node(n);r&&(r.x=i.x,r.y=i.y,r.order=i.order,r.rank=i.rank,t.children(n).length&&
(r.width=i.width,r.height=i.height))}),e.edges().forEach(n=>{let r=e.edge(n),i=t.edge(n);r.points=i.points,Object.hasOwn(i,"x")&&(r.x=i.x,r.y=i.y)}),e.graph().width=t.graph().width,e.graph().height=t.
graph().height}var pd=["nodesep","edgesep","ranksep","marginx","marginy"],fd={ranksep:50,edgesep:20,nodesep:50,rankdir:"TB",rankalign:"center"},gd=["acyclicer","ranker","rankdir","align","rankalign"],
md=["width","height","rank"],Ds={width:0,height:0},_d=["minlen","weight","width","height","labeloffset"],bd={minlen:1,weight:1,width:0,height:0,labeloffset:10,labelpos:"r"},yd=["labelpos"];function Bs(e){
let t=new Ne({multigraph:!0,compound:!0}),n=Rr(e.graph());return t.setGraph(Object.assign({},fd,Nr(n,pd),Nn(n,gd))),e.nodes().forEach(r=>{let i=Rr(e.node(r)),s=Nr(i,md);Object.keys(Ds).forEach(a=>{s[a]===
void 0&&(s[a]=Ds[a])}),t.setNode(r,s);let o=e.parent(r);o!==void 0&&t.setParent(r,o)}),e.edges().forEach(r=>{let i=Rr(e.edge(r));t.setEdge(r,Object.assign({},bd,Nr(i,_d),Nn(i,yd)))}),t}function kd(e){
let t=e.graph();t.ranksep/=2,e.edges().forEach(n=>{var r;let i=e.edge(n);i.minlen*=2,((r=i.labelpos)!=null?r:"r").toLowerCase()!=="c"&&(t.rankdir==="TB"||t.rankdir==="BT"?i.width+=i.labeloffset:i.height+=
i.labeloffset)})}function xd(e){e.edges().forEach(t=>{let n=e.edge(t);if(n.width&&n.height){let r=e.node(t.v),i={rank:(e.node(t.w).rank-r.rank)/2+r.rank,e:t};Tt(e,"edge-proxy",i,"_ep")}})}function wd(e){
let t=0;e.nodes().forEach(n=>{let r=e.node(n);r.borderTop&&(r.minRank=e.node(r.borderTop).rank,r.maxRank=e.node(r.borderBottom).rank,t=Math.max(t,r.maxRank))}),e.graph().maxRank=t}function vd(e){e.nodes().
forEach(t=>{let n=e.node(t);if(n.dummy==="edge-proxy"){let r=n;e.edge(r.e).labelRank=n.rank,e.removeNode(t)}})}function Ed(e){let t=Number.POSITIVE_INFINITY,n=0,r=Number.POSITIVE_INFINITY,i=0,s=e.graph(),
o=s.marginx||0,a=s.marginy||0;function c(u){let l=u.x,h=u.y,f=u.width,p=u.height;t=Math.min(t,l-f/2),n=Math.max(n,l+f/2),r=Math.min(r,h-p/2),i=Math.max(i,h+p/2)}e.nodes().forEach(u=>c(e.node(u))),e.edges().
forEach(u=>{let l=e.edge(u);Object.hasOwn(l,"x")&&c(l)}),t-=o,r-=a,e.nodes().forEach(u=>{let l=e.node(u);l.x-=t,l.y-=r}),e.edges().forEach(u=>{let l=e.edge(u);l.points.forEach(h=>{h.x-=t,h.y-=r}),Object.
hasOwn(l,"x")&&(l.x-=t),Object.hasOwn(l,"y")&&(l.y-=r)}),s.width=n-t+o,s.height=i-r+a}function Sd(e){e.edges().forEach(t=>{if(t.v===t.w)return;let n=e.edge(t),r=e.node(t.v),i=e.node(t.w),s,o;n.points?
(s=n.points[0],o=n.points[n.points.length-1]):(n.points=[],s=i,o=r),n.points.unshift(ws(r,s)),n.points.push(ws(i,o))})}function Od(e){e.edges().forEach(t=>{let n=e.edge(t);if(Object.hasOwn(n,"x"))switch((n.
labelpos==="l"||n.labelpos==="r")&&(n.width-=n.labeloffset),n.labelpos){case"l":n.x-=n.width/2+n.labeloffset;break;case"r":n.x+=n.width/2+n.labeloffset;break}})}function Nd(e){e.edges().forEach(t=>{let n=e.
edge(t);n.reversed&&n.points.reverse()})}function Rd(e){e.nodes().forEach(t=>{if(e.children(t).length){let n=e.node(t),r=e.node(n.borderTop),i=e.node(n.borderBottom),s=e.node(n.borderLeft[n.borderLeft.
length-1]),o=e.node(n.borderRight[n.borderRight.length-1]);n.width=Math.abs(o.x-s.x),n.height=Math.abs(i.y-r.y),n.x=s.x+n.width/2,n.y=r.y+n.height/2}}),e.nodes().forEach(t=>{e.node(t).dummy==="border"&&
e.removeNode(t)})}function Td(e){e.edges().forEach(t=>{if(t.v===t.w){let n=e.node(t.v);n.selfEdges||(n.selfEdges=[]),n.selfEdges.push({e:t,label:e.edge(t)}),e.removeEdge(t)}})}function Cd(e){Rn(e).forEach(
t=>{let n=0;t.forEach((r,i)=>{let s=e.node(r);typeof s.rank!="number"&&(s.rank=0),s.order=i+n,(s.selfEdges||[]).forEach(o=>{Tt(e,"selfedge",{width:o.label.width,height:o.label.height,rank:s.rank,order:i+
++n,e:o.e,edgeLabel:o.label},"_se"),(!Array.isArray(o.label.points)||o.label.points.length!==7)&&(o.label.points=[{x:0,y:-10},{x:0,y:-10},{x:0,y:0},{x:0,y:10},{x:0,y:10},{x:0,y:0},{x:0,y:0}])}),delete s.
selfEdges})})}function Ad(e){e.nodes().forEach(t=>{let n=e.node(t),r=i=>typeof i=="number"&&isFinite(i);if(n.dummy==="selfedge"){let i=n,s=e.node(i.e.v),o=r(s?.x)?s.x:0,a=r(s?.y)?s.y:0,c=r(s?.width)?s.
width:0,u=r(s?.height)?s.height:0,l=r(n.x)?n.x:o,h=r(n.y)?n.y:a,f=c/2,p=u/2;i.edgeLabel.points=[{x:l+f,y:h-p},{x:l+f,y:h-p},{x:l,y:h},{x:l-f,y:h+p},{x:l-f,y:h+p},{x:l,y:h},{x:l,y:h}],i.edgeLabel.x=l,i.
edgeLabel.y=h,e.setEdge(i.e,i.edgeLabel),e.removeNode(t)}else n&&Array.isArray(n.selfEdges)&&n.selfEdges.forEach(i=>{if(!Array.isArray(i.label.points)||i.label.points.length!==7){let s=r(n.x)?n.x:0,o=r(
n.y)?n.y:0,a=r(n.width)?n.width:0,c=r(n.height)?n.height:0,u=a/2,l=c/2;i.label.points=[{x:s+u,y:o-l},{x:s+u,y:o-l},{x:s,y:o},{x:s-u,y:o+l},{x:s-u,y:o+l},{x:s,y:o},{x:s,y:o}]}})})}function Nr(e,t){return Tn(
Nn(e,t),Number)}function Rr(e){let t=Object.create(null);return e&&Object.entries(e).forEach(([n,r])=>{typeof n=="string"&&(n=n.toLowerCase()),t[n]=r}),t}var Mn=44,An=16,[Md,Id,Ld]=[120,300,48],ho=document.createElement("canvas").getContext("2d");function po(e,t){return ho.font=`${t} ${getComputedStyle(document.body).fontFamily}`,ho.measureText(e).width}
function fo({boxes:e,edges:t}){let n=new Ne().setGraph({rankdir:"LR",nodesep:12,edgesep:6,ranksep:44,marginx:An,marginy:An}),r=Math.max(...e.flatMap(({title:f,note:p})=>[po(f,"600 13px"),po(p,"11px")])),
i=Math.min(Math.max(Math.ceil(r)+Ld,Md),Id),s=new Map(e.map(({key:f},p)=>[f,`box${p}`])),o=f=>s.get(f)??"";for(let f of s.values())n.setNode(f,{width:i,height:Mn});for(let{from:f,to:p}of t)n.setEdge(o(
f),o(p),{});co(n);let a=n.edges().flatMap(f=>n.edge(f).points),c=Math.min(0,...a.map(({y:f})=>f-An)),u=Math.max(n.graph().height??0,...a.map(({y:f})=>f+An));for(let f of[...a,...n.nodes().map(p=>n.node(
p))])f.y-=c;let l=f=>n.node(o(f));function h({from:f,to:p}){let[g,m]=[l(f),l(p)],k=Math.sign(m.x-g.x)*i/2,v=n.edge(o(f),o(p)).points.slice(1,-1).filter((b,w)=>w%2===1),_={x:g.x+k,y:g.y},y=`M${_.x},${_.
y}`;for(let{x:b,y:w}of[...v,m]){let I=(_.x+b-k)/2;y+=`C${I},${_.y} ${I},${w} ${b-k},${w}${b===m.x?"":`H${b+k}`}`,_={x:b+k,y:w}}return y}return{width:n.graph().width??0,height:u-c,boxes:e.map(f=>({...f,
x:l(f.key).x,y:l(f.key).y,width:i})),edges:t.map(f=>({...f,path:h(f)}))}}var $d=.75,go=1.25;function Xe({picture:e,label:t,caption:n}){let{width:r,height:i,boxes:s,edges:o}=ge(()=>fo(e),[e]),a=We(null),[c,u]=ee(1),[l,h]=ee(),[f,p]=ee({x:0,y:0});it(()=>{u(Math.max($d,Math.min(
1,(a.current?.clientWidth??r)/r))),p(s.find(({isStart:y})=>y)??{x:0,y:i/2})},[s]),it(()=>{let{clientWidth:y=0,clientHeight:b=0}=a.current??{};a.current?.scrollTo(f.x*c-y/2,f.y*c-b/2)},[f,c]);function g(y){
let{scrollLeft:b=0,scrollTop:w=0,clientWidth:I=0,clientHeight:R=0}=a.current??{};p({x:(b+I/2)/c,y:(w+R/2)/c}),u(Math.min(2,Math.max(.05,y)))}function m(){let{clientWidth:y=r,clientHeight:b=i}=a.current??
{};g(Math.min(1,y/r,b/i))}function k({buttons:y,pointerType:b,movementX:w,movementY:I}){y===1&&b==="mouse"&&a.current?.scrollBy(-w,-I)}let v=s.filter(({isStart:y})=>y),_=l??(v.length===1?v[0]?.key:void 0);
return d("div",{children:[d("section",{class:"frame",ref:a,"aria-label":t,onPointerMove:k,children:d("div",{class:"extent",style:{width:`${r*c}px`,height:`${i*c}px`},children:d("div",{class:"canvas",style:{
transform:`scale(${c})`},children:[d("svg",{width:r,height:i,"aria-hidden":"true",children:o.map(({from:y,to:b,path:w,dashed:I})=>d("path",{d:w,class:y===_||b===_?"lit":void 0,"stroke-dasharray":I?"4 \
4":void 0}))}),s.toSorted((y,b)=>y.x-b.x||y.y-b.y).map(({key:y,title:b,note:w,href:I,status:R,isStart:E,x:C,y:$,width:O})=>d("a",{class:`box ${R}${E?" start":""}`,href:I,title:`${b}
${w}`,draggable:!1,style:{left:`${C-O/2}px`,top:`${$-Mn/2}px`,width:`${O}px`,height:`${Mn}px`},onMouseEnter:()=>h(y),onMouseLeave:()=>h(void 0),onFocus:()=>h(y),onBlur:()=>h(void 0),children:[d(Ye,{status:R}),
d("b",{children:b}),d("small",{children:w})]},y))]})})}),d("div",{class:"zoom",children:[d("span",{class:"muted",children:n}),d("button",{type:"button","aria-label":"Zoom out",onClick:()=>g(c/go),children:"\
\u2212"}),d("button",{type:"button","aria-label":"Zoom in",onClick:()=>g(c*go),children:"+"}),d("button",{type:"button",onClick:m,children:"Fit"})]})]})}function mo(e,t){let n=new Map;for(let r of e){let i=t(r),s=n.get(i);s===void 0?n.set(i,[r]):s.push(r)}return n}var pt={up:e=>M(e).parents,down:Et};function Ct({keys:e,edges:t},n){return{boxes:e.map(r=>({key:String(r),title:M(r).name,note:Te(M(r)),href:J({node:M(r).id}),status:ye(r),isStart:n.includes(r)})),edges:t.
map(([r,i])=>({from:String(r),to:String(i)}))}}function _o(e){let t=[["",e]];for(;;){let n=t.find(([i,s])=>s.length>e.length/2&&!i.endsWith("/.")),r=n&&[...t.filter(i=>i!==n),...jd(n)];if(!r||r.length>
60)return t.length>1?new Map(t):void 0;t=r}}function jd([e,t]){let n=e===""?1:e.split("/").length+1;return[...mo(t,r=>`${M(r).folder}/.`.split("/").slice(0,n).join("/"))]}function bo(e){let t=new Map(
[...e].flatMap(([i,s])=>s.map(o=>[o,i]))),n=new Map;for(let[i,s]of t)for(let o of M(i).parents.flatMap(a=>t.get(a)??[])){let a=JSON.stringify([o,s]);o!==s&&n.set(a,{from:o,to:s,weight:(n.get(a)?.weight??
0)+1})}let r=[...n.values()].filter(({from:i,to:s,weight:o})=>o>=(n.get(JSON.stringify([s,i]))?.weight??0));return{boxes:[...e].map(([i,s])=>({key:i,title:i.replace(/\/\.$/,"").replace(/^models\//,""),
note:`folder of ${ae(s.length,"node")}`,href:J({page:"graph",folder:i}),status:Bt(s.map(ye))})),edges:r.sort((i,s)=>s.weight-i.weight).slice(0,100)}}var Dd=15;function yo({route:{folder:e="",around:t=""}}){let[n,r]=ee(""),i=n===""?xn.get(t):void 0,{picture:s,caption:o}=ge(()=>i===void 0?Bd(e,n.trim()):ko([i],`Around ${M(i).name}.`),[e,n,i]);return d(
G,{children:[d("h1",{children:e||"Graph"}),d("div",{class:"filters",children:[d(Ot,{label:"Find in the graph, by node or column",value:n,onChange:r}),d("output",{class:"muted",children:o}),e&&d("a",{href:J(
{page:"catalog",folder:e}),children:"List this folder"})]}),s.boxes.length>0&&d("div",{class:"card tall",children:d(Xe,{picture:s,label:"Graph"})})]})}function Bd(e,t){let n=Ie.filter(u=>wr(u,e)),r=dt(
t),i=({name:u})=>r(u.toLowerCase()),s=n.filter(u=>i(M(u))),o=s.length>0?s:n.filter(u=>M(u).columns.some(i)),a=`${ae(o.length,"node")}${t&&s.length===0?" with such a column":""}.`,c=o.length>60&&t===""?
_o(o):void 0;return c?{picture:bo(c),caption:`${a} Choose a folder to see its own.`}:ko(o,a)}function ko(e,t){let n=Ut(e,pt,e.length>Dd?Math.min(e.length,60):60),r=n.keys.length>e.length,i=n.keys.length<
e.length?`The first ${n.keys.length} are drawn, so narrow the search.`:"";return{picture:Ct(n,r?e:[]),caption:`${t} ${r?n.caption:i}`}}function xo(e){let t=e.regex,n=/[\p{XID_Start}_]\p{XID_Continue}*/u,r=["and","as","assert","async","await","break","case","class","continue","def","del","elif","else","except","finally","for","from","\
global","if","import","in","is","lambda","match","nonlocal|10","not","or","pass","raise","return","try","while","with","yield"],a={$pattern:/[A-Za-z]\w+|__\w+__/,keyword:r,built_in:["__import__","abs",
"all","any","ascii","bin","bool","breakpoint","bytearray","bytes","callable","chr","classmethod","compile","complex","delattr","dict","dir","divmod","enumerate","eval","exec","filter","float","format",
"frozenset","getattr","globals","hasattr","hash","help","hex","id","input","int","isinstance","issubclass","iter","len","list","locals","map","max","memoryview","min","next","object","oct","open","ord",
"pow","print","property","range","repr","reversed","round","set","setattr","slice","sorted","staticmethod","str","sum","super","tuple","type","vars","zip"],literal:["__debug__","Ellipsis","False","Non\
e","NotImplemented","True"],type:["Any","Callable","Coroutine","Dict","List","Literal","Generic","Optional","Sequence","Set","Tuple","Type","Union"]},c={className:"meta",begin:/^(>>>|\.\.\.) /},u={className:"\
subst",begin:/\{/,end:/\}/,keywords:a,illegal:/#/},l={begin:/\{\{/,relevance:0},h={className:"string",contains:[e.BACKSLASH_ESCAPE],variants:[{begin:/([uU]|[bB]|[rR]|[bB][rR]|[rR][bB])?'''/,end:/'''/,
contains:[e.BACKSLASH_ESCAPE,c],relevance:10},{begin:/([uU]|[bB]|[rR]|[bB][rR]|[rR][bB])?"""/,end:/"""/,contains:[e.BACKSLASH_ESCAPE,c],relevance:10},{begin:/([fF][rR]|[rR][fF]|[fF])'''/,end:/'''/,contains:[
e.BACKSLASH_ESCAPE,c,l,u]},{begin:/([fF][rR]|[rR][fF]|[fF])"""/,end:/"""/,contains:[e.BACKSLASH_ESCAPE,c,l,u]},{begin:/([uU]|[rR])'/,end:/'/,relevance:10},{begin:/([uU]|[rR])"/,end:/"/,relevance:10},{
begin:/([bB]|[bB][rR]|[rR][bB])'/,end:/'/},{begin:/([bB]|[bB][rR]|[rR][bB])"/,end:/"/},{begin:/([fF][rR]|[rR][fF]|[fF])'/,end:/'/,contains:[e.BACKSLASH_ESCAPE,l,u]},{begin:/([fF][rR]|[rR][fF]|[fF])"/,
end:/"/,contains:[e.BACKSLASH_ESCAPE,l,u]},e.APOS_STRING_MODE,e.QUOTE_STRING_MODE]},f="[0-9](_?[0-9])*",p=`(\\b(${f}))?\\.(${f})|\\b(${f})\\.`,g=`\\b|${r.join("|")}`,m={className:"number",relevance:0,
variants:[{begin:`(\\b(${f})|(${p}))[eE][+-]?(${f})[jJ]?(?=${g})`},{begin:`(${p})[jJ]?`},{begin:`\\b([1-9](_?[0-9])*|0+(_?0)*)[lLjJ]?(?=${g})`},{begin:`\\b0[bB](_?[01])+[lL]?(?=${g})`},{begin:`\\b0[oO]\
(_?[0-7])+[lL]?(?=${g})`},{begin:`\\b0[xX](_?[0-9a-fA-F])+[lL]?(?=${g})`},{begin:`\\b(${f})[jJ](?=${g})`}]},k={className:"comment",begin:t.lookahead(/# type:/),end:/$/,keywords:a,contains:[{begin:/# type:/},
{begin:/#/,end:/\b\B/,endsWithParent:!0}]},v={className:"params",variants:[{className:"",begin:/\(\s*\)/,skip:!0},{begin:/\(/,end:/\)/,excludeBegin:!0,excludeEnd:!0,keywords:a,contains:["self",c,m,h,e.
HASH_COMMENT_MODE]}]};return u.contains=[h,m,c],{name:"Python",aliases:["py","gyp","ipython"],unicodeRegex:!0,keywords:a,illegal:/(<\/|\?)|=>/,contains:[c,m,{scope:"variable.language",match:/\bself\b/},
{beginKeywords:"if",relevance:0},{match:/\bor\b/,scope:"keyword"},h,k,e.HASH_COMMENT_MODE,{match:[/\bdef/,/\s+/,n],scope:{1:"keyword",3:"title.function"},contains:[v]},{variants:[{match:[/\bclass/,/\s+/,
n,/\s*/,/\(\s*/,n,/\s*\)/]},{match:[/\bclass/,/\s+/,n]}],scope:{1:"keyword",3:"title.class",6:"title.class.inherited"}},{className:"meta",begin:/^[\t ]*@/,end:/(?=#)|$/,contains:[m,v,h]}]}}function wo(e){let t=e.regex,n=e.COMMENT("--","$"),r={scope:"string",variants:[{begin:/'/,end:/'/,contains:[{match:/''/}]}]},i={begin:/"/,end:/"/,contains:[{match:/""/}]},s=["true","false","unknown"],
o=["double precision","large object","with timezone","without timezone"],a=["bigint","binary","blob","boolean","char","character","clob","date","dec","decfloat","decimal","float","int","integer","inte\
rval","nchar","nclob","national","numeric","real","row","smallint","time","timestamp","varchar","varying","varbinary"],c=["add","asc","collation","desc","final","first","last","view"],u=["abs","acos",
"all","allocate","alter","and","any","are","array","array_agg","array_max_cardinality","as","asensitive","asin","asymmetric","at","atan","atomic","authorization","avg","begin","begin_frame","begin_par\
tition","between","bigint","binary","blob","boolean","both","by","call","called","cardinality","cascaded","case","cast","ceil","ceiling","char","char_length","character","character_length","check","cl\
assifier","clob","close","coalesce","collate","collect","column","commit","condition","connect","constraint","contains","convert","copy","corr","corresponding","cos","cosh","count","covar_pop","covar_\
samp","create","cross","cube","cume_dist","current","current_catalog","current_date","current_default_transform_group","current_path","current_role","current_row","current_schema","current_time","curr\
ent_timestamp","current_path","current_role","current_transform_group_for_type","current_user","cursor","cycle","date","day","deallocate","dec","decimal","decfloat","declare","default","define","delet\
e","dense_rank","deref","describe","deterministic","disconnect","distinct","double","drop","dynamic","each","element","else","empty","end","end_frame","end_partition","end-exec","equals","escape","eve\
ry","except","exec","execute","exists","exp","external","extract","false","fetch","filter","first_value","float","floor","for","foreign","frame_row","free","from","full","function","fusion","get","glo\
bal","grant","group","grouping","groups","having","hold","hour","identity","in","indicator","initial","inner","inout","insensitive","insert","int","integer","intersect","intersection","interval","into",
"is","join","json_array","json_arrayagg","json_exists","json_object","json_objectagg","json_query","json_table","json_table_primitive","json_value","lag","language","large","last_value","lateral","lea\
d","leading","left","like","like_regex","listagg","ln","local","localtime","localtimestamp","log","log10","lower","match","match_number","match_recognize","matches","max","member","merge","method","mi\
n","minute","mod","modifies","module","month","multiset","national","natural","nchar","nclob","new","no","none","normalize","not","nth_value","ntile","null","nullif","numeric","octet_length","occurren\
ces_regex","of","offset","old","omit","on","one","only","open","or","order","out","outer","over","overlaps","overlay","parameter","partition","pattern","per","percent","percent_rank","percentile_cont",
"percentile_disc","period","portion","position","position_regex","power","precedes","precision","prepare","primary","procedure","ptf","range","rank","reads","real","recursive","ref","references","refe\
rencing","regr_avgx","regr_avgy","regr_count","regr_intercept","regr_r2","regr_slope","regr_sxx","regr_sxy","regr_syy","release","result","return","returns","revoke","right","rollback","rollup","row",
"row_number","rows","running","savepoint","scope","scroll","search","second","seek","select","sensitive","session_user","set","show","similar","sin","sinh","skip","smallint","some","specific","specifi\
ctype","sql","sqlexception","sqlstate","sqlwarning","sqrt","start","static","stddev_pop","stddev_samp","submultiset","subset","substring","substring_regex","succeeds","sum","symmetric","system","syste\
m_time","system_user","table","tablesample","tan","tanh","then","time","timestamp","timezone_hour","timezone_minute","to","trailing","translate","translate_regex","translation","treat","trigger","trim",
"trim_array","true","truncate","uescape","union","unique","unknown","unnest","update","upper","user","using","value","values","value_of","var_pop","var_samp","varbinary","varchar","varying","versionin\
g","when","whenever","where","width_bucket","window","with","within","without","year"],l=["abs","acos","array_agg","asin","atan","avg","cast","ceil","ceiling","coalesce","corr","cos","cosh","count","c\
ovar_pop","covar_samp","cume_dist","dense_rank","deref","element","exp","extract","first_value","floor","json_array","json_arrayagg","json_exists","json_object","json_objectagg","json_query","json_tab\
le","json_table_primitive","json_value","lag","last_value","lead","listagg","ln","log","log10","lower","max","min","mod","nth_value","ntile","nullif","percent_rank","percentile_cont","percentile_disc",
"position","position_regex","power","rank","regr_avgx","regr_avgy","regr_count","regr_intercept","regr_r2","regr_slope","regr_sxx","regr_sxy","regr_syy","row_number","sin","sinh","sqrt","stddev_pop","\
stddev_samp","substring","substring_regex","sum","tan","tanh","translate","translate_regex","treat","trim","trim_array","unnest","upper","value_of","var_pop","var_samp","width_bucket"],h=["current_cat\
alog","current_date","current_default_transform_group","current_path","current_role","current_schema","current_transform_group_for_type","current_user","session_user","system_time","system_user","curr\
ent_time","localtime","current_timestamp","localtimestamp"],f=["create table","insert into","primary key","foreign key","not null","alter table","add constraint","grouping sets","on overflow","charact\
er set","respect nulls","ignore nulls","nulls first","nulls last","depth first","breadth first"],p=l,g=[...u,...c].filter(w=>!l.includes(w)),m={scope:"variable",match:/@[a-z0-9][a-z0-9_]*/},k={scope:"\
operator",match:/[-+*/=%^~]|&&?|\|\|?|!=?|<(?:=>?|<|>)?|>[>=]?/,relevance:0},v={match:t.concat(/\b/,t.either(...p),/\s*\(/),relevance:0,keywords:{built_in:p}};function _(w){return t.concat(/\b/,t.either(
...w.map(I=>I.replace(/\s+/,"\\s+"))),/\b/)}let y={scope:"keyword",match:_(f),relevance:0};function b(w,{exceptions:I,when:R}={}){let E=R;return I=I||[],w.map(C=>C.match(/\|\d+$/)||I.includes(C)?C:E(C)?
`${C}|0`:C)}return{name:"SQL",case_insensitive:!0,illegal:/[{}]|<\//,keywords:{$pattern:/\b[\w\.]+/,keyword:b(g,{when:w=>w.length<3}),literal:s,type:a,built_in:h},contains:[{scope:"type",match:_(o)},y,
v,m,r,i,e.C_NUMBER_MODE,e.C_BLOCK_COMMENT_MODE,n,k]}}var In="[A-Za-z$_][0-9A-Za-z$_]*",vo=["as","in","of","if","for","while","finally","var","new","function","do","return","void","else","break","catch","instanceof","with","throw","case","default","try",
"switch","continue","typeof","delete","let","yield","const","class","debugger","async","await","static","import","from","export","extends","using"],Eo=["true","false","null","undefined","NaN","Infinit\
y"],So=["Object","Function","Boolean","Symbol","Math","Date","Number","BigInt","String","RegExp","Array","Float32Array","Float64Array","Int8Array","Uint8Array","Uint8ClampedArray","Int16Array","Int32A\
rray","Uint16Array","Uint32Array","BigInt64Array","BigUint64Array","Set","Map","WeakSet","WeakMap","ArrayBuffer","SharedArrayBuffer","Atomics","DataView","JSON","Promise","Generator","GeneratorFunctio\
n","AsyncFunction","Reflect","Proxy","Intl","WebAssembly"],Oo=["Error","EvalError","InternalError","RangeError","ReferenceError","SyntaxError","TypeError","URIError"],No=["setInterval","setTimeout","c\
learInterval","clearTimeout","require","exports","eval","isFinite","isNaN","parseFloat","parseInt","decodeURI","decodeURIComponent","encodeURI","encodeURIComponent","escape","unescape"],Ro=["arguments",
"this","super","console","window","document","localStorage","sessionStorage","module","global"],To=[].concat(No,So,Oo);function zd(e){let t=e.regex,n=(D,{after:H})=>{let V="</"+D[0].slice(1);return D.
input.indexOf(V,H)!==-1},r=In,i={begin:"<>",end:"</>"},s=/<[A-Za-z0-9\\._:-]+\s*\/>/,o={begin:/<[A-Za-z0-9\\._:-]+/,end:/\/[A-Za-z0-9\\._:-]+>|\/>/,isTrulyOpeningTag:(D,H)=>{let V=D[0].length+D.index,
ne=D.input[V];if(ne==="<"||ne===","){H.ignoreMatch();return}ne===">"&&(n(D,{after:V})||H.ignoreMatch());let ue,Ae=D.input.substring(V);if(ue=Ae.match(/^\s*=/)){H.ignoreMatch();return}if((ue=Ae.match(/^\s+extends\s+/))&&
ue.index===0){H.ignoreMatch();return}}},a={$pattern:In,keyword:vo,literal:Eo,built_in:To,"variable.language":Ro},c="[0-9](_?[0-9])*",u=`\\.(${c})`,l="0|[1-9](_?[0-9])*|0[0-7]*[89][0-9]*",h={className:"\
number",variants:[{begin:`(\\b(${l})((${u})|\\.)?|(${u}))[eE][+-]?(${c})\\b`},{begin:`\\b(${l})\\b((${u})\\b|\\.)?|(${u})\\b`},{begin:"\\b(0|[1-9](_?[0-9])*)n\\b"},{begin:"\\b0[xX][0-9a-fA-F](_?[0-9a-f\
A-F])*n?\\b"},{begin:"\\b0[bB][0-1](_?[0-1])*n?\\b"},{begin:"\\b0[oO][0-7](_?[0-7])*n?\\b"},{begin:"\\b0[0-7]+n?\\b"}],relevance:0},f={className:"subst",begin:"\\$\\{",end:"\\}",keywords:a,contains:[]},
p={begin:".?html`",end:"",starts:{end:"`",returnEnd:!1,contains:[e.BACKSLASH_ESCAPE,f],subLanguage:"xml"}},g={begin:".?css`",end:"",starts:{end:"`",returnEnd:!1,contains:[e.BACKSLASH_ESCAPE,f],subLanguage:"\
css"}},m={begin:".?gql`",end:"",starts:{end:"`",returnEnd:!1,contains:[e.BACKSLASH_ESCAPE,f],subLanguage:"graphql"}},k={className:"string",begin:"`",end:"`",contains:[e.BACKSLASH_ESCAPE,f]},_={className:"\
comment",variants:[e.COMMENT(/\/\*\*(?!\/)/,"\\*/",{relevance:0,contains:[{begin:"(?=@[A-Za-z]+)",relevance:0,contains:[{className:"doctag",begin:"@[A-Za-z]+"},{className:"type",begin:"\\{",end:"\\}",
excludeEnd:!0,excludeBegin:!0,relevance:0},{className:"variable",begin:r+"(?=\\s*(-)|$)",endsParent:!0,relevance:0},{begin:/(?=[^\n])\s/,relevance:0}]}]}),e.C_BLOCK_COMMENT_MODE,e.C_LINE_COMMENT_MODE]},
y=[e.APOS_STRING_MODE,e.QUOTE_STRING_MODE,p,g,m,k,{match:/\$\d+/},h];f.contains=y.concat({begin:/\{/,end:/\}/,keywords:a,contains:["self"].concat(y)});let b=[].concat(_,f.contains),w=b.concat([{begin:/(\s*)\(/,
end:/\)/,keywords:a,contains:["self"].concat(b)}]),I={className:"params",begin:/(\s*)\(/,end:/\)/,excludeBegin:!0,excludeEnd:!0,keywords:a,contains:w},R={variants:[{match:[/class/,/\s+/,r,/\s+/,/extends/,
/\s+/,t.concat(r,"(",t.concat(/\./,r),")*")],scope:{1:"keyword",3:"title.class",5:"keyword",7:"title.class.inherited"}},{match:[/class/,/\s+/,r],scope:{1:"keyword",3:"title.class"}}]},E={relevance:0,match:t.
either(/\bJSON/,/\b[A-Z][a-z]+([A-Z][a-z]*|\d)*/,/\b[A-Z]{2,}([A-Z][a-z]+|\d)+([A-Z][a-z]*)*/,/\b[A-Z]{2,}[a-z]+([A-Z][a-z]+|\d)*([A-Z][a-z]*)*/),className:"title.class",keywords:{_:[...So,...Oo]}},C={
label:"use_strict",className:"meta",relevance:10,begin:/^\s*['"]use (strict|asm)['"]/},$={variants:[{match:[/function/,/\s+/,r,/(?=\s*\()/]},{match:[/function/,/\s*(?=\()/]}],className:{1:"keyword",3:"\
title.function"},label:"func.def",contains:[I],illegal:/%/},O={relevance:0,match:/\b[A-Z][A-Z_0-9]+\b/,className:"variable.constant"};function z(D){return t.concat("(?!",D.join("|"),")")}let L={match:t.
concat(/\b/,z([...No,"super","import","await"].map(D=>`${D}\\s*\\(`)),r,t.lookahead(/\s*\(/)),className:"title.function",relevance:0},T={begin:t.concat(/\./,t.lookahead(t.concat(r,/(?![0-9A-Za-z$_(])/))),
end:r,excludeBegin:!0,keywords:"prototype",className:"property",relevance:0},N={match:[/get|set/,/\s+/,r,/(?=\()/],className:{1:"keyword",3:"title.function"},contains:[{begin:/\(\)/},I]},x="(\\([^()]*(\
\\([^()]*(\\([^()]*\\)[^()]*)*\\)[^()]*)*\\)|"+e.UNDERSCORE_IDENT_RE+")\\s*=>",S={match:[/const|var|let/,/\s+/,r,/\s*/,/=\s*/,/(async\s*)?/,t.lookahead(x)],keywords:"async",className:{1:"keyword",3:"t\
itle.function"},contains:[I]};return{name:"JavaScript",aliases:["js","jsx","mjs","cjs"],keywords:a,exports:{PARAMS_CONTAINS:w,CLASS_REFERENCE:E},illegal:/#(?![$_A-Za-z])/,contains:[e.SHEBANG({label:"s\
hebang",binary:"node",relevance:5}),C,e.APOS_STRING_MODE,e.QUOTE_STRING_MODE,p,g,m,k,_,{match:/\$\d+/},h,E,{scope:"attr",match:r+t.lookahead(":"),relevance:0},S,{begin:"("+e.RE_STARTERS_RE+"|\\b(case|r\
eturn|throw)\\b)\\s*",keywords:"return throw case",relevance:0,contains:[_,e.REGEXP_MODE,{className:"function",begin:x,returnBegin:!0,end:"\\s*=>",contains:[{className:"params",variants:[{begin:e.UNDERSCORE_IDENT_RE,
relevance:0},{className:null,begin:/\(\s*\)/,skip:!0},{begin:/(\s*)\(/,end:/\)/,excludeBegin:!0,excludeEnd:!0,keywords:a,contains:w}]}]},{begin:/,/,relevance:0},{match:/\s+/,relevance:0},{variants:[{begin:i.
begin,end:i.end},{match:s},{begin:o.begin,"on:begin":o.isTrulyOpeningTag,end:o.end}],subLanguage:"xml",contains:[{begin:o.begin,end:o.end,skip:!0,contains:["self"]}]}]},$,{beginKeywords:"while if swit\
ch catch for"},{begin:"\\b(?!function)"+e.UNDERSCORE_IDENT_RE+"\\([^()]*(\\([^()]*(\\([^()]*\\)[^()]*)*\\)[^()]*)*\\)\\s*\\{",returnBegin:!0,label:"func.def",contains:[I,e.inherit(e.TITLE_MODE,{begin:r,
className:"title.function"})]},{match:/\.\.\./,relevance:0},T,{match:"\\$"+r,relevance:0},{match:[/\bconstructor(?=\s*\()/],className:{1:"title.function"},contains:[I]},L,O,R,N,{match:/\$[(.]/}]}}function Co(e){
let t=e.regex,n=zd(e),r=In,i=["any","void","number","boolean","string","object","never","symbol","bigint","unknown"],s={begin:[/namespace/,/\s+/,e.IDENT_RE],beginScope:{1:"keyword",3:"title.class"}},o={
beginKeywords:"interface",end:/\{/,excludeEnd:!0,keywords:{keyword:"interface extends",built_in:i},contains:[n.exports.CLASS_REFERENCE]},a={className:"meta",relevance:10,begin:/^\s*['"]use strict['"]/},
c=["type","interface","public","private","protected","implements","declare","abstract","readonly","enum","override","satisfies"],u={$pattern:In,keyword:vo.concat(c),literal:Eo,built_in:To.concat(i),"v\
ariable.language":Ro},l={className:"meta",begin:"@"+r},h=(m,k,v)=>{let _=m.contains.findIndex(y=>y.label===k);if(_===-1)throw new Error("can not find mode to replace");m.contains.splice(_,1,v)};Object.
assign(n.keywords,u),n.exports.PARAMS_CONTAINS.push(l);let f=n.contains.find(m=>m.scope==="attr"),p=Object.assign({},f,{match:t.concat(r,t.lookahead(/\s*\?:/))});n.exports.PARAMS_CONTAINS.push([n.exports.
CLASS_REFERENCE,f,p]),n.contains=n.contains.concat([l,s,o,p]),h(n,"shebang",e.SHEBANG()),h(n,"use_strict",a);let g=n.contains.find(m=>m.label==="func.def");return g.relevance=0,Object.assign(n,{name:"\
TypeScript",aliases:["ts","tsx","mts","cts"]}),n}var Xo=ka(Yo(),1);var Qo=Xo.default;var Jo={},Ch="hljs-";function Wr(e){let t=Qo.newInstance();return e&&s(e),{highlight:n,highlightAuto:r,listLanguages:i,register:s,registerAlias:o,registered:a};function n(c,u,l){let h=l||Jo,f=typeof h.
prefix=="string"?h.prefix:Ch;if(!t.getLanguage(c))throw new Error("Unknown language: `"+c+"` is not registered");t.configure({__emitter:qr,classPrefix:f});let p=t.highlight(u,{ignoreIllegals:!0,language:c});
if(p.errorRaised)throw new Error("Could not highlight with `Highlight.js`",{cause:p.errorRaised});let g=p._emitter.root,m=g.data;return m.language=p.language,m.relevance=p.relevance,g}function r(c,u){
let h=(u||Jo).subset||i(),f=-1,p=0,g;for(;++f<h.length;){let m=h[f];if(!t.getLanguage(m))continue;let k=n(m,c,u);k.data&&k.data.relevance!==void 0&&k.data.relevance>p&&(p=k.data.relevance,g=k)}return g||
{type:"root",children:[],data:{language:void 0,relevance:p}}}function i(){return t.listLanguages()}function s(c,u){if(typeof c=="string")t.registerLanguage(c,u);else{let l;for(l in c)Object.hasOwn(c,l)&&
t.registerLanguage(l,c[l])}}function o(c,u){if(typeof c=="string")t.registerAliases(typeof u=="string"?u:[...u],{languageName:c});else{let l;for(l in c)if(Object.hasOwn(c,l)){let h=c[l];t.registerAliases(
typeof h=="string"?h:[...h],{languageName:l})}}}function a(c){return!!t.getLanguage(c)}}var qr=class{constructor(t){this.options=t,this.root={type:"root",children:[],data:{language:void 0,relevance:0}},
this.stack=[this.root]}addText(t){if(t==="")return;let n=this.stack[this.stack.length-1],r=n.children[n.children.length-1];r&&r.type==="text"?r.value+=t:n.children.push({type:"text",value:t})}startScope(t){
this.openNode(String(t))}endScope(){this.closeNode()}__addSublanguage(t,n){let r=this.stack[this.stack.length-1],i=t.root.children;n?r.children.push({type:"element",tagName:"span",properties:{className:[
n]},children:i}):r.children.push(...i)}openNode(t){let n=this,r=t.split(".").map(function(o,a){return a?o+"_".repeat(a):n.options.classPrefix+o}),i=this.stack[this.stack.length-1],s={type:"element",tagName:"\
span",properties:{className:r},children:[]};i.children.push(s),this.stack.push(s)}closeNode(){this.stack.pop()}finalize(){}toHTML(){return""}};var Ah=4e4,Mh=()=>({subLanguage:"sql",contains:[{scope:"comment",begin:/\{#/,end:/#\}/},{scope:"template-tag",begin:/\{[{%]/,end:/[}%]\}/}]}),Ih=Wr({sql:wo,jinja:Mh,python:xo,typescript:Co});function ea(e){
return e.type!=="element"?e.type==="text"&&e.value:d("span",{class:[e.properties.className].flat().join(" "),children:e.children.map(ea)})}function ta({listing:{title:e,kind:t,text:n}}){return d("sect\
ion",{class:"code","aria-label":e,children:[d("header",{children:[d("h2",{children:e}),d(Lh,{text:n})]}),d("pre",{children:n.length>Ah?n:Ih.highlight(t,n).children.map(ea)})]})}function Lh({text:e}){let[
t,n]=ee(!1);return d("button",{type:"button",onClick:()=>navigator.clipboard.writeText(e).then(()=>n(!0)),onBlur:()=>n(!1),children:t?"Copied":"Copy"})}var[Vr,$h]=[-1,-2],mt=([e,t])=>`${e} ${t}`;function Kr(e){let[t=0,n=0]=e.split(" ").map(Number);return[t,n]}function Zt(e){let[t,n]=Kr(e);return M(t).columns[n]}var Gr;function Ph(){let e=new Map;function t(n,r){
e.has(mt(n))||e.set(mt(n),[]),e.get(mt(n))?.push(mt(r))}return F.nodes.forEach(({columns:n,rowsFrom:r},i)=>{for(let[s,{from:o}]of n.entries())for(let a of o)t(a,[i,s]);for(let s of r)t(s,[i,$h])}),e}function na(e){
return Zt(e)?.from.map(mt)??[]}function jh(e){Gr??=Ph();let[t,n]=Kr(e),r=n<0?[]:Gr.get(mt([t,Vr]))??[];return n===Vr?[]:[...Gr.get(e)??[],...r]}function ra(e){let t=mt(e),n=En(t,{up:na,down:jh}),r=(a,c)=>Zt(
a)!==void 0&&!Zt(c)?.unsure&&na(c).includes(a),i=n.keys.map(a=>{let[c,u]=Kr(a),l=M(c),h=l.code.length>0?"(join or filter)":`(${Te(l)})`,f=Zt(a)?.name??(u===Vr?"(any column)":h),p=J({node:l.id,column:Zt(
a)?.name});return{key:a,title:f,note:wn(l),href:p,status:ye(c),isStart:a===t}}),s=n.edges.map(([a,c])=>({from:a,to:c,dashed:!r(a,c)})),o=s.some(({dashed:a})=>a)?" A dashed line is a join or filter, or\
 is not certain.":"";return{caption:n.caption+o,picture:{boxes:i,edges:s}}}var Dh=15;function ia({position:e,chosen:t}){let{id:n,columns:r,gap:i}=M(e),[s,o]=ee(""),a=dt(s),c=u=>Ze(e).filter(l=>M(l).test?.column?.replace(/["`]/g,"").toLowerCase()===u.toLowerCase());return d(G,
{children:[d("div",{class:"filters inset",children:[r.length>Dh&&d(Ot,{label:"Filter columns",value:s,onChange:o}),d("span",{class:"muted",children:["Choose a column to see where it comes from and wha\
t reads it.",i&&` Columns or links may be missing here, because ${i}.`]})]}),d("ul",{class:"columns",children:r.map(({name:u,type:l,description:h=""},f)=>(u===t||a(`${u} ${h}`.toLowerCase()))&&d("li",
{children:[d("a",{class:"column",href:J({node:n,column:u===t?void 0:u}),"aria-expanded":u===t,children:u}),d("code",{class:"muted",children:l}),d("div",{children:h&&d(vt,{text:h})}),d("div",{class:"na\
mes",children:c(u).map(p=>d($e,{position:p,children:M(p).test?.title}))}),u===t&&d(Bh,{place:[e,f]})]},u))})]})}function Bh({place:e}){let{caption:t,picture:n}=ge(()=>ra(e),[...e]),r=We(null);return yt(
()=>{let i=r.current?.parentElement;i?.querySelector("a")?.focus({preventScroll:!0}),i?.scrollIntoView({block:"nearest"})},[]),d("div",{class:"column-lineage",ref:r,children:d(Xe,{picture:n,label:"Lin\
eage of the column",caption:t})})}function sa({node:{streaks:e=[],durations:t=[]}}){let n=Math.max(...t.map(([,i])=>i)),r=Math.ceil(t.length/7);return d(G,{children:[t.length>0&&d("figure",{class:"durations",children:[d("figcaption",{
class:"muted",children:["Mean time of a build on each day, up to ",me(n)]}),d("ol",{children:t.map(([i,s,o],a)=>{let c=`${Ft(i)}: ${me(s)}, in ${ae(o,"build")}`;return d("li",{title:c,"aria-label":c,children:[
d("div",{style:{height:`${s/(n||1)*100}%`}}),d("small",{children:a%r===0&&Ft(i)})]})})})]}),d(Oe,{rows:e,cells:{Result:({status:i})=>d(Ee,{status:i,children:i==="failed"?"Failed":void 0}),From:({since:i})=>Se(
i),To:({until:i})=>Se(i),Runs:({runs:i})=>i,"First commit":i=>(i.commit??i.job)&&d(Pe,{...i})}})]})}function oa({position:e,route:t}){let n=M(e),{id:r,folder:i,status:s,description:o,facts:a,columns:c,code:u,streaks:l=[]}=n,h=Ze(e).toSorted((m,k)=>Le.indexOf(M(m).status)-Le.indexOf(M(k).status)),f=[
{tab:"Columns",count:c.length,view:()=>d(ia,{position:e,chosen:t.column})},{tab:"Tests",count:h.length,view:()=>d(Uh,{tests:h})},{tab:"History",count:l.length&&void 0,view:()=>d(sa,{node:n})},{tab:"Co\
de",count:u.length&&void 0,view:()=>u.map(m=>d(ta,{listing:m}))}].filter(({count:m})=>m!==0),p=f.find(({tab:m})=>m.toLowerCase()===t.tab)??f[0],g=h.filter(m=>M(m).status==="failed");return d(G,{children:[
d("p",{class:"muted crumbs",children:[Te(n)," in ",d("a",{href:J({page:"catalog",folder:i}),children:i})]}),d("div",{class:"title",children:[d("h1",{children:zt(n)}),s!=="none"&&(s!=="ok"||g.length===
0)&&d(Ee,{status:s}),g.length>0&&d(Ee,{status:"failed",children:`${ae(g.length,"test")} failing`}),d(vn,{node:n})]}),d("div",{class:"about",children:[d("div",{children:[o?d(vt,{text:o}):!Ke(n)&&d("p",
{class:"muted",children:"It has no description."}),d(Fh,{node:n}),d(Dn,{label:"Blocked by",positions:s==="blocked"?zh(e):[]}),d(Dn,{label:"Failing tests",positions:g})]}),d("dl",{class:"facts",children:a.
map(([m,k])=>d(G,{children:[d("dt",{children:m}),d("dd",{children:d(kn,{href:k,children:k})})]}))})]}),d(Dn,{label:Ke(n)?"Tests":"Reads",positions:n.parents}),d(Dn,{label:"Read by",positions:Et(e)}),!Ke(
n)&&d(Hh,{position:e}),p&&d("div",{class:"card",children:[d("nav",{class:"tabs","aria-label":"Details",children:f.map(({tab:m,count:k})=>d("a",{href:J({node:r,tab:m.toLowerCase()}),"aria-current":m===
p.tab?"page":void 0,children:[m," ",k&&d("small",{children:k})]}))}),d(G,{children:p.view()},p.tab)]})]})}function zh(e){let t=[...Nt([e],pt.up).keys()];return[...new Set([...t,...t.flatMap(Ze)])].filter(
r=>r!==e&&M(r).status==="failed")}function Fh({node:e}){let{status:t,lastBuild:n,passedOver:r,freshness:i,schema:s,streaks:[o]=[]}=e;return d("div",{class:`outcome ${t}`,children:[t==="failed"&&o&&d("\
p",{children:["It first failed ",d(se,{at:o.since}),". ",d(Pe,{...o})]}),r&&d("p",{children:["It was skipped ",d(se,{at:r.at}),", because ",r.why,"."]}),n&&d("p",{children:["It last ran ",d(se,{at:n.at}),
s&&` in the schema ${s}`," and took ",me(n.seconds??0),".",n.why&&` It ran because ${n.why}.`]}),i&&d("p",{children:["It was checked ",d(se,{at:i.checkedAt}),", and"," ",i.loadedAt===void 0?"was empty\
 or could not be read":d(G,{children:["its last load was ",d(se,{at:i.loadedAt})]}),"."]})]})}function Dn({label:e,positions:t}){let[n,r]=Ht(t,8);return t.length===0?null:d("p",{class:"names",children:[
d("span",{class:"muted",children:e}),n.map(i=>d($e,{position:i})),r]})}function Hh({position:e}){let t=ge(()=>En(e,pt),[e]),n=ge(()=>Ct(t,[e]),[t]);return t.keys.length===1?null:d(Ce,{title:"Lineage",
aside:t.isCut&&d("a",{href:J({page:"graph",around:M(e).id}),children:"Show more"}),children:d(Xe,{picture:n,label:"Lineage of the node",caption:t.caption})})}function Uh({tests:e}){return d(Oe,{rows:e,
cells:{Test:t=>d($e,{position:t,children:M(t).test?.title}),Column:t=>M(t).test?.column,Status:t=>d(Ee,{status:M(t).status}),"Last run":t=>d(se,{at:M(t).lastBuild?.at})}})}var Je={skipped:["none","Nothing stale"],success:["ok","Built"],warning:["warning","Warning"],ingest_failed:["failed","Load failed"],failed:["failed","Failed"]},aa=Object.keys(Je),qh=["00:00","06:00",
"12:00","18:00 UTC"];function la(){let[e,t]=ee(!1),n=F.runs.filter(({status:i})=>!e||Je[i][0]==="failed"),r=d("label",{children:[d("input",{type:"checkbox",checked:e,onChange:()=>t(!e)})," Only failed"]});
return d(G,{children:[d("h1",{children:"Runs"}),F.runs.length===0?d("p",{class:"muted",children:["No run of the target ",F.target," is on record."]}):d(G,{children:[d(Ce,{title:"Timeline",children:d(Zr,
{days:F.days})}),d(Ce,{title:"Each run",aside:r,children:d(Oe,{rows:n,cells:{Started:({at:i})=>d("b",{children:Se(i)}),Outcome:({status:i})=>d(Ee,{status:Je[i][0],children:Je[i][1]}),Command:({command:i})=>i,
Nodes:ca,Took:({seconds:i})=>me(i),Saved:({secondsSaved:i})=>i?me(i):void 0,Commit:i=>(i.commit??i.job)&&d(Pe,{...i})}})})]})]})}function ca({built:e,fresh:t,failed:n,blocked:r}){return Object.entries(
{built:e,fresh:t,failed:n,blocked:r}).filter(([,s])=>s).map(([s,o])=>`${o} ${s}`).join(", ")||void 0}function Zr({days:e}){let t=n=>`${n/yr*100}%`;return d("div",{class:"timeline",children:[e.map(({at:n,
runs:r,failed:i,secondsSaved:s})=>d(G,{children:[d("span",{children:Ft(n)}),d("svg",{role:"img","aria-label":`${ae(r,"run")}, ${i} failed`,children:F.runs.filter(({at:o})=>o>=n&&o<n+yr).sort((o,a)=>aa.
indexOf(o.status)-aa.indexOf(a.status)).map(o=>d("rect",{class:Je[o.status][0],x:t(o.at-n),width:t(o.seconds*1e3+1),y:"4",height:"14",children:d("title",{children:[Se(o.at),o.command,ca(o)??Je[o.status][1]].
join(`
`)})}))}),d("small",{children:[ae(r,"run"),i>0&&`, ${i} failed`,s>0&&`, ${me(s)} saved`]})]})),d("div",{class:"hours",children:qh.map(n=>d("span",{children:n}))}),d("div",{class:"legend",children:[["s\
uccess","warning","failed","skipped"].map(n=>d("span",{class:Je[n][0],children:Je[n][1]})),F.days.reduce((n,{runs:r})=>n+r,0)>F.runs.length&&"Older runs with nothing stale are only counted."]})]})}var[Wh,Gh,Vh]=[6,3,18];function ua(){let{problems:e,runs:t,schedules:n,madeAt:r}=F,[i,s]=Ht(e,Wh),o=Ie.filter(u=>M(u).freshness).sort((u,l)=>Le.indexOf(M(u).status)-Le.indexOf(M(l).status)),a=u=>M(u).
lastBuild?.seconds??0,c=Ie.filter(a).sort((u,l)=>a(l)-a(u));return d(G,{children:[d("div",{class:"headline",children:[d(Ye,{status:Bt([...e.map(({status:u})=>u),t.length>0?"ok":"none"])}),d("div",{children:[
d("h1",{children:Kh()}),d("p",{class:"muted",children:["As of ",Se(r),", ",d(se,{at:r}),".",F.repository&&t.length>0&&" A run that changes nothing makes no new site.",t.length===0&&` A build of the ta\
rget ${F.target} through dbt-ts will show here.`]})]})]}),e.length>0&&d("section",{class:"card","aria-label":"Problems",children:[d("ul",{class:"problems",children:i.map(u=>d(Zh,{problem:u}))}),s]}),t.
length>0&&d(Xh,{}),t.length>0&&d(Ce,{title:"Recent runs",aside:d("a",{href:J({page:"runs"}),children:"All runs"}),children:d(Zr,{days:F.days.slice(0,7)})}),d(Yh,{}),n.length>0&&d(Ce,{title:"Schedules",
children:d(Oe,{rows:n,cells:{Name:({name:u})=>d("b",{children:u}),Status:({status:u})=>d(Ee,{status:u}),When:({when:u})=>u,Builds:({builds:u})=>u,"Last run":({lastRun:u})=>d(se,{at:u}),"Last success":({
lastSuccess:u})=>d(se,{at:u}),Next:({next:u})=>u&&Se(u)}})}),d("div",{class:"halves",children:[o.length>0&&d(Ce,{title:"Source freshness",children:d(Oe,{rows:o,step:6,cells:{Source:u=>d($e,{position:u}),
Loaded:u=>M(u).freshness?.loadedAt&&d(se,{at:M(u).freshness?.loadedAt}),Checked:u=>d(se,{at:M(u).freshness?.checkedAt})}})}),c.length>0&&d(Ce,{title:"Slowest to build",children:d(Oe,{rows:c,step:6,cells:{
Node:u=>d($e,{position:u}),Took:u=>d(G,{children:[me(a(u))," ",d(vn,{node:M(u)})]}),Built:u=>d(se,{at:M(u).lastBuild?.at})}})})]})]})}function Kh(){let[e=0,t=0,n=0]=["failed","late","warning"].map(i=>F.
problems.filter(({status:s})=>s===i).length);return[e&&`${e} failing`,t&&`${t} late`,n&&ae(n,"warning")].filter(Boolean).join(", ")||(F.runs.length>0?"Nothing is failing or late":"No runs yet")}function Zh({
problem:e}){let{status:t,name:n,text:r,node:i,since:s}=e,o=i===void 0?[]:M(i).test?.nodes??[],a=i===void 0?[]:[...Nt([i,...o],Et).keys()],c=new Set([...a,...[...a,...o,i??-1].flatMap(Ze)]),u=t==="fail\
ed"?[...c].filter(h=>M(h).status==="blocked").length:0,l=a.map(M).filter(({kind:h})=>h==="exposure");return d("li",{children:[d(Ee,{status:t}),d("div",{children:[d("b",{children:i===void 0?n:d("a",{href:J(
{node:M(i).id}),children:zt(M(i))})}),d("p",{children:[r," ",u>0&&`Below it, ${ae(u,"node is","nodes are")} blocked.`,l.length>0&&` It feeds ${ln(l.map(({name:h})=>h),3)}.`]})]}),d("span",{class:"mute\
d",children:[s!==void 0&&d(G,{children:["began ",d(se,{at:s})," "]}),d(Pe,{...e})]})]})}function Yh(){let{picture:e,caption:t}=ge(()=>{let n=F.problems.flatMap(({node:o})=>o===void 0?[]:M(o).test?.nodes??
o),r=[...new Set(n)].slice(0,Gh),i=Ut(r,pt,Vh),s=new Set(n).size>r.length?`For the first ${r.length}: `:"";return{picture:Ct(i,r),caption:s+i.caption}},[]);return e.edges.length===0?null:d(Ce,{title:"\
What is affected",children:d(Xe,{picture:e,label:"Lineage of the problems",caption:t})})}function Xh(){let{runs:e,days:t}=F,n=s=>t.reduce((o,a)=>o+a[s],0),r=Ie.map(ye),i=Le.map(s=>[s,r.filter(o=>o===s).
length]);return d("div",{class:"figures",children:[d(Bn,{title:"Last run",value:d(se,{at:e[0]?.at}),children:e[0]?.command}),d(Bn,{title:`Runs on ${ae(t.length,"day")}`,value:n("runs"),children:[n("fa\
iled")," failed, ",n("idle")," had nothing to build"]}),d(Bn,{title:"Time saved by skipping",value:me(n("secondsSaved")),children:"estimated from earlier builds"}),d(Bn,{title:"Nodes",value:Ie.length,
children:i.map(([s,o])=>o>0&&d("a",{class:"node-link",title:St[s],href:J({page:"catalog",status:s}),children:[d(Ye,{status:s})," ",o]}))})]})}function Bn({title:e,value:t,children:n}){return d("sectio\
n",{class:"card figure","aria-label":e,children:[d("h2",{children:e}),d("strong",{children:t}),d("p",{children:n})]})}var zn=[{page:"status",title:"Status",Page:ua},{page:"runs",title:"Runs",Page:la},{page:"catalog",title:"Catalog",Page:_s},{page:"graph",title:"Graph",Page:yo}],Qh=F.runs.length+F.problems.length>0?zn[0]:
zn[2];function Jh(){let e=us(),t=e.node===void 0?zn.find(({page:i})=>i===e.page)??Qh:void 0,n=J({...e,tab:void 0,column:void 0}),r=We(null);return it(()=>{document.title=`${r.current?.querySelector("h\
1")?.textContent} \xB7 ${F.project}`,e.column===void 0&&(scrollTo(0,0),r.current?.focus({preventScroll:!0}))},[n]),d(G,{children:[d("header",{class:"top",children:[d("a",{class:"project",href:J({}),children:[
F.project," ",d("span",{class:"badge",children:F.target})]}),d("nav",{"aria-label":"Pages",children:zn.map(({page:i,title:s})=>d("a",{href:J({page:i}),"aria-current":i===t?.page?"page":void 0,children:s}))}),
d(gs,{})]}),d("main",{ref:r,tabIndex:-1,children:[F.caveats.map(i=>d("p",{class:"outcome warning",children:i})),t?d(t.Page,{route:e}):d(ep,{route:e})]},n),d("footer",{children:[F.unset.length>0&&d("p",
{children:["Table names and SQL hold placeholders for the unset variables ",ln(F.unset),"."]}),d("p",{children:["Made by dbt-ts at ",Se(F.madeAt)," ",d(Pe,{commit:F.commit})]})]})]})}function ep({route:e}){
let t=xn.get(e.node??"");return t!==void 0?d(oa,{position:t,route:e}):d(G,{children:[d("h1",{children:"Not in this project"}),d("p",{children:["There is no node ",e.node,". It may have been renamed or\
 removed."]})]})}ci(d(Jh,{}),document.body.appendChild(document.createElement("div")));})();
/*
@dagrejs/dagre 3.1.5 (MIT)

Copyright (c) 2012-2014 Chris Pettitt

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in
all copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN
THE SOFTWARE.

--------------------------------------------------------------------------------

devlop 1.1.0 (MIT)

(The MIT License)

Copyright (c) 2023 Titus Wormer <tituswormer@gmail.com>

Permission is hereby granted, free of charge, to any person obtaining
a copy of this software and associated documentation files (the
'Software'), to deal in the Software without restriction, including
without limitation the rights to use, copy, modify, merge, publish,
distribute, sublicense, and/or sell copies of the Software, and to
permit persons to whom the Software is furnished to do so, subject to
the following conditions:

The above copyright notice and this permission notice shall be
included in all copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED 'AS IS', WITHOUT WARRANTY OF ANY KIND,
EXPRESS OR IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF
MERCHANTABILITY, FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT.
IN NO EVENT SHALL THE AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY
CLAIM, DAMAGES OR OTHER LIABILITY, WHETHER IN AN ACTION OF CONTRACT,
TORT OR OTHERWISE, ARISING FROM, OUT OF OR IN CONNECTION WITH THE
SOFTWARE OR THE USE OR OTHER DEALINGS IN THE SOFTWARE.

--------------------------------------------------------------------------------

highlight.js 11.11.2 (BSD-3-Clause)

BSD 3-Clause License

Copyright (c) 2006, Ivan Sagalaev.
All rights reserved.

Redistribution and use in source and binary forms, with or without
modification, are permitted provided that the following conditions are met:

* Redistributions of source code must retain the above copyright notice, this
  list of conditions and the following disclaimer.

* Redistributions in binary form must reproduce the above copyright notice,
  this list of conditions and the following disclaimer in the documentation
  and/or other materials provided with the distribution.

* Neither the name of the copyright holder nor the names of its
  contributors may be used to endorse or promote products derived from
  this software without specific prior written permission.

THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS"
AND ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE
IMPLIED WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.

--------------------------------------------------------------------------------

leven 4.1.0 (MIT)

MIT License

Copyright (c) Sindre Sorhus <sindresorhus@gmail.com> (https://sindresorhus.com)

Permission is hereby granted, free of charge, to any person obtaining a copy of this software and associated documentation files (the "Software"), to deal in the Software without restriction, including without limitation the rights to use, copy, modify, merge, publish, distribute, sublicense, and/or sell copies of the Software, and to permit persons to whom the Software is furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY, FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM, OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE SOFTWARE.

--------------------------------------------------------------------------------

lowlight 3.3.0 (MIT)

(The MIT License)

Copyright (c) Titus Wormer <tituswormer@gmail.com>

Permission is hereby granted, free of charge, to any person obtaining
a copy of this software and associated documentation files (the
'Software'), to deal in the Software without restriction, including
without limitation the rights to use, copy, modify, merge, publish,
distribute, sublicense, and/or sell copies of the Software, and to
permit persons to whom the Software is furnished to do so, subject to
the following conditions:

The above copyright notice and this permission notice shall be
included in all copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED 'AS IS', WITHOUT WARRANTY OF ANY KIND,
EXPRESS OR IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF
MERCHANTABILITY, FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT.
IN NO EVENT SHALL THE AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY
CLAIM, DAMAGES OR OTHER LIABILITY, WHETHER IN AN ACTION OF CONTRACT,
TORT OR OTHERWISE, ARISING FROM, OUT OF OR IN CONNECTION WITH THE
SOFTWARE OR THE USE OR OTHER DEALINGS IN THE SOFTWARE.

--------------------------------------------------------------------------------

marked 18.4.4 (MIT)

# License information

## Contribution License Agreement

If you contribute code to this project, you are implicitly allowing your code
to be distributed under the MIT license. You are also implicitly verifying that
all code is your original work. `</legalese>`

## Marked

Copyright (c) 2018+, MarkedJS (https://github.com/markedjs/)
Copyright (c) 2011-2018, Christopher Jeffrey (https://github.com/chjj/)

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in
all copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN
THE SOFTWARE.

## Markdown

Copyright © 2004, John Gruber
http://daringfireball.net/
All rights reserved.

Redistribution and use in source and binary forms, with or without modification, are permitted provided that the following conditions are met:

* Redistributions of source code must retain the above copyright notice, this list of conditions and the following disclaimer.
* Redistributions in binary form must reproduce the above copyright notice, this list of conditions and the following disclaimer in the documentation and/or other materials provided with the distribution.
* Neither the name “Markdown” nor the names of its contributors may be used to endorse or promote products derived from this software without specific prior written permission.

This software is provided by the copyright holders and contributors “as is” and any express or implied warranties, including, but not limited to, the implied warranties of merchantability and fitness for a particular purpose are disclaimed. In no event shall the copyright owner or contributors be liable for any direct, indirect, incidental, special, exemplary, or consequential damages (including, but not limited to, procurement of substitute goods or services; loss of use, data, or profits; or business interruption) however caused and on any theory of liability, whether in contract, strict liability, or tort (including negligence or otherwise) arising in any way out of the use of this software, even if advised of the possibility of such damage.

--------------------------------------------------------------------------------

preact 11.3.0 (MIT)

The MIT License (MIT)

Copyright (c) 2015-present Jason Miller

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.
*/
