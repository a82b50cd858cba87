// The system's settings, such as the filters of Git LFS, differ between machines.
process.env.GIT_CONFIG_NOSYSTEM = "1";
// Most of a large Python package is never imported. The rest is compiled once, on first use.
process.env.PIP_COMPILE = "false";
delete process.env.PYTHONDONTWRITEBYTECODE;

const shared = {
  extensionsToTreatAsEsm: [".ts"],
  transform: { "\\.ts$": "<rootDir>/test/support/jest/transform.cjs" },
  testEnvironment: "<rootDir>/test/support/jest/environment.cjs",
  roots: ["<rootDir>/test"],
};

export default {
  testTimeout: 900_000,
  maxWorkers: "100%",
  // A large worker needs longer than the default to end on a busy machine.
  workerGracefulExitTimeout: 15_000,
  globalSetup: "<rootDir>/test/support/jest/bundle-first.cjs",
  testSequencer: "<rootDir>/test/support/jest/slowest-first.cjs",
  reporters: ["default", "<rootDir>/test/support/jest/count-reporter.cjs"],
  // CONTRIBUTING.md says what belongs in each tier.
  projects: [
    {
      ...shared,
      displayName: "node",
      testMatch: ["**/*.test.ts", "!**/*.{dbt,full}.test.ts"],
      setupFilesAfterEnv: ["<rootDir>/test/support/jest/only-node.ts"],
    },
    { ...shared, displayName: "dbt", testMatch: ["**/*.dbt.test.ts"] },
    { ...shared, displayName: "full", testMatch: ["**/*.full.test.ts"] },
  ],
};
