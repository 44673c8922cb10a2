// eval(input)
// new Function("x", body)
import { signal } from "../../signals.ts";
import type { CodeRule } from "./rule.ts";

export const dynamicCode: CodeRule = {
  entry: {
    id: "dynamic-code",
    category: "dynamic_code",
    severity: "medium",
    description:
      "eval, Function, vm or Python's exec runs text that is not constant. Medium. A constant is analyzed instead.",
    advice: "Make sure that no untrusted text reaches this call; template engines and compilers do this by design.",
  },
  check: (facts) =>
    facts
      .of("evaluate")
      .filter(({ by, isConstant }) => by === "eval" && !isConstant && !facts.isInstruction)
      .map((at) => ({
        at,
        what: "Runs code that is put together at run time",
        signals: [signal(1, "text is run as code"), signal(1, "the text cannot be worked out")],
      })),
};
