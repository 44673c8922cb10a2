import { gunzipSync } from "node:zlib";
import { invalidRequest, LIMITS, MiB, messageOf, tooLarge } from "@cupel/contract";
import { decodeText, plainText } from "@cupel/runtime/decode";
import { malformed, notALockfile } from "./refusals.ts";

export const isGzip = (input: Uint8Array | string): boolean =>
  typeof input !== "string" && input[0] === 0x1f && input[1] === 0x8b;

export const overLimit = () =>
  tooLarge(`A lockfile may be ${LIMITS.lockfileBytes / MiB} MiB at most. Split it by workspace.`);

function gunzip(bytes: Uint8Array): Uint8Array {
  try {
    return gunzipSync(bytes, { maxOutputLength: LIMITS.lockfileBytes });
  } catch (error) {
    throw error instanceof RangeError ? overLimit() : malformed("gzip", messageOf(error));
  }
}

function refuseConflicts(text: string): void {
  // V8 searches for a short text several times faster.
  if (!text.includes("<<")) return;
  const at = text.search(/^<{7}/m);
  if (at < 0) return;
  const line = text.slice(0, at).split("\n").length;
  throw invalidRequest(`The lockfile has merge conflict markers at line ${line}. Resolve the conflict first.`);
}

/** Text with `\n` line ends and no byte order mark, however the file was saved. */
export function decode(input: Uint8Array | string): string {
  if (input.length > LIMITS.lockfileBytes) throw overLimit();
  const text = typeof input === "string" ? plainText(input) : decodeText(isGzip(input) ? gunzip(input) : input);
  if (text.startsWith("#!/usr/bin/env bun\nbun-lockfile-format")) {
    throw invalidRequest("bun.lockb is binary. Run `bun install --save-text-lockfile` and send bun.lock.");
  }
  if (text.includes("\0")) throw notALockfile("The body is binary, not text.");
  refuseConflicts(text);
  return text;
}
