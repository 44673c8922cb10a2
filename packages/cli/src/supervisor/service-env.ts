import type { Env, ServiceName } from "@cupel/runtime";

const PROXY = /^((HTTPS?|NO|ALL)_PROXY)$/i;

/** What Node and the system need. Nothing else of the operator's environment reaches a service. */
const EVERYONE = /^(PATH|HOME|TMPDIR|TZ|LANG|NODE_\w+|SSL_CERT_\w+|CUPEL_(LOG_LEVEL|HOST|METRICS_TOKEN))$/;

/** npm's own configuration. An .npmrc usually names its token as one of these. */
const NPM = [/^npm_config_/i, /^NPM_\w*TOKEN$/];

const OWN: Record<ServiceName, RegExp[]> = {
  gateway: [
    /^(DATABASE_URL|REDIS_URL)$/,
    /^CUPEL_(PORT|BASE_URL|EGRESS_ALLOW|RATE_LIMIT_FACTOR|TRUST_PROXY|TRIALS|MCP_ORIGINS|CONTACT|MAX_QUEUE)$/,
    /^CUPEL_GATE_(PORT|URL)$/,
    /^CUPEL_(CORPUS|BLOB|CACHE_MAX|AUDIT|REPORT|X402|STRIPE|CDP)_/,
    PROXY,
  ],
  fetcher: [/^REDIS_URL$/, /^CUPEL_(NPM|PYPI|GITHUB|CLAWHUB|EGRESS|BLOB)_/, ...NPM, PROXY],
  analyzer: [/^(DATABASE_URL|REDIS_URL)$/, /^CUPEL_(CORPUS|BLOB)_/],
  signer: [/^(DATABASE_URL|REDIS_URL|CUPEL_SIGNING_KEY)$/],
  "advisory-sync": [/^DATABASE_URL$/, /^CUPEL_(OSV|SYNC|CORPUS)_/, PROXY],
  gate: [
    /^(DATABASE_URL|REDIS_URL)$/,
    /^CUPEL_(PORT|BASE_URL|DATA_DIR|RATE_LIMIT_FACTOR|MAX_QUEUE)$/,
    /^CUPEL_(GATE|NPM|PYPI|EGRESS|CORPUS|REPORT)_/,
    ...NPM,
    PROXY,
  ],
};

/** Each service gets only its own settings. */
export function serviceEnv(name: ServiceName, env: Env): Env {
  const patterns = [EVERYONE, ...OWN[name]];
  return Object.fromEntries(Object.entries(env).filter(([key]) => patterns.some((pattern) => pattern.test(key))));
}
