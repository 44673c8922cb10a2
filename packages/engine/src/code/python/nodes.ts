// Builders for the nodes that Python is lowered to. They carry only the fields that the interpreter reads.
import type { Node } from "oxc-parser";

export interface Span {
  start: number;
  end: number;
}

/** What a `def` says of itself, which libraries such as MCP's read. It is kept on the function's node. */
export interface Signature {
  name: string;
  docstring: Node | undefined;
  /** Each with its annotation and its default. */
  parameters: { name: string; notes: Node[] }[];
  /** Those that may be the code's own, outermost first. */
  decorators?: Node[];
}

export const signatureOf = (node: Node): Signature | undefined => (node as { signature?: Signature }).signature;

/** The name of the function that a decorator's call stands above. */
export const decoratedBy = (node: Node): string | undefined => (node as { decorates?: string }).decorates;

export const make = (type: Node["type"], { start, end }: Span, fields: object = {}): Node =>
  ({ type, start, end, ...fields }) as Node;

export const identifier = (at: Span, name: string): Node => make("Identifier", at, { name });

export const literal = (at: Span, value: string | number | boolean | null): Node => make("Literal", at, { value });

export const call = (at: Span, callee: Node, args: Node[]): Node =>
  make("CallExpression", at, { callee, arguments: args });

export const member = (at: Span, object: Node, name: string): Node =>
  make("MemberExpression", at, { object, property: identifier(at, name), computed: false });

export const list = (at: Span, elements: Node[]): Node => make("ArrayExpression", at, { elements });

export const sequence = (at: Span, expressions: Node[]): Node => make("SequenceExpression", at, { expressions });

export const block = (at: Span, body: Node[]): Node => make("BlockStatement", at, { body });

export const statement = (expression: Node): Node => make("ExpressionStatement", expression, { expression });

export const declaration = (at: Span, id: Node, init?: Node): Node =>
  make("VariableDeclaration", at, { kind: "var", declarations: [{ id, init }] });

export const assignment = (at: Span, left: Node, right: Node, operator = "="): Node =>
  make("AssignmentExpression", at, { operator, left, right });

export const arrow = (at: Span, params: Node[], body: Node): Node =>
  make("ArrowFunctionExpression", at, { params, body });

export const property = (at: Span, key: Node, value: Node): Node =>
  make("Property", at, { key, value, computed: key.type !== "Literal", kind: "init" });

export const importOf = (at: Span, name: string): Node => make("ImportExpression", at, { source: literal(at, name) });
