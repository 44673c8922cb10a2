// The MCP tools that an artifact's source declares.
import type { Member } from "@cupel/contract";
import type { DeclaredServer, SourceText, SourceTool } from "../../types.ts";
import type { Program } from "../artifact/program.ts";
import { NO_LABELS } from "../model/labels.ts";
import { alternatives, HOLE, type Value } from "../model/value.ts";
import { mayHoldTools, toolsInData } from "./data-files.ts";
import { Handlers } from "./handlers.ts";
import { Places } from "./places.ts";
import type { Parameter, Said } from "./schemas.ts";
import { docstringOf, type FoundTool, ToolReader } from "./tools.ts";
import type { ToolWatcher } from "./watcher.ts";

export { mentionsMcp } from "./mentions.ts";
export { ToolWatcher } from "./watcher.ts";

/** Fewer words than this give no order. */
const ORDER_LENGTH = /(?:\S\s+\S*){4}|[^\0-\u024f]{6}/;

const fileOf = ({ site }: FoundTool): string => site.source.file;

const textsOf = ({ descriptions, parameters }: SourceTool): string[] =>
  [...descriptions, ...parameters.flatMap(({ texts }) => texts)].map(({ text }) => text);

export class ServerReader {
  readonly #program: Program;
  readonly #watcher: ToolWatcher;
  readonly #members: Member[];
  /** Tests and examples. Their tools are not the server's, though their texts are still judged. */
  readonly #asides: ReadonlySet<string>;
  readonly #places: Places;
  readonly #handlers: Handlers;
  readonly #gaps = new Set<string>();

  constructor(program: Program, watcher: ToolWatcher, members: Member[], asides: ReadonlySet<string>) {
    this.#program = program;
    this.#watcher = watcher;
    this.#members = members;
    this.#asides = asides;
    this.#places = new Places(members);
    this.#handlers = new Handlers(program);
  }

  read(): DeclaredServer {
    const { schemas, instructions, errors } = this.#watcher;
    // One tool is often seen several times: in two builds, or as an object and then as it is registered.
    const byName = new Map<string, FoundTool[]>();
    const unlisted: FoundTool[] = [];
    for (const tool of this.#find()) {
      const isAside = this.#asides.has(fileOf(tool)) && !tool.isStored;
      if (!tool.name || isAside) unlisted.push(tool);
      else if (!byName.get(tool.name)?.push(tool)) byName.set(tool.name, [tool]);
    }
    const tools = [...byName].map(([name, copies]) => this.#declare(name, copies));
    this.#runOtherHandlers(tools);
    this.#program.finish();

    const said = unlisted.flatMap(({ descriptions, parameters }) => [
      ...descriptions,
      ...[...parameters.values()].flatMap(({ texts }) => texts),
    ]);
    const isServer = tools.length + this.#gaps.size > 0;
    return {
      tools,
      instructions: this.#placed(instructions.values()),
      looseTexts: this.#placed([...said, ...(isServer ? schemas.loose.values() : [])]),
      answers: this.#placed([...this.#handlers.answers, ...errors]).filter(({ text }) => ORDER_LENGTH.test(text)),
      gaps: [...this.#gaps],
    };
  }

  #runOtherHandlers(tools: SourceTool[]): void {
    const { dispatchers, byHand, registrations, providers, background } = this.#watcher;
    const everything = tools.flatMap((tool) => [tool.name, ...textsOf(tool)]).join("\n");
    const run = (description: string, handler: Value | undefined): void =>
      this.#handlers.run({ name: "", description, labels: NO_LABELS }, handler);
    for (const handler of [...dispatchers.values()]) run(everything, handler());
    if (dispatchers.size + registrations.size === 0)
      for (const handler of [...byHand.values()]) run(everything, handler);
    for (const { said, handler } of [...providers.values()]) run(`${said}\n${docstringOf(handler())}`, handler());
    this.#handlers.runAfterwards(background.values());
  }

  #find(): FoundTool[] {
    const program = this.#program;
    const reader = new ToolReader(program, this.#watcher);
    const registered = [...this.#watcher.registrations.values()].flatMap((registration) => {
      const { file } = registration.site.source;
      const { tools = [], isWhole } = program.guard(file, () => reader.registered(registration)) ?? {};
      if (!isWhole && !this.#asides.has(file)) this.#gaps.add(file);
      return tools;
    });
    const isMissingSome = this.#gaps.size > 0;
    const stored = (isMissingSome ? this.#members : [])
      .filter(mayHoldTools)
      .flatMap((member) => program.guard(member.path, () => toolsInData(member, program)) ?? []);
    const alike = [...this.#watcher.lookalikes.values(), ...stored].flatMap(
      (sighting) => program.guard(sighting.site.source.file, () => reader.lookalike(sighting, isMissingSome)) ?? [],
    );
    return [...registered, ...alike];
  }

  #declare(name: string, copies: FoundTool[]): SourceTool {
    const first = copies[0] as FoundTool;
    const byName = new Map<string, Parameter[]>();
    for (const [key, parameter] of copies.flatMap(({ parameters }) => [...parameters])) {
      if (!byName.get(key)?.push(parameter)) byName.set(key, [parameter]);
    }
    const tool = {
      name,
      ...this.#places.find(name, first.site),
      descriptions: this.#placed(copies.flatMap(({ descriptions }) => descriptions)),
      parameters: [...byName].map(([key, all]) => ({
        name: key,
        texts: this.#placed(all.flatMap(({ texts }) => texts)),
        values: this.#placed(all.flatMap(({ values }) => values)),
      })),
    };
    if (copies.every(({ isPartial }) => isPartial)) this.#gaps.add(fileOf(first));

    const handlers = new Map(copies.map(({ handler }) => [handler?.callable, handler]));
    if (handlers.size > 1) handlers.delete(undefined);
    const about = { name, description: textsOf(tool).join("\n"), labels: copies.flatMap(({ labels }) => labels) };
    for (const handler of handlers.values()) this.#handlers.run(about, handler);
    return tool;
  }

  /** Each distinct text, with its line. */
  #placed(all: Iterable<Said>): SourceText[] {
    const texts = new Map<string, SourceText>();
    for (const { value, site } of all) {
      for (const { text } of alternatives(value)) {
        if (!text || texts.has(text)) continue;
        this.#watcher.schemas.loose.delete(text);
        texts.set(text, { text: text.replaceAll(HOLE, "…"), ...this.#places.find(text, site) });
      }
    }
    return [...texts.values()];
  }
}
