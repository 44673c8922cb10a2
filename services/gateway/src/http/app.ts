import { CupelError, excerpt } from "@cupel/contract";
import express, { type Express, type NextFunction, type Request, type Response } from "express";
import type { Gateway } from "../gateway.ts";
import type { Route } from "../route.ts";
import { errorReply, send, serveRoute } from "./serve-route.ts";

/** A watch is free to read, and no browser sends its token unasked. */
const isPublic = ({ auth, sameOrigin }: Route): boolean => (!auth || auth === "watch-token") && !sameOrigin;

const PREFLIGHT = {
  "Access-Control-Allow-Headers":
    "Content-Type, Content-Encoding, X-API-Key, X-Watch-Token, MCP-Protocol-Version, Mcp-Method, Mcp-Name",
  "Access-Control-Max-Age": "86400",
};

/** The origin whose pages may read the reply, if any. */
function readableBy(origin: string | undefined, routes: Route[], gateway: Gateway): string | undefined {
  if (origin && routes.some((route) => route.allowsOrigin?.(origin, gateway))) return origin;
  return routes.every(isPublic) ? "*" : undefined;
}

function allowOrigin(response: Response, origin: string): void {
  response.setHeader("Access-Control-Allow-Origin", origin);
  if (origin !== "*") response.setHeader("Vary", "Origin");
  response.setHeader("Access-Control-Expose-Headers", "Retry-After, X-RateLimit-Remaining");
}

/** Serves all the routes that share a path. */
function handlerFor(routes: Route[], gateway: Gateway): (request: Request, response: Response) => unknown {
  const allowed = routes.map(({ method }) => method).join(", ");
  return (request, response) => {
    const route = routes.find(({ method }) => method === (request.method === "HEAD" ? "GET" : request.method));
    const reader = readableBy(request.headers.origin, routes, gateway);
    if (reader) allowOrigin(response, reader);
    if (route) return serveRoute(route, gateway, request, response);
    if (request.method === "OPTIONS") {
      return response.writeHead(204, { Allow: allowed, "Access-Control-Allow-Methods": allowed, ...PREFLIGHT }).end();
    }
    throw new CupelError(405, "method_not_allowed", `This route takes ${allowed}.`, {}, { Allow: allowed });
  };
}

export function createApp(routes: Route[], gateway: Gateway): Express {
  const app = express()
    .disable("x-powered-by")
    .set("query parser", false)
    .set("trust proxy", gateway.settings.trustProxy);
  for (const path of new Set(routes.map((route) => route.path))) {
    const sharing = routes.filter((route) => route.path === path);
    app.all(path.replace(/\{(\w+)\}/g, ":$1"), handlerFor(sharing, gateway));
  }
  app.use((request: Request) => {
    throw new CupelError(404, "not_found", `There is no route ${excerpt(request.path)}. GET /openapi.json lists them.`);
  });
  app.use((error: unknown, _request: Request, response: Response, _next: NextFunction) => {
    send(response, errorReply(error, gateway));
  });
  return app;
}
