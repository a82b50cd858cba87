import { Environment, Interpreter } from "@huggingface/jinja";
import { format, percent, pythonText } from "./python-text.ts";
import { hasJinja } from "./regions.ts";
import { RenderError } from "./render-error.ts";
import { compile, nameOf, type Program, parseTemplate, prepare, type SyntaxNode } from "./syntax.ts";

/** An output of a profile, as far as it is known. */
interface Target {
  readonly profileName?: string;
  readonly name?: string;
  readonly type?: string;
  readonly fields?: Readonly<Record<string, unknown>>;
  readonly unsetVariables?: readonly { readonly name: string; readonly field: string }[];
}

/** What Jinja in a YAML value can see. */
export interface Scope {
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly vars: Readonly<Record<string, unknown>>;
  readonly target?: Target;
  readonly projectName?: string;
  /** In a node's code, unlike in YAML, `var()` renders the Jinja in a var's value, to text. */
  readonly isCode?: boolean;
}

const LITERALS = { true: true, false: false, none: null, True: true, False: false, None: null };

/** Renders one YAML value as dbt does: a lone expression keeps its type, and anything more becomes text. */
export function render(value: unknown, scope: Scope): unknown {
  if (!hasJinja(value)) return value;
  return run(() => compile(value), scope);
}

/** The value of one argument of a call such as `{{ config(enabled=false) }}`, with the others left alone. */
export function renderArgument(template: string, name: string, scope: Scope): unknown {
  let isGiven = false;
  const value = run(
    () => {
      const program = parseTemplate(template);
      const args = (program.body[0] as unknown as SyntaxNode).args as SyntaxNode[];
      const pairs = args.flatMap((arg) =>
        arg.type === "ObjectLiteral" ? [...(arg.value as Map<unknown, unknown>)] : [[arg.key, arg.value]],
      );
      const argument = pairs.find(([key]) => (key as SyntaxNode | undefined)?.value === name)?.[1];
      isGiven = argument !== undefined;
      return prepare(Object.assign(program, { body: isGiven ? [argument] : [] }));
    },
    { ...scope, isCode: true },
  );
  return isGiven ? value : undefined;
}

function run(load: () => Program, scope: Scope): unknown {
  const parts: unknown[] = [];
  const environment = new Environment();
  for (const [name, member] of Object.entries(contextOf(scope))) environment.set(name, member);
  environment.set("$emit", (part: unknown): void => void parts.push(unwrap(part)));
  try {
    strictInterpreter(environment).run(load());
  } catch (cause) {
    if (cause instanceof RenderError) throw cause;
    throw new RenderError(`its Jinja is broken, or needs dbt (${(cause as Error).message})`);
  }
  return parts.length === 1 ? parts[0] : parts.map(pythonText).join("");
}

/** dbt knows more names than we do, and taking one for undefined could quietly choose the wrong branch. */
function strictInterpreter(environment: Environment): Interpreter {
  const interpreter = new Interpreter(environment);
  const evaluate = interpreter.evaluate.bind(interpreter);
  interpreter.evaluate = (node: SyntaxNode | undefined, within: Environment): SyntaxNode => {
    const result = evaluate(node, within);
    if (result.type !== "UndefinedValue") return result;
    if (node?.type === "Identifier") throw new RenderError(`only dbt knows "${nameOf(node)}"`);
    if (node?.isCalled) throw new RenderError(`only dbt knows ".${nameOf(node.property)}()"`);
    return result;
  };
  return interpreter;
}

function contextOf(scope: Scope): Record<string, unknown> {
  const { env, vars, target, projectName, isCode } = scope;
  return {
    ...LITERALS,
    project_name: projectName,
    target: target && targetContext(target),
    env_var: (name: string, fallback?: unknown): unknown => {
      // Windows ignores the case of a name, and the hosts hold all in capitals there.
      const value =
        env[name] ?? (process.platform === "win32" ? env[name.toUpperCase()] : undefined) ?? unwrap(fallback);
      if (value === null) throw new RenderError(`the environment variable ${name} is not set`, name);
      return value;
    },
    var: (name: string, ...fallback: unknown[]): unknown => {
      if (Object.hasOwn(vars, name))
        return isCode && hasJinja(vars[name]) ? pythonText(render(vars[name], scope)) : vars[name];
      if (fallback.length === 0) throw new RenderError(`the var "${name}" is not defined`);
      return unwrap(fallback[0]);
    },
    fromjson: (text: string, fallback?: unknown): unknown => parseJson(text) ?? unwrap(fallback),
    $target: (field: string, hasDefault?: boolean): unknown => targetField(target, field, hasDefault),
    $percent: (left: unknown, values: unknown): unknown => percent(left, unwrap(values) as unknown[]),
    $format: (text: unknown, values: unknown, named: unknown): string =>
      format(text, unwrap(values) as unknown[], Object(unwrap(named))),
    $as_text: (value: unknown): string => pythonText(unwrap(value)),
    $as_bool: readLiteral,
    $as_number: readLiteral,
    $as_native: readLiteral,
  };
}

function targetContext({ fields = {}, name, type, profileName }: Target): Record<string, unknown> {
  const database = fields.database ?? fields.dbname ?? fields.project ?? fields.catalog;
  const schema = fields.schema ?? fields.dataset;
  return { ...fields, database, schema, type, name, target_name: name, profile_name: profileName };
}

/** A field that is not known must fail, or a comparison with it would quietly be false. */
function targetField(target: Scope["target"], field: string, hasDefault?: boolean): unknown {
  if (target === undefined) throw new RenderError("it reads the target, and no profile was found");
  const context = targetContext(target);
  const value = context[field];
  if (value !== undefined) return value;
  const variable = target.unsetVariables?.find((unset) => unset.field === field)?.name;
  if (variable !== undefined) throw new RenderError(`the environment variable ${variable} is not set`, variable);
  const doubt = hasDefault
    ? `, and only dbt knows whether its adapter does, or "target.${field} | default" applies`
    : "";
  throw new RenderError(`the profile gives no value for target.${field}${doubt}`);
}

/** The library hands functions its own wrappers for the members of lists and mappings. */
function unwrap(value: unknown): unknown {
  if (Array.isArray(value)) return value.map((item) => unwrap(item.value));
  if (value instanceof Map) return Object.fromEntries([...value].map(([key, item]) => [key, unwrap(item.value)]));
  return value ?? null;
}

function readLiteral(wrapped: unknown): unknown {
  const value = unwrap(wrapped);
  if (typeof value !== "string") return value;
  const text = value.trim();
  if (text === "True" || text === "False") return text === "True";
  return (/^[-\d[{]/.test(text) ? (parseJson(text) ?? parseJson(text.replaceAll("'", '"'))) : undefined) ?? value;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
