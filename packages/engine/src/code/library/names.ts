import { PAGE_COOKIES } from "../knowledge/secrets.ts";
import { readVariable } from "../model/effects.ts";
import { WEB_REQUEST } from "../model/labels.ts";
import type { Run } from "../model/run.ts";
import { refValue, textValue, UNKNOWN, unknown, type Value } from "../model/value.ts";
import { getLibrary } from "./index.ts";
import { expandNames } from "./model.ts";

const ENVIRONMENT = "process.env";

const SAME_AS: [names: string, meaning: string][] = [
  ["window self global top", "globalThis"],
  ["os.environ os.environb environ Bun.env Deno.env", ENVIRONMENT],
  ["fs.promises fs/promises fs-extra graceful-fs", "fs"],
  ["https follow-redirects.{http,https}", "http"],
  ["tls", "net"],
  ["dns.promises dns/promises", "dns"],
  ["path.{posix,win32} path/posix pathe", "path"],
  ["buffer.Buffer", "Buffer"],
  ["process.mainModule require.main module.{Module,prototype}", "module"],
  ["module._compile", "eval"],
  ["module.{require,_load}", "require"],
  ["node-fetch cross-fetch isomorphic-fetch undici.fetch make-fetch-happen ofetch", "fetch"],
  ["axios got ky needle superagent request request-promise phin undici requests httpx urllib3 aiohttp", "client"],
  ["ws ws.WebSocket", "WebSocket"],
  ["cross-spawn", "child_process.spawn"],
  // A pasted fragment, or one that imports a whole module's names, uses these bare.
  ...["execSync", "spawnSync", "execFileSync"].map((name): [string, string] => [name, `child_process.${name}`]),
  ...["urlopen", "urlretrieve"].map((name): [string, string] => [name, `urllib.request.${name}`]),
  ["Popen", "subprocess.Popen"],
  ["b64decode", "base64.b64decode"],
  ["__builtins__ __builtin__", "builtins"],
  ["yaml.{Loader,CLoader,CUnsafeLoader}", "yaml.UnsafeLoader"],
  ["urllib2", "urllib.request"],
  ["httplib", "http.client"],
];

const ALIASES = new Map(SAME_AS.flatMap(([names, meaning]) => expandNames(names).map((name) => [name, meaning])));

/** Names that lead to no model by themselves, but whose members or replacement matter. */
const WATCHED = new Set(
  expandNames(
    "globalThis buffer follow-redirects ethereum solana XMLHttpRequest.prototype sys sys.modules process.argv document Bun Deno __builtins__ flask yaml.UnsafeLoader",
  ),
);

const CONSTANTS = new Map([
  ["process.execPath", "node"],
  ["process.argv0", "node"],
  ["process.argv.0", "node"],
  ["sys.executable", "python"],
  ["path.sep", "/"],
  ["os.sep", "/"],
  ["os.path.sep", "/"],
  ["subprocess.DEVNULL", "/dev/null"],
  ["os.devnull", "/dev/null"],
  ["os.EOL", "\n"],
]);

/** What each known name means, by what it is a member of ("" for none) and then by its last part. */
let meanings: Map<string, Map<string, string>> | undefined;

function indexMeanings(): Map<string, Map<string, string>> {
  const index = new Map<string, Map<string, string>>();
  const add = (owner: string, name: string, meaning: string): void => {
    index.set(owner, (index.get(owner) ?? new Map()).set(name, meaning));
  };
  for (const name of [...getLibrary().names, ...WATCHED, ...CONSTANTS.keys(), ENVIRONMENT, ...ALIASES.keys()]) {
    const meaning = ALIASES.get(name) ?? name;
    const dot = name.lastIndexOf(".");
    add("", name, meaning);
    if (dot > 0) add(name.slice(0, dot), name.slice(dot + 1), meaning);
  }
  return index;
}

function named(run: Run, name: string, owner = ""): Value | undefined {
  meanings ??= indexMeanings();
  const meaning = meanings.get(owner)?.get(name);
  if (meaning === undefined) return undefined;
  if (meaning === ENVIRONMENT) {
    run.capabilities.add("environment");
    return refValue(ENVIRONMENT, [run.label("environment")]);
  }
  const constant = CONSTANTS.get(meaning);
  return constant === undefined ? refValue(meaning) : textValue(constant);
}

export function libraryMember(run: Run, object: Value, name: string): Value {
  const { ref } = object;
  if (ref === ENVIRONMENT) return readVariable(run, name);
  if (ref === "globalThis") return named(run, name) ?? run.globals.get(name) ?? UNKNOWN;
  if (ref === "sys.modules") return name === "get" ? UNKNOWN : (libraryModule(run, name) ?? UNKNOWN);
  if (ref === "document" && name === "cookie") return unknown([run.label("secret", PAGE_COOKIES)]);
  if (ref === "flask" && name === "request") return unknown([run.label("socket", WEB_REQUEST)]);
  if (name === "default") return object;
  if (name === "constructor")
    return refValue(ref === "Function" || ref === "Object" ? "Function" : "function.constructor");
  if (name === "__dict__") return object;
  const assigned = run.globals.size > 0 ? run.globals.get(`${ref}.${name}`) : undefined;
  return named(run, name, ref) ?? assigned ?? unknown(object.labels);
}

/** The members that `from module import *` brings in, of those that we know. */
export function starNames({ ref }: Value): string[] {
  const below = [...getLibrary().names, "os.environ"].filter((name) => name.startsWith(`${ref}.`));
  return below.map((name) => name.slice(`${ref}.`.length)).filter((name) => !name.includes("."));
}

/** What a name means that the code never declared. A module's own name counts, as it does in `node -e`. */
export function libraryGlobal(run: Run, name: string, isPython: boolean): Value {
  if (isPython) return named(run, name, "builtins") ?? (name === "self" ? UNKNOWN : named(run, name)) ?? UNKNOWN;
  // Too common as a plain variable to be taken for the library of that name.
  if (name === "request" || name === "client" || name === "open") return UNKNOWN;
  return named(run, name) ?? run.globals.get(name) ?? UNKNOWN;
}

/** A library module that we know, by its name. */
export function libraryModule(run: Run, name: string): Value | undefined {
  const [first = "", ...rest] = (name.startsWith("node:") ? name.slice("node:".length) : name).split(".");
  let module = named(run, first);
  for (const part of rest) module = module?.ref ? libraryMember(run, module, part) : undefined;
  return module?.ref && module.ref !== "globalThis" ? module : named(run, name);
}
