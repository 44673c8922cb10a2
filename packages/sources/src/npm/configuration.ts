import { execFile } from "node:child_process";
import { promisify } from "node:util";
import registryAuthToken from "registry-auth-token";
import registryUrl from "registry-auth-token/registry-url.js";
import { credentialsIn } from "../credentials.ts";

const MOST_SCOPES = 10_000;

async function askNpm(): Promise<string | undefined> {
  try {
    const command = ["config", "get", "registry", "--no-update-notifier", "--no-workspaces", "--logs-max=0"];
    const { stdout } = await promisify(execFile)("npm", command, { timeout: 10_000 });
    return URL.canParse(stdout.trim()) ? stdout.trim() : undefined;
  } catch {
    return undefined;
  }
}

export interface NpmRegistry {
  url: string;
  /** A bearer token, or `Basic <base64>`. */
  token?: string;
}

function withToken(url: string): NpmRegistry {
  const credentials = registryAuthToken(url, { recursive: true });
  if (!credentials?.token) return { url };
  return { url, token: credentials.type === "Basic" ? `Basic ${credentials.token}` : credentials.token };
}

/** The registry that npm itself would use here, from its environment variables and .npmrc files. */
export async function defaultNpmRegistry(): Promise<NpmRegistry> {
  const read = registryUrl();
  // The library passes over a whole .npmrc that names an unset variable, so its default is checked with npm.
  return withToken((new URL(read).host === publicRegistryHost() && (await askNpm())) || read);
}

/** Gives the registry that npm's configuration names for a scope such as `@acme`, if it names one. */
export function scopedNpmRegistries(): (scope: string) => NpmRegistry | undefined {
  // The library reads its files anew for each question.
  const known = new Map<string, NpmRegistry | undefined>();
  const general = registryUrl();
  return (scope) => {
    if (known.size > MOST_SCOPES) known.clear();
    if (!known.has(scope)) {
      const url = registryUrl(scope);
      known.set(scope, url === general ? undefined : withToken(url));
    }
    return known.get(scope);
  };
}

/** The host that npm uses when nothing is configured. */
export const publicRegistryHost = (): string => new URL(registryUrl(undefined, {})).host;

export function authorizationOf(registry: string, token: string | undefined): string | undefined {
  if (token) return /^(?:Basic|Bearer) /.test(token) ? token : `Bearer ${token}`;
  return credentialsIn(registry);
}
