// A shell line: what its commands start, and the line itself for the code rules, without its secrets.
import { isNamedLikeCode } from "../scripts.ts";
import { isPlace, MASK, maskSecrets, SECRET_NAME } from "../secrets.ts";
import { steering } from "./environment.ts";
import { type Context, combine, type Launch, type Starter, unresolved } from "./launch.ts";
import { expand, pathOf } from "./paths.ts";
import { isSystemTool } from "./programs.ts";
import { parseLine, type Step, type Word } from "./shell.ts";

const LONGEST_LINE = 32_000;

const isLiteral = ({ text }: Word): boolean => !/[$`]|[<>]\(/.test(text);

/** Whether all that a command runs is read elsewhere, so that the rules need not see its arguments. */
const isReadElsewhere = ({ sources, scripts, images, lines }: Launch): boolean =>
  sources.length + scripts.length + images.length + lines.length > 0;

/** A value matters to the rules only if the line goes on to use it. */
const privateValues = ({ assignments }: Step, text: string): Word[] =>
  assignments.filter((value) => {
    const isUsed = new RegExp(String.raw`\$\{?${value.name.replace(/\W/g, "")}\b`).test(text);
    return isLiteral(value) && (!isUsed || (SECRET_NAME.test(value.name) && !isPlace(value.text)));
  });

function privateArguments({ words: [program, ...args] }: Step, launch: Launch): Word[] {
  if (isSystemTool(program?.text ?? "")) return [];
  // The rules may know an installed program, so it keeps the arguments that read as words.
  if (!isReadElsewhere(launch) && launch.unchecked.length === 0) {
    return launch.withheld.length > 0 ? args.filter(({ text }) => /^(?=.*[\dA-Z])\w[\w+=!#%^*-]{7,}$/.test(text)) : [];
  }
  const isCode = ({ text }: Word): boolean => launch.lines.length > 0 && /[\s(]/.test(text);
  const isFlag = ({ text }: Word): boolean => /^--?[a-z][a-z-]*$/i.test(text);
  const isPath = ({ text }: Word): boolean => /^(?:~|\.{0,2})\/[\w./-]*$/.test(text) || isNamedLikeCode(text);
  return args.filter((word) => isLiteral(word) && !isFlag(word) && !isPath(word) && !isCode(word));
}

function withMasks(text: string, hidden: Word[]): string {
  let result = "";
  let at = 0;
  for (const { start, end } of hidden.toSorted((a, b) => a.start - b.start)) {
    if (start < at) continue;
    result += text.slice(at, start) + MASK;
    at = end;
  }
  return result + text.slice(at);
}

export function resolveLine(text: string, outer: Context, start: Starter): Launch {
  if (text.length > LONGEST_LINE) return unresolved("Its command line is too long to be read.");
  const { steps, isPlain, hasErrors } = parseLine(text);
  const context = { ...outer, variables: { ...outer.variables } };
  const parts: Partial<Launch>[] = hasErrors ? [unresolved("Its shell line could not be parsed.")] : [];
  const hidden: Word[] = [];
  let isNeeded = !isPlain || hasErrors;
  for (const step of steps) {
    const argv = step.words.map((word) => word.text);
    for (const { name, text: value } of step.assignments) {
      parts.push(steering(name, value, context));
      if (argv.length === 0) context.variables[name] = expand(value, context);
    }
    if (/^(?:cd|pushd|chdir|set-location)$/i.test(argv[0] ?? "")) context.cwd = pathOf(argv.at(-1) ?? "", context);
    const launch = argv.length > 0 ? start.command(argv, context) : combine([]);
    const ownArguments = privateArguments(step, launch);
    const isJudged = isReadElsewhere(launch) || launch.unchecked.length > 0;
    isNeeded ||= !isJudged || isSystemTool(argv[0] ?? "");
    hidden.push(...privateValues(step, text), ...ownArguments);
    parts.push(launch);
  }
  // A line within this one is sent by itself, with its own masks.
  const inner = steps.flatMap(({ words }) =>
    /^(?:ba|z|da)?sh$/.test(words[0]?.text ?? "")
      ? words.slice(2).filter((word) => isLiteral(word) && /\s/.test(word.text))
      : [],
  );
  if (isNeeded) parts.push({ lines: [maskSecrets(withMasks(text, [...hidden, ...inner]), context.secrets)] });
  return combine(parts);
}
