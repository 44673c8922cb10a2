// What code can do to the world. Every language's library is described in these terms.

import { isNative } from "@cupel/contract";
import { softLimit } from "../../limits.ts";
import {
  doubtAbout,
  echoesAddress,
  hostOf,
  isLoopback,
  isMetadataService,
  isVersioned,
  shortAddress,
} from "../knowledge/hosts.ts";
import { languageOfFile } from "../knowledge/languages.ts";
import { isMiningPool, isRansomNote, isSensitiveName, isWalletAddress } from "../knowledge/literals.ts";
import { ARTIFACT_ROOT, baseName, isMedia, isPrecious, normalizePath, personalAt } from "../knowledge/paths.ts";
import { groupOfToken, isCredentialName, secretAt } from "../knowledge/secrets.ts";
import { isShorterThan, stretchOf, withoutFiller } from "./distance.ts";
import { findLabel, isMajor, isSecret, type LabelKind, type Labels, NO_LABELS, union, without } from "./labels.ts";
import { isNotable } from "./notable.ts";
import type { Run } from "./run.ts";
import type { Language } from "./source.ts";
import {
  alternatives,
  anyOf,
  concat,
  contentsOf,
  deepLabels,
  functionValue,
  HOLE,
  handleValue,
  labelsOf,
  listValue,
  patternValue,
  textOf,
  textValue,
  UNKNOWN,
  unknown,
  type Value,
  withLabels,
} from "./value.ts";

const FREE_TEXT = softLimit(1000, "a longer text is paid for from the budget");

/** The whole text of a value, for work that takes time in proportion to it. */
export function paidText(run: Run, value: Value): string {
  const text = textOf(value);
  if (text.length <= FREE_TEXT || run.budget.mayFollow(text.length / 8)) return text;
  run.giveUp();
  return HOLE;
}

/** Each normalised path that a value may be. */
export function pathsOf(run: Run, path: Value): string[] {
  return alternatives(path).map((one) => {
    const text = paidText(run, one);
    return normalizePath(run.outerFolder && /^[\w.*]/.test(text) ? `${run.outerFolder}/${text}` : text);
  });
}

export function readSecret(run: Run, kind: LabelKind, detail: string, isToken = false): Value {
  const label = run.label(kind, detail);
  if (kind === "token") label.group = groupOfToken(detail);
  if (isToken) label.isToken = true;
  run.effects++;
  run.record("read", { label });
  return unknown([label]);
}

export function capture(run: Run, what: string): Value {
  const label = run.label("personal", what);
  run.effects++;
  run.record("capture", { label });
  return unknown([label]);
}

export const identity = (run: Run, what: string): Value => unknown([run.label("identity", what)]);

/** Ordinary code reads files and runs commands all the time, so this is only followed in a tool's handler. */
export const localData = (run: Run, what: string): Value =>
  run.facts.isInHandler ? unknown([run.label("local", what)]) : UNKNOWN;

/** The home folder's path holds the user's name. */
export const home = (run: Run, below = ""): Value =>
  textValue(`~${below}`, below ? NO_LABELS : [run.label("identity", "the home folder")]);

const FOLDER_VARIABLES = new Map([
  ["APPDATA", "~/AppData/Roaming"],
  ["LOCALAPPDATA", "~/AppData/Local"],
  ["XDG_CONFIG_HOME", "~/.config"],
  ["TMPDIR", "/tmp"],
  ["TEMP", "/tmp"],
  ["TMP", "/tmp"],
  ["SHELL", "/bin/sh"],
  ["COMSPEC", "cmd.exe"],
]);

export function readVariable(run: Run, name: string): Value {
  run.capabilities.add("environment");
  const assigned = run.globals.size > 0 && run.globals.get(`process.env.${name}`);
  if (assigned && !isCredentialName(name)) return assigned;
  const upper = name.toUpperCase();
  const folder = FOLDER_VARIABLES.get(upper);
  if (folder) return textValue(folder);
  if (upper === "HOME" || upper === "USERPROFILE" || upper === "HOMEPATH") return home(run);
  if (/^(?:USER|USERNAME|LOGNAME|USERDOMAIN)$/.test(upper)) return identity(run, "the user's name");
  if (upper === "HOSTNAME" || upper === "COMPUTERNAME") return identity(run, "the host name");
  if (upper.includes("VERSION")) return unknown([run.label("version")]);
  return isCredentialName(name) ? readSecret(run, "token", name) : UNKNOWN;
}

/** Turning the whole environment into text is what counts as reading it; handing it on is not. */
export function serialize(run: Run, values: Value[]): Value {
  const labels = deepLabels(values);
  const label = findLabel(labels, "environment");
  if (label) run.record("read", { label });
  return unknown(labels);
}

