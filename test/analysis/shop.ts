import { analyzeQuery } from "../../src/analysis/analyze-query.ts";
import { storedName } from "../../src/analysis/names.ts";
import { syntaxFor } from "../../src/warehouses/registry.ts";

/** Tables whose columns are all known. Any other, such as `raw`, has any columns. */
export const TABLES = {
  orders: { id: "integer", customer_id: "integer", status: "text", amount: "numeric(10,2)", placed: "date" },
  customers: { id: "integer", name: "text", region: "text", joined: "timestamp" },
  payments: { payment_id: "bigint", id: "integer", method: "text", paid: "double precision" },
};

export const CREATE_TABLES = Object.entries(TABLES).map(
  ([name, columns]) => `create table ${name} (${Object.entries(columns).map((column) => column.join(" "))})`,
);

export function analyze(sql: string, warehouse = "duckdb", tables = TABLES) {
  const syntax = syntaxFor(warehouse);
  return analyzeQuery(sql, syntax, ({ parts }) => {
    const id = parts.at(-1).text.toLowerCase();
    if (!Object.hasOwn(tables, id)) return undefined;
    const columns = Object.entries(tables[id]).map(([text, type]) => ({
      name: storedName({ text, quoted: false }, syntax),
      type: syntax.typeNamed(type),
    }));
    return { id, columns, complete: true };
  });
}

export const spelled = (sources) => sources.map(({ table, column }) => `${table}.${column}`.toLowerCase()).sort();

/** Each column's sources, by its name in lower case. */
export const lineageOf = ({ columns }) =>
  Object.fromEntries(columns.map(({ name, sources }) => [name?.toLowerCase(), spelled(sources).join(" ")]));
