// A quiet tick finds that nothing is stale with no parse of the project. An earlier run of the same call has stored
// all that it went by when it found every node fresh for certain, and this asks the same again.
import { readFileSync } from "node:fs";
import type { Dbt } from "../../dbt/dbt.ts";
import type { ManifestSource } from "../../dbt/manifest.ts";
import { withAdapterAlone } from "../../dbt/plugin/adapter-alone.ts";
import { varsFlag } from "../../dbt/vars.ts";
import { COMPUTED } from "../../jinja/mentions.ts";
import { flagVariable, variableIn } from "../../project/environment.ts";
import { findMissingPackages } from "../../project/packages.ts";
import type { Env } from "../../project/project.ts";
import { textsIn } from "../../project/texts-in.ts";
import type { NodeRecords, QuietTick, Records } from "../../state/records.ts";
import type { Host } from "../../workspace/host.ts";
import { type Answer, Answers, type Question } from "../answers.ts";
import { variablesOf } from "../code/code-reader.ts";
import { projectSettingsOf } from "../code/project-settings.ts";
import { FRESH } from "../decision.ts";
import { digest } from "../digest.ts";
import { readFreshness } from "../freshness.ts";
import { needsCompile } from "../judge.ts";
import { loadTimeOf } from "../node-settings.ts";
import { planAhead } from "../plan.ts";
import { openProbe } from "../probe/probe.ts";
import { isForeign } from "../relations.ts";
import { sourcesRead } from "../scope.ts";
import type { Skipper } from "../skipper.ts";
import type { Arguments } from "./arguments.ts";
import { maxSkipOf, whyForced } from "./job.ts";
import { standingWarning } from "./notices.ts";
import { arePackagesLocked, digestFiles, filesOf, packageFilesOf } from "./project-files.ts";
import type { StaleRequest } from "./request.ts";
import type { Report } from "./result.ts";

