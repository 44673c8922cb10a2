import { ErrorBody } from "@cupel/contract";
import { z } from "zod";

export interface Failure {
  description: string;
  name: string;
  schema: z.ZodType;
}

const plain = (description: string): Failure => ({ description, name: "ErrorBody", schema: ErrorBody });

const FAILURES: Record<number, Failure> = {
  400: plain("The request is malformed."),
  401: plain("The key or token is missing or not valid."),
  402: {
    description: "Payment is needed, or the key has too few credits.",
    name: "PaymentNeeded",
    schema: ErrorBody.extend({
      credits: z.int().optional().describe("Left on the key."),
      x402Version: z.int().optional(),
      accepts: z.array(z.looseObject({})).optional().describe("The x402 v1 terms; empty when payments are off."),
    }),
  },
  403: plain("This caller or origin is not allowed."),
  404: plain("There is no such thing, or it belongs to someone else."),
  405: plain("The method is not supported in this form."),
  408: plain("The request body stopped arriving."),
  409: plain("It conflicts with an earlier request, a payment in use or a quota."),
  413: plain("The body is over its limit."),
  415: plain("The Content-Encoding is not supported."),
  422: {
    description: "The artifact could not be fetched or read. Never billed.",
    name: "ScanError",
    schema: ErrorBody.extend({ verdict: z.literal("error"), disclaimer: z.string() }),
  },
  429: {
    description: "Too many requests.",
    name: "RateLimited",
    schema: ErrorBody.extend({ retry_after_seconds: z.int().optional() }),
  },
  503: plain("It cannot be answered now. Never billed, and never an all-clear."),
};

export const failureFor = (status: number): Failure => FAILURES[status] ?? plain("The request failed.");
