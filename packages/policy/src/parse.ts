import type { Waiver } from "@cupel/contract/policy";
import { FAIL_LEVELS, POLICY_KEYS, type PolicyFile, WAIVER_KEYS } from "@cupel/contract/policy";
import { isRecord } from "@cupel/contract/record";
import { excerpt } from "@cupel/contract/text";
import { decodeText } from "@cupel/runtime/decode";
import { isNode, LineCounter, parseDocument } from "yaml";

type Path = (string | number)[];
type Refuse = (path: Path, problem: string) => never;

/** A misspelt key would otherwise loosen or tighten the policy without a word. */
function refuseUnknownKeys(table: object, known: string[], path: Path, refuse: Refuse): void {
  const unknown = Object.keys(table).find((key) => !known.includes(key));
  if (unknown !== undefined) refuse([...path, unknown], `"${excerpt(unknown)}" is unknown. Use ${known.join(", ")}.`);
}

const isDate = (text: string): boolean => /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text);

function readWaiver(entry: unknown, path: Path, refuse: Refuse): Waiver {
  if (!isRecord(entry)) return refuse(path, `A waiver is a mapping of ${WAIVER_KEYS.join(", ")}.`);
  refuseUnknownKeys(entry, WAIVER_KEYS, path, refuse);
  const text = (key: string): string => {
    const value = entry[key];
    return (typeof value === "string" && value.trim()) || refuse(path, `The waiver needs "${key}", as one text.`);
  };
  if ("rule" in entry === "advisory" in entry) refuse(path, 'A waiver names either one "rule" or one "advisory".');
  const waiver = {
    package: text("package"),
    id: text("rule" in entry ? "rule" : "advisory"),
    reason: text("reason"),
    expires: text("expires"),
  };
  if (`${waiver.package}${waiver.id}`.includes("*")) refuse(path, "A waiver takes no wildcard. Write one for each.");
  if (!isDate(waiver.expires)) {
    refuse([...path, "expires"], `"${excerpt(waiver.expires)}" is not a date. Write it as YYYY-MM-DD.`);
  }
  return waiver;
}

/** Throws an error that names the line and the fix. */
export function parsePolicy(bytes: Uint8Array, file: string): PolicyFile {
  const lineCounter = new LineCounter();
  // The failsafe schema keeps every value a text, so a package named 1e3 or a date stays as it was written.
  const document = parseDocument(decodeText(bytes), {
    schema: "failsafe",
    merge: true,
    lineCounter,
    prettyErrors: false,
  });
  const refuseAt = (offset: number, problem: string): never => {
    throw new Error(`${file}:${lineCounter.linePos(offset).line}: ${problem}`);
  };
  const refuse: Refuse = (path, problem) => {
    const node = document.getIn(path, true);
    return refuseAt((isNode(node) && node.range?.[0]) || 0, problem);
  };
  const [error] = document.errors;
  if (error) {
    const isScope = /reserved character @/.test(error.message);
    refuseAt(error.pos[0], isScope ? "Put a name that starts with @ in quotes." : `${excerpt(error.message)}.`);
  }

  const policy: unknown = document.toJS() || {};
  if (!isRecord(policy)) return refuse([], `A policy is a mapping of ${POLICY_KEYS.join(" and ")}.`);
  refuseUnknownKeys(policy, POLICY_KEYS, [], refuse);
  const failOn = FAIL_LEVELS.find((level) => level === String(policy["fail-on"]).trim().toLowerCase());
  if ("fail-on" in policy && !failOn) refuse(["fail-on"], `fail-on takes one of ${FAIL_LEVELS.join(", ")}.`);
  const waivers = ["null", "~"].includes(policy.waivers as string) ? [] : policy.waivers || [];
  if (!Array.isArray(waivers)) return refuse(["waivers"], 'waivers is a list: start each one with "- ".');
  return { failOn, waivers: waivers.map((entry, index) => readWaiver(entry, ["waivers", index], refuse)) };
}
