// What the plugin's observing.py sees of a node. Any of it may hold secrets, so none is logged or stored.

interface Call {
  /** `hook` is the SQL of a project's hook. dbt's own statements come only where a user's macro had a hand in them. */
  readonly origin: "user" | "hook" | "dbt";
  /** The node's main statement came before it. */
  readonly built: boolean;
  /** For a project's hook, the package that has it. */
  readonly package?: string;
}

export interface SentSql extends Call {
  readonly sql: string;
}

export interface AdapterCall extends Call {
  readonly method: string;
  /** The relations among its arguments, each as its database, schema and identifier. */
  readonly tables: readonly (readonly (string | null)[])[];
}

export type Observed = SentSql | AdapterCall;

export interface Compiled {
  readonly id: string;
  /** With its ephemeral models. None for a seed, a unit test or a microbatch model. */
  readonly sql: string | null | undefined;
  readonly ephemerals: readonly { readonly id: string; readonly sql: string }[];
  /** Left out where dbt could not be watched. */
  readonly calls?: readonly Observed[];
}

export interface Finished {
  readonly id: string;
  /** dbt's own word. */
  readonly status: string;
  readonly seconds: number;
  readonly rowsAffected?: number | null;
  readonly calls?: readonly Observed[];
  /** A macro of the project or of a package took part in its materialization. */
  readonly custom?: boolean;
}

/** What differs in each run of dbt, and is often printed into a table. */
export interface Invocation {
  readonly id?: string;
  /** As Python writes a time. */
  readonly startedAt?: string | null;
}

const ASKS_NOTHING =
  /^(quote|convert_|render_|parse_|standardize_|verify_|valid_|assert_|type$|cache_|warn_|is_motherduck)/;
const ONLY_LOOKS = /^(get_|list_|check_|is_|describe_|has_|compare_|validate_)/;

/** A method that no pattern knows may write. */
export function effectOf({ method }: AdapterCall): "none" | "looks" | "writes" {
  if (ASKS_NOTHING.test(method)) return "none";
  return ONLY_LOOKS.test(method) ? "looks" : "writes";
}
