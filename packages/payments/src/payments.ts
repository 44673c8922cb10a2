import type { ApiKey } from "@cupel/billing";
import {
  type BundleName,
  CupelError,
  invalidRequest,
  type ScanReport,
  type TopUp,
  type WaysToPay,
} from "@cupel/contract";
import type { Queryable } from "@cupel/db";
import type { Logger } from "@cupel/runtime";
import type { Redis } from "ioredis";
import { Cards } from "./cards/cards.ts";
import { connectStripe } from "./cards/stripe.ts";
import { dollars, type ShopSettings, waysToPay } from "./ways.ts";
import { type Buyer, Cashier } from "./x402/cashier.ts";
import { challenge, type Offer } from "./x402/protocol.ts";
import { Reconciler } from "./x402/reconciler.ts";
import { bundleOffer, type ScanWanted, type Sold, scanOffer, sellBundle, sellScan } from "./x402/sales.ts";

export interface PaymentParts {
  settings: ShopSettings;
  db: Queryable;
  redis: Redis;
  log: Logger;
}

/** A request that may carry an x402 payment. */
export interface Visitor extends Omit<Buyer, "payment"> {
  header(name: string): string | undefined;
}

/** The id of the key that a bundle is bought for. */
export function creditable(key: ApiKey | undefined): string | undefined {
  if (key?.unmetered) throw invalidRequest("This key is unmetered and has no use for credits. Nothing was paid.");
  return key?.id;
}

/** Every way in which money comes in. */
export class Payments {
  private readonly cashier: Cashier | undefined;
  private readonly reconciler: Reconciler | undefined;

  static async open(parts: PaymentParts): Promise<Payments> {
    const { settings, db, log } = parts;
    if (!settings.cards) return new Payments(parts);
    const stripe = await connectStripe(settings.cards);
    const { webhookSecret } = settings.cards;
    return new Payments(parts, new Cards({ stripe, webhookSecret, baseUrl: settings.baseUrl, db, log }));
  }

  private constructor(
    private readonly parts: PaymentParts,
    private readonly cardSales?: Cards,
  ) {
    const { x402, contact, baseUrl } = parts.settings;
    this.cashier = x402 && new Cashier({ ...parts, x402, contact: contact ?? `the operator of ${baseUrl}` });
    this.reconciler = x402 && new Reconciler(parts.db, parts.log, x402);
  }

  /** Prices, and which ways are on. */
  waysToPay(): WaysToPay {
    return waysToPay(this.parts.settings);
  }

  /** One scan for a request without a key. Without a payment either, it throws the 402 challenge. */
  scan(visitor: Visitor, wanted: Omit<ScanWanted, "offer">): Promise<Sold<ScanReport>> {
    const offer = scanOffer(this.parts.settings.baseUrl);
    return sellScan(...this.approach(visitor, offer), { ...wanted, offer });
  }

  /** A bundle for `key`, or for a new key. Without a payment, it throws the 402 challenge. */
  topUp(visitor: Visitor, bundle: BundleName, key?: ApiKey): Promise<Sold<TopUp>> {
    const offer = bundleOffer(this.parts.settings.baseUrl, bundle);
    const wanted = { offer, bundle, keyId: creditable(key), idempotencyKey: visitor.header("idempotency-key") };
    return sellBundle(...this.approach(visitor, offer), wanted);
  }

  /** Throws a 404 while cards are off. */
  cards(): Cards {
    if (this.cardSales) return this.cardSales;
    throw new CupelError(
      404,
      "cards_not_offered",
      "This service takes no cards. GET /v1/credits lists the ways to pay.",
    );
  }

  /** One round of the coordinator's. */
  async reconcile(): Promise<void> {
    await Promise.all([this.reconciler?.run(), this.cardSales?.reconcile()]);
  }

  private approach(visitor: Visitor, offer: Offer): [Cashier, Buyer] {
    const payment = visitor.header("payment-signature") || visitor.header("x-payment");
    if (this.cashier && payment) return [this.cashier, { ...visitor, payment }];
    const { ways, bundles } = this.waysToPay();
    const demand = this.cashier
      ? `${offer.description}, for ${dollars(offer.cents)}. Pay over x402, or send a key with credits in X-API-Key.`
      : "This service takes no x402 payments. Scans need a key with credits in the X-API-Key header.";
    const keys = ways.filter(({ method }) => !method.startsWith("x402")).map(({ detail }) => detail);
    const extra = { price_usd: this.cashier && offer.cents / 100, bundles, ways };
    throw challenge(offer, this.parts.settings.x402, { detail: [demand, ...keys].join(" "), extra });
  }
}
