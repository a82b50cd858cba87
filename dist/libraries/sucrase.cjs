"use strict";var z=(e,t)=>()=>{try{return t||e((t={exports:{}}).exports,t),t.exports}catch(n){throw t=0,n}};var ht=z(Ms=>{"use strict";Object.defineProperty(Ms,"__esModule",{value:!0});var oi;(function(e){e[e.NONE=0]="NONE";let n=1;e[e._abstract=n]="_abstract";let o=n+1;e[e._accessor=o]="_accessor";let s=o+
1;e[e._as=s]="_as";let r=s+1;e[e._assert=r]="_assert";let u=r+1;e[e._asserts=u]="_asserts";let x=u+1;e[e._async=x]="_async";let L=x+1;e[e._await=L]="_await";let R=L+1;e[e._checks=R]="_checks";let $=R+
1;e[e._constructor=$]="_constructor";let J=$+1;e[e._declare=J]="_declare";let q=J+1;e[e._enum=q]="_enum";let U=q+1;e[e._exports=U]="_exports";let V=U+1;e[e._from=V]="_from";let se=V+1;e[e._get=se]="_g\
et";let O=se+1;e[e._global=O]="_global";let j=O+1;e[e._implements=j]="_implements";let te=j+1;e[e._infer=te]="_infer";let De=te+1;e[e._interface=De]="_interface";let ye=De+1;e[e._is=ye]="_is";let le=ye+
1;e[e._keyof=le]="_keyof";let He=le+1;e[e._mixins=He]="_mixins";let ot=He+1;e[e._module=ot]="_module";let Ze=ot+1;e[e._namespace=Ze]="_namespace";let lt=Ze+1;e[e._of=lt]="_of";let _t=lt+1;e[e._opaque=
_t]="_opaque";let bt=_t+1;e[e._out=bt]="_out";let Dt=bt+1;e[e._override=Dt]="_override";let gt=Dt+1;e[e._private=gt]="_private";let St=gt+1;e[e._protected=St]="_protected";let en=St+1;e[e._proto=en]="\
_proto";let Lt=en+1;e[e._public=Lt]="_public";let Xt=Lt+1;e[e._readonly=Xt]="_readonly";let dt=Xt+1;e[e._require=dt]="_require";let Jt=dt+1;e[e._satisfies=Jt]="_satisfies";let qt=Jt+1;e[e._set=qt]="_s\
et";let D=qt+1;e[e._static=D]="_static";let P=D+1;e[e._symbol=P]="_symbol";let y=P+1;e[e._type=y]="_type";let B=y+1;e[e._unique=B]="_unique";let ne=B+1;e[e._using=ne]="_using"})(oi||(Ms.ContextualKeyword=
oi={}))});var xe=z(jo=>{"use strict";Object.defineProperty(jo,"__esModule",{value:!0});var w;(function(e){e[e.PRECEDENCE_MASK=15]="PRECEDENCE_MASK";let n=16;e[e.IS_KEYWORD=n]="IS_KEYWORD";let o=32;e[e.IS_ASSIGN=
o]="IS_ASSIGN";let s=64;e[e.IS_RIGHT_ASSOCIATIVE=s]="IS_RIGHT_ASSOCIATIVE";let r=128;e[e.IS_PREFIX=r]="IS_PREFIX";let u=256;e[e.IS_POSTFIX=u]="IS_POSTFIX";let x=512;e[e.IS_EXPRESSION_START=x]="IS_EXPR\
ESSION_START";let L=512;e[e.num=L]="num";let R=1536;e[e.bigint=R]="bigint";let $=2560;e[e.decimal=$]="decimal";let J=3584;e[e.regexp=J]="regexp";let q=4608;e[e.string=q]="string";let U=5632;e[e.name=U]=
"name";let V=6144;e[e.eof=V]="eof";let se=7680;e[e.bracketL=se]="bracketL";let O=8192;e[e.bracketR=O]="bracketR";let j=9728;e[e.braceL=j]="braceL";let te=10752;e[e.braceBarL=te]="braceBarL";let De=11264;
e[e.braceR=De]="braceR";let ye=12288;e[e.braceBarR=ye]="braceBarR";let le=13824;e[e.parenL=le]="parenL";let He=14336;e[e.parenR=He]="parenR";let ot=15360;e[e.comma=ot]="comma";let Ze=16384;e[e.semi=Ze]=
"semi";let lt=17408;e[e.colon=lt]="colon";let _t=18432;e[e.doubleColon=_t]="doubleColon";let bt=19456;e[e.dot=bt]="dot";let Dt=20480;e[e.question=Dt]="question";let gt=21504;e[e.questionDot=gt]="quest\
ionDot";let St=22528;e[e.arrow=St]="arrow";let en=23552;e[e.template=en]="template";let Lt=24576;e[e.ellipsis=Lt]="ellipsis";let Xt=25600;e[e.backQuote=Xt]="backQuote";let dt=27136;e[e.dollarBraceL=dt]=
"dollarBraceL";let Jt=27648;e[e.at=Jt]="at";let qt=29184;e[e.hash=qt]="hash";let D=29728;e[e.eq=D]="eq";let P=30752;e[e.assign=P]="assign";let y=32640;e[e.preIncDec=y]="preIncDec";let B=33664;e[e.postIncDec=
B]="postIncDec";let ne=34432;e[e.bang=ne]="bang";let ce=35456;e[e.tilde=ce]="tilde";let Pe=35841;e[e.pipeline=Pe]="pipeline";let be=36866;e[e.nullishCoalescing=be]="nullishCoalescing";let Je=37890;e[e.
logicalOR=Je]="logicalOR";let Fe=38915;e[e.logicalAND=Fe]="logicalAND";let ve=39940;e[e.bitwiseOR=ve]="bitwiseOR";let Oe=40965;e[e.bitwiseXOR=Oe]="bitwiseXOR";let je=41990;e[e.bitwiseAND=je]="bitwiseA\
ND";let fe=43015;e[e.equality=fe]="equality";let Ve=44040;e[e.lessThan=Ve]="lessThan";let A=45064;e[e.greaterThan=A]="greaterThan";let E=46088;e[e.relationalOrEqual=E]="relationalOrEqual";let K=47113;
e[e.bitShiftL=K]="bitShiftL";let Q=48137;e[e.bitShiftR=Q]="bitShiftR";let ue=49802;e[e.plus=ue]="plus";let pe=50826;e[e.minus=pe]="minus";let de=51723;e[e.modulo=de]="modulo";let Re=52235;e[e.star=Re]=
"star";let et=53259;e[e.slash=et]="slash";let wt=54348;e[e.exponent=wt]="exponent";let Ot=55296;e[e.jsxName=Ot]="jsxName";let Mt=56320;e[e.jsxText=Mt]="jsxText";let ln=57344;e[e.jsxEmptyText=ln]="jsxE\
mptyText";let Ft=58880;e[e.jsxTagStart=Ft]="jsxTagStart";let jt=59392;e[e.jsxTagEnd=jt]="jsxTagEnd";let It=60928;e[e.typeParameterStart=It]="typeParameterStart";let tn=61440;e[e.nonNullAssertion=tn]="\
nonNullAssertion";let ho=62480;e[e._break=ho]="_break";let Hn=63504;e[e._case=Hn]="_case";let f=64528;e[e._catch=f]="_catch";let I=65552;e[e._continue=I]="_continue";let b=66576;e[e._debugger=b]="_deb\
ugger";let M=67600;e[e._default=M]="_default";let ee=68624;e[e._do=ee]="_do";let G=69648;e[e._else=G]="_else";let Te=70672;e[e._finally=Te]="_finally";let Me=71696;e[e._for=Me]="_for";let he=73232;e[e.
_function=he]="_function";let ze=73744;e[e._if=ze]="_if";let tt=74768;e[e._return=tt]="_return";let nt=75792;e[e._switch=nt]="_switch";let ft=77456;e[e._throw=ft]="_throw";let kt=77840;e[e._try=kt]="_\
try";let Et=78864;e[e._var=Et]="_var";let At=79888;e[e._let=At]="_let";let Bt=80912;e[e._const=Bt]="_const";let cn=81936;e[e._while=cn]="_while";let On=82960;e[e._with=On]="_with";let mt=84496;e[e._new=
mt]="_new";let Mn=85520;e[e._this=Mn]="_this";let Vn=86544;e[e._super=Vn]="_super";let fo=87568;e[e._class=fo]="_class";let Wn=88080;e[e._extends=Wn]="_extends";let Fn=89104;e[e._export=Fn]="_export";
let nn=90640;e[e._import=nn]="_import";let gn=91664;e[e._yield=gn]="_yield";let Xn=92688;e[e._null=Xn]="_null";let Jn=93712;e[e._true=Jn]="_true";let Gn=94736;e[e._false=Gn]="_false";let Ds=95256;e[e.
_in=Ds]="_in";let Ls=96280;e[e._instanceof=Ls]="_instanceof";let qs=97936;e[e._typeof=qs]="_typeof";let Os=98960;e[e._void=Os]="_void";let ac=99984;e[e._delete=ac]="_delete";let ic=100880;e[e._async=ic]=
"_async";let lc=101904;e[e._get=lc]="_get";let cc=102928;e[e._set=cc]="_set";let pc=103952;e[e._declare=pc]="_declare";let uc=104976;e[e._readonly=uc]="_readonly";let dc=106e3;e[e._abstract=dc]="_abst\
ract";let hc=107024;e[e._static=hc]="_static";let fc=107536;e[e._public=fc]="_public";let Tc=108560;e[e._private=Tc]="_private";let kc=109584;e[e._protected=kc]="_protected";let mc=110608;e[e._override=
mc]="_override";let yc=112144;e[e._as=yc]="_as";let vc=113168;e[e._enum=vc]="_enum";let xc=114192;e[e._type=xc]="_type";let _c=115216;e[e._implements=_c]="_implements"})(w||(jo.TokenType=w={}));function gc(e){
switch(e){case w.num:return"num";case w.bigint:return"bigint";case w.decimal:return"decimal";case w.regexp:return"regexp";case w.string:return"string";case w.name:return"name";case w.eof:return"eof";case w.
bracketL:return"[";case w.bracketR:return"]";case w.braceL:return"{";case w.braceBarL:return"{|";case w.braceR:return"}";case w.braceBarR:return"|}";case w.parenL:return"(";case w.parenR:return")";case w.
comma:return",";case w.semi:return";";case w.colon:return":";case w.doubleColon:return"::";case w.dot:return".";case w.question:return"?";case w.questionDot:return"?.";case w.arrow:return"=>";case w.template:
return"template";case w.ellipsis:return"...";case w.backQuote:return"`";case w.dollarBraceL:return"${";case w.at:return"@";case w.hash:return"#";case w.eq:return"=";case w.assign:return"_=";case w.preIncDec:
return"++/--";case w.postIncDec:return"++/--";case w.bang:return"!";case w.tilde:return"~";case w.pipeline:return"|>";case w.nullishCoalescing:return"??";case w.logicalOR:return"||";case w.logicalAND:
return"&&";case w.bitwiseOR:return"|";case w.bitwiseXOR:return"^";case w.bitwiseAND:return"&";case w.equality:return"==/!=";case w.lessThan:return"<";case w.greaterThan:return">";case w.relationalOrEqual:
return"<=/>=";case w.bitShiftL:return"<<";case w.bitShiftR:return">>/>>>";case w.plus:return"+";case w.minus:return"-";case w.modulo:return"%";case w.star:return"*";case w.slash:return"/";case w.exponent:
return"**";case w.jsxName:return"jsxName";case w.jsxText:return"jsxText";case w.jsxEmptyText:return"jsxEmptyText";case w.jsxTagStart:return"jsxTagStart";case w.jsxTagEnd:return"jsxTagEnd";case w.typeParameterStart:
return"typeParameterStart";case w.nonNullAssertion:return"nonNullAssertion";case w._break:return"break";case w._case:return"case";case w._catch:return"catch";case w._continue:return"continue";case w._debugger:
return"debugger";case w._default:return"default";case w._do:return"do";case w._else:return"else";case w._finally:return"finally";case w._for:return"for";case w._function:return"function";case w._if:return"\
if";case w._return:return"return";case w._switch:return"switch";case w._throw:return"throw";case w._try:return"try";case w._var:return"var";case w._let:return"let";case w._const:return"const";case w._while:
return"while";case w._with:return"with";case w._new:return"new";case w._this:return"this";case w._super:return"super";case w._class:return"class";case w._extends:return"extends";case w._export:return"\
export";case w._import:return"import";case w._yield:return"yield";case w._null:return"null";case w._true:return"true";case w._false:return"false";case w._in:return"in";case w._instanceof:return"instan\
ceof";case w._typeof:return"typeof";case w._void:return"void";case w._delete:return"delete";case w._async:return"async";case w._get:return"get";case w._set:return"set";case w._declare:return"declare";case w.
_readonly:return"readonly";case w._abstract:return"abstract";case w._static:return"static";case w._public:return"public";case w._private:return"private";case w._protected:return"protected";case w._override:
return"override";case w._as:return"as";case w._enum:return"enum";case w._type:return"type";case w._implements:return"implements";default:return""}}jo.formatTokenType=gc});var Ko=z(To=>{"use strict";Object.defineProperty(To,"__esModule",{value:!0});var wc=ht(),Ic=xe(),Fs=class{constructor(t,n,o){this.startTokenIndex=t,this.endTokenIndex=n,this.isFunctionScope=o}};To.Scope=
Fs;var Bo=class{constructor(t,n,o,s,r,u,x,L,R,$,J,q,U){this.potentialArrowAt=t,this.noAnonFunctionType=n,this.inDisallowConditionalTypesContext=o,this.tokensLength=s,this.scopesLength=r,this.pos=u,this.
type=x,this.contextualKeyword=L,this.start=R,this.end=$,this.isType=J,this.scopeDepth=q,this.error=U}};To.StateSnapshot=Bo;var js=class e{constructor(){e.prototype.__init.call(this),e.prototype.__init2.
call(this),e.prototype.__init3.call(this),e.prototype.__init4.call(this),e.prototype.__init5.call(this),e.prototype.__init6.call(this),e.prototype.__init7.call(this),e.prototype.__init8.call(this),e.prototype.
__init9.call(this),e.prototype.__init10.call(this),e.prototype.__init11.call(this),e.prototype.__init12.call(this),e.prototype.__init13.call(this)}__init(){this.potentialArrowAt=-1}__init2(){this.noAnonFunctionType=
!1}__init3(){this.inDisallowConditionalTypesContext=!1}__init4(){this.tokens=[]}__init5(){this.scopes=[]}__init6(){this.pos=0}__init7(){this.type=Ic.TokenType.eof}__init8(){this.contextualKeyword=wc.ContextualKeyword.
NONE}__init9(){this.start=0}__init10(){this.end=0}__init11(){this.isType=!1}__init12(){this.scopeDepth=0}__init13(){this.error=null}snapshot(){return new Bo(this.potentialArrowAt,this.noAnonFunctionType,
this.inDisallowConditionalTypesContext,this.tokens.length,this.scopes.length,this.pos,this.type,this.contextualKeyword,this.start,this.end,this.isType,this.scopeDepth,this.error)}restoreFromSnapshot(t){
this.potentialArrowAt=t.potentialArrowAt,this.noAnonFunctionType=t.noAnonFunctionType,this.inDisallowConditionalTypesContext=t.inDisallowConditionalTypesContext,this.tokens.length=t.tokensLength,this.
scopes.length=t.scopesLength,this.pos=t.pos,this.type=t.type,this.contextualKeyword=t.contextualKeyword,this.start=t.start,this.end=t.end,this.isType=t.isType,this.scopeDepth=t.scopeDepth,this.error=t.
error}};To.default=js});var Kt=z($o=>{"use strict";Object.defineProperty($o,"__esModule",{value:!0});var wn;(function(e){e[e.backSpace=8]="backSpace";let n=10;e[e.lineFeed=n]="lineFeed";let o=9;e[e.tab=o]="tab";let s=13;e[e.
carriageReturn=s]="carriageReturn";let r=14;e[e.shiftOut=r]="shiftOut";let u=32;e[e.space=u]="space";let x=33;e[e.exclamationMark=x]="exclamationMark";let L=34;e[e.quotationMark=L]="quotationMark";let R=35;
e[e.numberSign=R]="numberSign";let $=36;e[e.dollarSign=$]="dollarSign";let J=37;e[e.percentSign=J]="percentSign";let q=38;e[e.ampersand=q]="ampersand";let U=39;e[e.apostrophe=U]="apostrophe";let V=40;
e[e.leftParenthesis=V]="leftParenthesis";let se=41;e[e.rightParenthesis=se]="rightParenthesis";let O=42;e[e.asterisk=O]="asterisk";let j=43;e[e.plusSign=j]="plusSign";let te=44;e[e.comma=te]="comma";let De=45;
e[e.dash=De]="dash";let ye=46;e[e.dot=ye]="dot";let le=47;e[e.slash=le]="slash";let He=48;e[e.digit0=He]="digit0";let ot=49;e[e.digit1=ot]="digit1";let Ze=50;e[e.digit2=Ze]="digit2";let lt=51;e[e.digit3=
lt]="digit3";let _t=52;e[e.digit4=_t]="digit4";let bt=53;e[e.digit5=bt]="digit5";let Dt=54;e[e.digit6=Dt]="digit6";let gt=55;e[e.digit7=gt]="digit7";let St=56;e[e.digit8=St]="digit8";let en=57;e[e.digit9=
en]="digit9";let Lt=58;e[e.colon=Lt]="colon";let Xt=59;e[e.semicolon=Xt]="semicolon";let dt=60;e[e.lessThan=dt]="lessThan";let Jt=61;e[e.equalsTo=Jt]="equalsTo";let qt=62;e[e.greaterThan=qt]="greaterT\
han";let D=63;e[e.questionMark=D]="questionMark";let P=64;e[e.atSign=P]="atSign";let y=65;e[e.uppercaseA=y]="uppercaseA";let B=66;e[e.uppercaseB=B]="uppercaseB";let ne=67;e[e.uppercaseC=ne]="uppercase\
C";let ce=68;e[e.uppercaseD=ce]="uppercaseD";let Pe=69;e[e.uppercaseE=Pe]="uppercaseE";let be=70;e[e.uppercaseF=be]="uppercaseF";let Je=71;e[e.uppercaseG=Je]="uppercaseG";let Fe=72;e[e.uppercaseH=Fe]=
"uppercaseH";let ve=73;e[e.uppercaseI=ve]="uppercaseI";let Oe=74;e[e.uppercaseJ=Oe]="uppercaseJ";let je=75;e[e.uppercaseK=je]="uppercaseK";let fe=76;e[e.uppercaseL=fe]="uppercaseL";let Ve=77;e[e.uppercaseM=
Ve]="uppercaseM";let A=78;e[e.uppercaseN=A]="uppercaseN";let E=79;e[e.uppercaseO=E]="uppercaseO";let K=80;e[e.uppercaseP=K]="uppercaseP";let Q=81;e[e.uppercaseQ=Q]="uppercaseQ";let ue=82;e[e.uppercaseR=
ue]="uppercaseR";let pe=83;e[e.uppercaseS=pe]="uppercaseS";let de=84;e[e.uppercaseT=de]="uppercaseT";let Re=85;e[e.uppercaseU=Re]="uppercaseU";let et=86;e[e.uppercaseV=et]="uppercaseV";let wt=87;e[e.uppercaseW=
wt]="uppercaseW";let Ot=88;e[e.uppercaseX=Ot]="uppercaseX";let Mt=89;e[e.uppercaseY=Mt]="uppercaseY";let ln=90;e[e.uppercaseZ=ln]="uppercaseZ";let Ft=91;e[e.leftSquareBracket=Ft]="leftSquareBracket";let jt=92;
e[e.backslash=jt]="backslash";let It=93;e[e.rightSquareBracket=It]="rightSquareBracket";let tn=94;e[e.caret=tn]="caret";let ho=95;e[e.underscore=ho]="underscore";let Hn=96;e[e.graveAccent=Hn]="graveAc\
cent";let f=97;e[e.lowercaseA=f]="lowercaseA";let I=98;e[e.lowercaseB=I]="lowercaseB";let b=99;e[e.lowercaseC=b]="lowercaseC";let M=100;e[e.lowercaseD=M]="lowercaseD";let ee=101;e[e.lowercaseE=ee]="lo\
wercaseE";let G=102;e[e.lowercaseF=G]="lowercaseF";let Te=103;e[e.lowercaseG=Te]="lowercaseG";let Me=104;e[e.lowercaseH=Me]="lowercaseH";let he=105;e[e.lowercaseI=he]="lowercaseI";let ze=106;e[e.lowercaseJ=
ze]="lowercaseJ";let tt=107;e[e.lowercaseK=tt]="lowercaseK";let nt=108;e[e.lowercaseL=nt]="lowercaseL";let ft=109;e[e.lowercaseM=ft]="lowercaseM";let kt=110;e[e.lowercaseN=kt]="lowercaseN";let Et=111;
e[e.lowercaseO=Et]="lowercaseO";let At=112;e[e.lowercaseP=At]="lowercaseP";let Bt=113;e[e.lowercaseQ=Bt]="lowercaseQ";let cn=114;e[e.lowercaseR=cn]="lowercaseR";let On=115;e[e.lowercaseS=On]="lowercas\
eS";let mt=116;e[e.lowercaseT=mt]="lowercaseT";let Mn=117;e[e.lowercaseU=Mn]="lowercaseU";let Vn=118;e[e.lowercaseV=Vn]="lowercaseV";let fo=119;e[e.lowercaseW=fo]="lowercaseW";let Wn=120;e[e.lowercaseX=
Wn]="lowercaseX";let Fn=121;e[e.lowercaseY=Fn]="lowercaseY";let nn=122;e[e.lowercaseZ=nn]="lowercaseZ";let gn=123;e[e.leftCurlyBrace=gn]="leftCurlyBrace";let Xn=124;e[e.verticalBar=Xn]="verticalBar";let Jn=125;
e[e.rightCurlyBrace=Jn]="rightCurlyBrace";let Gn=126;e[e.tilde=Gn]="tilde";let Ds=160;e[e.nonBreakingSpace=Ds]="nonBreakingSpace";let Ls=5760;e[e.oghamSpaceMark=Ls]="oghamSpaceMark";let qs=8232;e[e.lineSeparator=
qs]="lineSeparator";let Os=8233;e[e.paragraphSeparator=Os]="paragraphSeparator"})(wn||($o.charCodes=wn={}));function Cc(e){return e>=wn.digit0&&e<=wn.digit9||e>=wn.lowercaseA&&e<=wn.lowercaseF||e>=wn.
uppercaseA&&e<=wn.uppercaseF}$o.isDigit=Cc});var $t=z(at=>{"use strict";Object.defineProperty(at,"__esModule",{value:!0});function bc(e){return e&&e.__esModule?e:{default:e}}var Sc=Ko(),Ec=bc(Sc),Ac=Kt();at.isJSXEnabled;at.isTypeScriptEnabled;at.
isFlowEnabled;at.state;at.input;at.nextContextId;function Pc(){return at.nextContextId++}at.getNextContextId=Pc;function Rc(e){if("pos"in e){let t=si(e.pos);e.message+=` (${t.line}:${t.column})`,e.loc=
t}return e}at.augmentError=Rc;var Uo=class{constructor(t,n){this.line=t,this.column=n}};at.Loc=Uo;function si(e){let t=1,n=1;for(let o=0;o<e;o++)at.input.charCodeAt(o)===Ac.charCodes.lineFeed?(t++,n=1):
n++;return new Uo(t,n)}at.locationForIndex=si;function Nc(e,t,n,o){at.input=e,at.state=new Ec.default,at.nextContextId=1,at.isJSXEnabled=t,at.isTypeScriptEnabled=n,at.isFlowEnabled=o}at.initParser=Nc});var Cn=z(Ht=>{"use strict";Object.defineProperty(Ht,"__esModule",{value:!0});var In=pt(),jn=xe(),Ho=Kt(),Ut=$t();function Dc(e){return Ut.state.contextualKeyword===e}Ht.isContextual=Dc;function Lc(e){
let t=In.lookaheadTypeAndKeyword.call(void 0);return t.type===jn.TokenType.name&&t.contextualKeyword===e}Ht.isLookaheadContextual=Lc;function ri(e){return Ut.state.contextualKeyword===e&&In.eat.call(void 0,
jn.TokenType.name)}Ht.eatContextual=ri;function qc(e){ri(e)||Vo()}Ht.expectContextual=qc;function ai(){return In.match.call(void 0,jn.TokenType.eof)||In.match.call(void 0,jn.TokenType.braceR)||ii()}Ht.
canInsertSemicolon=ai;function ii(){let e=Ut.state.tokens[Ut.state.tokens.length-1],t=e?e.end:0;for(let n=t;n<Ut.state.start;n++){let o=Ut.input.charCodeAt(n);if(o===Ho.charCodes.lineFeed||o===Ho.charCodes.
carriageReturn||o===8232||o===8233)return!0}return!1}Ht.hasPrecedingLineBreak=ii;function Oc(){let e=In.nextTokenStart.call(void 0);for(let t=Ut.state.end;t<e;t++){let n=Ut.input.charCodeAt(t);if(n===
Ho.charCodes.lineFeed||n===Ho.charCodes.carriageReturn||n===8232||n===8233)return!0}return!1}Ht.hasFollowingLineBreak=Oc;function li(){return In.eat.call(void 0,jn.TokenType.semi)||ai()}Ht.isLineTerminator=
li;function Mc(){li()||Vo('Unexpected token, expected ";"')}Ht.semicolon=Mc;function Fc(e){In.eat.call(void 0,e)||Vo(`Unexpected token, expected "${jn.formatTokenType.call(void 0,e)}"`)}Ht.expect=Fc;function Vo(e="\
Unexpected token",t=Ut.state.start){if(Ut.state.error)return;let n=new SyntaxError(e);n.pos=t,Ut.state.error=n,Ut.state.pos=Ut.input.length,In.finishToken.call(void 0,jn.TokenType.eof)}Ht.unexpected=Vo});var Ks=z(Bn=>{"use strict";Object.defineProperty(Bn,"__esModule",{value:!0});var Bs=Kt(),jc=[9,11,12,Bs.charCodes.space,Bs.charCodes.nonBreakingSpace,Bs.charCodes.oghamSpaceMark,8192,8193,8194,8195,8196,
8197,8198,8199,8200,8201,8202,8239,8287,12288,65279];Bn.WHITESPACE_CHARS=jc;var Bc=/(?:\s|\/\/.*|\/\*[^]*?\*\/)*/g;Bn.skipWhiteSpace=Bc;var Kc=new Uint8Array(65536);Bn.IS_WHITESPACE=Kc;for(let e of Bn.
WHITESPACE_CHARS)Bn.IS_WHITESPACE[e]=1});var zn=z(on=>{"use strict";Object.defineProperty(on,"__esModule",{value:!0});var ci=Kt(),$c=Ks();function Uc(e){if(e<48)return e===36;if(e<58)return!0;if(e<65)return!1;if(e<91)return!0;if(e<97)return e===
95;if(e<123)return!0;if(e<128)return!1;throw new Error("Should not be called with non-ASCII char code.")}var Hc=new Uint8Array(65536);on.IS_IDENTIFIER_CHAR=Hc;for(let e=0;e<128;e++)on.IS_IDENTIFIER_CHAR[e]=
Uc(e)?1:0;for(let e=128;e<65536;e++)on.IS_IDENTIFIER_CHAR[e]=1;for(let e of $c.WHITESPACE_CHARS)on.IS_IDENTIFIER_CHAR[e]=0;on.IS_IDENTIFIER_CHAR[8232]=0;on.IS_IDENTIFIER_CHAR[8233]=0;var Vc=on.IS_IDENTIFIER_CHAR.
slice();on.IS_IDENTIFIER_START=Vc;for(let e=ci.charCodes.digit0;e<=ci.charCodes.digit9;e++)on.IS_IDENTIFIER_START[e]=0});var pi=z($s=>{"use strict";Object.defineProperty($s,"__esModule",{value:!0});var ke=ht(),_e=xe(),Wc=new Int32Array([-1,27,783,918,1755,2376,2862,3483,-1,3699,-1,4617,4752,4833,5130,5508,5940,-1,6480,6939,
7749,8181,8451,8613,-1,8829,-1,-1,-1,54,243,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,432,-1,-1,-1,675,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,81,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,108,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,135,-1,-1,-1,-1,-1,-1,-1,-1,-1,162,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,189,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,216,-1,-1,-1,-1,-1,
-1,ke.ContextualKeyword._abstract<<1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,270,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,297,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,324,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,351,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,378,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,405,-1,-1,-1,-1,-1,-1,
-1,-1,ke.ContextualKeyword._accessor<<1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,ke.ContextualKeyword._as<<1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
459,-1,-1,-1,-1,-1,594,-1,-1,-1,-1,-1,-1,486,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,513,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,540,-1,-1,-1,-1,-1,-1,ke.ContextualKeyword._assert<<1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,567,-1,-1,-1,-1,-1,-1,-1,ke.ContextualKeyword.
_asserts<<1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,621,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,648,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,ke.ContextualKeyword._async<<1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,702,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,729,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,756,-1,-1,-1,
-1,-1,-1,ke.ContextualKeyword._await<<1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,810,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,837,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,864,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,891,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,(_e.TokenType._break<<1)+1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,945,-1,-1,-1,-1,-1,-1,1107,-1,-1,-1,1242,-1,-1,
1350,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,972,1026,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,999,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,(_e.TokenType._case<<1)+1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,1053,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,1080,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,(_e.TokenType._catch<<1)+1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,1134,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,1161,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,1188,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,1215,-1,-1,-1,-1,-1,-1,-1,ke.ContextualKeyword._checks<<1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,1269,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,1296,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,1323,-1,-1,-1,-1,-1,-1,-1,(_e.TokenType._class<<1)+1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,1377,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,1404,1620,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,1431,-1,
-1,-1,-1,-1,-1,(_e.TokenType._const<<1)+1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,1458,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,1485,-1,-1,-1,-1,
-1,-1,-1,-1,1512,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,1539,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,1566,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,1593,-1,-1,-1,-1,-1,-1,-1,-1,ke.ContextualKeyword._constructor<<1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,1647,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,1674,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,1701,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,1728,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,(_e.TokenType._continue<<
1)+1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,1782,-1,-1,-1,-1,-1,-1,-1,-1,-1,2349,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,1809,1971,-1,-1,2106,-1,-1,
-1,-1,-1,2241,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,1836,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,1863,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,1890,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,1917,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,1944,-1,-1,-1,-1,-1,-1,-1,-1,(_e.TokenType._debugger<<1)+1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,1998,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,2025,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,2052,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,2079,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,ke.ContextualKeyword._declare<<1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,2133,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,2160,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,2187,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,2214,-1,-1,-1,-1,-1,-1,(_e.TokenType._default<<1)+1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,2268,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,2295,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,2322,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,(_e.TokenType._delete<<1)+1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,(_e.TokenType._do<<1)+1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,2403,-1,2484,-1,-1,-1,-1,-1,-1,-1,-1,-1,2565,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,2430,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,2457,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,(_e.TokenType._else<<1)+1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,2511,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,2538,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,ke.ContextualKeyword._enum<<1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,2592,-1,-1,-1,2727,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,2619,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,2646,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,2673,-1,-1,-1,-1,-1,-1,(_e.TokenType._export<<1)+1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,2700,-1,-1,-1,-1,-1,-1,-1,ke.ContextualKeyword._exports<<
1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,2754,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,2781,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,2808,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,2835,-1,-1,-1,-1,
-1,-1,-1,(_e.TokenType._extends<<1)+1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,2889,-1,-1,-1,-1,-1,-1,-1,2997,-1,-1,-1,-1,-1,3159,-1,-1,3213,-1,-1,3294,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,2916,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,2943,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,2970,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,(_e.TokenType._false<<1)+1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
3024,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,3051,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,3078,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,3105,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,3132,-1,(_e.TokenType._finally<<1)+1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,3186,-1,-1,-1,-1,-1,-1,-1,-1,(_e.TokenType._for<<1)+1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,3240,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,3267,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,ke.ContextualKeyword._from<<1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,3321,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,3348,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,3375,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,3402,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,3429,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,3456,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,(_e.TokenType._function<<1)+1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,3510,-1,-1,-1,-1,-1,-1,3564,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,3537,-1,-1,-1,-1,-1,-1,ke.ContextualKeyword._get<<1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,3591,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,3618,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,3645,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,3672,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,ke.ContextualKeyword._global<<1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,3726,-1,-1,-1,-1,-1,-1,3753,4077,-1,-1,-1,-1,4590,-1,-1,-1,-1,-1,-1,-1,(_e.TokenType._if<<1)+1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,3780,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,3807,-1,-1,3996,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,3834,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,3861,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,3888,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,3915,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,3942,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,3969,-1,-1,-1,-1,-1,-1,-1,ke.ContextualKeyword._implements<<1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,4023,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,4050,-1,-1,-1,-1,-1,-1,(_e.TokenType._import<<
1)+1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,(_e.TokenType._in<<1)+1,-1,-1,-1,-1,-1,4104,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,4185,4401,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,4131,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,4158,-1,-1,-1,-1,-1,-1,-1,-1,ke.ContextualKeyword._infer<<1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,4212,-1,-1,-1,-1,-1,-1,-1,4239,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,4266,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,4293,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,4320,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,4347,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,4374,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,(_e.TokenType._instanceof<<1)+1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,4428,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,4455,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,4482,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
4509,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,4536,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,4563,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,ke.ContextualKeyword._interface<<1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,ke.ContextualKeyword._is<<1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,4644,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,4671,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,4698,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,4725,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,ke.ContextualKeyword.
_keyof<<1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,4779,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,4806,-1,-1,-1,-1,-1,-1,(_e.TokenType._let<<1)+1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,4860,-1,-1,-1,-1,
-1,4995,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,4887,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,4914,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,4941,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,4968,-1,-1,-1,-1,-1,-1,-1,ke.ContextualKeyword._mixins<<
1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,5022,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,5049,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,5076,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,5103,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,ke.ContextualKeyword._module<<1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,5157,-1,-1,-1,5373,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,5427,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,5184,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,5211,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,5238,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,5265,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,5292,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,5319,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,5346,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,ke.ContextualKeyword.
_namespace<<1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,5400,-1,-1,-1,(_e.TokenType._new<<1)+1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,5454,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,5481,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,(_e.TokenType._null<<1)+1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,5535,-1,-1,-1,-1,-1,-1,-1,-1,-1,5562,
-1,-1,-1,-1,5697,5751,-1,-1,-1,-1,ke.ContextualKeyword._of<<1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,5589,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,5616,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,5643,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
5670,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,ke.ContextualKeyword._opaque<<1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,5724,-1,-1,-1,-1,-1,-1,ke.ContextualKeyword._out<<1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,5778,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,5805,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,5832,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,5859,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,5886,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,5913,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,ke.ContextualKeyword._override<<1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,5967,-1,-1,6345,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,5994,-1,-1,-1,-1,-1,6129,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,6021,-1,-1,-1,-1,-1,6048,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,6075,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,6102,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,ke.ContextualKeyword._private<<1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,6156,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,6183,-1,-1,-1,-1,-1,-1,-1,-1,-1,6318,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,6210,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,6237,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,6264,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,6291,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,ke.ContextualKeyword._protected<<1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,ke.ContextualKeyword.
_proto<<1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,6372,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,6399,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,6426,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,6453,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,ke.ContextualKeyword._public<<1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,6507,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,6534,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,6696,-1,-1,6831,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,6561,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,6588,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,6615,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,6642,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,6669,-1,ke.ContextualKeyword._readonly<<1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,6723,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,6750,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,6777,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,6804,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,ke.ContextualKeyword._require<<1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,6858,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,6885,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,6912,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,(_e.TokenType._return<<1)+1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,6966,-1,-1,-1,7182,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,7236,7371,-1,7479,-1,7614,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,6993,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,7020,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,7047,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,7074,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,7101,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,7128,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,7155,-1,-1,-1,-1,-1,-1,-1,ke.ContextualKeyword._satisfies<<1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,7209,-1,-1,-1,-1,-1,-1,ke.ContextualKeyword._set<<1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,7263,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,7290,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,7317,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,7344,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,ke.ContextualKeyword._static<<1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,7398,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,7425,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,7452,-1,-1,-1,-1,-1,-1,-1,-1,(_e.TokenType._super<<1)+1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
7506,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,7533,-1,-1,-1,-1,-1,-1,-1,-1,-1,7560,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,7587,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,(_e.TokenType._switch<<1)+1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,7641,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,7668,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,7695,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,7722,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,ke.ContextualKeyword._symbol<<1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,7776,-1,-1,-1,-1,-1,-1,-1,-1,-1,7938,-1,-1,-1,-1,-1,-1,8046,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,7803,-1,-1,-1,-1,-1,-1,-1,-1,7857,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,7830,-1,-1,-1,-1,-1,-1,-1,(_e.TokenType._this<<1)+1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,7884,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,7911,-1,-1,-1,(_e.TokenType._throw<<1)+1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,7965,-1,-1,-1,8019,-1,-1,-1,-1,-1,-1,7992,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,(_e.TokenType._true<<1)+1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,(_e.TokenType._try<<1)+1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,8073,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,8100,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,ke.ContextualKeyword._type<<1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,8127,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,8154,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
(_e.TokenType._typeof<<1)+1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,8208,-1,-1,-1,-1,8343,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,8235,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,8262,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,8289,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,8316,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,ke.ContextualKeyword._unique<<1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,8370,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,8397,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,8424,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,ke.ContextualKeyword._using<<1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,8478,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,8532,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,8505,-1,-1,-1,-1,-1,-1,-1,-1,(_e.TokenType._var<<1)+1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,8559,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,8586,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,(_e.TokenType._void<<1)+1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,8640,8748,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,8667,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,8694,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,8721,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,(_e.TokenType._while<<1)+1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,8775,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,8802,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,(_e.TokenType._with<<1)+1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,8856,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,8883,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,8910,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,8937,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,(_e.TokenType._yield<<1)+1,-1,-1,-1,-1,-1,
-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1]);$s.READ_WORD_TREE=Wc});var fi=z(Hs=>{"use strict";Object.defineProperty(Hs,"__esModule",{value:!0});var sn=$t(),bn=Kt(),ui=zn(),Us=pt(),di=pi(),hi=xe();function Xc(){let e=0,t=0,n=sn.state.pos;for(;n<sn.input.length&&(t=sn.
input.charCodeAt(n),!(t<bn.charCodes.lowercaseA||t>bn.charCodes.lowercaseZ));){let s=di.READ_WORD_TREE[e+(t-bn.charCodes.lowercaseA)+1];if(s===-1)break;e=s,n++}let o=di.READ_WORD_TREE[e];if(o>-1&&!ui.
IS_IDENTIFIER_CHAR[t]){sn.state.pos=n,o&1?Us.finishToken.call(void 0,o>>>1):Us.finishToken.call(void 0,hi.TokenType.name,o>>>1);return}for(;n<sn.input.length;){let s=sn.input.charCodeAt(n);if(ui.IS_IDENTIFIER_CHAR[s])
n++;else if(s===bn.charCodes.backslash){if(n+=2,sn.input.charCodeAt(n)===bn.charCodes.leftCurlyBrace){for(;n<sn.input.length&&sn.input.charCodeAt(n)!==bn.charCodes.rightCurlyBrace;)n++;n++}}else if(s===
bn.charCodes.atSign&&sn.input.charCodeAt(n+1)===bn.charCodes.atSign)n+=2;else break}sn.state.pos=n,Us.finishToken.call(void 0,hi.TokenType.name)}Hs.default=Xc});var pt=z(qe=>{"use strict";Object.defineProperty(qe,"__esModule",{value:!0});function Jc(e){return e&&e.__esModule?e:{default:e}}var c=$t(),Yn=Cn(),m=Kt(),ki=zn(),Ws=Ks(),Gc=ht(),zc=fi(),Yc=Jc(zc),H=xe(),
Ye;(function(e){e[e.Access=0]="Access";let n=1;e[e.ExportAccess=n]="ExportAccess";let o=n+1;e[e.TopLevelDeclaration=o]="TopLevelDeclaration";let s=o+1;e[e.FunctionScopedDeclaration=s]="FunctionScopedD\
eclaration";let r=s+1;e[e.BlockScopedDeclaration=r]="BlockScopedDeclaration";let u=r+1;e[e.ObjectShorthandTopLevelDeclaration=u]="ObjectShorthandTopLevelDeclaration";let x=u+1;e[e.ObjectShorthandFunctionScopedDeclaration=
x]="ObjectShorthandFunctionScopedDeclaration";let L=x+1;e[e.ObjectShorthandBlockScopedDeclaration=L]="ObjectShorthandBlockScopedDeclaration";let R=L+1;e[e.ObjectShorthand=R]="ObjectShorthand";let $=R+
1;e[e.ImportDeclaration=$]="ImportDeclaration";let J=$+1;e[e.ObjectKey=J]="ObjectKey";let q=J+1;e[e.ImportAccess=q]="ImportAccess"})(Ye||(qe.IdentifierRole=Ye={}));var Ti;(function(e){e[e.NoChildren=0]=
"NoChildren";let n=1;e[e.OneChild=n]="OneChild";let o=n+1;e[e.StaticChildren=o]="StaticChildren";let s=o+1;e[e.KeyAfterPropSpread=s]="KeyAfterPropSpread"})(Ti||(qe.JSXRole=Ti={}));function Qc(e){let t=e.
identifierRole;return t===Ye.TopLevelDeclaration||t===Ye.FunctionScopedDeclaration||t===Ye.BlockScopedDeclaration||t===Ye.ObjectShorthandTopLevelDeclaration||t===Ye.ObjectShorthandFunctionScopedDeclaration||
t===Ye.ObjectShorthandBlockScopedDeclaration}qe.isDeclaration=Qc;function Zc(e){let t=e.identifierRole;return t===Ye.FunctionScopedDeclaration||t===Ye.BlockScopedDeclaration||t===Ye.ObjectShorthandFunctionScopedDeclaration||
t===Ye.ObjectShorthandBlockScopedDeclaration}qe.isNonTopLevelDeclaration=Zc;function ep(e){let t=e.identifierRole;return t===Ye.TopLevelDeclaration||t===Ye.ObjectShorthandTopLevelDeclaration||t===Ye.ImportDeclaration}
qe.isTopLevelDeclaration=ep;function tp(e){let t=e.identifierRole;return t===Ye.TopLevelDeclaration||t===Ye.BlockScopedDeclaration||t===Ye.ObjectShorthandTopLevelDeclaration||t===Ye.ObjectShorthandBlockScopedDeclaration}
qe.isBlockScopedDeclaration=tp;function np(e){let t=e.identifierRole;return t===Ye.FunctionScopedDeclaration||t===Ye.ObjectShorthandFunctionScopedDeclaration}qe.isFunctionScopedDeclaration=np;function op(e){
return e.identifierRole===Ye.ObjectShorthandTopLevelDeclaration||e.identifierRole===Ye.ObjectShorthandBlockScopedDeclaration||e.identifierRole===Ye.ObjectShorthandFunctionScopedDeclaration}qe.isObjectShorthandDeclaration=
op;var ko=class{constructor(){this.type=c.state.type,this.contextualKeyword=c.state.contextualKeyword,this.start=c.state.start,this.end=c.state.end,this.scopeDepth=c.state.scopeDepth,this.isType=c.state.
isType,this.identifierRole=null,this.jsxRole=null,this.shadowsGlobal=!1,this.isAsyncOperation=!1,this.contextId=null,this.rhsEndIndex=null,this.isExpression=!1,this.numNullishCoalesceStarts=0,this.numNullishCoalesceEnds=
0,this.isOptionalChainStart=!1,this.isOptionalChainEnd=!1,this.subscriptStartIndex=null,this.nullishStartIndex=null}};qe.Token=ko;function Xo(){c.state.tokens.push(new ko),xi()}qe.next=Xo;function sp(){
c.state.tokens.push(new ko),c.state.start=c.state.pos,Sp()}qe.nextTemplateToken=sp;function rp(){c.state.type===H.TokenType.assign&&--c.state.pos,Ip()}qe.retokenizeSlashAsRegex=rp;function ap(e){for(let n=c.
state.tokens.length-e;n<c.state.tokens.length;n++)c.state.tokens[n].isType=!0;let t=c.state.isType;return c.state.isType=!0,t}qe.pushTypeContext=ap;function ip(e){c.state.isType=e}qe.popTypeContext=ip;
function mi(e){return Xs(e)?(Xo(),!0):!1}qe.eat=mi;function lp(e){let t=c.state.isType;c.state.isType=!0,mi(e),c.state.isType=t}qe.eatTypeToken=lp;function Xs(e){return c.state.type===e}qe.match=Xs;function cp(){
let e=c.state.snapshot();Xo();let t=c.state.type;return c.state.restoreFromSnapshot(e),t}qe.lookaheadType=cp;var Wo=class{constructor(t,n){this.type=t,this.contextualKeyword=n}};qe.TypeAndKeyword=Wo;function pp(){
let e=c.state.snapshot();Xo();let t=c.state.type,n=c.state.contextualKeyword;return c.state.restoreFromSnapshot(e),new Wo(t,n)}qe.lookaheadTypeAndKeyword=pp;function yi(){return vi(c.state.pos)}qe.nextTokenStart=
yi;function vi(e){Ws.skipWhiteSpace.lastIndex=e;let t=Ws.skipWhiteSpace.exec(c.input);return e+t[0].length}qe.nextTokenStartSince=vi;function up(){return c.input.charCodeAt(yi())}qe.lookaheadCharCode=
up;function xi(){if(gi(),c.state.start=c.state.pos,c.state.pos>=c.input.length){let e=c.state.tokens;e.length>=2&&e[e.length-1].start>=c.input.length&&e[e.length-2].start>=c.input.length&&Yn.unexpected.
call(void 0,"Unexpectedly reached the end of input."),Be(H.TokenType.eof);return}dp(c.input.charCodeAt(c.state.pos))}qe.nextToken=xi;function dp(e){ki.IS_IDENTIFIER_START[e]||e===m.charCodes.backslash||
e===m.charCodes.atSign&&c.input.charCodeAt(c.state.pos+1)===m.charCodes.atSign?Yc.default.call(void 0):Ii(e)}function hp(){for(;c.input.charCodeAt(c.state.pos)!==m.charCodes.asterisk||c.input.charCodeAt(
c.state.pos+1)!==m.charCodes.slash;)if(c.state.pos++,c.state.pos>c.input.length){Yn.unexpected.call(void 0,"Unterminated comment",c.state.pos-2);return}c.state.pos+=2}function _i(e){let t=c.input.charCodeAt(
c.state.pos+=e);if(c.state.pos<c.input.length)for(;t!==m.charCodes.lineFeed&&t!==m.charCodes.carriageReturn&&t!==m.charCodes.lineSeparator&&t!==m.charCodes.paragraphSeparator&&++c.state.pos<c.input.length;)
t=c.input.charCodeAt(c.state.pos)}qe.skipLineComment=_i;function gi(){for(;c.state.pos<c.input.length;){let e=c.input.charCodeAt(c.state.pos);switch(e){case m.charCodes.carriageReturn:c.input.charCodeAt(
c.state.pos+1)===m.charCodes.lineFeed&&++c.state.pos;case m.charCodes.lineFeed:case m.charCodes.lineSeparator:case m.charCodes.paragraphSeparator:++c.state.pos;break;case m.charCodes.slash:switch(c.input.
charCodeAt(c.state.pos+1)){case m.charCodes.asterisk:c.state.pos+=2,hp();break;case m.charCodes.slash:_i(2);break;default:return}break;default:if(Ws.IS_WHITESPACE[e])++c.state.pos;else return}}}qe.skipSpace=
gi;function Be(e,t=Gc.ContextualKeyword.NONE){c.state.end=c.state.pos,c.state.type=e,c.state.contextualKeyword=t}qe.finishToken=Be;function fp(){let e=c.input.charCodeAt(c.state.pos+1);if(e>=m.charCodes.
digit0&&e<=m.charCodes.digit9){Ci(!0);return}e===m.charCodes.dot&&c.input.charCodeAt(c.state.pos+2)===m.charCodes.dot?(c.state.pos+=3,Be(H.TokenType.ellipsis)):(++c.state.pos,Be(H.TokenType.dot))}function Tp(){
c.input.charCodeAt(c.state.pos+1)===m.charCodes.equalsTo?Le(H.TokenType.assign,2):Le(H.TokenType.slash,1)}function kp(e){let t=e===m.charCodes.asterisk?H.TokenType.star:H.TokenType.modulo,n=1,o=c.input.
charCodeAt(c.state.pos+1);e===m.charCodes.asterisk&&o===m.charCodes.asterisk&&(n++,o=c.input.charCodeAt(c.state.pos+2),t=H.TokenType.exponent),o===m.charCodes.equalsTo&&c.input.charCodeAt(c.state.pos+
2)!==m.charCodes.greaterThan&&(n++,t=H.TokenType.assign),Le(t,n)}function mp(e){let t=c.input.charCodeAt(c.state.pos+1);if(t===e){c.input.charCodeAt(c.state.pos+2)===m.charCodes.equalsTo?Le(H.TokenType.
assign,3):Le(e===m.charCodes.verticalBar?H.TokenType.logicalOR:H.TokenType.logicalAND,2);return}if(e===m.charCodes.verticalBar){if(t===m.charCodes.greaterThan){Le(H.TokenType.pipeline,2);return}else if(t===
m.charCodes.rightCurlyBrace&&c.isFlowEnabled){Le(H.TokenType.braceBarR,2);return}}if(t===m.charCodes.equalsTo){Le(H.TokenType.assign,2);return}Le(e===m.charCodes.verticalBar?H.TokenType.bitwiseOR:H.TokenType.
bitwiseAND,1)}function yp(){c.input.charCodeAt(c.state.pos+1)===m.charCodes.equalsTo?Le(H.TokenType.assign,2):Le(H.TokenType.bitwiseXOR,1)}function vp(e){let t=c.input.charCodeAt(c.state.pos+1);if(t===
e){Le(H.TokenType.preIncDec,2);return}t===m.charCodes.equalsTo?Le(H.TokenType.assign,2):e===m.charCodes.plusSign?Le(H.TokenType.plus,1):Le(H.TokenType.minus,1)}function xp(){let e=c.input.charCodeAt(c.
state.pos+1);if(e===m.charCodes.lessThan){if(c.input.charCodeAt(c.state.pos+2)===m.charCodes.equalsTo){Le(H.TokenType.assign,3);return}c.state.isType?Le(H.TokenType.lessThan,1):Le(H.TokenType.bitShiftL,
2);return}e===m.charCodes.equalsTo?Le(H.TokenType.relationalOrEqual,2):Le(H.TokenType.lessThan,1)}function wi(){if(c.state.isType){Le(H.TokenType.greaterThan,1);return}let e=c.input.charCodeAt(c.state.
pos+1);if(e===m.charCodes.greaterThan){let t=c.input.charCodeAt(c.state.pos+2)===m.charCodes.greaterThan?3:2;if(c.input.charCodeAt(c.state.pos+t)===m.charCodes.equalsTo){Le(H.TokenType.assign,t+1);return}
Le(H.TokenType.bitShiftR,t);return}e===m.charCodes.equalsTo?Le(H.TokenType.relationalOrEqual,2):Le(H.TokenType.greaterThan,1)}function _p(){c.state.type===H.TokenType.greaterThan&&(c.state.pos-=1,wi())}
qe.rescan_gt=_p;function gp(e){let t=c.input.charCodeAt(c.state.pos+1);if(t===m.charCodes.equalsTo){Le(H.TokenType.equality,c.input.charCodeAt(c.state.pos+2)===m.charCodes.equalsTo?3:2);return}if(e===
m.charCodes.equalsTo&&t===m.charCodes.greaterThan){c.state.pos+=2,Be(H.TokenType.arrow);return}Le(e===m.charCodes.equalsTo?H.TokenType.eq:H.TokenType.bang,1)}function wp(){let e=c.input.charCodeAt(c.state.
pos+1),t=c.input.charCodeAt(c.state.pos+2);e===m.charCodes.questionMark&&!(c.isFlowEnabled&&c.state.isType)?t===m.charCodes.equalsTo?Le(H.TokenType.assign,3):Le(H.TokenType.nullishCoalescing,2):e===m.
charCodes.dot&&!(t>=m.charCodes.digit0&&t<=m.charCodes.digit9)?(c.state.pos+=2,Be(H.TokenType.questionDot)):(++c.state.pos,Be(H.TokenType.question))}function Ii(e){switch(e){case m.charCodes.numberSign:
++c.state.pos,Be(H.TokenType.hash);return;case m.charCodes.dot:fp();return;case m.charCodes.leftParenthesis:++c.state.pos,Be(H.TokenType.parenL);return;case m.charCodes.rightParenthesis:++c.state.pos,
Be(H.TokenType.parenR);return;case m.charCodes.semicolon:++c.state.pos,Be(H.TokenType.semi);return;case m.charCodes.comma:++c.state.pos,Be(H.TokenType.comma);return;case m.charCodes.leftSquareBracket:
++c.state.pos,Be(H.TokenType.bracketL);return;case m.charCodes.rightSquareBracket:++c.state.pos,Be(H.TokenType.bracketR);return;case m.charCodes.leftCurlyBrace:c.isFlowEnabled&&c.input.charCodeAt(c.state.
pos+1)===m.charCodes.verticalBar?Le(H.TokenType.braceBarL,2):(++c.state.pos,Be(H.TokenType.braceL));return;case m.charCodes.rightCurlyBrace:++c.state.pos,Be(H.TokenType.braceR);return;case m.charCodes.
colon:c.input.charCodeAt(c.state.pos+1)===m.charCodes.colon?Le(H.TokenType.doubleColon,2):(++c.state.pos,Be(H.TokenType.colon));return;case m.charCodes.questionMark:wp();return;case m.charCodes.atSign:
++c.state.pos,Be(H.TokenType.at);return;case m.charCodes.graveAccent:++c.state.pos,Be(H.TokenType.backQuote);return;case m.charCodes.digit0:{let t=c.input.charCodeAt(c.state.pos+1);if(t===m.charCodes.
lowercaseX||t===m.charCodes.uppercaseX||t===m.charCodes.lowercaseO||t===m.charCodes.uppercaseO||t===m.charCodes.lowercaseB||t===m.charCodes.uppercaseB){Cp();return}}case m.charCodes.digit1:case m.charCodes.
digit2:case m.charCodes.digit3:case m.charCodes.digit4:case m.charCodes.digit5:case m.charCodes.digit6:case m.charCodes.digit7:case m.charCodes.digit8:case m.charCodes.digit9:Ci(!1);return;case m.charCodes.
quotationMark:case m.charCodes.apostrophe:bp(e);return;case m.charCodes.slash:Tp();return;case m.charCodes.percentSign:case m.charCodes.asterisk:kp(e);return;case m.charCodes.verticalBar:case m.charCodes.
ampersand:mp(e);return;case m.charCodes.caret:yp();return;case m.charCodes.plusSign:case m.charCodes.dash:vp(e);return;case m.charCodes.lessThan:xp();return;case m.charCodes.greaterThan:wi();return;case m.
charCodes.equalsTo:case m.charCodes.exclamationMark:gp(e);return;case m.charCodes.tilde:Le(H.TokenType.tilde,1);return;default:break}Yn.unexpected.call(void 0,`Unexpected character '${String.fromCharCode(
e)}'`,c.state.pos)}qe.getTokenFromCode=Ii;function Le(e,t){c.state.pos+=t,Be(e)}function Ip(){let e=c.state.pos,t=!1,n=!1;for(;;){if(c.state.pos>=c.input.length){Yn.unexpected.call(void 0,"Unterminate\
d regular expression",e);return}let o=c.input.charCodeAt(c.state.pos);if(t)t=!1;else{if(o===m.charCodes.leftSquareBracket)n=!0;else if(o===m.charCodes.rightSquareBracket&&n)n=!1;else if(o===m.charCodes.
slash&&!n)break;t=o===m.charCodes.backslash}++c.state.pos}++c.state.pos,bi(),Be(H.TokenType.regexp)}function Vs(){for(;;){let e=c.input.charCodeAt(c.state.pos);if(e>=m.charCodes.digit0&&e<=m.charCodes.
digit9||e===m.charCodes.underscore)c.state.pos++;else break}}function Cp(){for(c.state.pos+=2;;){let t=c.input.charCodeAt(c.state.pos);if(t>=m.charCodes.digit0&&t<=m.charCodes.digit9||t>=m.charCodes.lowercaseA&&
t<=m.charCodes.lowercaseF||t>=m.charCodes.uppercaseA&&t<=m.charCodes.uppercaseF||t===m.charCodes.underscore)c.state.pos++;else break}c.input.charCodeAt(c.state.pos)===m.charCodes.lowercaseN?(++c.state.
pos,Be(H.TokenType.bigint)):Be(H.TokenType.num)}function Ci(e){let t=!1,n=!1;e||Vs();let o=c.input.charCodeAt(c.state.pos);if(o===m.charCodes.dot&&(++c.state.pos,Vs(),o=c.input.charCodeAt(c.state.pos)),
(o===m.charCodes.uppercaseE||o===m.charCodes.lowercaseE)&&(o=c.input.charCodeAt(++c.state.pos),(o===m.charCodes.plusSign||o===m.charCodes.dash)&&++c.state.pos,Vs(),o=c.input.charCodeAt(c.state.pos)),o===
m.charCodes.lowercaseN?(++c.state.pos,t=!0):o===m.charCodes.lowercaseM&&(++c.state.pos,n=!0),t){Be(H.TokenType.bigint);return}if(n){Be(H.TokenType.decimal);return}Be(H.TokenType.num)}function bp(e){for(c.
state.pos++;;){if(c.state.pos>=c.input.length){Yn.unexpected.call(void 0,"Unterminated string constant");return}let t=c.input.charCodeAt(c.state.pos);if(t===m.charCodes.backslash)c.state.pos++;else if(t===
e)break;c.state.pos++}c.state.pos++,Be(H.TokenType.string)}function Sp(){for(;;){if(c.state.pos>=c.input.length){Yn.unexpected.call(void 0,"Unterminated template");return}let e=c.input.charCodeAt(c.state.
pos);if(e===m.charCodes.graveAccent||e===m.charCodes.dollarSign&&c.input.charCodeAt(c.state.pos+1)===m.charCodes.leftCurlyBrace){if(c.state.pos===c.state.start&&Xs(H.TokenType.template))if(e===m.charCodes.
dollarSign){c.state.pos+=2,Be(H.TokenType.dollarBraceL);return}else{++c.state.pos,Be(H.TokenType.backQuote);return}Be(H.TokenType.template);return}e===m.charCodes.backslash&&c.state.pos++,c.state.pos++}}
function bi(){for(;c.state.pos<c.input.length;){let e=c.input.charCodeAt(c.state.pos);if(ki.IS_IDENTIFIER_CHAR[e])c.state.pos++;else if(e===m.charCodes.backslash){if(c.state.pos+=2,c.input.charCodeAt(
c.state.pos)===m.charCodes.leftCurlyBrace){for(;c.state.pos<c.input.length&&c.input.charCodeAt(c.state.pos)!==m.charCodes.rightCurlyBrace;)c.state.pos++;c.state.pos++}}else break}}qe.skipWord=bi});var mo=z(Js=>{"use strict";Object.defineProperty(Js,"__esModule",{value:!0});var Si=xe();function Ep(e,t=e.currentIndex()){let n=t+1;if(Jo(e,n)){let o=e.identifierNameAtIndex(t);return{isType:!1,leftName:o,
rightName:o,endIndex:n}}if(n++,Jo(e,n))return{isType:!0,leftName:null,rightName:null,endIndex:n};if(n++,Jo(e,n))return{isType:!1,leftName:e.identifierNameAtIndex(t),rightName:e.identifierNameAtIndex(t+
2),endIndex:n};if(n++,Jo(e,n))return{isType:!0,leftName:null,rightName:null,endIndex:n};throw new Error(`Unexpected import/export specifier at ${t}`)}Js.default=Ep;function Jo(e,t){let n=e.tokens[t];return n.
type===Si.TokenType.braceR||n.type===Si.TokenType.comma}});var Ei=z(Gs=>{"use strict";Object.defineProperty(Gs,"__esModule",{value:!0});Gs.default=new Map([["quot",'"'],["amp","&"],["apos","'"],["lt","<"],["gt",">"],["nbsp","\xA0"],["iexcl","\xA1"],["cent","\xA2"],
["pound","\xA3"],["curren","\xA4"],["yen","\xA5"],["brvbar","\xA6"],["sect","\xA7"],["uml","\xA8"],["copy","\xA9"],["ordf","\xAA"],["laquo","\xAB"],["not","\xAC"],["shy","\xAD"],["reg","\xAE"],["macr",
"\xAF"],["deg","\xB0"],["plusmn","\xB1"],["sup2","\xB2"],["sup3","\xB3"],["acute","\xB4"],["micro","\xB5"],["para","\xB6"],["middot","\xB7"],["cedil","\xB8"],["sup1","\xB9"],["ordm","\xBA"],["raquo","\
\xBB"],["frac14","\xBC"],["frac12","\xBD"],["frac34","\xBE"],["iquest","\xBF"],["Agrave","\xC0"],["Aacute","\xC1"],["Acirc","\xC2"],["Atilde","\xC3"],["Auml","\xC4"],["Aring","\xC5"],["AElig","\xC6"],
["Ccedil","\xC7"],["Egrave","\xC8"],["Eacute","\xC9"],["Ecirc","\xCA"],["Euml","\xCB"],["Igrave","\xCC"],["Iacute","\xCD"],["Icirc","\xCE"],["Iuml","\xCF"],["ETH","\xD0"],["Ntilde","\xD1"],["Ograve","\
\xD2"],["Oacute","\xD3"],["Ocirc","\xD4"],["Otilde","\xD5"],["Ouml","\xD6"],["times","\xD7"],["Oslash","\xD8"],["Ugrave","\xD9"],["Uacute","\xDA"],["Ucirc","\xDB"],["Uuml","\xDC"],["Yacute","\xDD"],["\
THORN","\xDE"],["szlig","\xDF"],["agrave","\xE0"],["aacute","\xE1"],["acirc","\xE2"],["atilde","\xE3"],["auml","\xE4"],["aring","\xE5"],["aelig","\xE6"],["ccedil","\xE7"],["egrave","\xE8"],["eacute","\
\xE9"],["ecirc","\xEA"],["euml","\xEB"],["igrave","\xEC"],["iacute","\xED"],["icirc","\xEE"],["iuml","\xEF"],["eth","\xF0"],["ntilde","\xF1"],["ograve","\xF2"],["oacute","\xF3"],["ocirc","\xF4"],["oti\
lde","\xF5"],["ouml","\xF6"],["divide","\xF7"],["oslash","\xF8"],["ugrave","\xF9"],["uacute","\xFA"],["ucirc","\xFB"],["uuml","\xFC"],["yacute","\xFD"],["thorn","\xFE"],["yuml","\xFF"],["OElig","\u0152"],
["oelig","\u0153"],["Scaron","\u0160"],["scaron","\u0161"],["Yuml","\u0178"],["fnof","\u0192"],["circ","\u02C6"],["tilde","\u02DC"],["Alpha","\u0391"],["Beta","\u0392"],["Gamma","\u0393"],["Delta","\u0394"],
["Epsilon","\u0395"],["Zeta","\u0396"],["Eta","\u0397"],["Theta","\u0398"],["Iota","\u0399"],["Kappa","\u039A"],["Lambda","\u039B"],["Mu","\u039C"],["Nu","\u039D"],["Xi","\u039E"],["Omicron","\u039F"],
["Pi","\u03A0"],["Rho","\u03A1"],["Sigma","\u03A3"],["Tau","\u03A4"],["Upsilon","\u03A5"],["Phi","\u03A6"],["Chi","\u03A7"],["Psi","\u03A8"],["Omega","\u03A9"],["alpha","\u03B1"],["beta","\u03B2"],["g\
amma","\u03B3"],["delta","\u03B4"],["epsilon","\u03B5"],["zeta","\u03B6"],["eta","\u03B7"],["theta","\u03B8"],["iota","\u03B9"],["kappa","\u03BA"],["lambda","\u03BB"],["mu","\u03BC"],["nu","\u03BD"],[
"xi","\u03BE"],["omicron","\u03BF"],["pi","\u03C0"],["rho","\u03C1"],["sigmaf","\u03C2"],["sigma","\u03C3"],["tau","\u03C4"],["upsilon","\u03C5"],["phi","\u03C6"],["chi","\u03C7"],["psi","\u03C8"],["o\
mega","\u03C9"],["thetasym","\u03D1"],["upsih","\u03D2"],["piv","\u03D6"],["ensp","\u2002"],["emsp","\u2003"],["thinsp","\u2009"],["zwnj","\u200C"],["zwj","\u200D"],["lrm","\u200E"],["rlm","\u200F"],[
"ndash","\u2013"],["mdash","\u2014"],["lsquo","\u2018"],["rsquo","\u2019"],["sbquo","\u201A"],["ldquo","\u201C"],["rdquo","\u201D"],["bdquo","\u201E"],["dagger","\u2020"],["Dagger","\u2021"],["bull","\
\u2022"],["hellip","\u2026"],["permil","\u2030"],["prime","\u2032"],["Prime","\u2033"],["lsaquo","\u2039"],["rsaquo","\u203A"],["oline","\u203E"],["frasl","\u2044"],["euro","\u20AC"],["image","\u2111"],
["weierp","\u2118"],["real","\u211C"],["trade","\u2122"],["alefsym","\u2135"],["larr","\u2190"],["uarr","\u2191"],["rarr","\u2192"],["darr","\u2193"],["harr","\u2194"],["crarr","\u21B5"],["lArr","\u21D0"],
["uArr","\u21D1"],["rArr","\u21D2"],["dArr","\u21D3"],["hArr","\u21D4"],["forall","\u2200"],["part","\u2202"],["exist","\u2203"],["empty","\u2205"],["nabla","\u2207"],["isin","\u2208"],["notin","\u2209"],
["ni","\u220B"],["prod","\u220F"],["sum","\u2211"],["minus","\u2212"],["lowast","\u2217"],["radic","\u221A"],["prop","\u221D"],["infin","\u221E"],["ang","\u2220"],["and","\u2227"],["or","\u2228"],["ca\
p","\u2229"],["cup","\u222A"],["int","\u222B"],["there4","\u2234"],["sim","\u223C"],["cong","\u2245"],["asymp","\u2248"],["ne","\u2260"],["equiv","\u2261"],["le","\u2264"],["ge","\u2265"],["sub","\u2282"],
["sup","\u2283"],["nsub","\u2284"],["sube","\u2286"],["supe","\u2287"],["oplus","\u2295"],["otimes","\u2297"],["perp","\u22A5"],["sdot","\u22C5"],["lceil","\u2308"],["rceil","\u2309"],["lfloor","\u230A"],
["rfloor","\u230B"],["lang","\u2329"],["rang","\u232A"],["loz","\u25CA"],["spades","\u2660"],["clubs","\u2663"],["hearts","\u2665"],["diams","\u2666"]])});var Ys=z(zs=>{"use strict";Object.defineProperty(zs,"__esModule",{value:!0});function Ap(e){let[t,n]=Ai(e.jsxPragma||"React.createElement"),[o,s]=Ai(e.jsxFragmentPragma||"React.Fragment");return{base:t,
suffix:n,fragmentBase:o,fragmentSuffix:s}}zs.default=Ap;function Ai(e){let t=e.indexOf(".");return t===-1&&(t=e.length),[e.slice(0,t),e.slice(t)]}});var Gt=z(Zs=>{"use strict";Object.defineProperty(Zs,"__esModule",{value:!0});var Qs=class{getPrefixCode(){return""}getHoistedCode(){return""}getSuffixCode(){return""}};Zs.default=Qs});var nr=z(zo=>{"use strict";Object.defineProperty(zo,"__esModule",{value:!0});function tr(e){return e&&e.__esModule?e:{default:e}}var Pp=Ei(),Rp=tr(Pp),Go=pt(),Se=xe(),pn=Kt(),Np=Ys(),Dp=tr(Np),Lp=Gt(),
qp=tr(Lp),er=class e extends qp.default{__init(){this.lastLineNumber=1}__init2(){this.lastIndex=0}__init3(){this.filenameVarName=null}__init4(){this.esmAutomaticImportNameResolutions={}}__init5(){this.
cjsAutomaticModuleNameResolutions={}}constructor(t,n,o,s,r){super(),this.rootTransformer=t,this.tokens=n,this.importProcessor=o,this.nameManager=s,this.options=r,e.prototype.__init.call(this),e.prototype.
__init2.call(this),e.prototype.__init3.call(this),e.prototype.__init4.call(this),e.prototype.__init5.call(this),this.jsxPragmaInfo=Dp.default.call(void 0,r),this.isAutomaticRuntime=r.jsxRuntime==="aut\
omatic",this.jsxImportSource=r.jsxImportSource||"react"}process(){return this.tokens.matches1(Se.TokenType.jsxTagStart)?(this.processJSXTag(),!0):!1}getPrefixCode(){let t="";if(this.filenameVarName&&(t+=
`const ${this.filenameVarName} = ${JSON.stringify(this.options.filePath||"")};`),this.isAutomaticRuntime)if(this.importProcessor)for(let[n,o]of Object.entries(this.cjsAutomaticModuleNameResolutions))t+=
`var ${o} = require("${n}");`;else{let{createElement:n,...o}=this.esmAutomaticImportNameResolutions;n&&(t+=`import {createElement as ${n}} from "${this.jsxImportSource}";`);let s=Object.entries(o).map(
([r,u])=>`${r} as ${u}`).join(", ");if(s){let r=this.jsxImportSource+(this.options.production?"/jsx-runtime":"/jsx-dev-runtime");t+=`import {${s}} from "${r}";`}}return t}processJSXTag(){let{jsxRole:t,
start:n}=this.tokens.currentToken(),o=this.options.production?null:this.getElementLocationCode(n);this.isAutomaticRuntime&&t!==Go.JSXRole.KeyAfterPropSpread?this.transformTagToJSXFunc(o,t):this.transformTagToCreateElement(
o)}getElementLocationCode(t){return`lineNumber: ${this.getLineNumberForIndex(t)}`}getLineNumberForIndex(t){let n=this.tokens.code;for(;this.lastIndex<t&&this.lastIndex<n.length;)n[this.lastIndex]===`
`&&this.lastLineNumber++,this.lastIndex++;return this.lastLineNumber}transformTagToJSXFunc(t,n){let o=n===Go.JSXRole.StaticChildren;this.tokens.replaceToken(this.getJSXFuncInvocationCode(o));let s=null;
if(this.tokens.matches1(Se.TokenType.jsxTagEnd))this.tokens.replaceToken(`${this.getFragmentCode()}, {`),this.processAutomaticChildrenAndEndProps(n);else{if(this.processTagIntro(),this.tokens.appendCode(
", {"),s=this.processProps(!0),this.tokens.matches2(Se.TokenType.slash,Se.TokenType.jsxTagEnd))this.tokens.appendCode("}");else if(this.tokens.matches1(Se.TokenType.jsxTagEnd))this.tokens.removeToken(),
this.processAutomaticChildrenAndEndProps(n);else throw new Error("Expected either /> or > at the end of the tag.");s&&this.tokens.appendCode(`, ${s}`)}for(this.options.production||(s===null&&this.tokens.
appendCode(", void 0"),this.tokens.appendCode(`, ${o}, ${this.getDevSource(t)}, this`)),this.tokens.removeInitialToken();!this.tokens.matches1(Se.TokenType.jsxTagEnd);)this.tokens.removeToken();this.tokens.
replaceToken(")")}transformTagToCreateElement(t){if(this.tokens.replaceToken(this.getCreateElementInvocationCode()),this.tokens.matches1(Se.TokenType.jsxTagEnd))this.tokens.replaceToken(`${this.getFragmentCode()}\
, null`),this.processChildren(!0);else if(this.processTagIntro(),this.processPropsObjectWithDevInfo(t),!this.tokens.matches2(Se.TokenType.slash,Se.TokenType.jsxTagEnd))if(this.tokens.matches1(Se.TokenType.
jsxTagEnd))this.tokens.removeToken(),this.processChildren(!0);else throw new Error("Expected either /> or > at the end of the tag.");for(this.tokens.removeInitialToken();!this.tokens.matches1(Se.TokenType.
jsxTagEnd);)this.tokens.removeToken();this.tokens.replaceToken(")")}getJSXFuncInvocationCode(t){return this.options.production?t?this.claimAutoImportedFuncInvocation("jsxs","/jsx-runtime"):this.claimAutoImportedFuncInvocation(
"jsx","/jsx-runtime"):this.claimAutoImportedFuncInvocation("jsxDEV","/jsx-dev-runtime")}getCreateElementInvocationCode(){if(this.isAutomaticRuntime)return this.claimAutoImportedFuncInvocation("createE\
lement","");{let{jsxPragmaInfo:t}=this;return`${this.importProcessor&&this.importProcessor.getIdentifierReplacement(t.base)||t.base}${t.suffix}(`}}getFragmentCode(){if(this.isAutomaticRuntime)return this.
claimAutoImportedName("Fragment",this.options.production?"/jsx-runtime":"/jsx-dev-runtime");{let{jsxPragmaInfo:t}=this;return(this.importProcessor&&this.importProcessor.getIdentifierReplacement(t.fragmentBase)||
t.fragmentBase)+t.fragmentSuffix}}claimAutoImportedFuncInvocation(t,n){let o=this.claimAutoImportedName(t,n);return this.importProcessor?`${o}.call(void 0, `:`${o}(`}claimAutoImportedName(t,n){if(this.
importProcessor){let o=this.jsxImportSource+n;return this.cjsAutomaticModuleNameResolutions[o]||(this.cjsAutomaticModuleNameResolutions[o]=this.importProcessor.getFreeIdentifierForPath(o)),`${this.cjsAutomaticModuleNameResolutions[o]}\
.${t}`}else return this.esmAutomaticImportNameResolutions[t]||(this.esmAutomaticImportNameResolutions[t]=this.nameManager.claimFreeName(`_${t}`)),this.esmAutomaticImportNameResolutions[t]}processTagIntro(){
let t=this.tokens.currentIndex()+1;for(;this.tokens.tokens[t].isType||!this.tokens.matches2AtIndex(t-1,Se.TokenType.jsxName,Se.TokenType.jsxName)&&!this.tokens.matches2AtIndex(t-1,Se.TokenType.greaterThan,
Se.TokenType.jsxName)&&!this.tokens.matches1AtIndex(t,Se.TokenType.braceL)&&!this.tokens.matches1AtIndex(t,Se.TokenType.jsxTagEnd)&&!this.tokens.matches2AtIndex(t,Se.TokenType.slash,Se.TokenType.jsxTagEnd);)
t++;if(t===this.tokens.currentIndex()+1){let n=this.tokens.identifierName();Ri(n)&&this.tokens.replaceToken(`'${n}'`)}for(;this.tokens.currentIndex()<t;)this.rootTransformer.processToken()}processPropsObjectWithDevInfo(t){
let n=this.options.production?"":`__self: this, __source: ${this.getDevSource(t)}`;if(!this.tokens.matches1(Se.TokenType.jsxName)&&!this.tokens.matches1(Se.TokenType.braceL)){n?this.tokens.appendCode(
`, {${n}}`):this.tokens.appendCode(", null");return}this.tokens.appendCode(", {"),this.processProps(!1),n?this.tokens.appendCode(` ${n}}`):this.tokens.appendCode("}")}processProps(t){let n=null;for(;;){
if(this.tokens.matches2(Se.TokenType.jsxName,Se.TokenType.eq)){let o=this.tokens.identifierName();if(t&&o==="key"){n!==null&&this.tokens.appendCode(n.replace(/[^\n]/g,"")),this.tokens.removeToken(),this.
tokens.removeToken();let s=this.tokens.snapshot();this.processPropValue(),n=this.tokens.dangerouslyGetAndRemoveCodeSinceSnapshot(s);continue}else this.processPropName(o),this.tokens.replaceToken(": "),
this.processPropValue()}else if(this.tokens.matches1(Se.TokenType.jsxName)){let o=this.tokens.identifierName();this.processPropName(o),this.tokens.appendCode(": true")}else if(this.tokens.matches1(Se.
TokenType.braceL))this.tokens.replaceToken(""),this.rootTransformer.processBalancedCode(),this.tokens.replaceToken("");else break;this.tokens.appendCode(",")}return n}processPropName(t){t.includes("-")?
this.tokens.replaceToken(`'${t}'`):this.tokens.copyToken()}processPropValue(){this.tokens.matches1(Se.TokenType.braceL)?(this.tokens.replaceToken(""),this.rootTransformer.processBalancedCode(),this.tokens.
replaceToken("")):this.tokens.matches1(Se.TokenType.jsxTagStart)?this.processJSXTag():this.processStringPropValue()}processStringPropValue(){let t=this.tokens.currentToken(),n=this.tokens.code.slice(t.
start+1,t.end-1),o=Pi(n),s=Mp(n);this.tokens.replaceToken(s+o)}processAutomaticChildrenAndEndProps(t){t===Go.JSXRole.StaticChildren?(this.tokens.appendCode(" children: ["),this.processChildren(!1),this.
tokens.appendCode("]}")):(t===Go.JSXRole.OneChild&&this.tokens.appendCode(" children: "),this.processChildren(!1),this.tokens.appendCode("}"))}processChildren(t){let n=t;for(;;){if(this.tokens.matches2(
Se.TokenType.jsxTagStart,Se.TokenType.slash))return;let o=!1;if(this.tokens.matches1(Se.TokenType.braceL))this.tokens.matches2(Se.TokenType.braceL,Se.TokenType.braceR)?(this.tokens.replaceToken(""),this.
tokens.replaceToken("")):(this.tokens.replaceToken(n?", ":""),this.rootTransformer.processBalancedCode(),this.tokens.replaceToken(""),o=!0);else if(this.tokens.matches1(Se.TokenType.jsxTagStart))this.
tokens.appendCode(n?", ":""),this.processJSXTag(),o=!0;else if(this.tokens.matches1(Se.TokenType.jsxText)||this.tokens.matches1(Se.TokenType.jsxEmptyText))o=this.processChildTextElement(n);else throw new Error(
"Unexpected token when processing JSX children.");o&&(n=!0)}}processChildTextElement(t){let n=this.tokens.currentToken(),o=this.tokens.code.slice(n.start,n.end),s=Pi(o),r=Op(o);return r==='""'?(this.tokens.
replaceToken(s),!1):(this.tokens.replaceToken(`${t?", ":""}${r}${s}`),!0)}getDevSource(t){return`{fileName: ${this.getFilenameVarName()}, ${t}}`}getFilenameVarName(){return this.filenameVarName||(this.
filenameVarName=this.nameManager.claimFreeName("_jsxFileName")),this.filenameVarName}};zo.default=er;function Ri(e){let t=e.charCodeAt(0);return t>=pn.charCodes.lowercaseA&&t<=pn.charCodes.lowercaseZ}
zo.startsWithLowerCase=Ri;function Op(e){let t="",n="",o=!1,s=!1;for(let r=0;r<e.length;r++){let u=e[r];if(u===" "||u==="	"||u==="\r")o||(n+=u);else if(u===`
`)n="",o=!0;else{if(s&&o&&(t+=" "),t+=n,n="",u==="&"){let{entity:x,newI:L}=Ni(e,r+1);r=L-1,t+=x}else t+=u;s=!0,o=!1}}return o||(t+=n),JSON.stringify(t)}function Pi(e){let t=0,n=0;for(let o of e)o===`
`?(t++,n=0):o===" "&&n++;return`
`.repeat(t)+" ".repeat(n)}function Mp(e){let t="";for(let n=0;n<e.length;n++){let o=e[n];if(o===`
`)if(/\s/.test(e[n+1]))for(t+=" ";n<e.length&&/\s/.test(e[n+1]);)n++;else t+=`
`;else if(o==="&"){let{entity:s,newI:r}=Ni(e,n+1);t+=s,n=r-1}else t+=o}return JSON.stringify(t)}function Ni(e,t){let n="",o=0,s,r=t;if(e[r]==="#"){let u=10;r++;let x;if(e[r]==="x")for(u=16,r++,x=r;r<e.
length&&jp(e.charCodeAt(r));)r++;else for(x=r;r<e.length&&Fp(e.charCodeAt(r));)r++;if(e[r]===";"){let L=e.slice(x,r);L&&(r++,s=String.fromCodePoint(parseInt(L,u)))}}else for(;r<e.length&&o++<10;){let u=e[r];
if(r++,u===";"){s=Rp.default.get(n);break}n+=u}return s?{entity:s,newI:r}:{entity:"&",newI:t}}function Fp(e){return e>=pn.charCodes.digit0&&e<=pn.charCodes.digit9}function jp(e){return e>=pn.charCodes.
digit0&&e<=pn.charCodes.digit9||e>=pn.charCodes.lowercaseA&&e<=pn.charCodes.lowercaseF||e>=pn.charCodes.uppercaseA&&e<=pn.charCodes.uppercaseF}});var sr=z(or=>{"use strict";Object.defineProperty(or,"__esModule",{value:!0});function Bp(e){return e&&e.__esModule?e:{default:e}}var Yo=pt(),Qn=xe(),Kp=nr(),$p=Ys(),Up=Bp($p);function Hp(e,t){let n=Up.
default.call(void 0,t),o=new Set;for(let s=0;s<e.tokens.length;s++){let r=e.tokens[s];if(r.type===Qn.TokenType.name&&!r.isType&&(r.identifierRole===Yo.IdentifierRole.Access||r.identifierRole===Yo.IdentifierRole.
ObjectShorthand||r.identifierRole===Yo.IdentifierRole.ExportAccess)&&!r.shadowsGlobal&&o.add(e.identifierNameForToken(r)),r.type===Qn.TokenType.jsxTagStart&&o.add(n.base),r.type===Qn.TokenType.jsxTagStart&&
s+1<e.tokens.length&&e.tokens[s+1].type===Qn.TokenType.jsxTagEnd&&(o.add(n.base),o.add(n.fragmentBase)),r.type===Qn.TokenType.jsxName&&r.identifierRole===Yo.IdentifierRole.Access){let u=e.identifierNameForToken(
r);(!Kp.startsWithLowerCase.call(void 0,u)||e.tokens[s+1].type===Qn.TokenType.dot)&&o.add(e.identifierNameForToken(r))}}return o}or.getNonTypeIdentifiers=Hp});var Di=z(ar=>{"use strict";Object.defineProperty(ar,"__esModule",{value:!0});function Vp(e){return e&&e.__esModule?e:{default:e}}var Wp=pt(),Qo=ht(),re=xe(),Xp=mo(),Jp=Vp(Xp),Gp=sr(),rr=class e{__init(){
this.nonTypeIdentifiers=new Set}__init2(){this.importInfoByPath=new Map}__init3(){this.importsToReplace=new Map}__init4(){this.identifierReplacements=new Map}__init5(){this.exportBindingsByLocalName=new Map}constructor(t,n,o,s,r,u,x){
this.nameManager=t,this.tokens=n,this.enableLegacyTypeScriptModuleInterop=o,this.options=s,this.isTypeScriptTransformEnabled=r,this.keepUnusedImports=u,this.helperManager=x,e.prototype.__init.call(this),
e.prototype.__init2.call(this),e.prototype.__init3.call(this),e.prototype.__init4.call(this),e.prototype.__init5.call(this)}preprocessTokens(){for(let t=0;t<this.tokens.tokens.length;t++)this.tokens.matches1AtIndex(
t,re.TokenType._import)&&!this.tokens.matches3AtIndex(t,re.TokenType._import,re.TokenType.name,re.TokenType.eq)&&this.preprocessImportAtIndex(t),this.tokens.matches1AtIndex(t,re.TokenType._export)&&!this.
tokens.matches2AtIndex(t,re.TokenType._export,re.TokenType.eq)&&this.preprocessExportAtIndex(t);this.generateImportReplacements()}pruneTypeOnlyImports(){this.nonTypeIdentifiers=Gp.getNonTypeIdentifiers.
call(void 0,this.tokens,this.options);for(let[t,n]of this.importInfoByPath.entries()){if(n.hasBareImport||n.hasStarExport||n.exportStarNames.length>0||n.namedExports.length>0)continue;[...n.defaultNames,
...n.wildcardNames,...n.namedImports.map(({localName:s})=>s)].every(s=>this.shouldAutomaticallyElideImportedName(s))&&this.importsToReplace.set(t,"")}}shouldAutomaticallyElideImportedName(t){return this.
isTypeScriptTransformEnabled&&!this.keepUnusedImports&&!this.nonTypeIdentifiers.has(t)}generateImportReplacements(){for(let[t,n]of this.importInfoByPath.entries()){let{defaultNames:o,wildcardNames:s,namedImports:r,
namedExports:u,exportStarNames:x,hasStarExport:L}=n;if(o.length===0&&s.length===0&&r.length===0&&u.length===0&&x.length===0&&!L){this.importsToReplace.set(t,`require('${t}');`);continue}let R=this.getFreeIdentifierForPath(
t),$;this.enableLegacyTypeScriptModuleInterop?$=R:$=s.length>0?s[0]:this.getFreeIdentifierForPath(t);let J=`var ${R} = require('${t}');`;if(s.length>0)for(let q of s){let U=this.enableLegacyTypeScriptModuleInterop?
R:`${this.helperManager.getHelperName("interopRequireWildcard")}(${R})`;J+=` var ${q} = ${U};`}else x.length>0&&$!==R?J+=` var ${$} = ${this.helperManager.getHelperName("interopRequireWildcard")}(${R}\
);`:o.length>0&&$!==R&&(J+=` var ${$} = ${this.helperManager.getHelperName("interopRequireDefault")}(${R});`);for(let{importedName:q,localName:U}of u)J+=` ${this.helperManager.getHelperName("createNam\
edExportFrom")}(${R}, '${U}', '${q}');`;for(let q of x)J+=` exports.${q} = ${$};`;L&&(J+=` ${this.helperManager.getHelperName("createStarExport")}(${R});`),this.importsToReplace.set(t,J);for(let q of o)
this.identifierReplacements.set(q,`${$}.default`);for(let{importedName:q,localName:U}of r)this.identifierReplacements.set(U,`${R}.${q}`)}}getFreeIdentifierForPath(t){let n=t.split("/"),s=n[n.length-1].
replace(/\W/g,"");return this.nameManager.claimFreeName(`_${s}`)}preprocessImportAtIndex(t){let n=[],o=[],s=[];if(t++,(this.tokens.matchesContextualAtIndex(t,Qo.ContextualKeyword._type)||this.tokens.matches1AtIndex(
t,re.TokenType._typeof))&&!this.tokens.matches1AtIndex(t+1,re.TokenType.comma)&&!this.tokens.matchesContextualAtIndex(t+1,Qo.ContextualKeyword._from)||this.tokens.matches1AtIndex(t,re.TokenType.parenL))
return;if(this.tokens.matches1AtIndex(t,re.TokenType.name)&&(n.push(this.tokens.identifierNameAtIndex(t)),t++,this.tokens.matches1AtIndex(t,re.TokenType.comma)&&t++),this.tokens.matches1AtIndex(t,re.TokenType.
star)&&(t+=2,o.push(this.tokens.identifierNameAtIndex(t)),t++),this.tokens.matches1AtIndex(t,re.TokenType.braceL)){let x=this.getNamedImports(t+1);t=x.newIndex;for(let L of x.namedImports)L.importedName===
"default"?n.push(L.localName):s.push(L)}if(this.tokens.matchesContextualAtIndex(t,Qo.ContextualKeyword._from)&&t++,!this.tokens.matches1AtIndex(t,re.TokenType.string))throw new Error("Expected string \
token at the end of import statement.");let r=this.tokens.stringValueAtIndex(t),u=this.getImportInfo(r);u.defaultNames.push(...n),u.wildcardNames.push(...o),u.namedImports.push(...s),n.length===0&&o.length===
0&&s.length===0&&(u.hasBareImport=!0)}preprocessExportAtIndex(t){if(this.tokens.matches2AtIndex(t,re.TokenType._export,re.TokenType._var)||this.tokens.matches2AtIndex(t,re.TokenType._export,re.TokenType.
_let)||this.tokens.matches2AtIndex(t,re.TokenType._export,re.TokenType._const))this.preprocessVarExportAtIndex(t);else if(this.tokens.matches2AtIndex(t,re.TokenType._export,re.TokenType._function)||this.
tokens.matches2AtIndex(t,re.TokenType._export,re.TokenType._class)){let n=this.tokens.identifierNameAtIndex(t+2);this.addExportBinding(n,n)}else if(this.tokens.matches3AtIndex(t,re.TokenType._export,re.
TokenType.name,re.TokenType._function)){let n=this.tokens.identifierNameAtIndex(t+3);this.addExportBinding(n,n)}else this.tokens.matches2AtIndex(t,re.TokenType._export,re.TokenType.braceL)?this.preprocessNamedExportAtIndex(
t):this.tokens.matches2AtIndex(t,re.TokenType._export,re.TokenType.star)&&this.preprocessExportStarAtIndex(t)}preprocessVarExportAtIndex(t){let n=0;for(let o=t+2;;o++)if(this.tokens.matches1AtIndex(o,
re.TokenType.braceL)||this.tokens.matches1AtIndex(o,re.TokenType.dollarBraceL)||this.tokens.matches1AtIndex(o,re.TokenType.bracketL))n++;else if(this.tokens.matches1AtIndex(o,re.TokenType.braceR)||this.
tokens.matches1AtIndex(o,re.TokenType.bracketR))n--;else{if(n===0&&!this.tokens.matches1AtIndex(o,re.TokenType.name))break;if(this.tokens.matches1AtIndex(1,re.TokenType.eq)){let s=this.tokens.currentToken().
rhsEndIndex;if(s==null)throw new Error("Expected = token with an end index.");o=s-1}else{let s=this.tokens.tokens[o];if(Wp.isDeclaration.call(void 0,s)){let r=this.tokens.identifierNameAtIndex(o);this.
identifierReplacements.set(r,`exports.${r}`)}}}}preprocessNamedExportAtIndex(t){t+=2;let{newIndex:n,namedImports:o}=this.getNamedImports(t);if(t=n,this.tokens.matchesContextualAtIndex(t,Qo.ContextualKeyword.
_from))t++;else{for(let{importedName:u,localName:x}of o)this.addExportBinding(u,x);return}if(!this.tokens.matches1AtIndex(t,re.TokenType.string))throw new Error("Expected string token at the end of im\
port statement.");let s=this.tokens.stringValueAtIndex(t);this.getImportInfo(s).namedExports.push(...o)}preprocessExportStarAtIndex(t){let n=null;if(this.tokens.matches3AtIndex(t,re.TokenType._export,
re.TokenType.star,re.TokenType._as)?(t+=3,n=this.tokens.identifierNameAtIndex(t),t+=2):t+=3,!this.tokens.matches1AtIndex(t,re.TokenType.string))throw new Error("Expected string token at the end of sta\
r export statement.");let o=this.tokens.stringValueAtIndex(t),s=this.getImportInfo(o);n!==null?s.exportStarNames.push(n):s.hasStarExport=!0}getNamedImports(t){let n=[];for(;;){if(this.tokens.matches1AtIndex(
t,re.TokenType.braceR)){t++;break}let o=Jp.default.call(void 0,this.tokens,t);if(t=o.endIndex,o.isType||n.push({importedName:o.leftName,localName:o.rightName}),this.tokens.matches2AtIndex(t,re.TokenType.
comma,re.TokenType.braceR)){t+=2;break}else if(this.tokens.matches1AtIndex(t,re.TokenType.braceR)){t++;break}else if(this.tokens.matches1AtIndex(t,re.TokenType.comma))t++;else throw new Error(`Unexpec\
ted token: ${JSON.stringify(this.tokens.tokens[t])}`)}return{newIndex:t,namedImports:n}}getImportInfo(t){let n=this.importInfoByPath.get(t);if(n)return n;let o={defaultNames:[],wildcardNames:[],namedImports:[],
namedExports:[],hasBareImport:!1,exportStarNames:[],hasStarExport:!1};return this.importInfoByPath.set(t,o),o}addExportBinding(t,n){this.exportBindingsByLocalName.has(t)||this.exportBindingsByLocalName.
set(t,[]),this.exportBindingsByLocalName.get(t).push(n)}claimImportCode(t){let n=this.importsToReplace.get(t);return this.importsToReplace.set(t,""),n||""}getIdentifierReplacement(t){return this.identifierReplacements.
get(t)||null}resolveExportBinding(t){let n=this.exportBindingsByLocalName.get(t);return!n||n.length===0?null:n.map(o=>`exports.${o}`).join(" = ")}getGlobalNames(){return new Set([...this.identifierReplacements.
keys(),...this.exportBindingsByLocalName.keys()])}};ar.default=rr});var lr=z((ir,yo)=>{(function(e,t){if(typeof ir=="object"&&typeof yo<"u")t(yo),yo.exports=n(yo);else if(typeof define=="function"&&define.amd)define(["module"],function(o){t.apply(this,arguments),o.exports=
n(o)});else{let o={exports:{}};t(o),e=typeof globalThis<"u"?globalThis:e||self,e.sourcemapCodec=n(o)}function n(o){return"default"in o.exports?o.exports.default:o.exports}})(ir,(function(e){"use stric\
t";var t=Object.defineProperty,n=Object.getOwnPropertyDescriptor,o=Object.getOwnPropertyNames,s=Object.prototype.hasOwnProperty,r=(D,P)=>{for(var y in P)t(D,y,{get:P[y],enumerable:!0})},u=(D,P,y,B)=>{
if(P&&typeof P=="object"||typeof P=="function")for(let ne of o(P))!s.call(D,ne)&&ne!==y&&t(D,ne,{get:()=>P[ne],enumerable:!(B=n(P,ne))||B.enumerable});return D},x=D=>u(t({},"__esModule",{value:!0}),D),
L={};r(L,{decode:()=>Xt,decodeGeneratedRanges:()=>bt,decodeOriginalScopes:()=>Ze,decodeRangeMappings:()=>en,encode:()=>qt,encodeGeneratedRanges:()=>Dt,encodeOriginalScopes:()=>lt,encodeRangeMappings:()=>Lt}),
e.exports=x(L);var R=44,$=59,J="ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/",q=new Uint8Array(64),U=new Uint8Array(128);for(let D=0;D<J.length;D++){let P=J.charCodeAt(D);q[D]=P,U[P]=
D}function V(D){let P=0,y=0,B=0;do{let ne=D.next();B=U[ne],P|=(B&31)<<y,y+=5}while(B&32);return P}function se(D){return D&1?-2147483648|-(D>>>1):D>>>1}function O(D,P){do{let y=P&31;P>>>=5,P>0&&(y|=32),
D.write(q[y])}while(P>0)}function j(D){return D<0?-D<<1|1:D<<1}function te(D,P){return D.pos>=P?!1:D.peek()!==R}var De=1024*16,ye=typeof TextDecoder<"u"?new TextDecoder:typeof Buffer<"u"?{decode(D){return Buffer.
from(D.buffer,D.byteOffset,D.byteLength).toString()}}:{decode(D){let P="";for(let y=0;y<D.length;y++)P+=String.fromCharCode(D[y]);return P}},le=class{constructor(){this.pos=0,this.out="",this.buffer=new Uint8Array(
De)}write(D){let{buffer:P}=this;P[this.pos++]=D,this.pos===De&&(this.out+=ye.decode(P),this.pos=0)}flush(){let{buffer:D,out:P,pos:y}=this;return y>0?P+ye.decode(D.subarray(0,y)):P}},He=class{constructor(D){
this.pos=0,this.buffer=D}next(){return this.buffer.charCodeAt(this.pos++)}peek(){return this.buffer.charCodeAt(this.pos)}indexOf(D){let{buffer:P,pos:y}=this,B=P.indexOf(D,y);return B===-1?P.length:B}},
ot=[];function Ze(D){let{length:P}=D,y=new He(D),B=[],ne=[],ce=0;for(;y.pos<P;y.pos++){ce+=se(V(y));let Pe=se(V(y));if(!te(y,P)){let je=ne.pop();je[2]=ce,je[3]=Pe;continue}let be=se(V(y)),ve=se(V(y))&
1?[ce,Pe,0,0,be,se(V(y))]:[ce,Pe,0,0,be],Oe=ot;if(te(y,P)){Oe=[];do{let je=se(V(y));Oe.push(je)}while(te(y,P))}ve.vars=Oe,B.push(ve),ne.push(ve)}return B}function lt(D){let P=new le;for(let y=0;y<D.length;)
y=_t(D,y,P,[0]);return P.flush()}function _t(D,P,y,B){let ne=D[P],{0:ce,1:Pe,2:be,3:Je,4:Fe,vars:ve}=ne;P>0&&y.write(R),O(y,j(ce-B[0])),B[0]=ce,O(y,j(Pe)),O(y,j(Fe));let Oe=ne.length===6?1:0;O(y,j(Oe)),
ne.length===6&&O(y,j(ne[5]));for(let je of ve)O(y,j(je));for(P++;P<D.length;){let je=D[P],{0:fe,1:Ve}=je;if(fe>be||fe===be&&Ve>=Je)break;P=_t(D,P,y,B)}return y.write(R),O(y,j(be-B[0])),B[0]=be,O(y,j(Je)),
P}function bt(D){let{length:P}=D,y=new He(D),B=[],ne=[],ce=0,Pe=0,be=0,Je=0,Fe=0,ve=0,Oe=0,je=0;do{let fe=y.indexOf(";"),Ve=0;for(;y.pos<fe;y.pos++){if(Ve+=se(V(y)),!te(y,fe)){let Re=ne.pop();Re[2]=ce,
Re[3]=Ve;continue}let A=se(V(y)),E=A&1,K=A&2,Q=A&4,ue=null,pe=ot,de;if(E){let Re=Pe+se(V(y));be=se(V(y))+(Pe===Re?be:0),Pe=Re,de=[ce,Ve,0,0,Re,be]}else de=[ce,Ve,0,0];if(de.isScope=!!Q,K){let Re=Je,et=Fe;
Je+=se(V(y));let wt=Re===Je;Fe=(wt?Fe:0)+se(V(y)),ve=(wt&&et===Fe?ve:0)+se(V(y)),ue=[Je,Fe,ve]}if(de.callsite=ue,te(y,fe)){pe=[];do{Oe=ce,je=Ve;let Re=se(V(y)),et;if(Re<-1){et=[[se(V(y))]];for(let wt=-1;wt>
Re;wt--){let Ot=Oe;Oe+=se(V(y)),je=(Oe===Ot?je:0)+se(V(y));let Mt=se(V(y));et.push([Mt,Oe,je])}}else et=[[Re]];pe.push(et)}while(te(y,fe))}de.bindings=pe,B.push(de),ne.push(de)}ce++,y.pos=fe+1}while(y.
pos<P);return B}function Dt(D){if(D.length===0)return"";let P=new le;for(let y=0;y<D.length;)y=gt(D,y,P,[0,0,0,0,0,0,0]);return P.flush()}function gt(D,P,y,B){let ne=D[P],{0:ce,1:Pe,2:be,3:Je,isScope:Fe,
callsite:ve,bindings:Oe}=ne;B[0]<ce?(St(y,B[0],ce),B[0]=ce,B[1]=0):P>0&&y.write(R),O(y,j(ne[1]-B[1])),B[1]=ne[1];let je=(ne.length===6?1:0)|(ve?2:0)|(Fe?4:0);if(O(y,j(je)),ne.length===6){let{4:fe,5:Ve}=ne;
fe!==B[2]&&(B[3]=0),O(y,j(fe-B[2])),B[2]=fe,O(y,j(Ve-B[3])),B[3]=Ve}if(ve){let{0:fe,1:Ve,2:A}=ne.callsite;fe!==B[4]?(B[5]=0,B[6]=0):Ve!==B[5]&&(B[6]=0),O(y,j(fe-B[4])),B[4]=fe,O(y,j(Ve-B[5])),B[5]=Ve,
O(y,j(A-B[6])),B[6]=A}if(Oe)for(let fe of Oe){fe.length>1&&O(y,j(-fe.length));let Ve=fe[0][0];O(y,j(Ve));let A=ce,E=Pe;for(let K=1;K<fe.length;K++){let Q=fe[K];O(y,j(Q[1]-A)),A=Q[1],O(y,j(Q[2]-E)),E=Q[2],
O(y,j(Q[0]))}}for(P++;P<D.length;){let fe=D[P],{0:Ve,1:A}=fe;if(Ve>be||Ve===be&&A>=Je)break;P=gt(D,P,y,B)}return B[0]<be?(St(y,B[0],be),B[0]=be,B[1]=0):y.write(R),O(y,j(Je-B[1])),B[1]=Je,P}function St(D,P,y){
do D.write($);while(++P<y)}function en(D){let{length:P}=D,y=new He(D),B=[];do{let ne=y.indexOf(";"),ce=[],Pe=0;for(;y.pos<ne;)Pe+=V(y),ce.push(Pe);B.push(ce),y.pos=ne+1}while(y.pos<=P);return B}function Lt(D){
if(D.length===0)return"";let P=new le;for(let y=0;y<D.length;y++){let B=D[y];y>0&&P.write($);let ne=0;for(let ce=0;ce<B.length;ce++){let Pe=B[ce];O(P,Pe-ne),ne=Pe}}return P.flush()}function Xt(D){let{
length:P}=D,y=new He(D),B=[],ne=0,ce=0,Pe=0,be=0,Je=0;do{let Fe=y.indexOf(";"),ve=[],Oe=!0,je=0;for(ne=0;y.pos<Fe;){let fe;ne+=se(V(y)),ne<je&&(Oe=!1),je=ne,te(y,Fe)?(ce+=se(V(y)),Pe+=se(V(y)),be+=se(
V(y)),te(y,Fe)?(Je+=se(V(y)),fe=[ne,ce,Pe,be,Je]):fe=[ne,ce,Pe,be]):fe=[ne],ve.push(fe),y.pos++}Oe||dt(ve),B.push(ve),y.pos=Fe+1}while(y.pos<=P);return B}function dt(D){D.sort(Jt)}function Jt(D,P){return D[0]-
P[0]}function qt(D){let P=new le,y=0,B=0,ne=0,ce=0;for(let Pe=0;Pe<D.length;Pe++){let be=D[Pe];if(Pe>0&&P.write($),be.length===0)continue;let Je=0;for(let Fe=0;Fe<be.length;Fe++){let ve=be[Fe];Fe>0&&P.
write(R),O(P,j(ve[0]-Je)),Je=ve[0],ve.length!==1&&(O(P,j(ve[1]-y)),O(P,j(ve[2]-B)),O(P,j(ve[3]-ne)),y=ve[1],B=ve[2],ne=ve[3],ve.length!==4&&(O(P,j(ve[4]-ce)),ce=ve[4]))}}return P.flush()}}))});var Li=z((cr,pr)=>{(function(e,t){typeof cr=="object"&&typeof pr<"u"?pr.exports=t():typeof define=="function"&&define.amd?define(t):(e=typeof globalThis<"u"?globalThis:e||self,e.resolveURI=t())})(cr,(function(){
"use strict";let e=/^[\w+.-]+:\/\//,t=/^([\w+.-]+:)\/\/([^@/#?]*@)?(\[[^\]]+\]|[^:/#?]*)(:\d+)?(\/[^#?]*)?(\?[^#]*)?(#.*)?/,n=/^file:(?:\/\/((?![a-z]:)[^/#?]*)?)?(\/?[^#?]*)(\?[^#]*)?(#.*)?/i;function o(O){
return e.test(O)}function s(O){return O.startsWith("//")}function r(O){return O.startsWith("/")}function u(O){return O.startsWith("file:")}function x(O){return/^[.?#]/.test(O)}function L(O){let j=t.exec(
O);return $(j[1],j[2]||"",j[3],j[4]||"",j[5]||"/",j[6]||"",j[7]||"")}function R(O){let j=n.exec(O),te=j[2];return $("file:","",j[1]||"","",r(te)?te:"/"+te,j[3]||"",j[4]||"")}function $(O,j,te,De,ye,le,He){
return{scheme:O,user:j,host:te,port:De,path:ye,query:le,hash:He,type:7}}function J(O){if(s(O)){let te=L("http:"+O);return te.scheme="",te.type=6,te}if(r(O)){let te=L("http://foo.com"+O);return te.scheme=
"",te.host="",te.type=5,te}if(u(O))return R(O);if(o(O))return L(O);let j=L("http://foo.com/"+O);return j.scheme="",j.host="",j.type=O?O.startsWith("?")?3:O.startsWith("#")?2:4:1,j}function q(O){if(O.endsWith(
"/.."))return O;let j=O.lastIndexOf("/");return O.slice(0,j+1)}function U(O,j){V(j,j.type),O.path==="/"?O.path=j.path:O.path=q(j.path)+O.path}function V(O,j){let te=j<=4,De=O.path.split("/"),ye=1,le=0,
He=!1;for(let Ze=1;Ze<De.length;Ze++){let lt=De[Ze];if(!lt){He=!0;continue}if(He=!1,lt!=="."){if(lt===".."){le?(He=!0,le--,ye--):te&&(De[ye++]=lt);continue}De[ye++]=lt,le++}}let ot="";for(let Ze=1;Ze<
ye;Ze++)ot+="/"+De[Ze];(!ot||He&&!ot.endsWith("/.."))&&(ot+="/"),O.path=ot}function se(O,j){if(!O&&!j)return"";let te=J(O),De=te.type;if(j&&De!==7){let le=J(j),He=le.type;switch(De){case 1:te.hash=le.
hash;case 2:te.query=le.query;case 3:case 4:U(te,le);case 5:te.user=le.user,te.host=le.host,te.port=le.port;case 6:te.scheme=le.scheme}He>De&&(De=He)}V(te,De);let ye=te.query+te.hash;switch(De){case 2:case 3:
return ye;case 4:{let le=te.path.slice(1);return le?x(j||O)&&!x(le)?"./"+le+ye:le+ye:ye||"."}case 5:return te.path+ye;default:return te.scheme+"//"+te.user+te.host+te.port+te.path+ye}}return se}))});var qi=z((ur,vo)=>{(function(e,t){if(typeof ur=="object"&&typeof vo<"u")t(vo,Li(),lr()),vo.exports=n(vo);else if(typeof define=="function"&&define.amd)define(["module","@jridgewell/resolve-uri","@jrid\
gewell/sourcemap-codec"],function(o){t.apply(this,arguments),o.exports=n(o)});else{let o={exports:{}};t(o,e.resolveURI,e.sourcemapCodec),e=typeof globalThis<"u"?globalThis:e||self,e.traceMapping=n(o)}
function n(o){return"default"in o.exports?o.exports.default:o.exports}})(ur,(function(e,t,n){"use strict";var o=Object.create,s=Object.defineProperty,r=Object.getOwnPropertyDescriptor,u=Object.getOwnPropertyNames,
x=Object.getPrototypeOf,L=Object.prototype.hasOwnProperty,R=(f,I)=>function(){return I||(0,f[u(f)[0]])((I={exports:{}}).exports,I),I.exports},$=(f,I)=>{for(var b in I)s(f,b,{get:I[b],enumerable:!0})},
J=(f,I,b,M)=>{if(I&&typeof I=="object"||typeof I=="function")for(let ee of u(I))!L.call(f,ee)&&ee!==b&&s(f,ee,{get:()=>I[ee],enumerable:!(M=r(I,ee))||M.enumerable});return f},q=(f,I,b)=>(b=f!=null?o(x(
f)):{},J(I||!f||!f.__esModule?s(b,"default",{value:f,enumerable:!0}):b,f)),U=f=>J(s({},"__esModule",{value:!0}),f),V=R({"umd:@jridgewell/sourcemap-codec"(f,I){I.exports=n}}),se=R({"umd:@jridgewell/res\
olve-uri"(f,I){I.exports=t}}),O={};$(O,{AnyMap:()=>ne,FlattenMap:()=>ne,GREATEST_LOWER_BOUND:()=>je,LEAST_UPPER_BOUND:()=>Oe,TraceMap:()=>fe,allGeneratedPositionsFor:()=>pe,decodedMap:()=>Mt,decodedMappings:()=>E,
eachMapping:()=>de,encodedMap:()=>ln,encodedMappings:()=>A,generatedPositionFor:()=>ue,isIgnored:()=>wt,originalPositionFor:()=>Q,presortedDecodedMap:()=>Ot,sourceContentFor:()=>et,traceSegment:()=>K}),
e.exports=U(O);var j=q(V()),te=q(se());function De(f){if(!f)return"";let I=f.lastIndexOf("/");return f.slice(0,I+1)}function ye(f,I){let b=De(f),M=I?I+"/":"";return ee=>(0,te.default)(M+(ee||""),b)}var le=0,
He=1,ot=2,Ze=3,lt=4,_t=1,bt=2;function Dt(f,I){let b=gt(f,0);if(b===f.length)return f;I||(f=f.slice());for(let M=b;M<f.length;M=gt(f,M+1))f[M]=en(f[M],I);return f}function gt(f,I){for(let b=I;b<f.length;b++)
if(!St(f[b]))return b;return f.length}function St(f){for(let I=1;I<f.length;I++)if(f[I][le]<f[I-1][le])return!1;return!0}function en(f,I){return I||(f=f.slice()),f.sort(Lt)}function Lt(f,I){return f[le]-
I[le]}function Xt(f,I){let b=I.map(()=>[]);for(let M=0;M<f.length;M++){let ee=f[M];for(let G=0;G<ee.length;G++){let Te=ee[G];if(Te.length===1)continue;let Me=Te[He],he=Te[ot],ze=Te[Ze],tt=b[Me];(tt[he]||
(tt[he]=[])).push([ze,M,Te[le]])}}for(let M=0;M<b.length;M++){let ee=b[M];for(let G=0;G<ee.length;G++){let Te=ee[G];Te&&Te.sort(Lt)}}return b}var dt=!1;function Jt(f,I,b,M){for(;b<=M;){let ee=b+(M-b>>
1),G=f[ee][le]-I;if(G===0)return dt=!0,ee;G<0?b=ee+1:M=ee-1}return dt=!1,b-1}function qt(f,I,b){for(let M=b+1;M<f.length&&f[M][le]===I;b=M++);return b}function D(f,I,b){for(let M=b-1;M>=0&&f[M][le]===
I;b=M--);return b}function P(){return{lastKey:-1,lastNeedle:-1,lastIndex:-1}}function y(f,I,b,M){let{lastKey:ee,lastNeedle:G,lastIndex:Te}=b,Me=0,he=f.length-1;if(M===ee){if(I===G)return dt=Te!==-1&&f[Te][le]===
I,Te;I>=G?Me=Te===-1?0:Te:he=Te}return b.lastKey=M,b.lastNeedle=I,b.lastIndex=Jt(f,I,Me,he)}function B(f){return typeof f=="string"?JSON.parse(f):f}var ne=function(f,I){let b=B(f);if(!("sections"in b))
return new fe(b,I);let M=[],ee=[],G=[],Te=[],Me=[];ce(b,I,M,ee,G,Te,Me,0,0,1/0,1/0);let he={version:3,file:b.file,names:Te,sources:ee,sourcesContent:G,mappings:M,ignoreList:Me};return Ot(he)};function ce(f,I,b,M,ee,G,Te,Me,he,ze,tt){
let{sections:nt}=f;for(let ft=0;ft<nt.length;ft++){let{map:kt,offset:Et}=nt[ft],At=ze,Bt=tt;if(ft+1<nt.length){let cn=nt[ft+1].offset;At=Math.min(ze,Me+cn.line),At===ze?Bt=Math.min(tt,he+cn.column):At<
ze&&(Bt=he+cn.column)}Pe(kt,I,b,M,ee,G,Te,Me+Et.line,he+Et.column,At,Bt)}}function Pe(f,I,b,M,ee,G,Te,Me,he,ze,tt){let nt=B(f);if("sections"in nt)return ce(...arguments);let ft=new fe(nt,I),kt=M.length,
Et=G.length,At=E(ft),{resolvedSources:Bt,sourcesContent:cn,ignoreList:On}=ft;if(be(M,Bt),be(G,ft.names),cn)be(ee,cn);else for(let mt=0;mt<Bt.length;mt++)ee.push(null);if(On)for(let mt=0;mt<On.length;mt++)
Te.push(On[mt]+kt);for(let mt=0;mt<At.length;mt++){let Mn=Me+mt;if(Mn>ze)return;let Vn=Je(b,Mn),fo=mt===0?he:0,Wn=At[mt];for(let Fn=0;Fn<Wn.length;Fn++){let nn=Wn[Fn],gn=fo+nn[le];if(Mn===ze&&gn>=tt)return;
if(nn.length===1){Vn.push([gn]);continue}let Xn=kt+nn[He],Jn=nn[ot],Gn=nn[Ze];Vn.push(nn.length===4?[gn,Xn,Jn,Gn]:[gn,Xn,Jn,Gn,Et+nn[lt]])}}}function be(f,I){for(let b=0;b<I.length;b++)f.push(I[b])}function Je(f,I){
for(let b=f.length;b<=I;b++)f[b]=[];return f[I]}var Fe="`line` must be greater than 0 (lines start at line 1)",ve="`column` must be greater than or equal to 0 (columns start at column 0)",Oe=-1,je=1,fe=class{constructor(f,I){
let b=typeof f=="string";if(!b&&f._decodedMemo)return f;let M=B(f),{version:ee,file:G,names:Te,sourceRoot:Me,sources:he,sourcesContent:ze}=M;this.version=ee,this.file=G,this.names=Te||[],this.sourceRoot=
Me,this.sources=he,this.sourcesContent=ze,this.ignoreList=M.ignoreList||M.x_google_ignoreList||void 0;let tt=ye(I,Me);this.resolvedSources=he.map(tt);let{mappings:nt}=M;if(typeof nt=="string")this._encoded=
nt,this._decoded=void 0;else if(Array.isArray(nt))this._encoded=void 0,this._decoded=Dt(nt,b);else throw M.sections?new Error("TraceMap passed sectioned source map, please use FlattenMap export instea\
d"):new Error(`invalid source map: ${JSON.stringify(M)}`);this._decodedMemo=P(),this._bySources=void 0,this._bySourceMemos=void 0}};function Ve(f){return f}function A(f){var I,b;return(b=(I=f)._encoded)!=
null?b:I._encoded=(0,j.encode)(f._decoded)}function E(f){var I;return(I=f)._decoded||(I._decoded=(0,j.decode)(f._encoded))}function K(f,I,b){let M=E(f);if(I>=M.length)return null;let ee=M[I],G=tn(ee,f.
_decodedMemo,I,b,je);return G===-1?null:ee[G]}function Q(f,I){let{line:b,column:M,bias:ee}=I;if(b--,b<0)throw new Error(Fe);if(M<0)throw new Error(ve);let G=E(f);if(b>=G.length)return jt(null,null,null,
null);let Te=G[b],Me=tn(Te,f._decodedMemo,b,M,ee||je);if(Me===-1)return jt(null,null,null,null);let he=Te[Me];if(he.length===1)return jt(null,null,null,null);let{names:ze,resolvedSources:tt}=f;return jt(
tt[he[He]],he[ot]+1,he[Ze],he.length===5?ze[he[lt]]:null)}function ue(f,I){let{source:b,line:M,column:ee,bias:G}=I;return Hn(f,b,M,ee,G||je,!1)}function pe(f,I){let{source:b,line:M,column:ee,bias:G}=I;
return Hn(f,b,M,ee,G||Oe,!0)}function de(f,I){let b=E(f),{names:M,resolvedSources:ee}=f;for(let G=0;G<b.length;G++){let Te=b[G];for(let Me=0;Me<Te.length;Me++){let he=Te[Me],ze=G+1,tt=he[0],nt=null,ft=null,
kt=null,Et=null;he.length!==1&&(nt=ee[he[1]],ft=he[2]+1,kt=he[3]),he.length===5&&(Et=M[he[4]]),I({generatedLine:ze,generatedColumn:tt,source:nt,originalLine:ft,originalColumn:kt,name:Et})}}}function Re(f,I){
let{sources:b,resolvedSources:M}=f,ee=b.indexOf(I);return ee===-1&&(ee=M.indexOf(I)),ee}function et(f,I){let{sourcesContent:b}=f;if(b==null)return null;let M=Re(f,I);return M===-1?null:b[M]}function wt(f,I){
let{ignoreList:b}=f;if(b==null)return!1;let M=Re(f,I);return M===-1?!1:b.includes(M)}function Ot(f,I){let b=new fe(Ft(f,[]),I);return b._decoded=f.mappings,b}function Mt(f){return Ft(f,E(f))}function ln(f){
return Ft(f,A(f))}function Ft(f,I){return{version:f.version,file:f.file,names:f.names,sourceRoot:f.sourceRoot,sources:f.sources,sourcesContent:f.sourcesContent,mappings:I,ignoreList:f.ignoreList||f.x_google_ignoreList}}
function jt(f,I,b,M){return{source:f,line:I,column:b,name:M}}function It(f,I){return{line:f,column:I}}function tn(f,I,b,M,ee){let G=y(f,M,I,b);return dt?G=(ee===Oe?qt:D)(f,M,G):ee===Oe&&G++,G===-1||G===
f.length?-1:G}function ho(f,I,b,M,ee){let G=tn(f,I,b,M,je);if(!dt&&ee===Oe&&G++,G===-1||G===f.length)return[];let Te=dt?M:f[G][le];dt||(G=D(f,Te,G));let Me=qt(f,Te,G),he=[];for(;G<=Me;G++){let ze=f[G];
he.push(It(ze[_t]+1,ze[bt]))}return he}function Hn(f,I,b,M,ee,G){var Te,Me;if(b--,b<0)throw new Error(Fe);if(M<0)throw new Error(ve);let{sources:he,resolvedSources:ze}=f,tt=he.indexOf(I);if(tt===-1&&(tt=
ze.indexOf(I)),tt===-1)return G?[]:It(null,null);let nt=(Te=f)._bySourceMemos||(Te._bySourceMemos=he.map(P)),kt=((Me=f)._bySources||(Me._bySources=Xt(E(f),nt)))[tt][b];if(kt==null)return G?[]:It(null,
null);let Et=nt[tt];if(G)return ho(kt,Et,b,M,ee);let At=tn(kt,Et,b,M,ee);if(At===-1)return It(null,null);let Bt=kt[At];return It(Bt[_t]+1,Bt[bt])}}))});var Oi=z((dr,xo)=>{(function(e,t){if(typeof dr=="object"&&typeof xo<"u")t(xo,lr(),qi()),xo.exports=n(xo);else if(typeof define=="function"&&define.amd)define(["module","@jridgewell/sourcemap-codec","@\
jridgewell/trace-mapping"],function(o){t.apply(this,arguments),o.exports=n(o)});else{let o={exports:{}};t(o,e.sourcemapCodec,e.traceMapping),e=typeof globalThis<"u"?globalThis:e||self,e.genMapping=n(o)}
function n(o){return"default"in o.exports?o.exports.default:o.exports}})(dr,(function(e,t,n){"use strict";var o=Object.create,s=Object.defineProperty,r=Object.getOwnPropertyDescriptor,u=Object.getOwnPropertyNames,
x=Object.getPrototypeOf,L=Object.prototype.hasOwnProperty,R=(A,E)=>function(){return E||(0,A[u(A)[0]])((E={exports:{}}).exports,E),E.exports},$=(A,E)=>{for(var K in E)s(A,K,{get:E[K],enumerable:!0})},
J=(A,E,K,Q)=>{if(E&&typeof E=="object"||typeof E=="function")for(let ue of u(E))!L.call(A,ue)&&ue!==K&&s(A,ue,{get:()=>E[ue],enumerable:!(Q=r(E,ue))||Q.enumerable});return A},q=(A,E,K)=>(K=A!=null?o(x(
A)):{},J(E||!A||!A.__esModule?s(K,"default",{value:A,enumerable:!0}):K,A)),U=A=>J(s({},"__esModule",{value:!0}),A),V=R({"umd:@jridgewell/sourcemap-codec"(A,E){E.exports=t}}),se=R({"umd:@jridgewell/tra\
ce-mapping"(A,E){E.exports=n}}),O={};$(O,{GenMapping:()=>St,addMapping:()=>Xt,addSegment:()=>Lt,allMappings:()=>ne,fromMap:()=>B,maybeAddMapping:()=>Jt,maybeAddSegment:()=>dt,setIgnore:()=>D,setSourceContent:()=>qt,
toDecodedMap:()=>P,toEncodedMap:()=>y}),e.exports=U(O);var j=class{constructor(){this._indexes={__proto__:null},this.array=[]}};function te(A){return A}function De(A,E){return A._indexes[E]}function ye(A,E){
let K=De(A,E);if(K!==void 0)return K;let{array:Q,_indexes:ue}=A,pe=Q.push(E);return ue[E]=pe-1}function le(A,E){let K=De(A,E);if(K===void 0)return;let{array:Q,_indexes:ue}=A;for(let pe=K+1;pe<Q.length;pe++){
let de=Q[pe];Q[pe-1]=de,ue[de]--}ue[E]=void 0,Q.pop()}var He=q(V()),ot=q(se()),Ze=0,lt=1,_t=2,bt=3,Dt=4,gt=-1,St=class{constructor({file:A,sourceRoot:E}={}){this._names=new j,this._sources=new j,this.
_sourcesContent=[],this._mappings=[],this.file=A,this.sourceRoot=E,this._ignoreList=new j}};function en(A){return A}function Lt(A,E,K,Q,ue,pe,de,Re){return ce(!1,A,E,K,Q,ue,pe,de,Re)}function Xt(A,E){
return Ve(!1,A,E)}var dt=(A,E,K,Q,ue,pe,de,Re)=>ce(!0,A,E,K,Q,ue,pe,de,Re),Jt=(A,E)=>Ve(!0,A,E);function qt(A,E,K){let{_sources:Q,_sourcesContent:ue}=A,pe=ye(Q,E);ue[pe]=K}function D(A,E,K=!0){let{_sources:Q,
_sourcesContent:ue,_ignoreList:pe}=A,de=ye(Q,E);de===ue.length&&(ue[de]=null),K?ye(pe,de):le(pe,de)}function P(A){let{_mappings:E,_sources:K,_sourcesContent:Q,_names:ue,_ignoreList:pe}=A;return ve(E),
{version:3,file:A.file||void 0,names:ue.array,sourceRoot:A.sourceRoot||void 0,sources:K.array,sourcesContent:Q,mappings:E,ignoreList:pe.array}}function y(A){let E=P(A);return Object.assign({},E,{mappings:(0,He.
encode)(E.mappings)})}function B(A){let E=new ot.TraceMap(A),K=new St({file:E.file,sourceRoot:E.sourceRoot});return Oe(K._names,E.names),Oe(K._sources,E.sources),K._sourcesContent=E.sourcesContent||E.
sources.map(()=>null),K._mappings=(0,ot.decodedMappings)(E),E.ignoreList&&Oe(K._ignoreList,E.ignoreList),K}function ne(A){let E=[],{_mappings:K,_sources:Q,_names:ue}=A;for(let pe=0;pe<K.length;pe++){let de=K[pe];
for(let Re=0;Re<de.length;Re++){let et=de[Re],wt={line:pe+1,column:et[Ze]},Ot,Mt,ln;et.length!==1&&(Ot=Q.array[et[lt]],Mt={line:et[_t]+1,column:et[bt]},et.length===5&&(ln=ue.array[et[Dt]])),E.push({generated:wt,
source:Ot,original:Mt,name:ln})}}return E}function ce(A,E,K,Q,ue,pe,de,Re,et){let{_mappings:wt,_sources:Ot,_sourcesContent:Mt,_names:ln}=E,Ft=be(wt,K),jt=Je(Ft,Q);if(!ue)return A&&je(Ft,jt)?void 0:Fe(
Ft,jt,[Q]);let It=ye(Ot,ue),tn=Re?ye(ln,Re):gt;if(It===Mt.length&&(Mt[It]=et??null),!(A&&fe(Ft,jt,It,pe,de,tn)))return Fe(Ft,jt,Re?[Q,It,pe,de,tn]:[Q,It,pe,de])}function Pe(A){}function be(A,E){for(let K=A.
length;K<=E;K++)A[K]=[];return A[E]}function Je(A,E){let K=A.length;for(let Q=K-1;Q>=0;K=Q--){let ue=A[Q];if(E>=ue[Ze])break}return K}function Fe(A,E,K){for(let Q=A.length;Q>E;Q--)A[Q]=A[Q-1];A[E]=K}function ve(A){
let{length:E}=A,K=E;for(let Q=K-1;Q>=0&&!(A[Q].length>0);K=Q,Q--);K<E&&(A.length=K)}function Oe(A,E){for(let K=0;K<E.length;K++)ye(A,E[K])}function je(A,E){return E===0?!0:A[E-1].length===1}function fe(A,E,K,Q,ue,pe){
if(E===0)return!1;let de=A[E-1];return de.length===1?!1:K===de[lt]&&Q===de[_t]&&ue===de[bt]&&pe===(de.length===5?de[Dt]:gt)}function Ve(A,E,K){let{generated:Q,source:ue,original:pe,name:de,content:Re}=K;
return ue?ce(A,E,Q.line-1,Q.column,ue,pe.line-1,pe.column,de,Re):ce(A,E,Q.line-1,Q.column,null,null,null,null,null)}}))});var Fi=z(hr=>{"use strict";Object.defineProperty(hr,"__esModule",{value:!0});var _o=Oi(),Mi=Kt();function zp({code:e,mappings:t},n,o,s,r){let u=Yp(s,r),x=new _o.GenMapping({file:o.compiledFilename}),L=0,
R=t[0];for(;R===void 0&&L<t.length-1;)L++,R=t[L];let $=0,J=0;R!==J&&_o.maybeAddSegment.call(void 0,x,$,0,n,$,0);for(let se=0;se<e.length;se++){if(se===R){let O=R-J,j=u[L];for(_o.maybeAddSegment.call(void 0,
x,$,O,n,$,j);(R===se||R===void 0)&&L<t.length-1;)L++,R=t[L]}e.charCodeAt(se)===Mi.charCodes.lineFeed&&($++,J=se+1,R!==J&&_o.maybeAddSegment.call(void 0,x,$,0,n,$,0))}let{sourceRoot:q,sourcesContent:U,
...V}=_o.toEncodedMap.call(void 0,x);return V}hr.default=zp;function Yp(e,t){let n=new Array(t.length),o=0,s=t[o].start,r=0;for(let u=0;u<e.length;u++)u===s&&(n[o]=s-r,o++,s=t[o].start),e.charCodeAt(u)===
Mi.charCodes.lineFeed&&(r=u+1);return n}});var ji=z(Tr=>{"use strict";Object.defineProperty(Tr,"__esModule",{value:!0});var Qp={require:`
    import {createRequire as CREATE_REQUIRE_NAME} from "module";
    const require = CREATE_REQUIRE_NAME(import.meta.url);
  `,interopRequireWildcard:`
    function interopRequireWildcard(obj) {
      if (obj && obj.__esModule) {
        return obj;
      } else {
        var newObj = {};
        if (obj != null) {
          for (var key in obj) {
            if (Object.prototype.hasOwnProperty.call(obj, key)) {
              newObj[key] = obj[key];
            }
          }
        }
        newObj.default = obj;
        return newObj;
      }
    }
  `,interopRequireDefault:`
    function interopRequireDefault(obj) {
      return obj && obj.__esModule ? obj : { default: obj };
    }
  `,createNamedExportFrom:`
    function createNamedExportFrom(obj, localName, importedName) {
      Object.defineProperty(exports, localName, {enumerable: true, configurable: true, get: () => obj[importedName]});
    }
  `,createStarExport:`
    function createStarExport(obj) {
      Object.keys(obj)
        .filter((key) => key !== "default" && key !== "__esModule")
        .forEach((key) => {
          if (exports.hasOwnProperty(key)) {
            return;
          }
          Object.defineProperty(exports, key, {enumerable: true, configurable: true, get: () => obj[key]});
        });
    }
  `,nullishCoalesce:`
    function nullishCoalesce(lhs, rhsFn) {
      if (lhs != null) {
        return lhs;
      } else {
        return rhsFn();
      }
    }
  `,asyncNullishCoalesce:`
    async function asyncNullishCoalesce(lhs, rhsFn) {
      if (lhs != null) {
        return lhs;
      } else {
        return await rhsFn();
      }
    }
  `,optionalChain:`
    function optionalChain(ops) {
      let lastAccessLHS = undefined;
      let value = ops[0];
      let i = 1;
      while (i < ops.length) {
        const op = ops[i];
        const fn = ops[i + 1];
        i += 2;
        if ((op === 'optionalAccess' || op === 'optionalCall') && value == null) {
          return undefined;
        }
        if (op === 'access' || op === 'optionalAccess') {
          lastAccessLHS = value;
          value = fn(value);
        } else if (op === 'call' || op === 'optionalCall') {
          value = fn((...args) => value.call(lastAccessLHS, ...args));
          lastAccessLHS = undefined;
        }
      }
      return value;
    }
  `,asyncOptionalChain:`
    async function asyncOptionalChain(ops) {
      let lastAccessLHS = undefined;
      let value = ops[0];
      let i = 1;
      while (i < ops.length) {
        const op = ops[i];
        const fn = ops[i + 1];
        i += 2;
        if ((op === 'optionalAccess' || op === 'optionalCall') && value == null) {
          return undefined;
        }
        if (op === 'access' || op === 'optionalAccess') {
          lastAccessLHS = value;
          value = await fn(value);
        } else if (op === 'call' || op === 'optionalCall') {
          value = await fn((...args) => value.call(lastAccessLHS, ...args));
          lastAccessLHS = undefined;
        }
      }
      return value;
    }
  `,optionalChainDelete:`
    function optionalChainDelete(ops) {
      const result = OPTIONAL_CHAIN_NAME(ops);
      return result == null ? true : result;
    }
  `,asyncOptionalChainDelete:`
    async function asyncOptionalChainDelete(ops) {
      const result = await ASYNC_OPTIONAL_CHAIN_NAME(ops);
      return result == null ? true : result;
    }
  `},fr=class e{__init(){this.helperNames={}}__init2(){this.createRequireName=null}constructor(t){this.nameManager=t,e.prototype.__init.call(this),e.prototype.__init2.call(this)}getHelperName(t){let n=this.
helperNames[t];return n||(n=this.nameManager.claimFreeName(`_${t}`),this.helperNames[t]=n,n)}emitHelpers(){let t="";this.helperNames.optionalChainDelete&&this.getHelperName("optionalChain"),this.helperNames.
asyncOptionalChainDelete&&this.getHelperName("asyncOptionalChain");for(let[n,o]of Object.entries(Qp)){let s=this.helperNames[n],r=o;n==="optionalChainDelete"?r=r.replace("OPTIONAL_CHAIN_NAME",this.helperNames.
optionalChain):n==="asyncOptionalChainDelete"?r=r.replace("ASYNC_OPTIONAL_CHAIN_NAME",this.helperNames.asyncOptionalChain):n==="require"&&(this.createRequireName===null&&(this.createRequireName=this.nameManager.
claimFreeName("_createRequire")),r=r.replace(/CREATE_REQUIRE_NAME/g,this.createRequireName)),s&&(t+=" ",t+=r.replace(n,s).replace(/\s+/g," ").trim())}return t}};Tr.HelperManager=fr});var $i=z(es=>{"use strict";Object.defineProperty(es,"__esModule",{value:!0});var kr=pt(),Zo=xe();function Zp(e,t,n){Ki(e,n)&&eu(e,t,n)}es.default=Zp;function Ki(e,t){for(let n of e.tokens)if(n.type===
Zo.TokenType.name&&!n.isType&&kr.isNonTopLevelDeclaration.call(void 0,n)&&t.has(e.identifierNameForToken(n)))return!0;return!1}es.hasShadowedGlobals=Ki;function eu(e,t,n){let o=[],s=t.length-1;for(let r=e.
tokens.length-1;;r--){for(;o.length>0&&o[o.length-1].startTokenIndex===r+1;)o.pop();for(;s>=0&&t[s].endTokenIndex===r+1;)o.push(t[s]),s--;if(r<0)break;let u=e.tokens[r],x=e.identifierNameForToken(u);if(o.
length>1&&!u.isType&&u.type===Zo.TokenType.name&&n.has(x)){if(kr.isBlockScopedDeclaration.call(void 0,u))Bi(o[o.length-1],e,x);else if(kr.isFunctionScopedDeclaration.call(void 0,u)){let L=o.length-1;for(;L>
0&&!o[L].isFunctionScope;)L--;if(L<0)throw new Error("Did not find parent function scope.");Bi(o[L],e,x)}}}if(o.length>0)throw new Error("Expected empty scope stack after processing file.")}function Bi(e,t,n){
for(let o=e.startTokenIndex;o<e.endTokenIndex;o++){let s=t.tokens[o];(s.type===Zo.TokenType.name||s.type===Zo.TokenType.jsxName)&&t.identifierNameForToken(s)===n&&(s.shadowsGlobal=!0)}}});var Ui=z(mr=>{"use strict";Object.defineProperty(mr,"__esModule",{value:!0});var tu=xe();function nu(e,t){let n=[];for(let o of t)o.type===tu.TokenType.name&&n.push(e.slice(o.start,o.end));return n}mr.
default=nu});var Hi=z(vr=>{"use strict";Object.defineProperty(vr,"__esModule",{value:!0});function ou(e){return e&&e.__esModule?e:{default:e}}var su=Ui(),ru=ou(su),yr=class e{__init(){this.usedNames=new Set}constructor(t,n){
e.prototype.__init.call(this),this.usedNames=new Set(ru.default.call(void 0,t,n))}claimFreeName(t){let n=this.findFreeName(t);return this.usedNames.add(n),n}findFreeName(t){if(!this.usedNames.has(t))return t;
let n=2;for(;this.usedNames.has(t+String(n));)n++;return t+String(n)}};vr.default=yr});var ts=z(un=>{"use strict";var au=un&&un.__extends||(function(){var e=function(t,n){return e=Object.setPrototypeOf||{__proto__:[]}instanceof Array&&function(o,s){o.__proto__=s}||function(o,s){for(var r in s)
s.hasOwnProperty(r)&&(o[r]=s[r])},e(t,n)};return function(t,n){e(t,n);function o(){this.constructor=t}t.prototype=n===null?Object.create(n):(o.prototype=n.prototype,new o)}})();Object.defineProperty(un,
"__esModule",{value:!0});un.DetailContext=un.NoopContext=un.VError=void 0;var Vi=(function(e){au(t,e);function t(n,o){var s=e.call(this,o)||this;return s.path=n,Object.setPrototypeOf(s,t.prototype),s}
return t})(Error);un.VError=Vi;var iu=(function(){function e(){}return e.prototype.fail=function(t,n,o){return!1},e.prototype.unionResolver=function(){return this},e.prototype.createContext=function(){
return this},e.prototype.resolveUnion=function(t){},e})();un.NoopContext=iu;var Wi=(function(){function e(){this._propNames=[""],this._messages=[null],this._score=0}return e.prototype.fail=function(t,n,o){
return this._propNames.push(t),this._messages.push(n),this._score+=o,!1},e.prototype.unionResolver=function(){return new lu},e.prototype.resolveUnion=function(t){for(var n,o,s=t,r=null,u=0,x=s.contexts;u<
x.length;u++){var L=x[u];(!r||L._score>=r._score)&&(r=L)}r&&r._score>0&&((n=this._propNames).push.apply(n,r._propNames),(o=this._messages).push.apply(o,r._messages))},e.prototype.getError=function(t){
for(var n=[],o=this._propNames.length-1;o>=0;o--){var s=this._propNames[o];t+=typeof s=="number"?"["+s+"]":s?"."+s:"";var r=this._messages[o];r&&n.push(t+" "+r)}return new Vi(t,n.join("; "))},e.prototype.
getErrorDetail=function(t){for(var n=[],o=this._propNames.length-1;o>=0;o--){var s=this._propNames[o];t+=typeof s=="number"?"["+s+"]":s?"."+s:"";var r=this._messages[o];r&&n.push({path:t,message:r})}for(var u=null,
o=n.length-1;o>=0;o--)u&&(n[o].nested=[u]),u=n[o];return u},e})();un.DetailContext=Wi;var lu=(function(){function e(){this.contexts=[]}return e.prototype.createContext=function(){var t=new Wi;return this.
contexts.push(t),t},e})()});var Sr=z(Y=>{"use strict";var Vt=Y&&Y.__extends||(function(){var e=function(t,n){return e=Object.setPrototypeOf||{__proto__:[]}instanceof Array&&function(o,s){o.__proto__=s}||function(o,s){for(var r in s)
s.hasOwnProperty(r)&&(o[r]=s[r])},e(t,n)};return function(t,n){e(t,n);function o(){this.constructor=t}t.prototype=n===null?Object.create(n):(o.prototype=n.prototype,new o)}})();Object.defineProperty(Y,
"__esModule",{value:!0});Y.basicTypes=Y.BasicType=Y.TParamList=Y.TParam=Y.param=Y.TFunc=Y.func=Y.TProp=Y.TOptional=Y.opt=Y.TIface=Y.iface=Y.TEnumLiteral=Y.enumlit=Y.TEnumType=Y.enumtype=Y.TIntersection=
Y.intersection=Y.TUnion=Y.union=Y.TTuple=Y.tuple=Y.TArray=Y.array=Y.TLiteral=Y.lit=Y.TName=Y.name=Y.TType=void 0;var Gi=ts(),Pt=(function(){function e(){}return e})();Y.TType=Pt;function Sn(e){return typeof e==
"string"?zi(e):e}function gr(e,t){var n=e[t];if(!n)throw new Error("Unknown type "+t);return n}function zi(e){return new wr(e)}Y.name=zi;var wr=(function(e){Vt(t,e);function t(n){var o=e.call(this)||this;
return o.name=n,o._failMsg="is not a "+n,o}return t.prototype.getChecker=function(n,o,s){var r=this,u=gr(n,this.name),x=u.getChecker(n,o,s);return u instanceof yt||u instanceof t?x:function(L,R){return x(
L,R)?!0:R.fail(null,r._failMsg,0)}},t})(Pt);Y.TName=wr;function cu(e){return new Ir(e)}Y.lit=cu;var Ir=(function(e){Vt(t,e);function t(n){var o=e.call(this)||this;return o.value=n,o.name=JSON.stringify(
n),o._failMsg="is not "+o.name,o}return t.prototype.getChecker=function(n,o){var s=this;return function(r,u){return r===s.value?!0:u.fail(null,s._failMsg,-1)}},t})(Pt);Y.TLiteral=Ir;function pu(e){return new Yi(
Sn(e))}Y.array=pu;var Yi=(function(e){Vt(t,e);function t(n){var o=e.call(this)||this;return o.ttype=n,o}return t.prototype.getChecker=function(n,o){var s=this.ttype.getChecker(n,o);return function(r,u){
if(!Array.isArray(r))return u.fail(null,"is not an array",0);for(var x=0;x<r.length;x++){var L=s(r[x],u);if(!L)return u.fail(x,null,1)}return!0}},t})(Pt);Y.TArray=Yi;function uu(){for(var e=[],t=0;t<arguments.
length;t++)e[t]=arguments[t];return new Qi(e.map(function(n){return Sn(n)}))}Y.tuple=uu;var Qi=(function(e){Vt(t,e);function t(n){var o=e.call(this)||this;return o.ttypes=n,o}return t.prototype.getChecker=
function(n,o){var s=this.ttypes.map(function(u){return u.getChecker(n,o)}),r=function(u,x){if(!Array.isArray(u))return x.fail(null,"is not an array",0);for(var L=0;L<s.length;L++){var R=s[L](u[L],x);if(!R)
return x.fail(L,null,1)}return!0};return o?function(u,x){return r(u,x)?u.length<=s.length?!0:x.fail(s.length,"is extraneous",2):!1}:r},t})(Pt);Y.TTuple=Qi;function du(){for(var e=[],t=0;t<arguments.length;t++)
e[t]=arguments[t];return new Zi(e.map(function(n){return Sn(n)}))}Y.union=du;var Zi=(function(e){Vt(t,e);function t(n){var o=e.call(this)||this;o.ttypes=n;var s=n.map(function(u){return u instanceof wr||
u instanceof Ir?u.name:null}).filter(function(u){return u}),r=n.length-s.length;return s.length?(r>0&&s.push(r+" more"),o._failMsg="is none of "+s.join(", ")):o._failMsg="is none of "+r+" types",o}return t.
prototype.getChecker=function(n,o){var s=this,r=this.ttypes.map(function(u){return u.getChecker(n,o)});return function(u,x){for(var L=x.unionResolver(),R=0;R<r.length;R++){var $=r[R](u,L.createContext());
if($)return!0}return x.resolveUnion(L),x.fail(null,s._failMsg,0)}},t})(Pt);Y.TUnion=Zi;function hu(){for(var e=[],t=0;t<arguments.length;t++)e[t]=arguments[t];return new e1(e.map(function(n){return Sn(
n)}))}Y.intersection=hu;var e1=(function(e){Vt(t,e);function t(n){var o=e.call(this)||this;return o.ttypes=n,o}return t.prototype.getChecker=function(n,o){var s=new Set,r=this.ttypes.map(function(u){return u.
getChecker(n,o,s)});return function(u,x){var L=r.every(function(R){return R(u,x)});return L?!0:x.fail(null,null,0)}},t})(Pt);Y.TIntersection=e1;function fu(e){return new Cr(e)}Y.enumtype=fu;var Cr=(function(e){
Vt(t,e);function t(n){var o=e.call(this)||this;return o.members=n,o.validValues=new Set,o._failMsg="is not a valid enum value",o.validValues=new Set(Object.keys(n).map(function(s){return n[s]})),o}return t.
prototype.getChecker=function(n,o){var s=this;return function(r,u){return s.validValues.has(r)?!0:u.fail(null,s._failMsg,0)}},t})(Pt);Y.TEnumType=Cr;function Tu(e,t){return new t1(e,t)}Y.enumlit=Tu;var t1=(function(e){
Vt(t,e);function t(n,o){var s=e.call(this)||this;return s.enumName=n,s.prop=o,s._failMsg="is not "+n+"."+o,s}return t.prototype.getChecker=function(n,o){var s=this,r=gr(n,this.enumName);if(!(r instanceof
Cr))throw new Error("Type "+this.enumName+" used in enumlit is not an enum type");var u=r.members[this.prop];if(!r.members.hasOwnProperty(this.prop))throw new Error("Unknown value "+this.enumName+"."+
this.prop+" used in enumlit");return function(x,L){return x===u?!0:L.fail(null,s._failMsg,-1)}},t})(Pt);Y.TEnumLiteral=t1;function ku(e){return Object.keys(e).map(function(t){return mu(t,e[t])})}function mu(e,t){
return t instanceof br?new _r(e,t.ttype,!0):new _r(e,Sn(t),!1)}function yu(e,t){return new n1(e,ku(t))}Y.iface=yu;var n1=(function(e){Vt(t,e);function t(n,o){var s=e.call(this)||this;return s.bases=n,
s.props=o,s.propSet=new Set(o.map(function(r){return r.name})),s}return t.prototype.getChecker=function(n,o,s){var r=this,u=this.bases.map(function(q){return gr(n,q).getChecker(n,o)}),x=this.props.map(
function(q){return q.ttype.getChecker(n,o)}),L=new Gi.NoopContext,R=this.props.map(function(q,U){return!q.isOpt&&!x[U](void 0,L)}),$=function(q,U){if(typeof q!="object"||q===null)return U.fail(null,"i\
s not an object",0);for(var V=0;V<u.length;V++)if(!u[V](q,U))return!1;for(var V=0;V<x.length;V++){var se=r.props[V].name,O=q[se];if(O===void 0){if(R[V])return U.fail(se,"is missing",1)}else{var j=x[V](
O,U);if(!j)return U.fail(se,null,1)}}return!0};if(!o)return $;var J=this.propSet;return s&&(this.propSet.forEach(function(q){return s.add(q)}),J=s),function(q,U){if(!$(q,U))return!1;for(var V in q)if(!J.
has(V))return U.fail(V,"is extraneous",2);return!0}},t})(Pt);Y.TIface=n1;function vu(e){return new br(Sn(e))}Y.opt=vu;var br=(function(e){Vt(t,e);function t(n){var o=e.call(this)||this;return o.ttype=
n,o}return t.prototype.getChecker=function(n,o){var s=this.ttype.getChecker(n,o);return function(r,u){return r===void 0||s(r,u)}},t})(Pt);Y.TOptional=br;var _r=(function(){function e(t,n,o){this.name=
t,this.ttype=n,this.isOpt=o}return e})();Y.TProp=_r;function xu(e){for(var t=[],n=1;n<arguments.length;n++)t[n-1]=arguments[n];return new o1(new r1(t),Sn(e))}Y.func=xu;var o1=(function(e){Vt(t,e);function t(n,o){
var s=e.call(this)||this;return s.paramList=n,s.result=o,s}return t.prototype.getChecker=function(n,o){return function(s,r){return typeof s=="function"?!0:r.fail(null,"is not a function",0)}},t})(Pt);
Y.TFunc=o1;function _u(e,t,n){return new s1(e,Sn(t),!!n)}Y.param=_u;var s1=(function(){function e(t,n,o){this.name=t,this.ttype=n,this.isOpt=o}return e})();Y.TParam=s1;var r1=(function(e){Vt(t,e);function t(n){
var o=e.call(this)||this;return o.params=n,o}return t.prototype.getChecker=function(n,o){var s=this,r=this.params.map(function(R){return R.ttype.getChecker(n,o)}),u=new Gi.NoopContext,x=this.params.map(
function(R,$){return!R.isOpt&&!r[$](void 0,u)}),L=function(R,$){if(!Array.isArray(R))return $.fail(null,"is not an array",0);for(var J=0;J<r.length;J++){var q=s.params[J];if(R[J]===void 0){if(x[J])return $.
fail(q.name,"is missing",1)}else{var U=r[J](R[J],$);if(!U)return $.fail(q.name,null,1)}}return!0};return o?function(R,$){return L(R,$)?R.length<=r.length?!0:$.fail(r.length,"is extraneous",2):!1}:L},t})(
Pt);Y.TParamList=r1;var yt=(function(e){Vt(t,e);function t(n,o){var s=e.call(this)||this;return s.validator=n,s.message=o,s}return t.prototype.getChecker=function(n,o){var s=this;return function(r,u){
return s.validator(r)?!0:u.fail(null,s.message,0)}},t})(Pt);Y.BasicType=yt;Y.basicTypes={any:new yt(function(e){return!0},"is invalid"),number:new yt(function(e){return typeof e=="number"},"is not a n\
umber"),object:new yt(function(e){return typeof e=="object"&&e},"is not an object"),boolean:new yt(function(e){return typeof e=="boolean"},"is not a boolean"),string:new yt(function(e){return typeof e==
"string"},"is not a string"),symbol:new yt(function(e){return typeof e=="symbol"},"is not a symbol"),void:new yt(function(e){return e==null},"is not void"),undefined:new yt(function(e){return e===void 0},
"is not undefined"),null:new yt(function(e){return e===null},"is not null"),never:new yt(function(e){return!1},"is unexpected"),Date:new yt(Xi("[object Date]"),"is not a Date"),RegExp:new yt(Xi("[obje\
ct RegExp]"),"is not a RegExp")};var gu=Object.prototype.toString;function Xi(e){return function(t){return typeof t=="object"&&t&&gu.call(t)===e}}typeof Buffer<"u"&&(Y.basicTypes.Buffer=new yt(function(e){
return Buffer.isBuffer(e)},"is not a Buffer"));var wu=function(e){Y.basicTypes[e.name]=new yt(function(t){return t instanceof e},"is not a "+e.name)};for(ns=0,xr=[Int8Array,Uint8Array,Uint8ClampedArray,
Int16Array,Uint16Array,Int32Array,Uint32Array,Float32Array,Float64Array,ArrayBuffer];ns<xr.length;ns++)Ji=xr[ns],wu(Ji);var Ji,ns,xr});var Er=z(ge=>{"use strict";var Iu=ge&&ge.__spreadArrays||function(){for(var e=0,t=0,n=arguments.length;t<n;t++)e+=arguments[t].length;for(var o=Array(e),s=0,t=0;t<n;t++)for(var r=arguments[t],u=0,x=r.
length;u<x;u++,s++)o[s]=r[u];return o};Object.defineProperty(ge,"__esModule",{value:!0});ge.Checker=ge.createCheckers=void 0;var go=Sr(),Zn=ts(),Ue=Sr();Object.defineProperty(ge,"TArray",{enumerable:!0,
get:function(){return Ue.TArray}});Object.defineProperty(ge,"TEnumType",{enumerable:!0,get:function(){return Ue.TEnumType}});Object.defineProperty(ge,"TEnumLiteral",{enumerable:!0,get:function(){return Ue.
TEnumLiteral}});Object.defineProperty(ge,"TFunc",{enumerable:!0,get:function(){return Ue.TFunc}});Object.defineProperty(ge,"TIface",{enumerable:!0,get:function(){return Ue.TIface}});Object.defineProperty(
ge,"TLiteral",{enumerable:!0,get:function(){return Ue.TLiteral}});Object.defineProperty(ge,"TName",{enumerable:!0,get:function(){return Ue.TName}});Object.defineProperty(ge,"TOptional",{enumerable:!0,
get:function(){return Ue.TOptional}});Object.defineProperty(ge,"TParam",{enumerable:!0,get:function(){return Ue.TParam}});Object.defineProperty(ge,"TParamList",{enumerable:!0,get:function(){return Ue.
TParamList}});Object.defineProperty(ge,"TProp",{enumerable:!0,get:function(){return Ue.TProp}});Object.defineProperty(ge,"TTuple",{enumerable:!0,get:function(){return Ue.TTuple}});Object.defineProperty(
ge,"TType",{enumerable:!0,get:function(){return Ue.TType}});Object.defineProperty(ge,"TUnion",{enumerable:!0,get:function(){return Ue.TUnion}});Object.defineProperty(ge,"TIntersection",{enumerable:!0,
get:function(){return Ue.TIntersection}});Object.defineProperty(ge,"array",{enumerable:!0,get:function(){return Ue.array}});Object.defineProperty(ge,"enumlit",{enumerable:!0,get:function(){return Ue.enumlit}});
Object.defineProperty(ge,"enumtype",{enumerable:!0,get:function(){return Ue.enumtype}});Object.defineProperty(ge,"func",{enumerable:!0,get:function(){return Ue.func}});Object.defineProperty(ge,"iface",
{enumerable:!0,get:function(){return Ue.iface}});Object.defineProperty(ge,"lit",{enumerable:!0,get:function(){return Ue.lit}});Object.defineProperty(ge,"name",{enumerable:!0,get:function(){return Ue.name}});
Object.defineProperty(ge,"opt",{enumerable:!0,get:function(){return Ue.opt}});Object.defineProperty(ge,"param",{enumerable:!0,get:function(){return Ue.param}});Object.defineProperty(ge,"tuple",{enumerable:!0,
get:function(){return Ue.tuple}});Object.defineProperty(ge,"union",{enumerable:!0,get:function(){return Ue.union}});Object.defineProperty(ge,"intersection",{enumerable:!0,get:function(){return Ue.intersection}});
Object.defineProperty(ge,"BasicType",{enumerable:!0,get:function(){return Ue.BasicType}});var Cu=ts();Object.defineProperty(ge,"VError",{enumerable:!0,get:function(){return Cu.VError}});function bu(){
for(var e=[],t=0;t<arguments.length;t++)e[t]=arguments[t];for(var n=Object.assign.apply(Object,Iu([{},go.basicTypes],e)),o={},s=0,r=e;s<r.length;s++)for(var u=r[s],x=0,L=Object.keys(u);x<L.length;x++){
var R=L[x];o[R]=new a1(n,u[R])}return o}ge.createCheckers=bu;var a1=(function(){function e(t,n,o){if(o===void 0&&(o="value"),this.suite=t,this.ttype=n,this._path=o,this.props=new Map,n instanceof go.TIface)
for(var s=0,r=n.props;s<r.length;s++){var u=r[s];this.props.set(u.name,u.ttype)}this.checkerPlain=this.ttype.getChecker(t,!1),this.checkerStrict=this.ttype.getChecker(t,!0)}return e.prototype.setReportedPath=
function(t){this._path=t},e.prototype.check=function(t){return this._doCheck(this.checkerPlain,t)},e.prototype.test=function(t){return this.checkerPlain(t,new Zn.NoopContext)},e.prototype.validate=function(t){
return this._doValidate(this.checkerPlain,t)},e.prototype.strictCheck=function(t){return this._doCheck(this.checkerStrict,t)},e.prototype.strictTest=function(t){return this.checkerStrict(t,new Zn.NoopContext)},
e.prototype.strictValidate=function(t){return this._doValidate(this.checkerStrict,t)},e.prototype.getProp=function(t){var n=this.props.get(t);if(!n)throw new Error("Type has no property "+t);return new e(
this.suite,n,this._path+"."+t)},e.prototype.methodArgs=function(t){var n=this._getMethod(t);return new e(this.suite,n.paramList)},e.prototype.methodResult=function(t){var n=this._getMethod(t);return new e(
this.suite,n.result)},e.prototype.getArgs=function(){if(!(this.ttype instanceof go.TFunc))throw new Error("getArgs() applied to non-function");return new e(this.suite,this.ttype.paramList)},e.prototype.
getResult=function(){if(!(this.ttype instanceof go.TFunc))throw new Error("getResult() applied to non-function");return new e(this.suite,this.ttype.result)},e.prototype.getType=function(){return this.
ttype},e.prototype._doCheck=function(t,n){var o=new Zn.NoopContext;if(!t(n,o)){var s=new Zn.DetailContext;throw t(n,s),s.getError(this._path)}},e.prototype._doValidate=function(t,n){var o=new Zn.NoopContext;
if(t(n,o))return null;var s=new Zn.DetailContext;return t(n,s),s.getErrorDetail(this._path)},e.prototype._getMethod=function(t){var n=this.props.get(t);if(!n)throw new Error("Type has no property "+t);
if(!(n instanceof go.TFunc))throw new Error("Property "+t+" is not a method");return n},e})();ge.Checker=a1});var i1=z(kn=>{"use strict";Object.defineProperty(kn,"__esModule",{value:!0});function Su(e){if(e&&e.__esModule)return e;var t={};if(e!=null)for(var n in e)Object.prototype.hasOwnProperty.call(e,n)&&(t[n]=
e[n]);return t.default=e,t}var Eu=Er(),We=Su(Eu),Au=We.union(We.lit("jsx"),We.lit("typescript"),We.lit("flow"),We.lit("imports"),We.lit("react-hot-loader"),We.lit("jest"));kn.Transform=Au;var Pu=We.iface(
[],{compiledFilename:"string"});kn.SourceMapOptions=Pu;var Ru=We.iface([],{transforms:We.array("Transform"),disableESTransforms:We.opt("boolean"),jsxRuntime:We.opt(We.union(We.lit("classic"),We.lit("a\
utomatic"),We.lit("preserve"))),production:We.opt("boolean"),jsxImportSource:We.opt("string"),jsxPragma:We.opt("string"),jsxFragmentPragma:We.opt("string"),keepUnusedImports:We.opt("boolean"),preserveDynamicImport:We.
opt("boolean"),injectCreateRequireForImportRequire:We.opt("boolean"),enableLegacyTypeScriptModuleInterop:We.opt("boolean"),enableLegacyBabel5ModuleInterop:We.opt("boolean"),sourceMapOptions:We.opt("So\
urceMapOptions"),filePath:We.opt("string")});kn.Options=Ru;var Nu={Transform:kn.Transform,SourceMapOptions:kn.SourceMapOptions,Options:kn.Options};kn.default=Nu});var l1=z(Ar=>{"use strict";Object.defineProperty(Ar,"__esModule",{value:!0});function Du(e){return e&&e.__esModule?e:{default:e}}var Lu=Er(),qu=i1(),Ou=Du(qu),{Options:Mu}=Lu.createCheckers.call(void 0,
Ou.default);function Fu(e){Mu.strictCheck(e)}Ar.validateOptions=Fu});var os=z(dn=>{"use strict";Object.defineProperty(dn,"__esModule",{value:!0});var ju=Co(),c1=eo(),vt=pt(),wo=ht(),zt=xe(),ut=$t(),Io=Kn(),Pr=Cn();function Bu(){vt.next.call(void 0),Io.parseMaybeAssign.
call(void 0,!1)}dn.parseSpread=Bu;function p1(e){vt.next.call(void 0),Nr(e)}dn.parseRest=p1;function u1(e){Io.parseIdentifier.call(void 0),d1(e)}dn.parseBindingIdentifier=u1;function Ku(){Io.parseIdentifier.
call(void 0),ut.state.tokens[ut.state.tokens.length-1].identifierRole=vt.IdentifierRole.ImportDeclaration}dn.parseImportedIdentifier=Ku;function d1(e){let t;ut.state.scopeDepth===0?t=vt.IdentifierRole.
TopLevelDeclaration:e?t=vt.IdentifierRole.BlockScopedDeclaration:t=vt.IdentifierRole.FunctionScopedDeclaration,ut.state.tokens[ut.state.tokens.length-1].identifierRole=t}dn.markPriorBindingIdentifier=
d1;function Nr(e){switch(ut.state.type){case zt.TokenType._this:{let t=vt.pushTypeContext.call(void 0,0);vt.next.call(void 0),vt.popTypeContext.call(void 0,t);return}case zt.TokenType._yield:case zt.TokenType.
name:{ut.state.type=zt.TokenType.name,u1(e);return}case zt.TokenType.bracketL:{vt.next.call(void 0),h1(zt.TokenType.bracketR,e,!0);return}case zt.TokenType.braceL:Io.parseObj.call(void 0,!0,e);return;default:
Pr.unexpected.call(void 0)}}dn.parseBindingAtom=Nr;function h1(e,t,n=!1,o=!1,s=0){let r=!0,u=!1,x=ut.state.tokens.length;for(;!vt.eat.call(void 0,e)&&!ut.state.error;)if(r?r=!1:(Pr.expect.call(void 0,
zt.TokenType.comma),ut.state.tokens[ut.state.tokens.length-1].contextId=s,!u&&ut.state.tokens[x].isType&&(ut.state.tokens[ut.state.tokens.length-1].isType=!0,u=!0)),!(n&&vt.match.call(void 0,zt.TokenType.
comma))){if(vt.eat.call(void 0,e))break;if(vt.match.call(void 0,zt.TokenType.ellipsis)){p1(t),f1(),vt.eat.call(void 0,zt.TokenType.comma),Pr.expect.call(void 0,e);break}else $u(o,t)}}dn.parseBindingList=
h1;function $u(e,t){e&&c1.tsParseModifiers.call(void 0,[wo.ContextualKeyword._public,wo.ContextualKeyword._protected,wo.ContextualKeyword._private,wo.ContextualKeyword._readonly,wo.ContextualKeyword._override]),
Rr(t),f1(),Rr(t,!0)}function f1(){ut.isFlowEnabled?ju.flowParseAssignableListItemTypes.call(void 0):ut.isTypeScriptEnabled&&c1.tsParseAssignableListItemTypes.call(void 0)}function Rr(e,t=!1){if(t||Nr(
e),!vt.eat.call(void 0,zt.TokenType.eq))return;let n=ut.state.tokens.length-1;Io.parseMaybeAssign.call(void 0),ut.state.tokens[n].rhsEndIndex=ut.state.tokens.length}dn.parseMaybeDefault=Rr});var eo=z(Ee=>{"use strict";Object.defineProperty(Ee,"__esModule",{value:!0});var i=pt(),X=ht(),a=xe(),d=$t(),me=Kn(),no=os(),hn=Po(),S=Cn(),Uu=Ur();function Lr(){return i.match.call(void 0,a.TokenType.
name)}function Hu(){return i.match.call(void 0,a.TokenType.name)||!!(d.state.type&a.TokenType.IS_KEYWORD)||i.match.call(void 0,a.TokenType.string)||i.match.call(void 0,a.TokenType.num)||i.match.call(void 0,
a.TokenType.bigint)||i.match.call(void 0,a.TokenType.decimal)}function v1(){let e=d.state.snapshot();return i.next.call(void 0),(i.match.call(void 0,a.TokenType.bracketL)||i.match.call(void 0,a.TokenType.
braceL)||i.match.call(void 0,a.TokenType.star)||i.match.call(void 0,a.TokenType.ellipsis)||i.match.call(void 0,a.TokenType.hash)||Hu())&&!S.hasPrecedingLineBreak.call(void 0)?!0:(d.state.restoreFromSnapshot(
e),!1)}function x1(e){for(;Fr(e)!==null;);}Ee.tsParseModifiers=x1;function Fr(e){if(!i.match.call(void 0,a.TokenType.name))return null;let t=d.state.contextualKeyword;if(e.indexOf(t)!==-1&&v1()){switch(t){case X.
ContextualKeyword._readonly:d.state.tokens[d.state.tokens.length-1].type=a.TokenType._readonly;break;case X.ContextualKeyword._abstract:d.state.tokens[d.state.tokens.length-1].type=a.TokenType._abstract;
break;case X.ContextualKeyword._static:d.state.tokens[d.state.tokens.length-1].type=a.TokenType._static;break;case X.ContextualKeyword._public:d.state.tokens[d.state.tokens.length-1].type=a.TokenType.
_public;break;case X.ContextualKeyword._private:d.state.tokens[d.state.tokens.length-1].type=a.TokenType._private;break;case X.ContextualKeyword._protected:d.state.tokens[d.state.tokens.length-1].type=
a.TokenType._protected;break;case X.ContextualKeyword._override:d.state.tokens[d.state.tokens.length-1].type=a.TokenType._override;break;case X.ContextualKeyword._declare:d.state.tokens[d.state.tokens.
length-1].type=a.TokenType._declare;break;default:break}return t}return null}Ee.tsParseModifier=Fr;function So(){for(me.parseIdentifier.call(void 0);i.eat.call(void 0,a.TokenType.dot);)me.parseIdentifier.
call(void 0)}function Vu(){So(),!S.hasPrecedingLineBreak.call(void 0)&&i.match.call(void 0,a.TokenType.lessThan)&&so()}function Wu(){i.next.call(void 0),Ao()}function Xu(){i.next.call(void 0)}function Ju(){
S.expect.call(void 0,a.TokenType._typeof),i.match.call(void 0,a.TokenType._import)?_1():So(),!S.hasPrecedingLineBreak.call(void 0)&&i.match.call(void 0,a.TokenType.lessThan)&&so()}function _1(){S.expect.
call(void 0,a.TokenType._import),S.expect.call(void 0,a.TokenType.parenL),S.expect.call(void 0,a.TokenType.string),S.expect.call(void 0,a.TokenType.parenR),i.eat.call(void 0,a.TokenType.dot)&&So(),i.match.
call(void 0,a.TokenType.lessThan)&&so()}function Gu(){i.eat.call(void 0,a.TokenType._const);let e=i.eat.call(void 0,a.TokenType._in),t=S.eatContextual.call(void 0,X.ContextualKeyword._out);i.eat.call(
void 0,a.TokenType._const),(e||t)&&!i.match.call(void 0,a.TokenType.name)?d.state.tokens[d.state.tokens.length-1].type=a.TokenType.name:me.parseIdentifier.call(void 0),i.eat.call(void 0,a.TokenType._extends)&&
Qe(),i.eat.call(void 0,a.TokenType.eq)&&Qe()}function oo(){i.match.call(void 0,a.TokenType.lessThan)&&rs()}Ee.tsTryParseTypeParameters=oo;function rs(){let e=i.pushTypeContext.call(void 0,0);for(i.match.
call(void 0,a.TokenType.lessThan)||i.match.call(void 0,a.TokenType.typeParameterStart)?i.next.call(void 0):S.unexpected.call(void 0);!i.eat.call(void 0,a.TokenType.greaterThan)&&!d.state.error;)Gu(),i.
eat.call(void 0,a.TokenType.comma);i.popTypeContext.call(void 0,e)}function jr(e){let t=e===a.TokenType.arrow;oo(),S.expect.call(void 0,a.TokenType.parenL),d.state.scopeDepth++,zu(!1),d.state.scopeDepth--,
(t||i.match.call(void 0,e))&&bo(e)}function zu(e){no.parseBindingList.call(void 0,a.TokenType.parenR,e)}function ss(){i.eat.call(void 0,a.TokenType.comma)||S.semicolon.call(void 0)}function T1(){jr(a.
TokenType.colon),ss()}function Yu(){let e=d.state.snapshot();i.next.call(void 0);let t=i.eat.call(void 0,a.TokenType.name)&&i.match.call(void 0,a.TokenType.colon);return d.state.restoreFromSnapshot(e),
t}function g1(){if(!(i.match.call(void 0,a.TokenType.bracketL)&&Yu()))return!1;let e=i.pushTypeContext.call(void 0,0);return S.expect.call(void 0,a.TokenType.bracketL),me.parseIdentifier.call(void 0),
Ao(),S.expect.call(void 0,a.TokenType.bracketR),Eo(),ss(),i.popTypeContext.call(void 0,e),!0}function k1(e){i.eat.call(void 0,a.TokenType.question),!e&&(i.match.call(void 0,a.TokenType.parenL)||i.match.
call(void 0,a.TokenType.lessThan))?(jr(a.TokenType.colon),ss()):(Eo(),ss())}function Qu(){if(i.match.call(void 0,a.TokenType.parenL)||i.match.call(void 0,a.TokenType.lessThan)){T1();return}if(i.match.
call(void 0,a.TokenType._new)){i.next.call(void 0),i.match.call(void 0,a.TokenType.parenL)||i.match.call(void 0,a.TokenType.lessThan)?T1():k1(!1);return}let e=!!Fr([X.ContextualKeyword._readonly]);g1()||
((S.isContextual.call(void 0,X.ContextualKeyword._get)||S.isContextual.call(void 0,X.ContextualKeyword._set))&&v1(),me.parsePropertyName.call(void 0,-1),k1(e))}function Zu(){w1()}function w1(){for(S.expect.
call(void 0,a.TokenType.braceL);!i.eat.call(void 0,a.TokenType.braceR)&&!d.state.error;)Qu()}function ed(){let e=d.state.snapshot(),t=td();return d.state.restoreFromSnapshot(e),t}function td(){return i.
next.call(void 0),i.eat.call(void 0,a.TokenType.plus)||i.eat.call(void 0,a.TokenType.minus)?S.isContextual.call(void 0,X.ContextualKeyword._readonly):(S.isContextual.call(void 0,X.ContextualKeyword._readonly)&&
i.next.call(void 0),!i.match.call(void 0,a.TokenType.bracketL)||(i.next.call(void 0),!Lr())?!1:(i.next.call(void 0),i.match.call(void 0,a.TokenType._in)))}function nd(){me.parseIdentifier.call(void 0),
S.expect.call(void 0,a.TokenType._in),Qe()}function od(){S.expect.call(void 0,a.TokenType.braceL),i.match.call(void 0,a.TokenType.plus)||i.match.call(void 0,a.TokenType.minus)?(i.next.call(void 0),S.expectContextual.
call(void 0,X.ContextualKeyword._readonly)):S.eatContextual.call(void 0,X.ContextualKeyword._readonly),S.expect.call(void 0,a.TokenType.bracketL),nd(),S.eatContextual.call(void 0,X.ContextualKeyword._as)&&
Qe(),S.expect.call(void 0,a.TokenType.bracketR),i.match.call(void 0,a.TokenType.plus)||i.match.call(void 0,a.TokenType.minus)?(i.next.call(void 0),S.expect.call(void 0,a.TokenType.question)):i.eat.call(
void 0,a.TokenType.question),md(),S.semicolon.call(void 0),S.expect.call(void 0,a.TokenType.braceR)}function sd(){for(S.expect.call(void 0,a.TokenType.bracketL);!i.eat.call(void 0,a.TokenType.bracketR)&&
!d.state.error;)rd(),i.eat.call(void 0,a.TokenType.comma)}function rd(){i.eat.call(void 0,a.TokenType.ellipsis)?Qe():(Qe(),i.eat.call(void 0,a.TokenType.question)),i.eat.call(void 0,a.TokenType.colon)&&
Qe()}function ad(){S.expect.call(void 0,a.TokenType.parenL),Qe(),S.expect.call(void 0,a.TokenType.parenR)}function id(){for(i.nextTemplateToken.call(void 0),i.nextTemplateToken.call(void 0);!i.match.call(
void 0,a.TokenType.backQuote)&&!d.state.error;)S.expect.call(void 0,a.TokenType.dollarBraceL),Qe(),i.nextTemplateToken.call(void 0),i.nextTemplateToken.call(void 0);i.next.call(void 0)}var En;(function(e){
e[e.TSFunctionType=0]="TSFunctionType";let n=1;e[e.TSConstructorType=n]="TSConstructorType";let o=n+1;e[e.TSAbstractConstructorType=o]="TSAbstractConstructorType"})(En||(En={}));function Dr(e){e===En.
TSAbstractConstructorType&&S.expectContextual.call(void 0,X.ContextualKeyword._abstract),(e===En.TSConstructorType||e===En.TSAbstractConstructorType)&&S.expect.call(void 0,a.TokenType._new);let t=d.state.
inDisallowConditionalTypesContext;d.state.inDisallowConditionalTypesContext=!1,jr(a.TokenType.arrow),d.state.inDisallowConditionalTypesContext=t}function ld(){switch(d.state.type){case a.TokenType.name:
Vu();return;case a.TokenType._void:case a.TokenType._null:i.next.call(void 0);return;case a.TokenType.string:case a.TokenType.num:case a.TokenType.bigint:case a.TokenType.decimal:case a.TokenType._true:case a.
TokenType._false:me.parseLiteral.call(void 0);return;case a.TokenType.minus:i.next.call(void 0),me.parseLiteral.call(void 0);return;case a.TokenType._this:{Xu(),S.isContextual.call(void 0,X.ContextualKeyword.
_is)&&!S.hasPrecedingLineBreak.call(void 0)&&Wu();return}case a.TokenType._typeof:Ju();return;case a.TokenType._import:_1();return;case a.TokenType.braceL:ed()?od():Zu();return;case a.TokenType.bracketL:
sd();return;case a.TokenType.parenL:ad();return;case a.TokenType.backQuote:id();return;default:if(d.state.type&a.TokenType.IS_KEYWORD){i.next.call(void 0),d.state.tokens[d.state.tokens.length-1].type=
a.TokenType.name;return}break}S.unexpected.call(void 0)}function cd(){for(ld();!S.hasPrecedingLineBreak.call(void 0)&&i.eat.call(void 0,a.TokenType.bracketL);)i.eat.call(void 0,a.TokenType.bracketR)||
(Qe(),S.expect.call(void 0,a.TokenType.bracketR))}function pd(){if(S.expectContextual.call(void 0,X.ContextualKeyword._infer),me.parseIdentifier.call(void 0),i.match.call(void 0,a.TokenType._extends)){
let e=d.state.snapshot();S.expect.call(void 0,a.TokenType._extends);let t=d.state.inDisallowConditionalTypesContext;d.state.inDisallowConditionalTypesContext=!0,Qe(),d.state.inDisallowConditionalTypesContext=
t,(d.state.error||!d.state.inDisallowConditionalTypesContext&&i.match.call(void 0,a.TokenType.question))&&d.state.restoreFromSnapshot(e)}}function qr(){if(S.isContextual.call(void 0,X.ContextualKeyword.
_keyof)||S.isContextual.call(void 0,X.ContextualKeyword._unique)||S.isContextual.call(void 0,X.ContextualKeyword._readonly))i.next.call(void 0),qr();else if(S.isContextual.call(void 0,X.ContextualKeyword.
_infer))pd();else{let e=d.state.inDisallowConditionalTypesContext;d.state.inDisallowConditionalTypesContext=!1,cd(),d.state.inDisallowConditionalTypesContext=e}}function m1(){if(i.eat.call(void 0,a.TokenType.
bitwiseAND),qr(),i.match.call(void 0,a.TokenType.bitwiseAND))for(;i.eat.call(void 0,a.TokenType.bitwiseAND);)qr()}function ud(){if(i.eat.call(void 0,a.TokenType.bitwiseOR),m1(),i.match.call(void 0,a.TokenType.
bitwiseOR))for(;i.eat.call(void 0,a.TokenType.bitwiseOR);)m1()}function dd(){return i.match.call(void 0,a.TokenType.lessThan)?!0:i.match.call(void 0,a.TokenType.parenL)&&fd()}function hd(){if(i.match.
call(void 0,a.TokenType.name)||i.match.call(void 0,a.TokenType._this))return i.next.call(void 0),!0;if(i.match.call(void 0,a.TokenType.braceL)||i.match.call(void 0,a.TokenType.bracketL)){let e=1;for(i.
next.call(void 0);e>0&&!d.state.error;)i.match.call(void 0,a.TokenType.braceL)||i.match.call(void 0,a.TokenType.bracketL)?e++:(i.match.call(void 0,a.TokenType.braceR)||i.match.call(void 0,a.TokenType.
bracketR))&&e--,i.next.call(void 0);return!0}return!1}function fd(){let e=d.state.snapshot(),t=Td();return d.state.restoreFromSnapshot(e),t}function Td(){return i.next.call(void 0),!!(i.match.call(void 0,
a.TokenType.parenR)||i.match.call(void 0,a.TokenType.ellipsis)||hd()&&(i.match.call(void 0,a.TokenType.colon)||i.match.call(void 0,a.TokenType.comma)||i.match.call(void 0,a.TokenType.question)||i.match.
call(void 0,a.TokenType.eq)||i.match.call(void 0,a.TokenType.parenR)&&(i.next.call(void 0),i.match.call(void 0,a.TokenType.arrow))))}function bo(e){let t=i.pushTypeContext.call(void 0,0);S.expect.call(
void 0,e),yd()||Qe(),i.popTypeContext.call(void 0,t)}function kd(){i.match.call(void 0,a.TokenType.colon)&&bo(a.TokenType.colon)}function Eo(){i.match.call(void 0,a.TokenType.colon)&&Ao()}Ee.tsTryParseTypeAnnotation=
Eo;function md(){i.eat.call(void 0,a.TokenType.colon)&&Qe()}function yd(){let e=d.state.snapshot();return S.isContextual.call(void 0,X.ContextualKeyword._asserts)?(i.next.call(void 0),S.eatContextual.
call(void 0,X.ContextualKeyword._is)?(Qe(),!0):Lr()||i.match.call(void 0,a.TokenType._this)?(i.next.call(void 0),S.eatContextual.call(void 0,X.ContextualKeyword._is)&&Qe(),!0):(d.state.restoreFromSnapshot(
e),!1)):Lr()||i.match.call(void 0,a.TokenType._this)?(i.next.call(void 0),S.isContextual.call(void 0,X.ContextualKeyword._is)&&!S.hasPrecedingLineBreak.call(void 0)?(i.next.call(void 0),Qe(),!0):(d.state.
restoreFromSnapshot(e),!1)):!1}function Ao(){let e=i.pushTypeContext.call(void 0,0);S.expect.call(void 0,a.TokenType.colon),Qe(),i.popTypeContext.call(void 0,e)}Ee.tsParseTypeAnnotation=Ao;function Qe(){
if(Or(),d.state.inDisallowConditionalTypesContext||S.hasPrecedingLineBreak.call(void 0)||!i.eat.call(void 0,a.TokenType._extends))return;let e=d.state.inDisallowConditionalTypesContext;d.state.inDisallowConditionalTypesContext=
!0,Or(),d.state.inDisallowConditionalTypesContext=e,S.expect.call(void 0,a.TokenType.question),Qe(),S.expect.call(void 0,a.TokenType.colon),Qe()}Ee.tsParseType=Qe;function vd(){return S.isContextual.call(
void 0,X.ContextualKeyword._abstract)&&i.lookaheadType.call(void 0)===a.TokenType._new}function Or(){if(dd()){Dr(En.TSFunctionType);return}if(i.match.call(void 0,a.TokenType._new)){Dr(En.TSConstructorType);
return}else if(vd()){Dr(En.TSAbstractConstructorType);return}ud()}Ee.tsParseNonConditionalType=Or;function xd(){let e=i.pushTypeContext.call(void 0,1);Qe(),S.expect.call(void 0,a.TokenType.greaterThan),
i.popTypeContext.call(void 0,e),me.parseMaybeUnary.call(void 0)}Ee.tsParseTypeAssertion=xd;function _d(){if(i.eat.call(void 0,a.TokenType.jsxTagStart)){d.state.tokens[d.state.tokens.length-1].type=a.TokenType.
typeParameterStart;let e=i.pushTypeContext.call(void 0,1);for(;!i.match.call(void 0,a.TokenType.greaterThan)&&!d.state.error;)Qe(),i.eat.call(void 0,a.TokenType.comma);Uu.nextJSXTagToken.call(void 0),
i.popTypeContext.call(void 0,e)}}Ee.tsTryParseJSXTypeArgument=_d;function I1(){for(;!i.match.call(void 0,a.TokenType.braceL)&&!d.state.error;)gd(),i.eat.call(void 0,a.TokenType.comma)}function gd(){So(),
i.match.call(void 0,a.TokenType.lessThan)&&so()}function wd(){no.parseBindingIdentifier.call(void 0,!1),oo(),i.eat.call(void 0,a.TokenType._extends)&&I1(),w1()}function Id(){no.parseBindingIdentifier.
call(void 0,!1),oo(),S.expect.call(void 0,a.TokenType.eq),Qe(),S.semicolon.call(void 0)}function Cd(){if(i.match.call(void 0,a.TokenType.string)?me.parseLiteral.call(void 0):me.parseIdentifier.call(void 0),
i.eat.call(void 0,a.TokenType.eq)){let e=d.state.tokens.length-1;me.parseMaybeAssign.call(void 0),d.state.tokens[e].rhsEndIndex=d.state.tokens.length}}function Br(){for(no.parseBindingIdentifier.call(
void 0,!1),S.expect.call(void 0,a.TokenType.braceL);!i.eat.call(void 0,a.TokenType.braceR)&&!d.state.error;)Cd(),i.eat.call(void 0,a.TokenType.comma)}function Kr(){S.expect.call(void 0,a.TokenType.braceL),
hn.parseBlockBody.call(void 0,a.TokenType.braceR)}function Mr(){no.parseBindingIdentifier.call(void 0,!1),i.eat.call(void 0,a.TokenType.dot)?Mr():Kr()}function C1(){S.isContextual.call(void 0,X.ContextualKeyword.
_global)?me.parseIdentifier.call(void 0):i.match.call(void 0,a.TokenType.string)?me.parseExprAtom.call(void 0):S.unexpected.call(void 0),i.match.call(void 0,a.TokenType.braceL)?Kr():S.semicolon.call(void 0)}
function b1(){no.parseImportedIdentifier.call(void 0),S.expect.call(void 0,a.TokenType.eq),Sd(),S.semicolon.call(void 0)}Ee.tsParseImportEqualsDeclaration=b1;function bd(){return S.isContextual.call(void 0,
X.ContextualKeyword._require)&&i.lookaheadType.call(void 0)===a.TokenType.parenL}function Sd(){bd()?Ed():So()}function Ed(){S.expectContextual.call(void 0,X.ContextualKeyword._require),S.expect.call(void 0,
a.TokenType.parenL),i.match.call(void 0,a.TokenType.string)||S.unexpected.call(void 0),me.parseLiteral.call(void 0),S.expect.call(void 0,a.TokenType.parenR)}function Ad(){if(S.isLineTerminator.call(void 0))
return!1;switch(d.state.type){case a.TokenType._function:{let e=i.pushTypeContext.call(void 0,1);i.next.call(void 0);let t=d.state.start;return hn.parseFunction.call(void 0,t,!0),i.popTypeContext.call(
void 0,e),!0}case a.TokenType._class:{let e=i.pushTypeContext.call(void 0,1);return hn.parseClass.call(void 0,!0,!1),i.popTypeContext.call(void 0,e),!0}case a.TokenType._const:if(i.match.call(void 0,a.
TokenType._const)&&S.isLookaheadContextual.call(void 0,X.ContextualKeyword._enum)){let e=i.pushTypeContext.call(void 0,1);return S.expect.call(void 0,a.TokenType._const),S.expectContextual.call(void 0,
X.ContextualKeyword._enum),d.state.tokens[d.state.tokens.length-1].type=a.TokenType._enum,Br(),i.popTypeContext.call(void 0,e),!0}case a.TokenType._var:case a.TokenType._let:{let e=i.pushTypeContext.call(
void 0,1);return hn.parseVarStatement.call(void 0,d.state.type!==a.TokenType._var),i.popTypeContext.call(void 0,e),!0}case a.TokenType.name:{let e=i.pushTypeContext.call(void 0,1),t=d.state.contextualKeyword,
n=!1;return t===X.ContextualKeyword._global?(C1(),n=!0):n=as(t,!0),i.popTypeContext.call(void 0,e),n}default:return!1}}function y1(){return as(d.state.contextualKeyword,!0)}function Pd(e){switch(e){case X.
ContextualKeyword._declare:{let t=d.state.tokens.length-1;if(Ad())return d.state.tokens[t].type=a.TokenType._declare,!0;break}case X.ContextualKeyword._global:if(i.match.call(void 0,a.TokenType.braceL))
return Kr(),!0;break;default:return as(e,!1)}return!1}function as(e,t){switch(e){case X.ContextualKeyword._abstract:if(to(t)&&i.match.call(void 0,a.TokenType._class))return d.state.tokens[d.state.tokens.
length-1].type=a.TokenType._abstract,hn.parseClass.call(void 0,!0,!1),!0;break;case X.ContextualKeyword._enum:if(to(t)&&i.match.call(void 0,a.TokenType.name))return d.state.tokens[d.state.tokens.length-
1].type=a.TokenType._enum,Br(),!0;break;case X.ContextualKeyword._interface:if(to(t)&&i.match.call(void 0,a.TokenType.name)){let n=i.pushTypeContext.call(void 0,t?2:1);return wd(),i.popTypeContext.call(
void 0,n),!0}break;case X.ContextualKeyword._module:if(to(t)){if(i.match.call(void 0,a.TokenType.string)){let n=i.pushTypeContext.call(void 0,t?2:1);return C1(),i.popTypeContext.call(void 0,n),!0}else if(i.
match.call(void 0,a.TokenType.name)){let n=i.pushTypeContext.call(void 0,t?2:1);return Mr(),i.popTypeContext.call(void 0,n),!0}}break;case X.ContextualKeyword._namespace:if(to(t)&&i.match.call(void 0,
a.TokenType.name)){let n=i.pushTypeContext.call(void 0,t?2:1);return Mr(),i.popTypeContext.call(void 0,n),!0}break;case X.ContextualKeyword._type:if(to(t)&&i.match.call(void 0,a.TokenType.name)){let n=i.
pushTypeContext.call(void 0,t?2:1);return Id(),i.popTypeContext.call(void 0,n),!0}break;default:break}return!1}function to(e){return e?(i.next.call(void 0),!0):!S.isLineTerminator.call(void 0)}function Rd(){
let e=d.state.snapshot();return rs(),hn.parseFunctionParams.call(void 0),kd(),S.expect.call(void 0,a.TokenType.arrow),d.state.error?(d.state.restoreFromSnapshot(e),!1):(me.parseFunctionBody.call(void 0,
!0),!0)}function $r(){d.state.type===a.TokenType.bitShiftL&&(d.state.pos-=1,i.finishToken.call(void 0,a.TokenType.lessThan)),so()}function so(){let e=i.pushTypeContext.call(void 0,0);for(S.expect.call(
void 0,a.TokenType.lessThan);!i.match.call(void 0,a.TokenType.greaterThan)&&!d.state.error;)Qe(),i.eat.call(void 0,a.TokenType.comma);e?(S.expect.call(void 0,a.TokenType.greaterThan),i.popTypeContext.
call(void 0,e)):(i.popTypeContext.call(void 0,e),i.rescan_gt.call(void 0),S.expect.call(void 0,a.TokenType.greaterThan),d.state.tokens[d.state.tokens.length-1].isType=!0)}function Nd(){if(i.match.call(
void 0,a.TokenType.name))switch(d.state.contextualKeyword){case X.ContextualKeyword._abstract:case X.ContextualKeyword._declare:case X.ContextualKeyword._enum:case X.ContextualKeyword._interface:case X.
ContextualKeyword._module:case X.ContextualKeyword._namespace:case X.ContextualKeyword._type:return!0;default:break}return!1}Ee.tsIsDeclarationStart=Nd;function Dd(e,t){if(i.match.call(void 0,a.TokenType.
colon)&&bo(a.TokenType.colon),!i.match.call(void 0,a.TokenType.braceL)&&S.isLineTerminator.call(void 0)){let n=d.state.tokens.length-1;for(;n>=0&&(d.state.tokens[n].start>=e||d.state.tokens[n].type===
a.TokenType._default||d.state.tokens[n].type===a.TokenType._export);)d.state.tokens[n].isType=!0,n--;return}me.parseFunctionBody.call(void 0,!1,t)}Ee.tsParseFunctionBodyAndFinish=Dd;function Ld(e,t,n){
if(!S.hasPrecedingLineBreak.call(void 0)&&i.eat.call(void 0,a.TokenType.bang)){d.state.tokens[d.state.tokens.length-1].type=a.TokenType.nonNullAssertion;return}if(i.match.call(void 0,a.TokenType.lessThan)||
i.match.call(void 0,a.TokenType.bitShiftL)){let o=d.state.snapshot();if(!t&&me.atPossibleAsync.call(void 0)&&Rd())return;if($r(),!t&&i.eat.call(void 0,a.TokenType.parenL)?(d.state.tokens[d.state.tokens.
length-1].subscriptStartIndex=e,me.parseCallExpressionArguments.call(void 0)):i.match.call(void 0,a.TokenType.backQuote)?me.parseTemplate.call(void 0):(d.state.type===a.TokenType.greaterThan||d.state.
type!==a.TokenType.parenL&&d.state.type&a.TokenType.IS_EXPRESSION_START&&!S.hasPrecedingLineBreak.call(void 0))&&S.unexpected.call(void 0),d.state.error)d.state.restoreFromSnapshot(o);else return}else
!t&&i.match.call(void 0,a.TokenType.questionDot)&&i.lookaheadType.call(void 0)===a.TokenType.lessThan&&(i.next.call(void 0),d.state.tokens[e].isOptionalChainStart=!0,d.state.tokens[d.state.tokens.length-
1].subscriptStartIndex=e,so(),S.expect.call(void 0,a.TokenType.parenL),me.parseCallExpressionArguments.call(void 0));me.baseParseSubscript.call(void 0,e,t,n)}Ee.tsParseSubscript=Ld;function qd(){if(i.
eat.call(void 0,a.TokenType._import))return S.isContextual.call(void 0,X.ContextualKeyword._type)&&i.lookaheadType.call(void 0)!==a.TokenType.eq&&S.expectContextual.call(void 0,X.ContextualKeyword._type),
b1(),!0;if(i.eat.call(void 0,a.TokenType.eq))return me.parseExpression.call(void 0),S.semicolon.call(void 0),!0;if(S.eatContextual.call(void 0,X.ContextualKeyword._as))return S.expectContextual.call(void 0,
X.ContextualKeyword._namespace),me.parseIdentifier.call(void 0),S.semicolon.call(void 0),!0;if(S.isContextual.call(void 0,X.ContextualKeyword._type)){let e=i.lookaheadType.call(void 0);(e===a.TokenType.
braceL||e===a.TokenType.star)&&i.next.call(void 0)}return!1}Ee.tsTryParseExport=qd;function Od(){if(me.parseIdentifier.call(void 0),i.match.call(void 0,a.TokenType.comma)||i.match.call(void 0,a.TokenType.
braceR)){d.state.tokens[d.state.tokens.length-1].identifierRole=i.IdentifierRole.ImportDeclaration;return}if(me.parseIdentifier.call(void 0),i.match.call(void 0,a.TokenType.comma)||i.match.call(void 0,
a.TokenType.braceR)){d.state.tokens[d.state.tokens.length-1].identifierRole=i.IdentifierRole.ImportDeclaration,d.state.tokens[d.state.tokens.length-2].isType=!0,d.state.tokens[d.state.tokens.length-1].
isType=!0;return}if(me.parseIdentifier.call(void 0),i.match.call(void 0,a.TokenType.comma)||i.match.call(void 0,a.TokenType.braceR)){d.state.tokens[d.state.tokens.length-3].identifierRole=i.IdentifierRole.
ImportAccess,d.state.tokens[d.state.tokens.length-1].identifierRole=i.IdentifierRole.ImportDeclaration;return}me.parseIdentifier.call(void 0),d.state.tokens[d.state.tokens.length-3].identifierRole=i.IdentifierRole.
ImportAccess,d.state.tokens[d.state.tokens.length-1].identifierRole=i.IdentifierRole.ImportDeclaration,d.state.tokens[d.state.tokens.length-4].isType=!0,d.state.tokens[d.state.tokens.length-3].isType=
!0,d.state.tokens[d.state.tokens.length-2].isType=!0,d.state.tokens[d.state.tokens.length-1].isType=!0}Ee.tsParseImportSpecifier=Od;function Md(){if(me.parseIdentifier.call(void 0),i.match.call(void 0,
a.TokenType.comma)||i.match.call(void 0,a.TokenType.braceR)){d.state.tokens[d.state.tokens.length-1].identifierRole=i.IdentifierRole.ExportAccess;return}if(me.parseIdentifier.call(void 0),i.match.call(
void 0,a.TokenType.comma)||i.match.call(void 0,a.TokenType.braceR)){d.state.tokens[d.state.tokens.length-1].identifierRole=i.IdentifierRole.ExportAccess,d.state.tokens[d.state.tokens.length-2].isType=
!0,d.state.tokens[d.state.tokens.length-1].isType=!0;return}if(me.parseIdentifier.call(void 0),i.match.call(void 0,a.TokenType.comma)||i.match.call(void 0,a.TokenType.braceR)){d.state.tokens[d.state.tokens.
length-3].identifierRole=i.IdentifierRole.ExportAccess;return}me.parseIdentifier.call(void 0),d.state.tokens[d.state.tokens.length-3].identifierRole=i.IdentifierRole.ExportAccess,d.state.tokens[d.state.
tokens.length-4].isType=!0,d.state.tokens[d.state.tokens.length-3].isType=!0,d.state.tokens[d.state.tokens.length-2].isType=!0,d.state.tokens[d.state.tokens.length-1].isType=!0}Ee.tsParseExportSpecifier=
Md;function Fd(){if(S.isContextual.call(void 0,X.ContextualKeyword._abstract)&&i.lookaheadType.call(void 0)===a.TokenType._class)return d.state.type=a.TokenType._abstract,i.next.call(void 0),hn.parseClass.
call(void 0,!0,!0),!0;if(S.isContextual.call(void 0,X.ContextualKeyword._interface)){let e=i.pushTypeContext.call(void 0,2);return as(X.ContextualKeyword._interface,!0),i.popTypeContext.call(void 0,e),
!0}return!1}Ee.tsTryParseExportDefaultExpression=Fd;function jd(){if(d.state.type===a.TokenType._const){let e=i.lookaheadTypeAndKeyword.call(void 0);if(e.type===a.TokenType.name&&e.contextualKeyword===
X.ContextualKeyword._enum)return S.expect.call(void 0,a.TokenType._const),S.expectContextual.call(void 0,X.ContextualKeyword._enum),d.state.tokens[d.state.tokens.length-1].type=a.TokenType._enum,Br(),
!0}return!1}Ee.tsTryParseStatementContent=jd;function Bd(e){let t=d.state.tokens.length;x1([X.ContextualKeyword._abstract,X.ContextualKeyword._readonly,X.ContextualKeyword._declare,X.ContextualKeyword.
_static,X.ContextualKeyword._override]);let n=d.state.tokens.length;if(g1()){let s=e?t-1:t;for(let r=s;r<n;r++)d.state.tokens[r].isType=!0;return!0}return!1}Ee.tsTryParseClassMemberWithIsStatic=Bd;function Kd(e){
Pd(e)||S.semicolon.call(void 0)}Ee.tsParseIdentifierStatement=Kd;function $d(){let e=S.eatContextual.call(void 0,X.ContextualKeyword._declare);e&&(d.state.tokens[d.state.tokens.length-1].type=a.TokenType.
_declare);let t=!1;if(i.match.call(void 0,a.TokenType.name))if(e){let n=i.pushTypeContext.call(void 0,2);t=y1(),i.popTypeContext.call(void 0,n)}else t=y1();if(!t)if(e){let n=i.pushTypeContext.call(void 0,
2);hn.parseStatement.call(void 0,!0),i.popTypeContext.call(void 0,n)}else hn.parseStatement.call(void 0,!0)}Ee.tsParseExportDeclaration=$d;function Ud(e){if(e&&(i.match.call(void 0,a.TokenType.lessThan)||
i.match.call(void 0,a.TokenType.bitShiftL))&&$r(),S.eatContextual.call(void 0,X.ContextualKeyword._implements)){d.state.tokens[d.state.tokens.length-1].type=a.TokenType._implements;let t=i.pushTypeContext.
call(void 0,1);I1(),i.popTypeContext.call(void 0,t)}}Ee.tsAfterParseClassSuper=Ud;function Hd(){oo()}Ee.tsStartParseObjPropValue=Hd;function Vd(){oo()}Ee.tsStartParseFunctionParams=Vd;function Wd(){let e=i.
pushTypeContext.call(void 0,0);S.hasPrecedingLineBreak.call(void 0)||i.eat.call(void 0,a.TokenType.bang),Eo(),i.popTypeContext.call(void 0,e)}Ee.tsAfterParseVarHead=Wd;function Xd(){i.match.call(void 0,
a.TokenType.colon)&&Ao()}Ee.tsStartParseAsyncArrowFromCallExpression=Xd;function Jd(e,t){return d.isJSXEnabled?S1(e,t):E1(e,t)}Ee.tsParseMaybeAssign=Jd;function S1(e,t){if(!i.match.call(void 0,a.TokenType.
lessThan))return me.baseParseMaybeAssign.call(void 0,e,t);let n=d.state.snapshot(),o=me.baseParseMaybeAssign.call(void 0,e,t);if(d.state.error)d.state.restoreFromSnapshot(n);else return o;return d.state.
type=a.TokenType.typeParameterStart,rs(),o=me.baseParseMaybeAssign.call(void 0,e,t),o||S.unexpected.call(void 0),o}Ee.tsParseMaybeAssignWithJSX=S1;function E1(e,t){if(!i.match.call(void 0,a.TokenType.
lessThan))return me.baseParseMaybeAssign.call(void 0,e,t);let n=d.state.snapshot();rs();let o=me.baseParseMaybeAssign.call(void 0,e,t);if(o||S.unexpected.call(void 0),d.state.error)d.state.restoreFromSnapshot(
n);else return o;return me.baseParseMaybeAssign.call(void 0,e,t)}Ee.tsParseMaybeAssignWithoutJSX=E1;function Gd(){if(i.match.call(void 0,a.TokenType.colon)){let e=d.state.snapshot();bo(a.TokenType.colon),
S.canInsertSemicolon.call(void 0)&&S.unexpected.call(void 0),i.match.call(void 0,a.TokenType.arrow)||S.unexpected.call(void 0),d.state.error&&d.state.restoreFromSnapshot(e)}return i.eat.call(void 0,a.
TokenType.arrow)}Ee.tsParseArrow=Gd;function zd(){let e=i.pushTypeContext.call(void 0,0);i.eat.call(void 0,a.TokenType.question),Eo(),i.popTypeContext.call(void 0,e)}Ee.tsParseAssignableListItemTypes=
zd;function Yd(){(i.match.call(void 0,a.TokenType.lessThan)||i.match.call(void 0,a.TokenType.bitShiftL))&&$r(),hn.baseParseMaybeDecoratorArguments.call(void 0)}Ee.tsParseMaybeDecoratorArguments=Yd});var Ur=z(ls=>{"use strict";Object.defineProperty(ls,"__esModule",{value:!0});var we=pt(),Ne=xe(),oe=$t(),is=Kn(),An=Cn(),st=Kt(),A1=zn(),Qd=eo();function Zd(){let e=!1,t=!1;for(;;){if(oe.state.pos>=oe.
input.length){An.unexpected.call(void 0,"Unterminated JSX contents");return}let n=oe.input.charCodeAt(oe.state.pos);if(n===st.charCodes.lessThan||n===st.charCodes.leftCurlyBrace){if(oe.state.pos===oe.
state.start){if(n===st.charCodes.lessThan){oe.state.pos++,we.finishToken.call(void 0,Ne.TokenType.jsxTagStart);return}we.getTokenFromCode.call(void 0,n);return}e&&!t?we.finishToken.call(void 0,Ne.TokenType.
jsxEmptyText):we.finishToken.call(void 0,Ne.TokenType.jsxText);return}n===st.charCodes.lineFeed?e=!0:n!==st.charCodes.space&&n!==st.charCodes.carriageReturn&&n!==st.charCodes.tab&&(t=!0),oe.state.pos++}}
function eh(e){for(oe.state.pos++;;){if(oe.state.pos>=oe.input.length){An.unexpected.call(void 0,"Unterminated string constant");return}if(oe.input.charCodeAt(oe.state.pos)===e){oe.state.pos++;break}oe.
state.pos++}we.finishToken.call(void 0,Ne.TokenType.string)}function th(){let e;do{if(oe.state.pos>oe.input.length){An.unexpected.call(void 0,"Unexpectedly reached the end of input.");return}e=oe.input.
charCodeAt(++oe.state.pos)}while(A1.IS_IDENTIFIER_CHAR[e]||e===st.charCodes.dash);we.finishToken.call(void 0,Ne.TokenType.jsxName)}function Hr(){Yt()}function P1(e){if(Hr(),!we.eat.call(void 0,Ne.TokenType.
colon)){oe.state.tokens[oe.state.tokens.length-1].identifierRole=e;return}Hr()}function R1(){let e=oe.state.tokens.length;P1(we.IdentifierRole.Access);let t=!1;for(;we.match.call(void 0,Ne.TokenType.dot);)
t=!0,Yt(),Hr();if(!t){let n=oe.state.tokens[e],o=oe.input.charCodeAt(n.start);o>=st.charCodes.lowercaseA&&o<=st.charCodes.lowercaseZ&&(n.identifierRole=null)}}function nh(){switch(oe.state.type){case Ne.
TokenType.braceL:we.next.call(void 0),is.parseExpression.call(void 0),Yt();return;case Ne.TokenType.jsxTagStart:D1(),Yt();return;case Ne.TokenType.string:Yt();return;default:An.unexpected.call(void 0,
"JSX value should be either an expression or a quoted JSX text")}}function oh(){An.expect.call(void 0,Ne.TokenType.ellipsis),is.parseExpression.call(void 0)}function sh(e){if(we.match.call(void 0,Ne.TokenType.
jsxTagEnd))return!1;R1(),oe.isTypeScriptEnabled&&Qd.tsTryParseJSXTypeArgument.call(void 0);let t=!1;for(;!we.match.call(void 0,Ne.TokenType.slash)&&!we.match.call(void 0,Ne.TokenType.jsxTagEnd)&&!oe.state.
error;){if(we.eat.call(void 0,Ne.TokenType.braceL)){t=!0,An.expect.call(void 0,Ne.TokenType.ellipsis),is.parseMaybeAssign.call(void 0),Yt();continue}t&&oe.state.end-oe.state.start===3&&oe.input.charCodeAt(
oe.state.start)===st.charCodes.lowercaseK&&oe.input.charCodeAt(oe.state.start+1)===st.charCodes.lowercaseE&&oe.input.charCodeAt(oe.state.start+2)===st.charCodes.lowercaseY&&(oe.state.tokens[e].jsxRole=
we.JSXRole.KeyAfterPropSpread),P1(we.IdentifierRole.ObjectKey),we.match.call(void 0,Ne.TokenType.eq)&&(Yt(),nh())}let n=we.match.call(void 0,Ne.TokenType.slash);return n&&Yt(),n}function rh(){we.match.
call(void 0,Ne.TokenType.jsxTagEnd)||R1()}function N1(){let e=oe.state.tokens.length-1;oe.state.tokens[e].jsxRole=we.JSXRole.NoChildren;let t=0;if(!sh(e))for(ro();;)switch(oe.state.type){case Ne.TokenType.
jsxTagStart:if(Yt(),we.match.call(void 0,Ne.TokenType.slash)){Yt(),rh(),oe.state.tokens[e].jsxRole!==we.JSXRole.KeyAfterPropSpread&&(t===1?oe.state.tokens[e].jsxRole=we.JSXRole.OneChild:t>1&&(oe.state.
tokens[e].jsxRole=we.JSXRole.StaticChildren));return}t++,N1(),ro();break;case Ne.TokenType.jsxText:t++,ro();break;case Ne.TokenType.jsxEmptyText:ro();break;case Ne.TokenType.braceL:we.next.call(void 0),
we.match.call(void 0,Ne.TokenType.ellipsis)?(oh(),ro(),t+=2):(we.match.call(void 0,Ne.TokenType.braceR)||(t++,is.parseExpression.call(void 0)),ro());break;default:An.unexpected.call(void 0);return}}function D1(){
Yt(),N1()}ls.jsxParseElement=D1;function Yt(){oe.state.tokens.push(new we.Token),we.skipSpace.call(void 0),oe.state.start=oe.state.pos;let e=oe.input.charCodeAt(oe.state.pos);if(A1.IS_IDENTIFIER_START[e])
th();else if(e===st.charCodes.quotationMark||e===st.charCodes.apostrophe)eh(e);else switch(++oe.state.pos,e){case st.charCodes.greaterThan:we.finishToken.call(void 0,Ne.TokenType.jsxTagEnd);break;case st.
charCodes.lessThan:we.finishToken.call(void 0,Ne.TokenType.jsxTagStart);break;case st.charCodes.slash:we.finishToken.call(void 0,Ne.TokenType.slash);break;case st.charCodes.equalsTo:we.finishToken.call(
void 0,Ne.TokenType.eq);break;case st.charCodes.leftCurlyBrace:we.finishToken.call(void 0,Ne.TokenType.braceL);break;case st.charCodes.dot:we.finishToken.call(void 0,Ne.TokenType.dot);break;case st.charCodes.
colon:we.finishToken.call(void 0,Ne.TokenType.colon);break;default:An.unexpected.call(void 0)}}ls.nextJSXTagToken=Yt;function ro(){oe.state.tokens.push(new we.Token),oe.state.start=oe.state.pos,Zd()}});var q1=z(ps=>{"use strict";Object.defineProperty(ps,"__esModule",{value:!0});var cs=pt(),ao=xe(),L1=$t(),ah=Kn(),ih=Co(),lh=eo();function ch(e){if(cs.match.call(void 0,ao.TokenType.question)){let t=cs.
lookaheadType.call(void 0);if(t===ao.TokenType.colon||t===ao.TokenType.comma||t===ao.TokenType.parenR)return}ah.baseParseConditional.call(void 0,e)}ps.typedParseConditional=ch;function ph(){cs.eatTypeToken.
call(void 0,ao.TokenType.question),cs.match.call(void 0,ao.TokenType.colon)&&(L1.isTypeScriptEnabled?lh.tsParseTypeAnnotation.call(void 0):L1.isFlowEnabled&&ih.flowParseTypeAnnotation.call(void 0))}ps.
typedParseParenItem=ph});var Kn=z(Ge=>{"use strict";Object.defineProperty(Ge,"__esModule",{value:!0});var vn=Co(),uh=Ur(),O1=q1(),Rn=eo(),C=pt(),mn=ht(),M1=Ko(),v=xe(),F1=Kt(),dh=zn(),_=$t(),Pn=os(),rn=Po(),Ie=Cn(),hs=class{constructor(t){
this.stop=t}};Ge.StopState=hs;function Ro(e=!1){if(Qt(e),C.match.call(void 0,v.TokenType.comma))for(;C.eat.call(void 0,v.TokenType.comma);)Qt(e)}Ge.parseExpression=Ro;function Qt(e=!1,t=!1){return _.isTypeScriptEnabled?
Rn.tsParseMaybeAssign.call(void 0,e,t):_.isFlowEnabled?vn.flowParseMaybeAssign.call(void 0,e,t):j1(e,t)}Ge.parseMaybeAssign=Qt;function j1(e,t){if(C.match.call(void 0,v.TokenType._yield))return Ah(),!1;
(C.match.call(void 0,v.TokenType.parenL)||C.match.call(void 0,v.TokenType.name)||C.match.call(void 0,v.TokenType._yield))&&(_.state.potentialArrowAt=_.state.start);let n=hh(e);return t&&Gr(),_.state.type&
v.TokenType.IS_ASSIGN?(C.next.call(void 0),Qt(e),!1):n}Ge.baseParseMaybeAssign=j1;function hh(e){return Th(e)?!0:(fh(e),!1)}function fh(e){_.isTypeScriptEnabled||_.isFlowEnabled?O1.typedParseConditional.
call(void 0,e):B1(e)}function B1(e){C.eat.call(void 0,v.TokenType.question)&&(Qt(),Ie.expect.call(void 0,v.TokenType.colon),Qt(e))}Ge.baseParseConditional=B1;function Th(e){let t=_.state.tokens.length;
return Do()?!0:(us(t,-1,e),!1)}function us(e,t,n){if(_.isTypeScriptEnabled&&(v.TokenType._in&v.TokenType.PRECEDENCE_MASK)>t&&!Ie.hasPrecedingLineBreak.call(void 0)&&(Ie.eatContextual.call(void 0,mn.ContextualKeyword.
_as)||Ie.eatContextual.call(void 0,mn.ContextualKeyword._satisfies))){let s=C.pushTypeContext.call(void 0,1);Rn.tsParseType.call(void 0),C.popTypeContext.call(void 0,s),C.rescan_gt.call(void 0),us(e,t,
n);return}let o=_.state.type&v.TokenType.PRECEDENCE_MASK;if(o>0&&(!n||!C.match.call(void 0,v.TokenType._in))&&o>t){let s=_.state.type;C.next.call(void 0),s===v.TokenType.nullishCoalescing&&(_.state.tokens[_.
state.tokens.length-1].nullishStartIndex=e);let r=_.state.tokens.length;Do(),us(r,s&v.TokenType.IS_RIGHT_ASSOCIATIVE?o-1:o,n),s===v.TokenType.nullishCoalescing&&(_.state.tokens[e].numNullishCoalesceStarts++,
_.state.tokens[_.state.tokens.length-1].numNullishCoalesceEnds++),us(e,t,n)}}function Do(){if(_.isTypeScriptEnabled&&!_.isJSXEnabled&&C.eat.call(void 0,v.TokenType.lessThan))return Rn.tsParseTypeAssertion.
call(void 0),!1;if(Ie.isContextual.call(void 0,mn.ContextualKeyword._module)&&C.lookaheadCharCode.call(void 0)===F1.charCodes.leftCurlyBrace&&!Ie.hasFollowingLineBreak.call(void 0))return Ph(),!1;if(_.
state.type&v.TokenType.IS_PREFIX)return C.next.call(void 0),Do(),!1;if(K1())return!0;for(;_.state.type&v.TokenType.IS_POSTFIX&&!Ie.canInsertSemicolon.call(void 0);)_.state.type===v.TokenType.preIncDec&&
(_.state.type=v.TokenType.postIncDec),C.next.call(void 0);return!1}Ge.parseMaybeUnary=Do;function K1(){let e=_.state.tokens.length;return ks()?!0:(Xr(e),_.state.tokens.length>e&&_.state.tokens[e].isOptionalChainStart&&
(_.state.tokens[_.state.tokens.length-1].isOptionalChainEnd=!0),!1)}Ge.parseExprSubscripts=K1;function Xr(e,t=!1){_.isFlowEnabled?vn.flowParseSubscripts.call(void 0,e,t):$1(e,t)}function $1(e,t=!1){let n=new hs(
!1);do kh(e,t,n);while(!n.stop&&!_.state.error)}Ge.baseParseSubscripts=$1;function kh(e,t,n){_.isTypeScriptEnabled?Rn.tsParseSubscript.call(void 0,e,t,n):_.isFlowEnabled?vn.flowParseSubscript.call(void 0,
e,t,n):U1(e,t,n)}function U1(e,t,n){if(!t&&C.eat.call(void 0,v.TokenType.doubleColon))Jr(),n.stop=!0,Xr(e,t);else if(C.match.call(void 0,v.TokenType.questionDot)){if(_.state.tokens[e].isOptionalChainStart=
!0,t&&C.lookaheadType.call(void 0)===v.TokenType.parenL){n.stop=!0;return}C.next.call(void 0),_.state.tokens[_.state.tokens.length-1].subscriptStartIndex=e,C.eat.call(void 0,v.TokenType.bracketL)?(Ro(),
Ie.expect.call(void 0,v.TokenType.bracketR)):C.eat.call(void 0,v.TokenType.parenL)?ds():fs()}else if(C.eat.call(void 0,v.TokenType.dot))_.state.tokens[_.state.tokens.length-1].subscriptStartIndex=e,fs();else if(C.
eat.call(void 0,v.TokenType.bracketL))_.state.tokens[_.state.tokens.length-1].subscriptStartIndex=e,Ro(),Ie.expect.call(void 0,v.TokenType.bracketR);else if(!t&&C.match.call(void 0,v.TokenType.parenL))
if(H1()){let o=_.state.snapshot(),s=_.state.tokens.length;C.next.call(void 0),_.state.tokens[_.state.tokens.length-1].subscriptStartIndex=e;let r=_.getNextContextId.call(void 0);_.state.tokens[_.state.
tokens.length-1].contextId=r,ds(),_.state.tokens[_.state.tokens.length-1].contextId=r,mh()&&(_.state.restoreFromSnapshot(o),n.stop=!0,_.state.scopeDepth++,rn.parseFunctionParams.call(void 0),yh(s))}else{
C.next.call(void 0),_.state.tokens[_.state.tokens.length-1].subscriptStartIndex=e;let o=_.getNextContextId.call(void 0);_.state.tokens[_.state.tokens.length-1].contextId=o,ds(),_.state.tokens[_.state.
tokens.length-1].contextId=o}else C.match.call(void 0,v.TokenType.backQuote)?zr():n.stop=!0}Ge.baseParseSubscript=U1;function H1(){return _.state.tokens[_.state.tokens.length-1].contextualKeyword===mn.
ContextualKeyword._async&&!Ie.canInsertSemicolon.call(void 0)}Ge.atPossibleAsync=H1;function ds(){let e=!0;for(;!C.eat.call(void 0,v.TokenType.parenR)&&!_.state.error;){if(e)e=!1;else if(Ie.expect.call(
void 0,v.TokenType.comma),C.eat.call(void 0,v.TokenType.parenR))break;z1(!1)}}Ge.parseCallExpressionArguments=ds;function mh(){return C.match.call(void 0,v.TokenType.colon)||C.match.call(void 0,v.TokenType.
arrow)}function yh(e){_.isTypeScriptEnabled?Rn.tsStartParseAsyncArrowFromCallExpression.call(void 0):_.isFlowEnabled&&vn.flowStartParseAsyncArrowFromCallExpression.call(void 0),Ie.expect.call(void 0,v.
TokenType.arrow),No(e)}function Jr(){let e=_.state.tokens.length;ks(),Xr(e,!0)}function ks(){if(C.eat.call(void 0,v.TokenType.modulo))return yn(),!1;if(C.match.call(void 0,v.TokenType.jsxText)||C.match.
call(void 0,v.TokenType.jsxEmptyText))return V1(),!1;if(C.match.call(void 0,v.TokenType.lessThan)&&_.isJSXEnabled)return _.state.type=v.TokenType.jsxTagStart,uh.jsxParseElement.call(void 0),C.next.call(
void 0),!1;let e=_.state.potentialArrowAt===_.state.start;switch(_.state.type){case v.TokenType.slash:case v.TokenType.assign:C.retokenizeSlashAsRegex.call(void 0);case v.TokenType._super:case v.TokenType.
_this:case v.TokenType.regexp:case v.TokenType.num:case v.TokenType.bigint:case v.TokenType.decimal:case v.TokenType.string:case v.TokenType._null:case v.TokenType._true:case v.TokenType._false:return C.
next.call(void 0),!1;case v.TokenType._import:return C.next.call(void 0),C.match.call(void 0,v.TokenType.dot)&&(_.state.tokens[_.state.tokens.length-1].type=v.TokenType.name,C.next.call(void 0),yn()),
!1;case v.TokenType.name:{let t=_.state.tokens.length,n=_.state.start,o=_.state.contextualKeyword;return yn(),o===mn.ContextualKeyword._await?(Eh(),!1):o===mn.ContextualKeyword._async&&C.match.call(void 0,
v.TokenType._function)&&!Ie.canInsertSemicolon.call(void 0)?(C.next.call(void 0),rn.parseFunction.call(void 0,n,!1),!1):e&&o===mn.ContextualKeyword._async&&!Ie.canInsertSemicolon.call(void 0)&&C.match.
call(void 0,v.TokenType.name)?(_.state.scopeDepth++,Pn.parseBindingIdentifier.call(void 0,!1),Ie.expect.call(void 0,v.TokenType.arrow),No(t),!0):C.match.call(void 0,v.TokenType._do)&&!Ie.canInsertSemicolon.
call(void 0)?(C.next.call(void 0),rn.parseBlock.call(void 0),!1):e&&!Ie.canInsertSemicolon.call(void 0)&&C.match.call(void 0,v.TokenType.arrow)?(_.state.scopeDepth++,Pn.markPriorBindingIdentifier.call(
void 0,!1),Ie.expect.call(void 0,v.TokenType.arrow),No(t),!0):(_.state.tokens[_.state.tokens.length-1].identifierRole=C.IdentifierRole.Access,!1)}case v.TokenType._do:return C.next.call(void 0),rn.parseBlock.
call(void 0),!1;case v.TokenType.parenL:return W1(e);case v.TokenType.bracketL:return C.next.call(void 0),G1(v.TokenType.bracketR,!0),!1;case v.TokenType.braceL:return X1(!1,!1),!1;case v.TokenType._function:
return vh(),!1;case v.TokenType.at:rn.parseDecorators.call(void 0);case v.TokenType._class:return rn.parseClass.call(void 0,!1),!1;case v.TokenType._new:return gh(),!1;case v.TokenType.backQuote:return zr(),
!1;case v.TokenType.doubleColon:return C.next.call(void 0),Jr(),!1;case v.TokenType.hash:{let t=C.lookaheadCharCode.call(void 0);return dh.IS_IDENTIFIER_START[t]||t===F1.charCodes.backslash?fs():C.next.
call(void 0),!1}default:return Ie.unexpected.call(void 0),!1}}Ge.parseExprAtom=ks;function fs(){C.eat.call(void 0,v.TokenType.hash),yn()}function vh(){let e=_.state.start;yn(),C.eat.call(void 0,v.TokenType.
dot)&&yn(),rn.parseFunction.call(void 0,e,!1)}function V1(){C.next.call(void 0)}Ge.parseLiteral=V1;function xh(){Ie.expect.call(void 0,v.TokenType.parenL),Ro(),Ie.expect.call(void 0,v.TokenType.parenR)}
Ge.parseParenExpression=xh;function W1(e){let t=_.state.snapshot(),n=_.state.tokens.length;Ie.expect.call(void 0,v.TokenType.parenL);let o=!0;for(;!C.match.call(void 0,v.TokenType.parenR)&&!_.state.error;){
if(o)o=!1;else if(Ie.expect.call(void 0,v.TokenType.comma),C.match.call(void 0,v.TokenType.parenR))break;if(C.match.call(void 0,v.TokenType.ellipsis)){Pn.parseRest.call(void 0,!1),Gr();break}else Qt(!1,
!0)}return Ie.expect.call(void 0,v.TokenType.parenR),e&&_h()&&Vr()?(_.state.restoreFromSnapshot(t),_.state.scopeDepth++,rn.parseFunctionParams.call(void 0),Vr(),No(n),_.state.error?(_.state.restoreFromSnapshot(
t),W1(!1),!1):!0):!1}function _h(){return C.match.call(void 0,v.TokenType.colon)||!Ie.canInsertSemicolon.call(void 0)}function Vr(){return _.isTypeScriptEnabled?Rn.tsParseArrow.call(void 0):_.isFlowEnabled?
vn.flowParseArrow.call(void 0):C.eat.call(void 0,v.TokenType.arrow)}Ge.parseArrow=Vr;function Gr(){(_.isTypeScriptEnabled||_.isFlowEnabled)&&O1.typedParseParenItem.call(void 0)}function gh(){if(Ie.expect.
call(void 0,v.TokenType._new),C.eat.call(void 0,v.TokenType.dot)){yn();return}wh(),_.isFlowEnabled&&vn.flowStartParseNewArguments.call(void 0),C.eat.call(void 0,v.TokenType.parenL)&&G1(v.TokenType.parenR)}
function wh(){Jr(),C.eat.call(void 0,v.TokenType.questionDot)}function zr(){for(C.nextTemplateToken.call(void 0),C.nextTemplateToken.call(void 0);!C.match.call(void 0,v.TokenType.backQuote)&&!_.state.
error;)Ie.expect.call(void 0,v.TokenType.dollarBraceL),Ro(),C.nextTemplateToken.call(void 0),C.nextTemplateToken.call(void 0);C.next.call(void 0)}Ge.parseTemplate=zr;function X1(e,t){let n=_.getNextContextId.
call(void 0),o=!0;for(C.next.call(void 0),_.state.tokens[_.state.tokens.length-1].contextId=n;!C.eat.call(void 0,v.TokenType.braceR)&&!_.state.error;){if(o)o=!1;else if(Ie.expect.call(void 0,v.TokenType.
comma),C.eat.call(void 0,v.TokenType.braceR))break;let s=!1;if(C.match.call(void 0,v.TokenType.ellipsis)){let r=_.state.tokens.length;if(Pn.parseSpread.call(void 0),e&&(_.state.tokens.length===r+2&&Pn.
markPriorBindingIdentifier.call(void 0,t),C.eat.call(void 0,v.TokenType.braceR)))break;continue}e||(s=C.eat.call(void 0,v.TokenType.star)),!e&&Ie.isContextual.call(void 0,mn.ContextualKeyword._async)?
(s&&Ie.unexpected.call(void 0),yn(),C.match.call(void 0,v.TokenType.colon)||C.match.call(void 0,v.TokenType.parenL)||C.match.call(void 0,v.TokenType.braceR)||C.match.call(void 0,v.TokenType.eq)||C.match.
call(void 0,v.TokenType.comma)||(C.match.call(void 0,v.TokenType.star)&&(C.next.call(void 0),s=!0),Ts(n))):Ts(n),Sh(e,t,n)}_.state.tokens[_.state.tokens.length-1].contextId=n}Ge.parseObj=X1;function Ih(e){
return!e&&(C.match.call(void 0,v.TokenType.string)||C.match.call(void 0,v.TokenType.num)||C.match.call(void 0,v.TokenType.bracketL)||C.match.call(void 0,v.TokenType.name)||!!(_.state.type&v.TokenType.
IS_KEYWORD))}function Ch(e,t){let n=_.state.start;return C.match.call(void 0,v.TokenType.parenL)?(e&&Ie.unexpected.call(void 0),Wr(n,!1),!0):Ih(e)?(Ts(t),Wr(n,!1),!0):!1}function bh(e,t){if(C.eat.call(
void 0,v.TokenType.colon)){e?Pn.parseMaybeDefault.call(void 0,t):Qt(!1);return}let n;e?_.state.scopeDepth===0?n=C.IdentifierRole.ObjectShorthandTopLevelDeclaration:t?n=C.IdentifierRole.ObjectShorthandBlockScopedDeclaration:
n=C.IdentifierRole.ObjectShorthandFunctionScopedDeclaration:n=C.IdentifierRole.ObjectShorthand,_.state.tokens[_.state.tokens.length-1].identifierRole=n,Pn.parseMaybeDefault.call(void 0,t,!0)}function Sh(e,t,n){
_.isTypeScriptEnabled?Rn.tsStartParseObjPropValue.call(void 0):_.isFlowEnabled&&vn.flowStartParseObjPropValue.call(void 0),Ch(e,n)||bh(e,t)}function Ts(e){_.isFlowEnabled&&vn.flowParseVariance.call(void 0),
C.eat.call(void 0,v.TokenType.bracketL)?(_.state.tokens[_.state.tokens.length-1].contextId=e,Qt(),Ie.expect.call(void 0,v.TokenType.bracketR),_.state.tokens[_.state.tokens.length-1].contextId=e):(C.match.
call(void 0,v.TokenType.num)||C.match.call(void 0,v.TokenType.string)||C.match.call(void 0,v.TokenType.bigint)||C.match.call(void 0,v.TokenType.decimal)?ks():fs(),_.state.tokens[_.state.tokens.length-
1].identifierRole=C.IdentifierRole.ObjectKey,_.state.tokens[_.state.tokens.length-1].contextId=e)}Ge.parsePropertyName=Ts;function Wr(e,t){let n=_.getNextContextId.call(void 0);_.state.scopeDepth++;let o=_.
state.tokens.length,s=t;rn.parseFunctionParams.call(void 0,s,n),J1(e,n);let r=_.state.tokens.length;_.state.scopes.push(new M1.Scope(o,r,!0)),_.state.scopeDepth--}Ge.parseMethod=Wr;function No(e){Yr(!0);
let t=_.state.tokens.length;_.state.scopes.push(new M1.Scope(e,t,!0)),_.state.scopeDepth--}Ge.parseArrowExpression=No;function J1(e,t=0){_.isTypeScriptEnabled?Rn.tsParseFunctionBodyAndFinish.call(void 0,
e,t):_.isFlowEnabled?vn.flowParseFunctionBodyAndFinish.call(void 0,t):Yr(!1,t)}Ge.parseFunctionBodyAndFinish=J1;function Yr(e,t=0){e&&!C.match.call(void 0,v.TokenType.braceL)?Qt():rn.parseBlock.call(void 0,
!0,t)}Ge.parseFunctionBody=Yr;function G1(e,t=!1){let n=!0;for(;!C.eat.call(void 0,e)&&!_.state.error;){if(n)n=!1;else if(Ie.expect.call(void 0,v.TokenType.comma),C.eat.call(void 0,e))break;z1(t)}}function z1(e){
e&&C.match.call(void 0,v.TokenType.comma)||(C.match.call(void 0,v.TokenType.ellipsis)?(Pn.parseSpread.call(void 0),Gr()):C.match.call(void 0,v.TokenType.question)?C.next.call(void 0):Qt(!1,!0))}function yn(){
C.next.call(void 0),_.state.tokens[_.state.tokens.length-1].type=v.TokenType.name}Ge.parseIdentifier=yn;function Eh(){Do()}function Ah(){C.next.call(void 0),!C.match.call(void 0,v.TokenType.semi)&&!Ie.
canInsertSemicolon.call(void 0)&&(C.eat.call(void 0,v.TokenType.star),Qt())}function Ph(){Ie.expectContextual.call(void 0,mn.ContextualKeyword._module),Ie.expect.call(void 0,v.TokenType.braceL),rn.parseBlockBody.
call(void 0,v.TokenType.braceR)}});var Co=z(Xe=>{"use strict";Object.defineProperty(Xe,"__esModule",{value:!0});var p=pt(),ae=ht(),l=xe(),Z=$t(),Ke=Kn(),Nn=Po(),N=Cn();function Rh(e){return(e.type===l.TokenType.name||!!(e.type&l.TokenType.
IS_KEYWORD))&&e.contextualKeyword!==ae.ContextualKeyword._from}function fn(e){let t=p.pushTypeContext.call(void 0,0);N.expect.call(void 0,e||l.TokenType.colon),Rt(),p.popTypeContext.call(void 0,t)}function Y1(){
N.expect.call(void 0,l.TokenType.modulo),N.expectContextual.call(void 0,ae.ContextualKeyword._checks),p.eat.call(void 0,l.TokenType.parenL)&&(Ke.parseExpression.call(void 0),N.expect.call(void 0,l.TokenType.
parenR))}function ea(){let e=p.pushTypeContext.call(void 0,0);N.expect.call(void 0,l.TokenType.colon),p.match.call(void 0,l.TokenType.modulo)?Y1():(Rt(),p.match.call(void 0,l.TokenType.modulo)&&Y1()),
p.popTypeContext.call(void 0,e)}function Nh(){p.next.call(void 0),ta(!0)}function Dh(){p.next.call(void 0),Ke.parseIdentifier.call(void 0),p.match.call(void 0,l.TokenType.lessThan)&&Tn(),N.expect.call(
void 0,l.TokenType.parenL),Zr(),N.expect.call(void 0,l.TokenType.parenR),ea(),N.semicolon.call(void 0)}function Qr(){p.match.call(void 0,l.TokenType._class)?Nh():p.match.call(void 0,l.TokenType._function)?
Dh():p.match.call(void 0,l.TokenType._var)?Lh():N.eatContextual.call(void 0,ae.ContextualKeyword._module)?p.eat.call(void 0,l.TokenType.dot)?Mh():qh():N.isContextual.call(void 0,ae.ContextualKeyword._type)?
Fh():N.isContextual.call(void 0,ae.ContextualKeyword._opaque)?jh():N.isContextual.call(void 0,ae.ContextualKeyword._interface)?Bh():p.match.call(void 0,l.TokenType._export)?Oh():N.unexpected.call(void 0)}
function Lh(){p.next.call(void 0),ol(),N.semicolon.call(void 0)}function qh(){for(p.match.call(void 0,l.TokenType.string)?Ke.parseExprAtom.call(void 0):Ke.parseIdentifier.call(void 0),N.expect.call(void 0,
l.TokenType.braceL);!p.match.call(void 0,l.TokenType.braceR)&&!Z.state.error;)p.match.call(void 0,l.TokenType._import)?(p.next.call(void 0),Nn.parseImport.call(void 0)):N.unexpected.call(void 0);N.expect.
call(void 0,l.TokenType.braceR)}function Oh(){N.expect.call(void 0,l.TokenType._export),p.eat.call(void 0,l.TokenType._default)?p.match.call(void 0,l.TokenType._function)||p.match.call(void 0,l.TokenType.
_class)?Qr():(Rt(),N.semicolon.call(void 0)):p.match.call(void 0,l.TokenType._var)||p.match.call(void 0,l.TokenType._function)||p.match.call(void 0,l.TokenType._class)||N.isContextual.call(void 0,ae.ContextualKeyword.
_opaque)?Qr():p.match.call(void 0,l.TokenType.star)||p.match.call(void 0,l.TokenType.braceL)||N.isContextual.call(void 0,ae.ContextualKeyword._interface)||N.isContextual.call(void 0,ae.ContextualKeyword.
_type)||N.isContextual.call(void 0,ae.ContextualKeyword._opaque)?Nn.parseExport.call(void 0):N.unexpected.call(void 0)}function Mh(){N.expectContextual.call(void 0,ae.ContextualKeyword._exports),io(),
N.semicolon.call(void 0)}function Fh(){p.next.call(void 0),oa()}function jh(){p.next.call(void 0),sa(!0)}function Bh(){p.next.call(void 0),ta()}function ta(e=!1){if(xs(),p.match.call(void 0,l.TokenType.
lessThan)&&Tn(),p.eat.call(void 0,l.TokenType._extends))do ms();while(!e&&p.eat.call(void 0,l.TokenType.comma));if(N.isContextual.call(void 0,ae.ContextualKeyword._mixins)){p.next.call(void 0);do ms();while(p.
eat.call(void 0,l.TokenType.comma))}if(N.isContextual.call(void 0,ae.ContextualKeyword._implements)){p.next.call(void 0);do ms();while(p.eat.call(void 0,l.TokenType.comma))}ys(e,!1,e)}function ms(){el(
!1),p.match.call(void 0,l.TokenType.lessThan)&&$n()}function na(){ta()}function xs(){Ke.parseIdentifier.call(void 0)}function oa(){xs(),p.match.call(void 0,l.TokenType.lessThan)&&Tn(),fn(l.TokenType.eq),
N.semicolon.call(void 0)}function sa(e){N.expectContextual.call(void 0,ae.ContextualKeyword._type),xs(),p.match.call(void 0,l.TokenType.lessThan)&&Tn(),p.match.call(void 0,l.TokenType.colon)&&fn(l.TokenType.
colon),e||fn(l.TokenType.eq),N.semicolon.call(void 0)}function Kh(){ia(),ol(),p.eat.call(void 0,l.TokenType.eq)&&Rt()}function Tn(){let e=p.pushTypeContext.call(void 0,0);p.match.call(void 0,l.TokenType.
lessThan)||p.match.call(void 0,l.TokenType.typeParameterStart)?p.next.call(void 0):N.unexpected.call(void 0);do Kh(),p.match.call(void 0,l.TokenType.greaterThan)||N.expect.call(void 0,l.TokenType.comma);while(!p.
match.call(void 0,l.TokenType.greaterThan)&&!Z.state.error);N.expect.call(void 0,l.TokenType.greaterThan),p.popTypeContext.call(void 0,e)}Xe.flowParseTypeParameterDeclaration=Tn;function $n(){let e=p.
pushTypeContext.call(void 0,0);for(N.expect.call(void 0,l.TokenType.lessThan);!p.match.call(void 0,l.TokenType.greaterThan)&&!Z.state.error;)Rt(),p.match.call(void 0,l.TokenType.greaterThan)||N.expect.
call(void 0,l.TokenType.comma);N.expect.call(void 0,l.TokenType.greaterThan),p.popTypeContext.call(void 0,e)}function $h(){if(N.expectContextual.call(void 0,ae.ContextualKeyword._interface),p.eat.call(
void 0,l.TokenType._extends))do ms();while(p.eat.call(void 0,l.TokenType.comma));ys(!1,!1,!1)}function ra(){p.match.call(void 0,l.TokenType.num)||p.match.call(void 0,l.TokenType.string)?Ke.parseExprAtom.
call(void 0):Ke.parseIdentifier.call(void 0)}function Uh(){p.lookaheadType.call(void 0)===l.TokenType.colon?(ra(),fn()):Rt(),N.expect.call(void 0,l.TokenType.bracketR),fn()}function Hh(){ra(),N.expect.
call(void 0,l.TokenType.bracketR),N.expect.call(void 0,l.TokenType.bracketR),p.match.call(void 0,l.TokenType.lessThan)||p.match.call(void 0,l.TokenType.parenL)?aa():(p.eat.call(void 0,l.TokenType.question),
fn())}function aa(){for(p.match.call(void 0,l.TokenType.lessThan)&&Tn(),N.expect.call(void 0,l.TokenType.parenL);!p.match.call(void 0,l.TokenType.parenR)&&!p.match.call(void 0,l.TokenType.ellipsis)&&!Z.
state.error;)vs(),p.match.call(void 0,l.TokenType.parenR)||N.expect.call(void 0,l.TokenType.comma);p.eat.call(void 0,l.TokenType.ellipsis)&&vs(),N.expect.call(void 0,l.TokenType.parenR),fn()}function Vh(){
aa()}function ys(e,t,n){let o;for(t&&p.match.call(void 0,l.TokenType.braceBarL)?(N.expect.call(void 0,l.TokenType.braceBarL),o=l.TokenType.braceBarR):(N.expect.call(void 0,l.TokenType.braceL),o=l.TokenType.
braceR);!p.match.call(void 0,o)&&!Z.state.error;){if(n&&N.isContextual.call(void 0,ae.ContextualKeyword._proto)){let s=p.lookaheadType.call(void 0);s!==l.TokenType.colon&&s!==l.TokenType.question&&(p.
next.call(void 0),e=!1)}if(e&&N.isContextual.call(void 0,ae.ContextualKeyword._static)){let s=p.lookaheadType.call(void 0);s!==l.TokenType.colon&&s!==l.TokenType.question&&p.next.call(void 0)}if(ia(),
p.eat.call(void 0,l.TokenType.bracketL))p.eat.call(void 0,l.TokenType.bracketL)?Hh():Uh();else if(p.match.call(void 0,l.TokenType.parenL)||p.match.call(void 0,l.TokenType.lessThan))Vh();else{if(N.isContextual.
call(void 0,ae.ContextualKeyword._get)||N.isContextual.call(void 0,ae.ContextualKeyword._set)){let s=p.lookaheadType.call(void 0);(s===l.TokenType.name||s===l.TokenType.string||s===l.TokenType.num)&&p.
next.call(void 0)}Wh()}Xh()}N.expect.call(void 0,o)}function Wh(){if(p.match.call(void 0,l.TokenType.ellipsis)){if(N.expect.call(void 0,l.TokenType.ellipsis),p.eat.call(void 0,l.TokenType.comma)||p.eat.
call(void 0,l.TokenType.semi),p.match.call(void 0,l.TokenType.braceR))return;Rt()}else ra(),p.match.call(void 0,l.TokenType.lessThan)||p.match.call(void 0,l.TokenType.parenL)?aa():(p.eat.call(void 0,l.
TokenType.question),fn())}function Xh(){!p.eat.call(void 0,l.TokenType.semi)&&!p.eat.call(void 0,l.TokenType.comma)&&!p.match.call(void 0,l.TokenType.braceR)&&!p.match.call(void 0,l.TokenType.braceBarR)&&
N.unexpected.call(void 0)}function el(e){for(e||Ke.parseIdentifier.call(void 0);p.eat.call(void 0,l.TokenType.dot);)Ke.parseIdentifier.call(void 0)}function Jh(){el(!0),p.match.call(void 0,l.TokenType.
lessThan)&&$n()}function Gh(){N.expect.call(void 0,l.TokenType._typeof),tl()}function zh(){for(N.expect.call(void 0,l.TokenType.bracketL);Z.state.pos<Z.input.length&&!p.match.call(void 0,l.TokenType.bracketR)&&
(Rt(),!p.match.call(void 0,l.TokenType.bracketR));)N.expect.call(void 0,l.TokenType.comma);N.expect.call(void 0,l.TokenType.bracketR)}function vs(){let e=p.lookaheadType.call(void 0);e===l.TokenType.colon||
e===l.TokenType.question?(Ke.parseIdentifier.call(void 0),p.eat.call(void 0,l.TokenType.question),fn()):Rt()}function Zr(){for(;!p.match.call(void 0,l.TokenType.parenR)&&!p.match.call(void 0,l.TokenType.
ellipsis)&&!Z.state.error;)vs(),p.match.call(void 0,l.TokenType.parenR)||N.expect.call(void 0,l.TokenType.comma);p.eat.call(void 0,l.TokenType.ellipsis)&&vs()}function tl(){let e=!1,t=Z.state.noAnonFunctionType;
switch(Z.state.type){case l.TokenType.name:{if(N.isContextual.call(void 0,ae.ContextualKeyword._interface)){$h();return}Ke.parseIdentifier.call(void 0),Jh();return}case l.TokenType.braceL:ys(!1,!1,!1);
return;case l.TokenType.braceBarL:ys(!1,!0,!1);return;case l.TokenType.bracketL:zh();return;case l.TokenType.lessThan:Tn(),N.expect.call(void 0,l.TokenType.parenL),Zr(),N.expect.call(void 0,l.TokenType.
parenR),N.expect.call(void 0,l.TokenType.arrow),Rt();return;case l.TokenType.parenL:if(p.next.call(void 0),!p.match.call(void 0,l.TokenType.parenR)&&!p.match.call(void 0,l.TokenType.ellipsis))if(p.match.
call(void 0,l.TokenType.name)){let n=p.lookaheadType.call(void 0);e=n!==l.TokenType.question&&n!==l.TokenType.colon}else e=!0;if(e)if(Z.state.noAnonFunctionType=!1,Rt(),Z.state.noAnonFunctionType=t,Z.
state.noAnonFunctionType||!(p.match.call(void 0,l.TokenType.comma)||p.match.call(void 0,l.TokenType.parenR)&&p.lookaheadType.call(void 0)===l.TokenType.arrow)){N.expect.call(void 0,l.TokenType.parenR);
return}else p.eat.call(void 0,l.TokenType.comma);Zr(),N.expect.call(void 0,l.TokenType.parenR),N.expect.call(void 0,l.TokenType.arrow),Rt();return;case l.TokenType.minus:p.next.call(void 0),Ke.parseLiteral.
call(void 0);return;case l.TokenType.string:case l.TokenType.num:case l.TokenType._true:case l.TokenType._false:case l.TokenType._null:case l.TokenType._this:case l.TokenType._void:case l.TokenType.star:
p.next.call(void 0);return;default:if(Z.state.type===l.TokenType._typeof){Gh();return}else if(Z.state.type&l.TokenType.IS_KEYWORD){p.next.call(void 0),Z.state.tokens[Z.state.tokens.length-1].type=l.TokenType.
name;return}}N.unexpected.call(void 0)}function Yh(){for(tl();!N.canInsertSemicolon.call(void 0)&&(p.match.call(void 0,l.TokenType.bracketL)||p.match.call(void 0,l.TokenType.questionDot));)p.eat.call(
void 0,l.TokenType.questionDot),N.expect.call(void 0,l.TokenType.bracketL),p.eat.call(void 0,l.TokenType.bracketR)||(Rt(),N.expect.call(void 0,l.TokenType.bracketR))}function nl(){p.eat.call(void 0,l.
TokenType.question)?nl():Yh()}function Q1(){nl(),!Z.state.noAnonFunctionType&&p.eat.call(void 0,l.TokenType.arrow)&&Rt()}function Z1(){for(p.eat.call(void 0,l.TokenType.bitwiseAND),Q1();p.eat.call(void 0,
l.TokenType.bitwiseAND);)Q1()}function Qh(){for(p.eat.call(void 0,l.TokenType.bitwiseOR),Z1();p.eat.call(void 0,l.TokenType.bitwiseOR);)Z1()}function Rt(){Qh()}function io(){fn()}Xe.flowParseTypeAnnotation=
io;function ol(){Ke.parseIdentifier.call(void 0),p.match.call(void 0,l.TokenType.colon)&&io()}function ia(){(p.match.call(void 0,l.TokenType.plus)||p.match.call(void 0,l.TokenType.minus))&&(p.next.call(
void 0),Z.state.tokens[Z.state.tokens.length-1].isType=!0)}Xe.flowParseVariance=ia;function Zh(e){p.match.call(void 0,l.TokenType.colon)&&ea(),Ke.parseFunctionBody.call(void 0,!1,e)}Xe.flowParseFunctionBodyAndFinish=
Zh;function ef(e,t,n){if(p.match.call(void 0,l.TokenType.questionDot)&&p.lookaheadType.call(void 0)===l.TokenType.lessThan){if(t){n.stop=!0;return}p.next.call(void 0),$n(),N.expect.call(void 0,l.TokenType.
parenL),Ke.parseCallExpressionArguments.call(void 0);return}else if(!t&&p.match.call(void 0,l.TokenType.lessThan)){let o=Z.state.snapshot();if($n(),N.expect.call(void 0,l.TokenType.parenL),Ke.parseCallExpressionArguments.
call(void 0),Z.state.error)Z.state.restoreFromSnapshot(o);else return}Ke.baseParseSubscript.call(void 0,e,t,n)}Xe.flowParseSubscript=ef;function tf(){if(p.match.call(void 0,l.TokenType.lessThan)){let e=Z.
state.snapshot();$n(),Z.state.error&&Z.state.restoreFromSnapshot(e)}}Xe.flowStartParseNewArguments=tf;function nf(){if(p.match.call(void 0,l.TokenType.name)&&Z.state.contextualKeyword===ae.ContextualKeyword.
_interface){let e=p.pushTypeContext.call(void 0,0);return p.next.call(void 0),na(),p.popTypeContext.call(void 0,e),!0}else if(N.isContextual.call(void 0,ae.ContextualKeyword._enum))return sl(),!0;return!1}
Xe.flowTryParseStatement=nf;function of(){return N.isContextual.call(void 0,ae.ContextualKeyword._enum)?(sl(),!0):!1}Xe.flowTryParseExportDefaultExpression=of;function sf(e){if(e===ae.ContextualKeyword.
_declare){if(p.match.call(void 0,l.TokenType._class)||p.match.call(void 0,l.TokenType.name)||p.match.call(void 0,l.TokenType._function)||p.match.call(void 0,l.TokenType._var)||p.match.call(void 0,l.TokenType.
_export)){let t=p.pushTypeContext.call(void 0,1);Qr(),p.popTypeContext.call(void 0,t)}}else if(p.match.call(void 0,l.TokenType.name)){if(e===ae.ContextualKeyword._interface){let t=p.pushTypeContext.call(
void 0,1);na(),p.popTypeContext.call(void 0,t)}else if(e===ae.ContextualKeyword._type){let t=p.pushTypeContext.call(void 0,1);oa(),p.popTypeContext.call(void 0,t)}else if(e===ae.ContextualKeyword._opaque){
let t=p.pushTypeContext.call(void 0,1);sa(!1),p.popTypeContext.call(void 0,t)}}N.semicolon.call(void 0)}Xe.flowParseIdentifierStatement=sf;function rf(){return N.isContextual.call(void 0,ae.ContextualKeyword.
_type)||N.isContextual.call(void 0,ae.ContextualKeyword._interface)||N.isContextual.call(void 0,ae.ContextualKeyword._opaque)||N.isContextual.call(void 0,ae.ContextualKeyword._enum)}Xe.flowShouldParseExportDeclaration=
rf;function af(){return p.match.call(void 0,l.TokenType.name)&&(Z.state.contextualKeyword===ae.ContextualKeyword._type||Z.state.contextualKeyword===ae.ContextualKeyword._interface||Z.state.contextualKeyword===
ae.ContextualKeyword._opaque||Z.state.contextualKeyword===ae.ContextualKeyword._enum)}Xe.flowShouldDisallowExportDefaultSpecifier=af;function lf(){if(N.isContextual.call(void 0,ae.ContextualKeyword._type)){
let e=p.pushTypeContext.call(void 0,1);p.next.call(void 0),p.match.call(void 0,l.TokenType.braceL)?(Nn.parseExportSpecifiers.call(void 0),Nn.parseExportFrom.call(void 0)):oa(),p.popTypeContext.call(void 0,
e)}else if(N.isContextual.call(void 0,ae.ContextualKeyword._opaque)){let e=p.pushTypeContext.call(void 0,1);p.next.call(void 0),sa(!1),p.popTypeContext.call(void 0,e)}else if(N.isContextual.call(void 0,
ae.ContextualKeyword._interface)){let e=p.pushTypeContext.call(void 0,1);p.next.call(void 0),na(),p.popTypeContext.call(void 0,e)}else Nn.parseStatement.call(void 0,!0)}Xe.flowParseExportDeclaration=lf;
function cf(){return p.match.call(void 0,l.TokenType.star)||N.isContextual.call(void 0,ae.ContextualKeyword._type)&&p.lookaheadType.call(void 0)===l.TokenType.star}Xe.flowShouldParseExportStar=cf;function pf(){
if(N.eatContextual.call(void 0,ae.ContextualKeyword._type)){let e=p.pushTypeContext.call(void 0,2);Nn.baseParseExportStar.call(void 0),p.popTypeContext.call(void 0,e)}else Nn.baseParseExportStar.call(
void 0)}Xe.flowParseExportStar=pf;function uf(e){if(e&&p.match.call(void 0,l.TokenType.lessThan)&&$n(),N.isContextual.call(void 0,ae.ContextualKeyword._implements)){let t=p.pushTypeContext.call(void 0,
0);p.next.call(void 0),Z.state.tokens[Z.state.tokens.length-1].type=l.TokenType._implements;do xs(),p.match.call(void 0,l.TokenType.lessThan)&&$n();while(p.eat.call(void 0,l.TokenType.comma));p.popTypeContext.
call(void 0,t)}}Xe.flowAfterParseClassSuper=uf;function df(){p.match.call(void 0,l.TokenType.lessThan)&&(Tn(),p.match.call(void 0,l.TokenType.parenL)||N.unexpected.call(void 0))}Xe.flowStartParseObjPropValue=
df;function hf(){let e=p.pushTypeContext.call(void 0,0);p.eat.call(void 0,l.TokenType.question),p.match.call(void 0,l.TokenType.colon)&&io(),p.popTypeContext.call(void 0,e)}Xe.flowParseAssignableListItemTypes=
hf;function ff(){if(p.match.call(void 0,l.TokenType._typeof)||N.isContextual.call(void 0,ae.ContextualKeyword._type)){let e=p.lookaheadTypeAndKeyword.call(void 0);(Rh(e)||e.type===l.TokenType.braceL||
e.type===l.TokenType.star)&&p.next.call(void 0)}}Xe.flowStartParseImportSpecifiers=ff;function Tf(){let e=Z.state.contextualKeyword===ae.ContextualKeyword._type||Z.state.type===l.TokenType._typeof;e?p.
next.call(void 0):Ke.parseIdentifier.call(void 0),N.isContextual.call(void 0,ae.ContextualKeyword._as)&&!N.isLookaheadContextual.call(void 0,ae.ContextualKeyword._as)?(Ke.parseIdentifier.call(void 0),
e&&!p.match.call(void 0,l.TokenType.name)&&!(Z.state.type&l.TokenType.IS_KEYWORD)||Ke.parseIdentifier.call(void 0)):(e&&(p.match.call(void 0,l.TokenType.name)||Z.state.type&l.TokenType.IS_KEYWORD)&&Ke.
parseIdentifier.call(void 0),N.eatContextual.call(void 0,ae.ContextualKeyword._as)&&Ke.parseIdentifier.call(void 0))}Xe.flowParseImportSpecifier=Tf;function kf(){if(p.match.call(void 0,l.TokenType.lessThan)){
let e=p.pushTypeContext.call(void 0,0);Tn(),p.popTypeContext.call(void 0,e)}}Xe.flowStartParseFunctionParams=kf;function mf(){p.match.call(void 0,l.TokenType.colon)&&io()}Xe.flowAfterParseVarHead=mf;function yf(){
if(p.match.call(void 0,l.TokenType.colon)){let e=Z.state.noAnonFunctionType;Z.state.noAnonFunctionType=!0,io(),Z.state.noAnonFunctionType=e}}Xe.flowStartParseAsyncArrowFromCallExpression=yf;function vf(e,t){
if(p.match.call(void 0,l.TokenType.lessThan)){let n=Z.state.snapshot(),o=Ke.baseParseMaybeAssign.call(void 0,e,t);if(Z.state.error)Z.state.restoreFromSnapshot(n),Z.state.type=l.TokenType.typeParameterStart;else
return o;let s=p.pushTypeContext.call(void 0,0);if(Tn(),p.popTypeContext.call(void 0,s),o=Ke.baseParseMaybeAssign.call(void 0,e,t),o)return!0;N.unexpected.call(void 0)}return Ke.baseParseMaybeAssign.call(
void 0,e,t)}Xe.flowParseMaybeAssign=vf;function xf(){if(p.match.call(void 0,l.TokenType.colon)){let e=p.pushTypeContext.call(void 0,0),t=Z.state.snapshot(),n=Z.state.noAnonFunctionType;Z.state.noAnonFunctionType=
!0,ea(),Z.state.noAnonFunctionType=n,N.canInsertSemicolon.call(void 0)&&N.unexpected.call(void 0),p.match.call(void 0,l.TokenType.arrow)||N.unexpected.call(void 0),Z.state.error&&Z.state.restoreFromSnapshot(
t),p.popTypeContext.call(void 0,e)}return p.eat.call(void 0,l.TokenType.arrow)}Xe.flowParseArrow=xf;function _f(e,t=!1){if(Z.state.tokens[Z.state.tokens.length-1].contextualKeyword===ae.ContextualKeyword.
_async&&p.match.call(void 0,l.TokenType.lessThan)){let n=Z.state.snapshot();if(gf()&&!Z.state.error)return;Z.state.restoreFromSnapshot(n)}Ke.baseParseSubscripts.call(void 0,e,t)}Xe.flowParseSubscripts=
_f;function gf(){Z.state.scopeDepth++;let e=Z.state.tokens.length;return Nn.parseFunctionParams.call(void 0),Ke.parseArrow.call(void 0)?(Ke.parseArrowExpression.call(void 0,e),!0):!1}function sl(){N.expectContextual.
call(void 0,ae.ContextualKeyword._enum),Z.state.tokens[Z.state.tokens.length-1].type=l.TokenType._enum,Ke.parseIdentifier.call(void 0),wf()}function wf(){N.eatContextual.call(void 0,ae.ContextualKeyword.
_of)&&p.next.call(void 0),N.expect.call(void 0,l.TokenType.braceL),If(),N.expect.call(void 0,l.TokenType.braceR)}function If(){for(;!p.match.call(void 0,l.TokenType.braceR)&&!Z.state.error&&!p.eat.call(
void 0,l.TokenType.ellipsis);)Cf(),p.match.call(void 0,l.TokenType.braceR)||N.expect.call(void 0,l.TokenType.comma)}function Cf(){Ke.parseIdentifier.call(void 0),p.eat.call(void 0,l.TokenType.eq)&&p.next.
call(void 0)}});var Po=z(ct=>{"use strict";Object.defineProperty(ct,"__esModule",{value:!0});var bf=ha(),xt=Co(),it=eo(),g=pt(),ie=ht(),Dn=Ko(),k=xe(),rl=Kt(),h=$t(),Ae=Kn(),Ln=os(),F=Cn();function Sf(){if(ua(k.TokenType.
eof),h.state.scopes.push(new Dn.Scope(0,h.state.tokens.length,!0)),h.state.scopeDepth!==0)throw new Error(`Invalid scope depth at end of file: ${h.state.scopeDepth}`);return new bf.File(h.state.tokens,
h.state.scopes)}ct.parseTopLevel=Sf;function an(e){h.isFlowEnabled&&xt.flowTryParseStatement.call(void 0)||(g.match.call(void 0,k.TokenType.at)&&pa(),Ef(e))}ct.parseStatement=an;function Ef(e){if(h.isTypeScriptEnabled&&
it.tsTryParseStatementContent.call(void 0))return;let t=h.state.type;switch(t){case k.TokenType._break:case k.TokenType._continue:Pf();return;case k.TokenType._debugger:Rf();return;case k.TokenType._do:
Nf();return;case k.TokenType._for:Df();return;case k.TokenType._function:if(g.lookaheadType.call(void 0)===k.TokenType.dot)break;e||F.unexpected.call(void 0),Of();return;case k.TokenType._class:e||F.unexpected.
call(void 0),gs(!0);return;case k.TokenType._if:Mf();return;case k.TokenType._return:Ff();return;case k.TokenType._switch:jf();return;case k.TokenType._throw:Bf();return;case k.TokenType._try:$f();return;case k.
TokenType._let:case k.TokenType._const:e||F.unexpected.call(void 0);case k.TokenType._var:_s(t!==k.TokenType._var);return;case k.TokenType._while:Uf();return;case k.TokenType.braceL:co();return;case k.
TokenType.semi:Hf();return;case k.TokenType._export:case k.TokenType._import:{let s=g.lookaheadType.call(void 0);if(s===k.TokenType.parenL||s===k.TokenType.dot)break;g.next.call(void 0),t===k.TokenType.
_import?yl():Tl();return}case k.TokenType.name:if(h.state.contextualKeyword===ie.ContextualKeyword._async){let s=h.state.start,r=h.state.snapshot();if(g.next.call(void 0),g.match.call(void 0,k.TokenType.
_function)&&!F.canInsertSemicolon.call(void 0)){F.expect.call(void 0,k.TokenType._function),Oo(s,!0);return}else h.state.restoreFromSnapshot(r)}else if(h.state.contextualKeyword===ie.ContextualKeyword.
_using&&!F.hasFollowingLineBreak.call(void 0)&&g.lookaheadType.call(void 0)===k.TokenType.name){_s(!0);return}else if(ll()){F.expectContextual.call(void 0,ie.ContextualKeyword._await),_s(!0);return}default:
break}let n=h.state.tokens.length;Ae.parseExpression.call(void 0);let o=null;if(h.state.tokens.length===n+1){let s=h.state.tokens[h.state.tokens.length-1];s.type===k.TokenType.name&&(o=s.contextualKeyword)}
if(o==null){F.semicolon.call(void 0);return}g.eat.call(void 0,k.TokenType.colon)?Vf():Wf(o)}function ll(){if(!F.isContextual.call(void 0,ie.ContextualKeyword._await))return!1;let e=h.state.snapshot();
return g.next.call(void 0),!F.isContextual.call(void 0,ie.ContextualKeyword._using)||F.hasPrecedingLineBreak.call(void 0)||(g.next.call(void 0),!g.match.call(void 0,k.TokenType.name)||F.hasPrecedingLineBreak.
call(void 0))?(h.state.restoreFromSnapshot(e),!1):(h.state.restoreFromSnapshot(e),!0)}function pa(){for(;g.match.call(void 0,k.TokenType.at);)cl()}ct.parseDecorators=pa;function cl(){if(g.next.call(void 0),
g.eat.call(void 0,k.TokenType.parenL))Ae.parseExpression.call(void 0),F.expect.call(void 0,k.TokenType.parenR);else{for(Ae.parseIdentifier.call(void 0);g.eat.call(void 0,k.TokenType.dot);)Ae.parseIdentifier.
call(void 0);Af()}}function Af(){h.isTypeScriptEnabled?it.tsParseMaybeDecoratorArguments.call(void 0):pl()}function pl(){g.eat.call(void 0,k.TokenType.parenL)&&Ae.parseCallExpressionArguments.call(void 0)}
ct.baseParseMaybeDecoratorArguments=pl;function Pf(){g.next.call(void 0),F.isLineTerminator.call(void 0)||(Ae.parseIdentifier.call(void 0),F.semicolon.call(void 0))}function Rf(){g.next.call(void 0),F.
semicolon.call(void 0)}function Nf(){g.next.call(void 0),an(!1),F.expect.call(void 0,k.TokenType._while),Ae.parseParenExpression.call(void 0),g.eat.call(void 0,k.TokenType.semi)}function Df(){h.state.
scopeDepth++;let e=h.state.tokens.length;qf();let t=h.state.tokens.length;h.state.scopes.push(new Dn.Scope(e,t,!1)),h.state.scopeDepth--}function Lf(){return!(!F.isContextual.call(void 0,ie.ContextualKeyword.
_using)||F.isLookaheadContextual.call(void 0,ie.ContextualKeyword._of))}function qf(){g.next.call(void 0);let e=!1;if(F.isContextual.call(void 0,ie.ContextualKeyword._await)&&(e=!0,g.next.call(void 0)),
F.expect.call(void 0,k.TokenType.parenL),g.match.call(void 0,k.TokenType.semi)){e&&F.unexpected.call(void 0),la();return}let t=ll();if(t||g.match.call(void 0,k.TokenType._var)||g.match.call(void 0,k.TokenType.
_let)||g.match.call(void 0,k.TokenType._const)||Lf()){if(t&&F.expectContextual.call(void 0,ie.ContextualKeyword._await),g.next.call(void 0),ul(!0,h.state.type!==k.TokenType._var),g.match.call(void 0,k.
TokenType._in)||F.isContextual.call(void 0,ie.ContextualKeyword._of)){al(e);return}la();return}if(Ae.parseExpression.call(void 0,!0),g.match.call(void 0,k.TokenType._in)||F.isContextual.call(void 0,ie.
ContextualKeyword._of)){al(e);return}e&&F.unexpected.call(void 0),la()}function Of(){let e=h.state.start;g.next.call(void 0),Oo(e,!0)}function Mf(){g.next.call(void 0),Ae.parseParenExpression.call(void 0),
an(!1),g.eat.call(void 0,k.TokenType._else)&&an(!1)}function Ff(){g.next.call(void 0),F.isLineTerminator.call(void 0)||(Ae.parseExpression.call(void 0),F.semicolon.call(void 0))}function jf(){g.next.call(
void 0),Ae.parseParenExpression.call(void 0),h.state.scopeDepth++;let e=h.state.tokens.length;for(F.expect.call(void 0,k.TokenType.braceL);!g.match.call(void 0,k.TokenType.braceR)&&!h.state.error;)if(g.
match.call(void 0,k.TokenType._case)||g.match.call(void 0,k.TokenType._default)){let n=g.match.call(void 0,k.TokenType._case);g.next.call(void 0),n&&Ae.parseExpression.call(void 0),F.expect.call(void 0,
k.TokenType.colon)}else an(!0);g.next.call(void 0);let t=h.state.tokens.length;h.state.scopes.push(new Dn.Scope(e,t,!1)),h.state.scopeDepth--}function Bf(){g.next.call(void 0),Ae.parseExpression.call(
void 0),F.semicolon.call(void 0)}function Kf(){Ln.parseBindingAtom.call(void 0,!0),h.isTypeScriptEnabled&&it.tsTryParseTypeAnnotation.call(void 0)}function $f(){if(g.next.call(void 0),co(),g.match.call(
void 0,k.TokenType._catch)){g.next.call(void 0);let e=null;if(g.match.call(void 0,k.TokenType.parenL)&&(h.state.scopeDepth++,e=h.state.tokens.length,F.expect.call(void 0,k.TokenType.parenL),Kf(),F.expect.
call(void 0,k.TokenType.parenR)),co(),e!=null){let t=h.state.tokens.length;h.state.scopes.push(new Dn.Scope(e,t,!1)),h.state.scopeDepth--}}g.eat.call(void 0,k.TokenType._finally)&&co()}function _s(e){
g.next.call(void 0),ul(!1,e),F.semicolon.call(void 0)}ct.parseVarStatement=_s;function Uf(){g.next.call(void 0),Ae.parseParenExpression.call(void 0),an(!1)}function Hf(){g.next.call(void 0)}function Vf(){
an(!0)}function Wf(e){h.isTypeScriptEnabled?it.tsParseIdentifierStatement.call(void 0,e):h.isFlowEnabled?xt.flowParseIdentifierStatement.call(void 0,e):F.semicolon.call(void 0)}function co(e=!1,t=0){let n=h.
state.tokens.length;h.state.scopeDepth++,F.expect.call(void 0,k.TokenType.braceL),t&&(h.state.tokens[h.state.tokens.length-1].contextId=t),ua(k.TokenType.braceR),t&&(h.state.tokens[h.state.tokens.length-
1].contextId=t);let o=h.state.tokens.length;h.state.scopes.push(new Dn.Scope(n,o,e)),h.state.scopeDepth--}ct.parseBlock=co;function ua(e){for(;!g.eat.call(void 0,e)&&!h.state.error;)an(!0)}ct.parseBlockBody=
ua;function la(){F.expect.call(void 0,k.TokenType.semi),g.match.call(void 0,k.TokenType.semi)||Ae.parseExpression.call(void 0),F.expect.call(void 0,k.TokenType.semi),g.match.call(void 0,k.TokenType.parenR)||
Ae.parseExpression.call(void 0),F.expect.call(void 0,k.TokenType.parenR),an(!1)}function al(e){e?F.eatContextual.call(void 0,ie.ContextualKeyword._of):g.next.call(void 0),Ae.parseExpression.call(void 0),
F.expect.call(void 0,k.TokenType.parenR),an(!1)}function ul(e,t){for(;;){if(Xf(t),g.eat.call(void 0,k.TokenType.eq)){let n=h.state.tokens.length-1;Ae.parseMaybeAssign.call(void 0,e),h.state.tokens[n].
rhsEndIndex=h.state.tokens.length}if(!g.eat.call(void 0,k.TokenType.comma))break}}function Xf(e){Ln.parseBindingAtom.call(void 0,e),h.isTypeScriptEnabled?it.tsAfterParseVarHead.call(void 0):h.isFlowEnabled&&
xt.flowAfterParseVarHead.call(void 0)}function Oo(e,t,n=!1){g.match.call(void 0,k.TokenType.star)&&g.next.call(void 0),t&&!n&&!g.match.call(void 0,k.TokenType.name)&&!g.match.call(void 0,k.TokenType._yield)&&
F.unexpected.call(void 0);let o=null;g.match.call(void 0,k.TokenType.name)&&(t||(o=h.state.tokens.length,h.state.scopeDepth++),Ln.parseBindingIdentifier.call(void 0,!1));let s=h.state.tokens.length;h.
state.scopeDepth++,dl(),Ae.parseFunctionBodyAndFinish.call(void 0,e);let r=h.state.tokens.length;h.state.scopes.push(new Dn.Scope(s,r,!0)),h.state.scopeDepth--,o!==null&&(h.state.scopes.push(new Dn.Scope(
o,r,!0)),h.state.scopeDepth--)}ct.parseFunction=Oo;function dl(e=!1,t=0){h.isTypeScriptEnabled?it.tsStartParseFunctionParams.call(void 0):h.isFlowEnabled&&xt.flowStartParseFunctionParams.call(void 0),
F.expect.call(void 0,k.TokenType.parenL),t&&(h.state.tokens[h.state.tokens.length-1].contextId=t),Ln.parseBindingList.call(void 0,k.TokenType.parenR,!1,!1,e,t),t&&(h.state.tokens[h.state.tokens.length-
1].contextId=t)}ct.parseFunctionParams=dl;function gs(e,t=!1){let n=h.getNextContextId.call(void 0);g.next.call(void 0),h.state.tokens[h.state.tokens.length-1].contextId=n,h.state.tokens[h.state.tokens.
length-1].isExpression=!e;let o=null;e||(o=h.state.tokens.length,h.state.scopeDepth++),Yf(e,t),Qf();let s=h.state.tokens.length;if(Jf(n),!h.state.error&&(h.state.tokens[s].contextId=n,h.state.tokens[h.
state.tokens.length-1].contextId=n,o!==null)){let r=h.state.tokens.length;h.state.scopes.push(new Dn.Scope(o,r,!1)),h.state.scopeDepth--}}ct.parseClass=gs;function hl(){return g.match.call(void 0,k.TokenType.
eq)||g.match.call(void 0,k.TokenType.semi)||g.match.call(void 0,k.TokenType.braceR)||g.match.call(void 0,k.TokenType.bang)||g.match.call(void 0,k.TokenType.colon)}function fl(){return g.match.call(void 0,
k.TokenType.parenL)||g.match.call(void 0,k.TokenType.lessThan)}function Jf(e){for(F.expect.call(void 0,k.TokenType.braceL);!g.eat.call(void 0,k.TokenType.braceR)&&!h.state.error;){if(g.eat.call(void 0,
k.TokenType.semi))continue;if(g.match.call(void 0,k.TokenType.at)){cl();continue}let t=h.state.start;Gf(t,e)}}function Gf(e,t){h.isTypeScriptEnabled&&it.tsParseModifiers.call(void 0,[ie.ContextualKeyword.
_declare,ie.ContextualKeyword._public,ie.ContextualKeyword._protected,ie.ContextualKeyword._private,ie.ContextualKeyword._override]);let n=!1;if(g.match.call(void 0,k.TokenType.name)&&h.state.contextualKeyword===
ie.ContextualKeyword._static){if(Ae.parseIdentifier.call(void 0),fl()){Lo(e,!1);return}else if(hl()){qo();return}if(h.state.tokens[h.state.tokens.length-1].type=k.TokenType._static,n=!0,g.match.call(void 0,
k.TokenType.braceL)){h.state.tokens[h.state.tokens.length-1].contextId=t,co();return}}zf(e,n,t)}function zf(e,t,n){if(h.isTypeScriptEnabled&&it.tsTryParseClassMemberWithIsStatic.call(void 0,t))return;
if(g.eat.call(void 0,k.TokenType.star)){lo(n),Lo(e,!1);return}lo(n);let o=!1,s=h.state.tokens[h.state.tokens.length-1];s.contextualKeyword===ie.ContextualKeyword._constructor&&(o=!0),ca(),fl()?Lo(e,o):
hl()?qo():s.contextualKeyword===ie.ContextualKeyword._async&&!F.isLineTerminator.call(void 0)?(h.state.tokens[h.state.tokens.length-1].type=k.TokenType._async,g.match.call(void 0,k.TokenType.star)&&g.
next.call(void 0),lo(n),ca(),Lo(e,!1)):(s.contextualKeyword===ie.ContextualKeyword._get||s.contextualKeyword===ie.ContextualKeyword._set)&&!(F.isLineTerminator.call(void 0)&&g.match.call(void 0,k.TokenType.
star))?(s.contextualKeyword===ie.ContextualKeyword._get?h.state.tokens[h.state.tokens.length-1].type=k.TokenType._get:h.state.tokens[h.state.tokens.length-1].type=k.TokenType._set,lo(n),Lo(e,!1)):s.contextualKeyword===
ie.ContextualKeyword._accessor&&!F.isLineTerminator.call(void 0)?(lo(n),qo()):F.isLineTerminator.call(void 0)?qo():F.unexpected.call(void 0)}function Lo(e,t){h.isTypeScriptEnabled?it.tsTryParseTypeParameters.
call(void 0):h.isFlowEnabled&&g.match.call(void 0,k.TokenType.lessThan)&&xt.flowParseTypeParameterDeclaration.call(void 0),Ae.parseMethod.call(void 0,e,t)}function lo(e){Ae.parsePropertyName.call(void 0,
e)}ct.parseClassPropertyName=lo;function ca(){if(h.isTypeScriptEnabled){let e=g.pushTypeContext.call(void 0,0);g.eat.call(void 0,k.TokenType.question),g.popTypeContext.call(void 0,e)}}ct.parsePostMemberNameModifiers=
ca;function qo(){if(h.isTypeScriptEnabled?(g.eatTypeToken.call(void 0,k.TokenType.bang),it.tsTryParseTypeAnnotation.call(void 0)):h.isFlowEnabled&&g.match.call(void 0,k.TokenType.colon)&&xt.flowParseTypeAnnotation.
call(void 0),g.match.call(void 0,k.TokenType.eq)){let e=h.state.tokens.length;g.next.call(void 0),Ae.parseMaybeAssign.call(void 0),h.state.tokens[e].rhsEndIndex=h.state.tokens.length}F.semicolon.call(
void 0)}ct.parseClassProperty=qo;function Yf(e,t=!1){h.isTypeScriptEnabled&&(!e||t)&&F.isContextual.call(void 0,ie.ContextualKeyword._implements)||(g.match.call(void 0,k.TokenType.name)&&Ln.parseBindingIdentifier.
call(void 0,!0),h.isTypeScriptEnabled?it.tsTryParseTypeParameters.call(void 0):h.isFlowEnabled&&g.match.call(void 0,k.TokenType.lessThan)&&xt.flowParseTypeParameterDeclaration.call(void 0))}function Qf(){
let e=!1;g.eat.call(void 0,k.TokenType._extends)?(Ae.parseExprSubscripts.call(void 0),e=!0):e=!1,h.isTypeScriptEnabled?it.tsAfterParseClassSuper.call(void 0,e):h.isFlowEnabled&&xt.flowAfterParseClassSuper.
call(void 0,e)}function Tl(){let e=h.state.tokens.length-1;h.isTypeScriptEnabled&&it.tsTryParseExport.call(void 0)||(nT()?oT():tT()?(Ae.parseIdentifier.call(void 0),g.match.call(void 0,k.TokenType.comma)&&
g.lookaheadType.call(void 0)===k.TokenType.star?(F.expect.call(void 0,k.TokenType.comma),F.expect.call(void 0,k.TokenType.star),F.expectContextual.call(void 0,ie.ContextualKeyword._as),Ae.parseIdentifier.
call(void 0)):kl(),Mo()):g.eat.call(void 0,k.TokenType._default)?Zf():rT()?eT():(da(),Mo()),h.state.tokens[e].rhsEndIndex=h.state.tokens.length)}ct.parseExport=Tl;function Zf(){if(h.isTypeScriptEnabled&&
it.tsTryParseExportDefaultExpression.call(void 0)||h.isFlowEnabled&&xt.flowTryParseExportDefaultExpression.call(void 0))return;let e=h.state.start;g.eat.call(void 0,k.TokenType._function)?Oo(e,!0,!0):
F.isContextual.call(void 0,ie.ContextualKeyword._async)&&g.lookaheadType.call(void 0)===k.TokenType._function?(F.eatContextual.call(void 0,ie.ContextualKeyword._async),g.eat.call(void 0,k.TokenType._function),
Oo(e,!0,!0)):g.match.call(void 0,k.TokenType._class)?gs(!0,!0):g.match.call(void 0,k.TokenType.at)?(pa(),gs(!0,!0)):(Ae.parseMaybeAssign.call(void 0),F.semicolon.call(void 0))}function eT(){h.isTypeScriptEnabled?
it.tsParseExportDeclaration.call(void 0):h.isFlowEnabled?xt.flowParseExportDeclaration.call(void 0):an(!0)}function tT(){if(h.isTypeScriptEnabled&&it.tsIsDeclarationStart.call(void 0))return!1;if(h.isFlowEnabled&&
xt.flowShouldDisallowExportDefaultSpecifier.call(void 0))return!1;if(g.match.call(void 0,k.TokenType.name))return h.state.contextualKeyword!==ie.ContextualKeyword._async;if(!g.match.call(void 0,k.TokenType.
_default))return!1;let e=g.nextTokenStart.call(void 0),t=g.lookaheadTypeAndKeyword.call(void 0),n=t.type===k.TokenType.name&&t.contextualKeyword===ie.ContextualKeyword._from;if(t.type===k.TokenType.comma)
return!0;if(n){let o=h.input.charCodeAt(g.nextTokenStartSince.call(void 0,e+4));return o===rl.charCodes.quotationMark||o===rl.charCodes.apostrophe}return!1}function kl(){g.eat.call(void 0,k.TokenType.
comma)&&da()}function Mo(){F.eatContextual.call(void 0,ie.ContextualKeyword._from)&&(Ae.parseExprAtom.call(void 0),vl()),F.semicolon.call(void 0)}ct.parseExportFrom=Mo;function nT(){return h.isFlowEnabled?
xt.flowShouldParseExportStar.call(void 0):g.match.call(void 0,k.TokenType.star)}function oT(){h.isFlowEnabled?xt.flowParseExportStar.call(void 0):ml()}function ml(){F.expect.call(void 0,k.TokenType.star),
F.isContextual.call(void 0,ie.ContextualKeyword._as)?sT():Mo()}ct.baseParseExportStar=ml;function sT(){g.next.call(void 0),h.state.tokens[h.state.tokens.length-1].type=k.TokenType._as,Ae.parseIdentifier.
call(void 0),kl(),Mo()}function rT(){return h.isTypeScriptEnabled&&it.tsIsDeclarationStart.call(void 0)||h.isFlowEnabled&&xt.flowShouldParseExportDeclaration.call(void 0)||h.state.type===k.TokenType._var||
h.state.type===k.TokenType._const||h.state.type===k.TokenType._let||h.state.type===k.TokenType._function||h.state.type===k.TokenType._class||F.isContextual.call(void 0,ie.ContextualKeyword._async)||g.
match.call(void 0,k.TokenType.at)}function da(){let e=!0;for(F.expect.call(void 0,k.TokenType.braceL);!g.eat.call(void 0,k.TokenType.braceR)&&!h.state.error;){if(e)e=!1;else if(F.expect.call(void 0,k.
TokenType.comma),g.eat.call(void 0,k.TokenType.braceR))break;aT()}}ct.parseExportSpecifiers=da;function aT(){if(h.isTypeScriptEnabled){it.tsParseExportSpecifier.call(void 0);return}Ae.parseIdentifier.
call(void 0),h.state.tokens[h.state.tokens.length-1].identifierRole=g.IdentifierRole.ExportAccess,F.eatContextual.call(void 0,ie.ContextualKeyword._as)&&Ae.parseIdentifier.call(void 0)}function iT(){let e=h.
state.snapshot();return F.expectContextual.call(void 0,ie.ContextualKeyword._module),F.eatContextual.call(void 0,ie.ContextualKeyword._from)?F.isContextual.call(void 0,ie.ContextualKeyword._from)?(h.state.
restoreFromSnapshot(e),!0):(h.state.restoreFromSnapshot(e),!1):g.match.call(void 0,k.TokenType.comma)?(h.state.restoreFromSnapshot(e),!1):(h.state.restoreFromSnapshot(e),!0)}function lT(){F.isContextual.
call(void 0,ie.ContextualKeyword._module)&&iT()&&g.next.call(void 0)}function yl(){if(h.isTypeScriptEnabled&&g.match.call(void 0,k.TokenType.name)&&g.lookaheadType.call(void 0)===k.TokenType.eq){it.tsParseImportEqualsDeclaration.
call(void 0);return}if(h.isTypeScriptEnabled&&F.isContextual.call(void 0,ie.ContextualKeyword._type)){let e=g.lookaheadTypeAndKeyword.call(void 0);if(e.type===k.TokenType.name&&e.contextualKeyword!==ie.
ContextualKeyword._from){if(F.expectContextual.call(void 0,ie.ContextualKeyword._type),g.lookaheadType.call(void 0)===k.TokenType.eq){it.tsParseImportEqualsDeclaration.call(void 0);return}}else(e.type===
k.TokenType.star||e.type===k.TokenType.braceL)&&F.expectContextual.call(void 0,ie.ContextualKeyword._type)}g.match.call(void 0,k.TokenType.string)||(lT(),pT(),F.expectContextual.call(void 0,ie.ContextualKeyword.
_from)),Ae.parseExprAtom.call(void 0),vl(),F.semicolon.call(void 0)}ct.parseImport=yl;function cT(){return g.match.call(void 0,k.TokenType.name)}function il(){Ln.parseImportedIdentifier.call(void 0)}function pT(){
h.isFlowEnabled&&xt.flowStartParseImportSpecifiers.call(void 0);let e=!0;if(!(cT()&&(il(),!g.eat.call(void 0,k.TokenType.comma)))){if(g.match.call(void 0,k.TokenType.star)){g.next.call(void 0),F.expectContextual.
call(void 0,ie.ContextualKeyword._as),il();return}for(F.expect.call(void 0,k.TokenType.braceL);!g.eat.call(void 0,k.TokenType.braceR)&&!h.state.error;){if(e)e=!1;else if(g.eat.call(void 0,k.TokenType.
colon)&&F.unexpected.call(void 0,"ES2015 named imports do not destructure. Use another statement for destructuring after the import."),F.expect.call(void 0,k.TokenType.comma),g.eat.call(void 0,k.TokenType.
braceR))break;uT()}}}function uT(){if(h.isTypeScriptEnabled){it.tsParseImportSpecifier.call(void 0);return}if(h.isFlowEnabled){xt.flowParseImportSpecifier.call(void 0);return}Ln.parseImportedIdentifier.
call(void 0),F.isContextual.call(void 0,ie.ContextualKeyword._as)&&(h.state.tokens[h.state.tokens.length-1].identifierRole=g.IdentifierRole.ImportAccess,g.next.call(void 0),Ln.parseImportedIdentifier.
call(void 0))}function vl(){(g.match.call(void 0,k.TokenType._with)||F.isContextual.call(void 0,ie.ContextualKeyword._assert)&&!F.hasPrecedingLineBreak.call(void 0))&&(g.next.call(void 0),Ae.parseObj.
call(void 0,!1,!1))}});var gl=z(Ta=>{"use strict";Object.defineProperty(Ta,"__esModule",{value:!0});var xl=pt(),_l=Kt(),fa=$t(),dT=Po();function hT(){return fa.state.pos===0&&fa.input.charCodeAt(0)===_l.charCodes.numberSign&&
fa.input.charCodeAt(1)===_l.charCodes.exclamationMark&&xl.skipLineComment.call(void 0,2),xl.nextToken.call(void 0),dT.parseTopLevel.call(void 0)}Ta.parseFile=hT});var ha=z(Is=>{"use strict";Object.defineProperty(Is,"__esModule",{value:!0});var ws=$t(),fT=gl(),ka=class{constructor(t,n){this.tokens=t,this.scopes=n}};Is.File=ka;function TT(e,t,n,o){if(o&&n)throw new Error(
"Cannot combine flow and typescript plugins.");ws.initParser.call(void 0,e,t,n,o);let s=fT.parseFile.call(void 0);if(ws.state.error)throw ws.augmentError.call(void 0,ws.state.error);return s}Is.parse=
TT});var wl=z(ma=>{"use strict";Object.defineProperty(ma,"__esModule",{value:!0});var kT=ht();function mT(e){let t=e.currentIndex(),n=0,o=e.currentToken();do{let s=e.tokens[t];if(s.isOptionalChainStart&&n++,
s.isOptionalChainEnd&&n--,n+=s.numNullishCoalesceStarts,n-=s.numNullishCoalesceEnds,s.contextualKeyword===kT.ContextualKeyword._await&&s.identifierRole==null&&s.scopeDepth===o.scopeDepth)return!0;t+=1}while(n>
0&&t<e.tokens.length);return!1}ma.default=mT});var Il=z(va=>{"use strict";Object.defineProperty(va,"__esModule",{value:!0});function yT(e){return e&&e.__esModule?e:{default:e}}var Cs=xe(),vT=wl(),xT=yT(vT),ya=class e{__init(){this.resultCode=""}__init2(){
this.resultMappings=new Array(this.tokens.length)}__init3(){this.tokenIndex=0}constructor(t,n,o,s,r){this.code=t,this.tokens=n,this.isFlowEnabled=o,this.disableESTransforms=s,this.helperManager=r,e.prototype.
__init.call(this),e.prototype.__init2.call(this),e.prototype.__init3.call(this)}snapshot(){return{resultCode:this.resultCode,tokenIndex:this.tokenIndex}}restoreToSnapshot(t){this.resultCode=t.resultCode,
this.tokenIndex=t.tokenIndex}dangerouslyGetAndRemoveCodeSinceSnapshot(t){let n=this.resultCode.slice(t.resultCode.length);return this.resultCode=t.resultCode,n}reset(){this.resultCode="",this.resultMappings=
new Array(this.tokens.length),this.tokenIndex=0}matchesContextualAtIndex(t,n){return this.matches1AtIndex(t,Cs.TokenType.name)&&this.tokens[t].contextualKeyword===n}identifierNameAtIndex(t){return this.
identifierNameForToken(this.tokens[t])}identifierNameAtRelativeIndex(t){return this.identifierNameForToken(this.tokenAtRelativeIndex(t))}identifierName(){return this.identifierNameForToken(this.currentToken())}identifierNameForToken(t){
return this.code.slice(t.start,t.end)}rawCodeForToken(t){return this.code.slice(t.start,t.end)}stringValueAtIndex(t){return this.stringValueForToken(this.tokens[t])}stringValue(){return this.stringValueForToken(
this.currentToken())}stringValueForToken(t){return this.code.slice(t.start+1,t.end-1)}matches1AtIndex(t,n){return this.tokens[t].type===n}matches2AtIndex(t,n,o){return this.tokens[t].type===n&&this.tokens[t+
1].type===o}matches3AtIndex(t,n,o,s){return this.tokens[t].type===n&&this.tokens[t+1].type===o&&this.tokens[t+2].type===s}matches1(t){return this.tokens[this.tokenIndex].type===t}matches2(t,n){return this.
tokens[this.tokenIndex].type===t&&this.tokens[this.tokenIndex+1].type===n}matches3(t,n,o){return this.tokens[this.tokenIndex].type===t&&this.tokens[this.tokenIndex+1].type===n&&this.tokens[this.tokenIndex+
2].type===o}matches4(t,n,o,s){return this.tokens[this.tokenIndex].type===t&&this.tokens[this.tokenIndex+1].type===n&&this.tokens[this.tokenIndex+2].type===o&&this.tokens[this.tokenIndex+3].type===s}matches5(t,n,o,s,r){
return this.tokens[this.tokenIndex].type===t&&this.tokens[this.tokenIndex+1].type===n&&this.tokens[this.tokenIndex+2].type===o&&this.tokens[this.tokenIndex+3].type===s&&this.tokens[this.tokenIndex+4].
type===r}matchesContextual(t){return this.matchesContextualAtIndex(this.tokenIndex,t)}matchesContextIdAndLabel(t,n){return this.matches1(t)&&this.currentToken().contextId===n}previousWhitespaceAndComments(){
let t=this.code.slice(this.tokenIndex>0?this.tokens[this.tokenIndex-1].end:0,this.tokenIndex<this.tokens.length?this.tokens[this.tokenIndex].start:this.code.length);return this.isFlowEnabled&&(t=t.replace(
/@flow/g,"")),t}replaceToken(t){this.resultCode+=this.previousWhitespaceAndComments(),this.appendTokenPrefix(),this.resultMappings[this.tokenIndex]=this.resultCode.length,this.resultCode+=t,this.appendTokenSuffix(),
this.tokenIndex++}replaceTokenTrimmingLeftWhitespace(t){this.resultCode+=this.previousWhitespaceAndComments().replace(/[^\r\n]/g,""),this.appendTokenPrefix(),this.resultMappings[this.tokenIndex]=this.
resultCode.length,this.resultCode+=t,this.appendTokenSuffix(),this.tokenIndex++}removeInitialToken(){this.replaceToken("")}removeToken(){this.replaceTokenTrimmingLeftWhitespace("")}removeBalancedCode(){
let t=0;for(;!this.isAtEnd();){if(this.matches1(Cs.TokenType.braceL))t++;else if(this.matches1(Cs.TokenType.braceR)){if(t===0)return;t--}this.removeToken()}}copyExpectedToken(t){if(this.tokens[this.tokenIndex].
type!==t)throw new Error(`Expected token ${t}`);this.copyToken()}copyToken(){this.resultCode+=this.previousWhitespaceAndComments(),this.appendTokenPrefix(),this.resultMappings[this.tokenIndex]=this.resultCode.
length,this.resultCode+=this.code.slice(this.tokens[this.tokenIndex].start,this.tokens[this.tokenIndex].end),this.appendTokenSuffix(),this.tokenIndex++}copyTokenWithPrefix(t){this.resultCode+=this.previousWhitespaceAndComments(),
this.appendTokenPrefix(),this.resultCode+=t,this.resultMappings[this.tokenIndex]=this.resultCode.length,this.resultCode+=this.code.slice(this.tokens[this.tokenIndex].start,this.tokens[this.tokenIndex].
end),this.appendTokenSuffix(),this.tokenIndex++}appendTokenPrefix(){let t=this.currentToken();if((t.numNullishCoalesceStarts||t.isOptionalChainStart)&&(t.isAsyncOperation=xT.default.call(void 0,this)),
!this.disableESTransforms){if(t.numNullishCoalesceStarts)for(let n=0;n<t.numNullishCoalesceStarts;n++)t.isAsyncOperation?(this.resultCode+="await ",this.resultCode+=this.helperManager.getHelperName("a\
syncNullishCoalesce")):this.resultCode+=this.helperManager.getHelperName("nullishCoalesce"),this.resultCode+="(";t.isOptionalChainStart&&(t.isAsyncOperation&&(this.resultCode+="await "),this.tokenIndex>
0&&this.tokenAtRelativeIndex(-1).type===Cs.TokenType._delete?t.isAsyncOperation?this.resultCode+=this.helperManager.getHelperName("asyncOptionalChainDelete"):this.resultCode+=this.helperManager.getHelperName(
"optionalChainDelete"):t.isAsyncOperation?this.resultCode+=this.helperManager.getHelperName("asyncOptionalChain"):this.resultCode+=this.helperManager.getHelperName("optionalChain"),this.resultCode+="(\
[")}}appendTokenSuffix(){let t=this.currentToken();if(t.isOptionalChainEnd&&!this.disableESTransforms&&(this.resultCode+="])"),t.numNullishCoalesceEnds&&!this.disableESTransforms)for(let n=0;n<t.numNullishCoalesceEnds;n++)
this.resultCode+="))"}appendCode(t){this.resultCode+=t}currentToken(){return this.tokens[this.tokenIndex]}currentTokenCode(){let t=this.currentToken();return this.code.slice(t.start,t.end)}tokenAtRelativeIndex(t){
return this.tokens[this.tokenIndex+t]}currentIndex(){return this.tokenIndex}nextToken(){if(this.tokenIndex===this.tokens.length)throw new Error("Unexpectedly reached end of input.");this.tokenIndex++}previousToken(){
this.tokenIndex--}finish(){if(this.tokenIndex!==this.tokens.length)throw new Error("Tried to finish processing tokens before reaching the end.");return this.resultCode+=this.previousWhitespaceAndComments(),
{code:this.resultCode,mappings:this.resultMappings}}isAtEnd(){return this.tokenIndex===this.tokens.length}};va.default=ya});var Sl=z(_a=>{"use strict";Object.defineProperty(_a,"__esModule",{value:!0});var Cl=ht(),Ce=xe();function _T(e,t,n,o){let s=t.snapshot(),r=gT(t),u=[],x=[],L=[],R=null,$=[],J=[],q=t.currentToken().contextId;
if(q==null)throw new Error("Expected non-null class context ID on class open-brace.");for(t.nextToken();!t.matchesContextIdAndLabel(Ce.TokenType.braceR,q);)if(t.matchesContextual(Cl.ContextualKeyword.
_constructor)&&!t.currentToken().isType)({constructorInitializerStatements:u,constructorInsertPos:R}=bl(t));else if(t.matches1(Ce.TokenType.semi))o||J.push({start:t.currentIndex(),end:t.currentIndex()+
1}),t.nextToken();else if(t.currentToken().isType)t.nextToken();else{let U=t.currentIndex(),V=!1,se=!1,O=!1;for(;bs(t.currentToken());)t.matches1(Ce.TokenType._static)&&(V=!0),t.matches1(Ce.TokenType.
hash)&&(se=!0),(t.matches1(Ce.TokenType._declare)||t.matches1(Ce.TokenType._abstract))&&(O=!0),t.nextToken();if(V&&t.matches1(Ce.TokenType.braceL)){xa(t,q);continue}if(se){xa(t,q);continue}if(t.matchesContextual(
Cl.ContextualKeyword._constructor)&&!t.currentToken().isType){({constructorInitializerStatements:u,constructorInsertPos:R}=bl(t));continue}let j=t.currentIndex();if(wT(t),t.matches1(Ce.TokenType.lessThan)||
t.matches1(Ce.TokenType.parenL)){xa(t,q);continue}for(;t.currentToken().isType;)t.nextToken();if(t.matches1(Ce.TokenType.eq)){let te=t.currentIndex(),De=t.currentToken().rhsEndIndex;if(De==null)throw new Error(
"Expected rhsEndIndex on class field assignment.");for(t.nextToken();t.currentIndex()<De;)e.processToken();let ye;V?(ye=n.claimFreeName("__initStatic"),L.push(ye)):(ye=n.claimFreeName("__init"),x.push(
ye)),$.push({initializerName:ye,equalsIndex:te,start:j,end:t.currentIndex()})}else(!o||O)&&J.push({start:U,end:t.currentIndex()})}return t.restoreToSnapshot(s),o?{headerInfo:r,constructorInitializerStatements:u,
instanceInitializerNames:[],staticInitializerNames:[],constructorInsertPos:R,fields:[],rangesToRemove:J}:{headerInfo:r,constructorInitializerStatements:u,instanceInitializerNames:x,staticInitializerNames:L,
constructorInsertPos:R,fields:$,rangesToRemove:J}}_a.default=_T;function xa(e,t){for(e.nextToken();e.currentToken().contextId!==t;)e.nextToken();for(;bs(e.tokenAtRelativeIndex(-1));)e.previousToken()}
function gT(e){let t=e.currentToken(),n=t.contextId;if(n==null)throw new Error("Expected context ID on class token.");let o=t.isExpression;if(o==null)throw new Error("Expected isExpression on class to\
ken.");let s=null,r=!1;for(e.nextToken(),e.matches1(Ce.TokenType.name)&&(s=e.identifierName());!e.matchesContextIdAndLabel(Ce.TokenType.braceL,n);)e.matches1(Ce.TokenType._extends)&&!e.currentToken().
isType&&(r=!0),e.nextToken();return{isExpression:o,className:s,hasSuperclass:r}}function bl(e){let t=[];e.nextToken();let n=e.currentToken().contextId;if(n==null)throw new Error("Expected context ID o\
n open-paren starting constructor params.");for(;!e.matchesContextIdAndLabel(Ce.TokenType.parenR,n);)if(e.currentToken().contextId===n){if(e.nextToken(),bs(e.currentToken())){for(e.nextToken();bs(e.currentToken());)
e.nextToken();let r=e.currentToken();if(r.type!==Ce.TokenType.name)throw new Error("Expected identifier after access modifiers in constructor arg.");let u=e.identifierNameForToken(r);t.push(`this.${u}\
 = ${u}`)}}else e.nextToken();for(e.nextToken();e.currentToken().isType;)e.nextToken();let o=e.currentIndex(),s=!1;for(;!e.matchesContextIdAndLabel(Ce.TokenType.braceR,n);){if(!s&&e.matches2(Ce.TokenType.
_super,Ce.TokenType.parenL)){e.nextToken();let r=e.currentToken().contextId;if(r==null)throw new Error("Expected a context ID on the super call");for(;!e.matchesContextIdAndLabel(Ce.TokenType.parenR,r);)
e.nextToken();o=e.currentIndex(),s=!0}e.nextToken()}return e.nextToken(),{constructorInitializerStatements:t,constructorInsertPos:o}}function bs(e){return[Ce.TokenType._async,Ce.TokenType._get,Ce.TokenType.
_set,Ce.TokenType.plus,Ce.TokenType.minus,Ce.TokenType._readonly,Ce.TokenType._static,Ce.TokenType._public,Ce.TokenType._private,Ce.TokenType._protected,Ce.TokenType._override,Ce.TokenType._abstract,Ce.
TokenType.star,Ce.TokenType._declare,Ce.TokenType.hash].includes(e.type)}function wT(e){if(e.matches1(Ce.TokenType.bracketL)){let n=e.currentToken().contextId;if(n==null)throw new Error("Expected clas\
s context ID on computed name open bracket.");for(;!e.matchesContextIdAndLabel(Ce.TokenType.bracketR,n);)e.nextToken();e.nextToken()}else e.nextToken()}});var wa=z(ga=>{"use strict";Object.defineProperty(ga,"__esModule",{value:!0});var El=xe();function IT(e){if(e.removeInitialToken(),e.removeToken(),e.removeToken(),e.removeToken(),e.matches1(El.TokenType.
parenL))e.removeToken(),e.removeToken(),e.removeToken();else for(;e.matches1(El.TokenType.dot);)e.removeToken(),e.removeToken()}ga.default=IT});var Ia=z(Ss=>{"use strict";Object.defineProperty(Ss,"__esModule",{value:!0});var CT=pt(),bT=xe(),ST={typeDeclarations:new Set,valueDeclarations:new Set};Ss.EMPTY_DECLARATION_INFO=ST;function ET(e){let t=new Set,
n=new Set;for(let o=0;o<e.tokens.length;o++){let s=e.tokens[o];s.type===bT.TokenType.name&&CT.isTopLevelDeclaration.call(void 0,s)&&(s.isType?t.add(e.identifierNameForToken(s)):n.add(e.identifierNameForToken(
s)))}return{typeDeclarations:t,valueDeclarations:n}}Ss.default=ET});var ba=z(Ca=>{"use strict";Object.defineProperty(Ca,"__esModule",{value:!0});var AT=ht(),Al=xe();function PT(e){let t=e.currentIndex();for(;!e.matches1AtIndex(t,Al.TokenType.braceR);)t++;return e.matchesContextualAtIndex(
t+1,AT.ContextualKeyword._from)&&e.matches1AtIndex(t+2,Al.TokenType.string)}Ca.default=PT});var Ea=z(Sa=>{"use strict";Object.defineProperty(Sa,"__esModule",{value:!0});var RT=ht(),Es=xe();function NT(e){(e.matches2(Es.TokenType._with,Es.TokenType.braceL)||e.matches2(Es.TokenType.name,Es.TokenType.
braceL)&&e.matchesContextual(RT.ContextualKeyword._assert))&&(e.removeToken(),e.removeToken(),e.removeBalancedCode(),e.removeToken())}Sa.removeMaybeImportAttributes=NT});var Pa=z(Aa=>{"use strict";Object.defineProperty(Aa,"__esModule",{value:!0});var Pl=xe();function DT(e,t,n,o){if(!e||t)return!1;let s=n.currentToken();if(s.rhsEndIndex==null)throw new Error("Expected \
non-null rhsEndIndex on export token.");let r=s.rhsEndIndex-n.currentIndex();if(r!==3&&!(r===4&&n.matches1AtIndex(s.rhsEndIndex-1,Pl.TokenType.semi)))return!1;let u=n.tokenAtRelativeIndex(2);if(u.type!==
Pl.TokenType.name)return!1;let x=n.identifierNameForToken(u);return o.typeDeclarations.has(x)&&!o.valueDeclarations.has(x)}Aa.default=DT});var Nl=z(Na=>{"use strict";Object.defineProperty(Na,"__esModule",{value:!0});function po(e){return e&&e.__esModule?e:{default:e}}var As=pt(),Un=ht(),T=xe(),LT=wa(),qT=po(LT),Rl=Ia(),OT=po(Rl),MT=mo(),
FT=po(MT),jT=ba(),BT=po(jT),Ps=Ea(),KT=Pa(),$T=po(KT),UT=Gt(),HT=po(UT),Ra=class e extends HT.default{__init(){this.hadExport=!1}__init2(){this.hadNamedExport=!1}__init3(){this.hadDefaultExport=!1}constructor(t,n,o,s,r,u,x,L,R,$,J,q){
super(),this.rootTransformer=t,this.tokens=n,this.importProcessor=o,this.nameManager=s,this.helperManager=r,this.reactHotLoaderTransformer=u,this.enableLegacyBabel5ModuleInterop=x,this.enableLegacyTypeScriptModuleInterop=
L,this.isTypeScriptTransformEnabled=R,this.isFlowTransformEnabled=$,this.preserveDynamicImport=J,this.keepUnusedImports=q,e.prototype.__init.call(this),e.prototype.__init2.call(this),e.prototype.__init3.
call(this),this.declarationInfo=R?OT.default.call(void 0,n):Rl.EMPTY_DECLARATION_INFO}getPrefixCode(){let t="";return this.hadExport&&(t+='Object.defineProperty(exports, "__esModule", {value: true});'),
t}getSuffixCode(){return this.enableLegacyBabel5ModuleInterop&&this.hadDefaultExport&&!this.hadNamedExport?`
module.exports = exports.default;
`:""}process(){return this.tokens.matches3(T.TokenType._import,T.TokenType.name,T.TokenType.eq)?this.processImportEquals():this.tokens.matches1(T.TokenType._import)?(this.processImport(),!0):this.tokens.
matches2(T.TokenType._export,T.TokenType.eq)?(this.tokens.replaceToken("module.exports"),!0):this.tokens.matches1(T.TokenType._export)&&!this.tokens.currentToken().isType?(this.hadExport=!0,this.processExport()):
this.tokens.matches2(T.TokenType.name,T.TokenType.postIncDec)&&this.processPostIncDec()?!0:this.tokens.matches1(T.TokenType.name)||this.tokens.matches1(T.TokenType.jsxName)?this.processIdentifier():this.
tokens.matches1(T.TokenType.eq)?this.processAssignment():this.tokens.matches1(T.TokenType.assign)?this.processComplexAssignment():this.tokens.matches1(T.TokenType.preIncDec)?this.processPreIncDec():!1}processImportEquals(){
let t=this.tokens.identifierNameAtIndex(this.tokens.currentIndex()+1);return this.importProcessor.shouldAutomaticallyElideImportedName(t)?qT.default.call(void 0,this.tokens):this.tokens.replaceToken("\
const"),!0}processImport(){if(this.tokens.matches2(T.TokenType._import,T.TokenType.parenL)){if(this.preserveDynamicImport){this.tokens.copyToken();return}let n=this.enableLegacyTypeScriptModuleInterop?
"":`${this.helperManager.getHelperName("interopRequireWildcard")}(`;this.tokens.replaceToken(`Promise.resolve().then(() => ${n}require`);let o=this.tokens.currentToken().contextId;if(o==null)throw new Error(
"Expected context ID on dynamic import invocation.");for(this.tokens.copyToken();!this.tokens.matchesContextIdAndLabel(T.TokenType.parenR,o);)this.rootTransformer.processToken();this.tokens.replaceToken(
n?")))":"))");return}if(this.removeImportAndDetectIfShouldElide())this.tokens.removeToken();else{let n=this.tokens.stringValue();this.tokens.replaceTokenTrimmingLeftWhitespace(this.importProcessor.claimImportCode(
n)),this.tokens.appendCode(this.importProcessor.claimImportCode(n))}Ps.removeMaybeImportAttributes.call(void 0,this.tokens),this.tokens.matches1(T.TokenType.semi)&&this.tokens.removeToken()}removeImportAndDetectIfShouldElide(){
if(this.tokens.removeInitialToken(),this.tokens.matchesContextual(Un.ContextualKeyword._type)&&!this.tokens.matches1AtIndex(this.tokens.currentIndex()+1,T.TokenType.comma)&&!this.tokens.matchesContextualAtIndex(
this.tokens.currentIndex()+1,Un.ContextualKeyword._from))return this.removeRemainingImport(),!0;if(this.tokens.matches1(T.TokenType.name)||this.tokens.matches1(T.TokenType.star))return this.removeRemainingImport(),
!1;if(this.tokens.matches1(T.TokenType.string))return!1;let t=!1,n=!1;for(;!this.tokens.matches1(T.TokenType.string);)(!t&&this.tokens.matches1(T.TokenType.braceL)||this.tokens.matches1(T.TokenType.comma))&&
(this.tokens.removeToken(),this.tokens.matches1(T.TokenType.braceR)||(n=!0),(this.tokens.matches2(T.TokenType.name,T.TokenType.comma)||this.tokens.matches2(T.TokenType.name,T.TokenType.braceR)||this.tokens.
matches4(T.TokenType.name,T.TokenType.name,T.TokenType.name,T.TokenType.comma)||this.tokens.matches4(T.TokenType.name,T.TokenType.name,T.TokenType.name,T.TokenType.braceR))&&(t=!0)),this.tokens.removeToken();
return this.keepUnusedImports?!1:this.isTypeScriptTransformEnabled?!t:this.isFlowTransformEnabled?n&&!t:!1}removeRemainingImport(){for(;!this.tokens.matches1(T.TokenType.string);)this.tokens.removeToken()}processIdentifier(){
let t=this.tokens.currentToken();if(t.shadowsGlobal)return!1;if(t.identifierRole===As.IdentifierRole.ObjectShorthand)return this.processObjectShorthand();if(t.identifierRole!==As.IdentifierRole.Access)
return!1;let n=this.importProcessor.getIdentifierReplacement(this.tokens.identifierNameForToken(t));if(!n)return!1;let o=this.tokens.currentIndex()+1;for(;o<this.tokens.tokens.length&&this.tokens.tokens[o].
type===T.TokenType.parenR;)o++;return this.tokens.tokens[o].type===T.TokenType.parenL?this.tokens.tokenAtRelativeIndex(1).type===T.TokenType.parenL&&this.tokens.tokenAtRelativeIndex(-1).type!==T.TokenType.
_new?(this.tokens.replaceToken(`${n}.call(void 0, `),this.tokens.removeToken(),this.rootTransformer.processBalancedCode(),this.tokens.copyExpectedToken(T.TokenType.parenR)):this.tokens.replaceToken(`(\
0, ${n})`):this.tokens.replaceToken(n),!0}processObjectShorthand(){let t=this.tokens.identifierName(),n=this.importProcessor.getIdentifierReplacement(t);return n?(this.tokens.replaceToken(`${t}: ${n}`),
!0):!1}processExport(){if(this.tokens.matches2(T.TokenType._export,T.TokenType._enum)||this.tokens.matches3(T.TokenType._export,T.TokenType._const,T.TokenType._enum))return this.hadNamedExport=!0,!1;if(this.
tokens.matches2(T.TokenType._export,T.TokenType._default))return this.tokens.matches3(T.TokenType._export,T.TokenType._default,T.TokenType._enum)?(this.hadDefaultExport=!0,!1):(this.processExportDefault(),
!0);if(this.tokens.matches2(T.TokenType._export,T.TokenType.braceL))return this.processExportBindings(),!0;if(this.tokens.matches2(T.TokenType._export,T.TokenType.name)&&this.tokens.matchesContextualAtIndex(
this.tokens.currentIndex()+1,Un.ContextualKeyword._type)){if(this.tokens.removeInitialToken(),this.tokens.removeToken(),this.tokens.matches1(T.TokenType.braceL)){for(;!this.tokens.matches1(T.TokenType.
braceR);)this.tokens.removeToken();this.tokens.removeToken()}else this.tokens.removeToken(),this.tokens.matches1(T.TokenType._as)&&(this.tokens.removeToken(),this.tokens.removeToken());return this.tokens.
matchesContextual(Un.ContextualKeyword._from)&&this.tokens.matches1AtIndex(this.tokens.currentIndex()+1,T.TokenType.string)&&(this.tokens.removeToken(),this.tokens.removeToken(),Ps.removeMaybeImportAttributes.
call(void 0,this.tokens)),!0}if(this.hadNamedExport=!0,this.tokens.matches2(T.TokenType._export,T.TokenType._var)||this.tokens.matches2(T.TokenType._export,T.TokenType._let)||this.tokens.matches2(T.TokenType.
_export,T.TokenType._const))return this.processExportVar(),!0;if(this.tokens.matches2(T.TokenType._export,T.TokenType._function)||this.tokens.matches3(T.TokenType._export,T.TokenType.name,T.TokenType.
_function))return this.processExportFunction(),!0;if(this.tokens.matches2(T.TokenType._export,T.TokenType._class)||this.tokens.matches3(T.TokenType._export,T.TokenType._abstract,T.TokenType._class)||this.
tokens.matches2(T.TokenType._export,T.TokenType.at))return this.processExportClass(),!0;if(this.tokens.matches2(T.TokenType._export,T.TokenType.star))return this.processExportStar(),!0;throw new Error(
"Unrecognized export syntax.")}processAssignment(){let t=this.tokens.currentIndex(),n=this.tokens.tokens[t-1];if(n.isType||n.type!==T.TokenType.name||n.shadowsGlobal||t>=2&&this.tokens.matches1AtIndex(
t-2,T.TokenType.dot)||t>=2&&[T.TokenType._var,T.TokenType._let,T.TokenType._const].includes(this.tokens.tokens[t-2].type))return!1;let o=this.importProcessor.resolveExportBinding(this.tokens.identifierNameForToken(
n));return o?(this.tokens.copyToken(),this.tokens.appendCode(` ${o} =`),!0):!1}processComplexAssignment(){let t=this.tokens.currentIndex(),n=this.tokens.tokens[t-1];if(n.type!==T.TokenType.name||n.shadowsGlobal||
t>=2&&this.tokens.matches1AtIndex(t-2,T.TokenType.dot))return!1;let o=this.importProcessor.resolveExportBinding(this.tokens.identifierNameForToken(n));return o?(this.tokens.appendCode(` = ${o}`),this.
tokens.copyToken(),!0):!1}processPreIncDec(){let t=this.tokens.currentIndex(),n=this.tokens.tokens[t+1];if(n.type!==T.TokenType.name||n.shadowsGlobal||t+2<this.tokens.tokens.length&&(this.tokens.matches1AtIndex(
t+2,T.TokenType.dot)||this.tokens.matches1AtIndex(t+2,T.TokenType.bracketL)||this.tokens.matches1AtIndex(t+2,T.TokenType.parenL)))return!1;let o=this.tokens.identifierNameForToken(n),s=this.importProcessor.
resolveExportBinding(o);return s?(this.tokens.appendCode(`${s} = `),this.tokens.copyToken(),!0):!1}processPostIncDec(){let t=this.tokens.currentIndex(),n=this.tokens.tokens[t],o=this.tokens.tokens[t+1];
if(n.type!==T.TokenType.name||n.shadowsGlobal||t>=1&&this.tokens.matches1AtIndex(t-1,T.TokenType.dot))return!1;let s=this.tokens.identifierNameForToken(n),r=this.importProcessor.resolveExportBinding(s);
if(!r)return!1;let u=this.tokens.rawCodeForToken(o),x=this.importProcessor.getIdentifierReplacement(s)||s;if(u==="++")this.tokens.replaceToken(`(${x} = ${r} = ${x} + 1, ${x} - 1)`);else if(u==="--")this.
tokens.replaceToken(`(${x} = ${r} = ${x} - 1, ${x} + 1)`);else throw new Error(`Unexpected operator: ${u}`);return this.tokens.removeToken(),!0}processExportDefault(){let t=!0;if(this.tokens.matches4(
T.TokenType._export,T.TokenType._default,T.TokenType._function,T.TokenType.name)||this.tokens.matches5(T.TokenType._export,T.TokenType._default,T.TokenType.name,T.TokenType._function,T.TokenType.name)&&
this.tokens.matchesContextualAtIndex(this.tokens.currentIndex()+2,Un.ContextualKeyword._async)){this.tokens.removeInitialToken(),this.tokens.removeToken();let n=this.processNamedFunction();this.tokens.
appendCode(` exports.default = ${n};`)}else if(this.tokens.matches4(T.TokenType._export,T.TokenType._default,T.TokenType._class,T.TokenType.name)||this.tokens.matches5(T.TokenType._export,T.TokenType.
_default,T.TokenType._abstract,T.TokenType._class,T.TokenType.name)||this.tokens.matches3(T.TokenType._export,T.TokenType._default,T.TokenType.at)){this.tokens.removeInitialToken(),this.tokens.removeToken(),
this.copyDecorators(),this.tokens.matches1(T.TokenType._abstract)&&this.tokens.removeToken();let n=this.rootTransformer.processNamedClass();this.tokens.appendCode(` exports.default = ${n};`)}else if($T.
default.call(void 0,this.isTypeScriptTransformEnabled,this.keepUnusedImports,this.tokens,this.declarationInfo))t=!1,this.tokens.removeInitialToken(),this.tokens.removeToken(),this.tokens.removeToken();else if(this.
reactHotLoaderTransformer){let n=this.nameManager.claimFreeName("_default");this.tokens.replaceToken(`let ${n}; exports.`),this.tokens.copyToken(),this.tokens.appendCode(` = ${n} =`),this.reactHotLoaderTransformer.
setExtractedDefaultExportName(n)}else this.tokens.replaceToken("exports."),this.tokens.copyToken(),this.tokens.appendCode(" =");t&&(this.hadDefaultExport=!0)}copyDecorators(){for(;this.tokens.matches1(
T.TokenType.at);)if(this.tokens.copyToken(),this.tokens.matches1(T.TokenType.parenL))this.tokens.copyExpectedToken(T.TokenType.parenL),this.rootTransformer.processBalancedCode(),this.tokens.copyExpectedToken(
T.TokenType.parenR);else{for(this.tokens.copyExpectedToken(T.TokenType.name);this.tokens.matches1(T.TokenType.dot);)this.tokens.copyExpectedToken(T.TokenType.dot),this.tokens.copyExpectedToken(T.TokenType.
name);this.tokens.matches1(T.TokenType.parenL)&&(this.tokens.copyExpectedToken(T.TokenType.parenL),this.rootTransformer.processBalancedCode(),this.tokens.copyExpectedToken(T.TokenType.parenR))}}processExportVar(){
this.isSimpleExportVar()?this.processSimpleExportVar():this.processComplexExportVar()}isSimpleExportVar(){let t=this.tokens.currentIndex();if(t++,t++,!this.tokens.matches1AtIndex(t,T.TokenType.name))return!1;
for(t++;t<this.tokens.tokens.length&&this.tokens.tokens[t].isType;)t++;return!!this.tokens.matches1AtIndex(t,T.TokenType.eq)}processSimpleExportVar(){this.tokens.removeInitialToken(),this.tokens.copyToken();
let t=this.tokens.identifierName();for(;!this.tokens.matches1(T.TokenType.eq);)this.rootTransformer.processToken();let n=this.tokens.currentToken().rhsEndIndex;if(n==null)throw new Error("Expected = t\
oken with an end index.");for(;this.tokens.currentIndex()<n;)this.rootTransformer.processToken();this.tokens.appendCode(`; exports.${t} = ${t}`)}processComplexExportVar(){this.tokens.removeInitialToken(),
this.tokens.removeToken();let t=this.tokens.matches1(T.TokenType.braceL);t&&this.tokens.appendCode("(");let n=0;for(;;)if(this.tokens.matches1(T.TokenType.braceL)||this.tokens.matches1(T.TokenType.dollarBraceL)||
this.tokens.matches1(T.TokenType.bracketL))n++,this.tokens.copyToken();else if(this.tokens.matches1(T.TokenType.braceR)||this.tokens.matches1(T.TokenType.bracketR))n--,this.tokens.copyToken();else{if(n===
0&&!this.tokens.matches1(T.TokenType.name)&&!this.tokens.currentToken().isType)break;if(this.tokens.matches1(T.TokenType.eq)){let o=this.tokens.currentToken().rhsEndIndex;if(o==null)throw new Error("E\
xpected = token with an end index.");for(;this.tokens.currentIndex()<o;)this.rootTransformer.processToken()}else{let o=this.tokens.currentToken();if(As.isDeclaration.call(void 0,o)){let s=this.tokens.
identifierName(),r=this.importProcessor.getIdentifierReplacement(s);if(r===null)throw new Error(`Expected a replacement for ${s} in \`export var\` syntax.`);As.isObjectShorthandDeclaration.call(void 0,
o)&&(r=`${s}: ${r}`),this.tokens.replaceToken(r)}else this.rootTransformer.processToken()}}if(t){let o=this.tokens.currentToken().rhsEndIndex;if(o==null)throw new Error("Expected = token with an end i\
ndex.");for(;this.tokens.currentIndex()<o;)this.rootTransformer.processToken();this.tokens.appendCode(")")}}processExportFunction(){this.tokens.replaceToken("");let t=this.processNamedFunction();this.
tokens.appendCode(` exports.${t} = ${t};`)}processNamedFunction(){if(this.tokens.matches1(T.TokenType._function))this.tokens.copyToken();else if(this.tokens.matches2(T.TokenType.name,T.TokenType._function)){
if(!this.tokens.matchesContextual(Un.ContextualKeyword._async))throw new Error("Expected async keyword in function export.");this.tokens.copyToken(),this.tokens.copyToken()}if(this.tokens.matches1(T.TokenType.
star)&&this.tokens.copyToken(),!this.tokens.matches1(T.TokenType.name))throw new Error("Expected identifier for exported function name.");let t=this.tokens.identifierName();if(this.tokens.copyToken(),
this.tokens.currentToken().isType)for(this.tokens.removeInitialToken();this.tokens.currentToken().isType;)this.tokens.removeToken();return this.tokens.copyExpectedToken(T.TokenType.parenL),this.rootTransformer.
processBalancedCode(),this.tokens.copyExpectedToken(T.TokenType.parenR),this.rootTransformer.processPossibleTypeRange(),this.tokens.copyExpectedToken(T.TokenType.braceL),this.rootTransformer.processBalancedCode(),
this.tokens.copyExpectedToken(T.TokenType.braceR),t}processExportClass(){this.tokens.removeInitialToken(),this.copyDecorators(),this.tokens.matches1(T.TokenType._abstract)&&this.tokens.removeToken();let t=this.
rootTransformer.processNamedClass();this.tokens.appendCode(` exports.${t} = ${t};`)}processExportBindings(){this.tokens.removeInitialToken(),this.tokens.removeToken();let t=BT.default.call(void 0,this.
tokens),n=[];for(;;){if(this.tokens.matches1(T.TokenType.braceR)){this.tokens.removeToken();break}let o=FT.default.call(void 0,this.tokens);for(;this.tokens.currentIndex()<o.endIndex;)this.tokens.removeToken();
if(!(o.isType||!t&&this.shouldElideExportedIdentifier(o.leftName))){let r=o.rightName;r==="default"?this.hadDefaultExport=!0:this.hadNamedExport=!0;let u=o.leftName,x=this.importProcessor.getIdentifierReplacement(
u);n.push(`exports.${r} = ${x||u};`)}if(this.tokens.matches1(T.TokenType.braceR)){this.tokens.removeToken();break}if(this.tokens.matches2(T.TokenType.comma,T.TokenType.braceR)){this.tokens.removeToken(),
this.tokens.removeToken();break}else if(this.tokens.matches1(T.TokenType.comma))this.tokens.removeToken();else throw new Error(`Unexpected token: ${JSON.stringify(this.tokens.currentToken())}`)}if(this.
tokens.matchesContextual(Un.ContextualKeyword._from)){this.tokens.removeToken();let o=this.tokens.stringValue();this.tokens.replaceTokenTrimmingLeftWhitespace(this.importProcessor.claimImportCode(o)),
Ps.removeMaybeImportAttributes.call(void 0,this.tokens)}else this.tokens.appendCode(n.join(" "));this.tokens.matches1(T.TokenType.semi)&&this.tokens.removeToken()}processExportStar(){for(this.tokens.removeInitialToken();!this.
tokens.matches1(T.TokenType.string);)this.tokens.removeToken();let t=this.tokens.stringValue();this.tokens.replaceTokenTrimmingLeftWhitespace(this.importProcessor.claimImportCode(t)),Ps.removeMaybeImportAttributes.
call(void 0,this.tokens),this.tokens.matches1(T.TokenType.semi)&&this.tokens.removeToken()}shouldElideExportedIdentifier(t){return this.isTypeScriptTransformEnabled&&!this.keepUnusedImports&&!this.declarationInfo.
valueDeclarations.has(t)}};Na.default=Ra});var ql=z(qa=>{"use strict";Object.defineProperty(qa,"__esModule",{value:!0});function uo(e){return e&&e.__esModule?e:{default:e}}var xn=ht(),W=xe(),VT=wa(),WT=uo(VT),Ll=Ia(),XT=uo(Ll),JT=mo(),Dl=uo(JT),
GT=sr(),zT=ba(),YT=uo(zT),Da=Ea(),QT=Pa(),ZT=uo(QT),ek=Gt(),tk=uo(ek),La=class extends tk.default{constructor(t,n,o,s,r,u,x,L){super(),this.tokens=t,this.nameManager=n,this.helperManager=o,this.reactHotLoaderTransformer=
s,this.isTypeScriptTransformEnabled=r,this.isFlowTransformEnabled=u,this.keepUnusedImports=x,this.nonTypeIdentifiers=r&&!x?GT.getNonTypeIdentifiers.call(void 0,t,L):new Set,this.declarationInfo=r&&!x?
XT.default.call(void 0,t):Ll.EMPTY_DECLARATION_INFO,this.injectCreateRequireForImportRequire=!!L.injectCreateRequireForImportRequire}process(){if(this.tokens.matches3(W.TokenType._import,W.TokenType.name,
W.TokenType.eq))return this.processImportEquals();if(this.tokens.matches4(W.TokenType._import,W.TokenType.name,W.TokenType.name,W.TokenType.eq)&&this.tokens.matchesContextualAtIndex(this.tokens.currentIndex()+
1,xn.ContextualKeyword._type)){this.tokens.removeInitialToken();for(let t=0;t<7;t++)this.tokens.removeToken();return!0}if(this.tokens.matches2(W.TokenType._export,W.TokenType.eq))return this.tokens.replaceToken(
"module.exports"),!0;if(this.tokens.matches5(W.TokenType._export,W.TokenType._import,W.TokenType.name,W.TokenType.name,W.TokenType.eq)&&this.tokens.matchesContextualAtIndex(this.tokens.currentIndex()+
2,xn.ContextualKeyword._type)){this.tokens.removeInitialToken();for(let t=0;t<8;t++)this.tokens.removeToken();return!0}if(this.tokens.matches1(W.TokenType._import))return this.processImport();if(this.
tokens.matches2(W.TokenType._export,W.TokenType._default))return this.processExportDefault();if(this.tokens.matches2(W.TokenType._export,W.TokenType.braceL))return this.processNamedExports();if(this.tokens.
matches2(W.TokenType._export,W.TokenType.name)&&this.tokens.matchesContextualAtIndex(this.tokens.currentIndex()+1,xn.ContextualKeyword._type)){if(this.tokens.removeInitialToken(),this.tokens.removeToken(),
this.tokens.matches1(W.TokenType.braceL)){for(;!this.tokens.matches1(W.TokenType.braceR);)this.tokens.removeToken();this.tokens.removeToken()}else this.tokens.removeToken(),this.tokens.matches1(W.TokenType.
_as)&&(this.tokens.removeToken(),this.tokens.removeToken());return this.tokens.matchesContextual(xn.ContextualKeyword._from)&&this.tokens.matches1AtIndex(this.tokens.currentIndex()+1,W.TokenType.string)&&
(this.tokens.removeToken(),this.tokens.removeToken(),Da.removeMaybeImportAttributes.call(void 0,this.tokens)),!0}return!1}processImportEquals(){let t=this.tokens.identifierNameAtIndex(this.tokens.currentIndex()+
1);return this.shouldAutomaticallyElideImportedName(t)?WT.default.call(void 0,this.tokens):this.injectCreateRequireForImportRequire?(this.tokens.replaceToken("const"),this.tokens.copyToken(),this.tokens.
copyToken(),this.tokens.replaceToken(this.helperManager.getHelperName("require"))):this.tokens.replaceToken("const"),!0}processImport(){if(this.tokens.matches2(W.TokenType._import,W.TokenType.parenL))
return!1;let t=this.tokens.snapshot();if(this.removeImportTypeBindings()){for(this.tokens.restoreToSnapshot(t);!this.tokens.matches1(W.TokenType.string);)this.tokens.removeToken();this.tokens.removeToken(),
Da.removeMaybeImportAttributes.call(void 0,this.tokens),this.tokens.matches1(W.TokenType.semi)&&this.tokens.removeToken()}return!0}removeImportTypeBindings(){if(this.tokens.copyExpectedToken(W.TokenType.
_import),this.tokens.matchesContextual(xn.ContextualKeyword._type)&&!this.tokens.matches1AtIndex(this.tokens.currentIndex()+1,W.TokenType.comma)&&!this.tokens.matchesContextualAtIndex(this.tokens.currentIndex()+
1,xn.ContextualKeyword._from))return!0;if(this.tokens.matches1(W.TokenType.string))return this.tokens.copyToken(),!1;this.tokens.matchesContextual(xn.ContextualKeyword._module)&&this.tokens.matchesContextualAtIndex(
this.tokens.currentIndex()+2,xn.ContextualKeyword._from)&&this.tokens.copyToken();let t=!1,n=!1,o=!1;if(this.tokens.matches1(W.TokenType.name)&&(this.shouldAutomaticallyElideImportedName(this.tokens.identifierName())?
(this.tokens.removeToken(),this.tokens.matches1(W.TokenType.comma)&&this.tokens.removeToken()):(t=!0,this.tokens.copyToken(),this.tokens.matches1(W.TokenType.comma)&&(o=!0,this.tokens.removeToken()))),
this.tokens.matches1(W.TokenType.star))this.shouldAutomaticallyElideImportedName(this.tokens.identifierNameAtRelativeIndex(2))?(this.tokens.removeToken(),this.tokens.removeToken(),this.tokens.removeToken()):
(o&&this.tokens.appendCode(","),t=!0,this.tokens.copyExpectedToken(W.TokenType.star),this.tokens.copyExpectedToken(W.TokenType.name),this.tokens.copyExpectedToken(W.TokenType.name));else if(this.tokens.
matches1(W.TokenType.braceL)){for(o&&this.tokens.appendCode(","),this.tokens.copyToken();!this.tokens.matches1(W.TokenType.braceR);){n=!0;let s=Dl.default.call(void 0,this.tokens);if(s.isType||this.shouldAutomaticallyElideImportedName(
s.rightName)){for(;this.tokens.currentIndex()<s.endIndex;)this.tokens.removeToken();this.tokens.matches1(W.TokenType.comma)&&this.tokens.removeToken()}else{for(t=!0;this.tokens.currentIndex()<s.endIndex;)
this.tokens.copyToken();this.tokens.matches1(W.TokenType.comma)&&this.tokens.copyToken()}}this.tokens.copyExpectedToken(W.TokenType.braceR)}return this.keepUnusedImports?!1:this.isTypeScriptTransformEnabled?
!t:this.isFlowTransformEnabled?n&&!t:!1}shouldAutomaticallyElideImportedName(t){return this.isTypeScriptTransformEnabled&&!this.keepUnusedImports&&!this.nonTypeIdentifiers.has(t)}processExportDefault(){
if(ZT.default.call(void 0,this.isTypeScriptTransformEnabled,this.keepUnusedImports,this.tokens,this.declarationInfo))return this.tokens.removeInitialToken(),this.tokens.removeToken(),this.tokens.removeToken(),
!0;if(!(this.tokens.matches4(W.TokenType._export,W.TokenType._default,W.TokenType._function,W.TokenType.name)||this.tokens.matches5(W.TokenType._export,W.TokenType._default,W.TokenType.name,W.TokenType.
_function,W.TokenType.name)&&this.tokens.matchesContextualAtIndex(this.tokens.currentIndex()+2,xn.ContextualKeyword._async)||this.tokens.matches4(W.TokenType._export,W.TokenType._default,W.TokenType._class,
W.TokenType.name)||this.tokens.matches5(W.TokenType._export,W.TokenType._default,W.TokenType._abstract,W.TokenType._class,W.TokenType.name))&&this.reactHotLoaderTransformer){let n=this.nameManager.claimFreeName(
"_default");return this.tokens.replaceToken(`let ${n}; export`),this.tokens.copyToken(),this.tokens.appendCode(` ${n} =`),this.reactHotLoaderTransformer.setExtractedDefaultExportName(n),!0}return!1}processNamedExports(){
if(!this.isTypeScriptTransformEnabled)return!1;this.tokens.copyExpectedToken(W.TokenType._export),this.tokens.copyExpectedToken(W.TokenType.braceL);let t=YT.default.call(void 0,this.tokens),n=!1;for(;!this.
tokens.matches1(W.TokenType.braceR);){let o=Dl.default.call(void 0,this.tokens);if(o.isType||!t&&this.shouldElideExportedName(o.leftName)){for(;this.tokens.currentIndex()<o.endIndex;)this.tokens.removeToken();
this.tokens.matches1(W.TokenType.comma)&&this.tokens.removeToken()}else{for(n=!0;this.tokens.currentIndex()<o.endIndex;)this.tokens.copyToken();this.tokens.matches1(W.TokenType.comma)&&this.tokens.copyToken()}}
return this.tokens.copyExpectedToken(W.TokenType.braceR),!this.keepUnusedImports&&t&&!n&&(this.tokens.removeToken(),this.tokens.removeToken(),Da.removeMaybeImportAttributes.call(void 0,this.tokens)),!0}shouldElideExportedName(t){
return this.isTypeScriptTransformEnabled&&!this.keepUnusedImports&&this.declarationInfo.typeDeclarations.has(t)&&!this.declarationInfo.valueDeclarations.has(t)}};qa.default=La});var Ml=z(Ma=>{"use strict";Object.defineProperty(Ma,"__esModule",{value:!0});function nk(e){return e&&e.__esModule?e:{default:e}}var Ol=ht(),Wt=xe(),ok=Gt(),sk=nk(ok),Oa=class extends sk.default{constructor(t,n,o){
super(),this.rootTransformer=t,this.tokens=n,this.isImportsTransformEnabled=o}process(){return this.rootTransformer.processPossibleArrowParamEnd()||this.rootTransformer.processPossibleAsyncArrowWithTypeParams()||
this.rootTransformer.processPossibleTypeRange()?!0:this.tokens.matches1(Wt.TokenType._enum)?(this.processEnum(),!0):this.tokens.matches2(Wt.TokenType._export,Wt.TokenType._enum)?(this.processNamedExportEnum(),
!0):this.tokens.matches3(Wt.TokenType._export,Wt.TokenType._default,Wt.TokenType._enum)?(this.processDefaultExportEnum(),!0):!1}processNamedExportEnum(){if(this.isImportsTransformEnabled){this.tokens.
removeInitialToken();let t=this.tokens.identifierNameAtRelativeIndex(1);this.processEnum(),this.tokens.appendCode(` exports.${t} = ${t};`)}else this.tokens.copyToken(),this.processEnum()}processDefaultExportEnum(){
this.tokens.removeInitialToken(),this.tokens.removeToken();let t=this.tokens.identifierNameAtRelativeIndex(1);this.processEnum(),this.isImportsTransformEnabled?this.tokens.appendCode(` exports.default\
 = ${t};`):this.tokens.appendCode(` export default ${t};`)}processEnum(){this.tokens.replaceToken("const"),this.tokens.copyExpectedToken(Wt.TokenType.name);let t=!1;this.tokens.matchesContextual(Ol.ContextualKeyword.
_of)&&(this.tokens.removeToken(),t=this.tokens.matchesContextual(Ol.ContextualKeyword._symbol),this.tokens.removeToken());let n=this.tokens.matches3(Wt.TokenType.braceL,Wt.TokenType.name,Wt.TokenType.
eq);this.tokens.appendCode(' = require("flow-enums-runtime")');let o=!t&&!n;for(this.tokens.replaceTokenTrimmingLeftWhitespace(o?".Mirrored([":"({");!this.tokens.matches1(Wt.TokenType.braceR);){if(this.
tokens.matches1(Wt.TokenType.ellipsis)){this.tokens.removeToken();break}this.processEnumElement(t,n),this.tokens.matches1(Wt.TokenType.comma)&&this.tokens.copyToken()}this.tokens.replaceToken(o?"]);":
"});")}processEnumElement(t,n){if(t){let o=this.tokens.identifierName();this.tokens.copyToken(),this.tokens.appendCode(`: Symbol("${o}")`)}else n?(this.tokens.copyToken(),this.tokens.replaceTokenTrimmingLeftWhitespace(
":"),this.tokens.copyToken()):this.tokens.replaceToken(`"${this.tokens.identifierName()}"`)}};Ma.default=Oa});var Fl=z(ja=>{"use strict";Object.defineProperty(ja,"__esModule",{value:!0});function rk(e){return e&&e.__esModule?e:{default:e}}function ak(e){let t,n=e[0],o=1;for(;o<e.length;){let s=e[o],r=e[o+1];if(o+=
2,(s==="optionalAccess"||s==="optionalCall")&&n==null)return;s==="access"||s==="optionalAccess"?(t=n,n=r(n)):(s==="call"||s==="optionalCall")&&(n=r((...u)=>n.call(t,...u)),t=void 0)}return n}var _n=xe(),
ik=Gt(),lk=rk(ik),Rs="jest",ck=["mock","unmock","enableAutomock","disableAutomock"],Fa=class e extends lk.default{__init(){this.hoistedFunctionNames=[]}constructor(t,n,o,s){super(),this.rootTransformer=
t,this.tokens=n,this.nameManager=o,this.importProcessor=s,e.prototype.__init.call(this)}process(){return this.tokens.currentToken().scopeDepth===0&&this.tokens.matches4(_n.TokenType.name,_n.TokenType.
dot,_n.TokenType.name,_n.TokenType.parenL)&&this.tokens.identifierName()===Rs?ak([this,"access",t=>t.importProcessor,"optionalAccess",t=>t.getGlobalNames,"call",t=>t(),"optionalAccess",t=>t.has,"call",
t=>t(Rs)])?!1:this.extractHoistedCalls():!1}getHoistedCode(){return this.hoistedFunctionNames.length>0?this.hoistedFunctionNames.map(t=>`${t}();`).join(""):""}extractHoistedCalls(){this.tokens.removeToken();
let t=!1;for(;this.tokens.matches3(_n.TokenType.dot,_n.TokenType.name,_n.TokenType.parenL);){let n=this.tokens.identifierNameAtIndex(this.tokens.currentIndex()+1);if(ck.includes(n)){let s=this.nameManager.
claimFreeName("__jestHoist");this.hoistedFunctionNames.push(s),this.tokens.replaceToken(`function ${s}(){${Rs}.`),this.tokens.copyToken(),this.tokens.copyToken(),this.rootTransformer.processBalancedCode(),
this.tokens.copyExpectedToken(_n.TokenType.parenR),this.tokens.appendCode(";}"),t=!1}else t?this.tokens.copyToken():this.tokens.replaceToken(`${Rs}.`),this.tokens.copyToken(),this.tokens.copyToken(),this.
rootTransformer.processBalancedCode(),this.tokens.copyExpectedToken(_n.TokenType.parenR),t=!0}return!0}};ja.default=Fa});var jl=z(Ka=>{"use strict";Object.defineProperty(Ka,"__esModule",{value:!0});function pk(e){return e&&e.__esModule?e:{default:e}}var uk=xe(),dk=Gt(),hk=pk(dk),Ba=class extends hk.default{constructor(t){
super(),this.tokens=t}process(){if(this.tokens.matches1(uk.TokenType.num)){let t=this.tokens.currentTokenCode();if(t.includes("_"))return this.tokens.replaceToken(t.replace(/_/g,"")),!0}return!1}};Ka.
default=Ba});var Kl=z(Ua=>{"use strict";Object.defineProperty(Ua,"__esModule",{value:!0});function fk(e){return e&&e.__esModule?e:{default:e}}var Bl=xe(),Tk=Gt(),kk=fk(Tk),$a=class extends kk.default{constructor(t,n){
super(),this.tokens=t,this.nameManager=n}process(){return this.tokens.matches2(Bl.TokenType._catch,Bl.TokenType.braceL)?(this.tokens.copyToken(),this.tokens.appendCode(` (${this.nameManager.claimFreeName(
"e")})`),!0):!1}};Ua.default=$a});var $l=z(Va=>{"use strict";Object.defineProperty(Va,"__esModule",{value:!0});function mk(e){return e&&e.__esModule?e:{default:e}}var Ct=xe(),yk=Gt(),vk=mk(yk),Ha=class extends vk.default{constructor(t,n){
super(),this.tokens=t,this.nameManager=n}process(){if(this.tokens.matches1(Ct.TokenType.nullishCoalescing)){let o=this.tokens.currentToken();return this.tokens.tokens[o.nullishStartIndex].isAsyncOperation?
this.tokens.replaceTokenTrimmingLeftWhitespace(", async () => ("):this.tokens.replaceTokenTrimmingLeftWhitespace(", () => ("),!0}if(this.tokens.matches1(Ct.TokenType._delete)&&this.tokens.tokenAtRelativeIndex(
1).isOptionalChainStart)return this.tokens.removeInitialToken(),!0;let n=this.tokens.currentToken().subscriptStartIndex;if(n!=null&&this.tokens.tokens[n].isOptionalChainStart&&this.tokens.tokenAtRelativeIndex(
-1).type!==Ct.TokenType._super){let o=this.nameManager.claimFreeName("_"),s;if(n>0&&this.tokens.matches1AtIndex(n-1,Ct.TokenType._delete)&&this.isLastSubscriptInChain()?s=`${o} => delete ${o}`:s=`${o}\
 => ${o}`,this.tokens.tokens[n].isAsyncOperation&&(s=`async ${s}`),this.tokens.matches2(Ct.TokenType.questionDot,Ct.TokenType.parenL)||this.tokens.matches2(Ct.TokenType.questionDot,Ct.TokenType.lessThan))
this.justSkippedSuper()&&this.tokens.appendCode(".bind(this)"),this.tokens.replaceTokenTrimmingLeftWhitespace(`, 'optionalCall', ${s}`);else if(this.tokens.matches2(Ct.TokenType.questionDot,Ct.TokenType.
bracketL))this.tokens.replaceTokenTrimmingLeftWhitespace(`, 'optionalAccess', ${s}`);else if(this.tokens.matches1(Ct.TokenType.questionDot))this.tokens.replaceTokenTrimmingLeftWhitespace(`, 'optionalA\
ccess', ${s}.`);else if(this.tokens.matches1(Ct.TokenType.dot))this.tokens.replaceTokenTrimmingLeftWhitespace(`, 'access', ${s}.`);else if(this.tokens.matches1(Ct.TokenType.bracketL))this.tokens.replaceTokenTrimmingLeftWhitespace(
`, 'access', ${s}[`);else if(this.tokens.matches1(Ct.TokenType.parenL))this.justSkippedSuper()&&this.tokens.appendCode(".bind(this)"),this.tokens.replaceTokenTrimmingLeftWhitespace(`, 'call', ${s}(`);else
throw new Error("Unexpected subscript operator in optional chain.");return!0}return!1}isLastSubscriptInChain(){let t=0;for(let n=this.tokens.currentIndex()+1;;n++){if(n>=this.tokens.tokens.length)throw new Error(
"Reached the end of the code while finding the end of the access chain.");if(this.tokens.tokens[n].isOptionalChainStart?t++:this.tokens.tokens[n].isOptionalChainEnd&&t--,t<0)return!0;if(t===0&&this.tokens.
tokens[n].subscriptStartIndex!=null)return!1}}justSkippedSuper(){let t=0,n=this.tokens.currentIndex()-1;for(;;){if(n<0)throw new Error("Reached the start of the code while finding the start of the acc\
ess chain.");if(this.tokens.tokens[n].isOptionalChainStart?t--:this.tokens.tokens[n].isOptionalChainEnd&&t++,t<0)return!1;if(t===0&&this.tokens.tokens[n].subscriptStartIndex!=null)return this.tokens.tokens[n-
1].type===Ct.TokenType._super;n--}}};Va.default=Ha});var Hl=z(Xa=>{"use strict";Object.defineProperty(Xa,"__esModule",{value:!0});function xk(e){return e&&e.__esModule?e:{default:e}}var Ul=pt(),Tt=xe(),_k=Gt(),gk=xk(_k),Wa=class extends gk.default{constructor(t,n,o,s){
super(),this.rootTransformer=t,this.tokens=n,this.importProcessor=o,this.options=s}process(){let t=this.tokens.currentIndex();if(this.tokens.identifierName()==="createReactClass"){let n=this.importProcessor&&
this.importProcessor.getIdentifierReplacement("createReactClass");return n?this.tokens.replaceToken(`(0, ${n})`):this.tokens.copyToken(),this.tryProcessCreateClassCall(t),!0}if(this.tokens.matches3(Tt.
TokenType.name,Tt.TokenType.dot,Tt.TokenType.name)&&this.tokens.identifierName()==="React"&&this.tokens.identifierNameAtIndex(this.tokens.currentIndex()+2)==="createClass"){let n=this.importProcessor&&
this.importProcessor.getIdentifierReplacement("React")||"React";return n?(this.tokens.replaceToken(n),this.tokens.copyToken(),this.tokens.copyToken()):(this.tokens.copyToken(),this.tokens.copyToken(),
this.tokens.copyToken()),this.tryProcessCreateClassCall(t),!0}return!1}tryProcessCreateClassCall(t){let n=this.findDisplayName(t);n&&this.classNeedsDisplayName()&&(this.tokens.copyExpectedToken(Tt.TokenType.
parenL),this.tokens.copyExpectedToken(Tt.TokenType.braceL),this.tokens.appendCode(`displayName: '${n}',`),this.rootTransformer.processBalancedCode(),this.tokens.copyExpectedToken(Tt.TokenType.braceR),
this.tokens.copyExpectedToken(Tt.TokenType.parenR))}findDisplayName(t){return t<2?null:this.tokens.matches2AtIndex(t-2,Tt.TokenType.name,Tt.TokenType.eq)?this.tokens.identifierNameAtIndex(t-2):t>=2&&this.
tokens.tokens[t-2].identifierRole===Ul.IdentifierRole.ObjectKey?this.tokens.identifierNameAtIndex(t-2):this.tokens.matches2AtIndex(t-2,Tt.TokenType._export,Tt.TokenType._default)?this.getDisplayNameFromFilename():
null}getDisplayNameFromFilename(){let n=(this.options.filePath||"unknown").split("/"),o=n[n.length-1],s=o.lastIndexOf("."),r=s===-1?o:o.slice(0,s);return r==="index"&&n[n.length-2]?n[n.length-2]:r}classNeedsDisplayName(){
let t=this.tokens.currentIndex();if(!this.tokens.matches2(Tt.TokenType.parenL,Tt.TokenType.braceL))return!1;let n=t+1,o=this.tokens.tokens[n].contextId;if(o==null)throw new Error("Expected non-null co\
ntext ID on object open-brace.");for(;t<this.tokens.tokens.length;t++){let s=this.tokens.tokens[t];if(s.type===Tt.TokenType.braceR&&s.contextId===o){t++;break}if(this.tokens.identifierNameAtIndex(t)===
"displayName"&&this.tokens.tokens[t].identifierRole===Ul.IdentifierRole.ObjectKey&&s.contextId===o)return!1}if(t===this.tokens.tokens.length)throw new Error("Unexpected end of input when processing Re\
act class.");return this.tokens.matches1AtIndex(t,Tt.TokenType.parenR)||this.tokens.matches2AtIndex(t,Tt.TokenType.comma,Tt.TokenType.parenR)}};Xa.default=Wa});var Wl=z(Ga=>{"use strict";Object.defineProperty(Ga,"__esModule",{value:!0});function wk(e){return e&&e.__esModule?e:{default:e}}var Vl=pt(),Ik=Gt(),Ck=wk(Ik),Ja=class e extends Ck.default{__init(){this.
extractedDefaultExportName=null}constructor(t,n){super(),this.tokens=t,this.filePath=n,e.prototype.__init.call(this)}setExtractedDefaultExportName(t){this.extractedDefaultExportName=t}getPrefixCode(){
return`
      (function () {
        var enterModule = require('react-hot-loader').enterModule;
        enterModule && enterModule(module);
      })();`.replace(/\s+/g," ").trim()}getSuffixCode(){let t=new Set;for(let o of this.tokens.tokens)!o.isType&&Vl.isTopLevelDeclaration.call(void 0,o)&&o.identifierRole!==Vl.IdentifierRole.ImportDeclaration&&
t.add(this.tokens.identifierNameForToken(o));let n=Array.from(t).map(o=>({variableName:o,uniqueLocalName:o}));return this.extractedDefaultExportName&&n.push({variableName:this.extractedDefaultExportName,
uniqueLocalName:"default"}),`
;(function () {
  var reactHotLoader = require('react-hot-loader').default;
  var leaveModule = require('react-hot-loader').leaveModule;
  if (!reactHotLoader) {
    return;
  }
${n.map(({variableName:o,uniqueLocalName:s})=>`  reactHotLoader.register(${o}, "${s}", ${JSON.stringify(this.filePath||"")});`).join(`
`)}
  leaveModule(module);
})();`}process(){return!1}};Ga.default=Ja});var Jl=z(za=>{"use strict";Object.defineProperty(za,"__esModule",{value:!0});var Xl=zn(),bk=new Set(["break","case","catch","class","const","continue","debugger","default","delete","do","else","export",
"extends","finally","for","function","if","import","in","instanceof","new","return","super","switch","this","throw","try","typeof","var","void","while","with","yield","enum","implements","interface","\
let","package","private","protected","public","static","await","false","null","true"]);function Sk(e){if(e.length===0||!Xl.IS_IDENTIFIER_START[e.charCodeAt(0)])return!1;for(let t=1;t<e.length;t++)if(!Xl.
IS_IDENTIFIER_CHAR[e.charCodeAt(t)])return!1;return!bk.has(e)}za.default=Sk});var Yl=z(Qa=>{"use strict";Object.defineProperty(Qa,"__esModule",{value:!0});function zl(e){return e&&e.__esModule?e:{default:e}}var $e=xe(),Ek=Jl(),Gl=zl(Ek),Ak=Gt(),Pk=zl(Ak),Ya=class extends Pk.default{constructor(t,n,o){
super(),this.rootTransformer=t,this.tokens=n,this.isImportsTransformEnabled=o}process(){return this.rootTransformer.processPossibleArrowParamEnd()||this.rootTransformer.processPossibleAsyncArrowWithTypeParams()||
this.rootTransformer.processPossibleTypeRange()?!0:this.tokens.matches1($e.TokenType._public)||this.tokens.matches1($e.TokenType._protected)||this.tokens.matches1($e.TokenType._private)||this.tokens.matches1(
$e.TokenType._abstract)||this.tokens.matches1($e.TokenType._readonly)||this.tokens.matches1($e.TokenType._override)||this.tokens.matches1($e.TokenType.nonNullAssertion)?(this.tokens.removeInitialToken(),
!0):this.tokens.matches1($e.TokenType._enum)||this.tokens.matches2($e.TokenType._const,$e.TokenType._enum)?(this.processEnum(),!0):this.tokens.matches2($e.TokenType._export,$e.TokenType._enum)||this.tokens.
matches3($e.TokenType._export,$e.TokenType._const,$e.TokenType._enum)?(this.processEnum(!0),!0):!1}processEnum(t=!1){for(this.tokens.removeInitialToken();this.tokens.matches1($e.TokenType._const)||this.
tokens.matches1($e.TokenType._enum);)this.tokens.removeToken();let n=this.tokens.identifierName();this.tokens.removeToken(),t&&!this.isImportsTransformEnabled&&this.tokens.appendCode("export "),this.tokens.
appendCode(`var ${n}; (function (${n})`),this.tokens.copyExpectedToken($e.TokenType.braceL),this.processEnumBody(n),this.tokens.copyExpectedToken($e.TokenType.braceR),t&&this.isImportsTransformEnabled?
this.tokens.appendCode(`)(${n} || (exports.${n} = ${n} = {}));`):this.tokens.appendCode(`)(${n} || (${n} = {}));`)}processEnumBody(t){let n=null;for(;!this.tokens.matches1($e.TokenType.braceR);){let{nameStringCode:o,
variableName:s}=this.extractEnumKeyInfo(this.tokens.currentToken());this.tokens.removeInitialToken(),this.tokens.matches3($e.TokenType.eq,$e.TokenType.string,$e.TokenType.comma)||this.tokens.matches3(
$e.TokenType.eq,$e.TokenType.string,$e.TokenType.braceR)?this.processStringLiteralEnumMember(t,o,s):this.tokens.matches1($e.TokenType.eq)?this.processExplicitValueEnumMember(t,o,s):this.processImplicitValueEnumMember(
t,o,s,n),this.tokens.matches1($e.TokenType.comma)&&this.tokens.removeToken(),s!=null?n=s:n=`${t}[${o}]`}}extractEnumKeyInfo(t){if(t.type===$e.TokenType.name){let n=this.tokens.identifierNameForToken(t);
return{nameStringCode:`"${n}"`,variableName:Gl.default.call(void 0,n)?n:null}}else if(t.type===$e.TokenType.string){let n=this.tokens.stringValueForToken(t);return{nameStringCode:this.tokens.code.slice(
t.start,t.end),variableName:Gl.default.call(void 0,n)?n:null}}else throw new Error("Expected name or string at beginning of enum element.")}processStringLiteralEnumMember(t,n,o){o!=null?(this.tokens.appendCode(
`const ${o}`),this.tokens.copyToken(),this.tokens.copyToken(),this.tokens.appendCode(`; ${t}[${n}] = ${o};`)):(this.tokens.appendCode(`${t}[${n}]`),this.tokens.copyToken(),this.tokens.copyToken(),this.
tokens.appendCode(";"))}processExplicitValueEnumMember(t,n,o){let s=this.tokens.currentToken().rhsEndIndex;if(s==null)throw new Error("Expected rhsEndIndex on enum assign.");if(o!=null){for(this.tokens.
appendCode(`const ${o}`),this.tokens.copyToken();this.tokens.currentIndex()<s;)this.rootTransformer.processToken();this.tokens.appendCode(`; ${t}[${t}[${n}] = ${o}] = ${n};`)}else{for(this.tokens.appendCode(
`${t}[${t}[${n}]`),this.tokens.copyToken();this.tokens.currentIndex()<s;)this.rootTransformer.processToken();this.tokens.appendCode(`] = ${n};`)}}processImplicitValueEnumMember(t,n,o,s){let r=s!=null?
`${s} + 1`:"0";o!=null&&(this.tokens.appendCode(`const ${o} = ${r}; `),r=o),this.tokens.appendCode(`${t}[${t}[${n}] = ${r}] = ${n};`)}};Qa.default=Ya});var Ql=z(ei=>{"use strict";Object.defineProperty(ei,"__esModule",{value:!0});function Zt(e){return e&&e.__esModule?e:{default:e}}var Rk=ht(),rt=xe(),Nk=Sl(),Dk=Zt(Nk),Lk=Nl(),qk=Zt(Lk),Ok=ql(),Mk=Zt(Ok),
Fk=Ml(),jk=Zt(Fk),Bk=Fl(),Kk=Zt(Bk),$k=nr(),Uk=Zt($k),Hk=jl(),Vk=Zt(Hk),Wk=Kl(),Xk=Zt(Wk),Jk=$l(),Gk=Zt(Jk),zk=Hl(),Yk=Zt(zk),Qk=Wl(),Zk=Zt(Qk),em=Yl(),tm=Zt(em),Za=class e{__init(){this.transformers=
[]}__init2(){this.generatedVariables=[]}constructor(t,n,o,s){e.prototype.__init.call(this),e.prototype.__init2.call(this),this.nameManager=t.nameManager,this.helperManager=t.helperManager;let{tokenProcessor:r,
importProcessor:u}=t;this.tokens=r,this.isImportsTransformEnabled=n.includes("imports"),this.isReactHotLoaderTransformEnabled=n.includes("react-hot-loader"),this.disableESTransforms=!!s.disableESTransforms,
s.disableESTransforms||(this.transformers.push(new Gk.default(r,this.nameManager)),this.transformers.push(new Vk.default(r)),this.transformers.push(new Xk.default(r,this.nameManager))),n.includes("jsx")&&
(s.jsxRuntime!=="preserve"&&this.transformers.push(new Uk.default(this,r,u,this.nameManager,s)),this.transformers.push(new Yk.default(this,r,u,s)));let x=null;if(n.includes("react-hot-loader")){if(!s.
filePath)throw new Error("filePath is required when using the react-hot-loader transform.");x=new Zk.default(r,s.filePath),this.transformers.push(x)}if(n.includes("imports")){if(u===null)throw new Error(
"Expected non-null importProcessor with imports transform enabled.");this.transformers.push(new qk.default(this,r,u,this.nameManager,this.helperManager,x,o,!!s.enableLegacyTypeScriptModuleInterop,n.includes(
"typescript"),n.includes("flow"),!!s.preserveDynamicImport,!!s.keepUnusedImports))}else this.transformers.push(new Mk.default(r,this.nameManager,this.helperManager,x,n.includes("typescript"),n.includes(
"flow"),!!s.keepUnusedImports,s));n.includes("flow")&&this.transformers.push(new jk.default(this,r,n.includes("imports"))),n.includes("typescript")&&this.transformers.push(new tm.default(this,r,n.includes(
"imports"))),n.includes("jest")&&this.transformers.push(new Kk.default(this,r,this.nameManager,u))}transform(){this.tokens.reset(),this.processBalancedCode();let n=this.isImportsTransformEnabled?'"use\
 strict";':"";for(let u of this.transformers)n+=u.getPrefixCode();n+=this.helperManager.emitHelpers(),n+=this.generatedVariables.map(u=>` var ${u};`).join("");for(let u of this.transformers)n+=u.getHoistedCode();
let o="";for(let u of this.transformers)o+=u.getSuffixCode();let s=this.tokens.finish(),{code:r}=s;if(r.startsWith("#!")){let u=r.indexOf(`
`);return u===-1&&(u=r.length,r+=`
`),{code:r.slice(0,u+1)+n+r.slice(u+1)+o,mappings:this.shiftMappings(s.mappings,n.length)}}else return{code:n+r+o,mappings:this.shiftMappings(s.mappings,n.length)}}processBalancedCode(){let t=0,n=0;for(;!this.
tokens.isAtEnd();){if(this.tokens.matches1(rt.TokenType.braceL)||this.tokens.matches1(rt.TokenType.dollarBraceL))t++;else if(this.tokens.matches1(rt.TokenType.braceR)){if(t===0)return;t--}if(this.tokens.
matches1(rt.TokenType.parenL))n++;else if(this.tokens.matches1(rt.TokenType.parenR)){if(n===0)return;n--}this.processToken()}}processToken(){if(this.tokens.matches1(rt.TokenType._class)){this.processClass();
return}for(let t of this.transformers)if(t.process())return;this.tokens.copyToken()}processNamedClass(){if(!this.tokens.matches2(rt.TokenType._class,rt.TokenType.name))throw new Error("Expected identi\
fier for exported class name.");let t=this.tokens.identifierNameAtIndex(this.tokens.currentIndex()+1);return this.processClass(),t}processClass(){let t=Dk.default.call(void 0,this,this.tokens,this.nameManager,
this.disableESTransforms),n=(t.headerInfo.isExpression||!t.headerInfo.className)&&t.staticInitializerNames.length+t.instanceInitializerNames.length>0,o=t.headerInfo.className;n&&(o=this.nameManager.claimFreeName(
"_class"),this.generatedVariables.push(o),this.tokens.appendCode(` (${o} =`));let r=this.tokens.currentToken().contextId;if(r==null)throw new Error("Expected class to have a context ID.");for(this.tokens.
copyExpectedToken(rt.TokenType._class);!this.tokens.matchesContextIdAndLabel(rt.TokenType.braceL,r);)this.processToken();this.processClassBody(t,o);let u=t.staticInitializerNames.map(x=>`${o}.${x}()`);
n?this.tokens.appendCode(`, ${u.map(x=>`${x}, `).join("")}${o})`):t.staticInitializerNames.length>0&&this.tokens.appendCode(` ${u.map(x=>`${x};`).join(" ")}`)}processClassBody(t,n){let{headerInfo:o,constructorInsertPos:s,
constructorInitializerStatements:r,fields:u,instanceInitializerNames:x,rangesToRemove:L}=t,R=0,$=0,J=this.tokens.currentToken().contextId;if(J==null)throw new Error("Expected non-null context ID on cl\
ass.");this.tokens.copyExpectedToken(rt.TokenType.braceL),this.isReactHotLoaderTransformEnabled&&this.tokens.appendCode("__reactstandin__regenerateByEval(key, code) {this[key] = eval(code);}");let q=r.
length+x.length>0;if(s===null&&q){let U=this.makeConstructorInitCode(r,x,n);if(o.hasSuperclass){let V=this.nameManager.claimFreeName("args");this.tokens.appendCode(`constructor(...${V}) { super(...${V}\
); ${U}; }`)}else this.tokens.appendCode(`constructor() { ${U}; }`)}for(;!this.tokens.matchesContextIdAndLabel(rt.TokenType.braceR,J);)if(R<u.length&&this.tokens.currentIndex()===u[R].start){let U=!1;
for(this.tokens.matches1(rt.TokenType.bracketL)?this.tokens.copyTokenWithPrefix(`${u[R].initializerName}() {this`):this.tokens.matches1(rt.TokenType.string)||this.tokens.matches1(rt.TokenType.num)?(this.
tokens.copyTokenWithPrefix(`${u[R].initializerName}() {this[`),U=!0):this.tokens.copyTokenWithPrefix(`${u[R].initializerName}() {this.`);this.tokens.currentIndex()<u[R].end;)U&&this.tokens.currentIndex()===
u[R].equalsIndex&&this.tokens.appendCode("]"),this.processToken();this.tokens.appendCode("}"),R++}else if($<L.length&&this.tokens.currentIndex()>=L[$].start){for(this.tokens.currentIndex()<L[$].end&&this.
tokens.removeInitialToken();this.tokens.currentIndex()<L[$].end;)this.tokens.removeToken();$++}else this.tokens.currentIndex()===s?(this.tokens.copyToken(),q&&this.tokens.appendCode(`;${this.makeConstructorInitCode(
r,x,n)};`),this.processToken()):this.processToken();this.tokens.copyExpectedToken(rt.TokenType.braceR)}makeConstructorInitCode(t,n,o){return[...t,...n.map(s=>`${o}.prototype.${s}.call(this)`)].join(";")}processPossibleArrowParamEnd(){
if(this.tokens.matches2(rt.TokenType.parenR,rt.TokenType.colon)&&this.tokens.tokenAtRelativeIndex(1).isType){let t=this.tokens.currentIndex()+1;for(;this.tokens.tokens[t].isType;)t++;if(this.tokens.matches1AtIndex(
t,rt.TokenType.arrow)){for(this.tokens.removeInitialToken();this.tokens.currentIndex()<t;)this.tokens.removeToken();return this.tokens.replaceTokenTrimmingLeftWhitespace(") =>"),!0}}return!1}processPossibleAsyncArrowWithTypeParams(){
if(!this.tokens.matchesContextual(Rk.ContextualKeyword._async)&&!this.tokens.matches1(rt.TokenType._async))return!1;let t=this.tokens.tokenAtRelativeIndex(1);if(t.type!==rt.TokenType.lessThan||!t.isType)
return!1;let n=this.tokens.currentIndex()+1;for(;this.tokens.tokens[n].isType;)n++;if(this.tokens.matches1AtIndex(n,rt.TokenType.parenL)){for(this.tokens.replaceToken("async ("),this.tokens.removeInitialToken();this.
tokens.currentIndex()<n;)this.tokens.removeToken();return this.tokens.removeToken(),this.processBalancedCode(),this.processToken(),!0}return!1}processPossibleTypeRange(){if(this.tokens.currentToken().
isType){for(this.tokens.removeInitialToken();this.tokens.currentToken().isType;)this.tokens.removeToken();return!0}return!1}shiftMappings(t,n){for(let o=0;o<t.length;o++){let s=t[o];s!==void 0&&(t[o]=
s+n)}return t}};ei.default=Za});var tc=z(Fo=>{"use strict";Fo.__esModule=!0;Fo.LinesAndColumns=void 0;var Ns=`
`,Zl="\r",ec=(function(){function e(t){this.string=t;for(var n=[0],o=0;o<t.length;)switch(t[o]){case Ns:o+=Ns.length,n.push(o);break;case Zl:o+=Zl.length,t[o]===Ns&&(o+=Ns.length),n.push(o);break;default:
o++;break}this.offsets=n}return e.prototype.locationForIndex=function(t){if(t<0||t>this.string.length)return null;for(var n=0,o=this.offsets;o[n+1]<=t;)n++;var s=t-o[n];return{line:n,column:s}},e.prototype.
indexForLocation=function(t){var n=t.line,o=t.column;return n<0||n>=this.offsets.length||o<0||o>this.lengthOfLine(n)?null:this.offsets[n]+o},e.prototype.lengthOfLine=function(t){var n=this.offsets[t],
o=t===this.offsets.length-1?this.string.length:this.offsets[t+1];return o-n},e})();Fo.LinesAndColumns=ec;Fo.default=ec});var nc=z(ti=>{"use strict";Object.defineProperty(ti,"__esModule",{value:!0});function nm(e){return e&&e.__esModule?e:{default:e}}var om=tc(),sm=nm(om),rm=xe();function am(e,t){if(t.length===0)return"";
let n=Object.keys(t[0]).filter(q=>q!=="type"&&q!=="value"&&q!=="start"&&q!=="end"&&q!=="loc"),o=Object.keys(t[0].type).filter(q=>q!=="label"&&q!=="keyword"),s=["Location","Label","Raw",...n,...o],r=new sm.
default(e),u=[s,...t.map(L)],x=s.map(()=>0);for(let q of u)for(let U=0;U<q.length;U++)x[U]=Math.max(x[U],q[U].length);return u.map(q=>q.map((U,V)=>U.padEnd(x[V])).join(" ")).join(`
`);function L(q){let U=e.slice(q.start,q.end);return[$(q.start,q.end),rm.formatTokenType.call(void 0,q.type),im(String(U),14),...n.map(V=>R(q[V],V)),...o.map(V=>R(q.type[V],V))]}function R(q,U){return q===
!0?U:q===!1||q===null?"":String(q)}function $(q,U){return`${J(q)}-${J(U)}`}function J(q){let U=r.locationForIndex(q);return U?`${U.line+1}:${U.column+1}`:"Unknown"}}ti.default=am;function im(e,t){return e.
length>t?`${e.slice(0,t-3)}...`:e}});var oc=z(ni=>{"use strict";Object.defineProperty(ni,"__esModule",{value:!0});function lm(e){return e&&e.__esModule?e:{default:e}}var Nt=xe(),cm=mo(),pm=lm(cm);function um(e){let t=new Set;for(let n=0;n<
e.tokens.length;n++)e.matches1AtIndex(n,Nt.TokenType._import)&&!e.matches3AtIndex(n,Nt.TokenType._import,Nt.TokenType.name,Nt.TokenType.eq)&&dm(e,n,t);return t}ni.default=um;function dm(e,t,n){t++,!e.
matches1AtIndex(t,Nt.TokenType.parenL)&&(e.matches1AtIndex(t,Nt.TokenType.name)&&(n.add(e.identifierNameAtIndex(t)),t++,e.matches1AtIndex(t,Nt.TokenType.comma)&&t++),e.matches1AtIndex(t,Nt.TokenType.star)&&
(t+=2,n.add(e.identifierNameAtIndex(t)),t++),e.matches1AtIndex(t,Nt.TokenType.braceL)&&(t++,hm(e,t,n)))}function hm(e,t,n){for(;;){if(e.matches1AtIndex(t,Nt.TokenType.braceR))return;let o=pm.default.call(
void 0,e,t);if(t=o.endIndex,o.isType||n.add(o.rightName),e.matches2AtIndex(t,Nt.TokenType.comma,Nt.TokenType.braceR))return;if(e.matches1AtIndex(t,Nt.TokenType.braceR))return;if(e.matches1AtIndex(t,Nt.
TokenType.comma))t++;else throw new Error(`Unexpected token: ${JSON.stringify(e.tokens[t])}`)}}});Object.defineProperty(exports,"__esModule",{value:!0});function qn(e){return e&&e.__esModule?e:{default:e}}var fm=Di(),Tm=qn(fm),km=Fi(),mm=qn(km),ym=ji(),vm=$i(),sc=qn(vm),xm=Hi(),_m=qn(xm),gm=l1(),wm=ha(),
Im=Il(),Cm=qn(Im),bm=Ql(),Sm=qn(bm),Em=nc(),Am=qn(Em),Pm=oc(),Rm=qn(Pm);function Nm(){return"3.35.1"}exports.getVersion=Nm;function Dm(e,t){gm.validateOptions.call(void 0,t);try{let n=rc(e,t),s=new Sm.
default(n,t.transforms,!!t.enableLegacyBabel5ModuleInterop,t).transform(),r={code:s.code};if(t.sourceMapOptions){if(!t.filePath)throw new Error("filePath must be specified when generating a source map\
.");r={...r,sourceMap:mm.default.call(void 0,s,t.filePath,t.sourceMapOptions,e,n.tokenProcessor.tokens)}}return r}catch(n){throw t.filePath&&(n.message=`Error transforming ${t.filePath}: ${n.message}`),
n}}exports.transform=Dm;function Lm(e,t){let n=rc(e,t).tokenProcessor.tokens;return Am.default.call(void 0,e,n)}exports.getFormattedTokens=Lm;function rc(e,t){let n=t.transforms.includes("jsx"),o=t.transforms.
includes("typescript"),s=t.transforms.includes("flow"),r=t.disableESTransforms===!0,u=wm.parse.call(void 0,e,n,o,s),x=u.tokens,L=u.scopes,R=new _m.default(e,x),$=new ym.HelperManager(R),J=new Cm.default(
e,x,s,r,$),q=!!t.enableLegacyTypeScriptModuleInterop,U=null;return t.transforms.includes("imports")?(U=new Tm.default(R,J,q,t,t.transforms.includes("typescript"),!!t.keepUnusedImports,$),U.preprocessTokens(),
sc.default.call(void 0,J,L,U.getGlobalNames()),t.transforms.includes("typescript")&&!t.keepUnusedImports&&U.pruneTypeOnlyImports()):t.transforms.includes("typescript")&&!t.keepUnusedImports&&sc.default.
call(void 0,J,L,Rm.default.call(void 0,J)),{tokenProcessor:J,scopes:L,nameManager:R,importProcessor:U,helperManager:$}}
