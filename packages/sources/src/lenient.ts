import { z } from "zod";

/** Upstreams and their mirrors put every shape into optional fields, so one of the wrong shape counts as absent. */
export const maybe = <T>(schema: z.ZodType<T>) => schema.optional().catch(undefined);

export const maybeText = maybe(z.string());

/** An ISO time from an upstream's text or epoch milliseconds. */
export const maybeTime = maybe(
  z
    .union([z.string().max(40), z.number()])
    .transform(isoTime)
    .pipe(z.string()),
);

function isoTime(value: string | number): string | undefined {
  const date = new Date(value);
  if (Number.isNaN(date.getTime())) return undefined;
  return typeof value === "string" && /^[\dTZ:.+-]+$/.test(value) ? value : date.toISOString();
}
