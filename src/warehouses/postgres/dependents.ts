// The queries that read a `Dependent` from Postgres's catalog. An object there is a class, an id and a column's number.

/** An object's `RelationName`, as JSON. */
export function nameOf(classId: string, id: string, part: string): string {
  return `
    case when ${classId} = 'pg_class'::regclass and ${part} = 0 then (
      select jsonb_build_object('schema', home.nspname, 'name', relation.relname)
      from pg_class relation join pg_namespace home on home.oid = relation.relnamespace where relation.oid = ${id})
    else (
      select jsonb_build_object('schema', '', 'name', type || ' ' || identity)
      from pg_identify_object(${classId}, ${id}, ${part}))
    end`;
}

const ROLE = "case when grantee = 0 then 'public' else grantee::regrole::text end";

const grant = (columns: string, on: string): string => `
  format('grant %s%s on %s to %s%s;', privilege_type, ${columns}, ${on}, ${ROLE},
    case when is_grantable then ' with grant option' end)`;

/** A new object gets its maker's default privileges, which the old one may not have had. */
const revokeAll = (on: string, catalog: string, acl: string, idType: string): string => `
  format('do %L;', format(
    'declare role text; begin for role in select distinct %s from ${catalog}, aclexplode(%s) where oid = %L::${idType}'
    ' loop execute %L || role; end loop; end', $$${ROLE}$$, $$${acl}$$, name, 'revoke all on ' || ${on} || ' from '))`;

const VIEW_ACL = "coalesce(relacl, acldefault('r', relowner))";
const FUNCTION_ACL = "coalesce(proacl, acldefault('f', proowner))";

/**
 * The owner is set before anything is evaluated, so that another role's query never runs with dbt's rights. Where it
 * cannot be set, the view stays away: it would read its tables with those rights too.
 */
const VIEW_STEPS = `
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
  union all select 6, ${revokeAll("name", "pg_class", VIEW_ACL, "regclass")}
  union all select 7, ${grant("''", "name")} from aclexplode(${VIEW_ACL})
  union all select 8, ${grant("format(' (%I)', attname)", "name")}
    from pg_attribute, aclexplode(attacl) where attrelid = class.oid`;

const FUNCTION_STEPS = `
  select 1, regexp_replace(pg_get_functiondef(routine.oid), '^CREATE OR REPLACE', 'CREATE') || ';'
  union all select 2, format('alter routine %s owner to %s;', name, routine.proowner::regrole)
  union all select 6, ${revokeAll("'routine ' || name", "pg_proc", FUNCTION_ACL, "regprocedure")}
  union all select 7, ${grant("''", "'routine ' || name")} from aclexplode(${FUNCTION_ACL})`;

/** Parts of another table, which stays. */
const PART_STEPS = `
  select 1, format('alter table %s add constraint %I %s;', conrelid::regclass, conname, pg_get_constraintdef(oid))
    from pg_constraint where (tableoid, oid) = (object.class_id, object.id) and conrelid <> 0
  union all select 1, format('create policy %s as %s for %s to %s%s%s;', name,
    case when polpermissive then 'permissive' else 'restrictive' end,
    case polcmd when 'r' then 'select' when 'a' then 'insert' when 'w' then 'update' when 'd' then 'delete' else 'all' end,
    (select string_agg(${ROLE}, ', ') from unnest(polroles) grantee),
    ' using (' || pg_get_expr(polqual, polrelid) || ')', ' with check (' || pg_get_expr(polwithcheck, polrelid) || ')')
    from pg_policy where (tableoid, oid) = (object.class_id, object.id)`;

const SCRIPT = `
  select string_agg(statement, E'\\n' order by step) from (
    select * from (${VIEW_STEPS}) steps where class.relkind in ('v', 'm')
    union all select * from (${FUNCTION_STEPS}) steps where routine.prokind in ('f', 'p')
    union all ${PART_STEPS}
    union all select 5, format('comment on %s is %L;',
        coalesce('column ' || name || '.' || quote_ident(attname), replace(kind, 'table ', '') || ' ' || name), description)
      from pg_description left join pg_attribute on (attrelid, attnum) = (objoid, objsubid)
      where (classoid, objoid) = (object.class_id, object.id)
  ) steps (step, statement) having min(step) = 1`;

/** What is made again gets a new id, so it is looked for by name. */
const PRESENCE = `
  case when class.oid is not null then format(
    'exists (select from pg_class where relnamespace = %s and relname = %L)', class.relnamespace, class.relname)
  when routine.oid is not null then format(
    'exists (select from pg_proc where pronamespace = %s and proname = %L and oidvectortypes(proargtypes) = %L)',
    routine.pronamespace, routine.proname, oidvectortypes(routine.proargtypes))
  when object.part <> 0 then format(
    'not exists (select from pg_attribute where attrelid = %s and attnum = %s and attisdropped)', object.id, object.part)
  when host is not null then format(
    'not exists (select from pg_class where oid = %1$s) or exists (select from pg_depend'
    ' where refobjid = %1$s and classid = %2$s and (pg_identify_object(classid, objid, 0)).identity = %3$L)',
    host, object.class_id, name)
  else format('exists (select from pg_depend where classid = %s and objid = %s)', object.class_id, object.id)
  end`;

/** A table's row type, or an array of it, stands for the table. */
const READS = `
  select distinct read from (
    select case
      when link.refclassid in ('pg_class'::regclass, 'pg_proc'::regclass) then ${nameOf("link.refclassid", "link.refobjid", "0")}
      else ${nameOf("'pg_class'::regclass", "coalesce(element.typrelid, used.typrelid)", "0")} end
    from (
      select object.class_id, object.id
      union all select tableoid, oid from pg_rewrite where ev_class = class.oid and rulename = '_RETURN'
    ) self (class_id, id)
    join pg_depend link on link.classid = self.class_id and link.objid = self.id
    left join pg_type used on link.refclassid = 'pg_type'::regclass and used.oid = link.refobjid
    left join pg_type element on element.oid = used.typelem
    where link.deptype = 'n' and (link.refclassid, link.refobjid) <> (object.class_id, object.id)
  ) reads (read) where read is not null`;

/** One row of JSON for each of `ids` that is still there. */
export function descriptions(ids: readonly string[]): string {
  return `
    select (${nameOf("object.class_id", "object.id", "object.part")} || jsonb_build_object(
      'type', case class.relkind when 'v' then 'view' when 'm' then 'materialized_view' end,
      'reads', array(${READS}),
      'script', (${SCRIPT}),
      'presence', ${PRESENCE},
      'waitsForHooks', kind = 'table constraint'
    ))::text
    from (select class_id::oid, id::oid, part from (values (${ids.join("), (")})) given (class_id, id, part)) object
    cross join lateral (
      select type as kind, identity as name from pg_identify_object(object.class_id, object.id, object.part)) names
    cross join lateral (
      select min(refobjid::bigint) as host from pg_depend
      where classid = object.class_id and objid = object.id and refclassid = 'pg_class'::regclass and deptype in ('a', 'i')) hosts
    left join pg_class class on (class.tableoid, class.oid, 0) = (object.class_id, object.id, object.part)
    left join pg_proc routine on (routine.tableoid, routine.oid) = (object.class_id, object.id)
    where name is not null`;
}
