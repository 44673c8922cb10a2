import { fileURLToPath } from "node:url";
import { until } from "@cupel/testing/until";
import { afterAll, expect, test } from "vitest";
import { examine } from "../src/examine.ts";
import { SandboxPool } from "../src/sandbox/pool.ts";

const entry = fileURLToPath(new URL("fixtures/faulty-child.mjs", import.meta.url));
const faulty = new SandboxPool({ background: false, entry }, 2);
const real = new SandboxPool({ background: false }, 1);
afterAll(() => [faulty, real].map((pool) => pool.close()));

const task = (names, ms = 60_000) => ({
  kind: "archive",
  depth: "full",
  anomalies: [],
  fuzzy: false,
  deadline: Date.now() + ms,
  parts: names.map((name) => ({ name, layout: "file", bytes: Buffer.alloc(0) })),
});
const never = async () => false;

test("the child inherits no environment", async () => {
  const { inspection } = await examine(faulty, task(["a"]), never);
  expect(inspection.env.filter((name) => !/^(NODE_CHANNEL|__CF_)/.test(name))).toEqual([]);
});

test("a file that kills the child is set aside, and the rest is still read", async () => {
  const { analysis } = await examine(faulty, task(["a", "crash-1", "b", "crash-2"]), never);
  expect(analysis.read).toEqual(["a", "b"]);
  expect(analysis.skipped.map(([file]) => file)).toEqual(["crash-1", "crash-2"]);
});

test("an artifact that kills every child ends as unread, not as a loop", async () => {
  const { analysis } = await examine(faulty, task(Array.from({ length: 50 }, (_, n) => `crash-${n}`)), never);
  expect(analysis).toMatchObject({ cutShort: true, findings: [] });
  expect(analysis.unread[0]).toEqual({ file: "*", reason: expect.stringMatching(/no file was analyzed/) });
});

test("one that cannot even be opened is a 422", async () => {
  await expect(examine(faulty, task(["crash-on-open"]), never)).rejects.toMatchObject({ status: 422 });
});

test("a spinning child is killed at the deadline, and does not hold up a small scan meanwhile", async () => {
  const order = [];
  const spinning = examine(faulty, task(["spin"], 10_000), never).finally(() => order.push("spinning"));
  await examine(faulty, task(["a"]), never).finally(() => order.push("small"));
  expect((await spinning).analysis.unread).toContainEqual({ file: "spin", reason: "reading it took too long" });
  expect(order).toEqual(["small", "spinning"]);
});

test("one caller's spinning children leave another a child, and are killed when nobody waits", async () => {
  const hangUp = new AbortController();
  const greedy = faulty.for({ caller: "greedy", signal: hangUp.signal });
  const pids = [];
  const note = async ({ pid }) => void pids.push(pid);
  const spinning = [1, 2, 3].map(() => examine(greedy, task(["spin"]), note).catch((error) => error));
  await until(() => pids.length === 2, "the caller's two children");
  expect((await examine(faulty.for({ caller: "honest" }), task(["a"]), never)).analysis.read).toEqual(["a"]);
  hangUp.abort("gone");
  expect(await Promise.all(spinning)).toEqual(["gone", "gone", "gone"]);
  expect(pids).toHaveLength(2);
  for (const pid of pids) expect(() => process.kill(pid, 0)).toThrow("ESRCH");
});

test("a match calls the rules off", async () => {
  expect(await examine(faulty, task(["spin"]), async () => true)).toEqual({ inspection: expect.anything() });
});

test("code nested deeply enough to crash a parser is reported unread by the real child", async () => {
  const bytes = Buffer.from(`require("x");const a=${"[".repeat(300_000)}${"]".repeat(300_000)};`);
  const { analysis } = await examine(
    real,
    { ...task([]), kind: "inline", parts: [{ name: "deep.js", layout: "file", bytes }] },
    never,
  );
  expect(analysis.unread.map(({ file }) => file)).toEqual(["deep.js"]);
});

test("a warm spare is left for a caller who has no child", async () => {
  const pool = new SandboxPool({ background: false }, 2);
  await pool.warm();
  const warm = [...pool.idle];
  const held = [];
  const hold = (caller) => pool.use((sandbox) => new Promise((release) => held.push({ sandbox, release })), { caller });
  const uses = [hold("greedy"), hold("greedy")];
  await until(() => held.length === 2, "the caller's two children");
  uses.push(hold("honest"));
  await until(() => held.length === 3, "the other's child");
  for (const { release } of held) release();
  await Promise.all(uses);
  pool.close();
  expect(held.map(({ sandbox }) => warm.includes(sandbox))).toEqual([true, false, true]);
});
