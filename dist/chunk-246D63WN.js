import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);

// src/commands/help.ts
var commonOptions = `Options for every command:
  --project-dir DIR, --profiles-dir DIR, --profile NAME, --target NAME, --vars YAML
                        As in dbt, and so are their environment variables
  --target-schema NAME  Build in this schema; custom schemas get it as their prefix
  --dialect NAME        Write TypeScript models in this SQL dialect, not the target's
  --state-store STORE   A directory (default: .dbt-ts/state), or branch or cache on GitHub
  --dry-run             Say what would happen, and change nothing
  --report FILE         Write the result as JSON
`;
var usage = `Usage: dbt-ts COMMAND [options]

Commands:
  build, run, test, ...   Any dbt command: precompiles TypeScript models, then runs dbt
  build --only-stale      Builds only what new data or new code has made stale (also run)
  precompile              Turns TypeScript models into dbt SQL
  check                   Finds mistakes in SQL and TypeScript models, with no warehouse
  lineage NODE[.COLUMN]   Shows where a column comes from, and what reads it
  declare                 Writes missing column types into the YAML, from the warehouse
  schedule                Lists, shows and runs the schedules in schedules.yml
  history [NODE]          Lists past runs, or one node's results in them
  prune [--drop]          Lists the tables that renamed and removed nodes left behind, and can drop them
  site --out DIR          Writes a site of status, history, docs and lineage, which opens from a file
  review                  Shows what a change does to the compiled SQL, and what it can break
  setup                   Adds editor settings, a schedules file and workflows to a project

Every other argument of a dbt command goes to dbt; \`dbt COMMAND --help\` lists them.
With no --state, --defer, clone and state: selectors use production as it was last deployed.

Example:
  dbt-ts build --select tag:hourly --target prod
`;

export {
  commonOptions,
  usage
};
