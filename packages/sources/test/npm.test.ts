import { identityOf } from "@cupel/sources";
import { startNpmRegistry } from "@cupel/testing/npm-registry";
import { answer, startStandIn } from "@cupel/testing/tls";
import { afterAll, describe, expect, test } from "vitest";
import { publicRegistryHost } from "../src/npm/configuration.ts";
import { daysAgo, failure, sourcesWith } from "./harness.ts";

const registry = await startNpmRegistry();
const sources = await sourcesWith({ npmRegistry: `${registry.url}/`, npmToken: registry.token });
const fetch = (ref, context) => sources.fetch("npm_package", ref, context);
const resolve = (ref, context) => sources.resolve("npm_package", ref, context);

afterAll(() => registry.close());

describe("resolving", () => {
  test("a pinned, scoped package comes with its verified tarball and the registry's manifest", async () => {
    const published = await registry.publish({
      name: "@acme/tool",
      version: "1.2.3",
      publisher: "acme-release",
      manifest: { scripts: { postinstall: "node setup.js", odd: 7 }, dependencies: ["not", "a", "record"] },
    });
    const { parts, origin, digest } = await fetch("@acme/tool@1.2.3");
    expect(parts).toEqual([{ name: "package.tgz", layout: "npm", bytes: published.tarball }]);
    expect(digest).toBe(published.integrity);
    expect(origin).toEqual({
      target: { type: "npm_package", ref: "@acme/tool@1.2.3" },
      identity: { ecosystem: "npm", name: "@acme/tool", version: "1.2.3", pinned: true },
      publisher: "acme-release",
      publisherIds: ["npm:acme-release"],
      notes: [],
      publishedAt: "2020-01-01T00:00:00.000Z",
      integrity: published.integrity,
      registryManifest: { scripts: { postinstall: "node setup.js" } },
      private: false,
      unread: [],
      anomalies: [],
    });
    expect(registry.count("/@acme%2ftool")).toBe(1);
  });

  test("a bare name and a dist-tag resolve, unpinned, to what the registry says now", async () => {
    await registry.publish({ name: "tagged", version: "1.0.0" });
    await registry.publish({ name: "tagged", version: "2.0.0-rc.1", tag: "next" });
    expect((await resolve("tagged")).origin.identity).toMatchObject({ version: "1.0.0", pinned: false });
    expect((await resolve("tagged@next")).origin.identity).toMatchObject({ version: "2.0.0-rc.1", pinned: false });
    await registry.publish({ name: "tagged", version: "1.1.0" });
    expect((await resolve("tagged")).origin.target.ref).toBe("tagged@1.1.0");
    expect((await failure(resolve("tagged@constructor"))).code).toBe("version_not_found");
  });

  test("an unchanged packument is not sent twice", async () => {
    await registry.publish({ name: "steady", version: "1.0.0" });
    const first = await resolve("steady@1.0.0");
    registry.intercept("/steady", (request, response) => {
      response.writeHead(request.headers["if-none-match"] ? 304 : 400).end();
    });
    expect((await resolve("steady@1.0.0")).origin).toEqual(first.origin);
  });

  test("a packument past the size limit gives way to the version's own document", async () => {
    await registry.publish({ name: "sprawling", version: "3.0.0" });
    registry.intercept(/^\/sprawling$/, (_, response) =>
      response.writeHead(200, { "content-length": 2 ** 30 }).write("{"),
    );
    expect((await fetch("sprawling")).origin.target.ref).toBe("sprawling@3.0.0");
  });

  test("a mirror is asked for a tarball that it lists at the public registry", async () => {
    const tarball = `https://${publicRegistryHost()}/mirrored/-/mirrored-1.0.0.tgz`;
    await registry.publish({ name: "mirrored", version: "1.0.0", dist: { tarball } });
    await fetch("mirrored@1.0.0");
    expect(registry.downloads("mirrored")).toBe(1);
  });

  test("a manifest too large to pass on is unread", async () => {
    await registry.publish({
      name: "padded",
      version: "1.0.0",
      manifest: { scripts: { install: " ".repeat(2 ** 20) } },
    });
    const { origin } = await resolve("padded@1.0.0");
    expect([origin.registryManifest, origin.unread.length]).toEqual([undefined, 1]);
  });

  test("what is missing fails with its cause, and still names the package", async () => {
    await registry.publish({ name: "pulled", version: "1.0.0" });
    await registry.publish({ name: "pulled", version: "1.0.1" });
    registry.unpublish("pulled", "1.0.1");
    const removed = await failure(resolve("pulled@1.0.1"));
    expect(removed).toMatchObject({
      status: 422,
      code: "version_not_found",
      message: expect.stringContaining("no longer"),
    });
    expect(identityOf(removed)).toEqual({ ecosystem: "npm", name: "pulled", version: "1.0.1", pinned: true });

    registry.unpublish("pulled");
    const unpublished = await failure(resolve("pulled"));
    expect(unpublished.message).toContain("unpublished");
    expect(identityOf(unpublished)).toEqual({ ecosystem: "npm", name: "pulled", pinned: false });
    expect((await failure(resolve("never-was@1.0.0"))).code).toBe("package_not_found");
  });

  test.each(["<html>", "[]", '{"versions":{"1.0.0":{}}}', '{"versions":{"1.0.0":{"dist"'])(
    "the metadata %s is a 422",
    async (body) => {
      registry.intercept("/garbled", answer(200, body), 1);
      expect(await failure(resolve("garbled@1.0.0"))).toMatchObject({ status: 422, code: "upstream_invalid_reply" });
    },
  );
});

