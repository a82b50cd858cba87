import { type Diagnostic, error } from "../diagnostics/diagnostic.ts";
import { loneVariable } from "../jinja/mentions.ts";
import type { Env, Target } from "../project/project.ts";
import { textsIn } from "../project/texts-in.ts";
import { valueAt } from "../project/yaml-file.ts";
import type { Adapter } from "./adapter.ts";

/** What would keep dbt from logging in, said before it starts and without showing any value. */
export function checkProfile(target: Target, adapter: Adapter, unattended: boolean): Diagnostic[] {
  const unset = target.unsetVariables.map(({ name, field, place }) =>
    error(
      `Target "${target.name}" takes ${field} from the variable ${name}, which is not set.`,
      unattended ? `Add a line ${name}=... to env, or to secret-env (the workflow's secret DBT_ENV).` : `Set ${name}.`,
      place,
    ),
  );
  const missing = adapter.requiredFields
    .filter((choices) => !choices.some((field) => isWritten(target, field)))
    .map((choices) =>
      error(`Target "${target.name}" has no ${choices.join(" or ")}.`, `Add ${choices[0]} to it.`, target.place),
    );
  return [...unset, ...missing, ...(unattended ? checkUnattended(target, adapter) : [])];
}

function isWritten({ written, fields }: Target, field: string): boolean {
  return (valueAt(written, field.split(".")) ?? valueAt(fields, field.split(".")) ?? null) !== null;
}

function checkUnattended(target: Target, { requiredFields, browser }: Adapter): Diagnostic[] {
  // GitHub gives an empty text for a secret that does not exist, or that the event may not read.
  const empty = requiredFields.flatMap((choices) => {
    const paths = choices.filter((field) => isWritten(target, field)).map((field) => field.split("."));
    const [path] = paths;
    if (path === undefined || !paths.every((each) => valueAt(target.fields, each) === "")) return [];
    const name = loneVariable(String(valueAt(target.written, path)));
    if (name === undefined) return [];
    return error(
      `Target "${target.name}" takes ${path.join(".")} from the variable ${name}, which is empty.`,
      `Check that its secret exists and reaches this job. If it is meant to be empty, write env_var("${name}", "").`,
      target.place,
    );
  });
  if (browser === undefined) return empty;
  const cause = `Target "${target.name}" logs in through a browser (${browser.setting}), and nobody is here to use one.`;
  return [...empty, error(cause, browser.instead, target.place)];
}

/** The values of the target's credential fields, and of the variables that its adapter logs in with. */
export function profileSecrets(target: Target, adapter: Adapter, env: Env): string[] {
  const inFields = adapter.secretFields.map((path) =>
    // A text on the way holds the secret in a form of its own, such as a key file in base64.
    path
      .split(".")
      .reduce<unknown>((value, key) => (typeof value === "string" ? value : Object(value)[key]), target.fields),
  );
  const inVariables = (adapter.secretVariables ?? []).map((name) => env[name]);
  // dbt refuses a password that YAML read as a number, and quotes it.
  const numbers = inFields.filter((value) => typeof value === "number").map(String);
  return [...inFields, ...numbers, ...inVariables, adapter.secretsWithin?.(target.fields)].flatMap(textsIn);
}
