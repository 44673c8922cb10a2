import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { parseLockfile } from "../src/index.ts";
import { refsOf, refusalOf } from "./helpers.ts";
import { SAMPLES } from "./samples.ts";

const utf16 = (text: string) => Buffer.from(text, "utf16le");
const crlf = (text: string) => text.replaceAll("\n", "\r\n");

const SAVED_AS: Record<string, (text: string) => Uint8Array | string> = {
  "a BOM and CRLF": (text) => Buffer.from(`\uFEFF${crlf(text)}`),
  "UTF-16 from PowerShell": (text) => utf16(`\uFEFF${crlf(text)}`),
  "big-endian UTF-16": (text) => utf16(`\uFEFF${text}`).swap16(),
  "UTF-16 without a BOM": utf16,
  "lone carriage returns": (text) => text.replaceAll("\n", "\r"),
  gzip: (text) => gzipSync(text),
  "leading blank lines": (text) => `\n\n${text}`,
  "no header": (text) => text.replace(/^#.*\n/gm, ""),
  "no final newline": (text) => text.trimEnd(),
  "trailing spaces": (text) => text.replaceAll("\n", " \n"),
  "a field of a JSON request": (text) => JSON.stringify({ lockfile: `\uFEFF${crlf(text)}` }),
};

describe.each(Object.entries(SAMPLES))("%s", (_file, [format, text]) => {
  test("every entry is checked or skipped", () => {
    const lockfile = parseLockfile(text);
    expect(lockfile.format).toBe(format);
    expect(refsOf(text)).toEqual(["leaf@2.0.0", "top@1.0.0"]);
    expect(lockfile.unverified).toEqual([]);
    expect(lockfile.skipped.filter(({ name }) => name.includes("fork"))).toHaveLength(1);
  });

  test("a package has its line, and its chain where the file records one", async () => {
    const { packages, via } = parseLockfile(text);
    const chains = (await via(packages)).map((found) => found?.chain);
    const flat = ["pipfile", "requirements", "packages"].includes(format);
    expect(chains).toEqual(flat ? [undefined, undefined] : [["top", "leaf"], ["top"]]);
    if (format === "packages") return;
    for (const { name, line = 0 } of packages) expect(text.split("\n")[line - 1]?.toLowerCase()).toContain(name);
  });

  test.each(Object.entries(SAVED_AS))("gives the same answer with %s", (_how, save) => {
    expect(parseLockfile(save(text)).format).toBe(format);
    expect(refsOf(save(text))).toEqual(refsOf(text));
  });

  test("merge conflict markers are refused by name", () => {
    expect(refusalOf(`<<<<<<< HEAD\n${text}=======\n${text}>>>>>>> other\n`)).toMatch(/conflict markers at line 1/);
  });
});
