// A project's page in the two forms of the Simple API. Links are relative, so the installer's login holds for them.
import { escapeUTF8 } from "entities";
import type { IndexedFile } from "./index.ts";

export interface Page {
  name: string;
  files: IndexedFile[];
  status?: string;
  /** What was left out: as further members, and as a sentence. */
  extra: object;
  notice?: string;
}

const linkTo = ({ id, filename }: IndexedFile): string => `../../files/${id.name}/${encodeURIComponent(filename)}`;

export const coreMetadataOf = (file: IndexedFile): IndexedFile["core-metadata"] =>
  file["core-metadata"] ?? file["dist-info-metadata"];

export function asJson({ name, files, status, extra }: Page): string {
  // Version 1.1 promises sizes, which an upstream's HTML does not give.
  const hasSizes = files.every(({ size }) => size !== undefined);
  return JSON.stringify({
    meta: { "api-version": hasSizes ? "1.1" : "1.0" },
    name,
    versions: [...new Set(files.map(({ id }) => id.version))],
    files: files.map((file) => ({
      ...{ filename: file.filename, url: linkTo(file), hashes: file.hashes ?? {}, size: file.size },
      ...{ yanked: file.yanked || false, "upload-time": file["upload-time"] },
      ...{ "requires-python": file["requires-python"], "core-metadata": coreMetadataOf(file) },
    })),
    "project-status": status ? { status } : undefined,
    ...extra,
  });
}

const attributes = (values: Record<string, string | boolean | undefined>): string =>
  Object.entries(values)
    .map(([name, value]) => (value ? ` ${name}="${value === true ? "" : escapeUTF8(value)}"` : ""))
    .join("");

function anchor(file: IndexedFile): string {
  const { sha256, md5 } = file.hashes ?? {};
  const metadata = coreMetadataOf(file);
  const metadataDigest = typeof metadata === "object" && metadata.sha256;
  const fields = attributes({
    href: linkTo(file) + (sha256 ? `#sha256=${sha256}` : md5 ? `#md5=${md5}` : ""),
    "data-requires-python": file["requires-python"],
    "data-core-metadata": metadata && (metadataDigest ? `sha256=${metadataDigest}` : "true"),
    "data-yanked": file.yanked,
    "data-upload-time": file["upload-time"],
  });
  return `<a${fields}>${escapeUTF8(file.filename)}</a><br>`;
}

export const asHtml = ({ name, files, status, notice }: Page): string =>
  [
    '<!DOCTYPE html><html><head><meta name="pypi:repository-version" content="1.0">',
    status ? `<meta${attributes({ name: "pypi:project-status", content: status })}>` : "",
    `<title>Links for ${name}</title></head><body>`,
    notice ? `<p>${escapeUTF8(notice)}</p>` : "",
    ...files.map(anchor),
    "</body></html>",
  ].join("\n");
