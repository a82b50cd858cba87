import { truncateSync } from "node:fs";
import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { attempt } from "../../src/diagnostics/attempt.ts";
import { render } from "../../src/jinja/render.ts";
import { RenderError } from "../../src/jinja/render-error.ts";
import { parseYaml, readYaml } from "../../src/project/yaml-file.ts";
import { blockLines, flowText } from "../../src/project/yaml-text.ts";
import { createProject } from "../support/project.ts";
import { dbtEnvironment, runPythonJson } from "../support/python.ts";
import { refusal } from "./open.ts";

const parse = (text) => parseYaml(text, "/x.yml");

const AWKWARD = [
  "y",
  "no",
  "On",
  "null",
  "12",
  "1e3",
  "a: b",
  "a #b",
  "text[]",
  "decimal(18,2)",
  'a"b',
  "é\n",
  " a",
  "-",
  "*a",
  "a ",
  "a\nb",
  "a\tb",
  "a?b",
  "a:b",
  "2024-01-01",
  "1:30",
  "~",
  "=",
  "<<",
  "{{ '{' }}",
];

test("values are what PyYAML gives dbt", async () => {
  const texts = [
    "a: [y, n, Y, e5, E1, ., on, Off, YES, no, True, ~, null, Null, nULL]",
    "a: [010, 09, 1_000, 1e3, 1.5e+3, 1:30, 0x1F, 0b11, 0o7, -0_7, +1, .5, 1., 1.10]",
    "a: 1\na: 2",
    "a: &a {x: 1, y: 1}\nb: &b {x: 2, z: 2}\nc: {y: 3, <<: [*a, *b]}",
    'a:\n  b: "one\ntwo"\n  c: [1,\n2]',
    "a: 'x'#comment\nb: !!str 1",
    "  a: 1\nb: |\n  text\nc: 1",
    "a: 1\r\nb: >\r\n  one\r\n  two\r\nc:\r\n",
    `a: &a 1\nb: [${Array(500).fill("*a").join(", ")}]`,
    "---\na: 1\n...\n",
    "a: [!!float 1, !!float 1e3, !!int '7', !!bool yEs, !!null x, 1:30.5, -010, 0_]",
    "a: [a, -, b, -]\nb: {k: -, -: 1}\nc: '[a, -, b]'",
    "k: &k name\na: {*k: 1}\nb:\n  *k: 2\nc: '{*k: 1}'",
    "a: |# note\n  text\nb: !!omap [x: 1, y: 2]\nc: !!pairs [x: 1, x: 2]",
    "a: [one\ntwo, ?x, ? y : 1, ! 1]\nb:\n|\n  text\nc:\n  d:\n  >-\n    folded\n    text\ne: ! 2",
    "a: one\x85b: two\u2028c:\n- - x\n  -\n- y\n---d: 1",
    "a: &a {x: 1}\nb: &b {x: 2, z: 2}\nc:\n  <<: *a\n  own: 0\n  <<: *b",
    blockLines(Object.fromEntries(AWKWARD.map((text) => [text, text]))).join("\n"),
    flowText(AWKWARD, true),
  ];
  const script =
    "import json, sys, yaml; print(json.dumps([yaml.load(t.strip(), yaml.CSafeLoader) for t in json.load(sys.stdin)]))";
  const expected = runPythonJson((await dbtEnvironment()).python, script, texts);
  expect(texts.map((text) => parse(text).data)).toEqual(expected);
  expect(Object.entries(expected.at(-2)).sort()).toEqual(AWKWARD.map((text) => [text, text]).sort());
  expect(expected.at(-1)).toEqual(AWKWARD);
});

