import { expect, test } from "vitest";
import { PARSERS } from "../src/requests.ts";
import { npmLock, sample, tarball } from "./samples.ts";

const compare = (base: unknown, head: unknown) => PARSERS.comparison(JSON.stringify({ base, head }), true).data;
const list = (...packages: string[]) => JSON.stringify({ packages });
const entry = { version: "1.0.0", resolved: tarball("a", "1.0.0"), integrity: "sha512-AA" };
const lockWith = (change: object) => npmLock({ "node_modules/a": { ...entry, ...change } });
const NO_CHANGES = { added: [], removed: [], upgraded: [], altered: [] };

test("only what the change adds is left to check", () => {
  const { changes, packages, unverified } = compare(
    list("same@1.0.0", "up@1.9.0", "up@2.0.0", "gone@1.0.0", "old@^1"),
    list("same@1.0.0", "up@1.10.0", "up@2.1.0", "fresh==1.0", "old@^1", "loose@^1"),
  );
  expect(changes?.added).toEqual([
    { name: "up", version: "1.10.0", ecosystem: "npm" },
    { name: "up", version: "2.1.0", ecosystem: "npm" },
    { name: "fresh", version: "1.0", ecosystem: "PyPI" },
  ]);
  expect(changes?.removed.map(({ name }) => name)).toEqual(["up", "up", "gone"]);
  expect(changes?.upgraded).toEqual([
    { name: "up", from: "1.9.0", to: "1.10.0" },
    { name: "up", from: "2.0.0", to: "2.1.0" },
  ]);
  expect(packages).toMatchObject(changes?.added ?? []);
  expect(unverified).toMatchObject([{ name: "loose" }]);
});

test("with an empty base everything is added, and a git dependency is new", () => {
  const { changes } = compare("", sample("v1.yarn.lock"));
  expect(changes?.added).toHaveLength(2);
  expect(changes?.altered).toMatchObject([{ name: "fork", change: "new_source" }]);
});

test.each([
  ["v1.yarn.lock", "v9.pnpm-lock.yaml"],
  ["v3.package-lock.json", "berry.yarn.lock"],
  ["v1.package-lock.json", "bun.lock"],
])("moving from %s to %s changes nothing", (base, head) => {
  expect(compare(sample(base), sample(head)).changes).toEqual(NO_CHANGES);
});

test.each([
  ["integrity", lockWith({ integrity: "sha512-BB" })],
  ["integrity", lockWith({ integrity: "sha1-BB" })],
  ["integrity", lockWith({ integrity: undefined })],
  ["integrity", npmLock({ "node_modules/a": entry, "b/node_modules/a": { ...entry, integrity: "sha512-BB" } })],
  ["source", lockWith({ resolved: "https://other.example/a/-/a-1.0.0.tgz" })],
  ["new_source", lockWith({ resolved: "https://other.example/a.tgz" })],
])("the same version with another %s is altered (%#)", (change, head) => {
  expect(compare(lockWith({}), head).changes).toMatchObject({ added: [], altered: [{ name: "a", change }] });
});

test.each([
  ["berry.yarn.lock", "10c0/aa", "10c0/cc"],
  ["Cargo.lock", '"aa"', '"cc"'],
  ["Gemfile.lock", "sha256=aa", "sha256=cc"],
  ["packages.lock.json", '"aa"', '"cc"'],
  ["uv.lock", "sha256:aa", "sha256:cc"],
  ["requirements.txt", "sha256:aa", "sha256:cc"],
  ["v9.pnpm-lock.yaml", "sha512-AA", "sha512-CC"],
])("a changed digest in %s is altered", (file, from, to) => {
  expect(compare(sample(file), sample(file).replace(from, to)).changes?.altered).toMatchObject([{ name: "leaf" }]);
});

test("a stronger digest is no alteration", () => {
  expect(compare(lockWith({ integrity: "sha1-AA" }), lockWith({})).changes).toEqual(NO_CHANGES);
});

test("a refusal says which side is at fault", () => {
  expect(() => compare("{", list("a@1.0.0"))).toThrow(/^base: .*JSON/);
  expect(() => compare(undefined, list("a@1.0.0"))).toThrow(/^base: /);
  expect(() => compare("", "")).toThrow(/^head: .*empty/);
});

test("a new version from another host than the rest is altered", () => {
  const at = (host: string, name: string, version = "1.0.0") => ({
    [`node_modules/${name}`]: { version, resolved: `https://${host}/${name}/-/${name}-${version}.tgz` },
  });
  const base = { ...at("main.example", "a"), ...at("main.example", "b"), ...at("own.example", "c") };
  const alteredBy = (change: object) => compare(npmLock(base), npmLock({ ...base, ...change })).changes?.altered;
  expect(alteredBy(at("other.example", "a", "2.0.0"))).toMatchObject([
    { name: "a", version: "2.0.0", change: "source" },
  ]);
  expect(alteredBy(at("other.example", "d"))).toMatchObject([{ name: "d", change: "source" }]);
  expect(alteredBy(at("own.example", "a", "2.0.0"))).toMatchObject([{ name: "a", change: "source" }]);
  expect(
    alteredBy({ ...at("own.example", "c", "2.0.0"), ...at("main.example", "d"), ...at("own.example", "e") }),
  ).toEqual([]);
});
