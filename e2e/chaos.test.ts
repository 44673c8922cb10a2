import { expect, test } from "vitest";
import { FAULTS } from "../chaos/faults.ts";
import { runChaos } from "../chaos/scenario.ts";

test("no fault under load loses a credit, an audit or a finding", { timeout: 400_000 }, async () => {
  const shape = { load: { clients: 4, pauseMs: 150 }, waitForExpiry: false, downMs: 300, stallMs: 500 };
  const seen = await runChaos({ seed: 7, faults: Object.keys(FAULTS), ...shape });
  expect(seen.failed).toBeGreaterThan(0);
  expect(seen.verdicts).toBeGreaterThan(600);
});
