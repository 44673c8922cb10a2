import { type Env, type SettingName, SetupError, setting, textSetting, urlSetting } from "@cupel/runtime";
import { z } from "zod";
import { type CdpKey, parseCdpKey } from "./x402/cdp.ts";
import { CDP_FACILITATOR, NETWORKS, type Network } from "./x402/networks.ts";

export interface X402Settings {
  payTo: string;
  network: Network;
  facilitatorUrl: string;
  cdpKey?: CdpKey;
  /** A node of the chain, which tells what became of a payment when the facilitator cannot. */
  rpcUrl?: string;
}

export interface CardSettings {
  secretKey: string;
  webhookSecret: string;
  apiUrl: string;
}

export interface PaymentSettings {
  x402?: X402Settings;
  cards?: CardSettings;
}

/** Two settings that are of no use alone. */
function pair(env: Env, first: SettingName, second: SettingName): [string, string] | undefined {
  const [one, other] = [textSetting(env, first), textSetting(env, second)];
  if (one && other) return [one, other];
  if (one || other) throw new SetupError(`${one ? second : first} is not set, and ${one ? first : second} needs it.`);
  return undefined;
}

const NetworkName = z
  .string()
  .transform((text) => NETWORKS.find(({ id, v1Name }) => text === id || text === v1Name))
  .refine(Boolean);

function x402Settings(env: Env): X402Settings | undefined {
  const address = z.string().regex(/^0x(?!0{40})[0-9a-fA-F]{40}$/);
  const payTo = setting(env, "CUPEL_X402_PAY_TO", "your wallet's address, 0x and 40 hex digits", address);
  const networks = NETWORKS.map(({ id, v1Name }) => `${id} (${v1Name})`).join(" or ");
  const network = setting(env, "CUPEL_X402_NETWORK", networks, NetworkName) ?? NETWORKS[0];
  const ownFacilitator = urlSetting(env, "CUPEL_X402_FACILITATOR_URL");
  const ownNode = urlSetting(env, "CUPEL_X402_RPC_URL");
  const cdp = pair(env, "CUPEL_CDP_KEY_ID", "CUPEL_CDP_KEY_SECRET");
  if (!payTo) return undefined;

  const facilitatorUrl = ownFacilitator ?? (cdp ? CDP_FACILITATOR : network.facilitatorUrl);
  if (facilitatorUrl === CDP_FACILITATOR && !cdp) {
    throw new SetupError(
      "The hosted mainnet facilitator needs CUPEL_CDP_KEY_ID and CUPEL_CDP_KEY_SECRET. Set them, or name another in CUPEL_X402_FACILITATOR_URL.",
    );
  }
  // Another facilitator may work on a private chain, about which the public node knows nothing.
  const hosted = facilitatorUrl === CDP_FACILITATOR || facilitatorUrl === network.facilitatorUrl;
  const rpcUrl = ownNode ?? (hosted ? network.rpcUrl : undefined);
  return { payTo, network, facilitatorUrl, cdpKey: cdp && parseCdpKey(...cdp), rpcUrl };
}

function cardSettings(env: Env): CardSettings | undefined {
  const secrets = pair(env, "CUPEL_STRIPE_SECRET_KEY", "CUPEL_STRIPE_WEBHOOK_SECRET");
  const apiUrl = urlSetting(env, "CUPEL_STRIPE_API_URL") ?? "https://api.stripe.com";
  return secrets && { secretKey: secrets[0], webhookSecret: secrets[1], apiUrl };
}

export const paymentSettings = (env: Env): PaymentSettings => ({ x402: x402Settings(env), cards: cardSettings(env) });
