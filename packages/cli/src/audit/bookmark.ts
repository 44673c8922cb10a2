import { rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { sha256 } from "@cupel/artifact/hash";
import { dataDir, readIfPresent, writeSecret } from "@cupel/runtime/data-dir";

/** Older verdicts may predate an advisory, so they are resumed only on request. */
const FRESH_MS = 24 * 3600 * 1000;

/** The ids of unfinished audits of these very packages, on this service and with this key. */
export class Bookmark {
  private readonly file: string;

  constructor(request: unknown) {
    const { CUPEL_URL: url, CUPEL_API_KEY: key } = process.env;
    this.file = join(dataDir(process.env), "audits", sha256(JSON.stringify([url, key, request])));
  }

  read(): string[] {
    const age = Date.now() - (statSync(this.file, { throwIfNoEntry: false })?.mtimeMs ?? 0);
    return age < FRESH_MS ? (readIfPresent(this.file)?.match(/\S+/g) ?? []) : [];
  }

  write(ids: string[]): void {
    try {
      writeSecret(this.file, ids.join("\n"));
    } catch {
      // On a read-only disk, --resume still works.
    }
  }

  remove(): void {
    rmSync(this.file, { force: true });
  }
}
