import type { ManifestNode } from "../../dbt/manifest.ts";
import type { NewestPartitions, ReviewSql } from "../review-sql.ts";

export const review: ReviewSql = {
  functionsCannotWrite: true,
  enforcedConstraints: ["not_null"],
  longestName: 1024,
  clone: (copy, table) => `create table ${copy} clone ${table}`,
  // Neither arrays nor structs can be cast to text.
  asText: (sql) => `if(${sql} is null, null, trim(to_json_string(${sql}), '"'))`,
  newestPartitions,
};

function newestPartitions(
  { database, schema, alias, config }: ManifestNode,
  count: number,
): NewestPartitions | undefined {
  if (!config.require_partition_filter || !config.partition_by) return undefined;
  const { field, data_type = "date", time_ingestion_partitioning } = Object(config.partition_by);
  const type = time_ingestion_partitioning ? "timestamp" : String(data_type).toLowerCase();
  const column = time_ingestion_partitioning ? "_PARTITIONTIME" : field;
  return {
    query: `select min(id) as id from (
      select safe_cast(partition_id as int64) as id from \`${database}\`.\`${schema}\`.INFORMATION_SCHEMA.PARTITIONS
      where table_name = ${JSON.stringify(alias)} and total_rows > 0
      order by id desc limit ${count})`,
    filter(oldest: string): string {
      if (type === "int64") return `${column} >= ${oldest}`;
      // A partition's id is a year, and then as much of the month, day and hour as it needs.
      const [month = "01", day = "01", hour = "00"] = oldest.slice(4).match(/\d\d/g) ?? [];
      return `${column} >= '${oldest.slice(0, 4)}-${month}-${day}${type === "date" ? "" : ` ${hour}:00:00`}'`;
    },
  };
}
