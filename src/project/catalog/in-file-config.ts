import { fail } from "../../diagnostics/diagnostic.ts";
import { type Block, blocksOf, loneCallsOf } from "../../jinja/blocks.ts";
import { renderArgument } from "../../jinja/render.ts";
import { RenderError } from "../../jinja/render-error.ts";
import { readText } from "../text-file.ts";
import type { DbtPackage } from "./dbt-package.ts";
import type { CatalogNode } from "./node.ts";

/** The arguments of `config(settings)` and `config(**settings)`, which hide what they set. */
const INDIRECT_ARGUMENTS = /^\s*[\w.]+\s*(?:[([]|$)|(?:^|,)\s*\*\*/;
const PYTHON_ENABLED = /^\s*dbt\.config\((?:[^()]|\([^()]*\))*?\benabled\s*=\s*(True|False)\b/m;

const macrosByPackage = new WeakMap<DbtPackage, readonly Block[]>();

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
  const snapshot = node.kind === "snapshot" && blocksOf(text, "snapshot").find(({ name }) => name === node.name);
  const { body: code, start } = snapshot || { body: text, start: 0 };
  const asSetting = new RegExp(`["']${key}["']|\\b${key}\\s*=`);
  let value: unknown;
  for (const { tag, isConditional } of loneCallsOf(code, "config")) {
    const call = code.slice(tag.start, tag.end);
    const args = call.slice(call.indexOf("(") + 1, call.lastIndexOf(")"));
    try {
      const given = args.includes(key) ? renderArgument(`{{ config(${args}) }}`, key, node.package.scope) : undefined;
      if (given === undefined && INDIRECT_ARGUMENTS.test(args) && asSetting.test(code))
        throw new RenderError("it may be among settings that are passed as a whole");
      if (given !== undefined && isConditional) throw new RenderError("it is set under a condition");
      value = given ?? value;
    } catch (cause) {
      if (!(cause instanceof RenderError)) throw cause;
      const line = text.slice(0, start + tag.start).split("\n").length;
      fail(`The config "${key}" cannot be worked out: ${cause.message}.`, "Write a plain value.", {
        file: node.file,
        line,
      });
    }
  }
  return value;
}

/** The package's macros that call `config()`. */
function configuringMacros(owner: DbtPackage): readonly Block[] {
  const macros =
    macrosByPackage.get(owner) ??
    owner
      .files(["macro-paths"], [".sql"])
      .flatMap(({ file }) => blocksOf(readText(file), "macro"))
      .filter(({ body }) => /(?<![\w.])config\s*\(/.test(body));
  macrosByPackage.set(owner, macros);
  return macros;
}
