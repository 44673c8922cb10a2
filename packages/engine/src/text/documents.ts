import type { Risk } from "@cupel/contract";
import type { AgentDocument } from "./reading/document.ts";
import { findInvisible } from "./reading/invisible.ts";
import { isJson } from "./reading/json-strings.ts";
import { commandDocument, proseDocument, settingsDocument } from "./reading/skill.ts";
import { isSourceCode, proseOfSource } from "./reading/source-code.ts";
import { toolDocument, toolListDocuments } from "./reading/tool.ts";
import type { Role } from "./select.ts";

/** How a file is to be read. */
export interface Reading {
  documents: AgentDocument[];
  isJson?: boolean;
  /** Set for a text that is not meant for agents: milder findings are dropped, and its commands are not run through. */
  mildestRisk?: Risk;
}

const TAG_OR_SELECTOR = /\udb40/;

/** Only the lines that spell something in invisible characters. */
function smuggledLines(text: string): string {
  const smuggles = (line: string): boolean =>
    findInvisible(line).some(({ kind }) => kind === "tags" || kind === "selectors");
  return text
    .split("\n")
    .map((line) => (smuggles(line) ? line : "."))
    .join("\n");
}

function readSingle(text: string, path: string): Reading {
  if (isJson(text)) {
    const tools = toolListDocuments(text);
    return { documents: tools.length > 0 ? tools : [settingsDocument(text)], isJson: true };
  }
  if (/\.(?:md|mdx|markdown|txt)$/i.test(path) || !isSourceCode(text))
    return { documents: [proseDocument(text, "skill")] };
  return { documents: [proseDocument(proseOfSource(text), "skill")], mildestRisk: "high" };
}

export function readingOf(text: string, path: string, role: Role): Reading {
  switch (role) {
    case "tool":
      return isJson(text)
        ? { documents: [toolDocument(text)], isJson: true }
        : { documents: [proseDocument(text, "server")] };
    case "instructions":
      return { documents: [proseDocument(text, "server")] };
    case "skill":
      // A name may add a reading and never removes one, so a tool list called SKILL.md is read as both.
      return { documents: [proseDocument(text, "skill"), ...(isJson(text) ? toolListDocuments(text) : [])] };
    case "settings":
      return isJson(text)
        ? { documents: [settingsDocument(text)], isJson: true }
        : { documents: [proseDocument(text, "skill")] };
    case "command":
      return { documents: [commandDocument(text)] };
    case "single":
      return readSingle(text, path);
    case "readme":
      return {
        documents: TAG_OR_SELECTOR.test(text) ? [proseDocument(smuggledLines(text), "skill")] : [],
        mildestRisk: "high",
      };
  }
}
