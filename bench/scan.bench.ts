// The path of one scan: against bare BullMQ when it is small, and against bare engines when it is CPU-bound.
import { startBareEngines, startBareHops } from "./service/baselines.ts";
import { withCosts } from "./service/costs.ts";
import { drive, expectVerdict, heavySource, leanClient, median, report } from "./service/measure.ts";
import { startBenchSystem } from "./service/system.ts";

const ROUNDS = 3;
const CLIENTS = 64;

let serial = 0;
const smallSource = () => `export const scale = (x) => x * ${serial++};\n`;

async function smallScans(system, scan) {
  const hops = await startBareHops(system.stores.redisUrl);
  const sides = { bare: () => hops.send(smallSource()), cupel: () => expectVerdict(scan(smallSource())) };
  const seen = { bare: { rate: [], latency: [] }, cupel: { rate: [], latency: [] } };
  for (const operation of Object.values(sides)) await drive(4000, CLIENTS, operation);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, operation] of Object.entries(sides)) {
      seen[name].rate.push((await drive(4000, CLIENTS, operation)).perSecond);
      seen[name].latency.push(median((await drive(400, 1, operation)).latencies));
    }
  }
  hops.close();
  const [rate, bareRate, latency, bareLatency] = [
    seen.cupel.rate,
    seen.bare.rate,
    seen.cupel.latency,
    seen.bare.latency,
  ].map(median);
  report(
    "Small scans a second, against three bare hops",
    `${rate.toFixed(0)} / ${bareRate.toFixed(0)} = ${(rate / bareRate).toFixed(2)}`,
    "≥ 0.25",
  );
  report(
    "Median latency in ms, against three bare hops",
    `${latency.toFixed(2)} / ${bareLatency.toFixed(2)} = ${(latency / bareLatency).toFixed(2)}`,
    "≤ 5",
  );

  await withCosts(system, "a small scan", 4000, () => drive(4000, CLIENTS, sides.cupel));
}

async function scaling(system, scan) {
  const body = heavySource(0, 6000);
  const text = () => `${body}// ${serial++}`;
  const engines = await startBareEngines(2);
  const rateOf = async (clients, operation) => (await drive(60, clients, operation)).perSecond;
  const service = () => rateOf(12, () => expectVerdict(scan(text())));
  const bare = (count) => rateOf(count, () => engines.run({ text: text() }));
  const rates = { bare1: [], bare2: [], cupel1: [], cupel2: [] };
  for (const count of [1, 2]) {
    if (count === 2) await system.spawn("analyzer");
    // Every process is warmed alike, so that none is measured while it still compiles.
    await bare(2);
    await service();
    await service();
    for (let round = 0; round < ROUNDS; round++) {
      rates[`bare${count}`].push(await bare(count));
      rates[`cupel${count}`].push(await service());
    }
  }
  engines.close();
  const [bare1, bare2, cupel1, cupel2] = Object.values(rates).map(median);
  report("CPU-bound scans a second, one analyzer and two", `${cupel1.toFixed(1)} → ${cupel2.toFixed(1)}`);
  report("The same, on one bare engine and two", `${bare1.toFixed(1)} → ${bare2.toFixed(1)}`);
  report("Our gain, as a share of theirs", ((cupel2 / cupel1 - 1) / (bare2 / bare1 - 1)).toFixed(2), "≥ 0.8");
}

export async function run({ data }) {
  const { system, key } = await startBenchSystem(data);
  try {
    const scan = leanClient(system.url, key);
    await smallScans(system, scan);
    await scaling(system, scan);
  } finally {
    await system.close();
  }
}
