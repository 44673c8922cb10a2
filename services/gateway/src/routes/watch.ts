import { WatchCreated, WatchDeleted, WatchList, WatchReport, WatchRequest } from "@cupel/contract";
import { createWatch, deleteWatch, listWatches, readWatch, type WatchAccess } from "@cupel/inventory";
import type { Call } from "../http/call.ts";
import { requesterOf } from "../http/requester.ts";
import type { Route } from "../route.ts";
import { NAME, nameOf, PAGE, pageOf } from "./lists.ts";

const ID = "The `watch_id`.";

function accessOf(call: Call): WatchAccess {
  const { header, key, keyError } = call.caller;
  return { id: call.param("id"), token: header("x-watch-token"), keyId: key?.id, keyError };
}

const createRoute: Route = {
  id: "createWatch",
  method: "POST",
  path: "/v1/watch",
  summary: "Watch a lockfile's packages for later advisories",
  description: "Costs one credit. Only names and versions are stored.",
  rate: "standard",
  auth: "key",
  parameters: NAME,
  request: { json: WatchRequest, raw: ["text/plain"] },
  response: { schema: WatchCreated },
  errors: [402, 409, 503],
  async handle(call, gateway) {
    const lockfile = await gateway.lockfiles.read(await call.lockfileBytes(), requesterOf(call));
    return { body: await createWatch(gateway, call.customer(), lockfile, nameOf(call, lockfile)) };
  },
};

const listRoute: Route = {
  id: "listWatches",
  method: "GET",
  path: "/v1/watch",
  summary: "This key's watches, newest first",
  rate: "standard",
  auth: "key",
  parameters: PAGE,
  response: { schema: WatchList },
  errors: [400],
  handle: async (call, { db }) => ({ body: await listWatches(db, call.requireKey(), pageOf(call)) }),
};

const readRoute: Route = {
  id: "readWatch",
  method: "GET",
  path: "/v1/watch/{id}",
  summary: "Check a watch against today's advisories",
  description:
    "Free, with its token or the key that made it. The read acknowledges `newly_malicious`, which then moves to `still_malicious`.",
  rate: "standard",
  auth: "watch-token",
  parameters: { id: ID, peek: "`true` reads without acknowledging." },
  response: { schema: WatchReport },
  errors: [404, 503],
  async handle(call, { db, corpus }) {
    // A HEAD request gets no body, so it must not use up an alert.
    const peek = call.flag("peek") || call.caller.request.method === "HEAD";
    return { body: await readWatch({ db, corpus }, accessOf(call), { peek }) };
  },
};

const deleteRoute: Route = {
  id: "deleteWatch",
  method: "DELETE",
  path: "/v1/watch/{id}",
  summary: "End a watch and delete its list of packages",
  rate: "standard",
  auth: "watch-token",
  parameters: { id: ID },
  response: { schema: WatchDeleted },
  errors: [404, 503],
  handle: async (call, { db }) => ({ body: await deleteWatch({ db }, accessOf(call)) }),
};

export const watchRoutes: Route[] = [createRoute, listRoute, readRoute, deleteRoute];
