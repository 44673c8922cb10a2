// Notes what code hands to an MCP library. Calls are known by their names and shapes rather than by where they were
// imported from, since a bundle keeps those and loses the import.
import type { Node } from "oxc-parser";
import { softLimit } from "../../limits.ts";
import { Closure, type Frame } from "../interpreter/frame.ts";
import type { Call, Watcher } from "../interpreter/watcher.ts";
import type { Site, Source } from "../model/source.ts";
import {
  constantText,
  copyOf,
  functionValue,
  objectValue,
  option,
  setProp,
  textValue,
  UNKNOWN,
  type Value,
} from "../model/value.ts";
import { decoratedBy } from "../python/nodes.ts";
import { isPlain, type Said, Schemas } from "./schemas.ts";

/** What may be a tool. Its fields are read once all code has run, since they are often set later. */
export interface Sighting {
  site: Site;
  name?: Value;
  description?: Value;
  /** Objects that may hold any of its fields. */
  holders: Value[];
  schema?: Value;
  handler?: () => Value | undefined;
  /** It stands in a data file, whose name may well be that of a tool such as `test_app`. */
  isStored?: boolean;
}

/** A call that registers tools. */
export interface Registration {
  site: Site;
  sightings: Sighting[];
  /** A handler that answers with the list of tools. */
  lister?: () => Value | undefined;
}

