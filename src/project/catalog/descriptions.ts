import { collecting } from "../../diagnostics/attempt.ts";
import { blocksOf, loneCallsOf, stringArguments } from "../../jinja/blocks.ts";
import { readText } from "../text-file.ts";
import { type DbtPackage, SOURCE_FOLDERS } from "./dbt-package.ts";
import type { Entry } from "./entry.ts";

export type Describe = (entry: Entry | undefined, owner: DbtPackage) => string | undefined;

/** Gives an entry's description with its `doc()` calls filled in. Other Jinja stays as written, and nothing fails. */
export function createDescriber(packages: readonly DbtPackage[]): Describe {
  const blocks = new Map<DbtPackage, Map<string, string>>();
  const findBlock = (name: string, searched: readonly DbtPackage[]): string | undefined => {
    for (const candidate of searched) {
      const known = blocks.get(candidate) ?? readDocBlocks(candidate);
      blocks.set(candidate, known);
      if (known.has(name)) return known.get(name);
    }
    return undefined;
  };
  return (entry, owner) => {
    const written = entry?.at("description").written;
    if (typeof written !== "string") return undefined;
    const filled = loneCallsOf(written, "doc").reduceRight((text, call) => {
      const [name = "", packageName] = stringArguments(call)?.toReversed() ?? [];
      const searched =
        packageName === undefined ? [owner, ...packages] : packages.filter((other) => other.name === packageName);
      const block = findBlock(name, searched);
      return block === undefined ? text : text.slice(0, call.tag.start) + block + text.slice(call.tag.end);
    }, written);
    return filled.trim() || undefined;
  };
}

function readDocBlocks(owner: DbtPackage): Map<string, string> {
  const files = collecting([], () => owner.files([...SOURCE_FOLDERS, "docs-paths"], [".md"])) ?? [];
  const texts = files.map(({ file }) => collecting([], () => readText(file)) ?? "");
  return new Map(texts.flatMap((text) => blocksOf(text, "docs").map(({ name, body }) => [name, body.trim()])));
}
