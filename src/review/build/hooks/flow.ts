import type { Scope } from "../../../jinja/render.ts";
import { groupBy } from "../../../project/group-by.ts";
import { textsIn } from "../../../project/texts-in.ts";
import { type Region, regionsOf, stringIn } from "../../../staleness/code/jinja-regions.ts";
import type { Template } from "../../../staleness/code/template.ts";
import { regionsThatMayRun } from "./branches.ts";
import { argumentsAt, type Tokens } from "./tokens.ts";

/** A hook, a macro or the text of a var, as far as it may run. */
export interface Unit {
  readonly regions: readonly Region[];
  /** Without the adapter's prefix. */
  readonly macroName?: string;
  readonly parameters: readonly Tokens[];
  /** All that each variable and parameter is ever given. */
  readonly given: Map<string, Value[]>;
}

export interface Value {
  readonly unit: Unit;
  readonly tokens: Tokens;
}

/** What a value may be made of. */
export interface Origins {
  /** Its strings, and the values of its vars and environment variables. */
  readonly texts: string[];
  /** The same, of the macros that it calls. */
  readonly macroTexts: string[];
  /** The name of each model or source table that it asks for, or undefined for one that is computed. */
  readonly refs: (string | undefined)[];
  readonly sources: (string | undefined)[];
}

/** Under this name, a macro is given what it returns or prints. */
const RESULT = "return";
const MUTATORS = ["append", "extend", "update"];

/** `root` and what it may call of `reached`, with the values that pass between them. The order of statements is ignored. */
export function linkUnits(root: Template, reached: readonly Template[], scope: Scope): Unit[] {
  const read = ({ regions }: Template): Unit => unitOf(regionsThatMayRun(regions, scope));
  const first = read(root);
  const byName = groupBy(reached.map(read), ({ macroName }) => macroName ?? "");
  const units = new Set([first, ...(byName.get("") ?? [])]);
  for (const unit of units) {
    for (const tokens of codeIn(unit.regions)) {
      for (const [at, token] of tokens.entries()) {
        const isLookedUp = tokens[at - 1] === "[" || ["dispatch", "macro_name"].includes(tokens[at - 2] ?? "");
        for (const macro of byName.get((isLookedUp && stringIn(token)) || token) ?? []) {
          units.add(macro);
          give(unit, token, { unit: macro, tokens: [RESULT] });
          const opening = tokens.indexOf("(", at);
          if (opening >= 0) pass(unit, argumentsAt(tokens, opening), macro);
        }
      }
    }
  }
  // A macro whose call cannot be seen may be given anything that the hook names.
  const anything = { unit: first, tokens: codeIn(first.regions).flatMap((tokens) => [...tokens, ";"]) };
  for (const unit of units) {
    for (const [name = ""] of unit.parameters) if (!unit.given.has(name)) give(unit, name, anything);
  }
  return [...units];
}

function pass(caller: Unit, given: readonly Tokens[], macro: Unit): void {
  for (const [index, tokens] of given.entries()) {
    const isKeyword = tokens[1] === "=";
    const [name = isKeyword ? "kwargs" : "varargs"] =
      macro.parameters.find(([each], at) => (isKeyword ? each === tokens[0] : at === index)) ?? [];
    give(macro, name, { unit: caller, tokens });
  }
}

