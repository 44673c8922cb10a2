import postgres from "postgres";

export const { PostgresError } = postgres;

const UNREACHABLE = "The database is unreachable";

/** By the driver's codes and by SQLSTATE. A deadlock is not among them: that would be a fault of ours. */
const OUTAGES: [code: RegExp, cause: string][] = [
  [/^(?:ECONN|EPIPE|ETIMEDOUT|EHOST|ENET|ENOTFOUND|EAI_|CONNECT|08...$|57P..$)/, UNREACHABLE],
  [/^(?:POSTGRES_SILENT|CANCEL_)/, "The database does not answer"],
  [/^(?:QUEUE_TIMEOUT|QUERY_TIMEOUT|57014$|25P03$)/, "The database took too long"],
  [/^53100$/, "The database's disk is full"],
  [/^53...$/, "The database is short of memory or connections"],
];

/** Why Postgres could not serve, as a clause for a caller. Undefined when it is our query that is wrong. */
export function outageCause(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  const code = "code" in error ? String(error.code) : "";
  return OUTAGES.find(([codes]) => codes.test(code))?.[1] ?? outageCause(error.cause);
}

export const isOutage = (error: unknown): boolean => outageCause(error) !== undefined;

/** drizzle wraps the driver's error in one whose message is the query with all its parameters. */
export const withoutQuery = (error: unknown): unknown =>
  error instanceof Error && "params" in error && error.cause ? error.cause : error;
