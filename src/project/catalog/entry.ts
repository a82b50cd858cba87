import { fail, type Place } from "../../diagnostics/diagnostic.ts";
import { hasJinja } from "../../jinja/regions.ts";
import type { Scope } from "../../jinja/render.ts";
import { renderValue } from "../rendered-value.ts";
import { isMapping, type KeyPath, type YamlFile } from "../yaml-file.ts";

/** A position in a YAML file. Its Jinja is rendered only when it is read, and reading throws `DiagnosticError`. */
export class Entry {
  readonly yaml: YamlFile;
  readonly path: KeyPath;
  /** Undefined where the file has nothing here. */
  readonly written: unknown;
  private readonly scope: Scope;

  constructor(yaml: YamlFile, scope: Scope, path: KeyPath = [], written: unknown = yaml.data) {
    this.yaml = yaml;
    this.scope = scope;
    this.path = path;
    this.written = written ?? undefined;
  }

  get place(): Place {
    return this.yaml.placeOf(this.path);
  }

  get exists(): boolean {
    return this.written !== undefined;
  }

  value(): unknown {
    if (!hasJinja(this.written)) return this.written;
    return renderValue(this.written, this.yaml, this.path, this.scope) ?? undefined;
  }

  /** As it is read where `target.type` is `type`. */
  onAdapter(type: string): Entry {
    return new Entry(this.yaml, { ...this.scope, target: { ...this.scope.target, type } }, this.path, this.written);
  }

  /** The value with its members rendered too. */
  wholeValue(): unknown {
    if (!isMapping(this.written)) return this.value();
    return Object.fromEntries(this.keys().map((key) => [key, this.at(key).wholeValue()]));
  }

  at(key: string): Entry {
    const value = this.value();
    return this.child(key, isMapping(value) && Object.hasOwn(value, key) ? value[key] : null);
  }

  keys(): string[] {
    const value = this.value();
    return isMapping(value) ? Object.keys(value) : [];
  }

  items(): Entry[] {
    const value = this.value() ?? [];
    if (Array.isArray(value)) return value.map((item, index) => this.child(index, item));
    return fail(`"${this.path.at(-1)}" is not a list.`, 'Start each of its entries with "- name:".', this.place);
  }

  /** The `name` of a list's item. */
  name(): string {
    const entry = this.at("name");
    const name = entry.value();
    if (typeof name === "string") return name;
    if (name === undefined) return fail("This entry has no name.", 'Start it with "- name:".', this.place);
    return fail(`YAML reads this name as ${JSON.stringify(name)}, not as text.`, "Put it in quotes.", entry.place);
  }

  private child(step: string | number, written: unknown): Entry {
    return new Entry(this.yaml, this.scope, [...this.path, step], written ?? null);
  }
}
