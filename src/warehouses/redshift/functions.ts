import { BIGINT, BOOLEAN, DATE, INTEGER, STRING, TIMESTAMP, TIMESTAMPTZ } from "../../analysis/data-type.ts";
import { type FunctionTable, functionTable, STANDARD_FUNCTIONS } from "../../analysis/functions.ts";

export const FUNCTIONS: FunctionTable = functionTable([
  ...STANDARD_FUNCTIONS,
  [
    {},
    `add_months array array_concat array_flatten ascii bpcharcmp cbrt checksum collate convert_timezone cot crc32 date_cmp
    date_part_year date_trunc decimal_precision decimal_scale decode degrees dexp difference dlog1 dlog10 farmfingerprint64
    fnv_hash from_hex from_varbyte get_array_length getbit interval_cmp json_parse json_serialize json_size
    json_typeof months_between murmur3_32_hash next_day nvl2 object octetindex pi pow radians ratio_to_report
    split_to_array strtol subarray text_to_int_alt text_to_numeric_alt timestamp_cmp timezone to_number to_timestamp to_varbyte trunc`,
  ],
  [{ keyword: { at: 0 } }, "convert date_part dateadd datediff pgdate_part"],
  [
    { returns: STRING },
    `btrim chr func_sha1 initcap json_extract_array_element_text json_extract_path_text left lpad ltrim md5 quote_ident
    quote_literal regexp_replace regexp_substr repeat replace replicate right rpad rtrim sha1 sha2 soundex split_part to_char
    to_hex translate trim`,
  ],
  [
    { returns: INTEGER },
    "char_length character_length charindex json_array_length len length octet_length position regexp_count regexp_instr strpos textlen",
  ],
  [{ returns: BIGINT }, "datediff"],
  [
    { returns: BOOLEAN },
    `can_json_parse is_array is_bigint is_boolean is_char is_decimal is_float is_integer is_object is_scalar is_smallint
    is_valid_json is_valid_json_array is_varchar`,
  ],
  [{ returns: DATE }, "date last_day to_date current_date"],
  [{ returns: "common" }, "nvl isnull"],
  [{ role: "aggregate" }, "bit_and bit_or median percentile_cont percentile_disc"],
  [{ role: "aggregate", returns: BOOLEAN }, "bool_and bool_or"],
  [{ role: "aggregate", arbitrary: "always", returns: "first" }, "any_value"],
  [{ role: "aggregate", arbitrary: "unsorted", returns: STRING }, "listagg"],
  [{ role: "set", table: "alias" }, "generate_series"],
  [{ role: "set" }, "unnest"],
  [{ effect: "clock", returns: TIMESTAMP }, "getdate sysdate"],
  [{ effect: "clock", returns: TIMESTAMPTZ }, "now current_timestamp"],
  [{ effect: "clock", bare: true }, "sysdate localtime localtimestamp"],
  [{ effect: "clock" }, "timeofday"],
  [{ hiddenClock: { of: 1, sql: "current_date" } }, "age"],
  [
    { effect: "varying", bare: true },
    "current_aws_account current_namespace current_schema current_user current_user_id session_user user",
  ],
  [{ effect: "varying" }, "current_database current_setting random version"],
  [{ effect: "writes" }, "set_config"],
]);
