import type { BoundView, BoundViews, RelationName, RunQuery } from "../../dbt/views/bound-views.ts";

/** dbt renames a table to this before it drops it, and a run that was killed there leaves the views on it. */
const BACKUP = "__dbt_backup";

/** dbt drops with `cascade`. */
export const boundViews: BoundViews = {
  async dependentsOf(relation: RelationName, query: RunQuery): Promise<BoundView[]> {
    // Nearly always there is none, and the short query takes far less time to plan.
    const ids = await valuesOf(dependentIds(relation), query);
    if (ids.length === 0) return [];
    const views: BoundView[] = (await valuesOf(descriptions(ids), query)).map((text) => JSON.parse(text));
    return views.map(withoutBackups);
  },
  async missingOf(views: readonly BoundView[], query: RunQuery): Promise<BoundView[]> {
    const names = views.map(({ schema, name }, at) => `(${at}, ${text(schema)}, ${text(name)})`);
    const sql = `
      select at from (values ${names.join(", ")}) wanted (at, schema, name)
      where not exists (
        select from pg_class join pg_namespace space on space.oid = relnamespace
        where space.nspname = wanted.schema::name and relname = wanted.name::name)`;
    return (await valuesOf(sql, query)).flatMap((at) => views[Number(at)] ?? []);
  },
  async restore({ script }: BoundView, query: RunQuery): Promise<void> {
    await query(`${script}\ncommit`);
  },
};

async function valuesOf(sql: string, query: RunQuery): Promise<string[]> {
  // With no search path, every name in a definition is written with its schema.
  const { rows } = await query(`set local search_path = ''; ${sql}`);
  // Reading a definition locks its tables until the transaction ends.
  await query("commit");
  return rows.map(([value]) => String(value));
}

function text(value: string): string {
  return `E'${value.replace(/['\\]/g, "$&$&")}'`;
}

function withoutBackups(view: BoundView): BoundView {
  const current = (name: string): string => (name.endsWith(BACKUP) ? name.slice(0, -BACKUP.length) : name);
  return {
    ...view,
    reads: view.reads.map(({ schema, name }) => ({ schema, name: current(name) })),
    script: view.reads.reduce((script, { name }) => script.replaceAll(name, () => current(name)), view.script),
  };
}

function dependentIds({ schema, name }: RelationName): string {
  const spellings = (...names: string[]): string =>
    names.flatMap((each) => [text(each), text(each.toLowerCase())]).join(", ");
  return String.raw`
    with recursive above (id, is_view) as (
      select class.oid, false
      from pg_class class join pg_namespace space on space.oid = class.relnamespace
      where space.nspname in (${spellings(schema)}) and class.relname in (${spellings(name, name + BACKUP)})
      union
      select class.oid, true
      from above
      join pg_depend link on link.refclassid = 'pg_class'::regclass and link.refobjid = above.id
      join pg_rewrite rule on link.classid = 'pg_rewrite'::regclass and rule.oid = link.objid
      join pg_class class on class.oid = rule.ev_class
      where rule.rulename = '_RETURN' and class.oid <> above.id and class.relpersistence <> 't'
        and not exists (
          select from pg_class mark
          where mark.relnamespace = class.relnamespace and mark.relname like E'dbt\\_ts\\_review\\_%')
    )
    select id::bigint from above join pg_class class on class.oid = id
    where is_view and class.relname !~ '__dbt_(backup|tmp[0-9]*)$'`;
}

const GRANT = `
  format('grant %s%s on %s to %s%s;', privilege_type, columns, name,
    case when grantee = 0 then 'public' else grantee::regrole::text end,
    case when is_grantable then ' with grant option' end)`;

/** A new relation gets its maker's default privileges, which the old one may not have had. */
const REVOKE_ALL = `
  format('do %L;', format(
    'declare role text; begin for role in select distinct case when grantee = 0 then ''public'' else grantee::regrole::text end'
    ' from pg_class, aclexplode(coalesce(relacl, acldefault(''r'', relowner))) where oid = %1$L::regclass'
    ' loop execute ''revoke all on '' || %1$L || '' from '' || role; end loop; end', name))`;

/**
 * The owner is set before anything is evaluated, so that another role's query never runs with dbt's rights. Where it
 * cannot be set, the view stays away: it would read its tables with those rights too.
 */
const STEPS = `
  select 1, format('create %s %s%s%s%s as%s%s;', kind, name,
    (select ' using ' || quote_ident(amname) from pg_am where oid = class.relam and amname <> 'heap'),
    ' with (' || array_to_string(class.reloptions, ', ') || ')',
    (select ' tablespace ' || quote_ident(spcname) from pg_tablespace where oid = class.reltablespace),
    E'\\n' || rtrim(pg_get_viewdef(class.oid), ';'),
    case when class.relkind = 'm' then E'\\nwith no data' end)
  union all select 2, format('alter %s %s owner to %s;', kind, name, class.relowner::regrole)
  union all select 3, format('refresh materialized view %s;', name) where class.relkind = 'm' and class.relispopulated
  union all select 4, pg_get_indexdef(indexrelid) || ';' from pg_index where indrelid = class.oid
  union all select 4, pg_get_triggerdef(oid) || ';' from pg_trigger where tgrelid = class.oid
  union all select 4, pg_get_ruledef(oid) from pg_rewrite where ev_class = class.oid and rulename <> '_RETURN'
  union all select 4, format('alter view %s alter %I set default %s;', name, attname, pg_get_expr(adbin, adrelid))
    from pg_attrdef join pg_attribute on (attrelid, attnum) = (adrelid, adnum) where adrelid = class.oid
  union all select 5, format('comment on %s is %L;', coalesce('column ' || name || '.' || quote_ident(attname), kind || ' ' || name), description)
    from pg_description left join pg_attribute on (attrelid, attnum) = (objoid, objsubid)
    where classoid = 'pg_class'::regclass and objoid = class.oid
  union all select 6, ${REVOKE_ALL}
  union all select 7, ${GRANT}
    from (select '' as columns) whole, aclexplode(coalesce(class.relacl, acldefault('r', class.relowner)))
  union all select 8, ${GRANT}
    from (select format(' (%I)', attname) as columns, attacl from pg_attribute where attrelid = class.oid) part, aclexplode(attacl)`;

function descriptions(ids: readonly string[]): string {
  return `
    select json_build_object(
      'schema', space.nspname,
      'name', class.relname,
      'type', replace(kind, ' ', '_'),
      'reads', array(
        select distinct jsonb_build_object('schema', home.nspname, 'name', source.relname)
        from pg_rewrite rule
        join pg_depend link on link.classid = 'pg_rewrite'::regclass and link.objid = rule.oid
        join pg_class source on link.refclassid = 'pg_class'::regclass and source.oid = link.refobjid
        join pg_namespace home on home.oid = source.relnamespace
        where rule.ev_class = class.oid and rule.rulename = '_RETURN' and source.oid <> class.oid),
      'script', (select string_agg(statement, E'\\n' order by step) from (${STEPS}) steps (step, statement))
    )::text
    from pg_class class
    join pg_namespace space on space.oid = class.relnamespace,
    lateral (
      select
        format('%I.%I', space.nspname, class.relname) as name,
        case when class.relkind = 'm' then 'materialized view' else 'view' end as kind
    ) names
    where class.oid in (${ids.join(", ")}) and pg_get_viewdef(class.oid) is not null`;
}
