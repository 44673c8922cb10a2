import { gzipSync } from "node:zlib";
import { tarball, zip } from "@cupel/testing/archives";
import { describe, expect, test } from "vitest";
import { anomalies, digest, listHash, open, paths } from "./support/open.ts";

const latin1 = (text) => Buffer.from(text, "latin1");
const utf16 = (text) => Buffer.from(text, "utf16le");
const noise = Buffer.concat(Array.from({ length: 200 }, (_, index) => Buffer.from(digest(`${index}`), "hex")));
const png = Buffer.concat([latin1("\x89PNG\r\n\x1a\n\0\0\0\rIHDR"), noise]);
const textOf = async (name, bytes) => (await open("file", bytes, { name })).members[0].text;

describe("text", () => {
  const line = "echo café ok\n";

  test.each([
    ["UTF-8 with a mark", Buffer.from(`\ufeff${line}`)],
    ["UTF-16LE", utf16(line)],
    ["UTF-16BE", utf16(line).swap16()],
    ["UTF-16LE with a mark", utf16(`\ufeff${line}`)],
    ["UTF-16BE with a mark", utf16(`\ufeff${line}`).swap16()],
    ["UTF-32LE with a mark", Buffer.from(Uint32Array.from(`\ufeff${line}`, (char) => char.charCodeAt(0)).buffer)],
    ["Latin-1", latin1(line)],
  ])("%s is decoded", async (_, bytes) => {
    expect(await textOf("notes", bytes)).toBe(line);
  });

  test.each([
    ["a NUL", "notes", "run() \0"],
    ["NUL padding", "data.bin", `run();${"\0".repeat(5000)}`],
    ["a payload after a shebang", "setup", Buffer.concat([latin1("#!/bin/sh\nrun()\n"), noise])],
    ["noise in a comment", "logo.gif", Buffer.concat([latin1("GIF89a=1;/*"), noise, latin1("*/run()")])],
    ["noise in a string", "logo.png", Buffer.concat([latin1("x=`"), noise, latin1("`;run()")])],
    ["a script's name", "a.js", Buffer.concat([noise, latin1("run()")])],
    ["wide text in a comment", "a.js", Buffer.concat([latin1("/*"), utf16("padding ".repeat(99)), latin1("*/run()")])],
    ["a false byte order mark", "a.sh", latin1("\xff\xfe\necho one; run()\n")],
    ["a NUL inside a shell word", "a.sh", "ru\0n()"],
  ])("a script with %s is still read", async (_, name, bytes) => {
    expect(await textOf(name, bytes)).toContain("run()");
  });

  test("one bad byte does not hide invisible characters", async () => {
    expect(await textOf("a.md", Buffer.concat([Buffer.from("a\u{e0041}"), Buffer.of(0xff)]))).toContain("\u{e0041}");
  });

  test.each([
    ["logo.png", png],
    ["font.woff2", Buffer.concat([latin1("wOF2\0\x01\0\0"), noise])],
    ["._index.js", latin1("\0\x05\x16\x07\0\x02\0\0Mac OS X")],
  ])("%s is binary, and is not unread", async (name, bytes) => {
    expect(await open("file", bytes, { name })).toMatchObject({ members: [{ text: null }], unread: [] });
  });
});

describe("nested archives", () => {
  test("are opened one level and stay out of the hash", async () => {
    const inner = await tarball({ "package.json": "{}", "deep.zip": await zip({ "x.js": "x" }) });
    const files = { "vendor/dep.dat": inner, "run.js.gz": gzipSync("run()") };
    const artifact = await open("npm", tarball(files));
    expect(artifact.targetHash).toBe(listHash(files));
    expect(artifact.members.slice(2)).toMatchObject([
      { path: "vendor/dep.dat!/package/package.json", root: "vendor/dep.dat!/package/", role: "nested" },
      { path: "vendor/dep.dat!/package/deep.zip", text: null },
      { path: "run.js.gz!/run.js", text: "run()" },
    ]);
    expect(artifact.unread).toMatchObject([{ file: "vendor/dep.dat!/package/deep.zip" }]);
  });

  test("a single file that is an archive is hashed whole and opened", async () => {
    const bytes = await tarball([{ name: "a.js" }, { name: "../b.js" }]);
    const artifact = await open("file", bytes, { name: "x.tgz" });
    expect(artifact).toMatchObject({ targetHash: `sha256:${digest(bytes)}`, multiFile: false });
    expect(paths(artifact, "nested")).toEqual(["x.tgz!/a.js", "x.tgz!/../b.js"]);
    expect(anomalies(artifact)).toEqual(["path_traversal x.tgz!/../b.js"]);
  });

  test("a zip behind an image is found", async () => {
    const artifact = await open("file", Buffer.concat([png, await zip({ "x.py": "x" })]), { name: "logo.png" });
    expect(paths(artifact, "nested")).toEqual(["logo.png!/x.py"]);
  });

  test.each([
    ["xz", "\xfd7zXZ\0"],
    ["bzip2", "BZh91AY&SY"],
    ["7z", "7z\xbc\xaf\x27\x1c"],
    ["rar", "Rar!\x1a\x07\0"],
    ["asar", `\x04${"\0".repeat(15)}{"files":{}}`],
    ["not opened", "PK\x03\x04"],
    ["not opened", "\x1f\x8b\x08"],
  ])("is unread: %s", async (reason, magic) => {
    const artifact = await open("npm", tarball({ "data.bin": Buffer.concat([latin1(magic), noise]) }));
    expect(artifact.unread).toEqual([{ file: "data.bin", reason: expect.stringContaining(reason) }]);
  });
});
