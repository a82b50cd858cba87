import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  Interrupted
} from "./chunk-OMZVTO7L.js";
import {
  plural
} from "./chunk-VE7AZKXN.js";
import {
  DiagnosticError,
  error
} from "./chunk-V2LZSF2H.js";

// src/workspace/failure.ts
function resultOfThrown(thrown) {
  if (thrown instanceof DiagnosticError) return stoppedBy(thrown.diagnostics);
  if (thrown instanceof Interrupted) {
    return { status: "failed", exitCode: thrown.exitCode, summary: thrown.message, diagnostics: thrown.diagnostics };
  }
  const { syscall, message } = Object(thrown);
  if (syscall === void 0) throw thrown;
  return stoppedBy([error(message, "Check the path, its permissions and the free disk space, then run again.")]);
}
function failureOf(thrown) {
  if (thrown instanceof Interrupted) throw thrown;
  return resultOfThrown(thrown);
}
function stoppedBy(diagnostics) {
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  const summary = `Stopped by ${plural(errors.length, "error")}: ${errors[0]?.cause.split("\n")[0]}`;
  return { status: "failed", exitCode: 2, summary, diagnostics };
}

export {
  resultOfThrown,
  failureOf,
  stoppedBy
};
