import fc from "fast-check";
import { expect, test } from "vitest";
import { indexJson } from "../src/json-index.ts";

const parsed = (members) => Object.fromEntries([...members].map(([name, text]) => [name, JSON.parse(text)]));
const record = fc.dictionary(fc.string({ unit: "binary" }), fc.jsonValue({ maxDepth: 2 }), { maxKeys: 4 });

test("the index agrees with JSON.parse, and rejects every truncation", () => {
  fc.assert(
    fc.property(record, record, fc.constantFrom(0, 2, "\t"), fc.nat(), (outer, inner, indent, cut) => {
      const bytes = Buffer.from(JSON.stringify({ ...outer, inner }, null, indent));
      const index = indexJson(bytes, "inner");
      expect({ ...parsed(index.members), inner: parsed(index.inner) }).toEqual(JSON.parse(bytes));
      expect(() => indexJson(bytes.subarray(0, cut % bytes.length), "inner")).toThrow(SyntaxError);
    }),
    { seed: 4, numRuns: 300 },
  );
});

test("the last of two members with one name counts, however it is spelled", () => {
  const { inner } = indexJson(Buffer.from('{"a":{"x":1,"y":1},"\\u0061":{"x":2,"x":3}}'), "a");
  expect(parsed(inner)).toEqual({ x: 3 });
});
