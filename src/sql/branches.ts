import { diffArrays } from "diff";

/** Something of a model's SQL for one dialect and one setting of its flags, on a full or an incremental run. */
export interface Variant<Content> {
  readonly adapterTypes: readonly string[];
  readonly incremental: boolean;
  /** By the Jinja variable that holds each. */
  readonly flags?: ReadonlyMap<string, boolean>;
  readonly content: Content;
}

type Lines = readonly string[];

/** Lines that a branch never divides: a CTE, a clause, a column or a condition. */
export interface Unit {
  readonly opening: Lines;
  /** Units that open and close alike are one, and branch only inside. */
  readonly inner?: readonly Unit[];
  readonly closing?: Lines;
}

type Units = Variant<readonly Unit[]>;

export function linesOf({ opening, inner = [], closing = [] }: Unit): string[] {
  return opening.concat(...inner.map(linesOf), closing);
}

function textOf({ content }: Units): string {
  return content
    .flatMap(linesOf)
    .map((line) => `${line}\n`)
    .join("");
}

/** One template that renders as each variant, with Jinja branches only around the units that differ. */
export function mergeVariants(variants: readonly Units[]): string[] {
  const [first] = variants;
  if (first === undefined) return [];
  if (variants.length === 1 || new Set(variants.map(textOf)).size === 1) return first.content.flatMap(linesOf);

  const merged: string[] = [];
  let starts = variants.map(() => 0);
  const withContent = (contentOf: (units: readonly Unit[], index: number) => readonly Unit[]): Units[] =>
    variants.map((variant, index) => ({ ...variant, content: contentOf(variant.content, index) }));
  const addUpTo = (ends: readonly number[]): void => {
    const differing = withContent((units, index) => units.slice(starts[index], ends[index]));
    if (differing.some(({ content }) => content.length > 0)) merged.push(...branch(differing));
  };
  for (const [unit, positions] of commonUnits(first, variants)) {
    addUpTo(positions);
    const inner = withContent((units, index) => units[positions[index] ?? 0]?.inner ?? []);
    merged.push(...unit.opening, ...mergeVariants(inner), ...(unit.closing ?? []));
    starts = positions.map((position) => position + 1);
  }
  addUpTo(variants.map(({ content }) => content.length));
  return merged;
}

/** Each unit that all variants share, with its position in each. */
function commonUnits(first: Units, variants: readonly Units[]): [Unit, number[]][] {
  const keysOf = ({ content }: Units): string[] =>
    content.map(({ opening, closing }) => JSON.stringify([opening, closing]));
  const found = first.content.map((unit): [Unit, number[]] => [unit, []]);
  for (const variant of variants) {
    let inFirst = 0;
    let inVariant = 0;
    for (const { added, removed, count } of diffArrays(keysOf(first), keysOf(variant))) {
      for (let offset = 0; !added && !removed && offset < count; offset++)
        found[inFirst + offset]?.[1].push(inVariant + offset);
      if (!added) inFirst += count;
      if (!removed) inVariant += count;
    }
  }
  return found.filter(([, positions]) => positions.length === variants.length);
}

function branch(variants: readonly Units[]): string[] {
  // Which flags are read can depend on earlier ones, so the first that differs is one that all variants have.
  const [flag] = [...(variants[0]?.flags ?? [])].find(([name, isOn]) =>
    variants.some(({ flags }) => flags?.get(name) !== isOn),
  ) ?? [undefined];
  const holds = (variant: Units): boolean =>
    flag === undefined ? variant.incremental : variant.flags?.get(flag) === true;
  const [on, off] = [variants.filter(holds), variants.filter((variant) => !holds(variant))];
  if (on.length === 0 || off.length === 0) return branchOnDialect(variants);
  const condition = flag ?? "is_incremental()";
  const [whenOn, whenOff] = [mergeVariants(on), mergeVariants(off)];
  if (JSON.stringify(whenOn) === JSON.stringify(whenOff)) return whenOff;
  return whenOn.length === 0
    ? conditional([[`not ${condition}`, whenOff]], [])
    : conditional([[condition, whenOn]], whenOff);
}

/** The first dialect takes the `else`, so it also serves an adapter that none of them names. */
function branchOnDialect(variants: readonly Units[]): string[] {
  const groups = new Map<string, { lines: Lines; types: string[] }>();
  for (const variant of variants) {
    const group = groups.get(textOf(variant)) ?? { lines: variant.content.flatMap(linesOf), types: [] };
    groups.set(textOf(variant), group);
    group.types.push(...variant.adapterTypes.map((type) => `'${type}'`));
  }
  const [first, ...others] = groups.values();
  const arms = others.map(
    ({ lines, types }): Arm => [
      types.length === 1 ? `target.type == ${types[0]}` : `target.type in [${types.join(", ")}]`,
      lines,
    ],
  );
  return conditional(arms, first?.lines ?? []);
}

type Arm = readonly [condition: string, lines: Lines];

/** Each tag takes the line break before it, so the rendered SQL has no line that the variant lacks. */
function conditional(arms: readonly Arm[], otherwise: Lines): string[] {
  const lines = [...arms.flatMap(([, armLines]) => armLines), ...otherwise];
  const margin = /^ */.exec(lines.find((line) => line !== "") ?? "")?.[0] ?? "";
  return [
    ...arms.flatMap(([condition, armLines], index) => [
      `${margin}{%- ${index === 0 ? "if" : "elif"} ${condition} %}`,
      ...armLines,
    ]),
    ...(otherwise.length === 0 ? [] : [`${margin}{%- else %}`, ...otherwise]),
    `${margin}{%- endif %}`,
  ];
}
