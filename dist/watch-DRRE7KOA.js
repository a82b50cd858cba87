import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  require_acorn,
  require_sucrase
} from "./chunk-4V2JJRUM.js";
import {
  precompile
} from "./chunk-7KKULDZ2.js";
import {
  readIfPresent
} from "./chunk-M7MSK2HH.js";
import "./chunk-HFTKRQS7.js";
import {
  installedPackageDirs
} from "./chunk-FQA5U2KP.js";
import {
  formatType
} from "./chunk-X3OU234P.js";
import {
  parseHeader
} from "./chunk-TWQS5W6H.js";
import {
  loadProject
} from "./chunk-4SY4ZA23.js";
import "./chunk-UCTDHNDZ.js";
import {
  attempt,
  isDiagnostic
} from "./chunk-QQFWYXSH.js";
import "./chunk-DYCFUWQO.js";
import "./chunk-GDNGTRW2.js";
import "./chunk-TOEMONUQ.js";
import "./chunk-VE7AZKXN.js";
import {
  DiagnosticError,
  fail
} from "./chunk-V2LZSF2H.js";
import {
  __toESM
} from "./chunk-ZGHNSVHA.js";

// src/precompile/watch/watch.ts
import { basename, dirname, join as join2 } from "node:path";

// src/precompile/watch/folder-watcher.ts
import { existsSync, readdirSync, watch } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
var SETTLE_MS = 10;
var GONE = /* @__PURE__ */ new Set(["ENOENT", "ENOTDIR", "EACCES"]);
var FolderWatcher = class {
  #watchers = /* @__PURE__ */ new Map();
  #changed = /* @__PURE__ */ new Set();
  #wake;
  /** Watches anew, since a folder may have been replaced: `trees` with what is in them, and `folders` alone. */
  reset(trees, folders, skipped) {
    const earlier = this.#watchers;
    this.#watchers = /* @__PURE__ */ new Map();
    const addTree = (folder) => {
      if (skipped.includes(folder) || existsSync(join(folder, "pyvenv.cfg"))) return;
      for (const entry of this.add(folder) ? readdirSync(folder, { withFileTypes: true }) : []) {
        if (entry.isDirectory() && !/^\.|^node_modules$/.test(entry.name)) addTree(join(folder, entry.name));
      }
    };
    try {
      for (const tree of trees) addTree(tree);
      for (const folder of folders) this.add(folder);
    } finally {
      for (const watcher of earlier.values()) watcher.close();
    }
  }
  /** The paths that have changed since the last call. */
  async next() {
    if (this.#changed.size === 0) {
      await new Promise((resolve) => {
        this.#wake = resolve;
      });
    }
    await sleep(SETTLE_MS);
    const changed = [...this.#changed];
    this.#changed = /* @__PURE__ */ new Set();
    return changed;
  }
  close() {
    this.reset([], [], []);
  }
  /** Whether the folder is watched now and was not before. */
  add(folder) {
    if (this.#watchers.has(folder)) return false;
    const note = (path) => {
      this.#changed.add(path);
      this.#wake?.();
    };
    try {
      const watcher = watch(folder, (_, name) => note(join(folder, name ?? "")));
      this.#watchers.set(
        folder,
        watcher.on("error", () => note(folder))
      );
      return true;
    } catch (thrown) {
      const { code = "", message } = thrown;
      if (GONE.has(code)) return false;
      return fail(`Cannot watch this folder: ${message}`, "Close other watchers, or raise the system's limit.", {
        file: folder
      });
    }
  }
};

// src/precompile/watch/memory.ts
import { statSync } from "node:fs";

// src/precompile/watch/stateless.ts
var import_acorn = __toESM(require_acorn(), 1);
var import_sucrase = __toESM(require_sucrase(), 1);
var REACHES_OUT = /\b(?:globalThis|global|process|Date|Intl|performance|crypto|random|require|eval|Function|prototype)\b|\bimport\s*[.(]/;
var SETS_MEMBER = /(?:\.\s*[\w$]+|\])\s*(?:[-+*/%&|?]*=(?![=>])|\+\+|--)|(?:\+\+|--)[\w$]+[.[]|\bObject\.(?:assign|define)/;
function isSelfContained(source) {
  return !REACHES_OUT.test(source);
}
function isStatelessHelper(source) {
  if (!isSelfContained(source)) return false;
  try {
    const { code } = (0, import_sucrase.transform)(source, { transforms: ["typescript"], disableESTransforms: true });
    return !SETS_MEMBER.test(code) && (0, import_acorn.parse)(code, { ecmaVersion: "latest", sourceType: "module" }).body.every(isInert);
  } catch {
    return false;
  }
}
function isInert(node) {
  switch (node?.type) {
    case void 0:
    case "EmptyStatement":
    case "ImportDeclaration":
    case "ExportAllDeclaration":
    case "FunctionDeclaration":
    case "FunctionExpression":
    case "ArrowFunctionExpression":
      return true;
    case "ExportNamedDeclaration":
    case "ExportDefaultDeclaration":
      return isInert(node.declaration);
    case "VariableDeclaration":
      return node.kind === "const" && node.declarations.every(({ init }) => isInert(init));
    case "Literal":
      return node.regex === void 0;
    default:
      return false;
  }
}

// src/precompile/watch/memory.ts
var Memory = class {
  /** By file. The loader uses an entry only while the file's text is the same. */
  compiled = /* @__PURE__ */ new Map();
  /** Where model code has been loaded from. */
  codeFolders = /* @__PURE__ */ new Set();
  #statelessHelpers = /* @__PURE__ */ new WeakMap();
  #columnTexts = /* @__PURE__ */ new WeakMap();
  #settled;
  /** For when the project's settings or YAML may have changed. */
  forgetProject() {
    this.#settled = void 0;
  }
  /** The last one, if it was read for the same `files`. */
  catalog(files, read) {
    const key = files.join("\0");
    if (this.#settled?.key !== key) this.#settled = { key, catalog: read(), models: /* @__PURE__ */ new Map() };
    return this.#settled.catalog;
  }
  /** The last result for the model in `file`, where `compile` is sure to give the same. */
  model(file, loader, inputs, compile) {
    const [own, ...helpers] = loader.codeOf(file);
    const isRepeatable = own !== void 0 && isSelfContained(own.source) && helpers.every((code) => this.#isStateless(code));
    if (!isRepeatable) return compile();
    const causes = [own, ...helpers, ...inputs.map((columns) => this.#textOf(columns))];
    const known = this.#settled?.models.get(file);
    if (known?.causes.length === causes.length && known.causes.every((cause, index) => cause === causes[index])) {
      return known.result;
    }
    const result = compile();
    if (result?.sql !== void 0) this.#settled?.models.set(file, { causes, result });
    return result;
  }
  noteLoaded({ folders }) {
    for (const folder of folders) this.codeFolders.add(folder);
  }
  #isStateless(code) {
    if (code === void 0) return false;
    const isStateless = this.#statelessHelpers.get(code) ?? isStatelessHelper(code.source);
    this.#statelessHelpers.set(code, isStateless);
    return isStateless;
  }
  #textOf(columns) {
    const text = this.#columnTexts.get(columns) ?? JSON.stringify(columns.map(describeColumn));
    this.#columnTexts.set(columns, text);
    return text;
  }
};
function describeColumn({ name, type, warehouseName, quoted, otherTypes = {} }) {
  const others = Object.entries(otherTypes).map(([dialect, other]) => [dialect, formatType(other)]);
  return [name, type.kind, formatType(type), warehouseName, quoted, others];
}
function stampOf(file) {
  const stats = statSync(file, { throwIfNoEntry: false });
  return stats ? `${stats.ino} ${stats.size} ${stats.ctimeMs}` : "missing";
}

// src/precompile/watch/watch.ts
var CODE_FILE = /\.(?:[cm]?[jt]s|json)$/;
var OF_NO_CONCERN = /^\.(?!dbtignore$|env$)|^#|~$|^4913$|\.(?:log|\w*db|wal|swp|tmp)$/;
async function watchProject(start, { dialect, onResult }) {
  const memory = new Memory();
  const watcher = new FolderWatcher();
  let project = start;
  let needsReload = true;
  const run = async () => {
    try {
      if (needsReload) {
        memory.forgetProject();
        project = loadProject(start.options);
        watchTrees(watcher, project, memory);
        needsReload = false;
      }
      return await precompile(project, { dialect, memory, forEditor: true });
    } catch (thrown) {
      if (!(thrown instanceof DiagnosticError)) throw thrown;
      return { diagnostics: thrown.diagnostics, models: [], written: [], removed: [] };
    }
  };
  try {
    watchTrees(watcher, project, memory);
    for (; ; ) {
      const began = performance.now();
      const result = await run();
      const concernsUs = concernAfter(result);
      onResult(result, (performance.now() - began) / 1e3);
      if ([...memory.codeFolders].filter((folder) => watcher.add(folder)).length > 0) continue;
      let changed = [];
      while (changed.length === 0) changed = (await watcher.next()).filter(concernsUs);
      needsReload ||= changed.some((path) => !CODE_FILE.test(path));
    }
  } finally {
    watcher.close();
  }
}
function concernAfter({ written, removed, dialect = "" }) {
  const ownStamps = new Map([...written, ...removed].map((file) => [file, stampOf(file)]));
  const isForOtherTarget = (path) => {
    const sql = path.endsWith(".sql") ? attempt(() => readIfPresent(path)) : void 0;
    return typeof sql === "string" && parseHeader(sql)?.dialects.includes(dialect) === false;
  };
  return (path) => !OF_NO_CONCERN.test(basename(path)) && (!ownStamps.has(path) || ownStamps.get(path) !== stampOf(path)) && !isForOtherTarget(path);
}
function watchTrees(watcher, project, memory) {
  const { dir, modelPaths, seedPaths, snapshotPaths, testPaths, target, targetPath } = project;
  watcher.reset(
    [dir, ...modelPaths, ...seedPaths, ...snapshotPaths, ...testPaths, ...installedPackageDirs(project)],
    [...memory.codeFolders, ...isDiagnostic(target) ? [] : [dirname(target.profilesFile)]],
    [targetPath, join2(dir, "logs")]
  );
}
export {
  watchProject
};
