var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// node_modules/get-tsconfig/dist/index.mjs
var dist_exports = {};
__export(dist_exports, {
  createFilesMatcher: () => Be,
  createPathsMatcher: () => pn,
  findTsconfig: () => xe,
  getTsconfig: () => kn,
  parseTsconfig: () => re
});
module.exports = __toCommonJS(dist_exports);
var import_node_path = __toESM(require("node:path"), 1);
var import_node_fs = __toESM(require("node:fs"), 1);
var import_node_module = __toESM(require("node:module"), 1);

// node_modules/resolve-pkg-maps/dist/index.mjs
var A = (r2) => r2 !== null && typeof r2 == "object";
var a = (r2, t) => Object.assign(new Error(`[${r2}]: ${t}`), { code: r2 });
var _ = "ERR_INVALID_PACKAGE_CONFIG";
var E = "ERR_INVALID_PACKAGE_TARGET";
var I = "ERR_PACKAGE_PATH_NOT_EXPORTED";
var R = /^\d+$/;
var O = /^(\.{1,2}|node_modules)$/i;
var w = /\/|\\/;
var h = ((r2) => (r2.Export = "exports", r2.Import = "imports", r2))(h || {});
var f = (r2, t, e, o, c) => {
  if (t == null) return [];
  if (typeof t == "string") {
    const [n, ...i] = t.split(w);
    if (n === ".." || i.some((l) => O.test(l))) throw a(E, `Invalid "${r2}" target "${t}" defined in the package config`);
    return [c ? t.replace(/\*/g, c) : t];
  }
  if (Array.isArray(t)) return t.flatMap((n) => f(r2, n, e, o, c));
  if (A(t)) {
    for (const n of Object.keys(t)) {
      if (R.test(n)) throw a(_, "Cannot contain numeric property keys");
      if (n === "default" || o.includes(n)) return f(r2, t[n], e, o, c);
    }
    return [];
  }
  throw a(E, `Invalid "${r2}" target "${t}"`);
};
var s = "*";
var m = (r2, t) => {
  const e = r2.indexOf(s), o = t.indexOf(s);
  return e === o ? t.length > r2.length : o > e;
};
function d(r2, t) {
  if (!t.includes(s) && r2.hasOwnProperty(t)) return [t];
  let e, o;
  for (const c of Object.keys(r2)) if (c.includes(s)) {
    const [n, i, l] = c.split(s);
    if (l === void 0 && t.startsWith(n) && t.endsWith(i)) {
      const g = t.slice(n.length, -i.length || void 0);
      g && (!e || m(e, c)) && (e = c, o = g);
    }
  }
  return [e, o];
}
var p = (r2) => Object.keys(r2).reduce((t, e) => {
  const o = e === "" || e[0] !== ".";
  if (t === void 0 || t === o) return o;
  throw a(_, '"exports" cannot contain some keys starting with "." and some not');
}, void 0);
var u = /^\w+:/;
var v = (r2, t, e) => {
  if (!r2) throw new Error('"exports" is required');
  t = t === "" ? "." : `./${t}`, (typeof r2 == "string" || Array.isArray(r2) || A(r2) && p(r2)) && (r2 = { ".": r2 });
  const [o, c] = d(r2, t), n = f(h.Export, r2[o], t, e, c);
  if (n.length === 0) throw a(I, t === "." ? 'No "exports" main defined' : `Package subpath '${t}' is not defined by "exports"`);
  for (const i of n) if (!i.startsWith("./") && !u.test(i)) throw a(E, `Invalid "exports" target "${i}" defined in the package config`);
  return n;
};

