import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { parse } from "yaml";
import { parseVariables } from "../../src/action/variables.ts";
import { checkProfile, profileSecrets } from "../../src/dbt/profile-check.ts";
import { ADAPTERS } from "../../src/warehouses/registry.ts";
import { repoRoot } from "../support/project.ts";
import { loadTarget, pageName, readPage } from "./pages.ts";

const read = (file: string) => readFileSync(join(repoRoot, file), "utf8");
const reusable = parse(read(".github/workflows/dbt.yml")).on.workflow_call;
const code = (names: readonly string[], separator: string) => names.map((name) => `\`${name}\``).join(separator);

describe.each(ADAPTERS.map(({ type }) => type))("the page for %s", (type) => {
  const { text, files } = readPage(type);
  const job = parse(files[".github/workflows/dbt-ts.yml"]).jobs.build;
  const secrets = (job.secrets?.DBT_ENV ?? "").replace(/\$\{\{ secrets\.(\w+) \}\}/g, "value-of-$1");
  const env = parseVariables(secrets, "secret-env").variables;
  const { target, adapter } = loadTarget(files["profiles.yml"], env);
  const fact = (name: string) => text.match(new RegExp(`^\\| ${name} +\\| (.*?) +\\|$`, "m"))?.[1];

  test("states what the adapter's table does", () => {
    expect(fact("Profile `type`")).toBe(`\`${type}\``);
    expect(fact("Installs")).toBe(code(adapter.requirements, ", "));
    expect(fact("Python")).toBe([...adapter.pythons].sort().join(", "));
    expect(fact("Required with this login")).toBe(
      adapter.requiredFields.map((choices) => code(choices, " or ")).join(", ") || "none",
    );
    expect(fact("`--target-schema` sets")).toBe(code(adapter.schemaFields, " or "));
    for (const name of [...adapter.secretFields, ...(adapter.secretVariables ?? [])]) {
      expect(fact("Masked")).toContain(`\`${name}\``);
    }
    expect(read("docs/warehouses/README.md")).toContain(`](${pageName(type)})`);
  });

  test("has a workflow that gives the profile all that it needs, and every secret is known as one", () => {
    expect(job.uses).toBe("OWNER/dbt-ts/.github/workflows/dbt.yml@v2");
    expect(Object.keys(reusable.inputs)).toEqual(expect.arrayContaining(Object.keys(job.with)));
    expect(Object.keys(reusable.secrets)).toEqual(expect.arrayContaining(Object.keys(job.secrets ?? {})));
    expect(target).toMatchObject({ type, name: job.with.target });
    expect(checkProfile(target, adapter, true)).toEqual([]);
    expect(profileSecrets(target, adapter, env)).toEqual(Object.values(env));
  });
});
