// The two things that x402 buys, and what each ending of the payment gives the buyer.
import { storeAttestations } from "@cupel/attestation";
import { balanceOf, createKey, reissueKey } from "@cupel/billing";
import {
  BUNDLES,
  type BundleName,
  type Depth,
  invalidRequest,
  SCAN_PRICE_CENTS,
  type ScanReport,
  type TopUp,
} from "@cupel/contract";
import { and, eq, isNotNull, ne, not, notExists, or, payments, storedReplies } from "@cupel/db";
import { type Dispatcher, deliveryOf, newScanId, type Subject } from "@cupel/scans";
import { markDelivered, type Payment } from "../records.ts";
import type { Buyer, Cashier, Purchase } from "./cashier.ts";
import { challenge, type Offer, receiptHeader } from "./protocol.ts";

/** A payer and a spent payment are public, so the Idempotency-Key alone guards a new key's sealed copy. */
const SHORTEST_SECRET_IDEMPOTENCY_KEY = 20;

export interface Sold<Body> {
  body: Body;
  headers: Record<string, string>;
}

export const scanOffer = (baseUrl: string): Offer => ({
  url: `${baseUrl}/v1/scan`,
  description: "One scan with a signed verdict",
  cents: SCAN_PRICE_CENTS,
});

export const bundleOffer = (baseUrl: string, bundle: BundleName): Offer => ({
  url: `${baseUrl}/v1/credits/topup`,
  description: `The ${bundle} bundle: ${BUNDLES[bundle].credits} scans`,
  cents: BUNDLES[bundle].cents,
});

/** An unknown outcome has no receipt, since a failed one would invite paying again. */
function receiptOf(cashier: Cashier, version: 1 | 2, payment: Payment): Record<string, string> {
  const { state, transaction, payer, reason } = payment;
  if (state !== "settled" && state !== "refused") return {};
  const success = state === "settled";
  const errorReason = success ? undefined : (reason ?? undefined);
  const receipt = { success, transaction: transaction ?? "", payer: payer ?? "", errorReason };
  return receiptHeader(version, receipt, cashier.parts.x402);
}

export interface ScanWanted {
  offer: Offer;
  dispatcher: Dispatcher;
  /** The caller's address, whose share of the workers the scan counts against. */
  address: string;
  /** Called only for a payment that is good, so that nobody else can make the gateway read a large body. */
  read(): Promise<{ subject: Subject; depth: Depth }>;
}

export async function sellScan(
  cashier: Cashier,
  buyer: Buyer,
  { offer, dispatcher, address, read }: ScanWanted,
): Promise<Sold<ScanReport>> {
  const { db, log } = cashier.parts;
  const { goods, payment, version } = await cashier.sell(buyer, {
    offer,
    entry: { item: "scan", credits: 0, newKey: false, delivered: false },
    onCredit: true,
    read,
    async make({ subject, depth }) {
      const result = await dispatcher.run({
        scanId: newScanId(),
        subject,
        depth,
        allowPrivate: false,
        caller: { id: address },
      });
      log.info({ scan_id: result.report.scan_id, verdict: result.report.verdict }, "scan done");
      return { goods: deliveryOf(result, subject) };
    },
  });

  const headers = receiptOf(cashier, version, payment);
  if (payment.state === "settled") {
    // The buyer has paid, and gets the attestation even if lookups never will.
    await storeAttestations(db, [goods]).catch((err: unknown) => log.warn({ err }, "an attestation was not stored"));
    return { body: goods.report, headers };
  }
  const { attestation: _withheld, ...report } = goods.report;
  if (payment.state === "refused") return { body: report, headers };
  return { body: { ...report, payment: cashier.unknown(payment, "The attestation is withheld.") }, headers };
}

interface NewSecret {
  secret?: string;
}

/** A new key that the payer bought, but whose reply was lost. A fresh payment, never settled, proves who is asking. */
async function undeliveredKey(
  cashier: Cashier,
  payer: string,
  bundle: BundleName,
): Promise<Purchase<NewSecret> | undefined> {
  const { db } = cashier.parts;
  // One with an Idempotency-Key is left for the repeat that will ask for it.
  const repeats = db.select().from(storedReplies).where(eq(storedReplies.id, payments.replyId));
  const candidates = await db
    .select({ id: payments.id })
    .from(payments)
    .where(
      and(
        eq(payments.payer, payer),
        not(payments.delivered),
        eq(payments.item, bundle),
        ne(payments.state, "refused"),
        or(ne(payments.state, "pending"), isNotNull(payments.checkAt)),
        notExists(repeats),
      ),
    )
    .orderBy(payments.createdAt);
  for (const { id } of candidates) {
    const payment = await cashier.ending(id);
    const keyId = payment?.state !== "refused" && payment?.keyId;
    if (!payment || !keyId) continue;
    const secret = await db.transaction(async (transaction) =>
      (await markDelivered(transaction, id)) ? reissueKey(transaction, keyId) : undefined,
    );
    if (secret) return { goods: { secret }, payment };
  }
  return undefined;
}

export interface BundleWanted {
  offer: Offer;
  bundle: BundleName;
  /** The key presented. Without one, a new key is made. */
  keyId?: string;
  idempotencyKey?: string;
}

export async function sellBundle(
  cashier: Cashier,
  buyer: Buyer,
  { offer, bundle, keyId, idempotencyKey }: BundleWanted,
): Promise<Sold<TopUp>> {
  if (!keyId && idempotencyKey && idempotencyKey.length < SHORTEST_SECRET_IDEMPOTENCY_KEY) {
    throw invalidRequest(
      `Whoever guesses this Idempotency-Key could fetch the new API key. Send at least ${SHORTEST_SECRET_IDEMPOTENCY_KEY} random characters, such as a UUID.`,
    );
  }
  const { goods, payment, version } = await cashier.sell<BundleName, NewSecret>(buyer, {
    offer,
    entry: { item: bundle, credits: BUNDLES[bundle].credits, newKey: !keyId, delivered: !!keyId },
    onCredit: false,
    owed: keyId ? undefined : (payer) => undeliveredKey(cashier, payer, bundle),
    read: async () => bundle,
    async make() {
      if (keyId) return { goods: {}, keyId };
      const { id, secret } = await createKey(cashier.parts.db, { kind: "paid" });
      return { goods: { secret }, keyId: id };
    },
  });

  const headers = receiptOf(cashier, version, payment);
  if (payment.state === "refused") {
    const detail = `The payment was refused (${payment.reason}), and nothing was paid. Sign a new one.`;
    throw challenge(offer, cashier.parts.x402, { detail, reason: payment.reason ?? undefined, headers });
  }
  const settled = payment.state === "settled";
  // This may be the only sight of a key that was paid for, so an unreadable balance must not fail the reply.
  const balance = await balanceOf(cashier.parts.db, payment.keyId ?? "").catch(() => undefined);
  const body: TopUp = {
    api_key: goods.secret ?? buyer.secret ?? "",
    credits: balance?.credits ?? (settled ? payment.credits : 0),
    bundle,
    payment: settled
      ? undefined
      : cashier.unknown(payment, "Keep this key: it is credited once the transfer is confirmed."),
  };
  return { body, headers };
}
