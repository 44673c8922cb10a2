import { isUtf8 } from "node:buffer";
import { existsSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { CupelClient } from "@cupel/client/client";
import type { Depth, ScanReport, Target } from "@cupel/contract";
import { LIMITS, MiB } from "@cupel/contract/limits";
import { ecosystemOfTarget, TARGET_PREFIXES } from "@cupel/ecosystems";
import type { Attribution, Gap } from "@cupel/policy";
import { namedSubject, targetSubject } from "@cupel/policy";
import { readStdin, shownPath } from "./paths.ts";

/** What an argument names, ready to be sent. */
export interface Scannable {
  /** A target, or an archive to upload. */
  payload: Target | Buffer;
  /** Known beforehand only for local content. */
  origin?: Attribution;
  gaps?: Gap[];
  /** For a folder: each file's digest and each link's target. */
  contents?: Map<string, string>;
}

const KINDS = "npm:NAME, pypi:NAME, github:OWNER/REPO, clawhub:OWNER/SLUG, mcp:URL, an https URL, or a path";
const GITHUB_PAGE = /^https:\/\/github\.com\/([\w.-]+\/[\w.-]+)(?:\/(tree|commit|blob)\/([^?#]+?))?\/?(?:[?#].*)?$/;

export const isArchive = (bytes: Buffer): boolean =>
  bytes.toString("hex", 0, 2) === "1f8b" ||
  bytes.toString("hex", 0, 4) === "504b0304" ||
  (bytes.toString("latin1", 257, 262) === "ustar" && bytes.subarray(0, 257).includes(0));

export function readLocalFile(path: string): Buffer {
  const stats = statSync(path);
  if (!stats.isFile() && !stats.isFIFO()) throw new Error(`${shownPath(path)} is not a regular file.`);
  if (stats.size > LIMITS.downloadBytes) {
    throw new Error(`${shownPath(path)} is larger than ${LIMITS.downloadBytes / MiB} MiB. Scan its parts.`);
  }
  return readFileSync(path);
}

async function contentPayload(bytes: Buffer, path: string | undefined): Promise<Target | Buffer> {
  if (isArchive(bytes)) return bytes;
  const name = path && basename(path);
  if (bytes.length > 0 && bytes.length <= LIMITS.contentBytes && isUtf8(bytes)) {
    return { type: "inline", content: bytes.toString(), name };
  }
  // JSON cannot carry these bytes as they are. An archive of one file has that file's hash.
  const single = { root: dirname(path ?? "."), files: [name ?? "stdin"], links: [], gaps: [] };
  return (await (await import("./folder.ts")).packFolder(single, () => bytes)).archive;
}

export async function localScannable(path: string): Promise<Scannable> {
  const subject = namedSubject(shownPath(path));
  if (!statSync(path).isDirectory()) {
    const bytes = readLocalFile(path);
    const place = isArchive(bytes) ? { location: { file: path } } : { location: { file: path }, locate: () => path };
    return { payload: await contentPayload(bytes, path), origin: { subject, ...place } };
  }
  const { listFolder, packFolder } = await import("./folder.ts");
  const folder = listFolder(path);
  const { archive, digests, gaps } = await packFolder(folder);
  const contents = new Map([...digests, ...folder.links.map(({ path, target }) => [path, `-> ${target}`] as const)]);
  return { payload: archive, gaps, contents, origin: { subject, locate: (member) => join(path, member) } };
}

async function toolList(file: string): Promise<Scannable> {
  if (!existsSync(file)) throw new Error(`mcp: takes an https URL or a file, and there is no file "${file}".`);
  const path = resolve(file);
  const content = (await import("@cupel/runtime/decode")).decodeText(readLocalFile(path));
  return { payload: { type: "mcp_tools", content }, origin: { subject: namedSubject(file), location: { file: path } } };
}

/** A GitHub page is HTML about the code, and a verdict on that would mislead. */
function urlTarget(url: string): Target {
  const [, repository, view, rest] = GITHUB_PAGE.exec(url) ?? [];
  if (!repository) return { type: "raw_url", ref: url };
  if (view === "blob") return { type: "raw_url", ref: `https://raw.githubusercontent.com/${repository}/${rest}` };
  return { type: "github_repo", ref: rest ? `${repository}@${rest}` : repository };
}

export async function resolveTarget(argument: string): Promise<Scannable> {
  if (argument === "-") {
    return { payload: await contentPayload(await readStdin(), undefined), origin: { subject: namedSubject("stdin") } };
  }
  if (/^https?:\/\//i.test(argument)) return { payload: urlTarget(argument) };
  for (const [prefix, type] of TARGET_PREFIXES) {
    if (!argument.toLowerCase().startsWith(`${prefix}:`)) continue;
    const ref = argument.slice(prefix.length + 1);
    if (type === "mcp_server" && !/^https?:\/\//i.test(ref)) return toolList(ref);
    // People write name@version for any ecosystem.
    return { payload: { type, ref: ref.replace(/(?<!^)@/, ecosystemOfTarget(type)?.separator ?? "@") } };
  }
  if (!existsSync(argument)) throw new Error(`There is no file or folder "${argument}". A target is ${KINDS}.`);
  return localScannable(resolve(argument));
}

export const send = (client: CupelClient, { payload }: Scannable, depth?: Depth): Promise<ScanReport> =>
  Buffer.isBuffer(payload) ? client.scanArchive(payload, { depth }) : client.scan(payload, { depth });

export const originOf = ({ origin }: Scannable, { target }: ScanReport): Attribution =>
  origin ?? { subject: targetSubject(target) ?? namedSubject(target.type) };
