import { expect, test } from "@jest/globals";
import { blocksOf, loneCallsOf, stringArguments } from "../../src/jinja/blocks.ts";
import { loneVariable, mentionsIn, requiredVariables } from "../../src/jinja/mentions.ts";
import { regionsOf } from "../../src/jinja/regions.ts";
import { render } from "../../src/jinja/render.ts";
import { dbtEnvironment, runPythonJson } from "../support/python.ts";

const scope = { env: {}, vars: { digits: 18 }, target: { name: "dev", type: "postgres", fields: { port: 5 } } };

test("formats and tuples give what Jinja gives", async () => {
  const templates = [
    "{{ 'numeric(%d, %s)' % (var('digits'), 2) }}",
    "{{ 'varchar(%s)' % var('digits') }}",
    "{{ 'char(%i) 100%%' % (3,) }}",
    "{{ 'char(%(size)s)' % {'size': 4} }}",
    "{{ 'numeric(%s,%s)' | format(9, 2) }}",
    "{{ 'char(%(n)d)' | format(n=9) }}",
    "{{ 'numeric({}, {})'.format(var('digits'), 2) }}",
    "{{ '{1}({0}) {{x}}'.format(5, 'char').upper() }}",
    "{{ 'char({size})'.format(size=7) }}",
    "{{ 'text' if target.type in ('postgres',) else 'string' }}",
    "{{ 'text' if target.type not in ('post', 'gres',) else 'string' }}",
    "{{ 'a' if 'post' in ('postgres',) else 'b' }}",
    "{{ var('digits',) }}",
    "char({{ -7 % 3 }})",
    "char({{ target.port | default(1) }})",
  ];
  const script = `
import json, sys, jinja2
context = {"var": {"digits": 18}.get, "target": {"type": "postgres", "port": 5}}
print(json.dumps([jinja2.Template(text).render(context) for text in json.load(sys.stdin)]))`;
  const expected = runPythonJson((await dbtEnvironment()).python, script, templates);
  expect(templates.map((template) => String(render(template, scope)))).toEqual(expected);
});

test.each([
  ["{{ target.foo | default('text') }}", `"target.foo | default"`],
  ["{{ '%05d' % 3 }}", `the format "%05d"`],
  ["{{ '{:>4}'.format(3) }}", `the format "{:>4}"`],
  ["{{ '%s %s' % 3 }}", `"%s" is given no value`],
  ["{{ '%s' % (1, 2) }}", "too many values"],
  ["{{ 'a'.zfill(3) }}", `".zfill()"`],
])("%s is refused by name", (template, named) => {
  expect(() => render(template, scope)).toThrow(named);
});

test("regions know their places, and take strings, nested braces, comments and raw text as Jinja does", () => {
  const template = "a {{ f({'x': {'y': '}}'}}) -}} {# {{ no }} #}{% raw %}{{ b }}{% endraw %}{%+ if c %}";
  const pieces = regionsOf(template).map(({ kind, start, end }) => [kind, template.slice(start, end)]);
  expect(pieces.filter(([, text]) => text.trim())).toEqual([
    ["text", "a "],
    ["expression", "{{ f({'x': {'y': '}}'}}) -}}"],
    ["text", "{{ b }}"],
    ["statement", "{%+ if c %}"],
  ]);
});

test("blocks and calls are found outside comments, and a call knows whether it may not run", () => {
  const text = "{# {% snapshot no %}{% endsnapshot %} #}{%- snapshot a -%} x {% endsnapshot %}";
  expect(blocksOf(text, "snapshot")).toEqual([{ name: "a", body: " x ", start: text.indexOf(" x ") }]);
  const model =
    "{{ ref('a') }}{% if x %}{{ ref('p', 'b') }}{% endif %}{% set c = ref(name) %}{{ ref('d').render() }}{{ f(ref('e')) }}";
  expect(loneCallsOf(model, "ref").map((call) => [stringArguments(call), call.isConditional])).toEqual([
    [["a"], false],
    [["p", "b"], true],
    [undefined, false],
  ]);
});

test("mentions take in strings and leave out a macro's own names", () => {
  const { names, vars, envVars } = mentionsIn(
    `{% macro m(a) %}{% set b = adapter.dispatch('n')(a) %}{{ b ~ "{{ var('v') }}" ~ var(a) ~ env_var('E') }}{% endmacro %}`,
  );
  expect([...names].sort()).toEqual(["adapter", "dispatch", "endmacro", "env_var", "n", "set", "var"]);
  expect([[...vars], [...envVars]]).toEqual([["v", "*"], ["E"]]);
});

test("a variable is required only where it has no default", () => {
  const text = `{{ env_var('A') | int }} {{ env_var('B', 1) }} {# {{ env_var('C') }} #} {{ config(x="{{ env_var('D') }}") }}`;
  expect(requiredVariables(text)).toEqual([{ name: "A", filter: "int" }, { name: "D" }]);
  expect(["{{ env_var('A') | int }}", "x{{ env_var('A') }}", "{{ env_var('A', '') }}"].map(loneVariable)).toEqual([
    "A",
    undefined,
    undefined,
  ]);
});
