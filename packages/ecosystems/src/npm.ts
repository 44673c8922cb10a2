// Every command loads this file, and all of semver would add to its start.
import clean from "semver/functions/clean.js";
import compare from "semver/functions/compare.js";
import valid from "semver/functions/valid.js";
import validRange from "semver/ranges/valid.js";
import { type ScannedDescriptor, splitRef, type VersionOrder } from "./descriptor.ts";

// Upper case and a few marks are no longer accepted for new packages, but old ones have them.
const NAME = /^(?:@[\w~!*'()-][\w.~!*'()-]*\/(?!\.{1,2}$)[\w.~!*'()-]+|[a-z\d~!*'()-][\w.~!*'()-]*)$/i;
const LONGEST_NAME = 214;
const TAG = /^[\w][\w.~-]*$/;

export const SEMVER: VersionOrder = {
  read: (version) => valid(version, { loose: true }) ?? undefined,
  compare: (a, b) => compare(a, b),
};

export const npm: ScannedDescriptor = {
  name: "npm",
  prefix: "npm",
  purlType: "npm",
  osvFolder: "npm",
  targetType: "npm_package",
  refPrefix: "",
  separator: "@",
  order: SEMVER,
  listedName: /^(?:@[^\s@/]+\/)?[^\s@/]+$/,
  refsTakeRanges: true,
  foldName: (name) => name,
  foldRef: (ref) => ref,

  readRef(ref) {
    const [name, wanted] = splitRef(ref, "@");
    if (name.length > LONGEST_NAME || !NAME.test(name)) {
      return { fault: "Write <package>@<version>, such as left-pad@1.3.0 or @scope/name@2.0.0." };
    }
    if (wanted === undefined) return { name };
    const version = clean(wanted, { loose: true });
    if (version) return { name, version };
    if (TAG.test(wanted) && !validRange(wanted)) return { name, tag: wanted };
    return { fault: "After the @ comes an exact version or a dist-tag, not a range, a path or a URL." };
  },

  noteOnVersion: (version) =>
    /^0\.0\.\d+-security(?:\.\d+)?$/.test(version)
      ? "This version is npm's empty security placeholder for a package that it removed. Drop the dependency."
      : undefined,
};
