// "dependencies": { "helper": "https://example.com/helper.tgz" }

import { withoutVersions } from "../../compare/versions.ts";
import { signal } from "../../signals.ts";
import { doubtAbout, hostOf, pathOf } from "../knowledge/hosts.ts";
import { type Claim, type CodeRule, timeless } from "./rule.ts";

const PINNED_COMMIT = /[#@][\da-f]{40}(?:#|$)/;
const PINNED_RELEASE = /^https:\/\/(?:cdn\.jsdelivr\.net\/npm|unpkg\.com|esm\.sh)\/@?[\w./-]+@\d+\.\d+\.\d+/;

/** On a code host, the owner and the repository say whose code it is. Logins, refs and versions are left out. */
const sourceOf = (url: string): string =>
  withoutVersions(
    (url.includes("//") ? pathOf(url) : url)
      .replace(/(?<=\w)[#?@].*/s, "")
      .split("/", 2)
      .join("/"),
  );

export const urlDependency: CodeRule = {
  entry: {
    id: "url-dependency",
    category: "packaging",
    severity: "medium",
    description:
      "A dependency comes from a URL or a git repository, not from the registry. Medium; high over plain http " +
      "or from an anonymous host; low when pinned to a commit or a release.",
    advice: "Scan that dependency by itself, and pin it to a commit or a digest.",
  },
  check: (facts) =>
    facts.of("dependency").flatMap((at): Claim[] => {
      const url = at.specifier.replace(/^git\+/, "");
      const doubt = doubtAbout(url);
      if (!doubt && facts.isInstruction) return [];
      const signals = [
        signal(2, "no registry or advisory covers it"),
        doubt !== undefined && signal(1, `comes from ${doubt}`),
        at.tool && signal(1, "is installed when an agent calls a tool"),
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
          about: `source ${sourceOf(url)}`,
        },
      ];
    }),
};
