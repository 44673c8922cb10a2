import { x402Client } from "@x402/core/client";
import type { PaymentPayload, PaymentRequired } from "@x402/core/types";
import { registerExactEvmScheme } from "@x402/evm/exact/client";
import { wrapFetchWithPayment } from "@x402/fetch";
import type { Address } from "viem";
import type { Answer } from "./api.ts";
import type { TestChain } from "./chain.ts";

export const toHeader = (value: unknown): string => Buffer.from(JSON.stringify(value)).toString("base64");

export const fromHeader = (text: string | null): unknown =>
  text ? JSON.parse(Buffer.from(text, "base64").toString()) : undefined;

export interface TestBuyer {
  address: Address;
  /** The official paying `fetch`. */
  fetch: typeof fetch;
  /** Signs a payment for a 402, with any of its terms changed. */
  sign(challenge: Answer, options?: { version?: 1 | 2; terms?: Record<string, unknown> }): Promise<PaymentPayload>;
  dollars(): Promise<number>;
}

/** A new wallet in the hands of the official client, whose spending cap is lifted unless `capped`. */
export async function newBuyer(chain: TestChain, dollars: number, { capped = false } = {}): Promise<TestBuyer> {
  const signer = await chain.wallet(dollars);
  const client = registerExactEvmScheme(new x402Client(), { signer });
  if (!capped) client.setSpendControls({ maxAmountPerPayment: "$25" });
  return {
    address: signer.address,
    fetch: wrapFetchWithPayment(fetch, client),
    sign({ body, headers }, { version = 2, terms } = {}) {
      const required = (version === 1 ? body : fromHeader(headers.get("payment-required"))) as PaymentRequired;
      const accepts = required.accepts.map((offered) => ({ ...offered, ...terms }));
      return client.createPaymentPayload({ ...required, accepts });
    },
    dollars: () => chain.dollars(signer.address),
  };
}
