import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { trustedHttp } from "@cupel/http/trusted";
import { startFileHost, testCertificate } from "@cupel/testing/tls";
import got from "got";
import { afterAll, afterEach, beforeEach, expect, test, vi } from "vitest";
import { VettingProxyAgent } from "../../http/src/agents.ts";
import { sourcesWith } from "./harness.ts";

const host = await startFileHost({ "/a.js": "through" });
const https = { certificateAuthority: (await testCertificate()).cert };

// Whatever it is asked for, this proxy connects to the file host.
const tunnels = [];
const proxy = createServer().on("connect", (request, socket) => {
  tunnels.push(request.url);
  const onward = connect(Number(new URL(host.url).port), "127.0.0.1");
  socket.write("HTTP/1.1 200 OK\r\n\r\n");
  socket
    .on("error", () => {})
    .pipe(onward.on("error", () => {}))
    .pipe(socket);
});
await once(proxy.listen(0, "127.0.0.1"), "listening");
const proxyUrl = `http://127.0.0.1:${proxy.address().port}`;

beforeEach(() => {
  tunnels.length = 0;
  for (const name of Object.keys(process.env)) if (/proxy$/i.test(name)) vi.stubEnv(name, undefined);
  vi.stubEnv("HTTPS_PROXY", proxyUrl);
});
afterEach(() => vi.unstubAllEnvs());
afterAll(async () => {
  await host.close();
  proxy.close();
});

test("fetches and the shared instance use HTTPS_PROXY", async () => {
  const { fetch } = await sourcesWith({ egressAllow: [host.host] });
  expect((await fetch("raw_url", `${host.url}/a.js`)).text).toBe("through");
  expect(await trustedHttp(`${host.url}/a.js`, { https }).text()).toBe("through");
  expect(tunnels).toEqual([host.host, host.host]);
});

test("NO_PROXY bypasses it", async () => {
  vi.stubEnv("NO_PROXY", "example.com,127.0.0.1");
  const { fetch } = await sourcesWith({ egressAllow: [host.host] });
  expect((await fetch("raw_url", `${host.url}/a.js`)).text).toBe("through");
  expect(await trustedHttp(`${host.url}/a.js`, { https }).text()).toBe("through");
  expect(tunnels).toEqual([]);
});

test("a proxy is asked for the vetted address, while the certificate must still match the name", async () => {
  // This agent opens connections to the proxy alone.
  const ask = (name, address) => {
    const agent = new VettingProxyAgent(proxyUrl, async () => [{ address, family: 4 }]);
    return got(`https://${name}/a.js`, { agent: { https: agent }, https, retry: { limit: 0 } }).text();
  };
  await expect(ask("files.example.com", "127.0.0.1")).rejects.toThrow("no public address");
  expect(tunnels).toEqual([]);
  expect(await ask("files.example.com", "172.32.0.1")).toBe("through");
  expect(tunnels).toEqual(["172.32.0.1:443"]);
  await expect(ask("other.example.com", "172.32.0.1")).rejects.toThrow("altnames");
});