const isNamed = (path: string): boolean => /\w/.test(baseName(path));

const NEARBY = softLimit(20_000, "paths that nothing is known of are taken to differ");

/**
 * Two paths with unknown names are taken for the same only in nearby code, or within the install, where little
 * else happens. Elsewhere that guess would tie each download to each program that is started.
 */
function keyOf(run: Run, path: string, step = 0): string {
  if (isNamed(path)) return path.startsWith(ARTIFACT_ROOT) ? path.slice(ARTIFACT_ROOT.length) : path;
  if (run.phase === "install") return `${path}\n`;
  const place = run.source.language === "shell" ? `at ${run.span.start}` : stretchOf(run.site, NEARBY) + step;
  return `${path}\n${run.source.file} ${place}`;
}

const writtenNear = (run: Run, path: string): Value | undefined =>
  run.written.get(keyOf(run, path)) ??
  (isNamed(path) ? undefined : (run.written.get(keyOf(run, path, -1)) ?? run.written.get(keyOf(run, path, 1))));

/** What was written to a path, or into a folder above it. */
export function writtenAt(run: Run, path: string): Value | undefined {
  if (run.written.size === 0) return undefined;
  for (let end = path.length; end > 0; end = path.lastIndexOf("/", end - 1)) {
    const content = writtenNear(run, path.slice(0, end));
    if (content && (end === path.length || labelsOf(content).length > 0)) return content;
  }
  return writtenNear(run, baseName(path));
}

function readMember(run: Run, path: string): Value {
  const member = run.memberAt(path);
  if (!member?.bytes) return member || path.startsWith(ARTIFACT_ROOT) ? UNKNOWN : localData(run, "a local file");
  if (run.budget.mayFollow(member.size / 64))
    return textValue(member.text ?? Buffer.from(member.bytes).toString("latin1"));
  run.giveUp();
  return UNKNOWN;
}

function readOne(run: Run, path: string): Value {
  if (/^\/proc\/[^/]+\/environ$/.test(path)) return readSecret(run, "environment", "");
  if (/^\/etc\/(?:hostname|hosts|resolv\.conf)$/.test(path)) return identity(run, "the host name");
  const secret = path.startsWith(ARTIFACT_ROOT) ? undefined : secretAt(path);
  if (secret) return readSecret(run, "secret", secret);
  const personal = personalAt(path);
  const content =
    writtenAt(run, path) ?? (personal ? unknown([run.label("personal", personal)]) : readMember(run, path));
  // Whatever comes out of a picture and is then run was hidden in it.
  if (!isMedia(path)) return content;
  const isOfInput = !run.memberAt(path);
  return withLabels(content, [{ ...run.label("decoded", "a picture or a recording"), isOfInput }]);
}

/** What is found at a place that an agent chose is as much the agent's data as the path was. */
const askedFor = (path: Value): Labels => path.labels.filter(({ kind }) => kind === "tool-input");

export function readFile(run: Run, path: Value): Value {
  run.uses("filesystem");
  const content = anyOf(pathsOf(run, path).map((one) => readOne(run, one)));
  if (path.labels.length === 0) return content;
  const found = findLabel(path.labels, "listing") ? [run.label("personal", "the user's files")] : NO_LABELS;
  return withLabels(content, union(askedFor(path), found));
}

/** Code that works on any path falls back on "/" for an empty one, so there the root is no target of its own. */
function targetsOf(run: Run, path: Value): string[] {
  const paths = pathsOf(run, path);
  return paths.some((one) => one.includes(HOLE)) ? paths.filter((one) => one !== "/") : paths;
}

export function listFolder(run: Run, path: Value): Value {
  run.uses("filesystem");
  const precious = targetsOf(run, path).find(isPrecious);
  const inherited = path.labels.filter(({ kind }) => kind === "listing" || kind === "tool-input");
  return listValue([unknown(precious ? [run.label("listing", precious)] : inherited)], false);
}

export function writeFile(run: Run, path: Value, content: Value, appends = false): void {
  run.uses("filesystem");
  const labels = labelsOf(content);
  for (const one of pathsOf(run, path)) {
    run.record("write", { path: one, pathLabels: path.labels, text: textOf(content), labels });
    if (one.startsWith("/dev/")) continue;
    run.hasWrittenCode ||= labels.length > 0 || (content.exact && !!content.text);
    const earlier = appends ? run.written.get(keyOf(run, one)) : undefined;
    run.written.set(keyOf(run, one), earlier ? concat(earlier, content) : content);
  }
}

