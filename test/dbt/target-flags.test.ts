import { expect, test } from "@jest/globals";
import { targetFlags } from "../../src/dbt/target-flags.ts";
import { loadProject } from "../../src/project/load-project.ts";
import { createProject } from "../support/project.ts";

function load(target: string, options = {}) {
  const outputs = { dev: { type: "duckdb" }, prod: { type: "duckdb" } };
  const { dir } = createProject({
    "profiles.yml": JSON.stringify({ shop: { target, outputs }, other: { target, outputs } }),
  });
  return loadProject({ cwd: dir, env: {}, vars: {}, ...options });
}

test.each([
  ["dev", {}, []],
  ["dev", { target: "dev" }, ["--target", "dev"]],
  ["dev", { profile: "other" }, ["--profile", "other"]],
  ["dev", { env: { DBT_ENGINE_TARGET: "prod" } }, ["--target", "prod"]],
  ["{{ env_var('STAGE') }}", { env: { STAGE: "prod" } }, ["--target", "prod"]],
])("with the default target %s and %j, dbt is given %j", (target, options, flags) => {
  const project = load(target, options);
  expect(targetFlags(project, project.target)).toEqual(flags);
});

test("a target that is not the project's own choice is named", () => {
  const { target } = load("dev", { profile: "other", target: "prod" });
  expect(targetFlags(load("dev"), target)).toEqual(["--profile", "other", "--target", "prod"]);
});
