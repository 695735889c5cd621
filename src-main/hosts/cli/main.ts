#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { VERSION } from '#engine/installation';
import { InputError } from '#shared/input-error';
import { addExploreCommand } from './commands/explore';
import { addFileCommands } from './commands/files';
import { addStudyCommands } from './commands/study';
import { addWorkspaceCommand } from './commands/workspace';
import { addWorkstationCommands } from './commands/workstation';
import { oneLine } from './one-line';
import { addGlobalOptions } from './options';

const EXIT = { failure: 1, badInput: 2, interrupted: 130 };

function exitCodeFor(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT.badInput;
  if (error instanceof InputError) {
    console.error(`error: ${oneLine(error.message)}`);
    return EXIT.badInput;
  }
  if (error instanceof Error && error.name === 'AbortError') {
    console.error('Cancelled.');
    return EXIT.interrupted;
  }
  console.error(error);
  return EXIT.failure;
}

const program = new Command('tickwright')
  .description('Turns tick files into bars, labelled data sets and trained models.')
  .version(VERSION)
  .exitOverride()
  .configureHelp({ showGlobalOptions: true })
  .configureOutput({ outputError: (message, write) => write(`${oneLine(message)}\n`) });
addGlobalOptions(program);
addWorkstationCommands(program);
addFileCommands(program);
addStudyCommands(program);
addExploreCommand(program);
addWorkspaceCommand(program);

program.parseAsync().catch((error: unknown) => {
  process.exitCode = exitCodeFor(error);
});
