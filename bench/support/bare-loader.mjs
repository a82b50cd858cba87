// The floor under any precompile of the layered project: it reads each model, strips its types, runs it against a
// library that does nothing, and puts a file beside it. It reads no YAML, and neither checks nor prints anything.
import { readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compileFunction } from "node:vm";
import { transform } from "sucrase";

const nothing = () => undefined;
const column = { sum: nothing, max: nothing, min: nothing };
const row = Object.fromEntries(Array.from({ length: 20 }, (_, index) => [`m${index}`, column]));
row.other = column;
const step = (build) => {
  if (typeof build === "function") build(row);
  return table;
};
const table = { filter: step, select: step, join: step, groupBy: step, aggregate: step };
const model = (_, build) => build({ left: table, right: table });
const imported = { model, ref: nothing, source: nothing, isAbove: nothing };

for (const name of readdirSync("models", { recursive: true })) {
  if (!name.endsWith(".ts") || name.startsWith("_")) continue;
  const file = join("models", name);
  const source = readFileSync(file, "utf8");
  const { code } = transform(source, { transforms: ["typescript", "imports"], disableESTransforms: true });
  compileFunction(code, ["exports", "require"])({}, () => imported);
  writeFileSync(`${file}.tmp`, source);
  renameSync(`${file}.tmp`, file.replace(/ts$/, "sql"));
}
