// "postinstall": "node download-binary.js"
// "postinstall": "curl https://example.com/installed"
import { doubtAbout } from "../knowledge/hosts.ts";
import { type CodeRule, fire } from "./rule.ts";

export const installNetwork: CodeRule = {
  entry: {
    id: "install-network",
    category: "install_script",
    severity: "medium",
    description:
      "Code that runs at install uses the network, as an installer that fetches its own binary or anonymous " +
      "telemetry does. Medium; high when the host is anonymous.",
  },
  check: (facts) =>
    facts.of("send").flatMap(({ phase, hosts, hasBody, site }) => {
      if (phase !== "install") return [];
      const doubt = hosts.map(doubtAbout).find(Boolean);
      if (doubt) return [fire(site, "high", `Contacts ${doubt} without being asked.`)];
      if (facts.isInstruction) return [];
      return [fire(site, "medium", hasBody ? "Reports to a server at install." : "Fetches something at install.")];
    }),
};
