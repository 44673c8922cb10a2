// What a second analyzer gains, against what a second bare engine gains.
import { startBareEngines } from "./service/baselines.ts";
import { withCosts } from "./service/costs.ts";
import { drive, expectVerdict, heavySource, leanClient, median, percentile, report } from "./service/measure.ts";
import { startBenchSystem } from "./service/system.ts";

const ROUNDS = 12;
const SCANS = 36;
const CLIENTS = 6;

const shareOfGain = ({ bare1, bare2, cupel1, cupel2 }) => (cupel2 / cupel1 - 1) / (bare2 / bare1 - 1);

function spread(values) {
  const [least, low, middle, high, most] = [1e-9, 0.25, 0.5, 0.75, 1].map((share) =>
    percentile(values, share).toFixed(2),
  );
  return `${middle} (middle half ${low} to ${high}; all ${least} to ${most})`;
}

/** A ratio of differences magnifies noise, and a machine's speed drifts. So every round measures all four sides. */
async function measure(sides) {
  const names = Object.keys(sides);
  // Every process is warmed alike, so that none is measured while it still compiles.
  for (const name of [...names, ...names]) await sides[name]();
  const rounds = [];
  while (rounds.length < ROUNDS) {
    const rates = {};
    for (const name of rounds.length % 2 ? names.toReversed() : names) rates[name] = await sides[name]();
    rounds.push(rates);
  }
  return rounds;
}

export async function run({ data }) {
  const body = heavySource(0, 6000);
  let serial = 0;
  const text = () => `${body}// ${serial++}`;
  const rateOf = async (count, clients, operation) =>
    (await drive(SCANS * count, clients * count, operation)).perSecond;
  const [sides, closers, systems] = [{}, [], []];
  try {
    for (const count of [1, 2]) {
      const engines = await startBareEngines(count);
      closers.push(engines.close);
      const { system, key } = await startBenchSystem(data, { analyzers: count });
      closers.push(system.close);
      systems[count] = system;
      const scan = leanClient(system.url, key);
      sides[`bare${count}`] = () => rateOf(count, 1, () => engines.run({ text: text() }));
      sides[`cupel${count}`] = () => rateOf(count, CLIENTS, () => expectVerdict(scan(text())));
    }
    const rounds = await measure(sides);
    const rate = (name) => median(rounds.map((rates) => rates[name])).toFixed(1);
    report("CPU-bound scans a second, one analyzer and two", `${rate("cupel1")} → ${rate("cupel2")}`);
    report("The same, on one bare engine and two", `${rate("bare1")} → ${rate("bare2")}`);
    report("Two analyzers against one", spread(rounds.map(({ cupel1, cupel2 }) => cupel2 / cupel1)));
    report("Two bare engines against one", spread(rounds.map(({ bare1, bare2 }) => bare2 / bare1)));
    report(`Our gain as a share of theirs, median of ${ROUNDS} rounds`, spread(rounds.map(shareOfGain)), "≥ 0.8");
    await withCosts(systems[2], "a CPU-bound scan", SCANS * 2, sides.cupel2);
  } finally {
    await Promise.all(closers.map((close) => close()));
  }
}
