import { statSync } from "node:fs";
import { formatType } from "../../analysis/data-type.ts";
import type { Catalog } from "../../project/catalog/catalog.ts";
import type { CompiledModel } from "../compile-model.ts";
import type { CompiledModule } from "../loader/compile-module.ts";
import type { Loader } from "../loader/loader.ts";
import type { ReadColumn } from "../translate-model.ts";
import { isSelfContained, isStatelessHelper } from "./stateless.ts";

type Columns = readonly ReadColumn[];

/** What holds for as long as only the text of model code changes. */
interface Settled {
  readonly key: string;
  readonly catalog: Catalog;
  /** By file, with everything else that went into each. */
  readonly models: Map<string, { readonly causes: readonly unknown[]; readonly result: CompiledModel }>;
}

/** What a watch carries from one run to the next. */
export class Memory {
  /** By file. The loader uses an entry only while the file's text is the same. */
  readonly compiled = new Map<string, CompiledModule>();
  /** Where model code has been loaded from. */
  readonly codeFolders = new Set<string>();
  readonly #statelessHelpers = new WeakMap<CompiledModule, boolean>();
  readonly #columnTexts = new WeakMap<Columns, string>();
  #settled: Settled | undefined;

  /** For when the project's settings or YAML may have changed. */
  forgetProject(): void {
    this.#settled = undefined;
  }

  /** The last one, if it was read for the same `files`. */
  catalog(files: readonly string[], read: () => Catalog): Catalog {
    const key = files.join("\0");
    if (this.#settled?.key !== key) this.#settled = { key, catalog: read(), models: new Map() };
    return this.#settled.catalog;
  }

  /** The last result for the model in `file`, where `compile` is sure to give the same. */
  model(
    file: string,
    loader: Loader,
    inputs: readonly Columns[],
    compile: () => CompiledModel | undefined,
  ): CompiledModel | undefined {
    const [own, ...helpers] = loader.codeOf(file);
    const isRepeatable =
      own !== undefined && isSelfContained(own.source) && helpers.every((code) => this.#isStateless(code));
    if (!isRepeatable) return compile();
    const causes = [own, ...helpers, ...inputs.map((columns) => this.#textOf(columns))];
    const known = this.#settled?.models.get(file);
    if (known?.causes.length === causes.length && known.causes.every((cause, index) => cause === causes[index])) {
      return known.result;
    }
    const result = compile();
    if (result?.sql !== undefined) this.#settled?.models.set(file, { causes, result });
    return result;
  }

  noteLoaded({ folders }: Loader): void {
    for (const folder of folders) this.codeFolders.add(folder);
  }

  #isStateless(code: CompiledModule | undefined): boolean {
    if (code === undefined) return false;
    const isStateless = this.#statelessHelpers.get(code) ?? isStatelessHelper(code.source);
    this.#statelessHelpers.set(code, isStateless);
    return isStateless;
  }

  #textOf(columns: Columns): string {
    const text = this.#columnTexts.get(columns) ?? JSON.stringify(columns.map(describeColumn));
    this.#columnTexts.set(columns, text);
    return text;
  }
}

function describeColumn({ name, type, warehouseName, quoted, otherTypes = {} }: ReadColumn): unknown {
  const others = Object.entries(otherTypes).map(([dialect, other]) => [dialect, formatType(other)]);
  return [name, type.kind, formatType(type), warehouseName, quoted, others];
}

/** Differs once the file has been written, replaced or removed. */
export function stampOf(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  return stats ? `${stats.ino} ${stats.size} ${stats.ctimeMs}` : "missing";
}
