import { excerpt, unavailable } from "@cupel/contract";
import { trustedHttp } from "@cupel/http/trusted";
import type { Logger } from "@cupel/runtime";
import { z } from "zod";
import type { PaymentResult } from "../records.ts";
import type { X402Settings } from "../settings.ts";
import { cdpToken } from "./cdp.ts";
import type { FacilitatorRequest } from "./protocol.ts";

const VERIFY_MS = 10_000;
/** A block takes two seconds. Past this the buyer is told "unknown", and the coordinator takes over. */
export const SETTLE_MS = 30_000;

const text = z.string().optional().catch(undefined);
const Verification = z.object({ isValid: z.boolean(), invalidReason: text });
const Settlement = z.object({ success: z.boolean(), transaction: text, errorReason: text, errorMessage: text });

/** Reasons that are given before any transaction is sent. */
const NEVER_SENT =
  /^(insufficient_funds|invalid_(payload|network|scheme)|invalid_exact_evm_(payload_\w+|signature|recipient_mismatch|network_mismatch|insufficient_balance))$/;

/** What the reply to a payment's first `/settle` proves. Whatever is not recognised proves nothing. */
export function readSettlement(reply: unknown): PaymentResult {
  const parsed = Settlement.safeParse(reply);
  if (!parsed.success) return { state: "unknown", reason: "unreadable_reply" };
  const { success, errorReason = "no_reason_given", errorMessage = "" } = parsed.data;
  const transaction = parsed.data.transaction ? excerpt(parsed.data.transaction) : undefined;
  if (success) return { state: "settled", transaction };
  const reverted =
    errorReason === "settle_exact_failed_onchain" ||
    (errorReason === "invalid_exact_evm_transaction_failed" && transaction !== undefined);
  const refused = (reverted || NEVER_SENT.test(errorReason)) && !errorMessage.includes("settlement_pending");
  return { state: refused ? "refused" : "unknown", reason: excerpt(errorReason), transaction };
}

/** The service that checks payments and puts them on the chain. */
export class Facilitator {
  constructor(
    private readonly settings: X402Settings,
    private readonly log: Logger,
  ) {}

  /** Gives the reason why a payment is no good, or nothing when it is good. */
  async objection(request: FacilitatorRequest): Promise<string | undefined> {
    const { data } = Verification.safeParse(await this.post("verify", request, VERIFY_MS));
    if (!data || data.invalidReason?.startsWith("unexpected_")) {
      const detail = "The payment could not be verified now, so nothing was run or paid. Try again shortly.";
      throw unavailable("facilitator_unavailable", detail);
    }
    return data.isValid ? undefined : excerpt(data.invalidReason ?? "invalid_payment");
  }

  async settle(request: FacilitatorRequest): Promise<PaymentResult> {
    const reply = await this.post("settle", request, SETTLE_MS);
    return reply === undefined ? { state: "unknown", reason: "no_reply" } : readSettlement(reply);
  }

  /** A verdict can come with any status. Gives nothing when there was no JSON reply. */
  private async post(step: "verify" | "settle", json: FacilitatorRequest, ms: number): Promise<unknown> {
    const { facilitatorUrl, cdpKey } = this.settings;
    const url = new URL(`${facilitatorUrl}/${step}`);
    let status: number | undefined;
    try {
      const response = await trustedHttp.post(url, {
        json,
        headers: cdpKey ? { authorization: `Bearer ${await cdpToken(cdpKey, url)}` } : {},
        timeout: { request: ms },
        retry: { limit: 0 },
        throwHttpErrors: false,
      });
      status = response.statusCode;
      if (!response.ok) this.log.warn({ step, status }, "the facilitator answered with an error status");
      return JSON.parse(response.body);
    } catch (err) {
      this.log.warn({ err, step, status }, "the facilitator gave no usable reply");
      return undefined;
    }
  }
}
