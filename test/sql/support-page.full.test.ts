import { readFileSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { DIALECTS } from "../../src/warehouses/registry.ts";
import { compileCases } from "./conformance/compile.ts";
import { RARE_FORMS, supportPage } from "./support-page.ts";

test("docs/support.md is what `node scripts/support.mjs` writes", () => {
  // A Markdown formatter may pad the tables.
  const unpadded = (text) => text.replace(/ *(``|\|) */g, "$1").replace(/-{3,}/g, "---");
  const written = readFileSync(new URL("../../docs/support.md", import.meta.url), "utf8");
  expect(unpadded(written)).toBe(unpadded(supportPage()));
});

test.each(RARE_FORMS)("some dialect refuses $name", (form) => {
  expect(DIALECTS.flatMap((dialect) => compileCases([form], dialect).diagnostics)).not.toEqual([]);
});
