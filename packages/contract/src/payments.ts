import { z } from "zod";

export const SCAN_PRICE_CENTS = 3;

export const BundleName = z.enum(["starter", "pro", "scale"]);
export type BundleName = z.infer<typeof BundleName>;

export const BUNDLES: Record<BundleName, { credits: number; cents: number }> = {
  starter: { credits: 150, cents: 300 },
  pro: { credits: 700, cents: 1200 },
  scale: { credits: 1600, cents: 2500 },
};

export const WaysToPay = z.object({
  scan_price_usd: z.number().describe("One scan, paid per call over x402; 0 while none is sold that way."),
  bundles: z
    .array(z.object({ name: BundleName, credits: z.int(), price_usd: z.number() }))
    .describe("Empty while nothing is sold."),
  trials: z.object({ enabled: z.boolean(), daily_credits: z.int() }),
  x402: z.object({
    enabled: z.boolean(),
    network: z.string().optional().describe("A CAIP-2 chain id."),
    asset: z.string().optional().describe("The address of USDC on that chain."),
    pay_to: z.string().optional(),
  }),
  cards: z.object({ enabled: z.boolean() }),
  ways: z
    .array(z.object({ method: z.enum(["trial", "x402_scan", "x402_topup", "card", "operator"]), detail: z.string() }))
    .describe("Each way that is on, as a sentence for a person or an agent."),
});
export type WaysToPay = z.infer<typeof WaysToPay>;

export const BundleRequest = z.object({ bundle: BundleName });
export type BundleRequest = z.infer<typeof BundleRequest>;

export const UnknownPayment = z.object({
  outcome: z.literal("unknown"),
  id: z.string().describe("Quote it to `contact`."),
  detail: z.string(),
  contact: z.string(),
  time: z.string(),
});
export type UnknownPayment = z.infer<typeof UnknownPayment>;

export const TopUp = z.object({
  api_key: z.string().describe("The key presented, or a new one that is shown this once."),
  credits: z.int().describe("What the key can spend now."),
  bundle: BundleName,
  payment: UnknownPayment.optional().describe("The credits follow once the transfer is confirmed. Do not pay again."),
});
export type TopUp = z.infer<typeof TopUp>;

export const Checkout = z.object({
  url: z.string().describe("Stripe's payment page. It leads back to /#/account, paid or not."),
  claim_secret: z.string().describe("Keep it until the buyer returns, then send it to POST /v1/credits/claim."),
  payment_id: z.string(),
  bundle: BundleName,
});
export type Checkout = z.infer<typeof Checkout>;

export const ClaimRequest = z.object({ claim_secret: z.string().max(200) });
export type ClaimRequest = z.infer<typeof ClaimRequest>;

export const Claim = z.object({
  status: z.enum(["pending", "paid", "expired"]).describe("`pending` until Stripe has the money."),
  bundle: BundleName,
  credits: z.int().optional().describe("What the key can spend now, once paid."),
  api_key: z.string().optional().describe("In the first paid answer alone, and only when no key was presented."),
});
export type Claim = z.infer<typeof Claim>;
