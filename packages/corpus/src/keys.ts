// Everything that can be looked up has one key: `<type>:<value>`, or `<ecosystem>:<name>` for a package.
import { createHash } from "node:crypto";
import type { Ecosystem } from "@cupel/contract";
import { normalizeName } from "@cupel/ecosystems";
import { domainsOf, hostOf, isIp, isUrl } from "@cupel/engine/hosts";

/** `evidence` is the hash of a file that an advisory cites but that may be innocent. */
export type KeyType = "sha256" | "evidence" | "tlsh" | "domain" | "ip" | "url" | "publisher";

export const indicatorKey = (type: KeyType, value: string): string => `${type}:${value}`;

export const packageKeyPrefix = (ecosystem: Ecosystem): string => `${ecosystem}:`;

export const packageKey = (ecosystem: Ecosystem, name: string): string =>
  packageKeyPrefix(ecosystem) + normalizeName(ecosystem, name);

export const hostKey = (host: string): string => indicatorKey(isIp(host) ? "ip" : "domain", host);

export function publisherKey(id: string): string {
  return indicatorKey("publisher", id.toLowerCase());
}

/** The indicators that an address falls under. An indicator is never widened: a URL does not stand for its host. */
export function addressKeys(address: string): string[] {
  const host = hostOf(address);
  const keys = isIp(host) ? [hostKey(host)] : domainsOf(host).map((domain) => indicatorKey("domain", domain));
  if (!isUrl(address)) return keys;
  const query = address.indexOf("?");
  const urls = query < 0 ? [address] : [address, address.slice(0, query)];
  return [...urls.map((url) => indicatorKey("url", url)), ...keys];
}

/** The 64 lower-case hex digits of a SHA-256, with or without its prefix. */
export function canonicalSha256(text: string): string | undefined {
  return /^(?:sha-?256:)?([0-9a-f]{64})$/.exec(text.toLowerCase())?.[1];
}

const TRIVIAL_HASHES = new Set(
  ["", "{}", "[]", "export {};", "module.exports = {};", "module.exports = {}", '"use strict";', "pass"]
    .flatMap((text) => [text, `${text}\n`, `${text}\r\n`])
    .map((text) => createHash("sha256").update(text).digest("hex")),
);

/** The hash of an empty or all but empty file, which countless packages hold. */
export const isTrivialHash = (sha256: string): boolean => TRIVIAL_HASHES.has(sha256);
