import { parse, tokenize } from "@huggingface/jinja";

export type Program = ReturnType<typeof parse>;
export type SyntaxNode = { type: string } & Record<string, unknown>;

const MARKERS = new Set(["as_text", "as_bool", "as_number", "as_native"]);
const SILENT_STATEMENTS = new Set(["Set", "Macro", "Comment", "Break", "Continue"]);
/** After these, a bracket opens a tuple and not a call. */
const KEYWORDS = new Set(["in", "not", "and", "or", "if", "elif", "else"]);
/** Fills a tuple up to the two members that the library asks for, and is then taken out. */
const FILLER = "$filler";
const programs = new Map<string, Program>();

export function compile(template: string): Program {
  const program = programs.get(template) ?? prepare(parseTemplate(template));
  programs.set(template, program);
  return program;
}

/** The library takes no comma at the end of a tuple, which one of a single member must have. */
export function parseTemplate(template: string): Program {
  const tokens: { type: string; value: string }[] = tokenize(template);
  const opensTuple: boolean[] = [];
  return parse(
    tokens.flatMap((token, at) => {
      const before = tokens[at - 1];
      if (token.type === "OpenParen") {
        const isName = before?.type === "Identifier" && !KEYWORDS.has(before.value);
        opensTuple.push(!isName && before?.type !== "CloseParen" && before?.type !== "CloseSquareBracket");
      }
      const endsTuple = token.type === "CloseParen" && opensTuple.pop() && before?.type === "Comma";
      return endsTuple ? [{ type: "Identifier", value: FILLER }, token] : token;
    }),
  );
}

export function prepare(program: Program): Program {
  adapt(program);
  captureOutput(program.body as unknown as SyntaxNode[]);
  return program;
}

/** Rewrites what dbt and Python add to Jinja, and the library lacks, as calls of plain functions. */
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
    node.args = (node.args as SyntaxNode[]).map((arg) => (isKeyword(arg) ? arg.value : arg));
  } else if (node.type === "TupleLiteral") {
    node.value = (node.value as SyntaxNode[]).filter((member) => nameOf(member) !== FILLER);
  } else if (node.type === "BinaryExpression" && (node.operator as SyntaxNode).value === "%") {
    const right = node.right as SyntaxNode;
    Object.assign(node, call("$percent", node.left, right.type === "TupleLiteral" ? right : list([right])));
  } else if (node.type === "CallExpression") adaptMethod(node, node.callee as SyntaxNode);
  else if (node.type === "FilterExpression") adaptFilter(node, node.filter as SyntaxNode, node.operand as SyntaxNode);
}

function adaptMethod(node: SyntaxNode, callee: SyntaxNode): void {
  if (callee.type !== "MemberExpression" || callee.computed) return;
  callee.isCalled = true;
  if (nameOf(callee.property) !== "format") return;
  const args = node.args as SyntaxNode[];
  Object.assign(node, call("$format", callee.object, list(args.filter((arg) => !isKeyword(arg))), keywordsOf(args)));
}

function adaptFilter(node: SyntaxNode, filter: SyntaxNode, operand: SyntaxNode): void {
  const name = nameOf(filter.callee ?? filter);
  const args = (filter.args ?? []) as SyntaxNode[];
  if (name === "format") {
    Object.assign(node, call("$percent", operand, list(args.some(isKeyword) ? [keywordsOf(args)] : args)));
  } else if (name === "default" && nameOf(operand.callee ?? operand) === "$target") {
    (operand.args as unknown[]).push({ type: "Identifier", value: "true" });
  }
}

function isKeyword(arg: SyntaxNode): boolean {
  return arg.type === "KeywordArgumentExpression";
}

function keywordsOf(args: readonly SyntaxNode[]): SyntaxNode {
  const pairs = args.filter(isKeyword).map(({ key, value }) => [{ type: "StringLiteral", value: nameOf(key) }, value]);
  return { type: "ObjectLiteral", value: new Map(pairs as [unknown, unknown][]) };
}

function list(members: readonly SyntaxNode[]): SyntaxNode {
  return { type: "ArrayLiteral", value: members };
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

function call(name: string, ...args: unknown[]): SyntaxNode {
  return { type: "CallExpression", callee: { type: "Identifier", value: name }, args };
}

export function nameOf(node: unknown): string {
  return (node as SyntaxNode).type === "Identifier" ? String((node as SyntaxNode).value) : "";
}
