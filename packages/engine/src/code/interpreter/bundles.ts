// The `require` that webpack and its kin put into a bundle. It calls itself for each module's own imports, and even
// Node's modules are reached through it, so it is followed once for each module.
import { softLimit } from "../../limits.ts";
import { NO_ARGUMENTS, objectValue, setProp, UNKNOWN, type Value } from "../model/value.ts";
import { Closure } from "./frame.ts";
import { enter } from "./functions.ts";

const LONGEST_LOADER = softLimit(2000, "it is read as any other function is");
const MAKES_MODULE = /\bexports"?: ?\{\}/;

/** The module that a call asks for, if the function is such a loader. */
export function moduleAskedOf({ node, unit, history }: Closure, args: Value[]): string | undefined {
  const id = args.length === 1 ? args[0] : undefined;
  if (!id?.exact || id.others || id.items) return undefined;
  history.isLoader ??=
    node.end - node.start < LONGEST_LOADER && MAKES_MODULE.test(unit.source.text.slice(node.start, node.end));
  return history.isLoader ? `${id.text ?? id.scalar}` : undefined;
}

export function loadModule(loader: Closure, id: string, args: Value[]): Value {
  const { run } = loader.unit;
  loader.results ??= new Map();
  const { results, node } = loader;
  const known = results.get(id);
  if (known) return known;
  if (!run.budget.mayFollow(node.end - node.start)) {
    run.giveUp();
    return UNKNOWN;
  }
  // Modules may import each other in a circle.
  results.set(id, UNKNOWN);
  const exports = enter(loader, args, undefined);
  results.set(id, exports);
  return exports;
}

/** A module is called with `module`, `exports` and the loader. */
export function noteModule({ unit, scope }: Closure, [, , loader]: Value[]): void {
  if (loader?.callable instanceof Closure && loader.callable.history.isLoader) unit.bundle = { scope, loader };
}

/** What to give a function that nothing was seen to call: nothing, unless it stands among a bundle's modules. */
export function argumentsOfModule({ unit, scope, node }: Closure): Value[] {
  if (unit.bundle?.scope !== scope || node.params.length !== 3 || node.type === "FunctionDeclaration")
    return NO_ARGUMENTS;
  const [module, exports] = [objectValue(), objectValue()];
  setProp(module, "exports", exports);
  return [module, exports, unit.bundle.loader];
}