test("so are those of seeded random texts", async () => {
  const parts = [
    ..."abk1[]{},?-:#|>'\"%~\t\x85",
    ...[" ", "\n", ": ", "- ", "\n  ", "\n- "].flatMap((part) => [part, part, part]),
  ];
  const text = fc.tuple(
    fc.constantFrom(["a: ", ""], ["a: [", "]"], ["a: {", "}"], ["a:\n  b: ", "\nz: 1"], ["x: &x {k: 1}\na:\n  ", ""]),
    fc.array(fc.constantFrom(...parts, "&n ", "*x", "<<: *x\n  ", "? ", ">-\n", "---"), { maxLength: 8 }),
  );
  const texts = fc
    .sample(text, { seed: 1, numRuns: 10_000 })
    .map(([[start, end], middle]) => `${start}${middle.join("")}${end}\n`);
  // After a "?" with no key in a list, libyaml loses a token.
  const sane = texts.filter((each) => !/\[.*\?\s*[:,\]#]/s.test(each));
  const script = `import json, sys, yaml
def load(text):
    try: return [text, json.loads(json.dumps(yaml.load(text, yaml.CSafeLoader)))]
    except Exception: return None
print(json.dumps(list(filter(None, map(load, json.load(sys.stdin))))))`;

  const read = runPythonJson((await dbtEnvironment()).python, script, sane);

  expect(read.length).toBeGreaterThan(2000);
  for (const [text, value] of read) expect([text, attempt(() => parse(text).data)]).toEqual([text, value]);
});

test("the types that JSON lacks are read, and places still hold after what only dbt's YAML takes", () => {
  const yaml = parse("a: !!timestamp 2026-01-31\nb: !!set {x, y}\nc: !!binary aGk=\nd: [-, -.inf]\ne: 1");
  expect(yaml.data).toEqual({ a: "2026-01-31", b: ["x", "y"], c: "aGk=", d: ["-", -Infinity], e: 1 });
  expect(yaml.placeOf(["e"]).line).toBe(5);
});

test("a place follows aliases and merge keys, and falls back to the nearest key", () => {
  const yaml = parse(
    "\n# note\nbase: &base\n  x: 1\nitems:\n  - name: a\n  - <<: *base\n    y: 1\n    y: 2\n  - *base\n",
  );
  const paths = [
    ["items"],
    ["items", 1],
    ["items", 1, "x"],
    ["items", 1, "y"],
    ["items", 2, "x"],
    ["items", 0, "absent"],
  ];
  expect(paths.map((path) => yaml.placeOf(path).line)).toEqual([5, 7, 4, 9, 4, 6]);
});

test("a place is found where merges repeat or lead in a circle", () => {
  const doubling = Array.from(
    { length: 40 },
    (_, n) => `a${n}: &a${n} { k: 1, <<: [${n ? `*a${n - 1}, *a${n - 1}` : ""}] }`,
  );
  expect(parse(doubling.join("\n")).placeOf(["a39", "absent"]).line).toBe(40);
  expect(parse("a: &a\n  x: 1\n  <<: *a").placeOf(["a", "absent"]).line).toBe(1);
});

test.each([
  ["a:\n  b: 1\n c: 2", /^x.yml:3: This is not valid YAML: bad indentation/],
  ["a:\n\tb: 1", /^x.yml:2: .*\nIndent with spaces/],
  ["a: 1\nb: {{ var('x') }}", /^x.yml:2: A value that starts with \{\{ must be quoted/],
  ["password: *hunter2", /^x.yml:1: .*unidentified alias\.\n.*Quote/],
  ["password: !hunter2", /^x.yml:\d: .*unknown tag\.\n/],
  ["a:\u00A01\nb: 2", /no-break space/],
  ["```yaml\na: 1\n```", /Remove the lines of backticks/],
  ["a: 1\n---\nb: 2", /expected a single document/],
  ["a: &a [*a]", /past the limit of 5,000,000 values/],
  [`a: [${"1,".repeat(5_000_001)}]`, /past the limit of 5,000,000 values/],
  ["a: !!float x", /cannot resolve/],
  ["a: {*absent: 1}", /unidentified alias/],
  [
    Array.from({ length: 9000 }, (_, n) => `${9000 - n}: &a${n} [${n ? `*a${n - 1}` : 1}]`).join("\n"),
    /aliases nest past the limit of 100 levels/,
  ],
  [`a: ${"[".repeat(5000)}`, /^x.yml:1: .*100/],
  [
    Array.from({ length: 30 }, (_, n) => `a${n}: &a${n} [${n ? `*a${n - 1}, *a${n - 1}` : 1}]`).join("\n"),
    /past the limit of 5,000,000 values, with its aliases expanded/,
  ],
])("bad YAML %# is refused with its place", (text, message) => {
  expect(refusal(() => parse(text))).toMatch(message);
});

test("a byte-order mark is passed over, and other encodings and huge files are refused", () => {
  const { path, dir } = createProject({
    "mark.yml": "\uFEFF- é",
    "latin.yml": Buffer.from("a: é", "latin1"),
    "huge.yml": "",
  });
  truncateSync(path("huge.yml"), 51 * 2 ** 20);
  expect(readYaml(path("mark.yml")).data).toEqual(["é"]);
  expect(refusal(() => readYaml(path("latin.yml")), dir)).toMatch(/^latin.yml: The file is not UTF-8/);
  expect(refusal(() => readYaml(path("huge.yml")), dir)).toMatch(/larger than the limit of 50 MB/);
});

const scope = {
  env: { PORT: "5432", FLAG: "True", BRACES: "{{ x }}", KEY: `{"secret": "it's"}` },
  vars: { types: { id: "bigint" }, list: ["a", "b"], off: false },
  target: { name: "dev", type: "postgres", fields: { dbname: "shop" } },
};

test.each([
  ["{{ env_var('PORT') }}", "5432"],
  ["{{ env_var('PORT') | as_number }}", 5432],
  ["{{ env_var('PORT') | int + 1 }}", 5433],
  ["{{ env_var('FLAG') | as_bool }}", true],
  ["{{ env_var('ABSENT', default='x') }}", "x"],
  ["{{ env_var('BRACES') }}", "{{ x }}"],
  ["{{ env_var('KEY') | as_native }}", { secret: "it's" }],
  ["{{ fromjson(env_var('KEY'))['secret'] }}", "it's"],
  ["{{ var('types')['id'] }}", "bigint"],
  ["{{ var('absent', ['x']) }}", ["x"]],
  ["{{ var('off', true) }}", false],
  ["{{ var('absent', none) }}", null],
  ["{{ var('absent', []) | length > 0 }}", false],
  ["{{ (target.name == 'dev') | as_bool }}", true],
  ["is {{ target.name == 'dev' }}", "is True"],
  ["{{ target.database }}", "shop"],
  ["{%- if target.type in ['bigquery'] -%} string {%- else -%} text {%- endif -%}\n", "text"],
  ["{% for x in var('list') %}{{ x | upper }}{% endfor %}", "AB"],
  ["{# note #}{% set size = 2 %}char({{ size }})", "char(2)"],
])("%s renders as in dbt", (template, value) => {
  expect(render(template, scope)).toEqual(value);
});

test.each([
  "{{ env_var('ABSENT') }}",
  "{{ var('absent') }}",
  "{{ dbt.type_string() }}",
  "{{ unknown }}",
  "{{ 'a' if target.warehouse == 'x' else 'b' }}",
  "{{ 'a' if dbt_version == '1.9.0' else 'b' }}",
  "{{ broken",
])("%s is never guessed at", (template) => {
  expect(() => render(template, scope)).toThrow(RenderError);
});
