import { DiagnosticError } from "../diagnostics/diagnostic.ts";
import type { Dbt, RunOptions } from "./dbt.ts";
import { describeFailure } from "./failure.ts";

/** Runs `dbt deps`, and throws what dbt reports where it fails. */
export async function installPackages(dbt: Dbt, options?: RunOptions): Promise<void> {
  const result = await dbt.run(["deps"], options);
  if (result.exitCode !== 0) throw new DiagnosticError([describeFailure(result, dbt.project)]);
}
