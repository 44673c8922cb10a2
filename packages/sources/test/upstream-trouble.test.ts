import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { MiB } from "@cupel/contract";
import { identityOf } from "@cupel/sources";
import { startNpmRegistry } from "@cupel/testing/npm-registry";
import { answer, startFileHost } from "@cupel/testing/tls";
import { afterAll, describe, expect, test, vi } from "vitest";
import { CONNECTIONS_PER_HOST } from "../../http/src/network.ts";
import { failure, sourcesWith } from "./harness.ts";

const registry = await startNpmRegistry();
const host = await startFileHost({ "/lib/set%20up.py": "print(1)", "/": "root" });
const { fetch, resolve } = await sourcesWith({ npmRegistry: registry.url, egressAllow: [host.host] });
const within = (ms) => ({ deadline: Date.now() + ms });
afterAll(() => Promise.all([registry.close(), host.close()]));

describe.concurrent("retries", () => {
  test("5xx, a reset and a cut-off body are tried again", async () => {
    const { tarball } = await registry.publish({ name: "flaky", version: "1.0.0" });
    registry.intercept(/^\/flaky$/, answer(503), 1);
    registry.intercept(/^\/flaky$/, (request) => request.socket.destroy(), 1);
    const cutOff = (request, response) =>
      response.writeHead(200, { "content-length": tarball.length }).write("half", () => request.socket.destroy());
    registry.intercept("flaky-1.0.0.tgz", cutOff, 1);
    expect((await fetch("npm_package", "flaky@1.0.0")).parts[0].bytes).toEqual(tarball);
    expect(registry.count("/flaky")).toBe(5);
  });

  test("Retry-After is waited out", async () => {
    await registry.publish({ name: "busy", version: "1.0.0" });
    const opensAt = Date.now() + 1000;
    const limited = answer(429, "", { "retry-after": 1 });
    registry.intercept(/^\/busy$/, (...request) => (Date.now() < opensAt ? limited(...request) : "continue"));
    await resolve("npm_package", "busy");
    expect(registry.count(/^\/busy$/)).toBeLessThanOrEqual(2);
  });

  test.each([
    ["seconds", "3600"],
    ["date", new Date(Date.now() + 3_600_000).toUTCString()],
  ])("a wait past the deadline, given in %s, is not begun", async (form, wait) => {
    registry.intercept(`/closed-${form}`, answer(429, "", { "retry-after": wait }));
    const error = await failure(resolve("npm_package", `closed-${form}`));
    expect(error).toMatchObject({ code: "upstream_rate_limited", message: expect.stringMatching(/in 3[56]\d\d s/) });
    expect(registry.count(`/closed-${form}`)).toBe(1);
  });

  test("an outage ends as a 422 after four attempts", async () => {
    registry.intercept("/down", answer(502));
    expect(await failure(resolve("npm_package", "down"))).toMatchObject({ status: 422, code: "upstream_unavailable" });
    expect(registry.count("/down")).toBe(4);
  });

  test("a registry that stalls ends as a 422 at the deadline, and the connection is dropped", async () => {
    const closed = vi.fn();
    registry.intercept("/silent", (_, response) => response.on("close", closed));
    const error = await failure(resolve("npm_package", "silent@1.0.0", within(1500)));
    expect(error).toMatchObject({ status: 422, code: "upstream_timeout" });
    expect(identityOf(error)).toMatchObject({ name: "silent", version: "1.0.0" });
    await vi.waitFor(() => expect(closed).toHaveBeenCalled(), 10_000);
  });

  test("so does a body that drips for ever", async () => {
    host.intercept("/drip", (_, response) => {
      const timer = setInterval(() => response.write("x"), 20);
      response.on("close", () => clearInterval(timer));
    });
    expect((await failure(fetch("raw_url", `${host.url}/drip`, within(700)))).code).toBe("upstream_timeout");
  });
});

