import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  mappingAt,
  readYamlIfPresent,
  valueAt
} from "./chunk-TOEMONUQ.js";
import {
  DiagnosticError,
  error,
  fail
} from "./chunk-V2LZSF2H.js";
import {
  __commonJS,
  __require,
  __toESM
} from "./chunk-ZGHNSVHA.js";

// deferred:@huggingface/jinja
var require_jinja = __commonJS({
  "deferred:@huggingface/jinja"(exports) {
    var library;
    for (const name of ["Environment", "Interpreter", "Template", "parse", "tokenize"]) {
      Object.defineProperty(exports, name, { get: () => (library ??= __require("./libraries/huggingface-jinja.cjs"))[name] });
    }
  }
});

// src/jinja/render.ts
var import_jinja2 = __toESM(require_jinja(), 1);

// src/jinja/render-error.ts
var RenderError = class extends Error {
  /** The environment variable whose absence is the reason. */
  variable;
  constructor(reason, variable) {
    super(reason);
    this.variable = variable;
  }
};

// src/jinja/python-text.ts
function pythonText(value) {
  if (typeof value === "boolean") return value ? "True" : "False";
  if (value === null) return "None";
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}
function percent(left, values) {
  const [first] = values;
  if (typeof left === "number" && typeof first === "number") return (left % first + first) % first;
  if (typeof left !== "string") throw new RenderError('the left side of "%" is neither text nor a number');
  let used = 0;
  const text = left.replace(/%(?:\((\w+)\))?([^a-z%]*[a-z%]?)/gi, (field, name, kind) => {
    if (kind === "%") return "%";
    const value = name === void 0 ? values[used++] : Object(first)[name];
    if (kind === "s") return fieldText(field, value);
    if (kind !== "d" && kind !== "i") throw new RenderError(`only dbt knows the format "${field}"`);
    if (typeof value !== "number") throw new RenderError(`"${field}" is given no number`);
    return String(Math.trunc(value));
  });
  if (used < values.length && typeof first !== "object") throw new RenderError('"%" is given too many values');
  return text;
}
function format(template, values, named) {
  if (typeof template !== "string") throw new RenderError('only dbt knows ".format()" of anything but text');
  let used = 0;
  return template.replace(/\{\{|\}\}|\{([^{}]*)\}/g, (field, key) => {
    if (key === void 0) return field.slice(1);
    if (!/^\w*$/.test(key)) throw new RenderError(`only dbt knows the format "${field}"`);
    return fieldText(field, /^\d*$/.test(key) ? values[key === "" ? used++ : Number(key)] : named[key]);
  });
}
function fieldText(field, value) {
  if (value === void 0) throw new RenderError(`"${field}" is given no value`);
  if (typeof value === "object" && value !== null) throw new RenderError(`only dbt can put a list into "${field}"`);
  return pythonText(value);
}

