import { deflateRawSync, gzipSync } from "node:zlib";
import { MiB } from "@cupel/contract";
import { paxBody, TAR_END, tar, tarball, tarRecord, zip } from "@cupel/testing/archives";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ZipFile } from "yazl";
import { openArtifact } from "../src/index.ts";
import { hiddenFrom, openOrRefuse, seenByNpm } from "./support/compare.ts";
import { damaged, oddTar, oddZip } from "./support/odd-archives.ts";
import { anomalies, listHash, open, paths, refusal, texts } from "./support/open.ts";
import { rawZip, unicodeName } from "./support/raw-zip.ts";

const first = tarRecord({ name: "p/a.js", content: "a" });
const hidden = tarRecord({ name: "p/hidden.js", content: "hidden" });
const pax = (records, flag = "x") => tarRecord({ name: "pax", flag, content: paxBody(records) });
const rawPax = (bytes) => tarRecord({ name: "pax", flag: "x", content: Buffer.from(bytes, "latin1") });
const longName = (name) => tarRecord({ name: "././@LongLink", flag: "L", content: `${name}\0` });
const joined = (...records) => Buffer.concat([...records, TAR_END]);

describe("tar", () => {
  test("hides nothing that npm's parser finds", async () => {
    let compared = 0;
    await fc.assert(
      fc.asyncProperty(fc.oneof(oddTar, damaged(oddTar)), async (bytes) => {
        const artifact = await openOrRefuse("npm", bytes);
        if (!artifact) return;
        compared++;
        expect(hiddenFrom(artifact, await seenByNpm(bytes), { losesFirstSegment: true })).toEqual([]);
      }),
      { seed: 1, numRuns: 1000 },
    );
    expect(compared).toBeGreaterThan(300);
  });

  test("follows long names and sizes, even when the short name ends like a folder", async () => {
    const sized = [pax({ path: "p/long.js", size: "3" }), tarRecord({ name: "p/cut/", content: "abc", size: 0 })];
    const artifact = await open("sdist", joined(...sized, longName("p/gnu.js"), first));
    expect(artifact).toMatchObject({ targetHash: listHash({ "long.js": "abc", "gnu.js": "a" }), unread: [] });
  });

  test.each([
    ["one empty block", [Buffer.alloc(512), hidden]],
    ["an invalid header", [Buffer.alloc(512, "x"), hidden]],
    ["a link with a body", [tarRecord({ name: "p/l", flag: "2", linkname: "a.js", content: hidden })]],
    ["a file with a link name", [tarRecord({ name: "p/f", linkname: "x", content: hidden })]],
  ])("a file behind %s is read for npm, and refused elsewhere", async (_, records) => {
    const artifact = await open("npm", joined(first, ...records));
    expect(texts(artifact)).toContain("hidden");
    expect(artifact.unread[0].reason).toMatch(/extractors disagree/);
    await expect(open("sdist", joined(first, ...records))).rejects.toMatchObject(refusal("ambiguous_archive"));
  });

  test.each([
    ["two long names", [pax({ path: "p/x" }), longName("p/y"), hidden]],
    ["a size that may cover the next header", [pax({ size: "0" }), longName("p/y"), hidden]],
    ["a record inside a value", [pax({ comment: `x\n${paxBody({ path: "p/y" })}` }), hidden]],
    ["a long name on an entry of an odd type", [longName("p/y"), tarRecord({ name: "", flag: "V", content: hidden })]],
    ["a size on an entry of an odd type", [pax({ size: "1024" }), tarRecord({ name: "p/v", flag: "V" }), hidden]],
    ["a name that is not UTF-8", [rawPax("15 path=p/\xc7.js\n"), hidden]],
    ["a name that a chunk may split", [pax({ comment: "x".repeat(500), path: "p/é.js" }), hidden]],
    ["a global name", [pax({ path: "p/y" }, "g"), hidden]],
    ["a sparse name", [pax({ "GNU.sparse.name": "p/y" }), hidden]],
    ["a folder's name on a file", [tarRecord({ name: "p/d/", content: hidden })]],
  ])("%s is refused", async (_, records) => {
    await expect(open("npm", joined(first, ...records))).rejects.toMatchObject(refusal("ambiguous_archive"));
  });

  test("an accented name and a binary attribute are ordinary", async () => {
    const header = rawPax("16 path=p/\xc3\xa9.js\n21 SCHILY.xattr.a=\xff\xfe\n");
    const artifact = await open("npm", joined(header, first));
    expect([paths(artifact), artifact.unread]).toEqual([["é.js"], []]);
  });

  test("files after the end marker are analyzed but not hashed", async () => {
    const artifact = await open("upload", Buffer.concat([joined(first), joined(hidden)]));
    expect([paths(artifact), paths(artifact, "shadowed")]).toEqual([["a.js"], ["hidden.js"]]);
    expect(artifact.unread).toEqual([{ file: "sample", reason: "data follows the end of the archive" }]);
  });

  test.each([
    ["a folder with a size", tarRecord({ name: "p/d", flag: "5", size: 512 })],
    ["a cut body", tarRecord({ name: "p/cut", size: 4096 })],
    ["a cut header", tarRecord({ name: "pax", flag: "x", size: 4096 })],
  ])("%s after the end marker does not stall the reader", async (_, record) => {
    expect(texts(await open("npm", Buffer.concat([joined(first), hidden, record])))).toEqual(["a", "hidden"]);
  });

  test("gzip members are joined, and one behind padding is refused", async () => {
    const [head, rest] = [gzipSync(first), gzipSync(joined(hidden))];
    expect(paths(await open("npm", Buffer.concat([head, rest, Buffer.alloc(9)])))).toEqual(["a.js", "hidden.js"]);
    const padded = Buffer.concat([head, Buffer.alloc(1), rest]);
    await expect(open("sdist", padded)).rejects.toMatchObject(refusal("ambiguous_archive"));
  });
});

