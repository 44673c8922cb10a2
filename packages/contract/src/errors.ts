import type { ErrorBody } from "./error-body.ts";

/** A failure that a caller is meant to see. `code` is stable; `detail` names the cause and the way out. */
export class CupelError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    detail: string,
    readonly extra: Record<string, unknown> = {},
    readonly headers: Record<string, string> = {},
  ) {
    super(detail);
  }

  get body(): ErrorBody {
    return { ...this.extra, error: this.code, detail: this.message };
  }
}

export const invalidRequest = (detail: string): CupelError => new CupelError(400, "invalid_request", detail);

export const tooLarge = (detail: string): CupelError => new CupelError(413, "payload_too_large", detail);

/** The artifact could not be fetched or read: the spec's `error` verdict. */
export const unscannable = (code: string, detail: string): CupelError => new CupelError(422, code, detail);

export const unavailable = (code: string, detail: string, extra: Record<string, unknown> = {}): CupelError =>
  new CupelError(503, code, detail, extra, { "Retry-After": "5" });

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
