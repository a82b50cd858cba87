// A review builds no node whose writes it could not see.
import type { Graph } from "../../check/graph.ts";
import { createQueryFinder } from "../../check/offline/querying.ts";
import { entryOf, labelOf, type Manifest, type ManifestEntry, type ManifestNode, placeOf } from "../../dbt/manifest.ts";
import { error, failOnErrors } from "../../diagnostics/diagnostic.ts";
import { listNames } from "../../diagnostics/wording.ts";
import { groupBy } from "../../project/group-by.ts";
import { textsIn } from "../../project/texts-in.ts";
import { type NodeSettings, settingsOf, vouchesFor } from "../../staleness/node-settings.ts";
import { foreignKeysOf } from "./selection.ts";
import type { BuildTarget } from "./target.ts";

export const VOUCH = "set meta.dbt_ts.safe_in_review: true";

/** With no name, it answers for all that the node runs. */
export type Vouching = (nodeId: string | null, routine?: string) => boolean;

export function vouchingIn(manifest: Manifest): Vouching {
  const nodes = Object.values(manifest.nodes);
  // A setting that is wrong vouches for nothing.
  const settings = new Map(nodes.map((node): [string, NodeSettings] => [node.unique_id, settingsOf(node, () => {})]));
  const listing = [...settings.values()].filter(({ pureFunctions }) => pureFunctions.length > 0);
  const isSafe = ({ unique_id }: ManifestEntry): boolean => settings.get(unique_id)?.safeInReview === true;
  return (nodeId, routine) => {
    if (routine !== undefined) return listing.some((each) => vouchesFor(each, routine));
    const node = entryOf(manifest, nodeId ?? "");
    if (node?.resource_type === "unit_test")
      return settings.get(node.depends_on?.nodes?.[0] ?? "")?.safeInReview === true;
    if (node && node.resource_type !== "operation") return isSafe(node);
    // A project's hook has no meta, so its models speak for it.
    const name = node?.package_name ?? manifest.metadata.project_name;
    const models = nodes.filter((each) => each.package_name === name && each.resource_type === "model");
    return models.length > 0 && models.every(isSafe);
  };
}

/** Takes out of `selection` what cannot be watched, with all below it, which would otherwise read production's. */
export function holdBack(
  target: BuildTarget,
  selection: readonly ManifestEntry[],
  graph: Graph,
): { selection: ManifestEntry[]; notes: string[] } {
  const { dbt, manifest, facts, noPlugin } = target;
  const isVouched = vouchingIn(manifest);
  const sendsQueries = createQueryFinder(manifest);

  function whyUnwatched(node: ManifestNode): string | undefined {
    if (isVouched(node.unique_id)) return undefined;
    if (node.language === "python") return "Python can write anywhere";
    if (noPlugin === undefined || (node.resource_type === "seed" && hooksOf(node).length === 0)) return undefined;
    const queries = graph.get(node.unique_id)?.queries ?? [];
    const mayCall =
      queries.length === 0 ||
      queries.some(
        ({ analysis }) =>
          !analysis.parsed ||
          analysis.calls.some(
            ({ name, effect }) => effect === "writes" || (effect === "unknown" && !isVouched(null, name)),
          ),
      );
    const isRisky =
      hooksOf(node).length + foreignKeysOf(node).length > 0 ||
      sendsQueries(node) ||
      (mayCall && !facts.functionsCannotWrite);
    return isRisky ? `${noPlugin}, so hooks, foreign keys, queries and functions cannot be watched` : undefined;
  }

  const projectHooks = Object.values(manifest.nodes).filter(({ resource_type }) => resource_type === "operation");
  failOnErrors(
    (noPlugin && selection.length > 0 ? projectHooks : [])
      .filter(({ unique_id }) => !isVouched(unique_id))
      .map((hook) =>
        error(
          `The review cannot watch the hook ${labelOf(hook)}, since ${noPlugin}.`,
          "Build with dbt 1.8 or a later 1.x, or leave out --build.",
          placeOf(hook, dbt.project),
        ),
      ),
  );
  const unwatched = selection.flatMap(({ unique_id }) => {
    const node = manifest.nodes[unique_id];
    const reason = node && whyUnwatched(node);
    return reason ? { node, reason } : [];
  });
  const held = new Set(unwatched.map(({ node }) => node.unique_id));
  for (const id of held) for (const child of manifest.child_map[id] ?? []) held.add(child);
  const notes = [...groupBy(unwatched, ({ reason }) => reason)].map(([reason, group]) => {
    const names = listNames(group.map(({ node }) => labelOf(node)));
    return `Not built, since ${reason}: ${names}, and all below. For one that leaves production alone, ${VOUCH}.`;
  });
  return { selection: selection.filter(({ unique_id }) => !held.has(unique_id)), notes };
}

function hooksOf({ config }: ManifestNode): string[] {
  return textsIn([config["pre-hook"], config["post-hook"], config.sql_header]);
}
