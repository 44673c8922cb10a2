import { setTimeout as sleep } from "node:timers/promises";
import type { Health } from "@cupel/contract";
import { address } from "@cupel/runtime";
import { operatorKeyFile } from "../instance.ts";
import { setUpLines } from "../run/set-up.ts";
import { readHealth, Supervisor } from "../supervisor/supervisor.ts";

/** A corpus that loads within this long is reported with the address, rather than after it. */
const BRIEF_SYNC_MS = 15_000;

const say = (line: string): void => console.log(line);

function describeCorpus({ corpus }: Health): string {
  const failure = corpus.last_error ? `\n  The last sync failed: ${corpus.last_error}` : "";
  if (!corpus.ready) return `Corpus: not available, so reports say "Not checked". ${corpus.reason}${failure}`;
  const count = (n: number): string => n.toLocaleString("en");
  return `Corpus: ${count(corpus.advisories)} malware advisories and ${count(corpus.indicators)} indicators, synced ${corpus.synced_at}.${failure}`;
}

async function corpusOnceSynced(url: string): Promise<string> {
  for (; ; await sleep(200)) {
    const ready = await fetch(`${url}/v1/ready`).catch(() => undefined);
    await ready?.arrayBuffer();
    if (ready?.ok) return describeCorpus(await readHealth(url));
  }
}

async function greet({ url, dir }: Supervisor): Promise<void> {
  say("Loading the advisory corpus");
  const corpus = corpusOnceSynced(url);
  const soon = await Promise.race([corpus, sleep(BRIEF_SYNC_MS, undefined)]);
  const scan = JSON.stringify({ target: { type: "npm_package", ref: "esbuild@0.28.2" } });
  say(`
Cupel is running at ${address(process.env).baseUrl}, with its data in ${dir}. Ctrl-C stops it.
${soon ?? 'Corpus: still loading; until it has, reports say "Not checked".'}

Scan a package:
  curl -s ${url}/v1/scan -H "X-API-Key: $(cat '${operatorKeyFile(dir)}')" \\
    -d '${scan}'
Check a lockfile:
  curl -s ${url}/check --data-binary @package-lock.json
${setUpLines(`${(await readHealth(url)).gate_url}`, operatorKeyFile(dir))}
`);
  if (!soon) say(await corpus);
}

/** Resolves on Ctrl-C or SIGTERM, and when the `npm start` that we run under has been killed. */
function stopRequested(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => resolve());
    // The children end with this process. npm passes a Ctrl-C on, so one that comes at once is the same one.
    process.once("SIGINT", () => setTimeout(() => process.on("SIGINT", () => process.exit(130)), 1000));
    const parent = process.ppid;
    if (process.env.npm_lifecycle_event === "start") setInterval(() => process.ppid !== parent && resolve(), 250);
  });
}

export async function up(): Promise<void> {
  // On a terminal, a JSON line for every job would bury the greeting.
  const env = { ...(process.stdout.isTTY && { CUPEL_LOG_LEVEL: "warn" }), ...process.env };
  process.stdout.on("error", () => {});
  const supervisor = new Supervisor({ env, install: true, logs: true, say });
  const stop = stopRequested();
  try {
    const started = await Promise.race([supervisor.start().then(() => true), stop]);
    if (started)
      await Promise.race([
        greet(supervisor)
          .catch(() => {})
          .then(() => stop),
        stop,
      ]);
    say("Stopping");
  } finally {
    await supervisor.stop();
  }
  process.exit(0);
}
