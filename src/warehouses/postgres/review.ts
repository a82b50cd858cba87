import type { NewView, ReviewSql } from "../review-sql.ts";
import { sqlWithin } from "./plpgsql.ts";

export const review: ReviewSql = {
  enforcedConstraints: ["not_null", "check", "unique", "primary_key", "foreign_key"],
  longestName: 63,
  // A default may draw on one of production's sequences, so those stay behind.
  copy: (copy, table) => [
    `create table ${copy} (like ${table} including constraints including indexes)`,
    `insert into ${copy} select * from ${table}`,
  ],
  unboundView,
  isHarmlessRoutine,
  sqlOfBlock(statement) {
    const [body, ...others] = statement.slice(1).filter(({ key }) => key !== "language" && key !== "plpgsql");
    return body?.kind === "text" && others.length === 0 ? sqlWithin(body.text) : undefined;
  },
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

/**
 * Postgres does not track what a function's text reads, and its planner inlines this one. The view is first made as it
 * was written, which checks the query and gives the function its columns. No other transaction sees that form.
 */
function unboundView({ name, heading, isMaterialized, query, spareName }: NewView): string {
  const quote = `$${spareName.replace(/.*\./s, "")}$`;
  const [view, viewHeading] = isMaterialized ? [spareName, spareName] : [name, heading];
  return [
    `create or replace view ${viewHeading} as ${query}\n`,
    `create function ${spareName}() returns setof ${view} language sql stable as ${quote}${query}\n${quote}`,
    `create or replace view ${viewHeading} as select * from ${spareName}()`,
    ...(isMaterialized ? [`create materialized view if not exists ${heading} as select * from ${view}`] : []),
  ].join(";\n");
}

/** Postgres's own compiled functions leave tables alone. An extension's can run SQL that it is given, as dblink's do. */
function isHarmlessRoutine(definition: string): boolean {
  const [, name = "", parameters, language, volatility] =
    /^CREATE OR REPLACE FUNCTION (.*?)\((.*)\)\n(?:.*\n)*? LANGUAGE (\w+)\n(?: (STABLE|IMMUTABLE))?/.exec(definition) ??
    [];
  if (language === "internal") return !/_to_xml|^pg_catalog\.(lo_|pg_(terminate|cancel)_backend)/.test(name);
  return language === "c" && (volatility !== undefined || parameters === "");
}