describe("zip", () => {
  const a = { name: "a.py", content: "a" };
  const b = { name: "b.py", content: "hidden" };

  test.each([
    ["ambiguous_archive", "names that differ", rawZip([{ ...a, local: { name: "b.py" } }])],
    ["ambiguous_archive", "sizes that differ", rawZip([{ ...a, local: { compressedSize: 1 } }])],
    ["ambiguous_archive", "a second name", rawZip([{ ...a, extra: unicodeName("a.py", "a.pth") }])],
    ["ambiguous_archive", "a NUL in a name", rawZip([{ ...a, name: "a.pth\0.txt" }])],
    ["ambiguous_archive", "overlapping entries", rawZip([a, { ...a, offset: 0 }])],
    ["ambiguous_archive", "a short count", rawZip([a, b], { count: 1 })],
    [
      "ambiguous_archive",
      "data after a stream",
      rawZip([{ ...a, body: Buffer.concat([deflateRawSync("a"), rawZip([b])]) }]),
    ],
    ["corrupt_archive", "an understated size", rawZip([{ ...b, size: 1 }])],
    ["corrupt_archive", "a wrong checksum", rawZip([{ ...a, crc: 1 }])],
    ["encrypted_archive", "an encrypted member", rawZip([a, { ...b, flags: 1 }])],
    ["unsupported_archive", "bzip2", rawZip([{ ...a, method: 12 }])],
  ])("%s: %s", async (code, _, bytes) => {
    await expect(open("wheel", bytes)).rejects.toMatchObject(refusal(code));
  });

  test("an entry that the directory omits is analyzed and reported", async () => {
    const artifact = await open("wheel", rawZip([a, { ...b, unlisted: true }]));
    expect(paths(artifact, "shadowed")).toEqual(["b.py"]);
    expect(artifact.unread).toHaveLength(1);
  });

  test("the old copy that an update in place leaves is analyzed, and is no alarm", async () => {
    const artifact = await open("wheel", rawZip([{ ...a, content: "old", unlisted: true }, a]));
    expect(texts(artifact)).toEqual(["a", "old"]);
    expect(artifact).toMatchObject({ unread: [], anomalies: [] });
  });

  test("a link entry is a file to pip, and a link in an upload", async () => {
    const bytes = rawZip([a, { name: "x.pth", content: "../../x", mode: 0o120777 }]);
    expect(paths(await open("wheel", bytes))).toEqual(["a.py", "x.pth"]);
    const upload = await open("upload", bytes);
    expect([paths(upload), anomalies(upload)]).toEqual([["a.py"], ["link_escape x.pth"]]);
  });

  test("zip64 and a long comment are read", async () => {
    const archive = new ZipFile();
    archive.addBuffer(Buffer.from("a"), "a.py", { forceZip64Format: true });
    archive.end({ forceZip64Format: true, comment: "c".repeat(500) });
    const artifact = await open("wheel", Buffer.concat(await archive.outputStream.toArray()));
    expect([texts(artifact), artifact.unread]).toEqual([["a"], []]);
  });

  test("any damage gives an artifact or a 422", async () => {
    const sample = fc.sample(fc.oneof(oddZip, damaged(oddZip)), { seed: 1, numRuns: 600 });
    const opened = (await Promise.all(sample.map((bytes) => openOrRefuse("upload", bytes)))).filter(Boolean);
    expect(opened.length).toBeGreaterThan(50);
    expect(opened.length).toBeLessThan(sample.length);
  });
});

