import { collecting, isDiagnostic } from "../diagnostics/attempt.ts";
import type { Diagnostic } from "../diagnostics/diagnostic.ts";
import type { Project } from "../project/project.ts";
import type { Dialect } from "../sql/dialects/dialect.ts";
import type { StoredName } from "../sql/names.ts";
import { failOnVar } from "./vars.ts";

type Case = "upper" | "lower";

/** How a column's name is spelt on each side of the compiler. */
export interface LetterCase {
  inCode(name: string): string;
  /** For a name without `quote: true`. */
  inWarehouse(name: string): StoredName;
}

export function readLetterCase(project: Project, dialect: Dialect, problems: Diagnostic[]): LetterCase {
  const read = (name: string): Case | undefined => collecting(problems, () => readCase(project, name));
  const { target } = project;
  const inCode = read("dbt_ts_letter_case_in_expr");
  const inWarehouse = isDiagnostic(target)
    ? undefined
    : read(`dbt_ts_letter_case_in_db_${target.profileName}_${target.name}`);
  const { fold } = dialect.names;
  // Where the warehouse would store that case anyway, the SQL is left as it is without the var.
  const forced = inWarehouse === fold ? undefined : inWarehouse;
  return {
    inCode: (name) => convert(name, inCode),
    inWarehouse: (name) => ({
      warehouseName: convert(name, forced),
      quoted: forced !== undefined && fold !== undefined,
    }),
  };
}

function readCase(project: Project, name: string): Case | undefined {
  const value = project.vars[name] ?? undefined;
  if (value === undefined || value === "upper" || value === "lower") return value;
  return failOnVar(project, name, "Set it to upper or lower.");
}

function convert(name: string, to: Case | undefined): string {
  if (to === undefined) return name;
  return to === "upper" ? name.toUpperCase() : name.toLowerCase();
}
