// The indicators that some advisories carry. Their layout is no part of the OSV schema, so what is odd is left out.

import {
  canonicalHost,
  canonicalUrl,
  hostOf,
  isPrivateHost,
  isSharedHost,
  isSharedUrl,
  refang,
} from "@cupel/engine/hosts";
import { z } from "zod";
import { canonicalSha256, hostKey, indicatorKey, isTrivialHash } from "../keys.ts";

const listOf = <T>(item: z.ZodType<T>) =>
  z
    .array(item.optional().catch(undefined))
    .transform((items) => items.filter((value) => value !== undefined))
    .catch([]);

const Texts = listOf(z.string());
const Hashes = z.object({ sha256: z.string() });

const Indicators = z.object({
  domains: Texts,
  ips: Texts,
  ip_addresses: Texts,
  urls: Texts,
  files: listOf(z.object({ path: z.string().catch(""), paths: Texts, digests: Hashes })),
  evidence_files: listOf(Hashes.extend({ path: z.string().catch("") })),
  package_integrity: listOf(z.object({ hashes: Hashes })),
});
type Indicators = z.infer<typeof Indicators>;

/** Files that a malicious package shares with honest ones: its paperwork, and what it copied from others. */
const ORDINARY_FILE =
  /(^|\/)(licen[sc]e|readme|changelog|notice|pkg-info|metadata|record|wheel|tsconfig)(\.(md|txt|rst|json))?$|(^|\/)(package(-lock)?\.json|pyproject\.toml|setup\.cfg|py\.typed|\.(git|npm)ignore)$|(^|\/)(node_modules|_?vendor)\//i;

function keyOfHost(text: string): string | undefined {
  const host = canonicalHost(refang(text.trim()).replace(/^\*\./, ""));
  return host && !isSharedHost(host) && !isPrivateHost(host) ? hostKey(host) : undefined;
}

function keyOfUrl(text: string): string | undefined {
  const url = canonicalUrl(refang(text.trim()));
  return url && !isSharedUrl(url) && !isPrivateHost(hostOf(url)) ? indicatorKey("url", url) : undefined;
}

function keyOfFile(type: "sha256" | "evidence", hash: string, paths: string[]): string | undefined {
  const sha256 = canonicalSha256(hash);
  const isOrdinary = paths.some((path) => ORDINARY_FILE.test(path));
  return sha256 && !isTrivialHash(sha256) && !isOrdinary ? indicatorKey(type, sha256) : undefined;
}

function keysOf(found: Indicators): (string | undefined)[] {
  return [
    ...[...found.domains, ...found.ips, ...found.ip_addresses].map(keyOfHost),
    ...found.urls.map(keyOfUrl),
    ...found.files.map(({ digests, path, paths }) => keyOfFile("sha256", digests.sha256, [path, ...paths])),
    ...found.package_integrity.map(({ hashes }) => keyOfFile("sha256", hashes.sha256, [])),
    // Evidence is whatever a scanner quoted, which includes files of the honest package that was copied.
    ...found.evidence_files.map(({ sha256, path }) => keyOfFile("evidence", sha256, [path])),
  ];
}

/** `iocs` is the record's `database_specific.iocs`; `cited`, each `affected[].database_specific.indicators`. */
export function indicatorsOf(iocs: unknown, cited: unknown[]): string[] {
  if (!iocs && !cited.some(Boolean)) return [];
  const keys = [iocs, ...cited].flatMap((block) => {
    const found = block ? Indicators.safeParse(block).data : undefined;
    return found ? keysOf(found) : [];
  });
  return [...new Set(keys)].filter((key) => key !== undefined);
}
