# The reusable workflow. It declares no permissions, so the job gets exactly what its caller grants.
name: dbt-ts

on:
  workflow_call:
    inputs:
      command:
        description: The words after dbt-ts, such as "build --select tag:hourly". If empty, the event decides.
        type: string
      project-dir:
        description: The folder of dbt_project.yml, from the workspace.
        type: string
      profiles-dir:
        description: The folder of profiles.yml, from the workspace.
        type: string
      target:
        description: The profile's target. On a pull request, this stays production.
        type: string
      target-schema:
        description: The schema to build in, in place of the target's.
        type: string
      deploy-branch:
        description: The branch that this call deploys. By default, the default branch.
        type: string
      selector:
        description: A selector from selectors.yml, for a dbt command that selects nodes.
        type: string
      vars:
        description: dbt's vars, as YAML.
        type: string
      env:
        description: Variables for dbt, one NAME=value on a line, or NAME<<END for several lines.
        type: string
      schedule:
        description: Names from schedules.yml to run at once, due or not.
        type: string
      select:
        description: Nodes to build by hand, as dbt's --select. With schedule, they are built with that schedule's settings.
        type: string
      full-refresh:
        description: With true, the build by hand is a full refresh.
        type: string
      event-time-start:
        description: The start of a backfill of microbatch models, as dbt's flag.
        type: string
      event-time-end:
        description: The end of that backfill.
        type: string
      install:
        description: pip requirements, in place of the dbt on PATH and the adapter's default.
        type: string
      review-build:
        description: The target with which pull requests build and test their changes.
        type: string
      state-store:
        description: Where to remember what was built. One of branch, cache or a directory.
        type: string
        default: branch
      alerts:
        description: With issues, each cause of a failure gets a GitHub issue until it is mended.
        type: string
      site:
        description: With private, a run in a private repository makes the site. With public, a run in any does.
        type: string
      runs-on:
        description: A runner label, or a JSON list of labels.
        type: string
        default: ubuntu-latest
      timeout-minutes:
        description: How long the job may run.
        type: number
        default: 360
      environment:
        description: A deployment environment, whose secrets override those of the same name below.
        type: string
      concurrency-group:
        description: Ticks and pushes with the same name share a queue. By default, those with the same inputs do.
        type: string
      action-repository:
        description: The repository of this workflow. Only for runners that cannot tell, such as Enterprise Server's.
        type: string
      action-ref:
        description: The ref of this workflow. Goes with action-repository.
        type: string
    secrets:
      DBT_ENV:
        description: Variables as in env, whose values are masked and never leave the runner.
        required: false
      DBT_PROFILES:
        description: The text of a profiles.yml, in place of a file.
        required: false
      DBT_ALERT_WEBHOOK:
        description: The address of a Slack-compatible webhook, which hears when a failure starts and ends.
        required: false
      DBT_HEARTBEAT_URL:
        description: An address that each tick requests, so that a monitor notices when they stop.
        required: false
      DBT_GITHUB_TOKEN:
        description: A token to use in place of the job's.
        required: false
    outputs:
      status:
        description: One of success, warning, skipped, failed or ingest_failed.
        value: ${{ jobs.dbt.outputs.status }}
      built:
        description: How many nodes were built.
        value: ${{ jobs.dbt.outputs.built }}
      skipped:
        description: How many nodes were skipped, as fresh or as blocked.
        value: ${{ jobs.dbt.outputs.skipped }}
      blocked:
        description: How many of the skipped nodes a failure kept from being built.
        value: ${{ jobs.dbt.outputs.blocked }}
      failed:
        description: How many nodes failed.
        value: ${{ jobs.dbt.outputs.failed }}
      schedules:
        description: A JSON object from the name of each schedule that ran to its status.
        value: ${{ jobs.dbt.outputs.schedules }}
      summary:
        description: The outcome in one line, for an alert.
        value: ${{ jobs.dbt.outputs.summary }}
      report:
        description: The name of the artifact that holds the whole result as report.json.
        value: ${{ jobs.dbt.outputs.report }}
      site:
        description: The name of the artifact that holds the site, where this run uploaded one.
        value: ${{ jobs.dbt.outputs.site }}

