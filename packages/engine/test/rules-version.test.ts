import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { RULES_VERSION } from "../src/version.ts";
import { engineDigest, RECORD } from "./engine-digest.ts";

test("RULES_VERSION changes with the engine; if this fails, run `npm run rules-version`", () => {
  expect(JSON.parse(readFileSync(RECORD, "utf8"))).toEqual({ [RULES_VERSION]: engineDigest() });
});
