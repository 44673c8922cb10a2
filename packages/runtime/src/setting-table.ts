// Every setting. The readers take only these names, `cupel up` hands them out by `for`, and the manual is made from it.

export const SERVICES = ["gateway", "fetcher", "analyzer", "signer", "advisory-sync", "gate"] as const;
export type ServiceName = (typeof SERVICES)[number];

export interface Setting {
  /** The services that are given it. Without any, it is for the command. */
  for: readonly ServiceName[];
  about: string;
  /** A number here is the default itself. A text only describes it. */
  default?: string | number;
  /** The least and the most that a whole number may be. */
  range?: readonly [number, number?];
}

const PORT = [1, 65_535] as const;
const DAYS_AT_MOST = 36_500;
const DOORS = ["gateway", "gate"] as const;
const DOWNLOADERS = ["fetcher", "gate"] as const;

const machine = {
  CUPEL_URL: { for: [], default: "the local instance", about: "The service that client commands call" },
  CUPEL_API_KEY: { for: [], about: "Their key" },
  CUPEL_DATA_DIR: { for: ["gate"], default: "`~/.local/share/cupel`", about: "Private stores, keys, the gate's files" },
  CUPEL_CACHE_DIR: { for: [], default: "`~/.cache/cupel`", about: "Store programs that `cupel up` obtained" },
  CUPEL_ANALYZERS: { for: [], default: "one a core, 8 at most", range: [1, 256], about: "Under `cupel up`" },
} as const;

const service = {
  CUPEL_HOST: { for: SERVICES, default: "127.0.0.1", about: "Listen address" },
  CUPEL_PORT: { for: DOORS, default: 8787, range: PORT, about: "The gateway's port" },
  CUPEL_BASE_URL: { for: DOORS, default: "from those two", about: "Public address, and the `iss` of attestations" },
  DATABASE_URL: {
    for: ["gateway", "analyzer", "signer", "advisory-sync", "gate"],
    default: "a private one",
    about: "Postgres 14 or later, or PgBouncer in any mode before it",
  },
  REDIS_URL: {
    for: ["gateway", "fetcher", "analyzer", "signer", "gate"],
    default: "a private one",
    about: "One Redis, with `maxmemory-policy noeviction`. A Cluster is refused",
  },
  CUPEL_SIGNING_KEY: { for: ["signer"], default: "made by `cupel up`", about: "The signers' key file" },
  CUPEL_TRUST_PROXY: {
    for: ["gateway"],
    default: "off",
    about: "The number of proxies in front, or their subnets. Without it, their callers share one rate limit",
  },
  CUPEL_RATE_LIMIT_FACTOR: { for: DOORS, default: "1", about: "Multiplies the rate limits" },
  CUPEL_TRIALS: { for: ["gateway"], default: "on", about: "Free trial keys" },
  CUPEL_MCP_ORIGINS: { for: ["gateway"], about: "Further origins whose pages may call `/mcp`" },
  CUPEL_CONTACT: { for: ["gateway"], about: "For security.txt and `payment.contact`" },
  CUPEL_LOG_LEVEL: { for: SERVICES, default: "info; warn on a terminal", about: "Also debug, error or silent" },
  CUPEL_METRICS_PORT: { for: [], range: PORT, about: "A worker's `/metrics`. `cupel up` counts on from it" },
  CUPEL_METRICS_TOKEN: { for: SERVICES, about: "Opens `/metrics` to other machines, as a bearer token" },
} as const;

const room = {
  CUPEL_MAX_QUEUE: { for: DOORS, default: 500, range: [1], about: "Scans that may wait before a 503" },
  // The least is twice the largest download, so that one always fits in the share of bulk work.
  CUPEL_BLOB_BUDGET_MB: {
    for: ["gateway", "fetcher", "analyzer"],
    default: 512,
    range: [256],
    about: "Artifact bytes in Redis at once. Give Redis twice this",
  },
  CUPEL_CACHE_MAX_MB: { for: ["gateway"], default: 2048, range: [0], about: "The analysis cache" },
  CUPEL_AUDIT_KEEP_DAYS: { for: ["gateway"], default: 30, range: [1, DAYS_AT_MOST], about: "Keeps ended audits" },
  CUPEL_REPORT_KEEP_DAYS: {
    for: DOORS,
    default: 30,
    range: [0, DAYS_AT_MOST],
    about: "Keeps reports. 0: only those of audits",
  },
} as const;

