import { COMPUTED } from "../../jinja/mentions.ts";
import type { Unseen } from "../../state/records.ts";
import { type Code, membersOf, mentions } from "./code-reader.ts";

const RUN_NAMES = ["selected_resources", "invocation_args_dict", "dbt_metadata_envs", "thread_id"];
const QUERYING_NAMES = [
  ...["run_query", "statement", "load_result", "load_relation", "load_cached_relation", "get_columns_in_query"],
  ...["get_column_schema_from_query", "list_relations_without_caching", "list_schemas", "check_schema_exists"],
];
/** The columns of a parent are part of what is probed. */
const HARMLESS_ADAPTER_MEMBERS = /^(dispatch|quote\w*|type|convert_\w+|get_columns_in_relation|behavior|\*)$/;

/** What lets the same Jinja give other text in the next run, and that no observer of the adapter would see. */
export function findVarying({ written, reach }: Code, ignoresClock: boolean): Unseen | undefined {
  const isMacro = (call: string): boolean =>
    reach.macros.some(({ package_name, name }) => `${package_name}.${name}` === call);
  for (const { names, envVars, usesStart, clockCalls, shuffles } of written) {
    const call = [...clockCalls].find((each) => !isMacro(each));
    const clock = usesStart ? "run_started_at" : call && `${call.split(".").at(-1)}()`;
    const name = envVars.has(COMPUTED) ? "env_var() with a computed name" : RUN_NAMES.find((each) => names.has(each));
    if (name !== undefined) return { kind: "variable", name };
    if (shuffles) return { kind: "chance", name: "the random filter" };
    if (clock !== undefined && !ignoresClock) return { kind: "clock", name: clock };
  }
  return undefined;
}

/** How the code may ask the warehouse, for where dbt cannot be watched doing so. */
export function findQuery(code: Code): string | undefined {
  const member = membersOf(code, "adapter").find((name) => !HARMLESS_ADAPTER_MEMBERS.test(name));
  const listsAnyTable = membersOf(code, "Relation").includes("create") && mentions(code, "get_columns_in_relation");
  return (
    QUERYING_NAMES.find((name) => mentions(code, name)) ??
    (member && `adapter.${member}`) ??
    (listsAnyTable ? "get_columns_in_relation" : undefined)
  );
}