jobs:
  # A queue's name holds at most 400 characters, and no expression can shorten a text.
  queue:
    name: Name the queue
    if: (inputs.vars != '' || contains(inputs.command, '--vars')) && inputs.concurrency-group == '' && inputs.state-store != 'cache'
    runs-on: ${{ startsWith(inputs.runs-on, '[') && fromJSON(inputs.runs-on) || inputs.runs-on }}
    outputs:
      hash: ${{ steps.hash.outputs.hash }}
    steps:
      - id: hash
        shell: bash
        env:
          CALL: ${{ inputs.command }}|${{ inputs.vars }}
        run: echo "hash=$(printf %s "$CALL" | git hash-object --stdin)" >> "$GITHUB_OUTPUT"

  dbt:
    name: dbt
    needs: queue
    if: ${{ !cancelled() && needs.queue.result != 'failure' }}
    runs-on: ${{ startsWith(inputs.runs-on, '[') && fromJSON(inputs.runs-on) || inputs.runs-on }}
    timeout-minutes: ${{ inputs.timeout-minutes }}
    environment: ${{ inputs.environment }}
    # A group holds one running and one waiting job, and a newcomer displaces the waiting one. That suits ticks and
    # pushes. A run that someone asked for has a group to itself, and waits for the lease in the state instead. That needs
    # a store that other jobs can see: the branch, or a directory outside the workspace. With the cache store, all calls
    # for a project share one group.
    concurrency:
      group: >-
        dbt-ts ${{ github.event.pull_request.number || github.event_name != 'push' && github.event_name != 'merge_group' &&
        inputs.deploy-branch && format('refs/heads/{0}', inputs.deploy-branch) || github.ref }}
        ${{ inputs.concurrency-group || inputs.state-store == 'cache' && format('{0}|cache', inputs.project-dir) ||
        format('{0}|{1}|{2}|{3}|{4}|{5}|{6}',
        inputs.project-dir, inputs.environment, inputs.target, inputs.target-schema, inputs.deploy-branch,
        inputs.selector, needs.queue.outputs.hash || inputs.command) }}
        ${{ (inputs.state-store == 'branch' || inputs.state-store == '' || startsWith(inputs.state-store, '/')) &&
        !github.event.pull_request && (endsWith(github.event_name, '_dispatch') || github.run_attempt != '1') &&
        format('{0}|{1}', github.run_id, inputs.schedule) || 'queue' }}
      cancel-in-progress: false
    outputs:
      status: ${{ steps.dbt.outputs.status }}
      built: ${{ steps.dbt.outputs.built }}
      skipped: ${{ steps.dbt.outputs.skipped }}
      blocked: ${{ steps.dbt.outputs.blocked }}
      failed: ${{ steps.dbt.outputs.failed }}
      schedules: ${{ steps.dbt.outputs.schedules }}
      summary: ${{ steps.dbt.outputs.summary }}
      report: dbt-ts-report-${{ job.check_run_id }}
      site: ${{ steps.site.outcome == 'success' && format('dbt-ts-{0}-site-{1}', inputs.site, job.check_run_id) || '' }}
    steps:
      - name: Check out the project
        uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          # A review compares the merge commit with its first parent.
          fetch-depth: 2
          persist-credentials: false

      # GitHub starts a cron, and most events but a push, on the default branch.
      - name: Check out the branch to deploy
        if: >-
          inputs.deploy-branch != '' && github.ref_name != inputs.deploy-branch &&
          (github.event_name == 'schedule' || github.event_name != 'push' && !github.event.pull_request &&
          github.ref == format('refs/heads/{0}', github.event.repository.default_branch))
        uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          ref: ${{ inputs.deploy-branch }}
          persist-credentials: false

      # The checkout's own options would need Git LFS on every runner, and fail for a submodule that dbt never reads.
      # dbt-ts refuses to build where one that it does read is missing.
      - name: Fetch submodules and LFS files
        if: hashFiles('.gitmodules', '**/.gitattributes') != ''
        shell: bash
        env:
          TOKEN: ${{ secrets.DBT_GITHUB_TOKEN || github.token }}
          GIT_TERMINAL_PROMPT: "0"
        run: |
          login="$(printf 'x-access-token:%s' "$TOKEN" | base64 | tr -d '\n')"
          echo "::add-mask::$login"
          export GIT_CONFIG_COUNT=2
          export GIT_CONFIG_KEY_0="http.$GITHUB_SERVER_URL/.extraheader" GIT_CONFIG_VALUE_0="AUTHORIZATION: basic $login"
          export GIT_CONFIG_KEY_1="url.$GITHUB_SERVER_URL/.insteadOf" GIT_CONFIG_VALUE_1="git@${GITHUB_SERVER_URL#*://}:"
          if [ -f .gitmodules ]; then
            git config --null --file .gitmodules --get-regexp '\.path$' | while read -r _ && IFS= read -r -d '' path; do
              git submodule update --init --recursive -- "$path" < /dev/null ||
                echo "::warning::A submodule was not fetched. For a private one, pass a token that can read it as DBT_GITHUB_TOKEN."
            done
          fi
          # shellcheck disable=SC2016
          pull='test -z "$(git ls-files ":(attr:filter=lfs)")" || { git lfs install --local && git lfs pull; }'
          { bash -c "$pull" && git submodule foreach --recursive "$pull"; } ||
            echo "::warning::Files in Git LFS were not fetched. The runner needs git-lfs."

      - name: Prepare
        if: hashFiles('.github/actions/dbt-ts-prepare/action.yml', '.github/actions/dbt-ts-prepare/action.yaml') != ''
        uses: ./.github/actions/dbt-ts-prepare # zizmor: ignore[self-repository] It is the caller's action.

      - name: Find this workflow's own commit
        id: source
        shell: bash
        env:
          # Through JSON, because linters do not know these fields of the job yet.
          REPOSITORY: ${{ inputs.action-repository || fromJSON(toJSON(job)).workflow_repository }}
          REF: ${{ inputs.action-ref || fromJSON(toJSON(job)).workflow_sha }}
        run: |
          if [ -z "$REPOSITORY" ] || [ -z "$REF" ]; then
            echo "::error::This runner does not say where the workflow comes from. Set action-repository and action-ref."
            exit 1
          fi
          printf 'repository=%s\nref=%s\n' "$REPOSITORY" "$REF" >> "$GITHUB_OUTPUT"
          mkdir -p .dbt-ts
          echo '*' > .dbt-ts/.gitignore

      - name: Check out dbt-ts
        uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          repository: ${{ steps.source.outputs.repository }}
          ref: ${{ steps.source.outputs.ref }}
          token: ${{ secrets.DBT_GITHUB_TOKEN || github.token }}
          path: .dbt-ts/action
          sparse-checkout: dist
          persist-credentials: false

      - name: Run dbt-ts
        id: dbt
        uses: ./.dbt-ts/action # zizmor: ignore[self-repository] Runners refuse a bare $/, and older ones any.
        env:
          # As in the job's concurrency group. Outside the queue, dbt-ts builds only under a lease.
          DBT_TS_QUEUE: >-
            ${{ (inputs.state-store == 'branch' || inputs.state-store == '' || startsWith(inputs.state-store, '/')) &&
            !github.event.pull_request && (endsWith(github.event_name, '_dispatch') || github.run_attempt != '1') &&
            'outside' || inputs.state-store != 'cache' && 'inside' || '' }}
        with:
          command: ${{ inputs.command }}
          project-dir: ${{ inputs.project-dir }}
          profiles-dir: ${{ inputs.profiles-dir }}
          profiles: ${{ secrets.DBT_PROFILES }}
          target: ${{ inputs.target }}
          target-schema: ${{ inputs.target-schema }}
          deploy-branch: ${{ inputs.deploy-branch }}
          selector: ${{ inputs.selector }}
          vars: ${{ inputs.vars }}
          env: ${{ inputs.env }}
          secret-env: ${{ secrets.DBT_ENV }}
          schedule: ${{ inputs.schedule }}
          select: ${{ inputs.select }}
          full-refresh: ${{ inputs.full-refresh }}
          event-time-start: ${{ inputs.event-time-start }}
          event-time-end: ${{ inputs.event-time-end }}
          install: ${{ inputs.install }}
          review-build: ${{ inputs.review-build }}
          state-store: ${{ inputs.state-store }}
          alerts: ${{ inputs.alerts }}
          alert-webhook: ${{ secrets.DBT_ALERT_WEBHOOK }}
          heartbeat-url: ${{ secrets.DBT_HEARTBEAT_URL }}
          site: ${{ inputs.site }}
          github-token: ${{ secrets.DBT_GITHUB_TOKEN || github.token }}

      - name: Upload the site
        id: site
        if: ${{ !cancelled() && steps.dbt.outputs.site != '' }}
        continue-on-error: true
        uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        with:
          name: dbt-ts-${{ inputs.site }}-site-${{ job.check_run_id }}
          path: ${{ steps.dbt.outputs.site }}
          # A site of some megabytes from each build would soon fill the quota.
          retention-days: 7

      - name: Upload the report
        if: ${{ !cancelled() && steps.dbt.outputs.report != '' }}
        # A full artifact quota must not make a good build look failed.
        continue-on-error: true
        uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        with:
          name: dbt-ts-report-${{ job.check_run_id }}
          path: ${{ steps.dbt.outputs.report }}
