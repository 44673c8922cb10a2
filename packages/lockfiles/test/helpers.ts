import { CupelError } from "@cupel/contract";
import { parseLockfile } from "../src/index.ts";

export const refsOf = (input: Uint8Array | string): string[] =>
  parseLockfile(input).packages.map(({ name, version }) => `${name}@${version}`);

/** The detail of the 400 that the input gets. */
export function refusalOf(input: Uint8Array | string): string {
  try {
    return `accepted as ${parseLockfile(input).format}`;
  } catch (error) {
    if (error instanceof CupelError && error.status === 400) return error.message;
    throw error;
  }
}
