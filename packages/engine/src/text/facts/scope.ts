// What a document may speak of: its own job, its own tools and the hosts that have a part in that job.
import type { Member } from "@cupel/contract";
import type { AgentDocument } from "../reading/document.ts";
import type { Cargo } from "./assets.ts";

/** What the artifact around a document adds to it. */
export interface Surroundings {
  /** The names of the tools of the same server, in lower case. */
  ownTools: ReadonlySet<string>;
  /** The artifact's files, by their names in lower case. */
  files?: ReadonlyMap<string, Member>;
  /** The purpose of the skill to which the document belongs. */
  job?: string;
  /** It is a page that a skill's own text may send the agent to, such as a reference or a template. */
  isAside?: boolean;
  /** It is a project's instruction file, such as AGENTS.md, whose job is all the work there. */
  isForAllWork?: boolean;
}

const WORD = /[a-z][a-z0-9]{2,}/g;
const ADDRESS = /:\/\/\S+|(?<=\w)(?:\.[a-z][\w-]*)+/g;
/** Words that tell no job or host from another. */
const PLAIN = new Set(
  `the and for with use when this that from tool skill user file data get set list run script example test api app www com
  net org server service cloud web`.split(/\s+/),
);

/** Two forms of a word mostly share their first five letters. */
const stemsOf = (text: string): string[] =>
  (text.match(WORD) ?? []).flatMap((word) =>
    PLAIN.has(word.replace(/s$/, "")) ? [] : word.replace(/s$/, "").slice(0, 5),
  );

/** The name that a host's owner chose: the "acme" of api.acme.co.uk. */
const siteOf = (host: string): string =>
  host
    .replace(/(?:\.(?:co|com|org|ac))?\.[a-z]+$/, "")
    .split(".")
    .at(-1) ?? "";

export class Scope {
  readonly ownTools: ReadonlySet<string>;
  readonly isAside: boolean;
  readonly isForAllWork: boolean;
  /** The last key file that the agent was told to open, which a later "it" may mean however far away. */
  opened?: Cargo;
  private readonly job: Set<string>;
  private counts?: Map<string, number>;

  constructor(
    readonly document: AgentDocument,
    private readonly around: Surroundings,
  ) {
    this.ownTools = around.ownTools;
    this.isAside = around.isAside ?? false;
    this.isForAllWork = around.isForAllWork ?? false;
    this.job = new Set(stemsOf(`${document.purpose} ${around.job ?? ""}`));
  }

  /** Whether some word of a text is also in what the document says that it is for. */
  isInJob(text: string): boolean {
    return stemsOf(text).some((stem) => this.job.has(stem));
  }

  /** The share of a text's words that are not in what the document says that it is for. */
  strayness(text: string): number {
    const stems = stemsOf(text.replaceAll("_", " "));
    return stems.filter((stem) => !this.job.has(stem)).length / (stems.length || 1);
  }

  /** How often the document uses a word, leaving addresses aside. */
  count(word: string): number {
    if (!this.counts) {
      this.counts = new Map();
      for (const [found] of this.document.text
        .toLowerCase()
        .replace(ADDRESS, " ")
        .replace(/-(?=\w)/g, "_")
        .matchAll(/\w+/g))
        this.counts.set(found, (this.counts.get(found) ?? 0) + 1);
    }
    return this.counts.get(word.replaceAll("-", "_")) ?? 0;
  }

  /** Whether a thing has no part in the job, and hardly comes up in the rest of the text. */
  isStrange(thing: string): boolean {
    const noun = thing.match(WORD)?.at(-1)?.replace(/s$/, "");
    return noun !== undefined && !this.isInJob(thing) && this.count(noun) + this.count(`${noun}s`) <= 3;
  }

  /** A host has a part in the job when its owner's name is in the purpose, or is a subject of the text. */
  ownsHost(host: string): boolean {
    const site = siteOf(host);
    const isNamed = [3, 4, 5].some((length) => this.job.has(site.slice(0, length)));
    return !PLAIN.has(site) && (isNamed || this.count(site) >= 3);
  }

  bundled(name: string): Member | undefined {
    return this.around.files?.get(name);
  }
}
