import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { parseDotEnv } from "../../src/project/dot-env-file.ts";
import { dbtEnvironment, runPythonJson } from "../support/python.ts";

const SCRIPT = `
import dotenv, io, json, logging, sys
logging.disable()
files = [dotenv.dotenv_values(stream=io.StringIO(text, newline=None)) for text in json.load(sys.stdin)]
print(json.dumps([{name: value for name, value in file.items() if value is not None} for file in files]))`;

test("values are what python-dotenv gives dbt", async () => {
  const written = [
    "PASSWORD=abc#def\nCOLOUR=#ff0000\nNOTED=a b # note",
    String.raw`KEY="{\"id\": \"a\tb\n\"}" # note`,
    String.raw`PATH_='C:\new\'s'`,
    "  # OFF=1\nnot a variable\nexport  ON = `1`\nEMPTY=\n'QUOTED'=1",
    'PEM="one\r\nINNER=two\r\n"\r\nNEXT=1\r\n',
    'BROKEN="unclosed\nNEXT=1',
    "EARLY=${LATE:-none}\nLATE=1\nLATE=${LATE}2\nBOTH='${EARLY}-${LATE}-${ABSENT_}'",
  ];
  const pieces = fc.constantFrom("a", "é", " ", "\t", "#", "=", '"', "'", "`", "\\", "n", "$", "${FIRST}");
  const values = fc.sample(fc.string({ unit: pieces, maxLength: 8 }), { seed: 1, numRuns: 3000 });
  const texts = [...written, ...values.map((value) => `FIRST=1\nVALUE=${value}\nLAST=2`)];
  const expected = runPythonJson((await dbtEnvironment()).python, SCRIPT, texts);
  expect(expected[0]).toEqual({ PASSWORD: "abc#def", COLOUR: "#ff0000", NOTED: "a b" });
  expect(texts.map((text) => [text, parseDotEnv(text, {})])).toEqual(texts.map((text, n) => [text, expected[n]]));
});
