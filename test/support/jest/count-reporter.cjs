const { appendFileSync } = require("node:fs");

/** Appends "passed failed" to the file named by TEST_COUNTS, so that .ci/run can add up several runs. */
module.exports = class CountReporter {
  onRunComplete(_contexts, results) {
    if (!process.env.TEST_COUNTS) return;
    const failed = results.numFailedTests + results.numRuntimeErrorTestSuites;
    // A snapshot that had to be written has checked nothing.
    const notPassed = failed + results.numPendingTests + results.numTodoTests + results.snapshot.added;
    appendFileSync(process.env.TEST_COUNTS, `${results.numPassedTests} ${notPassed}\n`);
  }
};
