import { advisory, vulnerability, withdrawn } from "@cupel/testing/osv";
import { expect, test } from "vitest";
import { readRecord } from "../src/sync/record.ts";
import { sha256 } from "./helpers.ts";

const read = (record, ecosystem = "npm") => readRecord(ecosystem, Buffer.from(JSON.stringify(record)));
const namesOf = (record, ecosystem = "npm") => [...read(record, ecosystem).packages.keys()];

test("only live MAL- records and CWE-506 advisories name packages", () => {
  expect(namesOf(advisory("bad"))).toEqual(["npm:bad"]);
  expect(namesOf(vulnerability("hijacked", { cweIds: ["CWE-829", "CWE-506"] }))).toEqual(["npm:hijacked"]);
  expect(namesOf(vulnerability("buggy"))).toEqual([]);
  expect(namesOf({ ...withdrawn(advisory("cleared")), affected: undefined })).toEqual([]);
});

test("PyPI names fold, npm names do not, and other ecosystems are left to their own feed", () => {
  expect(namesOf(advisory("Bad_.Name", { ecosystem: "PyPI" }), "PyPI")).toEqual(["PyPI:bad-name"]);
  expect(namesOf(advisory("JSONStream"))).toEqual(["npm:JSONStream"]);
  expect(namesOf(advisory("bad", { ecosystem: "PyPI" }))).toEqual([]);
});

test("every entry for a package counts, and GIT ranges do not", () => {
  const record = advisory("bad", { versions: ["1.0.0"] });
  record.affected.push({
    ...record.affected[0],
    versions: ["2.0.0"],
    ranges: [{ type: "GIT", events: [{ introduced: "0" }] }],
  });
  expect(read(record).packages.get("npm:bad")).toEqual({ versions: ["1.0.0", "2.0.0"], ranges: [] });
});

test.each([
  ["no object", []],
  ["no time", { ...advisory("bad"), modified: "yesterday" }],
  ["an id that is a path", advisory("bad", { id: "MAL-1/../x" })],
  ["no packages", { ...advisory("bad"), affected: [] }],
  ["a NUL in the name", advisory("b\0d")],
  ["versions that are no list", advisory("bad", { versions: "1.0.0" })],
])("a record with %s is unreadable", (_, record) => expect(read(record)).toBeUndefined());

test("odd optional fields do not cost the record", () => {
  const odd = { ...advisory("bad", { iocs: { urls: [7, null], domains: "x" } }), aliases: 3, summary: "a\0\x1b[2Jb" };
  expect(read(odd)).toMatchObject({ aliases: [], indicators: [], summary: "a\\u{0}\\u{1b}[2Jb" });
});

test("shared and local addresses are left out; tenants and whole URLs stay", () => {
  const iocs = {
    domains: ["Bad[.]Example.", "api.ipify.org", "discord.com", "herokuapp.com", "oastify.com", "t1.oastify.com"],
    ip_addresses: ["203.0.113.9:443", "127.0.0.1", "169.254.169.254", "10.0.0.1", "8.8.8.8"],
    urls: [
      "hxxps://bad.example/a/",
      "https://pastebin.com/raw/InertInert",
      "https://api.ipify.org/?format=json",
      "https://discord.com/api/v10/webhooks/",
      "https://api.github.com/user/repos",
      "https://api.telegram.org/bot",
      "http://169.254.169.254/latest/meta-data/",
    ],
  };
  expect(read(advisory("bad", { iocs })).indicators).toEqual([
    "domain:bad.example",
    "domain:t1.oastify.com",
    "ip:203.0.113.9",
    "url:bad.example/a",
    "url:pastebin.com/raw/InertInert",
  ]);
});

test("payloads and archives are proof, cited files are evidence, and ordinary files are neither", () => {
  const file = (path, content) => ({ path, digests: { sha256: sha256(content) } });
  const record = advisory("bad", {
    iocs: { files: [file("payload.js", "payload"), file("LICENSE", "licence"), file("pkg/__init__.py", "")] },
    indicators: {
      evidence_files: ["lib/util.js", "pyproject.toml"].map((path) => ({ path, sha256: sha256(path) })),
      package_integrity: [{ filename: "bad-1.0.0.tgz", hashes: { sha256: sha256("archive") } }],
    },
  });
  record.database_specific["malicious-packages-origins"] = [{ sha256: sha256("report") }];
  expect(read(record).indicators).toEqual([
    `sha256:${sha256("payload")}`,
    `sha256:${sha256("archive")}`,
    `evidence:${sha256("lib/util.js")}`,
  ]);
});
