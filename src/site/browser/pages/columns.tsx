import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { ColumnPlace } from "../../data.ts";
import { traceColumn } from "../graph/columns.ts";
import { Drawing } from "../graph/drawing.tsx";
import { Markdown } from "../markdown.tsx";
import { Filter, NodeLink } from "../parts.tsx";
import { hrefOf } from "../route.ts";
import { matcher } from "../search.tsx";
import { nodeAt, testsOf } from "../site.ts";

/** With more columns than this, they get a filter. */
const FEW = 15;

/** The `chosen` column shows its lineage. */
export function Columns({ position, chosen }: { position: number; chosen: string | undefined }): VNode {
  const { id, columns, gap } = nodeAt(position);
  const [query, setQuery] = useState("");
  const matches = matcher(query);
  const testsOn = (name: string): number[] =>
    testsOf(position).filter(
      (test) => nodeAt(test).test?.column?.replace(/["`]/g, "").toLowerCase() === name.toLowerCase(),
    );
  return (
    <>
      <div class="filters inset">
        {columns.length > FEW && <Filter label="Filter columns" value={query} onChange={setQuery} />}
        <span class="muted">
          Choose a column to see where it comes from and what reads it.
          {gap && ` Columns or links may be missing here, because ${gap}.`}
        </span>
      </div>
      <ul class="columns">
        {columns.map(
          ({ name, type, description = "" }, column) =>
            (name === chosen || matches(`${name} ${description}`.toLowerCase())) && (
              <li key={name}>
                <a
                  class="column"
                  href={hrefOf({ node: id, column: name === chosen ? undefined : name })}
                  aria-expanded={name === chosen}
                >
                  {name}
                </a>
                <code class="muted">{type}</code>
                <div>{description && <Markdown text={description} />}</div>
                <div class="names">
                  {testsOn(name).map((test) => (
                    <NodeLink position={test}>{nodeAt(test).test?.title}</NodeLink>
                  ))}
                </div>
                {name === chosen && <ColumnLineage place={[position, column]} />}
              </li>
            ),
        )}
      </ul>
    </>
  );
}

function ColumnLineage({ place }: { place: ColumnPlace }): VNode {
  const { caption, picture } = useMemo(() => traceColumn(place), [...place]);
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const row = element.current?.parentElement;
    row?.querySelector("a")?.focus({ preventScroll: true });
    row?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <div class="column-lineage" ref={element}>
      <Drawing picture={picture} label="Lineage of the column" caption={caption} />
    </div>
  );
}
