import { MOST_ROWS_READ } from "../dbt/change-evidence.ts";
import { isKnown } from "../dbt/probe/readings.ts";
import type { Unseen } from "../state/records.ts";
import type { CodePart } from "./code/fingerprint.ts";
import type { World } from "./inputs.ts";

/** Why something is never known to be unchanged. `cause` follows its name, or "it". */
export interface Cause {
  readonly cause: string;
  readonly fix: string;
}

const CHOOSE_EVIDENCE = "Set its meta.dbt_ts.new_data to loaded_at, checksum or a query.";

export const ALWAYS_BUILD: Cause = {
  cause: "has always_build set",
  fix: "Remove meta.dbt_ts.always_build to let it be skipped.",
};

export const CHANGES_ITSELF: Cause = {
  cause: "may change on every run, even with the same inputs",
  fix: "It is skipped once a build leaves it as it was. A unique_key, or a filter on max() of {{ this }}, spares that build.",
};

export const CODE_CHANGES: Readonly<Record<CodePart, string>> = {
  code: "its code changed",
  config: "its config, hooks or parents changed",
  macros: "a macro that it reaches changed",
  values: "a var or environment value that it reaches changed",
  project: "a hook or setting of the project changed, or dbt's version",
};

export function unseenCause({ kind, name }: Unseen): Cause {
  switch (kind) {
    case "chance":
      return {
        cause: `depends on chance (${name})`,
        fix: "Work the value out from the row, such as by a hash of its key.",
      };
    case "clock":
      return {
        cause: `reads the clock (${name})`,
        fix: "If that is only an audit stamp, set meta.dbt_ts.ignore_clock.",
      };
    case "query":
      return {
        cause: `queries the warehouse while it compiles (${name})`,
        fix: "List the values in a var, or join them in SQL.",
      };
    case "python":
      return {
        cause: "is written in Python, which can read anything",
        fix: "Give it a schedule of its own, or write it in SQL.",
      };
    case "table":
      return {
        cause: `reads ${name} without ref() or source()`,
        fix: "Declare that as a source, and read it through source().",
      };
    case "variable":
      return {
        cause: `depends on how dbt was called (${name})`,
        fix: "Use var() or env_var() with the name written out.",
      };
    case "uncompiled":
      return { cause: "has no compiled SQL in dbt's manifest", fix: "Use a version of dbt that writes it there." };
  }
}

/** Why the data of the input `id` cannot be told. */
export function unknownCause(id: string, { graph, readings }: World): Cause {
  const method = graph.get(id)?.data.method.by;
  if (method === "always") return { cause: "has new_data: always", fix: CHOOSE_EVIDENCE };
  if (method === "hook") {
    return {
      cause: "is named in a hook, which skipping would not run",
      fix: "Load it in a pipeline instead, or set its meta.dbt_ts.new_data to never or a query.",
    };
  }
  const reading = readings.data.get(id);
  switch (isKnown(reading) ? undefined : reading?.unknown) {
    case "missing":
      return {
        cause: "does not exist in the warehouse",
        fix: "Load or build it, or check its database, schema and name.",
      };
    case "too-large":
      return {
        cause: `has more than ${MOST_ROWS_READ / 1e6} million rows, too many for a checksum by default`,
        fix: CHOOSE_EVIDENCE,
      };
    case "no-evidence":
      return {
        cause: "has no version or checksum on this warehouse",
        fix: "Set its meta.dbt_ts.new_data to loaded_at or a query.",
      };
    case "failed":
      return { cause: "could not be read", fix: "See the warning for the warehouse's error." };
    case undefined:
      return { cause: "has no record of its last build", fix: "Build it with --only-stale." };
  }
}

/** An input's name, where it may also be the day or the session. */
export function nameOf(id: string, { graph }: World): string {
  return graph.get(id)?.name ?? `the warehouse's ${id}`;
}
