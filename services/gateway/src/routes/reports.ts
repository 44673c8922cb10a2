import { AuditReport, ScanList, ShareLink, StoredReport } from "@cupel/contract";
import { listScans, readReport, readSharedAudit, readSharedReport, type Shareable, share, unshare } from "@cupel/scans";
import type { Route } from "../route.ts";
import { PAGE, pageOf } from "./lists.ts";

const TOKEN = "From the link.";

function shareRoutes(kind: Shareable, noun: "Scan" | "Audit"): Route[] {
  const common = {
    path: `/v1/${kind}/{id}/share`,
    rate: "standard",
    auth: "key",
    parameters: { id: `The \`${noun.toLowerCase()}_id\`.` },
    response: { schema: ShareLink },
    errors: [404],
  } satisfies Partial<Route>;
  return [
    {
      ...common,
      id: `share${noun}`,
      method: "POST",
      summary: `Make a read-only link to the ${noun.toLowerCase()}`,
      description: "Whoever has the link can read it, evidence included. It replaces any earlier link.",
      async handle(call, { db, settings }) {
        const token = await share(db, call.requireKey(), kind, call.param("id"));
        return { body: { url: `${settings.baseUrl}/v1/shared/${kind}/${token}` } satisfies ShareLink };
      },
    },
    {
      ...common,
      id: `unshare${noun}`,
      method: "DELETE",
      summary: `End the link to the ${noun.toLowerCase()}`,
      async handle(call, { db }) {
        await unshare(db, call.requireKey(), kind, call.param("id"));
        return { body: { url: null } satisfies ShareLink };
      },
    },
  ];
}

export const reportRoutes: Route[] = [
  {
    id: "listScans",
    method: "GET",
    path: "/v1/scans",
    summary: "This key's stored reports, newest first",
    rate: "standard",
    auth: "key",
    parameters: { ...PAGE, standalone: "`true` leaves out the scans of audits." },
    response: { schema: ScanList },
    errors: [400],
    async handle(call, { db }) {
      return { body: await listScans(db, call.requireKey(), { ...pageOf(call), standalone: call.flag("standalone") }) };
    },
  },
  {
    id: "readScan",
    method: "GET",
    path: "/v1/scans/{id}",
    summary: "A stored report",
    description: "Free, for the key that paid for it. `contradicted` says that its subject has since been listed.",
    rate: "standard",
    auth: "key",
    parameters: { id: "The `scan_id`." },
    response: { schema: StoredReport },
    errors: [404],
    handle: async (call, gateway) => ({ body: await readReport(gateway, call.requireKey(), call.param("id")) }),
  },
  ...shareRoutes("scans", "Scan"),
  ...shareRoutes("audits", "Audit"),
  {
    id: "readSharedScan",
    method: "GET",
    path: "/v1/shared/scans/{token}",
    summary: "A report that its owner has shared",
    rate: "standard",
    parameters: { token: TOKEN },
    response: { schema: StoredReport },
    errors: [404],
    handle: async (call, gateway) => ({ body: await readSharedReport(gateway, call.param("token")) }),
  },
  {
    id: "readSharedAudit",
    method: "GET",
    path: "/v1/shared/audits/{token}",
    summary: "An audit that its owner has shared",
    rate: "standard",
    parameters: { token: TOKEN, ...PAGE },
    response: { schema: AuditReport },
    errors: [404],
    handle: async (call, gateway) => ({ body: await readSharedAudit(gateway, call.param("token"), pageOf(call)) }),
  },
];
