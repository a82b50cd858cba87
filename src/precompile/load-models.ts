import { basename, relative } from "node:path";
import { type Diagnostic, error, fail } from "../diagnostics/diagnostic.ts";
import type { Definition } from "../language/definition.ts";
import { guardLoading } from "../language/guards/loss.ts";
import { definitionOf } from "../language/model.ts";
import type { Catalog } from "../project/catalog/catalog.ts";
import type { CatalogNode } from "../project/catalog/node.ts";
import type { TypeScriptFile } from "../project/project-files.ts";
import type { Failures } from "./failures.ts";
import type { InputResolver } from "./inputs.ts";
import type { Loader } from "./loader/loader.ts";

/** A TypeScript model or test whose file has run, though its function has not. */
export interface LoadedModel extends TypeScriptFile {
  /** A test has none. */
  readonly node: CatalogNode | undefined;
  /** Undefined where the file has errors. */
  readonly definition: Definition | undefined;
  /** In the order of the definition's inputs. Undefined for one that names nothing. */
  readonly inputs: readonly (CatalogNode | undefined)[];
}

interface LoadContext {
  readonly catalog: Catalog;
  readonly loader: Loader;
  readonly resolver: InputResolver;
  readonly failures: Failures;
}

export function loadModel(file: TypeScriptFile, { catalog, loader, resolver, failures }: LoadContext): LoadedModel {
  const node = catalog.modelIn(file.file);
  const definition = failures.catching(file.file, () =>
    readDefinition(
      file,
      guardLoading(() => loader.load(file.file)),
    ),
  );
  const inputs = definition ? resolver.resolve(file.file, definition, node) : [];
  return { ...file, node, definition, inputs };
}

function readDefinition({ kind, file }: TypeScriptFile, exports: Record<string, unknown>): Definition {
  const definition = definitionOf(exports.default);
  if (definition?.kind === kind) return definition;
  const place = { file, line: 1 };
  if (definition !== undefined) {
    const cause = `A file in the ${kind} paths exports a ${definition.kind}.`;
    fail(cause, `Write ${kind}(...) instead, or move the file to the ${definition.kind} paths.`, place);
  }
  const cause = "default" in exports ? `The default export is not a ${kind}.` : "The file has no default export.";
  const named = Object.keys(exports).find((name) => definitionOf(exports[name]) !== undefined);
  const fix = `Write: export default ${named ?? `${kind}({ ... }, (tables) => ...)`}`;
  return fail(cause, named ? fix : `${fix}\nIf this is a helper, rename it to _${basename(file)}.`, place);
}

/** The catalog finds models that share a name, but knows no tests. */
export function findDuplicateTests(
  tests: readonly TypeScriptFile[],
  sqlTests: readonly string[],
  projectDir: string,
): Diagnostic[] {
  const fileByName = new Map(sqlTests.map((file) => [basename(file).replace(/\.sql$/i, ""), file]));
  return tests.flatMap(({ name, file }) => {
    const other = fileByName.get(name);
    if (other === undefined) {
      fileByName.set(name, file);
      return [];
    }
    const cause = `The test "${name}" has the same name as ${relative(projectDir, other)}:1.`;
    return error(cause, "Rename or remove one of them: dbt needs each name once.", { file, line: 1 });
  });
}