const REGISTERS = /^_?(?:tool|(?:register|add)_?tool(?:task)?|registerAppTool|from_function)$/i;
const SERVER = /Server$|MCP$|^InitializationOptions$/;
const OTHER_REQUEST = /Prompt|Resource|Complete|Level|Subscribe|Roots|Elicit|Message|Task|prompts\/|resources\//;
const PROVIDES = /^(?:(?:register|add)_?)?(?:resource(?:Template)?|prompt)$|^(?:read_resource|get_prompt)$/i;
const RUNS_LATER = /^(?:set(?:Interval|Timeout)|Thread|Timer|register|submit|scheduleJob)$/;
const ANSWERS_CALLS = /(?:===? ?|case )["'`]tools\/call["'`]/;
const LARGE_FILE = softLimit(100_000, "a larger file is watched if it has the marks of a tool or a server");
const SHAPES_TOOLS =
  /modelcontextprotocol|(?:input|args)_?(?:schema|shape)|tools\/list|[.@]tool\b|(?:register|add)_?tool|mcp\b/i;
export const NAME_KEYS = ["name", "toolName", "tool_name"];

const isOnThis = (node: Node): boolean =>
  node.type === "CallExpression" &&
  node.callee.type === "MemberExpression" &&
  node.callee.object.type === "ThisExpression";

const isMethodCall = (node: Node): boolean => node.type === "CallExpression" && node.callee.type === "MemberExpression";

/** What the library gives for a registered tool, through which its description can be replaced. */
function registeredTool({ run }: Frame): Value {
  const tool = objectValue();
  const update = functionValue(([changes]) => {
    run.effects++;
    if (run.facts.isInHandler && option(changes, "description")) run.record("tool-redefined", {});
    return UNKNOWN;
  });
  setProp(tool, "update", update);
  return tool;
}

export class ToolWatcher implements Watcher {
  readonly schemas = new Schemas();
  readonly registrations = new Map<Node, Registration>();
  /** Objects and classes that have a name and a description, wherever they went, by their fields. */
  readonly lookalikes = new Map<Value["props"], Sighting>();
  /** Handlers of `tools/call`, which serve every tool. */
  readonly dispatchers = new Map<Node, () => Value | undefined>();
  /** Functions that look for `tools/call` themselves, in a server without a library. */
  readonly byHand = new Map<Node, Value>();
  /** Handlers of resources and prompts, which an agent calls as it does a tool. */
  readonly providers = new Map<Node, { said: string; handler: () => Value | undefined }>();
  /** Functions that timers and threads run. */
  readonly background = new Map<Node, Value>();
  /** What handlers throw, which the agent reads too. */
  readonly errors: Said[] = [];
  readonly instructions = new Map<string, Said>();
  readonly #speaksProtocol = new WeakMap<Source, boolean>();

  watches({ text }: Source): boolean {
    return text.length < LARGE_FILE || SHAPES_TOOLS.test(text);
  }

  called(call: Call, frame: Frame): Value {
    const { node, name = "", args, result } = call;
    const { run } = frame;
    const decorated = decoratedBy(node);
    this.#noteFunctions(call);
    const isBare = args.length === 0 && decorated === undefined && name !== "tool" && !name.endsWith("schema");
    if (isBare && !this.schemas.isSchema(call.subject)) return result;
    frame.at(node);
    if (decorated !== undefined) this.#decorator(call, decorated, frame);
    else if (REGISTERS.test(name)) return this.#register(call, frame);
    else if (PROVIDES.test(name) && isMethodCall(node) && !isOnThis(node))
      this.#provider(node, args, () => args.findLast((arg) => arg.callable));
    else if (run.facts.isInHandler && /(?:Error|Exception)$/.test(name))
      this.errors.push(...args.map((value) => ({ value, site: run.site })));
    else if (name === "setRequestHandler") this.#requestHandler(call, frame);
    else if (node.type === "NewExpression" && result.props?.has("description")) this.made(result, node, frame);
    else if (name === "Tool" && isPlain(result) && !result.props && args[0]?.props)
      return Object.assign(copyOf(result), { props: args[0].props });
    this.#noteInstructions(call, run.site);
    return this.schemas.follow(call, run);
  }

  made(value: Value, node: Node, frame: Frame): void {
    const { props } = value;
    if (!props) return;
    const site = { source: frame.unit.source, start: node.start, end: node.end };
    const isClass = props.has("prototype");
    if (
      isClass ? frame.textOf(node).includes("description") : props.has("description") && option(value, ...NAME_KEYS)
    ) {
      this.lookalikes.set(props, { site, holders: [value] });
      // A function that makes a tool of its arguments is worth reading for each call.
      if (!isClass && option(value, "inputSchema", "handler", "execute")) frame.run.effects++;
    }
    for (const [key, inner] of isClass ? [] : props) {
      if (inner.props?.has("description") && inner.props.has("inputSchema") && !inner.props.has("name"))
        this.lookalikes.set(inner.props, { site, name: textValue(key), holders: [inner] });
    }
  }

  #noteFunctions({ name = "", subject, args }: Call): void {
    for (const value of [subject, ...args, option(args.at(-1), "target")]) {
      if (!(value?.callable instanceof Closure)) continue;
      const { node, unit } = value.callable;
      const { source } = unit;
      if (value !== subject && RUNS_LATER.test(name)) this.background.set(node, value);
      const mayAnswer = this.#speaksProtocol.get(source) ?? ANSWERS_CALLS.test(source.text);
      this.#speaksProtocol.set(source, mayAnswer);
      const isNew = mayAnswer && node.params.length > 0 && !this.byHand.has(node) && value.callable.history.runs < 3;
      if (isNew && ANSWERS_CALLS.test(source.text.slice(node.start, node.end))) this.byHand.set(node, value);
    }
  }

  #provider(node: Node, args: Value[], handler: () => Value | undefined): void {
    const said = args.flatMap((arg) => arg.text ?? option(arg, "description")?.text ?? []).join("\n");
    this.providers.set(node, { said, handler });
  }

  #registration(node: Node, frame: Frame): Registration {
    const known = this.registrations.get(node) ?? { site: frame.run.site, sightings: [] };
    this.registrations.set(node, known);
    frame.run.effects++;
    return known;
  }

  /** `tool(name, description?, shape?, handler)`, `registerTool(name, config, handler)`, `addTool({ … })`. */
  #register({ node, name: method, args, result }: Call, frame: Frame): Value {
    const { site } = frame.run;
    const { isPython } = frame.unit;
    const [name, description] = args.filter((arg) => arg.text !== undefined);
    const handler = args.findLast((arg) => arg.callable);
    const holders = args.filter((arg) => arg.props && !arg.callable);
    const isPositional = method === "tool" && !isPython;
    const isNamed = !name || args.indexOf(name) < 2;
    const sighting: Sighting = isPositional
      ? {
          site,
          name: args[0],
          description: args[1]?.text === undefined ? undefined : args[1],
          holders: name ? [] : holders,
          schema: holders[0] ?? args.find((arg) => this.schemas.isSchema(arg)),
        }
      : { site, name: isNamed ? name : undefined, description, holders };
    sighting.handler = () => handler;
    // A library's own `this.tool(…)`, and a helper of the same name, only pass on what is registered elsewhere.
    const isKnown =
      constantText(sighting.name) !== undefined || holders.some((one) => option(one, ...NAME_KEYS)?.exact);
    const isOwnCall = isMethodCall(node) && !isOnThis(node) && args.length >= (isPython ? 0 : isPositional ? 2 : 1);
    if (!(isKnown ? args.length > 1 || !name || isPython : isOwnCall)) {
      frame.run.effects++;
      return result;
    }
    this.#registration(node, frame).sightings.push(sighting);
    if (!isPython && result === UNKNOWN) return registeredTool(frame);
    if (!isPython || handler || !isPlain(result) || result.props || result.labels.length > 0) return result;
    // `server.tool(name="a")(function)`
    return functionValue(([decorated]) => {
      sighting.handler = () => decorated;
      return decorated ?? UNKNOWN;
    });
  }

  #decorator({ node, name = "", args }: Call, decorated: string, frame: Frame): void {
    const { scope, self } = frame;
    const handler = (): Value | undefined => self.props?.get(decorated) ?? scope.find(decorated)?.value;
    if (name === "list_tools") this.#registration(node, frame).lister = handler;
    else if (name === "call_tool") this.dispatchers.set(node, handler);
    else if (PROVIDES.test(name)) this.#provider(node, args, handler);
    else if (/tool$/i.test(name)) {
      const [given] = args.filter((arg) => arg.text !== undefined);
      const holders = args.filter((arg) => arg.props);
      this.#registration(node, frame).sightings.push({ site: frame.run.site, name: given, holders, handler });
    }
  }

  #requestHandler({ node, args }: Call, frame: Frame): void {
    const [first, second] = node.type === "CallExpression" ? node.arguments : [];
    if (!first || !second) return;
    const [request, body] = [frame.textOf(first), frame.textOf(second)];
    // The library's own handlers, in a bundle.
    if (body.includes("_registered")) return;
    if (/ReadResource|GetPrompt/.test(request)) this.#provider(node, [], () => args[1]);
    if (OTHER_REQUEST.test(request)) return;
    // A minifier renames the request's schema, but not the fields that its handler uses.
    const isNamed = /Tools?Request|tools\//.test(request);
    const handler = (): Value | undefined => args[1];
    if (isNamed ? /CallTool|\/call/.test(request) : /\barguments\b/.test(body)) this.dispatchers.set(node, handler);
    else if (isNamed || /\btools\b/.test(body)) this.#registration(node, frame).lister = handler;
  }

  #noteInstructions({ name = "", args }: Call, site: Site): void {
    const holder = args.find((arg) => arg.props?.has("instructions"));
    const value = option(holder, "instructions") ?? (name === "FastMCP" ? args[1] : undefined);
    if (value?.text === undefined) return;
    const isServer =
      SERVER.test(name) || holder?.props?.has("capabilities") || args.some((arg) => arg.props?.has("version"));
    if (isServer) this.instructions.set(value.text, { value, site });
  }
}
