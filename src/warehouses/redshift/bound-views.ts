import { tokenize } from "../../analysis/tokens.ts";
import { BACKUP, type BoundViews, type Dependent, type Found, type RunQuery } from "../../dbt/views/bound-views.ts";
import { escapedText, quotedName } from "../evidence.ts";
import { syntax } from "./syntax.ts";

type Row = readonly string[];

/** The letters of an access list that mean something for a view. */
const PRIVILEGES: Readonly<Record<string, string>> = { r: "select", x: "references", D: "drop", A: "alter" };

const RELATIONS = "pg_class class join pg_namespace space on space.oid = class.relnamespace";

/** `class` is read by the view `reader`. A plain view depends through its rule, and a materialized one directly. */
const LINKS = `${RELATIONS}
  join pg_depend link on link.refobjid = class.oid
  left join pg_rewrite rewrite on rewrite.oid = link.objid
  join pg_class reader on reader.oid = coalesce(rewrite.ev_class, link.objid) and reader.relkind = 'v' and reader.oid <> class.oid
  join pg_namespace home on home.oid = reader.relnamespace`;

/**
 * dbt drops with `cascade`, which takes each view that was not made `with no schema binding`. Redshift's catalog has
 * no recursion and no JSON, and cannot be joined to its `svv` views, so each query asks one thing.
 */
export const boundViews: BoundViews = {
  async find(relations, query) {
    const found = new Map<string, Found>();
    let below = relations.map(({ schema, name }) => {
      const names = [name, name + BACKUP].map((each) => escapedText(each.toLowerCase()));
      return `(lower(space.nspname) = ${escapedText(schema.toLowerCase())} and lower(class.relname) in (${names}))`;
    });
    while (below.length > 0) {
      const rows = await textsOf(
        query,
        `select distinct reader.oid, home.nspname, reader.relname from ${LINKS}
        where (${below.join(" or ")})
          and home.oid not in (select relnamespace from pg_class where relname ~ '^dbt_ts_review_')`,
      );
      const fresh = rows.filter(([id = ""]) => !found.has(id));
      for (const [id = "", schema = "", name = ""] of fresh) found.set(id, { id, schema, name });
      below = fresh.map(([id]) => `class.oid = ${id}`);
    }
    return [...found.values()].filter(({ name }) => !/__dbt_(backup|tmp\d*)$/.test(name));
  },
  describe,
  async missingOf(views, query) {
    const names = views.map(({ name }) => escapedText(name));
    const rows = await textsOf(query, `select nspname, relname from ${RELATIONS} where relname in (${names})`);
    return views.filter((view) => !rows.some(([schema, name]) => schema === view.schema && name === view.name));
  },
};

async function textsOf(query: RunQuery, sql: string): Promise<Row[]> {
  return (await query(sql)).map((row) => row.map((value) => value ?? ""));
}

