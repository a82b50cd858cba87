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
import { listed, nodeAt } from "../site.ts";
import { isInFolder } from "./catalog.tsx";

export function GraphPage({ route: { folder = "" } }: { route: Route }): VNode {
  const [query, setQuery] = useState("");
  const { picture, caption } = useMemo(() => choosePicture(folder, query.trim()), [folder, query]);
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

function choosePicture(folder: string, query: string): { picture: Picture; caption: string } {
  const inFolder = listed.filter((position) => isInFolder(position, folder));
  const matches = matcher(query);
  const isNamed = ({ name }: { name: string }): boolean => matches(name.toLowerCase());
  const named = inFolder.filter((position) => isNamed(nodeAt(position)));
  const nodes = named.length > 0 ? named : inFolder.filter((position) => nodeAt(position).columns.some(isNamed));
  const found = `${plural(nodes.length, "node")}${query && named.length === 0 ? " with such a column" : ""}.`;

  const groups = nodes.length > MOST_BOXES && query === "" ? groupByFolder(nodes) : undefined;
  if (groups) return { picture: pictureOfFolders(groups), caption: `${found} Choose a folder to see its own.` };
  const part = around(nodes, NODE_LINKS);
  const cut =
    part.keys.length < nodes.length
      ? ` The first ${part.keys.length} are drawn, so narrow the search.`
      : " Of what lies before and after, only the nearest is drawn.";
  return {
    picture: pictureOfNodes(part, nodes.length < listed.length ? nodes : []),
    caption: found + (part.isCut ? cut : ""),
  };
}
