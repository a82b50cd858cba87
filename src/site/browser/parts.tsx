// The small pieces that every page is made of.
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { formatSeconds, formatTime } from "../../diagnostics/wording.ts";
import type { Health, Origin, SiteNode } from "../data.ts";
import { hrefOf } from "./route.ts";
import { healthOf, labelOf, nodeAt, site } from "./site.ts";

export const DAY_MS = 86_400_000;

export const HEALTH_WORDS: Readonly<Record<Health, string>> = {
  failed: "Failing",
  late: "Late",
  warning: "Warning",
  blocked: "Blocked",
  ok: "OK",
  none: "No status",
};

/** Each has a shape of its own, for those who cannot tell the colours apart. */
const MARKS: Readonly<Record<Health, string>> = {
  failed: "M5.5 5.5l5 5m0-5l-5 5",
  late: "M8 4.5V8l2.5 1.5",
  warning: "M8 4.5v4m0 2.7v.1",
  blocked: "M5 8h6",
  ok: "M4.8 8.2L7 10.4l4.2-4.6",
  none: "",
};

export function Mark({ status }: { status: Health }): VNode {
  return (
    <svg class={`mark ${status}`} viewBox="0 0 16 16" role="img" aria-label={HEALTH_WORDS[status]}>
      <circle cx="8" cy="8" r={status === "none" ? 3 : 8} />
      <path d={MARKS[status]} />
    </svg>
  );
}

export function Badge({ status, children }: { status: Health; children?: string }): VNode {
  return <span class={`badge ${status}`}>{children ?? HEALTH_WORDS[status]}</span>;
}

export function Slower({ node: { usualSeconds } }: { node: SiteNode }): VNode | null {
  return usualSeconds === undefined ? null : (
    <Badge status="warning">{`Slower, was ${formatSeconds(usualSeconds)}`}</Badge>
  );
}

export function NodeLink({ position, children }: { position: number; children?: string }): VNode {
  const node = nodeAt(position);
  return (
    <a class="node-link" href={hrefOf({ node: node.id })}>
      <Mark status={healthOf(position)} />
      <span>{children ?? labelOf(node)}</span>
    </a>
  );
}

export const timeText = (at: number): string => formatTime(new Date(at).toISOString());

export const dayText = (at: number): string =>
  new Date(at).toLocaleDateString("en", { month: "short", day: "numeric", timeZone: "UTC" });

/** Such as "3 hours ago", by the reader's clock. */
export function Ago({ at }: { at: number | undefined }): VNode {
  if (at === undefined) return <span class="muted">never</span>;
  const minutes = (at - Date.now()) / 60_000;
  const size = Math.abs(minutes);
  const [unit, length] =
    size < 90 ? (["minute", 1] as const) : size < 2880 ? (["hour", 60] as const) : (["day", 1440] as const);
  const text = size < 1 ? "just now" : new Intl.RelativeTimeFormat("en").format(Math.round(minutes / length), unit);
  return <time title={timeText(at)}>{text}</time>;
}

/** Links to GitHub where the site knows its repository. */
export function OriginLinks({ commit, job, issue }: Origin & { issue?: number }): VNode {
  const { repository } = site;
  const link = (path: string, text: string): VNode | false =>
    repository !== undefined && <a href={`${repository}/${path}`}>{text}</a>;
  return (
    <span class="origin">
      {commit && <code>{link(`commit/${encodeURIComponent(commit)}`, commit.slice(0, 7)) || commit.slice(0, 7)}</code>}
      {job ? link(`actions/runs/${job}`, "Log") : false}
      {issue ? link(`issues/${issue}`, `Issue #${issue}`) : false}
    </span>
  );
}

export function Card({
  title,
  aside,
  children,
}: {
  title: string;
  aside?: ComponentChildren;
  children: ComponentChildren;
}): VNode {
  return (
    <section class="card" aria-label={title}>
      <header>
        <h2>{title}</h2>
        {aside}
      </header>
      {children}
    </section>
  );
}

/** The first `step` items, and a button for more, so that a long list costs no more to show than a short one. */
export function useFirst<Item>(items: readonly Item[], step: number): [readonly Item[], VNode | false] {
  const [most, setMost] = useState(step);
  const more = items.length > most && (
    <button type="button" class="more" onClick={() => setMost(most * 4)}>
      Show more ({items.length - most} left)
    </button>
  );
  return [items.slice(0, most), more];
}

interface TableProps<Row> {
  readonly rows: readonly Row[];
  /** From each heading to its cell. On a phone, a row becomes a block and its empty cells go. */
  readonly cells: Readonly<Record<string, (row: Row) => ComponentChildren>>;
  readonly step?: number;
}

export function Table<Row>({ rows, cells, step = 50 }: TableProps<Row>): VNode {
  const [shown, more] = useFirst(rows, step);
  return (
    <>
      <table class="rows">
        <thead>
          <tr>
            {Object.keys(cells).map((heading) => (
              <th>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map((row) => (
            <tr>
              {Object.entries(cells).map(([heading, cell]) => (
                <td data-heading={heading}>{cell(row)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {more}
    </>
  );
}

export function Filter({
  label,
  value,
  onChange,
}: {
  label: string;
  value: string;
  onChange: (text: string) => void;
}): VNode {
  return (
    <input
      type="search"
      aria-label={label}
      placeholder={label}
      value={value}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}
