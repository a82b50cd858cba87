import { type Diagnostic, DiagnosticError, error } from "../diagnostics/diagnostic.ts";
import { render, type Scope } from "../jinja/render.ts";
import { RenderError } from "../jinja/render-error.ts";
import { type KeyPath, valueAt, type YamlFile } from "./yaml-file.ts";

/** The value at `path` with its Jinja rendered. Throws `DiagnosticError` where that takes dbt. */
export function renderAt(yaml: YamlFile, path: KeyPath, scope: Scope): unknown {
  return renderValue(valueAt(yaml.data, path), yaml, path, scope);
}

/** The same, for a value that is already at hand. */
export function renderValue(value: unknown, yaml: YamlFile, path: KeyPath, scope: Scope): unknown {
  try {
    return render(value, scope);
  } catch (cause) {
    if (cause instanceof RenderError) throw new DiagnosticError([explainRenderError(cause, yaml, path)]);
    throw cause;
  }
}

function explainRenderError(cause: RenderError, yaml: YamlFile, path: KeyPath): Diagnostic {
  const key = path.findLast((step) => typeof step === "string");
  const fix =
    cause.variable === undefined
      ? "Write a plain value, or Jinja that needs only env_var(), var() and target."
      : `Set ${cause.variable}, or give env_var() a default.`;
  return error(`The value of "${key}" cannot be worked out: ${cause.message}.`, fix, yaml.placeOf(path));
}
