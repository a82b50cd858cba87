import { render, type Scope } from "../../../jinja/render.ts";
import { RenderError } from "../../../jinja/render-error.ts";
import type { Region } from "../../../staleness/code/jinja-regions.ts";
import { splitAt, type Tokens } from "./tokens.ts";

/** Undefined where only dbt can tell. */
type Truth = boolean | undefined;

interface Block {
  /** Whether its current branch runs, once the block is reached. */
  runs: Truth;
  /** Whether an earlier branch did. */
  ran: Truth;
}

const SETTINGS = ["target", "var", "env_var"];

/** One hook or macro, without the branches that the target, the vars and the environment in `scope` rule out. */
export function regionsThatMayRun(regions: readonly Region[], scope: Scope): Region[] {
  const sets = regions.flatMap((region) =>
    region.kind === "statement" && region.tokens[0] === "set" ? [region.tokens] : [],
  );

  /** A variable that is set once, from the settings, stands for its value. */
  function expand(token: string, at: number, tokens: Tokens): Tokens {
    const [set = [], ...others] = tokens[at - 1] === "." ? [] : sets.filter(([, name]) => name === token);
    return others.length === 0 && set[2] === "=" && readsSettings(set) ? ["(", ...set.slice(3), ")"] : [token];
  }

  function decide(condition: Tokens): Truth {
    const terms = splitAt(condition, "or").map((term) => splitAt(term, "and"));
    return any(terms.map((term) => all(term.map((part) => evaluate(part.flatMap(expand), scope)))));
  }

  /** Settles `a if condition else b`. */
  function chosen(tokens: Tokens): Tokens {
    const [before = [], condition, otherwise = [], ...more] = splitAt(tokens, "if", "else");
    const truth = condition && more.length === 0 ? decide(condition) : undefined;
    if (truth === undefined) return tokens;
    return truth ? before : [...(tokens[0] === "set" ? tokens.slice(0, 3) : []), ...otherwise];
  }

  const open: Block[] = [{ runs: undefined, ran: false }];
  return regions.flatMap((region): Region[] => {
    const [word, ...condition] = region.kind === "statement" ? region.tokens : [];
    if (word === "if" || word === "for") open.push({ runs: undefined, ran: false });
    if (word === "endif" || word === "endfor") open.pop();
    const block = open.at(-1);
    const branches = word === "if" || word === "elif" || word === "else" || word === "for";
    if (block && branches) {
      const truth = word === "for" ? undefined : word === "else" || decide(condition);
      block.runs = all([block.ran === undefined ? undefined : !block.ran, truth]);
      block.ran = any([block.ran, truth]);
    }
    if (open.some(({ runs }) => runs === false)) return [];
    if (region.kind === "text" || branches) return [region];
    const tokens = chosen(region.tokens);
    if (tokens[word === "do" ? 1 : 0] === "return" && splitAt(tokens, "if").length === 1) {
      // Nothing more runs of the innermost branch that was in doubt.
      const doubtful = open.findLast(({ runs }) => runs === undefined);
      if (doubtful) doubtful.runs = false;
    }
    return [{ ...region, tokens }];
  });
}

function evaluate(condition: Tokens, scope: Scope): Truth {
  if (!readsSettings(condition)) return undefined;
  try {
    return render(`{{ true if (${condition.join(" ")}) else false }}`, scope) === true;
  } catch (cause) {
    if (cause instanceof RenderError) return undefined;
    throw cause;
  }
}

function readsSettings(tokens: Tokens): boolean {
  return tokens.some((token) => SETTINGS.includes(token));
}

function all(truths: readonly Truth[]): Truth {
  return truths.includes(false) ? false : truths.includes(undefined) ? undefined : true;
}

function any(truths: readonly Truth[]): Truth {
  return truths.includes(true) ? true : truths.includes(undefined) ? undefined : false;
}
