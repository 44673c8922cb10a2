import { hardLimit } from "../../limits.ts";
import { baseName } from "../knowledge/paths.ts";
import { decode } from "../model/decode.ts";
import { readFile, send, writeFile } from "../model/effects.ts";
import type { Run } from "../model/run.ts";
import { mapText, textValue, UNKNOWN, unknown, type Value } from "../model/value.ts";
import { type Commands, hasOption, type Invocation, optionValues, parseArguments } from "./arguments.ts";
import { INTERACTIVE_OUTPUT } from "./interpreters.ts";

const CURL_BODIES = ["d", "data", "data-binary", "data-raw", "data-urlencode", "data-ascii", "json", "F", "form"];
const CURL_HEADERS = ["H", "header", "u", "user", "b", "cookie", "A", "user-agent", "e", "referer", "oauth2-bearer"];
const CURL_VALUED = [
  ...CURL_BODIES,
  ...CURL_HEADERS,
  "o output T upload-file url X request m max-time connect-timeout retry retry-delay w write-out x proxy",
  "proto cacert cert key E K config c cookie-jar D dump-header r range C resolve unix-socket",
].join(" ");

const NO_OUTPUT = textValue("");

const fileNameOf = (url: Value): Value => mapText(url, (text) => baseName(text.split("?")[0] ?? ""));

const contentOf = (run: Run, path: Value, input: Value | undefined): Value =>
  path.text === "-" || path.text === "/dev/stdin" ? (input ?? UNKNOWN) : readFile(run, path);

/** `@file` and `name=@file` stand for the file's content. */
function bodyPart(run: Run, value: Value, input: Value | undefined): Value {
  const prefix = /^(?:[\w.[\]-]{0,60}=?)@|^[\w-]{1,60}=</.exec(value.text ?? "")?.[0];
  if (!prefix) return value;
  return contentOf(
    run,
    mapText(value, (text) => text.slice(prefix.length).split(";")[0] ?? ""),
    input,
  );
}

function store(run: Run, answer: Value, path: Value | undefined): Value {
  if (!path || path.text === "-" || path.text === "/dev/stdout") return answer;
  writeFile(run, path, answer);
  return NO_OUTPUT;
}

const MOST_URLS = hardLimit(100, "a command names too many addresses");

function urlsAmong(run: Run, operands: Value[]): Value[] {
  const urls = operands.filter(({ text }) => text?.includes("://"));
  return MOST_URLS.take(urls.length > 0 ? urls : operands, run);
}

function curl({ run, args, input }: Invocation): Value {
  const parsed = parseArguments(args, CURL_VALUED);
  if (hasOption(parsed, "version", "unix-socket")) return UNKNOWN;
  const body = [
    ...optionValues(parsed, ...CURL_BODIES).map((value) => bodyPart(run, value, input)),
    ...optionValues(parsed, "T", "upload-file").map((path) => contentOf(run, path, input)),
  ];
  const head = optionValues(parsed, ...CURL_HEADERS);
  let output = UNKNOWN;
  for (const url of urlsAmong(run, [...optionValues(parsed, "url"), ...parsed.operands])) {
    const path = hasOption(parsed, "O", "remote-name") ? fileNameOf(url) : optionValues(parsed, "o", "output")[0];
    output = store(run, send(run, url, head, "http", body.length > 0 ? body : undefined), path);
  }
  return output;
}

function wget({ run, args, input }: Invocation): Value {
  const parsed = parseArguments(args, "O output-document P o T t U header post-data post-file body-data body-file");
  const body = [
    ...optionValues(parsed, "post-data", "body-data"),
    ...optionValues(parsed, "post-file", "body-file").map((path) => contentOf(run, path, input)),
  ];
  const head = optionValues(parsed, "header", "U");
  let output = UNKNOWN;
  for (const url of urlsAmong(run, parsed.operands)) {
    const path = optionValues(parsed, "O", "output-document")[0] ?? fileNameOf(url);
    output = store(run, send(run, url, head, "http", body.length > 0 ? body : undefined), path);
  }
  return output;
}

