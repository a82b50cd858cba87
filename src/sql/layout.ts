import { linesOf, mergeVariants, type Unit, type Variant } from "./branches.ts";
import { indent } from "./fragment.ts";
import { restoreLines, toTemplate } from "./jinja.ts";

export interface Cte {
  readonly name: string;
  /** What stands between `as` and the parenthesis. */
  readonly hint: string;
  readonly isRecursive: boolean;
  readonly body: string;
}

export interface Statement {
  /** Jinja expressions, by the variable that holds each. */
  readonly variables: ReadonlyMap<string, string>;
  /** Inputs that dbt must know of, though the query does not read them. */
  readonly unread: readonly string[];
  readonly ctes: readonly Cte[];
  readonly body: string;
}

const OPENS_LIST = /^ *(select( distinct)?|group by|order by)$/;
const OPENS_CONDITIONS = /^ *(where|having|qualify|(inner|left|full outer) join) .*[^(]$/;

/** The template that renders as each of the statements. */
export function layOut(variants: readonly Variant<Statement>[]): string {
  const isShared = ({ name }: Cte): boolean =>
    variants.every(({ content }) => content.ctes.some((cte) => cte.name === name));
  const isWithApart = variants.some(({ content: { ctes } }) => ctes.findIndex(isShared) > 0);
  const keyword = variants.some(({ content }) => content.ctes.some((cte) => cte.isRecursive))
    ? "with recursive"
    : "with";
  const unitsOf = (text: string): Unit[] => {
    const template = toTemplate(text);
    return variants.length === 1 ? [{ opening: [template] }] : clausesOf(template.split("\n"));
  };
  const merge = (contentOf: (statement: Statement) => Unit[]): string =>
    mergeVariants(variants.map((variant) => ({ ...variant, content: contentOf(variant.content) }))).join("\n");

  const settings = merge(({ variables }) =>
    [...variables].map(([name, value]) => ({ opening: [`{% set ${name} = ${value} %}`] })),
  );
  const parents = merge(({ unread }) => unread.map((input) => ({ opening: [`-- depends_on: {{ ${input} }}`] })));
  const query = merge(({ ctes, body }) => {
    const units = [...cteUnits(ctes, isShared, { keyword, isWithApart }, unitsOf), ...unitsOf(body)];
    // With no CTE in common, the selects have too little in common to be worth sharing.
    const isApart = !ctes.some(isShared) && variants.some(({ content }) => content.ctes.length > 0);
    return isApart ? [{ opening: units.flatMap(linesOf) }] : units;
  });
  return restoreLines([parents, settings, query].filter((block) => block !== "").join("\n\n"));
}

/** A CTE that only some variants have takes its comma along: after it, or past the last shared one, before it. */
function cteUnits(
  ctes: readonly Cte[],
  isShared: (cte: Cte) => boolean,
  { keyword, isWithApart }: { readonly keyword: string; readonly isWithApart: boolean },
  unitsOf: (text: string) => Unit[],
): Unit[] {
  if (ctes.length === 0) return [];
  const lastShared = ctes.findLastIndex(isShared);
  const pivot = lastShared < 0 ? ctes.length - 1 : lastShared;
  const units = ctes.map(({ name, hint, body }, index): Unit => {
    const header = `${name} as${hint} (`;
    const opening = index > 0 || isWithApart ? ["", index > pivot ? `, ${header}` : header] : [`${keyword} ${header}`];
    return { opening, inner: unitsOf(indent(body)), closing: [index < pivot ? ")," : ")"] };
  });
  return [...(isWithApart ? [{ opening: [keyword] }] : []), ...units, { opening: [""] }];
}

/** Splits lines before each one at their margin that `starts` a unit. */
function splitAtMargin(lines: readonly string[], starts: (line: string, previous: string) => boolean): string[][] {
  const margin = lines[0]?.search(/\S/);
  const groups: string[][] = [];
  for (const [index, line] of lines.entries()) {
    const isNew = index === 0 || (line.search(/\S/) === margin && starts(line.trimStart(), lines[index - 1] ?? ""));
    if (isNew) groups.push([]);
    groups.at(-1)?.push(line);
  }
  return groups;
}

function clausesOf(lines: readonly string[]): Unit[] {
  const isClause = (line: string): boolean =>
    /^(select|from|where|having|qualify|limit|union|intersect|except|\w+ (outer )?(by|join))\b/.test(line);
  return splitAtMargin(lines, isClause).map((clause) => {
    const [header = "", ...rest] = clause;
    const isList = OPENS_LIST.test(header);
    if (!isList && !(OPENS_CONDITIONS.test(header) && /^ *(and |on |$)/.test(rest[0] ?? "")))
      return { opening: clause };
    const parts = splitAtMargin(rest, (line, previous) => (isList ? previous.endsWith(",") : line.startsWith("and ")));
    return { opening: [header], inner: parts.map((opening) => ({ opening })) };
  });
}
