import type { Dbt } from "../../dbt/dbt.ts";
import { describeFailure } from "../../dbt/failure.ts";
import { DiagnosticError } from "../../diagnostics/diagnostic.ts";

/** guard_streams.py answers this operation, since dbt 1.3 can run no Jinja that is not in the project. */
const OPERATION = "dbt_ts_list_streams";

/** The streams that a pipeline or a connection of the same name fills. */
export async function listStreams(dbt: Dbt, targetPath: string): Promise<string[]> {
  const result = await dbt.run(["run-operation", OPERATION], { targetPath });
  const line = result.stdout.split(/\r?\n/).find((each) => each.startsWith(OPERATION));
  if (result.exitCode !== 0 || line === undefined) throw new DiagnosticError([describeFailure(result, dbt.project)]);
  return JSON.parse(line.slice(OPERATION.length));
}
