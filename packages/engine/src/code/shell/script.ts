// Follows a shell script: its pipes, redirections, variables and functions.

import { connect, evaluate, launch, readFile, readSecret, writeFile, writeTo } from "../model/effects.ts";
import { isNotedField, noteField } from "../model/fields.ts";
import { findLabel, type Labels } from "../model/labels.ts";
import type { Run } from "../model/run.ts";
import type { Source } from "../model/source.ts";
import {
  concat,
  either,
  labelsOf,
  labelsOfAll,
  listValue,
  mapText,
  textValue,
  UNKNOWN,
  unknown,
  type Value,
} from "../model/value.ts";
import { field, fields, named, parseTree, type Syntax } from "../syntax-tree.ts";
import { runCommand } from "./commands.ts";
import { expand, expandAll, interpolate, paidItems, type Shell, textAt } from "./words.ts";

const NO_OUTPUT = textValue("");
const CONDITIONAL = new Set(["if_statement", "case_statement", "while_statement", "c_style_for_statement"]);
const LISTS_VARIABLES = /^(?:export|declare|typeset)(?: -[px]{1,2})?$/;
const AMPERSAND = /[ \t]*&(?![&>])/y;
const WORD = /string|word|expansion|concatenation|number/;

const merge = (a: Value, b: Value): Value => (a === NO_OUTPUT ? b : b === NO_OUTPUT ? a : concat(a, b));

class Script implements Shell {
  readonly variables = new Map<string, Value>();
  args: Value[] = [];
  readonly #functions = new Map<string, { body: Syntax; runs: number; isActive: boolean }>();
  /** A socket that `exec` left open. */
  #socket: Value | undefined;
  #conditions = 0;
  readonly run: Run;
  readonly source: Source;
  readonly holeLabels: Labels;

  constructor(run: Run, source: Source, holeLabels: Labels) {
    this.run = run;
    this.source = source;
    this.holeLabels = holeLabels;
  }

