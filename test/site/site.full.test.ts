// One project's site, made by real dbt through both hosts, and read in Chromium.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "@jest/globals";
import { GENERATOR } from "../../src/site/page.ts";
import { runAction } from "../support/action.ts";
import { openFile, startChromium } from "../support/browser.ts";
import { expectExit, runCli } from "../support/cli.ts";
import { startGitHub } from "../support/github/server.ts";
import { createProject, folder, profilesYaml, tempDir } from "../support/project.ts";
import { duckdbWarehouse } from "../support/warehouse.ts";

const HOSTILE = "</script><!--<script><img src=http://127.0.0.1:9/x onerror=console.log(1)>";
const SECRET = "open-sesame-4711";
const ROW = "ada@example.com";
const DESCRIPTION = `Each **paid** order. ${HOSTILE}

[run](javascript:console.log(2)) ![picture](http://127.0.0.1:9/picture.png) [guide](https://example.com/guide)`;

const file = join(tempDir(), "warehouse.duckdb");
const login = {
  host: "127.0.0.1",
  port: 9,
  user: "dbt",
  password: "{{ env_var('UNSET') }}",
  dbname: "shop",
  schema: "a",
};
const loaded = (count) => ({ loaded_at_field: "loaded", freshness: { warn_after: { count, period: "day" } } });
const project = createProject({
  "profiles.yml": profilesYaml({ prod: { type: "duckdb", path: file }, locked: { type: "postgres", ...login } }),
  "schedules.yml": "schedules: [{ name: daily, on_push: true, targets: [prod] }]",
  "models/overview.md": "{% docs __overview__ %}Welcome to the shop.{% enddocs %}",
  "models/orders.sql": `select id, cents / 100 as amount, email, '{{ env_var("API_TOKEN") }}' as token from {{ source('raw', 'orders') }}`,
  "models/revenue.sql": `select sum(amount) as total, 1 as "<b>one</b>" from {{ ref('orders') }} where id > 0`,
  "models/contacts.sql": "{{ config(materialized='table') }} select email::integer as n from {{ ref('orders') }}",
  "models/mailing.sql": "select * from {{ ref('contacts') }}",
  "models/constructor.sql": "{{ config(docs={'show': false}) }} select 1 as __proto__",
  "models/shop.yml": JSON.stringify({
    sources: [
      {
        name: "raw",
        tables: [
          { name: "orders", config: loaded(1) },
          { name: HOSTILE, identifier: "other" },
        ],
      },
    ],
    models: [
      {
        name: "orders",
        description: DESCRIPTION,
        config: { meta: { owner: HOSTILE, [HOSTILE]: "javascript:console.log(3)" } },
        columns: [
          { name: "id", data_tests: ["unique"] },
          { name: "amount", description: "In euros." },
        ],
      },
    ],
    exposures: [{ name: "board", type: "dashboard", owner: { name: "Finance" }, depends_on: ["ref('revenue')"] }],
  }),
});
const env = { API_TOKEN: SECRET };

const browser = await startChromium();
const github = await startGitHub();
afterAll(() => Promise.all([browser.close(), github.stop()]));

const opened = [];
afterEach(async () => {
  for (const { page, mishaps } of opened.splice(0)) {
    await page.close();
    expect(mishaps).toEqual([]);
  }
});

async function open(dir, options = {}) {
  opened.push(await openFile(browser, join(dir, "index.html"), options));
  const { page } = opened.at(-1);
  const heading = (name) => page.getByRole("heading", { level: 1, name, exact: true }).waitFor();
  const region = (name) => page.getByRole("region", { name, exact: true });
  async function textsIn(name, selector) {
    await region(name).waitFor();
    return (await region(name).locator(selector).allInnerTexts()).map((text) => text.replace(/\s+/g, " ").trim());
  }
  async function go(hash, name) {
    await page.evaluate((to) => location.assign(to), hash);
    await heading(name);
  }
  const follow = (name) => page.getByRole("link", { name }).first().click();
  return { page, heading, region, textsIn, go, follow, text: () => page.locator("main").innerText() };
}

