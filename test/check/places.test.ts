import { expect, test } from "@jest/globals";
import { offsetInTemplate } from "../../src/check/places.ts";

/** `^` marks the name in the SQL, and the place that it should lead to in the template. */
test.each([
  [
    "the second of two that are alike",
    "select a from {{ t }} union select ^a from {{ t }}",
    "select a from x union select ^a from x",
  ],
  ["among others with nothing to tell them apart", "{{ p }}a{{ p }}^a{{ p }}", "1+a+^a+1"],
  ["the branch that ran", "select {% if x %} b + 1 {% else %} ^b - 2 {% endif %} from t", "select ^b - 2 from t"],
  [
    "a list that a loop goes through",
    "{% set all = ['a', '^b'] %}select {% for c in all %}{{ c }}, {% endfor %}1",
    "select a, ^b, 1",
  ],
  [
    "a macro's argument",
    "select b as x, {{ f('a') }} as y, {{ f('^b') }} as z",
    "select b as x, sum(a) as y, sum(^b) as z",
  ],
  [
    "a macro's own text",
    "{{ config(a=1) }} select {{ f() }} as first, ^{{ g() }} as second",
    " select 1 as first, sum(^b) as second",
  ],
  [
    "a macro's own text, where the template has the word too",
    "select b from t where ^{{ g() }}",
    "select b from t where ^b > 1",
  ],
  ["not a comment", "{# select b from t #}select ^b from t", "select ^b from t"],
  ["not a longer word", "select bb, b_, ^b from t", "select bb, b_, ^b from t"],
  ["raw text", "{% raw %}select '{{', ^b{% endraw %}", "select '{{', ^b"],
])("%s", (_, template, sql) => {
  const start = sql.indexOf("^");
  const offset = offsetInTemplate(template.replace("^", ""), sql.replace("^", ""), { start, end: start + 1 });
  expect(offset).toBe(template.indexOf("^"));
});
