import { EXACT_VERSION, type NamedVersion, parseUrl, percentDecoded } from "./npm-url.ts";

/** The hosts that serve npm packages as modules, and what stands before `name@version` in their paths. */
const CDNS: [host: RegExp, lead: RegExp][] = [
  [/^(?:(?:cdn|raw)\.)?esm\.sh$/, /^\/(?:v\d+\/|stable\/)?\*?/],
  [/^(?:www\.|esm\.)?unpkg\.com$|^esm\.run$/, /^\//],
  [/^\w+\.jsdelivr\.net$/, /^\/npm\//],
  [/^(?:ga|dev)\.jspm\.io$|^jspm\.dev$/, /^\/(?:npm:)?/],
  [/^cdn\.(?:skypack|pika)\.dev$/, /^\/(?:(?:-|pin|new)\/)?/],
];

/** The npm release that a CDN's address names. Their paths for GitHub and JSR have more segments, and so name none. */
export function cdnRelease(address: string): (NamedVersion & { host: string }) | undefined {
  const url = parseUrl(address);
  const lead = url && CDNS.find(([host]) => host.test(url.hostname))?.[1];
  const path = url && percentDecoded(url.pathname);
  if (!path || !lead?.test(path)) return undefined;
  const [, name, stated = ""] = /^((?:@[^/@]+\/)?[^/@:]+)@([^/&]+)/.exec(path.replace(lead, "")) ?? [];
  // Skypack pins a build as `v<version>-<hash>`.
  const version = stated.replace(/^v(.+)-[A-Za-z0-9]{20}$/, "$1").replace(/^v/, "");
  return name ? { name, version: EXACT_VERSION.test(version) ? version : "", host: url.host } : undefined;
}
