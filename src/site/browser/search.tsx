import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Mark } from "./parts.tsx";
import { hrefOf } from "./route.ts";
import { healthOf, isTest, kindOf, nodeAt, site } from "./site.ts";

const MOST_RESULTS = 30;

interface Entry {
  readonly position: number;
  readonly column?: string;
  /** In lower case: its own name, the same with its node's, and all else that it is found by. */
  readonly name: string;
  readonly path: string;
  readonly text: string;
}

/** Whether `text` has every word of `query`, in any order and letter case. */
export function matcher(query: string): (text: string) => boolean {
  const words = query.toLowerCase().split(/\s+/);
  return (text) => words.every((word) => text.includes(word));
}

/** What a node is found by, in lower case. */
export function searchText(position: number): string {
  const { name, folder, description = "", facts } = nodeAt(position);
  return [name, folder, description, ...facts.map(([, value]) => value)].join(" ").toLowerCase();
}

let entries: readonly Entry[] | undefined;

function entriesOf(position: number): Entry[] {
  const node = nodeAt(position);
  const name = node.name.toLowerCase();
  const columns = node.columns.map(({ name: column, description = "" }) => {
    const path = `${name}.${column.toLowerCase()}`;
    return { position, column, name: column.toLowerCase(), path, text: `${path} ${description.toLowerCase()}` };
  });
  return node.hidden ? [] : [{ position, name, path: name, text: searchText(position) }, ...columns];
}

function find(query: string): Entry[] {
  const wanted = query.trim().toLowerCase();
  if (wanted === "") return [];
  entries ??= site.nodes.flatMap((_, position) => entriesOf(position)).sort((a, b) => a.name.length - b.name.length);
  const matches = matcher(wanted);
  // The whole name first, then part of it, then a description. Within each: nodes, columns, tests, short names first.
  const ranks: Entry[][] = Array.from({ length: 12 }, () => []);
  for (const entry of entries) {
    const { name, path, text, column, position } = entry;
    if (!matches(text)) continue;
    const fit = name === wanted || path === wanted ? 0 : matches(name) ? 1 : matches(path) ? 2 : 3;
    ranks[fit * 3 + (isTest(nodeAt(position)) ? 2 : column === undefined ? 0 : 1)]?.push(entry);
  }
  return ranks.flat().slice(0, MOST_RESULTS);
}

/** Finds nodes and columns. "/" comes here from anywhere, the arrow keys choose, and Enter goes there. */
export function Search(): VNode {
  const [query, setQuery] = useState("");
  const [chosen, setChosen] = useState(0);
  const input = useRef<HTMLInputElement>(null);
  const results = useMemo(() => find(query), [query]);
  const hrefs = results.map(({ position, column }) => hrefOf({ node: nodeAt(position).id, column }));

  useLayoutEffect(() => {
    function focusOnSlash(event: KeyboardEvent): void {
      if (event.key !== "/" || event.target instanceof HTMLInputElement) return;
      event.preventDefault();
      input.current?.focus();
    }
    addEventListener("keydown", focusOnSlash);
    return () => removeEventListener("keydown", focusOnSlash);
  }, []);
  useEffect(() => {
    document.getElementById(`result-${chosen}`)?.scrollIntoView({ block: "nearest" });
  }, [chosen]);

  function type(text: string): void {
    setQuery(text);
    setChosen(0);
  }
  function onKeyDown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const href = hrefs[chosen];
    if (step !== undefined && href !== undefined) setChosen((chosen + step + hrefs.length) % hrefs.length);
    else if (event.key === "Enter" && href !== undefined) {
      location.hash = href;
      type("");
    } else return;
    event.preventDefault();
  }

  const isOpen = query.trim() !== "";
  return (
    <div class="search">
      <input
        ref={input}
        type="search"
        // biome-ignore lint/a11y/noRedundantRoles: Only a `list` with a value implies it, and the types ask for the key.
        role="combobox"
        list={undefined}
        aria-label="Search"
        aria-expanded={isOpen}
        aria-controls="results"
        aria-activedescendant={results.length > 0 ? `result-${chosen}` : undefined}
        placeholder="Search nodes and columns"
        autocomplete="off"
        value={query}
        onInput={(event) => type(event.currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      {!isOpen && <kbd>/</kbd>}
      {isOpen && (
        // Safari gives a link no focus, so a press would close the list before its click.
        <div id="results" role="listbox" aria-label="Results" onMouseDown={(event) => event.preventDefault()}>
          {results.map(({ position, column }, at) => (
            <a
              id={`result-${at}`}
              role="option"
              aria-selected={at === chosen}
              tabIndex={-1}
              href={hrefs[at]}
              onClick={() => type("")}
            >
              <Mark status={healthOf(position)} />
              <span>{column === undefined ? nodeAt(position).name : `${nodeAt(position).name}.${column}`}</span>
              <small>{column === undefined ? kindOf(nodeAt(position)) : "column"}</small>
            </a>
          ))}
          {results.length === 0 && <p class="muted">Nothing matches.</p>}
        </div>
      )}
    </div>
  );
}
