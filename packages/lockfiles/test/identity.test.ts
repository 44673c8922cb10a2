import { LIMITS } from "@cupel/contract";
import { describe, expect, test } from "vitest";
import { parseLockfile } from "../src/index.ts";
import { refsOf } from "./helpers.ts";
import { npmLock, sample, tarball } from "./samples.ts";

const one = (name: string, entry: object, asked?: string) =>
  npmLock({ [`node_modules/${name}`]: entry }, asked ? { dependencies: { [name]: asked } } : {});
const yarn = (heading: string, version: string, resolved: string) =>
  `${heading}:\n  version "${version}"\n  resolved "${resolved}"\n`;
const berry = (resolution: string) => `__metadata:\n  version: 8\n\n"x@npm:*":\n  resolution: "${resolution}"\n`;
const pnpm = (version: string, key: string, body = "resolution: {integrity: sha512-AA}") =>
  `lockfileVersion: '${version}'\npackages:\n  '${key}':\n    ${body}\n`;
const list = (...packages: unknown[]) => JSON.stringify({ packages });
const bom = (...components: object[]) => JSON.stringify({ bomFormat: "CycloneDX", components });
const spdx = (tool: string, fields: object) =>
  JSON.stringify({
    spdxVersion: "SPDX-2.3",
    creationInfo: { creators: [`Tool: ${tool}`] },
    packages: [{ ...fields, externalRefs: [{ referenceLocator: "pkg:npm/bad@1.0.0" }] }],
  });

describe("the real package is checked", () => {
  test.each([
    ["an npm alias", one("nice", { name: "bad", version: "1.0.0", resolved: tarball("bad", "1.0.0") })],
    ["an npm v1 alias", JSON.stringify({ lockfileVersion: 1, dependencies: { nice: { version: "npm:bad@1.0.0" } } })],
    ["a bundled package", npmLock({ "node_modules/@s/a/node_modules/bad": { version: "1.0.0", inBundle: true } })],
    ["a workspace's own copy", npmLock({ "apps/web/node_modules/bad": { version: "1.0.0" } })],
    [
      "an entry only in the half that npm 6 reads",
      '{"lockfileVersion":2,"packages":{},"dependencies":{"bad":{"version":"1.0.0"}}}',
    ],
    [
      "a registry tarball named by its URL",
      `{"lockfileVersion":1,"dependencies":{"x":{"version":"${tarball("bad", "1.0.0")}"}}}`,
    ],
    ["a yarn alias", yarn('"nice@npm:bad@^1"', "1.0.0", tarball("bad", "1.0.0"))],
    ["a yarn heading with a name and an alias", yarn('nice@2, "nice@npm:bad@1.0.0"', "1.0.0", tarball("bad", "1.0.0"))],
    ["a Berry patch", berry("bad@patch:bad@npm%3A1.0.0#optional!builtin<compat/bad>::version=1.0.0&hash=aa")],
    ["a patch of a patch", berry("bad@patch:bad@patch%3Abad@npm%253A1.0.0%23a.patch#b.patch::version=1.0.0")],
    ["a Berry archive URL", berry(`bad@npm:1.0.0::__archiveUrl=${encodeURIComponent(tarball("bad", "1.0.0"))}`)],
    ["a pnpm 5 peer hash", pnpm("5.4", "/bad/1.0.0_abcdef")],
    ["a pnpm 5 key of another registry", pnpm("5.4", "npm.corp.example/bad/1.0.0")],
    ["pnpm 6 peers", pnpm("6.0", "/bad@1.0.0(@s/peer@2.0.0)")],
    ["a pnpm 9 named registry", pnpm("9.0", "bad@npmjs:1.0.0")],
    [
      "a pnpm 9 snapshot alone",
      "lockfileVersion: '9.0'\nimporters: {}\nsnapshots:\n  bad@1.0.0(patch_hash=a)(b@1.0.0(c@1.0.0)): {}\n",
    ],
    [
      "a pnpm tarball relative to the registry",
      pnpm("6.0", "/bad@1.0.0", "resolution: {tarball: bad/-/bad-1.0.0.tgz}"),
    ],
    ["pnpm in flow style", "lockfileVersion: '9.0'\npackages: {\n \"b\\x61d@1.0.0\": {}\n }\n"],
    ["a bun alias", '{"lockfileVersion":1,"workspaces":{},"packages":{"__proto__":["bad@1.0.0","",{},""],}}'],
    ["a bun.lock of version 3", '{"lockfileVersion":3,"workspaces":{},"packages":{"bad":["bad@1.0.0","",{},""],}}'],
    ["an npm patch", one("bad", { version: "1.0.0", patched: { path: "a.patch" } }).replace(": 3,", ": 4,")],
    ["pnpm 7's inline specifiers", pnpm("5.4-inlineSpecifiers", "/bad/1.0.0")],
    [
      "an SBOM that gives a repository as the download",
      spdx("other-1", { downloadLocation: "git+https://git.example.com/bad.git" }),
    ],
    ["a version with a v", list("bad@v1.0.0", "nice@npm:bad@1.0.0")],
    ["a requirement after a form feed in a comment", "--pre # note\fbad==1.0.0\n"],
    ["a requirement after a comment that ends in a backslash", "# note \\\nbad (==1.0.0)\n"],
    ["a wheel on PyPI's own host", "x @ https://files.pythonhosted.org/packages/aa/bad-1.0.0-py3-none-any.whl\n"],
    [
      "GitHub's wrapped SBOM",
      JSON.stringify({
        sbom: {
          spdxVersion: "SPDX-2.3",
          documentDescribes: ["a"],
          packages: [{ SPDXID: "a", externalRefs: [{ referenceLocator: "pkg:pypi/Bad@1.0.0" }] }],
        },
      }),
    ],
  ])("%s", (_case, text) => {
    expect(refsOf(text)).toEqual(["bad@1.0.0"]);
    expect(parseLockfile(text).unverified).toEqual([]);
  });

  test.each([
    "https://npm.corp.example/repo/@s%2fbad/-/bad-1.0.0.tgz",
    "https://npm.corp.example/api/npm/all/@s/bad/-/@s/bad-1.0.0.tgz",
    "https://npm.corp.example/api/npm/%40s%2Fbad/-/1.0.0/bad-1.0.0.tgz",
    "https://user:secret@npm.corp.example/@s/bad/download/@s/bad-1.0.0.tgz?cache=0",
    "https://npm.corp.example/download/@s/bad/1.0.0/0a1b",
    "https://npm.corp.example/~/11/@s/bad/1.0.0.tgz",
  ])("a mirror's %s", (resolved) => {
    expect(parseLockfile(one("@s/bad", { version: "1.0.0", resolved }, "^1")).packages).toMatchObject([
      { name: "@s/bad", version: "1.0.0", resolvedHost: "npm.corp.example" },
    ]);
  });

  test("every document of a pnpm file", () => {
    const text = `---\n${pnpm("9.0", "a@1.0.0")}---\n${pnpm("9.0", "b@1.0.0")}`;
    expect(refsOf(text)).toEqual(["a@1.0.0", "b@1.0.0"]);
  });

  test("npm names keep their case, and PyPI names fold", () => {
    expect(
      parseLockfile(list("JSONStream@1.0.0", "A_b.C==1.0", { name: "a-b-c", version: "1.0", ecosystem: "PyPI" }))
        .packages,
    ).toMatchObject([
      { ecosystem: "npm", name: "JSONStream" },
      { ecosystem: "PyPI", name: "a-b-c", version: "1.0" },
    ]);
  });
});

