import { BUNDLES, BundleName, LIMITS, SCAN_PRICE_CENTS, type WaysToPay } from "@cupel/contract";
import type { PaymentSettings } from "./settings.ts";

export interface ShopSettings extends PaymentSettings {
  baseUrl: string;
  trials: boolean;
  contact?: string;
}

export const dollars = (cents: number): string => `$${cents % 100 ? (cents / 100).toFixed(2) : cents / 100}`;

export function howToGetCredits({ baseUrl, x402, cards }: ShopSettings): string {
  const shops = [x402 && "with POST /v1/credits/topup", cards && `at ${baseUrl}/buy`].filter(Boolean).join(" or ");
  return shops
    ? `Buy more ${shops}, or ask this service's operator.`
    : "This service sells none: ask its operator, who adds them with `cupel keys add-credits`.";
}

export function waysToPay({ baseUrl, trials, contact, x402, cards }: ShopSettings): WaysToPay {
  const bundles = (x402 || cards ? BundleName.options : []).map((name) => ({ name, ...BUNDLES[name] }));
  const prices = bundles.map(({ name, credits, cents }) => `${name} (${credits} scans, ${dollars(cents)})`).join(", ");
  const ways: WaysToPay["ways"] = [];
  if (trials) {
    const detail = `POST ${baseUrl}/v1/trial gives a free key with ${LIMITS.trialDailyCredits} scans a day.`;
    ways.push({ method: "trial", detail });
  }
  if (x402) {
    const paid = `over x402 in USDC on ${x402.network.v1Name}`;
    ways.push(
      {
        method: "x402_scan",
        detail: `POST ${baseUrl}/v1/scan without a key costs ${dollars(SCAN_PRICE_CENTS)} a call, paid ${paid}.`,
      },
      { method: "x402_topup", detail: `POST ${baseUrl}/v1/credits/topup sells a bundle, paid ${paid}: ${prices}.` },
    );
  }
  if (cards) ways.push({ method: "card", detail: `${baseUrl}/#/account sells a bundle by card: ${prices}.` });
  ways.push({
    method: "operator",
    detail: `This service's operator can give you a key${contact ? `: ${contact}` : "."}`,
  });

  return {
    scan_price_usd: x402 ? SCAN_PRICE_CENTS / 100 : 0,
    bundles: bundles.map(({ name, credits, cents }) => ({ name, credits, price_usd: cents / 100 })),
    trials: { enabled: trials, daily_credits: LIMITS.trialDailyCredits },
    x402: { enabled: !!x402, network: x402?.network.id, asset: x402?.network.usdc, pay_to: x402?.payTo },
    cards: { enabled: !!cards },
    ways,
  };
}
