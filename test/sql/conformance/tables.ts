const _ = null;

const SCORES = {
  id: "integer",
  team: "integer",
  points: "integer",
  cost: "decimal(10,2)",
  tag: "string",
  won: "boolean",
};

export const TABLES = {
  numbers: {
    columns: {
      id: "integer",
      i: "integer",
      j: "integer",
      big: "bigint",
      small: "smallint",
      d: "decimal(10,2)",
      e: "decimal(6,3)",
      x: "double",
      y: "double",
      f: "float",
    },
    rows: [
      [1, 7, 2, "9007199254740993", 3, 2.5, 0.3, 2.5, 2, 1.5],
      [2, -7, 2, -5000000000, -3, -2.5, 0.7, -2.5, 2, -0.25],
      [3, 7, -3, 0, 32767, 1.25, -0.5, 2.7, -0.5, 2.5],
      [4, 5, 0, 12, 0, 12345678.99, 0, 0, 0, 0],
      [5, _, 3, _, _, _, 1, _, 4, _],
      [6, 15, _, 25, 1, -0.05, _, 100, _, 4],
    ],
  },
  ratios: {
    columns: { id: "integer", top: "decimal(12,2)", bottom: "decimal(12,2)", rate: "decimal(4,2)", score: "float" },
    rows: [
      [1, 2.01, 2, 0.07, 0.7],
      [2, 0.03, 0.1, 0.06, 0.1],
      [3, 0.3, 0.1, 0.08, 0.9],
      [4, 0.5, 5000000.5, 0, 0.3],
      [5, -2.01, 2, 0.7, 0.7],
      [6, 1, 0, _, _],
    ],
  },
  truths: {
    columns: { id: "integer", p: "boolean", q: "boolean" },
    rows: [
      [1, true, true],
      [2, true, false],
      [3, false, false],
      [4, true, _],
      [5, false, _],
      [6, _, _],
    ],
  },
  texts: {
    columns: { id: "integer", s: "string", part: "string", n: "integer", csv: "string" },
    rows: [
      [1, "Hello World", "o", 3, "a,b,c"],
      [2, "  pad\t ", "pad", 0, "a,,c"],
      [3, "", "", 1, ""],
      [4, "né 50%_x", "né", 20, "solo"],
      [5, "a.b\nc\\d", _, -1, ",x,"],
      [6, _, "a", _, _],
    ],
  },
  spellings: {
    columns: { id: "integer", whole: "string", fraction: "string", truth: "string", moment: "string" },
    rows: [
      [1, "42", "1.25", "true", "2024-02-29"],
      [2, "-7", "-0.5", "FALSE", "2026-01-31 23:30:00"],
      [3, "2.7", "1e2", "maybe", "2026-02-30"],
      [4, "3000000000", "99999", "", "soon"],
      [5, "x", "", "True", ""],
      [6, _, _, _, _],
    ],
  },
  times: {
    columns: {
      id: "integer",
      d: "date",
      d2: "date",
      ts: "timestamp",
      ts2: "timestamp",
      tz: "timestamptz",
      n: "integer",
    },
    rows: [
      [1, "2026-01-31", "2026-02-01", "2026-01-31 23:59:59.5", "2026-02-01 00:00:00", "2026-01-01 01:30:00", 1],
      [2, "2024-02-29", "2023-12-31", "2024-02-29 12:30:45", "2024-02-28 13:29:50", "2026-03-08 02:15:00", -12],
      [3, "2027-01-03", "2027-01-04", "2026-03-08 02:30:00", "2026-03-08 02:30:59", "2026-07-05 23:45:10", 0],
      [4, "1969-12-31", "1970-01-01", "1969-12-31 23:59:58.25", "1970-01-01 00:00:01", "1969-12-31 23:59:58.25", 2],
      [5, _, "2026-01-01", _, "2026-01-01 00:00:00", _, _],
    ],
  },
  documents: {
    columns: { id: "integer", body: "string" },
    rows: [
      [1, '{"name": "Ann \\"A\\"", "n": -3, "ok": true, "a b": {"c": "4"}, "items": [{"sku": "x"}, {"sku": "y"}]}'],
      [2, '{"name": null, "n": "4", "ok": false, "items": []}'],
      [3, '{"name": "", "items": "none"}'],
      [4, _],
    ],
  },
  scores: {
    columns: SCORES,
    rows: [
      [1, 1, 2, 1.0, "b", true],
      [2, 1, 5, 1.1, "a", false],
      [3, 1, 5, _, "b", _],
      [4, 1, _, 2.0, _, true],
      [5, 2, -1, -0.01, "", true],
      [6, 2, -2, -0.02, "z", true],
      [7, 3, _, _, _, _],
    ],
  },
  no_scores: { columns: SCORES, rows: [] },
  people: {
    columns: { person_id: "integer", name: "string", boss_id: "integer" },
    rows: [
      [1, "Ann", _],
      [2, "Bo", 1],
      [3, "Cy", 1],
      [_, "Di", 2],
    ],
  },
  sales: {
    columns: { sale_id: "integer", person_id: "integer", amount: "integer", sold_on: "date" },
    rows: [
      [10, 1, 5, "2026-01-30"],
      [11, 1, 7, "2026-02-02"],
      [12, 2, 7, "2026-02-01"],
      [13, 9, 1, "2026-03-31"],
      [14, _, _, _],
    ],
  },
  loaded: {
    columns: { sale_id: "integer", sold_on: "date" },
    rows: [
      [10, "2026-01-30"],
      [12, "2026-02-01"],
    ],
  },
  not_loaded: { columns: { sale_id: "integer", sold_on: "date" }, rows: [] },
  odd_names: {
    columns: {
      y: "integer",
      n: "integer",
      e5: "integer",
      order: "integer",
      "user id": "integer",
      camelCase: "integer",
    },
    rows: [[1, 2, 3, 4, 5, 6]],
  },
};

export type TableName = keyof typeof TABLES;
