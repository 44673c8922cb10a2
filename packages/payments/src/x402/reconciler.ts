import type { Queryable } from "@cupel/db";
import type { Logger } from "@cupel/runtime";
import { checkLater, conclude, duePayments, type Payment, type PaymentResult } from "../records.ts";
import type { X402Settings } from "../settings.ts";
import { Chain } from "./chain.ts";
import { Facilitator } from "./facilitator.ts";
import type { FacilitatorRequest } from "./protocol.ts";

const LONGEST_PAUSE_SECONDS = 300;
/** With the pauses doubling from two seconds, this many checks take about an hour. */
const MOST_CHECKS = 18;

/** Finds out what became of the payments whose outcome was unknown, or whose gateway died while settling. */
export class Reconciler {
  private readonly facilitator: Facilitator;
  private readonly chain: Chain | undefined;

  constructor(
    private readonly db: Queryable,
    private readonly log: Logger,
    settings: X402Settings,
  ) {
    this.facilitator = new Facilitator(settings, log);
    this.chain = settings.rpcUrl ? new Chain(settings.rpcUrl, settings.network.id) : undefined;
  }

  async run(): Promise<void> {
    await Promise.all((await duePayments(this.db, "x402")).map((payment) => this.check(payment)));
  }

  private async check(payment: Payment): Promise<void> {
    const outcome = await this.investigate(payment);
    const last = payment.checks >= MOST_CHECKS;
    const { id, state, reason } = await this.db.transaction(async (tx) => {
      await checkLater(tx, payment.id, last ? null : Math.min(2 ** (payment.checks + 1), LONGEST_PAUSE_SECONDS));
      return conclude(tx, payment.id, outcome);
    });
    if (state !== "unknown") this.log.info({ payment_id: id, state, reason }, "payment reconciled");
    else if (last) this.log.error({ payment_id: id, reason }, "a payment is left to the operator: see cupel payments");
  }

  private async investigate(payment: Payment): Promise<PaymentResult> {
    const undecided: PaymentResult = { state: "unknown", reason: payment.reason ?? "gateway_stopped" };
    if (!payment.request) return undecided;
    const request = JSON.parse(payment.request) as FacilitatorRequest;
    const fate = await this.chain
      ?.fate(request.paymentRequirements.asset, request.paymentPayload.payload.authorization, payment.createdAt)
      .catch((err: unknown) => void this.log.warn({ err, payment_id: payment.id }, "the chain could not be read"));
    if (fate) return fate;
    // No money is asked for something that the buyer never got.
    if (!payment.delivered) return undecided;
    // An authorization can move money only once, so asking again is safe. But a refusal now says nothing of
    // the earlier attempt, which may be the very reason for it.
    const again = await this.facilitator.settle(request);
    return again.state === "settled" ? again : { state: "unknown", reason: again.reason };
  }
}
