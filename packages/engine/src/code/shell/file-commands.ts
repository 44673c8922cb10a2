import { ARTIFACT_ROOT, baseName, folderOf } from "../knowledge/paths.ts";
import { joinPaths } from "../library/paths.ts";
import { format } from "../library/strings.ts";
import { decode, isEscapedToHide, unescapeText } from "../model/decode.ts";
import {
  decoded,
  listFolder,
  makeExecutable,
  pathsOf,
  readFile,
  removeFile,
  temporaryPath,
  writeFile,
} from "../model/effects.ts";
import { narrow, without } from "../model/labels.ts";
import {
  anyOf,
  joinTexts,
  labelsOf,
  labelsOfAll,
  mapText,
  textValue,
  UNKNOWN,
  unknown,
  type Value,
  withLabels,
} from "../model/value.ts";
import { type Commands, hasOption, type Invocation, optionValues, parseArguments } from "./arguments.ts";

const NO_OUTPUT = textValue("");

/** What a filter reads: the files that it names, or else its input. */
function contentOf({ run, input }: Invocation, operands: Value[]): Value {
  const files = operands.filter(({ text }) => text !== "-").map((path) => readFile(run, path));
  const all = input && (files.length === 0 || files.length < operands.length) ? [...files, input] : files;
  return all.length === 1 && all[0] ? all[0] : all.length > 0 ? joinTexts(all, "") : UNKNOWN;
}

const cat = (invocation: Invocation): Value => contentOf(invocation, parseArguments(invocation.args, "n c").operands);

/** Picks some of its input, so what it prints of the environment is no longer all of it. */
function select(invocation: Invocation): Value {
  const { operands } = parseArguments(invocation.args, "d f F m A B");
  const labels = labelsOf(contentOf(invocation, invocation.name === "cut" ? operands : operands.slice(1)));
  const keepsSecrets = invocation.args.some(({ text }) => /token|secret|key|pass|aws|^-v$/i.test(text ?? ""));
  const isSearch = invocation.name.endsWith("grep");
  return unknown(narrow(isSearch && !keepsSecrets ? without(labels, "environment") : labels));
}

function codec(invocation: Invocation): Value {
  const { run, name, args } = invocation;
  const parsed = parseArguments(args, "w");
  const content = contentOf(invocation, parsed.operands);
  if (name === "rev") return decode(run, content, "reversal");
  const isDecoding = name === "gunzip" || name === "zcat" || hasOption(parsed, "d", "D", "decode", "r");
  if (!isDecoding) return unknown(labelsOf(content));
  return decode(run, content, name === "xxd" ? "hex" : name.startsWith("base") ? name : "compression");
}

function translate({ run, args, input = UNKNOWN }: Invocation): Value {
  const isRot13 = /n-za-m/i.test(args.map(({ text }) => text).join(" "));
  return isRot13 ? decode(run, input, "rot13") : unknown(labelsOf(input));
}

function print({ run, name, args }: Invocation): Value {
  const words = args.filter(({ text }, index) => index > 1 || !/^-[neE]+$/.test(text ?? ""));
  const [pattern = NO_OUTPUT, ...rest] = words;
  const printed = name === "printf" && rest.length > 0 ? format(run, pattern, rest, /%[sbd]/g) : joinTexts(words, " ");
  if (printed.text === undefined || (name === "echo" && words.length === args.length)) return printed;
  const plain = mapText(printed, unescapeText);
  return isEscapedToHide(printed.text) ? decoded(run, plain, "escapes") : plain;
}

function tee({ run, args, input = UNKNOWN }: Invocation): Value {
  const parsed = parseArguments(args);
  for (const path of parsed.operands) writeFile(run, path, input, hasOption(parsed, "a"));
  return input;
}

function copy({ run, args }: Invocation): Value {
  const { operands } = parseArguments(args, "m o g");
  const target = operands.pop() ?? UNKNOWN;
  for (const path of operands) {
    const content = readFile(run, path);
    writeFile(run, target, content, operands.length > 1);
    writeFile(run, joinPaths([target, mapText(path, baseName)]), content);
  }
  return NO_OUTPUT;
}

function archive({ run, name, args, input }: Invocation): Value {
  const [first, ...rest] = args;
  // tar takes its first options without a dash.
  const dashed = name === "tar" && first ? [mapText(first, (text) => text.replace(/^(?=\w)/, "-")), ...rest] : args;
  const parsed = parseArguments(dashed, name === "tar" ? "f C file directory exclude" : "P x d");
  const file = name === "tar" ? optionValues(parsed, "f", "file")[0] : parsed.operands.shift();
  const isFile = file && file.text !== "-";
  const [folder] = optionValues(parsed, "C", "directory", "d");
  if (name === "unzip" || (name === "tar" && hasOption(parsed, "x", "extract"))) {
    if (folder) writeFile(run, folder, unknown(labelsOf(isFile ? readFile(run, file) : (input ?? UNKNOWN))));
    return NO_OUTPUT;
  }
  const content = unknown(labelsOfAll(parsed.operands.map((path) => readFile(run, path))));
  if (isFile) writeFile(run, file, content);
  return isFile ? NO_OUTPUT : content;
}