describe("limits", () => {
  const zeros = gzipSync(Buffer.alloc(16 * MiB));
  const sized = (size) => gzipSync(tarRecord({ name: "p/zeros", size }));
  const bomb = Buffer.concat([sized(1024 * MiB), ...Array(64).fill(zeros)]);

  test("an archive cut short anywhere never looks complete", async () => {
    const files = { "a.js": "a".repeat(600), "b.js": "b" };
    const plain = (await tar(files)).subarray(0, -TAR_END.length + 511);
    for (const whole of [plain, await tarball(files), await zip(files)]) {
      for (let length = 0; length < whole.length; length += whole === plain ? 16 : 1) {
        const artifact = await openOrRefuse("upload", whole.subarray(0, length));
        expect(artifact?.unread.length ?? "refused").not.toBe(0);
      }
    }
  });

  test("a bomb is refused, or unread when nested", async () => {
    await expect(open("npm", bomb)).rejects.toMatchObject(refusal("archive_too_large"));
    const artifact = await open("npm", tarball({ "a.js": "a", "bomb.tgz": bomb }));
    expect(artifact.unread).toEqual([{ file: "bomb.tgz", reason: expect.stringContaining("512 MiB") }]);
  });

  test("too many members are refused", async () => {
    const bytes = Buffer.alloc(100_001 * 512, tarRecord({ name: "p/a" }));
    await expect(open("npm", bytes)).rejects.toThrow("100000 members");
  });

  test("the wheels that do not fit are left out of a release, by name", async () => {
    const artifact = await openArtifact([
      { name: "a.whl", layout: "wheel", bytes: await zip({ "a.py": "1", "b.py": "2" }) },
      { name: "b.whl", layout: "wheel", bytes: rawZip([{ name: "big", content: "", size: 512 * MiB }]) },
    ]);
    expect(paths(artifact)).toEqual(["a.whl/a.py", "a.whl/b.py"]);
    expect(artifact.unread).toMatchObject([{ file: "b.whl" }]);
  });

  test("a file past 16 MiB is hashed and unread", async () => {
    const files = { "big.js": Buffer.alloc(16 * MiB + 1, "a"), "a.js": "a" };
    const artifact = await open("npm", tar(files));
    expect(artifact).toMatchObject({ targetHash: listHash(files), unread: [{ file: "big.js" }] });
    expect(artifact.members[0]).toMatchObject({ bytes: null, text: null, size: 16 * MiB + 1 });
  });

  test("a program past 16 MiB is unread only as native code", async () => {
    const program = Buffer.alloc(16 * MiB + 1).fill("\x7fELF", 0, 4);
    const artifact = await open("npm", tar({ tool: program, "a.js": "a" }));
    expect(artifact.unread).toEqual([{ file: "tool", reason: "native code" }]);
    expect(artifact.members[0].largeProgram.length).toBe(program.length);
  });
});
