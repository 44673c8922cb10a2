// Works out the tools from what the watcher saw, once all code has been read.

import { Unreadable } from "../../limits.ts";
import { evaluate } from "../interpreter/expressions.ts";
import { Closure, Frame } from "../interpreter/frame.ts";
import { OUT_OF_BUDGET } from "../model/budget.ts";
import { type Labels, NO_LABELS } from "../model/labels.ts";
import type { Run } from "../model/run.ts";
import type { Site } from "../model/source.ts";
import {
  alternatives,
  constantText,
  HOLE,
  NO_ARGUMENTS,
  NOTHING,
  objectValue,
  textValue,
  UNKNOWN,
  type Value,
} from "../model/value.ts";
import { signatureOf } from "../python/nodes.ts";
import type { Parameter, Said } from "./schemas.ts";
import { NAME_KEYS, type Registration, type Sighting, type ToolWatcher } from "./watcher.ts";

export interface FoundTool {
  /** Empty when it is only known as the server runs. */
  name: string;
  site: Site;
  descriptions: Said[];
  /** Where its description came from. */
  labels: Labels;
  parameters: Map<string, Parameter>;
  handler?: Value;
  /** Some of its description is only known when the server runs. */
  isPartial: boolean;
  isStored?: boolean;
}

const OWN_SCHEMA_KEYS = ["inputSchema", "input_schema", "argsShape"];
const SCHEMA_KEYS = [
  ...OWN_SCHEMA_KEYS,
  "parameters",
  "paramsSchema",
  "schema",
  "zodSchema",
  "params",
  "args",
  "input",
];
const HANDLER_KEYS = ["handler", "execute", "handle", "callback", "cb", "run", "invoke", "fn"];
/** Fields of prompts, resources, OpenAPI parameters and command lines, which look much like tools. */
const FOREIGN_KEYS = ["arguments", "argsSchema", "uri", "uriTemplate", "mimeType", "in", "version", "builder", "usage"];
const COST_OF_A_TOOL = 100;
const TOOL_NAME = /^[^\s\uf8fe]+$/;

/** The first of these fields that any of the objects has. Getters are called. */
function fieldOf(run: Run, holders: Value[], keys: string[]): Value | undefined {
  const has = (holder: Value | undefined, key: string): boolean =>
    !!holder?.props && (holder.props.has(key) || !!holder.proto?.props?.has(key));
  for (const key of keys) {
    const holder = holders.find((one) => has(one, key));
    if (holder) return run.member(holder, textValue(key));
  }
  return undefined;
}

export class ToolReader {
  readonly #run: Run;
  readonly #watcher: ToolWatcher;
  /** The objects that have been read as a tool. */
  readonly #taken = new Set<unknown>();

  constructor(run: Run, watcher: ToolWatcher) {
    this.#run = run;
    this.#watcher = watcher;
  }

