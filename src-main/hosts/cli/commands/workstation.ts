import { once } from 'node:events';
import type { Command } from 'commander';
import { createEngine } from '#engine/engine';
import { findElectron, runWindow } from '../electron-window';
import { type GlobalOptions, absolutePath, wholeNumber } from '../options';
import { print, stopSignal } from '../with-engine';

interface StartOptions extends GlobalOptions {
  example?: boolean;
  port?: number;
}

async function serve(study: string | undefined, command: Command): Promise<void> {
  const { workspace, threads, memory, example, port = 0 } = command.optsWithGlobals<StartOptions>();
  const { startServer } = await import('../../browser/server');
  const engine = await createEngine({ workspace, threads, memory });
  try {
    if (study) await engine.call('openStudy', { path: study });
    const stopped = once(stopSignal(), 'abort');
    const { url, close } = await startServer(engine.call, port);
    if (study) url.searchParams.set('study', study);
    else if (example) url.searchParams.set('example', '1');
    console.error('Open this address in a browser, and press Ctrl-C to stop:');
    print(command, { json: { url }, lines: [url.href] });
    await stopped;
    await close();
  } finally {
    await engine.close();
  }
}

async function open(study: string | undefined, command: Command): Promise<void> {
  const { workspace, threads, memory, example } = command.optsWithGlobals<StartOptions>();
  // A study or workspace that cannot be opened is reported here, as for any other command.
  const engine = await createEngine({ workspace });
  if (study) await engine.call('openStudy', { path: study });
  await engine.close();

  const electron = findElectron();
  if ('missing' in electron) {
    console.error(`There is no ${electron.missing}, so the workstation is served to a browser instead.`);
    return serve(study, command);
  }
  process.exitCode = await runWindow(
    electron.path,
    { study, example, workspace, threads, memory },
    stopSignal(),
  );
}

export function addWorkstationCommands(program: Command): void {
  const startCommand = (name: string, description: string, action: typeof serve): Command =>
    program
      .command(name)
      .description(description)
      .argument('[study]', 'A study file to start with.', absolutePath)
      .option('--example', 'Start with the simulated sample study.')
      .action((study: string | undefined, _options: unknown, command: Command) => action(study, command));
  startCommand('open', 'Open the workstation in a window.', open);
  startCommand(
    'serve',
    'Serve the workstation to a browser on this machine, or through an SSH tunnel.',
    serve,
  ).option('--port <number>', 'The port to listen on. Any free one by default.', wholeNumber(0, 65_535));
}