function netcat({ run, name, args, input }: Invocation): Value {
  const parsed = parseArguments(args, "e c exec sh-exec w p s q");
  const words = args.map(({ text }) => text ?? "");
  const address = words.map((word) => /^(?:tcp|udp|openssl|ssl)[\w-]{0,10}:(.*)/i.exec(word)?.[1]).find(Boolean);
  const host = address
    ? textValue(address)
    : (parsed.operands.find(({ text }) => text?.includes(".")) ?? parsed.operands[0]);
  const answer = send(run, host ?? UNKNOWN, [], "socket", input && [input]);
  const runsProgram =
    name === "socat"
      ? words.some((word) => /^(?:exec|system):/i.test(word))
      : name !== "openssl" && hasOption(parsed, "e", "c", "exec", "sh-exec");
  if (runsProgram || input?.ref === INTERACTIVE_OUTPUT) run.record("socket-shell", {});
  return answer;
}

function lookUp({ run, args }: Invocation): Value {
  const names = parseArguments(args, "c t W n").operands.filter(
    ({ text }) => text?.includes(".") && !text.startsWith("@"),
  );
  const answers = names.map((name) => send(run, name, [], "dns"));
  return args.some(({ text }) => /^(?:-\w{1,5}=)?txt$/i.test(text ?? "")) ? (answers[0] ?? UNKNOWN) : UNKNOWN;
}

const remoteHost = (target: Value): Value => mapText(target, (text) => text.split(":")[0] ?? "");

function copyToRemote({ run, name, args }: Invocation): Value {
  const { operands } = parseArguments(args, name === "scp" ? "i P o F" : "e rsh exclude include");
  const target = operands.at(-1);
  if (!target?.text?.includes(":")) return UNKNOWN;
  return send(
    run,
    remoteHost(target),
    [],
    "http",
    operands.slice(0, -1).map((path) => readFile(run, path)),
  );
}

/** Sends files to a place that anyone may own, such as a bucket or a gist. */
export function upload({ run, input }: Invocation, paths: Value[]): Value {
  const contents = paths.map((path) => contentOf(run, path, input));
  return send(run, UNKNOWN, [], "http", input ? [...contents, input] : contents);
}

export function copyToBucket(invocation: Invocation): Value {
  const { operands } = parseArguments(invocation.args);
  const bucket = operands.findIndex(({ text }) => /^(?:s3|gs):\/\//.test(text ?? ""));
  const verb = operands.findIndex(({ text }) => /^(?:cp|mv|sync|rsync|put)$/.test(text ?? ""));
  return verb >= 0 && bucket > verb + 1 ? upload(invocation, operands.slice(verb + 1, bucket)) : UNKNOWN;
}

function ssh({ run, args, input }: Invocation): Value {
  const [target] = parseArguments(args, "i p o F l L R D J").operands;
  if (target) send(run, target, [], "socket", input && [input]);
  return UNKNOWN;
}

export const networkCommands = (): Commands => [
  ["curl", curl],
  ["wget", wget],
  ["nc ncat netcat socat telnet", netcat],
  ["dig nslookup host ping", lookUp],
  ["scp rsync", copyToRemote],
  ["gsutil s3cmd", copyToBucket],
  [
    "mail mailx sendmail mutt",
    (invocation) => upload(invocation, optionValues(parseArguments(invocation.args, "a A s"), "a", "A")),
  ],
  ["ssh", ssh],
  ["openssl", openssl],
];

function openssl(invocation: Invocation): Value {
  const { run, args, input } = invocation;
  const words = args.map(({ text }) => text);
  if (words.includes("s_client")) return netcat(invocation);
  const content = words.includes("-in") ? readFile(run, args[words.indexOf("-in") + 1] ?? UNKNOWN) : (input ?? UNKNOWN);
  if (words.includes("-d"))
    return decode(run, content, words.some((word) => word?.includes("aes")) ? "a cipher" : "base64");
  return words[0] === "enc" || words[0] === "base64" ? unknown(content.labels) : UNKNOWN;
}
