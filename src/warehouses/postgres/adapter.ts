import { type Adapter, USUAL_PYTHONS } from "../../dbt/adapter.ts";
import { boundViews } from "./bound-views.ts";

export const postgres: Adapter = {
  type: "postgres",
  requirements: ["dbt-core<2", "dbt-postgres"],
  pythons: USUAL_PYTHONS,
  requiredFields: [["host"], ["port"], ["user"], ["password", "pass"], ["dbname", "database"], ["schema"]],
  secretFields: ["password", "pass"],
  schemaFields: ["schema"],
  boundViews,
};
