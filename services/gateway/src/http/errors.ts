import { CupelError, DISCLAIMER, type ErrorBody, invalidRequest, unavailable } from "@cupel/contract";
import { outageCause } from "@cupel/db";
import { type Logger, noteTrouble } from "@cupel/runtime";

/** What the caller is told. A fault of our own or an outage is logged, and its message stays here. */
export function publicError(err: unknown, log: Logger): CupelError {
  if (err instanceof CupelError) return err;
  if (err instanceof URIError) return invalidRequest("The path has a malformed percent escape.");
  const outage = outageCause(err);
  if (outage) {
    noteTrouble(log, `${outage}.`, err);
    return unavailable("store_unavailable", `${outage}, so nothing was checked. Try again.`);
  }
  log.error({ err }, "request failed");
  return new CupelError(
    500,
    "internal_error",
    "Something went wrong in the service, and nothing was checked. Its log has the cause.",
  );
}

export const errorBody = (error: CupelError): ErrorBody =>
  error.status === 422 ? { ...error.body, verdict: "error", disclaimer: DISCLAIMER } : error.body;
