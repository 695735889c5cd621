import type { Command } from 'commander';
import { SIZED_TYPES, type SizedType } from '#shared/bar-types';
import type { StudyDocument } from '#shared/contract';
import { countText, decimalText, percentText } from '#shared/number-text';
import { barSizingSchema } from '#shared/schema/bar-sizing';
import { barsSchema, followsFlow } from '#shared/schema/bars';
import { importSettingsSchema, instrumentSchema, simulationSchema } from '#shared/schema/instrument';
import { parseSettings } from '#shared/schema/parse-settings';
import { STUDY_FORMAT, type StudyFile } from '#shared/schema/study';
import { comparisonLines } from '../comparison-lines';
import { absolutePath, addSettingOptions, inFlagTerms, listOf } from '../options';
import { importLines, SIMULATED } from '../summary-lines';
import { withEngine } from '../with-engine';

const OUT = ['--out <file>', 'The file to write, ending in .csv or .parquet.', absolutePath] as const;

/** Makes a command take files, and returns the way to make a study of them. */
function takeFiles(command: Command): (bars?: object) => StudyDocument {
  command.argument('<files...>', 'Files, folders or quoted patterns, all of one instrument.');
  const { session, multiplier } = instrumentSchema.shape;
  const settings = addSettingOptions(command, { ...importSettingsSchema.shape, session, multiplier });
  return (bars) => {
    const study = {
      format: STUDY_FORMAT,
      instruments: { files: { files: command.args, ...settings() } },
      bars,
    };
    return { path: null, folder: process.cwd(), study: study as StudyFile };
  };
}

function addInspect(program: Command): void {
  const command = program.command('inspect').description('Import files, and account for every row.');
  const studyOf = takeFiles(command);
  command.action(() =>
    withEngine(command, async (call) => {
      const data = await call('data', { document: studyOf() });
      return {
        json: { ...data.report, simulated: data.simulated },
        lines: importLines(data),
        warnings: data.report.warnings,
      };
    }).catch(inFlagTerms),
  );
}

function addBars(program: Command): void {
  const types = barsSchema.options.map(({ shape }) => shape.type.value);
  const command = program
    .command('bars')
    .description('Build bars from files.')
    .requiredOption('--type <name>', `The type of bar. One of ${types.join(', ')}.`)
    .requiredOption(...OUT);
  const { type, ...barShape } = Object.assign({}, ...barsSchema.options.map(({ shape }) => shape));
  const barSettings = addSettingOptions(command, barShape);
  const studyOf = takeFiles(command);
  command.action((_files, { type, out }: { type: string; out: string }) =>
    withEngine(command, async (call) => {
      const document = studyOf({ type, ...barSettings() });
      const { rows } = await call('saveTable', { document, table: 'bars', out });
      const { report, study } = await call('data', { document });
      const { key, ...summary } = await call('bars', { document });
      const lines = [`Wrote ${countText(rows)} bars, from ${countText(report.ticks)} ticks, to ${out}`];
      if (followsFlow(study.bars))
        lines.push(
          `The last threshold is ${decimalText(summary.size)}, and a bound on length closed ${percentText(summary.boundShare)} of the bars.`,
        );
      return { json: { file: out, rows, ...summary }, lines, warnings: report.warnings };
    }).catch(inFlagTerms),
  );
}

function addCompare(program: Command): void {
  const command = program
    .command('compare')
    .description('Compare types of bar on the same dates, at nearly the same count.')
    .option('--types <type,…>', `Some of ${SIZED_TYPES.join(', ')}. All by default.`, listOf(SIZED_TYPES));
  const sizing = addSettingOptions(command, barSizingSchema.shape);
  const studyOf = takeFiles(command);
  command.action((_files, { types = SIZED_TYPES }: { types?: SizedType[] }) =>
    withEngine(command, async (call) => {
      const document = studyOf();
      const input = { document, types, sizing: parseSettings(barSizingSchema, sizing(), 'The command') };
      const comparison = await call('compare', input);
      const { report, simulated } = await call('data', { document });
      const lines = [...comparisonLines(comparison), ...(simulated ? [SIMULATED] : [])];
      return { json: { ...comparison, simulated }, lines, warnings: report.warnings };
    }).catch(inFlagTerms),
  );
}

function addSample(program: Command): void {
  const command = program
    .command('sample')
    .description('Write simulated trades, with a weak trend planted in them.')
    .requiredOption(...OUT);
  const simulation = addSettingOptions(command, simulationSchema.shape);
  command.action(({ out }: { out: string }) =>
    withEngine(command, async (call) => {
      const { rows } = await call('sample', { ...simulation(), out });
      return { json: { file: out, rows }, lines: [`Wrote ${countText(rows)} simulated trades to ${out}`] };
    }).catch(inFlagTerms),
  );
}

export function addFileCommands(program: Command): void {
  addInspect(program);
  addBars(program);
  addCompare(program);
  addSample(program);
}
