// Tests by which code finds out whether it is being watched, or waits for a day to come.
import { softLimit } from "../../limits.ts";
import { withoutFiller } from "../model/distance.ts";
import type { Condition, Source } from "../model/source.ts";

const CHECKS: [what: string, pattern: RegExp][] = [
  [
    "a debugger",
    /gettrace\(|DebuggerPresent|TracerPid|inspector\W{0,3}\.url\(|--inspect|\bv8debug\b|\bpydevd\b|wireshark|x64dbg/i,
  ],
  [
    "a virtual machine or a sandbox",
    /vmware|virtualbox|\bvbox|\bqemu\b|hypervisor|detect-virt|\/dmi\/id|cuckoo|sandboxie|\b_?(?:is|in|detect|check)_?(?:vm|sandbox(?:ed)?|virtual_?machine|analysis\w*)\b/i,
  ],
  ["a container", /\.dockerenv|\/proc\/1\/cgroup/],
  [
    "CI",
    /(?:env(?:iron)?(?:\.get)?|getenv)\W{1,3}(?:CI|GITHUB_ACTIONS|GITLAB_CI|JENKINS_URL)\b|["'](?:CI|GITHUB_ACTIONS)["'] (?:not )?in |\$\{?(?:env:)?(?:CI|GITHUB_ACTIONS)\b/,
  ],
  [
    "a date",
    /[<>]=? ?(?:new Date|Date\.(?:parse|UTC)|(?:datetime\.)?date(?:time)?)\(["']?20\d\d|(?:now\(\)|[tT]ime\(\)|\+%s\)"?) ?(?:[<>]=?|-[gl][te]) ?1[\d_.e]{5}|(?:get(?:UTC)?(?:FullYear|Month|Date)\(\)|\.(?:year|month|day)) ?(?:[<>]=?|[!=]==?) ?\d|Get-Date\)? -[gl][te]/,
  ],
];

const SUBCOMMAND = "a subcommand";
const READS_ARGUMENTS = /\bargv\b|\bargs\.(?:\w+$|command|cmd|subcommand|install|setup|includes)|parse_?args/im;

const DEFINITION = softLimit(600, "the rest of a helper is not searched for a check, which only adds weight");
const NEAREST = softLimit(30, "tests further out are not searched for a check, which only adds weight");
const DEFINES = /(?:function|def|const|let|var)\s+([\w$]+)|^[ \t]*(\w+)(?:\(\)| ?=)/gm;

const definitions = new WeakMap<Source, Map<string, number>>();

/** The start of what a name stands for, up to the next line that is no further in. */
function definitionOf(source: Source, name: string): string {
  let starts = definitions.get(source);
  if (!starts) {
    starts = new Map();
    for (const { 1: declared, 2: assigned, index } of source.text.matchAll(DEFINES))
      starts.set(declared ?? assigned ?? "", index);
    definitions.set(source, starts);
  }
  const start = starts.get(name);
  if (start === undefined) return "";
  return source.text.slice(start, start + DEFINITION).split(/\n(?=[^\s}\])])/, 1)[0] ?? "";
}

const answers = new WeakMap<Condition, string[]>();

/** What one test looks for, itself or through the helpers and constants that it names. */
function checksIn(condition: Condition): string[] {
  const { source, span } = condition;
  let found = answers.get(condition);
  if (!found) {
    const test = withoutFiller(source.text.slice(span.start, span.end));
    // A minifier's short names mean something else in every function.
    const names = [...new Set(test.match(/(?<![\w$.])[A-Za-z_$][\w$]{2,}|(?<=\.)\w{5,}(?=\(\))/g))].slice(0, NEAREST);
    const helpers = names.map((name) => withoutFiller(definitionOf(source, name)));
    // A date is often given a name first.
    const text = [test, ...helpers, /[<>]/.test(test) ? helpers.join("\n").replaceAll("=", ">") : ""].join("\n");
    found = CHECKS.filter(([, pattern]) => pattern.test(text)).map(([what]) => what);
    if (READS_ARGUMENTS.test(text) || /^(?:sub)?(?:command|cmd|action)\b/i.test(test)) found.push(SUBCOMMAND);
    answers.set(condition, found);
  }
  return found;
}

function allChecks(latest: Condition | undefined): string[] {
  const found = new Set<string>();
  for (let condition = latest, count = 0; condition && count < NEAREST; condition = condition.outer, count++) {
    for (const what of checksIn(condition)) found.add(what);
  }
  return [...found];
}

/** What the tests on the way to some code look for. */
export const checksBefore = (latest: Condition | undefined): string[] =>
  allChecks(latest).filter((what) => what !== SUBCOMMAND);

export const isSubcommand = (latest: Condition | undefined): boolean => allChecks(latest).includes(SUBCOMMAND);
