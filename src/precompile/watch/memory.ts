import type { Catalog } from "../../project/catalog/catalog.ts";
import type { CompiledModule } from "../loader/compile-module.ts";

/** What a watch carries from one run to the next. Every model runs again each time, since helpers may hold state. */
export class Memory {
  /** By file. The loader uses an entry only while the file's text is the same. */
  readonly compiled = new Map<string, CompiledModule>();
  /** Where model code has been loaded from. */
  readonly codeFolders = new Set<string>();
  #last: { readonly key: string; readonly catalog: Catalog } | undefined;

  /** For when the project's settings or YAML may have changed. */
  forgetProject(): void {
    this.#last = undefined;
  }

  /** The last one, if it was read for the same `files`. */
  catalog(files: readonly string[], read: () => Catalog): Catalog {
    const key = files.join("\0");
    if (this.#last?.key !== key) this.#last = { key, catalog: read() };
    return this.#last.catalog;
  }
}
