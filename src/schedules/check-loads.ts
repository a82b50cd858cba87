import { attempt } from "../diagnostics/attempt.ts";
import { type Diagnostic, error } from "../diagnostics/diagnostic.ts";
import { suggestName } from "../diagnostics/wording.ts";
import { loadCatalog } from "../project/catalog/catalog.ts";
import type { Entry } from "../project/catalog/entry.ts";
import type { Project } from "../project/project.ts";
import { listProjectFiles } from "../project/project-files.ts";
import { columnFactsOf } from "../warehouses/column-facts.ts";
import { isNamed, namesOf, type SourceNames } from "./loads.ts";
import type { Pipeline } from "./schedule.ts";

/**
 * An error for each name under `loads` that is no source, since its pipeline would never start.
 * A source's schema can depend on the target, so a name is right if it is right for any of `projects`.
 */
export function checkLoads(pipelines: readonly Pipeline[], projects: Iterable<Project>): Diagnostic[] {
  let unknown = pipelines.flatMap(({ loads }) => loads);
  let sources: SourceNames[] = [];
  for (const project of projects) {
    if (unknown.length === 0) break;
    const catalog = loadCatalog(project, listProjectFiles(project), { columnFactsOf });
    sources = catalog.nodes.flatMap(({ sourceName, name, properties, sourceProperties }) => {
      if (sourceName === undefined) return [];
      const schema = textAt(sourceProperties, "schema") ?? sourceName;
      return [{ source_name: sourceName, name, schema, identifier: textAt(properties, "identifier") ?? name }];
    });
    unknown = unknown.filter(({ name }) => !sources.some((source) => isNamed(source, name)));
    // The source may stand in the very file that cannot be read.
    if (unknown.length > 0 && catalog.diagnostics.length > 0) return [...catalog.diagnostics];
  }
  const names = new Set(sources.flatMap(namesOf));
  return unknown.map(({ name, place }) => error(`"${name}" is not a source.`, suggestName(name, names), place));
}

function textAt(entry: Entry | undefined, key: string): string | undefined {
  const value = attempt(() => entry?.at(key).value());
  return typeof value === "string" ? value : undefined;
}