describe("with no credentials and no state", () => {
  const out = join(tempDir(), "my site");
  beforeAll(async () => {
    folder(out).write({ "index.html": `${GENERATOR}An earlier site`, CNAME: "mine" });
    const { report } = expectExit(
      await runCli(["site", "--out", out, "--target", "locked"], { cwd: project.dir, env }),
    );
    expect(report.details).toEqual({
      file: join(out, "index.html"),
      target: "locked",
      nodes: 9,
      runs: 0,
      problems: [],
    });
  });

  test("it replaces an earlier site, and leaves other files alone", () => {
    expect([folder(out).read("index.html").includes("An earlier site"), folder(out).read("CNAME")]).toEqual([
      false,
      "mine",
    ]);
  });

  test("it opens as the docs, and lists what is not hidden", async () => {
    const { page, heading, text, go } = await open(out);
    await heading("Catalog");
    expect(await text()).toContain("Welcome to the shop.");
    const names = ["contacts", "mailing", "orders", "revenue", `raw.${HOSTILE}`, "raw.orders", "board"];
    expect(await page.locator("td .node-link span").allInnerTexts()).toEqual(names);
    await page.getByRole("searchbox").fill("finance");
    await page.getByText("1 node", { exact: true }).waitFor();
    await go("#page=status", "No runs yet");
    await go("#node=model.shop.gone", "Not in this project");
  });

  test("the keyboard alone finds a column, and follows its lineage", async () => {
    const { page, heading, textsIn } = await open(out);
    await heading("Catalog");
    await page.keyboard.press("/");
    await page.keyboard.type("EUROS");
    await page.getByRole("option", { name: "orders.amount", selected: true }).waitFor();
    await page.keyboard.press("Enter");
    // The source lists no columns, so it has those that its readers take.
    expect(await textsIn("Lineage of the column", "a")).toEqual(
      expect.arrayContaining(["cents raw.orders", "amount orders", "total revenue"]),
    );
    expect(await textsIn("Lineage", "a")).toHaveLength(6);
    await page.locator(".column:focus").waitFor();
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await heading("raw.orders");
    await page.goBack();
    await heading("orders");
  });

  test("a column that only a filter reads is shown as read, and its tests are beside it", async () => {
    const { page, go, textsIn } = await open(out);
    await go("#node=model.shop.orders&column=id", "orders");
    expect(await textsIn("Lineage of the column", "a")).toContain("(join or filter) revenue");
    expect(await page.locator(".columns > li").first().locator(".names").innerText()).toBe("unique");
  });

  test("the graph is searched by node and by column", async () => {
    const { page, go, textsIn } = await open(out);
    await go("#page=graph", "Graph");
    expect(await textsIn("Graph", "a")).toHaveLength(7);
    await page.getByRole("searchbox").fill("total");
    await page.getByText("1 node with such a column.").waitFor();
    expect(await textsIn("Graph", "a b")).toEqual(["raw.orders", "orders", "revenue", "board"]);
  });

  test("hostile names and descriptions stay text, and a secret stays out of the SQL", async () => {
    const { page, go, text, follow, region } = await open(out);
    await go("#node=model.shop.orders", "orders");
    expect((await text()).split(HOSTILE)).toHaveLength(4);
    expect(await page.locator(".markdown strong").innerText()).toBe("paid");
    const addresses = await page.locator("a:not([href^='#'])").evaluateAll((links) => links.map(({ href }) => href));
    expect(addresses).toEqual(["http://127.0.0.1:9/picture.png", "https://example.com/guide"]);
    expect(await page.locator("img, main script").count()).toBe(0);
    await follow("Code");
    expect(await region("Compiled SQL").innerText()).toContain("'***' as token");
    await go("#node=model.shop.revenue", "revenue");
    expect(await page.locator(".column").allInnerTexts()).toEqual(["total", "<b>one</b>"]);
    await go("#page=graph", "Graph");
    await follow(`raw.${HOSTILE}`);
    await page.waitForFunction((title) => document.title === title, `raw.${HOSTILE} · shop`);
  });

  test("its policy refuses any request, and it carries its libraries' licences", async () => {
    const { page } = await open(out);
    await expect(page.evaluate(() => fetch("data:,1"))).rejects.toThrow();
    expect(opened.pop().mishaps.join()).toContain("Content Security Policy");
    await page.close();
    const html = readFileSync(join(out, "index.html"), "utf8");
    for (const name of ["@dagrejs/dagre", "lowlight", "marked", "preact"])
      expect(html).toMatch(new RegExp(`\n${name} [\\d.]+ \\(MIT`));
  });
});

