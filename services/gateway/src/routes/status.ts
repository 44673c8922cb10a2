import { CupelError, Health, Readiness, RuleCatalog, unavailable } from "@cupel/contract";
import { INDICATOR_RULES } from "@cupel/corpus";
import { RULES, RULES_VERSION } from "@cupel/engine/catalog";
import { recordPipelineMetrics } from "@cupel/pipeline";
import { METRICS_TYPE, mayReadMetrics, renderMetrics } from "@cupel/runtime";
import { health, obstacles } from "../health.ts";
import type { Route } from "../route.ts";

export const healthRoute: Route = {
  id: "health",
  method: "GET",
  path: "/v1/health",
  summary: "The state of the corpus, the workers and the queues",
  description: "Always 200 while the gateway lives.",
  rate: "free",
  response: { schema: Health },
  handle: async (_call, gateway) => ({ body: await health(gateway) }),
};

export const readyRoute: Route = {
  id: "ready",
  method: "GET",
  path: "/v1/ready",
  summary: "Whether scans can run and the first advisory sync has ended",
  rate: "free",
  response: { schema: Readiness },
  errors: [503],
  async handle(_call, gateway) {
    const reasons = await obstacles(gateway);
    if (reasons.length > 0) throw unavailable("not_ready", reasons.join(" "), { ready: false });
    return { body: { ready: true } };
  },
};

const rules = [...RULES, ...INDICATOR_RULES].map(({ id, category, severity, description }) => ({
  id,
  category,
  severity,
  description,
}));
const catalog: RuleCatalog = {
  rules_version: RULES_VERSION,
  categories: [...new Set(rules.map(({ category }) => category))],
  rules,
};

export const rulesRoute: Route = {
  id: "rules",
  method: "GET",
  path: "/v1/rules",
  summary: "The rule catalog",
  rate: "standard",
  response: { schema: RuleCatalog },
  handle: async () => ({ body: catalog }),
};

export const metricsRoute: Route = {
  id: "metrics",
  method: "GET",
  path: "/metrics",
  summary: "Prometheus metrics",
  description: "For loopback callers, or with `Authorization: Bearer` and the metrics token.",
  rate: "free",
  sameOrigin: true,
  response: { type: METRICS_TYPE },
  errors: [403],
  async handle({ caller }, { settings, dispatcher }) {
    if (!mayReadMetrics(caller.request, settings.metricsToken)) {
      throw new CupelError(
        403,
        "forbidden",
        "Metrics are for loopback callers, or those who send CUPEL_METRICS_TOKEN as a bearer token.",
      );
    }
    await recordPipelineMetrics(dispatcher.monitor, dispatcher.blobs);
    return { body: await renderMetrics() };
  },
};