// node_modules/get-tsconfig/dist/index.mjs
var import_fs = __toESM(require("fs"), 1);
var import_os = __toESM(require("os"), 1);
var import_path = __toESM(require("path"), 1);
var Ue = Object.defineProperty;
var r = (e, t) => Ue(e, "name", { value: t, configurable: true });
function I2(e) {
  return e.startsWith("\\\\?\\") ? e : e.replace(/\\/g, "/");
}
r(I2, "slash");
var Z = r((e) => {
  const t = import_node_fs.default[e];
  return (l, ...n) => {
    const s2 = `${e}:${n.join(":")}`;
    let o = l == null ? void 0 : l.get(s2);
    return o === void 0 && (o = Reflect.apply(t, import_node_fs.default, n), l == null || l.set(s2, o)), o;
  };
}, "cacheFs");
var B = Z("existsSync");
var Je = Z("readFileSync");
var H = Z("statSync");
var Ve = Z("realpathSync");
var ze = r((...[e, t]) => {
  const l = Ve(e, t);
  if (typeof l != "string") throw new TypeError(`Unexpected resolved path type for ${l} in ${t}`);
  return l;
}, "realpath");
var C = r((e, t, l) => {
  for (; ; ) {
    const n = import_node_path.default.posix.join(e, t);
    if (B(l, n)) return n;
    const s2 = import_node_path.default.dirname(e);
    if (s2 === e) return;
    e = s2;
  }
}, "findUp");
var Ge = /^\.{1,2}(\/.*)?$/;
var ke = r((e) => {
  const t = I2(e);
  return Ge.test(t) || import_node_path.default.isAbsolute(t) ? t : `./${t}`;
}, "normalizeRelativePath");
function Qe(e, t = false) {
  const l = e.length;
  let n = 0, s2 = "", o = 0, i = 16, f2 = 0, u2 = 0, c = 0, g = 0, m2 = 0;
  function _2(a2, F) {
    let L = 0, T = 0;
    for (; L < a2; ) {
      let k = e.charCodeAt(n);
      if (k >= 48 && k <= 57) T = T * 16 + k - 48;
      else if (k >= 65 && k <= 70) T = T * 16 + k - 65 + 10;
      else if (k >= 97 && k <= 102) T = T * 16 + k - 97 + 10;
      else break;
      n++, L++;
    }
    return L < a2 && (T = -1), T;
  }
  r(_2, "scanHexDigits");
  function y(a2) {
    n = a2, s2 = "", o = 0, i = 16, m2 = 0;
  }
  r(y, "setPosition");
  function $() {
    let a2 = n;
    if (e.charCodeAt(n) === 48) n++;
    else for (n++; n < e.length && S(e.charCodeAt(n)); ) n++;
    if (n < e.length && e.charCodeAt(n) === 46) if (n++, n < e.length && S(e.charCodeAt(n))) for (n++; n < e.length && S(e.charCodeAt(n)); ) n++;
    else return m2 = 3, e.substring(a2, n);
    let F = n;
    if (n < e.length && (e.charCodeAt(n) === 69 || e.charCodeAt(n) === 101)) if (n++, (n < e.length && e.charCodeAt(n) === 43 || e.charCodeAt(n) === 45) && n++, n < e.length && S(e.charCodeAt(n))) {
      for (n++; n < e.length && S(e.charCodeAt(n)); ) n++;
      F = n;
    } else m2 = 3;
    return e.substring(a2, F);
  }
  r($, "scanNumber");
  function w2() {
    let a2 = "", F = n;
    for (; ; ) {
      if (n >= l) {
        a2 += e.substring(F, n), m2 = 2;
        break;
      }
      const L = e.charCodeAt(n);
      if (L === 34) {
        a2 += e.substring(F, n), n++;
        break;
      }
      if (L === 92) {
        if (a2 += e.substring(F, n), n++, n >= l) {
          m2 = 2;
          break;
        }
        switch (e.charCodeAt(n++)) {
          case 34:
            a2 += '"';
            break;
          case 92:
            a2 += "\\";
            break;
          case 47:
            a2 += "/";
            break;
          case 98:
            a2 += "\b";
            break;
          case 102:
            a2 += "\f";
            break;
          case 110:
            a2 += `
`;
            break;
          case 114:
            a2 += "\r";
            break;
          case 116:
            a2 += "	";
            break;
          case 117:
            const k = _2(4);
            k >= 0 ? a2 += String.fromCharCode(k) : m2 = 4;
            break;
          default:
            m2 = 5;
        }
        F = n;
        continue;
      }
      if (L >= 0 && L <= 31) if (M(L)) {
        a2 += e.substring(F, n), m2 = 2;
        break;
      } else m2 = 6;
      n++;
    }
    return a2;
  }
  r(w2, "scanString");
  function p2() {
    if (s2 = "", m2 = 0, o = n, u2 = f2, g = c, n >= l) return o = l, i = 17;
    let a2 = e.charCodeAt(n);
    if (ee(a2)) {
      do
        n++, s2 += String.fromCharCode(a2), a2 = e.charCodeAt(n);
      while (ee(a2));
      return i = 15;
    }
    if (M(a2)) return n++, s2 += String.fromCharCode(a2), a2 === 13 && e.charCodeAt(n) === 10 && (n++, s2 += `
`), f2++, c = n, i = 14;
    switch (a2) {
      case 123:
        return n++, i = 1;
      case 125:
        return n++, i = 2;
      case 91:
        return n++, i = 3;
      case 93:
        return n++, i = 4;
      case 58:
        return n++, i = 6;
      case 44:
        return n++, i = 5;
      case 34:
        return n++, s2 = w2(), i = 10;
      case 47:
        const F = n - 1;
        if (e.charCodeAt(n + 1) === 47) {
          for (n += 2; n < l && !M(e.charCodeAt(n)); ) n++;
          return s2 = e.substring(F, n), i = 12;
        }
        if (e.charCodeAt(n + 1) === 42) {
          n += 2;
          const L = l - 1;
          let T = false;
          for (; n < L; ) {
            const k = e.charCodeAt(n);
            if (k === 42 && e.charCodeAt(n + 1) === 47) {
              n += 2, T = true;
              break;
            }
            n++, M(k) && (k === 13 && e.charCodeAt(n) === 10 && n++, f2++, c = n);
          }
          return T || (n++, m2 = 1), s2 = e.substring(F, n), i = 13;
        }
        return s2 += String.fromCharCode(a2), n++, i = 16;
      case 45:
        if (s2 += String.fromCharCode(a2), n++, n === l || !S(e.charCodeAt(n))) return i = 16;
      case 48:
      case 49:
      case 50:
      case 51:
      case 52:
      case 53:
      case 54:
      case 55:
      case 56:
      case 57:
        return s2 += $(), i = 11;
      default:
        for (; n < l && j(a2); ) n++, a2 = e.charCodeAt(n);
        if (o !== n) {
          switch (s2 = e.substring(o, n), s2) {
            case "true":
              return i = 8;
            case "false":
              return i = 9;
            case "null":
              return i = 7;
          }
          return i = 16;
        }
        return s2 += String.fromCharCode(a2), n++, i = 16;
    }
  }
  r(p2, "scanNext");
  function j(a2) {
    if (ee(a2) || M(a2)) return false;
    switch (a2) {
      case 125:
      case 93:
      case 123:
      case 91:
      case 34:
      case 58:
      case 44:
      case 47:
        return false;
    }
    return true;
  }
  r(j, "isUnknownContentCharacter");
  function A2() {
    let a2;
    do
      a2 = p2();
    while (a2 >= 12 && a2 <= 15);
    return a2;
  }
  return r(A2, "scanNextNonTrivia"), { setPosition: y, getPosition: r(() => n, "getPosition"), scan: t ? A2 : p2, getToken: r(() => i, "getToken"), getTokenValue: r(() => s2, "getTokenValue"), getTokenOffset: r(() => o, "getTokenOffset"), getTokenLength: r(() => n - o, "getTokenLength"), getTokenStartLine: r(() => u2, "getTokenStartLine"), getTokenStartCharacter: r(() => o - g, "getTokenStartCharacter"), getTokenError: r(() => m2, "getTokenError") };
}
r(Qe, "createScanner");
function ee(e) {
  return e === 32 || e === 9;
}
r(ee, "isWhiteSpace");
function M(e) {
  return e === 10 || e === 13;
}
r(M, "isLineBreak");
function S(e) {
  return e >= 48 && e <= 57;
}
r(S, "isDigit");
var me;
(function(e) {
  e[e.lineFeed = 10] = "lineFeed", e[e.carriageReturn = 13] = "carriageReturn", e[e.space = 32] = "space", e[e._0 = 48] = "_0", e[e._1 = 49] = "_1", e[e._2 = 50] = "_2", e[e._3 = 51] = "_3", e[e._4 = 52] = "_4", e[e._5 = 53] = "_5", e[e._6 = 54] = "_6", e[e._7 = 55] = "_7", e[e._8 = 56] = "_8", e[e._9 = 57] = "_9", e[e.a = 97] = "a", e[e.b = 98] = "b", e[e.c = 99] = "c", e[e.d = 100] = "d", e[e.e = 101] = "e", e[e.f = 102] = "f", e[e.g = 103] = "g", e[e.h = 104] = "h", e[e.i = 105] = "i", e[e.j = 106] = "j", e[e.k = 107] = "k", e[e.l = 108] = "l", e[e.m = 109] = "m", e[e.n = 110] = "n", e[e.o = 111] = "o", e[e.p = 112] = "p", e[e.q = 113] = "q", e[e.r = 114] = "r", e[e.s = 115] = "s", e[e.t = 116] = "t", e[e.u = 117] = "u", e[e.v = 118] = "v", e[e.w = 119] = "w", e[e.x = 120] = "x", e[e.y = 121] = "y", e[e.z = 122] = "z", e[e.A = 65] = "A", e[e.B = 66] = "B", e[e.C = 67] = "C", e[e.D = 68] = "D", e[e.E = 69] = "E", e[e.F = 70] = "F", e[e.G = 71] = "G", e[e.H = 72] = "H", e[e.I = 73] = "I", e[e.J = 74] = "J", e[e.K = 75] = "K", e[e.L = 76] = "L", e[e.M = 77] = "M", e[e.N = 78] = "N", e[e.O = 79] = "O", e[e.P = 80] = "P", e[e.Q = 81] = "Q", e[e.R = 82] = "R", e[e.S = 83] = "S", e[e.T = 84] = "T", e[e.U = 85] = "U", e[e.V = 86] = "V", e[e.W = 87] = "W", e[e.X = 88] = "X", e[e.Y = 89] = "Y", e[e.Z = 90] = "Z", e[e.asterisk = 42] = "asterisk", e[e.backslash = 92] = "backslash", e[e.closeBrace = 125] = "closeBrace", e[e.closeBracket = 93] = "closeBracket", e[e.colon = 58] = "colon", e[e.comma = 44] = "comma", e[e.dot = 46] = "dot", e[e.doubleQuote = 34] = "doubleQuote", e[e.minus = 45] = "minus", e[e.openBrace = 123] = "openBrace", e[e.openBracket = 91] = "openBracket", e[e.plus = 43] = "plus", e[e.slash = 47] = "slash", e[e.formFeed = 12] = "formFeed", e[e.tab = 9] = "tab";
})(me || (me = {})), new Array(20).fill(0).map((e, t) => " ".repeat(t));
var W = 200;
new Array(W).fill(0).map((e, t) => `
` + " ".repeat(t)), new Array(W).fill(0).map((e, t) => "\r" + " ".repeat(t)), new Array(W).fill(0).map((e, t) => `\r
` + " ".repeat(t)), new Array(W).fill(0).map((e, t) => `
` + "	".repeat(t)), new Array(W).fill(0).map((e, t) => "\r" + "	".repeat(t)), new Array(W).fill(0).map((e, t) => `\r
` + "	".repeat(t));
var X;
(function(e) {
  e.DEFAULT = { allowTrailingComma: false };
})(X || (X = {}));
function Ze(e, t = [], l = X.DEFAULT) {
  let n = null, s2 = [];
  const o = [];
  function i(u2) {
    Array.isArray(s2) ? s2.push(u2) : n !== null && (s2[n] = u2);
  }
  return r(i, "onValue"), He(e, { onObjectBegin: r(() => {
    const u2 = {};
    i(u2), o.push(s2), s2 = u2, n = null;
  }, "onObjectBegin"), onObjectProperty: r((u2) => {
    n = u2;
  }, "onObjectProperty"), onObjectEnd: r(() => {
    s2 = o.pop();
  }, "onObjectEnd"), onArrayBegin: r(() => {
    const u2 = [];
    i(u2), o.push(s2), s2 = u2, n = null;
  }, "onArrayBegin"), onArrayEnd: r(() => {
    s2 = o.pop();
  }, "onArrayEnd"), onLiteralValue: i, onError: r((u2, c, g) => {
    t.push({ error: u2, offset: c, length: g });
  }, "onError") }, l), s2[0];
}
r(Ze, "parse$1");
function He(e, t, l = X.DEFAULT) {
  const n = Qe(e, false), s2 = [];
  let o = 0;
  function i(b) {
    return b ? () => o === 0 && b(n.getTokenOffset(), n.getTokenLength(), n.getTokenStartLine(), n.getTokenStartCharacter()) : () => true;
  }
  r(i, "toNoArgVisit");
  function f2(b) {
    return b ? (h2) => o === 0 && b(h2, n.getTokenOffset(), n.getTokenLength(), n.getTokenStartLine(), n.getTokenStartCharacter()) : () => true;
  }
  r(f2, "toOneArgVisit");
  function u2(b) {
    return b ? (h2) => o === 0 && b(h2, n.getTokenOffset(), n.getTokenLength(), n.getTokenStartLine(), n.getTokenStartCharacter(), () => s2.slice()) : () => true;
  }
  r(u2, "toOneArgVisitWithPath");
  function c(b) {
    return b ? () => {
      o > 0 ? o++ : b(n.getTokenOffset(), n.getTokenLength(), n.getTokenStartLine(), n.getTokenStartCharacter(), () => s2.slice()) === false && (o = 1);
    } : () => true;
  }
  r(c, "toBeginVisit");
  function g(b) {
    return b ? () => {
      o > 0 && o--, o === 0 && b(n.getTokenOffset(), n.getTokenLength(), n.getTokenStartLine(), n.getTokenStartCharacter());
    } : () => true;
  }
  r(g, "toEndVisit");
  const m2 = c(t.onObjectBegin), _2 = u2(t.onObjectProperty), y = g(t.onObjectEnd), $ = c(t.onArrayBegin), w2 = g(t.onArrayEnd), p2 = u2(t.onLiteralValue), j = f2(t.onSeparator), A2 = i(t.onComment), a2 = f2(t.onError), F = l && l.disallowComments, L = l && l.allowTrailingComma;
  function T() {
    for (; ; ) {
      const b = n.scan();
      switch (n.getTokenError()) {
        case 4:
          k(14);
          break;
        case 5:
          k(15);
          break;
        case 3:
          k(13);
          break;
        case 1:
          F || k(11);
          break;
        case 2:
          k(12);
          break;
        case 6:
          k(16);
          break;
      }
      switch (b) {
        case 12:
        case 13:
          F ? k(10) : A2();
          break;
        case 16:
          k(1);
          break;
        case 15:
        case 14:
          break;
        default:
          return b;
      }
    }
  }
  r(T, "scanNext");
  function k(b, h2 = [], P = []) {
    if (a2(b), h2.length + P.length > 0) {
      let R2 = n.getToken();
      for (; R2 !== 17; ) {
        if (h2.indexOf(R2) !== -1) {
          T();
          break;
        } else if (P.indexOf(R2) !== -1) break;
        R2 = T();
      }
    }
  }
  r(k, "handleError");
  function N(b) {
    const h2 = n.getTokenValue();
    return b ? p2(h2) : (_2(h2), s2.push(h2)), T(), true;
  }
  r(N, "parseString");
  function V() {
    switch (n.getToken()) {
      case 11:
        const b = n.getTokenValue();
        let h2 = Number(b);
        isNaN(h2) && (k(2), h2 = 0), p2(h2);
        break;
      case 7:
        p2(null);
        break;
      case 8:
        p2(true);
        break;
      case 9:
        p2(false);
        break;
      default:
        return false;
    }
    return T(), true;
  }
  r(V, "parseLiteral");
  function z() {
    return n.getToken() !== 10 ? (k(3, [], [2, 5]), false) : (N(false), n.getToken() === 6 ? (j(":"), T(), U() || k(4, [], [2, 5])) : k(5, [], [2, 5]), s2.pop(), true);
  }
  r(z, "parseProperty");
  function G() {
    m2(), T();
    let b = false;
    for (; n.getToken() !== 2 && n.getToken() !== 17; ) {
      if (n.getToken() === 5) {
        if (b || k(4, [], []), j(","), T(), n.getToken() === 2 && L) break;
      } else b && k(6, [], []);
      z() || k(4, [], [2, 5]), b = true;
    }
    return y(), n.getToken() !== 2 ? k(7, [2], []) : T(), true;
  }
  r(G, "parseObject");
  function Q() {
    $(), T();
    let b = true, h2 = false;
    for (; n.getToken() !== 4 && n.getToken() !== 17; ) {
      if (n.getToken() === 5) {
        if (h2 || k(4, [], []), j(","), T(), n.getToken() === 4 && L) break;
      } else h2 && k(6, [], []);
      b ? (s2.push(0), b = false) : s2[s2.length - 1]++, U() || k(4, [], [4, 5]), h2 = true;
    }
    return w2(), b || s2.pop(), n.getToken() !== 4 ? k(8, [4], []) : T(), true;
  }
  r(Q, "parseArray");
  function U() {
    switch (n.getToken()) {
      case 3:
        return Q();
      case 1:
        return G();
      case 10:
        return N(true);
      default:
        return V();
    }
  }
  return r(U, "parseValue"), T(), n.getToken() === 17 ? l.allowEmptyContent ? true : (k(4, [], []), false) : U() ? (n.getToken() !== 17 && k(9, [], []), true) : (k(4, [], []), false);
}
r(He, "visit");
var we;
(function(e) {
  e[e.None = 0] = "None", e[e.UnexpectedEndOfComment = 1] = "UnexpectedEndOfComment", e[e.UnexpectedEndOfString = 2] = "UnexpectedEndOfString", e[e.UnexpectedEndOfNumber = 3] = "UnexpectedEndOfNumber", e[e.InvalidUnicode = 4] = "InvalidUnicode", e[e.InvalidEscapeCharacter = 5] = "InvalidEscapeCharacter", e[e.InvalidCharacter = 6] = "InvalidCharacter";
})(we || (we = {}));
var ve;
(function(e) {
  e[e.OpenBraceToken = 1] = "OpenBraceToken", e[e.CloseBraceToken = 2] = "CloseBraceToken", e[e.OpenBracketToken = 3] = "OpenBracketToken", e[e.CloseBracketToken = 4] = "CloseBracketToken", e[e.CommaToken = 5] = "CommaToken", e[e.ColonToken = 6] = "ColonToken", e[e.NullKeyword = 7] = "NullKeyword", e[e.TrueKeyword = 8] = "TrueKeyword", e[e.FalseKeyword = 9] = "FalseKeyword", e[e.StringLiteral = 10] = "StringLiteral", e[e.NumericLiteral = 11] = "NumericLiteral", e[e.LineCommentTrivia = 12] = "LineCommentTrivia", e[e.BlockCommentTrivia = 13] = "BlockCommentTrivia", e[e.LineBreakTrivia = 14] = "LineBreakTrivia", e[e.Trivia = 15] = "Trivia", e[e.Unknown = 16] = "Unknown", e[e.EOF = 17] = "EOF";
})(ve || (ve = {}));
var Xe = Ze;
var be;
(function(e) {
  e[e.InvalidSymbol = 1] = "InvalidSymbol", e[e.InvalidNumberFormat = 2] = "InvalidNumberFormat", e[e.PropertyNameExpected = 3] = "PropertyNameExpected", e[e.ValueExpected = 4] = "ValueExpected", e[e.ColonExpected = 5] = "ColonExpected", e[e.CommaExpected = 6] = "CommaExpected", e[e.CloseBraceExpected = 7] = "CloseBraceExpected", e[e.CloseBracketExpected = 8] = "CloseBracketExpected", e[e.EndOfFileExpected = 9] = "EndOfFileExpected", e[e.InvalidCommentToken = 10] = "InvalidCommentToken", e[e.UnexpectedEndOfComment = 11] = "UnexpectedEndOfComment", e[e.UnexpectedEndOfString = 12] = "UnexpectedEndOfString", e[e.UnexpectedEndOfNumber = 13] = "UnexpectedEndOfNumber", e[e.InvalidUnicode = 14] = "InvalidUnicode", e[e.InvalidEscapeCharacter = 15] = "InvalidEscapeCharacter", e[e.InvalidCharacter = 16] = "InvalidCharacter";
})(be || (be = {}));
var pe = r((e, t) => {
  const l = Je(t, e, "utf8");
  try {
    return JSON.parse(l);
  } catch {
    return Xe(l);
  }
}, "readJsonc");
var ne = /* @__PURE__ */ Symbol("implicitBaseUrl");
var D = "${configDir}";
var Ye = r(() => {
  const { findPnpApi: e } = import_node_module.default;
  return e && e(process.cwd());
}, "getPnpApi");
var te = r((e, t, l, n) => {
  const s2 = `resolveFromPackageJsonPath:${e}:${t}:${l}`;
  if (n != null && n.has(s2)) return n.get(s2);
  const o = pe(e, n);
  if (!o) return;
  let i = t || "tsconfig.json";
  if (!l && o.exports) try {
    const [f2] = v(o.exports, t, ["require", "types"]);
    i = f2;
  } catch {
    return false;
  }
  else !t && o.tsconfig && (i = o.tsconfig);
  return i = import_node_path.default.join(e, "..", i), n == null || n.set(s2, i), i;
}, "resolveFromPackageJsonPath");
var se = "package.json";
var le = "tsconfig.json";
var qe = r((e, t, l) => {
  var n;
  let s2 = e;
  if (e === ".." && (s2 = import_node_path.default.join(s2, le)), e[0] === "." && (s2 = import_node_path.default.resolve(t, s2)), import_node_path.default.isAbsolute(s2)) {
    if (B(l, s2)) {
      if (H(l, s2).isFile()) return s2;
    } else if (!s2.endsWith(".json")) {
      const w2 = `${s2}.json`;
      if (B(l, w2)) return w2;
    }
    return;
  }
  const [o, ...i] = e.split("/"), f2 = o[0] === "@" ? `${o}/${i.shift()}` : o, u2 = i.join("/"), c = Ye();
  if (c) {
    const { resolveRequest: w2 } = c;
    try {
      if (f2 === e) {
        const p2 = w2(import_node_path.default.join(f2, se), t);
        if (p2) {
          const j = te(p2, u2, false, l);
          if (j && B(l, j)) return j;
        }
      } else {
        let p2;
        try {
          p2 = w2(e, t, { extensions: [".json"] });
        } catch {
          p2 = w2(import_node_path.default.join(e, le), t);
        }
        if (p2) return p2;
      }
    } catch {
    }
  }
  const g = C(import_node_path.default.resolve(t), import_node_path.default.join("node_modules", f2), l);
  if (!g || !((n = H(l, g)) != null && n.isDirectory())) return;
  const m2 = ze(l, g), _2 = import_node_path.default.join(m2, se);
  if (B(l, _2)) {
    const w2 = te(_2, u2, false, l);
    if (w2 === false) return;
    if (w2 && B(l, w2) && H(l, w2).isFile()) return w2;
  }
  const y = import_node_path.default.join(m2, u2), $ = y.endsWith(".json");
  if (!$) {
    const w2 = `${y}.json`;
    if (B(l, w2)) return w2;
  }
  if (B(l, y)) {
    if (H(l, y).isDirectory()) {
      const w2 = import_node_path.default.join(y, se);
      if (B(l, w2)) {
        const j = te(w2, "", true, l);
        if (j && B(l, j)) return j;
      }
      const p2 = import_node_path.default.join(y, le);
      if (B(l, p2)) return p2;
    } else if ($) return y;
  }
}, "resolveExtendsPath");
var oe = r((e, t) => ke(import_node_path.default.relative(e, t)), "pathRelative");
var ie = r((e, t) => import_node_path.default.isAbsolute(t) ? oe(e, t) : ke(t), "relativizeToConfig");
var Te = ["files", "include", "exclude"];
var Ae = ["excludeDirectories", "excludeFiles"];
var x = r((e, t, l) => {
  const n = import_node_path.default.resolve(t, l), s2 = import_node_path.default.relative(e, n);
  return I2(s2) || "./";
}, "resolveAndRelativize");
var Ke = r((e, t, l) => {
  const n = import_node_path.default.relative(e, t);
  if (!n || import_node_path.default.isAbsolute(l)) return l;
  const s2 = l.startsWith("./") ? l.slice(2) : l;
  return I2(`${n}/${s2}`);
}, "prefixPattern");
var Oe = r((e, t, l, n) => {
  const s2 = qe(e, t, n);
  if (!s2) throw new Error(`File '${e}' not found.`);
  if (l.has(s2)) throw new Error(`Circularity detected while resolving configuration: ${s2}`);
  l.add(s2);
  const o = import_node_path.default.dirname(s2), i = ye(s2, n, l, true);
  delete i.references;
  const { compilerOptions: f2 } = i;
  if (f2) {
    const { baseUrl: u2 } = f2;
    u2 && !u2.startsWith(D) && (f2.baseUrl = x(t, o, u2));
    const { outDir: c } = f2;
    c && !c.startsWith(D) && (f2.outDir = x(t, o, c));
    const { declarationDir: g } = f2;
    g && !g.startsWith(D) && (f2.declarationDir = x(t, o, g));
    const { rootDir: m2 } = f2;
    m2 && !m2.startsWith(D) && (f2.rootDir = x(t, o, m2));
    const { outFile: _2 } = f2;
    _2 && !_2.startsWith(D) && (f2.outFile = x(t, o, _2));
    const { tsBuildInfoFile: y } = f2;
    y && !y.startsWith(D) && (f2.tsBuildInfoFile = x(t, o, y));
    const { rootDirs: $ } = f2;
    $ && (f2.rootDirs = $.map((p2) => p2.startsWith(D) ? p2 : x(t, o, p2)));
    const { typeRoots: w2 } = f2;
    w2 && (f2.typeRoots = w2.map((p2) => p2.startsWith(D) ? p2 : x(t, o, p2)));
  }
  for (const u2 of Te) {
    const c = i[u2];
    c && (i[u2] = c.map((g) => g.startsWith(D) ? g : Ke(t, o, g)));
  }
  return i;
}, "resolveExtends");
var _e = ["outDir", "declarationDir"];
var ye = r((e, t, l = /* @__PURE__ */ new Set(), n = false) => {
  let s2;
  try {
    s2 = pe(e, t) || {};
  } catch {
    throw new Error(`Cannot resolve tsconfig at path: ${e}`);
  }
  if (typeof s2 != "object") throw new SyntaxError(`Failed to parse tsconfig at: ${e}`);
  const o = import_node_path.default.dirname(e);
  if (s2.compilerOptions) {
    const { compilerOptions: i } = s2;
    i.paths && !i.baseUrl && (i[ne] = o);
  }
  if (s2.extends) {
    const i = Array.isArray(s2.extends) ? s2.extends : [s2.extends];
    delete s2.extends;
    for (const f2 of i.reverse()) {
      const u2 = Oe(f2, o, new Set(l), t), c = { ...u2, ...s2, compilerOptions: { ...u2.compilerOptions, ...s2.compilerOptions } };
      u2.watchOptions && (c.watchOptions = { ...u2.watchOptions, ...s2.watchOptions }), s2 = c;
    }
  }
  if (s2.compilerOptions) {
    const { compilerOptions: i } = s2, f2 = ["baseUrl", "rootDir", "outFile", "tsBuildInfoFile"];
    for (const u2 of f2) {
      const c = i[u2];
      if (c && !c.startsWith(D)) {
        const g = import_node_path.default.resolve(o, c), m2 = oe(o, g);
        i[u2] = m2;
      }
    }
    for (const u2 of _e) {
      let c = i[u2];
      c && (!n && !Array.isArray(s2.exclude) && (s2.exclude = _e.map((g) => i[g]).filter(Boolean)), c.startsWith(D) || (c = ie(o, c)), i[u2] = c);
    }
  } else s2.compilerOptions = {};
  if (s2.include && (s2.include = s2.include.map(I2)), s2.files && (s2.files = s2.files.map((i) => i.startsWith(D) ? i : ie(o, i))), s2.watchOptions) {
    const { watchOptions: i } = s2;
    for (const f2 of Ae) {
      const u2 = i[f2];
      u2 && (i[f2] = u2.map((c) => c.startsWith(D) ? c : I2(import_node_path.default.resolve(o, c))));
    }
    i.watchFile && (i.watchFile = i.watchFile.toLowerCase()), i.watchDirectory && (i.watchDirectory = i.watchDirectory.toLowerCase()), i.fallbackPolling && (i.fallbackPolling = i.fallbackPolling.toLowerCase());
  }
  return s2;
}, "_parseTsconfig");
var J = r((e, t) => {
  if (e.startsWith(D)) return I2(import_node_path.default.resolve(t, `./${e.slice(D.length)}`));
}, "interpolateConfigDir");
var Ce = ["outDir", "declarationDir", "outFile", "rootDir", "baseUrl", "tsBuildInfoFile"];
var en = r((e) => {
  var t, l, n, s2, o, i, f2, u2, c, g, m2, _2, y, $, w2, p2, j, A2, a2, F, L, T, k, N, V, z, G, Q, U, b, h2, P, R2;
  if (e.strict) {
    const d2 = ["noImplicitAny", "noImplicitThis", "strictNullChecks", "strictFunctionTypes", "strictBindCallApply", "strictPropertyInitialization", "strictBuiltinIteratorReturn", "alwaysStrict", "useUnknownInCatchVariables"];
    for (const E2 of d2) e[E2] === void 0 && (e[E2] = true);
  }
  if (e.composite && ((t = e.declaration) != null || (e.declaration = true), (l = e.incremental) != null || (e.incremental = true)), e.target) {
    let d2 = e.target.toLowerCase();
    d2 === "es2015" && (d2 = "es6"), e.target = d2, d2 === "esnext" && ((n = e.module) != null || (e.module = "es6"), (s2 = e.useDefineForClassFields) != null || (e.useDefineForClassFields = true)), (d2 === "es6" || d2 === "es2016" || d2 === "es2017" || d2 === "es2018" || d2 === "es2019" || d2 === "es2020" || d2 === "es2021" || d2 === "es2022" || d2 === "es2023" || d2 === "es2024") && ((o = e.module) != null || (e.module = "es6")), (d2 === "es2022" || d2 === "es2023" || d2 === "es2024") && ((i = e.useDefineForClassFields) != null || (e.useDefineForClassFields = true));
  }
  if (e.module) {
    let d2 = e.module.toLowerCase();
    if (d2 === "es2015" && (d2 = "es6"), e.module = d2, (d2 === "es6" || d2 === "es2020" || d2 === "es2022" || d2 === "esnext" || d2 === "none" || d2 === "system" || d2 === "umd" || d2 === "amd") && ((f2 = e.moduleResolution) != null || (e.moduleResolution = "classic")), d2 === "system" && ((u2 = e.allowSyntheticDefaultImports) != null || (e.allowSyntheticDefaultImports = true)), (d2 === "node16" || d2 === "node18" || d2 === "node20" || d2 === "nodenext" || d2 === "preserve") && ((c = e.esModuleInterop) != null || (e.esModuleInterop = true), (g = e.allowSyntheticDefaultImports) != null || (e.allowSyntheticDefaultImports = true)), (d2 === "node16" || d2 === "node18" || d2 === "node20" || d2 === "nodenext") && ((m2 = e.moduleDetection) != null || (e.moduleDetection = "force")), d2 === "node16" && ((_2 = e.target) != null || (e.target = "es2022"), (y = e.moduleResolution) != null || (e.moduleResolution = "node16")), d2 === "node18" && (($ = e.target) != null || (e.target = "es2022"), (w2 = e.moduleResolution) != null || (e.moduleResolution = "node16")), d2 === "node20" && ((p2 = e.target) != null || (e.target = "es2023"), (j = e.moduleResolution) != null || (e.moduleResolution = "node16"), (A2 = e.resolveJsonModule) != null || (e.resolveJsonModule = true)), d2 === "nodenext" && ((a2 = e.target) != null || (e.target = "esnext"), (F = e.moduleResolution) != null || (e.moduleResolution = "nodenext"), (L = e.resolveJsonModule) != null || (e.resolveJsonModule = true)), d2 === "node16" || d2 === "node18" || d2 === "node20" || d2 === "nodenext") {
      const E2 = e.target;
      (E2 === "es3" || E2 === "es2022" || E2 === "es2023" || E2 === "es2024" || E2 === "esnext") && ((T = e.useDefineForClassFields) != null || (e.useDefineForClassFields = true));
    }
    d2 === "preserve" && ((k = e.moduleResolution) != null || (e.moduleResolution = "bundler"));
  }
  if (e.moduleResolution) {
    let d2 = e.moduleResolution.toLowerCase();
    d2 === "node" && (d2 = "node10"), e.moduleResolution = d2, (d2 === "node16" || d2 === "nodenext" || d2 === "bundler") && ((N = e.resolvePackageJsonExports) != null || (e.resolvePackageJsonExports = true), (V = e.resolvePackageJsonImports) != null || (e.resolvePackageJsonImports = true)), d2 === "bundler" && ((z = e.allowSyntheticDefaultImports) != null || (e.allowSyntheticDefaultImports = true), (G = e.resolveJsonModule) != null || (e.resolveJsonModule = true));
  }
  e.jsx && (e.jsx = e.jsx.toLowerCase()), e.moduleDetection && (e.moduleDetection = e.moduleDetection.toLowerCase()), e.importsNotUsedAsValues && (e.importsNotUsedAsValues = e.importsNotUsedAsValues.toLowerCase()), e.newLine && (e.newLine = e.newLine.toLowerCase()), e.esModuleInterop && ((Q = e.allowSyntheticDefaultImports) != null || (e.allowSyntheticDefaultImports = true)), e.verbatimModuleSyntax && ((U = e.isolatedModules) != null || (e.isolatedModules = true), (b = e.preserveConstEnums) != null || (e.preserveConstEnums = true)), e.isolatedModules && ((h2 = e.preserveConstEnums) != null || (e.preserveConstEnums = true)), e.rewriteRelativeImportExtensions && ((P = e.allowImportingTsExtensions) != null || (e.allowImportingTsExtensions = true)), e.lib && (e.lib = e.lib.map((d2) => d2.toLowerCase())), e.checkJs && ((R2 = e.allowJs) != null || (e.allowJs = true));
}, "normalizeCompilerOptions");
var re = r((e, t = /* @__PURE__ */ new Map()) => {
  const l = import_node_path.default.resolve(e), n = ye(l, t), s2 = import_node_path.default.dirname(l), { compilerOptions: o } = n;
  if (o) {
    for (const u2 of Ce) {
      const c = o[u2];
      if (c) {
        const g = J(c, s2);
        o[u2] = g ? oe(s2, g) : c;
      }
    }
    for (const u2 of ["rootDirs", "typeRoots"]) {
      const c = o[u2];
      c && (o[u2] = c.map((g) => {
        var m2;
        return ie(s2, (m2 = J(g, s2)) != null ? m2 : g);
      }));
    }
    const { paths: f2 } = o;
    if (f2) for (const u2 of Object.keys(f2)) f2[u2] = f2[u2].map((c) => {
      var g;
      return (g = J(c, s2)) != null ? g : c;
    });
    en(o);
  }
  for (const f2 of Te) {
    const u2 = n[f2];
    u2 && (n[f2] = u2.map((c) => {
      var g;
      return (g = J(c, s2)) != null ? g : c;
    }));
  }
  const { watchOptions: i } = n;
  if (i) for (const f2 of Ae) {
    const u2 = i[f2];
    u2 && (i[f2] = u2.map((c) => {
      var g;
      return (g = J(c, s2)) != null ? g : c;
    }));
  }
  return n;
}, "parseTsconfig");
var nn = Object.defineProperty;
var Y = r((e, t) => nn(e, "name", { value: t, configurable: true }), "s");
var Fe = Y((e) => {
  let t = "";
  for (let l = 0; l < e.length; l += 1) {
    const n = e[l], s2 = n.toUpperCase();
    t += n === s2 ? n.toLowerCase() : s2;
  }
  return t;
}, "invertCase");
var ue = /* @__PURE__ */ new Map();
var he = Y((e, t) => {
  const l = import_path.default.join(e, `.is-fs-case-sensitive-test-${process.pid}`);
  try {
    return t.writeFileSync(l, ""), !t.existsSync(Fe(l));
  } finally {
    try {
      t.unlinkSync(l);
    } catch {
    }
  }
}, "checkDirectoryCaseWithWrite");
var tn = Y((e, t, l) => {
  try {
    return he(e, l);
  } catch (n) {
    if (t === void 0) return he(import_os.default.tmpdir(), l);
    throw n;
  }
}, "checkDirectoryCaseWithFallback");
var sn = Y((e, t = import_fs.default, l = true) => {
  const n = e != null ? e : process.cwd();
  if (l && ue.has(n)) return ue.get(n);
  let s2;
  const o = Fe(n);
  return o !== n && t.existsSync(n) ? s2 = !t.existsSync(o) : s2 = tn(n, e, t), l && ue.set(n, s2), s2;
}, "isFsCaseSensitive");
var fe = /^(?:\/\/[^/]*\/?|\\\\[^\\]*\\?|[/\\]|[a-zA-Z]:(?:[/\\]|$)|(file:\/\/(?:localhost)?\/[a-zA-Z](?::|%3[aA])(?:\/|$)|[\s\S]*?:\/\/[^/]*(?:\/|$)))/;
var ln = r((e) => {
  var t, l;
  return (l = (t = fe.exec(e)) == null ? void 0 : t[0].length) != null ? l : 0;
}, "getRootLength");
var je = r((e) => fe.test(e), "pathIsAbsolute");
var on = r((e) => {
  const t = fe.exec(e);
  return t !== null && t[1] === void 0;
}, "isRootedDiskPath");
var Le = r((e) => /^\.\.?(?:$|[/\\])/.test(e), "pathIsRelative");
var ae = r((e) => {
  if (!/\/\/|(?:^|\/)\.\.?(?:$|\/)/.test(e)) return e;
  const t = ln(e), { length: l } = e;
  let n, s2 = t, o = t;
  for (; o < l; ) {
    const i = o;
    for (; e[o] === "/" && o + 1 < l; ) o += 1;
    o > i && (n != null || (n = e.slice(0, i - 1)));
    let f2 = e.indexOf("/", o + 1);
    f2 === -1 && (f2 = l);
    const u2 = f2 - o;
    if (u2 === 1 && e[o] === ".") n != null || (n = e.slice(0, s2));
    else if (u2 === 2 && e.startsWith("..", o)) {
      const c = n != null ? n : e.slice(0, s2), g = c.lastIndexOf("/");
      n = g === -1 ? e.slice(0, t) : c.slice(0, Math.max(t, g));
    } else n === void 0 ? s2 = f2 : n += `${n.length === t ? "" : "/"}${e.slice(o, f2)}`;
    o = f2 + 1;
  }
  return n === void 0 ? l > t && e.endsWith("//") ? e.slice(0, -1) : e : e.endsWith("/") && !n.endsWith("/") ? `${n}/` : n;
}, "normalizeRootedPath");
var q = r((e, t) => {
  const l = t.replaceAll("\\", "/");
  if (je(l)) return ae(l);
  const n = e.replaceAll("\\", "/");
  return ae(l ? `${n.endsWith("/") ? n : `${n}/`}${l}` : n);
}, "resolvePath");
var ce = { ts: [".ts", ".tsx", ".d.ts"], cts: [".cts", ".d.cts"], mts: [".mts", ".d.mts"] };
var rn = r((e) => {
  const t = [...ce.ts], l = [...ce.cts], n = [...ce.mts];
  return e != null && e.allowJs && (t.push(".js", ".jsx"), l.push(".cjs"), n.push(".mjs")), [...t, ...l, ...n];
}, "getSupportedExtensions");
var un = r((e) => {
  const t = [];
  if (!e) return t;
  const { outDir: l, declarationDir: n } = e;
  return l && t.push(l), n && t.push(n), t;
}, "getDefaultExcludeSpec");
var $e = r((e) => e.replaceAll(/[.*+?^${}()|[\]\\]/g, String.raw`\$&`), "escapeForRegexp");
var fn = ["node_modules", "bower_components", "jspm_packages"];
var ge = `(?!(${fn.join("|")})(/|$))`;
var an = /(?:^|\/)[^.*?]+$/;
var De = "**/*";
var cn = /(?<=[^/])\/+$/;
var gn = /(?:^|\/)\*\*$/;
var dn = /[^\u0130\u0131\u00DFa-z0-9\\/:\-_. ]+/g;
var K = "[^/]";
var O2 = "[^./]";
var Ie = process.platform === "win32";
var Be = r(({ config: e, path: t }, l = sn()) => {
  if ("extends" in e) throw new Error("tsconfig#extends must be resolved. Use getTsconfig or parseTsconfig to resolve it.");
  if (!import_node_path.default.isAbsolute(t)) throw new Error("The tsconfig path must be absolute");
  Ie && (t = I2(t));
  const n = import_node_path.default.dirname(t), { files: s2, include: o, exclude: i, compilerOptions: f2 } = e, u2 = r((A2) => q(n, A2).replace(cn, ""), "resolvePattern"), c = r((A2) => l ? A2 : A2.replaceAll(dn, (a2) => a2.toLowerCase()), "canonicalizePath"), g = s2 && new Set(s2.map((A2) => c(u2(A2)))), m2 = rn(f2), _2 = l ? "" : "i", $ = (i || un(f2)).map((A2) => {
    const a2 = u2(A2), F = $e(a2).replaceAll(/(?<=\/)\\\*\\\*\//g, "(.+/)?").replaceAll(String.raw`\*`, `${K}*`).replaceAll(String.raw`\?`, K);
    return new RegExp(`^${F}($|/)`, _2);
  }), w2 = s2 || o ? o : [De], p2 = w2 == null ? void 0 : w2.filter((A2) => !gn.test(u2(A2))), j = p2 ? p2.map((A2) => {
    let a2 = u2(A2);
    an.test(a2) && (a2 = q(a2, De));
    const F = $e(a2).replaceAll(/\/\\\*\\\*(?=\/)/g, `(/${ge}${O2}${K}*)*?`).replaceAll(/(\/)?\\\*/g, (L, T) => {
      const k = `(${O2}|(\\.(?!min\\.js$))?)*`;
      return T ? `/${ge}${O2}${k}` : k;
    }).replaceAll(/(\/)?\\\?/g, (L, T) => T ? `/${ge}${O2}` : K);
    return new RegExp(`^${F}$`, _2);
  }) : void 0;
  return (A2) => {
    if (!import_node_path.default.isAbsolute(A2)) throw new Error("filePath must be absolute");
    if (Ie && (A2 = I2(A2)), g != null && g.has(c(A2))) return e;
    if (!(!m2.some((a2) => A2.endsWith(a2)) || $.some((a2) => a2.test(A2))) && j && j.some((a2) => a2.test(A2))) return e;
  };
}, "createFilesMatcher");
var Ee = r((e, t, l) => {
  const n = import_node_path.default.resolve(e);
  let s2 = I2(e);
  for (; ; ) {
    const o = C(s2, t, l);
    if (!o) return;
    const i = import_node_path.default.resolve(o), f2 = re(i, l), u2 = { path: I2(i), config: f2 };
    if (Be(u2)(n)) return u2;
    const g = import_node_path.default.dirname(o), m2 = import_node_path.default.dirname(g);
    if (m2 === g) return;
    s2 = m2;
  }
}, "findConfigApplicable");
var xe = r((e = process.cwd(), t = "tsconfig.json", l = /* @__PURE__ */ new Map(), n = false) => {
  var s2;
  return n ? (s2 = Ee(e, t, l)) == null ? void 0 : s2.path : C(I2(e), t, l);
}, "findTsconfig");
var kn = r((e = process.cwd(), t = "tsconfig.json", l = /* @__PURE__ */ new Map(), n = false) => {
  var s2;
  if (!n) {
    const o = xe(e, t, l);
    if (!o) return null;
    const i = re(o, l);
    return { path: o, config: i };
  }
  return (s2 = Ee(e, t, l)) != null ? s2 : null;
}, "getTsconfig");
var mn = /\*/g;
var Re = r((e, t) => {
  const l = e.match(mn);
  if (l && l.length > 1) throw new Error(t);
}, "assertStarCount");
var wn = r((e) => {
  if (e.includes("*")) {
    const [t, l] = e.split("*");
    return { prefix: t, suffix: l };
  }
  return e;
}, "parsePattern");
var vn = r(({ prefix: e, suffix: t }, l) => l.length >= e.length + t.length && l.startsWith(e) && l.endsWith(t), "isPatternMatch");
var bn = r((e, t) => Object.entries(e).map(([l, n]) => (Re(l, `Pattern '${l}' can have at most one '*' character.`), { pattern: wn(l), substitutions: n.map((s2) => {
  if (Re(s2, `Substitution '${s2}' in pattern '${l}' can have at most one '*' character.`), t === void 0 && !Le(s2) && !je(s2)) throw new Error("Non-relative paths are not allowed when 'baseUrl' is not set. Did you forget a leading './'?");
  return s2;
}) })), "parsePaths");
var pn = r((e) => {
  const { compilerOptions: t } = e.config;
  if (!t) return null;
  const { baseUrl: l, paths: n } = t;
  if (l === void 0 && !n) return null;
  const s2 = ne in t && t[ne], o = q(import_node_path.default.resolve(import_node_path.default.dirname(e.path)), l || s2 || "."), i = n ? bn(n, l) : [], f2 = r((g) => q(o, g), "toCandidate"), u2 = /* @__PURE__ */ new Map(), c = [];
  for (const { pattern: g, substitutions: m2 } of i) typeof g == "string" ? u2.set(g, m2.map(f2)) : c.push({ pattern: g, substitutions: m2 });
  return (g) => {
    if (Le(g)) return [];
    const m2 = u2.get(g);
    if (m2) return m2.slice();
    let _2, y = -1;
    for (const w2 of c) vn(w2.pattern, g) && w2.pattern.prefix.length > y && (y = w2.pattern.prefix.length, _2 = w2);
    if (!_2) return l !== void 0 && !on(g) ? [f2(g)] : [];
    const $ = g.slice(_2.pattern.prefix.length, g.length - _2.pattern.suffix.length);
    return _2.substitutions.map((w2) => f2($ ? w2.replace("*", $) : w2));
  };
}, "createPathsMatcher");
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  createFilesMatcher,
  createPathsMatcher,
  findTsconfig,
  getTsconfig,
  parseTsconfig
});
