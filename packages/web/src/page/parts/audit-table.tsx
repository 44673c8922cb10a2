import type { AuditReport, AuditRow, ErroredRow } from "@cupel/contract";
import { plural } from "@cupel/contract/text";
import { packageRef } from "@cupel/ecosystems";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { ApiError } from "../api.ts";
import { forPeople, wordingOf } from "../errors.ts";
import { ago, words } from "../format.ts";
import { reportLink } from "../links.ts";
import { useKept } from "../remembered.ts";
import { hasGap, standingOf, TONES, type Tone } from "../standing.ts";
import { Badge, Card, Chain, Facts, Lines, Prose, Quoted } from "./basics.tsx";
import { FindingItem, UnreadFiles } from "./findings.tsx";
import { Field } from "./form.tsx";
import { RiskPicture } from "./risk-picture.tsx";
import { type Column, Table } from "./table.tsx";

const PAGE = 100;

interface Row {
  ref: string;
  tone: Tone;
  summary: string;
  rules: string;
  published: string;
  entry: AuditRow | ErroredRow;
  result?: AuditRow;
}

const rowsOf = ({ results, errored }: AuditReport): Row[] => [
  ...results.map((result) => ({
    ref: packageRef(result),
    tone: standingOf(result).tone,
    summary: standingOf(result).news ?? forPeople(result.risk_summary),
    rules: result.rule_ids.join(", "),
    published: result.published_at ?? "",
    entry: result,
    result,
  })),
  ...errored.map((entry) => ({
    ref: packageRef(entry),
    tone: "unchecked" as const,
    summary: wordingOf(new ApiError(422, entry.error, entry.detail)).text,
    rules: "",
    published: "",
    entry,
  })),
];

const ORDERS = {
  Risk: (a: Row, b: Row) => TONES.indexOf(a.tone) - TONES.indexOf(b.tone),
  Package: (a: Row, b: Row) => a.ref.localeCompare(b.ref),
  Published: (a: Row, b: Row) => b.published.localeCompare(a.published),
};
type Sorted = keyof typeof ORDERS;

/** All of it came with the audit, so it costs nothing. */
const Evidence = ({ row: { entry, result }, isOwn }: { row: Row; isOwn: boolean }): VNode => (
  <div class="stack">
    <Facts
      facts={{
        "What to do": result?.advice && <Prose text={result.advice} />,
        "Brought in by": entry.via && <Chain via={entry.via} workspace={entry.workspace} />,
        "Lockfile line": entry.line,
        Advisories: result?.known_bad.matched && <Quoted text={result.known_bad.sources?.join(", ") ?? ""} />,
        Digest: result?.integrity_mismatch && "The lockfile pins other bytes than those that were scanned.",
        "It can use": result?.capabilities.map(words).join(", "),
        "Not read": !!result?.unread?.length && <UnreadFiles unread={result.unread} />,
        Notes: !!result?.reputation?.notes.length && <Lines lines={result.reputation.notes} />,
        Report: isOwn && result?.scan_id && <a href={reportLink(result.scan_id)}>The whole report</a>,
      }}
    />
    {result?.findings?.map((finding) => (
      <FindingItem finding={finding} />
    ))}
  </div>
);

export function AuditTable({ audit, isOwn }: { audit: AuditReport; isOwn: boolean }): VNode {
  const rows = useMemo(() => rowsOf(audit), [audit]);
  const [tone, setTone] = useKept<Tone | undefined>("tone", undefined);
  const [text, setText] = useKept("filter", "");
  const [order, setOrder] = useKept<{ by: Sorted; sign: number }>("order", { by: "Risk", sign: 1 });
  const [shown, setShown] = useKept("shown", PAGE);
  const [opened, setOpened] = useKept("opened", "");
  const wanted = text.trim().toLowerCase();
  const matching = rows
    .filter((row) => (!tone || row.tone === tone) && `${row.ref} ${row.rules}`.toLowerCase().includes(wanted))
    .sort((a, b) => order.sign * ORDERS[order.by](a, b));
  const sortable = (name: Sorted, look?: Column["look"]): Column => ({
    name,
    look,
    heading: (
      <th aria-sort={order.by !== name ? undefined : order.sign > 0 ? "ascending" : "descending"}>
        <button type="button" onClick={() => setOrder({ by: name, sign: order.by === name ? -order.sign : 1 })}>
          {name}
        </button>
      </th>
    ),
  });
  const cellsOf = ({ ref, tone: risk, result, summary, rules, published }: Row): (VNode | string)[] => [
    <button
      type="button"
      class="opens"
      aria-expanded={opened === ref}
      onClick={() => setOpened(opened === ref ? "" : ref)}
    >
      <Quoted text={ref} />
    </button>,
    <>
      <Badge tone={risk} /> {result?.verdict === "flagged" && hasGap(result) && <Badge tone="unchecked" />}
    </>,
    risk === "clear" ? (
      ""
    ) : (
      <>
        <Quoted text={summary} /> {rules && <code>{rules}</code>}
      </>
    ),
    published && ago(published),
  ];
  return (
    <>
      <RiskPicture rows={rows} unscanned={audit.remaining} chosen={tone} onChoose={setTone} />
      <Card title="Packages">
        <Field label="Filter by package or rule" type="search" optional value={text} onChange={setText} />
        <Table
          label="Packages"
          columns={[
            sortable("Package"),
            sortable("Risk"),
            { name: "Why", look: "wide" },
            sortable("Published", "quiet"),
          ]}
          rows={matching.slice(0, shown).map((row) => ({
            key: row.ref,
            cells: cellsOf(row),
            below: opened === row.ref && <Evidence row={row} isOwn={isOwn} />,
          }))}
        />
        <div class="row">
          <span class="quiet">
            {matching.length === 0 ? "No package matches." : plural(matching.length, "package")}
          </span>
          {matching.length > shown && (
            <button type="button" onClick={() => setShown(shown * 3)}>
              Show more
            </button>
          )}
        </div>
      </Card>
    </>
  );
}
