import registryAuthToken from "registry-auth-token";
import registryUrl from "registry-auth-token/registry-url.js";

/** The registry that npm itself would use here, from its environment variables and .npmrc files. */
export async function defaultNpmRegistry(): Promise<{ url: string; token?: string }> {
  const url = registryUrl();
  const credentials = registryAuthToken(url, { recursive: true });
  // An .npmrc may name a variable that is not set.
  if (!credentials?.token || /^undefined$|\$\{/.test(credentials.token)) return { url };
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
