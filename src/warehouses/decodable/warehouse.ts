import { ANY_SYNTAX as syntax } from "../../analysis/any-syntax.ts";
import type { Warehouse } from "../warehouse.ts";
import { decodable as adapter } from "./adapter.ts";
import { flink as dialect } from "./flink/dialect.ts";
import { listStreams } from "./list-streams.ts";

const columns = { textType: "string" };

export const decodable: Warehouse = {
  adapter,
  columns,
  dialect,
  evidence: "code-only",
  listRelations: listStreams,
  syntax,
};
