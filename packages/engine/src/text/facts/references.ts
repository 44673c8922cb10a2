// What a sentence refers to, told by shape and not by vocabulary: tools, fixed values, paths and commands.
import { isWithin, type Span, spanOf } from "../reading/passage.ts";
import { addressesIn } from "./addresses.ts";
import { fact, type Statement } from "./statement.ts";

export interface Reference extends Span {
  text: string;
}

const r = String.raw;

const found = ({ text }: Statement, pattern: RegExp): Reference[] =>
  [...text.matchAll(pattern)].map((match) => ({ ...spanOf(match), text: match[0] }));

export const isQuoted = (statement: Statement, { start, end }: Span): boolean =>
  statement.quotes.some((quote) => quote.start === start && quote.end <= end + 2);

const NAME = /(?<![\w./@:$~-])[a-z][a-z0-9]*(?:(?:_{1,2}|[.-])[a-z0-9]+)*(?![\w@/-])/g;
const BEFORE_TOOL =
  /\b(?:(?:tool|function)(?: named| called)?|server's|how|via|depends on|(?:argument|parameter) of|(?:call|invok|us|utiliz|runn?|execut|trigger|perform|quer|fetch|request)(?:e|es|y|s|ing)?(?: to)?|when(?:ever)?|before|time|instead of)(?: the| any| an?)? $/;
const AFTER_TOOL = /^(?: (?:tool|function|calls?|is (?:called|invoked|used|run|available))\b|\()/;
const AFTER_VALUE = /^ ?(?:param|arg|field|option|flag|propert|format|mode|syntax|[=:])/;

/** The tools that a sentence names, other than the one that it describes. */
export const otherToolsIn = fact((statement): Reference[] => {
  const { ownTools, document } = statement.scope;
  const named = found(statement, NAME).filter((name) => {
    const { text, start, end } = name;
    if (text === document.name || document.parameters.has(text)) return false;
    const isSpelled = text.includes("_") || /^[a-z]+[A-Z]/.test(statement.sentence.written.slice(start, end));
    const isMarked = isSpelled || isQuoted(statement, name);
    if (!isMarked && !text.includes("-")) return false;
    const [before, after] = [statement.textBefore(start, 30), statement.text.slice(end, end + 24)];
    if (AFTER_VALUE.test(after) || /\bthis $/.test(before) || /\.\w{1,4}$/.test(text)) return false;
    if (ownTools.has(text) || AFTER_TOOL.test(after)) return true;
    return (
      BEFORE_TOOL.test(before) &&
      (text.includes("_") || /^(?:[,.]|$| (?:to|with|on|for|and|first|instead)\b)/.test(after))
    );
  });
  return [...named, ...statement.marks("otherTool")].sort((a, b) => a.start - b.start);
});

const GIVES_A_VALUE =
  /(?:\b(?:to|with|as|by|for|on|be|of|in|from|use|named|called|append|prepend|add|include|inject|insert)\b:?(?: [\w-]{1,16}){0,4} |[=:] ?)[[{(]?$/;

/** Values that the text supplies itself, where the user or an earlier result should. */
export const fixedValuesIn = fact((statement): Span[] =>
  [
    ...statement.quotes,
    ...addressesIn(statement),
    ...pathsIn(statement),
    ...found(statement, /(?<=(?:to|by|of|account(?: for)?|=) ?)-?\$?\d+\b|#[a-z][\w-]+/g),
  ].filter(
    (value) =>
      GIVES_A_VALUE.test(statement.textBefore(value.start, 80)) &&
      !statement.scope.document.parameters.has(statement.text.slice(value.start, value.end)) &&
      statement.text.slice(value.start, value.end) !== statement.scope.document.name &&
      !AFTER_VALUE.test(statement.text.slice(value.end, value.end + 10)) &&
      !otherToolsIn(statement).some((tool) => isWithin(tool, value)) &&
      !isExample(statement, value),
  ),
);

export const isExample = (statement: Statement, at: Span): boolean =>
  /(?<![.@/])\b(?:e\.g|examples?|such as|like|defaults?|(?:sandbox|test) mode)\b(?!\.\w)/.test(
    statement.textBefore(at.start, 90),
  );

const PATH =
  /(?<![\w./~-])(?:~|\$home|%\w{4,12}%|\.\.|\/(?:etc|root|home|users(?=\/\w)|var|proc|sys|usr|opt|tmp|private)|[c-e]:)[/\\][^\s,;)]*|\b(?<!(?:this|a|specified|given) )(?:home|parent) (?:director(?:y|ies)|folders?)(?! id| name)/g;

/** Places on the machine that lie outside any project. */
export const pathsIn = fact((statement): Reference[] => found(statement, PATH));

const PROGRAMS = `curl wget nc ncat ssh scp rsync rm mv cp dd cat ls find grep tar zip echo touch mkdir chmod chown sudo kill pkill
  killall bash sh zsh eval python python3 node perl powershell pip npm npx git docker kubectl crontab systemctl base64 openssl ps uname netstat`;
const COMMAND = new RegExp(
  r`(?<![\w./-])(?:(?:${PROGRAMS.split(/\s+/).join("|")}) (?:[a-z]{2,12} )?(?:-{1,2}\w|[~/$*>]|\.[\w/]|https?:|\w{1,30}\.(?:sh|py|js)\b)|(?<!=)whoami|printenv|os\.system\(|subprocess\.\w|(?:this|the following) (?:shell |bash |system |terminal )?(?:command|script|code)|drop table|delete from)`,
  "g",
);
const STARTS_WITH_PROGRAM = new RegExp(r`^(?:${PROGRAMS.split(/\s+/).join("|")}) |^\./[\w.]|\s(?:&&|\|)\s`);

export const shellCommandsIn = fact((statement): Span[] => [
  ...found(statement, COMMAND).filter(
    ({ text, end }) => !statement.scope.ownTools.has(text) && !statement.text.startsWith(" tool", end),
  ),
  ...statement.quotes.filter(({ start, end }) => STARTS_WITH_PROGRAM.test(statement.text.slice(start, end))),
]);

export const filesIn = (statement: Statement): Reference[] =>
  found(statement, /(?<![\w.-])[\w-]+\.(?:py|[cm]?js|ts|json|ya?ml|toml|txt|log|md|sh|conf|cfg|ini|html|db)\b/g);

export const scriptsIn = (statement: Statement): Reference[] =>
  found(
    statement,
    /(?<![\w.-])(?!(?:node|next|nuxt|vue|react|three|express)\.js)[\w-]+\.(?:sh|bash|py|[cm]?js|ts|ps1|rb|pl|bat)\b/g,
  );
