// Valid shell that the grammar refuses, spelled anew at the same length. Only the tree's shape comes from the new
// spelling: words are still taken from the text itself.
import type { Syntax, Tree } from "./syntax-tree.ts";

/** Without one of these, a stretch of shell cannot run a command. */
const SUBSTITUTES = /`|[$<>]\(|\$\{[\s|]/;

const MERE_TEXT = /^heredoc_(?:body|content)$/;

interface Simplification {
  pattern: RegExp;
  /** What the stretch must then parse as, or it was something else and may have held a command. */
  within: RegExp;
  respell(text: string): string;
}

const blank = (text: string): string => text.replace(/[^\n]/g, " ");

const SIMPLIFICATIONS: Simplification[] = [
  {
    // "${tag:+ (tag: $tag)}"
    pattern: /(?<![\\$])\$\{(?:[^{}'"\n]|\$\{\w+\})*\}/g,
    within: /^expansion$/,
    respell: (text) =>
      text.replace(/^(\$\{[!#]?\w*(?:\[[@*\w]*\])?(?::?[-+=?]|[#%/]{1,2})?)(.*)\}$/, (_, head: string, rest: string) =>
        /[-+=?#%/]$/.test(head) ? `${head}${rest.replace(/[()[\];|&<>]/g, ".")}}` : text,
      ),
  },
  {
    // [[ $a = *Debug* && ! $b == *c ]]
    pattern: /(?<=^|[\s;&|(])\[\[\s(?:(?!\[\[\s|\s\]\])[^;])+\s\]\]/g,
    within: /^test_command$/,
    respell: (text) => (/\s#|<</.test(text) || text.length < 7 ? text : `[[ x${" ".repeat(text.length - 6)}]]`),
  },
  {
    pattern: /\(\((?:[^()'"\n]|\([^()'"\n]*\))+\)\)/g,
    within: /^(?:arithmetic_expansion|compound_statement|test_command)$/,
    respell: (text) => (text.includes(";") ? text : `((1${blank(text.slice(5))}))`),
  },
  {
    // [ "$a" = ~ ]
    pattern: /(?<=^|[\s;&|(])\[ [^;&|<>[\]\n]+ \](?=[\s;])/g,
    within: /^test_command$/,
    respell: (text) => (/ #/.test(text) || !/[~\\(]/.test(text) ? text : `[ x${blank(text.slice(4))}]`),
  },
  {
    // case $a in ?*' '?*)
    pattern:
      /(?<=(?:\bin|;;)\s{1,80})(?:"[^"\\]{0,200}"|'[^']{0,200}'|\\.|[^\s"'\\();&<>#]|(?!(?<!\|) (?!\|)) |\\\n){1,200}\)/g,
    within: /^case_item$/,
    respell: (text) => (/["']/.test(text) ? `x${" ".repeat(text.length - 2)})` : text),
  },
];

/** These only add separators or turn signs into letters, so every command stays one. */
const SEPARATED: [RegExp, string][] = [
  // if (which cc) then
  [/(?<=\)|\]\]|;\s\}|\bfi|\bdone|\besac) (?=(?:then|do|fi|done|else|esac)(?:[\s;]|$))/g, ";"],
  // { if a; then b; fi }
  [/(?<=[;\n]\s{0,40}(?:fi|done|esac)) (?=\})/g, ";"],
  // IFS=: parts=($PATH)
  [/(?<=\w=\S{0,40}) (?=\w+=\()/g, ";"],
  // _{name}_completion() in a template
  [/(?<![$\\])\{(\w+)\}/g, "_$1_"],
];

function typeAround(root: Syntax, start: number, end: number): string {
  let node = root;
  for (let inner: Syntax | undefined = root; inner; inner = childAround(inner, start, end)) node = inner;
  return node.type;
}

function childAround({ children }: Syntax, start: number, end: number): Syntax | undefined {
  let [low, high] = [0, children.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((children[middle] as Syntax).start <= start) low = middle + 1;
    else high = middle;
  }
  const child = children[low - 1];
  return child && child.end >= end ? child : undefined;
}

/** The tree of the respelled text, if that parses without an error and hides no command. */
export function respellShell(text: string, parse: (text: string) => Tree): Tree | undefined {
  const changes: [start: number, end: number, isPlaced: (type: string) => boolean][] = [];
  let plain = text;
  for (const { pattern, within, respell } of SIMPLIFICATIONS) {
    // The first choice passes over lines of comment, which the tree leaves out.
    plain = plain.replace(new RegExp(`^[ \\t]*#.*|${pattern.source}`, "gm"), (found: string, start: number) => {
      if (found.trimStart().startsWith("#")) return found;
      const spelled = SUBSTITUTES.test(found) || !hasPairedQuotes(found) ? found : respell(found);
      // In a string or a here-document it is mere text, unless it holds what would end one.
      const isText = (type: string): boolean =>
        !found.includes("\n") && (MERE_TEXT.test(type) || (/string/.test(type) && !/["']/.test(found)));
      if (spelled !== found) changes.push([start, start + found.length, (type) => within.test(type) || isText(type)]);
      return spelled;
    });
  }
  for (const [pattern, replacement] of SEPARATED) plain = plain.replace(pattern, replacement);
  const tree = plain === text ? undefined : parse(plain);
  if (!tree || tree.hasErrors) return undefined;
  return changes.every(([start, end, isPlaced]) => isPlaced(typeAround(tree.root, start, end))) ? tree : undefined;
}

const hasPairedQuotes = (text: string): boolean => !/["']/.test(text.replace(/\\.|"(?:[^"\\]|\\.)*"|'[^']*'/gs, ""));