describe("integrity", () => {
  test("a tarball that does not match fails, with the resolved version", async () => {
    const { integrity } = await registry.publish({ name: "other", version: "1.0.0" });
    await registry.publish({ name: "swapped", version: "1.0.0", dist: { integrity } });
    const error = await failure(fetch("swapped"));
    expect(error).toMatchObject({ status: 422, code: "integrity_mismatch" });
    expect(identityOf(error)).toMatchObject({ version: "1.0.0", pinned: false });
  });

  test("SHA-1 is verified but is no digest to cache by", async () => {
    await registry.publish({ name: "ancient", version: "0.1.0", dist: { integrity: undefined } });
    expect(await fetch("ancient@0.1.0")).toMatchObject({
      digest: undefined,
      origin: { integrity: expect.stringMatching(/^sha1-/) },
    });
    await registry.publish({ name: "ancient", version: "0.2.0", dist: { integrity: null, shasum: "0".repeat(40) } });
    expect((await failure(fetch("ancient@0.2.0"))).code).toBe("integrity_mismatch");
  });

  test("a choice of digests is no digest to cache by", async () => {
    const { tarball, integrity } = await registry.publish({ name: "either", version: "1.0.0" });
    const both = `sha512-${Buffer.alloc(64).toString("base64")} ${integrity}`;
    await registry.publish({ name: "either", version: "1.0.0", tarball, dist: { integrity: both } });
    expect((await fetch("either@1.0.0")).digest).toBeUndefined();
  });
});

