import { Fragment, type VNode } from "preact";
import { useMemo } from "preact/hooks";
import { formatSeconds, plural } from "../../../diagnostics/wording.ts";
import type { SiteNode } from "../../data.ts";
import { closeAround, reach } from "../graph/around.ts";
import { Drawing } from "../graph/drawing.tsx";
import { NODE_LINKS, pictureOfNodes } from "../graph/nodes.ts";
import { Markdown, SafeLink } from "../markdown.tsx";
import { Ago, Badge, Card, NodeLink, OriginLinks, Slower, Table, useFirst } from "../parts.tsx";
import { hrefOf, type Route } from "../route.ts";
import { childrenOf, isTest, kindOf, nodeAt, testsOf, titleOf, WORST_FIRST } from "../site.ts";
import { Code } from "./code.tsx";
import { Columns } from "./columns.tsx";
import { History } from "./history.tsx";

export function NodePage({ position, route }: { position: number; route: Route }): VNode {
  const node = nodeAt(position);
  const { id, folder, status, description, facts, columns, code, streaks = [] } = node;
  const tests = testsOf(position).toSorted(
    (a, b) => WORST_FIRST.indexOf(nodeAt(a).status) - WORST_FIRST.indexOf(nodeAt(b).status),
  );
  const tabs = [
    { tab: "Columns", count: columns.length, view: () => <Columns position={position} chosen={route.column} /> },
    { tab: "Tests", count: tests.length, view: () => <Tests tests={tests} /> },
    { tab: "History", count: streaks.length && undefined, view: () => <History node={node} /> },
    { tab: "Code", count: code.length && undefined, view: () => code.map((listing) => <Code listing={listing} />) },
  ].filter(({ count }) => count !== 0);
  const current = tabs.find(({ tab }) => tab.toLowerCase() === route.tab) ?? tabs[0];
  const failingTests = tests.filter((test) => nodeAt(test).status === "failed");

  return (
    <>
      <p class="muted crumbs">
        {kindOf(node)} in <a href={hrefOf({ page: "catalog", folder })}>{folder}</a>
      </p>
      <div class="title">
        <h1>{titleOf(node)}</h1>
        {status !== "none" && (status !== "ok" || failingTests.length === 0) && <Badge status={status} />}
        {failingTests.length > 0 && <Badge status="failed">{`${plural(failingTests.length, "test")} failing`}</Badge>}
        <Slower node={node} />
      </div>
      <div class="about">
        <div>
          {description ? <Markdown text={description} /> : !isTest(node) && <p class="muted">It has no description.</p>}
          <Outcome node={node} />
          <Names label="Blocked by" positions={status === "blocked" ? failuresAbove(position) : []} />
          <Names label="Failing tests" positions={failingTests} />
        </div>
        <dl class="facts">
          {facts.map(([label, value]) => (
            <>
              <dt>{label}</dt>
              <dd>
                <SafeLink href={value}>{value}</SafeLink>
              </dd>
            </>
          ))}
        </dl>
      </div>
      <Names label={isTest(node) ? "Tests" : "Reads"} positions={node.parents} />
      <Names label="Read by" positions={childrenOf(position)} />
      {!isTest(node) && <Lineage position={position} />}
      {current && (
        <div class="card">
          <nav class="tabs" aria-label="Details">
            {tabs.map(({ tab, count }) => (
              <a
                href={hrefOf({ node: id, tab: tab.toLowerCase() })}
                aria-current={tab === current.tab ? "page" : undefined}
              >
                {tab} {count && <small>{count}</small>}
              </a>
            ))}
          </nav>
          <Fragment key={current.tab}>{current.view()}</Fragment>
        </div>
      )}
    </>
  );
}

function failuresAbove(position: number): number[] {
  const above = [...reach([position], NODE_LINKS.up).keys()];
  const suspects = new Set([...above, ...above.flatMap(testsOf)]);
  return [...suspects].filter((each) => each !== position && nodeAt(each).status === "failed");
}

/** What the last runs made of it, and why. */
function Outcome({ node }: { node: SiteNode }): VNode {
  const { status, lastBuild, passedOver, freshness, schema, streaks: [streak] = [] } = node;
  return (
    <div class={`outcome ${status}`}>
      {status === "failed" && streak && (
        <p>
          It first failed <Ago at={streak.since} />. <OriginLinks {...streak} />
        </p>
      )}
      {passedOver && (
        <p>
          It was skipped <Ago at={passedOver.at} />, because {passedOver.why}.
        </p>
      )}
      {lastBuild && (
        <p>
          It last ran <Ago at={lastBuild.at} />
          {schema && ` in the schema ${schema}`} and took {formatSeconds(lastBuild.seconds ?? 0)}.
          {lastBuild.why && ` It ran because ${lastBuild.why}.`}
        </p>
      )}
      {freshness && (
        <p>
          It was checked <Ago at={freshness.checkedAt} />, and{" "}
          {freshness.loadedAt === undefined ? (
            "was empty or could not be read"
          ) : (
            <>
              its last load was <Ago at={freshness.loadedAt} />
            </>
          )}
          .
        </p>
      )}
    </div>
  );
}

function Names({ label, positions }: { label: string; positions: readonly number[] }): VNode | null {
  const [shown, more] = useFirst(positions, 8);
  return positions.length === 0 ? null : (
    <p class="names">
      <span class="muted">{label}</span>
      {shown.map((position) => (
        <NodeLink position={position} />
      ))}
      {more}
    </p>
  );
}

function Lineage({ position }: { position: number }): VNode | null {
  const part = useMemo(() => closeAround(position, NODE_LINKS), [position]);
  const picture = useMemo(() => pictureOfNodes(part, [position]), [part]);
  return part.keys.length === 1 ? null : (
    <Card
      title="Lineage"
      aside={part.isCut && <a href={hrefOf({ page: "graph", around: nodeAt(position).id })}>Show more</a>}
    >
      <Drawing picture={picture} label="Lineage of the node" caption={part.caption} />
    </Card>
  );
}

function Tests({ tests }: { tests: readonly number[] }): VNode {
  return (
    <Table
      rows={tests}
      cells={{
        Test: (test) => <NodeLink position={test}>{nodeAt(test).test?.title}</NodeLink>,
        Column: (test) => nodeAt(test).test?.column,
        Status: (test) => <Badge status={nodeAt(test).status} />,
        "Last run": (test) => <Ago at={nodeAt(test).lastBuild?.at} />,
      }}
    />
  );
}
