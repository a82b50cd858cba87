import { writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { type Diagnostic, error, fail } from "../diagnostics/diagnostic.ts";
import type { Project, Target } from "../project/project.ts";
import { shortHash } from "../project/short-hash.ts";
import { readText } from "../project/text-file.ts";
import { quoted } from "../project/yaml-load.ts";
import { loadSpelled, spelledAt, spelledText } from "../project/yaml-spelling.ts";
import type { Adapter } from "./adapter.ts";
import { readLastRun } from "./last-run.ts";
import { type ManifestNode, placeOf, writesRelation } from "./manifest.ts";
import { makeScratchDir } from "./scratch.ts";

const PROFILES_FOLDER = "profiles-with-target-schema";

/** A profiles folder whose one target builds in `schema`. dbt has no flag for that, and the user's file stays as it is. */
export function writeProfileWithSchema(target: Target, adapter: Adapter, schema: string): string {
  // dbt renders the value as Jinja and pastes it into SQL.
  if (!/^[\p{L}\p{N}_$-]+$/u.test(schema)) {
    fail(`"${schema}" cannot be a target schema.`, "Use only letters, digits, underscores, hyphens and $.");
  }
  const field = adapter.schemaFields.find((name) => name in target.written) ?? adapter.schemaFields[0];
  // Through JavaScript's own values, a password of twenty digits or a version 1.0 would come out otherwise.
  const file = loadSpelled(readText(target.profilesFile));
  const output = new Map(spelledAt(file, [target.profileName, "outputs", target.name])).set(
    quoted(field),
    quoted(schema),
  );
  const profile = `{target: ${quoted(target.name)}, outputs: {${quoted(target.name)}: ${spelledText(output)}}}`;
  const profiles = `config: ${spelledText(spelledAt(file, ["config"]))}\n${quoted(target.profileName)}: ${profile}\n`;
  const dir = makeScratchDir(`${PROFILES_FOLDER}-${shortHash(schema, 8)}`);
  writeFileSync(join(dir, "profiles.yml"), profiles);
  return dir;
}

/** dbt repeats the last run's flags but not its profile, whose folder's name tells which target schema it had. */
export function checkRetry(project: Project, args: readonly string[], targetSchema: string | undefined): Diagnostic[] {
  const last = readLastRun(project, args);
  if (last === undefined) return [];
  const lastFolder = basename(String(last.profiles_dir));
  const hadSchema = lastFolder.startsWith(PROFILES_FOLDER);
  if (targetSchema === undefined ? !hadSchema : lastFolder.includes(shortHash(targetSchema, 8))) return [];
  const cause = "The run to retry built in another schema, so the rest would land apart from it.";
  return [error(cause, hadSchema ? "Give retry the same --target-schema." : "Leave --target-schema out, as it did.")];
}

/** Whether `schema` is the target schema, or a custom schema that continues it. */
export function isWithinSchema(schema: string, targetSchema: string): boolean {
  // Some adapters put a catalog in front.
  const name = schema.toLowerCase().split(".").at(-1) ?? "";
  return name === targetSchema.toLowerCase() || name.startsWith(`${targetSchema.toLowerCase()}_`);
}

/** An error for each node that a schema macro or a snapshot's settings would send outside the target schema. */
export function checkDestinations(
  nodes: readonly ManifestNode[],
  project: Project,
  adapter: Adapter,
  targetSchema: string,
): Diagnostic[] {
  // Where the target schema is not a schema but a prefix of names, the adapter itself keeps every node inside it.
  if (!adapter.schemaFields.includes("schema")) return [];
  return nodes
    .filter((node) => writesRelation(node) && !isWithinSchema(node.schema, targetSchema))
    .map((node) =>
      error(
        `${node.name} would be built in the schema "${node.schema}", outside the target schema "${targetSchema}".`,
        node.config.target_schema
          ? "Replace the snapshot's target_schema with schema, or leave it out of the selection."
          : "Have generate_schema_name start with target.schema, or leave the node out of the selection.",
        placeOf(node, project),
      ),
    );
}
