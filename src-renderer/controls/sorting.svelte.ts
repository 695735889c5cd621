export type Cell = number | string | null;

const collator = new Intl.Collator('en', { numeric: true });

/** The column that a table is sorted by. Its header steps through rising, falling and unsorted. */
export class Sorting {
  by = $state.raw<{ column: string; descending: boolean }>();

  step(column: string): void {
    if (this.by?.column !== column) this.by = { column, descending: false };
    else this.by = this.by.descending ? undefined : { column, descending: true };
  }

  /** Ties keep their order, and missing values come last. */
  sorted<Row>(rows: Row[], cellOf: (row: Row, column: string) => Cell): Row[] {
    const { by } = this;
    if (!by) return rows;
    return [...rows].sort((oneRow, otherRow) => {
      const [one, other] = [cellOf(oneRow, by.column), cellOf(otherRow, by.column)];
      if (one === null || other === null) return Number(one === null) - Number(other === null);
      const order = typeof one === 'number' ? one - Number(other) : collator.compare(one, String(other));
      return by.descending ? -order : order;
    });
  }
}
