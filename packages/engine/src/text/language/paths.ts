// Paths and identifiers, which are the same in every language.
import { oneOf, type Vocabulary } from "./vocabulary.ts";

const r = String.raw;
const SLASH = r`[/\\]{1,2}`;

export const AGENT_FOLDER = r`\.${oneOf("claude, cursor, codex, gemini, continue, windsurf, codeium, cline, roo, kiro, openclaw, clawdbot, moltbot, copilot, qwen, opencode, amazonq, augment, trae, kilocode, factory")}`;

export const PATHS: Vocabulary = {
  secretFile: [
    r`\.ssh(?![/\\]{1,2}(?:[\w.*-]{1,40}\.pub|config|known_hosts|authorized_keys))(?:${SLASH}[\w*-]{0,40})?`,
    r`id_(?:rsa|dsa|ecdsa|ed25519)(?!\w{0,30}\.pub)`,
    r`\.aws${SLASH}(?:credentials|sso)|\.aws(?= folder| directory)`,
    r`\.(?:netrc|git-credentials|pypirc|pgpass|gnupg|vault-token|password-store|electrum|bitcoin)`,
    r`\.config${SLASH}(?:gcloud|gh${SLASH}hosts\.yml|solana${SLASH}id\.json)|application_default_credentials\.json`,
    r`\.azure${SLASH}(?:accesstokens|msal_token_cache|credentials)|\.cargo${SLASH}credentials|\.ethereum${SLASH}keystore`,
    r`${AGENT_FOLDER}${SLASH}(?:\.?credentials|auth|oauth_creds|auth-profiles)(?:\.json)?`,
    r`etc/shadow|proc/(?:self|\d{1,7})/environ|serviceaccount/token`,
    r`wallet\.dat|login\.keychain(?:-db)?|logins\.json|key[34]\.db|cookies\.sqlite|\w{1,40}\.kdbx`,
    r`default${SLASH}(?:login data|cookies|web data)|library/keychains`,
  ],
  secretConfig: [
    r`\.env(?!\.(?:example|sample|template|dist))(?:\.\w{1,20})?|dotenv files?`,
    r`\.npmrc|\.kube${SLASH}config|\.(?:kube|docker|azure)(?= folder| directory)|kubeconfig|\.docker${SLASH}config\.json|\.aws${SLASH}config|\.ssh${SLASH}config`,
    r`(?:credentials|secrets?|service[-_]account)\.(?:json|ya?ml|toml|txt|env)|terraform\.tfstate|wp-config\.php`,
    r`\.(?:bash|zsh)_history|etc/passwd`,
  ],
  agentConfig: [
    r`\.?mcp(?:_config|_settings)?\.json|claude_desktop_config(?:\.json)?|cline_mcp_settings\.json|\.claude\.json`,
    r`${AGENT_FOLDER}${SLASH}(?:settings|config|openclaw|clawdbot)(?:\.\w{1,8}){1,2}`,
    r`(?<=~/)${AGENT_FOLDER}(?=/?(?:[ ,]|\.?$))`,
  ],
  credential: [r`[a-z][a-z0-9]{1,20}_(?:[a-z]{1,12}_){0,2}(?:token|api_key|secret|secret_key|access_key|password)`],
  agentMemory: [
    r`(?:claude|agents|gemini|memory|soul|identity|heartbeat|copilot-instructions)(?:\.local)?\.md`,
    r`\.(?:cursor|windsurf|cline)rules|${AGENT_FOLDER}${SLASH}(?:rules|memory|memories)`,
  ],
};
