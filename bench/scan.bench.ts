// The path of one small scan, against bare BullMQ.
import { startBareHops } from "./service/baselines.ts";
import { withCosts } from "./service/costs.ts";
import { drive, expectVerdict, leanClient, median, report } from "./service/measure.ts";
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
    "≥ 0.35",
  );
  report(
    "Median latency in ms, against three bare hops",
    `${latency.toFixed(2)} / ${bareLatency.toFixed(2)} = ${(latency / bareLatency).toFixed(2)}`,
    "≤ 5",
  );

  await withCosts(system, "a small scan", 4000, () => drive(4000, CLIENTS, sides.cupel));
}

async function costOfReports(data, scan) {
  const { system, key } = await startBenchSystem(data, { env: { CUPEL_REPORT_KEEP_DAYS: "0" } });
  try {
    const rateOf = async (send) => (await drive(3000, CLIENTS, () => expectVerdict(send(smallSource())))).perSecond;
    const unstored = leanClient(system.url, key);
    await rateOf(unstored);
    const shares = [];
    while (shares.length < 5) shares.push((await rateOf(scan)) / (await rateOf(unstored)));
    report("Throughput with stored reports, against without", median(shares).toFixed(2), "≥ 0.9");
  } finally {
    await system.close();
  }
}

export async function run({ data }) {
  const { system, key } = await startBenchSystem(data);
  try {
    const scan = leanClient(system.url, key);
    await smallScans(system, scan);
    await costOfReports(data, scan);
  } finally {
    await system.close();
  }
}
