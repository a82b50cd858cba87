import { array } from "../../../../src/index.ts";
import { modelCases, rowCases } from "../case.ts";

const _ = null;
const [T, F] = [true, false];
const json = (row) => row.body.cast("json");

export const NESTED_CASES = [
  ...rowCases("texts", {
    split: [(r) => r.csv.split(","), [["a", "b", "c"], ["a", "", "c"], [""], ["solo"], ["", "x", ""], _]],
    "split at a dot": [(r) => r.s.split(".").length(), [1, 1, 1, 1, 2, _]],
    array: [
      (r) => array(r.id, 0),
      [
        [1, 0],
        [2, 0],
        [3, 0],
        [4, 0],
        [5, 0],
        [6, 0],
      ],
    ],
    "at a position": [(r) => r.csv.split(",").at(3), ["c", "c", _, _, "", _]],
    "at a position from a column": [(r) => r.csv.split(",").at(r.n), ["c", _, "", _, _, _]],
    "length of an array": [(r) => r.csv.split(",").length(), [3, 3, 1, 1, 3, _]],
    "an array contains": [(r) => r.csv.split(",").contains("c"), [T, T, F, F, F, _]],
    "an array with a NULL contains": [(r) => array(r.n, 7).contains(3), [T, F, F, F, F, F]],
    "an array contains a NULL": [(r) => array("o", "pad").contains(r.part), [T, T, F, F, _, F]],
    "join an array": [(r) => r.csv.split(",").join("+"), ["a+b+c", "a++c", "", "solo", "+x+", _]],
    "join skips NULLs": [(r) => array(r.part, r.part).join("-"), ["o-o", "pad-pad", "-", "né-né", "", "a-a"]],
    "join numbers": [(r) => array(r.id, 0).join(""), ["10", "20", "30", "40", "50", "60"]],
  }),
  ...rowCases("documents", {
    "JSON text": [(r) => json(r).text("name"), ['Ann "A"', _, "", _]],
    "JSON text at a path": [(r) => json(r).text("items", 1, "sku"), ["y", _, _, _]],
    "JSON text under an odd key": [(r) => json(r).get("a b").text("c"), ["4", _, _, _]],
    "JSON text of a boolean": [(r) => json(r).text("ok"), ["true", "false", _, _]],
    "JSON as a number": [(r) => json(r).get("n").cast("integer"), [-3, 4, _, _]],
    "JSON at a path": [(r) => json(r).get("items", 0), ['{"sku": "x"}', _, _, _]],
    "JSON of a string": [(r) => json(r).get("n"), ["-3", '"4"', _, _]],
    "JSON back to text": [
      (r) => json(r).get("items").cast("string").replace(" ", ""),
      ['[{"sku":"x"},{"sku":"y"}]', "[]", '"none"', _],
    ],
    "JSON of a whole text": [(r) => r.id.cast("string").cast("json").text(), ["1", "2", "3", "4"]],
    "JSON elements": [(r) => json(r).get("items").elements().length(), [2, 0, _, _]],
    "join JSON elements as JSON": [(r) => array(json(r).get("n")).join("|"), ["-3", '"4"', "", ""]],
  }),
  ...modelCases({
    unnest: [
      ({ texts }) =>
        texts
          .filter((r) => r.id.isIn([2, 4, 6]))
          .unnest((r) => r.csv.split(","), "item", { position: "place" })
          .select("id", "item", "place"),
      [
        [2, "a", 1],
        [2, "", 2],
        [2, "c", 3],
        [4, "solo", 1],
      ],
    ],
    "unnest keeps NULL elements": [
      ({ texts }) =>
        texts
          .filter((r) => r.id.gte(5))
          .unnest((r) => array(r.n, r.id), "item")
          .select("id", "item"),
      [
        [5, -1],
        [5, 5],
        [6, _],
        [6, 6],
      ],
    ],
    "unnest JSON elements": [
      ({ documents }) =>
        documents
          .unnest((r) => json(r).get("items").elements(), "item")
          .select((r) => ({ id: r.id, sku: r.item.text("sku") })),
      [
        [1, "x"],
        [1, "y"],
      ],
    ],
    "unnest gives no rows for JSON that is no array": [
      ({ documents }) =>
        documents
          .mutate((r) => ({ body: json(r) }))
          .as("parsed")
          .unnest((r) => r.body.get("a b").elements(), "item")
          .select("id"),
      [],
    ],
    "JSON from a named step, read and passed on": [
      ({ documents }) =>
        documents
          .filter((r) => r.id.eq(3))
          .select((r) => ({ read: json(r), kept: json(r) }))
          .as("parsed")
          .select((r) => ({ items: r.read.text("items"), name: r.kept.text("name"), kept: r.kept })),
      [["none", "", '{"name": "", "items": "none"}']],
    ],
    "unnest, then join and group": [
      ({ texts, people }) =>
        texts
          .unnest((r) => array(r.id, r.n), "person_id")
          .join(people, "person_id")
          .groupBy("name")
          .aggregate((r) => ({ rows: r.id.count() })),
      [
        ["Ann", 2],
        ["Bo", 1],
        ["Cy", 2],
      ],
    ],
  }),
];
