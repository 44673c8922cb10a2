// What can be told of a library that we have no model of, from how it is called.

import { hostOf } from "../knowledge/hosts.ts";
import { isSecret, without } from "../model/labels.ts";
import { ownMember } from "../model/objects.ts";
import type { Run } from "../model/run.ts";
import { option, unknown, type Value } from "../model/value.ts";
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

/** Methods whose names are enough to tell what they do. A model gives nothing to leave the call as it is. */
export const NAMED_CALLS = new Map<string, (run: Run, args: Value[], subject: Value) => Value | undefined>();

export function callNamed(run: Run, subject: Value, name: string, args: Value[]): Value | undefined {
  if (!isUnknownClient(subject, name, args)) return NAMED_CALLS.get(name)?.(run, args, subject);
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
