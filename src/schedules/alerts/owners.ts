import { existsSync } from "node:fs";
import { join, relative, sep } from "node:path";
import ignore from "ignore";
import { entryOf, type Manifest, type ManifestEntry, placeOf, readManifest } from "../../dbt/manifest.ts";
import { attempt, isDiagnostic } from "../../diagnostics/attempt.ts";
import { readIfPresent } from "../../project/file-changes.ts";
import type { Project } from "../../project/project.ts";
import { repositoryRoot } from "../../project/repository-root.ts";
import { mappingAt, valueAt } from "../../project/yaml-file.ts";
import { schedulesPath } from "../schedule.ts";

/** In the order in which GitHub looks. */
const CODEOWNERS_FILES = [".github/CODEOWNERS", "CODEOWNERS", "docs/CODEOWNERS"];

export interface Owners {
  /** From `meta.owner`, the node's group or CODEOWNERS. A test with no owner has that of what it tests. */
  ofNode(id: string): string | undefined;
  ofSchedules(): string | undefined;
}

/** As the last run of dbt left it. */
export function lastManifest({ targetPath }: Project): Manifest | undefined {
  const manifest = existsSync(join(targetPath, "manifest.json")) ? attempt(() => readManifest(targetPath)) : undefined;
  return isDiagnostic(manifest) ? undefined : manifest;
}

export function ownersIn(project: Project): Owners {
  let manifest: Manifest | undefined;
  return {
    ofSchedules: () => codeOwnerOf(schedulesPath(project), project),
    ofNode(id: string): string | undefined {
      manifest ??= lastManifest(project);
      const entry = manifest && entryOf(manifest, id);
      if (manifest === undefined || entry === undefined) return undefined;
      const isTest = entry.resource_type.endsWith("test");
      const tested = isTest
        ? entryOf(manifest, String(entry.attached_node ?? entry.depends_on?.nodes?.[0]))
        : undefined;
      const entries = tested ? [entry, tested] : [entry];
      const groups = Object.values(mappingAt(manifest, ["groups"]));
      const file = placeOf(entry, project)?.file;
      return entries.map((each) => declaredOwnerOf(each, groups)).find(Boolean) ?? (file && codeOwnerOf(file, project));
    },
  };
}

function declaredOwnerOf(entry: ManifestEntry, groups: readonly unknown[]): string | undefined {
  const group = groups.find((each) => valueAt(each, ["name"]) === (entry.group ?? entry.config.group));
  const owners = [["config", "meta"], ["meta"], ["source_meta"]].map((path) => valueAt(entry, [...path, "owner"]));
  return [...owners, valueAt(group, ["owner"])].map(nameOf).find(Boolean);
}

/** An owner is a text, a list, or a mapping as a group has. */
function nameOf(owner: unknown): string | undefined {
  if (typeof owner === "string") return owner.trim();
  if (Array.isArray(owner)) return owner.flatMap((each) => nameOf(each) ?? []).join(", ");
  if (typeof owner !== "object" || owner === null) return undefined;
  return ["github", "name", "email"].map((key) => nameOf(valueAt(owner, [key]))).find(Boolean);
}

/** The last line that matches counts, also where it names nobody. */
function codeOwnerOf(file: string, project: Project): string | undefined {
  const root = repositoryRoot(project.dir);
  if (root === undefined) return undefined;
  const text = CODEOWNERS_FILES.map((name) => readIfPresent(join(root, name))).find((each) => each !== undefined);
  const path = relative(root, file).replaceAll(sep, "/");
  if (text === undefined || !ignore.isPathValid(path)) return undefined;
  const rules = text.split("\n").map((line) =>
    line
      .replace(/(^|\s)#.*/, "")
      .trim()
      .split(/(?<!\\)\s+/),
  );
  const [, ...owners] = rules.findLast(([pattern = ""]) => matches(pattern, path)) ?? [];
  return owners.join(", ") || undefined;
}

/** As in .gitignore, except that `docs/*` does not reach into the folders of docs. */
function matches(pattern: string, path: string): boolean {
  const rule = ignore({ ignorecase: false }).add(pattern);
  const folder = path.replace(/\/?[^/]*$/, "");
  return rule.ignores(path) && !(pattern.endsWith("/*") && folder !== "" && rule.ignores(folder));
}
