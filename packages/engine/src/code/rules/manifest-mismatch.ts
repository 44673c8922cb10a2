// The registry lists a postinstall script that the tarball's package.json does not have, or the reverse.
import { type CodeRule, plain, timeless } from "./rule.ts";

export const manifestMismatch: CodeRule = {
  entry: {
    id: "manifest-mismatch",
    category: "packaging",
    severity: "high",
    description: "An install hook in the registry's manifest differs from the one in the tarball. High.",
    advice: "Do not install it, and report the release to the registry.",
  },
  check: (facts) =>
    facts
      .of("hook-mismatch")
      .map((at) =>
        plain(
          timeless(at),
          3,
          `The registry and the tarball disagree on the ${at.hook} hook`,
          "what is shown is not what runs",
        ),
      ),
};
