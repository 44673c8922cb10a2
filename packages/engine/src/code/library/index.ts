import type { Run } from "../model/run.ts";
import { labelsOf, type Value } from "../model/value.ts";
import { encodingModels } from "./encodings.ts";
import { fileModels } from "./files.ts";
import { javascriptModels } from "./javascript.ts";
import { callUnknown, expandNames, type Model } from "./model.ts";
import { networkModels } from "./network.ts";
import { pathModels } from "./paths.ts";
import { processModels } from "./processes.ts";
import { pythonModels } from "./python.ts";
import { systemModels } from "./system.ts";

interface Library {
  models: Map<string, Model>;
  /** Every modelled name and each name that leads to one. */
  names: Set<string>;
}

let library: Library | undefined;

/** Built on first use, since most processes that import the engine analyze nothing. */
export function getLibrary(): Library {
  if (library) return library;
  const groups = [javascriptModels, pythonModels, encodingModels, fileModels, networkModels, pathModels];
  const entries = [...groups, processModels, systemModels].flatMap((group) => group());
  const models = new Map(entries.flatMap(([names, model]) => expandNames(names).map((name) => [name, model] as const)));
  const names = new Set<string>();
  for (const name of models.keys()) {
    for (let end = name.length; end > 0; end = name.lastIndexOf(".", end - 1)) names.add(name.slice(0, end));
  }
  library = { models, names };
  return library;
}

export function callLibrary(run: Run, callee: Value, args: Value[]): Value {
  const model = getLibrary().models.get(callee.ref ?? "");
  return model ? model(run, args) : callUnknown(run, args, labelsOf(callee));
}
