import type { Syntax } from "../analysis/syntax.ts";
import type { Adapter, Fields } from "../dbt/adapter.ts";
import type { Dbt } from "../dbt/dbt.ts";
import type { ColumnFacts } from "../project/catalog/column-facts.ts";
import type { Dialect } from "../sql/dialects/dialect.ts";
import type { Evidence } from "./evidence.ts";
import type { ReviewSql } from "./review-sql.ts";

/** All that dbt-ts knows about one warehouse. Lower folders are handed the part that they need. */
export interface Warehouse {
  readonly adapter: Adapter;
  readonly review?: ReviewSql;
  /** How TypeScript models are written for it. */
  readonly dialect: Dialect;
  /** How its SQL is read. */
  readonly syntax: Syntax;
  /** `code-only` is for streams, which run without pause: neither data nor time makes a node stale. */
  readonly evidence: Evidence | "code-only";
  /** For `code-only`: the names of the relations that exist. `targetPath` holds a parse, and gets dbt's artifacts. */
  listRelations?(dbt: Dbt, targetPath: string): Promise<readonly string[]>;
  /** The statement that drops a relation and nothing else, where a plain `drop KIND` would not. */
  dropAlone?(kind: string, relation: string, materialized: string): string | undefined;
  /** Where its columns are not as usual. */
  readonly columns?: Partial<ColumnFacts>;
  /** Where a target that names no schema builds. */
  readonly defaultSchema?: string;
  /** Patterns for the files that it keeps tables in. */
  readonly databaseFiles?: readonly string[];
  /** Set where this output, as written, keeps its tables on the machine that runs dbt: what to say, and what to do. */
  localDatabase?(written: Fields): { readonly title: string; readonly fix: string } | undefined;
}
