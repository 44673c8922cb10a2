import { balanceOf, claimTrial, keyRecord, quotaOf } from "@cupel/billing";
import { LIMITS, Trial, Usage, unavailable } from "@cupel/contract";
import type { Route } from "../route.ts";

export const trialRoute: Route = {
  id: "claimTrial",
  method: "POST",
  path: "/v1/trial",
  summary: "Get a free key with 10 scans a day",
  description: "One for each address in 30 days.",
  rate: "standard",
  // Otherwise any page could take its visitor's one trial.
  sameOrigin: true,
  response: { schema: Trial },
  async handle(call, { db, settings }) {
    if (!settings.trials)
      throw unavailable("trials_unavailable", "This service gives no trial keys. Ask its operator for a key.");
    const secret = await claimTrial(db, call.caller.address);
    const scan = JSON.stringify({ target: { type: "npm_package", ref: "esbuild@0.28.2" } });
    const setup = [
      `export CUPEL_URL=${settings.baseUrl} CUPEL_API_KEY=${secret}`,
      `curl -s "$CUPEL_URL/v1/scan" -H "X-API-Key: $CUPEL_API_KEY" -d '${scan}'`,
      `claude mcp add --transport http cupel "$CUPEL_URL/mcp" --header "X-API-Key: $CUPEL_API_KEY"`,
    ];
    return { body: { api_key: secret, credits: LIMITS.trialDailyCredits, setup } satisfies Trial };
  },
};

export const usageRoute: Route = {
  id: "usage",
  method: "GET",
  path: "/v1/usage",
  summary: "A key's credits, name, scans and storage",
  rate: "standard",
  auth: "key",
  response: { schema: Usage },
  async handle(call, { db }) {
    const { id, kind } = call.requireKey();
    const [{ credits, paid, dailyLeft }, key, quota] = await Promise.all([
      balanceOf(db, id),
      keyRecord(db, id),
      quotaOf(db, id),
    ]);
    const body: Usage = {
      credits,
      kind,
      paid_credits: paid,
      daily_credits: dailyLeft,
      name: key?.name ?? null,
      expires_at: key?.expiresAt?.toISOString() ?? null,
      scans: key?.scans ?? 0,
      stored_bytes: key?.storedBytes ?? 0,
      quota_bytes: quota.bytes,
    };
    return { body };
  },
};
