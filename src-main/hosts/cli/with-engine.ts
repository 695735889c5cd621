import type { Command } from 'commander';
import { createEngine } from '#engine/engine';
import type { Call } from '#shared/contract';
import type { GlobalOptions } from './options';
import { progressBar } from './progress-bar';

/** What a command has to say: `json` for programs, `lines` for people, and warnings for both. */
export interface Output {
  json: unknown;
  lines: string[];
  warnings?: string[];
}

/** Aborts on the first Ctrl-C or request to stop. A second one ends the process at once. */
export function stopSignal(): AbortSignal {
  const controller = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => controller.abort());
  return controller.signal;
}

export function print(command: Command, { json, lines, warnings = [] }: Output): void {
  for (const warning of warnings) console.error(`warning: ${warning}`);
  console.log(
    command.optsWithGlobals<GlobalOptions>().json ? JSON.stringify(json, null, 2) : lines.join('\n'),
  );
}

/** Runs a command's calls on an engine of its own, with progress and cancel, and prints the outcome. */
export async function withEngine(command: Command, work: (call: Call) => Promise<Output>): Promise<void> {
  const { workspace, threads, memory } = command.optsWithGlobals<GlobalOptions>();
  const engine = await createEngine({ workspace, threads, memory, oneShot: true });
  const { report, stop } = progressBar();
  const signal = stopSignal();
  try {
    print(command, await work((name, input) => engine.call(name, input, { signal, report })).finally(stop));
  } finally {
    await engine.close();
  }
}
