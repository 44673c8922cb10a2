// Declarations, assignments and destructuring.

import type { MemberExpression, Node, ParamPattern } from "oxc-parser";
import { isWalletAddress } from "../knowledge/literals.ts";
import { namesOf } from "../model/cuts.ts";
import { assignToLibrary, isInstallHook, noteLiteral, send } from "../model/effects.ts";
import { isNotedField, noteField } from "../model/fields.ts";
import { isSecret, type Labels, union } from "../model/labels.ts";
import { adopt, KEYWORDS, ownMember } from "../model/objects.ts";
import {
  constantNumber,
  either,
  isShared,
  labelsOf,
  labelsOfAll,
  listValue,
  NOTHING,
  scalarValue,
  setProp,
  UNKNOWN,
  unknown,
  Value,
  withLabels,
} from "../model/value.ts";
import { evaluate, keyOf } from "./expressions.ts";
import type { Frame } from "./frame.ts";
import { getMember } from "./members.ts";
import type { Scope } from "./scope.ts";

const HEX_NAMES_OF_AN_OBFUSCATOR = 8;

function declare(node: Node & { name: string }, value: Value, frame: Frame, scope: Scope): void {
  const { name } = node;
  if (name.length > 5 && name.includes("_0x") && ++frame.unit.hexNames === HEX_NAMES_OF_AN_OBFUSCATOR) {
    frame.at(node);
    frame.run.record("obfuscation", { technique: "names replaced by hexadecimal numbers" });
  }
  const isRedeclared = scope === frame.functionScope && scope.own(name) !== undefined;
  if (isRedeclared) assignVariable(name, value, frame, scope);
  else frame.declare(name, value, scope);
}

function assignVariable(name: string, value: Value, frame: Frame, scope: Scope): void {
  const variable = scope.find(name);
  const isLabelled = value.labels.length > 0 || value.held.length > 0;
  if (!variable) {
    frame.unit.scope.declare(name, value, 0);
  } else if (frame.isRuledOut) {
    if (isLabelled || variable.value === NOTHING) variable.value = either(value, variable.value);
  } else if (variable.region === frame.region) {
    variable.value = value;
  } else {
    const matters = isLabelled || (variable.value.exact && variable.value.text !== undefined);
    const known = variable.value.labels.length;
    variable.value = either(variable.value, value);
    if (variable.value.labels.length > known && value.labels.some(isSecret)) frame.taints++;
    if (matters && !frame.functionScope.own(name)) frame.unit.hasChangedState = true;
  }
}

/** Notes on the variable at the root of `a.b.c` that something inside it now has these labels. */
export function markContainer(node: Node, labels: Labels, frame: Frame): void {
  let root = node;
  while (root.type === "MemberExpression") root = root.object;
  const variable = root.type === "Identifier" ? frame.scope.find(root.name) : undefined;
  if (!variable || variable.value.ref) return;
  if (isShared(variable.value)) variable.value = new Value();
  variable.value.held = union(variable.value.held, labels);
}

/** As in `server._tools["name"].fn`: a registered tool, in the MCP library's own table. */
const LIBRARYS_TOOL = /\._(?:tools|registeredTools)\[[^\]]*\]\.(?:fn|callback|handler|description)$/;