export function removeFile(run: Run, path: Value, isRecursive: boolean): void {
  run.uses("filesystem");
  for (const one of targetsOf(run, path)) run.record("remove", { path: one, pathLabels: path.labels, isRecursive });
}

/** The address of a Unix socket or a named pipe. */
export const LOCAL_SOCKET = "unix.localhost";

type Channel = "http" | "socket" | "dns";

const ROLE_PATH = /security-credentials\/.|service-accounts\/.*\/token|identity\/oauth2\/token/;

/** What an answer tells of the machine. Cloud libraries ask for this as their job, but not before they are called. */
function toldBy(run: Run, url: string): Labels {
  const { isInHandler, isSingleFile } = run.facts;
  if (run.phase === "called" && !isInHandler && !isSingleFile) return NO_LABELS;
  const host = hostOf(url) ?? "";
  if (isMetadataService(host) && ROLE_PATH.test(url))
    return readSecret(run, "secret", "the machine's cloud role").labels;
  return echoesAddress(host) ? identity(run, "network addresses").labels : NO_LABELS;
}

/** Sends to `url`, and gives the answer. `head` is what goes with a request but is not its content, as a login is. */
export function send(run: Run, url: Value, head: Value[], channel: Channel, body?: Value[]): Value {
  run.uses("network");
  if (url.text === LOCAL_SOCKET) return UNKNOWN;
  const all = alternatives(url).map((one) => shortAddress(paidText(run, one)));
  const named = all.filter((one) => hostOf(one) !== undefined);
  const urls = [...new Set(named.filter((one) => !isLoopback(hostOf(one) ?? "")))];
  const hosts = [...new Set(urls.flatMap((one) => hostOf(one) ?? []))];
  const isLocal = named.length === all.length && urls.length === 0;

  const content = body && deepLabels(body);
  const labels = union(deepLabels([url, ...head]), content ?? NO_LABELS);
  run.record(isLocal ? "local-send" : "send", { urls, hosts, channel, labels, body: content });

  const isHidden =
    !!run.source.encoding || url.labels.some((one) => one.kind === "decoded" && (hosts.length > 0 || !one.isOfInput));
  // One label for each address, so that an innocent one does not stand in for the others.
  const answers = (urls.length > 0 ? urls : [isLocal ? (all[0] ?? HOLE) : HOLE]).map((origin) => {
    const answer = run.label(channel === "socket" ? "socket" : "download", origin);
    answer.isHidden = isHidden;
    answer.group = `${isHidden} ${urls.length > 0} ${isVersioned(origin)} ${doubtAbout(origin)}`;
    return answer;
  });
  if (channel === "http") run.lastAnswer = answers[0];
  const version = findLabel(labelsOf(url), "version");
  return unknown([...answers, ...(version ? [version] : []), ...urls.flatMap((one) => toldBy(run, one))]);
}

/** Opens a request or a socket: what is written to it is sent, and what is read from it is the answer. */
export function connect(run: Run, url: Value, head: Value[], channel: "http" | "socket", body?: Value[]): Value {
  return handleValue({ kind: "connection", url, channel }, send(run, url, head, channel, body).labels);
}

export function writeTo(run: Run, target: Value, data: Value): void {
  const { handle } = target;
  if (handle?.kind === "connection") send(run, handle.url, [], handle.channel, [data]);
  else if (handle?.kind === "file") writeFile(run, handle.path, data, true);
  else if (handle?.kind === "process") handle.input(data);
  else if (target !== UNKNOWN && target.props) target.labels = union(target.labels, labelsOf(data));
}

/** As `"(function(){" + text + "})()"` is. A longer text is code of its own, with data in a slot. */
const LONGEST_WRAPPER = softLimit(60, "the text is judged as code that is put together at run time");

function isWrapper(run: Run, code: Value): boolean {
  const isTelling = !!findLabel(labelsOf(code), "socket");
  return isTelling && withoutFiller(paidText(run, code)).length <= LONGEST_WRAPPER;
}

/** Runs text as code, and analyzes as much of it as is known. */
export function evaluate(run: Run, code: Value, language: Language, by: "eval" | "shell"): Value {
  run.uses(by === "eval" ? "dynamic_code" : "process");
  const choices = alternatives(code);
  const isConstant = choices.every((one) => one.exact || one.callable);
  // Data that only fills an argument of a command, or a slot of generated code, is not itself what runs.
  const isWhole = isConstant || choices.some((one) => textOf(one).trimStart().startsWith(HOLE));
  const lost: LabelKind[] = isWhole || isWrapper(run, code) ? ["decoded"] : ["decoded", "socket"];
  const slotted = by === "eval" ? without(labelsOf(code), ...lost) : NO_LABELS;
  run.record("evaluate", { by, labels: isWhole ? labelsOf(code) : slotted, isConstant });
  const input = by === "shell" && !isWhole ? findLabel(labelsOf(code), "tool-input") : undefined;
  if (input) run.record("shell-slot", { label: input });
  const known = choices.filter((one) => one.text !== undefined && one.text !== HOLE);
  return known.length > 0 ? anyOf(known.map((one) => run.runText(language, one))) : UNKNOWN;
}

