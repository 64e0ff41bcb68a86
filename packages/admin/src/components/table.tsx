import type { ComponentChildren } from "preact";

export interface Column<Row> {
  readonly title: string;
  cell(row: Row): ComponentChildren;
  readonly isNumber?: boolean;
}

interface Props<Row> {
  readonly label: string;
  readonly columns: readonly (Column<Row> | false)[];
  /** Undefined until they have come. */
  readonly rows: readonly Row[] | undefined;
  /** Shown in place of a table with no rows. */
  readonly empty?: string;
  /** Needed where a row has state of its own, such as an open question, and the rows may change under it. */
  keyOf?(row: Row): string | number;
}

export function Table<Row>({ label, columns, rows, empty, keyOf }: Props<Row>) {
  if (!rows) return null;
  if (rows.length === 0) return <p class="empty">{empty}</p>;

  const shown = columns.filter((column) => column !== false);
  const classOf = ({ isNumber }: Column<Row>) => (isNumber ? "number" : undefined);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll a wide table
    <div class="table" tabIndex={0}>
      <table aria-label={label}>
        <thead>
          <tr>
            {shown.map((column) => (
              <th key={column.title} class={classOf(column)}>
                {column.title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={keyOf?.(row) ?? index}>
              {shown.map((column) => (
                <td key={column.title} class={classOf(column)}>
                  {column.cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
