// A server or a hook: all that starting it would run.
import { basename, dirname } from "node:path";
import { BY_HAND, commandDigest, type Program } from "@cupel/agent-setup";
import { gapIn, ownRule } from "@cupel/policy";
import { dataDir } from "@cupel/runtime/data-dir";
import { hashFile } from "../files/folder.ts";
import { configuredUrl, runningInstance } from "../instance.ts";
import { blankInspection, type Inspection } from "./inspection.ts";
import type { Scans } from "./scans.ts";
import { inspectScripts } from "./scripts.ts";
import { inspectSource } from "./sources.ts";

const USUAL_ADDRESS = "http://127.0.0.1:8787/mcp";
/** 96 bits, as in the other marks of cupel.accepted.yaml. */
const MARK_LENGTH = 24;

const plain = (address: string): string => address.replace("//localhost", "//127.0.0.1");

/** Cupel is not asked to vouch for itself: whoever takes its verdicts trusts it already. */
function isThisService(address: string): boolean {
  const own = configuredUrl() ?? runningInstance(dataDir(process.env))?.url;
  return own !== undefined && plain(address) === plain(`${own}/mcp`);
}

function inspectLocalAddress(found: Inspection, address: string): void {
  if (isThisService(address)) {
    found.runs.push("this Cupel service");
    return;
  }
  found.runs.push(new URL(address).origin);
  if (found.name === "cupel" && plain(address) === USUAL_ADDRESS) {
    const reason = "It is at Cupel's usual address, but another instance was used, so it was not contacted.";
    found.gaps.push({ ...gapIn(found, reason), skipped: true, mark: reason });
  } else {
    const reason = `The service cannot reach a server on this machine. ${BY_HAND}`;
    found.gaps.push({ ...gapIn(found, reason), mark: `all of ${address}` });
  }
}

function noteTools(found: Inspection): void {
  const remote = found.reports.flatMap(({ tool_fingerprint: print }) => (print ? [Object.entries(print.tools)] : []));
  const declared = found.reports.flatMap(({ declared_tools: tools = [] }) => tools);
  if (remote.length > 0) {
    found.tools = new Map(remote.flat());
    return;
  }
  if (declared.length > 0) found.tools = new Map();
  for (const { name, digest } of declared) {
    // Two builds or transports of one server may each declare it.
    found.tools?.set(name, [found.tools.get(name) ?? digest, digest].sort()[0] ?? digest);
  }
  for (const [name, digest] of found.tools ?? []) found.pins.set(`tool ${name}`, digest);
  found.lacksTools =
    declared.length === 0 || found.reports.some((report) => report.declared_tools && report.declared_tools_note);
}

/** `needsDigest`: a pin or an acceptance will be written or compared, which is worth a slow digest. */
export async function inspectProgram(
  scans: Scans,
  kind: "server" | "hook",
  program: Program,
  needsDigest: boolean,
): Promise<Inspection> {
  const { id, name, path, client, launch } = program;
  const found: Inspection = { ...blankInspection(kind, name, program), client };
  const { subject, location } = found;
  if (basename(path).toLowerCase() === "skill.md") subject.names.push(basename(dirname(path)));

  let command = "";
  if (needsDigest) {
    const binaries = await Promise.all(launch.binaries.map((file) => hashFile(file).catch(() => "unreadable")));
    command = await commandDigest(id, [program.spelling(), ...binaries].join("\n"));
    found.pins.set("command", command);
  }
  const mark = (reason: string): string => `${reason} (command ${command.slice(0, MARK_LENGTH)})`;
  found.gaps.push(
    ...launch.unchecked.map((reason) => ({ ...gapIn(found, reason), mark: mark(reason) })),
    ...launch.withheld.map((reason) => ({ ...gapIn(found, reason), mark: mark(reason), skipped: true })),
  );
  for (const { rule, risk, message } of launch.warnings) {
    found.problems.push({ ...ownRule(rule), risk, message, subject, location, involves: [message] });
  }
  found.runs.push(...launch.images);
  for (const address of launch.localAddresses) inspectLocalAddress(found, address);
  for (const source of launch.sources) {
    if (isThisService(source.target.ref)) found.runs.push("this Cupel service");
    else await inspectSource(scans, found, source);
  }
  await inspectScripts(scans, found, launch);
  if (kind === "server") noteTools(found);
  return found;
}

/** Said only of a server whose code was read, since any other is unchecked already. */
export function noteMissingTools(found: Inspection): void {
  const wasRead = found.reports.length > 0 && found.reports.every(({ verdict }) => verdict !== "malicious");
  if (!found.lacksTools || !wasRead || found.gaps.some(({ skipped }) => !skipped)) return;
  const reason = "Its code was scanned, but not all its tools could be worked out from that. --run-servers lists them.";
  found.gaps.push({ ...gapIn(found, reason), skipped: true, mark: "its tool list" });
}
