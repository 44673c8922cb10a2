import { readPackageList } from "@cupel/corpus/sync";
import { expect, test } from "vitest";

const read = (text, registry, allVersions) =>
  readPackageList(Buffer.from(text), { registry, allVersions, source: "incident" }).indicators.map(
    ({ value }) => value,
  );

test.each([
  "@acme/a@1.0.0\n@acme/a@1.0.1-rc.1 # later\n\nnpm:b@2.0.0\n",
  "\uFEFFPackage,Version\r\n@acme/a,= 1.0.0 || = 1.0.1-rc.1\r\nb,= 2.0.0\r\n",
  'package_name,package_versions\n@acme/a,"1.0.0, 1.0.1-rc.1"\nb,2.0.0',
  "| Package | Affected versions |\n| --- | :-- |\n| `@acme/a` | 1.0.0, 1.0.1-rc.1 |\n| b | 2.0.0 |",
  "# Affected\n- @acme/a@1.0.0, @1.0.1-rc.1\n* b (2.0.0)",
  "pkg:npm/%40acme/a@1.0.0\npkg:npm/@acme/a@1.0.1-rc.1?x=y\npkg:npm/b@2.0.0",
  'Advisory of March\n\nSeen;Package name;Fixed version;Compromised version(s);Downloads\n1.2.25;@acme/a;1.0.2;"1.0.0;1.0.1-rc.1";5\n;b;3.0.0;2.0.0;',
  "Ecosystem,Namespace,Name,Version,Detected\nnpm,acme,a,1.0.0,2025-01-01\nnpm,@acme,a,1.0.1-rc.1,\nnpm,,b,2.0.0,",
  "name,version\n@acme/a,1.0.0,1.0.1-rc.1\nb,2.0.0",
  '["@acme/a@1.0.0", "@acme/a@1.0.1-rc.1", "pkg:npm/b@2.0.0"]',
  '{"@acme/a": ["1.0.0", "1.0.1-rc.1"], "b": {"versions": ["2.0.0"], "fixed": "3.0.0"}}',
  '{"name":"March","packages":[{"name":"@acme/a","affectedVersions":["1.0.0","1.0.1-rc.1"]},{"package":"b","version":"2.0.0","type":"worm"}]}',
  '{"affected":[{"package":{"ecosystem":"npm","name":"@acme/a"},"versions":["1.0.0","1.0.1-rc.1"]}]}\n{"npm":{"b":"2.0.0"}}',
])("reads %j", (text) => {
  expect(read(text, "npm")).toEqual(["npm:@acme/a@1.0.0", "npm:@acme/a@1.0.1-rc.1", "npm:b@2.0.0"]);
});

test("reads PyPI releases", () => {
  expect(read("My_Lib==1.0\nother 2.0, 2.1", "pypi")).toEqual([
    "pypi:my-lib==1.0",
    "pypi:other==2.0",
    "pypi:other==2.1",
  ]);
});

test.each([
  "b",
  "package-version",
  "b >= 1.0.0",
  "b@^1.0.0",
  "b 1.0.0 - 1.0.5",
  "b!=1.0.0",
  "b>=1.0.0",
  "b@1.0.0 c@1.0.0",
])("refuses the list for %j, and names its line", (line) =>
  expect(() => read(`a 1.0.0 1.0.1 1.0.2\n${line}`, "npm")).toThrow(/^Nothing was imported:\n {2}line 2: /),
);

test("a row may name its own registry, and then none need be given", () => {
  const list = "pkg:cargo/Some_Crate@1.0.0\npkg:golang/example.com/a@v1.0.0\ngem:a 1.0\nnuget:A.B@1.0";
  expect(read(list)).toEqual(["cargo:some-crate@1.0.0", "go:example.com/a@v1.0.0", "gem:a@1.0", "nuget:a.b@1.0"]);
  expect(read("ecosystem,name,version\nPyPI,a,1.0\n,b,1.0.0", "npm")).toEqual(["pypi:a==1.0", "npm:b@1.0.0"]);
  expect(() => read("a 1.0.0")).toThrow("--packages");
  expect(() => read("pkg:maven/a/b@1.0")).toThrow("no maven packages");
});

test("every version is listed only where the row or the operator says so", () => {
  expect(read("a@*\nb, all versions", "npm")).toEqual(["npm:a@*", "npm:b@*"]);
  expect(read("a\nb 1.0.0", "npm", true)).toEqual(["npm:a@*", "npm:b@1.0.0"]);
  expect(() => read("a", "npm")).toThrow("--all-versions");
  for (const text of ["a 1.0.0 *", '[{"name":"a","ranges":[{}]}]', "name,safe version\na,1.0.0"]) {
    expect(() => read(text, "npm", true), text).toThrow("Nothing was imported");
  }
});
