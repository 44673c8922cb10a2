import type { RequestListener } from "node:http";
import { CupelError } from "@cupel/contract";
import { METRICS_TYPE, mayReadMetrics, renderMetrics } from "@cupel/runtime";
import express, { type Request, type Response } from "express";
import { type Caller, secretIn } from "./callers.ts";
import type { Gate } from "./gate.ts";
import { noticesOf, publicError, sendFailure } from "./http/failures.ts";
import type { Route } from "./http/route.ts";
import { requestSeconds, shelfBytes } from "./metrics.ts";
import { NpmRegistries } from "./npm/registries.ts";
import { npmRoutes } from "./npm/routes.ts";
import { PypiIndex } from "./pypi/index.ts";
import { pypiRoutes } from "./pypi/routes.ts";
import { runRoutes } from "./run-routes.ts";

function routeOf(routes: Route[], request: Request): [Route, (string | undefined)[]] {
  const path = decodeURIComponent(request.path);
  const method = request.method === "HEAD" ? "GET" : request.method;
  for (const route of routes) {
    const match = route.method === method && route.path.exec(path);
    if (match) return [route, match.slice(1)];
  }
  if (method === "GET") throw new CupelError(404, "not_found", "The gate serves /npm/ and /pypi/simple/.");
  throw new CupelError(405, "read_only", "The gate only serves installs. Publish and log in at your own registry.");
}

export function createApp(gate: Gate): RequestListener {
  const [npm, pypi] = [new NpmRegistries(gate), new PypiIndex(gate)];
  const routes = [...runRoutes(npm, pypi), ...pypiRoutes(pypi), ...npmRoutes(npm)];

  async function serve(request: Request, response: Response): Promise<void> {
    const elapsed = requestSeconds.startTimer();
    let name = "none";
    let caller: Caller | undefined;
    try {
      const [route, parts] = routeOf(routes, request);
      name = route.name;
      caller = await gate.callers.identify(secretIn(request.headers.authorization, request.get("x-api-key")));
      await gate.limits.meter(caller.key.id).hold("gate");
      await route.handle({ gate, caller, request, response, parts });
    } catch (cause) {
      const error = publicError(cause, gate.log);
      if (caller) await gate.callers.note(caller, noticesOf(error));
      if (response.headersSent) response.destroy();
      else sendFailure(request, response, error);
    }
    elapsed({ route: name, status: response.statusCode });
  }

  return express()
    .disable("x-powered-by")
    .disable("etag")
    .get("/live", (_request, response) => void response.end())
    .get("/metrics", async (request, response) => {
      if (!mayReadMetrics(request, gate.settings.metricsToken)) return void response.status(403).end();
      shelfBytes.set(gate.shelf.bytes);
      response.type(METRICS_TYPE).send(await renderMetrics());
    })
    .use(serve);
}
