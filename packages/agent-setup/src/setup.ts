import type { Resolved } from "./launch/index.ts";
import type { Switch } from "./settings.ts";

export interface Item {
  /** The same on every machine: relative to the project, or starting with `~/`. */
  id: string;
  path: string;
  line?: number;
  /** It is the user's own, not the project's. */
  isUsers?: boolean;
}

/** Something that a client starts or connects to. Its own code counts as a hook. */
export interface Program extends Item, Resolved {
  name: string;
  client: string;
  isDisabled?: boolean;
  /** The project that a `~/.claude.json` entry is for. */
  project?: string;
}

export type Skill = Item & { name: string };

/** Text that is put before the model. */
export interface Instruction extends Item {
  kind: "instructions" | "command" | "subagent";
  /** The file as it is, unless settings had to be taken out of it. */
  content: Buffer;
  /** An imported source file, which is not to be read as prose. */
  isCode?: boolean;
}

export interface Setup {
  configs: Item[];
  servers: Program[];
  hooks: Program[];
  skills: Skill[];
  instructions: Instruction[];
  plugins: Item[];
  switches: (Item & Omit<Switch, "path">)[];
  unreadable: (Item & { reason: string })[];
}

export const emptySetup = (): Setup => ({
  ...{ configs: [], servers: [], hooks: [], skills: [] },
  ...{ instructions: [], plugins: [], switches: [], unreadable: [] },
});