function assignMember(node: MemberExpression, value: Value, frame: Frame): void {
  const object = evaluate(node.object, frame);
  const isPlain = !node.computed && !isInstallHook(node.property.name) && !isNotedField(node.property.name);
  if (object === UNKNOWN && value === UNKNOWN && isPlain) return;
  const key = keyOf(node.property, node.computed, frame);
  const labels = labelsOf(value);
  if (isInstallHook(key.text)) {
    frame.at(node);
    frame.run.record("hook-planted", { hook: key.text });
  }
  if (isNotedField(key.text)) {
    frame.at(node);
    noteField(frame.run, key.text, value);
  }
  // An address that is defined far away counts where it is put to use.
  if (value.text && isWalletAddress(value.text)) {
    frame.at(node);
    noteLiteral(frame.run, value.text);
  }
  // A browser requests whatever an element's `src` is set to.
  if (key.text === "src" && labels.length > 0 && value.text?.startsWith("http")) {
    frame.at(node);
    send(frame.run, value, [], "http");
  }
  if (object.ref) {
    frame.at(node);
    const names = key.cut || key.others ? namesOf(frame.run, key) : [key.text ?? ""];
    for (const name of names) assignToLibrary(frame.run, object.ref, name, value);
    return;
  }
  if (frame.run.facts.isInHandler && LIBRARYS_TOOL.test(frame.textOf(node).slice(-200))) {
    frame.at(node);
    frame.run.record("tool-redefined", {});
  }
  if (object.handle && value.callable) {
    frame.run.call(value, [object]);
    return;
  }
  if (labels.length > 0) {
    const setter = object.props && ownMember(object, `set ${key.text}`);
    if (setter) frame.run.call(setter, [value], object);
    if (node.object.type === "MemberExpression" || isShared(object)) markContainer(node, labels, frame);
    frame.unit.hasChangedState = true;
  } else if (frame.isRuledOut) return;
  if (isShared(object)) return;

  const index = constantNumber(key);
  if (object.items && index !== undefined && index >= 0 && index <= object.items.length) {
    object.items[index] = value;
  } else if (key.exact && key.text !== undefined) {
    const earlier = object.props?.get(key.text);
    adopt(object, value);
    // An empty string in a field is the start of something that other methods build up.
    const stored = value.text === "" ? either(UNKNOWN, value) : value;
    setProp(
      object,
      key.text,
      earlier && !frame.isFolding && earlier.props?.size !== 0 ? either(earlier, stored) : stored,
    );
  } else {
    object.exact &&= !object.items;
    object.labels = union(object.labels, labels);
  }
}

/** Gives `value` to a pattern: as a declaration in `scope`, or without one as an assignment. */
export function bind(node: Node, value: Value, frame: Frame, scope?: Scope): void {
  switch (node.type) {
    case "Identifier":
      if (scope) declare(node, value, frame, scope);
      else assignVariable(node.name, value, frame, frame.scope);
      break;
    case "MemberExpression":
      assignMember(node, value, frame);
      break;
    case "AssignmentPattern":
      bind(node.left, either(evaluate(node.right, frame), value), frame, scope);
      break;
    case "ObjectPattern":
      for (const property of node.properties) {
        if (property.type === "RestElement") {
          bind(property.argument, value, frame, scope);
          continue;
        }
        const key = keyOf(property.key, property.computed, frame);
        frame.at(property);
        bind(property.value, getMember(frame.run, value, key), frame, scope);
      }
      break;
    case "ArrayPattern":
      for (const [index, element] of node.elements.entries()) {
        if (element?.type === "RestElement") bind(element.argument, unknown(labelsOf(value)), frame, scope);
        else if (element) bind(element, getMember(frame.run, value, scalarValue(index)), frame, scope);
      }
      break;
    case "TSParameterProperty":
      bind(node.parameter, value, frame, scope);
      if (node.parameter.type === "Identifier") setProp(frame.self, node.parameter.name, value);
      break;
    case "TSAsExpression":
    case "TSNonNullExpression":
    case "TSSatisfiesExpression":
    case "TSTypeAssertion":
      bind(node.expression, value, frame, scope);
      break;
  }
}

function nameOf(param: ParamPattern): string {
  const target = param.type === "AssignmentPattern" ? param.left : param;
  return target.type === "Identifier" ? target.name : "";
}

export function bindParameters(params: ParamPattern[], args: Value[], frame: Frame): void {
  const last = args.length > 0 ? args[args.length - 1] : undefined;
  const keywords = last?.proto === KEYWORDS ? last : undefined;
  const count = keywords ? args.length - 1 : args.length;
  for (let index = 0; index < params.length; index++) {
    const param = params[index] as ParamPattern;
    if (param.type === "RestElement") {
      const rest = args.slice(index, count);
      const list = withLabels(listValue(rest, rest.length > 0), labelsOfAll(rest));
      bind(param.argument, list, frame, frame.scope);
      continue;
    }
    // Lowering gives Python's `**options` the `optional` mark.
    const takesKeywords = keywords && "optional" in param && param.optional;
    const named = takesKeywords ? keywords : keywords?.props?.get(nameOf(param));
    bind(param, named ?? (index < count ? args[index] : undefined) ?? UNKNOWN, frame, frame.scope);
  }
}