describe("in a workflow", () => {
  const step = (name, runId, site = "private", payload = {}) =>
    runAction({
      workspace: project.dir,
      github,
      inputs: { site, "secret-env": `API_TOKEN=${SECRET}` },
      event: { name, runId, payload, sha: String(runId).repeat(40) },
    });
  let site: string;
  beforeAll(async () => {
    await duckdbWarehouse(file).query(
      "create schema raw",
      `create table raw.orders as select 1 id, 500 cents, '${ROW}' email, timestamp '2001-02-03 04:05' loaded`,
    );
    expectExit(await step("push", 1, ""), 1);
    ({ site } = expectExit(await step("push", 2), 1).outputs);
  });

  test("a failed run's site names each cause, and links to the database's message without quoting it", async () => {
    const { page, heading, textsIn } = await open(site);
    await heading("1 failing, 1 late");
    expect(await textsIn("Problems", "li div")).toEqual([
      "contacts This model failed. Below it, 1 node is blocked.",
      "raw.orders This source was last loaded at 2001-02-03 04:05 UTC, which is past its warn_after. It feeds board.",
    ]);
    expect(await page.getByRole("link", { name: "Log", exact: true }).getAttribute("href")).toBe(
      `${github.url}/acme/shop/actions/runs/1`,
    );
    expect(await textsIn("Schedules", "tbody tr")).toEqual([expect.stringMatching(/^daily Failing on every push/)]);
    expect(await textsIn("Source freshness", "tbody a")).toEqual(["raw.orders"]);
    expect(await textsIn("Time saved by skipping", "strong")).toEqual([expect.stringMatching(/^\d.*s$/)]);
    const html = readFileSync(join(site, "index.html"), "utf8");
    for (const text of [ROW, SECRET, github.token, "Conversion Error"]) expect(html).not.toContain(text);
  });

  test("it has each run, and each node's reason, history and durations", async () => {
    const { page, go, follow, text, textsIn } = await open(site);
    await go("#page=runs", "Runs");
    expect(await textsIn("Each run", "[data-heading=Nodes]")).toEqual([
      "4 fresh, 1 failed, 1 blocked",
      "4 built, 1 failed, 1 blocked",
    ]);
    expect(await page.locator(".timeline rect.failed").count()).toBe(2);
    await go("#node=model.shop.mailing", "mailing");
    expect(await text()).toContain("because something before it failed");
    await go("#node=model.shop.orders", "orders");
    expect(await text()).toMatch(/skipped .*its code and inputs had not changed[\s\S]*no successful build of it/);
    await follow("History");
    await page.getByRole("listitem", { name: /s, in 1 build$/ }).waitFor();
    expect(await page.locator("tbody").innerText()).toMatch(/OK[\s\S]*1111111/);
  });

  test("at phone width and in the dark, no page is wider than the screen", async () => {
    const { page, go } = await open(site, { viewport: { width: 360, height: 740 }, colorScheme: "dark" });
    const pages = {
      "#page=runs": "Runs",
      "#page=catalog": "Catalog",
      "#page=graph": "Graph",
      "#node=model.shop.orders&column=amount": "orders",
      "#node=model.shop.revenue&tab=code": "revenue",
      "#": "1 failing, 1 late",
    };
    for (const [hash, name] of Object.entries(pages)) {
      await go(hash, name);
      expect([hash, await page.evaluate(() => document.documentElement.scrollWidth)]).toEqual([hash, 360]);
    }
    expect(await page.evaluate(() => getComputedStyle(document.body).backgroundColor)).toBe("rgb(15, 18, 23)");
  });

  test("a public repository gets no site without a further yes, nor does a pull request", async () => {
    const isPublic = { repository: { default_branch: "main", private: false } };
    const refused = expectExit(await step("workflow_dispatch", 2, "private", isPublic));
    expect([refused.outputs.site, refused.log]).toEqual(["", expect.stringContaining("set site: public")]);
    const inputs = { site: "public", command: "precompile" };
    const event = { name: "pull_request", ref: "refs/pull/7/merge", payload: { pull_request: { number: 7 } } };
    expect(expectExit(await runAction({ workspace: project.dir, inputs, event })).outputs.site).toBe("");
  });

  test("after a deploy that does not parse, the site says so and still has the status", async () => {
    project.write({ "models/orders.sql": "{{ ref('nowhere') }}" });
    const isPublic = { repository: { default_branch: "main", private: false } };
    const run = await step("push", 3, "public", isPublic);
    expect(run.exitCode).not.toBe(0);
    const { page, textsIn } = await open(run.outputs.site);
    expect(await textsIn("Problems", "li b")).toEqual(expect.arrayContaining(["contacts", "daily"]));
    expect(await page.locator("main").innerText()).toContain("The project could not be read");
  });
});
