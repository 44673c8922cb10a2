import { ExposureReport } from "@cupel/contract";
import { findExposure } from "@cupel/inventory";
import { coalesce } from "@cupel/runtime";
import type { Gateway } from "../gateway.ts";
import type { Route } from "../route.ts";

/** A key may store a million entries, so its requests share one search at a time. */
const searches = new Map<string, { search(caller: null): Promise<ExposureReport>; callers: number }>();

async function exposureOf(gateway: Gateway, keyId: string): Promise<ExposureReport> {
  const shared = searches.get(keyId) ?? {
    callers: 0,
    search: coalesce(async (callers: null[]) => {
      const report = await findExposure(gateway, keyId);
      return callers.map(() => report);
    }),
  };
  searches.set(keyId, shared);
  shared.callers++;
  try {
    return await shared.search(null);
  } finally {
    if (--shared.callers === 0) searches.delete(keyId);
  }
}

export const exposureRoute: Route = {
  id: "exposure",
  method: "GET",
  path: "/v1/exposure",
  summary: "The packages listed now that this key has watched, audited or downloaded through the gate",
  description: "Free, and acknowledges no watch's alerts. It reaches back as far as audits and downloads are kept.",
  rate: "standard",
  auth: "key",
  response: { schema: ExposureReport },
  handle: async (call, gateway) => ({ body: await exposureOf(gateway, call.requireKey().id) }),
};
