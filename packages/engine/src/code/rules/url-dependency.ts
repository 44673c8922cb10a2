// "dependencies": { "helper": "https://example.com/helper.tgz" }
import { doubtAbout } from "../knowledge/hosts.ts";
import { type CodeRule, fire } from "./rule.ts";

const PINNED_COMMIT = /[#@][\da-f]{40}(?:#|$)/;

export const urlDependency: CodeRule = {
  entry: {
    id: "url-dependency",
    category: "packaging",
    severity: "medium",
    description:
      "A dependency comes from a URL or a git repository, not from the registry. Medium; high over plain http " +
      "or from an anonymous host; low when pinned to a commit.",
  },
  check: (facts) =>
    facts.of("dependency").flatMap(({ site, specifier }) => {
      const doubt = doubtAbout(specifier.replace(/^git\+/, ""));
      if (doubt) return [fire(site, "high", `A dependency comes from ${doubt}.`)];
      if (facts.isInstruction) return [];
      if (PINNED_COMMIT.test(specifier))
        return [fire(site, "low", "A dependency comes from a commit, not from the registry.")];
      return [
        fire(site, "medium", "A dependency comes from outside the registry, and can change without a new release."),
      ];
    }),
};
