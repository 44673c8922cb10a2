import { FAIL_LEVELS, POLICY_KEYS, type PolicyFile, WAIVER_KEYS, type Waiver } from "@cupel/contract/policy";
import { isRecord } from "@cupel/contract/record";
import { excerpt } from "@cupel/contract/text";
import { listIn, type Path, type Refuse, readYaml, refuseUnknownKeys, textsIn } from "./yaml-file.ts";

export { type AcceptedFile, formatAccepted, parseAccepted } from "./accepted-file.ts";

const isDate = (text: string): boolean => /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text);

function readWaiver(entry: unknown, path: Path, refuse: Refuse): Waiver {
  if (!isRecord(entry)) return refuse(path, `A waiver is a mapping of ${WAIVER_KEYS.join(", ")}.`);
  refuseUnknownKeys(entry, WAIVER_KEYS, path, refuse);
  const text = (key: string): string => {
    const value = entry[key];
    return (typeof value === "string" && value.trim()) || refuse(path, `The waiver needs "${key}", as one text.`);
  };
  const [kind, ...others] = ["rule", "advisory", "unchecked"].filter((key) => key in entry);
  if (!kind || others.length > 0) {
    return refuse(path, 'A waiver names either one "rule" or one "advisory", or says "unchecked: true".');
  }
  if (kind === "unchecked" && text(kind).toLowerCase() !== "true") refuse([...path, kind], 'Write "unchecked: true".');
  const waiver: Waiver = {
    package: text("package"),
    ...(kind === "unchecked" ? { id: kind, unchecked: true } : { id: text(kind) }),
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
  const { value: policy, refuse } = readYaml(bytes, file);
  if (!isRecord(policy)) return refuse([], `A policy is a mapping of ${POLICY_KEYS.join(", ")}.`);
  refuseUnknownKeys(policy, POLICY_KEYS, [], refuse);
  const failOn = FAIL_LEVELS.find((level) => level === String(policy["fail-on"]).trim().toLowerCase());
  if ("fail-on" in policy && !failOn) refuse(["fail-on"], `fail-on takes one of ${FAIL_LEVELS.join(", ")}.`);
  const days = /^(\d{1,5}(?:\.\d+)?)(?: ?d(?:ays?)?)?$/i.exec(String(policy["min-age"]).trim())?.[1];
  if ("min-age" in policy && !days) refuse(["min-age"], "min-age takes a number of days, such as 7 or 0.5.");
  const texts = (key: string): string[] | undefined =>
    key in policy ? textsIn(policy[key], [key], refuse) : undefined;
  return {
    failOn,
    minAge: days ? Number(days) : undefined,
    minAgeExclude: texts("min-age-exclude"),
    exclude: texts("exclude"),
    waivers: listIn(policy.waivers, ["waivers"], refuse).map((entry, at) => readWaiver(entry, ["waivers", at], refuse)),
  };
}
