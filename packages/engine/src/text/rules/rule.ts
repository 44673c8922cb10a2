import type { RuleEntry } from "@cupel/contract";
import type { Hit } from "../../types.ts";
import type { Cargo } from "../facts/assets.ts";
import type { Statement } from "../facts/statement.ts";
import type { Span } from "../reading/passage.ts";

export interface Firing {
  risk: Hit["risk"];
  at: Span;
  /** Our own words. */
  description: string;
  /** What is sent, which may be named in another sentence. */
  cargo?: Cargo;
}

export interface TextRule {
  entry: RuleEntry;
  check(statement: Statement): Firing | undefined;
}
