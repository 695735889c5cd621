import type { DuckDBConnection } from '@duckdb/node-api';
import type { Job } from '#shared/job';
import type { ImportReport } from '#shared/results/data';
import type { ImportSettings } from '#shared/schema/instrument';
import type { TickIndex } from '#workspace/tick-file';
import type { FileCopy } from '../copy/file-copy';
import { LAYOUTS } from '../layouts';
import { settingError } from '../setting-error';
import { importReport, seriesFacts } from './import-report';
import { joinCopies } from './overlaps';
import { showsSpikes, writeTicks } from './write-ticks';

export interface MergedTicks {
  report: ImportReport;
  index: TickIndex;
}

/** Writes the copies of an instrument's files as one tick file at `path`, and accounts for every row. */
export async function mergeCopies(
  connection: DuckDBConnection,
  { copies, path, ...settings }: { copies: FileCopy[]; path: string } & Pick<ImportSettings, 'spikes'>,
  job: Job,
): Promise<MergedTicks> {
  const facts = seriesFacts(copies);
  const pieces = await joinCopies(connection, copies);
  const given = settings.spikes ?? LAYOUTS[facts.layout].spikes;
  const spikesFound = given === undefined && (await showsSpikes(connection, pieces));
  const spikes = given ?? (spikesFound ? 'on' : 'off');
  const { index, ...setAside } = await writeTicks(connection, { pieces, spikes, path }, job);
  if (index.segments.length === 0)
    throw settingError('The vendor flags every trade as suspicious.', 'spikes', 'off');
  return { index, report: importReport({ ...facts, ...setAside, copies, pieces, spikes, spikesFound }) };
}
