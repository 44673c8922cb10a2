// Damages a sample of each format. A reader must answer in bounded time with entries or a 4xx,
// and whatever a fast path takes must be what the library reads.

import fc from "fast-check";
import { CupelError, visible } from "../packages/contract/src/index.ts";
import { NeedsLibrary } from "../packages/lockfiles/src/refusals.ts";
import { PARSERS, withVia } from "../packages/lockfiles/src/requests.ts";
import { FRAGMENTS, yamlAgrees, yarnAgrees } from "../packages/lockfiles/test/agreement.ts";
import { GO_SAMPLES, SAMPLES, USUAL_PNPM } from "../packages/lockfiles/test/samples.ts";

/** Linear work on the largest input takes a small part of this, and quadratic work far more. */
const SLOWEST_MS = 500;
const LONG_RUN = 60_000;

type Edit = (text: string) => string;

const place = fc.double({ min: 0, max: 1, noNaN: true });
const indexAt = (length: number, fraction: number): number => Math.floor(length * fraction);

const splice = (added: fc.Arbitrary<string>): fc.Arbitrary<Edit> =>
  fc.tuple(fc.nat(4000), fc.nat(6), added).map(([offset, dropped, piece]) => (text) => {
    const at = offset % (text.length + 1);
    return text.slice(0, at) + piece + text.slice(at + dropped);
  });

const fragment = fc.constantFrom(...FRAGMENTS, "a", "1.", "\0", "\r", "%2F", "\\u0000", "node_modules/", "https://");

const moveLine: fc.Arbitrary<Edit> = fc
  .tuple(fc.nat(200), fc.nat(200), fc.nat(1))
  .map(([from, to, dropped]) => (text) => {
    const lines = text.split("\n");
    return lines.toSpliced(to % lines.length, dropped, lines[from % lines.length] ?? "").join("\n");
  });

const retype: fc.Arbitrary<Edit> = fc
  .tuple(fc.nat(200), fc.constantFrom("null", "1", "true", "[]", "{}", '""', "[[]]", '{"toString":1}', '"__proto__"'))
  .map(([nth, value]) => (text) => {
    const values = [...text.matchAll(/(?<=[:=] )(?:"[^"\n]{0,200}"|\{[^{}]{0,400}\}|\[[^[\]]{0,400}\])/g)];
    const found = values[nth % values.length];
    return found ? text.slice(0, found.index) + value + text.slice(found.index + found[0].length) : text;
  });

const edit = fc.oneof(
  { weight: 30, arbitrary: splice(fragment) },
  { weight: 10, arbitrary: moveLine },
  { weight: 10, arbitrary: retype },
  {
    weight: 2,
    arbitrary: place.map(
      (fraction): Edit =>
        (text) =>
          text.slice(0, indexAt(text.length, fraction)),
    ),
  },
  { weight: 1, arbitrary: splice(fragment.map((piece) => piece.repeat(LONG_RUN / piece.length))) },
);

async function expectSoundAnswer(original: string, text: string): Promise<boolean> {
  try {
    const { packages, skipped, unverified, via } = withVia(PARSERS.lockfile(text, true));
    const chains = await via(packages);
    const shown = JSON.stringify([packages.map(({ name, version }) => [name, version]), skipped, unverified, chains]);
    if (visible(shown) !== shown || /(?<!\\)\\u00/.test(shown))
      throw new Error("Hostile text was passed on as it came.");
    PARSERS.comparison(JSON.stringify({ base: original, head: text }), true);
    return true;
  } catch (error) {
    if (error instanceof CupelError && error.status === 400) return false;
    throw error;
  }
}

/** The fast paths run on the gateway's own thread. The libraries run where they can be killed. */
function expectQuickFastPath(text: string): void {
  const started = process.cpuUsage();
  try {
    PARSERS.lockfile(text, false);
  } catch (error) {
    if (!(error instanceof CupelError || error instanceof NeedsLibrary)) throw error;
  }
  if (process.cpuUsage(started).user / 1000 > SLOWEST_MS) throw new Error("A fast path took too long.");
}

export async function run({ seed, seconds }: { seed: number; seconds: number }): Promise<void> {
  const counts = { inputs: 0, read: 0, comparedWithLibrary: 0 };
  const samples = fc.constantFrom(...Object.values({ ...SAMPLES, ...GO_SAMPLES, usual: ["pnpm", USUAL_PNPM] }));
  const cases = fc
    .tuple(samples, fc.array(edit, { minLength: 1, maxLength: 4 }))
    .map(([[format, original], edits]) => ({
      format,
      original,
      text: edits.reduce((now, apply) => apply(now), original),
    }));

  const property = fc.asyncProperty(cases, async ({ format, original, text }) => {
    counts.inputs += 1;
    counts.read += Number(await expectSoundAnswer(original, text));
    expectQuickFastPath(text);
    if (/[\r\0]/.test(text)) return;
    if (format === "yarn-v1") counts.comparedWithLibrary += Number(yarnAgrees(text));
    if (format === "pnpm" || format === "yarn-berry") counts.comparedWithLibrary += Number(yamlAgrees(text));
  });
  await fc.assert(property, { seed, numRuns: Number.MAX_SAFE_INTEGER, interruptAfterTimeLimit: seconds * 1000 });
  console.log(`${counts.inputs} inputs: ${counts.read} read, ${counts.comparedWithLibrary} compared with a library.`);
}
