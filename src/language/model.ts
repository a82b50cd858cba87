import { textOf } from "./arguments.ts";
import { checkConfigKey } from "./config-keys.ts";
import type { Definition, InputDefinition } from "./definition.ts";
import { jinjaEntries } from "./jinja-values.ts";
import { rejecting } from "./members.ts";
import { describe, isRecord, reject } from "./mistake.ts";
import { captureOrigin } from "./origin.ts";

/** What `ref` and `source` give. Using it as a table is a common slip, so any member explains that. */
export class InputHandle {
  static {
    const explain = (key: string): never =>
      reject(
        `ref() and source() only declare an input, which has no "${key}".`,
        'Write model({ orders: ref("orders") }, ({ orders }) => ...), and use orders there.',
      );
    Object.setPrototypeOf(InputHandle.prototype, rejecting({}, explain));
  }

  readonly origin = captureOrigin();

  constructor(readonly target: InputDefinition["target"]) {}
}

class DefinitionHandle {
  constructor(readonly definition: Definition) {}

  config(values: unknown): DefinitionHandle {
    if (!isRecord(values))
      reject(`config() needs an object, but got ${describe(values)}.`, 'Write config({ materialized: "table" }).');
    for (const key of Object.keys(values)) checkConfigKey(key);
    const config = new Map([...this.definition.config, ...jinjaEntries(values, "config")]);
    return new DefinitionHandle({ ...this.definition, config: [...config] });
  }

  quote(...names: unknown[]): DefinitionHandle {
    const quoted = names.map((name) => textOf(name, "A name in quote()"));
    return new DefinitionHandle({ ...this.definition, quoted: [...(this.definition.quoted ?? []), ...quoted] });
  }
}

export function define<View>(kind: Definition["kind"], inputs: unknown, build: unknown, ...rest: unknown[]): View {
  const shape = `Write ${kind}({ orders: ref("orders") }, ({ orders }) => orders).config({ ... }).`;
  if (!isRecord(inputs) || typeof build !== "function" || rest.length > 0) {
    reject(`${kind}() takes an object of inputs, then a function.`, shape);
  }
  const declared = Object.entries(inputs).map(([alias, input]): InputDefinition => {
    if (!(input instanceof InputHandle))
      reject(`The input "${alias}" is ${describe(input)}, not a ref() or a source().`, shape);
    return { alias, target: input.target, origin: input.origin };
  });
  return new DefinitionHandle({
    kind,
    inputs: declared,
    config: [],
    origin: captureOrigin(),
    build: build as Definition["build"],
  }) as View;
}

/** The definition behind what a file exports, if that is a model or a test. */
export function definitionOf(value: unknown): Definition | undefined {
  return value instanceof DefinitionHandle ? value.definition : undefined;
}
