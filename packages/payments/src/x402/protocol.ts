// The messages of x402, versions 1 and 2, for the `exact` scheme with an EIP-3009 authorization.
import { CupelError, excerpt, invalidRequest, LIMITS } from "@cupel/contract";
import { z } from "zod";
import type { X402Settings } from "../settings.ts";
import { atomicUnits } from "./networks.ts";

/** Clients make their authorization valid for this long. */
const OFFERED_SECONDS = 300;
/** One that ran out during the scan could not be collected. */
const LEAST_SECONDS = LIMITS.scanMs / 1000 + 30;

const hex = (digits: string) =>
  z.string().regex(new RegExp(`^0x[0-9a-f]{${digits}}$`, "i"), "not hex of the right length");
const decimal = z.string().regex(/^\d{1,78}$/, "not a decimal string");

const Authorization = z.object({
  from: hex("40"),
  to: hex("40"),
  value: decimal,
  validAfter: decimal,
  validBefore: decimal,
  nonce: hex("64"),
});
export type Authorization = z.infer<typeof Authorization>;

const Signed = z.object({
  signature: hex("2,"),
  authorization: Authorization,
  // A facilitator would settle this instead of the authorization that we lock.
  permit2Authorization: z.never("Permit2 is not accepted").optional(),
});
const Kind = z.object({ scheme: z.string(), network: z.string() });
const Envelope = z.discriminatedUnion("x402Version", [
  Kind.extend({ x402Version: z.literal(1), payload: Signed }),
  z.object({ x402Version: z.literal(2), accepted: Kind, payload: Signed }),
]);

export interface Offer {
  url: string;
  description: string;
  cents: number;
}

/** A payment as a buyer presented it: well formed, and not yet verified. */
export interface Tender extends z.infer<typeof Kind> {
  version: 1 | 2;
  payload: z.infer<typeof Signed>;
  payer: string;
  /** The same however the authorization is encoded or wrapped. */
  reference: string;
  /** In seconds since 1970. */
  validBefore: number;
}

export interface FacilitatorRequest {
  x402Version: 1 | 2;
  paymentPayload: { payload: Tender["payload"] } & Record<string, unknown>;
  paymentRequirements: { asset: string };
}

export interface Receipt {
  success: boolean;
  transaction: string;
  payer: string;
  errorReason?: string;
}

const encode = (value: unknown): string => Buffer.from(JSON.stringify(value)).toString("base64");

function decode(header: string): unknown {
  try {
    return JSON.parse(Buffer.from(header, "base64").toString());
  } catch {
    throw invalidRequest("The payment header is not base64 of JSON. Sign the payment with an x402 client.");
  }
}

export function readTender(header: string, { network }: X402Settings): Tender {
  const parsed = Envelope.safeParse(decode(header));
  if (!parsed.success) {
    const [fault] = parsed.error.issues.map(({ path, message }) => `${path.join(".") || "header"}: ${message}`);
    throw invalidRequest(`The payment header is not an x402 "exact" payment (${excerpt(fault ?? "")}).`);
  }
  const envelope = parsed.data;
  const kind = envelope.x402Version === 1 ? envelope : envelope.accepted;
  const { from, nonce, validBefore } = envelope.payload.authorization;
  return {
    version: envelope.x402Version,
    scheme: kind.scheme,
    network: kind.network,
    payload: envelope.payload,
    payer: from.toLowerCase(),
    reference: [network.id, network.usdc, from, nonce].join(":").toLowerCase(),
    validBefore: Number(validBefore),
  };
}

const networkName = (version: 1 | 2, { network }: X402Settings): string =>
  version === 1 ? network.v1Name : network.id;

/** Why a payment cannot be for this offer, as a reason code and a sentence. The facilitator checks the rest. */
export function mismatch(tender: Tender, offer: Offer, settings: X402Settings): [string, string] | undefined {
  const { to, value } = tender.payload.authorization;
  const [network, amount] = [networkName(tender.version, settings), atomicUnits(offer.cents)];
  if (tender.scheme !== "exact") return ["invalid_scheme", 'Its scheme must be "exact".'];
  if (tender.network !== network) return ["invalid_network", `Its network must be ${network}.`];
  if (to.toLowerCase() !== settings.payTo.toLowerCase()) {
    return ["invalid_exact_evm_payload_recipient_mismatch", `It must pay ${settings.payTo}.`];
  }
  if (BigInt(value) !== BigInt(amount)) {
    return ["invalid_exact_evm_payload_authorization_value_mismatch", `Its value must be exactly ${amount}.`];
  }
  if (tender.validBefore < Date.now() / 1000 + LEAST_SECONDS) {
    return ["invalid_exact_evm_payload_authorization_valid_before", `It must be valid for ${LEAST_SECONDS} s more.`];
  }
  return undefined;
}

const resourceOf = ({ url, description }: Offer) => ({ url, description, mimeType: "application/json" });

function requirements(version: 1 | 2, offer: Offer, settings: X402Settings) {
  const amount = atomicUnits(offer.cents);
  const { url, ...about } = resourceOf(offer);
  return {
    scheme: "exact",
    network: networkName(version, settings),
    ...(version === 1 ? { maxAmountRequired: amount, resource: url, ...about } : { amount }),
    asset: settings.network.usdc,
    payTo: settings.payTo,
    maxTimeoutSeconds: OFFERED_SECONDS,
    extra: settings.network.domain,
  };
}

/** Only the signed part is the buyer's. The terms are ours, whatever the buyer says it accepted. */
export function facilitatorRequest(
  { version, payload }: Tender,
  offer: Offer,
  settings: X402Settings,
): FacilitatorRequest {
  const terms = requirements(version, offer, settings);
  const wrapping =
    version === 1 ? { scheme: terms.scheme, network: terms.network } : { resource: resourceOf(offer), accepted: terms };
  return {
    x402Version: version,
    paymentPayload: { x402Version: version, ...wrapping, payload },
    paymentRequirements: terms,
  };
}

export interface Demand {
  detail: string;
  /** Why the payment that was sent is no good. */
  reason?: string;
  extra?: Record<string, unknown>;
  headers?: Record<string, string>;
}

/** One 402 for both generations of clients: v1 reads the body, v2 the header. */
export function challenge(offer: Offer, settings: X402Settings | undefined, demand: Demand): CupelError {
  const { detail, reason, extra } = demand;
  const accepts = settings ? [requirements(1, offer, settings)] : [];
  const headers = { ...demand.headers };
  if (settings) {
    headers["PAYMENT-REQUIRED"] = encode({
      x402Version: 2,
      error: reason ?? "payment_required",
      resource: resourceOf(offer),
      accepts: [requirements(2, offer, settings)],
    });
  }
  return new CupelError(402, "payment_required", detail, { x402Version: 1, accepts, reason, ...extra }, headers);
}

export const receiptHeader = (version: 1 | 2, receipt: Receipt, settings: X402Settings): Record<string, string> => ({
  [version === 1 ? "X-PAYMENT-RESPONSE" : "PAYMENT-RESPONSE"]: encode({
    ...receipt,
    network: networkName(version, settings),
  }),
});
