import { setTimeout as sleep } from "node:timers/promises";
import type { Repeatable } from "@cupel/billing";
import { CupelError, type UnknownPayment } from "@cupel/contract";
import { and, eq, gt, NOW, payments, type Queryable } from "@cupel/db";
import { type Logger, repeat } from "@cupel/runtime";
import type { Redis } from "ioredis";
import {
  checkLater,
  conclude,
  findPayment,
  markDelivered,
  type NewPayment,
  newPaymentId,
  type Payment,
  type PaymentResult,
  recordPayment,
} from "../records.ts";
import type { X402Settings } from "../settings.ts";
import { Facilitator, SETTLE_MS } from "./facilitator.ts";
import { PaymentLocks, paymentInUse } from "./locks.ts";
import { challenge, facilitatorRequest, mismatch, type Offer, readTender, type Tender } from "./protocol.ts";

/** A gateway that is settling renews its claim on the payment. Once that lapses, it is taken for dead. */
const LEASE_SECONDS = 5;
const RECORDING_TRIES = 10;

export interface Buyer {
  /** The payment header. */
  payment: string;
  /** The X-API-Key of a top-up. */
  secret?: string;
  /** The request's Idempotency-Key, if any, made private to `secret`. */
  repeatable(secret: string): Repeatable | undefined;
  gone(): boolean;
}

interface Terms {
  offer: Offer;
  entry: Pick<NewPayment, "item" | "credits" | "newKey" | "delivered">;
  /** Whether the buyer keeps something even when the payment then fails. */
  onCredit: boolean;
}

interface Made<Goods> {
  /** JSON, since a repeat is answered from a sealed copy. */
  goods: Goods;
  /** Where the credits go, if there are any. */
  keyId?: string;
}

export interface Sale<Order, Goods> extends Terms {
  /** Reads and checks the request. Only a good payment gets this far. */
  read(): Promise<Order>;
  /** Does the work, once the payment is locked. */
  make(order: Order): Promise<Made<Goods>>;
  /** Something that this payer paid for before and never got, to hand over instead. */
  owed?(payer: string): Promise<Purchase<Goods> | undefined>;
}

export interface Purchase<Goods> {
  goods: Goods;
  payment: Payment;
}

export interface CashierParts {
  db: Queryable;
  redis: Redis;
  log: Logger;
  x402: X402Settings;
  contact: string;
}

class AnsweredElsewhere extends Error {}

const callerLeft = (): CupelError => new CupelError(499, "client_closed", "The caller left, and was not charged.");

/** Where every x402 payment goes through: verify, lock, work, record, settle. */
export class Cashier {
  private readonly facilitator: Facilitator;
  private readonly locks: PaymentLocks;

  constructor(readonly parts: CashierParts) {
    this.facilitator = new Facilitator(parts.x402, parts.log);
    this.locks = new PaymentLocks(parts.redis, parts.db);
  }

  /** The goods come back whatever the ending. The caller withholds what the payment's state has not earned. */
  async sell<Order, Goods>(buyer: Buyer, sale: Sale<Order, Goods>): Promise<Purchase<Goods> & { version: 1 | 2 }> {
    const tender = readTender(buyer.payment, this.parts.x402);
    return { ...(await this.serve(buyer, sale, tender)), version: tender.version };
  }

  /** Waits while a living gateway is settling the payment. */
  async ending(id: string): Promise<Payment | undefined> {
    for (const limit = Date.now() + SETTLE_MS; Date.now() < limit; await sleep(200)) {
      const settling = and(eq(payments.id, id), eq(payments.state, "pending"), gt(payments.checkAt, NOW));
      if ((await this.parts.db.$count(payments, settling)) === 0) break;
    }
    return findPayment(this.parts.db, "id", id);
  }

  unknown({ id, createdAt }: Payment, consequence: string): UnknownPayment {
    const detail = `It is not known yet whether payment ${id} went through. Do not pay again. ${consequence}`;
    return { outcome: "unknown", id, detail, contact: this.parts.contact, time: createdAt.toISOString() };
  }