const upstreams = {
  CUPEL_NPM_REGISTRY: { for: DOWNLOADERS, default: "npm's own", about: "The npm registry" },
  CUPEL_NPM_TOKEN: { for: DOWNLOADERS, default: "npm's own", about: "A bearer token, or `Basic <base64>`" },
  CUPEL_PYPI_URL: { for: DOWNLOADERS, default: "PyPI", about: "A Python index, without `/simple`. May hold a login" },
  CUPEL_GITHUB_API_URL: { for: ["fetcher"], default: "GitHub", about: "An Enterprise server's API" },
  CUPEL_GITHUB_TOKEN: { for: ["fetcher"], about: "Without it, GitHub allows about 15 scans an hour" },
  CUPEL_CLAWHUB_URL: { for: ["fetcher"], default: "ClawHub", about: "An origin, without `/api/v1`" },
  CUPEL_EGRESS_ALLOW: { for: ["gateway", ...DOWNLOADERS], about: "Private `host:port`s that callers may name" },
} as const;

const corpus = {
  CUPEL_OSV_URL: { for: ["advisory-sync"], default: "the OSV bucket", about: "An `https:`, `http:` or `file:` base" },
  // A longer interval would overflow a timer.
  CUPEL_SYNC_SECONDS: { for: ["advisory-sync"], default: 300, range: [1, 2_000_000], about: "Between syncs" },
  CUPEL_CORPUS_MAX_AGE_SECONDS: {
    for: ["gateway", "analyzer", "advisory-sync", "gate"],
    default: 86_400,
    range: [0],
    about: "Unsynced for this long, the corpus is stale. 0: never",
  },
  CUPEL_SYNC_ACCEPT_LOSS: {
    for: ["advisory-sync"],
    default: "off",
    about: "Lets `cupel sync` take a feed that shrank",
  },
} as const;

const gate = {
  CUPEL_GATE_PORT: { for: DOORS, default: "a free one, kept; 8788 alone", range: PORT, about: "The gate's port" },
  CUPEL_GATE_URL: { for: DOORS, default: "from that", about: "Its public address" },
  CUPEL_GATE_POLICY: { for: ["gate"], default: "`cupel.yaml` in the data folder", about: "Its policy" },
  CUPEL_GATE_CACHE_MB: { for: ["gate"], default: 2048, range: [256], about: "Disk for the files that it serves" },
  // Under the minute after which pnpm, Yarn and many load balancers give up.
  CUPEL_GATE_WAIT_SECONDS: { for: ["gate"], default: 55, range: [1, 3600], about: "The wait for a verdict" },
  CUPEL_GATE_KEEP_DAYS: {
    for: ["gate"],
    default: 365,
    range: [1, DAYS_AT_MOST],
    about: "Keeps the record of downloads and refusals",
  },
} as const;

const payments = {
  CUPEL_X402_PAY_TO: { for: ["gateway"], about: "The address that receives the money. Turns x402 on" },
  CUPEL_X402_NETWORK: { for: ["gateway"], default: "eip155:84532", about: "That is a test chain. Base is eip155:8453" },
  CUPEL_X402_FACILITATOR_URL: {
    for: ["gateway"],
    default: "the public one; Coinbase's on Base or with its key",
    about: "Checks and settles payments",
  },
  CUPEL_X402_RPC_URL: {
    for: ["gateway"],
    default: "Base's, with those facilitators",
    about: "A node, read to resolve unknown payments",
  },
  CUPEL_CDP_KEY_ID: { for: ["gateway"], about: "For Coinbase's facilitator" },
  CUPEL_CDP_KEY_SECRET: { for: ["gateway"], about: "A base64 Ed25519 secret, or a P-256 key in PEM" },
  CUPEL_STRIPE_SECRET_KEY: { for: ["gateway"], about: "With the next, turns cards on" },
  CUPEL_STRIPE_WEBHOOK_SECRET: { for: ["gateway"], about: "Verifies Stripe's calls" },
  CUPEL_STRIPE_API_URL: { for: ["gateway"], default: "Stripe", about: "A stand-in, for tests" },
} as const;

export const SETTING_GROUPS: Record<string, Record<string, Setting>> = {
  "The command": machine,
  "The service": service,
  "Room and retention": room,
  Upstreams: upstreams,
  Advisories: corpus,
  "The install gate": gate,
  Payments: payments,
};

export const SETTINGS = { ...machine, ...service, ...room, ...upstreams, ...corpus, ...gate, ...payments };
export type SettingName = keyof typeof SETTINGS;
