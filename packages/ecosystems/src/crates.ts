import type { Descriptor } from "./descriptor.ts";
import { SEMVER } from "./npm.ts";

export const crates: Descriptor = {
  name: "crates.io",
  prefix: "cargo",
  purlType: "cargo",
  osvFolder: "crates.io",
  refPrefix: "cargo:",
  separator: "@",
  order: SEMVER,
  listedName: /^[\w-]+$/,
  foldName: (name) => name.toLowerCase().replaceAll("_", "-"),
};
