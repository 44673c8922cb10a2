// A limit never removes a finding. So each cap in the engine is declared with one of the three functions here, which
// says what happens past it. test/limits.test.ts refuses a bare one.

/** Thrown to stop reading a file. The message is the reason given for it in `unread`. */
export class Unreadable extends Error {}

/** Whatever keeps the list of unread files, and knows which file is being read. */
export interface Reader {
  giveUp(reason: string): void;
}

/** A cap that cannot be passed without the file being reported unread. It keeps its number to itself for that. */
export interface HardLimit {
  /** False past the limit, and the reader has then been told. */
  allows(count: number, reader: Reader): boolean;
  /** The start of a list or a text. The reader is told if that is not all of it. */
  take<Items extends { length: number; slice(start: number, end: number): Items }>(items: Items, reader: Reader): Items;
  /** Throws `Unreadable` past the limit. */
  enforce(count: number): void;
}

export function hardLimit(most: number, reason: string): HardLimit {
  const allows = (count: number, reader: Reader): boolean => {
    if (count > most) reader.giveUp(reason);
    return count <= most;
  };
  return {
    allows,
    take: (items, reader) => (allows(items.length, reader) ? items : items.slice(0, most)),
    enforce(count) {
      if (count > most) throw new Unreadable(reason);
    },
  };
}

/** A cap past which the analysis carries on with less precision. `_instead` says what it does with the rest. */
export const softLimit = (most: number, _instead: string): number => most;

/** A cap on what is shown, after everything has been judged. */
export const displayLimit = (most: number): number => most;
