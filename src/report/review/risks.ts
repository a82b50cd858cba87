import { PLACEHOLDER } from "../../check/offline/placeholders.ts";
import { listNames, plural } from "../../diagnostics/wording.ts";
import {
  type ColumnRisk,
  isTest,
  type Mistake,
  type Reader,
  type RefreshRisk,
  type Risk,
} from "../../review/review.ts";
import { escapeText } from "../markdown.ts";
import { mistakeItems } from "./mistakes.ts";
import { groupsOf, name, names, shorten } from "./wording.ts";

const MOST_ITEMS = 20;
const MOST_NAMES = 5;
const LONGEST_TEXT = 1500;

const REFRESH_REASONS: Readonly<Record<RefreshRisk["refreshReason"], string>> = {
  columns: "The columns change.",
  sql: "Rows built earlier keep the old logic.",
  settings: "The settings that shape the table change.",
  upstream: "Rows built earlier do not follow the change upstream.",
  definition: "Until then, dbt refreshes it with the old query.",
};

const SECOND_ROW = "Production's next run can leave two current rows for each key, which no revert mends.";
const OTHER_VERSIONS = "Production's next run may record a new version of every row, or miss changes, for good.";
const DELETIONS =
  "Rows that leave the source are recorded in another way from now on, and earlier ones stay as they are.";

/** What changes in a snapshot, and the harm. */
const HISTORY: Readonly<Record<string, readonly [what: string, harm: string]>> = {
  key: ["the values of its key", `Rows no longer match their history. ${SECOND_ROW}`],
  unique_key: ["`unique_key`", `Rows may no longer match their history. ${SECOND_ROW}`],
  strategy: ["`strategy`", `The stored history is read by the new rule. ${SECOND_ROW}`],
  dbt_valid_to_current: [
    "`dbt_valid_to_current`",
    `Current rows keep the old value until you update them. ${SECOND_ROW}`,
  ],
  updated_at: ["`updated_at`", OTHER_VERSIONS],
  check_cols: ["`check_cols`", OTHER_VERSIONS],
  hard_deletes: ["`hard_deletes`", DELETIONS],
  invalidate_hard_deletes: ["`invalidate_hard_deletes`", DELETIONS],
  new_record: [
    "to `hard_deletes: new_record`",
    "Production's next run fails until you add `dbt_is_deleted` to its table.",
  ],
  snapshot_meta_column_names: [
    "the names of dbt's columns",
    "Production's next run fails until you rename them in its table.",
  ],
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

export function risksSection(risks: readonly Risk[], mistakes: readonly Mistake[]): string {
  const likely = mistakeItems(mistakes.filter(({ certain }) => !certain));
  if (risks.length + likely.length === 0) return "";
  const groups = groupRisks(risks);
  // Many risks of one kind must not push out the only one of another.
  const byKind = groupsOf(groups, ([{ kind }]) => kind);
  const rankOf = new Map(byKind.flatMap((ofKind) => ofKind.map((group, rank) => [group, rank])));
  const shown = groups.toSorted((a, b) => Number(rankOf.get(a)) - Number(rankOf.get(b))).slice(0, MOST_ITEMS);
  const items = groups.filter((group) => shown.includes(group)).map((group) => `- ${describe(group)}`);
  const more = groups.length > items.length ? [`- _${groups.length - items.length} more are in the report._`] : [];
  return `#### What can break\n\n${[...likely, ...items, ...more].join("\n")}`;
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
      const before = relationName(risk.before);
      const change = risk.after === undefined ? "is no longer built" : `moves to ${relationName(risk.after)}`;
      return `**${subject} ${change}.** dbt leaves ${before} behind, and it goes stale.${describeExposures(risk.exposures)}`;
    }
    case "materialization":
      return `**${subject} ${verb("change")} materialization** from ${name(risk.before)} to ${name(risk.after)}.`;
    case "access":
      return `**${subject} ${verb("become")} ${name(risk.after)}**, and was ${name(risk.before)}. Its readers in other ${risk.before === "public" ? "projects" : "groups"} stop compiling.`;
    case "latest-version": {
      const lacks = risk.lacks.length > 0 ? `, which lacks ${names(risk.lacks, MOST_NAMES)}` : "";
      return `**The latest version of ${subject} goes from ${name(risk.before)} to ${name(risk.after)}**${lacks}. Each ${name("ref()")} with no version follows it, also in other projects.`;
    }
    case "history": {
      const [what, harm] = HISTORY[risk.setting] ?? [];
      return `**The ${nodes.length === 1 ? "snapshot" : "snapshots"} ${subject} ${verb("change")} ${what}.** ${harm}`;
    }
    case "protection":
      return `**${subject} ${verb("lose")} ${names(risk.settings, MOST_NAMES)}.** People who could not see that data may see it after the next build.`;
    case "seed-type":
      return `**${subject} ${verb("need")} a full refresh.** dbt now takes ${name(risk.column)} for ${name(risk.after)}, but loads it into production's ${name(risk.before)} column, where a value may be altered or refused.`;
    case "full-refresh": {
      const need = risk.refreshReason === "upstream" ? "may need" : verb("need");
      return `**${subject} ${need} a full refresh.** ${REFRESH_REASONS[risk.refreshReason]}`;
    }
  }
}

function describeReaders({ readers, exposures }: ColumnRisk): string {
  const list = (some: readonly Reader[]): string => {
    const tests = some.filter(({ kind }) => isTest(kind));
    const others = some.filter(({ kind }) => !isTest(kind)).map(describeReader);
    const parts = [listNames(others, MOST_NAMES), tests.length > 0 ? plural(tests.length, "test") : ""];
    return parts.filter(Boolean).join(" and ");
  };
  const certain = list(readers.filter((reader) => reader.certain && !reader.passesOn));
  const passing = list(readers.filter((reader) => reader.passesOn));
  const possible = list(readers.filter((reader) => !reader.certain));
  const sentences = [certain && `Read by ${certain}.`, possible && `May be read by ${possible}.`].filter(Boolean);
  return `${sentences.join(" ") || "No model reads it by name."}${passing && ` Passed on by ${passing}.`}${describeExposures(exposures)}`;
}

function describeReader({ name: reader, kind, parts = [] }: Reader): string {
  if (kind === "semantic_model") return `${names(parts, MOST_NAMES)} of the semantic model ${name(reader)}`.trimStart();
  return kind === "metric" ? `the metric ${name(reader)}` : name(reader);
}

/** Without the parts that only stand in for what the review does not know. */
function relationName(relation: string): string {
  const parts = relation.replace(/["`]/g, "").split(".");
  return name(parts.filter((part, index) => index === parts.length - 1 || !PLACEHOLDER.test(part)).join("."));
}

function describeExposures(exposures: readonly string[]): string {
  if (exposures.length === 0) return "";
  return ` May affect the ${exposures.length === 1 ? "exposure" : "exposures"} ${names(exposures, MOST_NAMES)}.`;
}