describe("an entry that disagrees with its download is checked as both", () => {
  const both = ["a@2.0.0", "a@1.0.0"];
  test.each([
    ["npm", one("a", { version: "2.0.0", resolved: tarball("a", "1.0.0") }), both],
    ["another name", one("a", { version: "1.0.0", resolved: tarball("@s/a", "1.0.0") }), ["a@1.0.0", "@s/a@1.0.0"]],
    ["dot segments", one("a", { version: "2.0.0", resolved: `${tarball("a", "2.0.0")}/../a-1.0.0.tgz` }), both],
    ["yarn", yarn("a@^2", "2.0.0", tarball("a", "1.0.0")), both],
    ["pnpm", pnpm("9.0", "a@2.0.0", `resolution: {tarball: ${tarball("a", "1.0.0")}}`), both],
    ["pnpm's own version field", pnpm("9.0", "a@2.0.0", "version: 1.0.0"), both],
    ["uv", sample("uv.lock").replace("leaf-2.0.0-py3", "leaf-1.9-py3"), ["leaf@2.0.0", "leaf@1.9", "top@1.0.0"]],
  ])("%s", (_case, text, expected) => expect(refsOf(text)).toEqual(expected));
});

describe("a namesake from outside a registry is skipped", () => {
  const url = "https://files.example.com/bad/bad-1.0.0.tgz";
  test.each([
    ["local", npmLock({ "node_modules/bad": { resolved: "libs/bad", link: true }, "libs/bad": { version: "1.0.0" } })],
    ["local", one("bad", { version: "1.0.0", resolved: "file:bad/-/bad-1.0.0.tgz" })],
    ["url", one("bad", { version: "1.0.0", resolved: url }, url)],
    ["url", yarn(`bad@^1, "bad@${url}"`, "1.0.0", url)],
    ["git", yarn("bad@team/bad", "1.0.0", "https://codeload.github.com/team/bad/tar.gz/1.0.0")],
    ["local", '"bad@link:../bad":\n  version "1.0.0"\n'],
    ["local", berry("bad@portal:./bad::locator=app")],
    ["local", berry("bad@patch:bad@workspace%3Abad#a.patch")],
    ["url", pnpm("9.0", `bad@${url}`, `resolution: {tarball: ${url}}\n    version: 1.0.0`)],
    ["local", pnpm("6.0", "file:bad", "resolution: {directory: bad, type: directory}\n    name: bad")],
    [
      "local",
      "lockfileVersion: '9.0'\nimporters:\n  a:\n    dependencies:\n      bad:\n        version: link:../bad\n",
    ],
    ["other", pnpm("9.0", "bad@runtime:22.0.0", "resolution: {type: variations}")],
    ["local", '"bad@file:./bad":\n  version "bad"\n  resolved "bad"\n'],
    ["local", spdx("npm/cli-11.0.0", { packageFileName: "libs/bad", downloadLocation: "NOASSERTION" })],
    ["git", spdx("npm/cli-11.0.0", { downloadLocation: "git+https://git.example.com/bad.git" })],
    [
      "local",
      JSON.stringify({
        bomFormat: "CycloneDX",
        metadata: { tools: [{ vendor: "npm", name: "cli" }] },
        components: [
          { purl: "pkg:npm/bad@1.0.0", externalReferences: [{ type: "distribution", url: "file:bad.tgz" }] },
        ],
      }),
    ],
    ["git", "-e git+https://git.example.com/bad.git#egg=bad\n"],
    ["url", "bad @ https://files.example.com/archive/main.zip\n"],
  ])("%s %#", (kind, text) => {
    expect(parseLockfile(text)).toMatchObject({ packages: [], unverified: [], skipped: [{ name: "bad", kind }] });
  });

  test("its source is shown without credentials or control characters", () => {
    const resolved = "https://user:secret@files.example.com/a\u001b[2J.tgz?token=secret";
    const [skipped] = parseLockfile(one("a", { resolved })).skipped;
    expect(skipped?.source).toBe("https://files.example.com/a\\u{1b}[2J.tgz");
  });
});

