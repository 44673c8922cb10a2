export {
  and,
  asc,
  count,
  countDistinct,
  desc,
  eq,
  exists,
  gt,
  inArray,
  isNotNull,
  isNull,
  lt,
  lte,
  max,
  ne,
  not,
  notExists,
  or,
  type SQL,
  sql,
  sum,
} from "drizzle-orm";
export * from "./connect.ts";
export * from "./fragments.ts";
export * from "./leader.ts";
export * from "./locks.ts";
export * from "./migrate.ts";
export * from "./open.ts";
export { isOutage, outageCause, withoutQuery } from "./outage.ts";
export * from "./pages.ts";
export * from "./schema/analyses.ts";
export * from "./schema/attestations.ts";
export * from "./schema/audits.ts";
export * from "./schema/billing.ts";
export * from "./schema/corpus.ts";
export * from "./schema/gate.ts";
export * from "./schema/payments.ts";
export * from "./schema/reports.ts";
export * from "./schema/watches.ts";
