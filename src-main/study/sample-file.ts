import { simulateTrades } from '#quant/simulator/simulate-trades';
import type { Job } from '#shared/job';
import type { Simulation } from '#shared/schema/instrument';
import type { Database } from '#workspace/database';
import type { ColumnHead, ColumnValues } from '#workspace/table';
import { writeTable } from '#workspace/write-table';

/** The symbol by which a sample is still known as simulated once it is a file like any other. */
export const SIMULATED_SYMBOL = 'SIMULATED';

const COLUMNS: ColumnHead[] = [
  { name: 'time', type: 'time', description: 'When the trade was made.' },
  { name: 'price', type: 'number', description: 'Its price.' },
  { name: 'size', type: 'number', description: 'Its size.' },
  { name: 'side', type: 'text', words: ['sell', 'buy'], description: 'The aggressor.' },
  { name: 'symbol', type: 'text', words: [SIMULATED_SYMBOL], description: 'Marks the trade as simulated.' },
];

/** Writes simulated trades as CSV or Parquet, and returns their number. */
export function writeSample(
  database: Database,
  simulation: Simulation,
  path: string,
  job: Job,
): Promise<number> {
  function* batches(): Generator<ColumnValues[]> {
    let rows = 0;
    for (const { time, price, size, side } of simulateTrades(simulation)) {
      yield [time, price, size, side.map((sign) => Math.max(0, sign)), new Uint8Array(time.length)];
      rows += time.length;
      job.report({ stage: 'data', doing: 'Simulating trades', fraction: rows / simulation.rows });
    }
  }
  return writeTable(database, { columns: COLUMNS, batches: batches() }, path, job.signal);
}
