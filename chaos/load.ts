import { setTimeout as sleep } from "node:timers/promises";
import { advisory } from "@cupel/testing/osv";
import { HONEST, inline, npm, STEALER } from "../e2e/samples.ts";

const PACKAGES = 120;
const FLAGGED_EVERY = 10;

export const ADVISORIES = [advisory("listed"), advisory("listed-py", { ecosystem: "PyPI" })];

/** The only verdict that each package may ever get. */
export function verdictOf(name) {
  if (name === "listed") return "malicious";
  return Number(name.split("-")[1]) % FLAGGED_EVERY === 0 ? "flagged" : "clear";
}

export async function publishPackages(registry) {
  for (let n = 0; n < PACKAGES; n++) {
    const name = `pkg-${n}`;
    await registry.publish({
      name,
      version: "1.0.0",
      files: { "index.js": verdictOf(name) === "clear" ? HONEST : STEALER },
    });
  }
}

export function seededRandom(seed) {
  let state = seed;
  return (below) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

/** Each kind gives a request, and the test of a successful reply. */
function requestKinds(random) {
  const name = () => (random(8) === 0 ? "listed" : `pkg-${random(PACKAGES)}`);
  const packages = (count) => [...new Set(Array.from({ length: count }, () => `${name()}@1.0.0`))];
  const rowsHold = ({ results }) => results.every((row) => row.verdict === verdictOf(row.name));
  return [
    (id) => ({ path: "/v1/scan", body: inline(`${HONEST}// ${id}`), holds: ({ verdict }) => verdict === "clear" }),
    (id) => ({
      path: "/v1/scan",
      body: inline(`${STEALER}// ${id.padEnd(40_000)}`),
      holds: ({ verdict }) => verdict === "flagged",
    }),
    (_id, chosen = name()) => ({
      path: "/v1/scan",
      body: npm(`${chosen}@1.0.0`),
      holds: ({ verdict }) => verdict === verdictOf(chosen),
    }),
    () => ({ path: "/v1/scan/batch", body: { packages: packages(4) }, holds: rowsHold }),
    () => ({
      path: "/v1/lockfile",
      free: true,
      body: { packages: ["listed@1.0.0"] },
      holds: ({ malicious }) => malicious.length === 1,
    }),
  ];
}

export const auditRequest = () => ({
  path: "/v1/audits",
  body: { packages: ["listed@1.0.0", ...Array.from({ length: PACKAGES / 2 }, (_, n) => `pkg-${n}@1.0.0`)] },
  holds: ({ audit_id }) => typeof audit_id === "string",
});

/** Sends a request under its Idempotency-Key. A broken connection, as when the gateway is killed, is status 0. */
export async function attempt(system, key, { id, path, body }) {
  const started = Date.now();
  const answer = await system
    .post(path, body, { key, headers: { "idempotency-key": id } })
    .catch(() => ({ status: 0 }));
  return { ...answer, ms: Date.now() - started };
}

/** Mixed requests from several clients, until `stop` is called. */
export function startLoad(system, key, random, { clients, pauseMs }) {
  const kinds = requestKinds(random);
  const sent = [];
  let running = true;
  async function send(make) {
    const id = `request-${sent.length}`;
    const request = { id, ...make(id) };
    sent.push(request);
    request.answer = await attempt(system, key, request);
  }
  const loops = Array.from({ length: clients }, async () => {
    while (running) {
      await send(kinds[random(kinds.length)]);
      await sleep(pauseMs);
    }
  });
  return {
    send,
    async stop() {
      running = false;
      await Promise.all(loops);
      return sent;
    },
  };
}
