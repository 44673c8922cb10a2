import { AuditQuote, AuditReport, AuditStarted, BatchReport, LockfileRequest } from "@cupel/contract";
import { cancelAudit, purgeAudit, quoteAudit, readAudit, resumeAudit, scanBatch, startAudit } from "@cupel/scans";
import type { Route } from "../route.ts";

const LOCKFILE_BODY = { json: LockfileRequest, raw: ["text/plain"] };
const ID = { id: "The `audit_id`." };

export const batchRoute: Route = {
  id: "scanBatch",
  method: "POST",
  path: "/v1/scan/batch",
  summary: "Scan the first 25 packages of a lockfile",
  description: "One credit a verdict. Send `not_scanned.packages` back to continue, or use an audit for a whole tree.",
  rate: "batch",
  auth: "key",
  request: LOCKFILE_BODY,
  response: { schema: BatchReport },
  errors: [402, 409],
  async handle(call, gateway) {
    const lockfile = await gateway.lockfiles.read(await call.lockfileBytes());
    return { body: await scanBatch(gateway, call.customer(), lockfile) };
  },
};

export const auditRoutes: Route[] = [
  {
    id: "startAudit",
    method: "POST",
    path: "/v1/audits",
    summary: "Start a deep scan of a whole lockfile",
    description: "One credit a verdict, taken as the verdicts arrive.",
    rate: "standard",
    auth: "key",
    parameters: { dry_run: "`true` gives the cost, with status 200, and starts nothing." },
    request: LOCKFILE_BODY,
    response: { status: 202, schema: AuditStarted },
    otherResponses: { 200: AuditQuote },
    errors: [402, 409],
    async handle(call, { lockfiles, db, till }) {
      const lockfile = await lockfiles.read(await call.lockfileBytes());
      if (call.flag("dry_run")) return { status: 200, body: await quoteAudit(db.sql, call.requireKey(), lockfile) };
      const started = await startAudit(till, call.customer(), lockfile);
      return { body: started, headers: { Location: `/v1/audits/${started.audit_id}` } };
    },
  },
  {
    id: "readAudit",
    method: "GET",
    path: "/v1/audits/{id}",
    summary: "An audit's progress and results, worst first",
    description: "Pages are stable once the audit is no longer running.",
    rate: "auditPoll",
    auth: "key",
    parameters: {
      ...ID,
      limit: "Results on a page: 100 by default, 1,000 at most, 0 for the progress alone.",
      cursor: "The `next_cursor` of the page before.",
    },
    response: { schema: AuditReport },
    errors: [400, 404],
    async handle(call, { db }) {
      const page = { limit: call.query("limit"), cursor: call.query("cursor") };
      return { body: await readAudit(db.sql, call.requireKey(), call.param("id"), page) };
    },
  },
  {
    id: "cancelAudit",
    method: "DELETE",
    path: "/v1/audits/{id}",
    summary: "Cancel an audit",
    description: "Its results so far stay readable, and nothing more is charged.",
    rate: "standard",
    auth: "key",
    parameters: { ...ID, purge: "`true` also deletes it, which frees its part of the key's quota." },
    response: { schema: AuditReport },
    errors: [404],
    async handle(call, { db }) {
      const audit = [db.sql, call.requireKey(), call.param("id")] as const;
      const purge = call.flag("purge");
      await cancelAudit(...audit);
      const body = await readAudit(...audit);
      if (purge) await purgeAudit(...audit);
      return { body };
    },
  },
  {
    id: "resumeAudit",
    method: "POST",
    path: "/v1/audits/{id}/resume",
    summary: "Continue an audit that ran out of credits",
    rate: "standard",
    auth: "key",
    parameters: ID,
    response: { schema: AuditReport },
    errors: [402, 404, 409],
    async handle(call, { db }) {
      const audit = [db.sql, call.requireKey(), call.param("id")] as const;
      await resumeAudit(...audit);
      return { body: await readAudit(...audit) };
    },
  },
];
