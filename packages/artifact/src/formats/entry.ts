import { type CupelError, unscannable } from "@cupel/contract";

export interface FileEntry {
  name: string;
  bytes: Buffer;
  /** Only some extractors write it, so it is analyzed but not hashed. */
  stray?: boolean;
  /** It may be what an update in place left behind, so differing from the member of its name is no anomaly. */
  leftover?: boolean;
}

export interface LinkEntry {
  name: string;
  target: string;
  hard: boolean;
}

/** What an archive holds, in its own order and under its own names. */
export interface Listing {
  files: FileEntry[];
  links: LinkEntry[];
  /** Why the listing may not be the whole of the archive. */
  gaps: string[];
  /** The comment of a pax global header. */
  comment?: string;
}

export const corrupt = (why: string): CupelError =>
  unscannable("corrupt_archive", `The archive is truncated or corrupt: ${why}. Pack or publish it again.`);

export const ambiguous = (why: string): CupelError =>
  unscannable("ambiguous_archive", `Extractors would disagree on what the archive holds: ${why}. Pack it again.`);

export const unsupported = (why: string): CupelError =>
  unscannable("unsupported_archive", `The archive cannot be opened: ${why}. Use a tar, tar.gz or deflated zip.`);

export const asBuffer = (bytes: Uint8Array): Buffer => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

/** Whether `bytes` holds `magic`, one character a byte, at `offset`. */
export function hasMagic(bytes: Buffer, magic: string, offset = 0): boolean {
  for (let index = 0; index < magic.length; index++) {
    if (bytes[offset + index] !== magic.charCodeAt(index)) return false;
  }
  return true;
}

/** Overlapping the bytes with themselves, shifted by one, lets a native comparison do the work. */
export const isAllZero = (bytes: Buffer): boolean =>
  bytes.length === 0 || (bytes[0] === 0 && bytes.subarray(1).equals(bytes.subarray(0, -1)));