export function originsOf(start: Value, { vars, env }: Scope): Origins {
  const origins: Origins = { texts: [], macroTexts: [], refs: [], sources: [] };
  const values = new Set([start]);
  // Inside a macro that a value calls, the arguments are that call's own, and not those of the macro's other callers.
  const called = new Set<Value>();
  const followedVars = new Set<string>();

  function read({ unit, tokens }: Value, queue: Set<Value>): void {
    const isOwn = queue === values;
    const texts = isOwn ? origins.texts : origins.macroTexts;
    const addText = (text: string): void => {
      for (const region of regionsOf(text)) {
        if (region.kind === "text") texts.push(region.text);
        else queue.add({ unit, tokens: region.tokens });
      }
    };
    for (const [at, token] of tokens.entries()) {
      const isCall = tokens[at + 1] === "(";
      const literals = (isCall ? argumentsAt(tokens, at + 1) : [])
        .filter((argument) => argument[1] !== "=")
        .map((argument) => (argument.length === 1 ? stringIn(argument[0]) : undefined));
      const [name = ""] = literals;
      addText(stringIn(token) ?? "");
      if (isCall && token === "ref") origins.refs.push(literals.at(-1));
      if (isCall && token === "source") origins.sources.push(literals.at(-1));
      // Packages also hand the graph to macros as rows to store, and search it for a node of their own.
      if (isOwn && at === 0 && token === "graph" && /^.?sources/.test(tokens[at + 2] ?? ""))
        origins.sources.push(undefined);
      if (isCall && token === "env_var") texts.push(env[name] ?? "");
      if (isCall && token === "var" && !followedVars.has(name)) {
        followedVars.add(name);
        for (const text of textsIn(vars[name])) addText(text);
      }
      // A table's bare name says nothing of where it is.
      const isLabel = tokens[at + 1] === "=" || (tokens[at + 1] === "." && tokens[at + 2] === "identifier");
      if (isLabel || (tokens[at - 1] === "." && !isCall)) continue;
      for (const value of unit.given.get(token) ?? []) {
        if (value.tokens[0] === RESULT) called.add(value);
        else if (isOwn || value.unit === unit) queue.add(value);
      }
    }
  }

  for (const queue of [values, called]) for (const value of queue) read(value, queue);
  return origins;
}

/** The tokens of each tag, but for a macro's head and `config()`, whose hooks the manifest lists. */
export function codeIn(regions: readonly Region[]): Tokens[] {
  return regions.flatMap((region) =>
    region.kind === "text" || region.tokens[0] === "macro" || String(region.tokens.slice(0, 2)) === "config,("
      ? []
      : [region.tokens],
  );
}

function unitOf(regions: readonly Region[]): Unit {
  const statements = regions.flatMap((region) => (region.kind === "statement" ? [region.tokens] : []));
  const [head = []] = statements;
  const isMacro = ["macro", "test", "data_test", "materialization"].includes(head[0] ?? "");
  const macroName = isMacro ? head[1]?.replace(/^[a-z]\w*?__/, "") : undefined;
  const unit: Unit = { regions, macroName, parameters: isMacro ? argumentsAt(head, 2) : [], given: new Map() };
  const assign = (names: Tokens, tokens: Tokens): void => {
    for (const name of names.filter((each) => /^\w/.test(each))) give(unit, name, { unit, tokens });
  };
  for (const [name = "", ...fallback] of unit.parameters) if (fallback.length > 0) assign([name], fallback);
  for (const tokens of codeIn(regions)) {
    const joint = tokens.indexOf(tokens[0] === "for" ? "in" : "=");
    if (["for", "set", "with"].includes(tokens[0] ?? "") && joint > 0) {
      assign(tokens.slice(1, joint), tokens.slice(joint + 1));
    }
    const [name = "", member, method = ""] = tokens[0] === "do" ? tokens.slice(1) : tokens;
    if (name === RESULT || (member === "." && MUTATORS.includes(method))) assign([name], tokens);
  }
  for (const [at, region] of regions.entries()) {
    const [word, name = "", joint] = region.kind === "statement" ? region.tokens : [];
    if (word !== "macro" && !(word === "set" && joint !== "=")) continue;
    const end = regions.findIndex((each, index) => index > at && codeIn([each])[0]?.[0] === `end${word}`);
    assign([word === "set" ? name : RESULT], printedName(regions.slice(at + 1, end < 0 ? undefined : end)));
  }
  return unit;
}

/** What a block prints, unless that is a query, whose answer is not the table that it reads. */
function printedName(regions: readonly Region[]): Tokens {
  if (regions.some((region) => region.kind === "text" && /\bselect\b/i.test(region.text))) return [];
  return regions.flatMap((region) => {
    if (region.kind === "text") return [`"${region.text.trim()}"`];
    return region.kind === "expression" ? [...region.tokens, ";"] : [];
  });
}

function give({ given }: Unit, name: string, value: Value): void {
  given.set(name, [...(given.get(name) ?? []), value]);
}
