import { type Token, tokenize } from "../../analysis/tokens.ts";
import {
  BACKUP,
  type BoundViews,
  type Dependent,
  type Found,
  type RelationName,
  type RunQuery,
} from "../../dbt/views/bound-views.ts";
import { descriptions, nameOf } from "./dependents.ts";
import { syntax } from "./syntax.ts";

const LONGEST_NAME = 63;
const ATTEMPTS_AT_A_DROP = 20;

interface Described extends Dependent {
  /** An SQL condition that holds where it is there, or has gone for good with the table that it was a part of. */
  readonly presence: string;
}

/** dbt drops with `cascade`. */
export const boundViews: BoundViews = {
  find: (relations, query) => valuesOf<Found>(dependentsOf(relations), query),
  describe: (found, query) => valuesOf<Described>(descriptions(found.map(({ id }) => id)), query),
  async missingOf(dependents: readonly Described[], query: RunQuery): Promise<Dependent[]> {
    const rows = dependents.map(({ presence }, at) => `(${at}, ${presence})`);
    const sql = `select at::text from (values ${rows.join(", ")}) wanted (at, is_there) where not is_there`;
    return (await valuesOf<number>(sql, query)).flatMap((at) => dependents[at] ?? []);
  },
  outliveDeadlocks,
};

async function valuesOf<Value>(sql: string, query: RunQuery): Promise<Value[]> {
  // With no search path, every name in a definition is written with its schema.
  return (await query(`set local search_path = ''; ${sql}`)).map(([json]) => JSON.parse(String(json)));
}

function text(value: string): string {
  return `E'${value.replace(/['\\]/g, "$&$&")}'`;
}

/**
 * Two cascades that meet in one view can lock it and its rule in opposite orders, and so can a cascade and a reader of
 * the view. Postgres then fails one of the two. Inside a block, that undoes only the drop, which is tried again.
 */
function outliveDeadlocks(sql: string): string {
  let result = "";
  let copied = 0;
  let statement: Token[] = [];
  for (const token of tokenize(sql, syntax)) {
    if (token.key !== ";" && token.kind !== "end") {
      statement.push(token);
      continue;
    }
    const [first, second, last] = [statement[0], statement[1], statement.at(-1)];
    const isDrop = /^(drop (table|view|materialized)|alter table)$/.test(`${first?.key} ${second?.key}`);
    if (first && isDrop && last?.key === "cascade" && statement.some(({ key }) => key === "drop")) {
      const block = `begin for attempt in 1..${ATTEMPTS_AT_A_DROP} loop
        begin ${sql.slice(first.start, last.end)}; exit;
        exception when deadlock_detected then if attempt = ${ATTEMPTS_AT_A_DROP} then raise; end if; end;
      end loop; end`;
      result += `${sql.slice(copied, first.start)}do ${text(block)}`;
      copied = last.end;
    }
    statement = [];
  }
  return result + sql.slice(copied);
}

/** Follows pg_depend as a cascade does. A view depends through its rule, and an index or a trigger is only a part. */
function dependentsOf(relations: readonly RelationName[]): string {
  const roots = relations.flatMap(({ schema, name }) =>
    [name, name.slice(0, LONGEST_NAME - BACKUP.length) + BACKUP].flatMap((each) =>
      [each, each.toLowerCase()].flatMap((spelling) =>
        [schema, schema.toLowerCase()].map((space) => `(${text(space)}, ${text(spelling)})`),
      ),
    ),
  );
  return String.raw`
    with recursive above (root, class_id, id, part, is_reader) as (
      select class.oid, 'pg_class'::regclass::oid, class.oid, 0, false
      from (values ${[...new Set(roots)].join(", ")}) wanted (schema, name)
      join pg_namespace space on space.nspname = wanted.schema::name
      join pg_class class on class.relnamespace = space.oid and class.relname = wanted.name::name
      union
      select root, coalesce(reader.tableoid, link.classid), coalesce(reader.oid, link.objid), link.objsubid, link.deptype = 'n'
      from above
      join pg_depend link on link.refclassid = above.class_id and link.refobjid = above.id
      left join pg_rewrite rule on link.classid = 'pg_rewrite'::regclass and rule.oid = link.objid and rule.rulename = '_RETURN'
      left join pg_class reader on reader.oid = rule.ev_class
      where above.part = 0 and reader.oid is distinct from above.id and reader.relpersistence is distinct from 't'
        and not exists (
          select from pg_class mark
          where mark.relnamespace = reader.relnamespace and mark.relname like E'dbt\\_ts\\_review\\_%')
    )
    select distinct (name || jsonb_build_object('id', concat_ws(',', class_id, id, part)))::text
    from above, lateral (select ${nameOf("class_id", "id", "part")} as name) named
    where is_reader and name ->> 'name' !~ '__dbt_(backup|tmp[0-9]*$)' and not exists (
      select from pg_depend own
      join above whole on (whole.root, whole.class_id, whole.id, whole.part) = (above.root, own.refclassid, own.refobjid, 0)
      where own.classid = above.class_id and own.objid = above.id and own.deptype <> 'n')`;
}
