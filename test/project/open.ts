import { relative } from "node:path";
import { DiagnosticError } from "../../src/diagnostics/diagnostic.ts";
import { loadCatalog } from "../../src/project/catalog/catalog.ts";
import { loadProject } from "../../src/project/load-project.ts";
import { listProjectFiles } from "../../src/project/project-files.ts";
import { columnFactsOf } from "../../src/warehouses/column-facts.ts";
import { createProject, type Files } from "../support/project.ts";

/** Loads the project in `dir`, away from the developer's own ~/.dbt. */
export function load(dir: string, options = {}) {
  return loadProject({ cwd: dir, vars: {}, ...options, env: { HOME: dir, ...options.env } });
}

export function open(files: Files, options = {}) {
  const folder = createProject(files, options.dir);
  const project = load(folder.dir, options);
  const listed = listProjectFiles(project);
  const catalog = loadCatalog(project, listed, { ...options, columnFactsOf });
  const show = (diagnostic) => showDiagnostic(diagnostic, folder.dir);
  const found = (result) => {
    if ("severity" in result) throw new Error(show(result));
    return result;
  };
  const node = (name: string) =>
    found(name.includes(".") ? catalog.resolveSource(...name.split(".")) : catalog.resolveRef({ name }));
  return {
    folder,
    project,
    files: listed,
    catalog,
    show,
    node,
    types: (name: string) => catalog.declarationOf(node(name)).columns.map((column) => [column.name, column.dataType]),
    problems: (name: string) => catalog.checkReadable(node(name)).map(show),
  };
}

export function showDiagnostic({ place, cause, fix }, dir: string) {
  const where = place && `${relative(dir, place.file)}${place.line ? `:${place.line}` : ""}: `;
  return `${where ?? ""}${cause}\n${fix}`;
}

/** The diagnostic that `run` throws. */
export function refusal(run: () => unknown, dir = "/") {
  try {
    run();
  } catch (thrown) {
    if (thrown instanceof DiagnosticError) return showDiagnostic(thrown.diagnostics[0], dir);
    throw thrown;
  }
  throw new Error("Nothing was refused.");
}
