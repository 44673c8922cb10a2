import { looksLikeKey } from "@cupel/billing";
import { CupelError } from "@cupel/contract";
import { addressSource } from "@cupel/rate-limits";
import type { Request, Response } from "express";
import type { Gateway } from "../gateway.ts";
import type { Reply, Route } from "../route.ts";
import { readBody } from "./body.ts";
import { Call, type Caller } from "./call.ts";
import { errorBody, publicError } from "./errors.ts";
import { Holding, noRoom } from "./holding.ts";
import { noteCaller } from "./main-thread.ts";

const JSON_TYPE = "application/json";

export function send(response: Response, { status = 200, body, headers }: Reply, type = JSON_TYPE): void {
  const text = typeof body === "string" ? body : body === undefined ? "" : JSON.stringify(body);
  const sentType = typeof body === "string" ? type : JSON_TYPE;
  response.writeHead(status, {
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
    "Content-Length": Buffer.byteLength(text),
    ...(text && { "Content-Type": sentType.includes("charset") ? sentType : `${sentType}; charset=utf-8` }),
    ...headers,
  });
  response.end(text);
}

export function errorReply(thrown: unknown, { log }: Gateway, route?: Route): Reply {
  const error = publicError(thrown, log);
  return { status: error.status, body: route?.refusal?.(error) ?? errorBody(error), headers: error.headers };
}

/** Only a valid key earns a counter of its own, so making keys up gains nothing. */
async function identify(request: Request, route: Route, gateway: Gateway): Promise<Caller & { source: string }> {
  const address = addressSource(request.ip ?? "");
  const secret = request.get("x-api-key") || undefined;
  let keyError: unknown;
  const key =
    secret && looksLikeKey(secret) && route.rate !== "free"
      ? await gateway.findKey(secret).catch((error: unknown) => {
          keyError = error;
          return undefined;
        })
      : undefined;
  const source = key?.id ?? address;
  const meter = gateway.limits.meter(source);
  return {
    address,
    source,
    secret,
    key,
    keyError,
    meter,
    request,
    header: (name) => request.get(name),
    gone: () => request.socket.destroyed,
  };
}

/** Refuses whoever can be refused without reading the body. */
export async function admit(call: Call, { method, rate, auth, sameOrigin }: Route): Promise<void> {
  const { meter, header } = call.caller;
  // A browser hides the reply from another site's page, but would still let it use up the visitor's trial.
  if (sameOrigin && method === "POST" && header("sec-fetch-site") === "cross-site") {
    throw new CupelError(403, "origin_not_allowed", "Pages of other sites may not call this route.");
  }
  if (rate === "lockfile") await meter.admitLockfile(Number(header("content-length")));
  else if (rate !== "free") await meter.hold(rate);
  if (auth === "key") call.requireKey();
}

export async function serveRoute(route: Route, gateway: Gateway, request: Request, response: Response): Promise<void> {
  const started = performance.now();
  const caller = await identify(request, route, gateway);
  const holding = new Holding(caller.source, response);
  const isProbe = route.rate === "free";
  if (!isProbe) noteCaller(caller.source);
  const call = new Call(caller, {
    routeId: route.id,
    params: request.params as Record<string, string>,
    query: new URLSearchParams(/\?(.*)/s.exec(request.url)?.[1]),
    read: (limit, isLockfile) => readBody(response, limit, holding, isLockfile),
  });
  const reply = await admit(call, route)
    .then(() => (holding.isOverShare && !isProbe ? Promise.reject(noRoom()) : route.handle(call, gateway)))
    .catch((error: unknown) => errorReply(error, gateway, route));

  const status = reply.status ?? route.response.status ?? 200;
  const { remaining } = caller.meter;
  if (remaining !== undefined) response.setHeader("X-RateLimit-Remaining", Math.max(0, remaining));
  try {
    send(response, { ...reply, status }, route.response.type);
  } finally {
    holding.replied();
  }
  gateway.traffic.record(route.id, status, performance.now() - started, isProbe);
}
