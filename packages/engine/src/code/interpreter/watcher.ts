import type { Node } from "oxc-parser";
import type { Source } from "../model/source.ts";
import type { Value } from "../model/value.ts";
import type { Frame } from "./frame.ts";

export interface Call {
  node: Node;
  /** The name of the method or the function, as far as it is known. */
  name: string | undefined;
  /** What a method is called on, or else the function. */
  subject: Value;
  args: Value[];
  result: Value;
}

/** Looks on while code is read, to collect something other than effects. */
export interface Watcher {
  /** What it collects keeps a whole syntax tree in memory, so it may pass over a source. */
  watches(source: Source): boolean;
  /** Gives what the call is to give. */
  called(call: Call, frame: Frame): Value;
  /** An object literal or a class has been evaluated. */
  made(value: Value, node: Node, frame: Frame): void;
}
