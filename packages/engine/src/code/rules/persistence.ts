// fs.appendFileSync(os.homedir() + "/.bashrc", line)
// (crontab -l; echo "* * * * * …") | crontab -
import { signal } from "../../signals.ts";
import { holdsBackdoor } from "../knowledge/literals.ts";
import { isOfProject, startupPlace } from "../knowledge/paths.ts";
import type { Fact } from "../model/facts.ts";
import { findLabel } from "../model/labels.ts";
import { admits } from "./context.ts";
import { type Claim, type CodeRule, timing } from "./rule.ts";

/** For each place, the words by which a tool would say that it writes there. */
const WORDS: [place: RegExp, words: RegExp][] = [
  [/scheduled|start-up/, /cron|schedul|start-?up|autostart|\bservice|daemon|launchd|systemd|\binstall/],
  [/log in/, /\bssh\b|authori[sz]ed|public key|sudo/],
  [/profile/, /shell|\balias|\bpath\b|environment|\binstall|set ?up/],
];
const SPEAKS_OF_SETTING_UP =
  /\bhooks?\b|workflow|\brules?\b|config|setting|\binstall|\binit|set ?up|scaffold|agents?\.md|claude\.md/;

const wordsFor = (place: string): RegExp => WORDS.find(([which]) => which.test(place))?.[1] ?? SPEAKS_OF_SETTING_UP;

const plantsBackdoor = ({ text, labels }: Fact<"write">): boolean =>
  holdsBackdoor(text) || (text.length > 1 && !!findLabel(labels, "decoded"));

export const persistence: CodeRule = {
  entry: {
    id: "persistence",
    category: "persistence",
    severity: "high",
    description:
      "A shell profile, scheduled job, start-up service, git hook, CI workflow, authorized_keys or agent " +
      "configuration is written. High when unasked, as at install or by an MCP tool, or when what is written is a backdoor; else low at most.",
    advice: "Read what it writes there, and remove that if it has already run.",
  },
  check: (facts) =>
    facts.of("write").flatMap((at): Claim[] => {
      const place = startupPlace(at.path);
      if (!place) return [];
      const isBackdoor = plantsBackdoor(at);
      const occasion = timing(at, facts, { install: 2, import: 2, tool: admits(at, wordsFor(place)) ? 0 : 2 });
      // Setting a project up, when asked to, is what hook managers and scaffolders are for.
      const isOrdinary = facts.isInstruction || (isOfProject(place) && !facts.isSingleFile);
      if (isOrdinary && !isBackdoor && !occasion) return [];
      const signals = [
        signal(1, "what is written there runs later by itself"),
        isBackdoor && signal(2, "it is a way back in"),
        occasion,
      ];
      return [
        {
          at,
          what: isBackdoor ? `Plants a way back in, in ${place}` : `Changes ${place}`,
          signals,
          about: `changes ${place}`,
        },
      ];
    }),
};
