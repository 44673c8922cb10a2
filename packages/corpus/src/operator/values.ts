import type { PackageId } from "@cupel/contract";
import { ecosystemOfPrefix, prefixedRef, readPurl, SCANNED_DESCRIPTORS, splitRef } from "@cupel/ecosystems";
import {
  canonicalHost,
  canonicalUrl,
  hostOf,
  isIp,
  isLocalHost,
  isSharedHost,
  isSharedUrl,
  isUrl,
  refang,
} from "@cupel/engine/hosts";
import { canonicalDigest } from "@cupel/engine/tlsh";
import { canonicalSha256, indicatorKey, isTrivialHash, packageKey } from "../keys.ts";
import { EVERY_VERSION } from "../versions.ts";

export const INDICATOR_TYPES = ["sha256", "tlsh", "domain", "ip", "url", "publisher", "package"] as const;
export type IndicatorType = (typeof INDICATOR_TYPES)[number];

export interface OperatorIndicator {
  type: IndicatorType;
  /** In its one spelling. */
  value: string;
  source: string;
  /** YYYY-MM-DD. The day of the import when the file gives none. */
  firstSeen?: string;
}

const TAKES: Record<IndicatorType, string> = {
  sha256: "64 hex digits",
  tlsh: "T1 and 70 hex digits",
  domain: "a name such as host.example, with no path",
  ip: "one IPv4 or IPv6 address",
  url: "a URL such as https://host.example/path",
  publisher: "npm:NAME, pypi:NAME, github:OWNER or clawhub:OWNER",
  package: "npm:NAME@VERSION, pypi:NAME==VERSION, a package URL or the like, with an exact version or *",
};

export const whatTypeTakes = (type: IndicatorType): string => TAKES[type];

const TYPE_NAMES = new Map<string, IndicatorType>([
  ...INDICATOR_TYPES.map((type) => [type, type] as const),
  ["sha256hash", "sha256"],
  ["purl", "package"],
  ["hostname", "domain"],
  ["domainname", "domain"],
  ["ipv4", "ip"],
  ["ipv6", "ip"],
  ["ipaddress", "ip"],
  ["ipport", "ip"],
]);

export const readType = (text: string): IndicatorType | undefined =>
  TYPE_NAMES.get(text.toLowerCase().replace(/[\s_:-]/g, ""));

function readHost(text: string): string | undefined {
  const plain = refang(text).replace(/^\*?\./, "");
  if (!isUrl(plain)) return canonicalHost(plain);
  // A host is often pasted as its front page. Anything longer would be widened.
  const url = canonicalUrl(plain);
  return url && url.indexOf("/") === url.length - 1 ? hostOf(url) : undefined;
}

function readIp(text: string): string | undefined {
  const plain = refang(text).replace(/\/(32|128)$/, "");
  // A URL parser would also read `10.1` and `010.0.0.1`, as addresses that nobody meant.
  const isSpelledOut = /^((0|[1-9]\d{0,2})\.){3}(0|[1-9]\d{0,2})(:\d+)?$/.test(plain) || /:.*:/.test(plain);
  const host = isSpelledOut ? canonicalHost(plain) : undefined;
  return host && isIp(host) ? host : undefined;
}

/** `npm:NAME@VERSION`, a package URL and the like, taken apart. */
function packageIn(text: string): PackageId | undefined {
  const purl = readPurl(text);
  const [, prefix = "", ref = ""] = /^(\w+): ?(.*)$/.exec(text) ?? [];
  const ecosystem = purl ? purl.ecosystem : ecosystemOfPrefix(prefix);
  if (!ecosystem) return undefined;
  const parts = purl ? [purl.name, purl.version] : splitRef(ref, ecosystem.separator);
  const [name = "", version = ""] = parts.map((part) => part?.trim());
  const isVersion = version === EVERY_VERSION || (!/[\s@=]/.test(version) && ecosystem.order.read(version));
  if (!isVersion || !ecosystem.listedName.test(name) || /[\p{Cc}\p{Cf}]/u.test(name)) return undefined;
  return { ecosystem: ecosystem.name, name: ecosystem.foldName(name), version };
}

function readPackage(text: string): string | undefined {
  const id = packageIn(text);
  return id && prefixedRef(id);
}

const PUBLISHER = new RegExp(
  `^(${SCANNED_DESCRIPTORS.map(({ prefix }) => prefix).join("|")}|github|clawhub): ?[@~]?([\\w.-]{1,214})$`,
);

function readPublisher(text: string): string | undefined {
  const [, registry, name] = PUBLISHER.exec(text.toLowerCase()) ?? [];
  return name && `${registry}:${name}`;
}

const READERS: Record<IndicatorType, (text: string) => string | undefined> = {
  sha256: canonicalSha256,
  tlsh: canonicalDigest,
  domain(text) {
    const host = readHost(text);
    return host && !isIp(host) ? host : undefined;
  },
  ip: readIp,
  url: (text) => (/\s/.test(refang(text)) ? undefined : canonicalUrl(refang(text))),
  publisher: readPublisher,
  package: (text) => (text.length <= 400 && !/[\p{Cc}\p{Cf}\p{Cs}]/u.test(text) ? readPackage(text) : undefined),
};

/** The value in its one spelling, or undefined when it is not of that type. */
export const readValue = (type: IndicatorType, text: string): string | undefined => READERS[type](text);

/** Why a well-formed indicator would condemn honest artifacts, if it would. */
export function whyInnocent({ type, value }: OperatorIndicator): string | undefined {
  if (type === "sha256" && isTrivialHash(value)) return "is the hash of an empty or trivial file";
  if (type === "url" && isSharedUrl(value)) return "is an address that honest software uses too";
  if (type !== "domain" && type !== "ip") return undefined;
  if (isLocalHost(value)) return "is a local address";
  return isSharedHost(value) ? "is a shared host; list a whole URL or one tenant's name" : undefined;
}

export function keyOf({ type, value }: OperatorIndicator): string {
  if (type !== "package") return indicatorKey(type, value);
  const id = packageIn(value);
  if (!id) throw new Error(`${value} is not a package in its one spelling.`);
  return packageKey(id.ecosystem, id.name);
}
