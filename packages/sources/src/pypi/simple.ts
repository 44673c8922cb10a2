// The Simple API (PEP 503 and 691), which is all that many private indexes speak.
import { invalidReply } from "@cupel/http";
import { Parser } from "htmlparser2";
import { z } from "zod";
import { maybe, maybeText, maybeTime } from "../lenient.ts";

export const SIMPLE_ACCEPT =
  "application/vnd.pypi.simple.v1+json, application/vnd.pypi.simple.v1+html;q=0.2, text/html;q=0.1";

/** PEP 658: whether the file's metadata is served beside it, and its digests. */
const CoreMetadata = maybe(z.union([z.boolean(), z.record(z.string(), z.string())]));

const ProjectFile = z.object({
  filename: z.string().max(512),
  url: maybeText,
  hashes: maybe(z.object({ sha256: maybeText, md5: maybeText })),
  size: maybe(z.int().nonnegative()),
  yanked: maybe(z.union([z.boolean(), z.string()])),
  "upload-time": maybeTime,
  "requires-python": maybeText,
  "core-metadata": CoreMetadata,
  "dist-info-metadata": CoreMetadata,
  provenance: maybeText,
});
export type ProjectFile = z.infer<typeof ProjectFile>;

const Project = z.object({
  versions: maybe(z.array(z.string())),
  files: maybe(z.array(ProjectFile)),
  "project-status": maybe(z.object({ status: z.string() })),
});
export type Project = z.infer<typeof Project>;

/** Installers take a file's name from its address, whatever the link's text says. */
function fileOfLink(link: Record<string, string>): object {
  const [url = "", fragment = ""] = (link.href ?? "").split("#", 2);
  const name = url.split("?", 1)[0]?.split("/").at(-1) ?? "";
  const metadata = link["data-core-metadata"] ?? link["data-dist-info-metadata"];
  return {
    filename: new URLSearchParams(`name=${name.replaceAll("+", "%2B")}`).get("name"),
    url,
    hashes: Object.fromEntries(new URLSearchParams(fragment)),
    yanked: link["data-yanked"] === "" || link["data-yanked"],
    "upload-time": link["data-upload-time"],
    "requires-python": link["data-requires-python"],
    "core-metadata": metadata?.includes("=") ? Object.fromEntries(new URLSearchParams(metadata)) : metadata === "true",
    provenance: link["data-provenance"],
  };
}

function fromHtml(html: string): unknown {
  const files: object[] = [];
  let status: string | undefined;
  new Parser({
    onopentag(tag, attributes) {
      if (tag === "a" && attributes.href) files.push(fileOfLink(attributes));
      if (tag === "meta" && attributes.name === "pypi:project-status") status = attributes.content;
    },
  }).end(html);
  return { files, "project-status": { status } };
}

export function readProject(bytes: Buffer, contentType: string, service: string): Project {
  const text = bytes.toString("utf8");
  try {
    return Project.parse(contentType.includes("json") ? JSON.parse(text) : fromHtml(text));
  } catch {
    throw invalidReply(service, "a project's page");
  }
}

/** The version in the name of one of a project's files. Names are compared as PEP 503 says, so their length may differ. */
export function versionInFileName(project: string, filename: string): string | undefined {
  const name = new RegExp(`^${project.replaceAll("-", "[-_.]+")}-`, "i").exec(filename)?.[0];
  const rest = name ? filename.slice(name.length) : "";
  return (/^([^-]+)-.+\.(?:whl|egg)$/.exec(rest) ?? /^(.+?)\.(?:tar(?:\.\w{2,3})?|t[gb]z|zip)$/.exec(rest))?.[1];
}
