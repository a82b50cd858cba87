import { expect, test } from "@jest/globals";
import { expectExit, runCli } from "../support/cli.ts";
import { createProject } from "../support/project.ts";
import { duckdbWarehouse } from "../support/warehouse.ts";
import { readerOf } from "./reader.ts";

test("--build makes what is missing in an empty warehouse, and nothing for a placeholder or an ephemeral model", async () => {
  const project = createProject({
    "seeds/people.csv": "id\n1\n",
    "models/stg_people.sql": "select id from {{ ref('people') }}",
    "models/first.ts": readerOf('ref("stg_people")'),
    "models/between.sql": "select * from {{ ref('first') }}",
    "models/second.ts": readerOf('ref("between")'),
    "seeds/places.csv": "id\n1\n",
    "models/brief.sql": "{{ config(materialized='ephemeral') }} select id from {{ ref('places') }}",
    "models/third.ts": readerOf('ref("brief")'),
    "models/unread.sql": "select 1 as id",
  });

  const { stderr } = expectExit(await runCli(["declare", "--build"], { cwd: project.dir }), 1);

  expect(project.read("models/stg_people.yml")).toContain("- name: id\n        data_type: integer\n");
  expect(stderr).toContain('The model "between" is not in the warehouse');
  const tables = await duckdbWarehouse(project.path("warehouse.duckdb")).query("show tables");
  expect(tables).toEqual([{ name: "people" }, { name: "stg_people" }]);
});
