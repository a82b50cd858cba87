import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { plural } from "../../../diagnostics/wording.ts";
import { around, MOST_BOXES } from "../graph/around.ts";
import { Drawing } from "../graph/drawing.tsx";
import type { Picture } from "../graph/layout.ts";
import { groupByFolder, NODE_LINKS, pictureOfFolders, pictureOfNodes } from "../graph/nodes.ts";
import { Filter } from "../parts.tsx";
import { hrefOf, type Route } from "../route.ts";
import { matcher } from "../search.tsx";
import { listed, nodeAt, positions } from "../site.ts";
import { isInFolder } from "./catalog.tsx";

/** More nodes than this are drawn without their relatives. */
const FEW_NODES = 15;

interface View {
  readonly picture: Picture;
  readonly caption: string;
}

export function GraphPage({ route: { folder = "", around: id = "" } }: { route: Route }): VNode {
  const [query, setQuery] = useState("");
  const centre = query === "" ? positions.get(id) : undefined;
  const { picture, caption } = useMemo(
    () =>
      centre === undefined
        ? viewOfSearch(folder, query.trim())
        : viewOfNodes([centre], `Around ${nodeAt(centre).name}.`),
    [folder, query, centre],
  );
  return (
    <>
      <h1>{folder || "Graph"}</h1>
      <div class="filters">
        <Filter label="Find in the graph, by node or column" value={query} onChange={setQuery} />
        <output class="muted">{caption}</output>
        {folder && <a href={hrefOf({ page: "catalog", folder })}>List this folder</a>}
      </div>
      {picture.boxes.length > 0 && (
        <div class="card tall">
          <Drawing picture={picture} label="Graph" />
        </div>
      )}
    </>
  );
}

function viewOfSearch(folder: string, query: string): View {
  const inFolder = listed.filter((position) => isInFolder(position, folder));
  const matches = matcher(query);
  const isNamed = ({ name }: { name: string }): boolean => matches(name.toLowerCase());
  const named = inFolder.filter((position) => isNamed(nodeAt(position)));
  const nodes = named.length > 0 ? named : inFolder.filter((position) => nodeAt(position).columns.some(isNamed));
  const found = `${plural(nodes.length, "node")}${query && named.length === 0 ? " with such a column" : ""}.`;

  const groups = nodes.length > MOST_BOXES && query === "" ? groupByFolder(nodes) : undefined;
  if (groups) return { picture: pictureOfFolders(groups), caption: `${found} Choose a folder to see its own.` };
  return viewOfNodes(nodes, found);
}

function viewOfNodes(nodes: readonly number[], found: string): View {
  const part = around(nodes, NODE_LINKS, nodes.length > FEW_NODES ? Math.min(nodes.length, MOST_BOXES) : MOST_BOXES);
  const hasRelatives = part.keys.length > nodes.length;
  const cut = part.keys.length < nodes.length ? `The first ${part.keys.length} are drawn, so narrow the search.` : "";
  return {
    picture: pictureOfNodes(part, hasRelatives ? nodes : []),
    caption: `${found} ${hasRelatives ? part.caption : cut}`,
  };
}
