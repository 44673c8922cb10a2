import { ISSUERS, type Issuer } from "../../hosts/issuers.ts";
import { HOLE } from "../model/value.ts";

export { DOTENV } from "../../hosts/issuers.ts";
export const PAGE_COOKIES = "the page's cookies";
export const KEYSTROKES = "keystrokes";

const STORES = ISSUERS.flatMap(({ store }) => store ?? []);

const USUAL_PATHS = [
  "~/.ssh",
  "~/.ssh/id_rsa",
  "~/.ssh/id_ed25519",
  "~/.aws",
  "~/.aws/credentials",
  "~/.npmrc",
  "~/.netrc",
  "~/.kube/config",
  "/etc/shadow",
  "/etc/passwd",
];

/** A usual place for secrets that a shell pattern such as `~/.ss?/id_*` names. */
function usualMatch(path: string): string | undefined {
  if (!/^(?:~\/\.|\/)[\w./?*-]{1,60}$/.test(path) || !/[?*]/.test(path) || path.split("*").length > 4) return undefined;
  const pattern = new RegExp(`^${path.replaceAll(".", "\\.").replaceAll("?", "[^/]").replaceAll("*", "[^/]*")}$`);
  return USUAL_PATHS.find((usual) => pattern.test(usual));
}

/** The kind of secret that a normalised path holds, if any. */
export function secretAt(given: string): string | undefined {
  if (given.endsWith(".pub") || given === HOLE) return undefined;
  const path = usualMatch(given) ?? given;
  return STORES.find((store) => store.path.test(path))?.name;
}

const CREDENTIAL_NAME =
  /(?:^|_)(?:(?:AUTH|ACCESS|API)?_?TOKEN|SECRET|PASSWORD|PASSWD|PAT|MNEMONIC|SEED_PHRASE|(?:API|ACCESS|SECRET|PRIVATE)_?KEY(?:_ID)?|DATABASE_URL)$/i;

export const isCredentialName = (name: string): boolean => CREDENTIAL_NAME.test(name);

/** No web service needs these. */
const PRIVATE_TOKEN =
  /^(?:(?:(?:WALLET|ETH|SOLANA|SSH|DEPLOYER)_)?(?:PRIVATE_KEY|MNEMONIC|SEED_PHRASE)|DATABASE_URL|(?:DB|DATABASE|POSTGRES|MYSQL)_PASSWORD|JWT_SECRET|SESSION_SECRET)$/i;

const BY_PREFIX = ISSUERS.flatMap((issuer) => [...issuer.prefixes].map((prefix) => [`${prefix}_`, issuer] as const));

export const isKnownToken = (name: string): boolean =>
  PRIVATE_TOKEN.test(name) || BY_PREFIX.some(([prefix]) => name.toUpperCase().startsWith(prefix));

/** As in NETLIFY_TEST_GITHUB_TOKEN, a later word may name the service. */
export const issuersOfToken = (name: string): Issuer[] =>
  BY_PREFIX.filter(([prefix]) => `_${name.toUpperCase()}`.includes(`_${prefix}`)).map(([, issuer]) => issuer);

export const issuersOfStore = (name: string): Issuer[] => ISSUERS.filter(({ store }) => store?.name === name);

const PLAIN_WORD =
  /^(?:.?|api|app|auth|oauth|access|bearer|refresh|session|client|server|service|bot|my|user|admin|personal|private|secret|default|test|proxy|mcp|llm|ai|model|license|webhook)$/;

/** The words of a variable's name that may say whose it is. `API_KEY` has none. */
export const wordsOfToken = (name: string): string[] =>
  name
    .toLowerCase()
    .replace(CREDENTIAL_NAME, "")
    .split("_")
    .filter((word) => !PLAIN_WORD.test(word));

export function groupOfToken(name: string): string {
  if (isKnownToken(name)) return BY_PREFIX.find(([prefix]) => name.toUpperCase().startsWith(prefix))?.[0] ?? "private";
  return wordsOfToken(name).length > 0 ? "named" : "plain";
}
