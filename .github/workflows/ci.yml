name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  checks:
    name: Lint, types, dist and tests
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - name: Check out the jaffle shop's data
        uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          repository: dbt-labs/jaffle-shop-classic
          ref: fd7bfacae4f497ff044a6a0275268676bf1b64c3
          path: jaffle-shop
          persist-credentials: false
      - name: Put it beside the checkout, where the tests read it
        run: |
          mkdir -p ../shared/data
          mv jaffle-shop/seeds ../shared/data/jaffle-shop
          rm -rf jaffle-shop
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: 24
      - name: Install actionlint
        run: |
          go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.12
          echo "$(go env GOPATH)/bin" >> "$GITHUB_PATH"
      - name: Let the tests make network namespaces
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      # That one test reads a table of type spellings which has no public source.
      - run: .ci/run --testPathIgnorePatterns declared-type.full

  platforms:
    name: As a user on ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    env:
      DO_NOT_TRACK: "1"
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: 24
      - name: Install dbt, then ingest, build and skip through the command line
        shell: bash
        run: node scripts/smoke.mjs "$RUNNER_TEMP/smoke"
      - name: Build the same project through the action
        id: action
        uses: ./ # zizmor: ignore[self-repository] Runners refuse a bare $/.
        with:
          command: build
          project-dir: ${{ runner.temp }}/smoke
          state-store: ${{ runner.temp }}/state
      - name: Check that it built
        if: steps.action.outputs.built != '2'
        run: exit 1
