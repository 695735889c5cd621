import { pathToFileURL } from 'node:url';
import { CLI, getReady } from './ready.js';

getReady();
// npm has moved to the project's folder, and the user's paths are relative to where they typed the command.
process.chdir(process.env.INIT_CWD ?? '.');
if (process.argv.length === 2) process.argv.push('open', '--example');
await import(pathToFileURL(CLI).href);
