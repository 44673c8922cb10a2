import type { Route } from "../route.ts";
import { trialRoute, usageRoute } from "./account.ts";
import { attestationRoute, jwksRoute, knownBadRoute, verifyRoute } from "./attestations.ts";
import { auditRoutes, batchRoute } from "./audits.ts";
import { compareRoute } from "./compare.ts";
import { creditRoutes } from "./credits.ts";
import { withDiscovery } from "./discovery.ts";
import { exposureRoute } from "./exposure.ts";
import { gateRoutes } from "./gate.ts";
import { lockfileRoutes } from "./lockfile.ts";
import { mcpRoutes } from "./mcp.ts";
import { reportRoutes } from "./reports.ts";
import { archiveRoute, scanRoute } from "./scan.ts";
import { healthRoute, metricsRoute, readyRoute, rulesRoute } from "./status.ts";
import { watchRoutes } from "./watch.ts";

const API: Route[] = [
  scanRoute,
  archiveRoute,
  batchRoute,
  compareRoute,
  ...auditRoutes,
  ...reportRoutes,
  ...gateRoutes,
  ...lockfileRoutes,
  ...watchRoutes,
  exposureRoute,
  knownBadRoute,
  verifyRoute,
  attestationRoute,
  jwksRoute,
  trialRoute,
  usageRoute,
  ...creditRoutes,
  healthRoute,
  readyRoute,
  rulesRoute,
  metricsRoute,
];

export const ROUTES: Route[] = withDiscovery([...API, ...mcpRoutes(API)]);
