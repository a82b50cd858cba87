import { Console } from "node:console";
import { readFileSync, realpathSync } from "node:fs";
import { createRequire, isBuiltin } from "node:module";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { fail } from "../../diagnostics/diagnostic.ts";
import { suggestName } from "../../diagnostics/wording.ts";
import { readText } from "../../project/text-file.ts";
import { type CompiledModule, compileModule } from "./compile-module.ts";
import { GUARDS } from "./guards.ts";
import { MODEL_PROCESS } from "./isolation.ts";
import { isModelCode, LIBRARY_NAME, resolveImport, resolveInPackage } from "./resolve-import.ts";

type Exports = Record<string | symbol, unknown>;

interface Module {
  exports: unknown;
  loading: boolean;
  /** Also true of Node's own modules. */
  readonly isPackage: boolean;
  /** Kept so that a broken helper runs once, and fails every importer in the same way. */
  failure?: { readonly thrown: unknown };
}

interface LoaderOptions {
  /** What `dbt-ts` resolves to, whichever copy may be installed. */
  readonly library: object;
  /** By file. An entry is used only while the file's text is the same, so this may outlive a loader. */
  readonly compiled?: Map<string, CompiledModule>;
}

/** Names that interop code and the runtime try on any object. */
const PROBED_NAMES = new Set(["__esModule", "then", "toJSON"]);

/** Runs models, their helpers and npm packages, each file once. A new loader sees every file afresh. */
export class Loader {
  /** Every file of model code that was read, as stack traces name it. */
  readonly files = new Set<string>();
  /** The folders that those files really are in. */
  readonly folders = new Set<string>();
  /** The files of npm packages that know nothing of dbt-ts. */
  readonly packageFiles = new Set<string>();
  /** Whether any file may draw random bytes, which cannot be observed. */
  mentionsCrypto = false;
  readonly #options: LoaderOptions;
  readonly #library: Module;
  /** By real path. */
  readonly #modules = new Map<string, Module>();
  readonly #resolved = new Map<string, { readonly file: string; readonly isModelCode: boolean }>();
  // Standard output belongs to the command's result.
  readonly #console = new Console(process.stderr);

  constructor(options: LoaderOptions) {
    this.#options = options;
    this.#library = loaded(markAsEsModule({ ...options.library }), false);
  }

  /** The file's exports. Throws whatever the file or its imports throw. */
  load(file: string): Exports {
    return this.#module(file, realpathSync.native(file), false).exports as Exports;
  }

  #module(file: string, realFile: string, isPackage: boolean): Module {
    let module = this.#modules.get(realFile);
    if (module === undefined) {
      module = { exports: {}, loading: true, isPackage };
      this.#modules.set(realFile, module);
      try {
        this.#run(module, file, dirname(realFile), isPackage);
      } catch (thrown) {
        module.failure = { thrown };
      }
      module.loading = false;
    }
    if (module.failure) throw module.failure.thrown;
    return module;
  }

  #run(module: Module, file: string, dir: string, isPackage: boolean): void {
    (isPackage ? this.packageFiles : this.files).add(file);
    if (!isPackage) this.folders.add(dir);
    const source = isPackage ? readFileSync(file, "utf8").replace(/^\uFEFF/, "") : readText(file);
    if (file.endsWith(".json")) {
      module.exports = parseJson(file, source);
      return;
    }
    const known = this.#options.compiled?.get(file);
    const compiled = known?.source === source ? known : compileModule(file, source, isPackage);
    this.mentionsCrypto ||= source.includes("crypto");
    this.#options.compiled?.set(file, compiled);
    const require = (specifier: string): unknown => {
      const imported = this.#import(specifier, file, dir, isPackage);
      const isOurs = !isPackage && !imported.isPackage;
      const isEsModule = isOurs && (imported.exports as Exports | undefined)?.__esModule === true;
      return isEsModule && !compiled.namespaceImports.includes(specifier)
        ? refuseMissingNames(imported, specifier)
        : imported.exports;
    };
    if (isPackage) {
      const { resolve, cache } = createRequire(file);
      Object.assign(require, { resolve, cache });
    }
    const meta = {
      dirname: dir,
      filename: file,
      get url(): string {
        return pathToFileURL(file).href;
      },
    };
    compiled.run.call(
      module.exports,
      module.exports,
      require,
      module,
      file,
      dir,
      this.#console,
      MODEL_PROCESS,
      GUARDS,
      meta,
    );
  }

  #import(specifier: string, importer: string, dir: string, inPackage: boolean): Module {
    if (specifier === LIBRARY_NAME) return this.#library;
    if (specifier === "process" || specifier === "node:process") return loaded(MODEL_PROCESS);
    if (isBuiltin(specifier)) return loaded(createRequire(importer)(specifier));
    const { file, isModelCode } = this.#resolve(specifier, dir, inPackage);
    return file.endsWith(".node") ? loaded(createRequire(importer)(file)) : this.#module(file, file, !isModelCode);
  }

  #resolve(
    specifier: string,
    dir: string,
    inPackage: boolean,
  ): { readonly file: string; readonly isModelCode: boolean } {
    const key = `${dir}\0${specifier}`;
    let resolved = this.#resolved.get(key);
    if (resolved === undefined) {
      const file = (inPackage ? resolveInPackage : resolveImport)(specifier, dir);
      resolved = { file, isModelCode: isModelCode(file) };
      this.#resolved.set(key, resolved);
    }
    return resolved;
  }
}

function loaded(exports: unknown, isPackage: boolean = true): Module {
  return { exports, loading: false, isPackage };
}

function markAsEsModule(exports: object): object {
  return Object.defineProperty(exports, "__esModule", { value: true });
}

/** No type checker runs here, so a misspelt import would otherwise travel on as `undefined`. */
function refuseMissingNames(module: Module, specifier: string): Exports {
  return new Proxy(module.exports as Exports, {
    get(exports, name): unknown {
      if (name in exports || typeof name === "symbol" || PROBED_NAMES.has(name)) return exports[name];
      if (module.loading) {
        const fix = "Move what both files need into a third.";
        fail(`"${name}" is used before "${specifier}" has set it, since the files import each other.`, fix);
      }
      return fail(`"${specifier}" does not export "${name}".`, suggestName(name, Object.keys(exports)));
    },
  });
}

function parseJson(file: string, source: string): unknown {
  try {
    return JSON.parse(source);
  } catch (thrown) {
    const { message } = thrown as Error;
    const line = source.slice(0, Number(message.match(/position (\d+)/)?.[1] ?? 0)).split("\n").length;
    const fix = "JSON takes no comments or trailing commas.";
    return fail(`The file is not valid JSON: ${message}.`, fix, { file, line });
  }
}
