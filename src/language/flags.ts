// A flag is a boolean var that model code branches on. Its function runs once for each way through its flags.
import { reject } from "./mistake.ts";
import type { Origin } from "./origin.ts";

const MAX_BRANCHES = 64;

export interface Flag {
  readonly name: string;
  readonly byDefault: boolean;
  readonly isOn: boolean;
}

/** The flags of the run in progress, in the order in which it reads them. */
let current: Flag[] | undefined;

export function readFlag(name: string, byDefault: boolean): boolean {
  if (current === undefined) {
    reject("dbt.flag() can be read only inside a model's function.", "Move it there. In a config, use dbt.var().");
  }
  const known = current.find((flag) => flag.name === name);
  if (known === undefined) current.push({ name, byDefault, isOn: byDefault });
  else if (known.byDefault !== byDefault)
    reject(`The flag "${name}" has two defaults.`, "Give it the same one each time.");
  return known?.isOn ?? byDefault;
}

/** Calls `run` for each way through the flags that it reads. The first has every flag at its default. */
export function forEachBranch<Result>(
  run: () => Result,
  origin: Origin,
): (Result & { readonly flags: readonly Flag[] })[] {
  const branches = [];
  const pending: Flag[][] = [[]];
  for (const flags of pending) {
    const given = flags.length;
    current = flags;
    try {
      branches.push({ ...run(), flags });
    } finally {
      current = undefined;
    }
    for (const [index, flag] of flags.entries()) {
      if (index >= given) pending.push([...flags.slice(0, index), { ...flag, isOn: !flag.isOn }]);
    }
    if (pending.length > MAX_BRANCHES) {
      reject(
        `The flags of this model give more than ${MAX_BRANCHES} branches.`,
        "Split the model, or where a flag only picks a value, use when() on dbt.var().",
        origin,
      );
    }
  }
  return branches;
}
