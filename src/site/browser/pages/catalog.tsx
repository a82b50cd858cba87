import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { plural } from "../../../diagnostics/wording.ts";
import { Markdown } from "../markdown.tsx";
import { Ago, Filter, HEALTH_WORDS, NodeLink, Table } from "../parts.tsx";
import type { Route } from "../route.ts";
import { matcher, searchText } from "../search.tsx";
import { healthOf, kindOf, listed, nodeAt, site, WORST_FIRST } from "../site.ts";

const LONGEST_SUMMARY = 140;

export function CatalogPage({ route }: { route: Route }): VNode {
  const [query, setQuery] = useState("");
  const [kind, setKind] = useState("");
  const [folder, setFolder] = useState(route.folder ?? "");
  const [status, setStatus] = useState(route.status ?? "");
  const matches = matcher(query);
  const nodes = listed.filter(
    (position) =>
      ["", nodeAt(position).kind].includes(kind) &&
      ["", healthOf(position)].includes(status) &&
      isInFolder(position, folder) &&
      matches(searchText(position)),
  );
  const distinct = (key: "kind" | "folder"): [string, string][] =>
    [...new Set(listed.map((position) => nodeAt(position)[key]))].sort().map((value) => [value, value]);
  // The graph also links to folders that hold only other folders.
  const folders = new Map([...distinct("folder"), ...(route.folder ? [[route.folder, route.folder] as const] : [])]);
  const hasRuns = site.runs.length > 0;
  return (
    <>
      <h1>Catalog</h1>
      {site.overview && (
        <section class="card overview" aria-label="Overview">
          <Markdown text={site.overview} />
        </section>
      )}
      <div class="filters">
        <Filter label="Filter by name, text, tag or owner" value={query} onChange={setQuery} />
        <Choice label="All kinds" value={kind} options={distinct("kind")} onChange={setKind} />
        <Choice label="All folders" value={folder} options={[...folders]} onChange={setFolder} />
        {hasRuns && (
          <Choice
            label="Any status"
            value={status}
            options={WORST_FIRST.map((each) => [each, HEALTH_WORDS[each]])}
            onChange={setStatus}
          />
        )}
        <output class="muted">{plural(nodes.length, "node")}</output>
      </div>
      <div class="card">
        <Table<number>
          rows={nodes}
          step={100}
          cells={{
            Name: (position) => <NodeLink position={position} />,
            Kind: (position) => kindOf(nodeAt(position)),
            Folder: (position) => nodeAt(position).folder,
            Description: (position) => summaryOf(nodeAt(position).description),
            ...(hasRuns && {
              Built: (position) => nodeAt(position).lastBuild && <Ago at={nodeAt(position).lastBuild?.at} />,
            }),
          }}
        />
      </div>
    </>
  );
}

/** FOLDER/. leaves out the subfolders. */
export function isInFolder(position: number, folder: string): boolean {
  return folder === "" || `${nodeAt(position).folder}/./`.startsWith(`${folder}/`);
}

/** The start of its first paragraph, without Markdown's marks. */
function summaryOf(description = ""): string | undefined {
  const text = description.replace(/\n\s*\n.*/s, "").replace(/^#+ |^\*|\*\*|\*$|`|\[([^\]]*)\]\([^)]*\)/g, "$1");
  return text.length > LONGEST_SUMMARY ? `${text.slice(0, LONGEST_SUMMARY)}…` : text || undefined;
}

interface ChoiceProps {
  readonly label: string;
  readonly value: string;
  readonly options: readonly (readonly [value: string, text: string])[];
  readonly onChange: (value: string) => void;
}

function Choice({ label, value, options, onChange }: ChoiceProps): VNode {
  return (
    <select aria-label={label} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
      {[["", label], ...options].map(([each, text]) => (
        <option value={each}>{text}</option>
      ))}
    </select>
  );
}
