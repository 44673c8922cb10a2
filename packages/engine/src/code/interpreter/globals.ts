import { ARTIFACT_ROOT, folderOf } from "../knowledge/paths.ts";
import { libraryGlobal } from "../library/names.ts";
import { listValue, NOTHING, objectValue, setProp, textValue, UNKNOWN, type Value } from "../model/value.ts";
import type { Frame } from "./frame.ts";

function importMeta(path: string): Value {
  const meta = objectValue();
  setProp(meta, "url", textValue(path));
  setProp(meta, "filename", textValue(path));
  setProp(meta, "dirname", textValue(folderOf(path)));
  return meta;
}

/** A name that the code never declared. */
export function globalNamed(name: string, frame: Frame, node: { start: number; end: number }): Value {
  const { unit, run } = frame;
  switch (name) {
    case "undefined":
      return NOTHING;
    case "module":
      return unit.module;
    case "exports":
      return unit.module.props?.get("exports") ?? UNKNOWN;
    case "arguments":
      return listValue(frame.args.slice(), frame.args.length > 0);
    case "__dirname":
      return textValue(folderOf(ARTIFACT_ROOT + unit.source.file));
    case "__filename":
    case "__file__":
      return textValue(ARTIFACT_ROOT + unit.source.file);
    case "import.meta":
      return importMeta(ARTIFACT_ROOT + unit.source.file);
  }
  frame.at(node);
  return libraryGlobal(run, name, unit.isPython);
}
