import { gzipSync } from "node:zlib";
import { LIMITS } from "@cupel/contract";
import { expect, test } from "vitest";
import { parseLockfile } from "../src/index.ts";
import { refsOf, refusalOf } from "./helpers.ts";
import { sample } from "./samples.ts";

const nested = (depth: number) => `${"[".repeat(depth)}${"]".repeat(depth)}`;
const aliasBomb = Array.from({ length: 30 }, (_, level) => `a${level + 1}: &a${level + 1} [*a${level}, *a${level}]`);

test.each([
  ["nothing", "", /empty/],
  ["white space", " \r\n", /empty/],
  ["a yarn.lock sent with curl -d", sample("v1.yarn.lock").replaceAll("\n", ""), /--data-binary/],
  ["a package.json", '{"name":"app","version":"1.0.0","dependencies":{"a":"1.0.0"}}', /package\.json/],
  ["a bun.lockb", "#!/usr/bin/env bun\nbun-lockfile-format-v0\n\x02\0\0\0", /bun\.lockb/],
  ["binary", Buffer.from([0x50, 0x4b, 3, 4, 0, 0]), /binary/],
  ["cut gzip", gzipSync(sample("uv.lock")).subarray(0, 40), /gzip/],
  ["a web page", "<!doctype html><title>404</title>", /HTML/],
  ["a file's path", "./package-lock.json", /no known lockfile format/],
  ["prose", "hello there\nhow are you", /no known lockfile format/],
  ["a list of npm versions as text", "a@1.0.0\nb@2.0.0\n", /no known lockfile format/],
  ["an empty object", "{}", /no known lockfile format/],
  ["a JSON list", '["a@1.0.0"]', /not an object/],
  ["an empty list", '{"packages":[]}', /empty/],
  ["a list item of the wrong type", '{"packages":[1]}', /packages\[0\]/],
  ["a lockfile of the wrong type", '{"lockfile":1}', /text of a lockfile/],
  ["both request forms", '{"lockfile":"a==1","packages":["b@1.0.0"]}', /not both/],
  ["a pyproject.toml", '[project]\ndependencies = ["a==1"]\n', /pyproject/],
  ["a Cargo.lock", 'version = 4\n[[package]]\nname = "a"\nversion = "1.0.0"\n', /Unknown uv lockfile version 4/],
  ["a composer.lock", '{"content-hash":"aa","packages":[{"name":"team/a","version":"1.0.0"}]}', /composer/],
  ["a pnpm-workspace.yaml", "packages:\n  - apps/*\n", /no known lockfile format/],
  ["an empty SBOM", '{"bomFormat":"CycloneDX","components":[]}', /empty/],
  ["a section of the wrong type", '{"lockfileVersion":3,"packages":"none"}', /not an object/],
  ["a future package-lock", '{"lockfileVersion":9,"packages":{}}', /Unknown npm lockfile version 9/],
  ["a package-lock 4 unlike npm's", '{"lockfileVersion":4,"packages":{}}', /Unknown npm lockfile version 4/],
  ["a future pnpm", "lockfileVersion: '12.0'\nresolutions:\n  a@1.0.0: {}\n", /Unknown pnpm/],
  ["a future second document", `${sample("v9.pnpm-lock.yaml")}---\nlockfileVersion: '12.0'\n`, /Unknown pnpm/],
  ["a future Berry", sample("berry.yarn.lock").replace("version: 8", "version: 99"), /Unknown yarn/],
  ["a future bun", sample("bun.lock").replace('Version": 1', 'Version": 99'), /Unknown bun/],
  ["a future deno", '{"version":"99","npm":{}}', /Unknown deno/],
  ["a future poetry", sample("poetry.lock").replace('"2.1"', '"9.0"'), /Unknown poetry/],
  ["a future pdm", sample("pdm.lock").replace("4.5.0", "9.0"), /Unknown pdm/],
  ["a future pylock", sample("pylock.toml").replace('"1.0"', '"2.0"'), /Unknown pylock/],
  ["a future Pipfile.lock", sample("Pipfile.lock").replace(": 6", ": 9"), /Unknown Pipfile/],
  ["deep JSON", `{"packages":${nested(201)}}`, /nesting/],
  ["very deep JSON with a trailing comma", `{"packages":${nested(50_000)},}`, /nesting/],
  ["deep YAML", `lockfileVersion: ${nested(201)}`, /nesting/],
  ["very deep YAML", `lockfileVersion: ${nested(20_000)}`, /nesting/],
  ["deep TOML", `version = ${nested(201)}`, /nest/],
  ["a YAML alias bomb", ["a0: &a0 [x]", ...aliasBomb].join("\n"), /aliases/],
  ["a YAML merge key", "lockfileVersion: '9.0'\nx: &x {a@1.0.0: {}}\npackages:\n  <<: *x\n", /merge key/],
])("%s is refused by name", (_case, input, cause) => expect(refusalOf(input)).toMatch(cause));

test.each([
  { bomFormat: "CycloneDX", components: [{ purl: "pkg:npm/nice@1.0.0" }] },
  { lockfile: "nice==1.0" },
  { _meta: { "pipfile-spec": 6 } },
  { workspaces: {} },
])("a key of another format cannot hide a package-lock's entries: %j", (decoy) => {
  const text = JSON.stringify({ ...JSON.parse(sample("v3.package-lock.json")), ...decoy });
  expect(refusalOf(text)).toMatch(/both/);
});

test.each([
  '{"name":"app","lockfileVersion":3,"packages":{"":{"name":"app"}}}',
  "lockfileVersion: '9.0'\n\nimporters:\n\n  .: {}\n",
  "# yarn lockfile v1\n\n\n",
])("a project with no dependencies is no error: %j", (text) => expect(refsOf(text)).toEqual([]));

test("a gzip bomb is a 413", () => {
  const bomb = gzipSync(Buffer.alloc(LIMITS.lockfileBytes + 1, " "), { level: 1 });
  expect(() => parseLockfile(bomb)).toThrow(expect.objectContaining({ status: 413 }));
});
