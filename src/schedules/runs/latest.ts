// What the site tells beside a node's results: why it last ran or did not, and how fresh each source was.
import type { ReasonKind } from "../../staleness/decision.ts";
import type { SourceLoad } from "../../staleness/freshness.ts";
import type { FinishedRun } from "./finished-run.ts";

const MOST_PARENTS = 3;

/** A reason's own text can name things in the warehouse, so only its kind is kept. */
export interface Latest {
  readonly id: string;
  /** Only where it is not the target's own. */
  readonly schema?: string;
  /** The last run that selected it. */
  readonly at: string;
  /** Why that run did not come to a result for it. `blocked` is by a failure above it. */
  readonly passedOver?: "fresh" | "waiting" | "blocked";
  /** Of its last result. A build without `--only-stale` has no reason. */
  readonly seconds?: number;
  readonly reason?: ReasonKind;
  /** The ids of the parents that had new data or were stale then. */
  readonly after?: readonly string[];
}

export interface CheckedSource extends SourceLoad {
  readonly checkedAt: string;
}

export interface LatestLog {
  /** Keyed as the log's nodes. Tests are left out, since they would treble its size. */
  readonly latest?: Readonly<Record<string, Latest>>;
  readonly sources?: Readonly<Record<string, CheckedSource>>;
}

/** Whatever no run has met since `oldest` is dropped. */
export function withLatest(log: LatestLog, run: FinishedRun, schema: string | undefined, oldest: string): LatestLog {
  const { startedAt: at, results, decisions = [], edges = [] } = run;
  const latest = new Map(Object.entries(log.latest ?? {}).filter(([, each]) => each.at >= oldest));
  function note(id: string, news: Partial<Latest>): void {
    const key = [id, schema ?? []].flat().join(" ");
    if (/^(model|seed|snapshot|function)\./.test(id)) latest.set(key, { ...latest.get(key), id, schema, at, ...news });
  }
  const reasons = new Map(decisions.map(({ id, reason }) => [id, reason.kind]));
  const parents = new Map<string, string[]>();
  for (const [from, to] of edges) parents.set(to, [...(parents.get(to) ?? []), from].slice(0, MOST_PARENTS));

  for (const [id, kind] of reasons) if (kind === "fresh" || kind === "waiting") note(id, { passedOver: kind });
  for (const { id, status, seconds } of results) {
    const ran = { seconds: Math.round(seconds * 100) / 100, reason: reasons.get(id), after: parents.get(id) };
    note(id, status === "skipped" ? { passedOver: "blocked" } : { ...ran, passedOver: undefined });
  }
  const sources = Object.entries(withLoads(log, run).sources ?? {}).filter(([, each]) => each.checkedAt >= oldest);
  return { latest: Object.fromEntries(latest), sources: Object.fromEntries(sources) };
}

/** For a run with nothing stale, which is worth a write only where a source has become late or has recovered. */
export function withNewFreshness<Log extends LatestLog>(log: Log, run: FinishedRun): Log {
  const isNews = run.loads?.some(({ id, status }) => log.sources?.[id]?.status !== status);
  return isNews ? withLoads(log, run) : log;
}

function withLoads<Log extends LatestLog>(log: Log, { loads = [], startedAt }: FinishedRun): Log {
  const checked = loads.map((load) => [load.id, { ...load, checkedAt: startedAt }]);
  return { ...log, sources: { ...log.sources, ...Object.fromEntries(checked) } };
}
