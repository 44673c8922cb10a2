import { CupelError, excerpt, type Part, type Unread, unscannable } from "@cupel/contract";
import type { Allowance, Network, TimeLimit } from "@cupel/http";
import { Client, invalidReply, unexpectedStatus } from "@cupel/http";
import { z } from "zod";
import { maybe, maybeText, maybeTime } from "../lenient.ts";
import type { SourceSettings } from "../types.ts";

export const COMMIT_ID = /^(?:[0-9a-f]{40}|[0-9a-f]{64})$/;

/** `commits/v1/status` would be read as the status of `v1`, not as the branch `v1/status`. */
const COMMIT_SUBROUTE = /\/(?:status|statuses|comments|pulls|check-runs|check-suites|branches-where-head)$/;

const Details = z.object({
  full_name: maybe(z.string().regex(/^[\w.-]+\/[\w.-]+$/)),
  default_branch: maybeText,
  private: maybe(z.boolean()),
  visibility: maybeText,
  archived: maybe(z.boolean()),
  created_at: maybeTime,
  parent: maybe(z.object({ full_name: z.string() })),
});
export type Details = z.infer<typeof Details>;

const Tree = z.object({
  tree: z.array(z.object({ path: z.string(), type: z.string() })),
  truncated: maybe(z.boolean()),
});

/** A repository, and how this caller may read it. */
export interface Repository {
  /** `owner/repo`, as it was asked for. */
  name: string;
  details?: Details;
  authorization?: string;
  private: boolean;
}

export interface Snapshot {
  part: Part;
  unread: Unread[];
}

const encodeRef = (ref: string): string => ref.split("/").map(encodeURIComponent).join("/");

export const unlistedTree = (): Unread => ({
  file: ".",
  reason: "the commit's files could not all be listed, so the archive may leave some out",
});

export class GitHub {
  private readonly client: Client;
  private readonly token?: string;

  constructor(settings: SourceSettings, network: Network) {
    this.token = settings.githubToken ? `Bearer ${settings.githubToken}` : undefined;
    this.client = new Client(network, {
      service: "GitHub",
      upstream: settings.githubApiUrl,
      egressAllow: settings.egressAllow,
      fileHosts: { "https://api.github.com": "https://codeload.github.com" },
      rateLimitAdvice: this.token ? "" : " An operator can raise the limit with CUPEL_GITHUB_TOKEN.",
    });
  }

  /**
   * The token raises the rate limit, so it is used for every caller once GitHub has said that the repository is public.
   * Otherwise a caller without `allowPrivate` goes on as a stranger would, for whom private and missing look the same.
   */
  async open(name: string, allowPrivate: boolean, timeLimit: TimeLimit): Promise<Repository> {
    if (this.token) {
      const { status, details, enterprise } = await this.describe(name, timeLimit, this.token);
      const saidPublic = details?.private === false && (details.visibility ?? "public") === "public";
      // An Enterprise server can keep its "public" repositories behind a login.
      const isPublic = saidPublic && (!enterprise || (await this.describe(name, timeLimit)).details !== undefined);
      if (isPublic || (allowPrivate && status !== 401 && status !== 403)) {
        return { name, details, authorization: this.token, private: !isPublic };
      }
      if (allowPrivate) return this.openAfterRefusal(name, timeLimit);
    }
    return { name, details: (await this.describe(name, timeLimit)).details, private: false };
  }

  /** Undefined when the API is a proxy that serves archives alone; the archive then decides whether there is one. */
  async commitOf(
    repository: Repository,
    revision: string | undefined,
    timeLimit: TimeLimit,
  ): Promise<string | undefined> {
    if (revision && COMMIT_ID.test(revision)) return revision;
    const { name, details, authorization } = repository;
    const ref = revision ?? details?.default_branch ?? "HEAD";
    const url = this.client.url(
      `repos/${name}/commits/${COMMIT_SUBROUTE.test(ref) ? encodeURIComponent(ref) : encodeRef(ref)}`,
    );
    const headers = { accept: "application/vnd.github.sha" };

    return this.client.send({ url, headers, authorization }, timeLimit, async (reply) => {
      if (reply.status === 409) throw unscannable("ref_not_found", `The repository ${name} is empty.`);
      if (reply.status === 422) throw refNotFound(name, ref);
      if (!reply.ok) return undefined;
      const commit = reply.mediaType.endsWith("json")
        ? (await this.client.readJson(reply, timeLimit, z.object({ sha: z.string() }))).sha
        : (await reply.opening()).trim();
      if (!COMMIT_ID.test(commit)) throw invalidReply("GitHub", "a commit id");
      return commit;
    });
  }

