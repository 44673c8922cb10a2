import type { SkippedEntry } from "@cupel/contract";
import { normalizeName } from "@cupel/ecosystems";
import { type Entries, REASONS } from "../entries.ts";
import type { LockedPackage } from "../types.ts";
import { type NamedVersion, parseUrl, percentDecoded } from "./npm-url.ts";

export interface PypiEntry {
  name: string;
  version?: string;
  /** The URL of the package index. */
  index?: string;
  /** Names or URLs of its wheels and sdist. */
  files?: string[];
  hashes?: string[];
  line?: number;
}

const NAME = /^[a-z0-9](?:[\w.-]*[a-z0-9])?$/i;
const PRE = "(?:[-_.]?(?:alpha|a|beta|b|preview|pre|c|rc)[-_.]?\\d*)?";
const POST = "(?:-\\d+|[-_.]?(?:post|rev|r)[-_.]?\\d*)?";
const PEP_440 = new RegExp(`^(?:\\d+!)?\\d+(?:\\.\\d+)*${PRE}${POST}(?:[-_.]?dev[-_.]?\\d*)?(?:\\+[\\w.-]+)?$`, "i");
const HASH = /^[a-z0-9_]{2,20}:[0-9a-f]{2,256}$/;
const LONGEST = 256;

export const pypiName = (name: string): string => normalizeName("PyPI", name);

const isVersion = (text: string): boolean => text.length <= LONGEST && PEP_440.test(text);

/** The release that a wheel's or an sdist's file name states. */
function releaseOf(location: string): NamedVersion | undefined {
  const path = location.split(/[?#]/, 1)[0] ?? "";
  const file = percentDecoded(path.slice(path.lastIndexOf("/") + 1));
  if (file.length > LONGEST) return undefined;
  const [, name, version] =
    /^([^-]+)-([^-]+)-.*\.whl$/.exec(file) ?? /^(.+?)-(\d[^-]*)\.(?:tar\.gz|zip)$/.exec(file) ?? [];
  return name && version && isVersion(version) ? { name: pypiName(name), version } : undefined;
}

/** Enough of PEP 440 to tell another release from another spelling of the same one. */
const numbersOf = (version: string): string =>
  (version.split("+", 1)[0]?.match(/\d+/g) ?? [])
    .map(Number)
    .join(".")
    .replace(/(?:\.0)+$/, "");

function addPinned(entries: Entries, given: string, version: string, entry: PypiEntry): LockedPackage[] {
  if (given.length > LONGEST || !NAME.test(given)) {
    entries.cannotVerify(given, version, REASONS.badName);
    return [];
  }
  if (!isVersion(version)) {
    entries.cannotVerify(given, version, version === "" ? REASONS.noVersion : REASONS.notPinned, "PyPI");
    return [];
  }
  const resolvedHost = (entry.index && parseUrl(entry.index.slice(0, 2048))?.host.slice(0, LONGEST)) || undefined;
  const locked: LockedPackage = { ecosystem: "PyPI", name: pypiName(given), version, line: entry.line, resolvedHost };
  const hashes = entry.hashes?.map((hash) => hash.toLowerCase()).filter((hash) => HASH.test(hash));
  if (hashes?.length) locked.hashes = [...new Set(hashes)];
  return [entries.add(locked, entry.hashes?.join(" "))];
}

/** Accounts for a package from an index. A file that belongs to another release is checked too. */
export function addPypi(entries: Entries, entry: PypiEntry): LockedPackage[] {
  const added = addPinned(entries, entry.name, (entry.version ?? "").trim().replace(/^v(?=\d)/i, ""), entry);
  const [stated] = added;
  for (const release of (entry.files ?? []).map(releaseOf)) {
    if (!release) continue;
    if (release.name === stated?.name && numbersOf(release.version) === numbersOf(stated.version)) continue;
    added.push(...addPinned(entries, release.name, release.version, { ...entry, hashes: undefined }));
  }
  return added;
}

function directKind(source: string): SkippedEntry["kind"] {
  if (/^(?:git|hg|svn|bzr)[+:@]/i.test(source)) return "git";
  return /^(?:https?|ftp):/i.test(source) ? "url" : "local";
}

/** A code host names its archives after a branch or a tag, which says nothing about a release. */
const SOURCE_ARCHIVE = /\/(?:archive|zipball|tarball)\//;

/** The release behind a download. A wheel's name states it on any host; an sdist's only if it is the one asked for. */
function downloadedRelease(name: string, source: string): NamedVersion | undefined {
  const url = /^https?:/i.test(source) ? parseUrl(source) : undefined;
  const release = url && releaseOf(url.pathname);
  if (!release || url.pathname.endsWith(".whl") || url.hostname === "files.pythonhosted.org") return release;
  return !SOURCE_ARCHIVE.test(url.pathname) && (name === source || pypiName(name) === release.name)
    ? release
    : undefined;
}

/** Accounts for a dependency on a path, repository or URL. Only a download can name a release. */
export function addDirect(entries: Entries, name: string, source: string, line?: number): LockedPackage[] {
  const release = downloadedRelease(name, source);
  if (release) return addPypi(entries, { ...release, index: source, line });
  entries.skip(name, source, directKind(source));
  return [];
}

/** A repository and its commit, spelled as pip does. */
export const vcsSource = (url: string, commit?: string): string =>
  `${directKind(url) === "git" ? "" : "git+"}${url}${commit ? `@${commit}` : ""}`;

/** The version that a specifier such as `==1.0` or `>=1,==1.2` pins, or else the specifier itself. */
export function pinnedVersion(specifier: string): string {
  const pins = specifier.split(",").flatMap((clause) => /^\s*===?\s*([^\s*]+)\s*$/.exec(clause)?.[1] ?? []);
  return pins.length === 1 && pins[0] ? pins[0] : specifier.trim();
}
