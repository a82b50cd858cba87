import { setFlagsFromString } from "node:v8";

/** About where V8's optimising compiler starts to save more than it costs. */
const WORTH_OPTIMIZING = 5000;

/** Most projects are done before optimised code would pay for itself, and on Node 20 making it takes a third of the time. */
export function withOptimizerFor<Result>(modelCount: number, work: () => Result): Result {
  // Node promises nothing for a flag that is set so late, so only the release that needs it and is tested gets it.
  if (modelCount >= WORTH_OPTIMIZING || !process.versions.node.startsWith("20.")) return work();
  setFlagsFromString("--no-turbofan");
  try {
    return work();
  } finally {
    setFlagsFromString("--turbofan");
  }
}
