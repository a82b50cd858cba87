import { render, type VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { listNames } from "../../diagnostics/wording.ts";
import { CatalogPage } from "./pages/catalog.tsx";
import { GraphPage } from "./pages/graph.tsx";
import { NodePage } from "./pages/node.tsx";
import { RunsPage } from "./pages/runs.tsx";
import { StatusPage } from "./pages/status.tsx";
import { OriginLinks, timeText } from "./parts.tsx";
import { hrefOf, type Route, useRoute } from "./route.ts";
import { Search } from "./search.tsx";
import { positions, site } from "./site.ts";

const PAGES = [
  { page: "status", title: "Status", Page: StatusPage },
  { page: "runs", title: "Runs", Page: RunsPage },
  { page: "catalog", title: "Catalog", Page: CatalogPage },
  { page: "graph", title: "Graph", Page: GraphPage },
] as const;

/** With nothing on record, the site is the project's docs. */
const HOME = site.runs.length + site.problems.length > 0 ? PAGES[0] : PAGES[2];

function App(): VNode {
  const route = useRoute();
  const current = route.node === undefined ? (PAGES.find(({ page }) => page === route.page) ?? HOME) : undefined;
  const place = hrefOf({ ...route, tab: undefined, column: undefined });
  const main = useRef<HTMLElement>(null);

  // As after loading a page, for a screen reader and the Tab key.
  useLayoutEffect(() => {
    document.title = `${main.current?.querySelector("h1")?.textContent} · ${site.project}`;
    if (route.column !== undefined) return;
    scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
  }, [place]);

  return (
    <>
      <header class="top">
        <a class="project" href={hrefOf({})}>
          {site.project} <span class="badge">{site.target}</span>
        </a>
        <nav aria-label="Pages">
          {PAGES.map(({ page, title }) => (
            <a href={hrefOf({ page })} aria-current={page === current?.page ? "page" : undefined}>
              {title}
            </a>
          ))}
        </nav>
        <Search />
      </header>
      <main key={place} ref={main} tabIndex={-1}>
        {site.caveats.map((caveat) => (
          <p class="outcome warning">{caveat}</p>
        ))}
        {current ? <current.Page route={route} /> : <NodeOrMissing route={route} />}
      </main>
      <footer>
        {site.unset.length > 0 && (
          <p>Table names and SQL hold placeholders for the unset variables {listNames(site.unset)}.</p>
        )}
        <p>
          Made by dbt-ts at {timeText(site.madeAt)} <OriginLinks commit={site.commit} />
        </p>
      </footer>
    </>
  );
}

function NodeOrMissing({ route }: { route: Route }): VNode {
  const position = positions.get(route.node ?? "");
  if (position !== undefined) return <NodePage position={position} route={route} />;
  return (
    <>
      <h1>Not in this project</h1>
      <p>There is no node {route.node}. It may have been renamed or removed.</p>
    </>
  );
}

render(<App />, document.body.appendChild(document.createElement("div")));
