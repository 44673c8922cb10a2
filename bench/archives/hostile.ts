// Inert archives at or past each limit. A gzip stream may have many members, which keeps them quick to build.
import { randomBytes } from "node:crypto";
import { crc32, deflateRawSync, gzipSync } from "node:zlib";
import { rawZip } from "../../packages/artifact/test/support/raw-zip.ts";
import { type Layout, MiB } from "../../packages/contract/src/index.ts";
import { paxBody, TAR_END, tarball, tarRecord } from "../../packages/testing/src/archives.ts";

const times = <T>(count: number, make: (index: number) => T): T[] => Array.from({ length: count }, (_, i) => make(i));
const packed = (pieces: Buffer[]): Buffer => gzipSync(Buffer.concat(pieces), { level: 1 });
const ended = (members: Buffer[]): Buffer => Buffer.concat([...members, gzipSync(TAR_END)]);
const header = (name: string, size: number): Buffer => gzipSync(tarRecord({ name: `package/${name}`, size }));
const longNamed = (path: string): Buffer[] => [
  tarRecord({ name: "pax", flag: "x", content: paxBody({ path }) }),
  tarRecord({ name: "short" }),
];

function copies(count: number, content: Buffer): Buffer[] {
  const body = gzipSync(content);
  return times(count, (index) => [header(`${index}.js`, content.length), body]).flat();
}

function bomb(): Buffer {
  const zeros = gzipSync(Buffer.alloc(64 * MiB));
  return ended([header("zeros", 4096 * MiB), ...times(64, () => zeros)]);
}

/** One character outside Latin-1 makes a string take two bytes for each. */
const wideText = (): Buffer => Buffer.alloc(16 * MiB, "let a = 1;\n").fill("€", 0, 3);

function fullDownload(): Buffer {
  const noise = times(8, (index) => [header(`${index}.bin`, 15 * MiB), packed([randomBytes(15 * MiB)])]).flat();
  const small = packed(times(99_000, (index) => tarRecord({ name: `package/small/${index}.js`, content: "1" })));
  return ended([...noise, ...copies(24, wideText()), small]);
}

function zipOfCopies(count: number, content: Buffer, twist = {}): Buffer {
  const shared = { body: deflateRawSync(content), crc: crc32(content), size: content.length, content: "" };
  return rawZip(times(count, (index) => ({ name: `${index}.py`, ...shared, ...twist })));
}

const deepList = (): string => `{"a":${"[".repeat(195)}${times(400_000, () => 0).join()}${"]".repeat(195)}}`;

export const HOSTILE: { name: string; layout: Layout; build: () => Buffer | Promise<Buffer> }[] = [
  { name: "gzip bomb, 4 GiB", layout: "npm", build: bomb },
  {
    name: "A million members",
    layout: "npm",
    build: () => {
      const thousand = packed(times(1000, (index) => tarRecord({ name: `package/${index}` })));
      return ended(times(1000, () => thousand));
    },
  },
  { name: "512 MiB of two-byte text", layout: "npm", build: () => ended(copies(32, wideText())) },
  {
    name: "512 MiB of text posing as UTF-16",
    layout: "npm",
    build: () => ended(copies(32, Buffer.alloc(16 * MiB, "echo a b c d e\0").fill("\xff\xfe", 0, 2, "latin1"))),
  },
  { name: "Download, size and count near their limits", layout: "npm", build: fullDownload },
  {
    name: "8,000 paths, 2,000 folders deep",
    layout: "npm",
    build: () => ended([packed(times(8000, (index) => longNamed(`package/${"a/".repeat(2000)}${index}`)).flat())]),
  },
  {
    name: "A chain of 100,000 links",
    layout: "sdist",
    build: () => {
      const links = times(100_000, (index) => tarRecord({ name: `p/${index}`, flag: "2", linkname: `${index + 1}` }));
      return ended([packed([tarRecord({ name: "p/file" }), ...links])]);
    },
  },
  {
    name: "20 nested gzip bombs",
    layout: "npm",
    build: () => {
      const inner = bomb();
      return tarball(Object.fromEntries(times(20, (index) => [`${index}.tgz`, inner])));
    },
  },
  {
    name: "50,000 nested zips",
    layout: "npm",
    build: () => {
      const content = rawZip([{ name: "a.js", content: "1" }]);
      return ended([packed(times(50_000, (index) => tarRecord({ name: `package/${index}.zip`, content })))]);
    },
  },
  { name: "zip bomb, 16 GiB", layout: "wheel", build: () => zipOfCopies(1024, Buffer.alloc(16 * MiB)) },
  {
    name: "zip that understates its sizes",
    layout: "wheel",
    build: () => zipOfCopies(1024, Buffer.alloc(16 * MiB), { size: 10 }),
  },
  { name: "zip of 512 MiB of text", layout: "wheel", build: () => zipOfCopies(32, wideText()) },
  {
    name: "zip of 100,000 members",
    layout: "wheel",
    build: () => zipOfCopies(100_000, Buffer.from("print(1)")),
  },
  { name: "Tool list that renders to 150 MiB", layout: "mcp", build: () => Buffer.from(`[${deepList()}]`) },
  { name: "100,000 tools of one name", layout: "mcp", build: () => Buffer.from(`[${times(100_000, () => "{}")}]`) },
];
