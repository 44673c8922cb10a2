/** How far around an address its context is read. The bound keeps the work per address constant. */
export const REACH = 100;

export function lineBefore(text: string, at: number): string {
  const window = text.slice(Math.max(0, at - REACH), at);
  return window.slice(window.lastIndexOf("\n") + 1);
}

export function lineAfter(text: string, at: number): string {
  const window = text.slice(at, at + REACH);
  const end = window.indexOf("\n");
  return end < 0 ? window : window.slice(0, end);
}
