// The changes to a contract that dbt's `state:modified` refuses for a versioned model, and warns of for any other.
import type { ManifestNode } from "../../dbt/manifest.ts";
import type { Mistake } from "../review.ts";
import type { Pair } from "./pairs.ts";

const HOLDS_CONSTRAINTS: readonly unknown[] = ["table", "incremental"];

/** `enforced` has the types of constraint that the warehouse enforces. */
export function contractMistakes({ base, head }: Pair, enforced: readonly string[]): Mistake[] {
  const before = base?.contracted;
  if (base === undefined || before === undefined) return [];
  const isGone = head?.id !== base.id;
  if (isGone && Date.parse(String(before.deprecation_date)) < Date.now()) return [];
  const breaks = isGone
    ? ["the model is removed, disabled or renamed"]
    : head.contracted
      ? breakingChanges(before, head.contracted, enforced)
      : ["it is no longer enforced"];
  if (breaks.length === 0) return [];
  return [
    {
      node: base.name,
      certain: before.version != null,
      cause: `This breaks the contract of ${base.name}: ${breaks.join("; ")}.`,
      fix: "Make the change in a new version of the model, and give this one a deprecation_date.",
      place: head?.placeOf?.("", { start: 0, end: 0 }),
    },
  ];
}

function breakingChanges(before: ManifestNode, after: ManifestNode, enforced: readonly string[]): string[] {
  const held = HOLDS_CONSTRAINTS.includes(before.config.materialized);
  const listOf = (constraints: unknown): { readonly type: string }[] => (Array.isArray(constraints) ? constraints : []);
  const lost = (old: unknown, now: unknown): string[] => {
    const kept = listOf(now).map((constraint) => JSON.stringify(constraint));
    const gone = listOf(held ? old : []).filter((constraint) => !kept.includes(JSON.stringify(constraint)));
    return gone.map(({ type }) => type).filter((type) => enforced.includes(type));
  };
  // To dbt, another size or precision is the same type.
  const baseType = (type: string | null | undefined): string | undefined => type?.split("(")[0]?.trim().toLowerCase();
  const ofColumns = Object.entries(before.columns).flatMap(([name, old]) => {
    const now = after.columns[name];
    if (now === undefined) return `the column ${name} is removed`;
    return [
      ...(baseType(old.data_type) === baseType(now.data_type)
        ? []
        : [`${name} goes from ${old.data_type} to ${now.data_type}`]),
      ...lost(old.constraints, now.constraints).map((type) => `${name} loses its ${type} constraint`),
    ];
  });
  const hadConstraints = [before, ...Object.values(before.columns)].some((each) => listOf(each.constraints).length > 0);
  const stopsHolding = held && hadConstraints && !HOLDS_CONSTRAINTS.includes(after.config.materialized);
  return [
    ...ofColumns,
    ...lost(before.constraints, after.constraints).map((type) => `its ${type} constraint is removed`),
    ...(stopsHolding ? [`as a ${after.config.materialized}, it no longer enforces its constraints`] : []),
  ];
}
