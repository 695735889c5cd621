import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { type SourceFile, sourceFile, unreadableFile } from '#import/files/find-files';
import { type SignalsFile, readSignals } from '#import/signals/read-signals';
import type { SignalBars } from '#quant/events/signals';
import { findTicks } from '#quant/ticks/find-ticks';
import { InputError } from '#shared/input-error';
import type { SignalsReading } from '#shared/schema/signals';
import type { LoadedStudy } from '../load-study';
import type { Stage } from '../stage-cache';
import { barsStage } from './bars-stage';

const MOST_BYTES = 2 ** 27;

export interface SignalsSource {
  file: string;
  reading: SignalsReading;
  needsSides: boolean;
  /** Where the file and its reading stand in the study. */
  paths: { file: string; reading: string };
}

/** By path. A stage's key is needed at once, at each move of a slider, so a file is read again only when it changes. */
const digests = new Map<string, { version: string; digest: string }>();

function digestOf({ path, name, bytes, version }: SourceFile): string {
  const known = digests.get(path);
  if (known?.version === version) return known.digest;
  if (bytes > MOST_BYTES)
    throw new InputError(`${name} is over 128 MB, too large for signals. Check the name.`);
  try {
    const digest = createHash('sha256').update(readFileSync(path)).digest('hex');
    digests.set(path, { version, digest });
    return digest;
  } catch (error) {
    throw unreadableFile(path, error);
  }
}

/** An error of the import, with its setting's path in the study and without the flag that only instruments have. */
function inStudy(error: unknown, { paths }: SignalsSource): unknown {
  if (!(error instanceof InputError)) return error;
  if (error.setting === undefined || error.setting === 'files')
    return new InputError(error.message, paths.file);
  const setting = `${paths.reading}.${error.setting}`;
  return new InputError(error.message.replace(/Set "[\w.]+" \(--[^)]*\)/, `Set ${setting}`), setting);
}

function findFile(folder: string, source: SignalsSource): { file: SourceFile; digest: string } {
  try {
    const file = sourceFile(resolve(folder, source.file));
    return { file, digest: digestOf(file) };
  } catch (error) {
    throw inStudy(error, source);
  }
}

/** A file's signals, with what is needed to place them on the study's bars. */
export function signalsStage(
  loaded: LoadedStudy,
  source: SignalsSource,
): Stage<SignalsFile & { bars: SignalBars }> {
  const { services, document, report, ticks } = loaded;
  const { file, digest } = findFile(document.folder, source);
  const { timeZone, dateOrder, symbol, columns } = source.reading;
  const settings = { timeZone, dateOrder, symbol, columns };
  const request = { settings, needsSides: source.needsSides, dataZone: report.timeZone };
  const read = services.cache.stage({
    name: `signals file ${source.paths.file}`,
    inputs: [digest, file.name, request],
    compute: ({ signal }) =>
      readSignals(services, { ...request, file, signal }).catch((error) =>
        Promise.reject(inStudy(error, source)),
      ),
  });
  const barred = barsStage(loaded);
  return services.cache.stage({
    name: `signals ${source.paths.file}`,
    inputs: [read.key, barred.key],
    async compute(job) {
      const signals = await read.get(job);
      const { openTime, closeTime, lastTick } = (await barred.get(job)).bars;
      const lastTicks = findTicks(lastTick);
      await ticks.pass({ ...lastTicks, signal: job.signal });
      return { ...signals, bars: { openTime, closeTime, lastTickTime: lastTicks.found.time } };
    },
  });
}
