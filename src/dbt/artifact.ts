import { readFileSync } from "node:fs";
import { fail } from "../diagnostics/diagnostic.ts";

/** A JSON file in dbt's target folder. dbt writes them in place, so a full disk or a kill leaves one cut short. */
export function readArtifact<Content>(file: string): Content {
  const text = readFileSync(file, "utf8");
  try {
    return JSON.parse(text);
  } catch {
    return fail("dbt did not finish writing this file.", "Check the free disk space, then build again.", { file });
  }
}
