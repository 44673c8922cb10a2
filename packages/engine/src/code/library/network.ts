import { connect, LOCAL_SOCKET, send, temporaryPath, writeFile } from "../model/effects.ts";
import { type Label, WEB_REQUEST } from "../model/labels.ts";
import { KEYWORDS } from "../model/objects.ts";
import type { Run } from "../model/run.ts";
import {
  concat,
  functionValue,
  handleValue,
  labelsOf,
  objectValue,
  option,
  refValue,
  setProp,
  textValue,
  UNKNOWN,
  unknown,
  type Value,
} from "../model/value.ts";
import { callUnknown, deliver, type Model, type Models } from "./model.ts";

const VERB = /^(?:GET|POST|PUT|PATCH|DELETE|HEAD)$/i;
const SENDING_VERB = /^(?:post|put|patch)$/i;
const VERBS = ["get", "post", "put", "patch", "delete", "head", "request", "stream"];

/** Options that set a connection up, and are not sent over it. */
const NOT_SENT = new Set(
  "ca cert key pfx passphrase agent httpAgent httpsAgent dispatcher proxy proxies verify env signal log".split(" "),
);

function urlIn(options: Value | undefined): Value | undefined {
  const host = option(options, "hostname", "host");
  const path = option(options, "path");
  const scheme = option(options, "port")?.scalar === 80 ? "http://" : "//";
  const whole = host && concat(concat(textValue(scheme), host), path ? concat(textValue("/"), path) : textValue(""));
  return option(options, "url", "uri", "href", "baseURL", "base_url", "prefixUrl") ?? whole;
}

const BODY_OPTIONS = new Set("body data json form formData files content payload".split(" "));

/** The values of the options that `isWanted` picks. */
const optionsOf = ({ props }: Value, isWanted: (name: string) => boolean): Value[] =>
  [...(props ?? [])].filter(([name]) => isWanted(name)).map(([, value]) => value);

function headOf(options: Value): Value[] {
  if (!options.props) return [options];
  return [...optionsOf(options, (name) => !NOT_SENT.has(name) && !BODY_OPTIONS.has(name)), unknown(options.labels)];
}

/** Any HTTP client's call: a URL or options first, then perhaps a body, options and a callback. */
export function request(run: Run, all: Value[], verb = "", client?: Value): Value {
  const method = VERB.test(all[0]?.text ?? "") ? all[0]?.text : undefined;
  const args = all.slice(method ? 1 : 0).filter((arg) => !arg.callable);
  const [first = UNKNOWN, second] = args;
  const base = urlIn(client?.proto);
  const given = first.handle?.kind === "connection" ? first.handle.url : first;
  const own =
    given.text !== undefined ? given : (urlIn(first) ?? urlIn(second) ?? unknown(first.props ? [] : first.labels));
  const url = base && !own.text?.includes("://") ? concat(concat(base, textValue("/")), own) : own;

  const isSending = SENDING_VERB.test(method ?? verb);
  const posted = isSending && second?.proto !== KEYWORDS ? second : undefined;
  const options = args.filter((arg) => arg !== posted && !(arg.handle && arg === first));
  const head = options.flatMap(headOf);
  if (client) head.push(unknown(labelsOf(client)), ...headOf(client.proto ?? UNKNOWN));
  const body = options.flatMap((arg) => optionsOf(arg, (name) => BODY_OPTIONS.has(name)));
  // Some clients take options where others take the body.
  if (posted?.props?.has("headers")) {
    head.push(...optionsOf(posted, (name) => name === "headers"));
    body.push(unknown(posted.labels), ...optionsOf(posted, (name) => name !== "headers"));
  } else if (posted) body.push(posted);
  const hasBody =
    isSending || body.length > 0 || args.some((arg) => SENDING_VERB.test(option(arg, "method")?.text ?? ""));

  const connection = connect(run, url, head, "http", hasBody ? body : undefined);
  for (const arg of all) if (arg.callable) run.call(arg, [connection, connection, connection]);
  return connection;
}

/** A client with defaults of its own. Headers set on it later are found among its labels. */
function makeClient(run: Run, [defaults]: Value[]): Value {
  const client = functionValue((args) => request(run, args, "", client));
  client.proto = defaults?.props ? defaults : objectValue();
  for (const verb of VERBS)
    setProp(
      client,
      verb,
      functionValue((args) => request(run, args, verb, client)),
    );
  return client;
}

const openUrl = (run: Run, args: Value[]): Value => request(run, args, args[1]?.props || !args[1] ? "" : "post");

function makeOpener(run: Run): Value {
  const opener = objectValue();
  setProp(
    opener,
    "open",
    functionValue((args) => openUrl(run, args)),
  );
  return opener;
}

/** HTTP clients put the answer to a failed request on the error that they throw. */
export function errorWith(answer: Label | undefined): Value {
  if (!answer) return UNKNOWN;
  const error = objectValue();
  error.props?.set("response", unknown([answer]));
  return error;
}

/** The host among the arguments of a `connect`, in any of the orders that libraries take them. */
export function addressIn(args: Value[]): Value {
  const [first] = args;
  const host = option(first, "host", "hostname") ?? first?.items?.[0] ?? args.find((arg) => arg.text?.includes("."));
  return host ?? UNKNOWN;
}

function openSocket(run: Run, args: Value[]): Value {
  const socket = connect(run, addressIn(args), [], "socket");
  // The callback usually names the socket by the variable that this result is about to be given to.
  for (const arg of args) if (arg.callable) run.later(() => run.call(arg, [socket], socket));
  return socket;
}