describe("sharing", () => {
  const slowly = (ms) => () => sleep(ms, "continue");

  test("concurrent scans share one download, but no copy of the origin", async () => {
    await registry.publish({ name: "wanted", version: "1.0.0" });
    const scans = await Promise.all(Array.from({ length: 20 }, () => fetch("npm_package", "wanted@1.0.0")));
    expect(registry.count("/wanted")).toBe(2);
    expect(scans[0].origin.notes).not.toBe(scans[1].origin.notes);
    await fetch("npm_package", "wanted@1.0.0");
    expect(registry.downloads("wanted")).toBe(2);
  });

  test("a scan that runs out of time does not take the others with it", async () => {
    await registry.publish({ name: "slow", version: "1.0.0" });
    registry.intercept(/^\/slow$/, slowly(400));
    const [hasty, patient] = await Promise.all([
      failure(resolve("npm_package", "slow", within(50))),
      resolve("npm_package", "slow"),
    ]);
    expect(hasty.code).toBe("upstream_timeout");
    expect(patient.origin.target.ref).toBe("slow@1.0.0");
    expect(registry.count(/^\/slow$/)).toBe(1);
  });

  test("connections to one host are capped and reused, also after an error status", async () => {
    const crowded = await startNpmRegistry();
    const sources = await sourcesWith({ npmRegistry: crowded.url });
    const names = Array.from({ length: 80 }, (_, index) => `package-${index}`);
    for (const name of names.slice(40)) await crowded.publish({ name, version: "1.0.0" });
    crowded.intercept("/", slowly(30));
    const outcomes = await Promise.allSettled(names.map((name) => sources.fetch("npm_package", name)));
    expect(outcomes.filter(({ status }) => status === "fulfilled")).toHaveLength(40);
    expect(crowded.stats.mostAtOnce).toBeLessThanOrEqual(CONNECTIONS_PER_HOST);
    expect(crowded.stats.connections).toBeLessThan(2 * CONNECTIONS_PER_HOST);
    await crowded.close();
  });

  test("only four large downloads are held at once, and small ones pass them", async () => {
    const large = Buffer.alloc(9 * MiB, "large");
    host.intercept("/large", (_, response) => response.write(large, () => response.end()));
    const start = async (index, context) =>
      (await resolve("raw_url", `${host.url}/large/${index}`, context)).download();
    const held = await Promise.all([0, 1, 2, 3].map((index) => start(index)));
    expect((await failure(start(4, within(600)))).code).toBe("upstream_timeout");
    expect((await fetch("raw_url", `${host.url}/`)).text).toBe("root");

    const waiting = start(5);
    held.pop().release();
    held.push(await waiting);
    for (const { parts, release } of held) {
      expect(large.equals(parts[0].bytes)).toBe(true);
      release();
    }
  });
});

describe("raw_url", () => {
  test("the query string is sent but not reported, and the file keeps its name", async () => {
    const { parts, origin } = await fetch("raw_url", `${host.url}/lib/set%20up.py?signature=secret`);
    expect(parts).toEqual([{ name: "set up.py", layout: "file", bytes: Buffer.from("print(1)") }]);
    expect(origin.target).toEqual({ type: "raw_url", ref: `${host.url}/lib/set%20up.py` });
    expect(host.count("?signature=secret")).toBe(1);
  });

  test("a content encoding is undone, and a web page is pointed out", async () => {
    host.intercept("/page", answer(200, gzipSync("<p>"), { "content-encoding": "gzip", "content-type": "text/html" }));
    const { text, origin } = await fetch("raw_url", `${host.url}/page`);
    expect([text, origin.notes]).toEqual(["<p>", [expect.stringContaining("web page")]]);
  });

  const bomb = Buffer.concat(Array(130).fill(gzipSync(Buffer.alloc(MiB))));
  const declaresTooMuch = (_, response) => response.writeHead(200, { "content-length": 129 * MiB }).write("x");

  test.each([
    ["missing", answer(404), "download_failed"],
    ["partial", answer(206, "half"), "download_failed"],
    ["declared-too-large", declaresTooMuch, "download_too_large"],
    ["bomb", answer(200, bomb, { "content-encoding": "gzip" }), "download_too_large"],
    [
      "cut-gzip",
      answer(200, gzipSync("text").subarray(0, 14), { "content-encoding": "gzip" }),
      "upstream_invalid_reply",
    ],
    ["odd-encoding", answer(200, "text", { "content-encoding": "rot13" }), "upstream_invalid_reply"],
  ])("%s is a 422", async (path, handler, code) => {
    host.intercept(`/${path}`, handler);
    expect(await failure(fetch("raw_url", `${host.url}/${path}`))).toMatchObject({ status: 422, code });
  });

  test("an untrusted certificate is a 422", async () => {
    const wary = await sourcesWith({ egressAllow: [host.host] }, { certificateAuthority: undefined });
    expect((await failure(wary.fetch("raw_url", `${host.url}/`))).code).toBe("upstream_tls_failed");
  });
});
