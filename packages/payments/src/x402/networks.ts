export interface Network {
  /** CAIP-2, as x402 v2 names it. */
  id: string;
  v1Name: string;
  usdc: string;
  /** The token's EIP-712 domain. */
  domain: { name: string; version: string };
  facilitatorUrl: string;
  rpcUrl: string;
}

export const CDP_FACILITATOR = "https://api.cdp.coinbase.com/platform/v2/x402";

/** The first is the default. */
export const NETWORKS: [Network, ...Network[]] = [
  {
    id: "eip155:84532",
    v1Name: "base-sepolia",
    usdc: "0x036CbD53842c5426634e7929541eC2318f3dCF7e",
    domain: { name: "USDC", version: "2" },
    facilitatorUrl: "https://x402.org/facilitator",
    rpcUrl: "https://sepolia.base.org",
  },
  {
    id: "eip155:8453",
    v1Name: "base",
    usdc: "0x833589fCD6eDb6E08f4c7C32D4f71b54bdA02913",
    domain: { name: "USD Coin", version: "2" },
    facilitatorUrl: CDP_FACILITATOR,
    rpcUrl: "https://mainnet.base.org",
  },
];

/** USDC has six decimals. */
export const atomicUnits = (cents: number): string => String(cents * 10_000);
