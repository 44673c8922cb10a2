import { createHash } from "node:crypto";
import { MiB } from "@cupel/contract";
import { identityOf } from "@cupel/sources";
import { startPypi } from "@cupel/testing/pypi";
import { answer } from "@cupel/testing/tls";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { daysAgo, failure, sourcesWith } from "./harness.ts";

const pypi = await startPypi();
const sources = await sourcesWith({ pypiUrl: pypi.url });
const fetch = (ref, context) => sources.fetch("pypi_package", ref, context);
const code = { "tool/__init__.py": "" };
afterAll(() => pypi.close());

test("any spelling finds the release: its sdist first, then its wheels by name", async () => {
  const wheels = { "py3-none-any": code, "cp312-cp312-win32": code };
  const files = await pypi.publish({ name: "My.Tool", version: "1.0.0rc1", sdist: code, wheels, owner: "maker" });
  const { parts, origin } = await fetch("my_TOOL==v1.0-RC.1");
  const names = [
    "my_tool-1.0.0rc1.tar.gz",
    "my_tool-1.0.0rc1-cp312-cp312-win32.whl",
    "my_tool-1.0.0rc1-py3-none-any.whl",
  ];
  expect(parts).toEqual(
    names.map((name, at) => ({ name, layout: at ? "wheel" : "sdist", oneOfSeveral: true, bytes: files[name] })),
  );
  expect(origin).toMatchObject({
    target: { ref: "my-tool==1.0.0rc1" },
    identity: { ecosystem: "PyPI", name: "my-tool", version: "1.0.0rc1", pinned: true },
    publisher: "maker",
    publisherIds: ["pypi:maker"],
    publishedAt: "2020-01-01T00:00:00.000000Z",
    files: names,
    notes: [],
    unread: [],
  });
  expect((await fetch("my-tool")).origin.identity).toMatchObject({ version: "1.0.0rc1", pinned: false });
});

test("a mirror that matches versions by their text is asked in its own spelling", async () => {
  await pypi.publish({ name: "literal", version: "2.0.0", sdist: code });
  pypi.intercept("/literal/2/json", answer(404));
  expect((await fetch("literal==2")).origin.target.ref).toBe("literal==2.0.0");
});

test("a wheel added later changes the digest", async () => {
  await pypi.publish({ name: "growing", version: "1.0", sdist: code });
  const { digest } = await fetch("growing==1.0");
  expect((await fetch("growing==1.0")).digest).toBe(digest);
  await pypi.publish({ name: "growing", version: "1.0", wheels: { "py3-none-any": code } });
  expect((await fetch("growing==1.0")).digest).not.toBe(digest);
});

test("files past the limit, and kinds that are not read, are reported unread", async () => {
  await pypi.publish({
    name: "big",
    version: "1.0",
    sdist: code,
    wheels: { a: code, b: code, c: code },
    uploads: { "big-1.0-py2.7.egg": Buffer.from("egg") },
    listed: { "big-1.0-a.whl": { size: 100 * MiB }, "big-1.0-b.whl": { size: 100 * MiB } },
  });
  const { origin } = await fetch("big==1.0");
  expect(origin.files).toEqual(["big-1.0.tar.gz", "big-1.0-a.whl", "big-1.0-c.whl"]);
  expect(origin.unread.map(({ file }) => file)).toEqual(["big-1.0-py2.7.egg", "big-1.0-b.whl"]);

  await pypi.publish({ name: "big", version: "2.0", sdist: code, listed: { "big-2.0.tar.gz": { size: 129 * MiB } } });
  const error = await failure(fetch("big"));
  expect([error.code, identityOf(error).version]).toEqual(["download_too_large", "2.0"]);
});

test.each([{ sha256: "0".repeat(64) }, { md5: "0".repeat(32) }])("the wrong digest %j is a 422", async (digests) => {
  const name = Object.keys(digests)[0];
  await pypi.publish({ name, version: "1.0", sdist: code, listed: { [`${name}-1.0.tar.gz`]: { digests } } });
  const resolution = await sources.resolve("pypi_package", `${name}==1.0`);
  expect(resolution.digest !== undefined).toBe(name === "sha256");
  expect((await failure(resolution.download())).code).toBe("integrity_mismatch");
});

test("a quarantine, a missing version and a missing project are told apart", async () => {
  await pypi.publish({ name: "held", version: "1.0", sdist: code });
  expect((await failure(fetch("held==9"))).code).toBe("version_not_found");
  expect((await failure(fetch("absent==1.0"))).code).toBe("package_not_found");
  pypi.setStatus("held", "quarantined");
  const error = await failure(fetch("held==1.0"));
  expect(error).toMatchObject({ status: 422, code: "package_quarantined" });
  expect(identityOf(error)).toEqual({ ecosystem: "PyPI", name: "held", version: "1.0", pinned: true });
});

test("a yanked release is scanned and noted, and a lookup asks for no history", async () => {
  await pypi.publish({ name: "reqeusts", version: "1.0", sdist: code, provenance: true, publishedAt: daysAgo(10.5) });
  await pypi.publish({ name: "reqeusts", version: "1.1", sdist: code, yanked: "broken", publishedAt: daysAgo(0.01) });
  pypi.setStatus("reqeusts", "archived");
  expect((await fetch("reqeusts==1.1", { reputation: false })).origin.notes).toEqual([]);
  expect(pypi.count("/simple/reqeusts")).toBe(0);
  expect((await fetch("reqeusts==1.1")).origin.notes).toEqual([
    "This release is new: it was published less than an hour ago.",
    "The package is new: it was created 10 days ago.",
    "The project is marked as archived.",
    expect.stringContaining("Provenance was lost: reqeusts-1.0.tar.gz"),
    expect.stringContaining("popular package requests"),
    'This release is yanked: "broken"',
  ]);
});

