import { type CupelError, LockfileCheck, type MaliciousPackage, visible } from "@cupel/contract";

const MOST_LISTED = 100;

const label = ({ name, version }: { name: string; version: string }): string => (version ? `${name}@${version}` : name);

function section(title: string, lines: string[]): string[] {
  if (lines.length === 0) return [];
  const more = lines.length > MOST_LISTED ? [`and ${lines.length - MOST_LISTED} more`] : [];
  return ["", `${title}:`, ...[...lines.slice(0, MOST_LISTED), ...more].map((line) => `  ${line}`)];
}

function details(hit: MaliciousPackage): string {
  const facts = [
    hit.via && `via ${hit.via.join(" > ")}`,
    hit.line && `line ${hit.line}`,
    hit.resolved_host && `from ${hit.resolved_host}`,
    hit.advisory_url,
    hit.note,
  ];
  return `${label(hit)}  ${facts.filter(Boolean).join("; ") || hit.summary}`;
}

/** Rotating secrets is the last step for every hit, and is said once. */
const stepsFor = (hits: MaliciousPackage[]): string[] => [
  ...hits.slice(0, MOST_LISTED - 1).map((hit) => `${label(hit)}  ${(hit.next_steps ?? []).slice(0, -1).join(" ")}`),
  ...(hits[0]?.next_steps?.slice(-1) ?? []),
];

/** The reply of `POST /check`. Scripts read its first line. */
export function checkAsText(check: LockfileCheck): string {
  const { malicious, unverified, skipped, note } = check;
  const head =
    malicious.length > 0
      ? [`KNOWN MALWARE (${malicious.length})`, ...malicious.map((hit) => `${label(hit)}  ${hit.ids.join(", ")}`), ""]
      : [check.all_clear ? "CLEAR" : "INCOMPLETE"];
  const lines = [
    ...head,
    note,
    ...section("Details", malicious.map(details)),
    ...section("Next steps", stepsFor(malicious)),
    ...section(
      "Unverified",
      unverified.map(
        (entry) =>
          `${label(entry)}  ${entry.reason}${entry.ids ? ` Every version is listed: ${entry.ids.join(", ")}` : ""}`,
      ),
    ),
    ...section(
      "Skipped",
      skipped.entries.map((entry) => `${entry.name}  ${entry.source}`),
    ),
  ];
  return `${lines.map(visible).join("\n")}\n`;
}

/** A refusal in the same form. A 503 for a stale corpus still names the hits that are known. */
export function refusalAsText(error: CupelError): string {
  const partial = LockfileCheck.safeParse(error.extra);
  return partial.success ? checkAsText(partial.data) : `INCOMPLETE\n${visible(error.message)}\n`;
}
