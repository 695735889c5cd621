import { type Command, Option } from 'commander';
import { type CallInput, inputSchemas } from '#shared/contract';
import { absolutePath } from '../options';
import { runLines } from '../summary-lines';
import { withEngine } from '../with-engine';

function studyCommand(program: Command, name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .argument('<study>', 'The study file.', absolutePath)
    .requiredOption('--out <folder>', 'The folder to write to.', absolutePath);
}

function addRun(program: Command): void {
  const { until, format } = inputSchemas.run.shape;
  const command = studyCommand(program, 'run', 'Run a study, and write its tables and its report.')
    .addOption(new Option('--until <stage>', 'Stop after this stage.').choices(until.unwrap().options))
    .addOption(
      new Option('--format <format>', 'The format of the tables. Parquet by default.').choices(
        format.unwrap().options,
      ),
    )
    .option('--final', 'Also score the locked test part. Each such look is recorded.');
  command.action((path: string, options: Omit<CallInput<'run'>, 'document'>) =>
    withEngine(command, async (call) => {
      const { report } = await call('run', { document: await call('openStudy', { path }), ...options });
      return {
        json: report,
        lines: [...runLines(report), `Wrote the tables and report.html to ${options.out}`],
        warnings: report.warnings,
      };
    }),
  );
}

function addExport(program: Command): void {
  const command = studyCommand(
    program,
    'export',
    'Write a trained model as ONNX, with its manifest and a self-test.',
  ).requiredOption('--model <name>', "The model's name in the study.");
  command.action((path: string, { model, out }: { model: string; out: string }) =>
    withEngine(command, async (call) => {
      const document = await call('openStudy', { path });
      const { files } = await call('exportModel', { document, model, out });
      const { warnings } = (await call('data', { document })).report;
      return { json: { files }, lines: files.map((file) => `Wrote ${file}`), warnings };
    }),
  );
}

export function addStudyCommands(program: Command): void {
  addRun(program);
  addExport(program);
}
