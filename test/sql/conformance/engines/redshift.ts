import { redshift } from "../../../../src/warehouses/redshift/dialect.ts";
import { CASES } from "../cases.ts";
import { compileCases } from "../compile.ts";
import type { Engine } from "../engine.ts";
import { runOnPostgres } from "./postgres.ts";

/** Makes Postgres read backslashes as Redshift does, and adds the functions it lacks, as Redshift documents them. */
const PRELUDE = `
set standard_conforming_strings = off;
set escape_string_warning = off;
create function getdate() returns timestamp language sql return localtimestamp;
create function dateadd(unit text, amount integer, start timestamp) returns timestamp language sql
  return start + amount * cast(replace('1 ' || unit, '1 quarter', '3 month') as interval);
create function ticks(unit text, moment timestamp) returns numeric language sql return case unit
  when 'year' then extract(year from moment)
  when 'quarter' then extract(year from moment) * 4 + extract(quarter from moment)
  when 'month' then extract(year from moment) * 12 + extract(month from moment)
  else floor(extract(epoch from moment) / extract(epoch from cast('1 ' || unit as interval))) end;
create function datediff(unit text, a timestamp, b timestamp) returns bigint language sql
  return ticks(unit, b) - ticks(unit, a);
set search_path = public, pg_catalog;
create function regexp_substr(subject text, pattern text) returns text language sql
  return coalesce(pg_catalog.regexp_substr(subject, pattern), '');
create function regexp_substr(subject text, pattern text, start integer, nth integer, flags text) returns text
  language sql return coalesce(pg_catalog.regexp_substr(subject, pattern, start, nth, '', 1), '');
create function regexp_replace(subject text, pattern text, replacement text) returns text language sql
  return pg_catalog.regexp_replace(subject, pattern, replace(replacement, chr(92) || '$', '$'), 'g');
`;

/** Syntax and types that Postgres cannot stand in for. test/sql/dialects/ checks the syntax of these cases. */
const REDSHIFT_ONLY = /\b(try_cast|listagg|median|json_parse|split_to_array|array)\(/;

function cannotRun(): Record<string, string> {
  const lacking = CASES.flatMap((each) => {
    const { sql, diagnostics } = compileCases([each], redshift);
    const name = diagnostics.length === 0 ? REDSHIFT_ONLY.exec(sql)?.[1] : undefined;
    return name === undefined ? [] : [[each.name, `Postgres lacks Redshift's ${name}`]];
  });
  return {
    ...Object.fromEntries(lacking),
    "intDiv of a sum": "Redshift sums bigints to a bigint, and Postgres to a numeric",
    "parseTimestamp of a time that the session's zone skips":
      "Redshift's to_timestamp has no way around the session's zone",
  };
}

export const redshiftOnPostgres: Engine = {
  name: "Redshift's SQL on Postgres",
  dialect: redshift,
  refuses: [
    "regexpExtract a later group",
    "at a position",
    "a stated array",
    "at a position from a column",
    "an array contains",
    "an array with a NULL contains",
    "an array contains a NULL",
    "join an array",
    "join skips NULLs",
    "join numbers",
    "JSON at a path",
    "JSON of a string",
    "JSON back to text",
    "JSON elements",
    "unnest JSON elements",
    "arrayAgg",
    "arrayAgg of distinct values",
    "arrayAgg of distinct values that are cast",
    "an arrayAgg contains",
    "join an arrayAgg of numbers",
    "at a position of an arrayAgg",
    "join JSON elements as JSON",
    "unnest gives no rows for JSON that is no array",
    "cast an array",
    "arrayAgg of no rows",
    "arrayAgg in its own order, reversed",
    "JSON's null is a value",
    "JSON elements that are strings",
    "fullJoin with no equality",
    "an empty list var",
    "a list var of numbers",
    "a range of days",
    "a range of numbers",
    "a range of seconds minds fractions",
    "a range of weeks",
    "a range takes in ties",
    "a range up to a distance",
    "minBy",
    "minBy of no rows",
    "maxBy gives a NULL",
    "maxBy where",
    "a struct",
    "a struct in a struct",
  ],
  cannotRun: cannotRun(),
  async run(fixtures, queries) {
    const answers = await runOnPostgres(fixtures, queries, PRELUDE);
    // The types are Postgres's, and say nothing of Redshift's.
    return answers.map((answer) =>
      "error" in answer ? answer : { ...answer, columns: answer.columns.map(({ name }) => ({ name })) },
    );
  },
};
