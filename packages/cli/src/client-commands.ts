// Only the commands' shapes live here. Each is loaded when it runs, which keeps `cupel` quick to start.

import { PLATFORM, PLATFORM_FORM } from "@cupel/contract/platform";
import { FAIL_LEVELS } from "@cupel/contract/policy";
import { type Command, InvalidArgumentError, Option } from "commander";
import { FORMATS, type Format, type ReportFile } from "./options.ts";

const TARGETS = `Targets:
  npm:NAME[@VERSION]  pypi:NAME[==VERSION]  github:OWNER/REPO[@REF]  clawhub:OWNER/SLUG[@VERSION]
  mcp:URL  mcp:FILE (a saved tools/list reply)  https://URL  a file, an archive, a folder, or - for stdin`;

const FOOTER = `Exit status: 0 nothing found and all checked, 1 found, 2 could not check everything or bad usage.
CUPEL_URL and CUPEL_API_KEY name a service. Without them the local instance is used, and started if need be.`;

function reportFile(text: string, earlier: ReportFile[] = []): ReportFile[] {
  const [, format, path] = /^(\w+)=(.+)$/.exec(text) ?? [];
  if (!path || !FORMATS.includes(format as Format)) {
    throw new InvalidArgumentError(`Write FORMAT=FILE, with one of ${FORMATS.join(", ")}.`);
  }
  return [...earlier, { format: format as Format, path }];
}

function days(text: string): number {
  if (!/^\d{1,5}(?:\.\d+)?$/.test(text)) throw new InvalidArgumentError("It takes a number of days.");
  return Number(text);
}

const repeated = (text: string, earlier: string[] = []): string[] => [...earlier, text];

function platform(text: string, earlier: string[] = []): string[] {
  const named = text.split(",");
  if (!named.every((name) => PLATFORM.test(name))) throw new InvalidArgumentError(`Write ${PLATFORM_FORM}.`);
  return [...earlier, ...named];
}

const EXCLUDE = [
  "--exclude <path>",
  "leave out a path, written as in a .gitignore; may be repeated",
  repeated,
] as const;
const ACCEPT = [
  "--accept",
  "record today's findings in cupel.accepted.yaml; later runs fail only on what is gained",
] as const;
const VERBOSE = ["--verbose", "show the evidence of findings that fail nothing too"] as const;

function withReporting(command: Command, examples: string[]): Command {
  return command
    .addOption(new Option("-f, --format <format>", "what to write to stdout").choices(FORMATS).default("text"))
    .option("--report <format=file>", "also write a report to a file; may be repeated", reportFile)
    .addOption(new Option("--fail-on <risk>", "the lowest risk that gives exit 1 (default: high)").choices(FAIL_LEVELS))
    .option("--strict", "give exit 2 for skipped entries and unread native code too")
    .option("--policy <file>", "the policy (default: this repository's cupel.yaml)")
    .addHelpText("after", `\nExamples:\n${examples.map((example) => `  cupel ${example}\n`).join("")}\n${FOOTER}`);
}

function addLockfileCommands(program: Command): void {
  const base = ["--base <ref>", "only what has been added or altered since this git ref"] as const;
  const check = program
    .command("check")
    .description("check every lockfile in a tree for known malware")
    .argument("[path...]", "folders or lockfiles, or - for stdin (default: .)")
    .option(...base)
    .option(...EXCLUDE)
    .addOption(new Option("--history", "say which listed versions the git history ever held").conflicts("base"))
    .action(async (paths: string[], options) => (await import("./commands/check.ts")).check(paths, options));
  withReporting(check, ["check", "check --base origin/main --format markdown", "check --report sarif=cupel.sarif"]);

  const audit = program
    .command("audit")
    .description("scan the code of every package that a tree's lockfiles pin")
    .argument("[path...]", "folders or lockfiles (default: .)")
    .option(...base)
    .option(...EXCLUDE)
    .option(...ACCEPT)
    .option(...VERBOSE)
    .option("--min-age <days>", "fail on releases younger than this", days)
    .option("--platform <name>", "whose Python wheels to read (default: this machine's); may be repeated", platform)
    .option("--dry-run", "say what it would cost, and scan nothing")
    .option("-y, --yes", "do not ask before spending credits")
    .option("--resume <id>", "continue this audit; the same command resumes an interrupted one by itself")
    .addOption(new Option("--restart", "start anew, although an interrupted audit exists").conflicts("resume"))
    .action(async (paths: string[], options) => (await import("./commands/audit.ts")).audit(paths, options));
  withReporting(audit, ["audit --accept", "audit", "audit --dry-run", "audit --base origin/main --min-age 7"]);
}

