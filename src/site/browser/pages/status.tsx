import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { formatSeconds, listNames, plural } from "../../../diagnostics/wording.ts";
import type { Problem, SiteDay } from "../../data.ts";
import { around, reach } from "../graph/around.ts";
import { Drawing } from "../graph/drawing.tsx";
import { NODE_LINKS, pictureOfNodes } from "../graph/nodes.ts";
import {
  Ago,
  Badge,
  Card,
  HEALTH_WORDS,
  Mark,
  NodeLink,
  OriginLinks,
  Slower,
  Table,
  timeText,
  useFirst,
} from "../parts.tsx";
import { hrefOf } from "../route.ts";
import { childrenOf, healthOf, listed, nodeAt, site, testsOf, titleOf, WORST_FIRST, worstOf } from "../site.ts";
import { Timeline } from "./runs.tsx";

const [MOST_PROBLEMS, DRAWN_PROBLEMS, DRAWN_BOXES] = [6, 3, 18];

export function StatusPage(): VNode {
  const { problems, runs, schedules, madeAt } = site;
  const [shown, more] = useFirst(problems, MOST_PROBLEMS);
  const sources = listed
    .filter((position) => nodeAt(position).freshness)
    .sort((a, b) => WORST_FIRST.indexOf(nodeAt(a).status) - WORST_FIRST.indexOf(nodeAt(b).status));
  const secondsOf = (position: number): number => nodeAt(position).lastBuild?.seconds ?? 0;
  const slowest = listed.filter(secondsOf).sort((a, b) => secondsOf(b) - secondsOf(a));
  return (
    <>
      <div class="headline">
        <Mark status={worstOf([...problems.map(({ status }) => status), runs.length > 0 ? "ok" : "none"])} />
        <div>
          <h1>{headline()}</h1>
          <p class="muted">
            As of {timeText(madeAt)}, <Ago at={madeAt} />.
            {site.repository && runs.length > 0 && " A run that changes nothing makes no new site."}
            {runs.length === 0 && ` A build of the target ${site.target} through dbt-ts will show here.`}
          </p>
        </div>
      </div>
      {problems.length > 0 && (
        <section class="card" aria-label="Problems">
          <ul class="problems">
            {shown.map((problem) => (
              <ProblemItem problem={problem} />
            ))}
          </ul>
          {more}
        </section>
      )}
      {runs.length > 0 && <Figures />}
      {runs.length > 0 && (
        <Card title="Recent runs" aside={<a href={hrefOf({ page: "runs" })}>All runs</a>}>
          <Timeline days={site.days.slice(0, 7)} />
        </Card>
      )}
      <Affected />
      {schedules.length > 0 && (
        <Card title="Schedules">
          <Table
            rows={schedules}
            cells={{
              Name: ({ name }) => <b>{name}</b>,
              Status: ({ status }) => <Badge status={status} />,
              When: ({ when }) => when,
              Builds: ({ builds }) => builds,
              "Last run": ({ lastRun }) => <Ago at={lastRun} />,
              "Last success": ({ lastSuccess }) => <Ago at={lastSuccess} />,
              Next: ({ next }) => next && timeText(next),
            }}
          />
        </Card>
      )}
      <div class="halves">
        {sources.length > 0 && (
          <Card title="Source freshness">
            <Table
              rows={sources}
              step={6}
              cells={{
                Source: (position) => <NodeLink position={position} />,
                Loaded: (position) =>
                  nodeAt(position).freshness?.loadedAt && <Ago at={nodeAt(position).freshness?.loadedAt} />,
                Checked: (position) => <Ago at={nodeAt(position).freshness?.checkedAt} />,
              }}
            />
          </Card>
        )}
        {slowest.length > 0 && (
          <Card title="Slowest to build">
            <Table
              rows={slowest}
              step={6}
              cells={{
                Node: (position) => <NodeLink position={position} />,
                Took: (position) => (
                  <>
                    {formatSeconds(secondsOf(position))} <Slower node={nodeAt(position)} />
                  </>
                ),
                Built: (position) => <Ago at={nodeAt(position).lastBuild?.at} />,
              }}
            />
          </Card>
        )}
      </div>
    </>
  );
}

