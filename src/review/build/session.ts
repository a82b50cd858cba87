import type { Dbt } from "../../dbt/dbt.ts";
import { describeFailure } from "../../dbt/failure.ts";
import type { Log } from "../../dbt/log.ts";
import type { ManifestNode } from "../../dbt/manifest.ts";
import { DbtCallError, type DbtThread } from "../../dbt/plugin/feature.ts";
import { whyNoPlugin } from "../../dbt/plugin/plugin.ts";
import { queryThroughDbt } from "../../dbt/query.ts";
import { PLAIN_OUTPUT } from "../../dbt/selection.ts";
import { fail } from "../../diagnostics/diagnostic.ts";

/** With no database, it is in the target's. Some adapters put a catalog in front of the schema. */
export interface SchemaName {
  readonly database?: string | null;
  readonly schema: string;
}

export interface RelationName extends SchemaName {
  readonly identifier: string;
}

export interface Column {
  readonly name: string;
  readonly quoted: string;
  readonly type: string;
}

/** A relation as the warehouse describes it. */
export interface Table {
  /** As SQL names it. */
  readonly relation: string;
  readonly isTable: boolean;
  readonly columns: readonly Column[];
}

export type Row = readonly (string | null)[];

type Render = (jinja: string, input: unknown) => Promise<unknown[]>;

/** Each request ends its transaction, so that it keeps no lock on production's tables. */
const COMMIT = "{% do adapter.commit() %}";
const PLACE = `{% set place = dict({"database": target.database}, **input) %}`;

/**
 * An open connection of dbt's. A failure is a `DiagnosticError` without the database's message, which is in the log.
 * dbt remembers the relations of a schema, so ask about them before changing them.
 */
export class Session {
  readonly #render: Render;

  constructor(render: Render) {
    this.#render = render;
  }

  /** Each value is text. */
  query(sql: string): Promise<Row[]> {
    const jinja = `{% call statement("rows", fetch_result=true) %}{{ input.sql }}{% endcall %}${COMMIT}
      {% for row in load_result("rows").data %}
        {% set values = [] %}
        {% for value in row %}{% do values.append(none if value is none else value | string) %}{% endfor %}
        {% do emit(values) %}
      {% endfor %}`;
    return this.#ask(jinja, { sql });
  }

  async execute(...statements: string[]): Promise<void> {
    const jinja = `{% for sql in input.statements %}{% call statement("change") %}{{ sql }}{% endcall %}{% endfor %}${COMMIT}`;
    await this.#ask(jinja, { statements });
  }

  schemas(database: SchemaName["database"]): Promise<string[]> {
    const jinja = `${PLACE}{% for row in list_schemas(place.database) %}
      {% do emit(row if row is string else row["name"] if "name" in row.keys() else row[0]) %}{% endfor %}`;
    return this.#ask(jinja, database === undefined ? {} : { database });
  }

  async exists(name: RelationName): Promise<boolean> {
    const [found] = await this.#ask(`${PLACE}{% do emit(adapter.get_relation(**place) is not none) %}`, name);
    return found === true;
  }

  async describe(name: RelationName): Promise<Table | undefined> {
    const jinja = `${PLACE}{% set relation = adapter.get_relation(**place) %}
      {% if relation is not none %}
        {% set columns = [] %}
        {% for column in adapter.get_columns_in_relation(relation) %}
          {% do columns.append({"name": column.name, "quoted": adapter.quote(column.name), "type": column.data_type}) %}
        {% endfor %}
        {% do emit({"relation": relation | string, "isTable": relation.is_table, "columns": columns}) %}
      {% endif %}`;
    return (await this.#ask<Table>(jinja, name))[0];
  }

  /** As SQL names it, whether it exists or not. */
  async nameOf(name: RelationName): Promise<string> {
    return String(await this.#ask(`${PLACE}{% do emit(api.Relation.create(**place) | string) %}`, name));
  }

  /** The adapter's type for text. */
  async textType(): Promise<string> {
    return String(await this.#ask("{% do emit(dbt.type_string() | trim) %}", {}));
  }

  async createSchema(schema: SchemaName): Promise<void> {
    await this.#ask(`${PLACE}{% do adapter.create_schema(api.Relation.create(**place)) %}`, schema);
  }

  async dropSchema(schema: SchemaName): Promise<void> {
    await this.#ask(`${PLACE}{% do adapter.drop_schema(api.Relation.create(**place)) %}`, schema);
  }

  /** Does nothing where there is no such relation. */
  async drop(name: RelationName): Promise<void> {
    const { jinja, input } = dropRequest(name);
    await this.#ask(jinja, input);
  }

  #ask<Answer>(jinja: string, input: unknown): Promise<Answer[]> {
    return this.#render(jinja, input) as Promise<Answer[]>;
  }
}

export function relationOf({ database, schema, alias }: ManifestNode): RelationName {
  return { database, schema, identifier: alias };
}

export function dropRequest(name: RelationName): { jinja: string; input: unknown } {
  // The first statement opens a transaction, without which dbt refuses to commit.
  const jinja = `${PLACE}{% call statement("begin") %}select 1{% endcall %}
    {% set relation = adapter.get_relation(**place) %}
    {% if relation is not none %}{% do adapter.drop_relation(relation) %}{% endif %}${COMMIT}`;
  return { jinja, input: name };
}

/** For a question of the plugin's that offers the call `render`. */
export function sessionOn(thread: DbtThread, log: Log): Session {
  return new Session((jinja, input) =>
    thread.call<unknown[]>("render", { jinja, input }).catch((cause: unknown) => {
      if (cause instanceof DbtCallError && !cause.dbtHasEnded) failWith(cause.message, log);
      throw cause;
    }),
  );
}

/** Runs `work` in one start of dbt. Where the plugin cannot load, each request takes a start of its own. */
export async function withSession<T>(
  { dbt, targetPath }: { readonly dbt: Dbt; readonly targetPath: string },
  log: Log,
  work: (session: Session) => Promise<T>,
): Promise<T> {
  if (whyNoPlugin(dbt.version, dbt.project.env)) {
    return work(
      new Session(async (jinja, input) => {
        const { answers, failure } = await queryThroughDbt(dbt, jinja, { input, targetPath });
        return failure ? failWith(failure.cause, log) : answers;
      }),
    );
  }
  let done: { result: T } | undefined;
  const open = async (_: unknown, thread: DbtThread): Promise<void> => {
    done = { result: await work(sessionOn(thread, log)) };
  };
  const args = ["compile", "--inline", "select 1", "--introspect", "--no-populate-cache", ...PLAIN_OUTPUT];
  const run = await dbt.run(args, { targetPath, plugin: [{ name: "review_session", handlers: { open } }] });
  return done ? done.result : failWith(describeFailure(run, dbt.project).cause, log);
}

function failWith(message: string, log: Log): never {
  log.info(message);
  return fail("The warehouse refused a request of the review.", "The log has the database's message.");
}
