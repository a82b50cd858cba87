import { isDiagnostic } from "../diagnostics/attempt.ts";
import { type Catalog, loadCatalog } from "../project/catalog/catalog.ts";
import type { Project } from "../project/project.ts";
import type { ProjectFiles } from "../project/project-files.ts";
import { columnFactsOf } from "../warehouses/column-facts.ts";
import { adapterTypesOf, type DialectChoice } from "./choose-dialects.ts";

/** The project as the warehouse of its types' spelling sees it, so that every target gets the same SQL. */
export function readCatalog(
  project: Project,
  files: ProjectFiles,
  dialects: DialectChoice | undefined,
  orphanedSql?: readonly string[],
): Catalog {
  const adapters = dialects ? adapterTypesOf(dialects.ofTypes) : [];
  const targetHasTheTypes = !isDiagnostic(project.target) && adapters.includes(project.target.type);
  const adapter = targetHasTheTypes ? undefined : adapters[0];
  return loadCatalog(project, files, { orphanedSql, adapter, columnFactsOf });
}
