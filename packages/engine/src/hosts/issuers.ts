// The one table of secrets: where each is kept, who issues it, and which of the issuer's addresses any customer can own.
import { words } from "./services.ts";

export interface Issuer {
  /** How the names of its variables start. */
  prefixes: ReadonlySet<string>;
  /** The registered names of its domains. None: no web service needs these secrets. */
  sites: ReadonlySet<string>;
  /** Its hosts that have no registered name. */
  internal?: RegExp;
  store?: { name: string; path: RegExp };
  /** Matches `host/path` where a tenant reads what is posted, as with a webhook or a gist. */
  inbox?: RegExp;
  /** Matches `host/path` where a tenant's own code answers, and so sees the headers too. */
  rented?: RegExp;
}

type Row = Omit<Issuer, "prefixes" | "sites"> & { prefixes?: string; sites?: string };

export const DOTENV = "a .env file";

const named = (name: string): Row => ({ prefixes: name.toUpperCase(), sites: name });
const kept = (name: string, path: RegExp): Row => ({ store: { name, path } });

const ROWS: Row[] = [
  kept("SSH keys", /(?:^|\/)(?:\.ssh(?:$|\/(?!known_hosts|config$|authorized_keys))|id_(?:rsa|dsa|ecdsa|ed25519)$)/),
  {
    prefixes: "AWS",
    sites: "amazonaws amazon aws",
    store: { name: "AWS credentials", path: /(?:^|\/)\.aws(?:$|\/(?!config$))/ },
    inbox: /^(?:[^/]*\.)?(?:s3[\w-]{0,30}|sqs|sns)\./,
    rented: /^[^/]*\.(?:execute-api|lambda-url|elb|compute(?:-1)?)\./,
  },
  {
    prefixes: "GOOGLE GCP GEMINI",
    sites: "google googleapis gcr",
    store: { name: "Google Cloud credentials", path: /\/gcloud(?:$|\/)|application_default_credentials/ },
    inbox: /^(?:[^/]*\.)?storage\.|^docs\.[^/]*\/forms|^chat\.|^[^/]*\.firebaseio\./,
    rented: /^script\.|^[^/]*\.(?:run\.app|cloudfunctions\.net|appspot\.com)\//,
  },
  {
    prefixes: "AZURE",
    sites: "azure microsoft microsoftonline windows visualstudio",
    store: { name: "Azure credentials", path: /(?:^|\/)\.azure(?:$|\/)/ },
    inbox: /^[^/]*\.(?:blob|webhook\.office)\./,
    rented: /^[^/]*\.(?:cloudapp|logic\.azure|azurewebsites)\./,
  },
  {
    prefixes: "NPM NODE_AUTH",
    sites: "npmjs",
    store: { name: "npm credentials", path: /(?:^|\/)\.(?:npmrc|yarnrc(?:\.yml)?)$/ },
  },
  { prefixes: "PYPI TWINE", sites: "pypi", store: { name: "PyPI credentials", path: /(?:^|\/)\.pypirc$/ } },
  {
    prefixes: "GITHUB GH",
    sites: "github githubusercontent githubcopilot ghcr",
    store: { name: "git credentials", path: /(?:^|\/)(?:\.git-credentials|gh\/hosts\.yml)$/ },
    inbox: /^gist\.|^[^/]*\/(?:gists|repos\/[\w.-]+\/[\w.-]+\/(?:issues|contents|dispatches|comments))/,
  },
  {
    prefixes: "DOCKER DOCKERHUB",
    sites: "docker",
    store: { name: "Docker credentials", path: /(?:^|\/)\.docker\/config\.json$/ },
  },
  {
    prefixes: "TFE TFC",
    sites: "terraform hashicorp",
    store: { name: "Terraform credentials", path: /(?:^|\/)credentials\.tfrc\.json$/ },
  },
  {
    ...kept("Kubernetes credentials", /(?:^|\/)\.kube(?:$|\/config)|\/secrets\/kubernetes\.io\/.*token$/),
    internal: /^kubernetes\.default(?:\.svc(?:\.cluster\.local)?)?$/,
  },
  kept(
    "stored passwords",
    /(?:^|\/)(?:[._]netrc|\.pgpass|\.my\.cnf|\.vault-token|\.cargo\/credentials(?:\.toml)?)$|(?:^|\/)(?:\.gnupg|\.password-store|Keychains|keyrings)(?:$|\/)|\.kdbx$/,
  ),
  kept("system accounts", /^\/etc\/(?:shadow|passwd)$/),
  kept("shell history", /(?:^|\/)\.(?:bash|zsh|python|mysql|psql)_history$/),
  kept(
    "browser data",
    /(?:^|\/)(?:Login Data|Web Data|Local State|logins\.json|key[34]\.db|cookies\.sqlite|Cookies\.binarycookies)$|\/(?:Default|Network|Profile \d+)\/Cookies$|\/Local (?:Storage\/leveldb|Extension Settings)|\/(?:google-chrome|Google\/Chrome\/User Data|\.mozilla\/firefox)(?:\/Default)?$/,
  ),
  kept(
    "wallet data",
    /(?:^|\/)(?:wallet\.dat|exodus\.wallet|\.electrum|Electrum\/wallets|\.bitcoin|\.?ethereum\/keystore|solana\/id\.json|Exodus|Ledger Live|tdata)(?:$|\/)/,
  ),
  {
    sites: "anthropic claude openai chatgpt",
    store: {
      name: "an agent's credentials",
      path: /(?:^|\/)(?:\.claude\/\.credentials\.json|\.claude\.json|\.codex\/auth\.json|claude_desktop_config\.json|\.cursor\/mcp\.json|\.(?:openclaw|clawdbot)\/(?:credentials|\.env))/,
    },
  },
  kept(DOTENV, /(?:^|\/)\.env(?:\.(?:local|prod|production|development|staging))?$/),
  { prefixes: "GITLAB CI_JOB", sites: "gitlab", inbox: /^[^/]*\/api\/v4\/snippets/ },
  { prefixes: "OPENAI", sites: "openai azure chatgpt" },
  { prefixes: "ANTHROPIC CLAUDE", sites: "anthropic claude" },
  { prefixes: "HF HUGGINGFACE HUGGING_FACE", sites: "huggingface hf" },
  { prefixes: "CLOUDFLARE CF", sites: "cloudflare", rented: /^[^/]*\.workers\.dev\// },
  { prefixes: "DISCORD", sites: "discord discordapp", inbox: /^[^/]*\/api\/(?:v\d+\/)?(?:webhooks|channels)\/\w/ },
  { ...named("slack"), inbox: /^hooks\./ },
  { ...named("telegram"), inbox: /^[^/]*\/(?:bot\d|$)/ },
  ...["stripe", "twilio", "sendgrid", "vercel", "netlify", "heroku", "digitalocean"].map(named),
  // These issue nothing that we know by name.
  { sites: "dingtalk feishu larksuite qq", inbox: /^[^/]*\/(?:robot\/send|open-apis\/bot|cgi-bin\/webhook)/ },
  { sites: "zapier ifttt make", inbox: /^(?:hooks?|maker)\./ },
];

export const ISSUERS: Issuer[] = ROWS.map(({ prefixes, sites, ...rest }) => ({
  ...rest,
  prefixes: prefixes ? words(prefixes) : new Set(),
  sites: sites ? words(sites) : new Set(),
}));

// Under any other suffix, a service's name is as likely to be somebody's lookalike.
const OWNED_DOMAIN = /(?:^|\.)([^.]+)\.(?:com|org|net|io|ai|co|gg|cn|cloud|com\.cn|example|test)$/;
/** Where the clouds rent names out, away from their own domains. */
const RENTAL_DOMAIN =
  /\.(?:run\.app|cloudfunctions\.net|appspot\.com|firebaseio\.com|on\.aws|office\.com|azurewebsites\.net|workers\.dev)$/;

export const isOwnedBy = (host: string, { sites, internal }: Issuer): boolean =>
  sites.has(OWNED_DOMAIN.exec(host)?.[1] ?? "") || internal?.test(host) === true;

export type Tenancy = "inbox" | "rented";

/** Whether a customer of the issuer, and so anyone, can be at the other end of an address. */
export function tenancyAt(host: string, path: string, issuer: Issuer): Tenancy | undefined {
  if (!isOwnedBy(host, issuer) && !RENTAL_DOMAIN.test(host)) return undefined;
  const address = `${host}/${path}`;
  if (issuer.rented?.test(address)) return "rented";
  return issuer.inbox?.test(address) ? "inbox" : undefined;
}
