// Holds the layout of src/: a folder imports only from the rows below its own.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";

const LAYERS = [
  ["cli", "action"],
  ["commands"],
  ["report", "site"],
  ["schedules"],
  ["review"],
  ["staleness"],
  ["declare"],
  ["check"],
  ["workspace"],
  ["precompile"],
  ["warehouses"],
  ["state"],
  ["dbt"],
  ["github", "git"],
  ["project"],
  ["sql", "index.ts"],
  ["language"],
  ["analysis"],
  ["jinja"],
  ["diagnostics"],
];

/** Libraries that one folder keeps to itself. */
const KEPT_BY = { "@actions/core": "action", "@actions/github": "github", "@huggingface/jinja": "jinja" };

const IMPORT = /(?:^(?:import|export|\}) (?:[^"\n]* )?from |^import |\bimport\()"([^"\n]+)"/gm;

const folderOf = (file) => file.split(sep)[0];
const layerOf = (folder) => LAYERS.findIndex((folders) => folders.includes(folder));

function faultsIn(file) {
  const folder = folderOf(file);
  if (layerOf(folder) < 0) return [`${folder} is not among the layers`];
  return [...readFileSync(join("src", file), "utf8").matchAll(IMPORT)].flatMap(([, name]) => {
    if (name.endsWith("/package.json")) return [];
    if (!name.startsWith("."))
      return (KEPT_BY[name] ?? folder) === folder ? [] : [`only ${KEPT_BY[name]}/ imports ${name}`];
    const other = folderOf(join(dirname(file), name));
    return other === folder || layerOf(other) > layerOf(folder) ? [] : [`${name} is not below ${folder}/`];
  });
}

const files = readdirSync("src", { recursive: true }).filter((file) => /\.tsx?$/.test(file));
const faults = files.flatMap((file) => faultsIn(file).map((fault) => `${join("src", file)}: ${fault}`));
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
