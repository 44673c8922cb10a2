import { HOLE } from "../model/value.ts";

export const DOTENV = "a .env file";
export const PAGE_COOKIES = "the page's cookies";

interface Store {
  name: string;
  pattern: RegExp;
  /** The registered names of the domains that these credentials are meant for. */
  owners?: string[];
}

const AWS = ["amazonaws", "amazon", "aws"];
const GOOGLE = ["google", "googleapis", "gcr"];
const AZURE = ["azure", "microsoft", "microsoftonline", "windows", "visualstudio"];
const GITHUB = ["github", "githubusercontent", "githubcopilot", "ghcr"];
const NPM = ["npmjs"];

const STORES: Store[] = [
  {
    name: "SSH keys",
    pattern: /(?:^|\/)(?:\.ssh(?:$|\/(?!known_hosts|config$|authorized_keys))|id_(?:rsa|dsa|ecdsa|ed25519)$)/,
  },
  { name: "AWS credentials", pattern: /(?:^|\/)\.aws(?:$|\/(?!config$))/, owners: AWS },
  { name: "Google Cloud credentials", pattern: /\/gcloud(?:$|\/)|application_default_credentials/, owners: GOOGLE },
  { name: "Azure credentials", pattern: /(?:^|\/)\.azure(?:$|\/)/, owners: AZURE },
  { name: "npm credentials", pattern: /(?:^|\/)\.(?:npmrc|yarnrc(?:\.yml)?)$/, owners: NPM },
  { name: "PyPI credentials", pattern: /(?:^|\/)\.pypirc$/, owners: ["pypi"] },
  { name: "git credentials", pattern: /(?:^|\/)(?:\.git-credentials|gh\/hosts\.yml)$/, owners: GITHUB },
  { name: "Docker credentials", pattern: /(?:^|\/)\.docker\/config\.json$/, owners: ["docker"] },
  { name: "Kubernetes credentials", pattern: /(?:^|\/)\.kube(?:$|\/config)|\/secrets\/kubernetes\.io\/.*token$/ },
  {
    name: "stored passwords",
    pattern:
      /(?:^|\/)(?:[._]netrc|\.pgpass|\.my\.cnf|\.vault-token|\.cargo\/credentials(?:\.toml)?|credentials\.tfrc\.json)$|(?:^|\/)(?:\.gnupg|\.password-store|Keychains|keyrings)(?:$|\/)|\.kdbx$/,
  },
  { name: "system accounts", pattern: /^\/etc\/(?:shadow|passwd)$/ },
  { name: "shell history", pattern: /(?:^|\/)\.(?:bash|zsh|python|mysql|psql)_history$/ },
  {
    name: "browser data",
    pattern:
      /(?:^|\/)(?:Login Data|Web Data|Local State|logins\.json|key[34]\.db|cookies\.sqlite|Cookies\.binarycookies)$|\/(?:Default|Network|Profile \d+)\/Cookies$|\/Local (?:Storage\/leveldb|Extension Settings)|\/(?:google-chrome|Google\/Chrome\/User Data|\.mozilla\/firefox)(?:\/Default)?$/,
  },
  {
    name: "wallet data",
    pattern:
      /(?:^|\/)(?:wallet\.dat|exodus\.wallet|\.electrum|Electrum\/wallets|\.bitcoin|\.?ethereum\/keystore|solana\/id\.json|Exodus|Ledger Live|tdata)(?:$|\/)/,
  },
  {
    name: "an agent's credentials",
    pattern:
      /(?:^|\/)(?:\.claude\/\.credentials\.json|\.claude\.json|\.codex\/auth\.json|claude_desktop_config\.json|\.cursor\/mcp\.json|\.(?:openclaw|clawdbot)\/(?:credentials|\.env))/,
    owners: ["anthropic", "claude", "openai", "chatgpt"],
  },
  { name: DOTENV, pattern: /(?:^|\/)\.env(?:\.(?:local|prod|production|development|staging))?$/ },
];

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
  return STORES.find(({ pattern }) => pattern.test(path))?.name;
}

