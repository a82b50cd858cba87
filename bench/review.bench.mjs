// A review of SQL models, against one cold `dbt compile` of them. MODELS=100 ROUNDS=1 makes a quick trial.
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { cliFile, measure, measureInTurns, printRatio, tempDir, writeFiles } from "./support/measure.mjs";
import { envWithDbt } from "./support/python.mjs";

const count = Number(process.env.MODELS ?? 1000);
const width = count / 10;
const columns = Array.from({ length: 19 }, (_, index) => `m${index}`);

/** Ten layers, in which a model joins two of the layer before. Every tenth calls the macro that the change edits. */
function model(number, introspects) {
  const layerBefore = number - (number % width) - width;
  const parent = (step) =>
    number < width ? "{{ source('raw', 'events') }}" : `{{ ref('model_${layerBefore + ((number + step) % width)}') }}`;
  const listed = `{% for column in adapter.get_columns_in_relation(${parent(0).slice(3, -3)}) if column.name.startswith("m") %}
  sum(a.{{ column.name }}) as {{ column.name }},{% endfor %}`;
  return `select
  a.id,
${introspects && number % 3 === 0 ? listed : columns.map((name) => `  sum(a.${name}) as ${name},`).join("\n")}
  ${number % 10 === 0 ? "{{ cents('max(b.m0)') }}" : "max(b.m0)"} as other
from ${parent(0)} as a
join ${parent(1)} as b on a.id = b.id
where a.m1 > ${number}
group by a.id
`;
}

const macro = (divisor) => ({ "macros/cents.sql": `{% macro cents(x) %}{{ x }} / ${divisor}{% endmacro %}\n` });
const env = await envWithDbt();

function benchmark(label, introspects) {
  const cwd = tempDir();
  const listed = ["id", ...columns].map((name) => `{ name: ${name} }`);
  writeFiles(cwd, {
    ".gitignore": "target/\nlogs/\n*.duckdb\n",
    "dbt_project.yml": "name: bench\nprofile: bench\n",
    "profiles.yml": "bench:\n  target: dev\n  outputs:\n    dev: { type: duckdb, path: bench.duckdb }\n",
    "models/sources.yml": `sources:\n  - name: raw\n    tables: [{ name: events, columns: [${listed.join(", ")}] }]\n`,
    ...macro("100"),
    ...Object.fromEntries(
      Array.from({ length: count }, (_, number) => [`models/model_${number}.sql`, model(number, introspects)]),
    ),
  });
  const git = (line) => execFileSync("git", line.split(" "), { cwd });
  git("init --quiet");
  git("add --all");
  git("-c user.name=Bench -c user.email=bench@example.invalid commit --quiet --message=Base");
  writeFiles(cwd, macro("100.0"));

  function review() {
    const run = measure(process.execPath, [cliFile, "review", "--base", "HEAD"], { cwd, env });
    if (!run.output.includes(`${count / 10} models change`))
      throw new Error(`The review missed the change:\n${run.output}`);
    return run;
  }
  function coldCompile() {
    rmSync(join(cwd, "target"), { recursive: true, force: true });
    return measure("dbt", ["compile"], { cwd, env });
  }

  const [ours, plain] = measureInTurns(Number(process.env.ROUNDS ?? 3), [review, coldCompile]);
  printRatio(`A review of ${count} ${label} / a cold dbt compile, wall`, ours.wall, plain.wall, { atMost: 1.2 });
  // A review compiles two revisions side by side.
  printRatio(`A review of ${count} ${label} / a cold dbt compile, CPU`, ours.cpu, plain.cpu, { atMost: 2.4 });
}

benchmark("plain models", false);
benchmark("models, a third of which introspect", true);
