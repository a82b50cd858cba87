import { FAILSAFE_SCHEMA, type State, Type } from "js-yaml";
import { loadAsDbt, MAY_BE_TYPED, MERGE, quoted } from "./yaml-load.ts";
import type { KeyPath } from "./yaml-nodes.ts";

/**
 * YAML values as they were typed. JavaScript would make 100 of `100.0`, by which SQL divides otherwise, and would sort
 * the keys `100` and `10` and turn them into text. A scalar, also as a key, is its YAML for use between brackets.
 */
export type Spelled = string | readonly Spelled[] | SpelledMapping;
export type SpelledMapping = ReadonlyMap<string, Spelled>;

/** As a key it is no number to JavaScript, and so keeps its place. */
class Scalar extends String {
  constructor(yaml: string) {
    super(`=${yaml}`);
  }
}

/** `text` must have passed `parseYaml`, which holds it to the limits. Aliases and merge keys are resolved. */
export function loadSpelled(text: string): Spelled {
  function plain(written: string | null): Scalar {
    if (written === MERGE) return new Scalar(MERGE);
    return new Scalar(written === null ? "null" : MAY_BE_TYPED.test(written) ? written : quoted(written));
  }
  function tagged(data: unknown, tag = ""): Scalar {
    return new Scalar(
      `!!${tag.replace(/.*:/, "")} ${data instanceof Scalar ? data.slice(1) : quoted(String(data ?? ""))}`,
    );
  }
  const schema = FAILSAFE_SCHEMA.extend({
    implicit: [new Type("!plain", { kind: "scalar", construct: plain })],
    explicit: [
      new Type("tag:yaml.org,2002:", { kind: "scalar", multi: true, construct: tagged }),
      ...(["mapping", "sequence"] as const).map((kind) => new Type("tag:yaml.org,2002:", { kind, multi: true })),
    ],
  });
  // Quoted and block scalars pass through no type.
  function listener(event: string, state: State): void {
    if (event === "close" && typeof state.result === "string") state.result = new Scalar(quoted(state.result));
  }
  return spell(loadAsDbt(text.trimStart(), { schema, listener }).data);
}

function spell(value: unknown): Spelled {
  if (value === null || value === undefined) return "null";
  if (value instanceof Scalar) return value.slice(1);
  if (Array.isArray(value)) return value.map(spell);
  const entries = Object.entries(value).map(([key, item]) => [key.replace(/^=/, ""), spell(item)] as const);
  const isMerge = ([key]: readonly [string, Spelled]): boolean => key === MERGE;
  // PyYAML puts merged keys first, and those of a list from its end.
  const merged = entries.filter(isMerge).flatMap(([, item]) => (Array.isArray(item) ? item.toReversed() : [item]));
  return new Map([...merged.flatMap((each) => [...spelledAt(each, [])]), ...entries.filter((each) => !isMerge(each))]);
}

/** The mapping at `path`, or an empty one. */
export function spelledAt(root: Spelled, path: KeyPath): SpelledMapping {
  let value: Spelled | undefined = root;
  for (const step of path) {
    if (value instanceof Map) value = value.get(quoted(String(step))) ?? value.get(String(step));
    else value = Array.isArray(value) ? value[Number(step)] : undefined;
  }
  return value instanceof Map ? value : new Map();
}

/** On one line. */
export function spelledText(value: Spelled): string {
  if (typeof value === "string") return value;
  if (!(value instanceof Map)) return `[${(value as readonly Spelled[]).map(spelledText).join(", ")}]`;
  return `{${[...value].map(([key, item]) => `${key}: ${spelledText(item)}`).join(", ")}}`;
}

/** Plain data under the usual keys, whose JSON differs wherever dbt would tell two values apart. */
export function spelledData(value: Spelled): unknown {
  if (typeof value === "string") return value;
  if (!(value instanceof Map)) return (value as readonly Spelled[]).map(spelledData);
  const entries = [...value].map(([key, item]) => [key.startsWith('"') ? JSON.parse(key) : key, spelledData(item)]);
  const isPlain = [...value.keys()].every((key) => /^"(?!\d+")/.test(key));
  return Object.fromEntries(isPlain ? entries : [...entries, ["(keys)", [...value.keys()].join()]]);
}
