import { listNames, plural } from "../../diagnostics/wording.ts";
import { type ColumnRisk, isTest, type Reader, type RefreshRisk, type Risk } from "../../review/review.ts";
import { escapeText } from "../markdown.ts";
import { groupsOf, name, names, shorten } from "./wording.ts";

const MOST_ITEMS = 12;
const MOST_NAMES = 5;
const LONGEST_TEXT = 1500;

const REFRESH_REASONS: Readonly<Record<RefreshRisk["refreshReason"], string>> = {
  columns: "The columns change.",
  sql: "Rows built earlier keep the old logic.",
  settings: "The settings that shape the table change.",
  upstream: "Rows built earlier do not follow the change upstream.",
};

type Group = readonly [Risk, ...Risk[]];

/** Risks that differ only in their node, or only in their removed column, make one item. */
export function groupRisks(risks: readonly Risk[]): Group[] {
  return groupsOf(risks, (risk) => {
    if (risk.kind === "relation" || !("node" in risk)) return JSON.stringify(risk);
    const alike = risk.kind === "column" && risk.types === undefined ? { column: "" } : { node: "" };
    return JSON.stringify({ ...risk, ...alike });
  });
}

export function risksSection(risks: readonly Risk[]): string {
  if (risks.length === 0) return "";
  const groups = groupRisks(risks);
  // Many risks of one kind must not push out the only one of another.
  const byKind = groupsOf(groups, ([{ kind }]) => kind);
  const room = Math.max(MOST_ITEMS - byKind.length + 1, 1);
  const most = groups.length <= MOST_ITEMS ? MOST_ITEMS : Math.ceil(room / byKind.length) + 1;
  const items = byKind.flatMap((ofKind) => ofKind.slice(0, most)).map((group) => `- ${describe(group)}`);
  const more = groups.length > items.length ? [`- _${groups.length - items.length} more are in the report._`] : [];
  return `#### What can break\n\n${[...items, ...more].join("\n")}`;
}

function describe(group: Group): string {
  const [risk] = group;
  const nodes = [...new Set(group.flatMap((each) => ("node" in each ? [each.node] : [])))];
  const subject = names(nodes, MOST_NAMES);
  const verb = (stem: string): string => (nodes.length === 1 ? `${stem}s` : stem);
  switch (risk.kind) {
    case "adapter":
      return `**${escapeText(shorten(risk.text, LONGEST_TEXT))}** ${escapeText(risk.consequence ?? "")}`;
    case "target":
      return `**The target ${name(risk.target)} changes its ${names(risk.fields, MOST_NAMES)}.** If that is another place, dbt builds every table anew there, and leaves the old ones behind.`;
    case "variable": {
      const hint = risk.meant === undefined ? "" : ` Did you mean ${name(risk.meant)}?`;
      return `**${name(risk.file)} needs the new variable ${name(risk.variable)}**, which this run lacks. dbt stops unless production sets it.${hint}`;
    }
    case "column": {
      const columns = [...new Set(group.flatMap((each) => (each.kind === "column" ? [each.column] : [])))];
      const what = `${columns.length === 1 ? "the column" : "the columns"} ${names(columns, MOST_NAMES)}`;
      const types = risk.types && ` from ${name(risk.types.before)} to ${name(risk.types.after)}`;
      return `**${subject} ${verb(types ? "retype" : "lose")} ${what}**${types ?? ""}. ${describeReaders(risk)}`;
    }
    case "relation": {
      const before = name(risk.before.replace(/["`]/g, ""));
      const change =
        risk.after === undefined ? "is no longer built" : `moves to ${name(risk.after.replace(/["`]/g, ""))}`;
      return `**${subject} ${change}.** dbt leaves ${before} behind, and it goes stale.${describeExposures(risk.exposures)}`;
    }
    case "materialization":
      return `**${subject} ${verb("change")} materialization** from ${name(risk.before)} to ${name(risk.after)}.`;
    case "full-refresh": {
      const need = risk.refreshReason === "upstream" ? "may need" : verb("need");
      return `**${subject} ${need} a full refresh.** ${REFRESH_REASONS[risk.refreshReason]}`;
    }
  }
}

function describeReaders({ readers, exposures }: ColumnRisk): string {
  const list = (some: readonly Reader[]): string => {
    const tests = some.filter(({ kind }) => isTest(kind));
    const others = some.filter(({ kind }) => !isTest(kind)).map((reader) => name(reader.name));
    const parts = [listNames(others, MOST_NAMES), tests.length > 0 ? plural(tests.length, "test") : ""];
    return parts.filter(Boolean).join(" and ");
  };
  const certain = list(readers.filter((reader) => reader.certain));
  const possible = list(readers.filter((reader) => !reader.certain));
  const sentences = [certain && `Read by ${certain}.`, possible && `May be read by ${possible}.`].filter(Boolean);
  return `${sentences.join(" ") || "No model reads it."}${describeExposures(exposures)}`;
}

function describeExposures(exposures: readonly string[]): string {
  if (exposures.length === 0) return "";
  return ` May affect the ${exposures.length === 1 ? "exposure" : "exposures"} ${names(exposures, MOST_NAMES)}.`;
}