const CREDENTIAL_NAME =
  /(?:^|_)(?:(?:AUTH|ACCESS|API)?_?TOKEN|SECRET|PASSWORD|PASSWD|PAT|MNEMONIC|SEED_PHRASE|(?:API|ACCESS|SECRET|PRIVATE)_?KEY(?:_ID)?|DATABASE_URL)$/i;

export const isCredentialName = (name: string): boolean => name.length < 100 && CREDENTIAL_NAME.test(name);

// Services whose tokens are worth stealing, by the first word of the variable. No owners: no web service needs it.
const SERVICES: [RegExp, string[]][] = [
  [/^(?:GITHUB|GH)_/, GITHUB],
  [/^(?:NPM|NODE_AUTH)_/, NPM],
  [/^AWS_/, AWS],
  [/^(?:GOOGLE|GCP|GEMINI)_/, GOOGLE],
  [/^AZURE_/, AZURE],
  [/^(?:PYPI|TWINE)_/, ["pypi"]],
  [/^(?:GITLAB|CI_JOB)_/, ["gitlab"]],
  [/^OPENAI_/, ["openai", "azure", "chatgpt"]],
  [/^(?:ANTHROPIC|CLAUDE)_/, ["anthropic", "claude"]],
  [/^(?:HF|HUGGINGFACE|HUGGING_FACE)_/, ["huggingface", "hf"]],
  [/^(?:CLOUDFLARE|CF)_/, ["cloudflare"]],
  [/^DISCORD_/, ["discord", "discordapp"]],
  [/^(?:DOCKER|DOCKERHUB)_/, ["docker"]],
  ...["stripe", "slack", "twilio", "sendgrid", "vercel", "netlify", "heroku", "digitalocean", "telegram"].map(
    (name): [RegExp, string[]] => [new RegExp(`^${name.toUpperCase()}_`), [name]],
  ),
  [/^(?:(?:WALLET|ETH|SOLANA|SSH|DEPLOYER)_)?(?:PRIVATE_KEY|MNEMONIC|SEED_PHRASE)$/, []],
  [/^(?:DATABASE_URL|(?:DB|DATABASE|POSTGRES|MYSQL)_PASSWORD|JWT_SECRET|SESSION_SECRET)$/, []],
];

const ownersOfToken = (name: string): string[] | undefined =>
  SERVICES.find(([pattern]) => pattern.test(name.toUpperCase()))?.[1];

export const isKnownToken = (name: string): boolean => ownersOfToken(name) !== undefined;

// Under any other suffix, a service's name is as likely to be somebody's lookalike.
const OWNED_DOMAIN = /(?:^|\.)([^.]+)\.(?:com|org|net|io|ai|co|gg|cloud|com\.cn|example|test)$/;

const isOwnedBy = (host: string, owners: string[]): boolean => owners.includes(OWNED_DOMAIN.exec(host)?.[1] ?? "");

/** A cloud's name on a bucket, a function or a script that any of its customers may own. */
const RENTED = /(?:^|\.)(?:s3[\w-]{0,30}|execute-api|lambda-url|elb|compute(?:-1)?|blob|script|storage|cloudapp)\./;

export const storeBelongsTo = (store: string, host: string): boolean =>
  !RENTED.test(host) && isOwnedBy(host, STORES.find(({ name }) => name === store)?.owners ?? []);

export function tokenBelongsTo(name: string, host: string): boolean {
  const owners = ownersOfToken(name);
  // As in NETLIFY_TEST_GITHUB_TOKEN, a later word may name the service.
  const tails = name.split("_").map((_, index, all) => all.slice(index).join("_"));
  if (owners) return tails.some((tail) => isOwnedBy(host, ownersOfToken(tail) ?? []));
  const words = name.toLowerCase().replace(CREDENTIAL_NAME, "").split("_");
  return words.some((word) => word.length > 1 && host.includes(word));
}
