declare global {
  /** Set by the build from the root package.json. */
  var CUPEL_VERSION: string | undefined;
}

export const VERSION: string = globalThis.CUPEL_VERSION ?? "0.0.0-source";
