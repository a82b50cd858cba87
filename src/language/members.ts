import { nearestName, plural } from "../diagnostics/wording.ts";
import { refuse, reject } from "./mistake.ts";

/** Names that JavaScript and its tools look for on any object. */
const PROBES = /^(then|toJSON|constructor|inspect|asymmetricMatch|nodeType|tagName|hasAttribute|[$@_].*)$/;

export function isProbe(key: string | symbol): key is symbol {
  return typeof key === "symbol" || PROBES.test(key);
}

/** A prototype that has the members of `base`, and explains any other. */
export function rejecting(base: object, explain: (key: string) => never): object {
  return new Proxy(base, { get: (_, key) => (isProbe(key) || key in base ? Reflect.get(base, key) : explain(key)) });
}

const METHOD_NAMES = new WeakMap<object, string>();

/** As in `row.note.length > 3`, where JavaScript would compare the function. */
export function rejectIfUncalled(value: object): void {
  const name = METHOD_NAMES.get(value);
  if (name !== undefined)
    refuse(`${name} is a method, and is not called here.`, `Call it, and go on with methods, as in a.${name}().eq(b).`);
}

interface Members<Self> {
  readonly noun: string;
  readonly methods: Readonly<Record<string, (self: Self, ...args: unknown[]) => unknown>>;
  /** The methods that take any number of arguments. */
  readonly variadic: readonly string[];
  /** What people who know SQL, Ibis or JavaScript try, and what to write. */
  readonly hints: Readonly<Record<string, string>>;
  readonly fallback: string;
  readonly invoke: (handle: never, method: (self: Self, ...args: unknown[]) => unknown, args: unknown[]) => unknown;
}

/**
 * Puts the methods on a handle's prototype. With no type checker at precompile, a surplus argument would be dropped in
 * silence and an unknown method would be a bare TypeError, so both are reported here.
 */
export function installMethods<Self>(prototype: object, members: Members<Self>): void {
  const { noun, methods, variadic, hints, fallback, invoke } = members;
  for (const [name, method] of Object.entries(methods)) {
    const most = variadic.includes(name) ? Number.POSITIVE_INFINITY : method.length - 1;
    function value(this: never, ...args: unknown[]): unknown {
      if (args.length > most) {
        const allowed = most === 0 ? "no arguments" : `${plural(most, "argument")} at most`;
        reject(`${name}() takes ${allowed}, but got ${args.length}.`, hints[name] ?? "Remove the rest.");
      }
      return invoke(this, method, args);
    }
    // As in row.note.length.gt(0).
    const uncalled = rejecting(Function.prototype, (key) =>
      reject(`${name} is a method, which has no "${key}".`, `Call it first: ${name}().${key}(...).`),
    );
    METHOD_NAMES.set(value, name);
    Object.defineProperty(value, Symbol.toPrimitive, { value: () => rejectIfUncalled(value) });
    Object.defineProperty(prototype, name, { value: Object.setPrototypeOf(value, uncalled) });
  }
  const unknownMembers = rejecting({}, (key) => {
    const nearest = nearestName(key, Object.keys(methods));
    return reject(`${noun} has no "${key}".`, hints[key] ?? (nearest ? `Did you mean ${nearest}()?` : fallback));
  });
  // Above the base class, so that instanceof need not pass through a proxy.
  Object.setPrototypeOf(Object.getPrototypeOf(prototype), unknownMembers);
}
