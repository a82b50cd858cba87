// The real type checker, on the declarations in dist/, with no @types/node and with the library's own files checked too.
import { spawnSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "@jest/globals";
import * as library from "../../src/index.ts";
import { tsconfigText } from "../../src/precompile/tsconfig.ts";
import { folder, repoRoot, tempDir } from "../support/project.ts";
import { guideBlocks, referenceExamples } from "./support/documented.ts";

const STEPS = {
  mutate: (n) => `.mutate((r) => ({ c${n + 1}: r.c${n}.add(r.amount) }))`,
  rename: (n) => `.rename({ c${n + 1}: "c${n}" })`,
  join: (n) =>
    `.leftJoin(customers.select((r) => ({ customer_id: r.customer_id, c${n + 1}: r.customer_id })), "customer_id")`,
  drop: (n) => `.mutate((r) => ({ c${n + 1}: r.c${n} })).drop("c${n}")`,
  spread: (n) => `.select((r) => ({ ...r, c${n + 1}: r.c${n} })).filter((r) => r.is_gift)`,
};

/** `note` is first read at the very end, through every step. */
function chain(steps, length: number): string {
  const links = Array.from({ length }, (_, n) => steps[n % steps.length](n)).join("\n");
  return `export const last = orders.mutate((r) => ({ c0: r.id }))\n${links}\n.filter((r) => r.note.lower().eq("a"));\n`;
}

const GLOBALS = `
${Object.keys(library)
  .map((name) => `declare const ${name}: typeof import("dbt-ts").${name};`)
  .join("\n")}
${["orders", "customers", "stores"].map((name) => `declare const ${name}: typeof import("./tables.ts").${name};`).join("\n")}
declare const row: import("./refs.d.ts").Orders;
declare const existing: import("dbt-ts").Existing | undefined;
`;

const project = folder(tempDir());
let errors: string[];
const errorsIn = (path: string) => errors.filter((text) => text.startsWith(path));

beforeAll(() => {
  const config = JSON.parse(tsconfigText());
  Object.assign(config.compilerOptions, { skipLibCheck: false, noUncheckedIndexedAccess: true });
  cpSync(join(repoRoot, "test/language/types"), project.dir, { recursive: true });
  cpSync(join(repoRoot, "dist/types"), project.path(".dbt-ts/types"), { recursive: true });
  project.write({
    "tsconfig.json": JSON.stringify(config),
    "globals.d.ts": GLOBALS,
    "docs/reference.ts": `${referenceExamples.join(";\n")};\nexport {};\n`,
    ...Object.fromEntries(guideBlocks.map(([name, code]) => [`docs/${name}.ts`, `${code}export {};\n`])),
    ...Object.fromEntries(
      Object.entries(STEPS).map(([name, step]) => [`chains/${name}.ts`, chain([step], name === "drop" ? 25 : 50)]),
    ),
    "chains/mixed.ts": chain(Object.values(STEPS), 50),
  });
  const tsc = join(repoRoot, "node_modules/typescript/bin/tsc");
  const { stdout } = spawnSync(process.execPath, [tsc, "--pretty", "false"], { cwd: project.dir, encoding: "utf8" });
  errors = stdout.trim().split(/\n(?=\S)/);
});

test.each([
  ["what each step and function gives", "accepted/steps.ts"],
  ["inputs, existing and config", "accepted/models.ts"],
  ["generic helpers and loops, with no any and no cast", "accepted/helpers.ts"],
  ["columns and helpers whose types differ only in their spelling", "accepted/loose.ts"],
  ["chains of 50 steps and more, of one kind and mixed", "chains/"],
  ["every example in the docs", "docs/"],
])("accepts %s", (_, path) => {
  expect(errorsIn(path)).toEqual([]);
});

test("the library's declarations stand alone", () => {
  expect(errors.filter((text) => !/^(accepted|chains|docs|refused)\//.test(text))).toEqual([]);
});

test("refuses each common mistake, in these words", () => {
  const lines = project.read("refused/mistakes.ts").split("\n");
  const report = lines.flatMap((code, index) => {
    const found = errorsIn(`refused/mistakes.ts(${index + 1},`).map((text) => text.replace(/^.*?error TS\d+: /, ""));
    if (code === "" || code.startsWith("import")) return found;
    expect(found).not.toEqual([]);
    for (const text of found) expect(text.replace(/^No overload.*\n.*\n/, "")).not.toMatch(/\n.*\n.*\n/);
    return [code, ...found, ""];
  });
  expect(report.join("\n")).toMatchSnapshot();
});
