import { LIMITS } from "./limits.ts";

/** Whether parsed JSON nests past the limit. It stops there, so it cannot overflow the stack. */
export function nestsTooDeep(value: unknown, allowed: number = LIMITS.nesting): boolean {
  if (typeof value !== "object" || value === null) return false;
  if (allowed === 0) return true;
  return (Array.isArray(value) ? value : Object.values(value)).some((item) => nestsTooDeep(item, allowed - 1));
}