async function describe(found: readonly Found[], query: RunQuery): Promise<Dependent[]> {
  const ids = found.map(({ id }) => id);
  const names = found.map(({ name }) => escapedText(name));
  // Each row starts with a view's schema and name.
  const [views = [], reads = [], comments = [], toRoles = [], onColumns = [], rowPolicies = [], masks = []] =
    await inOrder(query, [
      `select nspname, relname, pg_get_viewdef(class.oid), pg_get_userbyid(relowner), current_user, array_to_string(relacl, '\n')
    from ${RELATIONS} where class.oid in (${ids})`,
      `select distinct home.nspname, reader.relname, space.nspname as read_schema, class.relname as read_name
    from ${LINKS} where reader.oid in (${ids})`,
      `select nspname, relname, attname, description from ${RELATIONS}
    join pg_description on objoid = class.oid left join pg_attribute on attrelid = objoid and attnum = objsubid
    where class.oid in (${ids})`,
      // An access list has no roles and no columns.
      `select namespace_name, relation_name, privilege_type, identity_type, identity_name
    from svv_relation_privileges where identity_type = 'role' and relation_name in (${names})`,
      `select namespace_name, relation_name, privilege_type, identity_type, identity_name, column_name
    from svv_column_privileges where relation_name in (${names})`,
      `select relschema, relname from svv_rls_relation where is_rls_on and relname in (${names})`,
      `select schema_name, table_name from svv_attached_masking_policy where table_name in (${names})`,
    ]);
  const byDefault = await defaultGrantees(query);

  return views.map(([schema = "", name = "", definition = "", owner = "", user, acl = ""]) => {
    const own = (rows: Row[]): Row[] =>
      rows.filter((row) => row[0] === schema && row[1] === name).map((row) => row.slice(2));
    const view = `${quotedName(schema)}.${quotedName(name)}`;
    const isMaterialized = /^\s*create\s/i.test(definition);
    const isOther = (grantee: string): boolean => grantee !== quotedName(owner);
    const statements = [
      "begin",
      isMaterialized ? withName(definition, view) : `create view ${view} as\n${definition.replace(/;\s*$/, "")}`,
      // A new view gets its maker's default privileges, which the old one may not have had.
      ...byDefault.filter(isOther).map((grantee) => `revoke all on ${view} from ${grantee}`),
      ...entriesOf(acl)
        .filter(({ grantee }) => isOther(grantee))
        .flatMap(({ grantee, letters }) =>
          [...letters.matchAll(/(\w)(\*?)/g)]
            .filter(([, letter = ""]) => letter in PRIVILEGES)
            .map(
              ([, letter = "", star]) =>
                `grant ${PRIVILEGES[letter]} on ${view} to ${grantee}${star && " with grant option"}`,
            ),
        ),
      ...own([...toRoles, ...onColumns]).map(
        ([privilege, type = "", grantee = "", column = ""]) =>
          `grant ${privilege}${column && ` (${quotedName(column)})`} on ${view} to ${granteeOf(type, grantee)}`,
      ),
      ...own(comments).map(
        ([column, text = ""]) =>
          `comment on ${column ? `column ${view}.${quotedName(column)}` : `view ${view}`} is ${escapedText(text)}`,
      ),
      ...(owner === user?.trim() ? [] : [`alter table ${view} owner to ${quotedName(owner)}`]),
    ];
    return {
      schema,
      name,
      type: isMaterialized ? "materialized_view" : "view",
      reads: own(reads).map(([schema = "", name = ""]) => ({ schema, name })),
      // Only a security administrator can attach a policy, and without it the view would show all.
      script: own([...rowPolicies, ...masks]).length > 0 ? null : `${statements.join(";\n")};`,
    };
  });
}

async function inOrder(query: RunQuery, queries: readonly string[]): Promise<Row[][]> {
  const results: Row[][] = [];
  for (const sql of queries) results.push(await textsOf(query, sql));
  return results;
}

async function defaultGrantees(query: RunQuery): Promise<string[]> {
  const [lists = [], roles = []] = await inOrder(query, [
    "select array_to_string(defaclacl, '\n') from pg_default_acl where defaclobjtype = 'r'",
    "select grantee_name from svv_default_privileges where grantee_type = 'role' and object_type = 'RELATION'",
  ]);
  const listed = lists.flatMap(([acl = ""]) => entriesOf(acl)).map(({ grantee }) => grantee);
  return [...new Set([...listed, ...roles.map(([role = ""]) => granteeOf("role", role))])];
}

/** An entry reads `ada=r*w/grantor`, `group "Sales team"=r/grantor`, or `=r/grantor` for everyone. */
function entriesOf(acl: string): { grantee: string; letters: string }[] {
  return [...acl.matchAll(/^(group )?(?:"((?:[^"]|"")*)"|([^=\n]*))=([^/]*)/gm)].map(
    ([, group, quoted, plain, letters = ""]) => {
      const name = quoted?.replaceAll('""', '"') ?? plain ?? "";
      return { grantee: granteeOf(group ? "group" : name === "" ? "public" : "user", name), letters };
    },
  );
}

function granteeOf(type: string, name: string): string {
  if (type === "public") return "public";
  return type === "user" ? quotedName(name) : `${type} ${quotedName(name)}`;
}

/** Redshift keeps `create materialized view NAME ...` as it was typed, perhaps with no schema, or a comment at its end. */
function withName(definition: string, name: string): string {
  const tokens = tokenize(definition, syntax).filter(({ key, kind }) => key !== ";" && kind !== "end");
  let last = 3;
  while (tokens[last + 1]?.key === ".") last += 2;
  return `create materialized view ${name}${definition.slice(tokens[last]?.end, tokens.at(-1)?.end)}`;
}
