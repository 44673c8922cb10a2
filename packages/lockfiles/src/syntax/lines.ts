/** Each miss reads to the end of the text, so after a few the finder gives up. */
const MOST_MISSES = 16;

/** Finds the lines of entries that a parser without positions has read. Ask in the order of the text. */
export class LineFinder {
  private at = 0;
  private line = 1;
  private nextBreak: number;
  private misses = 0;

  constructor(private readonly text: string) {
    this.nextBreak = text.indexOf("\n");
  }

  /** The line of the next `needle` that the sticky pattern `followedBy` comes after. */
  next(needle: string, followedBy?: RegExp): number | undefined {
    if (this.misses >= MOST_MISSES || needle.length > 2048) return undefined;
    for (let at = this.text.indexOf(needle, this.at); at >= 0; at = this.text.indexOf(needle, at + needle.length)) {
      if (followedBy) followedBy.lastIndex = at + needle.length;
      if (!followedBy || followedBy.test(this.text)) return this.moveTo(at + needle.length);
    }
    this.misses += 1;
    return undefined;
  }

  /** The line of the next JSON key of this name whose value is an object or a list. */
  key(name: string): number | undefined {
    return this.next(JSON.stringify(name), /\s*:\s*[{[]/y);
  }

  private moveTo(offset: number): number {
    for (; this.nextBreak >= 0 && this.nextBreak < offset; this.line += 1) {
      this.nextBreak = this.text.indexOf("\n", this.nextBreak + 1);
    }
    this.at = offset;
    return this.line;
  }
}
