import type {
  ArrayExpression,
  AssignmentExpression,
  BinaryExpression,
  ConditionalExpression,
  LogicalExpression,
  Node,
  ObjectExpression,
  TemplateLiteral,
  UnaryExpression,
} from "oxc-parser";
import { visitorKeys } from "oxc-parser";
import { softLimit } from "../../limits.ts";
import { requireModule } from "../library/imports.ts";
import { isEscapedToHide } from "../model/decode.ts";
import { decoded, isInstallHook, noteLiteral } from "../model/effects.ts";
import { isNotedField, noteField } from "../model/fields.ts";
import { emptyList, union } from "../model/labels.ts";
import { adopt, KEYWORDS, spreadInto } from "../model/objects.ts";
import {
  concat,
  constantNumber,
  either,
  labelsOf,
  listValue,
  NOTHING,
  notFollowed,
  objectValue,
  scalarValue,
  setProp,
  textValue,
  UNKNOWN,
  unknown,
  Value,
} from "../model/value.ts";
import { evaluateCall } from "./calls.ts";
import { Closure, type Frame } from "./frame.ts";
import { makeClass, makeFunction } from "./functions.ts";
import { globalNamed } from "./globals.ts";
import { getMember, getNamedMember } from "./members.ts";
import { applyOperator, truthOf } from "./operators.ts";
import { bind } from "./patterns.ts";

const LONGEST_PATTERN = softLimit(40, "it is taken to match anything, as one with repetition is");
const ONE = scalarValue(1);

export function keyOf(key: Node, isComputed: boolean, frame: Frame): Value {
  if (!isComputed && (key.type === "Identifier" || key.type === "PrivateIdentifier")) return textValue(key.name);
  const value = evaluate(key, frame);
  return !isComputed && value.scalar !== undefined ? textValue(`${value.scalar}`) : value;
}

function literal(node: Node & { type: "Literal" }, frame: Frame): Value {
  const { value } = node;
  if (typeof value === "string") {
    if (value.length >= 20) {
      frame.at(node);
      noteLiteral(frame.run, value);
    }
    if (node.end - node.start < value.length * 3 + 2 || !isEscapedToHide(frame.textOf(node))) return textValue(value);
    frame.at(node);
    return decoded(frame.run, textValue(value), "escapes");
  }
  if (typeof value === "number" || typeof value === "boolean") return scalarValue(value);
  if (!("regex" in node)) return value === null ? NOTHING : UNKNOWN;
  const pattern = new Value();
  pattern.ref = `/${node.regex.pattern}/${node.regex.flags}`;
  return pattern.ref.length < LONGEST_PATTERN ? pattern : UNKNOWN;
}

function template(node: TemplateLiteral, frame: Frame): Value {
  let text = textValue(node.quasis[0]?.value.cooked ?? "");
  for (const [index, expression] of node.expressions.entries()) {
    text = concat(concat(text, evaluate(expression, frame)), textValue(node.quasis[index + 1]?.value.cooked ?? ""));
  }
  return text;
}

/** The elements of an array or the arguments of a call. `exact` is false when their number is not known. */
export function evaluateList(nodes: ArrayExpression["elements"], frame: Frame): Value {
  const items = emptyList<Value>();
  let isExact = true;
  for (const node of nodes) {
    const isSpread = node?.type === "SpreadElement";
    const value = node ? evaluate(isSpread ? node.argument : node, frame) : NOTHING;
    if (!isSpread) items.push(value);
    else if (value.items && frame.run.budget.mayFollow(value.items.length)) {
      for (const item of value.items) items.push(item);
      isExact &&= value.exact;
    } else if (value.exact && value.text !== undefined && frame.run.budget.mayFold(value.text.length * 8)) {
      for (let index = 0; index < value.text.length; index++) {
        items.push(getMember(frame.run, value, scalarValue(index)));
      }
    } else {
      items.push(value.items || value.exact || value.cut ? notFollowed(value) : unknown(labelsOf(value)));
      isExact = false;
    }
  }
  return listValue(items, isExact);
}

