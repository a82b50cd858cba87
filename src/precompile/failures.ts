import { relative, sep } from "node:path";
import { inspect, types } from "node:util";
import { type Diagnostic, DiagnosticError, error, type Place } from "../diagnostics/diagnostic.ts";
import { listNames } from "../diagnostics/wording.ts";
import * as library from "../index.ts";
import { placeOf } from "../language/origin.ts";
import { GUARD } from "./loader/edits.ts";

const MOST_CALLERS = 3;
const GUARD_CALL = new RegExp(`${GUARD}\\.\\w+\\(\\.\\.\\.\\)`, "g");

/** Collects what model code throws. One fault in a helper is one diagnostic, however many models meet it. */
export class Failures {
  readonly #projectDir: string;
  readonly #userFiles: ReadonlySet<string>;
  readonly #found = new Map<string, { readonly diagnostic: Diagnostic; readonly callers: string[] }>();

  constructor(projectDir: string, userFiles: ReadonlySet<string>) {
    this.#projectDir = projectDir;
    this.#userFiles = userFiles;
  }

  /** The result of `run`, which loads or evaluates the model in `modelFile`. Undefined if it throws. */
  catching<Value>(modelFile: string, run: () => Value): Value | undefined {
    try {
      return run();
    } catch (thrown) {
      const frames = (types.isNativeError(thrown) ? (thrown.stack ?? "") : "")
        .split("\n")
        .flatMap((stack) => placeOf({ stack }) ?? []);
      const inModel = frames.find(({ file }) => file === modelFile) ?? { file: modelFile, line: 1 };
      const innermost = frames.find(({ file }) => this.#userFiles.has(file)) ?? inModel;
      for (const diagnostic of describe(thrown)) this.add(diagnostic, inModel, innermost);
      return undefined;
    }
  }

  add(diagnostic: Diagnostic, inModel: Place, innermost: Place = inModel): void {
    // The library cannot tell the loader's frames from the user's, so a place in code counts only in a file that ran.
    const given = diagnostic.place;
    const place = given && (this.#userFiles.has(given.file) || !/\.[jt]s$/.test(given.file)) ? given : innermost;
    const key = `${place.file}:${place.line}:${diagnostic.cause}`;
    const entry = this.#found.get(key) ?? { diagnostic: { ...diagnostic, place }, callers: [] };
    this.#found.set(key, entry);
    if (place.file !== inModel.file) {
      entry.callers.push(`${relative(this.#projectDir, inModel.file).replaceAll(sep, "/")}:${inModel.line}`);
    }
  }

  diagnostics(): Diagnostic[] {
    return Array.from(this.#found.values(), ({ diagnostic, callers }) =>
      callers.length === 0
        ? diagnostic
        : { ...diagnostic, cause: `${diagnostic.cause}\nReached from ${listNames(callers, MOST_CALLERS)}.` },
    );
  }
}

function describe(thrown: unknown): readonly Diagnostic[] {
  if (thrown instanceof DiagnosticError) return thrown.diagnostics;
  if (!types.isNativeError(thrown)) {
    return [
      error(`The code threw ${inspect(thrown)}.`, "Throw an Error instead, and this message will have its line."),
    ];
  }
  if (thrown.message.includes("Maximum call stack")) {
    return [error("The code calls itself without end, or nests too deeply.", "Look for recursion that never stops.")];
  }
  const unknown = /^(\w+) is not defined$/.exec(thrown.message)?.[1];
  if (unknown !== undefined && Object.hasOwn(library, unknown)) {
    return [error(`${unknown} is not imported.`, `Add it: import { ${unknown} } from "dbt-ts";`)];
  }
  // Undoes the loader's spelling of an imported name: (0 , _helpers.cents)
  const message = thrown.message.replace(/\(0 ?, _\w+\.([\w$]+)\)/g, "$1").replace(GUARD_CALL, "(...)");
  return [error(`The code threw ${thrown.name}: ${message}`, "Mend the code on this line, or what it is given.")];
}
