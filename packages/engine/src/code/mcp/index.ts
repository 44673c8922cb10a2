// The MCP tools that an artifact's source declares.
import type { Member } from "@cupel/contract";
import type { DeclaredServer, SourceText, SourceTool } from "../../types.ts";
import type { Program } from "../artifact/program.ts";
import { Closure } from "../interpreter/frame.ts";
import { alternatives, deepLabels, HOLE, unknown, type Value } from "../model/value.ts";
import { mayHoldTools, toolsInData } from "./data-files.ts";
import { Places } from "./places.ts";
import type { Said } from "./schemas.ts";
import { type FoundTool, ToolReader } from "./tools.ts";
import type { ToolWatcher } from "./watcher.ts";

export { mentionsMcp } from "./mentions.ts";
export { ToolWatcher } from "./watcher.ts";

interface Found {
  tools: FoundTool[];
  /** The files of registering calls whose tools could not be worked out. */
  gaps: string[];
}

function findTools(
  program: Program,
  watcher: ToolWatcher,
  members: Member[],
  counts: (file: string) => boolean,
): Found {
  const reader = new ToolReader(program, watcher);
  const found: Found = { tools: [], gaps: [] };
  const registrations = [...watcher.registrations.values()].filter(({ site }) => counts(site.source.file));
  for (const registration of registrations) {
    const { file } = registration.site.source;
    const { tools = [], isWhole } = program.guard(file, () => reader.registered(registration)) ?? {};
    for (const tool of tools) found.tools.push(tool);
    if (!isWhole) found.gaps.push(file);
  }
  const isMissingSome = found.gaps.length > 0;
  const stored = (isMissingSome ? members : [])
    .filter(mayHoldTools)
    .flatMap((member) => program.guard(member.path, () => toolsInData(member, program)) ?? []);
  for (const sighting of [...watcher.lookalikes, ...stored]) {
    const { file } = sighting.site.source;
    const tool = counts(file) && program.guard(file, () => reader.lookalike(sighting, isMissingSome));
    if (tool) found.tools.push(tool);
  }
  return found;
}

const textsOf = ({ descriptions, parameters }: SourceTool): string[] =>
  [...descriptions, ...parameters.flatMap(({ texts }) => texts)].map(({ text }) => text);

/** Calls a handler as an agent would, so that the rules can tell what becomes of its arguments. */
function runHandler(program: Program, name: string, description: string, handler: Value | undefined): void {
  const closure = handler?.callable instanceof Closure ? handler.callable : undefined;
  const site = closure && { source: closure.unit.source, start: closure.node.start, end: closure.node.end };
  const tool = { name, description, handler: site };
  if (site) program.at(site.source, site.start, site.end);
  program.record("tool", tool);
  if (!handler || !closure) return;
  program.guard(closure.unit.source.file, () => {
    program.phase = "called";
    const input = unknown([program.label("tool-input", name)]);
    // Python spreads the arguments over the parameters. JavaScript's second parameter is the library's own.
    const args = closure.unit.isPython ? closure.node.params.map(() => input) : [input];
    program.facts.during(tool, () => {
      const result = program.call(handler, args);
      program.record("tool-result", { labels: deepLabels([result]) });
    });
  });
}

/** `counts` is false for a file, such as a test, whose tools are not the server's. */
export function declaredServer(
  program: Program,
  watcher: ToolWatcher,
  members: Member[],
  counts: (file: string) => boolean,
): DeclaredServer {
  const found = findTools(program, watcher, members, counts);
  const places = new Places(members);
  const placed = (all: Iterable<Said>): SourceText[] => {
    const texts = new Map<string, SourceText>();
    for (const { value, site } of all) {
      for (const { text } of alternatives(value)) {
        if (!text || texts.has(text) || !counts(site.source.file)) continue;
        watcher.schemas.loose.delete(text);
        texts.set(text, { text: text.replaceAll(HOLE, "…"), ...places.find(text, site) });
      }
    }
    return [...texts.values()];
  };

  // One tool is often seen several times: in two builds, or as an object and then as it is registered.
  const byName = new Map<string, FoundTool[]>();
  for (const tool of found.tools) if (!byName.get(tool.name)?.push(tool)) byName.set(tool.name, [tool]);
  const tools = [...byName].map(([name, copies]): SourceTool => {
    const said = new Map<string, { texts: Said[]; values: Said[] }>();
    for (const [key, { texts, values }] of copies.flatMap(({ parameters }) => [...parameters])) {
      const known = said.get(key);
      said.set(key, { texts: [...(known?.texts ?? []), ...texts], values: [...(known?.values ?? []), ...values] });
    }
    const parameters = [...said].map(([key, one]) => ({
      name: key,
      texts: placed(one.texts),
      values: placed(one.values),
    }));
    const descriptions = placed(copies.flatMap((copy) => copy.descriptions));
    const tool = { name, ...places.find(name, (copies[0] as FoundTool).site), descriptions, parameters };
    const handlers = new Map(copies.map(({ handler }) => [handler?.callable, handler]));
    if (handlers.size > 1) handlers.delete(undefined);
    for (const handler of handlers.values()) runHandler(program, name, textsOf(tool).join("\n"), handler);
    return tool;
  });
  const everything = tools.flatMap((tool) => [tool.name, ...textsOf(tool)]).join("\n");
  for (const handler of watcher.dispatchers.values()) runHandler(program, "", everything, handler());
  program.finish();

  const isServer = tools.length + found.gaps.length > 0;
  const undescribed = [...byName.values()].filter((copies) => copies.every(({ isPartial }) => isPartial));
  return {
    tools,
    instructions: placed(watcher.instructions.values()),
    looseTexts: isServer ? placed([...watcher.schemas.loose.values()]) : [],
    gaps: [...new Set([...found.gaps, ...undescribed.flat().map(({ site }) => site.source.file)])],
  };
}