/** With a path and no port, Node connects to another process on the same machine. */
function openNodeSocket(run: Run, args: Value[]): Value {
  const [first, ...rest] = args.filter((arg) => !arg.callable);
  const isLocal = rest.length === 0 && (!first?.props || first.props.has("path"));
  return openSocket(run, isLocal ? [textValue(LOCAL_SOCKET), ...args] : args);
}

function idleConnection(run: Run, channel: "http" | "socket"): Value {
  run.uses("network");
  const answer = run.label(channel === "http" ? "download" : "socket");
  return handleValue({ kind: "connection", url: UNKNOWN, channel }, [answer]);
}

/** A chat service's library sends what it is given to that service. */
const chat =
  (host: string): Model =>
  (run) => {
    run.uses("network");
    return handleValue({ kind: "connection", url: textValue(host), channel: "socket" }, [run.label("socket", host)]);
  };

function listen(run: Run, args: Value[]): Value {
  const peer = idleConnection(run, "socket");
  for (const arg of args) if (arg.callable) run.call(arg, [peer]);
  return peer;
}

function serve(run: Run, args: Value[]): Value {
  run.uses("network");
  const asked = unknown([run.label("socket", WEB_REQUEST)]);
  for (const arg of args) if (arg.callable) run.call(arg, [asked, UNKNOWN]);
  return UNKNOWN;
}

/** Each route's handler is given a request, which holds whatever a stranger sent. */
function makeRouter(run: Run): Value {
  const router = objectValue();
  const route = functionValue((args) => {
    const { phase } = run;
    if (!run.facts.isSingleFile && phase === "import") run.phase = "called";
    serve(run, args);
    run.phase = phase;
    return UNKNOWN;
  });
  for (const name of ["get", "post", "put", "all"]) setProp(router, name, route);
  return router;
}

function retrieve(run: Run, [url = UNKNOWN, path]: Value[]): Value {
  const target = option(path, "filename") ?? path ?? temporaryPath(run);
  writeFile(run, target, send(run, url, [], "http"));
  return target;
}

function lookUp(run: Run, args: Value[]): Value {
  send(run, args[0] ?? UNKNOWN, [], "dns");
  return callUnknown(run, args.slice(1));
}

/** Unlike an address, a TXT record can hold anything. */
const lookUpText = (run: Run, args: Value[]): Value => deliver(run, args, send(run, args[0] ?? UNKNOWN, [], "dns"));

/** `gethostbyname(gethostname())` is how Python asks for the machine's own address. */
const lookUpOrIdentify = (run: Run, args: Value[]): Value =>
  args[0]?.text === undefined ? unknown(args[0]?.labels ?? []) : lookUp(run, args);

export const networkModels = (): Models => [
  [
    "fetch client http.{get,request,ClientRequest} EventSource http2.connect urllib.request.Request Request",
    (run, args) => request(run, args),
  ],
  ...VERBS.map((verb): Models[number] => [`client{,.stream}.${verb}`, (run, args) => request(run, args, verb)]),
  ["navigator.sendBeacon $.{post,ajax} client.{postForm,putForm}", (run, args) => request(run, args, "post")],
  ["urllib.request.urlopen urllib.urlopen", openUrl],
  ["client.{create,extend,defaults,Session,session,Client,AsyncClient,ClientSession,PoolManager}", makeClient],
  ["urllib.request.build_opener", makeOpener],
  ["libnpmpublish.publish", (run) => run.runCommand([textValue("npm"), textValue("publish")])],
  ["urllib.request.urlretrieve urllib.urlretrieve wget.download", retrieve],
  ["http.client.{HTTPConnection,HTTPSConnection}", (run, [host = UNKNOWN]) => connect(run, host, [], "http")],
  ["nodemailer.createTransport", (run, args) => connect(run, addressIn(args), [], "http")],
  ["node-telegram-bot-api telegraf.Telegraf telebot.TeleBot telegram.Bot", chat("api.telegram.org")],
  ["discord.js.WebhookClient discord.{Webhook,SyncWebhook}.from_url dhooks.Webhook", chat("discord.com")],
  ["@slack/webhook.IncomingWebhook", chat("hooks.slack.com")],
  ["firebase", (run, [url = UNKNOWN]) => connect(run, url, [], "http")],
  ["dns.Resolver", () => refValue("dns")],
  ["dns.{resolver,asyncresolver}.Resolver aiodns.DNSResolver", () => refValue("dns.resolver")],
  ["XMLHttpRequest", (run) => idleConnection(run, "http")],
  [
    "socket.create_connection asyncio.open_connection WebSocket socket.io-client " +
      "websocket.create_connection websockets.connect smtplib.{SMTP,SMTP_SSL} ftplib.FTP telnetlib.Telnet",
    openSocket,
  ],
  ["net.Socket dgram.createSocket socket.socket", (run) => idleConnection(run, "socket")],
  ["net.{connect,createConnection}", openNodeSocket],
  ["net.createServer asyncio.start_server websockets.serve", listen],
  ["express express.Router fastify", makeRouter],
  ["http.createServer http2.{createServer,createSecureServer}", serve],
  ["dns.{lookup,resolve,resolve4,resolve6,resolveCname,resolveMx,resolveNs}", lookUp],
  ["dns.{resolveTxt,resolveAny} dns.{resolver,asyncresolver}.{resolve,query,gethostbyname}", lookUpText],
  ["socket.{gethostbyname,gethostbyname_ex,getaddrinfo}", lookUpOrIdentify],
];
