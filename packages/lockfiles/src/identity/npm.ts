import type { SkippedEntry } from "@cupel/contract";
import { type Entries, REASONS } from "../entries.ts";
import type { LockedPackage } from "../types.ts";
import { EXACT_VERSION, filesUnder, parseUrl, registryPackage } from "./npm-url.ts";

export interface NpmEntry {
  name: string;
  /** An exact version, or whatever the file has in its place: an alias, a range, a path, a URL. */
  version?: string;
  resolved?: string;
  /** Where it is served from, when there is no tarball's URL to say so. */
  host?: string;
  integrity?: string;
  checksums?: string;
  line?: number;
  /** Whether it was asked for by version or range. Consulted only for a URL of no known layout. */
  askedOfRegistry?: () => boolean;
}

/** Wider than what npm accepts today, since old packages and advisories hold odd names. */
const NAME = /^(?:@[\w.~!*'()$+-]+\/)?[\w.~!*'()$+-]+$/;
const LONGEST_NAME = 214;
const LONGEST_VERSION = 256;
const LONGEST_INTEGRITY = 1024;

const LOCAL = /^(?:(?:file|link|portal|workspace|root|exec):|\.{1,2}(?:[/\\]|$)|~?\/|[a-z]:[/\\])/i;
const GIT = /^(?:git(?:\+[a-z]+)?:|(?:ssh|github|gitlab|bitbucket|gist):|git@|[\w.-]+\/[\w.-]+(?:#|$))/i;
const GIT_OVER_HTTP = /^https?:\/\/(?:codeload\.github\.com\/|[^#]*\.git(?:#|$))/i;

/** What kind of place a specifier names, unless it asks a registry. */
export function sourceKind(spec: string): SkippedEntry["kind"] | undefined {
  if (LOCAL.test(spec)) return "local";
  if (GIT.test(spec) || GIT_OVER_HTTP.test(spec)) return "git";
  if (/^https?:/i.test(spec)) return "url";
  return /^(?:jsr|runtime):/.test(spec) ? "other" : undefined;
}

/** Splits `name@rest`, where the name may have a scope. */
export function splitName(text: string): [name: string, rest: string] {
  const at = text.indexOf("@", 1);
  return at < 0 ? [text, ""] : [text.slice(0, at), text.slice(at + 1)];
}

/** The package and range that a specifier really asks for: `npm:real@^1` is an alias, `npm:^1` is not. */
export function followAlias(name: string, spec: string): [name: string, spec: string] {
  if (!spec.startsWith("npm:")) return [name, spec];
  const target = spec.slice("npm:".length);
  return target.includes("@") ? splitName(target) : [name, target];
}

/** Testing for a clean text is several times faster than searching it for a fault. */
const printable = (text: string): string => (/^[ -~]*$/.test(text) ? text : text.replace(/[^ -~]/g, " "));

function addPinned(entries: Entries, name: string, given: string, from: NpmEntry, host?: string): LockedPackage[] {
  const isExact = EXACT_VERSION.test(given);
  const version = isExact ? given : given.trim().replace(/^=?v?/, "");
  if (name.length > LONGEST_NAME || !NAME.test(name)) {
    entries.cannotVerify(name, given, REASONS.badName);
    return [];
  }
  if (version.length > LONGEST_VERSION || !(isExact || EXACT_VERSION.test(version))) {
    entries.cannotVerify(name, given, given === "" ? REASONS.noVersion : REASONS.notPinned, "npm");
    return [];
  }
  const integrity = from.integrity && printable(from.integrity.slice(0, LONGEST_INTEGRITY));
  const resolvedHost = host?.slice(0, LONGEST_VERSION) || undefined;
  return [entries.add({ ecosystem: "npm", name, version, line: from.line, integrity, resolvedHost }, from.checksums)];
}

function addDownload(entries: Entries, name: string, version: string, source: string, entry: NpmEntry) {
  const kind = sourceKind(source);
  // pnpm and old npm write some tarballs relative to the registry.
  const relative = !source.includes(":");
  const url = kind === "url" || relative ? parseUrl(source, "relative:/") : undefined;
  const served = url && registryPackage(url);
  if (served) {
    const agrees = served.name === name && served.version === version;
    const stated = agrees || !EXACT_VERSION.test(version) ? [] : addPinned(entries, name, version, entry, url.host);
    return [...stated, ...addPinned(entries, served.name, served.version, entry, url.host)];
  }
  if (kind === "url" && EXACT_VERSION.test(version) && entry.askedOfRegistry?.()) {
    if (url && filesUnder(url, { name, version })) return addPinned(entries, name, version, entry, url.host);
    entries.cannotVerify(name, version, "It is asked of a registry, but its URL does not show which package it is.");
  } else if (kind) {
    entries.skip(name, source, kind);
  } else {
    entries.cannotVerify(name, version, "Its source is of an unknown kind.");
  }
  return [];
}

/** Accounts for one npm entry, and returns what it is checked as: two packages when its version and URL disagree. */
export function addNpm(entries: Entries, entry: NpmEntry): LockedPackage[] {
  const given = entry.version ?? "";
  if (!entry.resolved && EXACT_VERSION.test(given)) return addPinned(entries, entry.name, given, entry, entry.host);
  const [name, version] = followAlias(entry.name, given);
  const source = entry.resolved || (EXACT_VERSION.test(version) || !sourceKind(version) ? undefined : version);
  return source ? addDownload(entries, name, version, source, entry) : addPinned(entries, name, version, entry);
}
