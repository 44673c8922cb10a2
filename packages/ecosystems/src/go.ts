import type { Descriptor } from "./descriptor.ts";
import { SEMVER } from "./npm.ts";

/** Go writes a `v` before a version and OSV does not. A pseudo-version is a SemVer pre-release. */
export const go: Descriptor = {
  name: "Go",
  prefix: "go",
  purlType: "golang",
  osvFolder: "Go",
  refPrefix: "go:",
  separator: "@",
  order: SEMVER,
  listedName: /^\w[\w.~+/-]*$/,
  foldName: (name) => name,
};
