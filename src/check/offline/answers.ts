// What the warehouse would say to a macro, worked out from the project. dbt asks from dbt_ts_plugin/offline.py.

import type { KnownColumn } from "../../analysis/analysis.ts";
import { type DataType, formatType } from "../../analysis/data-type.ts";
import type { Manifest } from "../../dbt/manifest.ts";
import type { PluginFeature } from "../../dbt/plugin/feature.ts";
import { type Dialect, Refusal } from "../../sql/dialects/dialect.ts";
import { typeName } from "../../sql/type-name.ts";
import { dialectOfAdapter } from "../../warehouses/registry.ts";
import type { Compiled, Doubt } from "../compiled.ts";
import type { GraphBuilder } from "../graph-builder.ts";
import { UNKNOWN_TYPE } from "../tables.ts";

interface Question {
  /** The node that asks. */
  readonly id: string;
  /** Database, schema and table. */
  readonly name: readonly (string | null)[];
}

type Answer = { readonly name: string; readonly type: string }[];

export function answersFrom(builder: () => GraphBuilder, wanted?: (of: Manifest) => Iterable<string>): PluginFeature {
  let doubts: Doubt[] = [];
  const spelled = (columns: readonly KnownColumn[]): Answer => {
    const dialect = dialectOfAdapter(builder().adapter);
    return columns.map(({ name, type }) => ({ name, type: type ? spelling(type, dialect) : UNKNOWN_TYPE }));
  };
  /** Nothing says whether a table outside the project is there. It is taken to be absent. */
  function find({ id, name }: Question): string | undefined {
    const found = builder().relations.find(name, id);
    if (found === undefined) doubts.push({ table: name.filter(Boolean).join("."), list: "none" });
    return found;
  }
  function noteDoubt(table: string, asker: string): readonly KnownColumn[] {
    const { sure, likely } = builder().tablesOf(table, asker);
    const list = likely.complete ? "likely" : likely.columns.length > 0 ? "partial" : "none";
    if (!sure.complete) doubts.push({ table, list });
    return likely.columns;
  }

  return {
    name: "offline",
    handlers: {
      wanted: () => (wanted ? [...wanted(builder().manifest)] : null),
      hasSchema: ({ name }: Question) => builder().relations.hasSchema(name),
      relation(question: Question): string | null {
        const table = find(question);
        if (table === undefined) return null;
        const materialized = builder().manifest.nodes[table]?.config.materialized;
        return materialized === "view" || materialized === "materialized_view" ? materialized : "table";
      },
      columns(question: Question): Answer {
        const table = find(question);
        return table === undefined ? [] : spelled(noteDoubt(table, question.id));
      },
      queryColumns({ id, sql }: { id: string; sql: string }): Answer {
        const table = builder().tableOfQuery(sql, id);
        if (!table.complete) doubts.push({ table: id, list: table.columns.length > 0 ? "partial" : "none" });
        return spelled(table.columns);
      },
      /** dbt compiles one node at a time, so the doubts since the last one are this one's. */
      compiled({ id, full, later }: Compiled & { id: string }): void {
        builder().add(id, { full, later: later ?? undefined, doubts });
        doubts = [];
      },
    },
  };
}

function spelling(type: DataType, dialect: Dialect | undefined): string {
  if (dialect === undefined || type.kind === "opaque") return formatType(type);
  try {
    return typeName(type, dialect);
  } catch (cause) {
    if (cause instanceof Refusal) return UNKNOWN_TYPE;
    throw cause;
  }
}
