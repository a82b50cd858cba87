import { createHash } from "node:crypto";

/** Few names, shared by all tables and aliases, so that a new column often takes over a name. */
export const NAMES = ["a", "b", "c", "d", "e", "f", "g"];

export interface Table {
  sql: string;
  columns: string[];
}

/**
 * Each choice follows from the seed and the choice's own key. So drawing one key anew changes one part of a query,
 * and leaves the rest as it was.
 */
export function choices(seed: number, redrawn?: string) {
  const keys: string[] = [];
  function pick<Item>(key: string, items: readonly Item[]): Item {
    keys.push(key);
    const drawn = createHash("md5").update(`${seed} ${key}`).digest();
    const step = key === redrawn ? 1 + (drawn[4] % Math.max(1, items.length - 1)) : 0;
    return items[(drawn.readUInt32BE() + step) % items.length];
  }
  return { keys, pick };
}

type Pick = ReturnType<typeof choices>["pick"];

function expression(pick: Pick, key: string, columns: string[]): string {
  const [x, y] = ["x", "y"].map((part) => pick(`${key}.${part}`, columns));
  const forms = [
    x,
    x,
    `${x} + ${y}`,
    `coalesce(${x}, ${y}, 0)`,
    `case when ${x} > 1 then ${y} end`,
    `cast(${x} as double) / 2`,
    `sum(${x}) over (partition by ${y})`,
    `rank() over (order by ${x})`,
    "1",
  ];
  // One of these in a list makes any change count, so they are rare.
  const rare = [`row_number() over (order by ${x})`, `unnest([${x}, ${y}])`];
  return pick(`${key}.form`, [...forms, ...forms, ...forms, ...forms, ...rare]);
}

function selectList(pick: Pick, key: string, columns: string[]): Table {
  const names = NAMES.filter((name, at) => at === 0 || pick(`${key}.has ${name}`, [true, true, false]));
  if (pick(`${key}.reversed`, [false, false, false, true])) names.reverse();
  return {
    sql: names.map((name) => `${expression(pick, `${key}.${name}`, columns)} as ${name}`).join(", "),
    columns: names,
  };
}

/** One `select` over `from`, which may also read `other`. */
function step(pick: Pick, key: string, from: Table, other: Table): Table {
  const { sql: t, columns } = from;
  const [x, y] = ["x", "y"].map((part) => pick(`${key}.${part}`, columns));
  const z = pick(`${key}.z`, other.columns);
  const only = other.columns.filter((name) => !columns.includes(name));
  const shared = other.columns.find((name) => columns.includes(name));
  const list = () => selectList(pick, `${key}.list`, columns);
  const listed = (rest: string, before = "") => {
    const { sql, columns: names } = list();
    return { sql: `select ${before}${sql} from ${t} ${rest}`, columns: names };
  };
  const pair = (sql: string) => ({ sql, columns: ["a", "b"] });
  const forms: (() => Table)[] = [
    ...Array(15).fill(() => listed("")),
    () => listed(`where ${x} > 0`),
    () => listed("", "distinct "),
    () => listed(`order by ${pick(`${key}.order`, ["1", "a", "all", x])} limit 4`),
    () => listed(`qualify rank() over (order by ${x}) < 4`),
    () => listed(`where exists (select 1 from ${other.sql} o where o.${z} = ${x})`),
    () => listed(`where ${x} in (select ${pick(`${key}.inner`, [z, y])} from ${other.sql})`),
    () => ({ sql: `select * from ${t} where ${x} is not null`, columns }),
    () => ({ sql: `select * from ${t} order by ${x} desc`, columns }),
    () => ({ sql: `select distinct * from ${t}`, columns }),
    () => ({ sql: `select distinct on (${x}) * from ${t} order by ${x}, ${y}`, columns }),
    () => ({ sql: `select * replace (${y} + 1 as ${x}) from ${t}`, columns }),
    () => ({
      sql: `select * exclude (${x}), 1 as h from ${t}`,
      columns: [...columns.filter((name) => name !== x), "h"],
    }),
    () => ({ sql: `select * from ${t} union select * from ${t}`, columns }),
    () => ({ sql: `select * from ${t} union all by name select * from ${other.sql}`, columns: [...columns, ...only] }),
    () => pair(`select ${x} as a, sum(${y}) as b from ${t} group by ${pick(`${key}.group`, ["1", "all", x])}`),
    () => pair(`select count(*) as a, max(${x}) as b from ${t}`),
    () => pair(`select first(${x}) as a, last(${y}) as b from ${t}`),
    () => pair(`select 1 as a, b from (select ${x} + 1 as g, g * 2 as b from ${t})`),
    () => pair(`select ${x} as a, hash(t) % 5 as b from ${t} t`),
    () => pair(`select ${x} as a, greatest(*columns('^[a-c]$')) as b from ${t}`),
    () => pair(`select p as a, #1 as b from ${t} t (p)`),
    () => pair(`select p as a, p as b from ${t} t (p)`),
    () => pair(`select ${x} as a, ${y} as b from ${t} except select ${z}, ${z} from ${other.sql}`),
    () =>
      pair(
        `select l.${x} as a, ${only[0] ?? `r.${z}`} as b from ${t} l ${pick(`${key}.join`, ["", "left", "full"])} join ${other.sql} r on l.${y} = r.${z}`,
      ),
    () =>
      pair(
        `select l.${x} as a, r.${z} as b from ${t} l ${shared ? `join ${other.sql} r using (${shared})` : `, ${other.sql} r`}`,
      ),
    () => pair(`select l.${x} as a, r.${z} as b from ${t} l natural left join ${other.sql} r`),
    () => pair(`select count(*) as a, sum(v) as b from (select * from ${t}) unpivot (v for n in (${x}))`),
  ];
  return pick(`${key}.form`, forms)();
}

/** One to three steps, as CTEs. */
export function randomQuery(pick: Pick, key: string, from: Table, other: Table): Table {
  const steps: string[] = [];
  let last = from;
  for (let left = pick(`${key}.steps`, [1, 1, 2, 3]); left > 0; left -= 1) {
    const { sql, columns } = step(pick, `${key}.${left}`, last, other);
    if (left === 1) return { sql: steps.length === 0 ? sql : `with ${steps.join(", ")} ${sql}`, columns };
    steps.push(`step_${left} as (${sql})`);
    last = { sql: `step_${left}`, columns };
  }
}
