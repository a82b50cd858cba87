import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  textsIn
} from "./chunk-H7XJM26H.js";

// src/staleness/code/jinja-regions.ts
var OPENING = /\{#|\{%[-+]?\s*raw\s*[-+]?%\}|\{[{%][-+]?/g;
var TOKEN = /\s*("[^"\\]*(?:\\.[^"\\]*)*"|'[^'\\]*(?:\\.[^'\\]*)*'|[\p{L}\p{N}_]+|[=!<>]=|\S)/suy;
var CLOSING = { expression: /\s*-?\}\}/y, statement: /\s*[-+]?%\}/y };
var RAW_END = /\{%[-+]?\s*endraw\s*[-+]?%\}/g;
var COMMENT_END = /#\}/g;
function regionsOf(template) {
  const regions = [];
  let at = 0;
  const find = (pattern) => {
    pattern.lastIndex = at;
    return pattern.exec(template);
  };
  const takeUntil = (match) => {
    const text = template.slice(at, match?.index);
    at = match ? match.index + match[0].length : template.length;
    return text;
  };
  function takeTokens(closing) {
    const tokens = [];
    for (let depth = 0; ; ) {
      const end = depth > 0 ? null : find(closing);
      const match = end ?? find(TOKEN);
      takeUntil(match);
      if (end || match?.[1] === void 0) return tokens;
      tokens.push(match[1]);
      depth += Number(match[1] === "{") - Number(match[1] === "}");
    }
  }
  while (at < template.length) {
    const opening = find(OPENING);
    regions.push({ kind: "text", text: takeUntil(opening) });
    if (opening === null) break;
    if (opening[0] === "{#") takeUntil(find(COMMENT_END));
    else if (opening[0].includes("raw")) regions.push({ kind: "text", text: takeUntil(find(RAW_END)) });
    else {
      const kind = opening[0].startsWith("{{") ? "expression" : "statement";
      regions.push({ kind, tokens: takeTokens(CLOSING[kind]) });
    }
  }
  return regions;
}
function stringIn(token) {
  return token !== void 0 && /^["']./s.test(token) ? token.slice(1, -1).replace(/\\(["'\\])/g, "$1") : void 0;
}
function hasJinja(text) {
  return text.includes("{{") || text.includes("{%");
}

// src/staleness/code/template.ts
var MASKS = { input: "__input__", self: "__this__", stamp: "__stamp__", other: "__jinja__" };
var COMPUTED = "*";
var OWNERS = /* @__PURE__ */ new Set(["adapter", "target", "graph", "Relation"]);
var CLOCK_METHODS = /* @__PURE__ */ new Set(["now", "utcnow", "today"]);
var STAMP = /^run_started_at( \. (astimezone \( .* \)|isoformat \( [^)]*\)|strftime \( \S.*%[MST].* \)|replace \( tzinfo = \w+ \)))*$/;
function readTemplate(text) {
  const template = {
    sql: "",
    regions: regionsOf(text),
    names: /* @__PURE__ */ new Set(),
    searched: /* @__PURE__ */ new Set(),
    members: /* @__PURE__ */ new Set(),
    vars: /* @__PURE__ */ new Set(),
    envVars: /* @__PURE__ */ new Set(),
    sources: /* @__PURE__ */ new Set(),
    strings: []
  };
  const mentioned = /* @__PURE__ */ new Set();
  const locals = /* @__PURE__ */ new Set();
  function read(regions) {
    for (const region of regions) if (region.kind !== "text") readTokens(region.tokens, maskOf(region));
    return regions.map(maskOf).join("");
  }
  function readTokens(tokens, mask) {
    const isConfig = tokens[0] === "config" && tokens[1] === "(";
    const declares = ["macro", "test", "data_test", "materialization"].includes(tokens[0] ?? "") && mask === " ";
    for (const [at, token] of tokens.entries()) {
      const string = stringIn(token);
      if (string !== void 0 && !isConfig) template.strings.push(hasJinja(string) ? read(regionsOf(string)) : string);
      if (!/^[\p{L}_]/u.test(token)) continue;
      const [before, next] = [tokens[at - 1], tokens[at + 1]];
      if (next === "=" || declares && (at < 2 || before === "(" || before === ",")) {
        if (declares || before === "set") locals.add(token);
        continue;
      }
      (next === "(" ? template.names : mentioned).add(token);
      if (next === "[" || next === "." && tokens[at + 2] === "get") template.searched.add(token);
      if (OWNERS.has(token)) template.members.add(`${token}.${next === "." ? tokens[at + 2] : COMPUTED}`);
      if (before === "|" && token === "random") template.shuffles = true;
      readLookUp(template, tokens, at);
      if (isConfig) continue;
      if (token === "run_started_at" && mask !== MASKS.stamp) template.clock = token;
      if (before === "." && next === "(" && CLOCK_METHODS.has(token)) template.clock = `${token}()`;
      if (token === "this" && mask !== MASKS.self && next !== "." && !/columns/.test(tokens[at - 2] ?? "")) {
        template.passesThis = true;
      }
    }
  }
  const sql = read(template.regions);
  for (const name of mentioned) if (!locals.has(name)) template.names.add(name);
  return { ...template, sql };
}
function maskOf(region) {
  if (region.kind !== "expression") return region.kind === "text" ? region.text : " ";
  const text = region.tokens.join(" ");
  if (text === "this") return MASKS.self;
  if (/^config \(/.test(text)) return " ";
  if (/^(ref|source) \( [^()]*\)$/.test(text)) return MASKS.input;
  return STAMP.test(text) ? MASKS.stamp : MASKS.other;
}
function readLookUp(template, tokens, at) {
  const token = tokens[at];
  const isCall = tokens[at + 1] === "(";
  const argument = (index) => {
    const start = at + 2 + 2 * index + (tokens[at + 3] === "=" ? 2 : 0);
    return isCall && [",", ")"].includes(tokens[start + 1] ?? "") ? stringIn(tokens[start]) : void 0;
  };
  if (token === "var" && (isCall || tokens[at + 1] === ".")) template.vars.add(argument(0) ?? COMPUTED);
  else if (token === "env_var") template.envVars.add(argument(0) ?? COMPUTED);
  else if (token === "dispatch" && isCall) template.names.add(argument(0) ?? COMPUTED);
  else if (token === "source" && isCall) {
    const [source, table] = [argument(0), argument(1)];
    template.sources.add(source === void 0 || table === void 0 ? COMPUTED : `${source}.${table}`);
  }
}

// src/staleness/code/reach.ts
function reachOf(manifest, vars = {}) {
  const all = Object.values(manifest.macros);
  const adapters = adaptersIn(all);
  const isBuiltIn = ({ package_name }) => package_name === "dbt" || adapters.has(package_name.replace(/^dbt_/, ""));
  const packages = /* @__PURE__ */ new Set(["context", ...all.map((macro) => macro.package_name)]);
  const byName = /* @__PURE__ */ new Map();
  for (const macro of all) {
    for (const name of namesOf(macro, ["default", manifest.metadata.adapter_type ?? "", ...adapters])) {
      byName.set(name, [...byName.get(name) ?? [], macro]);
    }
  }
  const templates = /* @__PURE__ */ new Map();
  function templateOf(item) {
    const template = templates.get(item) ?? readTemplate(typeof item === "string" ? textsIn(vars[item]).join("\n;") : item.macro_sql);
    templates.set(item, template);
    return template;
  }
  function stepFrom(template, isWritten) {
    const anyMacro = template.names.has(COMPUTED) || [...template.searched].some((name) => packages.has(name));
    return [
      ...[...template.names].flatMap((name) => byName.get(name) ?? []),
      ...isWritten && anyMacro ? all.filter((macro) => !isBuiltIn(macro)) : [],
      ...[...template.vars].flatMap((name) => name !== COMPUTED ? name : isWritten ? Object.keys(vars) : [])
    ];
  }
  function close(start) {
    const isWritten = (item) => typeof item === "string" || !isBuiltIn(item);
    const reached = new Set(start);
    for (const item of reached) for (const next of stepFrom(templateOf(item), isWritten(item))) reached.add(next);
    const written = new Set(start.filter(isWritten));
    for (const item of written)
      for (const next of stepFrom(templateOf(item), true).filter(isWritten)) written.add(next);
    return {
      macros: [...reached].filter((item) => typeof item !== "string").sort((a, b) => a.unique_id < b.unique_id ? -1 : 1),
      vars: [...reached].filter((item) => typeof item === "string").sort(),
      envVars: [...new Set([...reached].flatMap((item) => [...templateOf(item).envVars]))].sort(),
      written: [...written].map(templateOf)
    };
  }
  const reaches = /* @__PURE__ */ new Map();
  return (roots) => {
    const start = [...new Set(roots.flatMap((template) => stepFrom(template, true)))];
    const key = start.map((item) => typeof item === "string" ? `var ${item}` : item.unique_id).join("\n");
    const reach = reaches.get(key) ?? close(start);
    reaches.set(key, reach);
    return reach;
  };
}
function adaptersIn(macros) {
  const prefixed = macros.filter(({ name, package_name }) => `dbt_${name}`.startsWith(`${package_name}__`));
  return new Set(prefixed.map(({ package_name }) => package_name.slice("dbt_".length)));
}
function namesOf({ name }, prefixes) {
  const names = /* @__PURE__ */ new Set([name]);
  for (const prefix of prefixes) {
    if (name.startsWith(`${prefix}__`)) names.add(name.slice(prefix.length + 2));
    if (name.startsWith("materialization_") && name.endsWith(`_${prefix}`))
      names.add(name.slice(0, -prefix.length - 1));
  }
  return names;
}
function templatesIn(value) {
  return textsIn(value).filter(hasJinja).map(readTemplate);
}

// src/staleness/code/sql-tokens.ts
var plain = (quote) => `${quote}[^${quote}]*(?:${quote}${quote}[^${quote}]*)*${quote}`;
var escaped = (quote) => `${quote}[^${quote}\\\\]*(?:\\\\.[^${quote}\\\\]*)*${quote}`;
function syntaxOf(adapterType) {
  const is = (...types) => types.includes(adapterType);
  const takesBackslash = is("snowflake", "redshift", "bigquery", "databricks", "spark", "watsonx_spark");
  const comments = [
    "--[^\\n]*",
    "/\\*.*?\\*/",
    ...is("bigquery") ? ["#[^\\n]*"] : is("snowflake") ? ["//[^\\n]*"] : []
  ];
  const tokens = [
    ...is("bigquery") ? ["'''.*?'''", '""".*?"""'] : ["\\$(?<tag>\\w*)\\$.*?\\$\\k<tag>\\$"],
    ...takesBackslash ? [escaped("'")] : [`[eE]${escaped("'")}`, plain("'")],
    is("bigquery", "databricks", "spark", "watsonx_spark") ? escaped('"') : plain('"'),
    plain("`"),
    "[\\p{L}\\p{N}_$]+|::|[<>]=|\\S"
  ];
  return {
    token: new RegExp(`${comments.join("|")}|(${tokens.join("|")})`, "gsu"),
    readsPaths: is("bigquery", "redshift")
  };
}
function tokensOf(sql, syntax) {
  return [...sql.toLowerCase().matchAll(syntax.token)].flatMap((match) => match[1] ?? []);
}
function isName(token) {
  return token !== void 0 && /^(?:["`]|[\p{L}_][^']*$)/su.test(token);
}
function nameAt(tokens, at) {
  const parts = [];
  let end = at;
  for (let token = tokens[end]; isName(token); token = tokens[end]) {
    if (token.startsWith("`")) parts.push(...token.slice(1, -1).split("."));
    else parts.push(token.startsWith('"') ? token.slice(1, -1).replaceAll('""', '"') : token);
    end += 1;
    if (tokens[end] !== ".") break;
    while (tokens[end] === ".") end += 1;
  }
  return { parts, end };
}
function enclosing(tokens, at, step) {
  const [deeper, out] = step === 1 ? ["(", ")"] : [")", "("];
  let index = at + step;
  for (let depth = 0; tokens[index] !== void 0; index += step) {
    depth += Number(tokens[index] === deeper) - Number(tokens[index] === out);
    if (depth < 0) break;
  }
  return index;
}

export {
  regionsOf,
  stringIn,
  MASKS,
  COMPUTED,
  readTemplate,
  maskOf,
  reachOf,
  templatesIn,
  syntaxOf,
  tokensOf,
  isName,
  nameAt,
  enclosing
};
