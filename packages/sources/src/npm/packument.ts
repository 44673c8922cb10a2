import semver from "semver";
import { z } from "zod";
import { indexJson } from "../json-index.ts";
import { maybe, maybeText, maybeTime } from "../lenient.ts";

const isText = (value: unknown): value is string => typeof value === "string";

const textEntries = (record: Record<string, unknown>): Record<string, string> =>
  Object.fromEntries(Object.entries(record).filter((entry): entry is [string, string] => isText(entry[1])));

const texts = maybe(z.record(z.string(), z.unknown()).transform(textEntries));
const present = z.unknown().optional().transform(Boolean);

const Manifest = z.object({
  version: maybeText,
  dist: z.object({ tarball: z.string(), integrity: maybeText, shasum: maybeText, attestations: present }),
  scripts: texts,
  dependencies: texts,
  optionalDependencies: texts,
  deprecated: maybe(z.union([z.string(), z.boolean()])),
  maintainers: maybe(z.array(z.object({ name: z.string() }))),
  _npmUser: maybe(z.object({ name: maybeText, trustedPublisher: present })),
});
export type Manifest = z.infer<typeof Manifest>;

/** What a scan needs from a packument. */
export interface Release {
  version: string;
  manifest: Manifest;
  publishedAt?: string;
  /** When the package's first version came out. */
  createdAt?: string;
  previous?: { version: string; manifest: Manifest };
}

export type Lookup = { release: Release } | { missing: "unpublished" | "removed" | "version" };

const parse = (bytes: Buffer | undefined): unknown => bytes && JSON.parse(bytes.toString("utf8"));

function parseRecord(bytes: Buffer | undefined): (name: string) => unknown {
  const record = parse(bytes);
  return (name) =>
    typeof record === "object" && record !== null && Object.hasOwn(record, name)
      ? Reflect.get(record, name)
      : undefined;
}

/** The release that an upgrade to `version` would replace: the highest below it that is not newer. */
function versionBefore(version: string, all: Iterable<string>, timeOf: (version: string) => unknown) {
  const current = semver.parse(version, { loose: true });
  if (!current) return undefined;
  const publishedAt = maybeTime.parse(timeOf(version));
  let best: semver.SemVer | undefined;
  for (const candidate of all) {
    if (current.prerelease.length === 0 && candidate.includes("-")) continue;
    const time = timeOf(candidate);
    if (publishedAt && isText(time) && time > publishedAt) continue;
    const parsed = semver.parse(candidate, { loose: true });
    if (parsed && parsed.compare(current) < 0 && (!best || parsed.compare(best) > 0)) best = parsed;
  }
  return best?.raw;
}

function versionFor(wanted: string, versions: Map<string, Buffer>, tags: (name: string) => unknown) {
  if (semver.valid(wanted)) {
    if (versions.has(wanted)) return wanted;
    return [...versions.keys()].find((listed) => semver.clean(listed, { loose: true }) === wanted);
  }
  const tagged = tags(wanted);
  if (isText(tagged)) return tagged;
  // Some private registries keep no tags; npm then takes the highest version.
  return wanted === "latest" ? (semver.maxSatisfying([...versions.keys()], "*") ?? undefined) : undefined;
}

/** `wanted` is an exact version or a dist-tag. Throws when the document cannot be understood. */
export function findRelease(packument: Buffer, wanted: string): Lookup {
  const { members, inner: versions } = indexJson(packument, "versions");
  const timeOf = parseRecord(members.get("time"));
  const version = versionFor(wanted, versions, parseRecord(members.get("dist-tags")));
  if (version === undefined || !versions.has(version)) {
    if (versions.size === 0 && timeOf("unpublished")) return { missing: "unpublished" };
    return { missing: semver.valid(wanted) && timeOf(wanted) ? "removed" : "version" };
  }

  const before = versionBefore(version, versions.keys(), timeOf);
  const previous = before === undefined ? undefined : Manifest.safeParse(parse(versions.get(before))).data;
  return {
    release: {
      version: cleanVersion(version),
      manifest: Manifest.parse(parse(versions.get(version))),
      publishedAt: maybeTime.parse(timeOf(version)),
      createdAt: maybeTime.parse(timeOf("created")),
      previous: before && previous ? { version: before, manifest: previous } : undefined,
    },
  };
}

function cleanVersion(version: string | undefined): string {
  const clean = semver.clean(version ?? "", { loose: true });
  if (!clean) throw new SyntaxError("Not a version.");
  return clean;
}

/** From the document of one version, which has no dates and no history. */
export function releaseOfManifest(document: Buffer): Lookup {
  const manifest = Manifest.parse(parse(document));
  return { release: { version: cleanVersion(manifest.version), manifest } };
}
