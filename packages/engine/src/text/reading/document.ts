import type { FrontMatter } from "./front-matter.ts";
import type { Passage } from "./passage.ts";

/** One text that is put before an agent: a tool, a server's instructions or a skill. */
export interface AgentDocument {
  /** A `server` speaks of its own tools, while a `skill` may rightly direct all of the agent's work. */
  author: "server" | "skill";
  /** A tool's name. */
  name?: string;
  /** What it says that it is for, in lower case: its name and opening words. */
  purpose: string;
  /** All that it says, to tell what it is about. */
  text: string;
  /** The names of a tool's input parameters, in lower case. */
  parameters: Set<string>;
  frontMatter?: FrontMatter;
  passages: Iterable<Passage>;
}
