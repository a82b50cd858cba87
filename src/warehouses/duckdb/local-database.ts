import type { Warehouse } from "../warehouse.ts";

export const localDatabase: Warehouse["localDatabase"] = ({ path, attach }) => {
  if (attach !== undefined || /^\w{2,}:|\{\{/.test(String(path ?? ""))) return undefined;
  return {
    title: "a local DuckDB database",
    fix: 'To keep the tables, use a hosted target, or follow "A DuckDB file that outlives the runner" in docs/recipes.md of dbt-ts.',
  };
};
