import { ScanReport } from "@cupel/contract";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { openApiDocument, securityTxt } from "../src/index.ts";

describe("security.txt", () => {
  const fields = (settings, now?) => securityTxt({ baseUrl: "https://cupel.example.com", ...settings }, now);

  test.each([
    ["security@example.com", "mailto:security@example.com"],
    ["mailto:security@example.com", "mailto:security@example.com"],
    ["The security team <team@example.com>", "mailto:team@example.com"],
    ["https://example.com/report", "https://example.com/report"],
    ["a@example.com\nExpires: never", "mailto:a@example.com"],
  ])("%j is the contact %s", (contact, uri) => {
    expect(fields({ contact }, Date.UTC(2030, 0, 1, 12))).toBe(
      `Contact: ${uri}\nExpires: 2030-06-30T00:00:00.000Z\nCanonical: https://cupel.example.com/.well-known/security.txt\n`,
    );
  });

  test("without an address it gives the customary mailbox, and says so", () => {
    expect(fields({ contact: "ask around" })).toMatch(
      /^# CUPEL_CONTACT.*\nContact: mailto:security@cupel.example.com\n/,
    );
    expect(fields({ baseUrl: "http://[::1]:8787" })).toMatch(/Contact: mailto:security@localhost\nExpires: \S+\n$/);
  });
});

describe("the OpenAPI file", () => {
  const operation = { id: "look", method: "GET", path: "/look", summary: "Look", rate: "free", response: {} };
  const documentOf = (fields) => openApiDocument([{ ...operation, ...fields }], "https://cupel.example.com");

  test.each([
    [{}, [200]],
    [{ rate: "standard", auth: "key" }, [200, 401, 429, 503]],
    [{ path: "/look/{id}", errors: [404] }, [200, 400, 404]],
    [{ method: "POST", sameOrigin: true, request: { raw: ["text/plain"] } }, [200, 400, 403, 408, 413, 415, 503]],
    [{ response: { status: 202 }, otherResponses: { 204: null } }, [202, 204]],
  ])("%j has the statuses %j", (fields, statuses) => {
    const [{ responses }] = Object.values(Object.values(documentOf(fields).paths)[0]);
    expect(Object.keys(responses).map(Number)).toEqual(statuses);
  });

  test("holds the schemas that are reached and no others, open to new fields", () => {
    const { schemas } = documentOf({ response: { schema: z.object({ report: ScanReport }) } }).components;
    expect(schemas.LookReply.properties.report).toEqual({ $ref: "#/components/schemas/ScanReport" });
    expect(Object.keys(schemas)).toEqual(expect.arrayContaining(["ScanReport", "Finding", "KnownBad"]));
    expect(schemas).not.toHaveProperty("LockfileCheck");
    expect(schemas.ScanReport).not.toHaveProperty("additionalProperties");
  });
});
