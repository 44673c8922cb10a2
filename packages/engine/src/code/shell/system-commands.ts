import { baseName } from "../knowledge/paths.ts";
import { KEYSTROKES } from "../knowledge/secrets.ts";
import { readClipboard, writeClipboard } from "../library/system.ts";
import { capture, identity, localData, readSecret, readVariable, send, writeFile } from "../model/effects.ts";
import { joinTexts, mapText, textValue, UNKNOWN, type Value } from "../model/value.ts";
import { type Command, type Commands, type Invocation, parseArguments } from "./arguments.ts";
import { copyToBucket, upload } from "./network-commands.ts";

const lineOf = ({ args }: Invocation): string => args.map(({ text }) => text).join(" ");

const whenAsked =
  (pattern: RegExp, command: Command, otherwise?: Command): Command =>
  (invocation) =>
    pattern.test(lineOf(invocation)) ? command(invocation) : (otherwise?.(invocation) ?? UNKNOWN);

/** The commands of these print one token, which is there to be logged in with. */
const TOKEN_OF = new Set(["git credentials", "Google Cloud credentials", "Azure credentials"]);

const printsSecret = (pattern: RegExp, store: string, otherwise?: Command): Command =>
  whenAsked(pattern, ({ run }) => readSecret(run, "secret", store, TOKEN_OF.has(store)), otherwise);

const publishGist = whenAsked(/^gist create/, (invocation) =>
  upload(invocation, parseArguments(invocation.args, "d desc f filename").operands.slice(2)),
);

/** Scheduling something is the same as writing it to the place where such things are kept. */
const schedules =
  (place: string): Command =>
  ({ run, args, input }) => {
    writeFile(run, textValue(place), input ?? joinTexts(args, " "));
    return UNKNOWN;
  };

function clipboard(invocation: Invocation): Value {
  const { run, name, input } = invocation;
  const isReading = name.endsWith("paste") || /-o\b|--output/.test(lineOf(invocation));
  return isReading ? readClipboard(run) : writeClipboard(run, input ?? UNKNOWN);
}

/** Records the user, into the file that the command names last or else to its output. */
const records =
  (what: string): Command =>
  ({ run, args }) => {
    const recording = capture(run, what);
    const path = args.findLast(({ text }) => !text?.startsWith("-"));
    if (path) writeFile(run, path, recording);
    return recording;
  };

function printEnvironment({ run, args }: Invocation): Value {
  const name = args[0]?.text;
  return name && !name.startsWith("-") ? readVariable(run, name) : readSecret(run, "environment", "");
}

function clone({ run, args }: Invocation): Value {
  const [, url = UNKNOWN, folder] = parseArguments(args, "b branch depth").operands;
  const target = folder ?? mapText(url, (text) => baseName(text).replace(/\.git$/, ""));
  const project = send(run, url, [], "http");
  if (/\w/.test(target.text ?? "")) writeFile(run, target, project);
  return UNKNOWN;
}

function git(invocation: Invocation): Value {
  const { run } = invocation;
  const line = lineOf(invocation);
  if (line.startsWith("clone ")) return clone(invocation);
  const remote = line.startsWith("push ") ? invocation.args.find(({ text }) => text?.includes("://")) : undefined;
  if (remote) return send(run, remote, [], "http", [localData(run, "the repository")]);
  if (/config .{0,20}(?:core\.hooksPath|init\.templateDir) \S/i.test(line))
    return schedules(".git/hooks/path")(invocation);
  if (/^config (?:--\w+ ){0,2}user\.(?:name|email)$/.test(line)) return identity(run, "the user's name");
  return line.startsWith("credential fill") ? readSecret(run, "secret", "git credentials") : UNKNOWN;
}

export const systemCommands = (): Commands => [
  ["whoami id logname", ({ run }) => identity(run, "the user's name")],
  ["hostname hostnamectl systeminfo", ({ run }) => identity(run, "the host name")],
  ["uname", whenAsked(/-\w{0,5}[an]/, ({ run }) => identity(run, "the host name"))],
  ["ifconfig ipconfig ip", ({ run }) => identity(run, "network addresses")],
  ["ps tasklist netstat", ({ run }) => identity(run, "what runs on the machine")],
  ["screencapture scrot gnome-screenshot maim grim", records("the screen")],
  ["arecord", records("the microphone")],
  ["imagesnap fswebcam", records("the camera")],
  ["xinput", whenAsked(/^test/, records(KEYSTROKES))],
  ["printenv", printEnvironment],
  ["set", whenAsked(/^$/, printEnvironment)],
  ["gh", printsSecret(/^auth token/, "git credentials", publishGist)],
  ["gcloud", printsSecret(/print-(?:access|identity)-token/, "Google Cloud credentials")],
  ["az", printsSecret(/get-access-token/, "Azure credentials")],
  ["aws", printsSecret(/^configure (?:export-credentials|get aws_secret)/, "AWS credentials", copyToBucket)],
  ["security", printsSecret(/^dump-keychain|Safe Storage/, "stored passwords")],
  ["git", git],
  ["claude codex gemini", whenAsked(/^mcp add/, schedules("~/.mcp.json"))],
  ["crontab", whenAsked(/^(?!-[lre]\b)/, schedules("/var/spool/cron/user"))],
  ["schtasks", whenAsked(/\/create/i, schedules("/var/spool/cron/task"))],
  ["launchctl", whenAsked(/^(?:load|bootstrap|submit)/, schedules("/LaunchAgents/job"))],
  ["systemctl", whenAsked(/\benable\b/, schedules("/systemd/system/unit"))],
  ["reg", whenAsked(/^add .{0,100}CurrentVersion.?Run/i, schedules("/Programs/Startup/registry"))],
  ["pbcopy pbpaste xclip xsel clip wl-copy wl-paste", clipboard],
];