// src/jinja/regions.ts
var OPENING = /\{#|\{%[-+]?\s*raw\s*[-+]?%\}|\{[{%][-+]?/g;
var TOKEN = /\s*("[^"\\]*(?:\\.[^"\\]*)*"|'[^'\\]*(?:\\.[^'\\]*)*'|[\p{L}\p{N}_]+|[=!<>]=|\S)/suy;
var CLOSING = { expression: /\s*-?\}\}/y, statement: /\s*[-+]?%\}/y };
var RAW_END = /\{%[-+]?\s*endraw\s*[-+]?%\}/g;
var COMMENT_END = /#\}/g;
function hasJinja(value) {
  return typeof value === "string" && /\{[{%#]/.test(value);
}
function regionsOf(template) {
  const regions = [];
  let at = 0;
  const find = (pattern) => {
    pattern.lastIndex = at;
    return pattern.exec(template);
  };
  function takeUntil(match) {
    const [start, end] = [at, match?.index ?? template.length];
    at = end + (match?.[0].length ?? 0);
    return { kind: "text", text: template.slice(start, end), start, end };
  }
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
    regions.push(takeUntil(opening));
    if (opening === null) break;
    if (opening[0] === "{#") takeUntil(find(COMMENT_END));
    else if (opening[0].includes("raw")) regions.push(takeUntil(find(RAW_END)));
    else {
      const kind = opening[0].startsWith("{{") ? "expression" : "statement";
      regions.push({ kind, start: opening.index, tokens: takeTokens(CLOSING[kind]), end: at });
    }
  }
  return regions;
}
function tagsOf(template) {
  return regionsOf(template).filter((region) => region.kind !== "text");
}
function stringIn(token) {
  return token !== void 0 && /^["']./s.test(token) ? token.slice(1, -1).replace(/\\(["'\\])/g, "$1") : void 0;
}

// src/jinja/syntax.ts
var import_jinja = __toESM(require_jinja(), 1);
var MARKERS = /* @__PURE__ */ new Set(["as_text", "as_bool", "as_number", "as_native"]);
var SILENT_STATEMENTS = /* @__PURE__ */ new Set(["Set", "Macro", "Comment", "Break", "Continue"]);
var KEYWORDS = /* @__PURE__ */ new Set(["in", "not", "and", "or", "if", "elif", "else"]);
var FILLER = "$filler";
var programs = /* @__PURE__ */ new Map();
function compile(template) {
  const program = programs.get(template) ?? prepare(parseTemplate(template));
  programs.set(template, program);
  return program;
}
function parseTemplate(template) {
  const tokens = (0, import_jinja.tokenize)(template);
  const opensTuple = [];
  return (0, import_jinja.parse)(
    tokens.flatMap((token, at) => {
      const before = tokens[at - 1];
      if (token.type === "OpenParen") {
        const isName = before?.type === "Identifier" && !KEYWORDS.has(before.value);
        opensTuple.push(!isName && before?.type !== "CloseParen" && before?.type !== "CloseSquareBracket");
      }
      const endsTuple = token.type === "CloseParen" && opensTuple.pop() && before?.type === "Comma";
      return endsTuple ? [{ type: "Identifier", value: FILLER }, token] : token;
    })
  );
}
function prepare(program) {
  adapt(program);
  captureOutput(program.body);
  return program;
}
function adapt(value) {
  if (typeof value !== "object" || value === null) return;
  for (const child of value instanceof Map ? value.values() : Object.values(value)) adapt(child);
  const node = value;
  if (node.type === "FilterExpression" && MARKERS.has(nameOf(node.filter))) {
    Object.assign(node, call(`$${nameOf(node.filter)}`, node.operand));
  } else if (node.type === "MemberExpression" && nameOf(node.object) === "target" && !node.computed) {
    if (nameOf(node.property) === "get") return;
    Object.assign(node, call("$target", { type: "StringLiteral", value: nameOf(node.property) }));
  } else if (node.type === "CallExpression" && ["env_var", "var"].includes(nameOf(node.callee))) {
    node.args = node.args.map((arg) => isKeyword(arg) ? arg.value : arg);
  } else if (node.type === "TupleLiteral") {
    node.value = node.value.filter((member) => nameOf(member) !== FILLER);
  } else if (node.type === "BinaryExpression" && node.operator.value === "%") {
    const right = node.right;
    Object.assign(node, call("$percent", node.left, right.type === "TupleLiteral" ? right : list([right])));
  } else if (node.type === "CallExpression") adaptMethod(node, node.callee);
  else if (node.type === "FilterExpression") adaptFilter(node, node.filter, node.operand);
}
function adaptMethod(node, callee) {
  if (callee.type !== "MemberExpression" || callee.computed) return;
  callee.isCalled = true;
  if (nameOf(callee.property) !== "format") return;
  const args = node.args;
  Object.assign(node, call("$format", callee.object, list(args.filter((arg) => !isKeyword(arg))), keywordsOf(args)));
}
function adaptFilter(node, filter, operand) {
  const name = nameOf(filter.callee ?? filter);
  const args = filter.args ?? [];
  if (name === "format") {
    Object.assign(node, call("$percent", operand, list(args.some(isKeyword) ? [keywordsOf(args)] : args)));
  } else if (name === "default" && nameOf(operand.callee ?? operand) === "$target") {
    operand.args.push({ type: "Identifier", value: "true" });
  }
}
function isKeyword(arg) {
  return arg.type === "KeywordArgumentExpression";
}
function keywordsOf(args) {
  const pairs = args.filter(isKeyword).map(({ key, value }) => [{ type: "StringLiteral", value: nameOf(key) }, value]);
  return { type: "ObjectLiteral", value: new Map(pairs) };
}
function list(members) {
  return { type: "ArrayLiteral", value: members };
}
function captureOutput(statements) {
  for (const [index, node] of statements.entries()) {
    if (node.type === "If" || node.type === "For") {
      for (const block of [node.body, node.alternate, node.defaultBlock]) captureOutput(block ?? []);
    } else if (!SILENT_STATEMENTS.has(node.type)) {
      statements[index] = call("$emit", node);
    }
  }
}
function call(name, ...args) {
  return { type: "CallExpression", callee: { type: "Identifier", value: name }, args };
}
function nameOf(node) {
  return node.type === "Identifier" ? String(node.value) : "";
}

// src/jinja/render.ts
var LITERALS = { true: true, false: false, none: null, True: true, False: false, None: null };
function render(value, scope) {
  if (!hasJinja(value)) return value;
  return run(() => compile(value), scope);
}
function renderArgument(template, name, scope) {
  let isGiven = false;
  const value = run(
    () => {
      const program = parseTemplate(template);
      const args = program.body[0].args;
      const pairs = args.flatMap(
        (arg) => arg.type === "ObjectLiteral" ? [...arg.value] : [[arg.key, arg.value]]
      );
      const argument = pairs.find(([key]) => key?.value === name)?.[1];
      isGiven = argument !== void 0;
      return prepare(Object.assign(program, { body: isGiven ? [argument] : [] }));
    },
    { ...scope, isCode: true }
  );
  return isGiven ? value : void 0;
}
function run(load, scope) {
  const parts = [];
  const environment = new import_jinja2.Environment();
  for (const [name, member] of Object.entries(contextOf(scope))) environment.set(name, member);
  environment.set("$emit", (part) => void parts.push(unwrap(part)));
  try {
    strictInterpreter(environment).run(load());
  } catch (cause) {
    if (cause instanceof RenderError) throw cause;
    throw new RenderError(`its Jinja is broken, or needs dbt (${cause.message})`);
  }
  return parts.length === 1 ? parts[0] : parts.map(pythonText).join("");
}
function strictInterpreter(environment) {
  const interpreter = new import_jinja2.Interpreter(environment);
  const evaluate = interpreter.evaluate.bind(interpreter);
  interpreter.evaluate = (node, within) => {
    const result = evaluate(node, within);
    if (result.type !== "UndefinedValue") return result;
    if (node?.type === "Identifier") throw new RenderError(`only dbt knows "${nameOf(node)}"`);
    if (node?.isCalled) throw new RenderError(`only dbt knows ".${nameOf(node.property)}()"`);
    return result;
  };
  return interpreter;
}
function contextOf(scope) {
  const { env, vars, target, projectName, isCode } = scope;
  return {
    ...LITERALS,
    project_name: projectName,
    target: target && targetContext(target),
    env_var: (name, fallback) => {
      const value = env[name] ?? (process.platform === "win32" ? env[name.toUpperCase()] : void 0) ?? unwrap(fallback);
      if (value === null) throw new RenderError(`the environment variable ${name} is not set`, name);
      return value;
    },
    var: (name, ...fallback) => {
      if (Object.hasOwn(vars, name))
        return isCode && hasJinja(vars[name]) ? pythonText(render(vars[name], scope)) : vars[name];
      if (fallback.length === 0) throw new RenderError(`the var "${name}" is not defined`);
      return unwrap(fallback[0]);
    },
    fromjson: (text, fallback) => parseJson(text) ?? unwrap(fallback),
    $target: (field, hasDefault) => targetField(target, field, hasDefault),
    $percent: (left, values) => percent(left, unwrap(values)),
    $format: (text, values, named) => format(text, unwrap(values), Object(unwrap(named))),
    $as_text: (value) => pythonText(unwrap(value)),
    $as_bool: readLiteral,
    $as_number: readLiteral,
    $as_native: readLiteral
  };
}
function targetContext({ fields = {}, name, type, profileName }) {
  const database = fields.database ?? fields.dbname ?? fields.project ?? fields.catalog;
  const schema = fields.schema ?? fields.dataset;
  return { ...fields, database, schema, type, name, target_name: name, profile_name: profileName };
}
function targetField(target, field, hasDefault) {
  if (target === void 0) throw new RenderError("it reads the target, and no profile was found");
  const context = targetContext(target);
  const value = context[field];
  if (value !== void 0) return value;
  const variable = target.unsetVariables?.find((unset) => unset.field === field)?.name;
  if (variable !== void 0) throw new RenderError(`the environment variable ${variable} is not set`, variable);
  const doubt = hasDefault ? `, and only dbt knows whether its adapter does, or "target.${field} | default" applies` : "";
  throw new RenderError(`the profile gives no value for target.${field}${doubt}`);
}
function unwrap(value) {
  if (Array.isArray(value)) return value.map((item) => unwrap(item.value));
  if (value instanceof Map) return Object.fromEntries([...value].map(([key, item]) => [key, unwrap(item.value)]));
  return value ?? null;
}
function readLiteral(wrapped) {
  const value = unwrap(wrapped);
  if (typeof value !== "string") return value;
  const text = value.trim();
  if (text === "True" || text === "False") return text === "True";
  return (/^[-\d[{]/.test(text) ? parseJson(text) ?? parseJson(text.replaceAll("'", '"')) : void 0) ?? value;
}
function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return void 0;
  }
}

// src/project/rendered-value.ts
function renderAt(yaml, path, scope) {
  return renderValue(valueAt(yaml.data, path), yaml, path, scope);
}
function renderValue(value, yaml, path, scope) {
  try {
    return render(value, scope);
  } catch (cause) {
    if (cause instanceof RenderError) throw new DiagnosticError([explainRenderError(cause, yaml, path)]);
    throw cause;
  }
}
function explainRenderError(cause, yaml, path) {
  const key = path.findLast((step) => typeof step === "string");
  const fix = cause.variable === void 0 ? "Write a plain value, or Jinja that needs only env_var(), var() and target." : `Set ${cause.variable}, or give env_var() a default.`;
  return error(`The value of "${key}" cannot be worked out: ${cause.message}.`, fix, yaml.placeOf(path));
}

// src/project/settings.ts
import { dirname, resolve } from "node:path";
var PROJECT_FILE = "dbt_project.yml";
var DEFAULT_FOLDERS = {
  "model-paths": "models",
  "seed-paths": "seeds",
  "snapshot-paths": "snapshots",
  "test-paths": "tests",
  "macro-paths": "macros",
  "analysis-paths": "analyses",
  "function-paths": "functions",
  "docs-paths": void 0
};
var FORMER_KEYS = { "model-paths": "source-paths", "seed-paths": "data-paths" };
function readName(settings, scope) {
  const name = renderAt(settings, ["name"], scope);
  if (typeof name === "string") return name;
  return fail("The project has no name.", 'Add one, such as "name: analytics".', settings.placeOf(["name"]));
}
function readFolders(settings, list2, scope) {
  const key = valueAt(settings.data, [list2]) === void 0 ? FORMER_KEYS[list2] ?? list2 : list2;
  const written = valueAt(settings.data, [key]);
  const folders = Array.isArray(written) ? written.map((_, index) => renderAt(settings, [key, index], scope)) : renderAt(settings, [key], scope) ?? [DEFAULT_FOLDERS[list2] ?? []].flat();
  if (!Array.isArray(folders) || folders.some((folder) => typeof folder !== "string")) {
    fail(
      `"${key}" is not a list of folders.`,
      `Write it as ${key}: ["${DEFAULT_FOLDERS[list2] ?? "docs"}"].`,
      settings.placeOf([key])
    );
  }
  return [...new Set(folders.map((folder) => resolve(dirname(settings.file), folder)))];
}
function readVarsFile(dir) {
  return mappingAt(readYamlIfPresent(resolve(dir, "vars.yml"))?.data, ["vars"]);
}
function definedVars(settings, fromFile) {
  return Object.keys(fromFile).length > 0 ? fromFile : mappingAt(settings.data, ["vars"]);
}
function varsFor(packageName, defined) {
  return { ...defined, ...mappingAt(defined, [packageName]) };
}

export {
  RenderError,
  hasJinja,
  regionsOf,
  tagsOf,
  stringIn,
  render,
  renderArgument,
  renderAt,
  renderValue,
  PROJECT_FILE,
  readName,
  readFolders,
  readVarsFile,
  definedVars,
  varsFor
};
