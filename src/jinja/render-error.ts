/** A value cannot be rendered without dbt. The message completes "... cannot be worked out: ". */
export class RenderError extends Error {
  /** The environment variable whose absence is the reason. */
  readonly variable: string | undefined;

  constructor(reason: string, variable?: string) {
    super(reason);
    this.variable = variable;
  }
}
