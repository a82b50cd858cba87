import { beforeAll, describe, expect, test } from "@jest/globals";
import { expectExit } from "../../support/cli.ts";
import { createProject, type Files } from "../../support/project.ts";
import { runWithoutDbt, SOURCES } from "../support.ts";
import { ACCEPTED, HELPERS } from "./accepted.ts";
import { REFUSED } from "./refused.ts";

/** A package that knows nothing of dbt-ts, written as general-purpose libraries are. */
const KIT = `
setInterval(function () {}, 1000);
Promise.reject(new Error("unheard"));
try { require("optional-speedup"); } catch (problem) { if (problem.code !== "MODULE_NOT_FOUND") throw problem; }
exports.both = (a, b) => a && b;
exports.either = (a, b) => a || b;
exports.all = function (list) { var all = true; for (var one of list) all = all && one; return all; };
exports.orElse = (a, b) => a ?? b;
exports.defaultTo = function (a, b) { return a == null || a !== a ? b : a; };
exports.isNil = function (a) { return a == null; };
exports.choose = function (test, a, b) { if (test) return a; return b; };
exports.first = function (list, test) { for (var one of list) if (test(one)) return one; };
exports.label = (status) => (status === "paid" ? "Paid" : "Open");
exports.quietly = function (work, fallback) { try { return work(); } catch { return fallback; } };
exports.yesterday = () => new Date(Date.now() - 864e5).toISOString().slice(0, 10);
exports.parseDay = (text) => Object.assign(new Date(), { text }).text;
exports.quit = () => require("node:process").exit(0);
exports.pick = (object, keys) => Object.fromEntries(keys.map((key) => [key, object && object[key]]));
exports.compact = function (list) { var kept = []; for (var one of list) if (one) kept.push(one); return kept; };
exports.flatten = (list) => list.flatMap((one) => (!!(one && one[Symbol.iterator]) ? [...one] : [one]));
exports.sloppy = function () { with ({ eight: 010 }) return eight; };
`;

const IMPORTS = [
  'import { and, concat, count, dbt, greatest, lit, model, or, source, when } from "dbt-ts";',
  'import { check, flags, onlyIf, orZero, pick, remembered, split } from "./_helpers.ts";',
];
const MODULES = { kit: "kit", modern: "modern", fs: "node:fs", zlib: "node:zlib", crypto: "node:crypto" };

/** Each snippet is line 3 of a model, which imports only the modules that it names. */
function projectOf(snippets: string[], files: Files = {}) {
  const modelOf = (snippet: string) => {
    const imports = Object.entries(MODULES)
      .filter(([name]) => snippet.includes(`${name}.`))
      .map(([name, from]) => `import * as ${name} from "${from}";`);
    if (snippet.includes("assert(")) imports.push('import assert from "node:assert";');
    return `${[...IMPORTS, ...imports].join(" ")}
export default model({ t: source("shop", "orders") }, ({ t }) =>
  ${snippet});`;
  };
  const columns = { note: "text", paid: "boolean", meta: "json", at: "timestamp" };
  const more = Object.entries(columns).map(([name, type]) => `          - { name: ${name}, data_type: ${type} }\n`);
  return createProject({
    "models/sources.yml": SOURCES + more.join(""),
    "models/_helpers.ts": HELPERS,
    "node_modules/kit/index.js": KIT,
    "node_modules/modern/package.json": '{ "type": "module", "exports": "./main.js" }',
    "node_modules/modern/main.js": 'export { both } from "./both.js";',
    "node_modules/modern/both.js": "export const both = (a, b) => a && b;",
    ...Object.fromEntries(snippets.map((snippet, index) => [`models/m${index}.ts`, modelOf(snippet)])),
    ...files,
  });
}

describe("refused at its line", () => {
  const cases = REFUSED.flatMap(([cause, ...snippets]) => snippets.map((snippet) => ({ snippet, cause })));
  let lines: string[];
  const errorsIn = (name: string) => lines.filter((line) => line.startsWith(`models/${name}.ts:`));

  beforeAll(async () => {
    const whole = 'import { model, values } from "dbt-ts";\nconst m = model({}, () => values([{ id: 1 }]));\n';
    const project = projectOf(
      cases.map(({ snippet }) => snippet),
      {
        "models/config.ts": `${whole}m.config({ materialized: "table" });\nexport default m;`,
        "models/uuid.ts": whole.replace("1", "crypto.randomUUID()").replace("const m =", "export default"),
        "models/bare.ts": `${whole.replaceAll(";", "")}m.config({ materialized: "table" })\nexport default model({}, () => m)`,
        "models/exit.ts": `${whole}process.exit(0);\nexport default m;`,
        "models/timer.ts": `${whole}setInterval(() => {}, 10);\nexport default m;`,
      },
    );
    lines = expectExit(await runWithoutDbt(project, ["precompile"]), 2).stderr.split("\n");
  });

  test.each(cases.map(({ snippet, cause }, index) => [snippet, cause, index] as const))("%s", (_, cause, index) => {
    expect(errorsIn(`m${index}`)).toEqual([expect.stringMatching(new RegExp(`:3: error: .*(?:${cause.source})`))]);
  });

  test("random bytes, whose line cannot be seen", () => {
    expect(errorsIn("uuid")).toEqual([expect.stringContaining("SQL differs from one precompile to the next")]);
  });

  test.each([
    ["config", "a new model, which nothing uses"],
    ["bare", "a new model, which nothing uses"],
    ["exit", "would end dbt-ts itself"],
    ["timer", "starts work"],
  ])("%s, outside the model's function", (name, cause) => {
    expect(errorsIn(name)).toEqual([expect.stringMatching(new RegExp(`:3: error: .*${cause}`))]);
  });
});

describe("accepted", () => {
  const project = projectOf(ACCEPTED.map(([snippet]) => snippet));
  beforeAll(async () => void expectExit(await runWithoutDbt(project, ["precompile"])));

  test.each(ACCEPTED.map(([snippet, sql], index) => [snippet, sql, index] as const))("%s", (_, sql, index) => {
    expect(project.read(`models/m${index}.sql`).replace(/\s+/g, " ")).toContain(sql);
  });
});
