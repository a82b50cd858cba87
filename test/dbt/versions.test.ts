import { readdirSync, realpathSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { callVersion, exactOldSelection } from "../../src/dbt/versions.ts";
import { tempDir } from "../support/project.ts";

const OLD = { major: 1, minor: 3 };
const spoken = (version, line: string) =>
  callVersion(version, tempDir(), line.split(" "), async (words) => words.join(" "));

test("only dbt 2 loses the flags that it warns about", async () => {
  const line = "compile --inline x --no-populate-cache --quiet --print";
  expect(await spoken({ major: 1, minor: 10 }, line)).toBe(line);
  expect(await spoken({ major: 2, minor: 0 }, line)).toBe("compile --inline x --quiet");
});

describe("dbt 1.3", () => {
  test.each([
    ["parse --quiet --print --log-format text --write-json", "--quiet --log-format text parse --write-manifest"],
    ["build --warn-error -s a b --target-path t", "--warn-error build -s a b --target-path t"],
    ["--debug run-operation cleanup --args {}", "--debug run-operation cleanup --args {}"],
  ])("takes %s as %s", async (line, old) => {
    expect(await spoken(OLD, line)).toBe(old);
  });

  test("lists into a target path that survives being turned to lower case", async () => {
    const [project, target] = [tempDir(), join(tempDir(), "Mixed Case")];
    symlinkSync(target, join(project, ".dbt-ts-target-000000000000"));
    const seen = await callVersion(OLD, project, ["ls", "--target-path", target], async (words, env) => [
      words,
      realpathSync(join(project, env.DBT_TARGET_PATH.toLowerCase())),
    ]);
    expect(seen).toEqual([["ls"], target]);
    expect(readdirSync(project)).toEqual([".dbt-ts-target-000000000000"]);
  });

  test("refuses what it has no command or flag for, and names the version needed", async () => {
    await expect(spoken(OLD, "retry")).rejects.toThrow("dbt 1.3 has no command retry.");
    await expect(spoken(OLD, "build --defer --favor-state")).rejects.toMatchObject({
      diagnostics: [
        { cause: expect.stringContaining("dbt 1.3 has no --favor-state"), fix: expect.stringContaining("1.5") },
      ],
    });
  });

  test("selects a model without the folder of its name, and without tests that are not planned", () => {
    const node = (resource_type, name, original_file_path) => ({
      unique_id: name,
      name,
      resource_type,
      original_file_path,
    });
    const nodes = {
      orders: node("model", "orders", "models/my marts/orders.sql"),
      items: node("model", "items", "models/orders/items.sql"),
      planned: node("test", "planned", "models/schema.yml"),
      other: node("test", "other", "models/schema.yml"),
    };
    const manifest = { nodes, child_map: { orders: ["items", "planned", "other"] } };
    expect(exactOldSelection([nodes.orders, nodes.planned], manifest).join(" ")).toBe(
      "--select fqn:orders,file:orders.sql fqn:planned,resource_type:test --exclude fqn:other,resource_type:test",
    );
  });
});
