// Answers requests for rows from ZetaSQL's reference evaluator. Argument: the folder of its npm package.
const { spawn } = require("node:child_process");
const { join } = require("node:path");
const { createInterface } = require("node:readline");
const { promisify } = require("node:util");

const home = process.argv[2];
const { ZetaSQLClient } = require(home);

/** Nothing else listens in this network. */
const PORT = 50005;

/** Only what BigQuery documents. With every feature on, ZetaSQL takes more. */
const FEATURES = `
  ANALYTIC_FUNCTIONS NUMERIC_TYPE BIGNUMERIC_TYPE JSON_TYPE JSON_ARRAY_FUNCTIONS NAMED_ARGUMENTS
  V_1_1_ORDER_BY_IN_AGGREGATE V_1_1_NULL_HANDLING_MODIFIER_IN_AGGREGATE V_1_1_WITH_ON_SUBQUERY V_1_2_CIVIL_TIME
  V_1_2_SAFE_FUNCTION_CALL V_1_3_ADDITIONAL_STRING_FUNCTIONS V_1_3_DATE_TIME_CONSTRUCTORS V_1_3_IS_DISTINCT
  V_1_3_NULLS_FIRST_LAST_IN_ORDER_BY V_1_3_QUALIFY V_1_4_WITH_EXPRESSION
  V_1_1_HAVING_IN_AGGREGATE V_1_3_WITH_RECURSIVE`;

const languageOptions = {
  productMode: "PRODUCT_EXTERNAL",
  enabledLanguageFeatures: FEATURES.match(/\w+/g).map((name) => `FEATURE_${name}`),
  reservedKeywords: ["QUALIFY"],
};

const TYPE_NAMES = {
  2: "int64",
  5: "bool",
  7: "float64",
  8: "string",
  10: "date",
  19: "timestamp",
  21: "datetime",
  23: "numeric",
  24: "bignumeric",
  26: "json",
};

const spelling = (type) =>
  type.arrayType ? `array<${spelling(type.arrayType.elementType)}>` : (TYPE_NAMES[type.typeKind] ?? "other");
const withNanos = (seconds, nanos) =>
  `${new Date(seconds * 1000).toISOString().slice(0, 19)}.${String(nanos).padStart(9, "0")}`;

/** The bytes are a two's complement integer, least first. */
function decimal(bytes, scale) {
  return `${BigInt.asIntN(bytes.length * 8, BigInt(`0x${Buffer.from(bytes).reverse().toString("hex")}`))}e-${scale}`;
}

function datetime({ bitFieldDatetimeSeconds, nanos }) {
  const field = (shift, bits) => Math.floor(Number(bitFieldDatetimeSeconds) / 2 ** shift) % 2 ** bits;
  const time = Date.UTC(field(26, 14), field(22, 4) - 1, field(17, 5), field(12, 5), field(6, 6), field(0, 6));
  return withNanos(time / 1000, nanos);
}

const READERS = {
  int64Value: String,
  dateValue: (days) => new Date(days * 86_400_000).toISOString().slice(0, 10),
  timestampValue: ({ seconds, nanos }) => withNanos(Number(seconds), nanos),
  datetimeValue: datetime,
  numericValue: (bytes) => decimal(bytes, 9),
  bignumericValue: (bytes) => decimal(bytes, 38),
  arrayValue: ({ element }) => element.map(cell),
};

function cell(proto) {
  if (proto.value === undefined) return null;
  return READERS[proto.value]?.(proto[proto.value]) ?? proto[proto.value];
}

async function answerRequest({ zone, fixtures, queries }) {
  const stored = new Map();
  const evaluate = (sql) => {
    const read = [...stored].filter(([name]) => sql.includes(name));
    return promisify(ZetaSQLClient.API.evaluateQuery.bind(ZetaSQLClient.API))({
      sql,
      options: { languageOptions, defaultTimezone: zone },
      simpleCatalog: {
        builtinFunctionOptions: { languageOptions },
        table: read.map(([name, { prepared }]) => ({ name, column: prepared.columns })),
      },
      tableContent: Object.fromEntries(read.map(([name, { content }]) => [name, content])),
    });
  };
  for (const { name, select } of fixtures) stored.set(name, await evaluate(select));
  const answers = [];
  for (const query of queries) {
    const answer = evaluate(query).then(
      ({ prepared, content }) => ({
        columns: prepared.columns.map(({ name, type }) => ({ name, type: spelling(type) })),
        rows: (content?.tableData?.row ?? []).map((row) => row.cell.map(cell)),
      }),
      (error) => ({ error: error.message }),
    );
    answers.push(await answer);
  }
  return answers;
}

async function main() {
  const program = join(home, "lib", "zetasql", `remote_server${process.arch === "arm64" ? "_arm" : ""}.so`);
  const server = spawn("setpriv", ["--pdeathsig", "KILL", program, "localhost", String(PORT)], {
    stdio: ["ignore", 2, 2],
  });
  server.on("exit", () => process.exit(1));
  ZetaSQLClient.init(PORT);
  await promisify(ZetaSQLClient.API.waitForReady.bind(ZetaSQLClient.API))(Number.POSITIVE_INFINITY);
  for await (const line of createInterface(process.stdin))
    process.stdout.write(`${JSON.stringify(await answerRequest(JSON.parse(line)))}\n`);
  process.exit(0);
}

void main();
