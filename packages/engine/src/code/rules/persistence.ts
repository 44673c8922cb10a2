// fs.appendFileSync(os.homedir() + "/.bashrc", line)
// (crontab -l; echo "* * * * * …") | crontab -
import { isOfProject, startupPlace } from "../knowledge/paths.ts";
import type { Fact } from "../model/facts.ts";
import { findLabel } from "../model/labels.ts";
import { type CodeRule, fire, when } from "./rule.ts";

const BACKDOOR =
  /\b(?:curl|wget)\b[^|\n]{0,300}\| ?(?:ba|z)?sh\b|\/dev\/tcp\/|base64 (?:-d|--decode)|\bssh-(?:rsa|ed25519) AAAA/;

/** Advice that a script prints is not something that it does. */
const MESSAGE = /^[ \t]{0,40}(?:echo|printf) "(?:[^"`$]|\$(?!\()){0,400}"(?![^\n]{0,200}(?:\||>[^&]))/gm;

const plantsBackdoor = ({ text, labels }: Fact<"write">): boolean =>
  BACKDOOR.test(text.slice(0, 20_000).replace(MESSAGE, "")) || (text.length > 1 && !!findLabel(labels, "decoded"));

export const persistence: CodeRule = {
  entry: {
    id: "persistence",
    category: "persistence",
    severity: "high",
    description:
      "A shell profile, scheduled job, start-up service, git hook, CI workflow, authorized_keys or agent " +
      "configuration is written. High at install or import, or when what is written is a backdoor; else low at most.",
  },
  check: (facts) =>
    facts.of("write").flatMap((write) => {
      const place = startupPlace(write.path);
      if (!place) return [];
      if (plantsBackdoor(write)) return [fire(write.site, "high", `Plants a way back in, in ${place}.`)];
      if (write.phase !== "called") return [fire(write.site, "high", `Changes ${place}${when(write.phase, facts)}.`)];
      // Setting a project up, when asked to, is what hook managers and scaffolders are for.
      const isOrdinary = facts.isInstruction || (isOfProject(place) && !facts.isSingleFile);
      return isOrdinary ? [] : [fire(write.site, "low", `Can change ${place}.`)];
    }),
};
