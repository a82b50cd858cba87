name: dbt-ts
description: Run dbt with no server. Typed TypeScript models, schedules that build only what is stale, and SQL diffs on pull requests.
branding:
  icon: database
  color: orange

inputs:
  command:
    description: The words after dbt-ts, such as "build --select tag:hourly". If empty, the event decides.
  project-dir:
    description: The folder of dbt_project.yml, from the workspace.
  profiles-dir:
    description: The folder of profiles.yml, from the workspace.
  profiles:
    description: The text of a profiles.yml, in place of a file.
  target:
    description: The profile's target. On a pull request, this stays production.
  target-schema:
    description: The schema to build in, in place of the target's.
  deploy-branch:
    description: The branch that this call deploys. By default, the default branch.
  selector:
    description: A selector from selectors.yml, for a dbt command that selects nodes.
  vars:
    description: dbt's vars, as YAML.
  env:
    description: Variables for dbt, one NAME=value on a line, or NAME<<END for several lines.
  secret-env:
    description: Variables as in env, whose values are masked and never leave the runner.
  schedule:
    description: Names from schedules.yml to run at once, due or not.
  select:
    description: Nodes to build by hand, as dbt's --select. With schedule, they are built with that schedule's settings.
  full-refresh:
    description: With true, the build by hand is a full refresh.
  event-time-start:
    description: The start of a backfill of microbatch models, as dbt's flag.
  event-time-end:
    description: The end of that backfill.
  install:
    description: pip requirements, in place of the dbt on PATH and the adapter's default.
  review-build:
    description: The target with which pull requests build and test their changes.
  state-store:
    description: Where to remember what was built. One of branch, cache or a directory.
    default: branch
  alerts:
    description: With issues, each cause of a failure gets a GitHub issue until it is mended.
  alert-webhook:
    description: The address of a Slack-compatible webhook, which hears when a failure starts and ends.
  heartbeat-url:
    description: An address that each tick requests, so that a monitor notices when they stop.
  site:
    description: With private, a run in a private repository makes the site. With public, a run in any does.
  github-token:
    description: The token for state, comments and pipelines.
    default: ${{ github.token }}

outputs:
  status:
    description: One of success, warning, skipped, failed or ingest_failed.
  built:
    description: How many nodes were built.
  skipped:
    description: How many nodes were skipped, as fresh or as blocked.
  blocked:
    description: How many of the skipped nodes a failure kept from being built.
  failed:
    description: How many nodes failed.
  schedules:
    description: A JSON object from the name of each schedule that ran to its status.
  summary:
    description: The outcome in one line, for an alert.
  report:
    description: The path of the whole result as JSON.
  site:
    description: The folder of the site, where this run made one.

runs:
  using: node24
  main: dist/action.js
