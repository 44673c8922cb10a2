import { parseSyml, stringifySyml } from "@yarnpkg/parsers";
import fc from "fast-check";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { Entries } from "../src/entries.ts";
import { pnpm } from "../src/formats/pnpm/index.ts";
import { USUAL_ENTRIES } from "../src/formats/pnpm/usual.ts";
import { NeedsLibrary } from "../src/refusals.ts";
import { PARSERS } from "../src/requests.ts";
import { scanYaml } from "../src/syntax/yaml-scanner.ts";
import { FRAGMENTS, yamlAgrees, yarnAgrees } from "./agreement.ts";
import { refsOf } from "./helpers.ts";
import { SAMPLES, sample, USUAL_PNPM } from "./samples.ts";

const RUNS = 1200;
const fragment = fc.constantFrom(...FRAGMENTS);

const edited = (text: string, pieces: fc.Arbitrary<string> = fragment) =>
  fc
    .array(fc.tuple(fc.nat(text.length), fc.nat(3), pieces), { minLength: 1, maxLength: 3 })
    .map((edits) =>
      edits.reduce((now, [at, dropped, added]) => now.slice(0, at) + added + now.slice(at + dropped), text),
    );

/** A fast path that took nothing would agree with anything. */
function expectAgreement(texts: fc.Arbitrary<string>, agrees: (text: string) => boolean): void {
  let taken = 0;
  fc.assert(
    fc.property(texts, (text) => {
      if (agrees(text)) taken += 1;
    }),
    { seed: 1, numRuns: RUNS },
  );
  expect(taken).toBeGreaterThan(RUNS / 20);
}

test.each(Object.entries(SAMPLES).filter(([, [format]]) => /yarn|pnpm|package|requirements/.test(format)))(
  "%s needs no library",
  (_file, [format, text]) => expect(PARSERS.lockfile(text, false).data.format).toBe(format),
);

test("a small body with a flood of entries is not read inline", () => {
  const text = Array.from({ length: 20_000 }, (_, index) => `p${index}==1`).join("\n");
  expect(() => PARSERS.lockfile(text, false)).toThrow(NeedsLibrary);
});

test.each(["v6.pnpm-lock.yaml", "v9.pnpm-lock.yaml", "berry.yarn.lock"])(
  "whatever the YAML scanner takes of an edited %s, the library reads alike",
  (file) => expectAgreement(edited(sample(file)), yamlAgrees),
);

test("pnpm's usual entries are folded, and the others are not", () => {
  const [root] = scanYaml(USUAL_PNPM, USUAL_ENTRIES);
  const folded = (section) => root.get(section).children.map((node) => node.folded !== undefined);
  expect(folded("packages")).toEqual([true, true, false, true]);
  expect(folded("snapshots")).toEqual([true, true, true, true, false]);
  expect(refsOf(USUAL_PNPM)).toEqual([
    "@scope/top@1.0.0",
    "leaf@2.0.0-rc.1",
    "named@3.0.0",
    "other@3.0.0",
    "peer@4.0.0",
  ]);
});

test("an edited pnpm file gives the same entries and chains with its usual entries folded", () => {
  const read = (text, folds) => {
    const [roots, entries] = [scanYaml(text, folds), new Entries()];
    try {
      const chains = roots && pnpm.read(roots, entries, text)(entries.packages);
      return [entries.packages, entries.skipped, entries.unverified, chains];
    } catch (error) {
      return error.message;
    }
  };
  const fields = fc.constantFrom(
    "\n    name: x",
    "\n    version: 9.9.9",
    "\n    resolution: {tarball: a}",
    "1".repeat(300),
  );
  expectAgreement(edited(USUAL_PNPM, fc.oneof(fragment, fields)), (text) => {
    expect(read(text, USUAL_ENTRIES)).toEqual(read(text));
    return yamlAgrees(text);
  });
});

test("the YAML scanner and the library agree on generated documents", () => {
  const scalar = fc
    .array(fc.oneof(fragment, fc.constantFrom("a", "b@1.0.0")), { maxLength: 3 })
    .map((parts) => parts.join(""));
  const { mapping } = fc.letrec((tie) => ({
    value: fc.oneof({ maxDepth: 2 }, scalar, tie("mapping"), fc.array(tie("value"), { maxLength: 2 })),
    mapping: fc.dictionary(scalar, tie("value"), { minKeys: 1, maxKeys: 2 }),
  }));
  expectAgreement(
    mapping.map((value) => stringify(value)),
    yamlAgrees,
  );
});

test("whatever the yarn v1 scanner takes of an edited file, parseSyml reads alike", () => {
  expectAgreement(edited(sample("v1.yarn.lock")), yarnAgrees);
});

test("the yarn v1 scanner leaves a key that starts with a dot to parseSyml, which refuses it", () => {
  expect(yarnAgrees(sample("v1.yarn.lock").replace("  version", "  .version"))).toBe(false);
});

test.each(["null", "nullable", "null-2.0", "truest", "false"])(
  "both yarn v1 readers take a bare %s as a word",
  (tag) => {
    expect(yarnAgrees(`top@^1:\n  version "1.0.0"\n  dependencies:\n    nullthrows ${tag}\n`)).toBe(true);
  },
);

test("a Berry file holds the packages that yarn's own parser finds in it", () => {
  const ref = fc.tuple(
    fc.stringMatching(/^(@[a-z]{1,4}\/)?[a-z0-9][a-z.-]{0,6}$/),
    fc.nat(20),
    fc.integer({ min: 1, max: 90 }),
  );
  fc.assert(
    fc.property(fc.uniqueArray(ref, { minLength: 1, selector: ([name]) => name }), (refs) => {
      const entries = refs.map(([name, major, ranges]) => [
        Array.from({ length: ranges }, (_, minor) => `${name}@npm:^${major}.${minor}`).join(", "),
        { resolution: `${name}@npm:${major}.0.0`, linkType: "hard" },
      ]);
      const text = stringifySyml({ __metadata: { version: 8 }, ...Object.fromEntries(entries) });
      const found = Object.values(parseSyml(text)).flatMap(({ resolution }) => resolution?.replace("npm:", "") ?? []);
      expect(yamlAgrees(text)).toBe(true);
      expect(refsOf(text)).toEqual(found);
    }),
    { seed: 1, numRuns: 100 },
  );
});
