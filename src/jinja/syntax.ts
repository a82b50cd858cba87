import { parse, tokenize } from "@huggingface/jinja";

export type Program = ReturnType<typeof parse>;
export type SyntaxNode = { type: string } & Record<string, unknown>;

const MARKERS = new Set(["as_text", "as_bool", "as_number", "as_native"]);
const SILENT_STATEMENTS = new Set(["Set", "Macro", "Comment", "Break", "Continue"]);
const programs = new Map<string, Program>();

export function compile(template: string): Program {
  const program = programs.get(template) ?? prepare(parse(tokenize(template)));
  programs.set(template, program);
  return program;
}

export function prepare(program: Program): Program {
  adapt(program);
  captureOutput(program.body as unknown as SyntaxNode[]);
  return program;
}

/** Rewrites dbt's additions to Jinja, which the library lacks, as calls of plain functions. */
function adapt(value: unknown): void {
  if (typeof value !== "object" || value === null) return;
  for (const child of value instanceof Map ? value.values() : Object.values(value)) adapt(child);
  const node = value as SyntaxNode;
  if (node.type === "FilterExpression" && MARKERS.has(nameOf(node.filter))) {
    Object.assign(node, call(`$${nameOf(node.filter)}`, node.operand));
  } else if (node.type === "MemberExpression" && nameOf(node.object) === "target" && !node.computed) {
    if (nameOf(node.property) === "get") return;
    Object.assign(node, call("$target", { type: "StringLiteral", value: nameOf(node.property) }));
  } else if (node.type === "CallExpression" && ["env_var", "var"].includes(nameOf(node.callee))) {
    node.args = (node.args as SyntaxNode[]).map((arg) => (arg.type === "KeywordArgumentExpression" ? arg.value : arg));
  }
}

/** The library would turn each piece of output into text at once, and lose its type. */
function captureOutput(statements: SyntaxNode[]): void {
  for (const [index, node] of statements.entries()) {
    if (node.type === "If" || node.type === "For") {
      for (const block of [node.body, node.alternate, node.defaultBlock]) captureOutput((block ?? []) as SyntaxNode[]);
    } else if (!SILENT_STATEMENTS.has(node.type)) {
      statements[index] = call("$emit", node);
    }
  }
}

function call(name: string, argument: unknown): SyntaxNode {
  return { type: "CallExpression", callee: { type: "Identifier", value: name }, args: [argument] };
}

export function nameOf(node: unknown): string {
  return (node as SyntaxNode).type === "Identifier" ? String((node as SyntaxNode).value) : "";
}