  private async serve<Order, Goods>(buyer: Buyer, sale: Sale<Order, Goods>, tender: Tender): Promise<Purchase<Goods>> {
    // Without a key, an Idempotency-Key belongs to the wallet: a client that retries signs a new payment.
    const repeatable = (): Repeatable | undefined => buyer.repeatable(buyer.secret ?? `x402:${tender.payer}`);
    const recorded = await findPayment(this.parts.db, "reference", tender.reference);
    if (recorded) {
      if (!recorded.replyId || recorded.replyId !== repeatable()?.id) throw paymentInUse();
      // The body is part of what makes a request the same.
      await sale.read();
      return (await this.repeatOf<Goods>(repeatable())) ?? Promise.reject(paymentInUse());
    }

    await this.verify(tender, sale.offer);
    const order = await sale.read();
    const repeated = await this.repeatOf<Goods>(repeatable());
    if (repeated) return repeated;
    // Again, since a slow body may have used up the authorization's time.
    this.assertFits(tender, sale.offer);
    const leave = await this.locks.take(tender, sale);
    try {
      const owed = await sale.owed?.(tender.payer);
      if (owed) return owed;
      const made = await sale.make(order);
      if (buyer.gone() && !repeatable()) throw callerLeft();
      const payment = await this.record(tender, sale, made, repeatable());
      return { goods: made.goods, payment: await this.settle(payment, tender, sale, buyer) };
    } catch (error) {
      if (!(error instanceof AnsweredElsewhere)) throw error;
      return (await this.repeatOf<Goods>(repeatable())) ?? Promise.reject(paymentInUse());
    } finally {
      await leave();
    }
  }

  private async verify(tender: Tender, offer: Offer): Promise<void> {
    if (await this.locks.isHeld(tender)) throw paymentInUse();
    this.assertFits(tender, offer);
    const reason = await this.facilitator.objection(facilitatorRequest(tender, offer, this.parts.x402));
    if (!reason) return;
    // Another request may have spent it meanwhile.
    if (await this.locks.isHeld(tender)) throw paymentInUse();
    throw this.rejection(offer, reason, `The facilitator says: ${reason}.`);
  }

  private assertFits(tender: Tender, offer: Offer): void {
    const fault = mismatch(tender, offer, this.parts.x402);
    if (fault) throw this.rejection(offer, ...fault);
  }

  private rejection(offer: Offer, reason: string, why: string): CupelError {
    const detail = `The payment was not accepted, and nothing was paid. ${why} Sign a new one.`;
    return challenge(offer, this.parts.x402, { reason, detail });
  }

  private async repeatOf<Goods>(repeatable: Repeatable | undefined): Promise<Purchase<Goods> | undefined> {
    const stored = await repeatable?.find<{ id: string; goods: Goods }>(this.parts.db);
    const payment = stored && (await this.ending(stored.id));
    if (!payment) return undefined;
    await markDelivered(this.parts.db, payment.id);
    return { goods: stored.goods, payment };
  }

  private record(
    tender: Tender,
    { offer, entry }: Terms,
    { goods, keyId }: Made<unknown>,
    repeatable: Repeatable | undefined,
  ): Promise<Payment> {
    return this.parts.db.transaction(async (tx) => {
      const id = newPaymentId();
      if (repeatable && !(await repeatable.seal({ id, goods }).store(tx))) throw new AnsweredElsewhere();
      const payment = await recordPayment(tx, {
        ...entry,
        id,
        keyId,
        method: "x402",
        reference: tender.reference,
        payer: tender.payer,
        cents: offer.cents,
        request: JSON.stringify(facilitatorRequest(tender, offer, this.parts.x402)),
        replyId: repeatable?.id,
        checkInSeconds: LEASE_SECONDS,
      });
      if (!payment) throw paymentInUse();
      return payment;
    });
  }

  private async settle(payment: Payment, tender: Tender, { offer, onCredit }: Terms, buyer: Buyer): Promise<Payment> {
    const { db, log, x402 } = this.parts;
    const renew = (): Promise<void> => checkLater(db, payment.id, LEASE_SECONDS);
    const stopRenewing = repeat(1000, renew, () => {});
    const outcome = await this.facilitator.settle(facilitatorRequest(tender, offer, x402));
    log.info({ payment_id: payment.id, item: payment.item, ...outcome }, "payment attempted");
    const delivering = !buyer.gone() && (onCredit || outcome.state !== "refused");
    return this.recordEnding(payment, outcome, delivering).finally(stopRenewing);
  }

  /** Money may have moved, so from here on the buyer gets an answer and never an error. */
  private async recordEnding(payment: Payment, outcome: PaymentResult, delivering: boolean): Promise<Payment> {
    for (let tries = 1; ; tries++) {
      try {
        return await this.parts.db.transaction(async (tx) => {
          // Together, so that no other request takes these goods for lost.
          if (delivering) await markDelivered(tx, payment.id);
          return conclude(tx, payment.id, outcome);
        });
      } catch (err) {
        if (tries < RECORDING_TRIES) await sleep(500);
        else {
          this.parts.log.error({ err, payment_id: payment.id, ...outcome }, "a payment's ending could not be recorded");
          return payment;
        }
      }
    }
  }
}