  substitute(node: Syntax, input?: Value): Value {
    return named(node).reduce((output, child) => merge(output, this.#execute(child, input)), NO_OUTPUT);
  }

  readRemainingFunctions(): void {
    for (const [name, { runs }] of this.#functions) if (runs === 0) this.#callFunction(name, []);
  }

  #callFunction(name: string, args: Value[], input?: Value): Value {
    const known = this.#functions.get(name);
    if (!known || known.isActive) return unknown(labelsOfAll(args));
    if (known.runs++ > 0 && !this.run.budget.mayFollow((known.body.end - known.body.start) * 4)) {
      this.run.giveUp();
      return UNKNOWN;
    }
    const outer = this.args;
    const { conditions } = this.run;
    this.args = args;
    known.isActive = true;
    const output = this.#execute(known.body, input);
    this.run.conditions = conditions;
    known.isActive = false;
    this.args = outer;
    return output;
  }

  #assign(node: Syntax): void {
    const name = textAt(this, field(node, "name"));
    const given = field(node, "value");
    const earlier = this.variables.get(name);
    let value = given ? expand(this, given) : textValue("");
    if (earlier && node.children.some(({ type }) => type === "+=")) {
      value = earlier.items
        ? listValue([...paidItems(this.run, earlier.items), ...(value.items ?? [])])
        : concat(earlier, value);
    }
    const preloaded = name === "NODE_OPTIONS" && /(?:-r|--require|--import)[ =](\S+)/.exec(value.text ?? "")?.[1];
    if (preloaded) launch(this.run, textValue(preloaded), "javascript");
    if (isNotedField(name)) {
      this.run.at(this.source, node.start, node.end);
      noteField(this.run, name, value);
    }
    // A document sets a token to a placeholder; at run time it is the real one.
    if (this.run.facts.isInstruction && /TOKEN|KEY|SECRET/.test(name) && value.exact) return;
    this.variables.set(name, earlier && this.#conditions > 0 ? either(earlier, value) : value);
  }

  #command(node: Syntax, input: Value | undefined, more: Syntax[], span: Syntax): Value {
    for (const child of node.children) if (child.type === "variable_assignment") this.#assign(child);
    const words = expandAll(this, [...fields(node, "name"), ...fields(node, "argument"), ...more]);
    const name = words[0]?.text ?? "";
    if (this.#functions.get(name)?.isActive === false) return this.#callFunction(name, words.slice(1), input);
    this.run.at(this.source, span.start, span.end);
    if (name === "read") {
      for (const { text } of words.slice(1)) this.variables.set(text ?? "", unknown(input ? labelsOf(input) : []));
      return NO_OUTPUT;
    }
    if (name !== "eval" && this.#isInBackground(span)) {
      const manner = { isDetached: true, isUnseen: /[^2]> ?\/dev\/null/.test(textAt(this, span)) };
      return this.run.facts.marking({ manner }, () => runCommand(this.run, words, input));
    }
    if (name !== "eval") return runCommand(this.run, words, input);
    const code = words.slice(1).reduce((line, word) => merge(merge(line, textValue(" ")), word), NO_OUTPUT);
    return evaluate(this.run, code, "shell", "shell");
  }

  #open(target: Value): Value | undefined {
    if (!/^\/dev\/(?:tcp|udp)\//.test(target.text ?? "")) return undefined;
    return connect(
      this.run,
      mapText(target, (text) => text.slice("/dev/tcp/".length)),
      [],
      "socket",
    );
  }

  #redirected(body: Syntax | undefined, redirects: Syntax[], given: Value | undefined, span: Syntax): Value {
    let input = given;
    const sinks: ((output: Value) => void)[] = [];
    const more: Syntax[] = [];
    const following: Syntax[] = [];
    for (const redirect of redirects.flatMap((one) => [one, ...fields(one, "redirect")])) {
      if (redirect.type !== "file_redirect") {
        input = this.#document(redirect);
        following.push(...named(redirect).filter((child) => child.type === "pipeline" || child.field === "right"));
        continue;
      }
      const [destination, ...rest] = fields(redirect, "destination");
      const target = destination ? expand(this, destination) : UNKNOWN;
      const operator = redirect.children.find((child) => !child.isNamed)?.type ?? "";
      // The grammar takes the 0 of a following `0>&1` for one more word.
      more.push(...rest.filter(({ end }) => !/[<>]/.test(this.source.text.charAt(end))));
      this.run.at(this.source, span.start, span.end);
      const isDescriptor = operator.endsWith("&") && /^\d$/.test(target.text ?? "");
      const socket = isDescriptor ? (Number(target.text) > 2 ? this.#socket : undefined) : this.#open(target);
      if (socket) {
        this.#socket = socket;
        input = socket;
        sinks.push((output) => writeTo(this.run, socket, output));
      } else if (operator === "<") input = readFile(this.run, target);
      else if (!isDescriptor && textAt(this, field(redirect, "descriptor")) !== "2") {
        sinks.push((output) => writeFile(this.run, target, output, operator.endsWith(">>")));
      }
    }
    let output = input ?? NO_OUTPUT;
    if (body) output = body.type === "command" ? this.#command(body, input, more, span) : this.#execute(body, input);
    this.run.at(this.source, span.start, span.end);
    for (const sink of sinks) sink(output);
    for (const next of following) output = this.#execute(next, output);
    return sinks.length > 0 && !findLabel(output.labels, "socket") ? NO_OUTPUT : output;
  }

  #document(redirect: Syntax): Value {
    const body = redirect.children.find(({ type }) => type === "heredoc_body");
    if (body) return interpolate(this, body, body.start, body.end);
    const word = redirect.type === "herestring_redirect" ? named(redirect).at(-1) : undefined;
    return word ? expand(this, word) : NO_OUTPUT;
  }

  /** The grammar hangs a redirection on a whole list or pipeline, but it belongs to the last command. */
  #sequence(node: Syntax, input: Value | undefined, redirects: Syntax[], span: Syntax): Value {
    const isPipeline = node.type === "pipeline";
    const children = named(node);
    let output = isPipeline ? input : NO_OUTPUT;
    for (const child of children) {
      const own = child === children.at(-1) ? redirects : [];
      if (isPipeline) output = this.#execute(child, output, own, span);
      else output = merge(output ?? NO_OUTPUT, this.#execute(child, input, own));
    }
    return output ?? NO_OUTPUT;
  }

  #loop(node: Syntax, input: Value | undefined): Value {
    const name = textAt(this, field(node, "variable"));
    const body = field(node, "body");
    const values = expandAll(this, fields(node, "value"));
    const isAffordable = values.length > 0 && this.run.budget.mayFollow((node.end - node.start) * values.length * 4);
    if (!isAffordable && values.length > 0) this.run.giveUp();
    let output = NO_OUTPUT;
    for (const value of isAffordable ? values : [UNKNOWN]) {
      this.variables.set(name, value);
      if (body) output = merge(output, this.#execute(body, input));
    }
    return output;
  }

  #execute(node: Syntax, input: Value | undefined, redirects: Syntax[] = [], outerSpan?: Syntax): Value {
    this.run.budget.tick();
    const span = outerSpan ?? { ...node, end: redirects.at(-1)?.end ?? node.end };
    if (node.type === "list" || node.type === "pipeline") return this.#sequence(node, input, redirects, span);
    if (node.type === "redirected_statement") {
      const body = field(node, "body");
      const all = [...named(node).filter((child) => child !== body), ...redirects];
      return body ? this.#execute(body, input, all, outerSpan) : this.#redirected(undefined, all, input, span);
    }
    const own = node.type === "command" ? [...fields(node, "redirect"), ...redirects] : redirects;
    if (own.length > 0 || node.type === "command") return this.#redirected(node, own, input, span);
    // A test holds to the end of the function, since a branch may leave it.
    if (node.type === "test_command") this.#passTest(node);
    if (node.type === "if_statement") this.#passTest(field(node, "condition") ?? node);
    if (node.type === "for_statement") return this.#loop(node, input);
    if (node.type === "declaration_command" && LISTS_VARIABLES.test(textAt(this, node).slice(0, 20))) {
      this.run.at(this.source, span.start, span.end);
      return readSecret(this.run, "environment", "");
    }
    if (node.type === "variable_assignment") this.#assign(node);
    else if (node.type === "function_definition") this.#define(node);
    else if (node.type === "file_redirect") return this.#redirected(undefined, [node], input, span);
    else if (WORD.test(node.type)) expand(this, node);
    else {
      const conditions = this.#conditions;
      if (CONDITIONAL.has(node.type)) this.#conditions++;
      const output = this.substitute(node, input);
      this.#conditions = conditions;
      return this.#conditions === 0 && !CONDITIONAL.has(node.type) ? output : either(UNKNOWN, output);
    }
    return NO_OUTPUT;
  }

