import type { PackageIdentity } from "@cupel/contract";
import { CupelError, unscannable } from "@cupel/contract";

class PackageFailure extends CupelError {
  constructor(
    { status, code, message, extra }: CupelError,
    readonly identity: PackageIdentity,
  ) {
    super(status, code, message, extra);
  }
}

/** The package that a failed `resolve` or `download` was about, if it is known. */
export const identityOf = (error: unknown): PackageIdentity | undefined =>
  error instanceof PackageFailure ? error.identity : undefined;

/** Makes any error one that a caller may see, and ties it to its package unless it already has one. */
export function failureOf(error: unknown, identity?: PackageIdentity): CupelError {
  const failure =
    error instanceof CupelError
      ? error
      : Object.assign(unscannable("fetch_failed", "The target could not be fetched."), { cause: error });
  return identity && !identityOf(failure) ? new PackageFailure(failure, identity) : failure;
}
