// One spelling for every address, so that an indicator and the text of an artifact can be compared as strings.
// A host is `example.com`, `192.0.2.1` or `[2001:db8::1]`. A URL is `host[:port]/path[?query]`, with no scheme.
import { isIPv4 } from "node:net";

export const LONGEST_ADDRESS = 2000;

const DOMAIN = /^(?:[a-z0-9_-]{1,63}\.)+[a-z0-9-]{2,63}$/;

export const isIp = (host: string): boolean => host.startsWith("[") || isIPv4(host);

export const isUrl = (address: string): boolean => address.includes("/");

function parse(url: string): URL | undefined {
  // Asking first is far cheaper than an exception, and hostile text can hold a million bad URLs.
  return URL.canParse(url) ? new URL(url) : undefined;
}

function hostOfUrl({ hostname }: URL): string | undefined {
  const host = hostname.endsWith(".") ? hostname.slice(0, -1) : hostname;
  return isIp(host) || (host.length <= 253 && DOMAIN.test(host)) ? host : undefined;
}

export function canonicalHost(text: string): string | undefined {
  if (/[\s/\\?#@]/.test(text)) return undefined;
  const isBareIpv6 = !text.startsWith("[") && text.indexOf(":") !== text.lastIndexOf(":");
  const url = parse(`http://${isBareIpv6 ? `[${text}]` : text}`);
  return url && hostOfUrl(url);
}

/** Drops what does not change which resource is meant: scheme, credentials, default port, last slash and fragment. */
export function canonicalUrl(text: string): string | undefined {
  const url = parse(`http://${text.replace(/^[a-z][a-z0-9+.-]*:\/\//i, "")}`);
  const host = url && hostOfUrl(url);
  if (!url || !host) return undefined;
  const port = url.port === "" || url.port === "443" ? "" : `:${url.port}`;
  const path = url.pathname.length > 1 && url.pathname.endsWith("/") ? url.pathname.slice(0, -1) : url.pathname;
  return `${host}${port}${path}${url.search}`.slice(0, LONGEST_ADDRESS);
}

export function hostOf(address: string): string {
  if (address.startsWith("[")) return address.slice(0, address.indexOf("]") + 1);
  const end = address.search(/[:/]/);
  return end < 0 ? address : address.slice(0, end);
}

/** `a.b.example`, `b.example`: the host and each domain that it lies under. */
export function domainsOf(host: string): string[] {
  const domains: string[] = [];
  for (let rest = host; rest.includes("."); rest = rest.slice(rest.indexOf(".") + 1)) domains.push(rest);
  return domains;
}

/** Undoes the ways in which reports make an address harmless to click. */
export const refang = (text: string): string =>
  text
    .replace(/ ?[[({](?:\.|dot)[\])}] ?/gi, ".")
    .replace(/\[(:\/\/|:|\/)\]/g, "$1")
    .replace(/^h(?:xx|\*\*|__|\[tt\])p(s?):/i, "http$1:")
    .replace(/^fxp:/i, "ftp:");

/** Fit for a report: a webhook's path or a query is often a secret. */
export function maskAddress(address: string): string {
  const slash = address.indexOf("/");
  if (slash < 0) return address;
  const [path = "", query] = address.slice(slash).split("?", 2);
  const masked = path.replace(/[^/]{20,}/g, (segment) => `${segment.slice(0, 4)}***`);
  return `${address.slice(0, slash)}${masked}${query === undefined ? "" : "?***"}`;
}
