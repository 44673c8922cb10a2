import { CupelError, excerpt, unscannable } from "@cupel/contract";
import type { Answer, Client, TimeLimit } from "@cupel/http";
import { unexpectedStatus } from "@cupel/http";
import pep440 from "@renovatebot/pep440";
import { z } from "zod";
import { maybe, maybeText, maybeTime } from "../lenient.ts";
import { type Project, type ProjectFile, readProject, SIMPLE_ACCEPT, versionInFileName } from "./simple.ts";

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
  info: z.object({ version: z.string().regex(/^[\w.!+-]{1,200}$/), requires_dist: maybe(z.array(z.string())) }),
  urls: z.array(File),
  ownership: maybe(
    z.object({ roles: maybe(z.array(z.object({ role: maybeText, user: z.string() }))), organization: maybeText }),
  ),
});
/** A bare one comes from the Simple API, which gives files but no metadata. */
export type Release = z.infer<typeof Release> & { isBare?: boolean };

export type { Project };

export const firstUpload = ({ urls }: Release): string | undefined =>
  urls.flatMap((file) => file.upload_time_iso_8601 ?? []).sort()[0];

const isSameVersion = (listed: string, wanted: string): boolean =>
  pep440.valid(listed) !== null && pep440.compare(listed, wanted) === 0;

/** Indexes differ in how they hide a private project, or say that they have no JSON API. */
export const HIDDEN = new Set([401, 403, 404]);

/** As pip chooses: the newest that is neither yanked nor a pre-release, if there is one. */
function latestOf(files: (ProjectFile & { version: string })[]): string | undefined {
  const newest = (among: typeof files): string | undefined =>
    among.map(({ version }) => version).sort(pep440.rcompare)[0];
  const offered = files.filter(({ yanked }) => !yanked);
  return (
    newest(offered.filter(({ version }) => !pep440.explain(version)?.is_prerelease)) ?? newest(offered) ?? newest(files)
  );
}

function releaseInProject(name: string, wanted: string | undefined, project: Project, page: URL): Release | undefined {
  const files = (project.files ?? []).flatMap((file) => {
    const version = pep440.clean(versionInFileName(name, file.filename) ?? "");
    return version && file.url && URL.canParse(file.url, page.href) ? { ...file, version } : [];
  });
  const own = files.filter(({ version }) => isSameVersion(version, wanted ?? latestOf(files) ?? version));
  const urls = own.map(({ filename, url = "", size, hashes, yanked, "upload-time": uploaded }) => ({
    ...{ filename, size, url: new URL(url, page).href, digests: hashes, upload_time_iso_8601: uploaded },
    ...{ yanked: Boolean(yanked), yanked_reason: typeof yanked === "string" ? yanked : undefined },
  }));
  return own[0] && { info: { version: own[0].version }, urls, isBare: true };
}

/** One index, asked with one set of credentials or with none. */
export class Index {
  constructor(
    private readonly client: Client,
    private readonly timeLimit: TimeLimit,
    readonly authorization?: string,
  ) {}

  /** The Simple API's view, for what it adds to a release that is known already. It may be missing. */
  async history(name: string): Promise<Project | undefined> {
    try {
      return (await this.project(name, true)).value;
    } catch (error) {
      if (error instanceof CupelError) return undefined;
      throw error;
    }
  }

  /** The latest release when `version` is missing. The files' addresses are absolute. */
  async release(name: string, version?: string): Promise<Release> {
    const described = await this.describe(name, version);
    if (described) return described;

    // The JSON API gives the same 404 for a missing project, a missing version and a quarantine.
    const { status, value: project } = await this.project(name, false);
    if (project?.["project-status"]?.status === "quarantined") {
      throw unscannable("package_quarantined", `PyPI has quarantined ${name} as possible malware. Do not install it.`);
    }
    if (!project) throw this.refusal(name, status);

    const listed = releaseInProject(name, version, project, this.client.url(`simple/${name}/`));
    // PyPI takes 1.0 for 1.0.0, but a mirror may not. The JSON API is asked again, since only it names the owners.
    const isRespelled = listed && version !== undefined && listed.info.version !== version;
    const release = (isRespelled && (await this.describe(name, listed.info.version))) || listed;
    if (release) return release;
    const what = version ? `release ${version}` : "release";
    throw unscannable(
      "version_not_found",
      `${name} has no ${what} on PyPI: none was made, or it is deleted or quarantined.`,
    );
  }

  private refusal(name: string, status: number): CupelError {
    if (!HIDDEN.has(status)) return unexpectedStatus(this.client.service, status);
    if (this.authorization && status !== 404) {
      return unscannable("upstream_denied", `The index refused the credentials in CUPEL_PYPI_URL for ${name}.`);
    }
    // One wording for missing and private, so that it does not tell which private names exist.
    const hint = this.authorization
      ? ""
      : " If it is private, it takes a login in CUPEL_PYPI_URL and a key made with --private.";
    return unscannable("package_not_found", `The package ${excerpt(name)} was not found on PyPI.${hint}`);
  }

  private project(name: string, once: boolean): Promise<Answer<Project>> {
    const { client, timeLimit, authorization } = this;
    const request = { url: client.url(`simple/${name}/`), headers: { accept: SIMPLE_ACCEPT }, authorization, once };
    return client.send(request, timeLimit, async (reply) => {
      const read = (bytes: Buffer): Project => readProject(bytes, reply.header("content-type") ?? "", client.service);
      return { status: reply.status, value: reply.ok ? await client.withDocument(reply, timeLimit, read) : undefined };
    });
  }

  /** Undefined where the JSON API has no such release, or the index has no JSON API. */
  private async describe(name: string, version?: string): Promise<Release | undefined> {
    const { client, timeLimit, authorization } = this;
    const url = client.url(version ? `pypi/${name}/${encodeURIComponent(version)}/json` : `pypi/${name}/json`);
    const { status, value } = await client.send(
      { url, headers: { accept: "application/json" }, authorization },
      timeLimit,
      async (reply) => {
        // Some indexes answer any unknown path with their front page.
        const isJson = reply.ok && !reply.header("content-type")?.includes("html");
        return { status: reply.status, value: isJson ? await client.readJson(reply, timeLimit, Release) : undefined };
      },
    );
    if (status >= 500) throw unexpectedStatus(client.service, status);
    return value && { ...value, urls: value.urls.map((file) => ({ ...file, url: client.link(file.url, url).href })) };
  }
}
