import type { IncomingMessage } from "node:http";
import { json } from "node:stream/consumers";
import { x402Facilitator } from "@x402/core/facilitator";
import type { PaymentPayload, PaymentRequirements, SettleResponse } from "@x402/core/types";
import { toFacilitatorEvmSigner } from "@x402/evm";
import { registerExactEvmScheme } from "@x402/evm/exact/facilitator";
import type { TestChain } from "./chain.ts";
import { type StandIn, send, startStandIn } from "./tls.ts";

interface Asked {
  paymentPayload: PaymentPayload;
  paymentRequirements: PaymentRequirements;
}

export interface TestFacilitator extends StandIn {
  /** Settles an intercepted request for real, leaving the reply to the test. */
  settle(request: IncomingMessage): Promise<SettleResponse>;
}

/** The official facilitator code behind its three HTTP routes. It waits `confirmationTimeoutMs` for a block. */
export async function startFacilitator(
  chain: TestChain,
  { confirmationTimeoutMs = 20_000 } = {},
): Promise<TestFacilitator> {
  const client = await chain.client();
  const wallet = { ...client, address: client.account.address } as Parameters<typeof toFacilitatorEvmSigner>[0];
  const signer = toFacilitatorEvmSigner(wallet, { confirmationTimeoutMs });
  const facilitator = registerExactEvmScheme(new x402Facilitator(), { signer, networks: "eip155:84532" });

  async function settle(request: IncomingMessage): Promise<SettleResponse> {
    const { paymentPayload, paymentRequirements } = (await json(request)) as Asked;
    return facilitator.settle(paymentPayload, paymentRequirements);
  }

  const server = await startStandIn(async (request, response, { pathname }) => {
    if (pathname === "/supported") return send(response, 200, facilitator.getSupported());
    if (pathname === "/settle") return send(response, 200, await settle(request));
    if (pathname !== "/verify") return send(response, 404);
    const { paymentPayload, paymentRequirements } = (await json(request)) as Asked;
    send(response, 200, await facilitator.verify(paymentPayload, paymentRequirements));
  });
  return { ...server, settle };
}
