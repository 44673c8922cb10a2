/** The Authorization header for the user and password in an upstream's URL, if it has any. */
export function credentialsIn(upstream: string): string | undefined {
  const { username, password } = new URL(upstream);
  if (!username && !password) return undefined;
  return `Basic ${Buffer.from(decodeURIComponent(`${username}:${password}`)).toString("base64")}`;
}
