import { visible } from "@cupel/contract/text";
import type { VNode } from "preact";
import { number } from "../format.ts";
import { TONE_NAMES, TONES, type Tone } from "../standing.ts";
import { Card } from "./basics.tsx";

const MOST_CELLS = 2400;

interface PictureProps {
  rows: { ref: string; tone: Tone }[];
  unscanned: number;
  chosen: Tone | undefined;
  onChoose(tone: Tone | undefined): void;
}

/** A square for each package, worst first. In a large tree a square stands for several, but no tone vanishes. */
export function RiskPicture({ rows, unscanned, chosen, onChoose }: PictureProps): VNode {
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
