import { openArtifact } from "@cupel/artifact";
import { startClawhub } from "@cupel/testing/clawhub";
import { startGithub } from "@cupel/testing/github";
import { afterAll, describe, expect, test } from "vitest";
import { failure, sourcesWith } from "./harness.ts";

const [hub, github] = await Promise.all([startClawhub(), startGithub()]);
const sources = await sourcesWith({
  clawhubUrl: hub.url,
  githubApiUrl: github.url,
  githubToken: github.token,
  egressAllow: [github.codeload.host],
});
const fetch = (ref, context) => sources.fetch("clawhub_skill", ref, context);
const contents = async ({ parts }) => (await openArtifact(parts)).members.map(({ path, text }) => [path, text]);
const files = { "SKILL.md": "# Notes" };
afterAll(() => Promise.all([hub.close(), github.close()]));

test("owner, slug and version pick the skill, whatever the hub generates", async () => {
  hub.publish({ owner: "ann", slug: "notes", version: "1.0.0", files });
  hub.publish({ owner: "ann", slug: "notes", version: "1.1.0", files: { "SKILL.md": "# Newer" } });
  hub.publish({ owner: "bob", slug: "notes", version: "1.0.0", files: { "SKILL.md": "# Other" } });
  hub.attachCard("ann", "notes");
  const pinned = await fetch("ann/notes@1.0.0");
  expect(await contents(pinned)).toEqual([["SKILL.md", "# Notes"]]);
  expect(pinned.origin).toMatchObject({
    publisherIds: ["clawhub:ann"],
    publishedAt: "2020-01-01T00:00:00.000Z",
    anomalies: [],
  });
  expect(await contents(await fetch("bob/notes@1.0.0"))).toEqual([["SKILL.md", "# Other"]]);
  for (const ref of ["ann/notes", "ann/notes@latest"])
    expect((await fetch(ref)).origin.target.ref).toBe("ann/notes@1.1.0");
  for (const ref of ["ann/notes@9.0.0", "ann/notes@abcdef0"])
    expect((await failure(fetch(ref))).code).toBe("version_not_found");
  expect((await failure(fetch("cat/notes@1.0.0"))).code).toBe("skill_not_found");
});

test.each(["blocked", "hidden", "pending", "removed"])("a %s skill is a 422 that says so", async (state) => {
  hub.publish({ owner: "ann", slug: state, files, state });
  expect(await failure(fetch(`ann/${state}@1.0.0`))).toMatchObject({ status: 422, code: `skill_${state}` });
  expect((await failure(fetch(`ann/${state}`))).status).toBe(422);
});

test.each([
  [{ state: "suspicious" }, "hub_flagged"],
  [{ security: "suspicious" }, "hub_flagged"],
  [{ security: "malicious" }, "hub_blocked"],
])("a skill that is served although %j carries %s", async (marks, kind) => {
  hub.publish({ owner: "ann", slug: "marked", files, ...marks });
  expect((await fetch("ann/marked@1.0.0")).origin.anomalies).toMatchObject([{ kind }]);
});

test("a GitHub-backed skill that failed the hub's scan is reported as that, and not as hidden", async () => {
  const github = { repo: "dev/skills", commit: "a".repeat(40), path: "notes" };
  hub.publish({ owner: "ann", slug: "failed", github, state: "scan-failed" });
  for (const ref of ["ann/failed", "ann/failed@aaaaaaa"]) {
    expect(await failure(fetch(ref))).toMatchObject({ status: 422, code: "skill_failed_scan" });
  }
});

describe("a GitHub-backed skill", async () => {
  const tree = { "skills/notes/SKILL.md": "# On GitHub", "skills/other/SKILL.md": "# Not this" };
  const commit = await github.push({ repo: "dev/skills", files: tree, submodules: ["vendor"] });
  const archiveUrl = `${github.codeload.url}/legacy.tar.gz/${commit}`;
  hub.publish({
    owner: "ann",
    slug: "backed",
    github: { repo: "dev/skills", commit, path: "skills/notes/", archiveUrl },
  });

  test("is its folder at the hub's commit, which can be asked for again", async () => {
    const skill = await fetch("ann/backed");
    expect(await contents(skill)).toEqual([["SKILL.md", "# On GitHub"]]);
    expect(skill.origin).toMatchObject({
      target: { ref: `ann/backed@${commit}` },
      publisherIds: ["clawhub:ann", "github:dev"],
      unread: [],
    });
    expect((await fetch(skill.origin.target.ref)).origin).toEqual(skill.origin);
  });

  test("is not passed off as another version", async () => {
    for (const version of ["1.0.0", "0000000"]) {
      expect((await failure(fetch(`ann/backed@${version}`))).message).toContain("leave out the version");
    }
  });

  test("comes by the hub's link, as a partial scan, when the API is closed", async () => {
    const lift = github.rateLimit("primary", { seconds: 1800 });
    const skill = await fetch("ann/backed").finally(lift);
    expect(await contents(skill)).toEqual([["SKILL.md", "# On GitHub"]]);
    expect(skill.origin.unread).toHaveLength(1);
  });

  test("cannot point at a private repository", async () => {
    const secret = await github.push({ repo: "corp/secret", files, private: true });
    hub.publish({ owner: "ann", slug: "prying", github: { repo: "corp/secret", commit: secret, path: "" } });
    expect((await failure(fetch("ann/prying", { allowPrivate: true }))).code).toBe("repository_not_found");
  });
});
