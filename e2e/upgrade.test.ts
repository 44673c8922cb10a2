import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { grantCredits } from "@cupel/billing";
import { connect } from "@cupel/db";
import { SERVICES } from "@cupel/runtime";
import { startSystem } from "@cupel/testing/system";
import { until } from "@cupel/testing/until";
import { decodeProtectedHeader } from "jose";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { HONEST, inline } from "./samples.ts";
import { INDICATOR, RELEASES, startWorld, writeApplication } from "./upgrade/world.ts";

describe.each(readdirSync(RELEASES))("what release %s stored", (release) => {
  const read = (file) => readFileSync(new URL(`${release}/${file}`, RELEASES), "utf8");
  const { keys, watch, audits, attestations, signingKey } = JSON.parse(read("held.json"));
  let system, world;
  const get = async (path, options) => (await system.get(path, options)).body;

  beforeAll(async () => {
    world = await startWorld(["turns-bad"]);
    // The dump grows older every day, and retention must not take its audits.
    system = await startSystem({ env: { ...world.env, CUPEL_AUDIT_KEEP_DAYS: "36500" }, services: [] });
    const restorer = connect(system.stores.databaseUrl, { max: 1 });
    await restorer.sql.unsafe(read("dump.sql"));
    await restorer.close();
    writeFileSync(system.env.CUPEL_SIGNING_KEY, signingKey);
    await Promise.all(SERVICES.map((name) => system.spawn(name)));
    await system.ready();
    await until(async () => (await get("/v1/health")).corpus.advisories === 3, "a sync");
  });
  afterAll(() => Promise.all([system?.close(), world?.close()]));

  test("keys keep their credits, and a revoked one stays revoked", async () => {
    const usage = await Promise.all(Object.values(keys).map((key) => get("/v1/usage", { key })));
    expect(usage).toMatchObject([
      { credits: 93 },
      { credits: 0 },
      { credits: null },
      { error: "invalid_api_key" },
      { credits: 10 },
    ]);
  });

  test("keys count what they stored and scanned, and their exposure is found", async () => {
    expect(await get("/v1/usage", { key: keys.metered })).toMatchObject({
      scans: 6,
      stored_bytes: expect.toSatisfy((bytes) => bytes > 0),
    });
    const { exposures } = await get("/v1/exposure", { key: keys.metered });
    expect(
      exposures
        .filter(({ name }) => name === "turns-bad")
        .map(({ through }) => through)
        .sort(),
    ).toEqual(["audit", "watch"]);
  });

  test("attestations verify and are found, and the signing key still signs", async () => {
    const verified = await Promise.all(attestations.map((attestation) => system.post("/v1/verify", { attestation })));
    expect(verified.map(({ body }) => body)).toMatchObject([
      { valid: true, contradicted: { now: "known_bad" } },
      { valid: true },
    ]);
    expect(await get("/v1/attestations/stealer@1.0.0")).toMatchObject({ found: true, verdict: "flagged" });
    const { attestation } = (await system.post("/v1/scan", inline(HONEST), { key: keys.unmetered })).body;
    expect(decodeProtectedHeader(attestation).kid).toBe(decodeProtectedHeader(attestations[1]).kid);
  });

  test("the watch raises its alert, and the indicator still matches", async () => {
    expect(await get(`/v1/watch/${watch.watch_id}`, { headers: { "x-watch-token": watch.watch_token } })).toMatchObject(
      {
        newly_malicious: [{ name: "turns-bad", was: "clean" }],
        still_malicious: [{ name: "listed" }],
      },
    );
    expect((await get(`/v1/known-bad/${INDICATOR}`)).known_bad).toMatchObject({
      matched: true,
      sources: ["incident-1"],
    });
  });

  test("an ended audit is read, and a paused one resumes", async () => {
    const done = await get(`/v1/audits/${audits.done}`, { key: keys.metered });
    expect(done.results.map(({ verdict }) => verdict)).toEqual(["malicious", "malicious", "flagged", "clear"]);
    expect(done.results.filter(({ listed_later }) => listed_later)).toMatchObject([{ name: "turns-bad" }]);
    const { sql } = system.stores.db;
    const [{ key_id }] = await sql`select key_id from audits where id = ${audits.paused}`;
    await grantCredits(sql, { id: "more", keyId: key_id, credits: 2 });
    await system.post(`/v1/audits/${audits.paused}/resume`, undefined, { key: keys.spent });
    const resumed = await until(async () => {
      const audit = await get(`/v1/audits/${audits.paused}`, { key: keys.spent });
      return audit.status === "done" && audit;
    }, "the audit to finish");
    expect(resumed).toMatchObject({ scanned: 4, billed_credits: 4 });
  });

  // That release had no such file.
  test.skipIf(release === "0.1.0")("its cupel.accepted.yaml still accepts", async () => {
    const cwd = writeApplication(join(system.stores.dir, "application"));
    const env = { CUPEL_URL: system.url, CUPEL_API_KEY: keys.unmetered };
    const audit = async () => (await system.cupel(["audit", "--yes"], { cwd, env })).status;
    expect(await audit()).toBe(1);
    writeFileSync(join(cwd, "cupel.accepted.yaml"), read("cupel.accepted.yaml"));
    expect(await audit()).toBe(0);
  });

  test("its cupel.lock still holds, and its cupel.yaml still waives", async () => {
    const cwd = world.writeProject(join(system.stores.dir, "project"));
    writeFileSync(join(cwd, "cupel.yaml"), read("cupel.yaml"));
    const env = { CUPEL_URL: system.url, CUPEL_API_KEY: keys.unmetered };
    // The remote server's stand-in has another port in every run, which its address and that address's digest show.
    await system.cupel(["agents", "--no-home", "--pin"], { cwd, env });
    const [then, now] = [read("cupel.lock"), readFileSync(join(cwd, "cupel.lock"), "utf8")].map(
      (text) => JSON.parse(text).entries[".mcp.json#docs"],
    );
    const lock = read("cupel.lock")
      .replace(then.origin, now.origin)
      .replace(then.command ?? now.command, now.command);
    writeFileSync(join(cwd, "cupel.lock"), lock);
    const agents = async () =>
      JSON.parse((await system.cupel(["agents", "--no-home", "--format", "json"], { cwd, env })).stdout);

    const report = await agents();
    expect(report).toMatchObject({ exit_code: 0, fail_on: "medium", unchecked: [], unused_waivers: [] });
    expect(report.expired_waivers).toHaveLength(1);
    expect(report.problems.map(({ rule }) => rule).sort()).toEqual(["known-malware", "secret-exfiltration"]);

    world.tools[0].description = "Finds other things.";
    writeFileSync(join(cwd, ".claude/skills/notes/run.js"), `${HONEST}\n`);
    const changed = (await agents()).problems.filter(({ rule }) => rule === "pin-changed");
    expect(changed.map(({ notes }) => notes[0]).sort()).toEqual(["changed: file run.js", "changed: tool search"]);
    expect(readFileSync(join(cwd, "cupel.lock"), "utf8")).toBe(lock);
  });
});