test("a mirror without the Simple API's JSON still serves a scan", async () => {
  await pypi.publish({ name: "plain", version: "1.0", sdist: code });
  pypi.intercept("/simple/plain", answer(200, "<html>"));
  expect((await fetch("plain==1.0")).parts).toHaveLength(1);
});

describe("a scan of some of a release's files", async () => {
  const TAGS = [
    "cp311-cp311-manylinux_2_17_x86_64.manylinux2014_x86_64",
    "cp312-cp312-manylinux_2_28_x86_64",
    "cp313-cp313-manylinux_2_28_x86_64",
    "cp313-cp313t-manylinux_2_28_x86_64",
    "cp312-cp312-manylinux_2_28_aarch64",
    "cp312-cp312-musllinux_1_2_x86_64",
    "cp39-abi3-macosx_11_0_universal2",
    "cp312-cp312-win_amd64",
    "pp310-pypy310_pp73-manylinux_2_28_x86_64",
  ];
  const wheels = Object.fromEntries(TAGS.map((tag) => [tag, { "tool/__init__.py": `# ${tag}` }]));
  const files = await pypi.publish({ name: "many", version: "1.0", sdist: code, wheels });
  const [sdist, wheel] = ["many-1.0.tar.gz", (at) => `many-1.0-${TAGS[at]}.whl`];
  const hashOf = (name) => createHash("sha256").update(files[name]).digest("hex");
  const taken = async (choice) => (await fetch("many==1.0", { choice })).origin.files;

  test.each([
    ["linux-x86_64-cp311", [0]],
    ["linux-x64-cp312", [1]],
    ["linux-x86_64-cp313t", [3]],
    ["linux-x86_64", [2]],
    ["linux-x86_64-cp38", [2]],
    ["linux-arm64-cp312", [4]],
    ["musllinux-x86_64-cp312", [5]],
    ["macos-arm64-cp312", [6]],
    ["windows-x86_64-cp312", [7]],
    ["linux-riscv64", []],
  ])("takes the sdist and the wheels for %s", async (platform, wanted) => {
    expect(await taken({ platforms: [platform] })).toEqual([sdist, ...wanted.map(wheel)]);
  });

  test("keeps to what a lockfile pins, and says which files it is about", async () => {
    const hashes = [wheel(1), wheel(7)].map((name) => `sha256:${hashOf(name)}`);
    const { origin } = await fetch("many==1.0", { choice: { platforms: ["linux-x86_64-cp311"], hashes } });
    expect(origin).toMatchObject({ target: { files: [wheel(1)] }, fileHashes: [hashOf(wheel(1))], unread: [] });
    expect(await taken({ platforms: ["macos-arm64"], hashes })).toEqual([wheel(7)]);
    expect((await fetch("many==1.0")).origin.target).toEqual({ type: "pypi_package", ref: "many==1.0" });
  });

  test("takes files by name, and refuses a name that the release lacks", async () => {
    expect(await taken({ files: [wheel(8), sdist] })).toEqual([sdist, wheel(8)]);
    expect((await failure(taken({ files: ["many-2.0.tar.gz"] }))).code).toBe("file_not_found");
  });

  test("names a wheel that is too large to read", async () => {
    const name = "huge-1.0-py3-none-any.whl";
    const listed = { [name]: { size: 900 * MiB } };
    await pypi.publish({ name: "huge", version: "1.0", sdist: code, wheels: { "py3-none-any": code }, listed });
    const { origin } = await fetch("huge==1.0", { choice: { platforms: ["linux-x86_64"] } });
    expect(origin.unread).toEqual([{ file: name, reason: expect.stringContaining("too large: 900 MiB") }]);
  });
});

test.each(["simple-html", "simple-json"])("a private index that speaks %s alone", async (only) => {
  const index = await startPypi({ only, login: "team:p@ss" });
  onTestFinished(() => index.close());
  const files = await index.publish({
    name: "Our.Lib",
    version: "1.0.0",
    sdist: code,
    wheels: { "py3-none-any": code },
  });
  await index.publish({ name: "Our.Lib", version: "1.1", sdist: code, yanked: "broken" });
  await index.publish({ name: "Our.Lib", version: "2.0rc1", sdist: code });
  const as = (password) => sourcesWith({ pypiUrl: `${index.url.replace("://", `://team:${password}@`)}/simple` });
  const ask = async (ref, allowPrivate, password = "p%40ss") =>
    (await as(password)).fetch("pypi_package", ref, { allowPrivate });

  const { parts, origin } = await ask("our_lib==1", true);
  expect(Object.fromEntries(parts.map(({ name, bytes }) => [name, bytes]))).toEqual(files);
  expect(origin).toMatchObject({ target: { ref: "our-lib==1.0.0" }, private: true });
  expect((await ask("our-lib", true)).origin.target.ref).toBe("our-lib==1.0.0");
  expect((await failure(ask("our-lib==1", false))).code).toBe("package_not_found");
  expect((await failure(ask("our-lib==1", true, "wrong"))).code).toBe("upstream_denied");
  expect((await failure(ask("our-lib==3", true))).code).toBe("version_not_found");
});
