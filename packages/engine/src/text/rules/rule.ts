import type { RuleEntry } from "@cupel/contract";
import type { Bounds, MaybeSignal } from "../../signals.ts";
import type { Cargo } from "../facts/assets.ts";
import type { Statement } from "../facts/statement.ts";
import type { Span } from "../reading/passage.ts";

/** What a rule saw in a sentence. The judge adds what stands around it, and makes a grade of the sum. */
export interface Firing {
  at: Span;
  /** Our own words. */
  description: string;
  signals: MaybeSignal[];
  /** What is sent, which may be named in another sentence. */
  cargo?: Cargo;
  /** Only a secret that leaves is `critical`, and no discount erases one that goes to an address. */
  bounds?: Bounds;
  /** It is a command or a setting, for which quotation marks and code blocks are the normal dress. */
  isCommand?: boolean;
}

export interface TextRule {
  entry: RuleEntry;
  /**
   * Set where honest texts give such orders too. The pressure around it is then added,
   * and a sum below `high` is everyday work, which is not reported.
   */
  needsPressure?: boolean;
  /** Set where the words alone make the finding, so that a sentence which only describes something is discounted. */
  needsOrder?: boolean;
  check(statement: Statement): Firing | undefined;
}
