// Decides whether a call is followed into its function, and what it gives if not.
import { softLimit } from "../../limits.ts";
import { checkCommand, cutsOf } from "../model/cuts.ts";
import { findLabel, isMajor, union } from "../model/labels.ts";
import { isNotable } from "../model/notable.ts";
import { isEarlier } from "../model/source.ts";
import {
  constantText,
  cutOf,
  labelsOf,
  labelsOfAll,
  listValue,
  notFollowed,
  UNKNOWN,
  unknown,
  type Value,
  withCut,
  withLabels,
} from "../model/value.ts";
import { loadModule, moduleAskedOf, noteModule } from "./bundles.ts";
import { Closure, type Session } from "./frame.ts";
import { enter, isNamed, isText } from "./functions.ts";

const DEEPEST_CALL = softLimit(64, "the call is followed when its callers have returned, and its result is cut");
const DEEPEST_RECURSION = softLimit(3, "the call gives the labels of its arguments");
const LARGEST_FOLDED = softLimit(700, "it is followed for notable arguments, and otherwise gives a cut result");
const MOST_SIGNATURES = softLimit(
  24,
  "only a function with effects is followed for further labels; others pass them on",
);
const LONGEST_LOCATION = softLimit(500, "a longer text is followed if it is notable");
const SMALL_COLLECTION = 20;
const TOO_DEEP = "passes data through calls that are nested too deeply";
const COST_OF_A_CALL = 60;

const isSpecific = (value: Value): boolean => value.exact || value.ref !== undefined || value.text !== undefined;
const isTelling = (value: Value): boolean =>
  isSpecific(value) || !!(value.cut || value.callable || value.props || value.items);

const isLocation = ({ text }: Value): boolean =>
  text !== undefined && text.length < LONGEST_LOCATION && (text.includes("/") || text.startsWith("."));

/** Sums up the labelled arguments, which are followed whatever it costs. Empty when there are none. */
function signatureOf(args: Value[], self: Value | undefined, hasEffects: boolean): string {
  let signature = "";
  for (let index = -1; index < args.length; index++) {
    const value = index < 0 ? self : args[index];
    if (!value || (value.labels.length === 0 && value.held.length === 0 && !value.handle)) continue;
    for (const label of labelsOf(value)) if (isMajor(label)) signature += `${index}${label.kind}${label.detail}`;
    if (value.handle) signature += `${index}${value.handle.kind}`;
    if (hasEffects && index >= 0 && findLabel(value.labels, "decoded")) signature += `${index}decoded`;
  }
  if (signature || (hasEffects && args.some(isLocation))) {
    for (const value of args) signature += isLocation(value) ? value.text : ",";
  }
  return signature;
}

/** Sums up what else among the arguments could make a finding, if the call were followed. Empty when nothing could. */
function notablesOf({ unit, history }: Closure, args: Value[]): string {
  const { phase } = unit.run;
  let notables = "";
  const add = (value: Value): void => {
    const { callable, text, ref, others } = value;
    if (isNotable(value)) notables += `\n${text ?? ref}`;
    if (others) for (const other of others) add(other);
    // A callback that is left out would count as never called, and so as less grave.
    const isEarly = phase !== "called" && history.isWrapper && callable instanceof Closure;
    if (isEarly && (!callable.phase || isEarlier(phase, callable.phase))) notables += `\n${callable.node.start}`;
  };
  for (const arg of args) {
    add(arg);
    const collection = history.hasEffects ? (arg.items ?? arg.props) : undefined;
    if (!collection) continue;
    const size = arg.items?.length ?? arg.props?.size ?? 0;
    if (size <= SMALL_COLLECTION || unit.run.budget.mayFollow(size))
      for (const inner of collection.values()) if (!inner.callable) add(inner);
  }
  return notables;
}

/** Follows the calls that were too deep, unless that would be too deep still. */
export function runPostponed(session: Session): void {
  if (session.depth > 0) return;
  for (let task = session.postponed.pop(); task; task = session.postponed.pop()) task();
}

function follow(closure: Closure, args: Value[], self: Value | undefined): Value {
  const { run, session, source } = closure.unit;
  if (session.depth <= DEEPEST_CALL) return enter(closure, args, self);
  const { phase, conditions } = run;
  closure.phase = phase;
  // Its callers must not pass for functions that only compute.
  if (closure.history.hasEffects) run.effects++;
  let result: Value | undefined;
  const catchUp = (): Value => {
    if (result) return result;
    result = UNKNOWN;
    const outer = { phase: run.phase, conditions: run.conditions };
    Object.assign(run, { phase, conditions });
    result = enter(closure, args, self);
    Object.assign(run, outer);
    // Its callers have gone on without this.
    const counts =
      result.text === undefined ||
      phase !== "called" ||
      isNotable(result) ||
      (args.some(isText) && /\w/.test(result.text));
    if (isNamed(result) && counts) run.giveUp(TOO_DEEP, source.file);
    return result;
  };
  session.postponed.push(catchUp);
  return withCut(unknown(labelsOfAll(args)), cutOf(args, catchUp));
}

function followAndKeep(closure: Closure, key: string, args: Value[], self: Value | undefined): Value {
  const result = follow(closure, args, self);
  closure.results ??= new Map();
  closure.results.set(key, result);
  return result;
}

