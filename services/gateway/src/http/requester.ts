import type { Requester } from "@cupel/lockfiles";
import type { Call } from "./call.ts";

/** Whose share of the lockfile parsers a call uses. */
export const requesterOf = ({ caller: { key, address, gone } }: Call): Requester => ({
  caller: key?.id ?? address,
  gone,
});
