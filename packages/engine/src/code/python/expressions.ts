// Lowers Python's expressions to the JavaScript nodes that mean the same, so that one interpreter reads both.
import type { Node } from "oxc-parser";
import { unescapeText } from "../model/decode.ts";
import { field, fields, named, type Syntax } from "../syntax-tree.ts";
import {
  arrow,
  assignment,
  call,
  identifier,
  list,
  literal,
  make,
  member,
  property,
  type Span,
  sequence,
} from "./nodes.ts";

const NOWHERE: Span = { start: 0, end: 0 };
const NOT_KNOWN = make("SequenceExpression", NOWHERE, { expressions: [identifier(NOWHERE, "<unknown>")] });

export class ExpressionLowering {
  readonly #text: string;

  constructor(text: string) {
    this.#text = text;
  }

  textOf(node: Span | undefined): string {
    return node ? this.#text.slice(node.start, node.end) : "";
  }

  /** Python reads names in their compatibility form, so `𝐞𝐯𝐚𝐥` is `eval`. */
  nameOf(node: Syntax | undefined): string {
    return this.textOf(node).normalize("NFKC");
  }

  target(node: Syntax): Node {
    if (/^(?:pattern_list|tuple_pattern|list_pattern|tuple|list|expression_list)$/.test(node.type)) {
      return make("ArrayPattern", node, { elements: named(node).map((child) => this.target(child)) });
    }
    const [inner] = named(node);
    if (inner && node.type === "list_splat_pattern") return make("RestElement", node, { argument: this.target(inner) });
    return inner && node.type === "as_pattern_target" ? this.target(inner) : this.expression(node);
  }