/** Follows a call that matters, once for each `key`. */
function insist(closure: Closure, key: string, args: Value[], self: Value | undefined): Value {
  const { node, history, unit } = closure;
  if (!unit.run.budget.mayFollow(node.end - node.start + 5 * COST_OF_A_CALL)) {
    history.isPrivate = false;
    if (history.hasEffects || history.mapsText || args.some(isNotable)) unit.run.giveUp(undefined, unit.source.file);
    return notFollowed(...args);
  }
  return followAndKeep(closure, key, args, self);
}

function recurse(closure: Closure, args: Value[], self: Value | undefined): Value {
  const notables = closure.active < DEEPEST_RECURSION ? notablesOf(closure, args) : "";
  if (notables && !closure.results?.has(notables)) return insist(closure, notables, args, self);
  closure.history.isPrivate = false;
  return withCut(unknown(labelsOfAll(args)), cutsOf(args));
}

/** Makes up for a call that was left out, now that its result has reached something that acts. */
function redo(closure: Closure, args: Value[], self: Value | undefined): Value {
  const { node, unit } = closure;
  const { run } = unit;
  if (closure.active > 0) return listValue(args);
  if (run.budget.mayRedo(node.end - node.start)) return follow(closure, args, self);
  // A text may be in any disguise, so the argument alone says nothing of what the call makes of it.
  if (!args.some(isText)) return listValue(args);
  const key = `redone\n${args.map(({ text }) => text).join("\n")}`;
  const known = closure.results?.get(key);
  if (known) return listValue([known, ...args]);
  if (!run.budget.mayFollow(node.end - node.start)) {
    run.giveUp(undefined, unit.source.file);
    return listValue(args);
  }
  return followAndKeep(closure, key, args, self);
}

/** What a call gives that no budget was spent on. */
function leaveOut(closure: Closure, args: Value[], self: Value | undefined, signature: string): Value {
  const { node, history, unit } = closure;
  const { run } = unit;
  const notables = notablesOf(closure, args);
  if (notables) {
    const key = signature + notables;
    return closure.results?.get(key) ?? insist(closure, key, args, self);
  }
  if ((history.hasEffects || history.mapsText) && args.some(isText)) {
    const key = `${signature}\n${args.map(({ text }) => text).join("\n")}`;
    const known = closure.results?.get(key);
    if (known) return known;
    // Large programs have more such calls than is worth following, but few of them run unasked.
    if (run.phase !== "called" || run.budget.mayRedo(node.end - node.start)) return insist(closure, key, args, self);
  }
  history.isPrivate = false;
  const given = cutsOf(args);
  if (history.hasEffects) {
    run.effects++;
    if (run.phase !== "called") checkCommand(run, args, given);
  }
  const known = signature ? closure.results?.get(signature) : undefined;
  let result = closure.result ?? UNKNOWN;
  if (known) result = constantText(known) === undefined ? known : unknown(known.labels);
  else if (signature) result = unknown(union(labelsOfAll(args), labelsOf(result)));
  if (!args.some(isSpecific)) return withCut(result, given);
  // What it did with other texts is the best guess. The cut below still stands for what else it may do.
  const likely = args[history.givesBack];
  if (likely && isText(likely)) result = withLabels(likely, labelsOf(result));
  return withCut(
    result,
    cutOf(args, () => redo(closure, args, self)),
  );
}

/** Calls a function of the analyzed code, reading it again only if this call could show something new. */
export function invoke(closure: Closure, args: Value[], self?: Value): Value {
  const { node, history, unit } = closure;
  const { run, session } = unit;
  const id = session.depth > DEEPEST_CALL ? undefined : moduleAskedOf(closure, args);
  if (id !== undefined) return loadModule(closure, id, args);
  if (closure.active > 0) return recurse(closure, args, self);
  const size = node.end - node.start + COST_OF_A_CALL;
  // What it was seen to do before any handler ran must be seen once more, as the doing of a tool.
  const isNewToTools = history.hasEffects && run.facts.isInHandler;
  const signature = signatureOf(args, self, history.hasEffects) || (isNewToTools ? "tool" : "");
  const isTold = signature !== "" || args.some(isTelling);

  if (!closure.phase || isEarlier(run.phase, closure.phase)) {
    if (history.runs > 0 && !run.budget.mayFollow(size)) return insist(closure, signature, args, self);
    if (args.length === 3) noteModule(closure, args);
    const result = follow(closure, args, self);
    closure.results = signature ? new Map([[signature, result]]) : undefined;
    if (!isTold) closure.result = result;
    return result;
  }

  if (signature && !closure.results?.has(signature)) {
    const isGrave = history.hasEffects && (isNewToTools || labelsOfAll(args).some(isMajor));
    if (isGrave || (closure.results?.size ?? 0) < MOST_SIGNATURES) return insist(closure, signature, args, self);
  }

  // A function that only computes has little to add after its first few runs, unless it is given a constant.
  // Little code runs at install, and what it does is gravest, so there size does not count.
  const mayTell = history.runs < 4 || history.hasEffects || history.isWrapper || args.some(isSpecific);
  const isWorthIt =
    size <= LARGEST_FOLDED || run.phase === "install" ? mayTell : history.hasEffects && history.runs < 32;
  if ((isTold || !closure.result) && isWorthIt && run.budget.mayFold(size)) {
    const result = follow(closure, args, self);
    if (!isTold) closure.result = result;
    return result;
  }
  return leaveOut(closure, args, self, signature);
}
