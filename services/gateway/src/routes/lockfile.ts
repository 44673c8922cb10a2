import {
  LockfileCheck,
  LockfileDiff,
  LockfileDiffRequest,
  LockfileRequest,
  NpmBulkReply,
  NpmBulkRequest,
  PnpmAuditReply,
  PnpmAuditRequest,
} from "@cupel/contract";
import {
  checkAsText,
  checkDiff,
  checkLockfile,
  npmBulkAudit,
  type PackageMatcher,
  pnpmAudit,
  refusalAsText,
} from "@cupel/inventory";
import type { Lockfile, Requester } from "@cupel/lockfiles";
import type { Gateway } from "../gateway.ts";
import type { Call } from "../http/call.ts";
import type { Route } from "../route.ts";

/** Reads the body, and then holds the request to the rate limit for its number of packages. */
async function metered<Read extends Lockfile>(
  call: Call,
  { corpus }: Gateway,
  read: (body: Buffer, requester: Requester) => Promise<Read>,
): Promise<[PackageMatcher, Read]> {
  const { meter, key, address, gone } = call.caller;
  const matcher = corpus.readAhead();
  const lockfile = await call
    .lockfileBytes()
    .then((body) => read(body, { caller: key?.id ?? address, gone }))
    .catch(async (error: unknown) => {
      await meter.hold("lockfile");
      throw error;
    });
  await meter.holdLockfile(lockfile.packages.length);
  return [matcher, lockfile];
}

const check = async (call: Call, gateway: Gateway): Promise<LockfileCheck> =>
  checkLockfile(...(await metered(call, gateway, (...sent) => gateway.lockfiles.read(...sent))));

export const lockfileRoute: Route = {
  id: "checkLockfile",
  method: "POST",
  path: "/v1/lockfile",
  summary: "Check a lockfile against the malware advisories",
  description: "Free. The format is told from the content. Gate on `all_clear`; a 503 still lists the known hits.",
  rate: "lockfile",
  request: { json: LockfileRequest, raw: ["text/plain"] },
  response: { schema: LockfileCheck },
  errors: [503],
  handle: async (call, gateway) => ({ body: await check(call, gateway) }),
};

const textRoute: Route = {
  id: "checkLockfileAsText",
  method: "POST",
  path: "/check",
  summary: "Check a lockfile, and answer in plain text",
  description: "The first line is `KNOWN MALWARE (n)`, `INCOMPLETE` or `CLEAR`.",
  rate: "lockfile",
  request: lockfileRoute.request,
  response: { type: "text/plain" },
  errors: [503],
  refusal: refusalAsText,
  handle: async (call, gateway) => ({ body: checkAsText(await check(call, gateway)) }),
};

const diffRoute: Route = {
  id: "diffLockfiles",
  method: "POST",
  path: "/v1/lockfile/diff",
  summary: "List what a change to a lockfile adds, and check that",
  description: "Free. The two sides may be in different formats.",
  rate: "lockfile",
  request: { json: LockfileDiffRequest },
  response: { schema: LockfileDiff },
  errors: [503],
  async handle(call, gateway) {
    return {
      body: await checkDiff(...(await metered(call, gateway, (...sent) => gateway.lockfiles.compare(...sent)))),
    };
  },
};

const npmAuditRoute: Route = {
  id: "npmBulkAudit",
  method: "POST",
  path: "/-/npm/v1/security/advisories/bulk",
  summary: "The lockfile check, as `npm audit --registry` asks for it",
  description: 'The format cannot say "unchecked", so an incomplete check is refused.',
  rate: "lockfile",
  request: { json: NpmBulkRequest },
  response: { schema: NpmBulkReply },
  errors: [503],
  async handle(call, gateway) {
    return {
      body: await npmBulkAudit(...(await metered(call, gateway, (...sent) => gateway.lockfiles.readNpmBulk(...sent)))),
    };
  },
};

const pnpmAuditRoute: Route = {
  ...npmAuditRoute,
  id: "pnpmAudit",
  path: "/-/npm/v1/security/audits",
  summary: "The lockfile check, as `pnpm audit --registry` asks for it",
  request: { json: PnpmAuditRequest },
  response: { schema: PnpmAuditReply },
  async handle(call, gateway) {
    return {
      body: await pnpmAudit(...(await metered(call, gateway, (...sent) => gateway.lockfiles.readPnpmAudit(...sent)))),
    };
  },
};

/** Later releases of pnpm 10 ask here first. */
const pnpmQuickAuditRoute: Route = { ...pnpmAuditRoute, id: "pnpmQuickAudit", path: `${pnpmAuditRoute.path}/quick` };

export const lockfileRoutes: Route[] = [
  lockfileRoute,
  textRoute,
  diffRoute,
  npmAuditRoute,
  pnpmAuditRoute,
  pnpmQuickAuditRoute,
];
