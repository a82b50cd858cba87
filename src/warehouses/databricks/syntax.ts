import { functionTable } from "../../analysis/functions.ts";
import { features, type Syntax } from "../../analysis/syntax.ts";
import { parseDeclaredType } from "../../sql/declared-type.ts";
import { FUNCTION_GROUPS } from "../spark/functions.ts";
import { syntax as spark } from "../spark/syntax.ts";
import { databricks as dialect } from "./dialect.ts";

export const syntax: Syntax = {
  ...spark,
  features: features(...spark.features, "qualify", "colon paths"),
  functions: functionTable([
    ...FUNCTION_GROUPS,
    [
      {},
      "charindex iff is_variant_null nullifzero parse_json to_varchar try_parse_json try_variant_get variant_get zeroifnull",
    ],
    [{ role: "columns" }, "variant_explode variant_explode_outer"],
    [{ keyword: { at: 0, of: 3 } }, "timediff"],
    [{ effect: "clock" }, "getdate"],
    [{ effect: "varying" }, "current_metastore is_account_group_member is_member read_files secret table_changes"],
  ]),
  typeNamed: (spelling) => parseDeclaredType(spelling, dialect),
};
