import { ARTIFACT_ROOT } from "../knowledge/paths.ts";
import { home, temporaryPath } from "../model/effects.ts";
import { union, without } from "../model/labels.ts";
import { concat, copyOf, joinTexts, mapText, textValue, UNKNOWN, type Value } from "../model/value.ts";
import type { Models } from "./model.ts";

/** A path below the home folder is a place to read, not a way of telling who the user is. */
export function joinPaths(parts: Value[]): Value {
  const path = copyOf(joinTexts(parts, "/"));
  path.labels = parts.length > 1 ? without(path.labels, "identity") : path.labels;
  return path;
}

function resolvePaths(parts: Value[]): Value {
  const lastAbsolute = parts.findLastIndex(({ text }) => text?.startsWith("/") || text?.startsWith("~"));
  return joinPaths(parts.slice(Math.max(lastAbsolute, 0)));
}

export const parentPath = (path: Value): Value => mapText(path, (text) => (text.includes("/") ? `${text}/..` : text));

function resolveUrl([url = UNKNOWN, base]: Value[]): Value {
  if (!base || url.text?.includes("://")) return copyOf(url);
  if (base.text?.startsWith(ARTIFACT_ROOT)) return joinPaths([parentPath(base), url]);
  const joined = concat(concat(base, textValue("/")), url);
  joined.labels = union(joined.labels, url.labels);
  return joined;
}

export const pathModels = (): Models => [
  ["path.join", (_, args) => joinPaths(args)],
  ["path.resolve os.path.join pathlib.{Path,PurePath,PosixPath,WindowsPath}", (_, args) => resolvePaths(args)],
  ["path.dirname os.path.dirname", (_, [path = UNKNOWN]) => parentPath(path)],
  [
    "path.normalize url.{fileURLToPath,pathToFileURL,parse,format} fs.realpathSync os.fspath " +
      "os.path.{abspath,realpath,normpath,expanduser,expandvars} require.resolve",
    (_, [path = UNKNOWN]) => path,
  ],
  ["URL url.URL", (_, args) => resolveUrl(args)],
  ["url.resolve urllib.parse.urljoin", (_, [base = UNKNOWN, url = UNKNOWN]) => resolveUrl([url, base])],
  ["os.homedir pathlib.Path.home", (run) => home(run)],
  ["os.tmpdir tempfile.gettempdir", () => textValue("/tmp")],
  ["process.cwd os.getcwd pathlib.Path.cwd", () => textValue(".")],
  ["fs.mkdtemp{,Sync} tempfile.{mktemp,mkdtemp,mkstemp,TemporaryDirectory}", (run) => temporaryPath(run)],
];
