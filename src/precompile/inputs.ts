import { readFileSync } from "node:fs";
import { type DataType, isSameType } from "../analysis/data-type.ts";
import { attempt, collecting, isDiagnostic } from "../diagnostics/attempt.ts";
import { type Diagnostic, error, type Place } from "../diagnostics/diagnostic.ts";
import type { Definition, InputDefinition } from "../language/definition.ts";
import { placeOf } from "../language/origin.ts";
import type { Catalog } from "../project/catalog/catalog.ts";
import { type CatalogNode, type DeclaredColumn, describeNode } from "../project/catalog/node.ts";
import { parseDeclaredType } from "../sql/declared-type.ts";
import type { Dialect } from "../sql/dialects/dialect.ts";
import { DEFAULT_WAREHOUSE } from "../warehouses/registry.ts";
import type { DialectChoice } from "./choose-dialects.ts";
import { declaredOn } from "./declared-types/agreement.ts";
import type { LetterCase } from "./letter-case.ts";
import type { OtherTypes, ReadColumn } from "./translate-model.ts";

/** Finds what models read, and the columns that YAML declares for it. Each fault is reported once. */
export class InputResolver {
  readonly #catalog: Catalog;
  readonly #dialect: Dialect;
  readonly #otherDialects: readonly Dialect[];
  readonly #letterCase: LetterCase;
  readonly #problems: Diagnostic[];
  readonly #readable = new Map<CatalogNode, readonly ReadColumn[] | undefined>();
  /** The words in YAML files that have errors. */
  readonly #wordsInBrokenYaml: ReadonlySet<string>;

  constructor(catalog: Catalog, dialects: DialectChoice | undefined, letterCase: LetterCase, problems: Diagnostic[]) {
    this.#catalog = catalog;
    // With no dialect, the default's wide choice of type names still lets one run find most other errors.
    this.#dialect = dialects?.ofTypes ?? DEFAULT_WAREHOUSE.dialect;
    this.#otherDialects = dialects?.served.slice(1) ?? [];
    this.#letterCase = letterCase;
    this.#problems = problems;
    this.#wordsInBrokenYaml = new Set(catalog.diagnostics.flatMap(({ place }) => wordsInYaml(place)));
  }

  resolve(file: string, definition: Definition, node: CatalogNode | undefined): (CatalogNode | undefined)[] {
    const catalog = this.#catalog;
    const mayBeOff = ([key, value]: Definition["config"][number]): boolean =>
      key === "enabled" && !(value.kind === "constant" && value.value === true);
    // dbt switches off a test of something that is disabled.
    const isDisabled = node === undefined || definition.config.some(mayBeOff) || !catalog.isEnabled(node);
    const reader = { file, isDisabled };
    return definition.inputs.map((input) => {
      const { target } = input;
      const found =
        target.kind === "ref"
          ? catalog.resolveRef(target, reader)
          : catalog.resolveSource(target.source, target.table, reader);
      if (!isDiagnostic(found)) return found;
      if (!this.#mayBeInBrokenYaml(target.kind === "ref" ? target.name : target.table)) {
        this.#problems.push({ ...found, place: placeOfInput(input, file) });
      }
      return undefined;
    });
  }

  /** Of a node that is not written in TypeScript. Undefined where a model cannot read it. */
  readableColumns(node: CatalogNode): readonly ReadColumn[] | undefined {
    if (!this.#readable.has(node)) {
      const { columns } = this.#catalog.declarationOf(node);
      const problems = [...this.#catalog.checkReadable(node), ...findCaseTwins(node, columns)];
      for (const column of columns) {
        for (const dialect of column.typeOn ? this.#otherDialects : [])
          collecting(problems, () => declaredOn(column, dialect, this.#dialect));
      }
      if (node.properties !== undefined || !this.#mayBeInBrokenYaml(node.name)) this.#problems.push(...problems);
      this.#readable.set(node, problems.length > 0 ? undefined : this.declaredColumns(node));
    }
    return this.#readable.get(node);
  }

  /** Whatever YAML lists. A column with no type is opaque. */
  declaredColumns(node: CatalogNode): ReadColumn[] {
    return this.#catalog.declarationOf(node).columns.map((column) => {
      const { name, dataType, quote, place } = column;
      const type = this.#typeOf(dataType, place);
      return {
        name: this.#letterCase.inCode(name),
        type,
        ...(column.typeOn && this.#otherTypesOf(column, type)),
        ...(quote ? { warehouseName: name, quoted: true } : this.#letterCase.inWarehouse(name)),
        place,
      };
    });
  }

  #otherTypesOf(column: DeclaredColumn, first: DataType): OtherTypes {
    const types = this.#otherDialects.flatMap((dialect) => {
      const own = attempt(() => declaredOn(column, dialect, this.#dialect));
      return isDiagnostic(own) || isSameType(own.type, first) ? [] : [[dialect.name, own.type] as const];
    });
    return { otherTypes: Object.fromEntries(types) };
  }

  #typeOf(spelling: string | undefined, place: Place): DataType {
    return spelling ? parseDeclaredType(spelling, this.#dialect, place) : { kind: "opaque", name: "unknown", place };
  }

  /** Then that file's error is the cause, and a second one would mislead. */
  #mayBeInBrokenYaml(name: string): boolean {
    return this.#wordsInBrokenYaml.has(name);
  }
}

export function placeOfInput({ origin }: InputDefinition, modelFile: string): Place {
  return placeOf(origin) ?? { file: modelFile, line: 1 };
}

function wordsInYaml(place: Place | undefined): string[] {
  if (place === undefined || !/\.ya?ml$/i.test(place.file)) return [];
  try {
    return Array.from(
      readFileSync(place.file, "utf8").matchAll(/\bname"?:\s*["']?([^\s"',}]+)/g),
      ([, name = ""]) => name,
    );
  } catch {
    return [];
  }
}

function findCaseTwins(node: CatalogNode, columns: readonly DeclaredColumn[]): Diagnostic[] {
  const seen = new Map<string, string>();
  return columns.flatMap(({ name, place }) => {
    const twin = seen.get(name.toLowerCase());
    seen.set(name.toLowerCase(), name);
    if (twin === undefined) return [];
    const cause = `The ${describeNode(node)} lists both "${twin}" and "${name}", which most warehouses take for one name.`;
    return error(cause, "List one of them. To read both, rename one in a SQL model.", place);
  });
}
