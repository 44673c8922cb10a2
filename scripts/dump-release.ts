// Uses this version as its users would, and keeps what it stored for e2e/upgrade.test.ts: `npm run dump-release`.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { obtainProgram } from "@cupel/embedded-stores";
import { startSystem } from "@cupel/testing/system";
import { until } from "@cupel/testing/until";
import { npm } from "../e2e/samples.ts";
import { INDICATOR, PACKAGES, POLICY, RELEASES, startWorld, writeApplication } from "../e2e/upgrade/world.ts";

const world = await startWorld();
const system = await startSystem({ env: world.env });
const post = async (path, body, key) => (await system.post(path, body, { key })).body;

async function audit(key, status) {
  const { audit_id } = await post("/v1/audits", { packages: PACKAGES }, key);
  await until(async () => (await system.get(`/v1/audits/${audit_id}`, { key })).body.status === status, "the audit");
  return audit_id;
}

try {
  const keys = {
    metered: await system.key({ credits: 100 }),
    spent: await system.key({ credits: 2 }),
    unmetered: await system.key({ private: true }),
    revoked: await system.key(),
    trial: (await post("/v1/trial")).api_key,
  };
  await system.cupel(["keys", "revoke", keys.revoked]);
  const beforeRotation = await post("/v1/scan", npm("turns-bad@1.0.0"), keys.metered);
  await system.cupel(["signing-key", "rotate"]);
  const afterRotation = await post("/v1/scan", npm("stealer@1.0.0"), keys.metered);
  const { watch_id, watch_token } = await post("/v1/watch", { packages: PACKAGES }, keys.metered);
  const audits = { done: await audit(keys.metered, "done"), paused: await audit(keys.spent, "paused") };
  const indicators = join(system.stores.dir, "indicators.csv");
  writeFileSync(indicators, `type,value,source\nsha256,${INDICATOR},incident-1\n`);
  await system.cupel(["indicators", "import", indicators]);

  const { binary } = await obtainProgram({ kind: "postgres" }, { install: false, say: console.error });
  const options = ["--inserts", "--no-owner", "--no-acl", "--no-comments", system.stores.databaseUrl];
  const dump = execFileSync(join(dirname(binary), "pg_dump"), options, { encoding: "utf8" });
  const folder = new URL(`${JSON.parse(readFileSync("package.json", "utf8")).version}/`, RELEASES);
  mkdirSync(folder, { recursive: true });
  // psql's own commands, comments, and settings that older servers lack are left out.
  writeFileSync(new URL("dump.sql", folder), dump.replace(/^(\\.*|--.*|SET transaction_timeout.*|)\n/gm, ""));
  const held = {
    note: "Made for this test alone. None of these secrets opens anything else.",
    keys,
    watch: { watch_id, watch_token },
    audits,
    attestations: [beforeRotation.attestation, afterRotation.attestation],
    signingKey: readFileSync(system.env.CUPEL_SIGNING_KEY, "utf8"),
  };
  writeFileSync(new URL("held.json", folder), `${JSON.stringify(held, null, 2)}\n`);

  const cwd = world.writeProject(join(system.stores.dir, "project"));
  writeFileSync(join(cwd, "cupel.yaml"), POLICY);
  const env = { CUPEL_URL: system.url, CUPEL_API_KEY: keys.unmetered };
  const pinned = await system.cupel(["agents", "--no-home", "--pin"], { cwd, env });
  if (pinned.status !== 0) throw new Error(`The project did not pass:\n${pinned.stdout}${pinned.stderr}`);
  for (const file of ["cupel.lock", "cupel.yaml"]) copyFileSync(join(cwd, file), new URL(file, folder));

  const application = writeApplication(join(system.stores.dir, "application"));
  await system.cupel(["audit", "--accept", "--yes"], { cwd: application, env });
  copyFileSync(join(application, "cupel.accepted.yaml"), new URL("cupel.accepted.yaml", folder));
} finally {
  await Promise.all([system.close(), world.close()]);
}
