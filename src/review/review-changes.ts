import { relative, sep } from "node:path";
import { compileOffline } from "../check/offline/compile.ts";
import { type Secrets, secretVars } from "../dbt/secrets.ts";
import { type Diagnostic, hasErrors } from "../diagnostics/diagnostic.ts";
import { listNames, nearestName } from "../diagnostics/wording.ts";
import type { Repository } from "../git/git.ts";
import type { Project } from "../project/project.ts";
import { syntaxFor, warehouseFor } from "../warehouses/registry.ts";
import { compareRevisions, type Rules } from "./compare/compare.ts";
import { compareSteeringFiles } from "./compare/steering-files.ts";
import type { Comparison, Risk } from "./review.ts";
import type { Revision } from "./revision.ts";
import { type Checkout, checkOutCommit, copyWorkingTree } from "./revisions/checkout.ts";
import { outlineRevision } from "./revisions/outline.ts";
import { type ProjectCopies, readCopies } from "./revisions/project-copies.ts";
import { inRepository, type ProjectCopy, type ReviewSetup } from "./revisions/project-copy.ts";
import { plainText } from "./revisions/project-files.ts";
import { readRevision } from "./revisions/read-revision.ts";

export interface Findings {
  readonly comparison: Comparison;
  readonly notes: readonly string[];
  /** The head's, at the user's own files. */
  readonly diagnostics: readonly Diagnostic[];
  readonly copies?: { readonly head: ProjectCopy; readonly base: ProjectCopy };
}

const TIMESTAMP = /(\d{4}-\d\d-\d\d)[ T](\d\d:\d\d:\d\d)(?:\.\d+)?/g;

/** Compares the working tree with a commit. It opens no connection, and changes no file of the user's. */
export async function reviewChanges(setup: ReviewSetup, baseCommit: string, secrets: Secrets): Promise<Findings> {
  const { project, repository } = setup;
  const started = Date.now();
  const [headCheckout, baseCheckout] = await checkOutBoth(repository, project, baseCommit);
  const copies = await readCopies(setup, headCheckout, baseCheckout, compileOffline);
  const { head, base: readBase, unset } = copies;
  const base = readBase ?? { checkout: baseCheckout, diagnostics: [], models: [] };
  for (const { dbt } of [head, base]) if (dbt) for (const secret of secretVars(dbt.project.vars)) secrets.add(secret);
  const cleaner = (copy: ProjectCopy): ((text: string) => string) => createCleaner(copy, started, secrets);
  const read = (copy: ProjectCopy): Revision | undefined => {
    const { dbt, compilation, models, diagnostics } = copy;
    if (dbt && compilation) return readRevision(dbt.project, compilation, models, cleaner(copy));
    // The base may be from before the project began.
    return hasErrors(diagnostics) ? undefined : new Map();
  };
  const [before, after] = [read(base), read(head)];
  const outline = (copy: ProjectCopy): Revision =>
    outlineRevision(copy.checkout.projectDir, project, before ?? after ?? new Map(), copy.models, cleaner(copy));
  const rules = rulesFor(setup.dbt.adapter.type);
  const comparison =
    before && after ? compareRevisions(before, after, rules) : compareRevisions(outline(base), outline(head), rules);

  // What does not compile or parse in the base either is not this change's fault.
  const errorsOf = (copy: ProjectCopy): string[] =>
    copy.dbt
      ? copy.diagnostics
          .filter(({ severity }) => severity === "error")
          .map(({ cause }) => withoutLines(cleaner(copy)(cause)))
      : [];
  const shared = errorsOf(head).filter((cause) => errorsOf(base).includes(cause));
  const isInBoth = (cause: string, copy: ProjectCopy): boolean => shared.includes(withoutLines(cleaner(copy)(cause)));
  const baseError = base.diagnostics.find(
    ({ severity, cause }) => severity === "error" && !(before && isInBoth(cause, base)),
  );
  const fallback = before ? "so some nodes show their source" : "so this compares files, not compiled SQL";
  const broken = !after && shared.length > 0 ? "Neither revision compiles" : "The base does not compile";
  const notes = [
    ...(baseError ? [`${broken}, ${fallback}. ${cleaner(base)(baseError.cause)}`] : []),
    ...(unset.length > 0 ? [`Not set, so a placeholder stands in on both sides: ${listNames(unset)}.`] : []),
  ];
  const risks = [...variableRisks(copies, project), ...adapterRisks(setup, head, comparison), ...comparison.risks];
  const mistakes = comparison.mistakes.map(({ place, ...mistake }) => ({
    ...mistake,
    place: place && { ...place, file: place.file.replace(headCheckout.root, () => repository.root) },
  }));
  // Packages and helpers are in no review of files.
  const whole = { id: "project", name: project.name, kind: "project", reason: "it could not be compiled" };
  const unchecked = after || comparison.unchecked.length > 0 ? comparison.unchecked : [whole];
  const diagnostics = head.diagnostics.filter(({ cause }) => !isInBoth(cause, head));
  return {
    comparison: withSteeringFiles(
      { ...comparison, mistakes, risks, unchecked },
      project,
      repository,
      [baseCheckout, headCheckout],
      secrets,
    ),
    notes,
    diagnostics: inRepository(diagnostics, headCheckout, repository),
    copies: { head, base },
  };
}

