import { join, posix } from "node:path";
import { parse } from "csv-parse/sync";
import type { Compilation } from "../../check/offline/compile.ts";
import { labelOf, type ManifestEntry, type ManifestNode } from "../../dbt/manifest.ts";
import type { PrecompiledModel } from "../../precompile/result.ts";
import type { Project } from "../../project/project.ts";
import { shortHash } from "../../project/short-hash.ts";
import type { Revision, RevisionNode } from "../revision.ts";
import { readPlainText } from "./project-files.ts";
import { createUseFinder } from "./reach.ts";
import { readSettings } from "./settings.ts";

const SECTIONS = "nodes sources unit_tests functions exposures metrics semantic_models saved_queries groups".split(" ");
/** A diff of a larger seed would only fill the report. */
const LONGEST_SEED = 2 ** 21;

/** `clean` removes secrets, and all that varies between runs, from each text before anything compares or cuts it. */
export function readRevision(
  project: Project,
  compilation: Compilation,
  models: readonly PrecompiledModel[],
  clean: (text: string) => string,
): Revision {
  const { manifest, incremental, skipped } = compilation;
  const precompiled = new Map(models.map((model) => [model.uniqueId, model]));
  const findUses = createUseFinder(manifest, project, clean);

  function read(entry: ManifestEntry): RevisionNode {
    const { unique_id: id, resource_type: kind, package_name, original_file_path } = entry;
    const node = entry as Partial<ManifestNode>;
    const model = precompiled.get(id);
    const inPackage = (text: string, joint: string): string =>
      package_name === project.name ? text : package_name + joint + text;
    // dbt keeps a folder as the project spells it, such as "./models".
    const path = posix.normalize(original_file_path.replaceAll("\\", "/"));
    const file = inPackage(model ? path.replace(/\.sql$/, ".ts") : path, "/");
    const { settings, stated } = readSettings(entry, clean);
    if (!/\.ya?ml$/.test(file)) settings.set("file", clean(file));
    const parents = entry.depends_on?.nodes ?? [];
    const branch = incremental.get(id);
    const sql = node.compiled_code ?? undefined;
    const compiled =
      sql === undefined || skipped.has(id)
        ? (skipped.get(id) ?? "error")
        : { full: clean(sql), incremental: branch && clean(branch) };
    const isSeed = kind === "seed";
    const rows = isSeed ? clean(readPlainText(join(node.root_path ?? project.dir, original_file_path))) : "";
    return {
      id,
      name: clean(inPackage(labelOf(entry), ".")),
      kind,
      file,
      parents,
      materialized: ["model", "snapshot"].includes(kind) ? String(entry.config.materialized) : undefined,
      relation: node.relation_name ? clean(node.relation_name) : undefined,
      source: isSeed ? abridge(rows) : clean(node.raw_code ?? ""),
      typescript: model && clean(readPlainText(model.sourceFile)),
      language: node.language,
      compiled: isSeed || node.raw_code === undefined ? undefined : compiled,
      settings,
      stated,
      ...findUses(entry),
      columns: isSeed ? seedColumns(entry, rows) : declaredColumns(node),
      lineage: model?.lineage,
      generic: node.test_metadata && {
        test: node.test_metadata.name,
        subject: node.attached_node ?? parents.at(-1) ?? "",
        column: node.column_name ?? undefined,
      },
    };
  }

  const entries = SECTIONS.flatMap((section) => Object.values<ManifestEntry>(Object(manifest)[section] ?? {}));
  return new Map(entries.map((entry) => [entry.unique_id, read(entry)]));
}

function declaredColumns({ columns }: Partial<ManifestNode>): RevisionNode["columns"] {
  return Object.values(columns ?? {}).map(({ name, data_type }) => ({ name, type: data_type ?? undefined }));
}

function seedColumns({ config }: ManifestEntry, rows: string): RevisionNode["columns"] {
  const options = {
    delimiter: String(config.delimiter ?? ","),
    to: 1,
    relax_quotes: true,
    skip_records_with_error: true,
  };
  return (parse(rows, options)[0] ?? []).map((name) => ({ name, type: Object(config.column_types)[name] }));
}

function abridge(rows: string): string {
  if (rows.length <= LONGEST_SEED) return rows;
  const lines = rows.split("\n");
  const digest = shortHash(rows, 12);
  return `${lines[0]}\n(${lines.length - 1} more lines, with the checksum ${digest})`;
}