describe("private packages", () => {
  test("only a caller who may gets one, and to the others it looks missing", async () => {
    const missing = await failure(fetch("@acme/secret@1.0.0"));
    await registry.publish({ name: "@acme/secret", version: "1.0.0", private: true });
    const [allowed, refused] = await Promise.all([
      fetch("@acme/secret@1.0.0", { allowPrivate: true }),
      failure(fetch("@acme/secret@1.0.0")),
    ]);
    expect(allowed.origin.private).toBe(true);
    expect(refused.body).toEqual(missing.body);
    expect((await failure(fetch("@acme/secret@1.0.0"))).body).toEqual(missing.body);
  });

  test("a public package is fetched without the token, whoever asks", async () => {
    await registry.publish({ name: "open", version: "1.0.0" });
    expect((await fetch("open@1.0.0", { allowPrivate: true })).origin.private).toBe(false);
    const sent = registry.requests.filter(({ path }) => path.startsWith("/open"));
    expect(sent.map(({ headers }) => headers.authorization)).toEqual([undefined, undefined]);
  });

  test("a public listing that points at a private tarball does not make it public", async () => {
    const { tarballUrl, integrity } = await registry.publish({ name: "vault", version: "1.0.0", private: true });
    await registry.publish({ name: "pointer", version: "1.0.0", dist: { tarball: tarballUrl, integrity } });
    expect((await fetch("pointer@1.0.0", { allowPrivate: true })).origin.private).toBe(true);
    expect((await failure(fetch("pointer@1.0.0"))).code).toBe("download_failed");
  });

  test("the token goes to no other origin, named by the manifest or by a redirect", async () => {
    const { tarball } = await registry.publish({ name: "hosted", version: "1.0.0", private: true });
    const store = await startStandIn(answer(200, tarball), { tls: true });
    await registry.publish({ name: "hosted", version: "1.0.1", tarball, dist: { tarball: `${store.url}/a.tgz` } });
    registry.intercept("hosted-1.0.0.tgz", answer(302, "", { location: `${store.url}/b.tgz` }));
    const settings = { npmRegistry: registry.url, npmToken: registry.token, egressAllow: [store.host] };
    const allowing = await sourcesWith(settings);
    await allowing.fetch("npm_package", "hosted@1.0.0", { allowPrivate: true });
    await allowing.fetch("npm_package", "hosted@1.0.1", { allowPrivate: true });
    expect(store.requests.map(({ headers }) => headers.authorization)).toEqual([undefined, undefined]);

    expect((await failure(fetch("hosted@1.0.1", { allowPrivate: true }))).code).toBe("address_refused");
    expect(store.requests).toHaveLength(2);
    await store.close();
  });

  test("a login page for strangers counts as a refusal", async () => {
    await registry.publish({ name: "behind-sso", version: "1.0.0" });
    const loginPage = answer(200, "<html>");
    registry.intercept("/behind-sso", (request, ...rest) =>
      request.headers.authorization ? "continue" : loginPage(request, ...rest),
    );
    expect((await fetch("behind-sso", { allowPrivate: true })).origin.private).toBe(true);
  });

  test("a registry that rejects the token says which setting to check", async () => {
    const company = await startNpmRegistry({ alwaysAuth: true });
    const stale = await sourcesWith({ npmRegistry: company.url, npmToken: "expired" });
    const error = await failure(stale.resolve("npm_package", "anything", { allowPrivate: true }));
    expect(error.code).toBe("upstream_denied");
    expect(error.message).toContain("CUPEL_NPM_TOKEN");
    await company.close();
  });
});

describe("reputation", () => {
  const attestations = { provenance: { predicateType: "https://slsa.dev/provenance/v1" } };

  test("a sudden release by someone else, without provenance, is noted", async () => {
    await registry.publish({ name: "lodahs", version: "1.0.0", publisher: "first", dist: { attestations } });
    await registry.publish({ name: "lodahs", version: "2.0.0", publisher: "second" });
    await registry.publish({
      name: "lodahs",
      version: "1.0.1",
      publisher: "second",
      publishedAt: daysAgo(3.5),
      manifest: { deprecated: "use \u001b[2Jsomething else" },
    });
    expect((await resolve("lodahs@1.0.1")).origin.notes).toEqual([
      "This release is new: it was published 3 days ago.",
      "The publisher changed: 1.0.0 was published by first, this version by second.",
      "Provenance was lost: 1.0.0 has a provenance attestation, and this version has none.",
      "The name is one slip away from the popular package lodash. Check that it is the one you meant.",
      'This version is deprecated: "use \\u{1b}[2Jsomething else"',
    ]);
    expect((await resolve("lodahs@1.0.1", { reputation: false })).origin).toMatchObject({
      notes: [],
      publisherIds: ["npm:second"],
    });
  });

  test.each([
    [["ann"], "ann", ["npm:ann"]],
    [["ann", "bob"], "ann, bob", []],
  ])("without a publisher, the maintainers %j stand in", async (names, publisher, publisherIds) => {
    const manifest = { _npmUser: undefined, maintainers: names.map((name) => ({ name })) };
    await registry.publish({ name: "stripped", version: "1.0.0", manifest });
    expect((await resolve("stripped")).origin).toMatchObject({ publisher, publisherIds });
  });

  test("trusted publishing's shared name identifies nobody", async () => {
    await registry.publish({ name: "built-in-ci", version: "1.0.0", publisher: "GitHub Actions" });
    expect((await resolve("built-in-ci")).origin).toMatchObject({ publisher: "GitHub Actions", publisherIds: [] });
  });
});
