import { BIGINT, BOOLEAN, DATE, DOUBLE, JSON_TYPE, STRING, TIMESTAMP, TIMESTAMPTZ } from "../../analysis/data-type.ts";
import { type FunctionTable, functionTable, STANDARD_FUNCTIONS } from "../../analysis/functions.ts";

export const FUNCTIONS: FunctionTable = functionTable([
  ...STANDARD_FUNCTIONS,
  [
    {},
    `acosh array_concat array_first array_last array_reverse array_slice array_to_string asinh atanh cbrt code_points_to_bytes collate
    cosh cosine_distance cot date_add date_bucket date_sub datetime_add datetime_bucket datetime_sub error euclidean_distance
    from_base32 from_base64 from_hex generate_timestamp_array hll_count.extract ieee_divide if iferror initcap json_extract
    json_extract_array json_keys json_query json_query_array justify_days justify_hours justify_interval left log10 make_interval md5
    net.ip_from_string net.ip_net_mask net.ip_to_string net.ip_trunc net.ipv4_to_int64 net.safe_ip_from_string nullifzero parse_bignumeric
    parse_numeric parse_time percentile_cont percentile_disc pow range range_bucket range_contains range_end range_intersect
    range_overlaps range_start regexp_extract regexp_substr repeat right safe_add safe_divide safe_multiply safe_negate safe_subtract
    sha1 sha256 sha512 sinh st_area st_asbinary st_azimuth st_boundary st_buffer st_centroid st_closestpoint st_convexhull
    st_difference st_distance st_dump st_endpoint st_geogfrom st_geogfromgeojson st_geogfromtext st_geogfromwkb st_geogpoint
    st_intersection st_length st_linelocatepoint st_makeline st_makepolygon st_maxdistance st_npoints st_numpoints st_perimeter st_pointn
    st_simplify st_snaptogrid st_startpoint st_union st_x st_y tanh time time_add time_sub timestamp_add timestamp_bucket timestamp_sub
    to_code_points translate trunc zeroifnull`,
  ],
  [
    { keyword: { at: 1 } },
    "date_trunc datetime_trunc last_day normalize normalize_and_casefold time_trunc timestamp_trunc",
  ],
  [{ keyword: { at: 2 }, returns: BIGINT }, "date_diff datetime_diff time_diff timestamp_diff"],
  [
    { returns: STRING },
    `chr code_points_to_string format format_date format_datetime format_time format_timestamp json_extract_scalar json_type json_value
    lax_string net.host net.public_suffix net.reg_domain normalize normalize_and_casefold safe_convert_bytes_to_string soundex
    st_asgeojson st_astext st_geohash st_geometrytype string to_base32 to_base64 to_hex to_json_string typeof`,
  ],
  [
    { returns: { kind: "array", element: STRING } },
    "json_extract_string_array json_value_array regexp_extract_all split",
  ],
  [{ returns: { kind: "array", element: DATE } }, "generate_date_array"],
  [{ returns: "list" }, "generate_array"],
  [
    { returns: BIGINT },
    `array_length ascii bit_count byte_length char_length character_length dense_rank edit_distance farm_fingerprint instr int64 lax_int64
    length ntile octet_length rank regexp_instr strpos unicode unix_date unix_micros unix_millis unix_seconds`,
  ],
  [{}, "div"],
  [
    { returns: BOOLEAN },
    `bool contains_substr ends_with is_inf is_nan lax_bool regexp_contains st_contains st_coveredby st_covers st_disjoint st_dwithin
    st_equals st_intersects st_isempty st_touches st_within starts_with`,
  ],
  [{ returns: DATE }, "current_date date date_from_unix_date last_day parse_date"],
  [{ returns: DOUBLE }, "cume_dist float64 lax_float64 percent_rank"],
  [{ returns: JSON_TYPE }, "json_array json_object json_remove json_set json_strip_nulls parse_json to_json"],
  [{ returns: TIMESTAMP }, "current_datetime datetime parse_datetime"],
  [
    { returns: TIMESTAMPTZ },
    "current_timestamp parse_timestamp timestamp timestamp_micros timestamp_millis timestamp_seconds",
  ],
  [{ returns: "common" }, "ifnull"],
  [
    { role: "aggregate" },
    "bit_and bit_or bit_xor corr covar_pop covar_samp hll_count.init hll_count.merge hll_count.merge_partial st_centroid_agg st_extent st_union_agg",
  ],
  [{ role: "aggregate", returns: BIGINT }, "approx_count_distinct countif"],
  [{ role: "aggregate", returns: BOOLEAN }, "logical_and logical_or"],
  [{ role: "aggregate", arbitrary: "always" }, "approx_quantiles approx_top_count approx_top_sum"],
  [{ role: "aggregate", arbitrary: "always", returns: "first" }, "any_value max_by min_by"],
  [{ role: "aggregate", arbitrary: "unsorted" }, "array_concat_agg string_agg"],
  [{ role: "aggregate", arbitrary: "unsorted", returns: "list" }, "array_agg"],
  [{ role: "set" }, "unnest"],
  [{ effect: "clock", bare: true }, "current_datetime"],
  [{ effect: "varying" }, "external_query generate_uuid rand session_user"],
]);
