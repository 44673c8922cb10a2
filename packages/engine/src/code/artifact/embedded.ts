// Code that stands inside a file of another kind: a page's scripts, and the commands of a build recipe.
import { decodeHTMLAttribute } from "entities";

export interface Embedded {
  text: string;
  /** The line of the file on which it starts. */
  line: number;
}

export const PAGE = /\.(?:x?html?|vue|svelte|astro|svg)$/i;

/** One attribute. A quoted value may hold `>`. */
const ATTRIBUTE = /[\s/]*([^\s/>][^\s/>=]*)(?:\s*=\s*(?:"([^"]*)"?|'([^']*)'?|([^\s>]*)))?/y;
const SCRIPT_TYPE = /^\s*$|script|module|babel|jsx/i;

function attributesAt(text: string, from: number): { attributes: [name: string, value: string][]; end: number } {
  const attributes: [string, string][] = [];
  let end = from;
  ATTRIBUTE.lastIndex = from;
  for (let match = ATTRIBUTE.exec(text); match; match = ATTRIBUTE.exec(text)) {
    attributes.push([(match[1] ?? "").toLowerCase(), decodeHTMLAttribute(match[2] ?? match[3] ?? match[4] ?? "")]);
    end = ATTRIBUTE.lastIndex;
  }
  return { attributes, end: text.indexOf(">", end) + 1 || text.length };
}

function lineCounter(text: string): (offset: number) => number {
  let [line, counted] = [1, 0];
  return (offset) => {
    line += text.slice(counted, offset).split("\n").length - 1;
    counted = offset;
    return line;
  };
}

/** Elements whose content is not markup, or not in every parser. */
const RAW_TEXT = /^(?:script|style|title|textarea|xmp|iframe|noembed|noframes|noscript)$/;

interface Markup {
  /** Where each comment starts and ends, as far as every parser agrees that it is one. */
  comments: [start: number, end: number][];
  /** Event handlers and `javascript:` addresses. */
  handlers: Embedded[];
}

function endOf(text: string, pattern: RegExp, from: number): number {
  pattern.lastIndex = from;
  return pattern.exec(text)?.index ?? text.length;
}

function markupOf(text: string): Markup {
  const markup: Markup = { comments: [], handlers: [] };
  const lineAt = lineCounter(text);
  const opener = /<(?:!--|!doctype[^<>]*>|[!?]|(\/?[a-z][^\s/>]*))/gi;
  let isCertain = true;
  for (let match = opener.exec(text); match; match = opener.exec(text)) {
    const [found, tag] = match;
    if (found === "<!--" && isCertain) {
      opener.lastIndex = endOf(text, /--!?>/g, match.index + 2);
      markup.comments.push([match.index, opener.lastIndex]);
    }
    isCertain &&= found.length > 2 || tag !== undefined;
    if (!tag) continue;
    const { attributes, end } = attributesAt(text, opener.lastIndex);
    for (const [name, value] of attributes) {
      const code = /^on[a-z]{3,}$/.test(name) ? value : /^\s*javascript:(.*)/is.exec(value)?.[1];
      if (code) markup.handlers.push({ text: code, line: lineAt(match.index) });
    }
    const name = tag.toLowerCase();
    const isRaw: boolean = name === "script" || (isCertain && RAW_TEXT.test(name));
    const close: number = isRaw ? endOf(text, new RegExp(`</${name}[\\s/>]`, "gi"), end) : end;
    isCertain &&= !text.slice(end, close).includes(name === "script" ? "<!--" : "<");
    opener.lastIndex = name === "script" ? close : end;
  }
  return markup;
}

/** Looks for every opening tag, even in an attribute, so that a slip in telling the markup cannot hide a script. */
function scriptsOf(text: string, { comments }: Markup): Embedded[] {
  const scripts: Embedded[] = [];
  const lineAt = lineCounter(text);
  const opener = /<script(?=[\s/>])/gi;
  let comment = 0;
  for (let match = opener.exec(text); match; match = opener.exec(text)) {
    while ((comments[comment]?.[1] ?? Infinity) <= match.index) comment++;
    if ((comments[comment]?.[0] ?? Infinity) < match.index) continue;
    const { attributes, end: start } = attributesAt(text, opener.lastIndex);
    opener.lastIndex = start;
    if (!SCRIPT_TYPE.test(attributes.find(([name]) => name === "type")?.[1] ?? "")) continue;
    opener.lastIndex = endOf(text, /<\/script[\s/>]/gi, start);
    const code = text.slice(start, opener.lastIndex).replace(/^(\s*)<!\[CDATA\[(.*)\]\]>/s, "$1$2");
    scripts.push({ text: code, line: lineAt(start) });
  }
  return scripts;
}

/** The code of a page or a component. In a component, attributes such as `onclick` mean other things. */
export function codeOfPage(path: string, text: string): Embedded[] {
  const markup = markupOf(text);
  return [...scriptsOf(text, markup), ...(/\.(?:vue|svelte|astro)$/i.test(path) ? [] : markup.handlers)];
}

const MAKEFILE = /(?:^|\/)(?:(?:gnu)?makefile|justfile)(?:\.\w+)?$|\.mk$/i;
const DOCKERFILE = /(?:^|\/)(?:docker|container)file(?:[.-][\w.-]+)?$|\.dockerfile$/i;

export const isRecipe = (path: string): boolean => MAKEFILE.test(path) || DOCKERFILE.test(path);

/** The file as a shell script, with the same lines: what is not a command is blanked. */
export function commandsOfRecipe(path: string, text: string): string {
  const isMake = MAKEFILE.test(path);
  let continues = false;
  const lines = text.split(/\r\n?|\n/).map((line) => {
    const opening = isMake
      ? /^\s+[@+-]*|^[^#]*?\$\(shell /.exec(line)
      : /^\s*(?:RUN|CMD|ENTRYPOINT)\s+(?:--\S+\s+)*/i.exec(line);
    const command = continues ? line : opening ? line.slice(opening[0].length) : "";
    continues = command.endsWith("\\");
    return isMake ? command.replace(/\$\((\w+)\)/g, "$${$1}").replaceAll("$$", "$") : command;
  });
  return lines.join("\n");
}