function objectLiteral(node: ObjectExpression, frame: Frame): Value {
  const object = objectValue("isKeywords" in node ? KEYWORDS : undefined);
  for (const property of node.properties) {
    if (property.type === "SpreadElement") {
      spreadInto(object, evaluate(property.argument, frame));
      continue;
    }
    const { key, computed } = property;
    const name = !computed && key.type === "Identifier" ? key.name : keyOf(key, computed, frame).text;
    const value = evaluate(property.value, frame);
    if (value.callable) adopt(object, value, property.kind === "get");
    // `{ ...scripts, postinstall }` adds a hook to someone else's scripts.
    if (isInstallHook(name) && node.properties[0]?.type === "SpreadElement") {
      frame.at(property);
      frame.run.record("hook-planted", { hook: name });
    }
    if (isNotedField(name)) {
      frame.at(property);
      noteField(frame.run, name, value);
    }
    if (name === undefined) object.labels = union(object.labels, labelsOf(value));
    else setProp(object, property.kind === "set" ? `set ${name}` : name, value);
  }
  frame.unit.watcher?.made(object, node, frame);
  return object;
}

function combine(node: BinaryExpression | LogicalExpression, left: Value, frame: Frame): Value {
  if (node.type === "BinaryExpression") {
    return applyOperator(frame.run, node.operator, left, evaluate(node.right, frame), frame.unit.isPython);
  }
  const outer = frame.branch();
  const conditions = frame.dependOn(node.left);
  const right = evaluate(node.right, frame);
  frame.run.conditions = conditions;
  frame.region = outer;
  const truth = frame.isFolding ? truthOf(left) : undefined;
  if (node.operator === "&&") return truth === false ? left : right.scalar === undefined || truth ? right : UNKNOWN;
  if (truth !== undefined) return truth || node.operator === "??" ? left : right;
  return either(right, left);
}

function isOperation(node: Node): node is BinaryExpression | LogicalExpression {
  const { type } = node;
  return type === "BinaryExpression" || type === "LogicalExpression";
}

/** Walks the left side in a loop, since generated code chains thousands of operands. */
function operation(node: BinaryExpression | LogicalExpression, frame: Frame): Value {
  const { left } = node;
  if (!isOperation(left)) return combine(node, evaluate(left, frame), frame);
  const chain: (BinaryExpression | LogicalExpression)[] = [];
  let first: Node = node;
  for (; isOperation(first); first = first.left) chain.push(first);
  let value = evaluate(first, frame);
  for (let link = chain.pop(); link; link = chain.pop()) value = combine(link, value, frame);
  return value;
}

function conditional(node: ConditionalExpression, frame: Frame): Value {
  const test = evaluate(node.test, frame);
  const outer = frame.branch();
  const conditions = frame.dependOn(node.test);
  const yes = evaluate(node.consequent, frame);
  const no = evaluate(node.alternate, frame);
  frame.run.conditions = conditions;
  frame.region = outer;
  const truth = frame.isFolding ? truthOf(test) : undefined;
  if (truth === undefined) return either(no, yes);
  return truth ? yes : no;
}

function unary(node: UnaryExpression, frame: Frame): Value {
  const value = evaluate(node.argument, frame);
  if (node.operator === "void") return NOTHING;
  if (node.operator === "!") return truthOf(value) === undefined ? UNKNOWN : scalarValue(!truthOf(value));
  const number = constantNumber(value);
  if (number === undefined) return UNKNOWN;
  if (node.operator === "-") return scalarValue(-number);
  if (node.operator === "~") return scalarValue(~number);
  return node.operator === "+" ? value : UNKNOWN;
}

function assignment(node: AssignmentExpression, frame: Frame): Value {
  let value = evaluate(node.right, frame);
  if (node.operator !== "=") {
    const earlier = evaluate(node.left, frame);
    const operator = node.operator.slice(0, -1);
    const isLogical = operator === "||" || operator === "&&" || operator === "??";
    value = isLogical
      ? either(earlier, value)
      : applyOperator(frame.run, operator, earlier, value, frame.unit.isPython);
  }
  bind(node.left, value, frame);
  return value;
}

