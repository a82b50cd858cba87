import type { Origin } from "./origin.ts";
import type { JinjaEntries } from "./tree/jinja.ts";
import type { RefTarget, SourceTarget } from "./tree/relation.ts";

export interface InputDefinition {
  /** Its key in the model's inputs. */
  readonly alias: string;
  readonly target: RefTarget | SourceTarget;
  readonly origin: Origin;
}

/** What `model()` and `test()` record. */
export interface Definition {
  readonly kind: "model" | "test";
  readonly inputs: readonly InputDefinition[];
  /** In the order written. */
  readonly config: JinjaEntries;
  /** From `quote`: the columns that keep their exact spelling. With none listed, all that have capitals or signs. */
  readonly quoted?: readonly string[];
  readonly origin: Origin;
  readonly build: (tables: never, context: never) => unknown;
}
