import { spawn } from "node:child_process";
import { once } from "node:events";
import { realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { freePort } from "@cupel/embedded-stores";
import {
  type Address,
  createTestClient,
  type Hex,
  http,
  nonceManager,
  parseEther,
  publicActions,
  walletActions,
} from "viem";
import { generatePrivateKey, type PrivateKeyAccount, privateKeyToAccount } from "viem/accounts";
import { baseSepolia } from "viem/chains";
import { TOKEN_ABI, tokenCode } from "./chain-token.ts";
import { until } from "./until.ts";

/** Base Sepolia's own address for it, since clients refuse an asset that they do not know. */
export const USDC: Address = "0x036CbD53842c5426634e7929541eC2318f3dCF7e";

/** npm installs one package of binaries, for this platform, beside the wrapper. */
function anvilBinary(): string {
  const wrapper = realpathSync(
    fileURLToPath(new URL("../../../node_modules/@foundry-rs/anvil/bin.mjs", import.meta.url)),
  );
  const platform = `${process.platform}-${process.arch === "x64" ? "amd64" : process.arch}`;
  const manifest = createRequire(wrapper).resolve(`@foundry-rs/anvil-${platform}/package.json`);
  return join(dirname(manifest), "bin", process.platform === "win32" ? "anvil.exe" : "anvil");
}

const clientAt = (url: string) =>
  createTestClient({
    mode: "anvil",
    account: privateKeyToAccount(generatePrivateKey(), { nonceManager }),
    chain: baseSepolia,
    transport: http(url, { retryCount: 0 }),
    pollingInterval: 50,
    cacheTime: 0,
  })
    .extend(publicActions)
    .extend(walletActions);

export type ChainClient = ReturnType<typeof clientAt>;

export interface TestChain {
  url: string;
  /** A client whose own account has gas. */
  client(): Promise<ChainClient>;
  /** A new wallet that holds this much USDC and nothing else. */
  wallet(dollars: number): Promise<PrivateKeyAccount>;
  dollars(owner: Address): Promise<number>;
  fund(owner: Address, dollars: number): Promise<void>;
  /** As if the owner had spent everything elsewhere. */
  empty(owner: Address): Promise<void>;
  cancel(owner: Address, nonce: Hex): Promise<void>;
  close(): Promise<void>;
}

/** A private chain on loopback with Base Sepolia's id, and a token at the address of its USDC. */
export async function startChain(): Promise<TestChain> {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const bytecode = tokenCode();
  const options = [
    "--host",
    "127.0.0.1",
    "--port",
    String(port),
    "--chain-id",
    String(baseSepolia.id),
    "--accounts",
    "0",
  ];
  const anvil = spawn(anvilBinary(), options, { stdio: "ignore" });
  const exit = once(anvil, "close");

  async function client(): Promise<ChainClient> {
    const funded = clientAt(url);
    await funded.setBalance({ address: funded.account.address, value: parseEther("100") });
    return funded;
  }
  const bank = await until(client, "the chain to start");
  await bank.setCode({ address: USDC, bytecode });

  const token = { address: USDC, abi: TOKEN_ABI } as const;
  async function mined(sent: Promise<Hex>): Promise<void> {
    const hash = await sent;
    await until(() => bank.getTransactionReceipt({ hash }), "a block");
  }
  const fund: TestChain["fund"] = (owner, dollars) =>
    mined(bank.writeContract({ ...token, functionName: "mint", args: [owner, BigInt(Math.round(dollars * 1e6))] }));

  return {
    url,
    client,
    fund,
    async wallet(dollars) {
      const account = privateKeyToAccount(generatePrivateKey());
      if (dollars > 0) await fund(account.address, dollars);
      return account;
    },
    dollars: async (owner) =>
      Number(await bank.readContract({ ...token, functionName: "balanceOf", args: [owner] })) / 1e6,
    empty: (owner) => mined(bank.writeContract({ ...token, functionName: "burn", args: [owner] })),
    cancel: (owner, nonce) => mined(bank.writeContract({ ...token, functionName: "cancel", args: [owner, nonce] })),
    async close() {
      anvil.kill("SIGKILL");
      await exit;
    },
  };
}
