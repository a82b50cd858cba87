import { realpathSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { NAMING_FIELDS } from "../../check/offline/profile.ts";
import { attempt, isDiagnostic } from "../../diagnostics/attempt.ts";
import { isFile } from "../../project/find-file.ts";
import type { Project, Target } from "../../project/project.ts";
import { PROJECT_FILE } from "../../project/settings.ts";
import { mappingAt, readYamlIfPresent } from "../../project/yaml-file.ts";
import type { Change, Risk, Setting } from "../review.ts";
import type { Checkout } from "../revisions/checkout.ts";
import { isInside } from "../revisions/own-files.ts";
import { readPlainText } from "../revisions/project-files.ts";
import { flatten } from "../revisions/settings.ts";
import { diffSettings } from "./changes.ts";
import { diffText } from "./text-diff.ts";

export interface SteeringChanges {
  readonly changes: readonly Change[];
  readonly risks: readonly Risk[];
}

const SHOWN_AS_TEXT = ["selectors.yml", "schedules.yml"];
/** The rest of dbt_project.yml shows in the nodes that it changes. */
const PROJECT_KEYS = ["profile", "flags", "dispatch", "query-comment", "require-dbt-version"];
/** Any other field of a profile may hold a credential, also of a target whose secrets this run does not know. */
const SHOWN_FIELDS = [...NAMING_FIELDS.filter((field) => field !== "path"), "type", "threads", "target"];
const HIDDEN = "***";

/** Compares the files that say what is built, when and where. No node shows them, as both sides get one profile. */
export function compareSteeringFiles(
  project: Project,
  repositoryRoot: string,
  checkouts: readonly [base: Checkout, head: Checkout],
  clean: (text: string) => string,
): SteeringChanges {
  // The first pull request of a project adds these files with its nodes.
  if (!isFile(join(checkouts[0].projectDir, PROJECT_FILE))) return { changes: [], risks: [] };
  const ownDir = realpathSync(project.dir);
  // The project's folder may have moved, and its files with it.
  const inCheckout = ({ root, projectDir }: Checkout, file: string): string =>
    isInside(file, ownDir) ? join(projectDir, relative(ownDir, file)) : join(root, relative(repositoryRoot, file));
  const both = <T>(file: string, read: (file: string) => T): [T, T] => [
    read(inCheckout(checkouts[0], file)),
    read(inCheckout(checkouts[1], file)),
  ];

  function compareText(name: string): Change[] {
    const read = (file: string): string => (isFile(file) ? clean(readPlainText(file)) : "");
    return changeOf(name, { diffs: diffText("source", ...both(join(ownDir, name), read)) });
  }

  function compareValues(path: string, pick: (data: unknown) => unknown): Setting[] {
    const read = (file: string): Map<string, string> =>
      new Map(flatten(pick(Object(attempt(() => readYamlIfPresent(file))).data), []));
    return diffSettings(...both(path, read));
  }

  function compareProfile({ profilesFile, profileName }: Target): Setting[] {
    const path = join(realpathSync(dirname(profilesFile)), basename(profilesFile));
    if (!isInside(path, repositoryRoot)) return [];
    return compareValues(path, (data) => {
      const { target, outputs } = mappingAt(data, [profileName]);
      return { target, ...Object(outputs) };
    });
  }

  const shown = (settings: readonly Setting[], isSafe: (field: string) => boolean): Setting[] =>
    settings.map(({ name, before, after }) => {
      const show = (value: string): string => (isSafe(name.replace(/^.*\./, "")) ? clean(value) : HIDDEN);
      return { name: clean(name), before: before && show(before), after: after && show(after) };
    });
  const target = isDiagnostic(project.target) ? undefined : project.target;
  const profile = target ? compareProfile(target) : [];
  const own = compareValues(join(ownDir, PROJECT_FILE), (data) =>
    Object.fromEntries(PROJECT_KEYS.map((key) => [key, mappingAt(data, [])[key]])),
  );
  return {
    changes: [
      ...changeOf("profiles.yml", { settings: shown(profile, (field) => SHOWN_FIELDS.includes(field)) }),
      ...changeOf(PROJECT_FILE, { settings: shown(own, () => true) }),
      ...SHOWN_AS_TEXT.flatMap(compareText),
    ],
    risks: target ? profileRisks(target, profile) : [],
  };
}

function changeOf(name: string, { settings = [], diffs = [] }: Partial<Change>): Change[] {
  if (settings.length + diffs.length === 0) return [];
  const nothing = { via: [], columns: { added: [], changed: [], broken: [] }, downstream: 0 };
  return [{ id: `file.${name}`, name, kind: "file", status: "modified", effect: "data", settings, diffs, ...nothing }];
}

function profileRisks({ name, unsetVariables }: Target, settings: readonly Setting[]): Risk[] {
  const edited = (field: string): Setting | undefined => settings.find((each) => each.name === `${name}.${field}`);
  // A profile that is new to the repository moves nothing.
  const isNew = edited("type") !== undefined && edited("type")?.before === undefined;
  const moved = isNew ? [] : [...NAMING_FIELDS, "type", "host", "account"].filter(edited);
  const newlyNeeded = unsetVariables.filter(
    ({ name: variable, field }) =>
      edited(field) && !settings.some(({ before }) => before?.match(/\w+/g)?.includes(variable)),
  );
  return [
    ...(moved.length > 0 ? [{ kind: "target", target: name, fields: moved } as const] : []),
    ...newlyNeeded.map(({ name: variable }) => ({ kind: "variable", variable, file: "profiles.yml" }) as const),
  ];
}
