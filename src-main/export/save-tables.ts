import { basename } from 'node:path';
import type { Job } from '#shared/job';
import type { Services } from '#study/services';
import type { ColumnValues, Table } from '#workspace/table';
import { writeTable } from '#workspace/write-table';

/** Writes tables of the same columns one after another as one file, and returns its number of rows. */
export function saveTables({ database }: Services, tables: Table[], path: string, job: Job): Promise<number> {
  function* batches(): Generator<ColumnValues[]> {
    for (const [done, table] of tables.entries()) {
      job.report({ stage: 'export', doing: `Writing ${basename(path)}`, fraction: done / tables.length });
      yield table.map(({ values }) => values);
    }
  }
  return writeTable(database, { columns: tables[0], batches: batches() }, path, job.signal);
}
