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

/** The scripts of a page or a component. Comments are not skipped, since browsers disagree on where one ends. */
export function scriptsOfPage(text: string): Embedded[] {
  const scripts: Embedded[] = [];
  const lineAt = lineCounter(text);
  const opener = /<script(?=[\s/>])/gi;
  const closer = /<\/script[\s/>]/gi;
  for (let match = opener.exec(text); match; match = opener.exec(text)) {
    const { attributes, end: start } = attributesAt(text, opener.lastIndex);
    const type = attributes.find(([name]) => name === "type")?.[1] ?? "";
    opener.lastIndex = closer.lastIndex = start;
    if (!SCRIPT_TYPE.test(type)) continue;
    const end = closer.exec(text)?.index ?? text.length;
    scripts.push({ text: text.slice(start, end).replace(/<!\[CDATA\[|\]\]>(?=\s*$)/g, ""), line: lineAt(start) });
    opener.lastIndex = end;
  }
  return scripts;
}

/** The event handlers and `javascript:` addresses of a plain page. In a component such attributes mean other things. */
export function handlersOfPage(text: string): Embedded[] {
  const handlers: Embedded[] = [];
  const lineAt = lineCounter(text);
  const opener = /<[a-z][^\s/<>]*/gi;
  const closer = /<\/script/gi;
  for (let match = opener.exec(text); match; match = opener.exec(text)) {
    const { attributes, end } = attributesAt(text, opener.lastIndex);
    for (const [name, value] of attributes) {
      const code = /^on[a-z]{3,}$/.test(name) ? value : /^\s*javascript:(.*)/is.exec(value)?.[1];
      if (code) handlers.push({ text: code, line: lineAt(match.index) });
    }
    closer.lastIndex = end;
    opener.lastIndex = match[0].toLowerCase() === "<script" ? (closer.exec(text)?.index ?? text.length) : end;
  }
  return handlers;
}

const MAKEFILE = /(?:^|\/)(?:(?:gnu)?makefile|justfile)(?:\.\w+)?$|\.mk$/i;
const DOCKERFILE = /(?:^|\/)(?:docker|container)file(?:\.[\w.-]+)?$|\.dockerfile$/i;

export const isRecipe = (path: string): boolean => MAKEFILE.test(path) || DOCKERFILE.test(path);

/** The file as a shell script, with the same lines: what is not a command is blanked. */
export function commandsOfRecipe(path: string, text: string): string {
  const isMake = MAKEFILE.test(path);
  let continues = false;
  const lines = text.split(/\r?\n/).map((line) => {
    const opening = isMake
      ? /^\s+[@+-]*|^[^#]*?\$\(shell /.exec(line)
      : /^\s*(?:RUN|CMD|ENTRYPOINT)\s+(?:--\S+\s+)*/i.exec(line);
    const command = continues ? line : opening ? line.slice(opening[0].length) : "";
    continues = command.endsWith("\\");
    return isMake ? command.replace(/\$\((\w+)\)/g, "$${$1}").replaceAll("$$", "$") : command;
  });
  return lines.join("\n");
}
