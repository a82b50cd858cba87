import { BIGINT, BOOLEAN, DATE, DOUBLE, INTEGER, STRING, TIMESTAMPTZ } from "../../analysis/data-type.ts";
import { type FunctionGroup, STANDARD_FUNCTIONS } from "../../analysis/functions.ts";

export const FUNCTION_GROUPS: readonly FunctionGroup[] = [
  ...STANDARD_FUNCTIONS,
  [
    {},
    `acosh aggregate array array_append array_compact array_distinct array_except array_insert array_intersect array_max array_min
    array_position array_remove array_repeat array_size array_sort array_union arrays_zip ascii asinh atanh bigint binary bit_count
    bit_length boolean bround btrim cardinality cbrt char_length character_length conv convert_timezone cosh cot crc32
    date_from_unix_date date_part date_trunc datepart decimal decode degrees double e element_at elt encode expm1 factorial filter
    find_in_set flatten float format_number from_csv from_json from_utc_timestamp get grouping_id hash hypot if int left levenshtein
    log10 log1p log2 make_dt_interval make_interval make_timestamp make_timestamp_ltz make_timestamp_ntz make_ym_interval map map_concat
    map_entries map_filter map_from_arrays map_from_entries map_keys map_values months_between named_struct nanvl negative nvl2
    octet_length overlay parse_url pi pmod positive pow radians raise_error reduce regexp_count regexp_extract_all regexp_instr
    right rint sequence shiftleft shiftright signum sinh slice smallint sort_array str_to_map tanh timestamp timestamp_micros
    timestamp_millis timestamp_seconds to_binary to_number to_timestamp to_timestamp_ltz to_timestamp_ntz to_unix_timestamp
    to_utc_timestamp transform transform_keys transform_values trunc try_add try_divide try_element_at try_multiply try_subtract
    try_to_binary try_to_number try_to_timestamp unbase64 unhex unix_date unix_micros unix_millis unix_seconds weekday width_bucket
    xxhash64 zip_with json_array_length json_object_keys assert_true`,
  ],
  [{ keyword: { at: 0, of: 3 } }, "date_add date_diff dateadd datediff timestampadd timestampdiff"],
  [
    { returns: STRING },
    `array_join base64 bin char chr concat_ws date_format format_string from_unixtime get_json_object hex initcap lcase ltrim md5 printf
    regexp_extract regexp_replace regexp_substr repeat replace rtrim sha sha1 sha2 soundex space split_part string substring_index
    to_char to_csv to_json translate trim typeof ucase url_decode url_encode`,
  ],
  [{ returns: { kind: "array", element: STRING } }, "split"],
  [
    { returns: INTEGER },
    `day dayofmonth dayofweek dayofyear dense_rank hour instr len length locate minute month ntile position quarter rank row_number
    second size weekofyear year`,
  ],
  [
    { returns: BOOLEAN },
    "array_contains arrays_overlap contains endswith equal_null forall ilike isnan isnotnull isnull like map_contains_key regexp regexp_like rlike startswith",
  ],
  [{ returns: DATE }, "add_months current_date date date_sub last_day make_date next_day to_date"],
  [{ returns: DOUBLE }, "cume_dist exp ln percent_rank sqrt"],
  [{ returns: "common" }, "ifnull nvl"],
  [
    { role: "aggregate" },
    `approx_count_distinct bit_and bit_or bit_xor corr covar_pop covar_samp kurtosis mean median percentile percentile_cont
    percentile_disc regr_avgx regr_avgy regr_count regr_intercept regr_r2 regr_slope skewness std try_avg try_sum`,
  ],
  [{ role: "aggregate", returns: BIGINT }, "count_if"],
  [{ role: "aggregate", returns: BOOLEAN }, "any bool_and bool_or every some"],
  [
    { role: "aggregate", arbitrary: "always" },
    "approx_percentile array_agg collect_list collect_set max_by min_by mode percentile_approx",
  ],
  [{ role: "aggregate", arbitrary: "always", returns: "first" }, "any_value first first_value last last_value"],
  [{ role: "aggregate", arbitrary: "unsorted" }, "listagg string_agg"],
  [{ role: "elements" }, "explode explode_outer"],
  [{ role: "columns" }, "inline inline_outer json_tuple posexplode posexplode_outer stack"],
  [{ table: ["id"] }, "range"],
  [{ hidesNames: true }, "identifier"],
  [{ effect: "clock", returns: TIMESTAMPTZ }, "current_timestamp now"],
  [{ effect: "clock" }, "curdate localtimestamp"],
  [{ hiddenClock: { of: 0, sql: "current_timestamp" } }, "unix_timestamp"],
  [{ effect: "varying", bare: true }, "current_user session_user"],
  [
    { effect: "varying" },
    `current_catalog current_database current_schema input_file_name monotonically_increasing_id rand randn random randstr shuffle
    spark_partition_id uniform uuid version`,
  ],
  [{}, "current_timezone"],
];
