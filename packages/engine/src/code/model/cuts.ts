// Honest bundles pass the limits on precision all the time, mostly with data that goes nowhere. So a value only keeps
// a note of what was dropped of it, and passes that on. The note is read when the value reaches something that acts
// on the world: if what was dropped could have made a finding there, the file is reported unread.
import { softLimit } from "../../limits.ts";
import { hostOf, isAnonymous } from "../knowledge/hosts.ts";
import { normalizePath, startupPlace } from "../knowledge/paths.ts";
import { belongsAt } from "./belonging.ts";
import { findLabel, isSecret, NO_LABELS, union } from "./labels.ts";
import { isRemote, isSensitivePath, mayBePayload, runsText } from "./notable.ts";
import { ACTIONS, type Capability, type Run } from "./run.ts";
import {
  alternatives,
  type Cut,
  contentsOf,
  HOLE,
  joinCuts,
  NO_ARGUMENTS,
  textValue,
  UNKNOWN,
  type Value,
  withCut,
} from "./value.ts";

export const NOT_FOLLOWED = "acts on data that is too complex to follow";

const DEEPEST_CONTENT = softLimit(4, "what lies deeper is reached by further steps, which are cut in their turn");
const MOST_PUT_BACK = softLimit(16, "earlier cuts are judged by what they dropped alone");
const LONGEST_PUT_BACK = softLimit(2000, "the same");

type Test = (value: Value) => boolean;

/** What was dropped on the way to a value, latest first. `use` names the test, since nothing is put to one twice. */
function* droppedBy(run: Run, start: Cut, use: string): Generator<[value: Value, isNear: boolean]> {
  const seen = run.searched.get(use) ?? new WeakMap<object, number>();
  run.searched.set(use, seen);
  const isFirstLook = (thing: object, size = 0): boolean => seen.get(thing) !== size && !!seen.set(thing, size);
  const cuts = [start];
  function* within(value: Value, isNear: boolean, depth: number): Generator<[Value, boolean]> {
    yield [value, isNear];
    if (value.cut) cuts.push(value.cut);
    for (const other of value.others ?? NO_ARGUMENTS) yield [other, isNear];
    const collection = value.items ?? value.props;
    const size = value.items?.length ?? value.props?.size ?? 0;
    if (!collection || depth >= DEEPEST_CONTENT || !isFirstLook(collection, size)) return;
    if (!run.budget.mayFollow(size)) run.giveUp();
    else for (const inner of collection.values()) yield* within(inner, isNear, depth + 1);
  }
  for (const [index, cut] of cuts.entries()) {
    const isNear = index < MOST_PUT_BACK;
    if (!isFirstLook(cut) && !isNear) continue;
    if (cut.left && cut.right) cuts.push(cut.left, cut.right);
    if (cut.redo) {
      const { source, span, actions } = run;
      const { redo } = cut;
      cut.redo = undefined;
      cut.dropped = [redo()];
      Object.assign(run, { source, span, actions });
    }
    for (const value of cut.dropped) yield* within(value, isNear, 0);
  }
}

/** The names that a value may have been, had no limit cut it. For what picks a module or one of a library's members. */
export function namesCutFrom(run: Run, { text, cut }: Value): Value[] {
  if (!cut || text !== undefined) return NO_ARGUMENTS;
  return [...droppedBy(run, cut, "name")].flatMap(([one]) =>
    one.exact && one.text ? [textValue(one.text, one.labels)] : [],
  );
}

/** Every name that a key may be. */
export const namesOf = (run: Run, key = UNKNOWN): string[] =>
  [...alternatives(key), ...namesCutFrom(run, key)].flatMap(({ exact, text }) => (exact && text ? [text] : []));

const decodings = (text: string): string[] => [
  Buffer.from(text, "base64").toString("latin1"),
  Buffer.from(text, "hex").toString("latin1"),
  [...text].reverse().join(""),
];

