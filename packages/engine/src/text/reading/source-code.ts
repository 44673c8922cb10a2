import { softLimit } from "../../limits.ts";

const CODE_LINE =
  /[;{}([,]$|^[)\]}]|^(?:import|from \S+ import|export|const|let|var|def|class|function|return|async|await|package|fi|done|esac|set -\w+)\b|^(?:if|for|while|elif|else|try|except|with)\b.{0,200}(?::|then|do)$|^[\w.$[\]"']{1,40} ?[+|]?= ?[^\s=]|^@?[\w.$]{1,80}\(/;
const COMMENT_LINE = /^(?:\/\/|\/\*|#)/;
const STRING_OR_COMMENT = /"[^"]{0,2000}"|(?<!\w)'[^']{0,2000}'|`[^`]{0,2000}`|\s(?:\/\/|\/\*|#).*/g;
/** Seven words in a row, or the like in a script without spaces. No programming language has that. */
const SENTENCE = /(?:^| )(?:[\p{L},']{1,20} ){6}\p{L}|[\p{Script=Han}\p{Script=Hiragana}]{6}/u;
const LONGEST_LOOK = softLimit(300, "a line that holds a sentence anywhere is prose");

const isCodeLine = (line: string): boolean =>
  CODE_LINE.test(line.length > LONGEST_LOOK ? line.slice(0, LONGEST_LOOK - 1) + line.slice(-1) : line) &&
  !SENTENCE.test(line.replace(STRING_OR_COMMENT, ""));

/** A line that starts with a star is a comment in a program that has block comments, and a list item elsewhere. */
function commentTest(text: string): (line: string) => boolean {
  const hasBlockComments = /^\s{0,40}\/\*/m.test(text);
  return (line) => COMMENT_LINE.test(line) || (hasBlockComments && line.startsWith("*"));
}

/** Whether a file is a program rather than something written to be read. Fenced code does not count. */
export function isSourceCode(text: string): boolean {
  if (text.startsWith("#!")) return true;
  if (/^\s{0,20}---\r?\n/.test(text)) return false;
  let [code, other] = [0, 0];
  let isFenced = false;
  const isComment = commentTest(text);
  for (const line of text.split("\n").map((raw) => raw.trim())) {
    if (/^(?:```|~~~)/.test(line)) isFenced = !isFenced;
    else if (isFenced || line === "" || isComment(line)) continue;
    else if (isCodeLine(line)) code++;
    else other++;
  }
  return code > 0 && code >= other;
}

/** A program with its code and comments blanked. What is left is docstrings, or prose padded with code to pass for it. */
export function proseOfSource(text: string): string {
  const isComment = commentTest(text);
  return text
    .split("\n")
    .map((line) => (isComment(line.trim()) || isCodeLine(line.trim()) ? "." : line))
    .join("\n");
}
