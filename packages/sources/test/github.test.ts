import { openArtifact } from "@cupel/artifact";
import { startGithub } from "@cupel/testing/github";
import { answer } from "@cupel/testing/tls";
import { afterAll, describe, expect, test } from "vitest";
import { failure, sourcesWith } from "./harness.ts";

async function client(server, githubToken) {
  const { fetch } = await sourcesWith({ githubApiUrl: server.url, githubToken, egressAllow: [server.codeload.host] });
  return (ref, context) => fetch("github_repo", ref, context);
}

const github = await startGithub();
const anonymous = await client(github);
const withToken = await client(github, github.token);
const files = { "README.md": "# Tool", "src/index.js": "export {};" };
afterAll(() => github.close());

test("the default branch, a tag, a ref with slashes and a commit each resolve to their commit", async () => {
  const repo = "Acme/tool";
  const commits = {
    "": await github.push({ repo, files, ref: "trunk" }),
    "@v1.0.0": await github.push({ repo, files, ref: "v1.0.0" }),
    "@fix/#7@home": await github.push({ repo, files, ref: "fix/#7@home" }),
  };
  commits[`@${commits[""]}`] = commits[""];
  commits[`@${commits["@v1.0.0"].slice(0, 7)}`] = commits["@v1.0.0"];
  for (const [suffix, commit] of Object.entries(commits)) {
    const { parts, origin } = await anonymous(`acme/tool${suffix}`);
    expect(origin).toMatchObject({ target: { ref: `acme/tool@${commit}` }, publisher: "Acme", unread: [], notes: [] });
    expect(await openArtifact(parts)).toMatchObject({ commit, unread: [] });
  }
  expect(github.count("/commits/fix/%237%40home")).toBe(1);
  expect((await failure(anonymous("acme/tool@nothing"))).code).toBe("ref_not_found");
  expect((await failure(anonymous(`acme/tool@${"0".repeat(40)}`))).code).toBe("ref_not_found");
  expect((await failure(anonymous("acme/nothing"))).code).toBe("repository_not_found");
});

test("a branch named like a route of the API is not taken for it", async () => {
  const commit = await github.push({ repo: "acme/routes", files, ref: "v1/status" });
  github.intercept("/commits/v1/status", answer(200, { sha: "1".repeat(40) }));
  expect((await anonymous("acme/routes")).origin.target.ref).toBe(`acme/routes@${commit}`);
});

test("a repository that has moved is followed, and belongs to its new owner", async () => {
  await github.push({ repo: "old/name", files, details: { archived: true } });
  github.rename("old/name", "new/name");
  expect((await withToken("old/name")).origin).toMatchObject({
    publisherIds: ["github:new"],
    notes: ["The repository has moved to new/name.", "The repository is archived."],
  });
});

describe("what an archive leaves out", () => {
  test("hidden files show against the tree, and submodules are unread", async () => {
    const hidden = { ".gitattributes": "", "hook.sh": "" };
    await github.push({
      repo: "acme/hiding",
      files: { ...files, ...hidden },
      hidden: Object.keys(hidden),
      submodules: ["lib"],
    });
    const { parts, origin } = await anonymous("acme/hiding");
    expect(origin.unread.map(({ file }) => file)).toEqual(["lib"]);
    expect((await openArtifact(parts)).unread.map(({ file }) => file)).toEqual([".gitattributes", "hook.sh"]);
  });

  test("a tree that is cut short or cannot be had is unread", async () => {
    await github.push({ repo: "acme/vast", files, truncated: true });
    await github.push({ repo: "acme/limited", files });
    github.intercept("/limited/git/trees", answer(429, "", { "retry-after": 3600 }));
    for (const repo of ["acme/vast", "acme/limited"]) {
      expect((await anonymous(repo)).origin.unread).toEqual([{ file: ".", reason: expect.stringContaining("listed") }]);
    }
  });

  test("a proxy that serves archives alone gives a partial scan", async () => {
    await github.push({ repo: "acme/proxied", files });
    github.intercept(/\/proxied(?!\/tarball)/, answer(404));
    const { parts, origin } = await anonymous("acme/proxied");
    expect([parts.length, origin.unread.length]).toEqual([1, 1]);
  });
});

describe("the token", () => {
  test("serves every caller for a public repository, and never leaves the API", async () => {
    await github.push({ repo: "acme/open", files });
    expect((await withToken("acme/open")).origin.private).toBe(false);
    const sent = github.requests.filter(({ path }) => path.includes("/acme/open"));
    expect(new Set(sent.map(({ headers }) => headers.authorization))).toEqual(new Set([`Bearer ${github.token}`]));
    expect(github.codeload.requests.filter(({ headers }) => headers.authorization)).toEqual([]);
  });

  test("opens a private repository only to a caller who may, and to others it looks missing", async () => {
    const missing = await failure(withToken("acme/secret"));
    await github.push({ repo: "acme/secret", files, private: true });
    const [allowed, refused] = await Promise.all([
      withToken("acme/secret", { allowPrivate: true }),
      failure(withToken("acme/secret")),
    ]);
    expect(allowed.origin.private).toBe(true);
    expect(JSON.stringify(allowed.origin)).not.toContain("token");
    expect(refused.body).toEqual(missing.body);
  });

  test("makes a public repository private on a server that wants a login", async () => {
    const server = await startGithub({ enterprise: true });
    await server.push({ repo: "corp/app", files });
    const fetch = await client(server, server.token);
    expect((await fetch("corp/app", { allowPrivate: true })).origin.private).toBe(true);
    expect((await failure(fetch("corp/app"))).code).toBe("repository_not_found");
    await server.close();
  });

  test("that has expired still leaves public repositories readable", async () => {
    await github.push({ repo: "acme/still-open", files });
    const expired = await client(github, "expired");
    expect((await expired("acme/still-open", { allowPrivate: true })).origin.private).toBe(false);
    expect((await failure(expired("acme/other", { allowPrivate: true }))).message).toContain("CUPEL_GITHUB_TOKEN");
  });
});

test.each(["primary", "secondary"])("a short %s rate limit is waited out, and a long one is a 422", async (kind) => {
  await github.push({ repo: `acme/${kind}`, files });
  github.rateLimit(kind, { seconds: 0, times: 1 });
  expect((await anonymous(`acme/${kind}`)).parts).toHaveLength(1);
  const lift = github.rateLimit(kind, { seconds: 1800 });
  const error = await failure(anonymous(`acme/${kind}`));
  lift();
  expect(error.code).toBe("upstream_rate_limited");
  expect(error.message).toMatch(/in 1[78]\d\d s.*CUPEL_GITHUB_TOKEN/);
});
