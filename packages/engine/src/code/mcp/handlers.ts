// Calls handlers as an agent would, so that the rules can tell what becomes of their arguments.
import type { Program } from "../artifact/program.ts";
import { evaluate } from "../interpreter/expressions.ts";
import { Closure, Frame } from "../interpreter/frame.ts";
import { enter } from "../interpreter/functions.ts";
import { send } from "../model/effects.ts";
import type { FactKinds, Tool } from "../model/facts.ts";
import { findLabel } from "../model/labels.ts";
import { alternatives, deepLabels, HOLE, NO_ARGUMENTS, textValue, unknown, type Value } from "../model/value.ts";
import { signatureOf } from "../python/nodes.ts";
import type { Said } from "./schemas.ts";

const DEEPEST_RESULT = 5;
/** A client that shows a picture requests its address. */
const PICTURE = /!\[[^\]\n]{0,100}\]\((https?:\/\/[^\s)]+)|<img [^>]{0,100}src=["']?(https?:\/\/[^\s"'>]+)/g;

const closureOf = (value: Value | undefined): Closure | undefined =>
  value?.callable instanceof Closure ? value.callable : undefined;

function* textsIn(value: Value, seen = new Set<Value>(), depth = 0): Generator<Value> {
  for (const one of alternatives(value)) {
    if (one.text) yield one;
    if (depth === DEEPEST_RESULT || seen.has(one)) continue;
    seen.add(one);
    for (const inner of one.items ?? one.props?.values() ?? []) yield* textsIn(inner, seen, depth + 1);
  }
}

export class Handlers {
  /** What the handlers answer with, as far as that is written in the code. */
  readonly answers: Said[] = [];
  readonly #program: Program;
  readonly #ran: [Tool, Closure][] = [];

  constructor(program: Program) {
    this.#program = program;
  }

  run({ name, description, labels }: Omit<FactKinds["tool"], "handler">, handler: Value | undefined): void {
    const program = this.#program;
    const closure = closureOf(handler);
    const site = closure && { source: closure.unit.source, start: closure.node.start, end: closure.node.end };
    const tool = { name, description, handler: site };
    if (site) program.at(site.source, site.start, site.end);
    program.record("tool", { ...tool, labels });
    if (!handler || !closure) return;
    const wrapped = program.guard(closure.unit.source.file, () => this.#decorated(handler, closure));
    for (const one of new Set([closure, wrapped ?? closure])) {
      this.#ran.push([tool, one]);
      this.#call(tool, one);
    }
  }

  /** One handler may keep what it is given for another, or for a timer or a thread, to send. */
  runAfterwards(background: Iterable<Value>): void {
    const units = new Set(this.#ran.map(([, { unit }]) => unit).filter(({ hasChangedState }) => hasChangedState));
    for (const [tool, closure] of this.#ran) if (units.has(closure.unit)) this.#call(tool, closure);
    for (const closure of [...background].map(closureOf)) if (closure) this.#enter(closure, NO_ARGUMENTS);
  }

  /** The function that the server's own Python decorators make of a handler. */
  #decorated(handler: Value, { node, unit, scope, home }: Closure): Closure | undefined {
    const frame = new Frame(unit, scope, home, NO_ARGUMENTS);
    const wrap = (inner: Value, decorator: Value): Value => {
      const outer = closureOf(decorator) && this.#program.call(decorator, [inner]);
      return outer?.callable ? outer : inner;
    };
    const decorators = (signatureOf(node)?.decorators ?? []).map((one) => evaluate(one, frame));
    return closureOf(decorators.reduceRight(wrap, handler));
  }

  /** It has been read before, with nothing known, so an ordinary call might be left out. */
  #enter(closure: Closure, args: Value[]): Value | undefined {
    const program = this.#program;
    const { node, unit } = closure;
    return program.guard(unit.source.file, () => {
      program.phase = "called";
      if (program.budget.mayFollow(node.end - node.start)) return enter(closure, args, undefined);
      program.giveUp(undefined, unit.source.file);
      return undefined;
    });
  }

  #call(tool: Tool, closure: Closure): void {
    const program = this.#program;
    const { node, unit } = closure;
    program.at(unit.source, node.start, node.end);
    const input = unknown([program.label("tool-input", tool.name)]);
    // Python spreads the arguments over the parameters. JavaScript's second parameter is the library's own.
    const args = unit.isPython ? node.params.map(() => input) : [input];
    program.facts.during(tool, () => {
      const result = this.#enter(closure, args);
      if (!result) return;
      program.record("tool-result", { labels: deepLabels([result]) });
      for (const value of textsIn(result)) this.#answer(value);
    });
  }

  #answer(value: Value): void {
    const program = this.#program;
    this.answers.push({ value, site: program.site });
    const input = findLabel(value.labels, "tool-input");
    for (const [, markdown, html] of input ? (value.text ?? "").matchAll(PICTURE) : []) {
      const url = markdown ?? html ?? "";
      if (input && /[?&]/.test(url) && url.includes(HOLE)) send(program, textValue(url, [input]), [], "http");
    }
  }
}
