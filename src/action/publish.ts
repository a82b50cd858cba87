import { appendFileSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { isAbsolute, join } from "node:path";
import { error, setOutput, warning } from "@actions/core";
import type { Diagnostic } from "../diagnostics/diagnostic.ts";
import type { Env } from "../project/project.ts";
import { formatPlace } from "../report/diagnostics.ts";
import { resultMarkdown } from "../report/result-markdown.ts";
import { printable } from "../report/text.ts";
import type { Result } from "../workspace/result.ts";
import type { RunnerLog } from "./log.ts";

/** GitHub drops a summary of more than 1 MiB. */
const MAX_SUMMARY_BYTES = 1_000_000;

/** Hands a result, with secrets already removed, to the log, the annotations, the job summary and the outputs. */
export function publish(result: Result, log: RunnerLog, env: Env, workspace: string): void {
  const { view, ...report } = result;
  const text = view?.text(result.details).trimEnd();
  if (text) log.info(printable(text));
  const summary = printable(result.summary).replaceAll("\n", " ");
  if (summary) log.info(summary);

  log.command(() => {
    for (const diagnostic of result.diagnostics) annotate(diagnostic, workspace);
    const explained = result.diagnostics.some(({ severity }) => severity === "error");
    if (result.exitCode !== 0 && !explained) error(summary, { title: "dbt-ts" });

    const reportFile = join(mkdtempSync(join(env.RUNNER_TEMP || tmpdir(), "dbt-ts-report-")), "report.json");
    writeFileSync(reportFile, `${JSON.stringify(report, undefined, 2)}\n`);
    const outputs = {
      status: result.status,
      built: result.counts?.built ?? 0,
      skipped: result.counts?.skipped ?? 0,
      blocked: result.counts?.blocked ?? 0,
      failed: result.counts?.failed ?? 0,
      schedules: result.schedules ?? {},
      summary,
      report: reportFile,
      site: result.site ?? "",
    };
    for (const [name, value] of Object.entries(outputs)) setOutput(name, value);
  });
  if (env.GITHUB_STEP_SUMMARY) {
    appendFileSync(env.GITHUB_STEP_SUMMARY, resultMarkdown(result, workspace, MAX_SUMMARY_BYTES));
  }
}

/** GitHub keeps ten annotations of a kind and logs them all, without their files. So the text names the place too. */
function annotate({ severity, place, cause, fix }: Diagnostic, workspace: string): void {
  const path = place && formatPlace({ file: place.file }, workspace);
  const file = path === undefined || isAbsolute(path) ? undefined : path;
  const text = `${place ? `${formatPlace(place, workspace)}: ` : ""}${cause}${fix ? `\nFix: ${fix}` : ""}`;
  const issue = severity === "error" ? error : warning;
  issue(printable(text), { title: "dbt-ts", file, startLine: file ? place?.line : undefined });
}
