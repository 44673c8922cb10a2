// A file's top level: its imports, its exports, and the names that a module is given.

import type {
  ExportAllDeclaration,
  ExportDefaultDeclaration,
  ExportNamedDeclaration,
  ImportDeclaration,
  ModuleExportName,
  Node,
  TSExportAssignment,
  TSImportEqualsDeclaration,
} from "oxc-parser";
import { requireModule } from "../library/imports.ts";
import { starNames } from "../library/names.ts";
import { spreadInto } from "../model/objects.ts";
import type { Run } from "../model/run.ts";
import type { Source } from "../model/source.ts";
import {
  NO_ARGUMENTS,
  NOTHING,
  objectValue,
  refValue,
  setProp,
  textValue,
  UNKNOWN,
  type Value,
} from "../model/value.ts";
import { evaluate } from "./expressions.ts";
import { Frame, type Session, type Unit } from "./frame.ts";
import { runDeferred } from "./functions.ts";
import { runPostponed } from "./invoke.ts";
import { getNamedMember } from "./members.ts";
import { Scope } from "./scope.ts";
import { execute, executeBody } from "./statements.ts";

const nameOf = (node: ModuleExportName): string => (node.type === "Identifier" ? node.name : node.value);

export const exportsOf = (unit: Unit): Value => unit.module.props?.get("exports") ?? UNKNOWN;

function load(node: Node, name: string, frame: Frame): Value {
  frame.at(node);
  return requireModule(frame.run, textValue(name), frame.unit.source.language);
}

export function executeImport(node: ImportDeclaration | TSImportEqualsDeclaration, frame: Frame): void {
  if (node.importKind === "type") return;
  if (node.type === "TSImportEqualsDeclaration") {
    const { moduleReference } = node;
    if (moduleReference.type !== "TSExternalModuleReference") return;
    frame.declare(node.id.name, load(node, moduleReference.expression.value, frame), frame.scope);
    return;
  }
  const module = load(node, node.source.value, frame);
  for (const specifier of node.specifiers) {
    const name = specifier.type === "ImportSpecifier" ? nameOf(specifier.imported) : "default";
    const value = specifier.type === "ImportNamespaceSpecifier" ? module : getNamedMember(frame.run, module, name);
    frame.declare(specifier.local.name, value, frame.scope);
  }
}

function exportAll(node: ExportAllDeclaration, frame: Frame): void {
  const module = load(node, node.source.value, frame);
  if (node.exported) setProp(exportsOf(frame.unit), nameOf(node.exported), module);
  else if (!frame.unit.isPython) spreadInto(exportsOf(frame.unit), module);
  else {
    // Python's `from x import *` is lowered to this node.
    for (const name of module.props?.keys() ?? starNames(module)) {
      frame.declare(name, getNamedMember(frame.run, module, name), frame.functionScope);
    }
  }
}

export function executeExport(
  node: ExportNamedDeclaration | ExportDefaultDeclaration | ExportAllDeclaration | TSExportAssignment,
  frame: Frame,
): void {
  const { unit } = frame;
  if (node.type === "TSExportAssignment") setProp(unit.module, "exports", evaluate(node.expression, frame));
  else if (node.type === "ExportAllDeclaration") exportAll(node, frame);
  else if (node.type === "ExportNamedDeclaration") {
    if (node.declaration) execute(node.declaration, frame);
  } else if (node.declaration.type !== "TSInterfaceDeclaration") {
    const hoisted = node.declaration.type === "FunctionDeclaration" ? node.declaration.id : undefined;
    setProp(exportsOf(unit), "default", evaluate(hoisted ?? node.declaration, frame));
  }
}

/** Done last, since a name may be exported before it is given its value. */
function exportNames(node: ExportNamedDeclaration, frame: Frame): void {
  const exports = exportsOf(frame.unit);
  const { declaration } = node;
  const from = node.source && node.exportKind !== "type" ? load(node, node.source.value, frame) : undefined;
  for (const { local, exported } of node.specifiers) {
    setProp(exports, nameOf(exported), from ? getNamedMember(frame.run, from, nameOf(local)) : evaluate(local, frame));
  }
  const declared = declaration?.type === "VariableDeclaration" ? declaration.declarations : [declaration];
  for (const one of declared) {
    if (one && "id" in one && one.id?.type === "Identifier") setProp(exports, one.id.name, evaluate(one.id, frame));
  }
}

export function createUnit(run: Run, session: Session, source: Source, isMain: boolean, outer?: Scope): Unit {
  const module = objectValue(refValue("module"));
  setProp(module, "exports", objectValue());
  setProp(module, "require", refValue("require"));
  setProp(module, "constructor", refValue("module"));
  setProp(module, "_compile", refValue("eval"));
  return {
    run,
    session,
    source,
    watcher: session.watcher?.watches(source) ? session.watcher : undefined,
    isPython: source.language === "python",
    isMain,
    // Whatever an install script defines is there to be run by it, even if we cannot see how.
    idlePhase: isMain && run.phase === "install" ? "install" : "called",
    scope: new Scope(outer),
    module,
    histories: new Map(),
    closures: [],
    hasChangedState: false,
    hexNames: 0,
    bundle: undefined,
  };
}

/** Reads a top level. Gives the value of a lone expression or of a `return`, which is what `eval` would give. */
export function executeUnit(unit: Unit, body: readonly Node[]): Value {
  const frame = new Frame(unit, unit.scope, unit.isPython ? NOTHING : exportsOf(unit), NO_ARGUMENTS);
  const deferred = unit.session.deferred.length;
  unit.session.units.push(unit);
  const [first] = body;
  if (body.length === 1 && first?.type === "ExpressionStatement") frame.result = evaluate(first.expression, frame);
  else {
    for (const node of body) if (node.type === "ImportDeclaration") executeImport(node, frame);
    executeBody(body, frame);
    for (const node of body) if (node.type === "ExportNamedDeclaration") exportNames(node, frame);
  }
  runDeferred(unit.session, deferred);
  runPostponed(unit.session);
  if (unit.isPython) for (const { name, value } of unit.scope.all()) setProp(exportsOf(unit), name, value);
  return frame.result;
}
