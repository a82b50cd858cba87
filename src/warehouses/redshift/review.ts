import type { ReviewSql } from "../review-sql.ts";

export const review: ReviewSql = {
  functionsCannotWrite: true,
  enforcedConstraints: ["not_null"],
  longestName: 127,
  copy: (copy, table) => [`create table ${copy} (like ${table})`, `insert into ${copy} select * from ${table}`],
  // Cast to text, an array or an object is null.
  asText: (sql, type) => (/^super/i.test(type) ? `json_serialize(${sql})` : undefined),
  dependencies: `
    select distinct own.nspname as own_schema, reader.relname, 'view'::text as kind, other.nspname as other_schema
    from pg_catalog.pg_depend depend
    join pg_catalog.pg_rewrite rewrite on rewrite.oid = depend.objid
    join pg_catalog.pg_class reader on reader.oid = rewrite.ev_class
    join pg_catalog.pg_class used on used.oid = depend.refobjid
    join pg_catalog.pg_namespace own on own.oid = reader.relnamespace
    join pg_catalog.pg_namespace other on other.oid = used.relnamespace
    where reader.relnamespace <> used.relnamespace and other.nspname <> 'pg_catalog'`,
};
