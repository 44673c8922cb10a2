// Each manager shows a different part of a failed reply, so the reason stands in all of them.
import { CupelError, type GateNotice, invalidRequest, tooLarge, unavailable } from "@cupel/contract";
import { outageCause, withoutQuery } from "@cupel/db";
import { type Logger, noteTrouble } from "@cupel/runtime";
import type { Request, Response } from "express";
import { Refusal } from "../refusal.ts";
import { headerText } from "./route.ts";

/** Whatever is not the caller's fault is a 503, which package managers try again. */
export function publicError(error: unknown, log: Logger): CupelError {
  if (error instanceof CupelError) return error.status === 422 ? unavailable(error.code, error.message) : error;
  if (error instanceof URIError) return invalidRequest("The path has a malformed percent escape.");
  const { status, name } = error as { status?: number; name?: string };
  if (status === 413) return tooLarge("The body is too large.");
  if (status && status < 500) return invalidRequest("The body cannot be read.");
  if (name === "TimeoutError") return unavailable("timeout", "The upstream or the scan took too long. Try again.");
  const outage = outageCause(error);
  if (outage) {
    noteTrouble(log, `${outage}.`, withoutQuery(error));
    return unavailable("store_unavailable", `${outage}, so nothing was checked. Try again.`);
  }
  log.error({ err: withoutQuery(error) }, "request failed");
  return unavailable("gate_failed", "The gate could not answer. Its log has the cause.");
}

/** Package managers ask for much that need not exist, so a 404 is no news. */
export function noticesOf(error: CupelError): GateNotice[] {
  if (error instanceof Refusal) return [error.notice];
  return error.status === 404 ? [] : [{ kind: "failed", subject: error.code, lines: [error.message] }];
}

export function sendFailure(request: Request, response: Response, error: CupelError): void {
  const reason = headerText(error.message);
  const isNpm = request.headers["user-agent"]?.startsWith("npm/");
  response.status(error.status).set({ ...error.headers, "Cache-Control": "no-store" });
  // npm prints this header; pnpm, Berry and pip print the status line; uv prints a body of RFC 9457.
  if (error.status !== 404) response.set("npm-notice", reason);
  if (!isNpm && error.status !== 404) response.statusMessage = reason;
  response.type(request.path.startsWith("/pypi/") ? "application/problem+json" : "application/json");
  response.send(JSON.stringify(error.body));
}
