import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { takeSettings } from "../commands/call.ts";
import { findRuns, writeSite } from "../commands/write-site.ts";
import { attemptAsync } from "../diagnostics/attempt.ts";
import { DiagnosticError, warning } from "../diagnostics/diagnostic.ts";
import type { WorkflowRun } from "../github/context.ts";
import { newsIn } from "../schedules/runs/standing.ts";
import type { Host } from "../workspace/host.ts";
import type { Result } from "../workspace/result.ts";

/** Exit codes above this stand for a signal: the job is being cancelled. */
const SIGNAL_EXIT_CODES = 128;

/** Runs `commandLine` through `run`, and then makes the site, unless this is a tick that changed nothing. */
export async function withSite(
  run: (host: Host) => Promise<Result>,
  host: Host,
  commandLine: readonly string[],
  { event }: WorkflowRun,
): Promise<Result> {
  const { settings } = takeSettings(commandLine);
  if (settings.dryRun) return run(host);
  const readNews = async (): Promise<string> => newsIn((await findRuns(host, settings)).standing);
  const before = event === "schedule" ? await attemptAsync(readNews) : undefined;
  const result = await run(host);
  if (result.exitCode > SIGNAL_EXIT_CODES) return result;

  try {
    if (typeof before === "string" && before === (await readNews())) {
      host.log.info("This tick changed nothing, so there is no new site.");
      return result;
    }
    const dir = mkdtempSync(join(tmpdir(), "site-"));
    await writeSite(host, settings, dir);
    return { ...result, site: dir };
  } catch (thrown) {
    // Whatever goes wrong here must neither fail the run nor hide how it ended.
    const fix = thrown instanceof DiagnosticError ? thrown.diagnostics[0]?.fix : undefined;
    const notMade = host.secrets.redactAll(warning(`No site was made. ${(thrown as Error).message}`, fix));
    return { ...result, diagnostics: [...result.diagnostics, notMade] };
  }
}
