import type { z } from "zod";

/** What a caller can know of a route without calling it. */
export interface Operation {
  id: string;
  method: "GET" | "POST" | "DELETE";
  /** With `{name}` for a parameter. */
  path: string;
  summary: string;
  description?: string;
  /** The class of its rate limit, or "free" for none. */
  rate: string;
  /** Routes without it are free, and may be read from any origin unless `sameOrigin` is set. */
  auth?: "key" | "optional-key" | "key-or-payment" | "watch-token";
  /** Pages of other sites can neither read it nor post to it. */
  sameOrigin?: true;
  /** Descriptions of the path and query parameters, by name. */
  parameters?: Record<string, string>;
  request?: {
    json?: z.ZodType;
    /** Media types of a body that is taken as it is. */
    raw?: string[];
  };
  response: { status?: number; schema?: z.ZodType; type?: string };
  /** Further replies that have a body of their own, by status. `null` is no body. */
  otherResponses?: Record<number, z.ZodType | null>;
  /** Statuses that this route can fail with, beyond those that follow from `rate`, `auth` and `request`. */
  errors?: number[];
}

/** Whether it spends credits or money. */
export const isPaid = ({ errors = [] }: Operation): boolean => errors.includes(402);

export const pathParameters = ({ path }: Operation): string[] =>
  [...path.matchAll(/\{(\w+)\}/g)].map(([, name = ""]) => name);

/** Every status that it can fail with, in order. */
export function errorStatuses(operation: Operation): number[] {
  const { method, rate, auth, sameOrigin, request, errors = [] } = operation;
  const statuses = [
    ...errors,
    ...(request ? [400, 408, 413, 415, 503] : []),
    ...(pathParameters(operation).length > 0 ? [400] : []),
    ...(auth && auth !== "optional-key" ? [401] : []),
    ...(sameOrigin && method === "POST" ? [403] : []),
    ...(rate === "free" ? [] : [429, 503]),
  ];
  return [...new Set(statuses)].sort((a, b) => a - b);
}
