import { basename } from 'node:path';
import type { Job } from '#shared/job';
import type { Services } from '#study/services';
import { type ColumnValues, type Table, valuesBetween } from '#workspace/table';
import { CHUNK_ROWS, writeTable } from '#workspace/write-table';

/** Writes tables of the same columns one after another as one file, and returns its number of rows. */
export function saveTables({ database }: Services, tables: Table[], path: string, job: Job): Promise<number> {
  function* batches(): Generator<ColumnValues[]> {
    for (const [done, table] of tables.entries()) {
      const rows = table[0].values.length;
      for (let from = 0; from < rows; from += CHUNK_ROWS) {
        const fraction = (done + from / rows) / tables.length;
        job.report({ stage: 'export', doing: `Writing ${basename(path)}`, fraction });
        yield table.map((column) => valuesBetween(column, from, Math.min(from + CHUNK_ROWS, rows)));
      }
    }
  }
  return writeTable(database, { columns: tables[0], batches: batches() }, path, job.signal);
}
