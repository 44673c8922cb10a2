// Methods of requests, sockets, open files and child processes.

import { readFile, send, writeFile, writeTo } from "../model/effects.ts";
import { noteField } from "../model/fields.ts";
import { narrow, union } from "../model/labels.ts";
import { KEYWORDS } from "../model/objects.ts";
import type { Run } from "../model/run.ts";
import { deepLabels, type Handle, joinTexts, option, UNKNOWN, unknown, type Value } from "../model/value.ts";
import { callCommonMethod } from "./methods.ts";
import { type Caller, callUnknown } from "./model.ts";
import { addressIn } from "./network.ts";
import { callTextMethod } from "./strings.ts";

const WRITES = new Set(
  (
    "write writelines writeFile appendFile writestr end send sendall sendto emit request putheader setHeader " +
    "setRequestHeader add_header query attach field communicate sendmail sendMail send_message storbinary " +
    "sendMessage sendDocument send_document sendPhoto send_photo push"
  ).split(" "),
);
const KEEPS_HANDLE = new Set(
  "accept makefile fileno getresponse set unref setEncoding listen update __enter__ child".split(" "),
);

const WRITES_HEAD = new Set("putheader setHeader setRequestHeader add_header set query".split(" "));

function aim(run: Run, object: Value, handle: Handle & { kind: "connection" }, url: Value, args: Value[]): Value {
  handle.url = url;
  object.labels = union(send(run, url, [], handle.channel).labels, object.labels);
  for (const arg of args) if (arg.callable) run.call(arg, [object], object);
  return object;
}

function write(run: Run, object: Value, name: string, args: Value[]): Value {
  const { handle } = object;
  const data = args.filter((arg) => !arg.callable);
  const [first] = data;
  // A datagram names its destination with each message.
  if (handle?.kind === "connection" && handle.url === UNKNOWN && data.length > 1) handle.url = addressIn(data.slice(1));
  if (name === "sendmail") noteField(run, "to", data[1] ?? UNKNOWN);
  if (first && handle?.kind === "connection") {
    // Python's `request(method, path, body, headers)` writes both at once.
    const headers = name === "request" ? (option(data.at(-1), "headers") ?? data[3]) : undefined;
    const body = headers
      ? (option(data.at(-1), "body") ?? (data[2]?.proto === KEYWORDS ? UNKNOWN : data[2]))
      : undefined;
    if (WRITES_HEAD.has(name) || headers) send(run, handle.url, data, handle.channel, body && [body]);
    else writeTo(run, object, unknown(deepLabels(data)));
  } else if (first) writeTo(run, object, name === "writelines" ? joinTexts(first.items ?? [first], "") : first);
  // Writing a path to an archive adds that file's content.
  if (first?.text && handle?.kind === "file" && /\.(?:zip|tar|t?gz)$/.test(handle.path.text ?? "")) {
    writeTo(run, object, readFile(run, first));
  }
  for (const arg of args) if (arg.callable) run.later(() => run.call(arg, [object, object]));
  return object;
}

export function callHandle({ run, isPython }: Caller, object: Value, name: string, args: Value[]): Value {
  const { handle } = object;
  if (handle?.kind === "digest") return name === "update" ? object : UNKNOWN;
  if (handle?.kind === "connection") {
    if (name === "connect" || name === "connect_ex") return aim(run, object, handle, addressIn(args), args);
    if (name === "open" && args[1]) return aim(run, object, handle, args[1], []);
    if (name === "set") write(run, object, name, args);
  }
  if (WRITES.has(name) || (name === "add" && handle?.kind === "file")) return write(run, object, name, args);
  if (handle?.kind === "file" && (name === "extractall" || name === "extractAllTo")) {
    const folder = option(args[0], "path") ?? args[0];
    if (folder) writeFile(run, folder, unknown(union(object.labels, handle.path.labels)));
    return UNKNOWN;
  }
  if (KEEPS_HANDLE.has(name)) return object;
  if (name === "close") return callUnknown(run, args);
  const asText = object.text === undefined ? undefined : callTextMethod(run, object, name, args, isPython);
  const labels = name === "match" || name === "get" ? narrow(object.labels) : object.labels;
  return asText ?? callCommonMethod(run, object, name, args) ?? callUnknown(run, args, labels);
}