  /** The archive of `ref`, with the tree that shows what it hides. `folder` limits which submodules matter. */
  async snapshot(
    repository: Repository,
    ref: string | undefined,
    { timeLimit, allowance, folder = "" }: { timeLimit: TimeLimit; allowance: Allowance; folder?: string },
  ): Promise<Snapshot> {
    const { name, authorization } = repository;
    const url = this.client.url(`repos/${name}/tarball${ref ? `/${encodeRef(ref)}` : ""}`);
    // The tree comes first, so that a large archive does not sit in memory while it is asked for.
    const listing = await this.tree(repository, ref ?? "HEAD", timeLimit);
    const { status, value: bytes } = await this.client.archive({ url, authorization }, timeLimit, allowance);
    if (!bytes) throw unavailableRepository(repository, ref, status);

    const prefix = folder && `${folder}/`;
    const pathsOf = (kind: string) => listing?.tree.filter(({ type }) => type === kind).map(({ path }) => path);
    const unread = (pathsOf("commit") ?? [])
      .filter((path) => `${path}/`.startsWith(prefix))
      .slice(0, 100)
      .map((path) => ({
        file: excerpt(path.slice(prefix.length) || ".", 255),
        reason: "a submodule, which is not in the archive",
      }));
    if (!listing || listing.truncated) unread.push(unlistedTree());
    const part: Part = { name: "repository.tar.gz", layout: "github", bytes, expectedPaths: pathsOf("blob") };
    return { part: folder ? { ...part, subdirectory: folder } : part, unread };
  }

  private async openAfterRefusal(name: string, timeLimit: TimeLimit): Promise<Repository> {
    const { details } = await this.describe(name, timeLimit);
    if (details) return { name, details, private: false };
    throw unscannable("upstream_denied", `GitHub refused the operator's token for ${name}. Check CUPEL_GITHUB_TOKEN.`);
  }

  private describe(name: string, timeLimit: TimeLimit, authorization?: string) {
    const request = { url: this.client.url(`repos/${name}`), headers: { accept: "application/json" }, authorization };
    return this.client.send(request, timeLimit, async (reply) => ({
      status: reply.status,
      details: reply.ok ? await this.client.readJson(reply, timeLimit, Details) : undefined,
      enterprise: reply.header("x-github-enterprise-version") !== undefined,
    }));
  }

  private async tree({ name, authorization }: Repository, ref: string, timeLimit: TimeLimit) {
    const url = this.client.url(`repos/${name}/git/trees/${encodeRef(ref)}`, { recursive: "1" });
    try {
      return (await this.client.json({ url, authorization }, timeLimit, Tree)).value;
    } catch (error) {
      if (error instanceof CupelError) return undefined;
      throw error;
    }
  }
}

const refNotFound = (name: string, ref: string): CupelError =>
  unscannable("ref_not_found", `The repository ${name} has no branch, tag or commit ${excerpt(ref)}.`);

function unavailableRepository({ name, details, authorization }: Repository, ref: string | undefined, status: number) {
  if (status === 451) return unscannable("repository_blocked", `GitHub has blocked access to ${name}.`);
  if (![401, 403, 404].includes(status)) return unexpectedStatus("GitHub", status);
  if (details) return status === 404 ? refNotFound(name, ref ?? "HEAD") : unexpectedStatus("GitHub", status);
  const hint = authorization ? "" : " If it is private, it takes CUPEL_GITHUB_TOKEN and a key made with --private.";
  return unscannable("repository_not_found", `The repository ${name} was not found on GitHub.${hint}`);
}
