import { COMPUTED, type Mentions, mentionsIn } from "./mentions.ts";
import { hasJinja, stringIn, tagsOf } from "./regions.ts";

/** What a piece of Jinja mentions, in any of its branches. */
export interface Template extends Mentions {
  readonly text: string;
  /** As `adapter.get_relation` or `target.name`. A bare `target` is `target.*`. */
  readonly members: Set<string>;
  /** It works with the run's start, other than by printing it in full. */
  usesStart?: boolean;
  /** As `date.today`. Each reads the clock, unless it is a package's macro such as `dbt_date.today`. */
  readonly clockCalls: Set<string>;
  /** It uses the `random` filter. */
  shuffles?: boolean;
}

const OWNERS: ReadonlySet<string> = new Set(["adapter", "target", "graph", "Relation"]);
const CLOCK_METHODS: ReadonlySet<string> = new Set(["now", "utcnow", "today"]);
/** The start of the run to the second or finer, as against its date or a time worked out from it. */
const STAMP =
  /^run_started_at( \. (astimezone \( .* \)|isoformat \( \)|strftime \( .%Y-%m-%d[ T]%H:%M:%S[^,]*\)|replace \( tzinfo = \w+ \)))*$/;

export function readTemplate(text: string): Template {
  const template: Template = { ...mentionsIn(text), text, members: new Set(), clockCalls: new Set() };

  function read(jinja: string): void {
    for (const { kind, tokens } of tagsOf(jinja)) {
      // What config() is given ends up in the manifest, and is judged there.
      if (tokens[0] === "config" && tokens[1] === "(") continue;
      for (const [at, token] of tokens.entries()) {
        const [before, next, string] = [tokens[at - 1], tokens[at + 1], stringIn(token)];
        if (hasJinja(string)) read(string);
        if (OWNERS.has(token) && next !== "=")
          template.members.add(`${token}.${next === "." ? tokens[at + 2] : COMPUTED}`);
        if (token === "random" && before === "|") template.shuffles = true;
        if (token === "run_started_at" && !(kind === "expression" && STAMP.test(tokens.join(" "))))
          template.usesStart = true;
        if (before === "." && next === "(" && CLOCK_METHODS.has(token))
          template.clockCalls.add(`${tokens[at - 2]}.${token}`);
      }
    }
  }

  read(text);
  return template;
}
