import { attemptAsync } from "../../diagnostics/attempt.ts";
import { DiagnosticError } from "../../diagnostics/diagnostic.ts";
import { listNames } from "../../diagnostics/wording.ts";
import { isClosed } from "../../github/pull-request.ts";
import type { Host } from "../../workspace/host.ts";
import { dropSchemasOfClosed } from "./schemas.ts";
import type { Session } from "./session.ts";
import type { BuildTarget } from "./target.ts";

/** Drops what closed pull requests have left. A failure is no fault of this one's, and the next run tries again. */
export async function sweepClosed(session: Session, target: BuildTarget, { github, log }: Host): Promise<void> {
  if (!github?.run) return;
  const dropped = await attemptAsync(() => dropSchemasOfClosed(session, target, (number) => isClosed(github, number)));
  if (dropped instanceof DiagnosticError) log.info(`The schemas of closed pull requests stay. ${dropped.message}`);
  else if (dropped.length > 0) log.info(`Dropped the schemas of closed pull requests: ${listNames(dropped)}.`);
}
