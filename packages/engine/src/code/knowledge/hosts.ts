import { ISSUERS, type Tenancy, tenancyAt } from "../../hosts/issuers.ts";
import { servicesAbove } from "../../hosts/services.ts";
import { softLimit } from "../../limits.ts";
import { HOLE } from "../model/value.ts";
import { regularize } from "./paths.ts";

const HOST = /^(?:localhost|\[[\da-f:.]+\]|\d{8,10}|0x[\da-f]{8}|\d+(?:\.\d+){3}|(?:[\w-]+\.)+[a-z][a-z\d-]+)$/;
const FILE_NAME =
  /\.(?:t?gz|tar|xz|bz2|zip|exe|dll|node|wasm|[cm]?js|json|map|html?|php|css|txt|xml|ya?ml|png|svg|sha\d+)$/;

const SCHEME = /^[^/.]{0,12}\/\//;
const LONGEST_ADDRESS = softLimit(600, "the host and the start of the path are kept, which is all that is judged");

/** A URL without its user name and password, which may be of any length, and without the tail of a long path. */
export function shortAddress(url: string): string {
  if (url.length <= LONGEST_ADDRESS) return url;
  const scheme = SCHEME.exec(url)?.[0] ?? "";
  const login = /^[^/?#\s\\]*@/.exec(url.slice(scheme.length))?.[0] ?? "";
  const rest = url.slice(scheme.length + login.length);
  // Steps such as `./` pad a path without changing where it leads.
  return (scheme + rest.replace(/\/[^?#]*/, regularize)).slice(0, LONGEST_ADDRESS);
}

/** The host of a URL or of a bare `host:port`. With a hole in it, the domain after the hole. */
export function hostOf(given: string): string | undefined {
  const url = shortAddress(given);
  const rest = url.replace(SCHEME, "");
  const authority = /^[^/?#\s\\]*/.exec(rest)?.[0] ?? "";
  const name = authority
    .slice(authority.lastIndexOf("@") + 1)
    .replace(/:[^:\]]*$/, "")
    .toLowerCase();
  const parts = name.split(HOLE);
  // A hole at the very end is a path or a port far more often than a part of the name.
  const host = parts.length > 1 && parts.at(-1) === "" ? parts.at(-2) : parts.at(-1);
  const followsHole = parts.length > 1 && host !== parts[0];
  const known = followsHole ? host?.replace(/^[^.]*\./, "") : host;
  if (!known || !HOST.test(known)) return undefined;
  // With no scheme, the hole may hold the whole address and what follows be the end of a file's name.
  const mayBeFile = rest.length === url.length && (FILE_NAME.test(known) || (followsHole && /^\d/.test(known)));
  return mayBeFile ? undefined : known;
}

export const isLoopback = (host: string): boolean =>
  /^(?:localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(host) || host.endsWith(".localhost");

export const isAddress = (host: string): boolean => /^(?:[\d.]+|0x[\da-f]+|\[.*)$/.test(host) && !isLoopback(host);

/** Where a cloud machine asks for its own credentials. */
export const isMetadataService = (host: string): boolean =>
  /^169\.254\.\d+\.\d+$/.test(host) || host === "metadata.google.internal";

/** A service that tells a caller its public address. */
export const echoesAddress = (host: string): boolean =>
  servicesAbove(host).some(({ tenants, domain }) => tenants === "none" && /ip|^ident\.|^ifconfig/.test(domain));

const PRIVATE_ADDRESS = /^(?:10|192\.168|172\.(?:1[6-9]|2\d|3[01]))\./;

export const isPrivateAddress = (host: string): boolean =>
  PRIVATE_ADDRESS.test(host) || /\.(?:local|internal|lan)$/.test(host);

/** A bare public address, or a request catcher, tunnel, paste or file-drop service: nobody answers for what is there. */
export const isAnonymous = (host: string): boolean =>
  (isAddress(host) && !isMetadataService(host) && !PRIVATE_ADDRESS.test(host)) ||
  servicesAbove(host).some(({ anonymous }) => anonymous);

/** Why what a URL serves cannot be trusted to be the publisher's, if there is a reason. */
export function doubtAbout(url: string): string | undefined {
  const host = hostOf(url);
  if (!host || isLoopback(host)) return undefined;
  if (isAddress(host)) return "a bare IP address";
  if (isAnonymous(host)) return "a paste, tunnel or file-drop service";
  return /^(?:http|ftp):/i.test(url) ? "an unencrypted connection" : undefined;
}

export const isVersioned = (url: string): boolean => /\/\/[^/]+\/.*\d\.\d/.test(url);

export const pathOf = (url: string): string => url.replace(SCHEME, "").replace(/^[^/]*\/*/, "");

/** Whether an address on a well-known service is one that any of its customers can own. */
export function tenancyOf(url: string): Tenancy | undefined {
  const host = hostOf(url) ?? "";
  return ISSUERS.map((issuer) => tenancyAt(host, pathOf(url), issuer)).find(Boolean);
}
