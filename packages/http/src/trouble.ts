// Tells passing trouble from a final answer, and puts either into words.
import { type CupelError, excerpt, unscannable } from "@cupel/contract";
import { REFUSED_ADDRESS } from "./agents.ts";
import type { Reply, TransportError } from "./reply.ts";

/** A failed attempt that is worth repeating. */
export class Trouble extends Error {
  constructor(
    /** What the caller is told if no later attempt succeeds. */
    readonly failure: CupelError,
    readonly attempts: number,
    readonly retryAfterMs = 0,
  ) {
    super(failure.message);
  }
}

const PASSING_STATUSES = new Set([408, 500, 502, 503, 504, 520, 521, 522, 523, 524, 529]);

function requestedWaitMs(reply: Reply): number {
  const retryAfter = reply.header("retry-after")?.trim();
  let wait = 0;
  if (retryAfter) {
    wait = /^[\d.]+$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - Date.now();
  } else if (reply.header("x-ratelimit-remaining") === "0") {
    wait = Number(reply.header("x-ratelimit-reset")) * 1000 - Date.now();
  }
  return wait > 0 && Number.isFinite(wait) ? wait : 0;
}

/** GitHub also says 403 when it means 429, and only its headers tell that from a refusal. */
function isRateLimit(reply: Reply): boolean {
  if (reply.status === 429 || reply.status === 420) return true;
  const exhausted = reply.header("x-ratelimit-remaining") === "0" || reply.header("retry-after") !== undefined;
  return reply.status === 403 && exhausted;
}

export function troubleOfReply(reply: Reply, service: string, rateLimitAdvice = ""): Trouble | undefined {
  if (isRateLimit(reply)) {
    const wait = requestedWaitMs(reply);
    const when = wait > 0 ? `in ${Math.ceil(wait / 1000)} s` : "later";
    const detail = `${service} says that this service has reached its rate limit. Try again ${when}.${rateLimitAdvice}`;
    return new Trouble(unscannable("upstream_rate_limited", detail), 6, wait);
  }
  if (!PASSING_STATUSES.has(reply.status)) return undefined;
  const detail = `${service} answered HTTP ${reply.status}. Try again later.`;
  return new Trouble(unscannable("upstream_unavailable", detail), 4, requestedWaitMs(reply));
}

/** Only the error's code is repeated: its message can hold an inside address. */
export function troubleOfTransport({ code }: TransportError, service: string): Trouble {
  if (code === REFUSED_ADDRESS) {
    const detail = "The host does not resolve to a public address. An operator can list it in CUPEL_EGRESS_ALLOW.";
    return new Trouble(unscannable("address_refused", detail), 1);
  }
  if (code === "ETIMEDOUT") {
    return new Trouble(unscannable("upstream_timeout", `${service} stopped answering. Try again later.`), 2);
  }
  if (/^Z_|^ERR__ERROR_/.test(code)) return new Trouble(invalidReply(service, "a compressed body"), 1);
  if (/CERT|TLS|SSL|EPROTO|SIGNATURE/.test(code)) {
    const detail = `${service} has no TLS certificate that this service trusts (${excerpt(code)}).`;
    return new Trouble(unscannable("upstream_tls_failed", detail), 1);
  }
  const detail = `${service} could not be reached, or broke off its answer (${excerpt(code)}). Try again later.`;
  return new Trouble(unscannable("upstream_unavailable", detail), code === "ENOTFOUND" ? 1 : 4);
}

export const unexpectedStatus = (service: string, status: number): CupelError =>
  unscannable("upstream_error", `${service} answered HTTP ${status}.`);

export const invalidReply = (service: string, what: string): CupelError =>
  unscannable("upstream_invalid_reply", `${service} sent ${what} that could not be understood.`);
