import type { Dbt } from "../../dbt/dbt.ts";
import { queryThroughDbt } from "../../dbt/query.ts";
import { type Answer, NO_API, type Query, type Request, type Rows } from "../../dbt/requests.ts";
import { DiagnosticError } from "../../diagnostics/diagnostic.ts";
import { evidenceFor } from "../../warehouses/registry.ts";

/** Jinja cannot catch an error, so each one costs a start of dbt. Past this many, the rest of a batch fails with it. */
const MOST_RESTARTS = 8;

const MACRO = `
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

/** For where there is no plugin. Each batch is one start of dbt. `targetPath` holds a parse, and gets dbt's artifacts. */
export function queryThroughMacro(dbt: Dbt, targetPath: string): Query {
  const evidence = evidenceFor(dbt.adapter.type);
  const before = evidence === "code-only" ? "" : (evidence.releaseLocks ?? "");
  let restarts = 0;

  async function send(requests: readonly Request[]): Promise<Answer[]> {
    if (requests.length === 0) return [];
    const input = { before, requests: [{ sql: "select 1 as connected" }, ...requests] };
    const { answers, failure } = await queryThroughDbt<Rows>(dbt, MACRO, { input, targetPath });
    if (failure === undefined) return answers.slice(1);
    if (answers.length === 0) throw new DiagnosticError([failure]);
    const rest = requests.slice(answers.length);
    const failed = { error: failure.cause };
    restarts += 1;
    return [...answers.slice(1), failed, ...(restarts > MOST_RESTARTS ? rest.map(() => failed) : await send(rest))];
  }

  return async (requests) => {
    const answers = (await send(requests.filter((request) => !("resource" in request)))).values();
    return requests.map((request) => ("resource" in request ? { error: NO_API } : (answers.next().value as Answer)));
  };
}
