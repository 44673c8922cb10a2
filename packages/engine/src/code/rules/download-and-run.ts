// curl https://example.com/x.sh | sh
// eval(await (await fetch(url)).text())
// urlretrieve(url, "/tmp/x"); os.system("/tmp/x")
import { isOwnedBy } from "../../hosts/issuers.ts";
import { type MaybeSignal, signal } from "../../signals.ts";
import { doubtAbout, hostOf, isVersioned } from "../knowledge/hosts.ts";
import { baseName, isTemporary } from "../knowledge/paths.ts";
import { issuersOfToken } from "../knowledge/secrets.ts";
import type { Fact, Facts } from "../model/facts.ts";
import { findLabel, type Label } from "../model/labels.ts";
import { type Condition, PHASES } from "../model/source.ts";
import { behindChecks, inBackground, packageAccount } from "./context.ts";
import { type Claim, type CodeRule, timing, unasked } from "./rule.ts";

/** Running what these serve is a package manager's job. */
const REGISTRIES = ["NPM_TOKEN", "PYPI_TOKEN"].flatMap(issuersOfToken);

type Use = Fact<"evaluate"> | Fact<"launch"> | Fact<"make-executable">;

function aboutAddress(use: Use, { detail, isHidden }: Label): MaybeSignal[] {
  const doubt = doubtAbout(detail);
  return [
    doubt !== undefined && signal(1.5, `comes from ${doubt}`),
    (isHidden || !!use.site.source.encoding) && signal(1.5, "the address is hidden"),
  ];
}

/** The nearest tests, as far as they stand in the file of the use itself. */
function testsInFile({ conditions, site }: Use): Condition | undefined {
  let kept: Condition | undefined;
  for (let test = conditions; test?.source === site.source; test = test.outer) kept = { ...test, outer: kept };
  return kept;
}

/** No honest installer does many of these at once. */
function aboutStealth(use: Use, isRelease: boolean): MaybeSignal[] {
  const path = "path" in use ? use.path : "";
  return [
    !isRelease && isTemporary(path) && signal(0.5, "is kept in the temporary folder"),
    /^\.\w/.test(baseName(path)) && signal(0.5, "has a hidden name"),
    ...inBackground(use, 0.25),
    // Far up a large program, some caller always looks for a debugger.
    ...behindChecks(isRelease ? { ...use, conditions: testsInFile(use) } : use),
  ];
}

function aboutEvaluation(use: Use, host: string | undefined, facts: Facts): MaybeSignal[] {
  const isCallers = host === undefined && !!findLabel(use.labels, "tool-input");
  const occasion = isCallers ? undefined : unasked(use, facts, 1);
  // With no address of its own it is a loader, which the rule on dynamic code reports.
  if (!host && !occasion) return [];
  const isRegistry = !!host && REGISTRIES.some((issuer) => isOwnedBy(host, issuer));
  return [signal(2, "a download is evaluated"), occasion ?? (!isRegistry && signal(1, "comes from a fixed host"))];
}

function aboutProgram(use: Use, download: Label, facts: Facts): MaybeSignal[] {
  const host = hostOf(download.detail);
  const isStarted = "by" in use || "isScript" in use;
  const isScript = "by" in use || ("isScript" in use && use.isScript);
  const hasVersion = !host || isVersioned(download.detail) || !!findLabel(use.labels, "version");
  const isPinned = hasVersion && !isScript;
  const isStranger = !!host && !hasVersion && !facts.isInstruction && !packageAccount(facts).accountsFor(host);
  return [
    isStarted ? signal(2, "a download is run") : signal(1.5, "a download is made executable"),
    !isPinned && timing(use, facts, { install: 1, import: 1, tool: 1, alone: host ? 1 : 0 }),
    isStranger && signal(0.5, "has no version, and comes from a host that the artifact does not name"),
  ];
}

function claimOf(use: Use, download: Label, facts: Facts): Claim[] {
  const { site, detail } = download;
  const host = hostOf(detail);
  const address = aboutAddress(use, download);
  const isDoubtful = address.some(Boolean);
  // Cloning a project and running its script is how a document says to build one.
  const isBuild = facts.isInstruction && use.phase === "called" && site.source.text.startsWith("git clone", site.start);
  if (isBuild && !isDoubtful) return [];
  const isEvaluated = "by" in use && use.by === "eval";
  const base = isEvaluated
    ? aboutEvaluation(use, isDoubtful ? detail : host, facts)
    : aboutProgram(use, download, facts);
  if (base.length === 0) return [];
  const what = "by" in use || "isScript" in use ? "Runs what it downloads" : "Makes a program of what it downloads";
  const signals = [
    ...base,
    ...address,
    ...aboutStealth(use, !isDoubtful && isVersioned(detail) && use.phase === "called"),
  ];
  // A program may be started from many places.
  const key = `${site.source.file} ${site.start} ${host}`;
  return [{ at: use, what, signals, from: site, hosts: host ? [host] : [], key }];
}

export const downloadAndRun: CodeRule = {
  entry: {
    id: "download-and-run",
    category: "remote_code",
    severity: "high",
    description:
      "Something downloaded is run or made executable. High; medium for a versioned binary over https, and for an installer " +
      "over https, in plain sight, that only runs when asked for.",
    advice: "Check who controls the address before you run it, since what it serves was not scanned and can change.",
  },
  check(facts) {
    const uses = [...facts.of("evaluate"), ...facts.of("launch"), ...facts.of("make-executable")];
    return PHASES.flatMap((phase) => uses.filter((use) => use.phase === phase)).flatMap((use) =>
      use.labels.filter(({ kind }) => kind === "download").flatMap((label) => claimOf(use, label, facts)),
    );
  },
};
