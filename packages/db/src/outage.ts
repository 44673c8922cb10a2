const NETWORK = /^(ECONN|EPIPE|ETIMEDOUT|EHOST|ENET|ENOTFOUND|EAI_|CONNECT|QUEUE_TIMEOUT|QUERY_TIMEOUT|CANCEL_)/;
// SQLSTATE classes: connection exception, transaction rollback, insufficient resources, operator intervention.
const SERVER = /^(08|40|53|57)...$/;

/** Whether an error means that Postgres is away or overloaded, rather than that our query is wrong. */
export function isOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const code = "code" in error ? String(error.code) : "";
  return NETWORK.test(code) || SERVER.test(code) || isOutage(error.cause);
}
