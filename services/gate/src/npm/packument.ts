// A packument can take tens of megabytes. Its text lies on the shelf, and memory holds where each version stands in it.
import { buffer } from "node:stream/consumers";
import { isRecord } from "@cupel/contract/record";
import { invalidReply } from "@cupel/http";
import { indexJson } from "@cupel/sources/registries";
import semver from "semver";
import { gaveWay, type Shelf } from "../shelf.ts";
import type { Document, DocumentKind } from "../upstream.ts";
import { tarballPath } from "./addresses.ts";

const BYTES_PER_VERSION = 250;
const CHUNK_CHARACTERS = 256 * 1024;

interface Span {
  start: number;
  end: number;
}

export interface Outline {
  versions: Map<string, Span>;
  /** The other members. */
  members: Map<string, Span>;
  tags: Map<string, string>;
  times: Map<string, string>;
}

export type Packument = Document<Outline>;

const shelfKey = (id: string): string => `packument ${id}`;

function textsIn(bytes: Buffer | undefined): Map<string, string> {
  const record: unknown = bytes && JSON.parse(bytes.toString());
  const entries = Object.entries(isRecord(record) ? record : {});
  return new Map(entries.filter((entry): entry is [string, string] => typeof entry[1] === "string"));
}

function outlineOf(bytes: Buffer): Outline {
  const spans = (texts: Map<string, Buffer>): Map<string, Span> =>
    new Map(
      [...texts].map(([name, { byteOffset, length }]) => {
        const start = byteOffset - bytes.byteOffset;
        return [name, { start, end: start + length }];
      }),
    );
  try {
    const { members, inner } = indexJson(bytes, "versions");
    const [tags, times] = [textsIn(members.get("dist-tags")), textsIn(members.get("time"))];
    return { versions: spans(inner), members: spans(members), tags, times };
  } catch {
    throw invalidReply("The npm registry", "package metadata");
  }
}

export const packumentKind = (shelf: Shelf): DocumentKind<Outline> => ({
  async understand(bytes, id) {
    const outline = outlineOf(bytes);
    if (!shelf.has(shelfKey(id))) await shelf.put(shelfKey(id), [bytes]);
    return outline;
  },
  sizeOf: ({ versions }) => versions.size * BYTES_PER_VERSION,
  isUsable: ({ id }) => shelf.has(shelfKey(id)),
});

function textOf(shelf: Shelf, { id }: Packument, span?: Span): Promise<Buffer> {
  const file = shelf.open(shelfKey(id), span);
  return file ? buffer(file.stream) : Promise.reject(gaveWay());
}

export type Manifest = Record<string, unknown> & { dist: Record<string, unknown> };

function parseManifest(text: string): Manifest | undefined {
  try {
    const manifest = JSON.parse(text);
    return isRecord(manifest?.dist) ? manifest : undefined;
  } catch {
    return undefined;
  }
}

export async function manifestOf(shelf: Shelf, packument: Packument, version: string): Promise<Manifest | undefined> {
  const span = packument.value.versions.get(version);
  return span && span.end > span.start ? parseManifest((await textOf(shelf, packument, span)).toString()) : undefined;
}

export interface Edition {
  name: string;
  /** As `tarballBase` gives it. */
  base: string | undefined;
  without: Set<string>;
  /** Further members. */
  extra: object;
}

export function readdressed(manifest: Manifest, version: string, { name, base }: Edition): Manifest {
  manifest.dist.tarball = base === undefined ? undefined : base + tarballPath(name, version);
  return manifest;
}

/** `latest` moves back to the highest version left, a stable one if there is any. Another tag goes with its version. */
export function tagsWithout({ tags, versions }: Outline, without: Set<string>): Map<string, string> {
  const kept = new Map([...tags].filter(([, version]) => !without.has(version)));
  const latest = tags.get("latest");
  if (latest === undefined || kept.has("latest")) return kept;
  const left = [...versions.keys()].filter((version) => !without.has(version) && semver.valid(version));
  const earlier =
    semver.maxSatisfying(left, `<=${semver.clean(latest, { loose: true })}`) ??
    semver.maxSatisfying(left, "*") ??
    semver.rsort(left)[0];
  return earlier ? kept.set("latest", earlier) : kept;
}

/** The packument as a caller gets it, a piece at a time. */
export async function* edited(shelf: Shelf, packument: Packument, edition: Edition): AsyncGenerator<Buffer> {
  const bytes = await textOf(shelf, packument);
  const textAt = ({ start, end }: Span): string => bytes.toString("utf8", start, end);
  const { versions, members, times } = packument.value;
  const { without } = edition;
  const own = {
    "dist-tags": Object.fromEntries(tagsWithout(packument.value, without)),
    ...(without.size > 0 &&
      members.has("time") && { time: Object.fromEntries([...times].filter(([key]) => !without.has(key))) }),
    ...edition.extra,
  };
  let text = JSON.stringify(own).slice(0, -1);
  for (const [name, span] of members) {
    if (!Object.hasOwn(own, name) && name !== "versions") text += `,${JSON.stringify(name)}:${textAt(span)}`;
  }
  text += ',"versions":{';
  let comma = "";
  for (const [version, span] of versions) {
    const manifest = without.has(version) ? undefined : parseManifest(textAt(span));
    if (!manifest) continue;
    text += `${comma}${JSON.stringify(version)}:${JSON.stringify(readdressed(manifest, version, edition))}`;
    comma = ",";
    if (text.length < CHUNK_CHARACTERS) continue;
    yield Buffer.from(text);
    text = "";
  }
  yield Buffer.from(`${text}}}`);
}
