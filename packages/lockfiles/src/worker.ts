import { CupelError, type PackageId } from "@cupel/contract";
import { PARSERS, type RequestKind } from "./requests.ts";
import { type Packed, pack } from "./transfer.ts";

export interface Task {
  kind: RequestKind;
  body: Uint8Array | string;
  /** When given, the answer is these packages' chains instead of the file's entries. */
  trace?: PackageId[];
}

export type Answer = { packed: Packed } | { refusal: { status: number; code: string; detail: string } };

export default function work({ kind, body, trace }: Task): Answer {
  try {
    const parsed = PARSERS[kind](body, true);
    if (trace) return { packed: pack({ chains: parsed.trace?.(trace) ?? [] }) };
    return { packed: pack({ data: parsed.data, hasGraph: parsed.trace !== undefined }) };
  } catch (error) {
    if (!(error instanceof CupelError)) throw error;
    return { refusal: { status: error.status, code: error.code, detail: error.message } };
  }
}