  /** The tools of one registering call, and whether those are all of them. */
  registered({ site, sightings, lister }: Registration): { tools: FoundTool[]; isWhole: boolean } {
    const answer = lister && this.#run.call(lister() ?? UNKNOWN, []);
    const list = answer?.props?.get("tools") ?? answer;
    const listed = (list ? alternatives(list) : []).flatMap(({ items }) => items ?? []);
    const own = this.#watcher.lookalikes;
    const all = [...sightings, ...listed.map((item) => own.get(item.props) ?? { site, holders: [item] })];
    const tools = all.map((sighting) => this.#read(sighting));
    const named = tools.filter(({ name }) => name).length;
    // A function is also read once with nothing known of its arguments, so one sighting with no name means nothing.
    return { tools, isWhole: lister ? !!list?.items && list.exact && named === all.length : named > 0 };
  }

  /** An `inputSchema` marks a tool. Other shapes count only when some registration could not be followed. */
  lookalike(sighting: Sighting, isMissingSome: boolean): FoundTool | undefined {
    const has = (keys: string[]): boolean => fieldOf(this.#run, sighting.holders, keys) !== undefined;
    if (this.#taken.has(sighting.holders[0]?.props)) return undefined;
    const isTool =
      has(OWN_SCHEMA_KEYS) ||
      (isMissingSome && has([...SCHEMA_KEYS, "annotations", "handler", "execute"]) && !has(FOREIGN_KEYS));
    const tool = isTool ? this.#read(sighting) : undefined;
    return tool?.descriptions.length ? tool : undefined;
  }

  #read(sighting: Sighting): FoundTool {
    const run = this.#run;
    if (!run.budget.mayFollow(COST_OF_A_TOOL)) throw new Unreadable(OUT_OF_BUDGET);
    const { site, holders } = sighting;
    const field = (...keys: string[]): Value | undefined => fieldOf(run, holders, keys);
    const handler = [sighting.handler?.(), field(...HANDLER_KEYS)].find((one) => one?.callable);
    const closure = handler?.callable instanceof Closure ? handler.callable : undefined;
    const signature = closure && signatureOf(closure.node);
    const names = [sighting.name, ...NAME_KEYS.map((key) => field(key))].filter((one) => one && one !== NOTHING);
    const name = names.length > 0 ? names.map(nameIn).find(Boolean) : signature?.name;
    for (const { props } of holders) this.#taken.add(props);

    const frame = closure && new Frame(closure.unit, closure.scope, closure.home, NO_ARGUMENTS);
    const parameters = new Map<string, Parameter>();
    const { schemas } = this.#watcher;
    const schema = sighting.schema ?? field(...SCHEMA_KEYS);
    if (schema) schemas.addParameters(parameters, schema, "", site, run);
    const output = field("outputSchema");
    if (output) schemas.addParameters(parameters, output, "", site, run);
    const own = closure && { source: closure.unit.source, start: closure.node.start, end: closure.node.end };
    for (const { name: parameter, notes } of (frame && signature?.parameters) || []) {
      if (/^(?:self|cls|ctx|\W.*)$/.test(parameter)) continue;
      for (const value of [UNKNOWN, ...notes.map((note) => evaluate(note, frame as Frame))])
        schemas.addParameters(parameters, value, parameter, own ?? site, run);
    }

    const described = sighting.description ?? field("description");
    const given = described?.callable ? run.call(described, [objectValue()]) : described;
    const docstring = frame && signature?.docstring && evaluate(signature.docstring, frame);
    const annotations = field("annotations");
    const title = field("title") ?? annotations?.props?.get("title");
    const said = (value: Value | undefined, at: Site): Said[] =>
      (value ? alternatives(value) : [])
        .filter(({ text }) => text !== undefined)
        .map((one) => ({ value: one, site: at }));
    return {
      name: name ?? "",
      site,
      isStored: sighting.isStored,
      descriptions: [...said(given, site), ...said(docstring, own ?? site), ...said(title, site)],
      labels: given?.labels ?? NO_LABELS,
      parameters,
      handler,
      isPartial: !!given && given !== NOTHING && (given.text ?? "").replaceAll(HOLE, "").trim() === "" && !given.exact,
    };
  }
}

/** A name may follow a prefix that is configured, but is not one of several. */
function nameIn(value: Value | undefined): string | undefined {
  const name =
    constantText(value) ?? (value?.others?.every(({ text }) => text === undefined) === false ? undefined : value?.text);
  const fixed = name?.startsWith(HOLE) ? name.slice(1) : name;
  return fixed && (value?.exact && !value.others ? fixed.trim() : TOOL_NAME.test(fixed) && /\w\w/.test(fixed))
    ? fixed
    : undefined;
}

export function docstringOf(handler: Value | undefined): string {
  const closure = handler?.callable instanceof Closure ? handler.callable : undefined;
  const docstring = closure && signatureOf(closure.node)?.docstring;
  return docstring ? closure.unit.source.text.slice(docstring.start, docstring.end) : "";
}
