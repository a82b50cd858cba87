import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  columnsLookup,
  findColumn,
  foldOf,
  readColumns
} from "./chunk-IHU6OSW2.js";
import {
  findFiles,
  precompile
} from "./chunk-7KKULDZ2.js";
import {
  chooseDialects,
  differenceOf,
  explainDifference,
  readCatalog
} from "./chunk-DUTDQ2SA.js";
import {
  columnFactsOf,
  describeNode
} from "./chunk-E67VE6MB.js";
import "./chunk-E6SYN722.js";
import "./chunk-QGLR7QRH.js";
import "./chunk-M7MSK2HH.js";
import "./chunk-Z7BYY7NK.js";
import "./chunk-HFTKRQS7.js";
import {
  dialectOfAdapter
} from "./chunk-AMQY6J3I.js";
import {
  DbtCallError
} from "./chunk-FEQ34UON.js";
import "./chunk-FQA5U2KP.js";
import "./chunk-NUY2NEEG.js";
import "./chunk-QU57727Y.js";
import "./chunk-DXWCKG5F.js";
import "./chunk-X3OU234P.js";
import "./chunk-QJAONJSO.js";
import "./chunk-SBTS7BMN.js";
import "./chunk-JJ32ULVT.js";
import "./chunk-TWQS5W6H.js";
import "./chunk-4SY4ZA23.js";
import "./chunk-UCTDHNDZ.js";
import {
  attempt,
  isDiagnostic
} from "./chunk-QQFWYXSH.js";
import "./chunk-DYCFUWQO.js";
import "./chunk-GDNGTRW2.js";
import "./chunk-TOEMONUQ.js";
import "./chunk-VE7AZKXN.js";
import "./chunk-V2LZSF2H.js";
import "./chunk-ZGHNSVHA.js";

// src/precompile/declared-types/build-check.ts
import { relative, sep } from "node:path";
var BuildCheck = class {
  #project;
  #flag;
  #log;
  #dialects;
  #catalog;
  #nodes;
  #mismatches = /* @__PURE__ */ new Map();
  #withLineage;
  /** `flag` is the value of `--dialect`. */
  constructor(project, flag, log) {
    const choice = attempt(() => chooseDialects(project, flag));
    this.#project = project;
    this.#flag = flag;
    this.#log = log;
    this.#dialects = isDiagnostic(choice) ? void 0 : choice;
    this.#catalog = readCatalog(project, findFiles(project).own, this.#dialects);
    const declared = this.#catalog.nodes.filter((node) => !node.isTypeScript && this.#catalog.isEnabled(node));
    this.#nodes = new Map(declared.map((node) => [node.uniqueId, node]));
  }
  /** Why the node must not run, if it must not. */
  async findProblem({ id, inputs, adapterType }, thread) {
    const dialects = this.#dialects;
    if (dialects === void 0 || dialectOfAdapter(adapterType) !== dialects.current) return void 0;
    const found = [];
    for (const node of inputs.flatMap((input) => this.#nodes.get(input) ?? [])) {
      const pending = this.#mismatches.get(node.uniqueId) ?? this.#compare(node, adapterType, dialects, thread);
      this.#mismatches.set(node.uniqueId, pending);
      found.push(...await pending);
    }
    if (found.length === 0) return void 0;
    this.#withLineage ??= precompile(this.#project, { dialect: this.#flag, dryRun: true, lineage: true });
    const reads = (await this.#withLineage).models.find(({ uniqueId }) => uniqueId === id)?.lineage?.reads ?? [];
    const isRead = ({ input, column }) => reads.some((read) => read.uniqueId === input && read.column.toLowerCase() === column.toLowerCase());
    const lines = found.filter(isRead).map(({ diagnostic: { place, cause, fix } }) => {
      const file = relative(this.#project.dir, place?.file ?? "").replaceAll(sep, "/");
      return `${file}:${place?.line}: ${cause} ${fix}`;
    });
    return lines.length > 0 ? lines.join("\n") : void 0;
  }
  async #compare(node, adapterType, dialects, thread) {
    const facts = columnFactsOf(adapterType);
    let found;
    try {
      found = await thread.call("columns", { id: node.uniqueId, jinja: columnsLookup(facts) });
    } catch (cause) {
      if (!(cause instanceof DbtCallError) || cause.dbtHasEnded) throw cause;
      this.#log.info(`The declared types of ${describeNode(node)} are not checked: its columns could not be listed.`);
      return [];
    }
    const table = { columns: readColumns(found, facts) };
    const fold = foldOf(this.#project, dialects.current);
    return this.#catalog.declarationOf(node).columns.flatMap((column) => {
      const actual = column.dataType === void 0 || column.isImplied ? void 0 : findColumn(column, table, fold);
      if (actual === void 0 || differenceOf(column, actual.type, dialects) !== "values") return [];
      const diagnostic = explainDifference(node, column, actual.type, dialects);
      return { input: node.uniqueId, column: column.name, diagnostic };
    });
  }
};
export {
  BuildCheck
};
