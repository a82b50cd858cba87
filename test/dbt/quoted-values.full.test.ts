import { expect, test } from "@jest/globals";
import { expectExit, runCli } from "../support/cli.ts";
import { createProject } from "../support/project.ts";

test("real errors of models, tests and hooks keep their causes and lose their values", async () => {
  const project = createProject({
    "data/people.csv": "who,salary\nAda Quill,91234\nAda Quill,91234\n",
    "dbt_project.yml": `name: shop\nprofile: shop\non-run-end: ["select error(who) from people"]\nmodels: {+materialized: table}`,
    "models/people.sql": "select * from 'data/people.csv'",
    "models/as_number.sql": "select who::int from {{ ref('people') }}",
    "models/too_large.sql": "select salary::tinyint from {{ ref('people') }}",
    "models/bad_file.sql": "from read_csv('data/people.csv', columns = {who: 'int', salary: 'int'}, header = true)",
    "models/keyed.sql": `{{ config(post_hook="create unique index one on {{ this }} (who)") }} from {{ ref('people') }}`,
    "models/looked_up.sql": `{% do run_query("select who::date from " ~ ref('people')) %} select 1`,
    "models/in_python.py": `def model(dbt, session):\n    people = dbt.ref("people")\n    return int(people.fetchall()[0][0])`,
    "tests/is_date.sql": "select who::boolean from {{ ref('as_view') }} where who::boolean",
    "models/as_view.sql": "from 'data/people.csv'",
  });

  const run = expectExit(await runCli(["build"], { cwd: project.dir, env: { DBT_TS_SHOW_VALUES: "false" } }), 1);

  expect(project.read("logs/dbt.log")).toMatch(/Ada Quill/);
  for (const text of [run.output, JSON.stringify(run.report)]) {
    expect(text).not.toMatch(/Ada|Quill|91234/);
    expect(text).toContain("Could not convert string '***' to INT32 when casting from source column who");
    expect(text).toContain("with value *** can't be cast because the value is out of range");
    expect(text).toContain("ValueError: invalid literal for int() with base ***: '***'");
    expect(text).toContain("Error in model as_number (models/as_number.sql)");
  }
  expect(run.stderr).toContain("DBT_TS_SHOW_VALUES=true shows them");
});
