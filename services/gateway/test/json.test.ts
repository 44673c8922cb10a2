import { LIMITS } from "@cupel/contract";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parseJson } from "../src/http/json.ts";

const nested = (depth) => "[".repeat(depth) + "]".repeat(depth);
const parse = (text) => parseJson(Buffer.from(text));

test("brackets count as nesting only outside strings, however those are escaped", () => {
  const piece = fc.constantFrom('"', "\\", "[".repeat(300), "]", "\n", "é", '\\"'.repeat(1500));
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const text = JSON.stringify(pieces.join(""));
      expect(parse(`[${text},${nested(LIMITS.nesting - 1)}]`)[0]).toBe(pieces.join(""));
      expect(() => parse(`[${text},${nested(LIMITS.nesting)}]`)).toThrow("levels deep");
    }),
    { seed: 1 },
  );
});

test.each(['"a', '"a\\', `"${"\\".repeat(8_000_001)}`])("a string that is left open is a 400 (%#)", (text) => {
  expect(() => parse(text)).toThrow("not valid JSON");
});
