import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { startSystem } from "@cupel/testing/system";
import { drive, expectVerdict, heavySource, leanClient, residentMiB } from "../bench/service/measure.ts";

/** Offers ten times the load that one analyzer serves, without waiting for answers, and watches the memory. */
export async function runOverload(seconds) {
  const system = await startSystem({ env: { CUPEL_LOG_LEVEL: "warn" } });
  try {
    const scan = leanClient(system.url, await system.key({ credits: 10_000_000 }));
    const body = heavySource(0);
    const send = (n) => scan(`${body}// ${n}`).catch(({ code }) => code);
    const { perSecond: capacity } = await drive(150, 4, (n) => expectVerdict(send(`warm ${n}`)));

    const answers = [];
    const memory = [];
    const started = Date.now();
    for (let elapsed = 0; elapsed < seconds; elapsed = (Date.now() - started) / 1000) {
      while (answers.length < elapsed * capacity * 10) answers.push(send(answers.length));
      if (memory.length < elapsed) memory.push(residentMiB(system));
      await sleep(10);
    }
    const statuses = await Promise.all(answers);
    const count = (status) => statuses.filter((seen) => seen === status).length;
    assert(count(503) > 0 && count(200) > 0, "it must both serve and shed");
    const peakOf = (third) => Math.max(...memory.slice((third * memory.length) / 3, ((third + 1) * memory.length) / 3));
    return {
      capacity: Math.round(capacity),
      served: count(200),
      shed: count(503),
      others: statuses.filter((status) => status !== 200 && status !== 503),
      peakMiBByThird: [0, 1, 2].map(peakOf),
    };
  } finally {
    await system.close();
  }
}
