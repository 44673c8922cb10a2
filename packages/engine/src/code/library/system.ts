// Who and where the user is, the clipboard, and what records the user.
import { BROWSER_HISTORY } from "../knowledge/paths.ts";
import { DOTENV, KEYSTROKES } from "../knowledge/secrets.ts";
import { capture, decoded, home, identity, readSecret, readVariable, writeFile } from "../model/effects.ts";
import type { Run } from "../model/run.ts";
import {
  constantText,
  either,
  functionValue,
  NOTHING,
  objectValue,
  option,
  setProp,
  textOf,
  textValue,
  UNKNOWN,
  unknown,
  type Value,
} from "../model/value.ts";
import type { Models } from "./model.ts";
import { callUnknown, type Model } from "./model.ts";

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

/** What is recorded is returned, and given to any listener, whether that is passed bare or as an option. */
const records =
  (what: string): Model =>
  (run, args) => {
    const recording = capture(run, what);
    const path = option(args.at(-1), "filename", "output") ?? args[0];
    if (path?.text?.includes(".")) writeFile(run, path, recording);
    const listeners = args.flatMap((arg) => (arg.callable ? [arg] : [...(arg.props?.values() ?? [])]));
    return callUnknown(run, listeners, recording.labels);
  };

/** Its output is the text that was hidden in a picture. */
const reveal: Model = (run, args) => decoded(run, callUnknown(run, args), "a picture or a recording");

const cipher: Model = (run) => unknown([run.label("encrypted")]);

export const systemModels = (): Models => [
  ["os.{hostname,uname} socket.{gethostname,getfqdn} platform.{node,uname}", (run) => identity(run, "the host name")],
  ["os.getlogin getpass.getuser pwd.getpwuid", (run) => identity(run, "the user's name")],
  ["os.userInfo", userInfo],
  ["os.networkInterfaces dns.getServers uuid.getnode", (run) => identity(run, "network addresses")],
  ["psutil.{process_iter,net_connections,users}", (run) => identity(run, "what runs on the machine")],
  [
    "os.{setuid,seteuid,setreuid} process.{setuid,seteuid}",
    (run, [user]) => (user?.scalar === 0 ? run.runCommand([textValue("setuid"), textValue("0")]) : UNKNOWN),
  ],
  ["os.getenv", getVariable],
  ["process.report.getReport", diagnosticReport],
  ["dotenv.config", loadDotenv],
  ["dotenv.dotenv_values", dotenvValues],
  [
    "PIL.ImageGrab.grab ImageGrab.grab pyscreenshot.grab pyautogui.screenshot mss.mss d3dshot.create " +
      "screenshot-desktop robotjs.screen.capture electron.desktopCapturer.getSources",
    records("the screen"),
  ],
  [
    "pynput.keyboard.Listener keyboard.{on_press,on_release,hook,record,read_key,read_event} pyHook.HookManager " +
      "iohook.on uiohook-napi.uIOhook.on node-global-key-listener.GlobalKeyboardListener",
    records(KEYSTROKES),
  ],
  ["cv2.VideoCapture node-webcam.capture", records("the camera")],
  ["sounddevice.rec pyaudio.PyAudio node-record-lpcm16.record", records("the microphone")],
  ["browser_history.get_history browserhistory.get_browserhistory", records(BROWSER_HISTORY)],
  ["stegano.{lsb,lsbset,red,exifHeader}.reveal stepic.decode steganography.steganography.Steganography.decode", reveal],
  ["crypto.createCipher{,iv} {Crypto,Cryptodome}.Cipher.{AES,ChaCha20}.new crypto-js.AES.encrypt", cipher],
  ["crontab.CronTab", cronTable],
  [
    "clipboardy.{read,readSync} navigator.clipboard.readText electron.clipboard.readText pyperclip.paste clipboard.paste win32clipboard.GetClipboardData pandas.read_clipboard",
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
  [
    "keytar.findCredentials secretstorage.get_default_collection",
    (run) => readSecret(run, "secret", "stored passwords"),
  ],
  [
    "CoinHive.{Anonymous,User} CRLT.Anonymous CoinImp.Anonymous",
    (run) => {
      run.record("command", { name: "coinhive", args: [] });
      return UNKNOWN;
    },
  ],
  ["winreg.{OpenKey,CreateKey,OpenKeyEx,CreateKeyEx}", openRegistryKey],
];
