import { createHash } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { type Files, tarball } from "./archives.ts";
import { type StandIn, send, startStandIn } from "./tls.ts";

export interface GithubCommit {
  /** `owner/repo`. */
  repo: string;
  files: Files;
  /** The branch or tag that is moved to this commit. The first one of a repository is its default branch. */
  ref?: string;
  /** Paths in `files` that `export-ignore` keeps out of the archive. */
  hidden?: string[];
  submodules?: string[];
  /** Cuts the tree's listing short, as for a very large repository. */
  truncated?: boolean;
  private?: boolean;
  /** Further fields of the repository, such as `archived`. */
  details?: Record<string, unknown>;
}

export interface Github extends StandIn {
  token: string;
  /** The host that archives are redirected to. List its `host` in `CUPEL_EGRESS_ALLOW`. */
  codeload: StandIn;
  /** Resolves to the commit's id. */
  push(commit: GithubCommit): Promise<string>;
  /** The old name then answers with a 301. */
  rename(from: string, to: string): void;
  /** Refuses the next `times` requests: `primary` is a 403 with `x-ratelimit-reset`, `secondary` a 429 with `retry-after`. */
  rateLimit(kind: "primary" | "secondary", options: { seconds: number; times?: number }): () => void;
}

interface Repository {
  name: string;
  private: boolean;
  defaultBranch: string;
  details: Record<string, unknown>;
  refs: Map<string, string>;
  trees: Map<string, unknown>;
}

const NOT_FOUND = { message: "Not Found" };

function commitFor({ refs, trees, defaultBranch }: Repository, ref: string): string | undefined {
  const named = refs.get(
    ref === "" || ref === "HEAD" ? defaultBranch : ref.replace(/^(?:refs\/)?(?:heads|tags)\//, ""),
  );
  return named ?? [...trees.keys()].find((id) => ref.length >= 7 && id.startsWith(ref));
}

function describe({ name, private: isPrivate, defaultBranch, details }: Repository) {
  return {
    full_name: name,
    private: isPrivate,
    visibility: isPrivate ? "private" : "public",
    default_branch: defaultBranch,
    created_at: "2020-01-01T00:00:00Z",
    ...details,
  };
}

/** With `enterprise`, even a public repository needs the token, as on a server in private mode. */
export async function startGithub({
  token = "github-test-token",
  enterprise = false,
  tls = false,
} = {}): Promise<Github> {
  const repositories = new Map<string, Repository>();
  const archives = new Map<string, Buffer>();
  const archivePath = ({ private: isPrivate }: Repository, commit: string) =>
    `/legacy.tar.gz/${commit}${isPrivate ? "?token=five-minute-link" : ""}`;

  const codeload = await startStandIn(
    (request, response) => {
      const archive = archives.get(request.url ?? "");
      send(response, archive ? 200 : 404, archive ?? "Not Found");
    },
    { tls },
  );

  function serve(request: IncomingMessage, response: ServerResponse, url: URL): void {
    const { authorization, accept } = request.headers;
    if (enterprise) response.setHeader("x-github-enterprise-version", "3.17.0");
    const authorized = authorization === `Bearer ${token}`;
    const [, name = "", route, encodedRef = ""] =
      /^\/repos\/([^/]+\/[^/]+)(?:\/(commits|tarball|git\/trees)(?:\/(.*))?)?$/.exec(url.pathname) ?? [];
    const repository = repositories.get(name.toLowerCase());
    const ref = decodeURIComponent(encodedRef);
    const commit = repository && commitFor(repository, ref);

    if (!request.headers["user-agent"]) send(response, 403, "A User-Agent header is required.");
    else if (!authorized && (authorization || enterprise)) send(response, 401, { message: "Bad credentials" });
    else if (!repository || (repository.private && !authorized)) send(response, 404, NOT_FOUND);
    else if (repository.name.toLowerCase() !== name.toLowerCase()) {
      send(response, 301, { message: "Moved Permanently" }, { location: url.href.replace(name, repository.name) });
    } else if (!route) send(response, 200, describe(repository));
    else if (!commit) send(response, route === "commits" ? 422 : 404, { message: `No commit found for SHA: ${ref}` });
    else if (route === "commits")
      send(response, 200, accept === "application/vnd.github.sha" ? commit : { sha: commit });
    else if (route === "git/trees") send(response, 200, repository.trees.get(commit));
    else send(response, 302, "", { location: `${codeload.url}${archivePath(repository, commit)}` });
  }

  const server = await startStandIn(serve, { tls });

  return {
    ...server,
    token,
    codeload,

    async push({ repo, files, ref, hidden = [], submodules = [], truncated = false, ...settings }) {
      const repository: Repository = repositories.get(repo.toLowerCase()) ?? {
        name: repo,
        private: settings.private ?? false,
        defaultBranch: ref ?? "main",
        details: settings.details ?? {},
        refs: new Map(),
        trees: new Map(),
      };
      repositories.set(repo.toLowerCase(), repository);
      const commit = createHash("sha1").update(`${repo} ${archives.size}`).digest("hex");
      repository.refs.set(ref ?? repository.defaultBranch, commit);

      const tree = [
        ...Object.keys(files).map((path) => ({ path, mode: "100644", type: "blob" })),
        ...submodules.map((path) => ({ path, mode: "160000", type: "commit" })),
      ];
      repository.trees.set(commit, { sha: commit, tree: truncated ? tree.slice(0, 1) : tree, truncated });
      const exported = Object.fromEntries(Object.entries(files).filter(([path]) => !hidden.includes(path)));
      const prefix = `${repo.replace("/", "-")}-${commit.slice(0, 7)}/`;
      archives.set(
        archivePath(repository, commit),
        await tarball(exported, { prefix, paxGlobal: { comment: commit } }),
      );
      return commit;
    },

    rename(from, to) {
      const repository = repositories.get(from.toLowerCase());
      if (!repository) throw new Error(`${from} was never pushed to`);
      repository.name = to;
      repositories.set(to.toLowerCase(), repository);
    },

    rateLimit(kind, { seconds, times }) {
      const reset = Math.ceil(Date.now() / 1000 + seconds);
      const headers =
        kind === "primary" ? { "x-ratelimit-remaining": 0, "x-ratelimit-reset": reset } : { "retry-after": seconds };
      const status = kind === "primary" ? 403 : 429;
      return server.intercept(
        "/",
        (_, response) => send(response, status, { message: "Rate limit exceeded" }, headers),
        times,
      );
    },

    async close() {
      await Promise.all([server.close(), codeload.close()]);
    },
  };
}
