import { expect, onTestFinished, test, vi } from "vitest";
import { address, coalesce, databaseUrl, egressAllow, mayReadMetrics } from "../src/index.ts";

test("the base URL follows from the host and port unless it is set", () => {
  expect(address({}).baseUrl).toBe("http://127.0.0.1:8787");
  expect(address({ CUPEL_HOST: "::1", CUPEL_PORT: "9" }).baseUrl).toBe("http://[::1]:9");
  expect(address({ CUPEL_BASE_URL: "https://cupel.example.com/" }).baseUrl).toBe("https://cupel.example.com");
});

test("a bad setting is named with what it takes, and its value is not repeated", () => {
  expect(() => address({ CUPEL_PORT: "70000" })).toThrow(
    "CUPEL_PORT is not valid: it takes a whole number from 1 to 65535.",
  );
  expect(() => egressAllow({ CUPEL_EGRESS_ALLOW: "a.test:1,b.test" })).toThrow(/host:port/);
  expect(() => databaseUrl({ DATABASE_URL: "mysql://u:hunter2@db.test" })).toThrow(/^(?!.*hunter2).*postgres:/);
});

test("metrics are for loopback callers that no proxy forwarded, or for the token", () => {
  const from = (remoteAddress, headers = {}) => mayReadMetrics({ socket: { remoteAddress }, headers }, "t");
  expect([from("127.0.0.1"), from("::1"), from("192.0.2.1", { authorization: "Bearer t" })]).toEqual([
    true,
    true,
    true,
  ]);
  expect([from("192.0.2.1"), from("127.0.0.1", { "x-forwarded-for": "192.0.2.1" })]).toEqual([false, false]);
});

test("a crowd's next run lingers for more calls, and a lone call does not wait", async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const runs = [];
  const call = coalesce(async (items) => runs.push(items) && items, { lingerMs: 5 });
  await call(0);
  await vi.advanceTimersByTimeAsync(0);
  const crowd = [1, 2, 3].map(call);
  await vi.advanceTimersByTimeAsync(1);
  crowd.push(call(4));
  await vi.advanceTimersByTimeAsync(100);
  expect([await Promise.all(crowd), runs]).toEqual([
    [1, 2, 3, 4],
    [[0], [1], [2, 3, 4]],
  ]);
});

test("calls that arrive during a run share the next, and a failure spares later ones", async () => {
  const runs = [];
  const double = coalesce(async (numbers) => {
    runs.push(numbers);
    if (numbers.includes(0)) throw new Error("zero");
    return numbers.map((n) => n * 2);
  });
  const results = await Promise.allSettled([0, 2, 3].map(double));
  expect([runs, results.map(({ value }) => value)]).toEqual([
    [[0], [2, 3]],
    [undefined, 4, 6],
  ]);
});
