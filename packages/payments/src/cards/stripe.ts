import { HttpsProxyAgent } from "https-proxy-agent";
import { getProxyForUrl } from "proxy-from-env";
import type Stripe from "stripe";
import type { CardSettings } from "../settings.ts";

/** The SDK is large, so it is loaded only where cards are on. */
export async function connectStripe({ secretKey, apiUrl }: CardSettings): Promise<Stripe> {
  const { default: Sdk } = await import("stripe");
  const { hostname, port, protocol } = new URL(apiUrl);
  const secure = protocol === "https:";
  const proxy = secure && getProxyForUrl(apiUrl);
  return new Sdk(secretKey, {
    host: hostname,
    port: port || (secure ? 443 : 80),
    protocol: secure ? "https" : "http",
    httpAgent: proxy ? new HttpsProxyAgent(proxy) : undefined,
    timeout: 8000,
    maxNetworkRetries: 1,
    telemetry: false,
  });
}
