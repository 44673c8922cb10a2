/** The service refused a request, or could not be reached. */
export class CupelApiError extends Error {
  override readonly name = "CupelApiError";

  constructor(
    /** The HTTP status, or 0 when no reply came. */
    readonly status: number,
    /** The service's stable code, or the client's own `unreachable` or `invalid_reply`. */
    readonly code: string,
    detail: string,
    /** The whole error body. A 503 from a lockfile check still lists the known hits here. */
    readonly body: Record<string, unknown> = {},
  ) {
    super(detail);
  }
}
