import { afterAll, beforeAll, expect, test } from "@jest/globals";
import { expectExit } from "../../support/cli.ts";
import { type Postgres, startPostgres } from "../../support/postgres.ts";
import { dbtEnvironment } from "../../support/python.ts";
import { postgresWarehouse } from "../../support/warehouse.ts";
import { createTwins } from "./real-twin.ts";

let postgres: Postgres;
beforeAll(async () => {
  postgres = await startPostgres();
});
afterAll(() => postgres?.stop());

test("on Postgres, --only-stale leaves what plain dbt leaves, also after a reload during the build", async () => {
  const warehouse = postgresWarehouse(postgres);
  const place = (schema) => ({ output: postgres.output(schema), schema, warehouse });
  const twins = await createTwins(2, place("ours"), place("twin"));
  const { project, dbt, load, change, buildBoth } = twins;
  const { python } = await dbtEnvironment();
  const loader = (sql: string) =>
    `"${python}" - <<'END'\nimport psycopg2\nwith psycopg2.connect(**${JSON.stringify(postgres.login)}) as c: c.cursor().execute("${sql}")\nEND\n`;

  await buildBoth();

  await change(5);
  await twins.breakModelAndTest();
  expect((await buildBoth("--selector", "two")).report.counts.failed).toBe(2);

  // The loader empties the table and puts the same rows back, so it reads the same before and after the build.
  await twins.mendModelAndTest();
  await load(
    "update raw.reloaded set amount = 1",
    "create table raw.kept as select * from raw.reloaded",
    "update raw.s0 set amount = amount + 1",
  );
  dbt.bin.write({
    "before-build": loader("delete from raw.reloaded"),
    "after-build": loader("insert into raw.reloaded select * from raw.kept"),
  });
  const raced = expectExit(await dbt.run(["build", "--only-stale", "--select", "from_reloaded", "totals"]));
  expect(await warehouse.query("select * from ours.from_reloaded")).toEqual([]);
  expect(raced.causes).toBe("The build dropped views that stood on its tables and are not selected: top.");
  dbt.bin.write({ "before-build": null, "after-build": null });

  await change();
  await load("comment on table raw.checked is 'new'", "update ours.by_var set n = n + 10");
  const after = await buildBoth();
  expect(after.stale.from_reloaded).toBe("an input moved during its last build");
  expect(after.report.counts.skipped).toBeGreaterThan(2);

  await load("comment on table raw.s0 is 'only a comment'", "update raw.s1 set amount = amount", "vacuum freeze");
  await twins.expectNothingStale("--selector", "two");

  project.write({ ".dbt-ts/state": null });
  const lost = await buildBoth("--select", "+history", "top");
  expect(lost.stale).toEqual(
    Object.fromEntries(["staged", "totals", "history", "top"].map((name) => [name, "it has no record"])),
  );
}, 2_400_000);
