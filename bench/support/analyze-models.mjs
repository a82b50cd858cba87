// Resolves the models of a JSON file in order, and prints the columns found and the peak memory.
import { readFileSync } from "node:fs";
import { analyzeQuery, asKnownTable } from "../../src/analysis/analyze-query.ts";
import { syntaxFor } from "../../src/warehouses/registry.ts";

const { source, models } = JSON.parse(readFileSync(process.argv[2], "utf8"));
const syntax = syntaxFor("postgres");
const tables = new Map([["source", { id: "source", columns: source.map((name) => ({ name })), complete: true }]]);
const analyses = models.map(({ name, sql }) => {
  const analysis = analyzeQuery(sql, syntax, ({ parts }) => tables.get(parts.at(-1).text));
  if (!analysis.checked || analysis.mistakes.length > 0) throw new Error(`${name} was not read`);
  tables.set(name, asKnownTable(name, analysis));
  return analysis;
});
const columns = analyses.reduce((total, analysis) => total + analysis.columns.length, 0);
console.log(JSON.stringify({ columns, megabytes: process.resourceUsage().maxRSS / 1024 }));
