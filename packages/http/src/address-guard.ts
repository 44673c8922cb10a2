// Decides which addresses a caller, or an upstream's reply, may send us to. Pure: it opens no connection.
import ipaddr from "ipaddr.js";

/** The only IPv6 block handed out for the public internet. Older ways to embed an IPv4 address lie outside it. */
const GLOBAL_IPV6 = ipaddr.parseCIDR("2000::/3");

/** Public by the registries, but Azure answers on it from inside every virtual machine. */
const AZURE_PLATFORM = "168.63.129.16";

export const NOT_PUBLIC = "its host is not a public address (an operator can list it in CUPEL_EGRESS_ALLOW)";

export function isPublicAddress(text: string): boolean {
  if (!ipaddr.isValid(text)) return false;
  const address = ipaddr.parse(text);
  if (address.range() !== "unicast") return false;
  return address.kind() === "ipv4" ? address.toString() !== AZURE_PLATFORM : address.match(GLOBAL_IPV6);
}

/** `URL` has already turned octal, hexadecimal, short and full-width spellings into the usual one. */
const hostOf = (url: URL): string => url.hostname.replace(/[[\]]/g, "").split(".").filter(Boolean).join(".");

const endpointOf = (url: URL): string => `${hostOf(url)} ${url.port || (url.protocol === "https:" ? 443 : 80)}`;

export function isAllowListed(url: URL, egressAllow: readonly string[]): boolean {
  return egressAllow.some((entry) => {
    const listed = `https://${entry.trim()}`;
    return URL.canParse(listed) && endpointOf(new URL(listed)) === endpointOf(url);
  });
}

/**
 * Why `url` may not be fetched, as far as its text tells. A name that passes is judged again by what it resolves to.
 * `plainHttp` lets an allow-listed host do without TLS.
 */
export function refusalOf(url: URL, egressAllow: readonly string[], { plainHttp = false } = {}): string | undefined {
  const listed = isAllowListed(url, egressAllow);
  if (url.protocol !== "https:" && !(url.protocol === "http:" && plainHttp && listed)) return "it is not an https URL";
  if (url.username || url.password) return "it holds a user name or password";
  if (listed) return undefined;
  const host = hostOf(url);
  if (host === "localhost" || host.endsWith(".localhost")) return NOT_PUBLIC;
  return ipaddr.isValid(host) && !isPublicAddress(host) ? NOT_PUBLIC : undefined;
}
