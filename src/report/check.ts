import type { CheckDetails, Unchecked } from "../check/check.ts";
import type { Gap } from "../check/graph.ts";
import { listNames, plural } from "../diagnostics/wording.ts";
import { groupBy } from "../project/group-by.ts";
import type { View } from "../workspace/result.ts";
import { formatPlace } from "./diagnostics.ts";
import { code, escapeText, folded, joinBlocks, limitedTable } from "./markdown.ts";
import { columns } from "./text.ts";

const MOST_IN_TEXT = 5;
const MOST_IN_MARKDOWN = 100;

const HEADINGS: Readonly<Record<Gap["kind"], string>> = {
  columns: "A table that is read has columns that are not known",
  introspection: "A macro needs more than is known of a table",
  connection: "A query runs while compiling",
  syntax: "dbt-ts cannot follow the SQL",
  error: "The code does not compile",
  python: "The code is Python",
  materialization: "The materialization is not one of dbt's",
  adapter: "This dbt cannot compile with no warehouse",
};

export const checkView: View<CheckDetails> = {
  text(details: CheckDetails): string {
    const groups = groupsOf(details).map(([heading, nodes]) => {
      const rows = nodes.slice(0, MOST_IN_TEXT).map((node) => ["", whereIs(node), node.reason]);
      const more =
        nodes.length > MOST_IN_TEXT ? `\n  and ${nodes.length - MOST_IN_TEXT} more, which --report lists` : "";
      return `${heading}\n${columns(rows)}${more}`;
    });
    return [...(groups.length > 0 ? ["Not fully checked:", ...groups] : []), ...notesOf(details)].join("\n\n");
  },
  markdown(details: CheckDetails, maxBytes: number): string {
    const groups = groupsOf(details).map(([heading, nodes]) => {
      const rows = nodes.map((node) => [code(whereIs(node)), escapeText(node.reason)]);
      return folded(heading, limitedTable(["Node", "Why"], rows, MOST_IN_MARKDOWN));
    });
    const title = groups.length > 0 ? "**Not fully checked**" : "";
    return joinBlocks([title, ...groups, ...notesOf(details).map(escapeText)], maxBytes);
  },
};

function groupsOf({ unchecked }: CheckDetails): [heading: string, nodes: Unchecked[]][] {
  return [...groupBy(unchecked, ({ kind }) => HEADINGS[kind])]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([heading, nodes]) => [`${heading} (${plural(nodes.length, "node")})`, nodes]);
}

function whereIs({ name, place }: Unchecked): string {
  return place?.line === undefined ? name : formatPlace(place, "");
}

function notesOf({ unset }: CheckDetails): string[] {
  return unset.length > 0 ? [`Not set, so a placeholder stands in: ${listNames(unset)}.`] : [];
}
