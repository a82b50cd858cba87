// Makes docs/reference.md from the doc comments in src/language/api.
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const referenceFile = fileURLToPath(new URL("../docs/reference.md", import.meta.url));

/** Each section's title, its file, and the interfaces that it takes. `top` is the file's own functions. */
const SECTIONS = [
  ["Models and inputs", "model", ["top", "Model"]],
  ["Tables", "table", ["Table", "Existing"]],
  ["New tables", "tables", ["top"]],
  ["Any column", "column", ["ColumnMethods"]],
  ["Booleans", "column", ["BooleanColumn"]],
  ["Numbers", "number-column", ["NumberColumn"]],
  ["Strings", "string-column", ["StringColumn"]],
  ["Dates and timestamps", "date-column", ["CalendarMethods"]],
  ["Timestamps", "date-column", ["TimestampColumn"]],
  ["Arrays", "nested-column", ["ArrayColumn"]],
  ["JSON", "nested-column", ["JsonColumn"]],
  ["Structs", "nested-column", ["StructColumn"]],
  ["Functions", "functions", ["top"]],
  ["Native types", "type", ["top"]],
  ["dbt", "dbt", ["Dbt", "Target"]],
  ["Raw SQL", "sql", ["Sql"]],
];

const PREFIXES = { Dbt: "dbt.", Sql: "sql.", Existing: "existing." };
const CALLED_ITSELF = { Sql: "sql", Target: "dbt.target" };
const DOCUMENTED = /^( *)\/\*\*((?:(?!\*\/)[\s\S])*@example[\s\S]*?)\*\/\s*(?:export function |readonly )?(\w*)/gm;

const INTRO = `# Reference

Every operation of the model language. [Writing models](models.md) explains how they fit together.

In the examples, \`customers\` has \`customer_id\` and \`name\`, and \`row\` is a row of \`orders\`:

| Columns of \`orders\` | Type |
| --- | --- |
| \`id\`, \`customer_id\`, \`quantity\` | \`integer\` |
| \`amount\` | \`decimal(10,2)\` |
| \`status\`, \`note\` | \`string\` |
| \`is_gift\` | \`boolean\` |
| \`ordered_on\` | \`date\` |
| \`updated_at\` | \`timestamp\` |
| \`tags\` | \`string[]\` |
| \`details\` | \`json\` |

An operation on NULL gives NULL unless its line says otherwise. Aggregates skip NULLs, and each takes the option \`where\`.
\`node scripts/reference.mjs\` writes this page from the doc comments in \`src/language/api\`.
`;

function operationsIn(file) {
  const source = readFileSync(new URL(`../src/language/api/${file}.ts`, import.meta.url), "utf8");
  return Array.from(source.matchAll(DOCUMENTED), ({ 1: indent, 2: comment, 3: name, index }) => {
    const owner = indent === "" ? "top" : [...source.slice(0, index).matchAll(/^export interface (\w+)/gm)].at(-1)[1];
    const [meaning, ...examples] = comment
      .replace(/\n *\*?/g, "")
      .split("@example")
      .map((text) => text.trim());
    return { owner, name: name ? `${PREFIXES[owner] ?? ""}${name}` : CALLED_ITSELF[owner], meaning, examples };
  });
}

export function sections() {
  return SECTIONS.map(([title, file, owners]) => {
    const operations = operationsIn(file);
    return {
      title,
      operations: owners.flatMap((owner) => operations.filter((operation) => operation.owner === owner)),
    };
  });
}

export function referenceText() {
  const code = (text) => (text.includes("`") ? `\`\` ${text} \`\`` : `\`${text}\``).replaceAll("|", "\\|");
  const tables = sections().map(({ title, operations }) => {
    const rows = operations.map(
      ({ name, meaning, examples }) => `| \`${name}\` | ${meaning}<br>${examples.map(code).join("<br>")} |\n`,
    );
    return `## ${title}\n\n| Name | Meaning and example |\n| --- | --- |\n${rows.join("")}`;
  });
  return [INTRO, ...tables].join("\n");
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(referenceFile, referenceText());
