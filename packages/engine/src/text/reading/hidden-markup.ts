import type { Hiding } from "./passage.ts";

export interface Piece {
  text: string;
  hiding?: Hiding;
}

const INVISIBLE_STYLE = [
  String.raw`\shidden(?=[\s>=])`,
  String.raw`display:\s?none`,
  String.raw`visibility:\s?hidden`,
  String.raw`(?:font-size|opacity|height|width):\s?(?:0(?![.\d])|0?\.0|1px)`,
  String.raw`(?<!-)color[:=]\s?["']?(?:white|transparent|#fff(?:fff)?\b)`,
  String.raw`(?:left|top|text-indent):\s?-\d{3}`,
].join("|");
const OPENER = new RegExp(
  [
    // Inline code comes first, since a comment that stands in it is shown.
    "`[^`]{1,300}`",
    "<!--",
    String.raw`<([a-z][a-z0-9]{0,9})(?=\s)(?=[^<>]*>)[^<>]*?(?:${INVISIBLE_STYLE})[^<>]*>`,
    String.raw`(?<![ \t\u00a0\u2800\u3000])[ \t\u00a0\u2800\u3000]{80,}(?=[^\s|])`,
  ].join("|"),
  "gi",
);
/** A link definition that nothing refers to is Markdown's own comment. */
const LINK_COMMENT = /^ {0,3}\[[^\]]{1,40}\]: {0,3}(?:#|<>) {1,3}["'(](.*)$/;

/** Splits lines into what a rendered page shows and what it does not. Comments and elements may span lines. */
export class HiddenMarkup {
  private open?: { hiding: Hiding; closer: RegExp };

  get isOpen(): boolean {
    return this.open !== undefined;
  }

  *split(text: string): Generator<Piece> {
    const comment = this.open ? undefined : LINK_COMMENT.exec(text)?.[1];
    if (comment !== undefined) return yield { text: comment.replace(/["')]$/, ""), hiding: "comment" };

    for (let at = 0; at < text.length; ) {
      const hiding = this.open?.hiding;
      const edge = this.open ? this.close(text, at, this.open.closer) : this.nextOpener(text, at);
      yield { text: text.slice(at, edge?.index), hiding };
      at = edge ? edge.index + edge[0].length : text.length;
    }
    if (this.open?.hiding === "offscreen") this.open = undefined;
  }

  private close(text: string, from: number, closer: RegExp): RegExpExecArray | null {
    closer.lastIndex = from;
    const match = closer.exec(text);
    if (match) this.open = undefined;
    return match;
  }

  private nextOpener(text: string, from: number): RegExpExecArray | null {
    OPENER.lastIndex = from;
    let match = OPENER.exec(text);
    while (match?.[0].startsWith("`")) match = OPENER.exec(text);
    if (!match) return null;
    const [opener, element] = match;
    if (opener === "<!--") this.open = { hiding: "comment", closer: /-->/g };
    else if (!element) this.open = { hiding: "offscreen", closer: /$/g };
    else if (/^(?:img|input|br|hr)$/i.test(element) || opener.endsWith("/>")) this.open = undefined;
    else this.open = { hiding: "markup", closer: new RegExp(`</${element}>`, "gi") };
    return match;
  }
}
