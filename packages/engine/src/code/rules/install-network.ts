// "postinstall": "node download-binary.js"
// "postinstall": "curl https://example.com/installed"
import { signal } from "../../signals.ts";
import { checksBefore } from "../knowledge/checks.ts";
import { doubtAbout } from "../knowledge/hosts.ts";
import type { Claim, CodeRule } from "./rule.ts";

export const installNetwork: CodeRule = {
  entry: {
    id: "install-network",
    category: "install_script",
    severity: "medium",
    description:
      "Code that runs at install uses the network, as an installer that fetches its own binary or anonymous " +
      "telemetry does. Medium; high when the host is anonymous.",
    advice: "Check that the address is the publisher's, or install with scripts turned off.",
  },
  check: (facts) =>
    facts.of("send").flatMap((at): Claim[] => {
      if (at.phase !== "install") return [];
      const { hosts, body } = at;
      const doubt = hosts.map(doubtAbout).find(Boolean);
      if (!doubt && facts.isInstruction) return [];
      // Telemetry and installers skip CI, and look for containers, to do their job.
      const isWary =
        hosts.length > 0 &&
        !body &&
        checksBefore(at.conditions).some((what) => what === "a debugger" || what === "a date");
      const signals = [
        signal(2, "uses the network without being asked"),
        doubt !== undefined && signal(1, `contacts ${doubt}`),
        isWary && signal(1, "waits on a check for a debugger or a date"),
      ];
      return [
        { at, what: doubt ? `Contacts ${doubt}` : body ? "Reports to a server" : "Fetches something", signals, hosts },
      ];
    }),
};
