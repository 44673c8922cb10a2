import { expect, test } from "vitest";
import { allowsHost, allowsOrigin } from "../src/index.ts";

const site = {
  host: "127.0.0.1",
  port: 8787,
  baseUrl: "https://cupel.example.com/x",
  mcpOrigins: ["https://app.test"],
};

test.each([
  ["https://cupel.example.com", true],
  ["https://app.test", true],
  ["http://localhost:8787", true],
  ["http://[::1]:8787", true],
  ["http://localhost:3000", false],
  ["http://cupel.example.com", false],
  ["https://app.test.example.com", false],
  ["http://localhost.example.com:8787", false],
  ["http://127.0.0.1.example.com:8787", false],
  ["http://example.com@localhost:8787", false],
  ["null", false],
  ["", false],
])("the origin %j is allowed: %s", (origin, allowed) => expect(allowsOrigin(origin, site)).toBe(allowed));

test.each([
  ["localhost:8787", true],
  ["LOCALHOST", true],
  ["127.0.0.1:9000", true],
  ["[::1]:8787", true],
  ["cupel.example.com", true],
  ["rebound.example.com:8787", false],
  ["localhost.example.com", false],
  ["localhost:8787@example.com", false],
  ["", false],
])("on loopback, the host %j is allowed: %s", (host, allowed) => {
  expect(allowsHost(host, site)).toBe(allowed);
  expect(allowsHost(host, { ...site, host: "::1" })).toBe(allowed);
  expect(allowsHost(host, { ...site, host: "0.0.0.0" })).toBe(true);
});
