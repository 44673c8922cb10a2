import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { until } from "@cupel/testing/until";
import { HONEST, inline, npm } from "../e2e/samples.ts";

const PAUSE_MS = 250;

const isClear = ({ verdict }) => verdict === "clear";
const hasOneHit = ({ malicious }) => malicious.length === 1;

const largeList = {
  packages: ["listed@1.0.0", ...Array.from({ length: 3000 }, (_, n) => `an-ordinary-name-${n}@1.0.0`)],
};
// No package manager writes YAML on one line, so this needs a parser process.
const oddLockfile =
  "lockfileVersion: '9.0'\npackages: { listed@1.0.0: { resolution: { integrity: sha512-a } } }\nsnapshots: { listed@1.0.0: {} }\n";

/** One for each thing that callers share: a path, a body, and the test of the reply. */
const REQUESTS = {
  "inline scan": () => ["/v1/scan", inline(`${HONEST}// ${randomUUID()}`), isClear],
  "package scan": () => ["/v1/scan", npm("pkg-1@1.0.0"), isClear],
  "large check": () => ["/v1/lockfile", largeList, hasOneHit],
  "parsed check": () => ["/v1/lockfile", oddLockfile, hasOneHit],
};

export const KINDS = Object.keys(REQUESTS);

async function ask(api, key, kind) {
  const [path, body, holds] = REQUESTS[kind]();
  const at = performance.now();
  const answer = await api.post(path, body, { key }).catch(() => ({ status: 0 }));
  const isRight = answer.status === 200 && holds(answer.body);
  return { kind, at, ms: performance.now() - at, status: answer.status, detail: answer.body?.detail, isRight };
}

/** A key whose requests have all worked, and have started whatever starts on first use. */
export async function honestKey(api) {
  const key = await api.key();
  for (const kind of KINDS) {
    await until(async () => (await ask(api, key, kind)).isRight, `a first ${kind}`);
    for (let round = 0; round < 10; round++) await ask(api, key, kind);
  }
  return key;
}

/** Sends at a steady pace while `during` runs. It does not wait for answers, which would hide a stall from the p95. */
export async function honestly(api, key, during) {
  const sent = [];
  const timer = setInterval(() => sent.push(ask(api, key, KINDS[sent.length % KINDS.length])), PAUSE_MS / KINDS.length);
  await during().finally(() => clearInterval(timer));
  const answers = await Promise.all(sent);
  const wrong = answers.find(({ status, isRight }) => !isRight && status !== 503 && status !== 0);
  assert(!wrong, `neither the right answer nor a 503: ${JSON.stringify(wrong)}`);
  return answers;
}

export function checkSlowest(answers, within) {
  const { kind, status, detail, ms } = answers.reduce((slowest, one) => (one.ms > slowest.ms ? one : slowest));
  within(`slowest answer (${kind}, ${status} ${detail ?? "OK"})`, ms, 5000);
}

/** How long it takes until every kind of request works and health is `ok`. */
export async function recoveryMs(api, key) {
  const started = performance.now();
  const limited = (work) => Promise.race([work, sleep(5000, undefined, { ref: false })]);
  await until(
    async () => (await limited(Promise.all(KINDS.map((kind) => ask(api, key, kind))))).every(({ isRight }) => isRight),
    "every request to work again",
    90_000,
  );
  await until(async () => (await api.get("/v1/health")).body.status === "ok", "health to be ok again");
  return Math.round(performance.now() - started);
}
