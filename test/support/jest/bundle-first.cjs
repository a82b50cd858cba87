const { execFileSync } = require("node:child_process");

/** Many tests run dist/, which must be what src/ is now. */
module.exports = ({ rootDir }) => {
  execFileSync(process.execPath, ["scripts/bundle.mjs"], { cwd: rootDir, stdio: "inherit" });
};
