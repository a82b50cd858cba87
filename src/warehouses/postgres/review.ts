import type { ReviewSql } from "../review-sql.ts";

export const review: ReviewSql = {
  enforcedConstraints: ["not_null", "check", "unique", "primary_key", "foreign_key"],
  longestName: 63,
  // A default may draw on one of production's sequences, so those stay behind.
  copy: (copy, table) => [
    `create table ${copy} (like ${table} including constraints including indexes)`,
    `insert into ${copy} select * from ${table}`,
  ],
  dependencies: `
    with parts as (
      select tableoid, oid, oid as relation from pg_catalog.pg_class
      union all select tableoid, oid, ev_class from pg_catalog.pg_rewrite
      union all select tableoid, oid, conrelid from pg_catalog.pg_constraint
      union all select tableoid, oid, adrelid from pg_catalog.pg_attrdef
      union all select tableoid, oid, tgrelid from pg_catalog.pg_trigger
      union all select tableoid, oid, polrelid from pg_catalog.pg_policy
    ), objects (catalog, id, space, name, kind) as (
      select parts.tableoid, parts.oid, relnamespace, relname,
        case relkind when 'v' then 'view' when 'm' then 'materialized view' end
      from parts join pg_catalog.pg_class class on class.oid = parts.relation
      union all select tableoid, oid, pronamespace, proname, null from pg_catalog.pg_proc
      union all select tableoid, oid, typnamespace, typname, null from pg_catalog.pg_type
    )
    select distinct own.nspname as own_schema, reader.name, reader.kind, other.nspname as other_schema
    from pg_catalog.pg_depend
    join objects reader on reader.catalog = classid and reader.id = objid
    join objects used on used.catalog = refclassid and used.id = refobjid
    join pg_catalog.pg_namespace own on own.oid = reader.space
    join pg_catalog.pg_namespace other on other.oid = used.space
    where deptype = 'n' and reader.space <> used.space and other.nspname <> 'pg_catalog'`,
};
