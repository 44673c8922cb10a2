import { packageRef } from "@cupel/ecosystems";
import { expect, test } from "vitest";
import { parseLockfile, readManifest } from "../src/index.ts";
import { scannable } from "../src/scannable.ts";
import { GO_SAMPLES, sample } from "./samples.ts";

const goMod = GO_SAMPLES["go.mod"][1];
const refsIn = (text) => parseLockfile(text).packages.map(packageRef);

test.each([goMod, `\uFEFF${goMod.replaceAll("\n", " \r\n").replaceAll("\t", "  ")}`])(
  "go.mod is checked after its replacements (%#)",
  async (text) => {
    const { format, packages, skipped, unverified, via } = parseLockfile(text);
    expect({ format, unverified }).toEqual({ format: "go-mod", unverified: [] });
    expect(packages.map((locked) => `${packageRef(locked)} ${locked.line}`)).toEqual([
      "go:example.com/team/fork@v0.0.0-20240101000000-abcdefabcdef 16",
      "go:example.com/top@v1.0.0 6",
      "go:example.com/leaf@v2.0.0 10",
    ]);
    expect(skipped.map(({ source }) => source)).toEqual(["../mine", "./other-version", "example.com/team/fork"]);
    expect((await via(packages)).map(Boolean)).toEqual([true, true, false]);
  },
);

test("go.sum checks what is downloaded, and names what is only listed", () => {
  expect(parseLockfile(GO_SAMPLES["go.sum"][1])).toMatchObject({
    format: "go-sum",
    packages: [{ name: "example.com/leaf", version: "v2.0.0", line: 2 }],
    skipped: [{ source: "v1.0.0/go.mod" }],
  });
});

const before = (text, mark) => text.slice(0, text.lastIndexOf(mark));

test.each([
  before(goMod, "\texample.com/mine v0.0.0\n"),
  `${goMod}demand example.com/a v1.0.0\n`,
  `${goMod}require example.com/a latest\n`,
  `${GO_SAMPLES["go.sum"][1]}example.com/a v1.0`,
  before(sample("Cargo.lock"), "[[package]]"),
  sample("Cargo.lock").replace("git+", "cvs+"),
  '[[package]]\nname = "a"\nversion = "1.0.0"\n',
  before(sample("Gemfile.lock"), "    top (1"),
  sample("Gemfile.lock").replace("GEM\n", "MIRROR\n"),
  sample("packages.lock.json").replace('"Leaf"', '"Lost"'),
])("a damaged file is read, and is not complete (%#)", (text) => {
  expect(parseLockfile(text).unverified).not.toEqual([]);
});

test.each([
  "module example.com/app\n\ngo 1.22\n",
  'version = 4\n\n[[package]]\nname = "app"\nversion = "0.1.0"\n',
  "GEM\n  specs:\n\nPLATFORMS\n  ruby\n\nDEPENDENCIES\n\nBUNDLED WITH\n   2.6.2\n",
  '{"version":1,"dependencies":{"net8.0":{}}}',
])("a project with no dependencies is all clear: %j", (text) => {
  expect(parseLockfile(text)).toMatchObject({ packages: [], unverified: [] });
});

test("a crate that is replaced is not matched", () => {
  expect(refsIn(sample("Cargo.lock").replace('checksum = "aa"', 'replace = "leaf 2.0.0"'))).toEqual([
    "cargo:top@1.0.0",
  ]);
});

test("package URLs and prefixed refs name their ecosystem, and none of these is scanned", () => {
  const components = [
    { purl: "pkg:cargo/leaf@2.0.0" },
    { purl: "pkg:cargo/fork@3.0.0?vcs_url=git%2Bhttps://git.example/fork" },
    { purl: "pkg:cargo/mine@3.0.0?download_url=file://." },
    { name: "example.com/Team/leaf", purl: "pkg:golang/example.com/team/leaf@2.0.0?type=module" },
    { purl: "pkg:gem/leaf@2.0?platform=java" },
    { purl: "pkg:nuget/Some.%D0%90pi@2.0.0.1" },
    { purl: "pkg:npm/top@1.0.0" },
  ];
  const refs = [
    "cargo:leaf@2.0.0",
    "go:example.com/Team/leaf@v2.0.0",
    "gem:leaf@2.0",
    "nuget:Some.\u0410pi@2.0.0.1",
    "top@1.0.0",
  ];
  expect(refsIn(JSON.stringify({ bomFormat: "CycloneDX", components }))).toEqual(refs);
  const list = JSON.stringify({ packages: [...refs, "pkg:cargo/Leaf@2.0.0"] });
  expect(refsIn(list)).toEqual(refs);
  const { packages, unverified, totals } = scannable(parseLockfile(list));
  expect([packages.length, totals.packages, unverified.length]).toEqual([1, 1, 4]);
});

test.each([
  [
    "cargo-toml",
    '[dependencies]\nown = { package = "leaf", version = "=2.0.0" }\ntop = "1.0.0"\nfork = { path = "a", version = "=3.0.0" }',
  ],
  [
    "gem-lines",
    "gem 'leaf', '2.0.0'\ngit 'https://git.example/a' do\n  gem 'fork', '3.0'\nend\ngem \"top\", \"~> 1\" # path\n",
  ],
  [
    "nuget-xml",
    '<Project><ItemGroup><PackageReference Include="leaf" Version="[2.0.0]"/><PackageReference Include="top" Version="1.*"/></ItemGroup></Project>',
  ],
  ["paket-lock", "NUGET\n  remote: https://feed.example\n    leaf (2.0.0)\n      inner (>= 1)\n    top\n"],
])("a %s file gives its exact versions and its open names", (format, text) => {
  expect(readManifest(format, text).required).toMatchObject({
    packages: [{ name: "leaf", version: "2.0.0" }],
    unverified: [{ name: "top" }],
  });
});
