// Loaded into the action with --import. Its clock stands at the time in the file $CLOCK, and long timers fire at once.
import { readFileSync } from "node:fs";

const now = () => Number(readFileSync(process.env.CLOCK, "utf8"));
globalThis.Date = new Proxy(Date, {
  construct: (Real, given) => new Real(...(given.length > 0 ? given : [now()])),
  get: (Real, key) => (key === "now" ? now : Real[key]),
});
for (const name of ["setTimeout", "setInterval"]) {
  const real = globalThis[name];
  globalThis[name] = (work, delay, ...rest) => real(work, delay >= 1000 ? 10 : delay, ...rest);
}