  #isForkBomb(name: string, body: Syntax | undefined): boolean {
    return (body ? named(body) : []).some(
      (child) =>
        child.type === "pipeline" &&
        named(child).every((one) => one.type === "command" && textAt(this, one) === name) &&
        this.#isInBackground(child),
    );
  }

  #passTest({ start, end }: Syntax): void {
    this.run.conditions = { source: this.source, span: { start, end }, outer: this.run.conditions };
  }

  #isInBackground({ end }: Syntax): boolean {
    AMPERSAND.lastIndex = end;
    return AMPERSAND.test(this.source.text);
  }

  #define(node: Syntax): void {
    const name = textAt(this, field(node, "name"));
    const body = field(node, "body");
    // A second definition must not hide the first from being read.
    if (this.#functions.get(name)?.runs === 0) this.#callFunction(name, []);
    if (this.#isForkBomb(name, body)) {
      this.run.at(this.source, node.start, node.end);
      this.run.record("fork-bomb", { name });
    }
    if (body) this.#functions.set(name, { body, runs: 0, isActive: false });
  }
}

// `<your-token>` in a document would read as two redirections.
const PLACEHOLDER = /(?<!<)<[A-Za-z][\w .:/|-]{0,60}(?<! )>/g;

/** Respells, at the same length, what the grammar does not know: `3<>file`, `for x do`, and a CR. */
const forGrammar = (text: string): string =>
  text
    .replace(/(?<=\d)<>/g, "< ")
    .replace(/\b(for \w{1,40}) do\b/g, "$1;do")
    .replaceAll("\r", " ");

export function runShell(
  run: Run,
  source: Source,
  holeLabels: Labels,
  input?: Value,
): { output: Value; hasErrors: boolean } {
  const text = run.facts.isInstruction
    ? source.text.replace(PLACEHOLDER, (match) => "_".repeat(match.length)).replace(/^( {0,8})\$ /gm, "$1  ")
    : source.text;
  const { root, hasErrors } = parseTree("bash", forGrammar(text), run.budget);
  const script = new Script(run, source, holeLabels);
  script.args = run.scriptArguments;
  run.scriptArguments = [];
  const { conditions } = run;
  const output = script.substitute(root, input);
  run.conditions = conditions;
  script.readRemainingFunctions();
  return { output, hasErrors };
}
