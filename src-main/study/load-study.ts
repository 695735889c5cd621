import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { type ImportedInstrument, importInstrument } from '#import/import-instrument';
import { previewFiles } from '#import/preview-files';
import type { Market } from '#quant/bars/bar-rule';
import type { StudyDocument } from '#shared/contract';
import { InputError } from '#shared/input-error';
import type { Job } from '#shared/job';
import type { DataSummary, FilePreview, ImportReport } from '#shared/results/data';
import type { Instrument, Simulation } from '#shared/schema/instrument';
import { instrumentsInUse } from '#shared/schema/instruments-in-use';
import { parseStudy } from '#shared/schema/parse-study';
import { touch } from '#workspace/cache-folder';
import { cacheKey } from '#workspace/content-key';
import { recordOrigin } from '#workspace/imported-instruments';
import { TickSource } from '#workspace/tick-source';
import { fillDefaults, isShort } from './fill-defaults';
import { type ManualLabels, loadManualLabels } from './manual/study-edits';
import { SIMULATED_SYMBOL, writeSample } from './sample-file';
import type { Services } from './services';

export interface LoadedInstrument {
  report: ImportReport;
  ticks: TickSource;
  ticksKey: string;
  market: Market;
}

/** A checked study whose ticks are imported: what every stage starts from. Its own ticks are the target's. */
export interface LoadedStudy extends DataSummary, LoadedInstrument {
  services: Services;
  document: StudyDocument;
  /** The target, and each instrument that a formula or `informative` names. */
  instruments: Record<string, LoadedInstrument>;
  manual: ManualLabels;
}

async function simulatedFile(
  { workspace, database }: Services,
  simulation: Simulation,
  job: Job,
): Promise<string> {
  const path = join(workspace.cache, `simulated-${cacheKey(simulation).slice(0, 12)}.parquet`);
  if (!existsSync(path)) await writeSample(database, simulation, path, job);
  return path;
}

/** Rethrows an error of the import with its setting's path in the study. */
function inInstrument(name: string): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(error.message, `instruments.${name}.${error.setting ?? 'files'}`);
  };
}

function importOnce(
  services: Services,
  name: string,
  instrument: Instrument,
  folder: string,
  job: Job,
): Promise<ImportedInstrument> {
  const { files = [], simulated, multiplier, ...settings } = instrument;
  return services.jobs
    .join(cacheKey('import', files, simulated, folder, settings), job, async (shared) => {
      const sources = simulated ? [await simulatedFile(services, simulated, shared)] : files;
      const imported = await importInstrument(services, { files: sources, folder, settings }, shared);
      await touch(imported.tickFile);
      await recordOrigin(services.workspace, {
        name,
        sources: sources.map((source) => resolve(folder, source)),
        files: imported.report.files,
        tickFile: basename(imported.tickFile),
      });
      return imported;
    })
    .catch(inInstrument(name));
}

export async function previewStudy(
  services: Services,
  { study, folder }: StudyDocument,
  job: Job,
): Promise<FilePreview | null> {
  const { instruments, target } = parseStudy(study);
  const { files, ...settings } = instruments[target];
  return files ? previewFiles(services, { files, folder, settings }, job).catch(inInstrument(target)) : null;
}

async function loadInstrument(
  services: Services,
  name: string,
  instrument: Instrument,
  folder: string,
  job: Job,
): Promise<LoadedInstrument> {
  const { key, report, index, tickFile } = await importOnce(services, name, instrument, folder, job);
  return {
    report,
    ticks: new TickSource(services.segments, tickFile, index),
    ticksKey: key,
    market: {
      kind: report.kind,
      session: instrument.session ?? report.session,
      multiplier: instrument.multiplier,
    },
  };
}

export async function loadStudy(
  services: Services,
  document: StudyDocument,
  job: Job,
  wanted: 'inUse' | 'all' = 'inUse',
): Promise<LoadedStudy> {
  const study = parseStudy(document.study);
  const instruments: LoadedStudy['instruments'] = {};
  // One at a time, since an import may take all the threads and the database's memory.
  for (const name of wanted === 'all' ? Object.keys(study.instruments) : instrumentsInUse(study))
    instruments[name] = await loadInstrument(services, name, study.instruments[name], document.folder, job);
  const target = instruments[study.target];
  const shortData =
    (!study.bars || !study.events) && (await isShort(target.ticks, target.market.session, job.signal));
  return {
    ...target,
    services,
    document,
    instruments,
    shortData,
    manual: await loadManualLabels(services.workspace, document),
    study: fillDefaults(study, instruments, shortData),
    simulated: Object.values(instruments).some(({ report }) => report.symbol === SIMULATED_SYMBOL),
  };
}
