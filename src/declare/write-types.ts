import { isDeepStrictEqual } from "node:util";
import { type Diagnostic, error, fail } from "../diagnostics/diagnostic.ts";
import { describeNode, placeOfNode } from "../project/catalog/node.ts";
import { applyChanges, type FileChange, readIfPresent } from "../project/file-changes.ts";
import { groupBy } from "../project/group-by.ts";
import { parseYaml } from "../project/yaml-file.ts";
import { nestUnder, withYaml } from "../project/yaml-text.ts";
import type { PlannedTypes } from "./type-plan.ts";
import { addToYaml } from "./yaml-additions.ts";

export interface WrittenTypes {
  readonly written: readonly PlannedTypes[];
  /** For the rest, with the YAML to paste. */
  readonly diagnostics: readonly Diagnostic[];
}

/** Changes all the files or none. A dry run works out the same and writes nothing. */
export function writeTypes(plan: readonly PlannedTypes[], dryRun: boolean): WrittenTypes {
  const changes: FileChange[] = [];
  const refused = new Set<unknown>();
  for (const [file, additions] of groupBy(plan, (planned) => planned.file)) {
    const before = readIfPresent(file);
    const [, mark = "", text = ""] = /^(\uFEFF?)(.*)$/s.exec(before ?? "") ?? [];
    const basis = additions.find((planned) => planned.basis)?.basis;
    const { data } = parseYaml(text, file);
    if (basis !== undefined && !isDeepStrictEqual(data, basis.data)) {
      fail("The file changed while the warehouse was being asked.", "Run declare again.", { file });
    }
    // The editor of YAML knows only LF and CRLF.
    const lineEnd = text.includes("\r") && !text.includes("\n") ? "\r" : "\n";
    const lines = text.replaceAll(lineEnd, "\n");
    const edited = addToYaml(lines, additions);
    for (const addition of edited.refused) refused.add(addition);
    if (edited.text !== lines) changes.push({ file, before, after: mark + edited.text.replaceAll("\n", lineEnd) });
  }
  if (!dryRun) applyChanges(changes);
  return {
    written: plan.filter((planned) => !refused.has(planned)),
    diagnostics: plan.filter((planned) => refused.has(planned)).map(explainRefusal),
  };
}

function explainRefusal({ node, basis, path, value }: PlannedTypes): Diagnostic {
  const keys = path.slice(path.findLastIndex((step) => typeof step === "number") + 1);
  return error(
    `The types of ${describeNode(node)} were not written: its YAML is shared through an anchor or a merge key, comes from Jinja or is laid out in an unusual way.`,
    withYaml("Add them by hand:", nestUnder(keys, value)),
    basis?.placeOf(path) ?? placeOfNode(node),
  );
}
