import type { SkippedEntry, UnverifiedEntry } from "@cupel/contract";
import { plural } from "@cupel/contract/text";
import type { VNode } from "preact";
import { forPeople } from "../errors.ts";
import { number } from "../format.ts";
import { Card, Quoted } from "./basics.tsx";
import { type Column, Table } from "./table.tsx";

const MOST_SHOWN = 200;
const COLUMNS: Column[] = [{ name: "Name" }, { name: "Version or source" }, { name: "Why", look: "wide" }];

interface GapsProps {
  unverified: UnverifiedEntry[];
  skipped: { count: number; entries: SkippedEntry[] };
  truncated: boolean;
}

/** What a lockfile held that was not looked up. */
export function Gaps({ unverified, skipped, truncated }: GapsProps): VNode | null {
  const total = unverified.length + skipped.count;
  if (total === 0 && !truncated) return null;
  const rows = [
    ...unverified.map(({ name, version, reason }) => [name, version, forPeople(reason)]),
    ...skipped.entries.map(({ name, source, reason }) => [name, source, reason]),
  ]
    .slice(0, MOST_SHOWN)
    .map((cells) => ({ cells: cells.map((cell) => <Quoted text={cell} />) }));
  return (
    <Card title="Not checked">
      {truncated && (
        <p>The file is past the limit of 50,000 packages, and the rest were not read. Split it by workspace.</p>
      )}
      {total > 0 && (
        <details open={unverified.length > 0 || total <= 5}>
          <summary>{plural(total, "entry", "entries")} with no exact version on a registry</summary>
          <Table label="Entries that were not checked" columns={COLUMNS} rows={rows} />
          {total > rows.length && <p class="quiet">And {number(total - rows.length)} more.</p>}
        </details>
      )}
    </Card>
  );
}
