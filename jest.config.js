const shared = {
  extensionsToTreatAsEsm: [".ts"],
  transform: { "\\.ts$": "<rootDir>/test/support/transform.cjs" },
  roots: ["<rootDir>/test"],
};

export default {
  testTimeout: 900_000,
  maxWorkers: "100%",
  // A large worker needs longer than the default to end on a busy machine.
  workerGracefulExitTimeout: 15_000,
  reporters: ["default", "<rootDir>/test/support/count-reporter.cjs"],
  projects: [
    // Needs only Node, Python and git.
    { ...shared, displayName: "basic", testMatch: ["**/*.test.ts", "!**/*.full.test.ts"] },
    // Needs a server, Java, act or ../shared.
    { ...shared, displayName: "full", testMatch: ["**/*.full.test.ts"] },
  ],
};
