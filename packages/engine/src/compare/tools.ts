import { type Change, excerpt } from "@cupel/contract";
import { displayLimit } from "../limits.ts";
import type { ComparedScan } from "./types.ts";

const MOST_FIELDS_NAMED = displayLimit(50);

interface Tool {
  fingerprint?: string;
  fields?: Map<string, string>;
}

/** The report's fingerprint says that a tool changed; the field digests also say where. */
function toolsOf({ report, toolFields }: ComparedScan): Map<string, Tool> {
  const tools = new Map<string, Tool>();
  for (const [name, fingerprint] of Object.entries(report.tool_fingerprint?.tools ?? {})) {
    tools.set(name, { fingerprint });
  }
  for (const { name, fields } of toolFields?.tools ?? []) {
    tools.set(name, { ...tools.get(name), fields: new Map(fields) });
  }
  return tools;
}

function changedFields({ fields: before }: Tool, { fields: after }: Tool): string[] {
  if (!before || !after) return [];
  const paths = new Set([...before.keys(), ...after.keys()]);
  return [...paths].filter((path) => before.get(path) !== after.get(path)).sort();
}

function toolChange(name: string, before: Tool | undefined, after: Tool): Change | undefined {
  const subject = excerpt(name);
  if (!before) return { kind: "tool_added", subject, risk: "low", detail: "The server offers a new tool." };

  const fields = changedFields(before, after);
  const refingerprinted = before.fingerprint && after.fingerprint && before.fingerprint !== after.fingerprint;
  if (fields.length === 0 && !refingerprinted) return undefined;
  const more = fields.length > MOST_FIELDS_NAMED ? ` ${fields.length} fields differ; the first are listed.` : "";
  return {
    kind: "tool_changed",
    subject,
    risk: "low",
    detail: `The tool's definition changed, so an earlier approval does not cover it.${more}`,
    fields: fields.slice(0, MOST_FIELDS_NAMED).map((path) => excerpt(path, 200)),
  };
}

function instructionsDiffer(base: ComparedScan, head: ComparedScan): boolean {
  if (base.toolFields && head.toolFields) return base.toolFields.instructions !== head.toolFields.instructions;
  const [before, after] = [base, head].map(({ report }) => report.tool_fingerprint?.instructions);
  return before !== after;
}

export function toolChanges(base: ComparedScan, head: ComparedScan): Change[] {
  const before = toolsOf(base);
  const after = toolsOf(head);
  const changes = [...after].flatMap(([name, tool]) => toolChange(name, before.get(name), tool) ?? []);
  for (const name of before.keys()) {
    if (after.has(name)) continue;
    changes.push({ kind: "tool_removed", subject: excerpt(name), risk: "none", detail: "The tool is gone." });
  }
  if (instructionsDiffer(base, head)) {
    const detail = "The server's instructions changed.";
    changes.push({ kind: "instructions_changed", subject: "instructions", risk: "low", detail });
  }
  return changes;
}
