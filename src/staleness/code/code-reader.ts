import type { Manifest, ManifestEntry } from "../../dbt/manifest.ts";
import type { Env, Vars } from "../../project/project.ts";
import { textsIn } from "../../project/texts-in.ts";
import { type Reach, reachOf, templatesIn } from "./reach.ts";
import { type Syntax, syntaxOf, tokensOf } from "./sql-tokens.ts";
import { readTemplate, type Template } from "./template.ts";

/** All that a node's code can depend on and that the manifest does not hold. */
export interface Surroundings {
  readonly adapterType: string;
  readonly env: Env;
  /** The target's fields and its `name`, without credentials. */
  readonly target: Readonly<Record<string, unknown>>;
  /** Settings that bear on every node, such as the order of dispatch. */
  readonly settings: unknown;
  /** What `flags` shows to Jinja. */
  readonly flags: unknown;
  /** Arguments that change when a test fails. */
  readonly testArgs: readonly string[];
  /** By id. */
  readonly seedDigests: ReadonlyMap<string, string>;
  varsIn(packageName: string): Vars;
}

/** Some Jinja, with all that it reaches. */
export interface Code {
  readonly roots: readonly Template[];
  readonly reach: Reach;
  /** The roots, and the macros and var values that a user wrote. */
  readonly written: readonly Template[];
}

export interface Hook {
  readonly code: Code;
  /** It runs before the node's SQL, so it can set things up for that. */
  readonly runsFirst: boolean;
}

/** A kwarg of a generic test in this shape is run as Jinja, even without braces. */
const BARE_CALL = /^\s*(env_var|ref|var|source|doc)\s*\(.+\)\s*$/s;

/** Reads the Jinja of one manifest, and each text only once. */
export class CodeReader {
  readonly syntax: Syntax;
  readonly #reaches = new Map<string, ReturnType<typeof reachOf>>();
  readonly #templates = new Map<string, Template>();
  readonly #tokens = new Map<Template, string[]>();

  constructor(
    readonly manifest: Manifest,
    readonly surroundings: Surroundings,
  ) {
    this.syntax = syntaxOf(surroundings.adapterType);
  }

  /** What gives the node's SQL. */
  body(entry: ManifestEntry): Code {
    const isPython = entry.language === "python";
    const kwargs = textsIn(Object(entry.test_metadata).kwargs).map((text) =>
      BARE_CALL.test(text) ? `{{ ${text} }}` : text,
    );
    const texts = [isPython ? "" : String(entry.raw_code ?? ""), ...kwargs];
    return this.#code(
      entry,
      texts.map((text) => this.#template(text)),
    );
  }

  hooks(entry: ManifestEntry): Hook[] {
    const of = (key: string, runsFirst: boolean): Hook[] =>
      [entry.config[key] ?? []].flat().map((hook) => ({
        code: this.#code(entry, [this.#template(String(Object(hook).sql ?? hook))]),
        runsFirst,
      }));
    return [...of("sql_header", true), ...of("pre-hook", true), ...of("post-hook", false)];
  }

  /** Jinja anywhere in the config, hooks included, or in a unit test's rows. */
  settings(entry: ManifestEntry): Code {
    return this.#code(entry, templatesIn([entry.config, entry.given, entry.expect, entry.overrides]));
  }

  /** The macros that turn the node's SQL into a relation. dbt finds these by computed names. */
  materialization(entry: ManifestEntry): Code {
    const { materialized = "unit", incremental_strategy, strategy } = entry.config;
    const names = [
      `materialization_${materialized}`,
      ...(materialized === "incremental" ? [`get_incremental_${incremental_strategy ?? "default"}_sql`] : []),
      ...(strategy ? [`snapshot_${String(strategy).split(".").at(-1)}_strategy`] : []),
    ];
    return this.#code(entry, [this.#template(names.map((name) => `{{ ${name.replace("+", "_")}() }}`).join(""))]);
  }

  /** Of the template's masked SQL. */
  tokens(template: Template): string[] {
    const tokens = this.#tokens.get(template) ?? tokensOf(template.sql, this.syntax);
    this.#tokens.set(template, tokens);
    return tokens;
  }

  #template(text: string): Template {
    const template = this.#templates.get(text) ?? readTemplate(text);
    this.#templates.set(text, template);
    return template;
  }

  #code({ package_name }: ManifestEntry, roots: readonly Template[]): Code {
    const reachFrom = this.#reaches.get(package_name) ?? reachOf(this.manifest, this.surroundings.varsIn(package_name));
    this.#reaches.set(package_name, reachFrom);
    const reach = reachFrom(roots);
    return { roots, reach, written: [...roots, ...reach.written] };
  }
}

export function mentions({ written }: Code, name: string): boolean {
  return written.some(({ names }) => names.has(name));
}
