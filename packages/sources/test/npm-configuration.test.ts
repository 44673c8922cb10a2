import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { defaultNpmRegistry, scopedNpmRegistries } from "@cupel/sources";
import { startNpmRegistry } from "@cupel/testing/npm-registry";
import { afterAll, afterEach, expect, onTestFinished, test, vi } from "vitest";
import { failure, sourcesWith } from "./harness.ts";

const folder = mkdtempSync(join(tmpdir(), "cupel-npmrc-"));
afterEach(() => vi.unstubAllEnvs());
afterAll(() => rmSync(folder, { recursive: true }));

function configure(npmrc) {
  for (const name of Object.keys(process.env)) if (/^npm_config_/i.test(name)) vi.stubEnv(name, undefined);
  writeFileSync(join(folder, "npmrc"), npmrc);
  vi.stubEnv("npm_config_userconfig", join(folder, "npmrc"));
}

const url = "https://npm-registry.example/team/";

test.each([
  ["//npm-registry.example/team/:_authToken=${TEAM_TOKEN}", "from-the-environment"],
  ["//npm-registry.example/:_auth=dXNlcjpwYXNz", "Basic dXNlcjpwYXNz"],
  ["//npm-registry.example/team/:_authToken=${NOT_SET_ANYWHERE}", undefined],
  ["//elsewhere.example/:_authToken=other", undefined],
])(".npmrc with %s", async (line, token) => {
  configure(`registry=${url}\n${line}\n`);
  vi.stubEnv("TEAM_TOKEN", "from-the-environment");
  expect(await defaultNpmRegistry()).toEqual({ url, token });
});

test("the environment outranks .npmrc", async () => {
  configure("registry=https://elsewhere.example/\n");
  vi.stubEnv("npm_config_registry", url);
  expect(await defaultNpmRegistry()).toEqual({ url });
});

test("a password in the registry's URL counts as the operator's token", async () => {
  const registry = await startNpmRegistry({ alwaysAuth: true });
  const { resolve } = await sourcesWith({ npmRegistry: `http://user:pass@${registry.host}/` });
  await expect(resolve("npm_package", "a")).rejects.toThrow("not found");
  await expect(resolve("npm_package", "a", { allowPrivate: true })).rejects.toThrow("refused");
  expect(registry.requests.map(({ headers }) => headers.authorization)).toEqual([
    undefined,
    undefined,
    "Basic dXNlcjpwYXNz",
  ]);
  await registry.close();
});

test("a scope's own registry serves that scope alone, with its own token", async () => {
  const [general, own] = await Promise.all([startNpmRegistry(), startNpmRegistry({ token: "ours" })]);
  onTestFinished(() => Promise.all([general.close(), own.close()]));
  const published = await own.publish({ name: "@acme/lib", version: "1.0.0", files: { "a.js": "1" }, private: true });
  for (const name of ["@acme/lib", "@other/lib"]) await general.publish({ name, version: "1.0.0", files: {} });
  configure(`@acme:registry=${own.url}\n${own.url.replace("http:", "")}/:_authToken=ours\n`);
  const sources = await sourcesWith({ npmRegistry: general.url, npmScopes: scopedNpmRegistries() });

  const { parts, origin } = await sources.fetch("npm_package", "@acme/lib@1.0.0", { allowPrivate: true });
  expect([parts[0].bytes, origin.private]).toEqual([published.tarball, true]);
  expect((await failure(sources.fetch("npm_package", "@acme/lib@1.0.0"))).code).toBe("package_not_found");
  expect((await sources.fetch("npm_package", "@other/lib@1.0.0")).origin.private).toBe(false);
});
