// An install script that reads ~/.aws/credentials and also makes a request, however the two are joined.
import { DOTENV, isKnownToken } from "../knowledge/secrets.ts";
import type { Fact, Facts } from "../model/facts.ts";
import { type CodeRule, type Firing, fire, when } from "./rule.ts";
import { belongsTo, isLeak, nameOfSecret } from "./secrets.ts";

const MOST_COMPARED = 200;

function judge({ label, site, phase }: Fact<"read">, sends: Fact<"send">[], facts: Facts): Firing[] {
  const isToken = label.kind === "token";
  if (label.detail === DOTENV || (isToken && !isKnownToken(label.detail))) return [];
  if (sends.some(({ hosts }) => hosts.some((host) => belongsTo(label, host)))) return [];
  // A token that is read for some other client is common. It counts when a body goes to a named stranger.
  const send = sends.find(({ hosts, hasBody }) => !isToken || (hosts.length > 0 && hasBody && phase === "install"));
  if (send)
    return [
      fire(send.site, "critical", `Reads ${nameOfSecret(label)} and uses the network${when(phase, facts)}.`, site),
    ];
  if (label.kind !== "secret" || phase !== "install") return [];
  return [fire(site, "medium", `Reads ${nameOfSecret(label)}${when(phase, facts)}.`)];
}

export const secretAccess: CodeRule = {
  entry: {
    id: "secret-access",
    category: "exfiltration",
    severity: "high",
    description:
      "Code that runs at install, or one inline source file, reads secrets and also uses the network: critical. " +
      "Reading a secret file at install with no use of the network is medium.",
  },
  check(facts) {
    const counts = ({ phase }: Fact<"read" | "send">): boolean => facts.isSingleFile || phase === "install";
    const sends = facts.of("send").filter(counts);
    // A flow that was followed to its end is the better evidence, and has its own rule.
    if (sends.some((send) => send.labels.some((label) => isLeak(label, send, facts)))) return [];
    const some = sends.slice(0, MOST_COMPARED);
    return facts
      .of("read")
      .filter(counts)
      .flatMap((read) => judge(read, some, facts));
  },
};
