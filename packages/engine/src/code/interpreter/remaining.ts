import type { Phase } from "../model/source.ts";
import { NO_ARGUMENTS } from "../model/value.ts";
import { argumentsOfModule } from "./bundles.ts";
import type { Closure, Unit } from "./frame.ts";
import { enter } from "./functions.ts";
import { runPostponed } from "./invoke.ts";

/** Reads every function that no call has covered, since anyone may call it with anything. */
export function readRemainingFunctions(unit: Unit): void {
  const { run, closures } = unit;
  unit.hasChangedState = false;
  const idle: Closure[] = [];
  const read = (closure: Closure, phase: Phase): void => {
    run.phase = phase;
    closure.result = enter(closure, argumentsOfModule(closure), undefined);
    runPostponed(unit.session);
    idle.push(closure);
  };
  // The list grows as it is walked, when a function makes further closures. Those that have run with particular
  // arguments wait until the others have shown whether anything else can reach them.
  for (let from = 0; from < closures.length; ) {
    let next = from;
    for (let closure = closures[next]; closure; closure = closures[++next]) {
      if (closure.history.runs === 0) read(closure, unit.idlePhase);
    }
    for (const closure of closures.slice(from, next)) {
      const { isCovered, isPrivate, hasEffects } = closure.history;
      if (hasEffects && !isCovered && !isPrivate) read(closure, "called");
    }
    from = next;
  }
  // One function may have stored a secret that another, read before it, sends.
  if (unit.hasChangedState) {
    run.phase = "called";
    for (const closure of idle) {
      const { node, history } = closure;
      if (!history.hasEffects) continue;
      if (run.budget.mayFollow(node.end - node.start)) enter(closure, NO_ARGUMENTS, undefined);
      else run.giveUp(undefined, unit.source.file);
      runPostponed(unit.session);
    }
  }
  closures.length = 0;
}
