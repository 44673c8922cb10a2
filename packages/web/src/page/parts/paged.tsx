import type { VNode } from "preact";
import { api } from "../api.ts";
import { useLoad } from "../hooks.ts";
import { Card } from "./basics.tsx";
import { Outcome } from "./outcome.tsx";
import { type Column, Table, type TableRow } from "./table.tsx";

interface Loaded {
  rows: TableRow[];
  cursor: string | null;
}

interface PagedProps<Reply> {
  title: string;
  /** With a query, to which the cursor is added. */
  path: string;
  secret: string;
  columns: Column[];
  rowsOf(reply: Reply, reload: () => void): TableRow[];
  empty: string;
}

/** One of a key's lists, newest first. */
export function Paged<Reply extends { next_cursor: string | null }>(props: PagedProps<Reply>): VNode {
  const { title, path, secret: key, columns, rowsOf, empty } = props;
  async function load(before?: Loaded): Promise<Loaded> {
    const reply = await api<Reply>(before?.cursor ? `${path}&cursor=${encodeURIComponent(before.cursor)}` : path, {
      key,
    });
    const rows = rowsOf(reply, () => task.run(() => load(), true));
    return { rows: [...(before?.rows ?? []), ...rows], cursor: reply.next_cursor };
  }
  const task = useLoad(() => load(), [path, key]);
  return (
    <Card title={title}>
      <Outcome task={task} doing="Loading" failed="This list could not be read">
        {(loaded) => (
          <>
            {loaded.rows.length === 0 ? <p>{empty}</p> : <Table label={title} columns={columns} rows={loaded.rows} />}
            {loaded.cursor && (
              <div class="row">
                <button type="button" disabled={task.busy} onClick={() => task.run(() => load(loaded), true)}>
                  Show older
                </button>
              </div>
            )}
          </>
        )}
      </Outcome>
    </Card>
  );
}
