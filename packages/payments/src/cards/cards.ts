import { randomBytes } from "node:crypto";
import { balanceOf, hashSecret, reissueKey } from "@cupel/billing";
import { BUNDLES, BundleName, type Checkout, type Claim, CupelError, unavailable } from "@cupel/contract";
import type { Queryable } from "@cupel/db";
import type { Logger } from "@cupel/runtime";
import type Stripe from "stripe";
import {
  checkLater,
  conclude,
  duePayments,
  findPayment,
  markDelivered,
  newPaymentId,
  type Payment,
  recordPayment,
} from "../records.ts";
import { fulfil, reverse } from "./fulfilment.ts";

const FIRST_CHECK_SECONDS = 300;
/** Longer than the slowest bank transfer. */
const LAST_CHECK_SECONDS = 30 * 86_400;

const idOf = (object: string | { id: string } | null): string | undefined =>
  typeof object === "string" ? object : object?.id;

export interface CardParts {
  stripe: Stripe;
  webhookSecret: string;
  baseUrl: string;
  db: Queryable;
  log: Logger;
}

/** Bundles sold through Stripe Checkout. */
export class Cards {
  constructor(private readonly parts: CardParts) {}

  /** The credits go to `keyId`, or else to a new key that the claim shows. */
  async checkout(bundle: BundleName, keyId?: string): Promise<Checkout> {
    const { stripe, db, baseUrl } = this.parts;
    const { credits, cents } = BUNDLES[bundle];
    const id = newPaymentId();
    const product = { name: `Cupel ${bundle} bundle: ${credits} scans` };
    const session = await stripe.checkout.sessions
      .create(
        {
          mode: "payment",
          client_reference_id: id,
          success_url: `${baseUrl}/#/account`,
          cancel_url: `${baseUrl}/#/account`,
          line_items: [{ quantity: 1, price_data: { currency: "usd", unit_amount: cents, product_data: product } }],
          payment_intent_data: { description: `${product.name} (${id})` },
        },
        { idempotencyKey: id },
      )
      .catch((error: unknown) => this.stripeFailed(error));
    if (!session.url) return this.stripeFailed(new Error("The Checkout Session has no URL."));

    // Stripe never sees this secret, so neither a session id nor a receipt is enough to take the key.
    const claimSecret = `cupelc_${randomBytes(32).toString("hex")}`;
    await recordPayment(db, {
      id,
      method: "card",
      reference: session.id,
      item: bundle,
      cents,
      credits,
      keyId,
      newKey: !keyId,
      delivered: !!keyId,
      claimHash: hashSecret(claimSecret),
      checkInSeconds: FIRST_CHECK_SECONDS,
    });
    return { url: session.url, claim_secret: claimSecret, payment_id: id, bundle };
  }

  async claim(claimSecret: string): Promise<Claim> {
    const { db } = this.parts;
    const found = await findPayment(db, "claimHash", hashSecret(claimSecret));
    if (!found) {
      throw new CupelError(
        404,
        "claim_not_found",
        "No purchase has this claim_secret. Send the one from the checkout.",
      );
    }
    // The buyer's return proves nothing and may beat the webhook, so Stripe is asked.
    const { id, item, state, keyId } = found.state === "pending" ? await this.refresh(found) : found;
    const bundle = BundleName.parse(item);
    if (state !== "settled" || !keyId) return { status: state === "refused" ? "expired" : "pending", bundle };
    return db.transaction(async (transaction) => ({
      status: "paid" as const,
      bundle,
      api_key: (await markDelivered(transaction, id)) ? await reissueKey(transaction, keyId) : undefined,
      credits: (await balanceOf(transaction, keyId)).credits ?? 0,
    }));
  }

  /** Takes one webhook delivery. Events about the account's other sales are accepted and ignored. */
  async receive(body: Buffer, signature: string | undefined): Promise<void> {
    const { db } = this.parts;
    const event = this.authenticate(body, signature);
    switch (event.type) {
      case "checkout.session.completed":
      case "checkout.session.async_payment_succeeded":
      case "checkout.session.async_payment_failed":
      case "checkout.session.expired": {
        const payment = await findPayment(db, "reference", event.data.object.id);
        if (payment) await this.apply(payment, event.data.object, event.type.endsWith("failed"));
        return;
      }
      case "charge.refunded": {
        const { payment_intent, amount, amount_refunded } = event.data.object;
        const intent = idOf(payment_intent);
        if (intent) await reverse(db, intent, amount_refunded < amount ? amount_refunded / amount : 1);
        return;
      }
      case "charge.dispute.created": {
        const intent = idOf(event.data.object.payment_intent);
        if (intent) await reverse(db, intent, 1);
      }
    }
  }

  /** Asks Stripe about open checkouts, ever less often, in case both the webhook and the buyer's return were lost. */
  async reconcile(): Promise<void> {
    const { db } = this.parts;
    const check = async (payment: Payment): Promise<void> => {
      const age = (Date.now() - payment.createdAt.getTime()) / 1000;
      await checkLater(db, payment.id, age > LAST_CHECK_SECONDS ? null : Math.max(FIRST_CHECK_SECONDS, age));
      await this.refresh(payment).catch((error: unknown) => {
        if (!(error instanceof CupelError)) throw error;
      });
    };
    await Promise.all((await duePayments(db, "card")).map(check));
  }

  private authenticate(body: Buffer, signature = ""): Stripe.Event {
    try {
      return this.parts.stripe.webhooks.constructEvent(body, signature, this.parts.webhookSecret);
    } catch {
      const detail =
        "The Stripe-Signature is missing, too old or not for this body. Check CUPEL_STRIPE_WEBHOOK_SECRET.";
      throw new CupelError(400, "invalid_signature", detail);
    }
  }

  private async refresh(payment: Payment): Promise<Payment> {
    const session = await this.parts.stripe.checkout.sessions
      .retrieve(payment.reference)
      .catch((error: unknown) => this.stripeFailed(error));
    return this.apply(payment, session);
  }

  private async apply(payment: Payment, session: Stripe.Checkout.Session, failed = false): Promise<Payment> {
    const { db, log } = this.parts;
    if (session.payment_status === "paid") {
      const paid = await fulfil(db, payment.id, idOf(session.payment_intent));
      log.info({ payment_id: paid.id, key_id: paid.keyId, item: paid.item }, "card payment confirmed");
      return paid;
    }
    if (!failed && session.status !== "expired") return payment;
    const reason = failed ? "payment_failed" : "checkout_expired";
    return db.transaction((transaction) => conclude(transaction, payment.id, { state: "refused", reason }));
  }

  private stripeFailed(err: unknown): never {
    this.parts.log.warn({ err }, "a request to Stripe failed");
    throw unavailable("stripe_unavailable", "Stripe did not answer. Nothing is lost; try again shortly.");
  }
}
