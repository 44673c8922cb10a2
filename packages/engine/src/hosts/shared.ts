// Addresses that honest software uses too. Feeds list them because malware did, but they prove nothing.
import ipaddr from "ipaddr.js";
import { getPublicSuffix } from "tldts";
import { hostOf, isIp } from "./addresses.ts";
import { servicesAbove, words } from "./services.ts";

/** Path segments that name a service's own endpoint and none of its tenants. */
const ENDPOINT_WORDS = words(`
  api webhook webhooks hooks services bot robot send sendmessage senddocument raw user users @me repos gists graphql
  search repositories code orgs actions attachments upload uploadfile files servers getserver download login oauth
  oauth2 token auth json simple pypi ipfs chat completions messages models guilds channels billing payment-sources
  relationships macros s uc cdn-cgi trace generate_204 favicon.ico api_post.php api.php mail
`);

const isEndpointWord = (segment: string): boolean =>
  segment === "" || /^v?\d{1,2}$/.test(segment) || ENDPOINT_WORDS.has(segment.toLowerCase());

/** Loopback, link-local (so cloud metadata) and the like mean something else on every machine. */
function ipRange(host: string): string | undefined {
  return isIp(host) ? ipaddr.process(host.replace(/[[\]]/g, "")).range() : undefined;
}

const isUtility = (host: string): boolean => servicesAbove(host).some(({ tenants }) => tenants === "none");

export const isLocalHost = (host: string): boolean =>
  ["loopback", "unspecified", "linkLocal", "broadcast", "multicast"].includes(ipRange(host) ?? "");

export const isPrivateHost = (host: string): boolean =>
  isLocalHost(host) || ["private", "uniqueLocal", "carrierGradeNat"].includes(ipRange(host) ?? "");

export function isSharedHost(host: string): boolean {
  if (isIp(host)) return isUtility(host);
  const bare = host.replace(/^www\./, "");
  return (
    servicesAbove(host).some(({ domain, tenants }) => tenants !== "by name" || domain === bare) ||
    // The npm and yarn registries, under any of their names.
    /(^|\.)(npmjs|yarnpkg)\.(com|org)$/.test(host) ||
    getPublicSuffix(bare, { allowPrivateDomains: true }) === bare
  );
}

/** Whether a URL on a shared host stops short of naming one tenant's resource. */
export function isSharedUrl(url: string): boolean {
  const host = hostOf(url);
  if (!isSharedHost(host)) return false;
  if (isUtility(host)) return true;
  const [path = "", query = ""] = url.slice(url.indexOf("/")).split("?", 2);
  const carriesId = /=[^&]{16}/.test(query);
  return !carriesId && path.split("/").every(isEndpointWord);
}
