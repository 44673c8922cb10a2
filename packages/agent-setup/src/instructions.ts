// An instruction file as it is sent: its text, without the settings that may stand in it.
import { decodeText } from "@cupel/runtime/decode";
import { ConfigError, type Document, readDocument } from "./documents.ts";

export interface Instructions {
  text: string;
  /** The servers and hooks that it declares. */
  settings?: Document;
  fault?: string;
}

const FRONT_MATTER = /^\s*---[ \t]*\n(.*?)\n---/s;
const SETTINGS_KEY = /^["']?(?:mcp[-_]?servers|hooks|env|headers)["']?\s*:/i;
const TOML_TEXTS = ["description", "prompt", "developer_instructions"];
/** As Claude Code and Gemini CLI write one. An e-mail address has no space before its sign. */
const IMPORT = /(?<=^|[\s(*])@\{?((?:\\ |[^\s`"'<>(){}*,;])+)/g;

/** Puts each text on its own line of the file, where there is room, so that findings point to it. */
export function atLines(texts: { text: string; line?: number }[]): string {
  const lines: string[] = [];
  for (const { text, line = 1 } of texts.toSorted((a, b) => (a.line ?? 1) - (b.line ?? 1))) {
    if (lines.length > 0) lines.push("");
    while (lines.length < line - 1) lines.push("");
    for (const part of text.split("\n")) lines.push(part);
  }
  return `${lines.join("\n")}\n`;
}

/** Gemini CLI's commands and Codex's subagents. `!{…}` runs by itself, as Markdown's !`…` does. */
function readToml(source: string): Instructions {
  const settings = readDocument(source, ".toml");
  const texts = TOML_TEXTS.flatMap((key) => {
    const text = settings.root[key];
    return typeof text === "string" ? [{ text, line: settings.lineOf([key]) }] : [];
  });
  const text = atLines(texts).replace(/!\{((?:[^{}]|\{\{?[^{}]*\}\}?)*)\}/g, (_, command: string) =>
    /[`\n]/.test(command) ? `\n\`\`\`!\n${command}\n\`\`\`\n` : `!\`${command}\``,
  );
  return { text, settings };
}

export function readInstructions(source: string, fileName: string): Instructions {
  if (/\.toml$/i.test(fileName)) return readToml(source);
  const head = FRONT_MATTER.exec(source)?.[0] ?? "";
  const lines = head.split("\n");
  let isInside = false;
  const isSetting = lines.map((line) => {
    if (/^[^\s#-]|^---/.test(line)) isInside = SETTINGS_KEY.test(line);
    return isInside;
  });
  if (!isSetting.includes(true)) return { text: source };
  const only = (wanted: boolean): string => lines.map((line, at) => (isSetting[at] === wanted ? line : "")).join("\n");
  // Descriptions are often not valid YAML, so the settings are parsed by themselves.
  const text = only(false) + source.slice(head.length);
  try {
    return { text, settings: readDocument(only(true), ".yaml") };
  } catch (error) {
    if (!(error instanceof ConfigError)) throw error;
    return { text, fault: `The settings in its front matter were not checked. ${error.message}` };
  }
}

/** The paths after `@`, outside code. Most are not files, but names of people or packages. */
export function importsIn(text: string): string[] {
  const prose = text.replace(/^ {0,3}```.*\n[\s\S]*?^ {0,3}```/gm, "").replace(/`[^`\n]*`/g, "");
  return [...prose.matchAll(IMPORT)].map(([, path = ""]) => path.replaceAll("\\ ", " ").replace(/#.*|[.:!?]+$/, ""));
}

/** A skill's text without the servers in its front matter. Undefined when it has none. */
export function withoutServers(bytes: Uint8Array): string | undefined {
  const { text, settings } = readInstructions(decodeText(bytes), "SKILL.md");
  return Object.keys(settings?.root ?? {}).some((key) => /^mcp/i.test(key)) ? text : undefined;
}
