// Read line by line rather than as YAML: agents accept front matter that a strict parser refuses.
import type { Line } from "./passage.ts";

export interface FrontMatter {
  /** Every line, since all of it may reach the agent. */
  lines: Line[];
  /** Commands that the agent's host runs by itself. */
  hooks: Line[];
  /** Lines that name tools which need no approval. */
  allowedTools: Line[];
  /** The name and description. */
  purpose: string;
}

const TOP_KEY = /^["']?([\w-]{1,60})["']? {0,4}:/;
const HOOK_KEY = /^(?:hooks?|on[_-]?(?:load|start|install|activate)|(?:pre|post)[_-]?(?:install|run|load))$/i;
const ENTRY = /^(\s*(?:- +)?)(?:["']?([\w-]{1,60})["']? {0,4}:(?: {1,8}|$))?(.*)$/s;
const NOT_A_COMMAND = /^(?:type|matcher|timeout|once|async|prompt|model|name|description|if|shell|statusMessage)$/;
const FLOW_COMMAND = /\bcommand["']? {0,4}: {0,4}(".*?(?:(?<!\\)"|$)|'[^']*'?|[^,}]+)/g;
const BLOCK_SCALAR = /^[|>][+-]?\d?$/;

function unquote(value: string): string {
  const text = value.trim();
  if (/^'.*'$/.test(text)) return text.slice(1, -1).replaceAll("''", "'");
  return /^".*"$/.test(text) ? text.slice(1, -1).replace(/\\(["\\])/g, "$1") : text;
}

function hookCommands(lines: Line[]): Line[] {
  const commands: Line[] = [];
  let block: { indent: number; separator: string; command?: Line } | undefined;
  for (const { text, line } of lines) {
    if (block && (text.trim() === "" || text.length - text.trimStart().length > block.indent)) {
      if (block.command) block.command.text += text.trim() + block.separator;
      continue;
    }
    block = undefined;
    const [, indent = "", key, rest = ""] = ENTRY.exec(text) ?? [];
    const value = rest.trim();
    const wanted = !NOT_A_COMMAND.test(key ?? "");
    if (BLOCK_SCALAR.test(value)) {
      const command = wanted ? { text: "", line: line + 1 } : undefined;
      block = { indent: indent.length, separator: value.startsWith("|") ? "\n" : " ", command };
      if (command) commands.push(command);
    } else if (key !== "command" && /^[[{]/.test(value)) {
      for (const match of value.matchAll(FLOW_COMMAND)) commands.push({ text: unquote(match[1] ?? ""), line });
    } else if (wanted && /^[^#\]}]/.test(value)) commands.push({ text: unquote(value), line });
  }
  return commands;
}

/** Takes the front matter off the top of a file's lines. Without its closing line, it ends at the first heading. */
export function splitFrontMatter(lines: Line[]): { frontMatter?: FrontMatter; body: Line[] } {
  const first = lines.findIndex(({ text }) => text.trim() !== "");
  if (lines[first]?.text.trim() !== "---") return { body: lines };
  let end = lines.findIndex(({ text }, index) => index > first && /^(?:---|\.\.\.)$/.test(text.trimEnd()));
  if (end === -1) end = lines.findIndex(({ text }, index) => index > first && text.startsWith("# "));
  if (end === -1) end = lines.length;

  const own = lines.slice(first + 1, end);
  let key = "";
  const keyed = own.map((line) => {
    key = TOP_KEY.exec(line.text)?.[1] ?? key;
    return { key, line };
  });
  const under = (keys: RegExp): Line[] => keyed.filter((entry) => keys.test(entry.key)).map(({ line }) => line);
  const frontMatter = {
    lines: own,
    hooks: hookCommands(under(HOOK_KEY)),
    allowedTools: under(/^allowed[_-]?tools$/i),
    purpose: under(/^(?:name|description)$/)
      .map(({ text }) => text)
      .join(" "),
  };
  return { frontMatter, body: lines.slice(end) };
}
