// Loaded into the action with --import. Its clock stands at $CLOCK_START. When a file `N.asked` appears in $CLOCK_DIR,
// it moves on by five minutes, and then `N.passed` is written. It moves only between requests, so nothing times out.
import { subscribe } from "node:diagnostics_channel";
import { existsSync, writeFileSync } from "node:fs";

const { CLOCK_START, CLOCK_DIR } = process.env;
const { setTimeout: realTimeout, setInterval: realInterval } = globalThis;
const [SHORT_MS, LONG_MS] = [400, 5000];
let [now, minutes, busy] = [Date.parse(CLOCK_START), 0, 0];
const repeating = new Map();

globalThis.Date = new Proxy(Date, {
  construct: (Real, given) => new Real(...(given.length > 0 ? given : [now])),
  get: (Real, key) => (key === "now" ? () => now : Real[key]),
});

subscribe("undici:request:create", () => busy++);
for (const end of ["trailers", "error"]) subscribe(`undici:request:${end}`, () => setTimeout(() => busy--, 1));

// A long timer fires at once. A short one is the API client's throttle, and so part of a request.
globalThis.setTimeout = (work, delay, ...rest) => {
  if (delay >= LONG_MS) return realTimeout(work, 0, ...rest);
  const timer = realTimeout(work, delay, ...rest);
  if (delay > SHORT_MS) return timer;
  busy++;
  realTimeout(() => busy--, delay);
  return timer;
};

// A lease looks at the clock every second.
globalThis.setInterval = (work, delay, ...rest) => {
  const timer = realInterval(work, delay, ...rest);
  if (delay === 1000) repeating.set(timer, work);
  return timer;
};
globalThis.clearInterval = (timer) => {
  repeating.delete(timer);
  clearTimeout(timer);
};

realInterval(() => {
  const file = `${CLOCK_DIR}/${Math.floor(minutes / 5)}`;
  if (busy > 0 || !existsSync(`${file}.asked`)) return;
  [now, minutes] = [now + 60_000, minutes + 1];
  for (const work of repeating.values()) work();
  if (minutes % 5 === 0) writeFileSync(`${file}.passed`, "");
}, 2).unref();
