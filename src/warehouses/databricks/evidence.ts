import { type Ask, type Evidence, type Named, Refusal, recordsIn } from "../evidence.ts";
import { describe, sparkEvidence } from "../spark/evidence.ts";

/** Predictive optimization runs these by itself. Each makes a version, and changes no row. */
const UPKEEP = /^(OPTIMIZE|VACUUM (START|END)|COMPUTE STATS)$/;
const VERSIONS_READ = 20;
const POLICY_LABELS = ["Row Filter", "# Column Masks"];

export const databricksEvidence: Evidence = {
  ...sparkEvidence,
  appliesNewQuery: true,
  async list(table, ask) {
    const found = await describe(table, ask);
    if (found === undefined) return undefined;
    const { listing, details } = found;
    const isDelta = details.get("Provider") === "delta" && /^(MANAGED|EXTERNAL)$/.test(details.get("Type") ?? "");
    const [isInherited, version] = await Promise.all([
      mayInheritPolicy(table, ask),
      isDelta ? versionOf(table, ask) : undefined,
    ]);
    // A policy can read other tables, so the rows that it gives have to be read.
    const hasPolicy = isInherited || POLICY_LABELS.some((label) => details.has(label));
    return { ...listing, hasPolicy, version: hasPolicy ? undefined : version };
  },
  async lastLoad({ sql }, ask) {
    return recordsIn(await ask(`describe history ${sql} limit 1`))[0]?.timestamp ?? null;
  },
  async grants({ sql }, _, ask) {
    const shown = recordsIn(await ask(`show grants on ${sql}`));
    return shown.map((row) => [row.actiontype ?? "", row.principal ?? ""]);
  },
};

/** `describe` shows no policy of a schema or a catalog. Listing those takes READ METADATA, which an owner has. */
async function mayInheritPolicy({ database, sql }: Named, ask: Ask): Promise<boolean> {
  if (database?.toLowerCase() === "hive_metastore") return false;
  try {
    const policies = recordsIn(await ask(`show effective policies on table ${sql}`));
    return policies.some((policy) => policy["policy type"] !== "GRANT");
  } catch (cause) {
    if (cause instanceof Refusal) return true;
    throw cause;
  }
}

/** The time tells apart a table that was dropped and made again. */
async function versionOf({ sql }: Named, ask: Ask): Promise<string | undefined> {
  const history = recordsIn(await ask(`describe history ${sql} limit ${VERSIONS_READ}`));
  const last = history.find(({ operation }) => !UPKEEP.test(operation ?? "")) ?? history[0];
  return last && `${last.version} ${last.timestamp}`;
}
