import type { Region } from "../../jinja/regions.ts";

/** What can differ between the review's compile and a build: the command, a schedule's vars, another target. */
const SWITCHES = [
  "flags",
  "should_full_refresh",
  "invocation_args_dict",
  "selected_resources",
  "var",
  "env_var",
  "target",
];

/** The parts of some Jinja whose condition depends on how dbt is called, without comments or layout. */
export function switchedParts(regions: readonly Region[]): string[] {
  const switches = new Set(SWITCHES);
  const open: boolean[] = [];
  const parts: string[] = [];
  for (const region of regions) {
    const tokens = region.kind === "text" ? [] : region.tokens;
    const [word, name = ""] = region.kind === "statement" ? tokens : [];
    // A project never leaves its kind of warehouse from one call to the next.
    const depends = tokens.some(
      (token, at) => switches.has(token) && !(token === "target" && tokens[at + 2] === "type"),
    );
    if (word === "set" && depends) switches.add(name);
    if (word === "if") open.push(depends);
    if (word === "elif") open.push(open.pop() || depends);
    if (open.includes(true) || (depends && tokens.includes("if"))) parts.push(...wordsOf(region));
    if (word === "endif") open.pop();
  }
  return parts;
}

function wordsOf(region: Region): readonly string[] {
  return region.kind === "text" ? (region.text.match(/\S+/g) ?? []) : region.tokens;
}
