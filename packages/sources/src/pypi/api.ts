import { CupelError, excerpt, unscannable } from "@cupel/contract";
import type { Client, TimeLimit } from "@cupel/http";
import { unexpectedStatus } from "@cupel/http";
import pep440 from "@renovatebot/pep440";
import { z } from "zod";
import { maybe, maybeText, maybeTime } from "../lenient.ts";

const File = z.object({
  filename: z.string().max(512),
  url: z.string(),
  packagetype: maybeText,
  size: maybe(z.int().nonnegative()),
  digests: maybe(z.object({ sha256: maybeText, md5: maybeText })),
  yanked: maybe(z.boolean()),
  yanked_reason: maybeText,
  upload_time_iso_8601: maybeTime,
});
export type File = z.infer<typeof File>;

const Release = z.object({
  info: z.object({ version: z.string().regex(/^[\w.!+-]{1,200}$/) }),
  urls: z.array(File),
  ownership: maybe(
    z.object({ roles: maybe(z.array(z.object({ role: maybeText, user: z.string() }))), organization: maybeText }),
  ),
});
export type Release = z.infer<typeof Release>;

const Project = z.object({
  versions: maybe(z.array(z.string())),
  files: maybe(z.array(z.object({ filename: z.string(), "upload-time": maybeTime, provenance: maybeText }))),
  "project-status": maybe(z.object({ status: z.string() })),
});
export type Project = z.infer<typeof Project>;

export const firstUpload = ({ urls }: Release): string | undefined =>
  urls.flatMap((file) => file.upload_time_iso_8601 ?? []).sort()[0];

/** The Simple API's view. It only adds to what is known, and many mirrors lack its JSON form, so it may be missing. */
export async function projectOf(client: Client, name: string, timeLimit: TimeLimit): Promise<Project | undefined> {
  const headers = { accept: "application/vnd.pypi.simple.v1+json" };
  try {
    return (await client.json({ url: client.url(`simple/${name}/`), headers, once: true }, timeLimit, Project)).value;
  } catch (error) {
    if (error instanceof CupelError) return undefined;
    throw error;
  }
}

const isSameVersion = (listed: string, wanted: string): boolean =>
  pep440.valid(listed) !== null && pep440.compare(listed, wanted) === 0;

/** The latest release when `version` is missing. */
export async function releaseOf(client: Client, name: string, version: string | undefined, timeLimit: TimeLimit) {
  async function ask(spelling?: string): Promise<Release | undefined> {
    const url = client.url(spelling ? `pypi/${name}/${encodeURIComponent(spelling)}/json` : `pypi/${name}/json`);
    const { status, value } = await client.json({ url }, timeLimit, Release);
    if (!value && status !== 404) throw unexpectedStatus(client.service, status);
    return value;
  }

  const release = await ask(version);
  if (release) return release;

  // The JSON API gives the same 404 for a missing project, a missing version and a quarantine.
  const project = await projectOf(client, name, timeLimit);
  if (project?.["project-status"]?.status === "quarantined") {
    throw unscannable("package_quarantined", `PyPI has quarantined ${name} as possible malware. Do not install it.`);
  }
  if (!project) throw unscannable("package_not_found", `The package ${excerpt(name)} was not found on PyPI.`);

  // PyPI takes 1.0 for 1.0.0, but a mirror may not.
  const spelling = version && project.versions?.find((listed) => listed !== version && isSameVersion(listed, version));
  const respelled = spelling ? await ask(spelling) : undefined;
  if (respelled) return respelled;
  const what = version ? `release ${version}` : "release";
  throw unscannable(
    "version_not_found",
    `${name} has no ${what} on PyPI: none was made, or it is deleted or quarantined.`,
  );
}
