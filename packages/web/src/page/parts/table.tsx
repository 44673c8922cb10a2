import { type ComponentChildren, Fragment, type VNode } from "preact";

export interface Column {
  name: string;
  /** In place of the plain heading, as for sorting. */
  heading?: VNode;
  /** `wide` for sentences, `quiet` for a date. */
  look?: "wide" | "quiet";
}

export interface TableRow {
  key?: string;
  cells: ComponentChildren[];
  /** Shown under the row, across all columns. */
  below?: ComponentChildren;
}

/** On a narrow screen each row becomes a block, and each cell is labelled with its column. */
export const Table = ({ label, columns, rows }: { label: string; columns: Column[]; rows: TableRow[] }): VNode => (
  <section aria-label={label}>
    <table>
      <thead>
        <tr>{columns.map(({ name, heading }) => heading ?? <th>{name}</th>)}</tr>
      </thead>
      <tbody>
        {rows.map(({ key, cells, below }) => (
          <Fragment key={key}>
            <tr>
              {columns.map(({ name, look }, index) => (
                <td class={look} data-label={name}>
                  {cells[index]}
                </td>
              ))}
            </tr>
            {below && (
              <tr class="below">
                <td colSpan={columns.length}>{below}</td>
              </tr>
            )}
          </Fragment>
        ))}
      </tbody>
    </table>
  </section>
);