/** An edit above a mistake moves it, and leaves it the same mistake. */
function withoutLines(cause: string): string {
  return cause.replace(/\bline \d+|^\s*\d+\s*\|.*$/gm, "");
}

/** For a run that has no profile, and so no adapter to compile with. */
export async function reviewFiles(
  repository: Repository,
  project: Project,
  baseCommit: string,
  secrets: Secrets,
): Promise<Findings> {
  const [head, base] = await checkOutBoth(repository, project, baseCommit);
  const outline = ({ projectDir }: Checkout): Revision =>
    outlineRevision(projectDir, project, new Map(), [], (text) => secrets.redact(text));
  const note = "This run has no dbt profile, as on a pull request from a fork, so it compares files, not compiled SQL.";
  const nodes = compareRevisions(outline(base), outline(head), rulesFor(""));
  return {
    comparison: withSteeringFiles(nodes, project, repository, [base, head], secrets),
    notes: [note],
    diagnostics: [],
  };
}

function withSteeringFiles(
  nodes: Comparison,
  project: Project,
  { root }: Repository,
  checkouts: readonly [base: Checkout, head: Checkout],
  secrets: Secrets,
): Comparison {
  const { changes, risks } = compareSteeringFiles(project, root, checkouts, (text) => secrets.redact(text));
  // A review of files has dbt_project.yml already.
  const others = changes.filter(({ name }) => !nodes.changes.some((change) => change.name === name));
  const submodules = [...new Set(checkouts.flatMap(({ missing }) => missing))].map((name) => ({
    id: `submodule.${name}`,
    name,
    kind: "submodule",
    reason: "its files are not checked out",
  }));
  return {
    ...nodes,
    changes: [...nodes.changes, ...others],
    risks: [...risks, ...nodes.risks],
    unchecked: [...submodules, ...nodes.unchecked],
  };
}

function rulesFor(adapter: string): Rules {
  const { enforcedConstraints = ["not_null", "foreign_key"] } = warehouseFor(adapter)?.review ?? {};
  return { syntax: syntaxFor(adapter), enforcedConstraints };
}

function checkOutBoth(repository: Repository, project: Project, baseCommit: string): Promise<[Checkout, Checkout]> {
  return Promise.all([
    copyWorkingTree(repository, project, baseCommit),
    checkOutCommit(repository, project, baseCommit),
  ]);
}

/** Takes secrets out of a text, and gives fixed words for what differs between two starts of dbt. */
function createCleaner(
  { checkout, compilation }: ProjectCopy,
  started: number,
  secrets: Secrets,
): (text: string) => string {
  const fixed = [
    [checkout.root, "<repository>"],
    ...(compilation ? [[compilation.targetPath, "<target path>"]] : []),
    ...(compilation?.runIds ?? []).map((id) => [id, "<invocation_id>"]),
  ] as [string, string][];
  // The manifest's own start time is that of the parse that it began from, so any time within the review counts.
  const isNow = (time: number): boolean => time >= started - 1000 && time <= Date.now();
  return (text) => {
    const steady = fixed
      .reduce((result, [varying, word]) => result.replaceAll(varying, word), text)
      .replace(TIMESTAMP, (whole, day, time) => (isNow(Date.parse(`${day}T${time}Z`)) ? "<run_started_at>" : whole));
    return plainText(secrets.redact(steady));
  };
}

function adapterRisks({ dbt }: ReviewSetup, { compilation }: ProjectCopy, { changes }: Comparison): Risk[] {
  const warnings = compilation ? (dbt.adapter.reviewWarnings?.(changes, compilation.manifest) ?? []) : [];
  return warnings.map(({ cause, fix }) => ({ kind: "adapter", text: cause, consequence: fix }));
}

/** A review lacks production's variables, so it cannot tell a new one from a mistyped one. Either can stop dbt. */
function variableRisks({ head, needed, unset }: ProjectCopies, { env }: Project): Risk[] {
  const before = needed.base.map(({ name }) => name);
  return unset.flatMap((variable) => {
    const use = needed.head.find(({ name }) => name === variable);
    if (use === undefined || before.includes(variable)) return [];
    const written = head.models.find(({ sqlFile }) => sqlFile === use.file)?.sourceFile ?? use.file;
    const file = relative(head.checkout.projectDir, written).replaceAll(sep, "/");
    return { kind: "variable", variable, file, meant: nearestName(variable, [...Object.keys(env), ...before]) };
  });
}
