/** Where a host shows progress. Results travel as data instead. */
export interface Log {
  /** One line of our own. */
  info(line: string): void;
  /** Output of a child process, as it comes. By default it is progress, and so for standard error. */
  relay(text: string, stream?: "stdout" | "stderr"): void;
  /** Whether the user's own dbt command may write straight to our standard streams. */
  readonly sharesTerminal: boolean;
}
