import { attemptAsync } from "../../diagnostics/attempt.ts";
import { type Diagnostic, DiagnosticError, fail } from "../../diagnostics/diagnostic.ts";
import type { GitHubContext } from "../../github/context.ts";
import { type IssueText, issuesOf } from "../../github/issues.ts";
import { shortHash } from "../../project/short-hash.ts";
import { readDocument, updateDocument } from "../../state/document.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { hasAlerts, type Incident, incidentsOf } from "./incidents.ts";

const TIMEOUT_MS = 15_000;
const MOST_ASSIGNEES = 10;

export interface IncidentView {
  issue(incident: Incident, project: string, github: GitHubContext): IssueText;
  /** The comment that closes its issue. */
  ending(incident: Incident, github: GitHubContext): string;
  /** For a Slack-compatible webhook. */
  message(incidents: readonly Incident[], project: string, github: GitHubContext | undefined): string;
}

/**
 * Brings issues and the webhook up to date with the incidents of these targets. What fails here is a warning, and is
 * tried again by the next run.
 */
export async function deliverAlerts(
  workspace: Workspace,
  targets: readonly string[],
  view: IncidentView,
): Promise<Diagnostic[]> {
  if (!hasAlerts(workspace)) return [];
  const { host, project } = workspace;
  const { alerts, github, secrets } = host;
  const kind = incidentsOf(workspace);
  const told = new Map<string, Pick<Incident, "issue" | "announced">>();
  const note = (key: string, change: Pick<Incident, "issue" | "announced">): unknown =>
    told.set(key, { ...told.get(key), ...change });

  async function keepIssues(incidents: readonly [string, Incident][]): Promise<void> {
    if (!alerts?.issues || incidents.length === 0) return;
    const repository = github ?? fail("Alerts as issues need a GitHub token.", "Give the action a github-token.");
    const issues = issuesOf(repository);
    for (const [key, incident] of incidents) {
      const { issue, endedAt } = incident;
      if (endedAt !== undefined) {
        if (issue) await issues.close(issue.number, view.ending(incident, repository));
        if (issue) note(key, { issue: undefined });
        continue;
      }
      const written = view.issue(secrets.redactAll(incident), project.name, repository);
      const text = shortHash(JSON.stringify(written), 16);
      if (issue?.text === text) continue;
      const ownKey = `${kind.name} ${key}`;
      if (issue) await issues.update(ownKey, issue.number, written);
      note(key, { issue: { number: issue?.number ?? (await issues.open(ownKey, written, usersIn(incident))), text } });
    }
  }

  async function tellWebhook(incidents: readonly [string, Incident][]): Promise<void> {
    const news = incidents.filter(([, { announced = false, endedAt }]) => announced === (endedAt !== undefined));
    if (alerts?.webhook === undefined || news.length === 0) return;
    const shown = news.map(([key, incident]) =>
      secrets.redactAll({ ...incident, issue: told.get(key)?.issue ?? incident.issue }),
    );
    const body = JSON.stringify({ text: view.message(shown, project.name, github) });
    await send("The alert webhook", alerts.webhook, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body,
    });
    for (const [key, { announced }] of news) note(key, { announced: !announced });
  }

  const failures: Diagnostic[] = [];
  async function step(work: () => Promise<unknown>): Promise<void> {
    failures.push(...(await asWarnings(work)));
  }
  await step(async () => {
    const store = await workspace.state();
    const { content } = await readDocument(store, kind);
    const own = Object.entries(content.incidents).filter(([, { target }]) => targets.includes(target));
    await step(() => keepIssues(own));
    await step(() => tellWebhook(own));
    if (told.size === 0 && !own.some(([, { endedAt }]) => endedAt)) return;
    await updateDocument(store, kind, (current) => {
      const all = Object.entries(current.incidents).map(([key, each]) => [key, { ...each, ...told.get(key) }] as const);
      const kept = all.filter(([, { endedAt, issue, announced }]) => !endedAt || issue || announced);
      return told.size === 0 && kept.length === all.length ? current : { incidents: Object.fromEntries(kept) };
    });
  });
  return failures;
}

/** Tells a monitor that ticks still come, whatever became of this one. */
export async function sendHeartbeat({ host }: Workspace): Promise<Diagnostic[]> {
  const url = host.alerts?.heartbeat;
  return url === undefined ? [] : asWarnings(() => send("The heartbeat URL", url, {}));
}

async function asWarnings(work: () => Promise<unknown>): Promise<Diagnostic[]> {
  const failure = await attemptAsync(work);
  return failure instanceof DiagnosticError
    ? failure.diagnostics.map((each) => ({ ...each, severity: "warning" }))
    : [];
}

/** The address is a secret, so no message has any part of it. */
async function send(what: string, url: string, request: RequestInit): Promise<void> {
  const fix = "Check the secret that holds its address.";
  const reply = await fetch(url, { ...request, signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(() =>
    fail(`${what} gave no answer.`, fix),
  );
  await reply.body?.cancel();
  if (!reply.ok) fail(`${what} answered ${reply.status}.`, fix);
}

/** A team, an address or a person's full name cannot be assigned. */
function usersIn({ owner = "" }: Incident): string[] {
  return owner
    .split(", ")
    .flatMap((name) => name.match(/^@?([a-z\d][\w-]*)$/i)?.[1] ?? [])
    .slice(0, MOST_ASSIGNEES);
}
