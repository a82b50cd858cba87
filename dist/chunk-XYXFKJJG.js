import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);

// package.json
var package_default = {
  name: "dbt-ts",
  version: "2.0.0",
  description: "Run a dbt project from GitHub with no server: typed TypeScript models, schedules that build only what is stale, and compiled SQL diffs on pull requests.",
  license: "Apache-2.0",
  type: "module",
  engines: {
    node: ">=20.19"
  },
  bin: {
    "dbt-ts": "dist/cli.js"
  },
  exports: {
    ".": {
      types: "./dist/types/index.d.ts",
      default: "./dist/index.js"
    }
  },
  files: [
    "dist",
    "!**/__pycache__",
    "action.yml",
    "docs",
    "CHANGELOG.md",
    "CONTRIBUTING.md"
  ],
  scripts: {
    bundle: "node scripts/bundle.mjs",
    demo: "node scripts/demo.mjs",
    bench: "node bench/run.mjs",
    lint: "biome check --error-on-warnings && node scripts/check-layers.mjs",
    format: "biome check --write",
    typecheck: "tsc && tsc -p src/site/browser",
    "test:node": "node --experimental-vm-modules --no-warnings node_modules/jest/bin/jest.js --selectProjects node --no-watchman",
    test: "node --experimental-vm-modules --no-warnings node_modules/jest/bin/jest.js --selectProjects node dbt --no-watchman",
    "test:all": "node --experimental-vm-modules --no-warnings node_modules/jest/bin/jest.js"
  },
  devDependencies: {
    "@actions/cache": "^6.3.0",
    "@actions/core": "^3.0.1",
    "@actions/exec": "^3.0.0",
    "@actions/expressions": "^0.3.61",
    "@actions/github": "^9.1.1",
    "@biomejs/biome": "^2.6.12",
    "@dagrejs/dagre": "^3.1.5",
    "@huggingface/jinja": "^0.5.13",
    "@jest/globals": "^30.5.2",
    "@octokit/openapi": "^24.0.0",
    "@octokit/plugin-retry": "^8.1.1",
    "@octokit/plugin-throttling": "^11.0.5",
    "@types/cross-spawn": "^6.0.6",
    "@types/js-yaml": "^4.0.9",
    "@types/node": "^20.19.43",
    "@types/proper-lockfile": "^4.1.4",
    "@types/which": "^3.0.4",
    acorn: "^8.19.2",
    "acorn-walk": "^8.3.5",
    ajv: "^8.21.0",
    "ajv-formats": "^3.0.1",
    bottleneck: "^2.19.5",
    "cron-parser": "^5.10.7",
    cronstrue: "^3.66.0",
    "cross-spawn": "^7.1.2",
    "csv-parse": "^7.0.3",
    diff: "^10.0.1",
    esbuild: "^0.28.2",
    exsolve: "^1.3.1",
    "fast-check": "^4.11.1",
    "get-tsconfig": "^4.14.8",
    "highlight.js": "^11.11.2",
    ignore: "^7.0.18",
    jest: "^30.5.2",
    jiti: "^2.7.0",
    "js-yaml": "^4.3.3",
    leven: "^4.1.0",
    lowlight: "^3.3.0",
    marked: "^18.4.4",
    picocolors: "^1.1.1",
    "playwright-core": "^1.66.1",
    preact: "^11.3.0",
    "proper-lockfile": "^4.1.2",
    shlex: "^3.0.1",
    sucrase: "^3.35.1",
    typescript: "^7.1.2",
    which: "^6.0.1",
    yaml: "^2.9.1",
    zod: "^4.6.7"
  }
};

export {
  package_default
};
