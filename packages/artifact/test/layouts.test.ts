import { tar, tarball, zip } from "@cupel/testing/archives";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { hashMembers, hashText, openArtifact } from "../src/index.ts";
import { anomalies, digest, listHash, open, paths, refusal, texts } from "./support/open.ts";

const FILES = { "a.js": "one", "lib/b.js": "two" };
const link = (name, linkname, type = "symlink") => ({ name, linkname, type });

describe("target_hash", () => {
  test("is the same for the same files in any order, format and top folder", async () => {
    const segment = fc.stringMatching(/^[a-zé ～😀-]{1,60}$/u);
    const path = fc.array(segment, { minLength: 1, maxLength: 4 }).map((segments) => `${segments.join("/")}.x`);
    await fc.assert(
      fc.asyncProperty(fc.dictionary(path, fc.uint8Array(), { minKeys: 1 }), async (some) => {
        const files = { ...some, TOP: "1" };
        const reversed = Object.fromEntries(Object.entries(files).reverse());
        const opened = await Promise.all([
          open("npm", tarball(files)),
          open("sdist", tarball(reversed, { prefix: "demo-1.0/" })),
          open("wheel", zip(reversed)),
          open("upload", tar(files, { prefix: "./" })),
          open("upload", tarball(files, { prefix: "./work/" })),
        ]);
        for (const artifact of opened) expect(artifact.targetHash).toBe(listHash(files));
        expect(hashMembers(opened[0].members)).toBe(listHash(files));
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  test("of one member follows the single-file rule", async () => {
    const artifact = await open("npm", tarball({ "a.js": "é" }));
    expect(artifact).toMatchObject({ targetHash: `sha256:${digest("é")}`, multiFile: false });
    expect(hashText("é")).toBe(artifact.targetHash);
  });

  test("cannot be borrowed by a file that spells out a member list", async () => {
    const list = `a.js\n${digest("one")}\nlib/b.js\n${digest("two")}\n`;
    expect(hashText(list)).toBe(listHash(FILES));
    await expect(open("file", list)).rejects.toMatchObject(refusal("ambiguous_hash"));
    await expect(open("upload", zip({ list }))).rejects.toMatchObject(refusal("ambiguous_hash"));
    expect((await open("file", `${list}more`)).members).toHaveLength(1);
  });

  test("leaves out what ClawHub generates, at the top only", async () => {
    const own = { "SKILL.md": "s", "docs/_meta.json": "{}" };
    const artifact = await open("clawhub", zip({ ...own, "_meta.json": "{}", "skill-card.md": "c" }));
    expect(artifact.targetHash).toBe(listHash(own));
    expect(artifact.members).toHaveLength(2);
  });

  test("keeps a shared folder in a wheel, and unshared ones in an upload", async () => {
    expect(paths(await open("wheel", zip({ "p/a": "1", "p/b": "2" })))).toEqual(["p/a", "p/b"]);
    expect(paths(await open("upload", zip({ "p/a": "1", "q/b": "2" })))).toEqual(["p/a", "q/b"]);
  });
});

describe("paths", () => {
  const copies = [
    { name: "package/a.js", content: "first" },
    { name: "other/./a.js", content: "last" },
    { name: "package/b.js", content: "same" },
    { name: "package/b.js", content: "same" },
  ];

  test("the last duplicate is hashed, and a differing one is analyzed and flagged", async () => {
    const artifact = await open("npm", tarball(copies));
    expect(artifact.targetHash).toBe(listHash({ "a.js": "last", "b.js": "same" }));
    expect(artifact.members[0]).toMatchObject({ path: "a.js", text: "first", role: "shadowed" });
    expect(anomalies(artifact)).toEqual(["duplicate_path a.js"]);
  });

  test("an entry outside any folder is read, but does not replace what npm installs", async () => {
    const artifact = await open("npm", tarball([copies[0], { name: "a.js", content: "x" }, { name: "c.js" }]));
    expect(artifact.targetHash).toBe(listHash({ "a.js": "first", "c.js": "" }));
    expect(paths(artifact, "shadowed")).toEqual(["a.js"]);
  });

  test.each([
    ["duplicate_path", "upload", copies.slice(2)],
    ["invalid_path", "npm", [{ name: "package/a\nb" }]],
    ["invalid_path", "npm", [{ name: `package/${"a".repeat(5000)}` }]],
    ["empty_archive", "npm", [{ name: "package/", type: "directory" }]],
  ])("%s refuses an archive of layout %s", async (code, layout, entries) => {
    await expect(open(layout, tarball(entries))).rejects.toMatchObject(refusal(code));
  });

  test.each(["p/../../x", "/etc/x", "../x", "p/..\\..\\x", "p/C:\\x"])("%s is traversal, and is read", async (name) => {
    const artifact = await open("npm", tarball([{ name, content: "seen" }]));
    expect(artifact.anomalies).toMatchObject([{ kind: "path_traversal" }]);
    expect(texts(artifact)).toEqual(["seen"]);
  });

  test("a file that overwrites another where case is ignored is read under both names", async () => {
    const artifact = await open("npm", tarball({ "package.json": "{}", "PACKAGE.JSON": "[]" }));
    expect(artifact.members.at(-1)).toMatchObject({ path: "package.json", text: "[]", role: "shadowed" });
    expect(artifact.anomalies).toEqual([]);
  });
});

describe("links", () => {
  const file = { name: "p/notes.txt", content: "code" };

  test.each([
    [[link("p/l", "/etc/passwd")], ["link_escape l"]],
    [[link("p/d/l", "../../x")], ["link_escape d/l"]],
    [[link("p/l", "../../x", "link")], ["link_escape l"]],
    [[link("p/here", "."), link("p/up", "here/..")], ["link_escape up"]],
    [[link("p/d", "."), { name: "p/d/setup.py" }], ["path_traversal d/setup.py"]],
    [[link("p/notes.txt", "other")], ["duplicate_path notes.txt"]],
    [[link("p/d/l", "../notes.txt"), link("p/a", "b"), link("p/b", "a")], []],
  ])("%j", async (entries, expected) => {
    expect(anomalies(await open("sdist", tarball([file, ...entries])))).toEqual(expected);
  });

  test.each([link("p/setup.py", "notes.txt"), link("p/setup.py", "p/notes.txt", "link")])(
    "a $type gives its file a second name for the rules, and stays out of the hash",
    async (entry) => {
      const artifact = await open("sdist", tarball([file, entry]));
      expect(artifact.members[1]).toMatchObject({ path: "setup.py", text: "code", role: "shadowed" });
      expect(artifact.targetHash).toBe(hashText("code"));
    },
  );
});

describe("a PyPI release", () => {
  test("puts each file's name before its paths, the sdist first", async () => {
    const artifact = await openArtifact([
      { name: "a-1-py3.whl", layout: "wheel", bytes: await zip({ "a.py": "1" }) },
      { name: "a-1.zip", layout: "sdist", bytes: await zip({ "a-1/a.py": "1" }) },
    ]);
    expect(artifact.targetHash).toBe(listHash({ "a-1.zip/a.py": "1", "a-1-py3.whl/a.py": "1" }));
    expect(artifact.members.map((member) => member.root)).toEqual(["a-1.zip/", "a-1-py3.whl/"]);
  });

  test("names the file that is broken", async () => {
    const good = { name: "a.whl", layout: "wheel", bytes: await zip(FILES) };
    const opening = openArtifact([good, { ...good, name: "b.whl", bytes: good.bytes.subarray(0, 60) }]);
    await expect(opening).rejects.toMatchObject({ code: "corrupt_archive", message: expect.stringMatching(/^b\.whl/) });
  });
});

describe("a GitHub archive", () => {
  const commit = "ab".repeat(20);
  const repository = (files, extra) =>
    open("github", tarball({ ...FILES, ...files }, { prefix: "o-r-1/", paxGlobal: { comment: commit } }), extra);
  const unreadFiles = (artifact) => artifact.unread.map((note) => note.file);

  test("gives its commit", async () => {
    expect(await repository({})).toMatchObject({ commit, targetHash: listHash(FILES), unread: [] });
  });

  test.each([
    [{ ".gitmodules": "" }, [".gitmodules"]],
    [{ "lib/.gitattributes": "x export-ignore\r\n" }, ["lib/.gitattributes"]],
    [{ ".gitattributes": "v.py\texport-subst" }, [".gitattributes"]],
    [{ ".gitattributes": "# x export-ignore\n* text=auto\ny -export-ignore" }, []],
    [{ "run.js": "version https://git-lfs.github.com/spec/v1\n" }, ["run.js"]],
  ])("with %j leaves %j unread", async (files, expected) => {
    expect(unreadFiles(await repository(files))).toEqual(expected);
  });

  test("reports the files that only the tree listing shows", async () => {
    expect(unreadFiles(await repository({}, { expectedPaths: ["a.js", "hidden.js"] }))).toEqual(["hidden.js"]);
  });

  test("gives one folder, untouched by what lies outside it", async () => {
    const files = { "lib/c.js": "3", "library/d.js": "4", "odd\nname": "", ".gitmodules": "path = vendor/x" };
    const artifact = await repository(files, { subdirectory: "./lib/", expectedPaths: ["lib/gone", "gone"] });
    expect(artifact.targetHash).toBe(listHash({ "b.js": "two", "c.js": "3" }));
    expect(unreadFiles(artifact)).toEqual(["gone"]);
    await expect(repository({}, { subdirectory: "none" })).rejects.toMatchObject(refusal("empty_archive"));
  });
});
