// "postinstall": "node infect.js", which runs `npm publish` for each package of the victim's.
import type { Fact } from "../model/facts.ts";
import { type CodeRule, plain } from "./rule.ts";

const SPREADS = "it can spread to the user's own packages";

const publishes = ({ name, args }: Fact<"command">): boolean =>
  /^(?:npm|pnpm|yarn)$/.test(name) && args.includes("publish") && !args.includes("--dry-run");

const uploads = ({ name, args }: Fact<"command">): boolean => name === "twine" && args.includes("upload");

export const selfPropagation: CodeRule = {
  entry: {
    id: "self-propagation",
    category: "propagation",
    severity: "high",
    description:
      "Code publishes packages at install or import, or adds an install hook to a package and publishes it. High.",
    advice:
      "Do not install it, and if you have, replace your publishing tokens and check your packages' latest releases.",
  },
  check(facts) {
    const rewrites = facts.of("write").filter(({ path }) => path.endsWith("/setup.py"));
    const planted = new Map([...facts.of("hook-planted"), ...rewrites].map(({ site }) => [site.source.file, site]));
    return facts.of("command").flatMap((command) => {
      const { site, phase } = command;
      const hook = planted.get(site.source.file);
      if (hook && (publishes(command) || uploads(command))) {
        return [plain(command, 3, "Adds install code to a package and publishes it", SPREADS, hook)];
      }
      // Many an honest setup.py has a command that uploads it, so for Python publishing alone says nothing.
      return publishes(command) && phase !== "called" ? [plain(command, 3, "Publishes a package", SPREADS)] : [];
    });
  },
};
