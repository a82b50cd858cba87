import { type Adapter, USUAL_PYTHONS } from "../../dbt/adapter.ts";
import { MOST_ROWS_READ } from "../../dbt/change-evidence.ts";
import { boundViews } from "./bound-views.ts";

/** Each row holds the number of the transaction that wrote it, so the sum moves with every insert and update. */
const WRITERS = "sum(xmin::text::bigint)";

export const postgres: Adapter = {
  type: "postgres",
  requirements: ["dbt-core<2", "dbt-postgres"],
  pythons: USUAL_PYTHONS,
  requiredFields: [["host"], ["port"], ["user"], ["password", "pass"], ["dbname", "database"], ["schema"]],
  secretFields: ["password", "pass"],
  schemaFields: ["schema"],
  boundViews,
  evidence: {
    // Postgres has no table version: its statistics come late and can be reset. A foreign table counts as a view.
    catalog: `
      select
        class.relname,
        case when class.relkind in ('v', 'f') then 'view' else 'table' end as kind,
        concat_ws(' ', class.oid, class.relfilenode,
          (select xmin from pg_catalog.pg_rewrite where ev_class = class.oid and rulename = '_RETURN'),
          (select md5(string_agg(concat_ws(' ', attname, atttypid, atttypmod), ',' order by attnum))
            from pg_catalog.pg_attribute where attrelid = class.oid and attnum > 0)
        ) as identity,
        null as version
      from pg_catalog.pg_class class
      join pg_catalog.pg_namespace space on space.oid = class.relnamespace
      where class.relkind in ('r', 'p', 'm', 'v', 'f')
        and lower(space.nspname) = lower('{{ relation.schema | replace("'", "''") }}')`,
    checksum: `sum(hashtextextended(row(probed.*)::text collate "C", 0))`,
    contents: `
      select count(*) as row_count, case when count(*) <= ${MOST_ROWS_READ} then coalesce(${WRITERS}, 0) end as mark
      from (select xmin from {{ relation }} limit ${MOST_ROWS_READ + 1}) probed`,
    writes: `{% if kind == "table" %}select ${WRITERS} from {{ relation }}{% endif %}`,
    session: "select current_setting('TimeZone')",
    // One long transaction would hold a lock on every table read, and keep a loader's truncate waiting.
    beforeQuery: "commit; begin;",
  },
};
