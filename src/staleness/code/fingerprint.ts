import type { Manifest, ManifestEntry } from "../../dbt/manifest.ts";
import { digest } from "../digest.ts";
import { formOf, parentsOf } from "../scope.ts";
import { type Code, type CodeReader, mentions } from "./code-reader.ts";
import { projectHooks, setsAccess } from "./hooks.ts";
import type { Reach } from "./reach.ts";
import { COMPUTED } from "./template.ts";

/** A fingerprint is one hash for each of these, joined by dots, so that a reason can say which has changed. */
const PARTS = ["code", "config", "macros", "values", "project"] as const;

export type CodePart = (typeof PARTS)[number];

/** Fields of the manifest that shape a relation or a test, other than its code, config and columns. */
const SHAPING_FIELDS = [
  ...["relation_name", "constraints", "version", "latest_version", "test_metadata"],
  ...["given", "expect", "overrides", "arguments", "returns"],
];

export function changedParts(before: string, after: string): CodePart[] {
  const [old, current] = [before.split("."), after.split(".")];
  return PARTS.filter((_, index) => old[index] !== current[index]);
}

/** Gives each entry's fingerprint. Ask for parents first: an ephemeral one is part of its reader's. */
export function fingerprinter(reader: CodeReader): (entry: ManifestEntry) => string {
  const { manifest, surroundings } = reader;
  const known = new Map<ManifestEntry, string[]>();
  const macroDigests = new Map<Reach, string>();
  let graphDigest: string | undefined;

  function macrosOf({ reach }: Code): string {
    const macros = macroDigests.get(reach) ?? digest(reach.macros.map((macro) => [macro.unique_id, macro.macro_sql]));
    macroDigests.set(reach, macros);
    return macros;
  }

  function valuesOf(code: Code, { package_name }: ManifestEntry): unknown[] {
    const vars = surroundings.varsIn(package_name);
    const fields = membersOf(code, "target");
    return [
      code.reach.vars.map((name) => [name, name in vars, vars[name]]),
      [...code.reach.envVars, ...code.roots.flatMap(({ envVars }) => [...envVars])].map(
        (name) => surroundings.env[name],
      ),
      fields.map((field) => (field === COMPUTED ? surroundings.target : surroundings.target[field])),
      (mentions(code, "flags") || mentions(code, "should_full_refresh")) && surroundings.flags,
    ];
  }

  function graphOf(code: Code): string | undefined {
    if (membersOf(code, "graph").length === 0) return undefined;
    graphDigest ??= digestGraph(manifest);
    return graphDigest;
  }

  // A hook that runs first can define functions and settings that any node uses. One that runs last is handed the
  // schemas and results of the nodes that ran, so a new grant reaches only those. One that merely logs often reads a
  // value that differs in every run, such as a job's number.
  const project = digest(
    manifest.metadata.dbt_version,
    surroundings.settings,
    projectHooks(reader).map((hook) => {
      const { entry, code, runsFirst } = hook;
      return [entry.raw_code, macrosOf(code), runsFirst || setsAccess(reader, hook) ? valuesOf(code, entry) : []];
    }),
  );

  return (entry) => {
    const codes = [reader.body(entry), reader.settings(entry), reader.materialization(entry)];
    const parents = parentsOf(manifest, entry);
    const own = [
      surroundings.seedDigests.get(entry.unique_id) ?? entry.raw_code,
      [
        entry.config,
        SHAPING_FIELDS.map((field) => entry[field]),
        describedBy(
          entry,
          codes.some((code) => mentions(code, "model")),
          surroundings.adapterType,
        ),
        parents.map((parent) => [parent.unique_id, parent.relation_name]).sort(),
        formOf(entry) === "check" && surroundings.testArgs,
      ],
      codes.map(macrosOf),
      codes.map((code) => [valuesOf(code, entry), graphOf(code)]),
    ];
    // A unit test runs its model's code, not its table.
    const inlined = parents.filter((parent) => formOf(parent) === "ephemeral" || entry.resource_type === "unit_test");
    const parts = own.map((part, index) => digest(part, inlined.map((parent) => known.get(parent)?.[index]).sort()));
    known.set(entry, parts);
    return [...parts, project].join(".");
  };
}

function membersOf({ written }: Code, owner: string): string[] {
  const members = written.flatMap((template) => [...template.members]);
  return members.filter((member) => member.startsWith(`${owner}.`)).map((member) => member.slice(owner.length + 1));
}

/** The documentation that reaches the warehouse. Describing or testing a column is otherwise no change. */
function describedBy(entry: ManifestEntry, readsModel: boolean, adapterType: string): unknown {
  const keepsDocs = readsModel || Object.values(Object(entry.config.persist_docs)).some(Boolean);
  const keepsTypes = readsModel || Object(entry.config.contract).enforced || adapterType === "decodable";
  if (keepsDocs || keepsTypes) {
    const columns = Object.values<object>(Object(entry.columns));
    return keepsDocs ? [entry.description, columns] : columns.map((column) => ({ ...column, description: "" }));
  }
  // Some adapters act on these even without a contract.
  return Object.values<Record<string, unknown>>(Object(entry.columns))
    .map(({ name, constraints, policy_tags, column_mask, databricks_tags }) => [
      name,
      constraints,
      policy_tags,
      column_mask,
      databricks_tags,
    ])
    .filter((column) => column.slice(1).some((value) => Object.keys(Object(value)).length > 0));
}

/** For code that reads `graph`, and so may depend on anything written about any node. */
function digestGraph({ nodes, sources, exposures }: Manifest): string {
  const entries = [nodes, sources, exposures].flatMap((group): ManifestEntry[] => Object.values(group));
  const fields = ["unique_id", "raw_code", "config", "relation_name", "description", "columns", "meta", "tags"];
  return digest(
    entries
      .map((entry) =>
        digest(
          fields.map((field) => entry[field]),
          entry.depends_on?.nodes,
        ),
      )
      .sort(),
  );
}
