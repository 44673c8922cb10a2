import { type Ecosystem, GateRefusalList } from "@cupel/contract";
import { and, eq, gateRefusals, newestFirst, scans } from "@cupel/db";
import type { Route } from "../route.ts";
import { PAGE, pageOf } from "./lists.ts";

export const gateRoutes: Route[] = [
  {
    id: "listGateRefusals",
    method: "GET",
    path: "/v1/gate/refusals",
    summary: "What the install gate refused this key, newest first",
    description: "Free. A release has one entry, with the reason of the last time.",
    rate: "standard",
    auth: "key",
    parameters: PAGE,
    response: { schema: GateRefusalList },
    errors: [400],
    async handle(call, { db, settings }) {
      const page = newestFirst(gateRefusals.lastAt, gateRefusals.id, pageOf(call));
      const { rows, next_cursor } = page.cut(
        await db
          .select({ refusal: gateRefusals, scanId: scans.id, cursor: page.cursor })
          .from(gateRefusals)
          // A refusal outlasts its report.
          .leftJoin(scans, eq(scans.id, gateRefusals.scanId))
          .where(and(eq(gateRefusals.keyId, call.requireKey().id), page.where))
          .orderBy(...page.order)
          .limit(page.limit),
      );
      const refusals = rows.map(
        ({ refusal: { ecosystem, name, version, rule, reason, times, firstAt, lastAt }, scanId }) => ({
          ...{ ecosystem: ecosystem as Ecosystem, name, version, rule, reason, times },
          ...{ first_at: firstAt.toISOString(), last_at: lastAt.toISOString() },
          ...{ scan_id: scanId, report_url: scanId && `${settings.baseUrl}/v1/scans/${scanId}` },
        }),
      );
      return { body: { refusals, next_cursor } satisfies GateRefusalList };
    },
  },
];
