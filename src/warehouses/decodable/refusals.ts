import { join } from "node:path";
import { parse } from "csv-parse/sync";
import type { Selected } from "../../dbt/adapter.ts";
import { dbtCommandOf, WRITING_COMMANDS } from "../../dbt/args.ts";
import type { Dbt } from "../../dbt/dbt.ts";
import { linesIn } from "../../dbt/lines.ts";
import { type ManifestNode, placeOf } from "../../dbt/manifest.ts";
import { type Diagnostic, error, type Place } from "../../diagnostics/diagnostic.ts";
import type { Project } from "../../project/project.ts";
import { readText } from "../../project/text-file.ts";
import { mappingAt } from "../../project/yaml-file.ts";
import { checkMaterializedTests } from "./materialized-tests.ts";
import { isKnownType, respell } from "./type-spellings.ts";

const REFUSED_COMMANDS: Readonly<Record<string, string>> = {
  source: "Watch the source's connection in Decodable instead.",
  docs: "Decodable's web app shows the streams and their schemas.",
  snapshot: "A change stream, which a model gets with the config primary_key, keeps track of updates.",
};

const RUN_STAMP = /\{\{[^}]*\b(run_started_at|invocation_id)\b/;

/** The adapter finds most of these halfway through a build, when it has deleted the old stream and its readers. */
export async function findRefusals(
  dbt: Dbt,
  args: readonly string[],
  selected: () => Promise<Selected>,
): Promise<Diagnostic[]> {
  const command = dbtCommandOf(args) ?? "";
  const instead = REFUSED_COMMANDS[command];
  if (instead !== undefined) return [error(`Decodable's adapter does not support dbt ${command}.`, instead)];
  const isNamespacedOperation = command === "run-operation" && dbt.targetSchema !== undefined;
  if (!WRITING_COMMANDS.has(command) && command !== "test" && !isNamespacedOperation) return [];

  const selection = await selected();
  const { manifest, nodes } = selection;
  const outside = nodes.flatMap((node) => checkNamespace(node, dbt));
  if (isNamespacedOperation) return outside;
  const inlined = nodes
    .flatMap((node) => node.depends_on?.nodes ?? [])
    .flatMap((id) => manifest.nodes[id] ?? [])
    .filter((parent) => parent.config.materialized === "ephemeral");
  // The readers of a model that changes are built with it.
  const readers = new Set(command === "test" ? [] : nodes.map(({ unique_id }) => unique_id));
  for (const id of readers) for (const child of manifest.child_map[id] ?? []) readers.add(child);
  const mayBeBuilt = [...readers].flatMap((id) => manifest.nodes[id] ?? []).filter(isTableModel);
  return [
    ...outside,
    ...checkMaterializedTests(selection, dbt.project),
    ...[...new Set([...nodes, ...inlined, ...mayBeBuilt])].flatMap((node) => checkNode(node, dbt.project)),
  ];
}

function isTableModel({ resource_type, config }: ManifestNode): boolean {
  return resource_type === "model" && config.materialized === "table";
}

/** A project's own `generate_alias_name` replaces the one that applies `local_namespace`. */
function checkNamespace(node: ManifestNode, { targetSchema, project }: Dbt): Diagnostic[] {
  const hasStream = node.resource_type === "model" || node.resource_type === "seed";
  if (targetSchema === undefined || !hasStream || node.alias.startsWith(`${targetSchema}__`)) return [];
  return [
    error(
      `${node.name} has the stream "${node.alias}", outside the namespace "${targetSchema}".`,
      'Have generate_alias_name start with target.local_namespace ~ "__".',
      placeOf(node, project),
    ),
  ];
}

function checkNode(node: ManifestNode, project: Project): Diagnostic[] {
  const place = placeOf(node, project);
  const { materialized } = node.config;
  switch (node.resource_type) {
    case "snapshot":
      return [error(`${node.name} is a snapshot, which Decodable does not have.`, "Remove or disable it.", place)];
    case "seed":
      return checkSeed(node, project);
    case "model":
      if (["view", "incremental", "ephemeral"].includes(String(materialized))) {
        const cause = `${node.name} is materialized as ${materialized}, and Decodable has only tables.`;
        return [error(cause, 'Set materialized to "table", for all models under models: in dbt_project.yml.', place)];
      }
      if (RUN_STAMP.test(node.raw_code ?? "")) {
        const cause = `${node.name} has the run's time or id in its SQL, so every build would delete its stream.`;
        return [error(cause, "Remove run_started_at and invocation_id from the model.", place)];
      }
      return Object.values(node.columns).flatMap(({ name, data_type }) =>
        data_type && !isKnownType(data_type)
          ? unknownType(node, name, data_type, linesIn(project).ofColumn(node, name, ["data_type"]))
          : [],
      );
    default:
      return [];
  }
}

function unknownType(node: ManifestNode, column: string, type: string, place: Place | undefined): Diagnostic {
  const spelled = respell(type);
  return error(
    `Decodable's adapter does not know the type "${type}" of ${node.name}.${column}.`,
    spelled
      ? `Write ${spelled}.`
      : "Write a Flink type in capitals, such as STRING, INT or DECIMAL(18, 2). ROW is not known.",
    place,
  );
}

/** The adapter gives every number that has no type DECIMAL(10, 0), and sends an empty cell as the text "None". */
function checkSeed(seed: ManifestNode, project: Project): Diagnostic[] {
  const place = placeOf(seed, project);
  const types = mappingAt(seed.config, ["column_types"]);
  const file = join(seed.root_path ?? project.dir, seed.original_file_path);
  const options = {
    relax_column_count: true,
    relax_quotes: true,
    skip_empty_lines: true,
    skip_records_with_error: true,
  };
  const [header = [], ...rows]: string[][] = parse(readText(file), options);

  return header.flatMap((column, index) => {
    const cells = rows.map((row) => row[index]?.trim() ?? "");
    const type = types[column];
    if (type !== undefined && !isKnownType(String(type))) return unknownType(seed, column, String(type), place);
    if (cells.some((cell) => /^(null)?$/i.test(cell))) {
      const cause = `${seed.name}.${column} has an empty cell, which Decodable's adapter would load as the text "None".`;
      return error(cause, "Give every cell a value.", place);
    }
    const areNumbers = cells.every((cell) => !Number.isNaN(Number(cell)));
    if (type !== undefined || !areNumbers || cells.every((cell) => /^[+-]?\d{1,10}$/.test(cell))) return [];
    return error(
      `${seed.name}.${column} has numbers that do not fit DECIMAL(10, 0), the type that Decodable's adapter would give it.`,
      `Add it to the seed's column_types, such as  ${column}: DECIMAL(18, 2)`,
      place,
    );
  });
}
