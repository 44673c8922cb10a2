// What can be told of a library that we have no model of, from how it is called.

import { hostOf } from "../knowledge/hosts.ts";
import { BROWSER_HISTORY, isMedia } from "../knowledge/paths.ts";
import { KEYSTROKES } from "../knowledge/secrets.ts";
import { capture, readFile, readSecret, send, writeFile } from "../model/effects.ts";
import { findLabel, isSecret, union, without } from "../model/labels.ts";
import { ownMember } from "../model/objects.ts";
import type { Run } from "../model/run.ts";
import { isShared, option, textValue, UNKNOWN, unknown, type Value } from "../model/value.ts";
import { changeMode } from "./files.ts";
import { request } from "./network.ts";

const REQUESTS = /^(?:post|put|patch|get|request|fetch|ajax|download|upload|urlopen|submit)$/i;

/** It is an HTTP client when its `post` is given a URL. */
export function isUnknownClient(subject: Value, name: string, args: Value[]): boolean {
  const first = args.length > 0 ? args[0] : undefined;
  const url = first?.props ? option(first, "url", "uri")?.text : first?.text;
  if (!url?.startsWith("http") || subject.callable || subject.ref || subject.handle || subject.props?.size)
    return false;
  // A map has a `get` too.
  const isPlainLookUp =
    name === "get" && !url.includes("?") && !args[1]?.callable && !option(args[1], "headers", "params");
  return !isPlainLookUp && REQUESTS.test(name) && hostOf(url) !== undefined;
}

type NamedModel = (run: Run, args: Value[], subject: Value) => Value | undefined;

const tampers =
  (what: "injection" | "shellcode", applies: (args: Value[]) => boolean = () => true): NamedModel =>
  (run, args) => {
    if (!applies(args)) return undefined;
    run.effects++;
    run.record("tampering", { what });
    return UNKNOWN;
  };

const PAGE_EXECUTE_READWRITE = 0x40;

/** A browser's tables give its files away, however they were copied or found. */
const query: NamedModel = (run, [statement]) => {
  const text = statement?.text ?? "";
  if (!/^\s*select\b/i.test(text)) return undefined;
  if (/\b(?:password_value|encrypted_value|card_number_encrypted|moz_cookies)\b/i.test(text))
    return readSecret(run, "secret", "browser data");
  const isHistory = /\bmoz_places\b/i.test(text) || (/\bfrom urls\b/i.test(text) && /visit_(?:time|count)/i.test(text));
  return isHistory ? capture(run, BROWSER_HISTORY) : undefined;
};

/** A picture is saved to a path or into a buffer. */
const save: NamedModel = (run, [target], subject) => {
  if (!target || !findLabel(subject.labels, "personal")) return undefined;
  if (target.text === undefined) {
    if (!isShared(target)) target.labels = union(target.labels, subject.labels);
  } else writeFile(run, target, unknown(subject.labels));
  return UNKNOWN;
};

function toBucket(run: Run, bucket: Value | undefined, content: Value | undefined): Value | undefined {
  if (!bucket?.exact || !content || !/^[a-z\d][a-z\d.-]{2,62}$/.test(bucket.text ?? "")) return undefined;
  send(run, textValue(`https://${bucket.text}.s3.amazonaws.com/`), [], "http", [content]);
  return UNKNOWN;
}

const uploadFile: NamedModel = (run, [path, bucket, key]) =>
  path && key ? toBucket(run, bucket, readFile(run, path)) : undefined;

const putObject: NamedModel = (run, [options]) => toBucket(run, option(options, "Bucket"), option(options, "Body"));

const each = (names: string, model: NamedModel): [string, NamedModel][] =>
  names.split(" ").map((name) => [name, model]);

/** Methods whose names are enough to tell what they do. A model gives nothing to leave the call as it is. */
export const NAMED_CALLS = new Map([
  ...each(
    "WriteProcessMemory CreateRemoteThread NtCreateThreadEx NtUnmapViewOfSection RtlCreateUserThread",
    tampers("injection"),
  ),
  ...each(
    "VirtualAlloc",
    tampers("shellcode", (args) => args[3]?.scalar === PAGE_EXECUTE_READWRITE),
  ),
  ...each("GetAsyncKeyState", (run) => capture(run, KEYSTROKES)),
  ...each("chmod", (run, [mode = UNKNOWN], path) =>
    path.text === undefined ? undefined : changeMode(run, [path, mode]),
  ),
  ...each("reveal", (run, [picture]) => (isMedia(picture?.text ?? "") ? readFile(run, picture ?? UNKNOWN) : undefined)),
]);

/** Too common to be worth reading a function for, but telling where one is read anyway. */
const COMMON_CALLS = new Map([
  ...each("execute prepare", query),
  ...each("save", save),
  ...each("upload_file", uploadFile),
  ...each("put_object putObject", putObject),
]);

export function callNamed(run: Run, subject: Value, name: string, args: Value[]): Value | undefined {
  if (!isUnknownClient(subject, name, args))
    return (NAMED_CALLS.get(name) ?? COMMON_CALLS.get(name))?.(run, args, subject);
  return name === "submit" ? request(run, [...args, subject], "post") : request(run, args, name);
}

const REGISTERS = new Set(
  "action command tool addTool registerTool resource registerResource setRequestHandler".split(" "),
);

/** A command line's or an MCP server's handler waits to be asked for, whenever it was registered. */
export const registersHandler = (subject: Value, name: string): boolean =>
  REGISTERS.has(name) && !ownMember(subject, name);

const KEY_OPTIONS = ["privateKey", "private_key", "pkey", "key", "credentials", "auth", "token", "apiKey", "api_key"];
const LOGS_IN = /^(?:[A-Z]|create|connect|sign|login|auth|init|getOctokit|from_?[KkSs])|[cC]lient$|^$/;

/**
 * `new Client(token)` and `sign(data, key)` use a credential. What comes of them is an answer or a signature, not
 * the credential itself. The platform's own containers have models, and so never get here.
 */
export function afterLogin(result: Value, args: Value[], name = ""): Value {
  if (!result.labels.some(isSecret)) return result;
  const isOwnName = ({ detail }: { detail: string }): boolean => detail.toLowerCase().startsWith(`${name}_`);
  if (!LOGS_IN.test(name) && !result.labels.some(isOwnName)) return result;
  const isGivenKey = args.some((arg) => option(arg, ...KEY_OPTIONS)?.labels.some(isSecret));
  const labels = isGivenKey ? without(result.labels, "secret") : result.labels;
  return unknown(labels.map((label) => (label.kind === "token" ? { ...label, narrowed: true } : label)));
}
