import { flagOf } from '#shared/flag-of';
import quote from 'shell-quote/quote';
import { importSettingsSchema, simulationSchema } from '#shared/schema/instrument';
import { resolvePath } from './paths';
import type { Session } from './session.svelte';

const SAMPLE_FILE = 'sample.csv';
const LAST_TABLE = { bars: 'bars', labels: 'labels', features: 'dataset', models: undefined } as const;

function flags(options: Record<string, unknown>): string[] {
  return Object.entries(options).flatMap(([key, value]) => {
    if (value === undefined) return [];
    const text =
      typeof value === 'object'
        ? Object.entries(value ?? {})
            .map((pair) => pair.join('='))
            .join(',')
        : String(value);
    return [flagOf(key), text];
  });
}

function fileArguments({ editor }: Session, instrument: Session['instrument']): string[] {
  const settings = Object.entries(instrument).filter(([key]) => key in importSettingsSchema.shape);
  const paths = (instrument.files ?? []).map((file) => resolvePath(editor.document.folder, file));
  return [...paths, ...flags(Object.fromEntries(settings))];
}

function dataArguments(session: Session, instrument: Session['instrument']): string[] {
  const { simulated } = instrument;
  if (simulated) return ['sample', ...flags({ ...simulationSchema.parse(simulated), out: SAMPLE_FILE })];
  return ['inspect', ...fileArguments(session, instrument)];
}

function exploreOptions({ exploration }: Session): Record<string, unknown> {
  const { tab, source, picked, lags, sql } = exploration;
  const columns = picked.length > 0 ? picked.join() : undefined;
  if (tab === 'sql') return { sql };
  if (tab === 'scatter') return { of: source, show: 'correlations', columns };
  if (tab === 'autocorrelation' || tab === 'lags') return { of: source, show: tab, columns, lags: lags[tab] };
  return { of: source, show: tab };
}

function stageArguments(session: Session): string[] {
  const { stage, editor, exports } = session;
  if (stage === 'data') return dataArguments(session, session.shown.instrument);
  if (stage === 'explore') return ['explore', editor.document.path ?? '', ...flags(exploreOptions(session))];
  const options =
    stage === 'export' ? { until: exports.until, format: exports.format } : { until: LAST_TABLE[stage] };
  return ['run', editor.document.path ?? '', ...flags({ out: `${editor.name}-results`, ...options })];
}

/** The command that does the work of the stage in view, quoted for a POSIX shell. */
export function commandLine(session: Session): string {
  return quote(['tickwright', ...stageArguments(session)]);
}

/** The command that prints the Bars panel's comparison. Simulated trades are written to a file first. */
export function compareCommandLine(session: Session): string {
  const { instrument, lab } = session;
  const options = flags({
    session: instrument.session,
    multiplier: instrument.multiplier,
    types: lab.compared.join(),
    ...lab.sizing,
  });
  const files = instrument.simulated ? [SAMPLE_FILE] : fileArguments(session, instrument);
  const compare = quote(['tickwright', 'compare', ...files, ...options]);
  return instrument.simulated
    ? `${quote(['tickwright', ...dataArguments(session, instrument)])} && ${compare}`
    : compare;
}
