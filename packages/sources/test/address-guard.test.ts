import { answer, startFileHost } from "@cupel/testing/tls";
import { afterAll, describe, expect, test } from "vitest";
import { isPublicAddress, NOT_PUBLIC, refusalOf } from "../../http/src/address-guard.ts";
import { publicAddressesOf } from "../../http/src/agents.ts";
import { failure, sourcesWith } from "./harness.ts";

const words = (text) => text.trim().split(/\s+/);
const refusal = (url, allow = [], options = {}) => refusalOf(new URL(url), allow, options);

describe("as a pure function", () => {
  test.each(
    words(`
      127.0.0.1 127.1 2130706433 0x7f000001 0177.0.0.1 127.0.0.1. %31%32%37.0.0.1 １２７.0.0.1 0 0.1.2.3
      10.0.0.1 172.16.0.1 172.31.255.255 192.168.1.1 169.254.169.254 100.100.100.200 168.63.129.16 192.0.0.192
      192.0.2.1 198.18.0.1 224.0.0.1 240.0.0.1 255.255.255.255 localhost LOCALHOST. localhost.. a.localhost
      [::] [::1] [::ffff:127.0.0.1] [::ffff:a9fe:a9fe] [::10.0.0.1] [64:ff9b::10.0.0.1] [64:ff9b:1::1] [2002:a00:1::]
      [2001::1] [2001:db8::1] [fd00:ec2::254] [fe80::1] [fec0::1] [ff02::1] [100::1]`),
  )("%s is refused", (host) => {
    expect(refusal(`https://${host}/`)).toBe(NOT_PUBLIC);
  });

  test.each(words("example.com 172.32.0.1 100.128.0.1 [2606:4700::1] localhost.example.com"))("%s passes", (host) => {
    expect(refusal(`https://${host}/`)).toBeUndefined();
  });

  test("text that is no address is not public", () => {
    expect(["", "example.com", "fe80::1%eth0"].map(isPublicAddress)).toEqual([false, false, false]);
  });

  test("the allow list opens one host and port, and only for https", () => {
    const allow = ["10.0.0.5:8443", "[::1]:443", "LocalHost:9000"];
    expect(refusal("https://10.0.0.5:8443/", allow)).toBeUndefined();
    expect(refusal("https://[::1]/", allow)).toBeUndefined();
    expect(refusal("https://localhost:9000/", allow)).toBeUndefined();
    expect(refusal("https://10.0.0.5/", allow)).toBe(NOT_PUBLIC);
    expect(refusal("http://10.0.0.5:8443/", allow)).toContain("https");
    expect(refusal("http://10.0.0.5:8443/", allow, { plainHttp: true })).toBeUndefined();
    expect(refusal("http://example.com/", allow, { plainHttp: true })).toContain("https");
  });

  test("one private answer spoils a name", async () => {
    const answers = (...addresses) =>
      publicAddressesOf("a.example.com", async () => addresses.map((address) => ({ address })));
    expect(await answers("172.32.0.1", "2606:4700::1")).toHaveLength(2);
    await expect(answers("172.32.0.1", "10.0.0.1")).rejects.toThrow("no public address");
    await expect(answers("::ffff:169.254.169.254")).rejects.toThrow("no public address");
  });
});

describe("against loopback servers", async () => {
  const inside = await startFileHost({ "/secret": "inside" });
  const allowed = await startFileHost({ "/a.js": "outside" });
  const insidePort = new URL(inside.url).port;
  const resolver = async (name) => {
    if (name === "files.example.com") return [{ address: "127.0.0.1", family: 4 }];
    throw new Error("ENOTFOUND");
  };
  const { fetch } = await sourcesWith({ egressAllow: [allowed.host], npmRegistry: inside.url }, { resolver });
  afterAll(() => Promise.all([inside.close(), allowed.close()]));

  test.each(["raw_url", "mcp_server"])("%s may not name the operator's own upstream", async (type) => {
    expect((await failure(fetch(type, `${inside.url}/secret`))).status).toBe(400);
    expect(inside.stats.connections).toBe(0);
  });

  test("a name that resolves inside fails exactly as one that does not resolve", async () => {
    const resolved = await failure(fetch("raw_url", `https://files.example.com:${insidePort}/secret`));
    const unknown = await failure(fetch("raw_url", `https://nothing.invalid:${insidePort}/secret`));
    expect(resolved).toMatchObject({ status: 422, code: "address_refused" });
    expect(resolved.body).toEqual(unknown.body);
    expect(inside.stats.connections).toBe(0);
  });

  test.each([
    ["an address", `${inside.url}/secret`],
    ["another spelling", `https://0x7f.1:${insidePort}/secret`],
    ["a name", `https://files.example.com:${insidePort}/secret`],
    ["plain http", `http://${allowed.host}/a.js`],
  ])("a redirect to %s is a 422 that does not repeat it", async (_, location) => {
    for (const type of ["raw_url", "mcp_server"]) {
      allowed.intercept("/hop", answer(307, "", { location }), 1);
      const error = await failure(fetch(type, `${allowed.url}/hop`));
      expect(error).toMatchObject({ status: 422, code: "address_refused" });
      expect(error.message).not.toMatch(/127\.|example|\d{4}/);
    }
    expect(inside.stats.connections).toBe(0);
  });

  test("redirects are followed, but not for ever", async () => {
    allowed.intercept("/moved", answer(301, "", { location: "/a.js" }));
    allowed.intercept("/loop", answer(302, "", { location: "/loop" }));
    expect((await fetch("raw_url", `${allowed.url}/moved`)).text).toBe("outside");
    expect((await failure(fetch("raw_url", `${allowed.url}/loop`))).code).toBe("too_many_redirects");
  });
});