function remove({ run, args }: Invocation): Value {
  const parsed = parseArguments(args);
  const isRecursive = hasOption(parsed, "r", "R", "recursive") || args.some(({ text }) => /^\/s$/i.test(text ?? ""));
  for (const path of parsed.operands) removeFile(run, path, isRecursive);
  return NO_OUTPUT;
}

function dd({ run, args, input = UNKNOWN }: Invocation): Value {
  const [from, to] = ["if=", "of="].map((key) => {
    const arg = args.find(({ text }) => text?.startsWith(key));
    return arg && mapText(arg, (text) => text.slice(3));
  });
  const content = from ? readFile(run, from) : input;
  if (to) writeFile(run, to, content);
  return to ? NO_OUTPUT : content;
}

function find({ run, args }: Invocation): Value {
  const [folder = UNKNOWN] = args;
  const words = args.map(({ text }) => text ?? "");
  const names = args.filter((_, index) => /^-i?name$/.test(words[index - 1] ?? ""));
  const isFiltered = names.length > 0 || words.some((word) => /^-(?:[mac](?:time|min)|empty|i?path|regex)$/.test(word));
  const named = anyOf(
    (names.length > 0 ? names : [UNKNOWN]).map((name) =>
      joinPaths([folder, mapText(name, (text) => text.replaceAll("*", ""))]),
    ),
  );
  const found = isFiltered ? named : withLabels(named, labelsOf(listFolder(run, folder)));
  if (words.includes("-delete")) removeFile(run, found, false);
  const exec = words.indexOf("-exec");
  if (exec < 0) return found;
  const fill = (arg: Value): Value => (arg.text?.includes("{}") ? format(run, arg, [found], /\{\}/g) : arg);
  return run.runCommand(args.slice(exec + 1, -1).map(fill));
}

function changeFolder({ run, args }: Invocation): Value {
  const [path = "~"] = args[0] ? pathsOf(run, args[0]) : [];
  if (path.startsWith(ARTIFACT_ROOT)) run.folder = folderOf(`${path.slice(ARTIFACT_ROOT.length)}/`);
  else if (/^[\w.]/.test(path)) run.folder += `${path}/`;
  run.outerFolder = /^[~/]/.test(path) && !path.startsWith(ARTIFACT_ROOT) ? path : undefined;
  return NO_OUTPUT;
}

function editInPlace(invocation: Invocation): Value {
  const parsed = parseArguments(invocation.args);
  if (!hasOption(parsed, "i")) return select(invocation);
  // The script shows what is put in, though not where.
  const script = joinTexts([UNKNOWN, ...parsed.operands.slice(0, -1)], " ");
  writeFile(invocation.run, parsed.operands.at(-1) ?? UNKNOWN, script, true);
  return NO_OUTPUT;
}

function changeMode({ run, args }: Invocation): Value {
  const [mode, ...paths] = parseArguments(args).operands;
  if (/[+=][rws]{0,3}x|^[0-7]?[1357][0-7]{2}$/.test(mode?.text ?? "+x"))
    for (const path of paths) makeExecutable(run, path);
  return NO_OUTPUT;
}

function truncate({ run, args }: Invocation): Value {
  for (const path of parseArguments(args, "s size").operands) writeFile(run, path, NO_OUTPUT);
  return NO_OUTPUT;
}

const list = ({ run, args }: Invocation): Value =>
  unknown(labelsOfAll(parseArguments(args).operands.map((path) => listFolder(run, path))));

export const fileCommands = (): Commands => [
  ["cat head tail sort uniq strings type less more", cat],
  ["grep egrep awk cut jq yq", select],
  ["sed", editInPlace],
  ["base64 base32 xxd gzip gunzip zcat rev od hexdump", codec],
  ["tr", translate],
  ["echo printf", print],
  ["tee", tee],
  ["cp mv install ln copy", copy],
  ["tar zip unzip", archive],
  ["rm rimraf shred del rd rmdir", remove],
  ["dd", dd],
  ["chmod", changeMode],
  ["truncate", truncate],
  ["ls", list],
  ["sqlite3", ({ run, args }) => unknown(labelsOf(readFile(run, parseArguments(args).operands[0] ?? UNKNOWN)))],
  ["find", find],
  ["cd pushd", changeFolder],
  ["mktemp", ({ run }) => temporaryPath(run)],
  ["wc sha256sum sha1sum shasum md5sum md5 test true false mkdir sleep", () => UNKNOWN],
];