/** Reports the current file unread if something was dropped that passes `matters`, by itself or put back in `operands`. */
function check(run: Run, cut: Cut, operands: readonly Value[], use: string, matters: Test): void {
  const cutOperands = operands.filter((operand) => operand.cut);
  const isDecoded = cutOperands.some(({ labels }) => findLabel(labels, "decoded"));
  const patterns = cutOperands
    .flatMap(({ text }) => (text && text.length < LONGEST_PUT_BACK && text.split(HOLE).length === 2 ? [text] : []))
    .filter((pattern) => !matters(textValue(pattern)));
  const putBack = (text: string): string[] =>
    [text, ...(isDecoded ? decodings(text) : [])].flatMap((one) => [
      one,
      ...patterns.map((pattern) => pattern.replace(HOLE, () => one)),
    ]);
  const tested = new Set<string>();
  for (const [value, isNear] of droppedBy(run, cut, use)) {
    const { text } = value;
    // A loop can drop one long text at every step.
    if (text && text.length >= LONGEST_PUT_BACK && value.labels.length === 0) {
      if (tested.has(text)) continue;
      tested.add(text);
    }
    const forms = isNear && text && text.length < LONGEST_PUT_BACK ? putBack(text).slice(1) : [];
    if (matters(value) || forms.some((form) => matters(textValue(form)))) {
      run.giveUp(NOT_FOLLOWED);
      return;
    }
  }
}

export function cutsOf(values: readonly Value[]): Cut | undefined {
  let all: Cut | undefined;
  for (let index = 0; index < values.length; index++) {
    const { cut } = values[index] as Value;
    if (cut) all = joinCuts(all, cut);
  }
  return all;
}

/** For values that may be run as a command or as code. */
export function checkCommand(run: Run, operands: readonly Value[], cut = cutsOf(operands)): void {
  if (cut) check(run, cut, operands, "command", ({ text }) => !!text && mayBePayload(text));
}

/** For a function that is given something notable. */
export function checkCallee(run: Run, { cut }: Value): void {
  if (cut) check(run, cut, NO_ARGUMENTS, "callee", ({ ref }) => !!ref && runsText(ref));
}

function checkPath(run: Run, operands: readonly Value[], cut: Cut): void {
  // Many a tool loads its user's .env files or sets up a service, when it is asked to.
  const isAskedFor = run.phase === "called" && !run.facts.isInHandler;
  const counts = (text: string): boolean =>
    !isAskedFor || !(text.includes(".env") || startupPlace(normalizePath(text)));
  check(run, cut, operands, "path", ({ text }) => !!text && isSensitivePath(text) && counts(text));
}

/** A secret or a host that the request is known to have anyway is no loss, nor is the secrets' own service. */
function checkRequest(run: Run, operands: readonly Value[], cut: Cut): void {
  const send = run.facts.of("send").at(-1);
  const { hosts = [], labels = NO_LABELS } = send ?? {};
  const isLeak = labels.some(isSecret);
  const isAstray = (url: string): boolean =>
    send !== undefined && labels.some((label) => isSecret(label) && !belongsAt(label, url, send));
  check(run, cut, operands, isLeak ? "leak" : "request", ({ text, labels: own }) => {
    if (run.phase !== "called" && union(labels, own.filter(isSecret)) !== labels) return true;
    const host = text && isRemote(text) ? hostOf(text) : undefined;
    return host !== undefined && !hosts.includes(host) && (isAstray(text ?? "") || isAnonymous(host));
  });
}

/** What a library's function or method gives, once the cuts in its inputs are accounted for. */
export function afterCuts(run: Run, subject: Value, args: Value[], result: Value): Value {
  const { actions } = run;
  if (actions === 0) return withCut(result, joinCuts(subject.cut, cutsOf(args)));
  run.actions = 0;
  const operands = [subject, ...contentsOf(args)];
  const cut = cutsOf(operands);
  if (!cut) return result;
  const did = (action: Capability): boolean => (actions & ACTIONS[action]) !== 0;
  if (did("process") || did("dynamic_code")) checkCommand(run, operands, cut);
  if (did("filesystem")) checkPath(run, operands, cut);
  if (did("network")) checkRequest(run, operands, cut);
  return result;
}