function headline(): string {
  const [failing = 0, late = 0, warnings = 0] = ["failed", "late", "warning"].map(
    (wanted) => site.problems.filter(({ status }) => status === wanted).length,
  );
  const counts = [failing && `${failing} failing`, late && `${late} late`, warnings && plural(warnings, "warning")];
  return counts.filter(Boolean).join(", ") || (site.runs.length > 0 ? "Nothing is failing or late" : "No runs yet");
}

function ProblemItem({ problem }: { problem: Problem }): VNode {
  const { status, name, text, node, since } = problem;
  const tested = node === undefined ? [] : (nodeAt(node).test?.nodes ?? []);
  const below = node === undefined ? [] : [...reach([node, ...tested], childrenOf).keys()];
  const reached = new Set([...below, ...[...below, ...tested, node ?? -1].flatMap(testsOf)]);
  const blocked = status === "failed" ? [...reached].filter((each) => nodeAt(each).status === "blocked").length : 0;
  const exposures = below.map(nodeAt).filter(({ kind }) => kind === "exposure");
  return (
    <li>
      <Badge status={status} />
      <div>
        <b>{node === undefined ? name : <a href={hrefOf({ node: nodeAt(node).id })}>{titleOf(nodeAt(node))}</a>}</b>
        <p>
          {text} {blocked > 0 && `Below it, ${plural(blocked, "node is", "nodes are")} blocked.`}
          {exposures.length > 0 &&
            ` It feeds ${listNames(
              exposures.map(({ name }) => name),
              3,
            )}.`}
        </p>
      </div>
      <span class="muted">
        {since !== undefined && (
          <>
            began <Ago at={since} />{" "}
          </>
        )}
        <OriginLinks {...problem} />
      </span>
    </li>
  );
}

/** Where in the project the first few problems lie. */
function Affected(): VNode | null {
  const { picture, caption } = useMemo(() => {
    const troubled = site.problems.flatMap(({ node }) =>
      node === undefined ? [] : (nodeAt(node).test?.nodes ?? node),
    );
    const starts = [...new Set(troubled)].slice(0, DRAWN_PROBLEMS);
    const part = around(starts, NODE_LINKS, DRAWN_BOXES);
    const which = new Set(troubled).size > starts.length ? `For the first ${starts.length}: ` : "";
    return { picture: pictureOfNodes(part, starts), caption: which + part.caption };
  }, []);
  return picture.edges.length === 0 ? null : (
    <Card title="What is affected">
      <Drawing picture={picture} label="Lineage of the problems" caption={caption} />
    </Card>
  );
}

function Figures(): VNode {
  const { runs, days } = site;
  const sum = (key: keyof SiteDay): number => days.reduce((total, day) => total + day[key], 0);
  const statuses = listed.map(healthOf);
  const counts = WORST_FIRST.map((status) => [status, statuses.filter((each) => each === status).length] as const);
  return (
    <div class="figures">
      <Figure title="Last run" value={<Ago at={runs[0]?.at} />}>
        {runs[0]?.command}
      </Figure>
      <Figure title={`Runs on ${plural(days.length, "day")}`} value={sum("runs")}>
        {sum("failed")} failed, {sum("idle")} had nothing to build
      </Figure>
      <Figure title="Time saved by skipping" value={formatSeconds(sum("secondsSaved"))}>
        estimated from earlier builds
      </Figure>
      <Figure title="Nodes" value={listed.length}>
        {counts.map(
          ([status, count]) =>
            count > 0 && (
              <a class="node-link" title={HEALTH_WORDS[status]} href={hrefOf({ page: "catalog", status })}>
                <Mark status={status} /> {count}
              </a>
            ),
        )}
      </Figure>
    </div>
  );
}

function Figure({
  title,
  value,
  children,
}: {
  title: string;
  value: ComponentChildren;
  children: ComponentChildren;
}): VNode {
  return (
    <section class="card figure" aria-label={title}>
      <h2>{title}</h2>
      <strong>{value}</strong>
      <p>{children}</p>
    </section>
  );
}
