// Reads from a node what became of an authorization. That its nonce is spent is not enough:
// a payer can cancel it, or spend it on another transfer.
import { trustedHttp } from "@cupel/http/trusted";
import { z } from "zod";
import type { PaymentResult } from "../records.ts";
import type { Authorization } from "./protocol.ts";

// The Keccak hashes of `authorizationState(address,bytes32)` and of three events' signatures.
const AUTHORIZATION_STATE = "0xe94a0102";
const USED = "0x98de503528ee59b575ef0c0a2576a82497bfc029a5685b209e9ec333479b10a5";
const CANCELED = "0x1cdd46ff242716cdaa72d159d339a485b3438398348d68f09d7c8c0a59353d81";
const TRANSFER = "0xddf252ad1be2c89b69c2b068fc378daa952ba7f163c4a11628f55a4df523b3ef";

/** Public nodes limit the blocks in one search of the logs. */
const BLOCKS_PER_SEARCH = 500;
const MOST_SEARCHES = 20;
/** Covers the scan that ran before the payment was recorded, and a clock that is off. */
const LOOK_BACK_SECONDS = 600;

const Quantity = z
  .string()
  .regex(/^0x[0-9a-f]+$/i)
  .transform(Number);
const Lower = z.string().toLowerCase();
const Block = z.object({ number: Quantity, timestamp: Quantity });
const Log = z.object({
  address: Lower,
  topics: z.array(Lower),
  data: Lower,
  transactionHash: Lower,
  logIndex: Quantity,
});
type Log = z.infer<typeof Log>;

const quantity = (number: number): string => `0x${number.toString(16)}`;
const word = (value: string): string => `0x${BigInt(value).toString(16).padStart(64, "0")}`;

export class Chain {
  constructor(
    private readonly rpcUrl: string,
    private readonly networkId: string,
  ) {}

  /** Gives nothing while the transfer may yet happen, or cannot be found. */
  async fate(asset: string, authorization: Authorization, recordedAt: Date): Promise<PaymentResult | undefined> {
    const chainId = await this.call("eth_chainId", [], Quantity);
    if (`eip155:${chainId}` !== this.networkId)
      throw new Error(`CUPEL_X402_RPC_URL is not a node of ${this.networkId}.`);
    const head = await this.block("latest");
    const [from, nonce] = [word(authorization.from), word(authorization.nonce)];
    const data = AUTHORIZATION_STATE + from.slice(2) + nonce.slice(2);
    if (!(await this.call("eth_call", [{ to: asset, data }, quantity(head.number)], Quantity))) {
      const expired = head.timestamp >= Number(authorization.validBefore);
      return expired ? { state: "refused", reason: "authorization_expired" } : undefined;
    }

    const first = await this.blockBefore(recordedAt.getTime() / 1000 - LOOK_BACK_SECONDS, head.number);
    const last = Math.min(head.number, first + MOST_SEARCHES * BLOCKS_PER_SEARCH);
    for (let start = first; start <= last; start += BLOCKS_PER_SEARCH) {
      const range = { fromBlock: quantity(start), toBlock: quantity(Math.min(last, start + BLOCKS_PER_SEARCH - 1)) };
      const filter = { address: asset, topics: [[USED, CANCELED], from, nonce], ...range };
      const [spending] = await this.call("eth_getLogs", [filter], z.array(Log));
      if (spending) return this.judge(spending, authorization);
    }
    return undefined;
  }

  /** USDC logs an authorization's transfer right after its use. Another in the same transaction is another payment's. */
  private async judge(spending: Log, { from, to, value }: Authorization): Promise<PaymentResult | undefined> {
    if (spending.topics[0] === CANCELED) return { state: "refused", reason: "authorization_canceled" };
    const transaction = spending.transactionHash;
    const { logs } = await this.call("eth_getTransactionReceipt", [transaction], z.object({ logs: z.array(Log) }));
    const next = logs.find(({ logIndex }) => logIndex === spending.logIndex + 1);
    if (next?.address !== spending.address || next.topics[0] !== TRANSFER) return undefined;
    const paid = [...next.topics.slice(1), next.data].join() === [from, to, value].map(word).join();
    return paid ? { state: "settled", transaction } : { state: "refused", reason: "authorization_spent_elsewhere" };
  }

  /** A block older than `time`, but by less than one search. */
  private async blockBefore(time: number, newest: number): Promise<number> {
    let [older, newer] = [0, newest];
    // Recent blocks are tried first, since a pruned node has no others.
    for (let step = BLOCKS_PER_SEARCH; newer - older > BLOCKS_PER_SEARCH; step *= 2) {
      const probe = Math.max(newer - step, Math.floor((older + newer) / 2));
      if ((await this.block(quantity(probe))).timestamp < time) older = probe;
      else newer = probe;
    }
    return older;
  }

  private block(tag: string): Promise<z.infer<typeof Block>> {
    return this.call("eth_getBlockByNumber", [tag, false], Block);
  }

  private async call<T>(method: string, params: unknown[], result: z.ZodType<T>): Promise<T> {
    const json = { jsonrpc: "2.0", id: 1, method, params };
    // got's own errors quote the URL, which often holds the provider's key.
    const reply = await trustedHttp
      .post(this.rpcUrl, { json, timeout: { request: 10_000 } })
      .json()
      .catch(() => undefined);
    const parsed = z.object({ result }).safeParse(reply);
    if (!parsed.success) throw new Error(`The chain's node gave no result for ${method}.`);
    return parsed.data.result;
  }
}
