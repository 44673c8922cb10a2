import {
  listFolder,
  makeExecutable,
  readFile,
  removeFile,
  serialize,
  temporaryPath,
  writeFile,
  writeTo,
} from "../model/effects.ts";
import { union } from "../model/labels.ts";
import type { Run } from "../model/run.ts";
import {
  constantNumber,
  copyOf,
  functionValue,
  handleValue,
  isShared,
  labelsOf,
  labelsOfAll,
  listValue,
  NOTHING,
  objectValue,
  option,
  setProp,
  textOf,
  textValue,
  UNKNOWN,
  unknown,
  Value,
  withLabels,
} from "../model/value.ts";
import { deliver, type Models } from "./model.ts";
import { joinPaths } from "./paths.ts";

export function openFile(run: Run, path: Value, mode: Value | undefined): Value {
  const letters = (option(mode, "mode") ?? mode)?.text ?? "r";
  run.uses("filesystem");
  if (/^[wx]/.test(letters)) writeFile(run, path, textValue(""));
  if (/^[wxa]|\+/.test(letters)) return handleValue({ kind: "file", path });
  const file = copyOf(readFile(run, path));
  file.handle = { kind: "file", path };
  return file;
}

const pathOf = (file: Value): Value => (file.handle?.kind === "file" ? file.handle.path : file);

function open(run: Run, args: Value[]): Value {
  const [first = UNKNOWN, mode = first.props && first] = args;
  return deliver(run, args, openFile(run, pathOf(option(first, "file", "fileobj") ?? first), mode));
}

function write(run: Run, args: Value[], appends: boolean): Value {
  const [path = UNKNOWN, content = UNKNOWN] = args;
  writeFile(run, pathOf(path), content, appends);
  const mode = option(args[2], "mode");
  if (mode?.exact) changeMode(run, [path, mode]);
  return deliver(run, args, NOTHING);
}

const EXECUTE_BITS = 0o111;

/** A mode that cannot be worked out is mostly built from the flags for running. */
export function changeMode(run: Run, args: Value[]): Value {
  const [path = UNKNOWN, given = UNKNOWN] = args;
  const mode = given.text === undefined ? constantNumber(given) : Number.parseInt(given.text, 8);
  if (!mode || mode & EXECUTE_BITS) makeExecutable(run, pathOf(path));
  if (mode && mode >= 0o4000 && mode <= 0o7777)
    run.record("command", { name: "chmod", args: [mode.toString(8), textOf(path)] });
  return deliver(run, args, NOTHING);
}

function copy(run: Run, args: Value[]): Value {
  const [from = UNKNOWN, to = UNKNOWN] = args;
  writeFile(run, to, readFile(run, from));
  return deliver(run, args, to);
}

function remove(run: Run, args: Value[], isRecursive: boolean): Value {
  const [first = UNKNOWN] = args;
  for (const path of first.items ?? [first]) removeFile(run, path, isRecursive);
  return deliver(run, args, NOTHING);
}

function readInto(run: Run, args: Value[]): Value {
  const [file = UNKNOWN, buffer = UNKNOWN] = args;
  if (!isShared(buffer)) buffer.labels = union(buffer.labels, file.labels);
  return deliver(run, args, unknown(file.labels));
}

/** `tar.create(options, paths)`, or a packer that is given one folder. */
function pack(run: Run, args: Value[]): Value {
  const [options = UNKNOWN, paths] = args;
  const folder = option(options, "cwd", "C");
  const contents = (paths?.items ?? [options]).map((path) => readFile(run, folder ? joinPaths([folder, path]) : path));
  const archive = unknown(labelsOfAll(contents));
  const file = option(options, "file", "f");
  if (file) writeFile(run, file, archive);
  return deliver(run, args, archive);
}

function settingsReader(run: Run): Value {
  const reader = objectValue();
  const read = functionValue(([path = UNKNOWN]) => {
    reader.labels = union(reader.labels, (path.handle ? path : readFile(run, path)).labels);
    return UNKNOWN;
  });
  for (const name of ["read", "read_file"]) setProp(reader, name, read);
  return reader;
}

function pipeline(run: Run, args: Value[]): Value {
  const streams = args.filter((arg) => !arg.callable);
  writeTo(run, streams.at(-1) ?? UNKNOWN, unknown(labelsOfAll(streams.slice(0, -1))));
  return deliver(run, args, NOTHING);
}

