import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { coverage } from "../src/versions.ts";

const range = (text, type = "SEMVER") => ({ type, events: text.split(" ").map((event) => event.split("=")) });
const within = (events, version) => coverage("npm", { versions: [], ranges: [range(events)] }, version);
const withinPypi = (events, version) =>
  coverage("PyPI", { versions: [], ranges: [range(events, "ECOSYSTEM")] }, version);

describe("SemVer ranges", () => {
  test.each([
    ["introduced=1.0.0 fixed=1.2.11", "1.0.0", "listed"],
    ["introduced=1.0.0 fixed=1.2.11", "1.2.9", "listed"],
    ["introduced=1.0.0 fixed=1.2.11", "1.2.11", "unaffected"],
    ["introduced=1.0.0 fixed=1.2.11", "1.2.11-rc.1", "listed"],
    ["introduced=1.0.0 fixed=1.2.11", "1.0.0-beta", "unaffected"],
    ["introduced=1.1.5 last_affected=1.1.7", "1.1.7", "listed"],
    ["introduced=1.1.5 last_affected=1.1.7", "1.1.7+build", "listed"],
    ["introduced=1.1.5 last_affected=1.1.7", "1.1.8", "unaffected"],
    ["introduced=0 fixed=1.0.0", "0.0.0-0", "listed"],
    ["introduced=0", "0.0.1-security", "all_versions"],
    ["introduced=0", "not a version", "all_versions"],
    ["introduced=0 limit=*", "9.0.0", "all_versions"],
    ["introduced=0 limit=2.0.0", "2.0.0", "unaffected"],
    ["introduced=0 limit=2.0.0 limit=3.0.0", "2.5.0", "listed"],
    ["last_affected=1.0.0 introduced=1.0.0", "1.0.0", "listed"],
    ["last_affected=1.0.0 introduced=1.0.0", "1.0.1", "unaffected"],
    ["introduced=2.0.0 fixed=3.0.0 introduced=1.0.0 fixed=2.0.0", "2.5.0", "listed"],
    ["introduced=1.0.0 fixed=1.0.0", "1.5.0", "unaffected"],
    ["introduced=1.0.0 introduced=1.5.0 fixed=2.0.0", "1.2.0", "listed"],
    ["introduced=1 fixed=2.1", "2.0.9", "listed"],
    ["introduced=1.0.0 fixed=soon", "1.2.0", "undecided"],
    ["introduced=1.0.0 fixed=2.0.0", "latest", "undecided"],
  ])("%s: %s is %s", (events, version, expected) => expect(within(events, version)).toBe(expected));

  test("agrees with a union of intervals, in whatever order the events come", () => {
    const bounds = fc.uniqueArray(fc.nat(40), { minLength: 2, maxLength: 8 });
    const property = fc.property(bounds, fc.nat(41), fc.boolean(), (numbers, minor, inclusive) => {
      const sorted = numbers.toSorted((a, b) => a - b);
      const closer = inclusive ? "last_affected" : "fixed";
      const events = numbers.map((bound) => `${sorted.indexOf(bound) % 2 ? closer : "introduced"}=1.${bound}.0`);
      const expected = sorted.some((start, index) => {
        const end = sorted[index + 1] ?? Number.POSITIVE_INFINITY;
        return index % 2 === 0 && minor >= start && (inclusive ? minor <= end : minor < end);
      });
      expect(within(events.join(" "), `1.${minor}.0`)).toBe(expected ? "listed" : "unaffected");
    });
    fc.assert(property, { seed: 7, numRuns: 500 });
  });
});

test.each([
  ["introduced=1.0 fixed=2.0", "2.0rc1", "listed"],
  ["introduced=1.0 fixed=2.0", "2.0.0", "unaffected"],
  ["introduced=1.0 fixed=2.0", "1.0.dev1", "unaffected"],
  ["introduced=1.0 fixed=2.0", "1!1.5", "unaffected"],
  ["introduced=1.0 last_affected=1.5", "1.5.post1", "unaffected"],
  ["introduced=1.9 fixed=1.11", "1.10", "listed"],
  ["introduced=1.0 fixed=2.0", "banana", "undecided"],
])("PEP 440, %s: %s is %s", (events, version, expected) => expect(withinPypi(events, version)).toBe(expected));

test("a listed version matches in any equal spelling, or as text when it has no order", () => {
  const affected = { versions: ["1.82.7", "2.0RC1", "v_05"], ranges: [] };
  for (const version of ["1.82.7.0", "v1.82.7", "2.0rc1", "v_05"]) {
    expect(coverage("PyPI", affected, version)).toBe("listed");
  }
  expect(coverage("PyPI", affected, "1.82.8")).toBe("unaffected");
  expect(coverage("npm", { versions: ["1.0.0"], ranges: [] }, "v1.0.0+build")).toBe("listed");
});

test("versions and ranges add up, and a named version outranks an all-versions range", () => {
  const affected = { versions: ["3.0.0"], ranges: [range("introduced=0")] };
  expect(coverage("npm", affected, "3.0.0")).toBe("listed");
  expect(coverage("npm", affected, "4.0.0")).toBe("all_versions");
});

test("an advisory that gives no versions clears none", () => {
  expect(coverage("npm", { versions: [], ranges: [] }, "1.0.0")).toBe("undecided");
});
