import type { Mistake, Unchecked } from "../../review/review.ts";
import { formatPlace } from "../diagnostics.ts";
import { escapeText } from "../markdown.ts";
import { groupsOf, name, names, shorten } from "./wording.ts";

const MOST_ITEMS = 12;
const MOST_REASONS = 6;
const MOST_NAMES = 5;
const LONGEST_TEXT = 600;

export function failuresSection(mistakes: readonly Mistake[]): string {
  const items = mistakeItems(mistakes.filter(({ certain }) => certain));
  return items.length > 0 ? `#### Will fail\n\n${items.join("\n")}` : "";
}

export function mistakeItems(mistakes: readonly Mistake[]): string[] {
  const items = mistakes.map(({ node, place, cause, fix }) => {
    const text = escapeText(shorten(fix === undefined ? cause : `${cause} ${fix}`, LONGEST_TEXT));
    return `- **${name(place ? formatPlace(place, "") : node)}** ${text}`;
  });
  return limited(items, MOST_ITEMS);
}

export function uncheckedSection(unchecked: readonly Unchecked[]): string {
  const items = groupsOf(unchecked, ({ reason }) => reason)
    .sort((a, b) => b.length - a.length)
    .map((group) => {
      const nodes = group.map((node) => node.name);
      return `- ${names(nodes, MOST_NAMES)}: ${escapeText(shorten(group[0].reason, LONGEST_TEXT))}.`;
    });
  return items.length > 0 ? `#### Not checked\n\n${limited(items, MOST_REASONS).join("\n")}` : "";
}

function limited(items: readonly string[], most: number): string[] {
  return [
    ...items.slice(0, most),
    ...(items.length > most ? [`- _${items.length - most} more are in the report._`] : []),
  ];
}
