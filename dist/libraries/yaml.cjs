"use strict";var g=(s,e)=>()=>{try{return e||s((e={exports:{}}).exports,e),e.exports}catch(t){throw e=0,t}};var q=g(I=>{"use strict";var Vt=Symbol.for("yaml.alias"),qi=Symbol.for("yaml.document"),Qe=Symbol.for("yaml.map"),Oi=Symbol.for("yaml.pair"),Jt=Symbol.for("yaml.scalar"),We=Symbol.for("yaml.seq"),j=Symbol.
for("yaml.node.type"),pa=s=>!!s&&typeof s=="object"&&s[j]===Vt,ma=s=>!!s&&typeof s=="object"&&s[j]===qi,ga=s=>!!s&&typeof s=="object"&&s[j]===Qe,ya=s=>!!s&&typeof s=="object"&&s[j]===Oi,Li=s=>!!s&&typeof s==
"object"&&s[j]===Jt,ba=s=>!!s&&typeof s=="object"&&s[j]===We;function Ei(s){if(s&&typeof s=="object")switch(s[j]){case Qe:case We:return!0}return!1}function Sa(s){if(s&&typeof s=="object")switch(s[j]){case Vt:case Qe:case Jt:case We:
return!0}return!1}var wa=s=>(Li(s)||Ei(s))&&!!s.anchor;I.ALIAS=Vt;I.DOC=qi;I.MAP=Qe;I.NODE_TYPE=j;I.PAIR=Oi;I.SCALAR=Jt;I.SEQ=We;I.hasAnchor=wa;I.isAlias=pa;I.isCollection=Ei;I.isDocument=ma;I.isMap=ga;
I.isNode=Sa;I.isPair=ya;I.isScalar=Li;I.isSeq=ba});var ge=g(Qt=>{"use strict";var C=q(),P=Symbol("break visit"),Ti=Symbol("skip children"),B=Symbol("remove node");function Ge(s,e){let t=Ci(e);C.isDocument(s)?re(null,s.contents,t,Object.freeze([s]))===
B&&(s.contents=null):re(null,s,t,Object.freeze([]))}Ge.BREAK=P;Ge.SKIP=Ti;Ge.REMOVE=B;function re(s,e,t,i){let n=Ii(s,e,t,i);if(C.isNode(n)||C.isPair(n))return Pi(s,i,n),re(s,n,t,i);if(typeof n!="symb\
ol"){if(C.isCollection(e)){i=Object.freeze(i.concat(e));for(let r=0;r<e.items.length;++r){let a=re(r,e.items[r],t,i);if(typeof a=="number")r=a-1;else{if(a===P)return P;a===B&&(e.items.splice(r,1),r-=1)}}}else if(C.
isPair(e)){i=Object.freeze(i.concat(e));let r=re("key",e.key,t,i);if(r===P)return P;r===B&&(e.key=null);let a=re("value",e.value,t,i);if(a===P)return P;a===B&&(e.value=null)}}return n}async function He(s,e){
let t=Ci(e);C.isDocument(s)?await ae(null,s.contents,t,Object.freeze([s]))===B&&(s.contents=null):await ae(null,s,t,Object.freeze([]))}He.BREAK=P;He.SKIP=Ti;He.REMOVE=B;async function ae(s,e,t,i){let n=await Ii(
s,e,t,i);if(C.isNode(n)||C.isPair(n))return Pi(s,i,n),ae(s,n,t,i);if(typeof n!="symbol"){if(C.isCollection(e)){i=Object.freeze(i.concat(e));for(let r=0;r<e.items.length;++r){let a=await ae(r,e.items[r],
t,i);if(typeof a=="number")r=a-1;else{if(a===P)return P;a===B&&(e.items.splice(r,1),r-=1)}}}else if(C.isPair(e)){i=Object.freeze(i.concat(e));let r=await ae("key",e.key,t,i);if(r===P)return P;r===B&&(e.
key=null);let a=await ae("value",e.value,t,i);if(a===P)return P;a===B&&(e.value=null)}}return n}function Ci(s){return typeof s=="object"&&(s.Collection||s.Node||s.Value)?Object.assign({Alias:s.Node,Map:s.
Node,Scalar:s.Node,Seq:s.Node},s.Value&&{Map:s.Value,Scalar:s.Value,Seq:s.Value},s.Collection&&{Map:s.Collection,Seq:s.Collection},s):s}function Ii(s,e,t,i){if(typeof t=="function")return t(s,e,i);if(C.
isMap(e))return t.Map?.(s,e,i);if(C.isSeq(e))return t.Seq?.(s,e,i);if(C.isPair(e))return t.Pair?.(s,e,i);if(C.isScalar(e))return t.Scalar?.(s,e,i);if(C.isAlias(e))return t.Alias?.(s,e,i)}function Pi(s,e,t){
let i=e[e.length-1];if(C.isCollection(i))i.items[s]=t;else if(C.isPair(i))s==="key"?i.key=t:i.value=t;else if(C.isDocument(i))i.contents=t;else{let n=C.isAlias(i)?"alias":"scalar";throw new Error(`Can\
not replace node with ${n} parent`)}}Qt.visit=Ge;Qt.visitAsync=He});var Wt=g(_i=>{"use strict";var Mi=q(),va=ge(),ka={"!":"%21",",":"%2C","[":"%5B","]":"%5D","{":"%7B","}":"%7D"},Na=s=>s.replace(/[!,[\]{}]/g,e=>ka[e]),ye=class s{constructor(e,t){this.docStart=null,this.
docEnd=!1,this.yaml=Object.assign({},s.defaultYaml,e),this.tags=Object.assign({},s.defaultTags,t)}clone(){let e=new s(this.yaml,this.tags);return e.docStart=this.docStart,e}atDocument(){let e=new s(this.
yaml,this.tags);switch(this.yaml.version){case"1.1":this.atNextDocument=!0;break;case"1.2":this.atNextDocument=!1,this.yaml={explicit:s.defaultYaml.explicit,version:"1.2"},this.tags=Object.assign({},s.
defaultTags);break}return e}add(e,t){this.atNextDocument&&(this.yaml={explicit:s.defaultYaml.explicit,version:"1.1"},this.tags=Object.assign({},s.defaultTags),this.atNextDocument=!1);let i=e.trim().split(
/[ \t]+/),n=i.shift();switch(n){case"%TAG":{if(i.length!==2&&(t(0,"%TAG directive should contain exactly two parts"),i.length<2))return!1;let[r,a]=i;return this.tags[r]=a,!0}case"%YAML":{if(this.yaml.
explicit=!0,i.length!==1)return t(0,"%YAML directive should contain exactly one part"),!1;let[r]=i;if(r==="1.1"||r==="1.2")return this.yaml.version=r,!0;{let a=/^\d+\.\d+$/.test(r);return t(6,`Unsuppo\
rted YAML version ${r}`,a),!1}}default:return t(0,`Unknown directive ${n}`,!0),!1}}tagName(e,t){if(e==="!")return"!";if(e[0]!=="!")return t(`Not a valid tag: ${e}`),null;if(e[1]==="<"){let a=e.slice(2,
-1);return a==="!"||a==="!!"?(t(`Verbatim tags aren't resolved, so ${e} is invalid.`),null):(e[e.length-1]!==">"&&t("Verbatim tags must end with a >"),a)}let[,i,n]=e.match(/^(.*!)([^!]*)$/s);n||t(`The\
 ${e} tag has no suffix`);let r=this.tags[i];if(r)try{return r+decodeURIComponent(n)}catch(a){return t(String(a)),null}return i==="!"?e:(t(`Could not resolve tag: ${e}`),null)}tagString(e){for(let[t,i]of Object.
entries(this.tags))if(e.startsWith(i))return t+Na(e.substring(i.length));return e[0]==="!"?e:`!<${e}>`}toString(e){let t=this.yaml.explicit?[`%YAML ${this.yaml.version||"1.2"}`]:[],i=Object.entries(this.
tags),n;if(e&&i.length>0&&Mi.isNode(e.contents)){let r={};va.visit(e.contents,(a,o)=>{Mi.isNode(o)&&o.tag&&(r[o.tag]=!0)}),n=Object.keys(r)}else n=[];for(let[r,a]of i)r==="!!"&&a==="tag:yaml.org,2002:"||
(!e||n.some(o=>o.startsWith(a)))&&t.push(`%TAG ${r} ${a}`);return t.join(`
`)}};ye.defaultYaml={explicit:!1,version:"1.2"};ye.defaultTags={"!!":"tag:yaml.org,2002:"};_i.Directives=ye});var Xe=g(be=>{"use strict";var $i=q(),Aa=ge();function qa(s){if(/[\x00-\x19\s,[\]{}]/.test(s)){let t=`Anchor must not contain whitespace or control characters: ${JSON.stringify(s)}`;throw new Error(t)}
return!0}function Di(s){let e=new Set;return Aa.visit(s,{Value(t,i){i.anchor&&e.add(i.anchor)}}),e}function Bi(s,e){for(let t=1;;++t){let i=`${s}${t}`;if(!e.has(i))return i}}function Oa(s,e){let t=[],
i=new Map,n=null;return{onAnchor:r=>{t.push(r),n??(n=Di(s));let a=Bi(e,n);return n.add(a),a},setAnchors:()=>{for(let r of t){let a=i.get(r);if(typeof a=="object"&&a.anchor&&($i.isScalar(a.node)||$i.isCollection(
a.node)))a.node.anchor=a.anchor;else{let o=new Error("Failed to resolve repeated object (this should not happen)");throw o.source=r,o}}},sourceObjects:i}}be.anchorIsValid=qa;be.anchorNames=Di;be.createNodeAnchors=
Oa;be.findNewAnchor=Bi});var Gt=g(Ki=>{"use strict";function Se(s,e,t,i){if(i&&typeof i=="object")if(Array.isArray(i))for(let n=0,r=i.length;n<r;++n){let a=i[n],o=Se(s,i,String(n),a);o===void 0?delete i[n]:o!==a&&(i[n]=o)}else if(i instanceof
Map)for(let n of Array.from(i.keys())){let r=i.get(n),a=Se(s,i,n,r);a===void 0?i.delete(n):a!==r&&i.set(n,a)}else if(i instanceof Set)for(let n of Array.from(i)){let r=Se(s,i,n,n);r===void 0?i.delete(
n):r!==n&&(i.delete(n),i.add(r))}else for(let[n,r]of Object.entries(i)){let a=Se(s,i,n,r);a===void 0?delete i[n]:a!==r&&(i[n]=a)}return s.call(e,t,i)}Ki.applyReviver=Se});var U=g(Fi=>{"use strict";var La=q();function ji(s,e,t){if(Array.isArray(s))return s.map((i,n)=>ji(i,String(n),t));if(s&&typeof s.toJSON=="function"){if(!t||!La.hasAnchor(s))return s.toJSON(e,t);let i={
aliasCount:0,count:1,res:void 0};t.anchors.set(s,i),t.onCreate=r=>{i.res=r,delete t.onCreate};let n=s.toJSON(e,t);return t.onCreate&&t.onCreate(n),n}return typeof s=="bigint"&&!t?.keep?Number(s):s}Fi.
toJS=ji});var xe=g(Ui=>{"use strict";var Ea=Gt(),Ri=q(),Ta=U(),Ht=class{constructor(e){Object.defineProperty(this,Ri.NODE_TYPE,{value:e})}clone(){let e=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(
this));return this.range&&(e.range=this.range.slice()),e}toJS(e,{mapAsMap:t,maxAliasCount:i,onAnchor:n,reviver:r}={}){if(!Ri.isDocument(e))throw new TypeError("A document argument is required");let a={
anchors:new Map,doc:e,keep:!0,mapAsMap:t===!0,mapKeyWarned:!1,maxAliasCount:typeof i=="number"?i:100},o=Ta.toJS(this,"",a);if(typeof n=="function")for(let{count:l,res:c}of a.anchors.values())n(c,l);return typeof r==
"function"?Ea.applyReviver(r,{"":o},"",o):o}};Ui.NodeBase=Ht});var we=g(Yi=>{"use strict";var Ca=Xe(),Ia=ge(),oe=q(),Pa=xe(),Ma=U(),Xt=class extends Pa.NodeBase{constructor(e){super(oe.ALIAS),this.source=e,Object.defineProperty(this,"tag",{set(){throw new Error("\
Alias nodes cannot have tags")}})}resolve(e,t){if(t?.maxAliasCount===0)throw new ReferenceError("Alias resolution is disabled");let i;t?.aliasResolveCache?i=t.aliasResolveCache:(i=[],Ia.visit(e,{Node:(r,a)=>{
(oe.isAlias(a)||oe.hasAnchor(a))&&i.push(a)}}),t&&(t.aliasResolveCache=i));let n;for(let r of i){if(r===this)break;r.anchor===this.source&&(n=r)}if(n&&t){let{anchors:r,doc:a,maxAliasCount:o}=t,l=r.get(
n);if(l||(Ma.toJS(n,null,t),l=r.get(n)),l?.res===void 0){let c="This should not happen: Alias anchor was not resolved?";throw new ReferenceError(c)}if(o>=0&&(l.count+=1,l.aliasCount===0&&(l.aliasCount=
ze(a,n,r)),l.count*l.aliasCount>o)){let c="Excessive alias count indicates a resource exhaustion attack";throw new ReferenceError(c)}}return n}toJSON(e,t){if(!t)return{source:this.source};let i=this.resolve(
t.doc,t);if(!i){let n=`Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new ReferenceError(n)}return t.anchors.get(i).res}toString(e,t,i){let n=`*${this.source}`;if(e){
if(Ca.anchorIsValid(this.source),e.options.verifyAliasOrder&&!e.anchors.has(this.source)){let r=`Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new Error(r)}if(e.implicitKey)
return`${n} `}return n}};function ze(s,e,t){if(oe.isAlias(e)){let i=e.resolve(s),n=t&&i&&t.get(i);return n?n.count*n.aliasCount:0}else if(oe.isCollection(e)){let i=0;for(let n of e.items){let r=ze(s,n,
t);r>i&&(i=r)}return i}else if(oe.isPair(e)){let i=ze(s,e.key,t),n=ze(s,e.value,t);return Math.max(i,n)}return 1}Yi.Alias=Xt});var L=g(xt=>{"use strict";var _a=q(),$a=xe(),Da=U(),Ba=s=>!s||typeof s!="function"&&typeof s!="object",Y=class extends $a.NodeBase{constructor(e){super(_a.SCALAR),this.value=e}toJSON(e,t){return t?.keep?
this.value:Da.toJS(this.value,e,t)}toString(){return String(this.value)}};Y.BLOCK_FOLDED="BLOCK_FOLDED";Y.BLOCK_LITERAL="BLOCK_LITERAL";Y.PLAIN="PLAIN";Y.QUOTE_DOUBLE="QUOTE_DOUBLE";Y.QUOTE_SINGLE="QU\
OTE_SINGLE";xt.Scalar=Y;xt.isScalarValue=Ba});var ve=g(Ji=>{"use strict";var Ka=we(),z=q(),Vi=L(),ja="tag:yaml.org,2002:";function Fa(s,e,t){if(e){let i=t.filter(r=>r.tag===e),n=i.find(r=>!r.format)??i[0];if(!n)throw new Error(`Tag ${e} not found`);
return n}return t.find(i=>i.identify?.(s)&&!i.format)}function Ra(s,e,t){if(z.isDocument(s)&&(s=s.contents),z.isNode(s))return s;if(z.isPair(s)){let f=t.schema[z.MAP].createNode?.(t.schema,null,t);return f.
items.push(s),f}(s instanceof String||s instanceof Number||s instanceof Boolean||typeof BigInt<"u"&&s instanceof BigInt)&&(s=s.valueOf());let{aliasDuplicateObjects:i,onAnchor:n,onTagObj:r,schema:a,sourceObjects:o}=t,
l;if(i&&s&&typeof s=="object"){if(l=o.get(s),l)return l.anchor??(l.anchor=n(s)),new Ka.Alias(l.anchor);l={anchor:null,node:null},o.set(s,l)}e?.startsWith("!!")&&(e=ja+e.slice(2));let c=Fa(s,e,a.tags);
if(!c){if(s&&typeof s.toJSON=="function"&&(s=s.toJSON()),!s||typeof s!="object"){let f=new Vi.Scalar(s);return l&&(l.node=f),f}c=s instanceof Map?a[z.MAP]:Symbol.iterator in Object(s)?a[z.SEQ]:a[z.MAP]}
r&&(r(c),delete t.onTagObj);let d=c?.createNode?c.createNode(t.schema,s,t):typeof c?.nodeClass?.from=="function"?c.nodeClass.from(t.schema,s,t):new Vi.Scalar(s);return e?d.tag=e:c.default||(d.tag=c.tag),
l&&(l.node=d),d}Ji.createNode=Ra});var et=g(Ze=>{"use strict";var Ua=ve(),K=q(),Ya=xe();function zt(s,e,t){let i=t;for(let n=e.length-1;n>=0;--n){let r=e[n];if(typeof r=="number"&&Number.isInteger(r)&&r>=0){let a=[];a[r]=i,i=a}else i=new Map(
[[r,i]])}return Ua.createNode(i,void 0,{aliasDuplicateObjects:!1,keepUndefined:!1,onAnchor:()=>{throw new Error("This should not happen, please report a bug.")},schema:s,sourceObjects:new Map})}var Qi=s=>s==
null||typeof s=="object"&&!!s[Symbol.iterator]().next().done,Zt=class extends Ya.NodeBase{constructor(e,t){super(e),Object.defineProperty(this,"schema",{value:t,configurable:!0,enumerable:!1,writable:!0})}clone(e){
let t=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(this));return e&&(t.schema=e),t.items=t.items.map(i=>K.isNode(i)||K.isPair(i)?i.clone(e):i),this.range&&(t.range=this.range.
slice()),t}addIn(e,t){if(Qi(e))this.add(t);else{let[i,...n]=e,r=this.get(i,!0);if(K.isCollection(r))r.addIn(n,t);else if(r===void 0&&this.schema)this.set(i,zt(this.schema,n,t));else throw new Error(`E\
xpected YAML collection at ${i}. Remaining path: ${n}`)}}deleteIn(e){let[t,...i]=e;if(i.length===0)return this.delete(t);let n=this.get(t,!0);if(K.isCollection(n))return n.deleteIn(i);throw new Error(
`Expected YAML collection at ${t}. Remaining path: ${i}`)}getIn(e,t){let[i,...n]=e,r=this.get(i,!0);return n.length===0?!t&&K.isScalar(r)?r.value:r:K.isCollection(r)?r.getIn(n,t):void 0}hasAllNullValues(e){
return this.items.every(t=>{if(!K.isPair(t))return!1;let i=t.value;return i==null||e&&K.isScalar(i)&&i.value==null&&!i.commentBefore&&!i.comment&&!i.tag})}hasIn(e){let[t,...i]=e;if(i.length===0)return this.
has(t);let n=this.get(t,!0);return K.isCollection(n)?n.hasIn(i):!1}setIn(e,t){let[i,...n]=e;if(n.length===0)this.set(i,t);else{let r=this.get(i,!0);if(K.isCollection(r))r.setIn(n,t);else if(r===void 0&&
this.schema)this.set(i,zt(this.schema,n,t));else throw new Error(`Expected YAML collection at ${i}. Remaining path: ${n}`)}}};Ze.Collection=Zt;Ze.collectionFromPath=zt;Ze.isEmptyPath=Qi});var ke=g(tt=>{"use strict";var Va=s=>s.replace(/^(?!$)(?: $)?/gm,"#");function es(s,e){return/^\n+$/.test(s)?s.substring(1):e?s.replace(/^(?! *$)/gm,e):s}var Ja=(s,e,t)=>s.endsWith(`
`)?es(t,e):t.includes(`
`)?`
`+es(t,e):(s.endsWith(" ")?"":" ")+t;tt.indentComment=es;tt.lineComment=Ja;tt.stringifyComment=Va});var Gi=g(Ne=>{"use strict";var Qa="flow",ts="block",st="quoted";function Wa(s,e,t="flow",{indentAtStart:i,lineWidth:n=80,minContentWidth:r=20,onFold:a,onOverflow:o}={}){if(!n||n<0)return s;n<r&&(r=0);
let l=Math.max(1+r,1+n-e.length);if(s.length<=l)return s;let c=[],d={},f=n-e.length;typeof i=="number"&&(i>n-Math.max(2,r)?c.push(0):f=n-i);let u,m,y=!1,h=-1,p=-1,S=-1;t===ts&&(h=Wi(s,h,e.length),h!==
-1&&(f=h+l));for(let v;v=s[h+=1];){if(t===st&&v==="\\"){switch(p=h,s[h+1]){case"x":h+=3;break;case"u":h+=5;break;case"U":h+=9;break;default:h+=1}S=h}if(v===`
`)t===ts&&(h=Wi(s,h,e.length)),f=h+e.length+l,u=void 0;else{if(v===" "&&m&&m!==" "&&m!==`
`&&m!=="	"){let k=s[h+1];k&&k!==" "&&k!==`
`&&k!=="	"&&(u=h)}if(h>=f)if(u)c.push(u),f=u+l,u=void 0;else if(t===st){for(;m===" "||m==="	";)m=v,v=s[h+=1],y=!0;let k=h>S+1?h-2:p-1;if(d[k])return s;c.push(k),d[k]=!0,f=k+l,u=void 0}else y=!0}m=v}if(y&&
o&&o(),c.length===0)return s;a&&a();let w=s.slice(0,c[0]);for(let v=0;v<c.length;++v){let k=c[v],N=c[v+1]||s.length;k===0?w=`
${e}${s.slice(0,N)}`:(t===st&&d[k]&&(w+=`${s[k]}\\`),w+=`
${e}${s.slice(k+1,N)}`)}return w}function Wi(s,e,t){let i=e,n=e+1,r=s[n];for(;r===" "||r==="	";)if(e<n+t)r=s[++e];else{do r=s[++e];while(r&&r!==`
`);i=e,n=e+1,r=s[n]}return i}Ne.FOLD_BLOCK=ts;Ne.FOLD_FLOW=Qa;Ne.FOLD_QUOTED=st;Ne.foldFlowLines=Wa});var qe=g(Hi=>{"use strict";var $=L(),V=Gi(),nt=(s,e)=>({indentAtStart:e?s.indent.length:s.indentAtStart,lineWidth:s.options.lineWidth,minContentWidth:s.options.minContentWidth}),rt=s=>/^(%|---|\.\.\.)/m.
test(s);function Ga(s,e,t){if(!e||e<0)return!1;let i=e-t,n=s.length;if(n<=i)return!1;for(let r=0,a=0;r<n;++r)if(s[r]===`
`){if(r-a>i)return!0;if(a=r+1,n-a<=i)return!1}return!0}function Ae(s,e){let t=JSON.stringify(s);if(e.options.doubleQuotedAsJSON)return t;let{implicitKey:i}=e,n=e.options.doubleQuotedMinMultiLineLength,
r=e.indent||(rt(s)?"  ":""),a="",o=0;for(let l=0,c=t[l];c;c=t[++l])if(c===" "&&t[l+1]==="\\"&&t[l+2]==="n"&&(a+=t.slice(o,l)+"\\ ",l+=1,o=l,c="\\"),c==="\\")switch(t[l+1]){case"u":{a+=t.slice(o,l);let d=t.
substr(l+2,4);switch(d){case"0000":a+="\\0";break;case"0007":a+="\\a";break;case"000b":a+="\\v";break;case"001b":a+="\\e";break;case"0085":a+="\\N";break;case"00a0":a+="\\_";break;case"2028":a+="\\L";
break;case"2029":a+="\\P";break;default:d.substr(0,2)==="00"?a+="\\x"+d.substr(2):a+=t.substr(l,6)}l+=5,o=l+1}break;case"n":if(i||t[l+2]==='"'||t.length<n)l+=1;else{for(a+=t.slice(o,l)+`

`;t[l+2]==="\\"&&t[l+3]==="n"&&t[l+4]!=='"';)a+=`
`,l+=2;a+=r,t[l+2]===" "&&(a+="\\"),l+=1,o=l+1}break;default:l+=1}return a=o?a+t.slice(o):t,i?a:V.foldFlowLines(a,r,V.FOLD_QUOTED,nt(e,!1))}function ss(s,e){if(e.options.singleQuote===!1||e.implicitKey&&
s.includes(`
`)||/[ \t]\n|\n[ \t]/.test(s))return Ae(s,e);let t=e.indent||(rt(s)?"  ":""),i="'"+s.replace(/'/g,"''").replace(/\n+/g,`$&
${t}`)+"'";return e.implicitKey?i:V.foldFlowLines(i,t,V.FOLD_FLOW,nt(e,!1))}function le(s,e){let{singleQuote:t}=e.options,i;if(t===!1)i=Ae;else{let n=s.includes('"'),r=s.includes("'");n&&!r?i=ss:r&&!n?
i=Ae:i=t?ss:Ae}return i(s,e)}var is;try{is=new RegExp(`(^|(?<!
))
+(?!
|$)`,"g")}catch{is=/\n+(?!\n|$)/g}function it({comment:s,type:e,value:t},i,n,r){let{blockQuote:a,commentString:o,lineWidth:l}=i.options;if(!a||/\n[\t ]+$/.test(t))return le(t,i);let c=i.indent||(i.forceBlockIndent||
rt(t)?"  ":""),d=a==="literal"?!0:a==="folded"||e===$.Scalar.BLOCK_FOLDED?!1:e===$.Scalar.BLOCK_LITERAL?!0:!Ga(t,l,c.length);if(!t)return d?`|
`:`>
`;let f,u;for(u=t.length;u>0;--u){let N=t[u-1];if(N!==`
`&&N!=="	"&&N!==" ")break}let m=t.substring(u),y=m.indexOf(`
`);y===-1?f="-":t===m||y!==m.length-1?(f="+",r&&r()):f="",m&&(t=t.slice(0,-m.length),m[m.length-1]===`
`&&(m=m.slice(0,-1)),m=m.replace(is,`$&${c}`));let h=!1,p,S=-1;for(p=0;p<t.length;++p){let N=t[p];if(N===" ")h=!0;else if(N===`
`)S=p;else break}let w=t.substring(0,S<p?S+1:p);w&&(t=t.substring(w.length),w=w.replace(/\n+/g,`$&${c}`));let k=(h?c?"2":"1":"")+f;if(s&&(k+=" "+o(s.replace(/ ?[\r\n]+/g," ")),n&&n()),!d){let N=t.replace(
/\n+/g,`
$&`).replace(/(?:^|\n)([\t ].*)(?:([\n\t ]*)\n(?![\n\t ]))?/g,"$1$2").replace(/\n+/g,`$&${c}`),A=!1,O=nt(i,!0);a!=="folded"&&e!==$.Scalar.BLOCK_FOLDED&&(O.onOverflow=()=>{A=!0});let b=V.foldFlowLines(
`${w}${N}${m}`,c,V.FOLD_BLOCK,O);if(!A)return`>${k}
${c}${b}`}return t=t.replace(/\n+/g,`$&${c}`),`|${k}
${c}${w}${t}${m}`}function Ha(s,e,t,i){let{type:n,value:r}=s,{actualString:a,implicitKey:o,indent:l,indentStep:c,inFlow:d}=e;if(o&&r.includes(`
`)||d&&/[[\]{},]/.test(r))return le(r,e);if(/^[\n\t ,[\]{}#&*!|>'"%@`]|^[?-]$|^[?-][ \t]|[\n:][ \t]|[ \t]\n|[\n\t ]#|[\n\t :]$/.test(r))return o||d||!r.includes(`
`)?le(r,e):it(s,e,t,i);if(!o&&!d&&n!==$.Scalar.PLAIN&&r.includes(`
`))return it(s,e,t,i);if(rt(r)){if(l==="")return e.forceBlockIndent=!0,it(s,e,t,i);if(o&&l===c)return le(r,e)}let f=r.replace(/\n+/g,`$&
${l}`);if(a){let u=h=>h.default&&h.tag!=="tag:yaml.org,2002:str"&&h.test?.test(f),{compat:m,tags:y}=e.doc.schema;if(y.some(u)||m?.some(u))return le(r,e)}return o?f:V.foldFlowLines(f,l,V.FOLD_FLOW,nt(e,
!1))}function Xa(s,e,t,i){let{implicitKey:n,inFlow:r}=e,a=typeof s.value=="string"?s:Object.assign({},s,{value:String(s.value)}),{type:o}=s;o!==$.Scalar.QUOTE_DOUBLE&&/[\x00-\x08\x0b-\x1f\x7f-\x9f\u{D800}-\u{DFFF}]/u.
test(a.value)&&(o=$.Scalar.QUOTE_DOUBLE);let l=d=>{switch(d){case $.Scalar.BLOCK_FOLDED:case $.Scalar.BLOCK_LITERAL:return n||r?le(a.value,e):it(a,e,t,i);case $.Scalar.QUOTE_DOUBLE:return Ae(a.value,e);case $.
Scalar.QUOTE_SINGLE:return ss(a.value,e);case $.Scalar.PLAIN:return Ha(a,e,t,i);default:return null}},c=l(o);if(c===null){let{defaultKeyType:d,defaultStringType:f}=e.options,u=n&&d||f;if(c=l(u),c===null)
throw new Error(`Unsupported default string type ${u}`)}return c}Hi.stringifyString=Xa});var Oe=g(ns=>{"use strict";var xa=Xe(),J=q(),za=ke(),Za=qe();function eo(s,e){let t=Object.assign({blockQuote:!0,commentString:za.stringifyComment,defaultKeyType:null,defaultStringType:"PLAIN",directives:null,
doubleQuotedAsJSON:!1,doubleQuotedMinMultiLineLength:40,falseStr:"false",flowCollectionPadding:!0,indentSeq:!0,lineWidth:80,minContentWidth:20,nullStr:"null",simpleKeys:!1,singleQuote:null,trailingComma:!1,
trueStr:"true",verifyAliasOrder:!0},s.schema.toStringOptions,e),i;switch(t.collectionStyle){case"block":i=!1;break;case"flow":i=!0;break;default:i=null}return{anchors:new Set,doc:s,flowCollectionPadding:t.
flowCollectionPadding?" ":"",indent:"",indentStep:typeof t.indent=="number"?" ".repeat(t.indent):"  ",inFlow:i,options:t}}function to(s,e){if(e.tag){let n=s.filter(r=>r.tag===e.tag);if(n.length>0)return n.
find(r=>r.format===e.format)??n[0]}let t,i;if(J.isScalar(e)){i=e.value;let n=s.filter(r=>r.identify?.(i));if(n.length>1){let r=n.filter(a=>a.test);r.length>0&&(n=r)}t=n.find(r=>r.format===e.format)??n.
find(r=>!r.format)}else i=e,t=s.find(n=>n.nodeClass&&i instanceof n.nodeClass);if(!t){let n=i?.constructor?.name??(i===null?"null":typeof i);throw new Error(`Tag not resolved for ${n} value`)}return t}
function so(s,e,{anchors:t,doc:i}){if(!i.directives)return"";let n=[],r=(J.isScalar(s)||J.isCollection(s))&&s.anchor;r&&xa.anchorIsValid(r)&&(t.add(r),n.push(`&${r}`));let a=s.tag??(e.default?null:e.tag);
return a&&n.push(i.directives.tagString(a)),n.join(" ")}function io(s,e,t,i){if(J.isPair(s))return s.toString(e,t,i);if(J.isAlias(s)){if(e.doc.directives)return s.toString(e);if(e.resolvedAliases?.has(
s))throw new TypeError("Cannot stringify circular structure without alias nodes");e.resolvedAliases?e.resolvedAliases.add(s):e.resolvedAliases=new Set([s]),s=s.resolve(e.doc)}let n,r=J.isNode(s)?s:e.doc.
createNode(s,{onTagObj:l=>n=l});n??(n=to(e.doc.schema.tags,r));let a=so(r,n,e);a.length>0&&(e.indentAtStart=(e.indentAtStart??0)+a.length+1);let o=typeof n.stringify=="function"?n.stringify(r,e,t,i):J.
isScalar(r)?Za.stringifyString(r,e,t,i):r.toString(e,t,i);return a?J.isScalar(r)||o[0]==="{"||o[0]==="["?`${a} ${o}`:`${a}
${e.indent}${o}`:o}ns.createStringifyContext=eo;ns.stringify=io});var Zi=g(zi=>{"use strict";var F=q(),Xi=L(),xi=Oe(),Le=ke();function no({key:s,value:e},t,i,n){let{allNullValues:r,doc:a,indent:o,indentStep:l,options:{commentString:c,indentSeq:d,simpleKeys:f}}=t,u=F.
isNode(s)&&s.comment||null;if(f){if(u)throw new Error("With simple keys, key nodes cannot have comments");if(F.isCollection(s)||!F.isNode(s)&&typeof s=="object"){let O="With simple keys, collection ca\
nnot be used as a key value";throw new Error(O)}}let m=!f&&(!s||u&&e==null&&!t.inFlow||F.isCollection(s)||(F.isScalar(s)?s.type===Xi.Scalar.BLOCK_FOLDED||s.type===Xi.Scalar.BLOCK_LITERAL:typeof s=="ob\
ject"));t=Object.assign({},t,{allNullValues:!1,implicitKey:!m&&(f||!r),indent:o+l});let y=!1,h=!1,p=xi.stringify(s,t,()=>y=!0,()=>h=!0);if(!m&&!t.inFlow&&p.length>1024){if(f)throw new Error("With simp\
le keys, single line scalar must not span more than 1024 characters");m=!0}if(t.inFlow){if(r||e==null)return y&&i&&i(),p===""?"?":m?`? ${p}`:p}else if(r&&!f||e==null&&m)return p=`? ${p}`,u&&!y?p+=Le.lineComment(
p,t.indent,c(u)):h&&n&&n(),p;y&&(u=null),m?(u&&(p+=Le.lineComment(p,t.indent,c(u))),p=`? ${p}
${o}:`):(p=`${p}:`,u&&(p+=Le.lineComment(p,t.indent,c(u))));let S,w,v;F.isNode(e)?(S=!!e.spaceBefore,w=e.commentBefore,v=e.comment):(S=!1,w=null,v=null,e&&typeof e=="object"&&(e=a.createNode(e))),t.implicitKey=
!1,!m&&!u&&F.isScalar(e)&&(t.indentAtStart=p.length+1),h=!1,!d&&l.length>=2&&!t.inFlow&&!m&&F.isSeq(e)&&!e.flow&&!e.tag&&!e.anchor&&(t.indent=t.indent.substring(2));let k=!1,N=xi.stringify(e,t,()=>k=!0,
()=>h=!0),A=" ";if(u||S||w){if(A=S?`
`:"",w){let O=c(w);A+=`
${Le.indentComment(O,t.indent)}`}N===""&&!t.inFlow?A===`
`&&v&&(A=`

`):A+=`
${t.indent}`}else if(!m&&F.isCollection(e)){let O=N[0],b=N.indexOf(`
`),E=b!==-1,R=t.inFlow??e.flow??e.items.length===0;if(E||!R){let ne=!1;if(E&&(O==="&"||O==="!")){let T=N.indexOf(" ");O==="&"&&T!==-1&&T<b&&N[T+1]==="!"&&(T=N.indexOf(" ",T+1)),(T===-1||b<T)&&(ne=!0)}
ne||(A=`
${t.indent}`)}}else(N===""||N[0]===`
`)&&(A="");return p+=A+N,t.inFlow?k&&i&&i():v&&!k?p+=Le.lineComment(p,t.indent,c(v)):h&&n&&n(),p}zi.stringifyPair=no});var as=g(rs=>{"use strict";var en=require("process");function ro(s,...e){s==="debug"&&console.log(...e)}function ao(s,e){(s==="debug"||s==="warn")&&(typeof en.emitWarning=="function"?en.emitWarning(e):
console.warn(e))}rs.debug=ro;rs.warn=ao});var ft=g(ct=>{"use strict";var lt=q(),tn=L(),at="<<",ot={identify:s=>s===at||typeof s=="symbol"&&s.description===at,default:"key",tag:"tag:yaml.org,2002:merge",test:/^<<$/,resolve:()=>Object.assign(new tn.
Scalar(Symbol(at)),{addToJSMap:sn}),stringify:()=>at},oo=(s,e)=>(ot.identify(e)||lt.isScalar(e)&&(!e.type||e.type===tn.Scalar.PLAIN)&&ot.identify(e.value))&&s?.doc.schema.tags.some(t=>t.tag===ot.tag&&
t.default);function sn(s,e,t){let i=nn(s,t);if(lt.isSeq(i))for(let n of i.items)os(s,e,n);else if(Array.isArray(i))for(let n of i)os(s,e,n);else os(s,e,i)}function os(s,e,t){let i=nn(s,t);if(!lt.isMap(
i))throw new Error("Merge sources must be maps or map aliases");let n=i.toJSON(null,s,Map);for(let[r,a]of n)e instanceof Map?e.has(r)||e.set(r,a):e instanceof Set?e.add(r):Object.prototype.hasOwnProperty.
call(e,r)||Object.defineProperty(e,r,{value:a,writable:!0,enumerable:!0,configurable:!0});return e}function nn(s,e){return s&&lt.isAlias(e)?e.resolve(s.doc,s):e}ct.addMergeToJSMap=sn;ct.isMergeKey=oo;
ct.merge=ot});var cs=g(on=>{"use strict";var lo=as(),rn=ft(),co=Oe(),an=q(),ls=U();function fo(s,e,{key:t,value:i}){if(an.isNode(t)&&t.addToJSMap)t.addToJSMap(s,e,i);else if(rn.isMergeKey(s,t))rn.addMergeToJSMap(s,
e,i);else{let n=ls.toJS(t,"",s);if(e instanceof Map)e.set(n,ls.toJS(i,n,s));else if(e instanceof Set)e.add(n);else{let r=uo(t,n,s),a=ls.toJS(i,r,s);r in e?Object.defineProperty(e,r,{value:a,writable:!0,
enumerable:!0,configurable:!0}):e[r]=a}}return e}function uo(s,e,t){if(e===null)return"";if(typeof e!="object")return String(e);if(an.isNode(s)&&t?.doc){let i=co.createStringifyContext(t.doc,{});i.anchors=
new Set;for(let r of t.anchors.keys())i.anchors.add(r.anchor);i.inFlow=!0,i.inStringifyKey=!0;let n=s.toString(i);if(!t.mapKeyWarned){let r=JSON.stringify(n);r.length>40&&(r=r.substring(0,36)+'..."'),
lo.warn(t.doc.options.logLevel,`Keys with collection values will be stringified due to JS Object restrictions: ${r}. Set mapAsMap: true to use object keys.`),t.mapKeyWarned=!0}return n}return JSON.stringify(
e)}on.addPairToJSMap=fo});var Q=g(fs=>{"use strict";var ln=ve(),ho=Zi(),po=cs(),ut=q();function mo(s,e,t){let i=ln.createNode(s,void 0,t),n=ln.createNode(e,void 0,t);return new ht(i,n)}var ht=class s{constructor(e,t=null){Object.
defineProperty(this,ut.NODE_TYPE,{value:ut.PAIR}),this.key=e,this.value=t}clone(e){let{key:t,value:i}=this;return ut.isNode(t)&&(t=t.clone(e)),ut.isNode(i)&&(i=i.clone(e)),new s(t,i)}toJSON(e,t){let i=t?.
mapAsMap?new Map:{};return po.addPairToJSMap(t,i,this)}toString(e,t,i){return e?.doc?ho.stringifyPair(this,e,t,i):JSON.stringify(this)}};fs.Pair=ht;fs.createPair=mo});var us=g(fn=>{"use strict";var Z=q(),cn=Oe(),dt=ke();function go(s,e,t){return(e.inFlow??s.flow?bo:yo)(s,e,t)}function yo({comment:s,items:e},t,{blockItemPrefix:i,flowChars:n,itemIndent:r,onChompKeep:a,
onComment:o}){let{indent:l,options:{commentString:c}}=t,d=Object.assign({},t,{indent:r,type:null}),f=!1,u=[];for(let y=0;y<e.length;++y){let h=e[y],p=null;if(Z.isNode(h))!f&&h.spaceBefore&&u.push(""),
pt(t,u,h.commentBefore,f),h.comment&&(p=h.comment);else if(Z.isPair(h)){let w=Z.isNode(h.key)?h.key:null;w&&(!f&&w.spaceBefore&&u.push(""),pt(t,u,w.commentBefore,f))}f=!1;let S=cn.stringify(h,d,()=>p=
null,()=>f=!0);p&&(S+=dt.lineComment(S,r,c(p))),f&&p&&(f=!1),u.push(i+S)}let m;if(u.length===0)m=n.start+n.end;else{m=u[0];for(let y=1;y<u.length;++y){let h=u[y];m+=h?`
${l}${h}`:`
`}}return s?(m+=`
`+dt.indentComment(c(s),l),o&&o()):f&&a&&a(),m}function bo({items:s},e,{flowChars:t,itemIndent:i}){let{indent:n,indentStep:r,flowCollectionPadding:a,options:{commentString:o}}=e;i+=r;let l=Object.assign(
{},e,{indent:i,inFlow:!0,type:null}),c=!1,d=0,f=[];for(let y=0;y<s.length;++y){let h=s[y],p=null;if(Z.isNode(h))h.spaceBefore&&f.push(""),pt(e,f,h.commentBefore,!1),h.comment&&(p=h.comment);else if(Z.
isPair(h)){let w=Z.isNode(h.key)?h.key:null;w&&(w.spaceBefore&&f.push(""),pt(e,f,w.commentBefore,!1),w.comment&&(c=!0));let v=Z.isNode(h.value)?h.value:null;v?(v.comment&&(p=v.comment),v.commentBefore&&
(c=!0)):h.value==null&&w?.comment&&(p=w.comment)}p&&(c=!0);let S=cn.stringify(h,l,()=>p=null);c||(c=f.length>d||S.includes(`
`)),y<s.length-1?S+=",":e.options.trailingComma&&(e.options.lineWidth>0&&(c||(c=f.reduce((w,v)=>w+v.length+2,2)+(S.length+2)>e.options.lineWidth)),c&&(S+=",")),p&&(S+=dt.lineComment(S,i,o(p))),f.push(
S),d=f.length}let{start:u,end:m}=t;if(f.length===0)return u+m;if(!c){let y=f.reduce((h,p)=>h+p.length+2,2);c=e.options.lineWidth>0&&y>e.options.lineWidth}if(c){let y=u;for(let h of f)y+=h?`
${r}${n}${h}`:`
`;return`${y}
${n}${m}`}else return`${u}${a}${f.join(" ")}${a}${m}`}function pt({indent:s,options:{commentString:e}},t,i,n){if(i&&n&&(i=i.replace(/^\n+/,"")),i){let r=dt.indentComment(e(i),s);t.push(r.trimStart())}}
fn.stringifyCollection=go});var G=g(ds=>{"use strict";var So=us(),wo=cs(),vo=et(),W=q(),mt=Q(),ko=L();function Ee(s,e){let t=W.isScalar(e)?e.value:e;for(let i of s)if(W.isPair(i)&&(i.key===e||i.key===t||W.isScalar(i.key)&&i.key.
value===t))return i}var hs=class extends vo.Collection{static get tagName(){return"tag:yaml.org,2002:map"}constructor(e){super(W.MAP,e),this.items=[]}static from(e,t,i){let{keepUndefined:n,replacer:r}=i,
a=new this(e),o=(l,c)=>{if(typeof r=="function")c=r.call(t,l,c);else if(Array.isArray(r)&&!r.includes(l))return;(c!==void 0||n)&&a.items.push(mt.createPair(l,c,i))};if(t instanceof Map)for(let[l,c]of t)
o(l,c);else if(t&&typeof t=="object")for(let l of Object.keys(t))o(l,t[l]);return typeof e.sortMapEntries=="function"&&a.items.sort(e.sortMapEntries),a}add(e,t){let i;W.isPair(e)?i=e:!e||typeof e!="ob\
ject"||!("key"in e)?i=new mt.Pair(e,e?.value):i=new mt.Pair(e.key,e.value);let n=Ee(this.items,i.key),r=this.schema?.sortMapEntries;if(n){if(!t)throw new Error(`Key ${i.key} already set`);W.isScalar(n.
value)&&ko.isScalarValue(i.value)?n.value.value=i.value:n.value=i.value}else if(r){let a=this.items.findIndex(o=>r(i,o)<0);a===-1?this.items.push(i):this.items.splice(a,0,i)}else this.items.push(i)}delete(e){
let t=Ee(this.items,e);return t?this.items.splice(this.items.indexOf(t),1).length>0:!1}get(e,t){let n=Ee(this.items,e)?.value;return(!t&&W.isScalar(n)?n.value:n)??void 0}has(e){return!!Ee(this.items,e)}set(e,t){
this.add(new mt.Pair(e,t),!0)}toJSON(e,t,i){let n=i?new i:t?.mapAsMap?new Map:{};t?.onCreate&&t.onCreate(n);for(let r of this.items)wo.addPairToJSMap(t,n,r);return n}toString(e,t,i){if(!e)return JSON.
stringify(this);for(let n of this.items)if(!W.isPair(n))throw new Error(`Map items must all be pairs; found ${JSON.stringify(n)} instead`);return!e.allNullValues&&this.hasAllNullValues(!1)&&(e=Object.
assign({},e,{allNullValues:!0})),So.stringifyCollection(this,e,{blockItemPrefix:"",flowChars:{start:"{",end:"}"},itemIndent:e.indent||"",onChompKeep:i,onComment:t})}};ds.YAMLMap=hs;ds.findPair=Ee});var ce=g(hn=>{"use strict";var No=q(),un=G(),Ao={collection:"map",default:!0,nodeClass:un.YAMLMap,tag:"tag:yaml.org,2002:map",resolve(s,e){return No.isMap(s)||e("Expected a mapping for this tag"),s},createNode:(s,e,t)=>un.
YAMLMap.from(s,e,t)};hn.map=Ao});var H=g(dn=>{"use strict";var qo=ve(),Oo=us(),Lo=et(),yt=q(),Eo=L(),To=U(),ps=class extends Lo.Collection{static get tagName(){return"tag:yaml.org,2002:seq"}constructor(e){super(yt.SEQ,e),this.items=[]}add(e){
this.items.push(e)}delete(e){let t=gt(e);return typeof t!="number"?!1:this.items.splice(t,1).length>0}get(e,t){let i=gt(e);if(typeof i!="number")return;let n=this.items[i];return!t&&yt.isScalar(n)?n.value:
n}has(e){let t=gt(e);return typeof t=="number"&&t<this.items.length}set(e,t){let i=gt(e);if(typeof i!="number")throw new Error(`Expected a valid index, not ${e}.`);let n=this.items[i];yt.isScalar(n)&&
Eo.isScalarValue(t)?n.value=t:this.items[i]=t}toJSON(e,t){let i=[];t?.onCreate&&t.onCreate(i);let n=0;for(let r of this.items)i.push(To.toJS(r,String(n++),t));return i}toString(e,t,i){return e?Oo.stringifyCollection(
this,e,{blockItemPrefix:"- ",flowChars:{start:"[",end:"]"},itemIndent:(e.indent||"")+"  ",onChompKeep:i,onComment:t}):JSON.stringify(this)}static from(e,t,i){let{replacer:n}=i,r=new this(e);if(t&&Symbol.
iterator in Object(t)){let a=0;for(let o of t){if(typeof n=="function"){let l=t instanceof Set?o:String(a++);o=n.call(t,l,o)}r.items.push(qo.createNode(o,void 0,i))}}return r}};function gt(s){let e=yt.
isScalar(s)?s.value:s;return e&&typeof e=="string"&&(e=Number(e)),typeof e=="number"&&Number.isInteger(e)&&e>=0?e:null}dn.YAMLSeq=ps});var fe=g(mn=>{"use strict";var Co=q(),pn=H(),Io={collection:"seq",default:!0,nodeClass:pn.YAMLSeq,tag:"tag:yaml.org,2002:seq",resolve(s,e){return Co.isSeq(s)||e("Expected a sequence for this tag"),s},
createNode:(s,e,t)=>pn.YAMLSeq.from(s,e,t)};mn.seq=Io});var Te=g(gn=>{"use strict";var Po=qe(),Mo={identify:s=>typeof s=="string",default:!0,tag:"tag:yaml.org,2002:str",resolve:s=>s,stringify(s,e,t,i){return e=Object.assign({actualString:!0},e),Po.stringifyString(
s,e,t,i)}};gn.string=Mo});var bt=g(Sn=>{"use strict";var yn=L(),bn={identify:s=>s==null,createNode:()=>new yn.Scalar(null),default:!0,tag:"tag:yaml.org,2002:null",test:/^(?:~|[Nn]ull|NULL)?$/,resolve:()=>new yn.Scalar(null),stringify:({
source:s},e)=>typeof s=="string"&&bn.test.test(s)?s:e.options.nullStr};Sn.nullTag=bn});var ms=g(vn=>{"use strict";var _o=L(),wn={identify:s=>typeof s=="boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:[Tt]rue|TRUE|[Ff]alse|FALSE)$/,resolve:s=>new _o.Scalar(s[0]==="t"||s[0]==="\
T"),stringify({source:s,value:e},t){if(s&&wn.test.test(s)){let i=s[0]==="t"||s[0]==="T";if(e===i)return s}return e?t.options.trueStr:t.options.falseStr}};vn.boolTag=wn});var ue=g(kn=>{"use strict";function $o({format:s,minFractionDigits:e,tag:t,value:i}){if(typeof i=="bigint")return String(i);let n=typeof i=="number"?i:Number(i);if(!isFinite(n))return isNaN(n)?".nan":
n<0?"-.inf":".inf";let r=Object.is(i,-0)?"-0":JSON.stringify(i);if(!s&&e&&(!t||t==="tag:yaml.org,2002:float")&&/^-?\d/.test(r)&&!r.includes("e")){let a=r.indexOf(".");a<0&&(a=r.length,r+=".");let o=e-
(r.length-a-1);for(;o-- >0;)r+="0"}return r}kn.stringifyNumber=$o});var ys=g(St=>{"use strict";var Do=L(),gs=ue(),Bo={identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:s=>s.slice(-3).toLowerCase()===
"nan"?NaN:s[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:gs.stringifyNumber},Ko={identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"EXP",test:/^[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)[eE][-+]?[0-9]+$/,
resolve:s=>parseFloat(s),stringify(s){let e=Number(s.value);return isFinite(e)?e.toExponential():gs.stringifyNumber(s)}},jo={identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^[-+]?(?:\.[0-9]+|[0-9]+\.[0-9]*)$/,
resolve(s){let e=new Do.Scalar(parseFloat(s)),t=s.indexOf(".");return t!==-1&&s[s.length-1]==="0"&&(e.minFractionDigits=s.length-t-1),e},stringify:gs.stringifyNumber};St.float=jo;St.floatExp=Ko;St.floatNaN=
Bo});var Ss=g(vt=>{"use strict";var Nn=ue(),wt=s=>typeof s=="bigint"||Number.isInteger(s),bs=(s,e,t,{intAsBigInt:i})=>i?BigInt(s):parseInt(s.substring(e),t);function An(s,e,t){let{value:i}=s;return wt(i)&&
i>=0?t+i.toString(e):Nn.stringifyNumber(s)}var Fo={identify:s=>wt(s)&&s>=0,default:!0,tag:"tag:yaml.org,2002:int",format:"OCT",test:/^0o[0-7]+$/,resolve:(s,e,t)=>bs(s,2,8,t),stringify:s=>An(s,8,"0o")},
Ro={identify:wt,default:!0,tag:"tag:yaml.org,2002:int",test:/^[-+]?[0-9]+$/,resolve:(s,e,t)=>bs(s,0,10,t),stringify:Nn.stringifyNumber},Uo={identify:s=>wt(s)&&s>=0,default:!0,tag:"tag:yaml.org,2002:in\
t",format:"HEX",test:/^0x[0-9a-fA-F]+$/,resolve:(s,e,t)=>bs(s,2,16,t),stringify:s=>An(s,16,"0x")};vt.int=Ro;vt.intHex=Uo;vt.intOct=Fo});var On=g(qn=>{"use strict";var Yo=ce(),Vo=bt(),Jo=fe(),Qo=Te(),Wo=ms(),ws=ys(),vs=Ss(),Go=[Yo.map,Jo.seq,Qo.string,Vo.nullTag,Wo.boolTag,vs.intOct,vs.int,vs.intHex,ws.floatNaN,ws.floatExp,ws.float];qn.
schema=Go});var Tn=g(En=>{"use strict";var Ho=L(),Xo=ce(),xo=fe();function Ln(s){return typeof s=="bigint"||Number.isInteger(s)}var kt=({value:s})=>JSON.stringify(s),zo=[{identify:s=>typeof s=="string",default:!0,
tag:"tag:yaml.org,2002:str",resolve:s=>s,stringify:kt},{identify:s=>s==null,createNode:()=>new Ho.Scalar(null),default:!0,tag:"tag:yaml.org,2002:null",test:/^null$/,resolve:()=>null,stringify:kt},{identify:s=>typeof s==
"boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^true$|^false$/,resolve:s=>s==="true",stringify:kt},{identify:Ln,default:!0,tag:"tag:yaml.org,2002:int",test:/^-?(?:0|[1-9][0-9]*)$/,resolve:(s,e,{
intAsBigInt:t})=>t?BigInt(s):parseInt(s,10),stringify:({value:s})=>Ln(s)?s.toString():JSON.stringify(s)},{identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^-?(?:0|[1-9][0-9]*)(?:\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$/,
resolve:s=>parseFloat(s),stringify:kt}],Zo={default:!0,tag:"",test:/^/,resolve(s,e){return e(`Unresolved plain scalar ${JSON.stringify(s)}`),s}},el=[Xo.map,xo.seq].concat(zo,Zo);En.schema=el});var Ns=g(Cn=>{"use strict";var Ce=require("buffer"),ks=L(),tl=qe(),sl={identify:s=>s instanceof Uint8Array,default:!1,tag:"tag:yaml.org,2002:binary",resolve(s,e){if(typeof Ce.Buffer=="function")return Ce.
Buffer.from(s,"base64");if(typeof atob=="function"){let t=atob(s.replace(/[\n\r]/g,"")),i=new Uint8Array(t.length);for(let n=0;n<t.length;++n)i[n]=t.charCodeAt(n);return i}else return e("This environm\
ent does not support reading binary tags; either Buffer or atob is required"),s},stringify({comment:s,type:e,value:t},i,n,r){if(!t)return"";let a=t,o;if(typeof Ce.Buffer=="function")o=a instanceof Ce.
Buffer?a.toString("base64"):Ce.Buffer.from(a.buffer).toString("base64");else if(typeof btoa=="function"){let l="";for(let c=0;c<a.length;++c)l+=String.fromCharCode(a[c]);o=btoa(l)}else throw new Error(
"This environment does not support writing binary tags; either Buffer or btoa is required");if(e??(e=ks.Scalar.BLOCK_LITERAL),e!==ks.Scalar.QUOTE_DOUBLE){let l=Math.max(i.options.lineWidth-i.indent.length,
i.options.minContentWidth),c=Math.ceil(o.length/l),d=new Array(c);for(let f=0,u=0;f<c;++f,u+=l)d[f]=o.substr(u,l);o=d.join(e===ks.Scalar.BLOCK_LITERAL?`
`:" ")}return tl.stringifyString({comment:s,type:e,value:o},i,n,r)}};Cn.binary=sl});var qt=g(At=>{"use strict";var Nt=q(),As=Q(),il=L(),nl=H();function In(s,e){if(Nt.isSeq(s))for(let t=0;t<s.items.length;++t){let i=s.items[t];if(!Nt.isPair(i)){if(Nt.isMap(i)){i.items.length>1&&e("Eac\
h pair must have its own sequence indicator");let n=i.items[0]||new As.Pair(new il.Scalar(null));if(i.commentBefore&&(n.key.commentBefore=n.key.commentBefore?`${i.commentBefore}
${n.key.commentBefore}`:i.commentBefore),i.comment){let r=n.value??n.key;r.comment=r.comment?`${i.comment}
${r.comment}`:i.comment}i=n}s.items[t]=Nt.isPair(i)?i:new As.Pair(i)}}else e("Expected a sequence for this tag");return s}function Pn(s,e,t){let{replacer:i}=t,n=new nl.YAMLSeq(s);n.tag="tag:yaml.org,2\
002:pairs";let r=0;if(e&&Symbol.iterator in Object(e))for(let a of e){typeof i=="function"&&(a=i.call(e,String(r++),a));let o,l;if(Array.isArray(a))if(a.length===2)o=a[0],l=a[1];else throw new TypeError(
`Expected [key, value] tuple: ${a}`);else if(a&&a instanceof Object){let c=Object.keys(a);if(c.length===1)o=c[0],l=a[o];else throw new TypeError(`Expected tuple with one key, not ${c.length} keys`)}else
o=a;n.items.push(As.createPair(o,l,t))}return n}var rl={collection:"seq",default:!1,tag:"tag:yaml.org,2002:pairs",resolve:In,createNode:Pn};At.createPairs=Pn;At.pairs=rl;At.resolvePairs=In});var Ls=g(Os=>{"use strict";var Mn=q(),qs=U(),Ie=G(),al=H(),_n=qt(),ee=class s extends al.YAMLSeq{constructor(){super(),this.add=Ie.YAMLMap.prototype.add.bind(this),this.delete=Ie.YAMLMap.prototype.delete.
bind(this),this.get=Ie.YAMLMap.prototype.get.bind(this),this.has=Ie.YAMLMap.prototype.has.bind(this),this.set=Ie.YAMLMap.prototype.set.bind(this),this.tag=s.tag}toJSON(e,t){if(!t)return super.toJSON(e);
let i=new Map;t?.onCreate&&t.onCreate(i);for(let n of this.items){let r,a;if(Mn.isPair(n)?(r=qs.toJS(n.key,"",t),a=qs.toJS(n.value,r,t)):r=qs.toJS(n,"",t),i.has(r))throw new Error("Ordered maps must n\
ot include duplicate keys");i.set(r,a)}return i}static from(e,t,i){let n=_n.createPairs(e,t,i),r=new this;return r.items=n.items,r}};ee.tag="tag:yaml.org,2002:omap";var ol={collection:"seq",identify:s=>s instanceof
Map,nodeClass:ee,default:!1,tag:"tag:yaml.org,2002:omap",resolve(s,e){let t=_n.resolvePairs(s,e),i=[];for(let{key:n}of t.items)Mn.isScalar(n)&&(i.includes(n.value)?e(`Ordered maps must not include dup\
licate keys: ${n.value}`):i.push(n.value));return Object.assign(new ee,t)},createNode:(s,e,t)=>ee.from(s,e,t)};Os.YAMLOMap=ee;Os.omap=ol});var jn=g(Es=>{"use strict";var $n=L();function Dn({value:s,source:e},t){return e&&(s?Bn:Kn).test.test(e)?e:s?t.options.trueStr:t.options.falseStr}var Bn={identify:s=>s===!0,default:!0,tag:"tag:yaml.or\
g,2002:bool",test:/^(?:Y|y|[Yy]es|YES|[Tt]rue|TRUE|[Oo]n|ON)$/,resolve:()=>new $n.Scalar(!0),stringify:Dn},Kn={identify:s=>s===!1,default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:N|n|[Nn]o|NO|[Ff]alse|FALSE|[Oo]ff|OFF)$/,
resolve:()=>new $n.Scalar(!1),stringify:Dn};Es.falseTag=Kn;Es.trueTag=Bn});var Fn=g(Ot=>{"use strict";var ll=L(),Ts=ue(),cl={identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:s=>s.slice(-3).toLowerCase()===
"nan"?NaN:s[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:Ts.stringifyNumber},fl={identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"EXP",test:/^[-+]?(?:[0-9][0-9_]*)?(?:\.[0-9_]*)?[eE][-+]?[0-9]+$/,
resolve:s=>parseFloat(s.replace(/_/g,"")),stringify(s){let e=Number(s.value);return isFinite(e)?e.toExponential():Ts.stringifyNumber(s)}},ul={identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.or\
g,2002:float",test:/^[-+]?(?:[0-9][0-9_]*)?\.[0-9_]*$/,resolve(s){let e=new ll.Scalar(parseFloat(s.replace(/_/g,""))),t=s.indexOf(".");if(t!==-1){let i=s.substring(t+1).replace(/_/g,"");i[i.length-1]===
"0"&&(e.minFractionDigits=i.length)}return e},stringify:Ts.stringifyNumber};Ot.float=ul;Ot.floatExp=fl;Ot.floatNaN=cl});var Un=g(Me=>{"use strict";var Rn=ue(),Pe=s=>typeof s=="bigint"||Number.isInteger(s);function Lt(s,e,t,{intAsBigInt:i}){let n=s[0];if((n==="-"||n==="+")&&(e+=1),s=s.substring(e).replace(/_/g,""),i){switch(t){case 2:
s=`0b${s}`;break;case 8:s=`0o${s}`;break;case 16:s=`0x${s}`;break}let a=BigInt(s);return n==="-"?BigInt(-1)*a:a}let r=parseInt(s,t);return n==="-"?-1*r:r}function Cs(s,e,t){let{value:i}=s;if(Pe(i)){let n=i.
toString(e);return i<0?"-"+t+n.substr(1):t+n}return Rn.stringifyNumber(s)}var hl={identify:Pe,default:!0,tag:"tag:yaml.org,2002:int",format:"BIN",test:/^[-+]?0b[0-1_]+$/,resolve:(s,e,t)=>Lt(s,2,2,t),stringify:s=>Cs(
s,2,"0b")},dl={identify:Pe,default:!0,tag:"tag:yaml.org,2002:int",format:"OCT",test:/^[-+]?0[0-7_]+$/,resolve:(s,e,t)=>Lt(s,1,8,t),stringify:s=>Cs(s,8,"0")},pl={identify:Pe,default:!0,tag:"tag:yaml.or\
g,2002:int",test:/^[-+]?[0-9][0-9_]*$/,resolve:(s,e,t)=>Lt(s,0,10,t),stringify:Rn.stringifyNumber},ml={identify:Pe,default:!0,tag:"tag:yaml.org,2002:int",format:"HEX",test:/^[-+]?0x[0-9a-fA-F_]+$/,resolve:(s,e,t)=>Lt(
s,2,16,t),stringify:s=>Cs(s,16,"0x")};Me.int=pl;Me.intBin=hl;Me.intHex=ml;Me.intOct=dl});var Ps=g(Is=>{"use strict";var Ct=q(),Et=Q(),Tt=G(),te=class s extends Tt.YAMLMap{constructor(e){super(e),this.tag=s.tag}add(e){let t;Ct.isPair(e)?t=e:e&&typeof e=="object"&&"key"in e&&"value"in e&&e.
value===null?t=new Et.Pair(e.key,null):t=new Et.Pair(e,null),Tt.findPair(this.items,t.key)||this.items.push(t)}get(e,t){let i=Tt.findPair(this.items,e);return!t&&Ct.isPair(i)?Ct.isScalar(i.key)?i.key.
value:i.key:i}set(e,t){if(typeof t!="boolean")throw new Error(`Expected boolean value for set(key, value) in a YAML set, not ${typeof t}`);let i=Tt.findPair(this.items,e);i&&!t?this.items.splice(this.
items.indexOf(i),1):!i&&t&&this.items.push(new Et.Pair(e))}toJSON(e,t){return super.toJSON(e,t,Set)}toString(e,t,i){if(!e)return JSON.stringify(this);if(this.hasAllNullValues(!0))return super.toString(
Object.assign({},e,{allNullValues:!0}),t,i);throw new Error("Set items must all have null values")}static from(e,t,i){let{replacer:n}=i,r=new this(e);if(t&&Symbol.iterator in Object(t))for(let a of t)
typeof n=="function"&&(a=n.call(t,a,a)),r.items.push(Et.createPair(a,null,i));return r}};te.tag="tag:yaml.org,2002:set";var gl={collection:"map",identify:s=>s instanceof Set,nodeClass:te,default:!1,tag:"\
tag:yaml.org,2002:set",createNode:(s,e,t)=>te.from(s,e,t),resolve(s,e){if(Ct.isMap(s)){if(s.hasAllNullValues(!0))return Object.assign(new te,s);e("Set items must all have null values")}else e("Expecte\
d a mapping for this tag");return s}};Is.YAMLSet=te;Is.set=gl});var _s=g(It=>{"use strict";var yl=ue();function Ms(s,e){let t=s[0],i=t==="-"||t==="+"?s.substring(1):s,n=a=>e?BigInt(a):Number(a),r=i.replace(/_/g,"").split(":").reduce((a,o)=>a*n(60)+n(o),n(0));return t===
"-"?n(-1)*r:r}function Yn(s){let{value:e}=s,t=a=>a;if(typeof e=="bigint")t=a=>BigInt(a);else if(isNaN(e)||!isFinite(e))return yl.stringifyNumber(s);let i="";e<0&&(i="-",e*=t(-1));let n=t(60),r=[e%n];return e<
60?r.unshift(0):(e=(e-r[0])/n,r.unshift(e%n),e>=60&&(e=(e-r[0])/n,r.unshift(e))),i+r.map(a=>String(a).padStart(2,"0")).join(":").replace(/000000\d*$/,"")}var bl={identify:s=>typeof s=="bigint"||Number.
isInteger(s),default:!0,tag:"tag:yaml.org,2002:int",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+$/,resolve:(s,e,{intAsBigInt:t})=>Ms(s,t),stringify:Yn},Sl={identify:s=>typeof s=="number",default:!0,
tag:"tag:yaml.org,2002:float",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\.[0-9_]*$/,resolve:s=>Ms(s,!1),stringify:Yn},Vn={identify:s=>s instanceof Date,default:!0,tag:"tag:yaml.org,2002:t\
imestamp",test:RegExp("^([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})(?:(?:t|T|[ \\t]+)([0-9]{1,2}):([0-9]{1,2}):([0-9]{1,2}(\\.[0-9]+)?)(?:[ \\t]*(Z|[-+][012]?[0-9](?::[0-9]{2})?))?)?$"),resolve(s){let e=s.match(
Vn.test);if(!e)throw new Error("!!timestamp expects a date, starting with yyyy-mm-dd");let[,t,i,n,r,a,o]=e.map(Number),l=e[7]?Number((e[7]+"00").substr(1,3)):0,c=Date.UTC(t,i-1,n,r||0,a||0,o||0,l),d=e[8];
if(d&&d!=="Z"){let f=Ms(d,!1);Math.abs(f)<30&&(f*=60),c-=6e4*f}return new Date(c)},stringify:({value:s})=>s?.toISOString().replace(/(T00:00:00)?\.000Z$/,"")??""};It.floatTime=Sl;It.intTime=bl;It.timestamp=
Vn});var Wn=g(Qn=>{"use strict";var wl=ce(),vl=bt(),kl=fe(),Nl=Te(),Al=Ns(),Jn=jn(),$s=Fn(),Pt=Un(),ql=ft(),Ol=Ls(),Ll=qt(),El=Ps(),Ds=_s(),Tl=[wl.map,kl.seq,Nl.string,vl.nullTag,Jn.trueTag,Jn.falseTag,Pt.
intBin,Pt.intOct,Pt.int,Pt.intHex,$s.floatNaN,$s.floatExp,$s.float,Al.binary,ql.merge,Ol.omap,Ll.pairs,El.set,Ds.intTime,Ds.floatTime,Ds.timestamp];Qn.schema=Tl});var ir=g(js=>{"use strict";var xn=ce(),Cl=bt(),zn=fe(),Il=Te(),Pl=ms(),Bs=ys(),Ks=Ss(),Ml=On(),_l=Tn(),Zn=Ns(),_e=ft(),er=Ls(),tr=qt(),Gn=Wn(),sr=Ps(),Mt=_s(),Hn=new Map([["core",Ml.schema],["failsafe",
[xn.map,zn.seq,Il.string]],["json",_l.schema],["yaml11",Gn.schema],["yaml-1.1",Gn.schema]]),Xn={binary:Zn.binary,bool:Pl.boolTag,float:Bs.float,floatExp:Bs.floatExp,floatNaN:Bs.floatNaN,floatTime:Mt.floatTime,
int:Ks.int,intHex:Ks.intHex,intOct:Ks.intOct,intTime:Mt.intTime,map:xn.map,merge:_e.merge,null:Cl.nullTag,omap:er.omap,pairs:tr.pairs,seq:zn.seq,set:sr.set,timestamp:Mt.timestamp},$l={"tag:yaml.org,20\
02:binary":Zn.binary,"tag:yaml.org,2002:merge":_e.merge,"tag:yaml.org,2002:omap":er.omap,"tag:yaml.org,2002:pairs":tr.pairs,"tag:yaml.org,2002:set":sr.set,"tag:yaml.org,2002:timestamp":Mt.timestamp};function Dl(s,e,t){
let i=Hn.get(e);if(i&&!s)return t&&!i.includes(_e.merge)?i.concat(_e.merge):i.slice();let n=i;if(!n)if(Array.isArray(s))n=[];else{let r=Array.from(Hn.keys()).filter(a=>a!=="yaml11").map(a=>JSON.stringify(
a)).join(", ");throw new Error(`Unknown schema "${e}"; use one of ${r} or define customTags array`)}if(Array.isArray(s))for(let r of s)n=n.concat(r);else typeof s=="function"&&(n=s(n.slice()));return t&&
(n=n.concat(_e.merge)),n.reduce((r,a)=>{let o=typeof a=="string"?Xn[a]:a;if(!o){let l=JSON.stringify(a),c=Object.keys(Xn).map(d=>JSON.stringify(d)).join(", ");throw new Error(`Unknown custom tag ${l};\
 use one of ${c}`)}return r.includes(o)||r.push(o),r},[])}js.coreKnownTags=$l;js.getTags=Dl});var Us=g(nr=>{"use strict";var Fs=q(),Bl=ce(),Kl=fe(),jl=Te(),_t=ir(),Fl=(s,e)=>s.key<e.key?-1:s.key>e.key?1:0,Rs=class s{constructor({compat:e,customTags:t,merge:i,resolveKnownTags:n,schema:r,sortMapEntries:a,
toStringDefaults:o}){this.compat=Array.isArray(e)?_t.getTags(e,"compat"):e?_t.getTags(null,e):null,this.name=typeof r=="string"&&r||"core",this.knownTags=n?_t.coreKnownTags:{},this.tags=_t.getTags(t,this.
name,i),this.toStringOptions=o??null,Object.defineProperty(this,Fs.MAP,{value:Bl.map}),Object.defineProperty(this,Fs.SCALAR,{value:jl.string}),Object.defineProperty(this,Fs.SEQ,{value:Kl.seq}),this.sortMapEntries=
typeof a=="function"?a:a===!0?Fl:null}clone(){let e=Object.create(s.prototype,Object.getOwnPropertyDescriptors(this));return e.tags=this.tags.slice(),e}};nr.Schema=Rs});var ar=g(rr=>{"use strict";var Rl=q(),Ys=Oe(),$e=ke();function Ul(s,e){let t=[],i=e.directives===!0;if(e.directives!==!1&&s.directives){let l=s.directives.toString(s);l?(t.push(l),i=!0):s.directives.docStart&&
(i=!0)}i&&t.push("---");let n=Ys.createStringifyContext(s,e),{commentString:r}=n.options;if(s.commentBefore){t.length!==1&&t.unshift("");let l=r(s.commentBefore);t.unshift($e.indentComment(l,""))}let a=!1,
o=null;if(s.contents){if(Rl.isNode(s.contents)){if(s.contents.spaceBefore&&i&&t.push(""),s.contents.commentBefore){let d=r(s.contents.commentBefore);t.push($e.indentComment(d,""))}n.forceBlockIndent=!!s.
comment,o=s.contents.comment}let l=o?void 0:()=>a=!0,c=Ys.stringify(s.contents,n,()=>o=null,l);o&&(c+=$e.lineComment(c,"",r(o))),(c[0]==="|"||c[0]===">")&&t[t.length-1]==="---"?t[t.length-1]=`--- ${c}`:
t.push(c)}else t.push(Ys.stringify(s.contents,n));if(s.directives?.docEnd)if(s.comment){let l=r(s.comment);l.includes(`
`)?(t.push("..."),t.push($e.indentComment(l,""))):t.push(`... ${l}`)}else t.push("...");else{let l=s.comment;l&&a&&(l=l.replace(/^\n+/,"")),l&&((!a||o)&&t[t.length-1]!==""&&t.push(""),t.push($e.indentComment(
r(l),"")))}return t.join(`
`)+`
`}rr.stringifyDocument=Ul});var De=g(or=>{"use strict";var Yl=we(),he=et(),_=q(),Vl=Q(),Jl=U(),Ql=Us(),Wl=ar(),Vs=Xe(),Gl=Gt(),Hl=ve(),Js=Wt(),Qs=class s{constructor(e,t,i){this.commentBefore=null,this.comment=null,this.errors=[],
this.warnings=[],Object.defineProperty(this,_.NODE_TYPE,{value:_.DOC});let n=null;typeof t=="function"||Array.isArray(t)?n=t:i===void 0&&t&&(i=t,t=void 0);let r=Object.assign({intAsBigInt:!1,keepSourceTokens:!1,
logLevel:"warn",prettyErrors:!0,strict:!0,stringKeys:!1,uniqueKeys:!0,version:"1.2"},i);this.options=r;let{version:a}=r;i?._directives?(this.directives=i._directives.atDocument(),this.directives.yaml.
explicit&&(a=this.directives.yaml.version)):this.directives=new Js.Directives({version:a}),this.setSchema(a,i),this.contents=e===void 0?null:this.createNode(e,n,i)}clone(){let e=Object.create(s.prototype,
{[_.NODE_TYPE]:{value:_.DOC}});return e.commentBefore=this.commentBefore,e.comment=this.comment,e.errors=this.errors.slice(),e.warnings=this.warnings.slice(),e.options=Object.assign({},this.options),this.
directives&&(e.directives=this.directives.clone()),e.schema=this.schema.clone(),e.contents=_.isNode(this.contents)?this.contents.clone(e.schema):this.contents,this.range&&(e.range=this.range.slice()),
e}add(e){de(this.contents)&&this.contents.add(e)}addIn(e,t){de(this.contents)&&this.contents.addIn(e,t)}createAlias(e,t){if(!e.anchor){let i=Vs.anchorNames(this);e.anchor=!t||i.has(t)?Vs.findNewAnchor(
t||"a",i):t}return new Yl.Alias(e.anchor)}createNode(e,t,i){let n;if(typeof t=="function")e=t.call({"":e},"",e),n=t;else if(Array.isArray(t)){let p=w=>typeof w=="number"||w instanceof String||w instanceof
Number,S=t.filter(p).map(String);S.length>0&&(t=t.concat(S)),n=t}else i===void 0&&t&&(i=t,t=void 0);let{aliasDuplicateObjects:r,anchorPrefix:a,flow:o,keepUndefined:l,onTagObj:c,tag:d}=i??{},{onAnchor:f,
setAnchors:u,sourceObjects:m}=Vs.createNodeAnchors(this,a||"a"),y={aliasDuplicateObjects:r??!0,keepUndefined:l??!1,onAnchor:f,onTagObj:c,replacer:n,schema:this.schema,sourceObjects:m},h=Hl.createNode(
e,d,y);return o&&_.isCollection(h)&&(h.flow=!0),u(),h}createPair(e,t,i={}){let n=this.createNode(e,null,i),r=this.createNode(t,null,i);return new Vl.Pair(n,r)}delete(e){return de(this.contents)?this.contents.
delete(e):!1}deleteIn(e){return he.isEmptyPath(e)?this.contents==null?!1:(this.contents=null,!0):de(this.contents)?this.contents.deleteIn(e):!1}get(e,t){return _.isCollection(this.contents)?this.contents.
get(e,t):void 0}getIn(e,t){return he.isEmptyPath(e)?!t&&_.isScalar(this.contents)?this.contents.value:this.contents:_.isCollection(this.contents)?this.contents.getIn(e,t):void 0}has(e){return _.isCollection(
this.contents)?this.contents.has(e):!1}hasIn(e){return he.isEmptyPath(e)?this.contents!==void 0:_.isCollection(this.contents)?this.contents.hasIn(e):!1}set(e,t){this.contents==null?this.contents=he.collectionFromPath(
this.schema,[e],t):de(this.contents)&&this.contents.set(e,t)}setIn(e,t){he.isEmptyPath(e)?this.contents=t:this.contents==null?this.contents=he.collectionFromPath(this.schema,Array.from(e),t):de(this.contents)&&
this.contents.setIn(e,t)}setSchema(e,t={}){typeof e=="number"&&(e=String(e));let i;switch(e){case"1.1":this.directives?this.directives.yaml.version="1.1":this.directives=new Js.Directives({version:"1.\
1"}),i={resolveKnownTags:!1,schema:"yaml-1.1"};break;case"1.2":case"next":this.directives?this.directives.yaml.version=e:this.directives=new Js.Directives({version:e}),i={resolveKnownTags:!0,schema:"c\
ore"};break;case null:this.directives&&delete this.directives,i=null;break;default:{let n=JSON.stringify(e);throw new Error(`Expected '1.1', '1.2' or null as first argument, but found: ${n}`)}}if(t.schema instanceof
Object)this.schema=t.schema;else if(i)this.schema=new Ql.Schema(Object.assign(i,t));else throw new Error("With a null YAML version, the { schema: Schema } option is required")}toJS({json:e,jsonArg:t,mapAsMap:i,
maxAliasCount:n,onAnchor:r,reviver:a}={}){let o={anchors:new Map,doc:this,keep:!e,mapAsMap:i===!0,mapKeyWarned:!1,maxAliasCount:typeof n=="number"?n:100},l=Jl.toJS(this.contents,t??"",o);if(typeof r==
"function")for(let{count:c,res:d}of o.anchors.values())r(d,c);return typeof a=="function"?Gl.applyReviver(a,{"":l},"",l):l}toJSON(e,t){return this.toJS({json:!0,jsonArg:e,mapAsMap:!1,onAnchor:t})}toString(e={}){
if(this.errors.length>0)throw new Error("Document with errors cannot be stringified");if("indent"in e&&(!Number.isInteger(e.indent)||Number(e.indent)<=0)){let t=JSON.stringify(e.indent);throw new Error(
`"indent" option must be a positive integer, not ${t}`)}return Wl.stringifyDocument(this,e)}};function de(s){if(_.isCollection(s))return!0;throw new Error("Expected a YAML collection as document conte\
nts")}or.Document=Qs});var je=g(Ke=>{"use strict";var Be=class extends Error{constructor(e,t,i,n){super(),this.name=e,this.code=i,this.message=n,this.pos=t}},Ws=class extends Be{constructor(e,t,i){super("YAMLParseError",e,t,
i)}},Gs=class extends Be{constructor(e,t,i){super("YAMLWarning",e,t,i)}},Xl=(s,e)=>t=>{if(t.pos[0]===-1)return;t.linePos=t.pos.map(o=>e.linePos(o));let{line:i,col:n}=t.linePos[0];t.message+=` at line ${i}\
, column ${n}`;let r=n-1,a=s.substring(e.lineStarts[i-1],e.lineStarts[i]).replace(/[\n\r]+$/,"");if(r>=60&&a.length>80){let o=Math.min(r-39,a.length-79);a="\u2026"+a.substring(o),r-=o-1}if(a.length>80&&
(a=a.substring(0,79)+"\u2026"),i>1&&/^ *$/.test(a.substring(0,r))){let o=s.substring(e.lineStarts[i-2],e.lineStarts[i-1]);o.length>80&&(o=o.substring(0,79)+`\u2026
`),a=o+a}if(/[^ ]/.test(a)){let o=1,l=t.linePos[1];l?.line===i&&l.col>n&&(o=Math.max(1,Math.min(l.col-n,80-r)));let c=" ".repeat(r)+"^".repeat(o);t.message+=`:

${a}
${c}
`}};Ke.YAMLError=Be;Ke.YAMLParseError=Ws;Ke.YAMLWarning=Gs;Ke.prettifyError=Xl});var Fe=g(lr=>{"use strict";function xl(s,{flow:e,indicator:t,next:i,offset:n,onError:r,parentIndent:a,startOnNewline:o}){let l=!1,c=o,d=o,f="",u="",m=!1,y=!1,h=null,p=null,S=null,w=null,v=null,k=null,
N=null;for(let b of s)switch(y&&(b.type!=="space"&&b.type!=="newline"&&b.type!=="comma"&&r(b.offset,"MISSING_CHAR","Tags and anchors must be separated from the next token by white space"),y=!1),h&&(c&&
b.type!=="comment"&&b.type!=="newline"&&r(h,"TAB_AS_INDENT","Tabs are not allowed as indentation"),h=null),b.type){case"space":!e&&(t!=="doc-start"||i?.type!=="flow-collection")&&b.source.includes("	")&&
(h=b),d=!0;break;case"comment":{d||r(b,"MISSING_CHAR","Comments must be separated from other tokens by white space characters");let E=b.source.substring(1)||" ";f?f+=u+E:f=E,u="",c=!1;break}case"newli\
ne":c?f?f+=b.source:(!k||t!=="seq-item-ind")&&(l=!0):u+=b.source,c=!0,m=!0,(p||S)&&(w=b),d=!0;break;case"anchor":p&&r(b,"MULTIPLE_ANCHORS","A node can have at most one anchor"),b.source.endsWith(":")&&
r(b.offset+b.source.length-1,"BAD_ALIAS","Anchor ending in : is ambiguous",!0),p=b,N??(N=b.offset),c=!1,d=!1,y=!0;break;case"tag":{S&&r(b,"MULTIPLE_TAGS","A node can have at most one tag"),S=b,N??(N=b.
offset),c=!1,d=!1,y=!0;break}case t:(p||S)&&r(b,"BAD_PROP_ORDER",`Anchors and tags must be after the ${b.source} indicator`),k&&r(b,"UNEXPECTED_TOKEN",`Unexpected ${b.source} in ${e??"collection"}`),k=
b,c=t==="seq-item-ind"||t==="explicit-key-ind",d=!1;break;case"comma":if(e){v&&r(b,"UNEXPECTED_TOKEN",`Unexpected , in ${e}`),v=b,c=!1,d=!1;break}default:r(b,"UNEXPECTED_TOKEN",`Unexpected ${b.type} t\
oken`),c=!1,d=!1}let A=s[s.length-1],O=A?A.offset+A.source.length:n;return y&&i&&i.type!=="space"&&i.type!=="newline"&&i.type!=="comma"&&(i.type!=="scalar"||i.source!=="")&&r(i.offset,"MISSING_CHAR","\
Tags and anchors must be separated from the next token by white space"),h&&(c&&h.indent<=a||i?.type==="block-map"||i?.type==="block-seq")&&r(h,"TAB_AS_INDENT","Tabs are not allowed as indentation"),{comma:v,
found:k,spaceBefore:l,comment:f,hasNewline:m,anchor:p,tag:S,newlineAfterProp:w,end:O,start:N??O}}lr.resolveProps=xl});var $t=g(cr=>{"use strict";function Hs(s){if(!s)return null;switch(s.type){case"alias":case"scalar":case"double-quoted-scalar":case"single-quoted-scalar":if(s.source.includes(`
`))return!0;if(s.end){for(let e of s.end)if(e.type==="newline")return!0}return!1;case"flow-collection":for(let e of s.items){for(let t of e.start)if(t.type==="newline")return!0;if(e.sep){for(let t of e.
sep)if(t.type==="newline")return!0}if(Hs(e.key)||Hs(e.value))return!0}return!1;default:return!0}}cr.containsNewline=Hs});var Xs=g(fr=>{"use strict";var zl=$t();function Zl(s,e,t){if(e?.type==="flow-collection"){let i=e.end[0];i.indent===s&&(i.source==="]"||i.source==="}")&&zl.containsNewline(e)&&t(i,"BAD_INDENT","Flow e\
nd indicator should be more indented than parent",!0)}}fr.flowIndentCheck=Zl});var xs=g(hr=>{"use strict";var ur=q();function ec(s,e,t){let{uniqueKeys:i}=s.options;if(i===!1)return!1;let n=typeof i=="function"?i:(r,a)=>r===a||ur.isScalar(r)&&ur.isScalar(a)&&r.value===a.value;return e.
some(r=>n(r.key,t))}hr.mapIncludes=ec});var br=g(yr=>{"use strict";var dr=Q(),tc=G(),pr=Fe(),sc=$t(),mr=Xs(),ic=xs(),gr="All mapping items must start at the same column";function nc({composeNode:s,composeEmptyNode:e},t,i,n,r){let a=r?.nodeClass??
tc.YAMLMap,o=new a(t.schema);t.atRoot&&(t.atRoot=!1);let l=i.offset,c=null;for(let d of i.items){let{start:f,key:u,sep:m,value:y}=d,h=pr.resolveProps(f,{indicator:"explicit-key-ind",next:u??m?.[0],offset:l,
onError:n,parentIndent:i.indent,startOnNewline:!0}),p=!h.found;if(p){if(u&&(u.type==="block-seq"?n(l,"BLOCK_AS_IMPLICIT_KEY","A block sequence may not be used as an implicit map key"):"indent"in u&&u.
indent!==i.indent&&n(l,"BAD_INDENT",gr)),!h.anchor&&!h.tag&&!m){c=h.end,h.comment&&(o.comment?o.comment+=`
`+h.comment:o.comment=h.comment);continue}(h.newlineAfterProp||sc.containsNewline(u))&&n(u??f[f.length-1],"MULTILINE_IMPLICIT_KEY","Implicit keys need to be on a single line")}else h.found?.indent!==i.
indent&&n(l,"BAD_INDENT",gr);t.atKey=!0;let S=h.end,w=u?s(t,u,h,n):e(t,S,f,null,h,n);t.schema.compat&&mr.flowIndentCheck(i.indent,u,n),t.atKey=!1,ic.mapIncludes(t,o.items,w)&&n(S,"DUPLICATE_KEY","Map \
keys must be unique");let v=pr.resolveProps(m??[],{indicator:"map-value-ind",next:y,offset:w.range[2],onError:n,parentIndent:i.indent,startOnNewline:!u||u.type==="block-scalar"});if(l=v.end,v.found){p&&
(y?.type==="block-map"&&!v.hasNewline&&n(l,"BLOCK_AS_IMPLICIT_KEY","Nested mappings are not allowed in compact mappings"),t.options.strict&&h.start<v.found.offset-1024&&n(w.range,"KEY_OVER_1024_CHARS",
"The : indicator must be at most 1024 chars after the start of an implicit block mapping key"));let k=y?s(t,y,v,n):e(t,l,m,null,v,n);t.schema.compat&&mr.flowIndentCheck(i.indent,y,n),l=k.range[2];let N=new dr.
Pair(w,k);t.options.keepSourceTokens&&(N.srcToken=d),o.items.push(N)}else{p&&n(w.range,"MISSING_CHAR","Implicit map keys need to be followed by map values"),v.comment&&(w.comment?w.comment+=`
`+v.comment:w.comment=v.comment);let k=new dr.Pair(w);t.options.keepSourceTokens&&(k.srcToken=d),o.items.push(k)}}return c&&c<l&&n(c,"IMPOSSIBLE","Map comment with trailing content"),o.range=[i.offset,
l,c??l],o}yr.resolveBlockMap=nc});var wr=g(Sr=>{"use strict";var rc=H(),ac=Fe(),oc=Xs();function lc({composeNode:s,composeEmptyNode:e},t,i,n,r){let a=r?.nodeClass??rc.YAMLSeq,o=new a(t.schema);t.atRoot&&(t.atRoot=!1),t.atKey&&(t.atKey=
!1);let l=i.offset,c=null;for(let{start:d,value:f}of i.items){let u=ac.resolveProps(d,{indicator:"seq-item-ind",next:f,offset:l,onError:n,parentIndent:i.indent,startOnNewline:!0});if(!u.found)if(u.anchor||
u.tag||f)f?.type==="block-seq"?n(u.end,"BAD_INDENT","All sequence items must start at the same column"):n(l,"MISSING_CHAR","Sequence item without - indicator");else{c=u.end,u.comment&&(o.comment=u.comment);
continue}let m=f?s(t,f,u,n):e(t,u.end,d,null,u,n);t.schema.compat&&oc.flowIndentCheck(i.indent,f,n),l=m.range[2],o.items.push(m)}return o.range=[i.offset,l,c??l],o}Sr.resolveBlockSeq=lc});var pe=g(vr=>{"use strict";function cc(s,e,t,i){let n="";if(s){let r=!1,a="";for(let o of s){let{source:l,type:c}=o;switch(c){case"space":r=!0;break;case"comment":{t&&!r&&i(o,"MISSING_CHAR","Comments \
must be separated from other tokens by white space characters");let d=l.substring(1)||" ";n?n+=a+d:n=d,a="";break}case"newline":n&&(a+=l),r=!0;break;default:i(o,"UNEXPECTED_TOKEN",`Unexpected ${c} at \
node end`)}e+=l.length}}return{comment:n,offset:e}}vr.resolveEnd=cc});var qr=g(Ar=>{"use strict";var fc=q(),uc=Q(),kr=G(),hc=H(),dc=pe(),Nr=Fe(),pc=$t(),mc=xs(),zs="Block collections are not allowed within flow collections",Zs=s=>s&&(s.type==="block-map"||s.type==="bloc\
k-seq");function gc({composeNode:s,composeEmptyNode:e},t,i,n,r){let a=i.start.source==="{",o=a?"flow map":"flow sequence",l=r?.nodeClass??(a?kr.YAMLMap:hc.YAMLSeq),c=new l(t.schema);c.flow=!0;let d=t.
atRoot;d&&(t.atRoot=!1),t.atKey&&(t.atKey=!1);let f=i.offset+i.start.source.length;for(let p=0;p<i.items.length;++p){let S=i.items[p],{start:w,key:v,sep:k,value:N}=S,A=Nr.resolveProps(w,{flow:o,indicator:"\
explicit-key-ind",next:v??k?.[0],offset:f,onError:n,parentIndent:i.indent,startOnNewline:!1});if(!A.found){if(!A.anchor&&!A.tag&&!k&&!N){p===0&&A.comma?n(A.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${o}`):
p<i.items.length-1&&n(A.start,"UNEXPECTED_TOKEN",`Unexpected empty item in ${o}`),A.comment&&(c.comment?c.comment+=`
`+A.comment:c.comment=A.comment),f=A.end;continue}!a&&t.options.strict&&pc.containsNewline(v)&&n(v,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence pairs need to be on a single line")}if(p===0)
A.comma&&n(A.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${o}`);else if(A.comma||n(A.start,"MISSING_CHAR",`Missing , between ${o} items`),A.comment){let O="";e:for(let b of w)switch(b.type){case"comma":case"\
space":break;case"comment":O=b.source.substring(1);break e;default:break e}if(O){let b=c.items[c.items.length-1];fc.isPair(b)&&(b=b.value??b.key),b.comment?b.comment+=`
`+O:b.comment=O,A.comment=A.comment.substring(O.length+1)}}if(!a&&!k&&!A.found){let O=N?s(t,N,A,n):e(t,A.end,k,null,A,n);c.items.push(O),f=O.range[2],Zs(N)&&n(O.range,"BLOCK_IN_FLOW",zs)}else{t.atKey=
!0;let O=A.end,b=v?s(t,v,A,n):e(t,O,w,null,A,n);Zs(v)&&n(b.range,"BLOCK_IN_FLOW",zs),t.atKey=!1;let E=Nr.resolveProps(k??[],{flow:o,indicator:"map-value-ind",next:N,offset:b.range[2],onError:n,parentIndent:i.
indent,startOnNewline:!1});if(E.found){if(!a&&!A.found&&t.options.strict){if(k)for(let T of k){if(T===E.found)break;if(T.type==="newline"){n(T,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence \
pairs need to be on a single line");break}}A.start<E.found.offset-1024&&n(E.found,"KEY_OVER_1024_CHARS","The : indicator must be at most 1024 chars after the start of an implicit flow sequence key")}}else
N&&("source"in N&&N.source?.[0]===":"?n(N,"MISSING_CHAR",`Missing space after : in ${o}`):n(E.start,"MISSING_CHAR",`Missing , or : between ${o} items`));let R=N?s(t,N,E,n):E.found?e(t,E.end,k,null,E,n):
null;R?Zs(N)&&n(R.range,"BLOCK_IN_FLOW",zs):E.comment&&(b.comment?b.comment+=`
`+E.comment:b.comment=E.comment);let ne=new uc.Pair(b,R);if(t.options.keepSourceTokens&&(ne.srcToken=S),a){let T=c;mc.mapIncludes(t,T.items,b)&&n(O,"DUPLICATE_KEY","Map keys must be unique"),T.items.push(
ne)}else{let T=new kr.YAMLMap(t.schema);T.flow=!0,T.items.push(ne);let Ai=(R??b).range;T.range=[b.range[0],Ai[1],Ai[2]],c.items.push(T)}f=R?R.range[2]:E.end}}let u=a?"}":"]",[m,...y]=i.end,h=f;if(m?.source===
u)h=m.offset+m.source.length;else{let p=o[0].toUpperCase()+o.substring(1),S=d?`${p} must end with a ${u}`:`${p} in block collection must be sufficiently indented and end with a ${u}`;n(f,d?"MISSING_CH\
AR":"BAD_INDENT",S),m&&m.source.length!==1&&y.unshift(m)}if(y.length>0){let p=dc.resolveEnd(y,h,t.options.strict,n);p.comment&&(c.comment?c.comment+=`
`+p.comment:c.comment=p.comment),c.range=[i.offset,h,p.offset]}else c.range=[i.offset,h,h];return c}Ar.resolveFlowCollection=gc});var Lr=g(Or=>{"use strict";var yc=q(),bc=L(),Sc=G(),wc=H(),vc=br(),kc=wr(),Nc=qr();function ei(s,e,t,i,n,r){let a=t.type==="block-map"?vc.resolveBlockMap(s,e,t,i,r):t.type==="block-seq"?kc.resolveBlockSeq(
s,e,t,i,r):Nc.resolveFlowCollection(s,e,t,i,r),o=a.constructor;return n==="!"||n===o.tagName?(a.tag=o.tagName,a):(n&&(a.tag=n),a)}function Ac(s,e,t,i,n){let r=i.tag,a=r?e.directives.tagName(r.source,u=>n(
r,"TAG_RESOLVE_FAILED",u)):null;if(t.type==="block-seq"){let{anchor:u,newlineAfterProp:m}=i,y=u&&r?u.offset>r.offset?u:r:u??r;y&&(!m||m.offset<y.offset)&&n(y,"MISSING_CHAR","Missing newline after bloc\
k sequence props")}let o=t.type==="block-map"?"map":t.type==="block-seq"?"seq":t.start.source==="{"?"map":"seq";if(!r||!a||a==="!"||a===Sc.YAMLMap.tagName&&o==="map"||a===wc.YAMLSeq.tagName&&o==="seq")
return ei(s,e,t,n,a);let l=e.schema.tags.find(u=>u.tag===a&&u.collection===o);if(!l){let u=e.schema.knownTags[a];if(u?.collection===o)e.schema.tags.push(Object.assign({},u,{default:!1})),l=u;else return u?
n(r,"BAD_COLLECTION_TYPE",`${u.tag} used for ${o} collection, but expects ${u.collection??"scalar"}`,!0):n(r,"TAG_RESOLVE_FAILED",`Unresolved tag: ${a}`,!0),ei(s,e,t,n,a)}let c=ei(s,e,t,n,a,l),d=l.resolve?.(
c,u=>n(r,"TAG_RESOLVE_FAILED",u),e.options)??c,f=yc.isNode(d)?d:new bc.Scalar(d);return f.range=c.range,f.tag=a,l?.format&&(f.format=l.format),f}Or.composeCollection=Ac});var si=g(Er=>{"use strict";var ti=L();function qc(s,e,t){let i=e.offset,n=Oc(e,s.options.strict,t);if(!n)return{value:"",type:null,comment:"",range:[i,i,i]};let r=n.mode===">"?ti.Scalar.BLOCK_FOLDED:ti.
Scalar.BLOCK_LITERAL,a=e.source?Lc(e.source):[],o=a.length;for(let h=a.length-1;h>=0;--h){let p=a[h][1];if(p===""||p==="\r")o=h;else break}if(o===0){let h=n.chomp==="+"&&a.length>0?`
`.repeat(Math.max(1,a.length-1)):"",p=i+n.length;return e.source&&(p+=e.source.length),{value:h,type:r,comment:n.comment,range:[i,p,p]}}let l=e.indent+n.indent,c=e.offset+n.length,d=0;for(let h=0;h<o;++h){
let[p,S]=a[h];if(S===""||S==="\r")n.indent===0&&p.length>l&&(l=p.length);else{p.length<l&&t(c+p.length,"MISSING_CHAR","Block scalars with more-indented leading empty lines must use an explicit indenta\
tion indicator"),n.indent===0&&(l=p.length),d=h,l===0&&!s.atRoot&&t(c,"BAD_INDENT","Block scalar values in collections must be indented");break}c+=p.length+S.length+1}for(let h=a.length-1;h>=o;--h)a[h][0].
length>l&&(o=h+1);let f="",u="",m=!1;for(let h=0;h<d;++h)f+=a[h][0].slice(l)+`
`;for(let h=d;h<o;++h){let[p,S]=a[h];c+=p.length+S.length+1;let w=S[S.length-1]==="\r";if(w&&(S=S.slice(0,-1)),S&&p.length<l){let k=`Block scalar lines must not be less indented than their ${n.indent?
"explicit indentation indicator":"first line"}`;t(c-S.length-(w?2:1),"BAD_INDENT",k),p=""}r===ti.Scalar.BLOCK_LITERAL?(f+=u+p.slice(l)+S,u=`
`):p.length>l||S[0]==="	"?(u===" "?u=`
`:!m&&u===`
`&&(u=`

`),f+=u+p.slice(l)+S,u=`
`,m=!0):S===""?u===`
`?f+=`
`:u=`
`:(f+=u+S,u=" ",m=!1)}switch(n.chomp){case"-":break;case"+":for(let h=o;h<a.length;++h)f+=`
`+a[h][0].slice(l);f[f.length-1]!==`
`&&(f+=`
`);break;default:f+=`
`}let y=i+n.length+e.source.length;return{value:f,type:r,comment:n.comment,range:[i,y,y]}}function Oc({offset:s,props:e},t,i){if(e[0].type!=="block-scalar-header")return i(e[0],"IMPOSSIBLE","Block sca\
lar header not found"),null;let{source:n}=e[0],r=n[0],a=0,o="",l=-1;for(let u=1;u<n.length;++u){let m=n[u];if(!o&&(m==="-"||m==="+"))o=m;else{let y=Number(m);!a&&y?a=y:l===-1&&(l=s+u)}}l!==-1&&i(l,"UN\
EXPECTED_TOKEN",`Block scalar header includes extra characters: ${n}`);let c=!1,d="",f=n.length;for(let u=1;u<e.length;++u){let m=e[u];switch(m.type){case"space":c=!0;case"newline":f+=m.source.length;
break;case"comment":t&&!c&&i(m,"MISSING_CHAR","Comments must be separated from other tokens by white space characters"),f+=m.source.length,d=m.source.substring(1);break;case"error":i(m,"UNEXPECTED_TOK\
EN",m.message),f+=m.source.length;break;default:{let y=`Unexpected token in block scalar header: ${m.type}`;i(m,"UNEXPECTED_TOKEN",y);let h=m.source;h&&typeof h=="string"&&(f+=h.length)}}}return{mode:r,
indent:a,chomp:o,comment:d,length:f}}function Lc(s){let e=s.split(/\n( *)/),t=e[0],i=t.match(/^( *)/),r=[i?.[1]?[i[1],t.slice(i[1].length)]:["",t]];for(let a=1;a<e.length;a+=2)r.push([e[a],e[a+1]]);return r}
Er.resolveBlockScalar=qc});var ni=g(Cr=>{"use strict";var ii=L(),Ec=pe();function Tc(s,e,t){let{offset:i,type:n,source:r,end:a}=s,o,l,c=(u,m,y)=>t(i+u,m,y);switch(n){case"scalar":o=ii.Scalar.PLAIN,l=Cc(r,c);break;case"single-qu\
oted-scalar":o=ii.Scalar.QUOTE_SINGLE,l=Ic(r,c);break;case"double-quoted-scalar":o=ii.Scalar.QUOTE_DOUBLE,l=Pc(r,c);break;default:return t(s,"UNEXPECTED_TOKEN",`Expected a flow scalar value, but found\
: ${n}`),{value:"",type:null,comment:"",range:[i,i+r.length,i+r.length]}}let d=i+r.length,f=Ec.resolveEnd(a,d,e,t);return{value:l,type:o,comment:f.comment,range:[i,d,f.offset]}}function Cc(s,e){let t="";
switch(s[0]){case"	":t="a tab character";break;case",":t="flow indicator character ,";break;case"%":t="directive indicator character %";break;case"|":case">":{t=`block scalar indicator ${s[0]}`;break}case"\
@":case"`":{t=`reserved character ${s[0]}`;break}}return t&&e(0,"BAD_SCALAR_START",`Plain value cannot start with ${t}`),Tr(s)}function Ic(s,e){return(s[s.length-1]!=="'"||s.length===1)&&e(s.length,"M\
ISSING_CHAR","Missing closing 'quote"),Tr(s.slice(1,-1)).replace(/''/g,"'")}function Tr(s){let e=/(.*?)\r?\n/sy,t=e.exec(s);if(!t)return s;let i,n;try{i=new RegExp("(?<![ 	])[ 	]+$"),n=new RegExp("^[ \
	]+|(?<![ 	])[ 	]+$","g")}catch{i=/[ \t]+$/,n=/^[ \t]+|[ \t]+$/g}let r=t[1].replace(i,""),a=" ",o=e.lastIndex;for(;t=e.exec(s);){let c=t[1].replace(n,"");c===""?a===`
`?r+=a:a=`
`:(r+=a+c,a=" "),o=e.lastIndex}let l=/[ \t]*(.*)/sy;return l.lastIndex=o,t=l.exec(s),r+a+(t?.[1]??"")}function Pc(s,e){let t="";for(let i=1;i<s.length-1;++i){let n=s[i];if(!(n==="\r"&&s[i+1]===`
`))if(n===`
`){let{fold:r,offset:a}=Mc(s,i);t+=r,i=a}else if(n==="\\"){let r=s[++i],a=_c[r];if(a)t+=a;else if(r===`
`)for(r=s[i+1];r===" "||r==="	";)r=s[++i+1];else if(r==="\r"&&s[i+1]===`
`)for(r=s[++i+1];r===" "||r==="	";)r=s[++i+1];else if(r==="x"||r==="u"||r==="U"){let o=r==="x"?2:r==="u"?4:8;t+=$c(s,i+1,o,e),i+=o}else{let o=s.substr(i-1,2);e(i-1,"BAD_DQ_ESCAPE",`Invalid escape sequ\
ence ${o}`),t+=o}}else if(n===" "||n==="	"){let r=i,a=s[i+1];for(;a===" "||a==="	";)a=s[++i+1];a!==`
`&&!(a==="\r"&&s[i+2]===`
`)&&(t+=i>r?s.slice(r,i+1):n)}else t+=n}return(s[s.length-1]!=='"'||s.length===1)&&e(s.length,"MISSING_CHAR",'Missing closing "quote'),t}function Mc(s,e){let t="",i=s[e+1];for(;(i===" "||i==="	"||i===
`
`||i==="\r")&&!(i==="\r"&&s[e+2]!==`
`);)i===`
`&&(t+=`
`),e+=1,i=s[e+1];return t||(t=" "),{fold:t,offset:e}}var _c={0:"\0",a:"\x07",b:"\b",e:"\x1B",f:"\f",n:`
`,r:"\r",t:"	",v:"\v",N:"\x85",_:"\xA0",L:"\u2028",P:"\u2029"," ":" ",'"':'"',"/":"/","\\":"\\","	":"	"};function $c(s,e,t,i){let n=s.substr(e,t),a=n.length===t&&/^[0-9a-fA-F]+$/.test(n)?parseInt(n,16):
NaN;try{return String.fromCodePoint(a)}catch{let o=s.substr(e-2,t+2);return i(e-2,"BAD_DQ_ESCAPE",`Invalid escape sequence ${o}`),o}}Cr.resolveFlowScalar=Tc});var Mr=g(Pr=>{"use strict";var se=q(),Ir=L(),Dc=si(),Bc=ni();function Kc(s,e,t,i){let{value:n,type:r,comment:a,range:o}=e.type==="block-scalar"?Dc.resolveBlockScalar(s,e,i):Bc.resolveFlowScalar(e,s.options.
strict,i),l=t?s.directives.tagName(t.source,f=>i(t,"TAG_RESOLVE_FAILED",f)):null,c;s.options.stringKeys&&s.atKey?c=s.schema[se.SCALAR]:l?c=jc(s.schema,n,l,t,i):e.type==="scalar"?c=Fc(s,n,e,i):c=s.schema[se.
SCALAR];let d;try{let f=c.resolve(n,u=>i(t??e,"TAG_RESOLVE_FAILED",u),s.options);d=se.isScalar(f)?f:new Ir.Scalar(f)}catch(f){let u=f instanceof Error?f.message:String(f);i(t??e,"TAG_RESOLVE_FAILED",u),
d=new Ir.Scalar(n)}return d.range=o,d.source=n,r&&(d.type=r),l&&(d.tag=l),c.format&&(d.format=c.format),a&&(d.comment=a),d}function jc(s,e,t,i,n){if(t==="!")return s[se.SCALAR];let r=[];for(let o of s.
tags)if(!o.collection&&o.tag===t)if(o.default&&o.test)r.push(o);else return o;for(let o of r)if(o.test?.test(e))return o;let a=s.knownTags[t];return a&&!a.collection?(s.tags.push(Object.assign({},a,{default:!1,
test:void 0})),a):(n(i,"TAG_RESOLVE_FAILED",`Unresolved tag: ${t}`,t!=="tag:yaml.org,2002:str"),s[se.SCALAR])}function Fc({atKey:s,directives:e,schema:t},i,n,r){let a=t.tags.find(o=>(o.default===!0||s&&
o.default==="key")&&o.test?.test(i))||t[se.SCALAR];if(t.compat){let o=t.compat.find(l=>l.default&&l.test?.test(i))??t[se.SCALAR];if(a.tag!==o.tag){let l=e.tagString(a.tag),c=e.tagString(o.tag),d=`Valu\
e may be parsed as either ${l} or ${c}`;r(n,"TAG_RESOLVE_FAILED",d,!0)}}return a}Pr.composeScalar=Kc});var $r=g(_r=>{"use strict";function Rc(s,e,t){if(e){t??(t=e.length);for(let i=t-1;i>=0;--i){let n=e[i];switch(n.type){case"space":case"comment":case"newline":s-=n.source.length;continue}for(n=e[++i];n?.
type==="space";)s+=n.source.length,n=e[++i];break}}return s}_r.emptyScalarPosition=Rc});var Kr=g(ai=>{"use strict";var Uc=we(),Yc=q(),Vc=Lr(),Dr=Mr(),Jc=pe(),Qc=$r(),Wc={composeNode:Br,composeEmptyNode:ri};function Br(s,e,t,i){let n=s.atKey,{spaceBefore:r,comment:a,anchor:o,tag:l}=t,c,d=!0;
switch(e.type){case"alias":c=Gc(s,e,i),(o||l)&&i(e,"ALIAS_PROPS","An alias node must not specify any properties");break;case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"block-sc\
alar":c=Dr.composeScalar(s,e,l,i),o&&(c.anchor=o.source.substring(1));break;case"block-map":case"block-seq":case"flow-collection":try{c=Vc.composeCollection(Wc,s,e,t,i),o&&(c.anchor=o.source.substring(
1))}catch(f){let u=f instanceof Error?f.message:String(f);i(e,"RESOURCE_EXHAUSTION",u)}break;default:{let f=e.type==="error"?e.message:`Unsupported token (type: ${e.type})`;i(e,"UNEXPECTED_TOKEN",f),d=
!1}}return c??(c=ri(s,e.offset,void 0,null,t,i)),o&&c.anchor===""&&i(o,"BAD_ALIAS","Anchor cannot be an empty string"),n&&s.options.stringKeys&&(!Yc.isScalar(c)||typeof c.value!="string"||c.tag&&c.tag!==
"tag:yaml.org,2002:str")&&i(l??e,"NON_STRING_KEY","With stringKeys, all keys must be strings"),r&&(c.spaceBefore=!0),a&&(e.type==="scalar"&&e.source===""?c.comment=a:c.commentBefore=a),s.options.keepSourceTokens&&
d&&(c.srcToken=e),c}function ri(s,e,t,i,{spaceBefore:n,comment:r,anchor:a,tag:o,end:l},c){let d={type:"scalar",offset:Qc.emptyScalarPosition(e,t,i),indent:-1,source:""},f=Dr.composeScalar(s,d,o,c);return a&&
(f.anchor=a.source.substring(1),f.anchor===""&&c(a,"BAD_ALIAS","Anchor cannot be an empty string")),n&&(f.spaceBefore=!0),r&&(f.comment=r,f.range[2]=l),f}function Gc({options:s},{offset:e,source:t,end:i},n){
let r=new Uc.Alias(t.substring(1));r.source===""&&n(e,"BAD_ALIAS","Alias cannot be an empty string"),r.source.endsWith(":")&&n(e+t.length-1,"BAD_ALIAS","Alias ending in : is ambiguous",!0);let a=e+t.length,
o=Jc.resolveEnd(i,a,s.strict,n);return r.range=[e,a,o.offset],o.comment&&(r.comment=o.comment),r}ai.composeEmptyNode=ri;ai.composeNode=Br});var Rr=g(Fr=>{"use strict";var Hc=De(),jr=Kr(),Xc=pe(),xc=Fe();function zc(s,e,{offset:t,start:i,value:n,end:r},a){let o=Object.assign({_directives:e},s),l=new Hc.Document(void 0,o),c={atKey:!1,atRoot:!0,
directives:l.directives,options:l.options,schema:l.schema},d=xc.resolveProps(i,{indicator:"doc-start",next:n??r?.[0],offset:t,onError:a,parentIndent:0,startOnNewline:!0});d.found&&(l.directives.docStart=
!0,n&&(n.type==="block-map"||n.type==="block-seq")&&!d.hasNewline&&a(d.end,"MISSING_CHAR","Block collection cannot start on same line with directives-end marker")),l.contents=n?jr.composeNode(c,n,d,a):
jr.composeEmptyNode(c,d.end,i,null,d,a);let f=l.contents.range[2],u=Xc.resolveEnd(r,f,!1,a);return u.comment&&(l.comment=u.comment),l.range=[t,f,u.offset],l}Fr.composeDoc=zc});var li=g(Vr=>{"use strict";var Zc=require("process"),ef=Wt(),tf=De(),Re=je(),Ur=q(),sf=Rr(),nf=pe();function Ue(s){if(typeof s=="number")return[s,s+1];if(Array.isArray(s))return s.length===2?s:[s[0],s[1]];
let{offset:e,source:t}=s;return[e,e+(typeof t=="string"?t.length:1)]}function Yr(s){let e="",t=!1,i=!1;for(let n=0;n<s.length;++n){let r=s[n];switch(r[0]){case"#":e+=(e===""?"":i?`

`:`
`)+(r.substring(1)||" "),t=!0,i=!1;break;case"%":s[n+1]?.[0]!=="#"&&(n+=1),t=!1;break;default:t||(i=!0),t=!1}}return{comment:e,afterEmptyLine:i}}var oi=class{constructor(e={}){this.doc=null,this.atDirectives=
!1,this.prelude=[],this.errors=[],this.warnings=[],this.onError=(t,i,n,r)=>{let a=Ue(t);r?this.warnings.push(new Re.YAMLWarning(a,i,n)):this.errors.push(new Re.YAMLParseError(a,i,n))},this.directives=
new ef.Directives({version:e.version||"1.2"}),this.options=e}decorate(e,t){let{comment:i,afterEmptyLine:n}=Yr(this.prelude);if(i){let r=e.contents;if(t)e.comment=e.comment?`${e.comment}
${i}`:i;else if(n||e.directives.docStart||!r)e.commentBefore=i;else if(Ur.isCollection(r)&&!r.flow&&r.items.length>0){let a=r.items[0];Ur.isPair(a)&&(a=a.key);let o=a.commentBefore;a.commentBefore=o?`${i}\

${o}`:i}else{let a=r.commentBefore;r.commentBefore=a?`${i}
${a}`:i}}if(t){for(let r=0;r<this.errors.length;++r)e.errors.push(this.errors[r]);for(let r=0;r<this.warnings.length;++r)e.warnings.push(this.warnings[r])}else e.errors=this.errors,e.warnings=this.warnings;
this.prelude=[],this.errors=[],this.warnings=[]}streamInfo(){return{comment:Yr(this.prelude).comment,directives:this.directives,errors:this.errors,warnings:this.warnings}}*compose(e,t=!1,i=-1){for(let n of e)
yield*this.next(n);yield*this.end(t,i)}*next(e){switch(Zc.env.LOG_STREAM&&console.dir(e,{depth:null}),e.type){case"directive":this.directives.add(e.source,(t,i,n)=>{let r=Ue(e);r[0]+=t,this.onError(r,
"BAD_DIRECTIVE",i,n)}),this.prelude.push(e.source),this.atDirectives=!0;break;case"document":{let t=sf.composeDoc(this.options,this.directives,e,this.onError);this.atDirectives&&!t.directives.docStart&&
this.onError(e,"MISSING_CHAR","Missing directives-end/doc-start indicator line"),this.decorate(t,!1),this.doc&&(yield this.doc),this.doc=t,this.atDirectives=!1;break}case"byte-order-mark":case"space":
break;case"comment":case"newline":this.prelude.push(e.source);break;case"error":{let t=e.source?`${e.message}: ${JSON.stringify(e.source)}`:e.message,i=new Re.YAMLParseError(Ue(e),"UNEXPECTED_TOKEN",t);
this.atDirectives||!this.doc?this.errors.push(i):this.doc.errors.push(i);break}case"doc-end":{if(!this.doc){let i="Unexpected doc-end without preceding document";this.errors.push(new Re.YAMLParseError(
Ue(e),"UNEXPECTED_TOKEN",i));break}this.doc.directives.docEnd=!0;let t=nf.resolveEnd(e.end,e.offset+e.source.length,this.doc.options.strict,this.onError);if(this.decorate(this.doc,!0),t.comment){let i=this.
doc.comment;this.doc.comment=i?`${i}
${t.comment}`:t.comment}this.doc.range[2]=t.offset;break}default:this.errors.push(new Re.YAMLParseError(Ue(e),"UNEXPECTED_TOKEN",`Unsupported token ${e.type}`))}}*end(e=!1,t=-1){if(this.doc)this.decorate(
this.doc,!0),yield this.doc,this.doc=null;else if(e){let i=Object.assign({_directives:this.directives},this.options),n=new tf.Document(void 0,i);this.atDirectives&&this.onError(t,"MISSING_CHAR","Missi\
ng directives-end indicator line"),n.range=[0,t,t],this.decorate(n,!1),yield n}}};Vr.Composer=oi});var Wr=g(Dt=>{"use strict";var rf=si(),af=ni(),of=je(),Jr=qe();function lf(s,e=!0,t){if(s){let i=(n,r,a)=>{let o=typeof n=="number"?n:Array.isArray(n)?n[0]:n.offset;if(t)t(o,r,a);else throw new of.YAMLParseError(
[o,o+1],r,a)};switch(s.type){case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return af.resolveFlowScalar(s,e,i);case"block-scalar":return rf.resolveBlockScalar({options:{strict:e}},
s,i)}}return null}function cf(s,e){let{implicitKey:t=!1,indent:i,inFlow:n=!1,offset:r=-1,type:a="PLAIN"}=e,o=Jr.stringifyString({type:a,value:s},{implicitKey:t,indent:i>0?" ".repeat(i):"",inFlow:n,options:{
blockQuote:!0,lineWidth:-1}}),l=e.end??[{type:"newline",offset:-1,indent:i,source:`
`}];switch(o[0]){case"|":case">":{let c=o.indexOf(`
`),d=o.substring(0,c),f=o.substring(c+1)+`
`,u=[{type:"block-scalar-header",offset:r,indent:i,source:d}];return Qr(u,l)||u.push({type:"newline",offset:-1,indent:i,source:`
`}),{type:"block-scalar",offset:r,indent:i,props:u,source:f}}case'"':return{type:"double-quoted-scalar",offset:r,indent:i,source:o,end:l};case"'":return{type:"single-quoted-scalar",offset:r,indent:i,source:o,
end:l};default:return{type:"scalar",offset:r,indent:i,source:o,end:l}}}function ff(s,e,t={}){let{afterKey:i=!1,implicitKey:n=!1,inFlow:r=!1,type:a}=t,o="indent"in s?s.indent:null;if(i&&typeof o=="numb\
er"&&(o+=2),!a)switch(s.type){case"single-quoted-scalar":a="QUOTE_SINGLE";break;case"double-quoted-scalar":a="QUOTE_DOUBLE";break;case"block-scalar":{let c=s.props[0];if(c.type!=="block-scalar-header")
throw new Error("Invalid block scalar header");a=c.source[0]===">"?"BLOCK_FOLDED":"BLOCK_LITERAL";break}default:a="PLAIN"}let l=Jr.stringifyString({type:a,value:e},{implicitKey:n||o===null,indent:o!==
null&&o>0?" ".repeat(o):"",inFlow:r,options:{blockQuote:!0,lineWidth:-1}});switch(l[0]){case"|":case">":uf(s,l);break;case'"':ci(s,l,"double-quoted-scalar");break;case"'":ci(s,l,"single-quoted-scalar");
break;default:ci(s,l,"scalar")}}function uf(s,e){let t=e.indexOf(`
`),i=e.substring(0,t),n=e.substring(t+1)+`
`;if(s.type==="block-scalar"){let r=s.props[0];if(r.type!=="block-scalar-header")throw new Error("Invalid block scalar header");r.source=i,s.source=n}else{let{offset:r}=s,a="indent"in s?s.indent:-1,o=[
{type:"block-scalar-header",offset:r,indent:a,source:i}];Qr(o,"end"in s?s.end:void 0)||o.push({type:"newline",offset:-1,indent:a,source:`
`});for(let l of Object.keys(s))l!=="type"&&l!=="offset"&&delete s[l];Object.assign(s,{type:"block-scalar",indent:a,props:o,source:n})}}function Qr(s,e){if(e)for(let t of e)switch(t.type){case"space":case"\
comment":s.push(t);break;case"newline":return s.push(t),!0}return!1}function ci(s,e,t){switch(s.type){case"scalar":case"double-quoted-scalar":case"single-quoted-scalar":s.type=t,s.source=e;break;case"\
block-scalar":{let i=s.props.slice(1),n=e.length;s.props[0].type==="block-scalar-header"&&(n-=s.props[0].source.length);for(let r of i)r.offset+=n;delete s.props,Object.assign(s,{type:t,source:e,end:i});
break}case"block-map":case"block-seq":{let n={type:"newline",offset:s.offset+e.length,indent:s.indent,source:`
`};delete s.items,Object.assign(s,{type:t,source:e,end:[n]});break}default:{let i="indent"in s?s.indent:-1,n="end"in s&&Array.isArray(s.end)?s.end.filter(r=>r.type==="space"||r.type==="comment"||r.type===
"newline"):[];for(let r of Object.keys(s))r!=="type"&&r!=="offset"&&delete s[r];Object.assign(s,{type:t,indent:i,source:e,end:n})}}}Dt.createScalarToken=cf;Dt.resolveAsScalar=lf;Dt.setScalarValue=ff});var Hr=g(Gr=>{"use strict";var hf=s=>"type"in s?Kt(s):Bt(s);function Kt(s){switch(s.type){case"block-scalar":{let e="";for(let t of s.props)e+=Kt(t);return e+s.source}case"block-map":case"block-seq":{
let e="";for(let t of s.items)e+=Bt(t);return e}case"flow-collection":{let e=s.start.source;for(let t of s.items)e+=Bt(t);for(let t of s.end)e+=t.source;return e}case"document":{let e=Bt(s);if(s.end)for(let t of s.
end)e+=t.source;return e}default:{let e=s.source;if("end"in s&&s.end)for(let t of s.end)e+=t.source;return e}}}function Bt({start:s,key:e,sep:t,value:i}){let n="";for(let r of s)n+=r.source;if(e&&(n+=
Kt(e)),t)for(let r of t)n+=r.source;return i&&(n+=Kt(i)),n}Gr.stringify=hf});var Zr=g(zr=>{"use strict";var fi=Symbol("break visit"),df=Symbol("skip children"),Xr=Symbol("remove item");function ie(s,e){"type"in s&&s.type==="document"&&(s={start:s.start,value:s.value}),xr(Object.
freeze([]),s,e)}ie.BREAK=fi;ie.SKIP=df;ie.REMOVE=Xr;ie.itemAtPath=(s,e)=>{let t=s;for(let[i,n]of e){let r=t?.[i];if(r&&"items"in r)t=r.items[n];else return}return t};ie.parentCollection=(s,e)=>{let t=ie.
itemAtPath(s,e.slice(0,-1)),i=e[e.length-1][0],n=t?.[i];if(n&&"items"in n)return n;throw new Error("Parent collection not found")};function xr(s,e,t){let i=t(e,s);if(typeof i=="symbol")return i;for(let n of[
"key","value"]){let r=e[n];if(r&&"items"in r){for(let a=0;a<r.items.length;++a){let o=xr(Object.freeze(s.concat([[n,a]])),r.items[a],t);if(typeof o=="number")a=o-1;else{if(o===fi)return fi;o===Xr&&(r.
items.splice(a,1),a-=1)}}typeof i=="function"&&n==="key"&&(i=i(e,s))}}return typeof i=="function"?i(e,s):i}zr.visit=ie});var jt=g(M=>{"use strict";var ui=Wr(),pf=Hr(),mf=Zr(),hi="\uFEFF",di="",pi="",mi="",gf=s=>!!s&&"items"in s,yf=s=>!!s&&(s.type==="scalar"||s.type==="single-quoted-scalar"||s.type==="double-quoted-sc\
alar"||s.type==="block-scalar");function bf(s){switch(s){case hi:return"<BOM>";case di:return"<DOC>";case pi:return"<FLOW_END>";case mi:return"<SCALAR>";default:return JSON.stringify(s)}}function Sf(s){
switch(s){case hi:return"byte-order-mark";case di:return"doc-mode";case pi:return"flow-error-end";case mi:return"scalar";case"---":return"doc-start";case"...":return"doc-end";case"":case`
`:case`\r
`:return"newline";case"-":return"seq-item-ind";case"?":return"explicit-key-ind";case":":return"map-value-ind";case"{":return"flow-map-start";case"}":return"flow-map-end";case"[":return"flow-seq-start";case"\
]":return"flow-seq-end";case",":return"comma"}switch(s[0]){case" ":case"	":return"space";case"#":return"comment";case"%":return"directive-line";case"*":return"alias";case"&":return"anchor";case"!":return"\
tag";case"'":return"single-quoted-scalar";case'"':return"double-quoted-scalar";case"|":case">":return"block-scalar-header"}return null}M.createScalarToken=ui.createScalarToken;M.resolveAsScalar=ui.resolveAsScalar;
M.setScalarValue=ui.setScalarValue;M.stringify=pf.stringify;M.visit=mf.visit;M.BOM=hi;M.DOCUMENT=di;M.FLOW_END=pi;M.SCALAR=mi;M.isCollection=gf;M.isScalar=yf;M.prettyToken=bf;M.tokenType=Sf});var bi=g(ta=>{"use strict";var Ye=jt();function D(s){switch(s){case void 0:case" ":case`
`:case"\r":case"	":return!0;default:return!1}}var ea=new Set("0123456789ABCDEFabcdef"),wf=new Set("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-#;/?:@&=+$_.!~*'()"),Ft=new Set(",[]{}"),
vf=new Set(` ,[]{}
\r	`),gi=s=>!s||vf.has(s),yi=class{constructor(){this.atEnd=!1,this.blockScalarIndent=-1,this.blockScalarKeep=!1,this.buffer="",this.flowKey=!1,this.flowLevel=0,this.indentNext=0,this.indentValue=0,this.
lineEndPos=null,this.next=null,this.pos=0}*lex(e,t=!1){if(e){if(typeof e!="string")throw TypeError("source is not a string");this.buffer=this.buffer?this.buffer+e:e,this.lineEndPos=null}this.atEnd=!t;
let i=this.next??"stream";for(;i&&(t||this.hasChars(1));)i=yield*this.parseNext(i)}atLineEnd(){let e=this.pos,t=this.buffer[e];for(;t===" "||t==="	";)t=this.buffer[++e];return!t||t==="#"||t===`
`?!0:t==="\r"?this.buffer[e+1]===`
`:!1}charAt(e){return this.buffer[this.pos+e]}continueScalar(e){let t=this.buffer[e];if(this.indentNext>0){let i=0;for(;t===" ";)t=this.buffer[++i+e];if(t==="\r"){let n=this.buffer[i+e+1];if(n===`
`||!n&&!this.atEnd)return e+i+1}return t===`
`||i>=this.indentNext||!t&&!this.atEnd?e+i:-1}if(t==="-"||t==="."){let i=this.buffer.substr(e,3);if((i==="---"||i==="...")&&D(this.buffer[e+3]))return-1}return e}getLine(){let e=this.lineEndPos;return(typeof e!=
"number"||e!==-1&&e<this.pos)&&(e=this.buffer.indexOf(`
`,this.pos),this.lineEndPos=e),e===-1?this.atEnd?this.buffer.substring(this.pos):null:(this.buffer[e-1]==="\r"&&(e-=1),this.buffer.substring(this.pos,e))}hasChars(e){return this.pos+e<=this.buffer.length}setNext(e){
return this.buffer=this.buffer.substring(this.pos),this.pos=0,this.lineEndPos=null,this.next=e,null}peek(e){return this.buffer.substr(this.pos,e)}*parseNext(e){switch(e){case"stream":return yield*this.
parseStream();case"line-start":return yield*this.parseLineStart();case"block-start":return yield*this.parseBlockStart();case"doc":return yield*this.parseDocument();case"flow":return yield*this.parseFlowCollection();case"\
quoted-scalar":return yield*this.parseQuotedScalar();case"block-scalar":return yield*this.parseBlockScalar();case"plain-scalar":return yield*this.parsePlainScalar()}}*parseStream(){let e=this.getLine();
if(e===null)return this.setNext("stream");if(e[0]===Ye.BOM&&(yield*this.pushCount(1),e=e.substring(1)),e[0]==="%"){let t=e.length,i=e.indexOf("#");for(;i!==-1;){let r=e[i-1];if(r===" "||r==="	"){t=i-1;
break}else i=e.indexOf("#",i+1)}for(;;){let r=e[t-1];if(r===" "||r==="	")t-=1;else break}let n=(yield*this.pushCount(t))+(yield*this.pushSpaces(!0));return yield*this.pushCount(e.length-n),this.pushNewline(),
"stream"}if(this.atLineEnd()){let t=yield*this.pushSpaces(!0);return yield*this.pushCount(e.length-t),yield*this.pushNewline(),"stream"}return yield Ye.DOCUMENT,yield*this.parseLineStart()}*parseLineStart(){
let e=this.charAt(0);if(!e&&!this.atEnd)return this.setNext("line-start");if(e==="-"||e==="."){if(!this.atEnd&&!this.hasChars(4))return this.setNext("line-start");let t=this.peek(3);if((t==="---"||t===
"...")&&D(this.charAt(3)))return yield*this.pushCount(3),this.indentValue=0,this.indentNext=0,t==="---"?"doc":"stream"}return this.indentValue=yield*this.pushSpaces(!1),this.indentNext>this.indentValue&&
!D(this.charAt(1))&&(this.indentNext=this.indentValue),yield*this.parseBlockStart()}*parseBlockStart(){let[e,t]=this.peek(2);if(!t&&!this.atEnd)return this.setNext("block-start");if((e==="-"||e==="?"||
e===":")&&D(t)){let i=(yield*this.pushCount(1))+(yield*this.pushSpaces(!0));return this.indentNext=this.indentValue+1,this.indentValue+=i,"block-start"}return"doc"}*parseDocument(){yield*this.pushSpaces(
!0);let e=this.getLine();if(e===null)return this.setNext("doc");let t=yield*this.pushIndicators();switch(e[t]){case"#":yield*this.pushCount(e.length-t);case void 0:return yield*this.pushNewline(),yield*this.
parseLineStart();case"{":case"[":return yield*this.pushCount(1),this.flowKey=!1,this.flowLevel=1,"flow";case"}":case"]":return yield*this.pushCount(1),"doc";case"*":return yield*this.pushUntil(gi),"do\
c";case'"':case"'":return yield*this.parseQuotedScalar();case"|":case">":return t+=yield*this.parseBlockScalarHeader(),t+=yield*this.pushSpaces(!0),yield*this.pushCount(e.length-t),yield*this.pushNewline(),
yield*this.parseBlockScalar();default:return yield*this.parsePlainScalar()}}*parseFlowCollection(){let e,t,i=-1;do e=yield*this.pushNewline(),e>0?(t=yield*this.pushSpaces(!1),this.indentValue=i=t):t=0,
t+=yield*this.pushSpaces(!0);while(e+t>0);let n=this.getLine();if(n===null)return this.setNext("flow");if((i!==-1&&i<this.indentNext&&n[0]!=="#"||i===0&&(n.startsWith("---")||n.startsWith("..."))&&D(n[3]))&&
!(i===this.indentNext-1&&this.flowLevel===1&&(n[0]==="]"||n[0]==="}")))return this.flowLevel=0,yield Ye.FLOW_END,yield*this.parseLineStart();let r=0;for(;n[r]===",";)r+=yield*this.pushCount(1),r+=yield*this.
pushSpaces(!0),this.flowKey=!1;switch(r+=yield*this.pushIndicators(),n[r]){case void 0:return"flow";case"#":return yield*this.pushCount(n.length-r),"flow";case"{":case"[":return yield*this.pushCount(1),
this.flowKey=!1,this.flowLevel+=1,"flow";case"}":case"]":return yield*this.pushCount(1),this.flowKey=!0,this.flowLevel-=1,this.flowLevel?"flow":"doc";case"*":return yield*this.pushUntil(gi),"flow";case'\
"':case"'":return this.flowKey=!0,yield*this.parseQuotedScalar();case":":{let a=this.charAt(1);if(this.flowKey||D(a)||a===",")return this.flowKey=!1,yield*this.pushCount(1),yield*this.pushSpaces(!0),"\
flow"}default:return this.flowKey=!1,yield*this.parsePlainScalar()}}*parseQuotedScalar(){let e=this.charAt(0),t=this.buffer.indexOf(e,this.pos+1);if(e==="'")for(;t!==-1&&this.buffer[t+1]==="'";)t=this.
buffer.indexOf("'",t+2);else for(;t!==-1;){let r=0;for(;this.buffer[t-1-r]==="\\";)r+=1;if(r%2===0)break;t=this.buffer.indexOf('"',t+1)}let i=this.buffer.substring(0,t),n=i.indexOf(`
`,this.pos);if(n!==-1){for(;n!==-1;){let r=this.continueScalar(n+1);if(r===-1)break;n=i.indexOf(`
`,r)}n!==-1&&(t=n-(i[n-1]==="\r"?2:1))}if(t===-1){if(!this.atEnd)return this.setNext("quoted-scalar");t=this.buffer.length}return yield*this.pushToIndex(t+1,!1),this.flowLevel?"flow":"doc"}*parseBlockScalarHeader(){
this.blockScalarIndent=-1,this.blockScalarKeep=!1;let e=this.pos;for(;;){let t=this.buffer[++e];if(t==="+")this.blockScalarKeep=!0;else if(t>"0"&&t<="9")this.blockScalarIndent=Number(t)-1;else if(t!==
"-")break}return yield*this.pushUntil(t=>D(t)||t==="#")}*parseBlockScalar(){let e=this.pos-1,t=0,i;e:for(let r=this.pos;i=this.buffer[r];++r)switch(i){case" ":t+=1;break;case`
`:e=r,t=0;break;case"\r":{let a=this.buffer[r+1];if(!a&&!this.atEnd)return this.setNext("block-scalar");if(a===`
`)break}default:break e}if(!i&&!this.atEnd)return this.setNext("block-scalar");if(t>=this.indentNext){this.blockScalarIndent===-1?this.indentNext=t:this.indentNext=this.blockScalarIndent+(this.indentNext===
0?1:this.indentNext);do{let r=this.continueScalar(e+1);if(r===-1)break;e=this.buffer.indexOf(`
`,r)}while(e!==-1);if(e===-1){if(!this.atEnd)return this.setNext("block-scalar");e=this.buffer.length}}let n=e+1;for(i=this.buffer[n];i===" ";)i=this.buffer[++n];if(i==="	"){for(;i==="	"||i===" "||i===
"\r"||i===`
`;)i=this.buffer[++n];e=n-1}else if(!this.blockScalarKeep)do{let r=e-1,a=this.buffer[r];a==="\r"&&(a=this.buffer[--r]);let o=r;for(;a===" ";)a=this.buffer[--r];if(a===`
`&&r>=this.pos&&r+1+t>o)e=r;else break}while(!0);return yield Ye.SCALAR,yield*this.pushToIndex(e+1,!0),yield*this.parseLineStart()}*parsePlainScalar(){let e=this.flowLevel>0,t=this.pos-1,i=this.pos-1,
n;for(;n=this.buffer[++i];)if(n===":"){let r=this.buffer[i+1];if(D(r)||e&&Ft.has(r))break;t=i}else if(D(n)){let r=this.buffer[i+1];if(n==="\r"&&(r===`
`?(i+=1,n=`
`,r=this.buffer[i+1]):t=i),r==="#"||e&&Ft.has(r))break;if(n===`
`){let a=this.continueScalar(i+1);if(a===-1)break;i=Math.max(i,a-2)}}else{if(e&&Ft.has(n))break;t=i}return!n&&!this.atEnd?this.setNext("plain-scalar"):(yield Ye.SCALAR,yield*this.pushToIndex(t+1,!0),e?
"flow":"doc")}*pushCount(e){return e>0?(yield this.buffer.substr(this.pos,e),this.pos+=e,e):0}*pushToIndex(e,t){let i=this.buffer.slice(this.pos,e);return i?(yield i,this.pos+=i.length,i.length):(t&&(yield""),
0)}*pushIndicators(){let e=0;e:for(;;){switch(this.charAt(0)){case"!":e+=yield*this.pushTag(),e+=yield*this.pushSpaces(!0);continue e;case"&":e+=yield*this.pushUntil(gi),e+=yield*this.pushSpaces(!0);continue e;case"\
-":case"?":case":":{let t=this.flowLevel>0,i=this.charAt(1);if(D(i)||t&&Ft.has(i)){t?this.flowKey&&(this.flowKey=!1):this.indentNext=this.indentValue+1,e+=yield*this.pushCount(1),e+=yield*this.pushSpaces(
!0);continue e}}}break e}return e}*pushTag(){if(this.charAt(1)==="<"){let e=this.pos+2,t=this.buffer[e];for(;!D(t)&&t!==">";)t=this.buffer[++e];return yield*this.pushToIndex(t===">"?e+1:e,!1)}else{let e=this.
pos+1,t=this.buffer[e];for(;t;)if(wf.has(t))t=this.buffer[++e];else if(t==="%"&&ea.has(this.buffer[e+1])&&ea.has(this.buffer[e+2]))t=this.buffer[e+=3];else break;return yield*this.pushToIndex(e,!1)}}*pushNewline(){
let e=this.buffer[this.pos];return e===`
`?yield*this.pushCount(1):e==="\r"&&this.charAt(1)===`
`?yield*this.pushCount(2):0}*pushSpaces(e){let t=this.pos-1,i;do i=this.buffer[++t];while(i===" "||e&&i==="	");let n=t-this.pos;return n>0&&(yield this.buffer.substr(this.pos,n),this.pos=t),n}*pushUntil(e){
let t=this.pos,i=this.buffer[t];for(;!e(i);)i=this.buffer[++t];return yield*this.pushToIndex(t,!1)}};ta.Lexer=yi});var wi=g(sa=>{"use strict";var Si=class{constructor(){this.lineStarts=[],this.addNewLine=e=>this.lineStarts.push(e),this.linePos=e=>{let t=0,i=this.lineStarts.length;for(;t<i;){let r=t+i>>1;this.lineStarts[r]<
e?t=r+1:i=r}if(this.lineStarts[t]===e)return{line:t+1,col:1};if(t===0)return{line:0,col:e};let n=this.lineStarts[t-1];return{line:t,col:e-n+1}}}};sa.LineCounter=Si});var ki=g(oa=>{"use strict";var kf=require("process"),ia=jt(),Nf=bi();function X(s,e){for(let t=0;t<s.length;++t)if(s[t].type===e)return!0;return!1}function na(s){for(let e=0;e<s.length;++e)switch(s[e].
type){case"space":case"comment":case"newline":break;default:return e}return-1}function aa(s){switch(s?.type){case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"flow-co\
llection":return!0;default:return!1}}function Rt(s){switch(s.type){case"document":return s.start;case"block-map":{let e=s.items[s.items.length-1];return e.sep??e.start}case"block-seq":return s.items[s.
items.length-1].start;default:return[]}}function me(s){if(s.length===0)return[];let e=s.length;e:for(;--e>=0;)switch(s[e].type){case"doc-start":case"explicit-key-ind":case"map-value-ind":case"seq-item\
-ind":case"newline":break e}for(;s[++e]?.type==="space";);return s.splice(e,s.length)}function Ut(s,e){if(e.length<1e5)Array.prototype.push.apply(s,e);else for(let t=0;t<e.length;++t)s.push(e[t])}function ra(s){
if(s.start.type==="flow-seq-start")for(let e of s.items)e.sep&&!e.value&&!X(e.start,"explicit-key-ind")&&!X(e.sep,"map-value-ind")&&(e.key&&(e.value=e.key),delete e.key,aa(e.value)?e.value.end?Ut(e.value.
end,e.sep):e.value.end=e.sep:Ut(e.start,e.sep),delete e.sep)}var vi=class{constructor(e){this.atNewLine=!0,this.atScalar=!1,this.indent=0,this.offset=0,this.onKeyLine=!1,this.stack=[],this.source="",this.
type="",this.lexer=new Nf.Lexer,this.onNewLine=e}*parse(e,t=!1){this.onNewLine&&this.offset===0&&this.onNewLine(0);for(let i of this.lexer.lex(e,t))yield*this.next(i);t||(yield*this.end())}*next(e){if(this.
source=e,kf.env.LOG_TOKENS&&console.log("|",ia.prettyToken(e)),this.atScalar){this.atScalar=!1,yield*this.step(),this.offset+=e.length;return}let t=ia.tokenType(e);if(t)if(t==="scalar")this.atNewLine=
!1,this.atScalar=!0,this.type="scalar";else{switch(this.type=t,yield*this.step(),t){case"newline":this.atNewLine=!0,this.indent=0,this.onNewLine&&this.onNewLine(this.offset+e.length);break;case"space":
this.atNewLine&&e[0]===" "&&(this.indent+=e.length);break;case"explicit-key-ind":case"map-value-ind":case"seq-item-ind":this.atNewLine&&(this.indent+=e.length);break;case"doc-mode":case"flow-error-end":
return;default:this.atNewLine=!1}this.offset+=e.length}else{let i=`Not a YAML token: ${e}`;yield*this.pop({type:"error",offset:this.offset,message:i,source:e}),this.offset+=e.length}}*end(){for(;this.
stack.length>0;)yield*this.pop()}get sourceToken(){return{type:this.type,offset:this.offset,indent:this.indent,source:this.source}}*step(){let e=this.peek(1);if(this.type==="doc-end"&&e?.type!=="doc-e\
nd"){for(;this.stack.length>0;)yield*this.pop();this.stack.push({type:"doc-end",offset:this.offset,source:this.source});return}if(!e)return yield*this.stream();switch(e.type){case"document":return yield*this.
document(e);case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return yield*this.scalar(e);case"block-scalar":return yield*this.blockScalar(e);case"block-map":return yield*this.
blockMap(e);case"block-seq":return yield*this.blockSequence(e);case"flow-collection":return yield*this.flowCollection(e);case"doc-end":return yield*this.documentEnd(e)}yield*this.pop()}peek(e){return this.
stack[this.stack.length-e]}*pop(e){let t=e??this.stack.pop();if(!t)yield{type:"error",offset:this.offset,source:"",message:"Tried to pop an empty stack"};else if(this.stack.length===0)yield t;else{let i=this.
peek(1);switch(t.type==="block-scalar"?t.indent="indent"in i?i.indent:0:t.type==="flow-collection"&&i.type==="document"&&(t.indent=0),t.type==="flow-collection"&&ra(t),i.type){case"document":i.value=t;
break;case"block-scalar":i.props.push(t);break;case"block-map":{let n=i.items[i.items.length-1];if(n.value){i.items.push({start:[],key:t,sep:[]}),this.onKeyLine=!0;return}else if(n.sep)n.value=t;else{
Object.assign(n,{key:t,sep:[]}),this.onKeyLine=!n.explicitKey;return}break}case"block-seq":{let n=i.items[i.items.length-1];n.value?i.items.push({start:[],value:t}):n.value=t;break}case"flow-collectio\
n":{let n=i.items[i.items.length-1];!n||n.value?i.items.push({start:[],key:t,sep:[]}):n.sep?n.value=t:Object.assign(n,{key:t,sep:[]});return}default:yield*this.pop(),yield*this.pop(t)}if((i.type==="do\
cument"||i.type==="block-map"||i.type==="block-seq")&&(t.type==="block-map"||t.type==="block-seq")){let n=t.items[t.items.length-1];n&&!n.sep&&!n.value&&n.start.length>0&&na(n.start)===-1&&(t.indent===
0||n.start.every(r=>r.type!=="comment"||r.indent<t.indent))&&(i.type==="document"?i.end=n.start:i.items.push({start:n.start}),t.items.splice(-1,1))}}}*stream(){switch(this.type){case"directive-line":yield{
type:"directive",offset:this.offset,source:this.source};return;case"byte-order-mark":case"space":case"comment":case"newline":yield this.sourceToken;return;case"doc-mode":case"doc-start":{let e={type:"\
document",offset:this.offset,start:[]};this.type==="doc-start"&&e.start.push(this.sourceToken),this.stack.push(e);return}}yield{type:"error",offset:this.offset,message:`Unexpected ${this.type} token i\
n YAML stream`,source:this.source}}*document(e){if(e.value)return yield*this.lineEnd(e);switch(this.type){case"doc-start":{na(e.start)!==-1?(yield*this.pop(),yield*this.step()):e.start.push(this.sourceToken);
return}case"anchor":case"tag":case"space":case"comment":case"newline":e.start.push(this.sourceToken);return}let t=this.startBlockValue(e);t?this.stack.push(t):yield{type:"error",offset:this.offset,message:`\
Unexpected ${this.type} token in YAML document`,source:this.source}}*scalar(e){if(this.type==="map-value-ind"){let t=Rt(this.peek(2)),i=me(t),n;e.end?(n=e.end,n.push(this.sourceToken),delete e.end):n=
[this.sourceToken];let r={type:"block-map",offset:e.offset,indent:e.indent,items:[{start:i,key:e,sep:n}]};this.onKeyLine=!0,this.stack[this.stack.length-1]=r}else yield*this.lineEnd(e)}*blockScalar(e){
switch(this.type){case"space":case"comment":case"newline":e.props.push(this.sourceToken);return;case"scalar":if(e.source=this.source,this.atNewLine=!0,this.indent=0,this.onNewLine){let t=this.source.indexOf(
`
`)+1;for(;t!==0;)this.onNewLine(this.offset+t),t=this.source.indexOf(`
`,t)+1}yield*this.pop();break;default:yield*this.pop(),yield*this.step()}}*blockMap(e){let t=e.items[e.items.length-1];switch(this.type){case"newline":if(this.onKeyLine=!1,t.value){let i="end"in t.value?
t.value.end:void 0;(Array.isArray(i)?i[i.length-1]:void 0)?.type==="comment"?i?.push(this.sourceToken):e.items.push({start:[this.sourceToken]})}else t.sep?t.sep.push(this.sourceToken):t.start.push(this.
sourceToken);return;case"space":case"comment":if(t.value)e.items.push({start:[this.sourceToken]});else if(t.sep)t.sep.push(this.sourceToken);else{if(this.atIndentedComment(t.start,e.indent)){let n=e.items[e.
items.length-2]?.value?.end;if(Array.isArray(n)){Ut(n,t.start),n.push(this.sourceToken),e.items.pop();return}}t.start.push(this.sourceToken)}return}if(this.indent>=e.indent){let i=!this.onKeyLine&&this.
indent===e.indent,n=i&&(t.sep||t.explicitKey)&&this.type!=="seq-item-ind",r=[];if(n&&t.sep&&!t.value){let a=[];for(let o=0;o<t.sep.length;++o){let l=t.sep[o];switch(l.type){case"newline":a.push(o);break;case"\
space":break;case"comment":l.indent>e.indent&&(a.length=0);break;default:a.length=0}}a.length>=2&&(r=t.sep.splice(a[1]))}switch(this.type){case"anchor":case"tag":n||t.value?(r.push(this.sourceToken),e.
items.push({start:r}),this.onKeyLine=!0):t.sep?t.sep.push(this.sourceToken):t.start.push(this.sourceToken);return;case"explicit-key-ind":!t.sep&&!t.explicitKey?(t.start.push(this.sourceToken),t.explicitKey=
!0):n||t.value?(r.push(this.sourceToken),e.items.push({start:r,explicitKey:!0})):this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken],explicitKey:!0}]}),
this.onKeyLine=!0;return;case"map-value-ind":if(t.explicitKey)if(t.sep)if(t.value)e.items.push({start:[],key:null,sep:[this.sourceToken]});else if(X(t.sep,"map-value-ind"))this.stack.push({type:"block\
-map",offset:this.offset,indent:this.indent,items:[{start:r,key:null,sep:[this.sourceToken]}]});else if(aa(t.key)&&!X(t.sep,"newline")){let a=me(t.start),o=t.key,l=t.sep;l.push(this.sourceToken),delete t.
key,delete t.sep,this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:a,key:o,sep:l}]})}else r.length>0?t.sep=t.sep.concat(r,this.sourceToken):t.sep.push(this.sourceToken);else if(X(
t.start,"newline"))Object.assign(t,{key:null,sep:[this.sourceToken]});else{let a=me(t.start);this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:a,key:null,sep:[this.
sourceToken]}]})}else t.sep?t.value||n?e.items.push({start:r,key:null,sep:[this.sourceToken]}):X(t.sep,"map-value-ind")?this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{
start:[],key:null,sep:[this.sourceToken]}]}):t.sep.push(this.sourceToken):Object.assign(t,{key:null,sep:[this.sourceToken]});this.onKeyLine=!0;return;case"alias":case"scalar":case"single-quoted-scalar":case"\
double-quoted-scalar":{let a=this.flowScalar(this.type);n||t.value?(e.items.push({start:r,key:a,sep:[]}),this.onKeyLine=!0):t.sep?this.stack.push(a):(Object.assign(t,{key:a,sep:[]}),this.onKeyLine=!0);
return}default:{let a=this.startBlockValue(e);if(a){if(a.type==="block-seq"){if(!t.explicitKey&&t.sep&&!X(t.sep,"newline")){yield*this.pop({type:"error",offset:this.offset,message:"Unexpected block-se\
q-ind on same line with key",source:this.source});return}}else i&&e.items.push({start:r});this.stack.push(a);return}}}}yield*this.pop(),yield*this.step()}*blockSequence(e){let t=e.items[e.items.length-
1];switch(this.type){case"newline":if(t.value){let i="end"in t.value?t.value.end:void 0;(Array.isArray(i)?i[i.length-1]:void 0)?.type==="comment"?i?.push(this.sourceToken):e.items.push({start:[this.sourceToken]})}else
t.start.push(this.sourceToken);return;case"space":case"comment":if(t.value)e.items.push({start:[this.sourceToken]});else{if(this.atIndentedComment(t.start,e.indent)){let n=e.items[e.items.length-2]?.value?.
end;if(Array.isArray(n)){Ut(n,t.start),n.push(this.sourceToken),e.items.pop();return}}t.start.push(this.sourceToken)}return;case"anchor":case"tag":if(t.value||this.indent<=e.indent)break;t.start.push(
this.sourceToken);return;case"seq-item-ind":if(this.indent!==e.indent)break;t.value||X(t.start,"seq-item-ind")?e.items.push({start:[this.sourceToken]}):t.start.push(this.sourceToken);return}if(this.indent>
e.indent){let i=this.startBlockValue(e);if(i){this.stack.push(i);return}}yield*this.pop(),yield*this.step()}*flowCollection(e){let t=e.items[e.items.length-1];if(this.type==="flow-error-end"){let i;do
yield*this.pop(),i=this.peek(1);while(i?.type==="flow-collection")}else if(e.end.length===0){switch(this.type){case"comma":case"explicit-key-ind":!t||t.sep?e.items.push({start:[this.sourceToken]}):t.start.
push(this.sourceToken);return;case"map-value-ind":!t||t.value?e.items.push({start:[],key:null,sep:[this.sourceToken]}):t.sep?t.sep.push(this.sourceToken):Object.assign(t,{key:null,sep:[this.sourceToken]});
return;case"space":case"comment":case"newline":case"anchor":case"tag":!t||t.value?e.items.push({start:[this.sourceToken]}):t.sep?t.sep.push(this.sourceToken):t.start.push(this.sourceToken);return;case"\
alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":{let n=this.flowScalar(this.type);!t||t.value?e.items.push({start:[],key:n,sep:[]}):t.sep?this.stack.push(n):Object.assign(t,{
key:n,sep:[]});return}case"flow-map-end":case"flow-seq-end":e.end.push(this.sourceToken);return}let i=this.startBlockValue(e);i?this.stack.push(i):(yield*this.pop(),yield*this.step())}else{let i=this.
peek(2);if(i.type==="block-map"&&(this.type==="map-value-ind"&&i.indent===e.indent||this.type==="newline"&&!i.items[i.items.length-1].sep))yield*this.pop(),yield*this.step();else if(this.type==="map-v\
alue-ind"&&i.type!=="flow-collection"){let n=Rt(i),r=me(n);ra(e);let a=e.end.splice(1,e.end.length);a.push(this.sourceToken);let o={type:"block-map",offset:e.offset,indent:e.indent,items:[{start:r,key:e,
sep:a}]};this.onKeyLine=!0,this.stack[this.stack.length-1]=o}else yield*this.lineEnd(e)}}flowScalar(e){if(this.onNewLine){let t=this.source.indexOf(`
`)+1;for(;t!==0;)this.onNewLine(this.offset+t),t=this.source.indexOf(`
`,t)+1}return{type:e,offset:this.offset,indent:this.indent,source:this.source}}startBlockValue(e){switch(this.type){case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return this.
flowScalar(this.type);case"block-scalar-header":return{type:"block-scalar",offset:this.offset,indent:this.indent,props:[this.sourceToken],source:""};case"flow-map-start":case"flow-seq-start":return{type:"\
flow-collection",offset:this.offset,indent:this.indent,start:this.sourceToken,items:[],end:[]};case"seq-item-ind":return{type:"block-seq",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken]}]};case"\
explicit-key-ind":{this.onKeyLine=!0;let t=Rt(e),i=me(t);return i.push(this.sourceToken),{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:i,explicitKey:!0}]}}case"map-value-ind":{
this.onKeyLine=!0;let t=Rt(e),i=me(t);return{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:i,key:null,sep:[this.sourceToken]}]}}}return null}atIndentedComment(e,t){return this.type!==
"comment"||this.indent<=t?!1:e.every(i=>i.type==="newline"||i.type==="space")}*documentEnd(e){this.type!=="doc-mode"&&(e.end?e.end.push(this.sourceToken):e.end=[this.sourceToken],this.type==="newline"&&
(yield*this.pop()))}*lineEnd(e){switch(this.type){case"comma":case"doc-start":case"doc-end":case"flow-seq-end":case"flow-map-end":case"map-value-ind":yield*this.pop(),yield*this.step();break;case"newl\
ine":this.onKeyLine=!1;default:e.end?e.end.push(this.sourceToken):e.end=[this.sourceToken],this.type==="newline"&&(yield*this.pop())}}};oa.Parser=vi});var ha=g(Je=>{"use strict";var la=li(),Af=De(),Ve=je(),qf=as(),Of=q(),Lf=wi(),ca=ki();function fa(s){let e=s.prettyErrors!==!1;return{lineCounter:s.lineCounter||e&&new Lf.LineCounter||null,prettyErrors:e}}
function Ef(s,e={}){let{lineCounter:t,prettyErrors:i}=fa(e),n=new ca.Parser(t?.addNewLine),r=new la.Composer(e),a=Array.from(r.compose(n.parse(s)));if(i&&t)for(let o of a)o.errors.forEach(Ve.prettifyError(
s,t)),o.warnings.forEach(Ve.prettifyError(s,t));return a.length>0?a:Object.assign([],{empty:!0},r.streamInfo())}function ua(s,e={}){let{lineCounter:t,prettyErrors:i}=fa(e),n=new ca.Parser(t?.addNewLine),
r=new la.Composer(e),a=null;for(let o of r.compose(n.parse(s),!0,s.length))if(!a)a=o;else if(a.options.logLevel!=="silent"){a.errors.push(new Ve.YAMLParseError(o.range.slice(0,2),"MULTIPLE_DOCS","Sour\
ce contains multiple documents; please use YAML.parseAllDocuments()"));break}return i&&t&&(a.errors.forEach(Ve.prettifyError(s,t)),a.warnings.forEach(Ve.prettifyError(s,t))),a}function Tf(s,e,t){let i;
typeof e=="function"?i=e:t===void 0&&e&&typeof e=="object"&&(t=e);let n=ua(s,t);if(!n)return null;if(n.warnings.forEach(r=>qf.warn(n.options.logLevel,r)),n.errors.length>0){if(n.options.logLevel!=="si\
lent")throw n.errors[0];n.errors=[]}return n.toJS(Object.assign({reviver:i},t))}function Cf(s,e,t){let i=null;if(typeof e=="function"||Array.isArray(e)?i=e:t===void 0&&e&&(t=e),typeof t=="string"&&(t=
t.length),typeof t=="number"){let n=Math.round(t);t=n<1?void 0:n>8?{indent:8}:{indent:n}}if(s===void 0){let{keepUndefined:n}=t??e??{};if(!n)return}return Of.isDocument(s)&&!i?s.toString(t):new Af.Document(
s,i,t).toString(t)}Je.parse=Tf;Je.parseAllDocuments=Ef;Je.parseDocument=ua;Je.stringify=Cf});var If=li(),Pf=De(),Mf=Us(),Ni=je(),_f=we(),x=q(),$f=Q(),Df=L(),Bf=G(),Kf=H(),jf=jt(),Ff=bi(),Rf=wi(),Uf=ki(),Yt=ha(),da=ge();exports.Composer=If.Composer;exports.Document=Pf.Document;exports.Schema=Mf.
Schema;exports.YAMLError=Ni.YAMLError;exports.YAMLParseError=Ni.YAMLParseError;exports.YAMLWarning=Ni.YAMLWarning;exports.Alias=_f.Alias;exports.isAlias=x.isAlias;exports.isCollection=x.isCollection;exports.
isDocument=x.isDocument;exports.isMap=x.isMap;exports.isNode=x.isNode;exports.isPair=x.isPair;exports.isScalar=x.isScalar;exports.isSeq=x.isSeq;exports.Pair=$f.Pair;exports.Scalar=Df.Scalar;exports.YAMLMap=
Bf.YAMLMap;exports.YAMLSeq=Kf.YAMLSeq;exports.CST=jf;exports.Lexer=Ff.Lexer;exports.LineCounter=Rf.LineCounter;exports.Parser=Uf.Parser;exports.parse=Yt.parse;exports.parseAllDocuments=Yt.parseAllDocuments;
exports.parseDocument=Yt.parseDocument;exports.stringify=Yt.stringify;exports.visit=da.visit;exports.visitAsync=da.visitAsync;
