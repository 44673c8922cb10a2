import type { Program } from "../artifact/program.ts";
import { Closure } from "../interpreter/frame.ts";
import type { FactKinds } from "../model/facts.ts";
import { deepLabels, unknown, type Value } from "../model/value.ts";

/** Calls a handler as an agent would, so that the rules can tell what becomes of its arguments. */
export function runHandler(
  program: Program,
  { name, description, labels }: Omit<FactKinds["tool"], "handler">,
  handler: Value | undefined,
): void {
  const closure = handler?.callable instanceof Closure ? handler.callable : undefined;
  const site = closure && { source: closure.unit.source, start: closure.node.start, end: closure.node.end };
  const tool = { name, description, handler: site };
  if (site) program.at(site.source, site.start, site.end);
  program.record("tool", { ...tool, labels });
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
