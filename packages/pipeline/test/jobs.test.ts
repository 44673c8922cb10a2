import { JOBS } from "@cupel/contract/jobs";
import { bareOrigin } from "@cupel/pipeline";
import { expect, test } from "vitest";

const ticket = { scanId: "s", depth: "full", urgency: "single", deadline: 1, issuer: "i", allowPrivate: false };
const origin = bareOrigin({ type: "inline" });

test("an analyze job needs a whole origin", () => {
  expect(JOBS.analyze.parse({ ticket, origin })).toMatchObject({ origin });
  expect(JOBS.analyze.safeParse({ ticket }).success).toBe(false);
  expect(JOBS.analyze.safeParse({ ticket, origin: { ...origin, private: "no" } }).success).toBe(false);
});

test("the signer takes nothing but a report", () => {
  const result = { report: { verdict: "clear" }, private: false, corpusSyncedAt: null };
  expect(JOBS.sign.safeParse({ ticket, result }).success).toBe(false);
  expect(JOBS.results.safeParse({ ticket, result }).success).toBe(false);
});