test.each([
  ["a range", list("a@^1.0.0"), /Not pinned/],
  ["a tag", list({ name: "a", version: "latest" }), /Not pinned/],
  ["a name alone", list("@s/a"), /no version/],
  ["a wildcard", "a==1.*\n", /Not pinned/],
  ["a Python range", "a>=1,<2\n", /Not pinned/],
  ["an included file", "-r other.txt\n", /another file/],
  ["a line that pip would not take", "a==1.0\nb=2.0\n", /Line 2/],
  ["requirements whose line breaks were dropped", "z==1\na==1.0 \\    --hash=sha256:aa b==2.0", /Line 2/],
  ["a name that no registry has", list("a\u202eb@1.0.0"), /valid package name/],
  ["another ecosystem", bom({ name: "a", purl: "pkg:hex/a@1.0.0" }), /not hex/],
  ["a component with no package URL", bom({ name: "a", version: "1.0.0" }), /no package URL/],
  ["an entry that is not an object", npmLock({ "node_modules/a": "1.0.0" }), /could not be read/],
  ["an empty entry that is depended on", one("a", {}, "^1"), /no version/],
  ["an opaque mirror", one("a", { version: "1.0.0", resolved: "https://npm.corp.example/0a1b" }, "^1"), /its URL/],
  ["an unknown protocol", berry("a@custom:thing"), /Not pinned/],
  ["a dependency with no entry", sample("uv.lock").replace('name = "leaf"', 'name = "other"'), /no entry/],
])("%s is unverified", (_case, text, reason) => {
  expect(parseLockfile(text).unverified).toEqual([expect.objectContaining({ reason: expect.stringMatching(reason) })]);
});

test("packages past the limit are counted, and the lockfile says that it is truncated", () => {
  const refs = Array.from({ length: LIMITS.packagesPerCheck + 1 }, (_, index) => `p${index}@1.0.0`);
  const { packages, truncated, totals } = parseLockfile(JSON.stringify({ packages: refs }));
  expect([packages.length, truncated, totals.packages]).toEqual([50_000, true, 50_001]);
  expect(parseLockfile(JSON.stringify({ packages: refs.slice(1) })).truncated).toBe(false);
});

test("a chain is the shortest, follows nested copies and names its workspace", async () => {
  const { packages, via } = parseLockfile(
    npmLock(
      {
        "apps/web": { dependencies: { b: "1" } },
        "node_modules/a": { version: "1.0.0", dependencies: { b: "1", c: "1" } },
        "node_modules/b": { version: "1.0.0", dependencies: { a: "1", c: "2" } },
        "node_modules/b/node_modules/c": { version: "2.0.0" },
        "node_modules/c": { version: "1.0.0" },
      },
      { dependencies: { a: "1" } },
    ),
  );
  expect(await via(packages.slice(2))).toEqual([
    { chain: ["b", "c"], workspace: "apps/web" },
    { chain: ["a", "c"], workspace: "." },
  ]);
});
