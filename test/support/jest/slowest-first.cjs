const { default: Sequencer } = require("@jest/test-sequencer");

// jest learns how long files take from its last run, and a clean clone has had none.
const SLOWEST = [
  "staleness/twins/",
  "warehouses/offline.",
  "warehouses/decodable.",
  "conformance/spark.",
  "conformance/flink.",
  "package/tutorial.",
  "review/build",
  "schedules/week.",
  "schedules/scheduler.",
  "warehouses/watsonx.",
  "dbt/versions.full.",
  "cli/signals.",
  "staleness/run/",
  "schedules/deploys.",
  "review/",
  "workflows/",
  "declare/",
];

function rank({ path, context }) {
  const tier = ["full", "dbt", "node"].indexOf(context.config.displayName.name);
  const listed = SLOWEST.findIndex((part) => path.includes(part));
  return tier * 100 + (listed < 0 ? SLOWEST.length : listed);
}

/** Starts the slowest files first, so that all cores end together. */
module.exports = class extends Sequencer {
  sort(tests) {
    return super.sort(tests).sort((one, other) => rank(one) - rank(other));
  }
};
