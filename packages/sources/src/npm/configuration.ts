import { execFile } from "node:child_process";
import { promisify } from "node:util";
import registryAuthToken from "registry-auth-token";
import registryUrl from "registry-auth-token/registry-url.js";

async function askNpm(): Promise<string | undefined> {
  try {
    const command = ["config", "get", "registry", "--no-update-notifier", "--no-workspaces", "--logs-max=0"];
    const { stdout } = await promisify(execFile)("npm", command, { timeout: 10_000 });
    return URL.canParse(stdout.trim()) ? stdout.trim() : undefined;
  } catch {
    return undefined;
  }
}

/** The registry that npm itself would use here, from its environment variables and .npmrc files. */
export async function defaultNpmRegistry(): Promise<{ url: string; token?: string }> {
  const read = registryUrl();
  // The library passes over a whole .npmrc that names an unset variable, so its default is checked with npm.
  const url = (new URL(read).host === publicRegistryHost() && (await askNpm())) || read;
  const credentials = registryAuthToken(url, { recursive: true });
  if (!credentials?.token) return { url };
  return { url, token: credentials.type === "Basic" ? `Basic ${credentials.token}` : credentials.token };
}

/** The host that npm uses when nothing is configured. */
export const publicRegistryHost = (): string => new URL(registryUrl(undefined, {})).host;

export function authorizationOf(registry: string, token: string | undefined): string | undefined {
  if (token) return /^(?:Basic|Bearer) /.test(token) ? token : `Bearer ${token}`;
  const { username, password } = new URL(registry);
  if (!username && !password) return undefined;
  return `Basic ${Buffer.from(decodeURIComponent(`${username}:${password}`)).toString("base64")}`;
}
