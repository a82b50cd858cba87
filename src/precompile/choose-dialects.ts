import { isDiagnostic } from "../diagnostics/attempt.ts";
import { fail } from "../diagnostics/diagnostic.ts";
import { nearestName } from "../diagnostics/wording.ts";
import { requireTarget } from "../project/load-project.ts";
import type { Project } from "../project/project.ts";
import type { Dialect } from "../sql/dialects/dialect.ts";
import { ADAPTER_TYPES, DIALECTS, dialectNamed, dialectOfAdapter } from "../warehouses/registry.ts";
import { failOnVar, placeOfVar } from "./vars.ts";

const LIST_VAR = "dbt_ts_dialects";

export interface DialectChoice {
  /** Those that each generated file serves. */
  readonly served: readonly [Dialect, ...Dialect[]];
  /** The one that is about to run it. */
  readonly current: Dialect;
  /** The one whose spelling the types in YAML have. */
  readonly ofTypes: Dialect;
  /** The values of `target.type` under which the SQL may run. */
  readonly adapterTypes: readonly string[];
}

/** `flag` is the value of `--dialect`. Throws `DiagnosticError`. */
export function chooseDialects(project: Project, flag: string | undefined): DialectChoice {
  const choice = choose(project, flag);
  const type = isDiagnostic(project.target) ? undefined : project.target.type;
  // With the flag, the user vouches for an adapter that has no dialect of its own.
  const vouched = type !== undefined && dialectOfAdapter(type) === undefined ? [type] : [];
  return { ...choice, adapterTypes: [...choice.served.flatMap(adapterTypesOf), ...vouched] };
}

/** The values of `target.type` that have this dialect. */
export function adapterTypesOf({ name }: Dialect): readonly string[] {
  return ADAPTER_TYPES[name] ?? [];
}

function choose(project: Project, flag: string | undefined): Omit<DialectChoice, "adapterTypes"> {
  const listed = readList(project);
  const hasTarget = !isDiagnostic(project.target);
  const ofTarget = hasTarget ? dialectOfAdapter(requireTarget(project).type) : undefined;
  if (flag !== undefined) {
    const current = dialectNamed(flag) ?? fail(`There is no dialect "${flag}".`, chooseFrom(flag));
    // A file with branches picks one by the target's type, so it is no use to a target that it does not name.
    const listServes = listed?.includes(current) && (!hasTarget || listed.some((dialect) => dialect === ofTarget));
    return { served: listed && listServes ? listed : [current], current, ofTypes: listed?.[0] ?? current };
  }
  if (listed !== undefined && !hasTarget) return { served: listed, current: listed[0], ofTypes: listed[0] };

  const { type, name, place } = requireTarget(project);
  if (ofTarget === undefined) {
    const fix = `Pass --dialect NAME if its SQL is that of one of these: ${dialectNames().join(", ")}.`;
    fail(`TypeScript models have no dialect for the adapter "${type}".`, fix, place);
  }
  if (listed !== undefined && !listed.includes(ofTarget)) {
    const cause = `The target "${name}" is on ${ofTarget.title}, which ${LIST_VAR} does not list.`;
    fail(cause, `Add ${ofTarget.name} to the list.`, placeOfVar(project, LIST_VAR));
  }
  return { served: listed ?? [ofTarget], current: ofTarget, ofTypes: listed?.[0] ?? ofTarget };
}

function readList(project: Project): DialectChoice["served"] | undefined {
  const value = project.vars[LIST_VAR];
  if (value === undefined || value === null) return undefined;
  const [first, ...others] = (Array.isArray(value) ? [...new Set(value)] : []).map(
    (name) =>
      dialectNamed(String(name)) ??
      fail(`There is no dialect "${name}".`, chooseFrom(String(name)), placeOfVar(project, LIST_VAR)),
  );
  return first ? [first, ...others] : failOnVar(project, LIST_VAR, "Make it a list, such as [snowflake, duckdb].");
}

function chooseFrom(name: string): string {
  const nearest = nearestName(name, dialectNames());
  return `${nearest ? `Did you mean "${nearest}"? ` : ""}The dialects are ${dialectNames().join(", ")}.`;
}

function dialectNames(): string[] {
  return DIALECTS.map(({ name }) => name);
}
