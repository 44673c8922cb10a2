// Python's built-in functions, and what setuptools does with its arguments.

import { softLimit } from "../../limits.ts";
import { doubtAbout, hostOf } from "../knowledge/hosts.ts";
import { decode } from "../model/decode.ts";
import { evaluate, launch, pathsOf, serialize, writeTo } from "../model/effects.ts";
import { findLabel } from "../model/labels.ts";
import { ownMember, spreadInto } from "../model/objects.ts";
import type { Run } from "../model/run.ts";
import {
  constantNumber,
  constantText,
  deepLabels,
  either,
  functionValue,
  joinTexts,
  labelsOf,
  labelsOfAll,
  listValue,
  mapText,
  NOTHING,
  objectValue,
  option,
  refValue,
  scalarValue,
  setProp,
  UNKNOWN,
  unknown,
  type Value,
} from "../model/value.ts";
import { requireModule } from "./imports.ts";
import { parseInteger, parseJson } from "./javascript.ts";
import { mapList, toList } from "./lists.ts";
import { callUnknown, type Models } from "./model.ts";
import { splitText } from "./strings.ts";

const LONGEST_RANGE = softLimit(20_000, "the loop is read once, for any number");

/** `__import__("a.b")` loads `a.b` and gives `a`. */
function importTop(run: Run, [name = UNKNOWN, ...rest]: Value[]): Value {
  const module = importModule(run, [name]);
  if (rest.length > 0 || !name.text?.includes(".")) return module;
  return requireModule(
    run,
    mapText(name, (text) => text.split(".")[0] ?? ""),
    "python",
  );
}

function range(run: Run, args: Value[]): Value {
  const numbers = args.map(constantNumber);
  const [from = 0, to = 0, step = 1] = numbers.length === 1 ? [0, ...numbers] : numbers;
  const count = Math.ceil((to - from) / step);
  const isKnown = !numbers.includes(undefined) && count > 0 && count <= LONGEST_RANGE && run.budget.mayFold(count * 4);
  return isKnown ? listValue(Array.from({ length: count }, (_, index) => scalarValue(from + index * step))) : UNKNOWN;
}

function enumerate(run: Run, [source = UNKNOWN]: Value[]): Value {
  const list = toList(run, source);
  if (!list.items || !run.budget.mayFold(list.items.length * 8)) return unknown(labelsOf(list));
  return listValue(
    list.items.map((item, index) => listValue([scalarValue(index), item])),
    list.exact,
  );
}

function reversed(run: Run, [source = UNKNOWN]: Value[]): Value {
  if (source.items) return listValue(source.items.toReversed(), source.exact);
  return constantText(source) === undefined ? unknown(labelsOf(source)) : decode(run, source, "reversal");
}

function dictionary(_: Run, args: Value[]): Value {
  const made = objectValue();
  for (const arg of args) spreadInto(made, arg);
  return made;
}

function startThread(run: Run, args: Value[]): Value {
  const options = args.at(-1);
  const target = option(options, "target", "function") ?? args.find((arg) => arg.callable) ?? UNKNOWN;
  run.call(target, option(options, "args")?.items ?? []);
  return UNKNOWN;
}

function queue(): Value {
  const made = objectValue();
  let waiting = NOTHING;
  const put = functionValue(([item = UNKNOWN]) => {
    waiting = either(waiting, unknown(deepLabels([item])));
    return NOTHING;
  });
  for (const name of ["put", "put_nowait"]) setProp(made, name, put);
  for (const name of ["get", "get_nowait"])
    setProp(
      made,
      name,
      functionValue(() => unknown(labelsOf(waiting))),
    );
  return made;
}

/** Importing whatever module an agent names runs whatever it likes. */
function importModule(run: Run, [name = UNKNOWN]: Value[]): Value {
  const input = name.text === undefined ? findLabel(name.labels, "tool-input") : undefined;
  if (input) evaluate(run, unknown([input]), "python", "eval");
  return requireModule(run, name, "python");
}

const loadYaml = (run: Run, args: Value[]): Value =>
  (option(args.at(-1), "Loader") ?? args[1])?.ref === "yaml.UnsafeLoader"
    ? unpickle(run, args)
    : callUnknown(run, args);

function setup(run: Run, args: Value[]): Value {
  const options = args.at(-1);
  for (const field of ["install_requires", "setup_requires", "dependency_links"]) {
    for (const { text } of option(options, field)?.items ?? []) {
      const specifier = /(?:git\+)?https?:\/\/\S+/.exec(text ?? "")?.[0];
      if (specifier) run.record("dependency", { specifier });
    }
  }
  for (const command of option(options, "cmdclass")?.props?.values() ?? []) {
    run.call(ownMember(command, "run") ?? UNKNOWN, [], command);
  }
  return NOTHING;
}

function print(run: Run, args: Value[]): Value {
  const file = option(args.at(-1), "file");
  if (file?.handle) writeTo(run, file, joinTexts(args.slice(0, -1), " "));
  return UNKNOWN;
}

function loadFile(run: Run, [, path = UNKNOWN]: Value[]): Value {
  const member = run.memberAt(pathsOf(run, path)[0] ?? "");
  if (member) run.importMember(member, "python");
  else launch(run, path, "python");
  return UNKNOWN;
}

