import {
  AuditList,
  AuditQuote,
  AuditRemainder,
  AuditReport,
  AuditRequest,
  AuditStarted,
  BatchReport,
  LockfileRequest,
} from "@cupel/contract";
import { FileChoice } from "@cupel/contract/file-choice";
import type { Lockfile } from "@cupel/lockfiles";
import {
  cancelAudit,
  listAudits,
  purgeAudit,
  quoteAudit,
  readAudit,
  remainderOf,
  resumeAudit,
  scanBatch,
  startAudit,
} from "@cupel/scans";
import { z } from "zod";
import type { Gateway } from "../gateway.ts";
import type { Call } from "../http/call.ts";
import { validate } from "../http/json.ts";
import { requesterOf } from "../http/requester.ts";
import type { Route } from "../route.ts";
import { NAME, nameOf, PAGE, pageOf } from "./lists.ts";

const LOCKFILE_BODY = { json: LockfileRequest, raw: ["text/plain"] };
const ID = { id: "The `audit_id`." };
const PLATFORM = {
  platform:
    "Of each PyPI release, scan the sdist and the pinned wheels for these platforms, such as `linux-x86_64-cp312,macos-arm64`.",
};

const Platforms = z.object({ platform: FileChoice.shape.platforms });

/** The request's packages. The query's platforms go to each PyPI package that makes no choice of its own. */
async function packagesOf(call: Call, { lockfiles }: Gateway): Promise<Lockfile> {
  const { platform: platforms } = validate(Platforms, { platform: call.list("platform") });
  const lockfile = await lockfiles.readScannable(await call.lockfileBytes(), requesterOf(call));
  if (!platforms) return lockfile;
  const packages = lockfile.packages.map((locked) => (locked.ecosystem === "PyPI" ? { platforms, ...locked } : locked));
  return { ...lockfile, packages };
}

export const batchRoute: Route = {
  id: "scanBatch",
  method: "POST",
  path: "/v1/scan/batch",
  summary: "Scan the first 25 packages of a lockfile",
  description: "One credit a verdict. Send `not_scanned.packages` back to continue, or use an audit for a whole tree.",
  rate: "batch",
  auth: "key",
  parameters: PLATFORM,
  request: LOCKFILE_BODY,
  response: { schema: BatchReport },
  errors: [402, 409],
  async handle(call, gateway) {
    const lockfile = await packagesOf(call, gateway);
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
    parameters: { dry_run: "`true` gives the cost, with status 200, and starts nothing.", ...NAME, ...PLATFORM },
    request: { ...LOCKFILE_BODY, json: AuditRequest },
    response: { status: 202, schema: AuditStarted },
    otherResponses: { 200: AuditQuote },
    errors: [402, 409],
    async handle(call, gateway) {
      const { db, till } = gateway;
      const lockfile = await packagesOf(call, gateway);
      const name = nameOf(call, lockfile);
      if (call.flag("dry_run")) return { status: 200, body: await quoteAudit(db, call.requireKey(), lockfile) };
      const started = await startAudit(till, call.customer(), lockfile, name);
      return { body: started, headers: { Location: `/v1/audits/${started.audit_id}` } };
    },
  },
  {
    id: "listAudits",
    method: "GET",
    path: "/v1/audits",
    summary: "This key's audits, newest first",
    rate: "standard",
    auth: "key",
    parameters: PAGE,
    response: { schema: AuditList },
    errors: [400],
    handle: async (call, { db }) => ({ body: await listAudits(db, call.requireKey(), pageOf(call)) }),
  },
  {
    id: "readAudit",
    method: "GET",
    path: "/v1/audits/{id}",
    summary: "An audit's progress and results, worst first",
    description:
      "Every read matches the packages against today's advisories, free. Pages shift only while the audit runs, or when an advisory arrives.",
    rate: "auditPoll",
    auth: "key",
    parameters: {
      ...ID,
      limit: "Results on a page: 100 by default, 1,000 at most, 0 for the progress alone.",
      cursor: "The `next_cursor` of the page before.",
    },
    response: { schema: AuditReport },
    errors: [400, 404],
    async handle(call, gateway) {
      return { body: await readAudit(gateway, call.requireKey(), call.param("id"), pageOf(call)) };
    },
  },
  {
    id: "readAuditRemainder",
    method: "GET",
    path: "/v1/audits/{id}/remaining",
    summary: "The packages that an audit has not got to",
    description: "Send the reply to `POST /v1/audits` to finish a paused or cancelled audit, also with another key.",
    rate: "standard",
    auth: "key",
    parameters: ID,
    response: { schema: AuditRemainder },
    errors: [404],
    handle: async (call, { db }) => ({ body: await remainderOf(db, call.requireKey(), call.param("id")) }),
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
    async handle(call, gateway) {
      const audit = [call.requireKey(), call.param("id")] as const;
      const purge = call.flag("purge");
      await cancelAudit(gateway.db, ...audit);
      const body = await readAudit(gateway, ...audit);
      if (purge) await purgeAudit(gateway.db, ...audit);
      return { body };
    },
  },
  {
    id: "resumeAudit",
    method: "POST",
    path: "/v1/audits/{id}/resume",
    summary: "Continue an audit that ran out of credits or storage",
    rate: "standard",
    auth: "key",
    parameters: ID,
    response: { schema: AuditReport },
    errors: [402, 404, 409],
    async handle(call, gateway) {
      const audit = [call.requireKey(), call.param("id")] as const;
      await resumeAudit(gateway, ...audit);
      return { body: await readAudit(gateway, ...audit) };
    },
  },
];
