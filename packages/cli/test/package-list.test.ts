import { expect, test } from "vitest";
import { readPackageList } from "../src/files/package-list.ts";

const read = (text, registry) =>
  readPackageList(Buffer.from(text), registry, "incident").indicators.map(({ value }) => value);

test.each([
  "@acme/a@1.0.0\n@acme/a@1.0.1-rc.1 # later\n\nnpm:b@2.0.0\n",
  "\uFEFFPackage,Version\r\n@acme/a,= 1.0.0 || = 1.0.1-rc.1\r\nb,= 2.0.0\r\n",
  'package_name,package_versions\n@acme/a,"1.0.0, 1.0.1-rc.1"\nb,2.0.0',
  "| Package | Affected versions |\n| --- | :-- |\n| `@acme/a` | 1.0.0, 1.0.1-rc.1 |\n| b | 2.0.0 |",
  "# Affected\n- @acme/a@1.0.0, @1.0.1-rc.1\n* b (2.0.0)",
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
