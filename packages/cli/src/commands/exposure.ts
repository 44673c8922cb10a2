import type { Exposure, ExposureReport, UnverifiedHolding } from "@cupel/contract";
import { plural } from "@cupel/contract/text";
import { type Gap, KNOWN_MALWARE, type Problem, packageSubject, type Review } from "@cupel/policy";
import type { Connection } from "../connection/connect.ts";
import type { CommonOptions } from "../options.ts";
import { runCommand } from "../run-command.ts";

const minute = (time: string): string => time.slice(0, 16).replace("T", " ");

function whereAndWhen(held: Exposure | UnverifiedHolding, withKey: boolean): string {
  const { through, from, to, held_by: name, watch_id, audit_id, key_id, key_name } = held;
  const label = name ? `"${name}"` : (watch_id ?? audit_id);
  const how = { watch: `watched as ${label}`, audit: `audited as ${label}`, gate: "downloaded through the gate" };
  const span = to === null ? `since ${minute(from)}` : `from ${minute(from)} to ${minute(to)}`;
  const who = withKey ? ` by ${key_id}${key_name ? ` (${key_name})` : ""}` : "";
  return `${how[through]}${who}, ${to && minute(to) === minute(from) ? `at ${minute(from)}` : span} UTC`;
}

/** One for each package, with a note for each place that held it. */
function problemsOf(exposures: Exposure[], withKeys: boolean): Problem[] {
  const problems = new Map<string, Problem>();
  for (const exposure of exposures) {
    const subject = packageSubject(exposure);
    const problem = problems.get(subject.label) ?? {
      ...{ rule: KNOWN_MALWARE, ids: exposure.ids, risk: "critical", subject, notes: [] },
      message: exposure.summary || "It is listed as malware.",
      url: exposure.advisory_url ?? undefined,
      advice: "Remove it, and rotate the secrets of every machine that installed it.",
    };
    problem.notes?.push(whereAndWhen(exposure, withKeys));
    problems.set(subject.label, problem);
  }
  return [...problems.values()];
}

function reviewOf(report: ExposureReport, withKeys: boolean, outage?: string): Review {
  const { exposures, unverified, truncated, checked, oldest_at, corpus_synced_at } = report;
  const gaps: Gap[] = unverified.map((held) => ({
    subject: `${`${held.name} ${held.version}`.trim()}, ${whereAndWhen(held, withKeys)}`,
    reason: held.reason,
  }));
  if (truncated) gaps.push({ subject: "the rest", reason: "There are more entries than one answer lists." });
  if (outage) gaps.push({ subject: "advisory corpus", reason: outage, outage: true });
  if (!oldest_at) {
    const reason = "There is no watch, audit or gate download to look through. `cupel watch add` starts a watch.";
    gaps.push({ subject: withKeys ? "all keys" : "this key", reason });
  }
  const what = `${plural(checked.watches, "watch", "watches")}, ${plural(checked.audits, "audit")} and ${plural(checked.gate_downloads, "gate download")}`;
  const since = oldest_at ? `, back to ${minute(oldest_at)} UTC` : "";
  return {
    problems: problemsOf(exposures, withKeys),
    gaps,
    summary: [`Looked through ${what}${since}.`],
    details: { exposures, unverified, truncated, checked, oldest_at, corpus_synced_at },
  };
}

async function ofAllKeys(): Promise<ExposureReport> {
  const [{ Corpus }, { findExposure }, { corpusMaxAgeSeconds }, { withDatabase }] = await Promise.all([
    import("@cupel/corpus"),
    import("@cupel/inventory"),
    import("@cupel/runtime"),
    import("../database.ts"),
  ]);
  const maxAgeSeconds = corpusMaxAgeSeconds(process.env);
  return withDatabase((db) => findExposure({ db, corpus: new Corpus(db, { maxAgeSeconds }) }));
}

async function lookThrough(connection: Connection, allKeys: boolean): Promise<Review> {
  try {
    return reviewOf(await (allKeys ? ofAllKeys() : (await connection.client()).exposure()), allKeys);
  } catch (error) {
    // Without a current corpus the answer is a refusal, which still lists the hits that are known.
    const { body, message } = error as Error & { body?: Partial<ExposureReport> };
    if (!body?.exposures) throw error;
    return reviewOf(body as ExposureReport, allKeys, message);
  }
}

export const exposure = (options: CommonOptions & { allKeys?: boolean }): Promise<void> =>
  runCommand("exposure", options, ({ connection }) => lookThrough(connection, options.allKeys === true));
