import { BIGINT, BOOLEAN, DATE, DOUBLE, JSON_TYPE, STRING, TIMESTAMP, TIMESTAMPTZ } from "../../analysis/data-type.ts";
import { type FunctionTable, functionTable, STANDARD_FUNCTIONS } from "../../analysis/functions.ts";

export const FUNCTIONS: FunctionTable = functionTable([
  ...STANDARD_FUNCTIONS,
  [
    {},
    `acosh add_months array_append array_cat array_compact array_construct array_construct_compact array_distinct array_except
    array_flatten array_generate_range array_insert array_intersection array_max array_min array_position array_prepend
    array_remove array_remove_at array_reverse array_slice array_sort arrays_to_object arrays_zip as_array as_boolean as_char
    as_date as_decimal as_double as_integer as_number as_object as_timestamp_ntz as_varchar ascii asinh atanh
    base64_decode_binary bit_length bitand bitnot bitor bitshiftleft bitshiftright bitxor cbrt check_json collate
    conditional_change_event conditional_true_event convert_timezone cosh cot decode degrees div0 div0null factorial filter get
    get_ignore_case get_path getbit grouping_id haversine hex_decode_binary iff insert jarowinkler_similarity map_keys md5_binary
    md5_number_lower64 md5_number_upper64 months_between nullifzero nvl2 object_construct object_construct_keep_null object_delete
    object_insert object_keys object_pick parse_ip parse_url parse_xml pi pow radians ratio_to_report reduce regexp_extract_all
    regexp_substr_all sha1_binary sha2_binary sinh split square st_area st_asgeojson st_astext st_aswkt st_centroid st_distance
    st_geogfromtext st_geographyfromwkt st_makepoint st_point st_transform st_x st_y strip_null_value strtok_to_array tanh time
    time_from_parts time_slice timestamp_from_parts timestamp_ltz_from_parts timestamp_tz_from_parts to_array to_binary to_decimal
    to_geography to_geometry to_number to_numeric to_object to_time to_timestamp transform trunc truncate try_to_binary
    try_to_decimal try_to_geography try_to_number try_to_numeric try_to_time try_to_timestamp unicode uniform normal width_bucket xmlget
    zeroifnull`,
  ],
  [{ keyword: { at: 0 } }, "date_part date_trunc dateadd datediff timeadd timediff timestampadd timestampdiff"],
  [{ keyword: { at: 1 } }, "last_day next_day previous_day"],
  [
    { returns: STRING },
    `array_to_string base64_decode_string base64_encode char chr dayname hex_decode_string hex_encode initcap
    json_extract_path_text ltrim md5 md5_hex monthname regexp_replace regexp_substr repeat replace rtrim sha1 sha1_hex sha2 sha2_hex
    soundex space split_part strtok to_char to_json to_varchar translate trim try_base64_decode_string try_hex_decode_string typeof`,
  ],
  [{}, "concat_ws left right"],
  [
    { returns: BIGINT },
    `array_size charindex datediff day dayofmonth dayofweek dayofweekiso dayofyear dense_rank editdistance hash hour len length
    minute month ntile octet_length position quarter rank regexp_count regexp_instr second timediff timestampdiff week weekiso
    weekofyear year yearofweek yearofweekiso`,
  ],
  [
    { returns: BOOLEAN },
    `array_contains arrays_overlap booland boolnot boolor boolxor contains endswith equal_null ilike is_array is_boolean is_date
    is_decimal is_double is_integer is_null_value is_object is_varchar like regexp_like rlike st_contains st_dwithin st_intersects
    st_within startswith to_boolean try_to_boolean`,
  ],
  [
    { returns: DATE },
    "current_date date date_from_parts datefromparts last_day next_day previous_day to_date try_to_date",
  ],
  [{ returns: DOUBLE }, "exp ln sqrt to_double try_to_double"],
  [{ returns: JSON_TYPE }, "parse_json to_variant try_parse_json"],
  [{ returns: TIMESTAMP }, "timestamp_ntz_from_parts to_timestamp_ntz try_to_timestamp_ntz"],
  [
    { returns: TIMESTAMPTZ },
    "current_timestamp to_timestamp_ltz to_timestamp_tz try_to_timestamp_ltz try_to_timestamp_tz",
  ],
  [{ returns: "common" }, "greatest_ignore_nulls ifnull least_ignore_nulls nvl"],
  [
    { role: "aggregate" },
    `approx_count_distinct bitand_agg bitor_agg bitxor_agg corr count_if covar_pop covar_samp hash_agg hll kurtosis median object_agg
    percentile_cont percentile_disc regr_avgx regr_avgy regr_count regr_intercept regr_r2 regr_slope skew variance_pop variance_samp`,
  ],
  [{ role: "aggregate", returns: BOOLEAN }, "booland_agg boolor_agg boolxor_agg"],
  [
    { role: "aggregate", arbitrary: "always" },
    "approx_percentile approx_top_k array_union_agg array_unique_agg max_by min_by mode",
  ],
  [{ role: "aggregate", arbitrary: "always", returns: "first" }, "any_value"],
  [{ role: "aggregate", arbitrary: "unsorted" }, "array_agg arrayagg"],
  [{ role: "aggregate", arbitrary: "unsorted", returns: STRING }, "listagg"],
  [{ arbitrary: "always" }, "conditional_change_event conditional_true_event seq1 seq2 seq4 seq8"],
  [{ table: ["seq", "key", "path", "index", "value", "this"] }, "flatten"],
  [{ table: ["seq", "index", "value"] }, "split_to_table strtok_split_to_table"],
  [{ table: [] }, "generator"],
  [{ hidesNames: true }, "identifier to_query"],
  [{ effect: "clock" }, "getdate sysdate systimestamp"],
  [{ effect: "clock", bare: true }, "localtime localtimestamp"],
  [{ effect: "varying", bare: true }, "current_user"],
  [
    { effect: "varying" },
    `current_account current_database current_region current_role current_schema current_session current_warehouse getvariable
    is_role_in_session last_query_id randstr random result_scan uuid_string`,
  ],
  [{ effect: "writes", bare: true }, "nextval"],
]);
