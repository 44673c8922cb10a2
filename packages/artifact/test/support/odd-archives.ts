// Archives built from the constructs on which extractors are known to differ.
import { paxBody, TAR_END, tarRecord } from "@cupel/testing/archives";
import fc from "fast-check";
import { type RawEntry, rawZip, unicodeName } from "./raw-zip.ts";

const plainName = fc.constantFrom("p/a.js", "p/b.js", "p/package.json", "q/a.js", "p/d/e.js", "p/é.js");
const oddName = fc.constantFrom("top.js", "p/d/", "", "./p/a.js", "p//b.js", "p/../x", "p/a.js\0x", "p/A.js");
const name = fc.oneof({ arbitrary: plainName, weight: 6 }, oddName);
const smuggled = name.map((inner) => tarRecord({ name: inner, content: "smuggled" }));
const content = fc.oneof(fc.string({ maxLength: 12 }), smuggled);
const seldom = <T>(arbitrary: fc.Arbitrary<T>): fc.Arbitrary<T | undefined> =>
  fc.oneof({ arbitrary: fc.constant(undefined), weight: 9 }, arbitrary);

const entry = fc
  .record({
    name,
    content,
    flag: seldom(fc.constantFrom(..."\x001234567SDVZ")),
    size: seldom(fc.constantFrom(0, 1, 512, 1024)),
    linkname: seldom(name),
    prefix: seldom(fc.constantFrom("p", "r/s")),
    magic: seldom(fc.constantFrom("ustar  \0", "", "ustar\0xx")),
  })
  .map(tarRecord);

const paxRecord = fc.oneof(
  name.map((path) => paxBody({ path })),
  fc.constantFrom("0", "512", "1024", "5", "0x200", "1e3", "-1", "").map((size) => paxBody({ size })),
  name.map((path) => paxBody({ comment: `x\n${paxBody({ path })}y` })),
  name.map((path) => paxBody({ "GNU.sparse.name": path })),
  fc.constantFrom(paxBody({ type: "File" }), paxBody({ mtime: "1.5" }), "012 path=p/z\n", "9 x\n"),
);
const pax = fc
  .tuple(fc.constantFrom(..."xxxxgX"), fc.array(paxRecord, { maxLength: 2 }), seldom(fc.tuple(fc.nat(40), fc.nat(255))))
  .map(([flag, records, [at, byte] = []]) => {
    const body = Buffer.from(records.join(""));
    if (at !== undefined) body[at] = byte;
    return tarRecord({ name: "pax", flag, content: body });
  });
const longName = fc
  .tuple(fc.constantFrom(..."LLLKN"), name)
  .map(([flag, path]) => tarRecord({ name: "././@LongLink", flag, content: `${path}\0` }));

/** An entry with one header byte changed and the checksum made right again. */
const tampered = fc
  .tuple(entry, fc.nat(511), fc.constantFrom(0, 0x0a, 0x20, 0x2f, 0x31, 0x39, 0x5f, 0x80, 0x81, 0xff))
  .map(([record, at, byte]) => {
    const copy = Buffer.from(record)
      .fill(byte, at, at + 1)
      .fill(" ", 148, 156);
    const sum = copy.subarray(0, 512).reduce((total, value) => total + value, 0);
    copy.write(`${sum.toString(8).padStart(6, "0")}\0 `, 148);
    return copy;
  });
const filler = fc.constantFrom(Buffer.alloc(512), TAR_END, Buffer.alloc(512, "x"));

export const oddTar: fc.Arbitrary<Buffer> = fc
  .array(fc.oneof({ arbitrary: entry, weight: 4 }, { arbitrary: pax, weight: 2 }, longName, tampered, filler), {
    maxLength: 5,
  })
  .map((records) => Buffer.concat([tarRecord({ name: "p/first", content: "1" }), ...records, TAR_END]));

const zipEntry: fc.Arbitrary<RawEntry> = fc
  .tuple(
    fc.record({ name, content: fc.string({ maxLength: 12 }), method: fc.constantFrom(0, 8) }),
    fc.constantFrom(0, 8),
    seldom(
      fc.oneof(
        name.map((other) => ({ local: { name: other } })),
        name.map((other) => ({ name: "p/a.js", extra: unicodeName("p/a.js", other) })),
        fc.nat(40).map((size) => ({ size })),
        fc.nat(40).map((compressedSize) => ({ compressedSize })),
        fc.nat(80).map((offset) => ({ offset })),
        fc.constantFrom({ unlisted: true }, { mode: 0o120777 }, { mode: 0o40755 }, { local: { method: 0 } }),
      ),
    ),
  )
  .map(([base, flags, twist]) => ({ ...base, flags, ...twist }));

const oneZip = fc
  .tuple(fc.array(zipEntry, { minLength: 1, maxLength: 4 }), seldom(fc.nat(4)))
  .map(([entries, count]) => rawZip(entries, { count }));

export const oddZip: fc.Arbitrary<Buffer> = fc
  .tuple(seldom(fc.oneof(oneZip, fc.constant(Buffer.from("#!/bin/sh\n")))), oneZip)
  .map(([before, zip]) => Buffer.concat(before ? [before, zip] : [zip]));

/** The same archives with a few bytes changed, and sometimes cut short. */
export const damaged = (archive: fc.Arbitrary<Buffer>): fc.Arbitrary<Buffer> =>
  fc
    .tuple(archive, fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 3 }), seldom(fc.nat()))
    .map(([bytes, changes, cut]) => {
      const copy = Buffer.from(bytes);
      for (const [at, byte] of changes) copy[at % copy.length] = byte;
      return cut === undefined ? copy : copy.subarray(0, cut % copy.length);
    });
