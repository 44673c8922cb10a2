import pep440 from "@renovatebot/pep440";
import { type ScannedDescriptor, splitRef } from "./descriptor.ts";

const NAME = /^[a-z\d](?:[\w.-]*[a-z\d])?$/i;
const LONGEST_VERSION = 256;

/** As PEP 503 says. */
const foldName = (name: string): string => name.toLowerCase().replace(/[-_.]+/g, "-");

export const pypi: ScannedDescriptor = {
  name: "PyPI",
  prefix: "pypi",
  purlType: "pypi",
  osvFolder: "PyPI",
  targetType: "pypi_package",
  refPrefix: "",
  separator: "==",
  order: {
    read: (version) => (version.length <= LONGEST_VERSION ? (pep440.valid(version.trim()) ?? undefined) : undefined),
    compare: pep440.compare,
  },
  listedName: /^[\w.-]+$/,
  refsTakeRanges: false,
  foldName,
  // 1.0 and 1.0.0 are one release.
  foldRef: (ref) => ref.replace(/^([^=]+==(?:\d+!)?\d+(?:\.\d+)*?)(?:\.0)+(?!\.?\d)/, "$1"),

  readRef(ref) {
    const [spelled, wanted] = splitRef(ref, "==");
    const version = wanted === undefined ? undefined : pep440.clean(wanted.trim());
    if (!NAME.test(spelled.trim()) || version === null) {
      return { fault: "Write <name>==<version> with an exact version, such as requests==2.32.3." };
    }
    return { name: foldName(spelled.trim()), version };
  },
};
