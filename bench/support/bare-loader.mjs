// The floor under any precompile: it reads each model, strips its types, runs the file and writes a file beside it.
// It reads no YAML, calls no model's function, and neither checks nor prints anything.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compileFunction } from "node:vm";
import { transform } from "sucrase";

const nothing = () => undefined;
const imported = { model: nothing, ref: nothing, source: nothing };

for (const name of readdirSync("models", { recursive: true })) {
  if (!name.endsWith(".ts") || name.startsWith("_")) continue;
  const file = join("models", name);
  const source = readFileSync(file, "utf8");
  const { code } = transform(source, { transforms: ["typescript", "imports"], disableESTransforms: true });
  compileFunction(code, ["exports", "require"])({}, () => imported);
  writeFileSync(file.replace(/ts$/, "sql"), source);
}
