// Ordinary helpers, with a piece of the SQL that each must give. `t` is the table and `o` its row.

export const ACCEPTED: [snippet: string, sql: string][] = [
  ["t.select(({ note, meta, at, ...rest }) => rest)", "select id, amount, status, paid from"],
  ["t.select(({ id, amount }) => ({ id }))", "select id from"],
  ["t.select((o) => { const unused = o.amount.mul(2); return { id: o.id }; })", "select id from"],
  ["t.filter((o) => and(...[o.paid, false && o.id.gt(9), o.id.gt(0)].filter(Boolean)))", "paid and id > 0"],
  ["t.filter((o) => and(...[undefined, o.id.gt(0)].filter((c) => c)))", "where id > 0"],
  ["t.filter((o) => and(...[undefined, o.id.gt(0)].filter((c) => c !== undefined)))", "where id > 0"],
  ["t.filter((o) => [1, 2].map((n) => o.id.eq(n)).reduce((a, b) => a.or(b)))", "id = 1 or id = 2"],
  ["t.filter((o) => flags(o).isBig)", "where amount > 100"],
  ["t.filter((o) => { const { isNew } = flags(o); return isNew; })", "where status = 'new'"],
  ["{ const [paid] = split(t); return paid; }", "where paid"],
  ["{ const kinds = { paid: t.filter((o) => o.paid), few: t.limit(1) }; return kinds['few']; }", "limit 1"],
  ["{ const few = t.limit(1); return process.env.FEW ? few : t.limit(2); }", "limit 2"],
  ["{ const few = t.limit(1); if (!process.env.FEW) return t.limit(2); return few; }", "limit 2"],
  ["{ let q = t.limit(1); if (!process.env.FEW) q = t.limit(2); return q; }", "limit 2"],
  ["t.filter((o) => onlyIf(false, o.id.gt(0)).and(o.id.lt(9)))", "id < 9"],
  ["t.filter((o) => Object.fromEntries([1, 2].map((n) => [n, o.id.eq(n)]))[2])", "where id = 2"],
  ["t.filter((o) => new Map([['a', o.id.eq(1)], ['b', o.id.eq(2)]]).get('b'))", "where id = 2"],
  ["t.filter((o) => { const by = {}; for (const n of [1, 2]) by[n] = o.id.eq(n); return by[2]; })", "where id = 2"],
  ["t.select(...t.drop('id', 'amount').columns.slice(0, 1))", "select status from"],
  ["t.select(...t.columns.filter((name) => ['id', 'note'].includes(name)))", "select id, note from"],
  ["t.select((o) => Object.fromEntries(Object.entries(o).filter(([name]) => name === 'id')))", "select id from"],
  ["t.select((o) => ({ x: 'discount' in o ? o.discount : o.id }))", "id as x"],
  ["t.select((o) => ({ x: pick(o, 'id'), y: pick(o, o.amount) }))", "id as x, amount as y"],
  ["t.select((o) => ({ x: orZero(o.amount) }))", "coalesce(amount, 0"],
  ["t.select((o) => ({ x: orZero(o.amount, { fallback: o.id }) }))", "coalesce(amount, cast(id"],
  ["t.select((o) => ({ x: remembered(o.note), y: remembered(o.note) }))", "lower(note) as y"],
  ["t.select((o) => ({ x: concat(...new Set([o.note, o.note, o.status])) }))", "note || status"],
  ["t.select((o) => { const all = []; all.push(o.id); return { x: greatest(...all, 0) }; })", "greatest(id, 0)"],
  ["t.select((o) => { const out = {}; ['id'].forEach((n) => (out[n] = o[n].abs())); return out; })", "abs(id)"],
  ["t.select((o) => ({ x: [{ c: o.id }, {}].filter(({ c }) => c !== undefined)[0].c }))", "id as x"],
  ["{ check(t); return t.limit(3); }", "limit 3"],
  ["{ console.log(t.columns); console.error('seen'); return t.limit(3); }", "limit 3"],
  ["t.filter((o) => o.at.gte(new Date('2024-01-31T00:00:00Z').toISOString().slice(0, 10)))", "2024-01-31"],
  ["t.limit(new Date(Date.UTC(2024, 0, 7)) instanceof Date ? 7 : 0)", "limit 7"],
  ["t.limit(zlib.gunzipSync(zlib.gzipSync('abcd')).length)", "limit 4"],
  ["t.limit(crypto.createHash('md5').update('a').digest().length)", "limit 16"],
  ["t.limit(({}).list?.find((n) => n > 1).size ?? 5)", "limit 5"],
  ["{ process.exitCode = 3; process.chdir('/'); return t.limit(3); }", "limit 3"],
  ["t.select((o) => kit.pick(o, ['id', 'paid']))", "select id, paid from"],
  ["t.filter((o) => and(...kit.compact([o.paid, false, o.id.gt(0)])))", "paid and id > 0"],
  ["t.filter((o) => or(...kit.flatten([[o.paid], o.id.gt(0)])))", "paid or id > 0"],
  ["t.limit(kit.both(1, kit.orElse(undefined, 6)))", "limit 6"],
  ["t.filter((o) => o.at.gte(kit.parseDay('2024-02-29')))", "2024-02-29"],
  ["t.limit(kit.sloppy())", "limit 8"],
];

export const HELPERS = `import { lit } from "dbt-ts";
export const flags = (o) => ({ isBig: o.amount.gt(100), isNew: o.status.eq("new") });
export function split(t) {
  const paid = t.filter((o) => o.paid);
  return [paid, t.filter((o) => o.paid.not())];
}
export const onlyIf = (wanted, condition) => (wanted ? condition : lit(true));
export const pick = (o, key) => (typeof key === "string" ? o[key] : key);
export const orZero = (column, { fallback = lit(0) } = {}) => column.coalesce(fallback);
const seen = new Map();
export function remembered(column) {
  if (!seen.has(column)) seen.set(column, column.lower());
  return seen.get(column);
}
export function check(t) {
  if (!t.columns.includes("id")) throw new Error("No id.");
  return t;
}
`;
