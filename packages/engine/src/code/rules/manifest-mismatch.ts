// The registry lists a postinstall script that the tarball's package.json does not have, or the reverse.
import { type CodeRule, fire } from "./rule.ts";

export const manifestMismatch: CodeRule = {
  entry: {
    id: "manifest-mismatch",
    category: "packaging",
    severity: "high",
    description: "An install hook in the registry's manifest differs from the one in the tarball. High.",
  },
  check: (facts) =>
    facts
      .of("hook-mismatch")
      .map(({ site, hook }) => fire(site, "high", `The registry and the tarball disagree on the ${hook} hook.`)),
};
