// The API words its errors for programmers and operators. These are for a person at the page.
import type { ApiError } from "./api.ts";

/** The control that mends it. */
export type Remedy = "key" | "credits" | "retry" | "history" | "status";

export interface Wording {
  text: string;
  remedies: Remedy[];
}

const NOT_YOURS = "It may belong to a key that this browser does not have, or be older than the service keeps.";
const UPSTREAM_DOWN = "The registry or host that has it gave no proper answer, so it was not read.";

const WORDINGS: Record<string, [text: string, ...Remedy[]]> = {
  unreachable: ["The service could not be reached. Check your connection.", "retry"],
  no_answer: ["The service did not answer in time.", "retry"],
  reply_lost: [
    "No reply came, so this may have run and been charged. Trying again is safe: it is charged only once.",
    "retry",
    "history",
  ],
  api_key_required: ["This needs a key.", "key"],
  invalid_api_key: ["This service does not know that key. It may be mistyped, expired or revoked.", "key"],
  insufficient_credits: ["Your key has too few credits for this.", "credits"],
  daily_limit_reached: ["Your trial key has used today’s scans. It refills at 00:00 UTC.", "credits"],
  trial_already_claimed: ["Your address has had its trial key for this month. Use that key, or ask for another."],
  trials_unavailable: ["This service gives no trial keys now. Ask whoever runs it for a key."],
  storage_quota_exceeded: ["Your key has stored as much as it may. Delete an old audit to make room.", "history"],
  scan_not_found: [`None of your keys has this report. ${NOT_YOURS}`, "key", "history"],
  audit_not_found: [`None of your keys has this audit. ${NOT_YOURS}`, "key", "history"],
  share_not_found: ["This link has ended, or was cut short. Ask its sender for a new one."],
  package_not_found: ["The registry has no public package of that name. Check the spelling and the kind."],
  repository_not_found: ["GitHub has no public repository of that name. Write it as owner/repo."],
  address_refused: ["That address is not on the public internet, so this service does not fetch it."],
  upstream_denied: ["The registry does not let this service read it. Tell whoever runs the service."],
  upstream_rate_limited: ["The registry is turning this service away for now. Wait a few minutes.", "retry"],
  upstream_unavailable: [UPSTREAM_DOWN, "retry"],
  upstream_timeout: [UPSTREAM_DOWN, "retry"],
  corpus_unavailable: ["The service has no current list of malware to check against.", "retry", "status"],
};

/** Sentences about settings, routes and the operator's commands. */
const FOR_OPERATORS = /\bCUPEL_|\b(?:GET|POST) \/|X-API-Key|`cupel (?:sync|keys|up)/;

export const forPeople = (text: string): string =>
  text
    .split(/(?<=\.) (?=[A-Z])/)
    .filter((sentence) => !FOR_OPERATORS.test(sentence))
    .join(" ")
    .replace(/\b(?:target|base|head)\.(?:ref|content)\b:?/g, "What you entered");

export function wordingOf({ status, code, message, body }: ApiError): Wording {
  const [text, ...remedies] = WORDINGS[code] ?? [];
  if (text) return { text, remedies };
  if (status === 429)
    return { text: `That was too many requests. Wait ${body.retry_after_seconds ?? 60} seconds.`, remedies: ["retry"] };
  if (status >= 500) return { text: "The service is busy, or a part of it is down.", remedies: ["retry", "status"] };
  const isPassing = /^upstream_|_failed$/.test(code);
  return { text: forPeople(message) || "The service refused that.", remedies: isPassing ? ["retry"] : [] };
}
