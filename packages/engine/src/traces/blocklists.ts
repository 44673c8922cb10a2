// Lists of addresses to keep away from, told by what introduces them.
import { lineBefore, REACH } from "./context.ts";

const LIST_NAME =
  /block(?!chain)|deny|denied|black|banned|forbid|disallow|bad(?!ge)|\biocs?\b|_iocs?\b|indicator|malicious|malware|threat|suspicious|phish/gi;
const ONE_ADDRESS_NAME = /(url|host|domain|ip|server|endpoint)["']?\s?[:=]$/i;
/** What leads from a name to its bracket: `= [`, `": {`, `: string[] = new Set([`. */
const TO_BRACKET = /[\w"' -]{0,40}[:=](?:[\w<>[\] ]{1,30}=)?\s{0,8}(?:[\w.<> ]{1,30}\()?[[({]/y;
const ITEM_PUNCTUATION = " \t\r\n\"'`,|^*.-";

function endOfBrackets(text: string, opener: number): number {
  let depth = 0;
  for (let at = opener; at < text.length; at++) {
    const char = text[at];
    if (char === "[" || char === "(" || char === "{") depth++;
    else if ((char === "]" || char === ")" || char === "}") && --depth === 0) return at;
  }
  return text.length;
}

/** A list without brackets: a YAML key, a heading or a sentence, and then its items. */
function followsLabel(text: string, at: number): boolean {
  let end = at;
  while (end > Math.max(0, at - REACH) && ITEM_PUNCTUATION.includes(text.charAt(end - 1))) end--;
  const line = lineBefore(text, end);
  const label = line.slice(Math.max(line.lastIndexOf(";"), line.lastIndexOf(",")) + 1);
  const isHeading = label.startsWith("#") && text.slice(end, at).includes("\n");
  return (isHeading || (/[:=]$/.test(label) && !ONE_ADDRESS_NAME.test(label))) && label.search(LIST_NAME) >= 0;
}

/** Answers for offsets that never decrease, reading each part of the text once. */
export class Blocklists {
  private searched = 0;
  private closesAt = 0;

  constructor(private readonly text: string) {}

  /** Whether the address at an offset is an item of a blocklist, or the first of a run of them. */
  holds(at: number): boolean {
    const { text } = this;
    const isAdFilter = text.startsWith("||", at - 2) && (at === 2 || text[at - 3] === "\n");
    return isAdFilter || this.isInBrackets(at) || followsLabel(text, at);
  }

  private isInBrackets(at: number): boolean {
    const from = Math.max(this.searched, this.closesAt, at - 2 * REACH);
    this.searched = at;
    for (const name of this.text.slice(from, at).matchAll(LIST_NAME)) {
      TO_BRACKET.lastIndex = from + name.index;
      if (TO_BRACKET.lastIndex < this.closesAt || !TO_BRACKET.test(this.text)) continue;
      this.closesAt = endOfBrackets(this.text, TO_BRACKET.lastIndex - 1);
    }
    return at < this.closesAt;
  }
}
