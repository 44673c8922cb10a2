// curl https://example.com/x.sh | sh
// eval(await (await fetch(url)).text())
// urlretrieve(url, "/tmp/x"); os.system("/tmp/x")
import { riskRank } from "@cupel/contract";
import { doubtAbout, hostOf } from "../knowledge/hosts.ts";
import type { Fact, Facts } from "../model/facts.ts";
import { findLabel, type Label } from "../model/labels.ts";
import { PHASES } from "../model/source.ts";
import { type CodeRule, type Firing, fire, when } from "./rule.ts";

const VERSION_IN_PATH = /\/\/[^/]+\/.*\d\.\d/;
const LARGE_LIBRARY = 30_000;

type Execution = Fact<"evaluate"> | Fact<"launch">;

function judge(execution: Execution, download: Label, facts: Facts): Firing[] {
  const { site, phase, labels } = execution;
  const url = download.detail;
  const report = (risk: Firing["risk"], what: string): Firing[] => [
    fire(site, risk, `${what}${when(phase, facts)}.`, download.site),
  ];
  const doubt = doubtAbout(url);
  if (doubt) return report("high", `Runs what it downloads from ${doubt}`);
  if (download.isHidden || site.source.encoding)
    return report("high", "Runs what it downloads from an address that it hides");

  const isKnownHost = hostOf(url) !== undefined;
  if ("by" in execution && execution.by === "eval") {
    // With no address of its own it is a loader, which the rule on dynamic code reports.
    // So is a large library, whose start-up reaches code that only a page's or a caller's data would make it run.
    const isUnasked = phase === "install" || (phase === "import" && site.source.text.length < LARGE_LIBRARY);
    return isKnownHost || isUnasked || facts.isSingleFile ? report("high", "Evaluates what it downloads") : [];
  }
  // Cloning a project and running its script is how a document says to build one.
  if (
    facts.isInstruction &&
    phase === "called" &&
    download.site.source.text.startsWith("git clone", download.site.start)
  )
    return [];
  const isBinary = "isScript" in execution && !execution.isScript;
  if (phase === "called") return report("medium", `Runs ${isBinary ? "a program" : "an installer"} that it downloads`);
  const isVersioned = !isKnownHost || VERSION_IN_PATH.test(url) || findLabel(labels, "version");
  return isBinary && isVersioned
    ? report("medium", "Runs a versioned binary that it downloads")
    : report("high", "Runs what it downloads");
}

/** A program may be started from many places. The first of the gravest stands for them all. */
function onePerDownload(firings: Firing[]): Firing[] {
  const kept = new Map<string, Firing>();
  for (const firing of firings) {
    const key = JSON.stringify(firing.source);
    const earlier = kept.get(key);
    if (!earlier || riskRank(firing.risk) > riskRank(earlier.risk)) kept.set(key, firing);
  }
  return [...kept.values()];
}

export const downloadAndRun: CodeRule = {
  entry: {
    id: "download-and-run",
    category: "remote_code",
    severity: "high",
    description:
      "Something downloaded is run. High; medium for a versioned binary over https, and for an installer " +
      "over https, in plain sight, that only runs when asked for.",
  },
  check(facts) {
    const executions = [...facts.of("evaluate"), ...facts.of("launch")];
    const firings = PHASES.flatMap((phase) => executions.filter((one) => one.phase === phase)).flatMap((execution) =>
      execution.labels.filter(({ kind }) => kind === "download").flatMap((label) => judge(execution, label, facts)),
    );
    return onePerDownload(firings);
  },
};
