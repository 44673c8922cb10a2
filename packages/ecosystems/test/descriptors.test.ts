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
    expect(splitRef(packageRef({ ecosystem, name, version: "1.2.3" }), separator)).toEqual([name, "1.2.3"]);
  });
});

test("npm keeps a name's case, and PyPI takes several spellings as one", () => {
  expect(DESCRIPTORS.npm.foldName("JSONStream")).toBe("JSONStream");
  expect(DESCRIPTORS.PyPI.foldName("Zope._Interface")).toBe("zope-interface");
  expect(DESCRIPTORS.PyPI.foldRef("a==1.10.0.0")).toBe("a==1.10");
  expect(packageTarget({ ecosystem: "PyPI", name: "a", version: "1" })).toEqual({ type: "pypi_package", ref: "a==1" });
});
