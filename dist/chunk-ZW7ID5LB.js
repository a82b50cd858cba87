import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  previewProject
} from "./chunk-TIT6FVVN.js";
import {
  queryThroughDbt
} from "./chunk-TGBXIYAK.js";
import {
  NO_API,
  evidenceFor
} from "./chunk-BESIUWVW.js";
import {
  DiagnosticError
} from "./chunk-V2LZSF2H.js";

// src/staleness/probe/macro-query.ts
var MOST_RESTARTS = 8;
var MACRO = `
  {% for request in input.requests %}
    {% set start = modules.datetime.datetime.now() %}
    {% set table = run_query(input.before ~ (request.sql if "sql" in request else render(request.jinja))) %}
    {% set rows = [] %}
    {% for row in table or [] %}
      {% do rows.append([]) %}
      {% for value in row %}{% do rows[-1].append(none if value is none else value | string) %}{% endfor %}
    {% endfor %}
    {% set seconds = (modules.datetime.datetime.now() - start).total_seconds() %}
    {% do emit({"columns": (table.column_names or []) | list, "rows": rows, "seconds": seconds}) %}
  {% endfor %}`;
function queryThroughMacro(dbt, targetPath) {
  const evidence = evidenceFor(dbt.adapter.type);
  const before = evidence === "code-only" ? "" : evidence.releaseLocks ?? "";
  let restarts = 0;
  async function send(requests) {
    if (requests.length === 0) return [];
    const input = { before, requests: [{ sql: "select 1 as connected" }, ...requests] };
    const { answers, failure } = await queryThroughDbt(dbt, MACRO, { input, targetPath });
    if (failure === void 0) return answers.slice(1);
    if (answers.length === 0) throw new DiagnosticError([failure]);
    const rest = requests.slice(answers.length);
    const failed = { error: failure.cause };
    restarts += 1;
    return [...answers.slice(1), failed, ...restarts > MOST_RESTARTS ? rest.map(() => failed) : await send(rest)];
  }
  return async (requests) => {
    const answers = (await send(requests.filter((request) => !("resource" in request)))).values();
    return requests.map((request) => "resource" in request ? { error: NO_API } : answers.next().value);
  };
}

// src/staleness/run/preview-project.ts
async function dbtForPreview(workspace) {
  const { project, settings } = workspace;
  const planned = await workspace.precompile();
  const dbt = await workspace.dbt();
  const preview = await previewProject(project, planned, settings.dialect);
  return preview === project ? dbt : dbt.rebind(preview, settings.targetSchema);
}

// src/staleness/input-keys.ts
var SESSION = "session";
var DAY = "day";
function keyOf({ kind, name }) {
  return `${kind} ${name}`;
}
function hiddenKey(hash) {
  return `hidden ${hash}`;
}
function subjectOf(key) {
  if (key === SESSION) return { kind: "session" };
  if (key === DAY) return { kind: "value", sql: "current_date" };
  const [, kind, name = ""] = key.match(/^(table|function|hidden) (.*)$/s) ?? [];
  if (kind === "table" || kind === "function") return { kind, name };
  return kind === void 0 ? { kind: "node", id: key } : void 0;
}

export {
  SESSION,
  DAY,
  keyOf,
  hiddenKey,
  subjectOf,
  queryThroughMacro,
  dbtForPreview
};
