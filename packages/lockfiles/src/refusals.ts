import { type CupelError, excerpt, invalidRequest, LIMITS } from "@cupel/contract";

export const unknownVersion = (file: string, version: unknown, known: string): CupelError =>
  invalidRequest(
    `Unknown ${file} lockfile version ${excerpt(JSON.stringify(version) ?? "(none)", 40)}. Cupel reads ${known}.`,
  );

export const malformed = (what: string, problem: string): CupelError =>
  invalidRequest(`The body is not valid ${what}, or is cut off: ${excerpt(problem, 200)}.`);

export const tooDeep = (): CupelError =>
  invalidRequest(`The body's nesting is deeper than ${LIMITS.nesting} levels, which no lockfile needs.`);

export const notALockfile = (problem: string): CupelError =>
  invalidRequest(
    `${problem} Send a lockfile of npm, yarn, pnpm, bun, deno, uv, poetry, pdm, pipenv, Cargo, Go, Bundler or NuGet, ` +
      'pylock.toml, pinned requirements, a CycloneDX or SPDX file, or { "packages": ["name@version"] }.',
  );

/** Thrown where only the fast paths may run, when the text needs a general parser or has too many entries. */
export class NeedsLibrary extends Error {
  /** `isLinear`: the library's time and memory stay in step with the text's size. */
  constructor(readonly isLinear = true) {
    super();
  }
}
