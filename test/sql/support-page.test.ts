import { readFileSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { DIALECTS } from "../../src/sql/dialects/registry.ts";
import { compileCases } from "./conformance/compile.ts";
import { RARE_FORMS, supportPage } from "./support-page.ts";

test("docs/support.md is what `node scripts/support.mjs` writes", () => {
  const written = readFileSync(new URL("../../docs/support.md", import.meta.url), "utf8");
  expect(written).toBe(supportPage());
});

test.each(RARE_FORMS)("some dialect refuses $name", (form) => {
  expect(DIALECTS.flatMap((dialect) => compileCases([form], dialect).diagnostics)).not.toEqual([]);
});
