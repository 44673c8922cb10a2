import type { ApiKey } from "@cupel/billing";
import { BundleRequest, Checkout, Claim, ClaimRequest, MiB, TopUp, WaysToPay } from "@cupel/contract";
import { creditable, type Visitor } from "@cupel/payments";
import { z } from "zod";
import type { Call } from "../http/call.ts";
import type { Route } from "../route.ts";

export function visitorOf(call: Call): Visitor {
  const { secret, header, gone } = call.caller;
  return { secret, header, gone, repeatable: (owner) => call.repeatable(owner) };
}

/** A key need not be sent, but one that is sent must be good before any money moves. */
const presentedKey = (call: Call): ApiKey | undefined =>
  call.caller.secret === undefined ? undefined : call.requireKey();

const pricesRoute: Route = {
  id: "waysToPay",
  method: "GET",
  path: "/v1/credits",
  summary: "Prices, bundles and the ways to pay",
  rate: "free",
  response: { schema: WaysToPay },
  handle: async (_call, { payments }) => ({ body: payments.waysToPay() }),
};

const buyRoute: Route = {
  id: "buy",
  method: "GET",
  path: "/buy",
  summary: "Leads to the page that says how to get credits",
  rate: "free",
  response: { status: 302, type: "text/plain" },
  async handle(_call, { settings }) {
    const page = `${settings.baseUrl}/#/account`;
    return { body: `${page}\n`, headers: { Location: page } };
  },
};

const topUpRoute: Route = {
  id: "topUp",
  method: "POST",
  path: "/v1/credits/topup",
  summary: "Buy a bundle of credits over x402",
  description: "The credits go to the key in X-API-Key, or else to a new key. They never expire.",
  rate: "standard",
  auth: "key-or-payment",
  request: { json: BundleRequest },
  response: { schema: TopUp },
  errors: [402, 409],
  async handle(call, { payments }) {
    const key = presentedKey(call);
    const { bundle } = await call.json(BundleRequest);
    return payments.topUp(visitorOf(call), bundle, key);
  },
};

const checkoutRoute: Route = {
  id: "checkout",
  method: "POST",
  path: "/v1/credits/checkout",
  summary: "Start buying a bundle by card",
  description: "The credits go to the key in X-API-Key, or else to a new key that the claim shows.",
  rate: "standard",
  sameOrigin: true,
  request: { json: BundleRequest },
  response: { schema: Checkout },
  errors: [401, 404, 503],
  async handle(call, { payments }) {
    const cards = payments.cards();
    const keyId = creditable(presentedKey(call));
    const { bundle } = await call.json(BundleRequest);
    return { body: await cards.checkout(bundle, keyId) };
  },
};

const claimRoute: Route = {
  id: "claimPurchase",
  method: "POST",
  path: "/v1/credits/claim",
  summary: "Collect a card purchase",
  description: "A new key is shown in the first paid answer, and never again.",
  rate: "standard",
  sameOrigin: true,
  request: { json: ClaimRequest },
  response: { schema: Claim },
  errors: [404, 503],
  async handle(call, { payments }) {
    const cards = payments.cards();
    return { body: await cards.claim((await call.json(ClaimRequest)).claim_secret) };
  },
};

const webhookRoute: Route = {
  id: "stripeWebhook",
  method: "POST",
  path: "/v1/credits/stripe-webhook",
  summary: "Stripe's events",
  description: "For Stripe alone, which signs each body in Stripe-Signature.",
  rate: "standard",
  sameOrigin: true,
  request: { raw: ["application/json"] },
  response: { schema: z.object({ received: z.literal(true) }) },
  errors: [404],
  async handle(call, { payments }) {
    await payments.cards().receive(await call.bytes(MiB), call.caller.header("stripe-signature"));
    return { body: { received: true } };
  },
};

export const creditRoutes: Route[] = [pricesRoute, buyRoute, topUpRoute, checkoutRoute, claimRoute, webhookRoute];
