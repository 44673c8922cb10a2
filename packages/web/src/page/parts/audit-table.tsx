import type { AuditReport, Ecosystem, TargetType } from "@cupel/contract";
import { plural, visible } from "@cupel/contract/text";
import { packageTarget } from "@cupel/ecosystems";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { ago, number, scanLink } from "../format.ts";
import { hasGap, TONE_NAMES, TONES, type Tone, toneOf } from "../standing.ts";
import { Badge, Card, Field, Quoted, Table } from "./basics.tsx";

const PAGE = 100;
const MOST_CELLS = 2400;

interface Row {
  ref: string;
  type: TargetType;
  tone: Tone;
  /** Flagged, and not wholly checked either. */
  alsoUnchecked: boolean;
  summary: string;
  rules: string;
  published: string;
}

function rowsOf({ results, errored }: AuditReport): Row[] {
  const named = ({ name, version, ecosystem }: { name: string; version: string; ecosystem: Ecosystem }) => ({
    ...packageTarget({ ecosystem, name, version }),
  });
  return [
    ...results.map((row) => ({
      ...named(row),
      tone: toneOf(row),
      alsoUnchecked: row.verdict === "flagged" && hasGap(row),
      summary: row.risk_summary,
      rules: row.rule_ids.join(", "),
      published: row.published_at ?? "",
    })),
    ...errored.map(
      (row): Row => ({
        ...named(row),
        tone: "unchecked",
        alsoUnchecked: false,
        summary: row.detail,
        rules: "",
        published: "",
      }),
    ),
  ];
}

const ORDERS = {
  Risk: (a: Row, b: Row) => TONES.indexOf(a.tone) - TONES.indexOf(b.tone),
  Package: (a: Row, b: Row) => a.ref.localeCompare(b.ref),
  Published: (a: Row, b: Row) => b.published.localeCompare(a.published),
};
type Column = keyof typeof ORDERS;

interface PictureProps {
  rows: Row[];
  unscanned: number;
  chosen: Tone | undefined;
  onChoose(tone: Tone | undefined): void;
}

/** A square for each package, worst first. In a large tree a square stands for several, but no tone vanishes. */
function RiskPicture({ rows, unscanned, chosen, onChoose }: PictureProps): VNode {
  const groups = TONES.map((tone) => ({ tone, members: rows.filter((row) => row.tone === tone) })).filter(
    ({ members }) => members.length > 0,
  );
  const perCell = Math.ceil((rows.length + unscanned) / MOST_CELLS);
  const described = groups.map(({ tone, members }) => `${TONE_NAMES[tone]}: ${members.length}`).join(", ");
  return (
    <Card title="Risk across the tree">
      <div class={`cells ${rows.length + unscanned > 400 ? "fine" : ""}`} role="img" aria-label={described}>
        {groups.flatMap(({ tone, members }) =>
          members
            .filter((_, index) => index % perCell === 0)
            .map(({ ref }) => <i class={tone} title={perCell === 1 ? visible(ref) : TONE_NAMES[tone]} />),
        )}
        {Array.from({ length: Math.ceil(unscanned / perCell) }, () => (
          <i title="Not scanned" />
        ))}
      </div>
      <div class="row">
        {groups.map(({ tone, members }) => (
          <button
            type="button"
            class={`legend ${tone}`}
            aria-pressed={chosen === tone}
            onClick={() => onChoose(chosen === tone ? undefined : tone)}
          >
            {TONE_NAMES[tone]} <b>{number(members.length)}</b>
          </button>
        ))}
        {unscanned > 0 && <span class="quiet">{number(unscanned)} not scanned</span>}
        {perCell > 1 && <span class="quiet">A square is up to {perCell} packages.</span>}
      </div>
    </Card>
  );
}

export function AuditTable({ audit }: { audit: AuditReport }): VNode {
  const rows = useMemo(() => rowsOf(audit), [audit]);
  const [tone, setTone] = useState<Tone>();
  const [text, setText] = useState("");
  const [order, setOrder] = useState<{ column: Column; sign: number }>({ column: "Risk", sign: 1 });
  const [shown, setShown] = useState(PAGE);
  const wanted = text.trim().toLowerCase();
  const matching = rows
    .filter((row) => (!tone || row.tone === tone) && `${row.ref} ${row.rules}`.toLowerCase().includes(wanted))
    .sort((a, b) => order.sign * ORDERS[order.column](a, b));
  const heading = (column: Column): VNode => (
    <th aria-sort={order.column !== column ? undefined : order.sign > 0 ? "ascending" : "descending"}>
      <button type="button" onClick={() => setOrder({ column, sign: order.column === column ? -order.sign : 1 })}>
        {column}
      </button>
    </th>
  );
  return (
    <>
      <RiskPicture rows={rows} unscanned={audit.remaining} chosen={tone} onChoose={setTone} />
      <Card>
        <Field label="Filter by package or rule" type="search" optional value={text} onChange={setText} />
        <Table label="Packages" head={[heading("Package"), heading("Risk"), "Why", heading("Published")]}>
          {matching.slice(0, shown).map((row) => (
            <tr key={`${row.type} ${row.ref}`}>
              <td>
                <a href={scanLink(row.type, row.ref)}>
                  <Quoted text={row.ref} />
                </a>
              </td>
              <td>
                <Badge tone={row.tone} /> {row.alsoUnchecked && <Badge tone="unchecked" />}
              </td>
              <td class="wide">
                {row.tone !== "clear" && <Quoted text={row.summary} />} {row.rules && <code>{row.rules}</code>}
              </td>
              <td class="quiet">{row.published && ago(row.published)}</td>
            </tr>
          ))}
        </Table>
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
