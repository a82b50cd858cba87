import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  require_dist
} from "./chunk-TTE6TXZZ.js";
import {
  __toESM
} from "./chunk-ZGHNSVHA.js";

// src/project/yaml-text.ts
var import_yaml = __toESM(require_dist(), 1);
var STYLE = { lineWidth: 0, blockQuote: false, singleQuote: false, doubleQuotedAsJSON: true };
var NEEDS_QUOTES = /^[=;]$|[\t\n?]/;
function blockLines(value) {
  return print(value, "block").split("\n");
}
function flowText(value, inFlow) {
  return inFlow ? flowMembers([value]) : print(value, typeof value === "object" ? "flow" : "block");
}
function flowMembers(value) {
  return print(value, "flow").slice(1, -1).trim();
}
function print(value, collectionStyle) {
  const document = new import_yaml.Document(value, { compat: "yaml-1.1", aliasDuplicateObjects: false });
  (0, import_yaml.visit)(document, {
    Scalar(_, scalar) {
      if (NEEDS_QUOTES.test(String(scalar.value))) scalar.type = "QUOTE_DOUBLE";
    }
  });
  return document.toString({ ...STYLE, collectionStyle }).replace(/\n$/, "");
}
function nestUnder(keys, value) {
  return keys.reduceRight((inner, key) => ({ [key]: inner }), value);
}
function withYaml(instruction, value) {
  return [instruction, ...blockLines(value).map((line) => `  ${line}`)].join("\n");
}

export {
  blockLines,
  flowText,
  flowMembers,
  nestUnder,
  withYaml
};
