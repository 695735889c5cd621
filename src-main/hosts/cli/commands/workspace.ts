import type { Command } from 'commander';
import { bytesText } from '#shared/bytes-text';
import { countText } from '#shared/number-text';
import type { ImportedEntry, WorkspaceUsage } from '#shared/results/workspace';
import { oneLine } from '../one-line';
import { withEngine } from '../with-engine';

interface WorkspaceOptions {
  clearCache?: boolean;
  remove?: string[];
  removeAll?: boolean;
}

function importLine({ id, name, sources, copies, bytes }: ImportedEntry): string {
  const more = sources.length > 1 ? ` and ${countText(sources.length - 1)} more` : '';
  const from = sources.length > 0 ? `, from ${sources[0]}${more}` : '';
  const counted = `${countText(copies)} ${copies === 1 ? 'copy' : 'copies'}`;
  return `  ${id} ${bytesText(bytes).padStart(9)}  ${oneLine(`${name}: ${counted}${from}`)}`;
}

function usageLines({ folder, bytes, cacheLimit, imports }: WorkspaceUsage): string[] {
  return [
    `Workspace  ${folder}`,
    `Cache      ${bytesText(bytes.cache)}, of at most ${bytesText(cacheLimit)}`,
    `Imports    ${bytesText(bytes.imports)}`,
    ...imports.map(importLine),
  ];
}

export function addWorkspaceCommand(program: Command): void {
  const command = program
    .command('workspace')
    .description('Show what the workspace holds, and free its space. Your own files are never touched.')
    .option('--clear-cache', 'Remove the joined ticks, stored results and trained models.')
    .option('--remove <imports...>', 'Remove the copies of these imports, by name or id.')
    .option('--remove-all', 'Remove the copies of every import.');
  command.action(({ clearCache, remove, removeAll }: WorkspaceOptions) =>
    withEngine(command, async (call) => {
      const imports = removeAll ? 'all' : remove;
      if (imports) await call('removeImports', { imports });
      const usage = await call(clearCache ? 'clearCache' : 'workspace', {});
      return { json: usage, lines: usageLines(usage) };
    }),
  );
}
