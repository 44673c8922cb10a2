import { randomBytes } from "node:crypto";
import { startChain, USDC } from "@cupel/testing/chain";
import { authorizationTypes } from "@x402/evm";
import { parseAbi, parseSignature } from "viem";
import { afterAll, beforeAll, expect, test } from "vitest";
import { Chain } from "../src/x402/chain.ts";

const ABI = parseAbi([
  "function transferWithAuthorization(address, address, uint256, uint256, uint256, bytes32, uint8, bytes32, bytes32)",
]);
let chain, node, reader, payer, shop;

const now = async () => Number((await node.getBlock()).timestamp);
const fate = (authorization, seconds) => reader.fate(USDC, authorization, new Date(seconds * 1000));

const authorize = async () => ({
  from: payer.address,
  to: shop.address,
  value: "30000",
  validAfter: "0",
  validBefore: String((await now()) + 100_000),
  nonce: `0x${randomBytes(32).toString("hex")}`,
});

async function spend(message) {
  const domain = { name: "USDC", version: "2", chainId: 84532, verifyingContract: USDC };
  const { v, r, s } = parseSignature(
    await payer.signTypedData({ domain, types: authorizationTypes, primaryType: "TransferWithAuthorization", message }),
  );
  const args = [...Object.values(message), Number(v), r, s];
  const hash = await node.writeContract({ address: USDC, abi: ABI, functionName: "transferWithAuthorization", args });
  await node.waitForTransactionReceipt({ hash });
  return hash;
}

beforeAll(async () => {
  chain = await startChain();
  [node, payer, shop] = await Promise.all([chain.client(), chain.wallet(1), chain.wallet(0)]);
  reader = new Chain(chain.url, "eip155:84532");
});
afterAll(() => chain?.close());

test("an unused authorization is undecided until the chain's own clock passes it", async () => {
  const authorization = await authorize();
  expect(await fate(authorization, await now())).toBeUndefined();
  await node.mine({ blocks: 2, interval: 100_000 });
  expect(await fate(authorization, await now())).toEqual({ state: "refused", reason: "authorization_expired" });
});

test("a nonce that was spent on another recipient or amount is no payment", async () => {
  for (const change of [{ to: payer.address }, { value: "1" }]) {
    const authorization = await authorize();
    await spend({ ...authorization, ...change });
    expect(await fate(authorization, await now())).toEqual({
      state: "refused",
      reason: "authorization_spent_elsewhere",
    });
  }
});

test("a transfer is found among more blocks than one search covers", async () => {
  await node.mine({ blocks: 600, interval: 10 });
  const [authorization, recordedAt] = [await authorize(), await now()];
  const transaction = await spend(authorization);
  await node.mine({ blocks: 600, interval: 10 });
  expect(await fate(authorization, recordedAt)).toEqual({ state: "settled", transaction });
});

test("a node of another chain is not believed", async () => {
  await expect(new Chain(chain.url, "eip155:8453").fate(USDC, await authorize(), new Date())).rejects.toThrow(
    "not a node of",
  );
});
