// "dependencies": { "helper": "https://example.com/helper.tgz" }
import { signal } from "../../signals.ts";
import { doubtAbout, hostOf } from "../knowledge/hosts.ts";
import { type Claim, type CodeRule, timeless } from "./rule.ts";

const PINNED_COMMIT = /[#@][\da-f]{40}(?:#|$)/;
const PINNED_RELEASE = /^https:\/\/(?:cdn\.jsdelivr\.net\/npm|unpkg\.com|esm\.sh)\/@?[\w./-]+@\d+\.\d+\.\d+/;

export const urlDependency: CodeRule = {
  entry: {
    id: "url-dependency",
    category: "packaging",
    severity: "medium",
    description:
      "A dependency comes from a URL or a git repository, not from the registry. Medium; high over plain http " +
      "or from an anonymous host; low when pinned to a commit or a release.",
  },
  check: (facts) =>
    facts.of("dependency").flatMap((at): Claim[] => {
      const url = at.specifier.replace(/^git\+/, "");
      const doubt = doubtAbout(url);
      if (!doubt && facts.isInstruction) return [];
      const signals = [
        signal(2, "no registry or advisory covers it"),
        doubt !== undefined && signal(1, `comes from ${doubt}`),
        !doubt && PINNED_COMMIT.test(url) && signal(-1, "is pinned to a commit"),
        !doubt && PINNED_RELEASE.test(url) && signal(-1, "is an exact release, from a mirror of the registry"),
      ];
      const host = hostOf(url);
      return [
        {
          at: timeless(at),
          what: `A dependency comes from ${doubt ?? "outside the registry"}`,
          signals,
          hosts: host ? [host] : [],
        },
      ];
    }),
};
