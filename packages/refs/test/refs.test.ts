import { parseRef } from "@cupel/refs";
import fc from "fast-check";
import { expect, test } from "vitest";

test.each([
  ["npm_package", " left-pad@v1.3.0 ", "left-pad@1.3.0", { name: "left-pad", version: "1.3.0", pinned: true }],
  ["npm_package", "@a/b@1.0.0-rc.1+7", "@a/b@1.0.0-rc.1", { name: "@a/b", version: "1.0.0-rc.1", pinned: true }],
  ["npm_package", "JSONStream", "JSONStream", { ecosystem: "npm", name: "JSONStream", pinned: false }],
  ["npm_package", "@a/_b@next", "@a/_b@next", { name: "@a/_b", pinned: false }],
  ["pypi_package", "Zope_.Event == v1.0-RC.1", "zope-event==1.0rc1", { name: "zope-event", version: "1.0rc1" }],
  ["pypi_package", "a==1!2.0-1", "a==1!2.0.post1", { ecosystem: "PyPI", pinned: true }],
  ["pypi_package", "torch==2.1.0+cpu", "torch==2.1.0+cpu", { version: "2.1.0+cpu" }],
  ["pypi_package", "Flask", "flask", { name: "flask", pinned: false }],
  ["github_repo", "Acme/tool.git@feature/x@2#1", "Acme/tool@feature/x@2#1", undefined],
  ["github_repo", "acme/.github", "acme/.github", undefined],
  ["clawhub_skill", "@acme/notes@1.0.0", "acme/notes@1.0.0", undefined],
  ["raw_url", "HTTPS://Example.com:443/a/../b.js?x=1#top", "https://example.com/b.js?x=1", undefined],
])("%s %s is %s", (type, ref, normal, identity) => {
  const parsed = parseRef(type, ref, []);
  expect(parsed).toEqual({ ref: normal, identity: identity && expect.objectContaining(identity) });
  expect(parseRef(type, normal, [])).toEqual(parsed);
});

const MALFORMED = {
  npm_package: ["", "@", "a@", "@a", "a/b", "../a", "@a/..", ".a", "a b", "a%2f", "a@^1.0.0", "a@1", "a@x", "a@npm:b"],
  pypi_package: ["", "a==", "a>=1", "a==1.*", "a===1", "a==latest", "-a==1", "a/b==1", "a[extra]==1", "a@1.0"],
  github_repo: ["a", "a/b/c", "a/..", "../b", "a/b@", "a/b@../../c", "a/b@x/./y", "a/b@x y", "a/b@x?y", "a/b@\ud800"],
  clawhub_skill: ["notes", "a/b@", "a/..@1", "a/b@..", "a/b@1&x=y", "a/b/c@1"],
  raw_url: ["example.com/a", "http://example.com/", "file:///a", "https://", "https://exam\nple.com/"],
  mcp_server: ["npx some-server", "wss://example.com/"],
  inline: ["a"],
  constructor: ["a"],
};

test.each(Object.entries(MALFORMED).flatMap(([type, refs]) => refs.map((ref) => [type, ref])))(
  "%s %j is a 400",
  (type, ref) => {
    expect(() => parseRef(type, ref, [])).toThrow(expect.objectContaining({ status: 400, code: "invalid_request" }));
  },
);

test("a refused URL is not quoted back", () => {
  expect(() => parseRef("raw_url", "https://me:hunter2@example.com/", [])).toThrow(/^(?!.*hunter2).*password/);
});

test("any text is either a 400 or a ref that stays as it is", () => {
  const piece = fc.constantFrom(
    "a",
    "B",
    "1",
    "1.0.0",
    "/",
    "@",
    "==",
    ".",
    ".git",
    "-",
    "+",
    " ",
    "%",
    "https://",
    "é",
  );
  const types = fc.constantFrom("npm_package", "pypi_package", "github_repo", "clawhub_skill", "raw_url");
  const normalise = (type, ref) => {
    try {
      return parseRef(type, ref, []).ref;
    } catch (error) {
      expect(error.status).toBe(400);
    }
  };
  fc.assert(
    fc.property(types, fc.string({ unit: piece, maxLength: 7 }), (type, ref) => {
      const normal = normalise(type, ref);
      if (normal !== undefined) expect(normalise(type, normal)).toBe(normal);
    }),
    { seed: 4, numRuns: 10_000 },
  );
});