/** The paths that a search finds, which are as much as its pattern tells. */
export function findPaths(run: Run, pattern: Value, folder: Value): Value {
  return listValue([withLabels(pattern, labelsOf(listFolder(run, folder)))], false);
}

function walk(run: Run, [folder = UNKNOWN]: Value[]): Value {
  const names = listFolder(run, folder);
  return listValue([listValue([withLabels(folder, labelsOf(names)), names, names])], false);
}

function temporaryFile(run: Run): Value {
  const path = temporaryPath(run);
  const file = handleValue({ kind: "file", path });
  setProp(file, "name", path);
  return file;
}

export const fileModels = (): Models => [
  [
    "fs.{readFile,readFileSync,createReadStream,readJson,readJsonSync,readJSON,readJSONSync,openAsBlob} shelljs.cat Bun.file Deno.readTextFile{,Sync} " +
      "sqlite3.{connect,Database} better-sqlite3 sqlite.DatabaseSync PIL.Image.open cv2.imread imageio.imread jimp.read wave.open",
    (run, args) => deliver(run, args, readFile(run, args[0] ?? UNKNOWN)),
  ],
  [
    "fs.{writeFile,outputFile,writeJson,writeJSON,outputJson,outputJSON}{,Sync} write-file-atomic{,.sync} Bun.write Deno.writeTextFile{,Sync}",
    (run, args) => write(run, args, false),
  ],
  ["fs.{appendFile,write}{,Sync} os.write", (run, args) => write(run, args, true)],
  ["fs.createWriteStream", (run, [path = UNKNOWN]) => openFile(run, path, textValue("w"))],
  ["fs.open{,Sync} builtins.open io.open codecs.open aiofiles.open os.fdopen zipfile.ZipFile tarfile.open", open],
  ["os.open", (_, [path = UNKNOWN]) => handleValue({ kind: "file", path })],
  [
    "os.read",
    (run, [file = UNKNOWN]) => (file.handle?.kind === "file" ? readFile(run, pathOf(file)) : unknown(file.labels)),
  ],
  ["tempfile.NamedTemporaryFile", temporaryFile],
  [
    "fs.{copyFile,cp,copy,rename,move,link,symlink}{,Sync} shutil.{copy,copy2,copyfile,copytree,move,unpack_archive} " +
      "os.{rename,replace,link,symlink}",
    copy,
  ],
  ["fs.truncate{,Sync} os.truncate", (run, [path = UNKNOWN]) => write(run, [path], false)],
  ["fs.{chmod,fchmod}{,Sync} os.{chmod,fchmod} Deno.chmod{,Sync}", changeMode],
  ["fs.read{,Sync}", readInto],
  ["Buffer.{alloc,allocUnsafe}", () => new Value()],
  ["tar.{c,create} tar-fs.pack", pack],
  ["configparser.{ConfigParser,RawConfigParser}", settingsReader],
  ["fs.rm{,Sync}", (run, args) => remove(run, args, args.filter((arg) => !arg.callable).length > 1)],
  ["fs.{unlink,unlinkSync} os.{remove,unlink}", (run, args) => remove(run, args, false)],
  [
    "fs.{rmdir,remove,emptyDir}{,Sync} rimraf rimraf.{sync,rimraf,rimrafSync} shutil.rmtree " +
      "del del.{sync,deleteSync,deleteAsync} Deno.remove{,Sync}",
    (run, args) => remove(run, args, true),
  ],
  ["fs.readdir{,Sync} os.{listdir,scandir}", (run, args) => deliver(run, args, listFolder(run, args[0] ?? UNKNOWN))],
  ["glob.{glob,iglob,sync,globSync} fs.globSync", (run, [pattern = UNKNOWN]) => findPaths(run, pattern, pattern)],
  ["os.walk", walk],
  [
    "shutil.make_archive",
    (run, [name = UNKNOWN, , folder = UNKNOWN]) => {
      const archive = joinPaths([name]);
      writeFile(run, archive, readFile(run, folder));
      return archive;
    },
  ],
  ["stream.pipeline stream.promises.pipeline stream/promises.pipeline", pipeline],
  [
    "shutil.copyfileobj json.dump pickle.dump",
    (run, [data = UNKNOWN, target = UNKNOWN]) => pipeline(run, [serialize(run, [data]), target]),
  ],
];
