const { rmSync } = require("node:fs");
const { runInContext } = require("node:vm");
const { TestEnvironment } = require("jest-environment-node");

const BUILT_INS = "Array, Boolean, JSON, Map, Math, Number, Object, Reflect, RegExp, Set, String, Symbol, WeakMap";

module.exports = class extends TestEnvironment {
  tempDirs = [];

  constructor(...args) {
    super(...args);
    this.global.tempDirs = this.tempDirs;
    // In jest's sandbox each use of a global is a call into Node. A constant of the same name costs nothing.
    runInContext(`const { ${BUILT_INS} } = globalThis;`, this.context);
  }

  /** This comes after every afterAll, and so after the servers that write to these folders have stopped. */
  async teardown() {
    for (const dir of this.tempDirs) rmSync(dir, { recursive: true, force: true, maxRetries: 10 });
    await super.teardown();
  }
};
