import type { Diagnostic } from "../diagnostics/diagnostic.ts";
import type { Env } from "../project/project.ts";
import type { Dbt } from "./dbt.ts";
import type { Manifest, ManifestNode } from "./manifest.ts";
import type { DbtVersion } from "./versions.ts";
import type { BoundViews } from "./views/bound-views.ts";

export const USUAL_PYTHONS: readonly string[] = ["3.12", "3.13", "3.11", "3.10"];
/** Where no usual one is found. dbt before 1.12 does not start on 3.14, and 3.9 gets no dbt after 1.10. */
export const LAST_RESORT_PYTHONS: readonly string[] = ["3.14", "3.9"];

/** The fields of one output of a profile. */
export type Fields = Readonly<Record<string, unknown>>;

/** What depends on how a profile connects. */
export interface Login {
  /** For pip. None where the package is not known. */
  readonly requirements: readonly string[];
  /** Each entry lists the spellings of one field, or fields of which one will do, as dotted paths. */
  readonly requiredFields: readonly (readonly [string, ...string[]])[];
  /** Set where this login needs a person at a browser: the setting that asks for it, and what to use instead. */
  readonly browser?: { readonly setting: string; readonly instead: string };
}

/** A profile output that loads with no credentials and no network. */
export interface StandIn {
  readonly output: Fields;
  /** To lay over dbt's environment. */
  readonly env: Env;
  close(): Promise<void>;
}

/** The nodes that a command would run. */
export interface Selected {
  readonly manifest: Manifest;
  readonly nodes: readonly ManifestNode[];
  /** Holds the parse, for a further call of dbt. */
  readonly targetPath: string;
}

/** A node that a pull request changes. */
export interface NodeChange {
  readonly id: string;
  readonly status: "added" | "removed" | "renamed" | "modified";
  /** Of its code, its rows, and the macros and vars that it reaches. */
  readonly diffs: readonly unknown[];
  /** Config keys, and `relation` for its name in the warehouse. */
  readonly settings: readonly { readonly name: string }[];
}

/** All that dbt-ts knows about one dbt adapter. */
export interface Adapter extends Login {
  /** The profile's `type`, which is also `target.type`. */
  readonly type: string;
  /** Minor versions, most preferred first. */
  readonly pythons: readonly string[];
  /** Where the adapter runs on only one version of dbt. */
  readonly dbtVersion?: DbtVersion;
  /** Dotted paths. Every text at or below one is a secret. */
  readonly secretFields: readonly string[];
  /** Credentials that come from the environment without passing through the profile. */
  readonly secretVariables?: readonly string[];
  /** The spellings of the field that `--target-schema` sets. */
  readonly schemaFields: readonly [string, ...string[]];
  /** Where dbt drops the views that read a table when it replaces it. */
  readonly boundViews?: BoundViews;
  /** False where dbt can parse under the stand-in profile, but not compile. */
  readonly compilesOffline?: boolean;
  /** Set where a changed byte of SQL destroys data, so that an unattended build must not run freshly generated SQL. */
  readonly buildsFromCommittedSql?: boolean;
  /** With no strategy, an incremental model appends even where it has a unique key. */
  readonly appendsByDefault?: boolean;
  /** Secrets that stand inside lists or URLs, where no path can name them. */
  secretsWithin?(fields: Fields): string[];
  /** How the login that these fields choose differs from the above. */
  login?(fields: Fields): Partial<Login>;
  /** What to lay over an output that has lost its secrets, so that dbt still loads it offline. */
  standIn?(fields: Fields): Promise<Partial<StandIn>>;
  /** Variables to lay over the environment of one dbt call, such as a private home folder with a login. */
  prepare?(dbt: Dbt, args: readonly string[]): Promise<Env>;
  /**
   * What stands in the way of running `args`. Called before each command that the user or a schedule asks for.
   * `selected` may cost a start of dbt.
   */
  preflight?(dbt: Dbt, args: readonly string[], selected: () => Promise<Selected>): Promise<readonly Diagnostic[]>;
  /** What a reviewer must know before merging these changes. `manifest` is that of the changed project. */
  reviewWarnings?(changes: readonly NodeChange[], manifest: Manifest): Diagnostic[];
}
