// Model code runs in this process. Nothing that it does may end the process, outlast the model or date its SQL.
import { createHook } from "node:async_hooks";
import { DiagnosticError, error, type Place } from "../../diagnostics/diagnostic.ts";
import { noteRefusal } from "../../language/guards/built.ts";
import { refuse } from "../../language/mistake.ts";
import { captureStack, placeOf } from "../../language/origin.ts";
import type { Env } from "../../project/project.ts";

/** Enough to reach the user's line from deep inside the library. */
const STACK_FRAMES = 100;

/** Node's names for work that ends later. */
const LATER = /^(?:Timeout|Immediate|PROMISE|TickObject|Microtask|FSREQ\w+|FSEVENTWRAP|TCP\w*WRAP|PROCESSWRAP|WORKER)$/;

/** What model code has for `process`, also in a callback that runs afterwards. */
export const MODEL_PROCESS: object = new Proxy(process, {
  get: (_, key) =>
    key === "exit" || key === "abort"
      ? () => refuse(`process.${key}() would end dbt-ts itself.`, "To stop with a message, throw an Error.")
      : Reflect.get(process, key),
  set: (_, key, value) => key === "exitCode" || Reflect.set(process, key, value),
});

interface Isolation {
  /** All that model code sees in `process.env`. */
  readonly env: Env;
  /** The user's files, and those of npm packages. Both grow as they are loaded. */
  readonly files: ReadonlySet<string>;
  readonly packageFiles: ReadonlySet<string>;
  /** Milliseconds to add to the clock. */
  readonly clockShift: number;
  /** Gets the user's line at which a package reads the clock, or any code draws a random number. */
  readonly onChance: (place: Place | undefined) => void;
}

/** Runs model code, which is synchronous throughout. */
export function runModelCode<Value>(isolation: Isolation, run: () => Value): Value {
  const outer = { env: process.env, cwd: process.cwd(), limit: Error.stackTraceLimit, Date, random: Math.random };
  const started: Started[] = [];
  const hook = createHook({ init: (_, type, __, resource) => noteStart(type, resource, isolation, started) });
  process.env = { ...isolation.env };
  Error.stackTraceLimit = STACK_FRAMES;
  globalThis.Date = watchedDate(outer.Date, isolation);
  Math.random = (): number => {
    isolation.onChance(placeOf(captureStack(STACK_FRAMES)));
    return outer.random();
  };
  hook.enable();
  try {
    return run();
  } finally {
    hook.disable();
    started.forEach(cancel);
    process.env = outer.env;
    Error.stackTraceLimit = outer.limit;
    globalThis.Date = outer.Date;
    Math.random = outer.random;
    if (process.cwd() !== outer.cwd) process.chdir(outer.cwd);
  }
}

/** The innermost file on the stack that is neither Node's nor of dbt-ts. */
function callerIn(stack: string): string {
  for (const line of stack.split("\n")) {
    const file = placeOf({ stack: line })?.file;
    if (file !== undefined) return file;
  }
  return "";
}

/** A package may read the clock for no purpose that reaches the SQL, as some do to parse a date. */
function watchedDate(
  RealDate: DateConstructor,
  { files, packageFiles, clockShift, onChance }: Isolation,
): DateConstructor {
  /** `entry` is the function that was called for the time. */
  const read = (entry: (...args: never[]) => unknown): number => {
    const origin: { stack?: string } = {};
    Error.captureStackTrace(origin, entry);
    const caller = callerIn(origin.stack?.split("\n")[1] ?? "");
    if (files.has(caller)) {
      refuse(
        "JavaScript's clock gives the time of the precompile, which would stay in the SQL.",
        'Write now() or currentDate(), as in now().sub(7, "day"), or dbt.runStartedAt().',
      );
    }
    // Our own libraries read it too, as one does whenever a file is closed.
    if (!packageFiles.has(caller)) return RealDate.now();
    onChance(placeOf(origin));
    return RealDate.now() + clockShift;
  };
  const now = (): number => read(now);
  const apply = (): string => new RealDate(read(apply)).toString();
  const construct = (_: unknown, args: unknown[], subclass: object): object =>
    Reflect.construct(RealDate, args.length > 0 ? args : [read(construct)], subclass as DateConstructor);
  return new Proxy<DateConstructor>(RealDate, {
    construct,
    apply,
    get: (_, key) => (key === "now" ? now : Reflect.get(RealDate, key)),
  });
}

interface Started {
  readonly type: string;
  readonly resource: object;
}

/** An error thrown in a hook would end the process, so the refusal is only noted. */
function noteStart(type: string, resource: object, { files, packageFiles }: Isolation, started: Started[]): void {
  if (!LATER.test(type)) return;
  const origin = captureStack(STACK_FRAMES);
  const stack = origin.stack ?? "";
  // Node's own, as when console.log writes or one of its modules loads.
  if (/node:internal\/(?:streams|console|bootstrap\/realm|process\/warning)/.test(stack)) return;
  const caller = callerIn(stack);
  if (!files.has(caller) && !packageFiles.has(caller)) return;
  started.push({ type, resource });
  if (packageFiles.has(caller)) return;
  const cause =
    "This starts work that would end after the model has been read, such as a timer, a promise or a request.";
  const fix = "Models and their helpers run synchronously. Remove it, or use a function such as readFileSync.";
  noteRefusal(new DiagnosticError([error(cause, fix, placeOf(origin))]));
}

/** Keeps it from holding the process open, and its failure from ending it. */
function cancel({ type, resource }: Started): void {
  const nothing = (): void => {};
  if (type === "PROMISE") (resource as Promise<unknown>).catch(nothing);
  else if (type === "Timeout") clearTimeout(resource as NodeJS.Timeout);
  else if (type === "Immediate") clearImmediate(resource as NodeJS.Immediate);
  else if ("callback" in resource) resource.callback = nothing;
  else if ("oncomplete" in resource) resource.oncomplete = nothing;
  else (resource as { unref?(): void }).unref?.();
}
