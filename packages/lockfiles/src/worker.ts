// The process that ParserProcess starts. A request comes as a message, and its body as that many bytes on stdin.
import { readSync } from "node:fs";
import { CupelError, messageOf, type PackageId } from "@cupel/contract";
import { startCpuLimit } from "./cpu-limit.ts";
import { PARSERS, type RequestKind } from "./requests.ts";
import { type Packed, pack } from "./transfer.ts";

export interface ParseRequest {
  kind: RequestKind;
  /** When given, the answer is these packages' chains instead of the file's entries. */
  trace?: PackageId[];
}

export type ParseReply =
  { packed: Packed } | { refusal: { status: number; code: string; detail: string } } | { fault: string };

/** Kept between requests: fresh memory of this size costs more than filling it. */
let buffer = Buffer.alloc(0);

function readBody(size: number): Buffer {
  if (buffer.length < size) buffer = Buffer.allocUnsafe(size);
  for (let filled = 0; filled < size; ) {
    const count = readSync(0, buffer, filled, size - filled, null);
    if (count === 0) process.exit();
    filled += count;
  }
  return buffer.subarray(0, size);
}

function work({ kind, trace }: ParseRequest, body: Buffer): ParseReply {
  try {
    const parsed = PARSERS[kind](body, true);
    if (trace) return { packed: pack({ chains: parsed.trace?.(trace) ?? [] }) };
    return { packed: pack({ data: parsed.data, hasGraph: parsed.trace !== undefined }) };
  } catch (error) {
    if (!(error instanceof CupelError)) return { fault: (error instanceof Error && error.stack) || messageOf(error) };
    return { refusal: { status: error.status, code: error.code, detail: error.message } };
  }
}

// A signal to the whole process group must let the gateway finish its requests. This process ends with its parent.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => {});
const within = startCpuLimit();
process.on("message", ({ size, cpuMs, ...request }: ParseRequest & { size: number; cpuMs: number }) => {
  const body = readBody(size);
  process.send?.(within(cpuMs, () => work(request, body)));
});
