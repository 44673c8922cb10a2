import { plural } from "@cupel/contract/text";

export const number = (n: number): string => n.toLocaleString("en");

export const words = (name: string): string => name.replace(/[_-]/g, " ");

const UNITS = [
  ["year", 365 * 86_400],
  ["month", 30 * 86_400],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

export function ago(time: string | null | undefined): string {
  if (!time) return "never";
  const seconds = (Date.now() - Date.parse(time)) / 1000;
  const unit = UNITS.find(([, length]) => seconds >= length);
  return unit ? `${plural(Math.floor(seconds / unit[1]), unit[0])} ago` : "just now";
}

export const day = (time: string): string => time.slice(0, 10);

/** A tool's text is read as a file whose name the service made up, and so is a paste. */
export function placeName(file: string, line?: number): string {
  const tool = /^mcp\/tools\/(.+?)(?:~\d+)?\.txt$/s.exec(file)?.[1];
  if (tool) return `The tool ${tool}`;
  if (file === "mcp/instructions.txt") return "The server’s instructions";
  if (file === "mcp/tools") return "The list of tools";
  if (file === "inline") return line ? `Line ${line}` : "The pasted text";
  return line ? `${file}:${line}` : file;
}