  parameters(node: Syntax | undefined): Node[] {
    return (node ? named(node) : []).flatMap((parameter): Node[] => {
      const inner = parameter.type === "typed_parameter" ? (named(parameter)[0] ?? parameter) : parameter;
      const name = field(inner, "name");
      if (name) {
        return [make("AssignmentPattern", inner, { left: this.target(name), right: this.#field(inner, "value") })];
      }
      if (inner.type !== "dictionary_splat_pattern")
        return inner.type.endsWith("separator") ? [] : [this.target(inner)];
      return [make("Identifier", inner, { name: this.nameOf(named(inner)[0]), optional: true })];
    });
  }

  #field(node: Syntax, name: string): Node {
    return this.expression(field(node, name));
  }

  #all(node: Syntax): Node[] {
    return named(node).map((child) => this.expression(child));
  }

  #string(node: Syntax): Node {
    const prefix = this.textOf(node.children[0]).toLowerCase();
    const parts = named(node).flatMap((part): Node[] => {
      if (part.type === "interpolation") return [this.#interpolation(part)];
      if (part.type !== "string_content") return [];
      const raw = this.textOf(part).replace(/\r\n?/g, "\n");
      const text = prefix.includes("r") ? raw : unescapeText(raw);
      return [literal(part, prefix.includes("f") ? text.replace(/([{}])\1/g, "$1") : text)];
    });
    const [only] = parts;
    const text = only?.type === "Literal" && parts.length === 1 ? only : this.#joined(node, parts);
    return prefix.includes("b") ? call(node, identifier(node, "bytes"), [text]) : text;
  }

  /** The format after the colon can hold expressions too. */
  #interpolation(node: Syntax): Node {
    const [value, format] = [this.#field(node, "expression"), field(node, "format_specifier")];
    return format && named(format).length > 0 ? sequence(node, [...this.#all(format), value]) : value;
  }

  #joined(node: Syntax, parts: Node[]): Node {
    const add = (left: Node, right: Node): Node => make("BinaryExpression", node, { operator: "+", left, right });
    return parts.reduce(add, literal({ start: node.start, end: node.start }, ""));
  }

  #entry(node: Syntax): Node {
    if (node.type === "dictionary_splat")
      return make("SpreadElement", node, { argument: this.expression(named(node)[0]) });
    const name = field(node, "name");
    return property(
      node,
      name ? literal(node, this.nameOf(name)) : this.#field(node, "key"),
      this.#field(node, "value"),
    );
  }

  #call(node: Syntax): Node {
    const given = field(node, "arguments");
    const all = given?.type === "argument_list" ? named(given) : given ? [given] : [];
    const isKeyword = ({ type }: Syntax): boolean => type === "keyword_argument" || type === "dictionary_splat";
    const args = all.filter((arg) => !isKeyword(arg)).map((arg) => this.expression(arg));
    const properties = all.filter(isKeyword).map((arg) => this.#entry(arg));
    if (properties.length > 0) args.push(make("ObjectExpression", node, { properties, isKeywords: true }));
    return call(node, this.#field(node, "function"), args);
  }

  #subscript(node: Syntax): Node {
    const [index, ...further] = fields(node, "subscript");
    // `Annotated[str, Field(…)]` stands for all its parts.
    if (further.length > 0 && this.textOf(field(node, "value")).endsWith("Annotated"))
      return list(node, this.#all(node));
    const object = this.#field(node, "value");
    if (index?.type !== "slice" || further.length > 0) {
      const key =
        further.length > 0
          ? list(
              node,
              fields(node, "subscript").map((one) => this.expression(one)),
            )
          : this.expression(index);
      return make("MemberExpression", node, { object, property: key, computed: true });
    }
    if (this.textOf(index).replaceAll(" ", "") === "::-1") return call(node, member(node, object, "reverse"), []);
    const bounds = [literal(node, null)];
    for (const child of index.children) {
      if (child.isNamed) bounds[bounds.length - 1] = this.expression(child);
      else bounds.push(literal(node, null));
    }
    return call(node, member(node, object, bounds.length > 2 ? "stride" : "slice"), bounds);
  }

  /** `[f(x) for x in xs if g(x)]` becomes `map(x => (g(x), f(x)), xs)`. */
  #comprehension(node: Syntax): Node {
    const body = field(node, "body");
    const item = body?.type === "pair" ? list(body, this.#all(body)) : this.expression(body);
    const tests = node.children.filter(({ type }) => type === "if_clause").flatMap((clause) => this.#all(clause));
    let result = make("SequenceExpression", node, { expressions: [...tests, item] });
    for (const clause of node.children.filter(({ type }) => type === "for_in_clause").reverse()) {
      const left = field(clause, "left");
      const step = arrow(node, left ? [this.target(left)] : [], result);
      result = call(node, identifier(node, "<comprehension>"), [step, this.#field(clause, "right")]);
    }
    return result;
  }

  #binary(node: Syntax): Node {
    const [left, right] = this.#all(node);
    const operator = this.textOf(field(node, "operator") ?? fields(node, "operators")[0]);
    if (node.type === "boolean_operator") {
      return make("LogicalExpression", node, {
        operator: operator === "and" ? "&&" : "||",
        left,
        right: right ?? NOT_KNOWN,
      });
    }
    return make("BinaryExpression", node, { operator, left: left ?? NOT_KNOWN, right: right ?? NOT_KNOWN });
  }

  expression(node: Syntax | undefined): Node {
    switch (node?.type) {
      case undefined:
        return NOT_KNOWN;
      case "identifier":
        return identifier(node, this.nameOf(node));
      case "attribute":
        return member(node, this.#field(node, "object"), this.nameOf(field(node, "attribute")));
      case "call":
        return this.#call(node);
      case "string":
        return this.#string(node);
      case "concatenated_string":
        return this.#joined(node, this.#all(node));
      case "integer":
      case "float":
        return literal(node, Number(this.textOf(node).replaceAll("_", "")));
      case "true":
      case "false":
        return literal(node, node.type === "true");
      case "none":
        return literal(node, null);
      case "subscript":
        return this.#subscript(node);
      case "list":
      case "tuple":
      case "set":
      case "expression_list":
      case "generic_type":
      case "type_parameter":
      case "union_type":
        return list(node, this.#all(node));
      case "list_splat":
        return make("SpreadElement", node, { argument: this.expression(named(node)[0]) });
      case "dictionary":
        return make("ObjectExpression", node, { properties: named(node).map((entry) => this.#entry(entry)) });
      case "list_comprehension":
      case "set_comprehension":
      case "dictionary_comprehension":
      case "generator_expression":
        return this.#comprehension(node);
      case "comparison_operator":
        return named(node).length > 2 ? list(node, this.#all(node)) : this.#binary(node);
      case "binary_operator":
      case "boolean_operator":
        return this.#binary(node);
      case "unary_operator":
      case "not_operator": {
        const operator = node.type === "not_operator" ? "!" : this.textOf(field(node, "operator"));
        return make("UnaryExpression", node, { operator, argument: this.#field(node, "argument") });
      }
      case "conditional_expression": {
        const [consequent = NOT_KNOWN, test = NOT_KNOWN, alternate = NOT_KNOWN] = this.#all(node);
        return make("ConditionalExpression", node, { test, consequent, alternate });
      }
      case "lambda":
        return arrow(node, this.parameters(field(node, "parameters")), this.#field(node, "body"));
      case "named_expression":
        return assignment(node, this.#field(node, "name"), this.#field(node, "value"));
      case "assignment":
      case "augmented_assignment": {
        const left = field(node, "left");
        const operator = this.textOf(field(node, "operator")) || "=";
        return assignment(node, left ? this.target(left) : NOT_KNOWN, this.#field(node, "right"), operator);
      }
      case "yield":
        return make("YieldExpression", node, { argument: this.expression(named(node)[0]) });
      default:
        return make("SequenceExpression", node as Syntax, { expressions: this.#all(node as Syntax) });
    }
  }
}
