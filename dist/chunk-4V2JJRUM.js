import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  __commonJS,
  __require
} from "./chunk-ZGHNSVHA.js";

// deferred:acorn
var require_acorn = __commonJS({
  "deferred:acorn"(exports) {
    var library;
    for (const name of ["Node", "Parser", "Position", "SourceLocation", "TokContext", "Token", "TokenType", "defaultOptions", "getLineInfo", "isIdentifierChar", "isIdentifierStart", "isNewLine", "keywordTypes", "lineBreak", "lineBreakG", "nonASCIIwhitespace", "parse", "parseExpressionAt", "tokContexts", "tokTypes", "tokenizer", "version"]) {
      Object.defineProperty(exports, name, { get: () => (library ??= __require("./libraries/acorn.cjs"))[name] });
    }
  }
});

// deferred:sucrase
var require_sucrase = __commonJS({
  "deferred:sucrase"(exports) {
    var library;
    for (const name of ["__esModule", "default", "getFormattedTokens", "getVersion", "transform"]) {
      Object.defineProperty(exports, name, { get: () => (library ??= __require("./libraries/sucrase.cjs"))[name] });
    }
  }
});

export {
  require_acorn,
  require_sucrase
};