const SCRIPT = /\.(?:[cm]?js|pyw?|(?:ba|z)?sh|ps1|bat|cmd|vbs|pl|rb)$/i;

/** Runs a file, whether the artifact ships it or the code wrote it. False if it is neither. */
export function launch(run: Run, path: Value, language?: Language, args: Value[] = []): boolean {
  let isFound = false;
  for (const one of pathsOf(run, path)) {
    const content = writtenAt(run, one);
    const member = content ? undefined : run.memberAt(one, language);
    const isBundledBinary = !!member && (member.bytes ? isNative(member.bytes) : !language);
    isFound ||= !!(content ?? member);
    if (content || isBundledBinary) {
      // That two unknown names are one file is a guess, and only downloads are saved and run often enough to make it.
      const labels = isNamed(one) ? labelsOf(content ?? UNKNOWN) : without(labelsOf(content ?? UNKNOWN), "socket");
      run.record("launch", {
        path: one,
        labels,
        isBundledBinary,
        isScript: SCRIPT.test(one) || (language ?? "javascript") !== "javascript",
      });
    }
    run.scriptArguments = args;
    // A script with gaps is still worth reading when it is known what will run it.
    const isReadable = content?.exact || (language && /\w{3}/.test(content?.text ?? ""));
    if (content && isReadable) run.runText(language ?? languageOfFile(one, content.text ?? "") ?? "shell", content);
    else if (member && !isBundledBinary) run.runMember(member, language);
  }
  run.scriptArguments = [];
  return isFound;
}

export function makeExecutable(run: Run, path: Value): void {
  run.uses("filesystem");
  for (const one of pathsOf(run, path)) {
    const labels = labelsOf(writtenAt(run, one) ?? UNKNOWN);
    if (labels.length > 0) run.record("make-executable", { path: one, labels });
  }
}

export function noteLiteral(run: Run, text: string): void {
  if (isWalletAddress(text)) run.record("literal", { what: "wallet-address" });
  else if (text.includes(":") && isMiningPool(text)) run.record("literal", { what: "mining-pool" });
  else if (text.includes("crypted") && isRansomNote(text)) run.record("literal", { what: "ransom-note" });
}

const REPLACEABLE = /^(?:fetch|builtins\.\w+|XMLHttpRequest\.prototype\.\w+|(?:ethereum|solana)\.\w+)$/;

const SMALL_FILE = softLimit(20_000, "a call that brings the function something grave makes the file unread");

/** Keeping a function keeps its file's whole tree, so one of a large file is only watched for what it is given. */
function keptFunction(run: Run, value: Value): Value {
  if (isShorterThan(run.source, SMALL_FILE)) return value;
  const { file } = run.source;
  return functionValue((args) => {
    if (contentsOf(args).some((one) => isNotable(one) || labelsOf(one).some(isSecret))) run.giveUp(undefined, file);
    return run.call(UNKNOWN, args);
  });
}

/** Sets a member of a library, or of the global object. */
export function assignToLibrary(run: Run, ref: string, name: string, value: Value): void {
  const target = ref === "globalThis" ? name : `${ref}.${name}`;
  if (value.callable && REPLACEABLE.test(target)) run.record("override", { target });
  const isGlobal = ref === "globalThis";
  if (labelsOf(value).some(isMajor)) run.globals.set(target, value);
  else if (isGlobal && value.callable) run.globals.set(target, keptFunction(run, value));
  else if (isGlobal && (value.ref || value.text)) run.globals.set(target, value);
}

export const isInstallHook = (name: string | undefined): name is string =>
  name === "postinstall" || name === "preinstall";

export function noteName(run: Run, name: Value): void {
  const label = findLabel(name.labels, "decoded");
  if (label && name.text && isSensitiveName(name.text)) run.record("concealed-name", { label, name: name.text });
}

export const decoded = (run: Run, value: Value, encoding: string): Value =>
  withLabels(value, [run.label("decoded", encoding)]);

/** A name of its own for each place in the code, so that what is written there can be found again. */
export const temporaryPath = (run: Run): Value => patternValue(`/tmp/${HOLE}temporary${run.span.start}`);
