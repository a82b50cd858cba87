import { expect, test } from "@jest/globals";
import { addToYaml } from "../../src/declare/yaml-additions.ts";

const type = (index) => ({ path: ["columns", index], value: { data_type: "text[]" }, mayShare: true });
const columns = { path: ["m", 0, "columns"], value: [{ name: "on", data_type: "numeric(4,1)" }] };
const seedTypes = { path: ["m", 0, "config", "column_types"], value: { id: "int" } };
const entry = (name) => ({ path: ["m"], value: [{ name }] });

// «Marked» text is what must be added, and ‹marked› text what must go.
test.each([
  [
    "a type follows the name and its comment",
    "columns:\n  -   name: a  # key«\n      data_type: text[]»\n      description: x\n",
    [type(0)],
  ],
  ["the last line has no line break", "columns:\n- description: x\n  name: a«\n  data_type: text[]»", [type(0)]],
  ["a flow mapping", 'columns: [{name: a«, data_type: "text[]"», tests: [unique]}]', [type(0)]],
  [
    "an empty type",
    "columns:\n  - name: a\n    data_type:« text[]» # later\n  - name: b\n    data_type:‹ ''›« text[]»\n",
    [type(0), type(1)],
  ],
  ["an anchor", "a: &a\n  name: a«\n  data_type: text[]»\ncolumns:\n  - *a\n  - *a\n", [type(0), type(1)]],
  ["a merge key", "a: &a {name: a}\ncolumns:\n  - <<: *a«\n    data_type: text[]»\n", [type(0)]],
  [
    "a list after a block of text",
    'm:\n  - name: a\n    description: |\n      text«\n    columns:\n      - name: "on"\n        data_type: numeric(4,1)»\n\n  # next\n  - name: b\n',
    [columns],
  ],
  [
    "a list after nested keys",
    'm:\n  - name: a\n    config:\n      tags:«\n    columns:\n      - name: "on"\n        data_type: numeric(4,1)»\n    # end\nx: 1\n',
    [columns],
  ],
  [
    "an empty list",
    'm:\n  - columns:‹ []› # none«\n      - name: "on"\n        data_type: numeric(4,1)»\n    name: a\n',
    [columns],
  ],
  ["a list in a flow mapping", 'm: [{ name: a«, columns: [ { name: "on", data_type: "numeric(4,1)" } ]» }]', [columns]],
  [
    "keys that are there in part",
    "m:\n  - name: a\n    config:\n        column_types:\n            b: text«\n            id: int»\n        x: 1\n",
    [seedTypes],
  ],
  [
    "two depths at one place",
    "m:\n  - name: a«\n    config:\n      column_types:\n        id: int\n  - name: b»\n",
    [entry("b"), seedTypes],
  ],
  ["a new top-level key", "version: 2«\nm:\n  - name: a\n  - name: b»\n", [entry("a"), entry("b")]],
  ["a file of comments", "# soon\n«m:\n  - name: a\n»", [entry("a")]],
])("%s", (_, marked, additions) => {
  for (const lineEnd of marked.includes("\n") ? ["\n", "\r\n"] : ["\n"]) {
    const text = marked.replaceAll("\n", lineEnd);
    const before = text.replace(/«[^»]*»|[‹›]/g, "");
    expect(addToYaml(before, additions)).toEqual({ text: text.replace(/‹[^›]*›|[«»]/g, ""), refused: [] });
  }
});

test.each([
  ["an alias", "c: &c {x: 1}\nm:\n  - name: a\n    config: *c\n"],
  ["an anchor", "m:\n  - name: a\n    config: &c {x: 1}\n  - name: b\n    config: *c\n"],
  ["a merge key", "c: &c {config: {x: 1}}\nm:\n  - name: a\n    <<: *c\n"],
  ["Jinja", `m:\n  - name: a\n    config: "{{ var('c') }}"\n`],
  ["a value that is there", "m:\n  - name: a\n    config: { column_types: { id: text } }\n"],
])("a seed's types are not written through %s", (_, text) => {
  expect(addToYaml(text, [seedTypes])).toEqual({ text, refused: [seedTypes] });
});

test("a type is not written into an anchor that another entry merges in, unless that one gets its own", () => {
  const text = "columns:\n  - &k { name: id }\n  - { <<: *k, name: v }\n  - { name: w }\n";
  expect(addToYaml(text, [type(0), type(2)])).toEqual({
    text: text.replace("name: w", 'name: w, data_type: "text[]"'),
    refused: [type(0)],
  });
  expect(addToYaml(text, [type(0), type(1)]).refused).toEqual([]);
});
