import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  DiagnosticError
} from "./chunk-V2LZSF2H.js";

// src/diagnostics/attempt.ts
function attempt(read) {
  try {
    return read();
  } catch (cause) {
    if (cause instanceof DiagnosticError && cause.diagnostics[0] !== void 0) return cause.diagnostics[0];
    throw cause;
  }
}
function isDiagnostic(value) {
  return typeof value === "object" && value !== null && "severity" in value && "cause" in value;
}
function collecting(problems, read) {
  try {
    return read();
  } catch (cause) {
    if (!(cause instanceof DiagnosticError)) throw cause;
    problems.push(...cause.diagnostics);
    return void 0;
  }
}
async function attemptAsync(work) {
  try {
    return await work();
  } catch (cause) {
    if (cause instanceof DiagnosticError) return cause;
    throw cause;
  }
}

export {
  attempt,
  isDiagnostic,
  collecting,
  attemptAsync
};