/** dbt's variables that choose nodes. */
const SELECTING_FLAGS = ["INDIRECT_SELECTION", "RESOURCE_TYPES", "EXCLUDE_RESOURCE_TYPES"];
/** With these, parsing the same files may give another project. Printing the run's start whole cannot. */
const VARIES_IN_PARSE =
  /modules\s*\.\s*datetime|\|\s*random\b|(?<!\{\{-?\s*)run_started_at|run_started_at\s*\.\s*(?!astimezone|isoformat)/;
const WORD = /[\p{L}\p{N}_$]+/gu;
const COLUMN_NAME = /^["`]?[\p{L}\p{N}_$]+["`]?$/u;

/** One call of --only-stale, with the project's files as they are before dbt reads them. */
export class QuietCall {
  readonly #key: string;
  readonly #files: readonly string[];
  readonly #fileDigest: string;
  readonly #packages: string | undefined;

  /** Undefined for a call that can have no quiet tick. */
  static of(host: Host, dbt: Dbt, request: StaleRequest, args: Arguments): QuietCall | undefined {
    const { project, version } = dbt;
    const readsState =
      [...args.args, ...request.selection].some((arg) => arg.startsWith("--state")) ||
      flagVariable(project.env, "STATE");
    if (whyForced(request, args) || request.onlyChangedCode || readsState || version.packages === undefined)
      return undefined;
    const [files, packages] = [filesOf(project.dir), packageFilesOf(project)];
    return files && packages && new QuietCall(host, dbt, request, args, files, packages);
  }

  private constructor(
    readonly host: Host,
    readonly dbt: Dbt,
    readonly request: StaleRequest,
    readonly args: Arguments,
    files: readonly string[],
    readonly packageFiles: readonly string[],
  ) {
    const { project } = dbt;
    this.#key = digest(args.args, request.selection, varsFlag(project.options.vars), project.options.target);
    this.#files = files;
    this.#fileDigest = digestFiles(files, project.dir);
    this.#packages = findMissingPackages(project) ? undefined : digestFiles(packageFiles, project.packagesDir);
  }

  /** Undefined unless every node is fresh for certain. */
  async confirm({ quiet, nodes, checksums = {} }: Records, now: Date): Promise<Report | undefined> {
    const { dbt, request } = this;
    const last = quiet?.[this.#key];
    if (last?.files !== this.#fileDigest || last.values !== this.#values(last.variables)) return undefined;
    if (this.#packages === undefined ? !arePackagesLocked(dbt.project) : this.#packages !== last.packages)
      return undefined;
    const isYoung = (id: string): boolean =>
      Math.abs(now.getTime() - Date.parse(nodes[id]?.builtAt ?? "")) <= maxSkipOf(request, dbt);
    if (last.records !== digestRecords(nodes, last) || !last.selected.every(isYoung)) return undefined;

    const isAsBefore = await withAdapterAlone(dbt, async (query) => {
      const answers = new Answers(openProbe(query, dbt.adapter.type), new Map(Object.entries(checksums)));
      const [found, late] = await Promise.all([
        digestAnswers(last.questions as Question[], answers),
        readFreshness(last.loads as ManifestSource[], answers.probe, { now, required: true, project: dbt.project }),
      ]);
      return found === last.answers && late.diagnostics.length === 0;
    });
    if (!isAsBefore) return undefined;
    const decisions = last.selected.map((id) => ({ id, ...namesOf(id), stale: false, reason: FRESH }));
    return {
      decisions,
      secondsSaved: last.selected.reduce((sum, id) => sum + (nodes[id]?.seconds ?? 0), 0),
      diagnostics: decisions.filter(({ id }) => nodes[id]?.warned).map(({ name }) => standingWarning(name)),
    };
  }

  /** At the end of a build, what the next call needs to be quiet. Undefined where it cannot be. */
  async describe(skipper: Skipper, parse: { env: Env; variables: readonly string[] }): Promise<Records["quiet"]> {
    const { graph, records, inputs, started, recorder, hooksAreIdle } = skipper;
    const isSettled = (node: (typeof graph.selected)[number]): boolean => {
      const { output, again, unseen } = records[node.id] ?? {};
      const isKept = !started.has(node.id) || recorder.confirmed.has(node.id);
      return (
        isKept &&
        output !== undefined &&
        !again &&
        !unseen &&
        (node.entry.resource_type === "unit_test" || !needsCompile(node, skipper))
      );
    };
    const needsHooks = hooksAreIdle === undefined ? skipper.needsHooks : !hooksAreIdle;
    if (needsHooks || this.#packages === undefined || !graph.selected.every(isSettled)) return undefined;
    if (graph.nodes.some(({ entry }) => isForeign(entry))) return undefined;

    const codes = [
      ...graph.nodes.flatMap((node) => [node, ...node.ephemerals]).map(({ entry }) => entry),
      ...graph.code.projectHooks(),
    ].map((entry) => graph.code.of(entry));
    const read = codes.flatMap(({ body, hooks, materialization }) =>
      [body, hooks, materialization].flatMap(variablesOf),
    );
    const variables = [...new Set([...parse.variables, ...read])]
      .filter((name) => name !== COMPUTED && !name.startsWith("DBT_ENV_SECRET"))
      .sort();
    // A script that starts dbt may set some, and a quiet tick would not see those change.
    if (variables.some((name) => variableIn(parse.env, name) !== variableIn(this.dbt.project.env, name)))
      return undefined;

    const heard = inputs.answers.listen();
    inputs.forget();
    if (![...(await planAhead(skipper)).values()].every((reason) => reason === FRESH)) return undefined;
    const questions = [...heard].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, question]) => question);
    const selected = graph.selected.map(({ id }) => id);
    const loads = sourcesRead(graph.manifest, selected)
      .filter(({ freshness }) => (freshness?.warn_after?.count ?? freshness?.error_after?.count) != null)
      .map((source) => ({ source, ...loadTimeOf(source) }));
    const loadTimes = [
      ...loads,
      ...questions.flatMap((question) =>
        question.of === "data" && question.method.by === "loaded_at" ? question.method : [],
      ),
    ];
    const holdsSql =
      loadTimes.some(({ field = "x", query, filter }) => query || filter || !COLUMN_NAME.test(field)) ||
      questions.some(
        (each) =>
          (each.of === "data" && each.method.by === "query") || (each.of === "value" && each.sql !== "current_date"),
      );
    const named = [
      ...questions.map(({ of, ...rest }) =>
        "table" in rest || "name" in rest
          ? { ...rest, columns: [], method: "field" in Object(Object(rest).method) ? Object(rest).method.field : "" }
          : {},
      ),
      ...loads.map(({ source, field }) => [source.relation_name, field]),
    ];
    if (
      holdsSql ||
      !this.#mayStore(
        textsIn(named),
        graph.nodes.flatMap(({ form, table }) => (form !== "source" && table) || []),
      )
    )
      return undefined;

    const ids = {
      selected,
      parents: graph.nodes.filter((node) => !node.selected && records[node.id]).map(({ id }) => id),
    };
    const tick: QuietTick = {
      files: this.#fileDigest,
      packages: this.#packages,
      variables,
      values: this.#values(variables),
      ...ids,
      records: digestRecords(records, ids),
      questions,
      answers: await digestAnswers(questions, inputs.answers),
      loads: loads.map(({ source: { relation_name, freshness }, field }) => ({
        relation_name,
        freshness,
        loaded_at_field: field,
        config: {},
      })),
    };
    return { [this.#key]: tick };
  }

  #values(variables: readonly string[]): string {
    const { host, dbt, args } = this;
    const { target, shared, env } = projectSettingsOf(dbt, args);
    const flags = SELECTING_FLAGS.map((flag) => flagVariable(env, flag));
    return digest(
      host.secrets.redactAll(target),
      shared,
      dbt.version.packages,
      args.testArgs,
      flags,
      variables.map((name) => variableIn(env, name)),
    );
  }

  /** State holds no name but those that the project's files have, or the tables that it builds. */
  #mayStore(names: readonly string[], built: readonly string[]): boolean {
    const textsOf = (files: readonly string[]): string[] =>
      files.filter((file) => !/\.(csv|md|ts)$/i.test(file)).map((file) => readFileSync(file, "utf8"));
    const own = textsOf(this.#files);
    if (own.some((text) => VARIES_IN_PARSE.test(text))) return false;
    const wordsIn = (texts: readonly string[]): string[] =>
      texts.flatMap((text) => text.toLowerCase().match(WORD) ?? []);
    const known = new Set(wordsIn([...built, ...own, ...textsOf(this.packageFiles)]));
    return wordsIn(names).every((word) => known.has(word));
  }
}

function digestRecords(nodes: NodeRecords, { selected, parents }: Pick<QuietTick, "selected" | "parents">): string {
  return digest([...selected, ...parents].map((id) => nodes[id]));
}

async function digestAnswers(questions: readonly Question[], answers: Answers): Promise<string> {
  const essence = (answer: Answer): unknown =>
    "unknown" in answer ? answer.unknown : "value" in answer ? answer.value : answer;
  return digest((await Promise.all(questions.map((question) => answers.ask(question)))).map(essence));
}

/** An id is a type, a package and a name. That of a generic test ends with a hash, and that of a unit test has its model. */
function namesOf(id: string): { name: string; resourceType: string } {
  const [resourceType = "", , ...parts] = id.split(".");
  const name = resourceType === "test" ? parts[0] : resourceType === "unit_test" ? parts.at(-1) : parts.join(".");
  return { name: name ?? id, resourceType };
}
