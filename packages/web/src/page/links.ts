// The page's own addresses.

const link =
  (place: string) =>
  (argument: string): string =>
    `#/${place}/${encodeURIComponent(argument)}`;

export const reportLink = link("report");
export const auditLink = link("audit");
export const attestationLink = link("attestation");
export const ruleLink = link("rules");
/** It only fills the form in. */
export const scanLink = link("scan");

const ROUTES = { "shared/scans": "shared-report", "shared/audits": "shared-audit", scans: "report", audits: "audit" };

/** The place that shows what an API path gives, for the paths that people are handed. */
export function placeOfRoute(path: string): string | undefined {
  const [, route, id = ""] = /\/v1\/((?:shared\/)?(?:scans|audits))\/([\w-]+)$/.exec(path) ?? [];
  return route && link(ROUTES[route as keyof typeof ROUTES])(id);
}
