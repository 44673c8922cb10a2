import { type ArtifactKind, excerpt, invalidRequest, LIMITS, type Part, type Target, tooLarge } from "@cupel/contract";
import { packageTarget } from "@cupel/ecosystems";
import type { FetchJob } from "@cupel/pipeline";
import { parseRef } from "@cupel/refs";
import type { Pinned } from "./rows.ts";

/** What a scan is of: something to fetch, or bytes that the caller sent. */
export type Subject =
  { fetch: FetchJob["target"] & { type: Target["type"] } } | { kind: ArtifactKind; part: Part; named?: boolean };

function contentOf({ type, content }: Target): Buffer {
  if (!content) throw invalidRequest(`A target of type ${type} needs its text in target.content.`);
  if (Buffer.byteLength(content) > LIMITS.contentBytes) {
    throw tooLarge("target.content is over 4 MiB. Upload it in an archive to POST /v1/scan/archive instead.");
  }
  return Buffer.from(content);
}

function inlineSubject(target: Target): Subject {
  const { name } = target;
  if (name && /[\p{Cc}\p{Cs}]/u.test(name)) throw invalidRequest(`target.name "${excerpt(name)}" is not a file name.`);
  // Under mcp/ it would pass for a rendered tool, which the code rules leave alone.
  const path = name?.replace(/^mcp\//, "./mcp/");
  return { kind: "inline", part: { name: path || "inline", layout: "file", bytes: contentOf(target) }, named: !!name };
}

/** Checks a target before anything is spent on it. A malformed or refused one is a 400. */
export function subjectOf(target: Target, egressAllow: string[]): Subject {
  const { type, ref, files, platforms, dependencies } = target;
  const choice = (files ?? platforms) && { files, platforms };
  if (choice && type !== "pypi_package")
    throw invalidRequest("target.files and target.platforms are for pypi_package.");
  if (files && platforms) throw invalidRequest("Give either target.files or target.platforms, not both.");
  if (type === "inline") return inlineSubject(target);
  if (type === "mcp_tools") return { kind: type, part: { name: "tools", layout: "mcp", bytes: contentOf(target) } };
  if (!ref) throw invalidRequest(`A target of type ${type} needs target.ref.`);
  return { fetch: { type, ref: parseRef(type, ref, egressAllow).ref, choice, dependencies } };
}

/** What to fetch for a package of a lockfile. */
export function packageSubject({ files, platforms, hashes, ...id }: Pinned): FetchJob["target"] {
  return { ...packageTarget(id), choice: (files ?? platforms ?? hashes) && { files, platforms, hashes } };
}

export function uploadSubject(bytes: Uint8Array): Subject {
  if (bytes.length === 0) throw invalidRequest("The body is empty. Send a tar, tar.gz or zip file as the body.");
  return { kind: "archive", part: { name: "upload", layout: "upload", bytes } };
}
