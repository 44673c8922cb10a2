import { visible } from "@cupel/contract/text";

/** Hostile text made safe for a terminal, and for a CI log, where GitHub obeys `##[command]` anywhere in a line. */
export const inert = (text: string): string => visible(text).replaceAll("##[", "##\\u{5b}");

const isTerminal = (stream: NodeJS.WriteStream): boolean => stream.isTTY === true && process.env.TERM !== "dumb";

export const wantsColour = (): boolean => isTerminal(process.stdout) && !process.env.NO_COLOR;

const CLEAR_LINE = "\r\x1b[K";
const BAR_WIDTH = 24;
/** A CI log gets a line this often, so that a long run does not look stuck. */
const LOG_EVERY_MS = 15_000;

let barShown = false;
let lastLogged = Date.now();

export function clearProgress(): void {
  if (barShown) process.stderr.write(CLEAR_LINE);
  barShown = false;
}

/** A line on stderr, since stdout is for results. */
export function say(line: string): void {
  clearProgress();
  lastLogged = Date.now();
  process.stderr.write(`${inert(line)}\n`);
}

export function showProgress(done: number, total: number, label: string): void {
  const text = `${done}/${total} ${label}`;
  if (isTerminal(process.stderr)) {
    const filled = Math.round((BAR_WIDTH * done) / Math.max(1, total));
    const line = `${"█".repeat(filled)}${"░".repeat(BAR_WIDTH - filled)} ${text}`;
    process.stderr.write(`${CLEAR_LINE}${line.slice(0, (process.stderr.columns || 80) - 1)}`);
    barShown = true;
  } else if (Date.now() - lastLogged > LOG_EVERY_MS) {
    say(text);
  }
}

/** True without asking when nobody is there to answer. */
export async function confirm(question: string): Promise<boolean> {
  if (!process.stdin.isTTY || !process.stderr.isTTY) return true;
  const { createInterface } = await import("node:readline/promises");
  const prompt = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await prompt.question(`${question} [y/N] `).catch(() => "");
  prompt.close();
  return /^y/i.test(answer);
}
