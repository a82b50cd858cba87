import type { Host } from "../workspace/host.ts";
import type { Result } from "../workspace/result.ts";
import type { Call } from "./call.ts";

export interface Command {
  /** Shown by `--help`: usage, the command's own options and an example. */
  readonly help: string;
  /** Throws `DiagnosticError` where the project or the call is wrong. */
  run(call: Call, host: Host): Promise<Result>;
}
