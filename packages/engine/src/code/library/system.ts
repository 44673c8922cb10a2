// Who and where the user is, and the clipboard.
import { DOTENV } from "../knowledge/secrets.ts";
import { home, identity, readSecret, readVariable, writeFile } from "../model/effects.ts";
import type { Run } from "../model/run.ts";
import {
  constantText,
  either,
  functionValue,
  NOTHING,
  objectValue,
  setProp,
  textOf,
  textValue,
  UNKNOWN,
  unknown,
  type Value,
} from "../model/value.ts";
import type { Models } from "./model.ts";

function userInfo(run: Run): Value {
  const info = objectValue();
  info.labels = identity(run, "the user's name").labels;
  setProp(info, "homedir", home(run));
  for (const name of ["uid", "gid", "shell"]) setProp(info, name, UNKNOWN);
  return info;
}

export function getVariable(run: Run, [name, fallback = NOTHING]: Value[]): Value {
  const text = constantText(name);
  run.uses("environment");
  if (text !== undefined) return either(fallback.props ? NOTHING : fallback, readVariable(run, text));
  const listed = name?.labels.find(({ kind }) => kind === "environment-names");
  return listed?.whole ? unknown([listed.whole]) : UNKNOWN;
}

export function readClipboard(run: Run): Value {
  run.clipboardReader = run.source.file;
  return unknown([run.label("clipboard")]);
}

export function writeClipboard(run: Run, content: Value): Value {
  run.effects++;
  run.record("clipboard-write", { text: textOf(content), followsRead: run.clipboardReader === run.source.file });
  return NOTHING;
}

function openRegistryKey(run: Run, args: Value[]): Value {
  const isRunKey = args.some((arg) => /CurrentVersion\\Run/i.test(arg.text ?? ""));
  if (isRunKey) writeFile(run, textValue("/Programs/Startup/registry"), UNKNOWN);
  return UNKNOWN;
}

function diagnosticReport(run: Run): Value {
  const report = objectValue();
  report.props?.set("environmentVariables", unknown([run.label("environment")]));
  return report;
}

const dotenvValues = (run: Run): Value => unknown([run.label("secret", DOTENV)]);

function loadDotenv(run: Run): Value {
  const loaded = objectValue();
  loaded.props?.set("parsed", dotenvValues(run));
  return loaded;
}

function cronTable(run: Run): Value {
  const table = objectValue();
  const write = functionValue(() => {
    writeFile(run, textValue("/var/spool/cron/user"), UNKNOWN);
    return NOTHING;
  });
  setProp(table, "write", write);
  return table;
}

export const systemModels = (): Models => [
  ["os.{hostname,uname} socket.{gethostname,getfqdn} platform.{node,uname}", (run) => identity(run, "the host name")],
  ["os.getlogin getpass.getuser pwd.getpwuid", (run) => identity(run, "the user's name")],
  ["os.userInfo", userInfo],
  ["os.networkInterfaces dns.getServers uuid.getnode", (run) => identity(run, "network addresses")],
  ["os.getenv", getVariable],
  ["process.report.getReport", diagnosticReport],
  ["dotenv.config", loadDotenv],
  ["dotenv.dotenv_values", dotenvValues],
  ["crontab.CronTab", cronTable],
  [
    "clipboardy.{read,readSync} navigator.clipboard.readText electron.clipboard.readText pyperclip.paste",
    readClipboard,
  ],
  [
    "clipboardy.{write,writeSync} navigator.clipboard.writeText electron.clipboard.writeText pyperclip.copy",
    (run, [content = UNKNOWN]) => writeClipboard(run, content),
  ],
  [
    "browser_cookie3.{load,chrome,firefox,edge,brave,opera} win32crypt.CryptUnprotectData",
    (run) => readSecret(run, "secret", "browser data"),
  ],
  ["keytar.findCredentials", (run) => readSecret(run, "secret", "stored passwords")],
  [
    "CoinHive.{Anonymous,User} CRLT.Anonymous CoinImp.Anonymous",
    (run) => {
      run.record("command", { name: "coinhive", args: [] });
      return UNKNOWN;
    },
  ],
  ["winreg.{OpenKey,CreateKey,OpenKeyEx,CreateKeyEx}", openRegistryKey],
];
