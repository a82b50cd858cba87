// The address says what is shown, so that Back works and a link can be shared, also from a file.
import { useEffect, useState } from "preact/hooks";

export interface Route {
  readonly page?: string;
  /** A node's id. */
  readonly node?: string;
  readonly tab?: string;
  readonly column?: string;
  /** The id of the node that the graph is drawn around. */
  readonly around?: string;
  readonly folder?: string;
  readonly status?: string;
}

export function hrefOf(route: Route): string {
  return `#${new URLSearchParams(Object.entries(route).filter(([, value]) => value !== undefined))}`;
}

export function useRoute(): Route {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = (): void => setHash(location.hash);
    addEventListener("hashchange", follow);
    follow();
    return () => removeEventListener("hashchange", follow);
  }, []);
  return Object.fromEntries(new URLSearchParams(hash.slice(1)));
}
