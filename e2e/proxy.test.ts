import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { advisory, zipOf } from "@cupel/testing/osv";
import { startTestStores } from "@cupel/testing/stores";
import { offlineEnv, runCupel } from "@cupel/testing/system";
import { startFileHost, testCertificate } from "@cupel/testing/tls";
import { afterAll, expect, test } from "vitest";

const stores = await startTestStores();
const bucket = await startFileHost({
  "/npm/all.zip": await zipOf([advisory("bad")]),
  "/PyPI/all.zip": await zipOf([advisory("bad", { ecosystem: "PyPI" })]),
});

// Whatever it is asked for, this proxy connects to the bucket.
const tunnels = [];
const proxy = createServer().on("connect", (request, socket) => {
  tunnels.push(request.url);
  const onward = connect(Number(new URL(bucket.url).port), "127.0.0.1").on("error", () => {});
  socket.on("error", () => {}).write("HTTP/1.1 200 OK\r\n\r\n");
  socket.pipe(onward).pipe(socket);
});
await once(proxy.listen(0, "127.0.0.1"), "listening");
afterAll(() => Promise.all([stores.close(), bucket.close(), proxy.close()]));

async function sync(env = {}) {
  tunnels.length = 0;
  const { status, stdout, stderr } = await runCupel(["sync"], {
    ...(await offlineEnv(stores.dir)),
    DATABASE_URL: stores.databaseUrl,
    CUPEL_OSV_URL: bucket.url,
    HTTPS_PROXY: `http://127.0.0.1:${proxy.address().port}`,
    NODE_EXTRA_CA_CERTS: (await testCertificate()).file,
    ...env,
  });
  return { ok: status === 0, output: stdout + stderr, tunnels: [...new Set(tunnels)] };
}

test("a sync goes through HTTPS_PROXY, and trusts NODE_EXTRA_CA_CERTS", async () => {
  expect(await sync({ NODE_EXTRA_CA_CERTS: undefined })).toMatchObject({
    ok: false,
    output: expect.stringContaining("CERT"),
  });
  expect(await sync()).toMatchObject({ ok: true, tunnels: [bucket.host] });
  expect(await stores.db.sql`select id from advisories`).toHaveLength(2);
});

test("NO_PROXY bypasses it", async () => {
  expect(await sync({ NO_PROXY: "127.0.0.1" })).toMatchObject({ ok: true, tunnels: [] });
});
