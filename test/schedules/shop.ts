import { runCli } from "../support/cli.ts";
import { createProject, tempDir } from "../support/project.ts";

/** With nothing on PATH and nothing installed, any start of Python or dbt fails the run. */
export const noPython = () => ({ PATH: "", PYENV_ROOT: "", RUNNER_TOOL_CACHE: "", DBT_TS_CACHE_DIR: tempDir() });

export function shop(schedules) {
  const project = createProject({
    "dbt_project.yml": "name: shop\nprofile: shop\nmodels: {+materialized: table}\n",
    "models/sources.yml": "sources:\n  - {name: shop, schema: raw, tables: [{name: orders}, {name: visits}]}\n",
    "models/sales.sql": "select count(*) * {{ var('rate', 1) }} as n from {{ source('shop', 'orders') }}",
    "models/traffic.sql": "select count(*) as n from {{ source('shop', 'visits') }}",
    "models/funnel.sql": "select n from {{ ref('sales') }} union all select n from {{ ref('traffic') }}",
    "selectors.yml": "selectors:\n  - {name: nightly, definition: 'tag:nigthly'}\n",
    "schedules.yml": schedules,
  });
  const schedule = (words, env) => runCli(["schedule", ...words.split(" ")], { cwd: project.dir, env });
  return { project, schedule };
}
