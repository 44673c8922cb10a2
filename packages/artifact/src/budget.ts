import { type CupelError, LIMITS, MiB, unscannable } from "@cupel/contract";

export const TOO_LARGE = "archive_too_large";

// Folders, links and extended headers are not members, but they cost time and memory too.
const MAX_HEADERS = 4 * LIMITS.members;
const MAX_NAME_BYTES = 32 * MiB;
const TAR_FRAMING_BYTES = 128 * MiB;

export const overLimit = (what: string): CupelError =>
  unscannable(TOO_LARGE, `The archive holds more than ${what}. Scan its parts separately.`);

export const overSize = (): CupelError => overLimit(`${LIMITS.unpackedBytes / MiB} MiB when unpacked`);

export const overCount = (): CupelError => overLimit(`${LIMITS.members} members`);

/** What one artifact may still unpack. Its parts and nested archives share it, and failed attempts count. */
export class Budget {
  private bytes: number = LIMITS.unpackedBytes;
  private inflatable = LIMITS.unpackedBytes + TAR_FRAMING_BYTES;
  private members: number = LIMITS.members;
  private headers = MAX_HEADERS;
  private nameBytes = MAX_NAME_BYTES;

  get inflatableBytes(): number {
    return this.inflatable;
  }

  spendInflated(size: number): void {
    if (size > this.inflatable) throw overSize();
    this.inflatable -= size;
  }

  spendMember(size: number): void {
    if (size > this.bytes) throw overSize();
    if (this.members === 0) throw overCount();
    this.bytes -= size;
    this.members -= 1;
  }

  spendHeader(): void {
    if (this.headers === 0) throw overCount();
    this.headers -= 1;
  }

  spendName(length: number): void {
    if (length > this.nameBytes) throw overLimit(`${MAX_NAME_BYTES / MiB} MiB of file names`);
    this.nameBytes -= length;
  }
}