/** For syntax with no meaning of its own here, such as JSX: the code inside it is still read. */
function children(node: Node, frame: Frame): Value {
  for (const key of visitorKeys[node.type] ?? []) {
    const inside = (node as unknown as Record<string, Node | (Node | null)[] | null>)[key];
    for (const child of Array.isArray(inside) ? inside : [inside]) if (child) evaluate(child, frame);
  }
  return UNKNOWN;
}

export const lookUp = (node: Node & { name: string }, frame: Frame): Value =>
  frame.scope.find(node.name)?.value ?? globalNamed(node.name, frame, node);

export function evaluate(node: Node, frame: Frame): Value {
  switch (node.type) {
    case "Identifier": {
      const value = lookUp(node, frame);
      if (value.callable instanceof Closure) value.callable.history.isPrivate = false;
      return value;
    }
    case "MemberExpression": {
      const object = evaluate(node.object, frame);
      if (!node.computed) {
        frame.at(node);
        return getNamedMember(frame.run, object, node.property.name);
      }
      const key = evaluate(node.property, frame);
      frame.at(node);
      return object === UNKNOWN && key === UNKNOWN ? UNKNOWN : getMember(frame.run, object, key);
    }
    case "Literal":
      return literal(node, frame);
    case "CallExpression":
      return evaluateCall(node, node.callee, node.arguments, false, frame);
    case "NewExpression":
      return evaluateCall(node, node.callee, node.arguments, true, frame);
    case "ThisExpression":
      return frame.self;
    case "BinaryExpression":
    case "LogicalExpression":
      return operation(node as BinaryExpression | LogicalExpression, frame);
    case "AssignmentExpression":
      return assignment(node, frame);
    case "UnaryExpression":
      return unary(node, frame);
    case "ObjectExpression":
      return objectLiteral(node, frame);
    case "ArrowFunctionExpression":
    case "FunctionExpression":
    case "FunctionDeclaration":
      return makeFunction(node, frame);
    case "ArrayExpression":
      return evaluateList(node.elements, frame);
    case "ConditionalExpression":
      return conditional(node, frame);
    case "TemplateLiteral":
      return template(node, frame);
    case "SequenceExpression": {
      let last = NOTHING;
      for (const expression of node.expressions) last = evaluate(expression, frame);
      return last;
    }
    case "UpdateExpression": {
      const earlier = evaluate(node.argument, frame);
      const later = applyOperator(frame.run, node.operator === "++" ? "+" : "-", earlier, ONE, false);
      if (node.argument.type === "Identifier") bind(node.argument, later, frame);
      return node.prefix ? later : earlier;
    }
    case "AwaitExpression":
      return evaluate(node.argument, frame);
    case "YieldExpression": {
      // Compiled async code awaits by yielding, and a generator's caller receives what it yields.
      const value = node.argument ? evaluate(node.argument, frame) : NOTHING;
      frame.result = either(frame.result, unknown(labelsOf(value)));
      return value;
    }
    case "ChainExpression":
    case "ParenthesizedExpression":
    case "TSAsExpression":
    case "TSSatisfiesExpression":
    case "TSNonNullExpression":
    case "TSTypeAssertion":
    case "TSInstantiationExpression":
      return evaluate(node.expression, frame);
    case "ClassExpression":
    case "ClassDeclaration":
      return makeClass(node, frame);
    case "ImportExpression": {
      const name = evaluate(node.source, frame);
      frame.at(node);
      return requireModule(frame.run, name, frame.unit.source.language);
    }
    case "TaggedTemplateExpression":
      return evaluateCall(node, node.tag, [node.quasi], false, frame);
    case "MetaProperty":
      return globalNamed(`${node.meta.name}.meta`, frame, node);
    case "Super":
      return frame.self.proto?.proto ?? frame.self.proto ?? UNKNOWN;
    default:
      return children(node, frame);
  }
}
