import { fail } from "../../diagnostics/diagnostic.ts";
import { RenderError, renderArgument } from "../jinja.ts";
import { readText } from "../text-file.ts";
import type { DbtPackage } from "./dbt-package.ts";
import type { CatalogNode } from "./node.ts";

export const JINJA_COMMENT = /\{#.*?#\}/gs;
const SNAPSHOT_BLOCK = /\{%-?\s*snapshot\s+(\w+)\s*-?%\}(.*?)\{%-?\s*endsnapshot\b/gs;
const MACRO_BLOCK = /\{%-?\s*macro\s+(\w+)(.*?)\{%-?\s*endmacro\b/gs;
const CONFIG_CALL =
  /\{(?:\{-?|%-?\s*(?:do\s|set\s+\w+\s*=))\s*config\s*\(((?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[^"'])*?)\)\s*-?[}%]\}/gs;
/** The arguments of `config(settings)` and `config(**settings)`, which hide what they set. */
const INDIRECT_ARGUMENTS = /^\s*[\w.]+\s*(?:[([]|$)|(?:^|,)\s*\*\*/;
const PYTHON_ENABLED = /^\s*dbt\.config\((?:[^()]|\([^()]*\))*?\benabled\s*=\s*(True|False)\b/m;

interface Macro {
  readonly name: string;
  readonly body: string;
}

const macrosByPackage = new WeakMap<DbtPackage, readonly Macro[]>();

/** The body of each `{% snapshot %}` block, by name. */
export function snapshotBlocks(sql: string): Map<string, string> {
  return new Map(
    [...sql.replace(JINJA_COMMENT, "").matchAll(SNAPSHOT_BLOCK)].map(([, name = "", body = ""]) => [name, body]),
  );
}

/** What `config()` in the node's own code sets `key` to. Throws `DiagnosticError` where only dbt can tell. */
export function readInFileConfig(node: CatalogNode, key: string): unknown {
  const { file } = node;
  if (node.isTypeScript || node.kind === "seed" || /\.ya?ml$/i.test(file)) return undefined;
  const text = readText(file);
  const macro = configuringMacros(node.package).find(
    ({ name, body }) => body.includes(key) && text.includes(`${name}(`),
  );
  if (macro !== undefined) {
    fail(
      `The config "${key}" may be set by the macro ${macro.name}, which only dbt can run.`,
      "Set it here, to a plain value.",
      { file, line: 1 },
    );
  }
  if (!text.includes(key)) return undefined;
  if (/\.py$/i.test(file)) {
    const enabled = key === "enabled" ? PYTHON_ENABLED.exec(text)?.[1] : undefined;
    return enabled === undefined ? undefined : enabled === "True";
  }
  return readConfigCalls(node, key, text);
}

/** Of several calls that set `key`, the last counts. */
function readConfigCalls(node: CatalogNode, key: string, text: string): unknown {
  const code = node.kind === "snapshot" ? (snapshotBlocks(text).get(node.name) ?? "") : text.replace(JINJA_COMMENT, "");
  const asSetting = new RegExp(`["']${key}["']|\\b${key}\\s*=`);
  let value: unknown;
  for (const { 0: call, 1: args = "", index } of code.matchAll(CONFIG_CALL)) {
    try {
      const given = args.includes(key) ? renderArgument(`{{ config(${args}) }}`, key, node.package.scope) : undefined;
      if (given === undefined && INDIRECT_ARGUMENTS.test(args) && asSetting.test(code))
        throw new RenderError("it may be among settings that are passed as a whole");
      if (given !== undefined && isConditional(code.slice(0, index)))
        throw new RenderError("it is set under a condition");
      value = given ?? value;
    } catch (cause) {
      if (!(cause instanceof RenderError)) throw cause;
      const line = text.slice(0, Math.max(0, text.indexOf(call))).split("\n").length;
      fail(`The config "${key}" cannot be worked out: ${cause.message}.`, "Write a plain value.", {
        file: node.file,
        line,
      });
    }
  }
  return value;
}

/** The package's macros that call `config()`. */
function configuringMacros(owner: DbtPackage): readonly Macro[] {
  const macros =
    macrosByPackage.get(owner) ??
    owner
      .files(["macro-paths"], [".sql"])
      .flatMap(({ file }) => [...readText(file).matchAll(MACRO_BLOCK)])
      .map(([, name = "", body = ""]) => ({ name, body }))
      .filter(({ body }) => /(?<![\w.])config\s*\(/.test(body));
  macrosByPackage.set(owner, macros);
  return macros;
}

function isConditional(codeBefore: string): boolean {
  return codeBefore.split(/\{%-?\s*if\b/).length > codeBefore.split(/\{%-?\s*endif\b/).length;
}
