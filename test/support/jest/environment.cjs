const { runInContext } = require("node:vm");
const { TestEnvironment } = require("jest-environment-node");

const BUILT_INS = "Array, Boolean, JSON, Map, Math, Number, Object, Reflect, RegExp, Set, String, Symbol, WeakMap";

/** In jest's sandbox each use of a global is a call into Node. A constant of the same name costs nothing. */
module.exports = class extends TestEnvironment {
  constructor(...args) {
    super(...args);
    runInContext(`const { ${BUILT_INS} } = globalThis;`, this.context);
  }
};
