// Lowers Python's statements. Assignments become `var` declarations, which have the same scope.

import type { Node } from "oxc-parser";
import type { Budget } from "../model/budget.ts";
import { field, fields, named, type Syntax } from "../syntax-tree.ts";
import { ExpressionLowering } from "./expressions.ts";
import {
  block,
  call,
  declaration,
  decoratedBy,
  identifier,
  importOf,
  literal,
  make,
  member,
  type Signature,
  sequence,
  signatureOf,
  statement,
} from "./nodes.ts";
import { parsePythonTree } from "./parse.ts";

const HOLDS_STATEMENTS = /(?:_statement|_clause|_definition)$|^(?:block|module|ERROR)$/;

class Lowering extends ExpressionLowering {
  /** The names that the current function declared `global` or `nonlocal`. */
  #outerNames = new Set<string>();

  statements(node: Syntax | undefined): Node[] {
    return node ? named(node).flatMap((child) => this.#statement(child)) : [];
  }

  #block(node: Syntax, name = "body"): Node {
    return block(node, this.statements(field(node, name)));
  }

  #assign(node: Syntax, left: Syntax, value: Node): Node {
    const target = this.target(left);
    const isOuter = target.type === "Identifier" && this.#outerNames.has(target.name);
    if (!isOuter && target.type !== "MemberExpression") return declaration(node, target, value);
    return statement(make("AssignmentExpression", node, { operator: "=", left: target, right: value }));
  }

  #expressionStatement(node: Syntax): Node {
    const left = node.type === "assignment" ? field(node, "left") : undefined;
    return left ? this.#assign(node, left, this.#assigned(node)) : statement(this.expression(node));
  }

  /** Python evaluates an annotation like any other expression, but only one with a call in it can do anything. */
  #isActive(annotation: Syntax | undefined): annotation is Syntax {
    return this.textOf(annotation).includes("(");
  }

  #assigned(node: Syntax): Node {
    const [type, right] = [field(node, "type"), field(node, "right")];
    if (!this.#isActive(type)) return this.expression(right);
    return sequence(node, [this.expression(type), ...(right ? [this.expression(right)] : [])]);
  }

  /** What runs as a function or a class is defined: its decorators, and calls in its annotations, defaults and bases. */
  #heading(node: Syntax, definition: Syntax): Node[] {
    const decorates = this.nameOf(field(definition, "name"));
    const decorators = node.children
      .filter(({ type }) => type === "decorator")
      .map((decorator) => {
        const value = this.expression(named(decorator)[0]);
        // `@server.tool` is a call too.
        return { ...(value.type === "MemberExpression" ? call(value, value, []) : value), decorates };
      });
    const [parameters, bases] = [field(definition, "parameters"), field(definition, "superclasses")];
    const parts = [
      ...(parameters?.children ?? []).flatMap((one) => [field(one, "type"), field(one, "value")]),
      ...(bases ? named(bases).slice(1) : []),
      field(definition, "return_type"),
    ];
    return [...decorators, ...parts.filter((part) => this.#isActive(part)).map((part) => this.expression(part))];
  }

  #signature(node: Syntax, [first]: Node[]): Signature {
    const parameters = (field(node, "parameters")?.children ?? [])
      .filter(({ isNamed }) => isNamed)
      .map((one) => ({
        name: this.nameOf(field(one, "name") ?? named(one)[0] ?? one),
        notes: [field(one, "type"), field(one, "value")].flatMap((part) => (part ? [this.expression(part)] : [])),
      }));
    const opening = first?.type === "ExpressionStatement" ? first.expression : undefined;
    const isText = opening?.type === "Literal" || opening?.type === "BinaryExpression";
    return { name: this.nameOf(field(node, "name")), docstring: isText ? opening : undefined, parameters };
  }

  #function(node: Syntax, takesSelf: boolean): Node {
    const outer = this.#outerNames;
    this.#outerNames = new Set();
    const params = this.parameters(field(node, "parameters"));
    const self = takesSelf && params[0]?.type === "Identifier" ? params.shift() : undefined;
    const body = this.statements(field(node, "body"));
    const signature = this.#signature(node, body);
    if (self) body.unshift(declaration(node, self, make("ThisExpression", node)));
    this.#outerNames = outer;
    return make("FunctionExpression", node, { id: null, params, body: block(node, body), signature });
  }

  #classElement(node: Syntax): Node {
    const definition = field(node, "definition") ?? node;
    if (definition.type === "function_definition") {
      const decorators = node.children.filter(({ type }) => type === "decorator").map((one) => this.textOf(one));
      const name = this.nameOf(field(definition, "name"));
      return make("MethodDefinition", node, {
        key: identifier(node, name === "__init__" ? "constructor" : name),
        decorators: this.#heading(node, definition),
        kind: decorators.includes("@property") ? "get" : "method",
        value: this.#function(definition, !decorators.includes("@staticmethod")),
      });
    }
    const [inner] = named(node);
    const left = inner?.type === "assignment" ? field(inner, "left") : undefined;
    if (!inner || left?.type !== "identifier") return make("StaticBlock", node, { body: this.#statement(node) });
    return make("PropertyDefinition", node, { key: this.target(left), value: this.#assigned(inner) });
  }

  #class(node: Syntax): Node {
    const [bases, body] = [field(node, "superclasses"), field(node, "body")];
    return make("ClassDeclaration", node, {
      id: identifier(node, this.nameOf(field(node, "name"))),
      superClass: bases && this.expression(named(bases)[0]),
      body: { body: body ? named(body).map((element) => this.#classElement(element)) : [] },
    });
  }

  #definition(node: Syntax, definition: Syntax): Node[] {
    const name = identifier(definition, this.nameOf(field(definition, "name")));
    const heading = this.#heading(node, definition);
    if (definition.type === "class_definition") return [...heading.map(statement), this.#class(definition)];
    const routine = this.#function(definition, false);
    const isOwn = (one: Node): boolean =>
      decoratedBy(one) !== undefined && (one.type === "CallExpression" ? one.callee : one).type === "Identifier";
    Object.assign(signatureOf(routine) ?? {}, { decorators: heading.filter(isOwn) });
    return [...heading.map(statement), declaration(definition, name, routine)];
  }

  #import(node: Syntax): Node[] {
    const from = field(node, "module_name") && this.nameOf(field(node, "module_name"));
    if (from && node.children.some(({ type }) => type === "wildcard_import")) {
      return [make("ExportAllDeclaration", node, { source: literal(node, from) })];
    }
    return fields(node, "name").flatMap((entry) => {
      const name = this.nameOf(field(entry, "name") ?? entry);
      const alias = this.nameOf(field(entry, "alias"));
      if (!from) {
        const top = alias ? name : (name.split(".")[0] ?? name);
        return [
          statement(importOf(node, name)),
          declaration(node, identifier(node, alias || top), importOf(node, top)),
        ];
      }
      // The name is a submodule, or else a member.
      const submodule = importOf(node, from.endsWith(".") ? from + name : `${from}.${name}`);
      const value = make("LogicalExpression", node, {
        operator: "??",
        left: member(node, importOf(node, from), name),
        right: submodule,
      });
      return [declaration(node, identifier(node, alias || name), value)];
    });
  }

  #if(node: Syntax): Node {
    let alternate: Node | undefined;
    for (const clause of [node, ...fields(node, "alternative")].reverse()) {
      const test = this.expression(field(clause, "condition"));
      if (clause.type === "else_clause") alternate = this.#block(clause);
      else alternate = make("IfStatement", clause, { test, consequent: this.#block(clause, "consequence"), alternate });
    }
    return alternate ?? block(node, []);
  }

  #withItem(node: Syntax): Node {
    const value = field(node, "value");
    const alias = value && field(value, "alias");
    if (!alias) return statement(this.expression(value));
    return this.#assign(node, alias, this.expression(named(value)[0]));
  }

  #maybe(node: Syntax): Node {
    return make("IfStatement", node, {
      test: this.expression(undefined),
      consequent: block(node, this.statements(node)),
    });
  }

  #statement(node: Syntax): Node[] {
    const otherwise = (): Node[] => this.statements(field(node, "alternative"));
    switch (node.type) {
      case "expression_statement":
        return named(node).map((child) => this.#expressionStatement(child));
      case "return_statement":
        return [make("ReturnStatement", node, { argument: named(node)[0] && this.expression(named(node)[0]) })];
      case "decorated_definition":
      case "function_definition":
      case "class_definition":
        return this.#definition(node, field(node, "definition") ?? node);
      case "import_statement":
      case "import_from_statement":
        return this.#import(node);
      case "if_statement":
        return [this.#if(node)];
      case "for_statement": {
        const target = field(node, "left");
        const left = declaration(node, target ? this.target(target) : identifier(node, "_"));
        const right = this.expression(field(node, "right"));
        return [make("ForOfStatement", node, { left, right, body: this.#block(node) }), ...otherwise()];
      }
      case "while_statement": {
        const test = this.expression(field(node, "condition"));
        return [make("WhileStatement", node, { test, body: this.#block(node) }), ...otherwise()];
      }
      case "with_item":
        return [this.#withItem(node)];
      case "except_clause":
      case "case_clause":
        return [this.#maybe(node)];
      case "global_statement":
      case "nonlocal_statement":
        for (const name of named(node)) this.#outerNames.add(this.nameOf(name));
        return [];
      case "exec_statement":
        return [statement(call(node, identifier(node, "exec"), [this.expression(field(node, "code"))]))];
      case "break_statement":
        return [make("BreakStatement", node)];
      case "continue_statement":
        return [make("ContinueStatement", node)];
      default:
        return HOLDS_STATEMENTS.test(node.type) ? this.statements(node) : [this.#expressionStatement(node)];
    }
  }
}

const CODING = /^(?:[ \t\f]*(?:#.*)?\r?\n)??[ \t\f]*#.*?coding[:=][ \t]*([\w.-]+)/;
const KEEPS_ASCII =
  /^(?:utf[-_]?8|u8|(?:us[-_])?ascii|latin|l\d$|iso[-_]?(?:8859|latin)|(?:cp|windows)[-_]?125\d|koi8|euc)/i;

/** Under a declared encoding such as UTF-7, what looks like a comment can be code. */
const isRecoded = (text: string): boolean => !KEEPS_ASCII.test(CODING.exec(text)?.[1] ?? "utf8");

export function parsePython(text: string, budget: Budget): { body: Node[]; hasErrors: boolean } {
  const { root, hasErrors } = parsePythonTree(text, budget);
  return { body: new Lowering(text).statements(root), hasErrors: hasErrors || isRecoded(text) };
}