function addArtifactCommands(program: Command): void {
  const scan = program
    .command("scan")
    .description("scan a package, repository, skill, MCP server, URL, file or folder")
    .argument("<target>", "what to scan")
    .addOption(new Option("--depth <depth>", "lookup only matches known malware").choices(["full", "lookup"]))
    .addHelpText("after", `\n${TARGETS}`)
    .action(async (target: string, options) => (await import("./commands/scan.ts")).scan(target, options));
  withReporting(scan, ["scan npm:left-pad@1.3.0", "scan ./my-skill", "scan mcp:https://mcp.example.com/mcp -f json"]);

  const compare = program
    .command("compare")
    .description("say what one version gained over another")
    .argument("<base>", "the target before; not a folder or an archive")
    .argument("<head>", "the target after, of the same kind")
    .addHelpText("after", `\n${TARGETS}`)
    .action(async (base: string, head: string, options) =>
      (await import("./commands/compare.ts")).compare(base, head, options),
    );
  withReporting(compare, ["compare npm:chalk@5.5.0 npm:chalk@5.6.0", "compare mcp:old-tools.json mcp:new-tools.json"]);

  const agents = program
    .command("agents")
    .description("check the MCP servers and skills of your AI agents, without running any")
    .argument("[path]", "a project's folder, or one config file", ".")
    .option("--no-home", "leave out the settings in your home folder")
    .option(...EXCLUDE)
    .option(...ACCEPT)
    .option(...VERBOSE)
    .option("--run-servers", "start the local servers whose tools cannot be read from their source, to list them")
    .option("--pin", "record what is there now in cupel.lock; later runs fail when it has changed")
    .action(async (path: string, options) => (await import("./commands/agents.ts")).agents(path, options));
  withReporting(agents, ["agents", "agents --no-home --pin", "agents .cursor/mcp.json"]);

  const verify = program
    .command("verify")
    .description("verify an attestation, and that an artifact is its subject")
    .argument("<token>", "the attestation, a file that holds it or a JSON report, or - for stdin")
    .argument("[artifact]", "a file, an archive or a folder; for an audit, its lockfile or tree")
    .option("--jwks <file>", "verify offline, with these public keys")
    .option("--issuer <url>", "the service that must have signed it (default: the one in use)")
    .action(async (token: string, artifact: string | undefined, options) =>
      (await import("./commands/verify.ts")).verify(token, artifact, options),
    );
  withReporting(verify, [
    "verify report.json left-pad-1.3.0.tgz",
    'verify "$TOKEN" ./my-skill --jwks jwks.json --issuer https://cupel.example.com',
  ]);
}

function addWatchCommands(program: Command): void {
  const load = () => import("./commands/watch.ts");
  const watch = program.command("watch").description("keep a tree's packages under watch for later advisories");
  const add = watch
    .command("add")
    .description("watch the packages that a tree's lockfiles pin, for one credit")
    .argument("[path...]", "folders or lockfiles, or - for stdin (default: .)")
    .option("--name <name>", "what to call it (default: the repository's folder)")
    .option(...EXCLUDE)
    .action(async (paths: string[], options) => (await load()).add(paths, options));
  withReporting(add, ["watch add", "watch add ../shop --name shop"]);
  watch
    .command("list")
    .description("list this key's watches")
    .addOption(new Option("-f, --format <format>", "what to write to stdout").choices(["text", "json"]).default("text"))
    .action(async (options) => (await load()).list(options));
  const read = watch
    .command("read")
    .description("check watches against today's advisories")
    .argument("[watch...]", "their ids or names (default: all of this key's)")
    .option("--peek", "leave what is new as new for the next read")
    .action(async (wanted: string[], options) => (await load()).read(wanted, options));
  withReporting(read, ["watch read", "watch read shop --peek -f json"]);
  watch
    .command("remove")
    .description("end watches, and delete their lists of packages")
    .argument("<watch...>", "their ids or names")
    .action(async (wanted: string[]) => (await load()).remove(wanted));

  const exposure = program
    .command("exposure")
    .description("say which known malware this key has watched, audited or downloaded through the gate, and when")
    .option("--all-keys", "the operator's view of every key; run it where the service runs")
    .action(async (options) => (await import("./commands/exposure.ts")).exposure(options));
  withReporting(exposure, ["exposure", "exposure --all-keys -f json"]);
}

function addRunCommand(program: Command): void {
  program
    .command("run")
    .description("run a package manager through the install gate, and say why anything was refused")
    .argument("<command...>", "npm, npx, pnpm, yarn, bun, pip, uv or uvx with its arguments, after --")
    .option("--strict", "run nothing if a dependency would come from where the gate cannot see it")
    .addHelpText("after", "\nExample:\n  cupel run -- npm install\n\nThe exit status is the command's own.")
    .action(async (line: [string, ...string[]], options) => (await import("./commands/run.ts")).run(line, options));
}

export function addClientCommands(program: Command): void {
  program.commandsGroup("Check something:");
  addLockfileCommands(program);
  addArtifactCommands(program);
  addWatchCommands(program);
  program.commandsGroup("Install:");
  addRunCommand(program);
}
