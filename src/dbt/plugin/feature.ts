/** Each value is the text that Python makes of it. */
export interface QueryRows {
  readonly columns: readonly string[];
  readonly rows: readonly (readonly (string | null)[])[];
}

/** The thread of dbt that waits for a handler's answer. It takes one call at a time, and none after the answer. */
export interface DbtThread {
  /** Runs SQL on the thread's connection. After a failure that connection is opened anew, so its transaction is lost. */
  query(sql: string): Promise<QueryRows>;
  /** Runs one of the `calls` that the feature's Python offered with its question. */
  call<Result>(name: string, argument?: unknown): Promise<Result>;
  /** Resolves when the thread is gone, for a handler that would otherwise wait for ever. */
  readonly ended: Promise<void>;
}

/** A query or a call failed inside dbt. The message is dbt's or the warehouse's, and may quote rows or secrets. */
export class DbtCallError extends Error {
  readonly dbtHasEnded: boolean;

  constructor(message: string, dbtHasEnded = false) {
    super(message);
    this.dbtHasEnded = dbtHasEnded;
  }
}

/** The TypeScript side of a module in python/dbt_ts_plugin. What it is sent may hold secrets, which dbt has not removed. */
export interface PluginFeature {
  /** The module's name. */
  readonly name: string;
  /**
   * By event. Each gets the data of Python's `ask`, and what it returns is the answer. Several threads may ask at once.
   * What a handler throws is raised in Python, and thrown by `Dbt.run` once dbt has ended.
   */
  readonly handlers: Readonly<Record<string, (data: never, thread: DbtThread) => unknown>>;
  /** Where the plugin loads but this feature cannot be installed, dbt stops before it has parsed the project. */
  readonly required?: boolean;
  /** The feature is in place. dbt has yet to parse the project. */
  onReady?(dbtVersion: string): void;
  /** Called in place of `onReady`, at the latest when dbt ends. `reason` is a phrase such as `dbt did not load the plugin`. */
  onUnavailable?(reason: string): void;
}
