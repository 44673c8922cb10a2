import { CupelError, type GateNotice } from "@cupel/contract";
import { packageRef } from "@cupel/ecosystems";
import type { Caller } from "./callers.ts";
import type { Objection } from "./decide.ts";
import type { Gate } from "./gate.ts";
import { refusals } from "./metrics.ts";

const MOST_NOTED = 20;

export class Refusal extends CupelError {
  readonly notice: GateNotice;

  constructor({ id, rule, lines }: Objection, url?: string) {
    const subject = packageRef(id);
    const detail = [`Cupel refused ${subject}.`, ...lines, ...(url ? [`Report: ${url}`] : [])].join(" ");
    super(403, "package_refused", detail, { ...id, rule, report_url: url ?? null });
    this.notice = { kind: "refused", subject, rule, lines, report_url: url };
  }
}

/** Records a refusal, and gives the error that answers the request. */
export async function refusal(
  { records, log }: Gate,
  { key }: Caller,
  objection: Objection,
  report?: { scanId: string; url: string },
): Promise<Refusal> {
  const { id, rule } = objection;
  refusals.inc({ rule });
  log.info({ key_id: key.id, package: packageRef(id), rule, scan_id: report?.scanId }, "refused");
  await records.refusal(key.id, objection, report?.scanId);
  return new Refusal(objection, report?.url);
}

/** What metadata says of the versions that it leaves out. PEP 691 keeps names with an underscore for private use. */
export const leftOutField = (leftOut: Objection[]): object =>
  leftOut.length === 0
    ? {}
    : {
        _cupel: {
          left_out: leftOut.map(({ id, rule, lines }) => ({ version: id.version, rule, reason: lines.join(" ") })),
        },
      };

/** The same in one line, and for the caller's run. Registries list the newest versions last. */
export async function tellLeftOut(gate: Gate, caller: Caller, leftOut: Objection[]): Promise<string | undefined> {
  const newest = leftOut.slice(-MOST_NOTED).reverse();
  const [first] = newest;
  if (!first) return undefined;
  await gate.callers.note(
    caller,
    newest.map(({ id, rule, lines }) => ({ kind: "left_out", subject: packageRef(id), rule, lines })),
  );
  const others = leftOut.length > 1 ? ` (and ${leftOut.length - 1} more)` : "";
  return `Cupel left out ${packageRef(first.id)}${others}. ${first.lines.join(" ")}`;
}
