import { compileFunction } from "node:vm";
import { transform } from "sucrase";
import { fail } from "../../diagnostics/diagnostic.ts";
import { GUARD, IMPORT_META } from "./edits.ts";
import { instrument } from "./instrument.ts";
import { instrumentPackage } from "./instrument-package.ts";
import { needsNoGuards, plainModelCode } from "./plain-files.ts";

const SCOPE_NAMES = [
  "exports",
  "require",
  "module",
  "__filename",
  "__dirname",
  "console",
  "process",
  GUARD,
  IMPORT_META,
];
const NAMESPACE_IMPORT = /\*\s*as\s+[\w$]+\s+from\s*["']([^"']+)["']/g;

/** One file as a function of its scope. It depends on nothing but the file's name and text. */
export interface CompiledModule {
  readonly source: string;
  /** Takes the values of `SCOPE_NAMES`. */
  readonly run: (...scope: unknown[]) => void;
  /** What it imports with `* as`, where asking for a name that is not there is no mistake. */
  readonly namespaceImports: readonly string[];
}

export function isTypeScript(file: string): boolean {
  return /\.[cm]?ts$/.test(file);
}

/** `isPackage` is for a file of an npm package that knows nothing of dbt-ts. */
export function compileModule(file: string, source: string, isPackage: boolean): CompiledModule {
  try {
    const text = source.replace(/^#!/, "//");
    const compile = (body: string): unknown => compileFunction(body, SCOPE_NAMES, { filename: file });
    const run = isPackage
      ? compile(packageBody(file, text))
      : (compilePlain(text, compile) ?? compile(modelBody(file, text)));
    const namespaceImports = Array.from(source.matchAll(NAMESPACE_IMPORT), (match) => match[1] ?? "");
    return { source, run: run as CompiledModule["run"], namespaceImports };
  } catch (thrown) {
    return failToParse(file, source, thrown as ParseError);
  }
}

// The block, or a package's function, lets a file declare a `module` or `__dirname` of its own.
function inBlock(code: string): string {
  return `"use strict"; {${code}\n}`;
}

function compilePlain(text: string, compile: (body: string) => unknown): unknown {
  const code = plainModelCode(text);
  try {
    return code === undefined ? undefined : compile(inBlock(code));
  } catch {
    return undefined;
  }
}

function modelBody(file: string, text: string): string {
  const code = toCommonJs(file, text);
  return inBlock(needsNoGuards(text) ? code : instrument(code));
}

function packageBody(file: string, text: string): string {
  return `(function () {${instrumentPackage(isCommonJs(text) ? text : toCommonJs(file, text))}\n}).call(this)`;
}

/** As Node tells. Such a file stays as it is, since it may count on not being strict. */
function isCommonJs(text: string): boolean {
  try {
    compileFunction(text);
    return true;
  } catch {
    return false;
  }
}

function toCommonJs(file: string, text: string): string {
  return transform(text, {
    transforms: isTypeScript(file) ? ["typescript", "imports"] : ["imports"],
    disableESTransforms: true,
  }).code;
}

/** From sucrase or acorn, which give `loc`, or from V8, which starts the stack with `file:line`. */
interface ParseError extends Error {
  readonly loc?: { readonly line: number };
}

function failToParse(file: string, source: string, { name, message, loc, stack }: ParseError): never {
  const place = { file, line: loc?.line ?? Number(stack?.match(/^.*:(\d+)\n/)?.[1] ?? 1) };
  if (source.includes("\0")) fail("The file is not UTF-8 text.", "Save it with the encoding UTF-8.", { file, line: 1 });
  if (name === "RangeError") fail("The code is nested too deeply to read.", "Give its inner parts names.", place);
  if (message.startsWith("await is only valid")) {
    const fix = "Models and their helpers load synchronously. Remove it, and use functions such as readFileSync.";
    fail("`await` stands outside an async function.", fix, place);
  }
  const fix = "Look on this line and just before it for a missing bracket, comma or quote.";
  return fail(`Syntax error: ${message.replace(/ \(\d+:\d+\)$/, "")}.`, fix, place);
}