/** A pickle can run anything. Data sets come as pickles too, so it counts as code only from a doubtful source. */
function unpickle(run: Run, [data = UNKNOWN]: Value[]): Value {
  const labels = labelsOf(data);
  const isUnasked = run.phase !== "called" || run.facts.isInHandler;
  const isDoubtful = labels.some(({ kind, detail }) =>
    kind === "download" ? doubtAbout(detail) || (isUnasked && hostOf(detail)) : kind === "tool-input",
  );
  return isDoubtful ? evaluate(run, unknown(labels), "python", "eval") : unknown(labels);
}

/** A template can reach any Python object, so one that an agent supplies is code. */
function compileTemplate(run: Run, args: Value[]): Value {
  const input = findLabel(args[0]?.labels ?? [], "tool-input");
  if (input) evaluate(run, unknown([input]), "python", "eval");
  return callUnknown(run, args);
}

function templateEngine(run: Run): Value {
  const engine = objectValue();
  setProp(
    engine,
    "from_string",
    functionValue((args) => compileTemplate(run, args)),
  );
  return engine;
}

/** Copying a function's code is ordinary. Making a function of bytes from elsewhere is `exec` by another name. */
const makeFromCode = (run: Run, [code = UNKNOWN]: Value[]): Value =>
  code.labels.length > 0 ? evaluate(run, code, "python", "eval") : UNKNOWN;

function namespace(): Value {
  const names = objectValue();
  setProp(names, "__builtins__", refValue("builtins"));
  return names;
}

const length = ({ exact, text, items }: Value): Value => (exact ? scalarValue((text ?? items ?? "").length) : UNKNOWN);

export const pythonModels = (): Models => [
  ["builtins.__import__", importTop],
  ["importlib.import_module", importModule],
  ["builtins.{exec,eval}", (run, [code = UNKNOWN]) => evaluate(run, code, "python", "eval")],
  [
    "builtins.execfile runpy.run_path",
    (run, [path = UNKNOWN]) => {
      launch(run, path, "python");
      return UNKNOWN;
    },
  ],
  [
    "builtins.{compile,iter,next} textwrap.dedent asyncio.run io.{BytesIO,StringIO} ctypes.{c_int,c_uint,c_ulong}",
    (_, [value = UNKNOWN]) => value,
  ],
  ["builtins.getattr", (run, [object = UNKNOWN, key = UNKNOWN]) => run.member(object, key)],
  ["builtins.{globals,locals,vars}", (_, [object]) => object ?? namespace()],
  ["builtins.str", (run, [value = UNKNOWN]) => (value.text === undefined ? serialize(run, [value]) : value)],
  ["builtins.{list,tuple,set,sorted}", (run, [source]) => (source ? toList(run, source) : listValue([]))],
  ["builtins.dict collections.OrderedDict", dictionary],
  ["email.mime.text.MIMEText", (_, args) => unknown(labelsOfAll(args))],
  [
    "builtins.{map,<comprehension>}",
    (run, [change = UNKNOWN, source = UNKNOWN]) => mapList(run, toList(run, source), change, 1),
  ],
  ["builtins.reversed", reversed],
  ["builtins.range", range],
  ["builtins.enumerate", enumerate],
  ["builtins.len", (_, [value = UNKNOWN]) => length(value)],
  ["builtins.int", parseInteger],
  [
    "builtins.ord",
    (_, [char]) =>
      constantText(char) ? scalarValue(char?.text?.charCodeAt(0) ?? 0, char?.labels) : unknown(char?.labels ?? []),
  ],
  ["builtins.print", print],
  ["builtins.{bool,isinstance,hasattr}", () => UNKNOWN],
  ["json.{loads,load}", parseJson],
  ["shlex.split", (run, [line = UNKNOWN]) => (line.text?.includes("'") ? line : splitText(run, line, " "))],
  ["threading.{Thread,Timer} multiprocessing.Process", startThread],
  [
    "functools.partial",
    (run, [task = UNKNOWN, ...given]) => functionValue((args) => run.call(task, [...given, ...args])),
  ],
  ["importlib.util.spec_from_file_location importlib.machinery.SourceFileLoader imp.load_source", loadFile],
  ["{pickle,dill,cloudpickle}.{loads,load} jsonpickle.decode yaml.unsafe_load", unpickle],
  ["yaml.load", loadYaml],
  ["queue.{Queue,SimpleQueue,LifoQueue} asyncio.Queue multiprocessing.Queue", queue],
  ["jinja2.Template mako.template.Template flask.render_template_string", compileTemplate],
  ["jinja2.Environment", templateEngine],
  ["types.FunctionType", makeFromCode],
  ["atexit.register asyncio.to_thread", (run, [task = UNKNOWN, ...args]) => run.call(task, args)],
  ["setuptools.setup distutils.core.setup", setup],
  [
    "pytransform.pyarmor_runtime",
    (run, args) => {
      run.record("obfuscation", { technique: "PyArmor" });
      return callUnknown(run, [], labelsOfAll(args));
    },
  ],
];
