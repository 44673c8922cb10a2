import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { advisory, writeOsvFolder } from "@cupel/testing/osv";
import { offlineEnv, runCupel } from "@cupel/testing/system";
import { send, startStandIn } from "@cupel/testing/tls";
import { afterAll, expect, test } from "vitest";
import { folder, packageLock } from "./cli/workspace.ts";
import { HONEST } from "./samples.ts";

const dataDir = mkdtempSync(join(tmpdir(), "cupel-local-"));
afterAll(() => rmSync(dataDir, { recursive: true, force: true }));

test("commands start an instance, share it, sync it and leave nothing running", { timeout: 300_000 }, async () => {
  const dir = folder({ "a.js": HONEST, "package-lock.json": packageLock({ plain: "1.0.0" }) });
  const osv = folder();
  const env = {
    ...(await offlineEnv(dataDir)),
    CUPEL_ANALYZERS: "1",
    CUPEL_OSV_URL: await writeOsvFolder(osv, [advisory("listed")]),
  };
  const cupel = (args, more = {}) => runCupel(args, { ...env, ...more }, dir);

  const both = await Promise.all([cupel(["scan", "a.js", "--report", "json=report.json"]), cupel(["check"])]);
  expect(both).toMatchObject([{ status: 0 }, { status: 0 }]);
  expect(both.filter(({ stderr }) => stderr.includes("Starting Cupel"))).toHaveLength(1);
  expect(existsSync(join(dataDir, "instance.json"))).toBe(false);
  expect(execFileSync("ps", ["-A", "-o", "args="], { encoding: "utf8" })).not.toContain(dataDir);

  // Another instance, on another port, has the same issuer and knows what was published in between.
  await writeOsvFolder(osv, [advisory("listed"), advisory("plain")]);
  const soon = { CUPEL_SYNC_SECONDS: "1" };
  const later = await Promise.all([cupel(["verify", "report.json", "a.js"], soon), cupel(["check"], soon)]);
  expect(later).toMatchObject([{ status: 0 }, { status: 1 }]);

  const stranger = await startStandIn((_, response) => send(response, 200, { hello: "there" }));
  expect((await cupel(["scan", "a.js"], { CUPEL_URL: stranger.url })).status).toBe(2);
  await stranger.close();
  expect(stranger.requests).toHaveLength(1);
  expect(JSON.stringify(stranger.requests)).not.toContain(readFileSync(join(dataDir, "operator.key"), "utf8").trim());
});
