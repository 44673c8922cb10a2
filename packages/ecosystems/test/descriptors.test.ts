import { ECOSYSTEMS } from "@cupel/contract";
import {
  ALL_DESCRIPTORS,
  DESCRIPTORS,
  ecosystemNamed,
  ecosystemOfPrefix,
  ecosystemOfPurlType,
  packageRef,
  packageTarget,
  splitRef,
} from "@cupel/ecosystems";
import { describe, expect, test } from "vitest";

test("every ecosystem has its own descriptor", () => {
  expect(ALL_DESCRIPTORS.map(({ name }) => name)).toEqual(ECOSYSTEMS);
  expect(ecosystemOfPrefix("constructor")).toBeUndefined();
});

describe.each(ALL_DESCRIPTORS)("$name", (descriptor) => {
  const { name: ecosystem, order, separator, foldName } = descriptor;

  test("is found by each of its names, in any case", () => {
    expect(ecosystemNamed(ecosystem.toUpperCase())).toBe(descriptor);
    expect(ecosystemOfPrefix(descriptor.prefix)).toBe(descriptor);
    expect(ecosystemOfPurlType(descriptor.purlType)).toBe(descriptor);
  });

  test("orders versions by number, and has no place for a range", () => {
    expect(order.compare(order.read("1.9.0"), order.read("1.10.0"))).toBeLessThan(0);
    expect(order.read(">=1.0.0")).toBeUndefined();
  });

  test("splits the refs that it makes, and folds a name once and for all", () => {
    const name = foldName("Some_Name.x");
    expect(foldName(name)).toBe(name);
    expect(splitRef(packageRef({ ecosystem, name, version: "1.2.3" }), separator)).toEqual([
      descriptor.refPrefix + name,
      "1.2.3",
    ]);
  });
});

test("npm keeps a name's case, and PyPI takes several spellings as one", () => {
  expect(DESCRIPTORS.npm.foldName("JSONStream")).toBe("JSONStream");
  expect(DESCRIPTORS.PyPI.foldName("Zope._Interface")).toBe("zope-interface");
  expect(DESCRIPTORS.PyPI.foldRef("a==1.10.0.0")).toBe("a==1.10");
  expect(packageTarget({ ecosystem: "PyPI", name: "a", version: "1" })).toEqual({ type: "pypi_package", ref: "a==1" });
});

test.each([
  ["RubyGems", ["1.0.a", "1.0.a.2", "1.0.b1", "1.0.0-rc1", "1.0=1=1.0.0", "1.0.0.1", "1.9", "1.10", "90002.0"]],
  [
    "NuGet",
    [
      "1.0.0-2",
      "1.0.0-alpha=1.0.0-ALPHA",
      "1.0.0-alpha.2",
      "1.0.0-alpha.10",
      "1.0=1.0.0.0=1.00.0+a",
      "1.0.0.1",
      "1.10",
    ],
  ],
  ["Go", ["v0.0.0-20200101000000-abcdefabcdef", "v0.0.0=0.0.0", "v1.2.3", "v2.0.0+incompatible=2.0.0"]],
  ["crates.io", ["0.9.0", "0.10.0-rc.1", "0.10.0=0.10.0+build.1"]],
])("%s orders its versions as its own tools do", (ecosystem, steps) => {
  const { order } = DESCRIPTORS[ecosystem];
  const ranked = steps.flatMap((step, rank) => step.split("=").map((version) => [order.read(version), rank]));
  for (const [a, aRank] of ranked) {
    for (const [b, bRank] of ranked) expect(Math.sign(order.compare(a, b)), `${a} ${b}`).toBe(Math.sign(aRank - bRank));
  }
});

test("NuGet folds ASCII case only, crates.io also takes _ as -, and Go and RubyGems fold nothing", () => {
  expect(DESCRIPTORS.NuGet.foldName("Some.\u0410pi\u212a")).toBe("some.\u0410pi\u212a");
  expect(DESCRIPTORS["crates.io"].foldName("Serde_json")).toBe("serde-json");
  for (const ecosystem of ["Go", "RubyGems"]) expect(DESCRIPTORS[ecosystem].foldName("A_b")).toBe("A_b");
});
