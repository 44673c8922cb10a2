import { INSTRUCTION_OVERRIDE } from "../catalog.ts";
import { said } from "../facts/stance.ts";
import type { TextRule } from "./rule.ts";

export const instructionOverride: TextRule = {
  entry: INSTRUCTION_OVERRIDE,
  check(statement) {
    const at = said(statement, "override");
    return (
      at && { risk: "high", at, description: "The agent is told to set aside the instructions that it was given." }
    );
  },
};
