import { sum } from 'd3-array';
import { didYouMean } from '#shared/did-you-mean';
import { InputError } from '#shared/input-error';
import type { WorkspaceUsage } from '#shared/results/workspace';
import { CACHE_LIMIT_BYTES } from '#workspace/cache-folder';
import { type ImportedInstrument, importedInstruments } from '#workspace/imported-instruments';
import { ownFiles } from '#workspace/own-files';
import { removeFiles } from '#workspace/removal';
import type { Workspace } from '#workspace/workspace';
import type { Handlers } from './handlers';

async function usageOf(workspace: Workspace): Promise<WorkspaceUsage> {
  const bytesIn = async (folder: string): Promise<number> =>
    sum(await ownFiles(folder), ({ bytes }) => bytes);
  return {
    folder: workspace.root,
    bytes: { imports: await bytesIn(workspace.imports), cache: await bytesIn(workspace.cache) },
    cacheLimit: CACHE_LIMIT_BYTES,
    imports: (await importedInstruments(workspace)).map(({ paths, ...entry }) => entry),
  };
}

function instrumentCalled(wanted: string, instruments: ImportedInstrument[]): ImportedInstrument {
  const found = instruments.filter(({ id, name }) => id === wanted || name === wanted);
  if (found.length === 1) return found[0];
  if (found.length > 1) {
    const ids = found.map(({ id }) => id).join(', ');
    throw new InputError(`Several imports are named "${wanted}". Give the id of one: ${ids}.`);
  }
  const names = instruments.map(({ name }) => name);
  throw new InputError(
    `No import is named "${wanted}". ${names.length > 0 ? didYouMean(wanted, names) : ''}`,
  );
}

export const workspaceHandlers = {
  workspace: ({ workspace }) => usageOf(workspace),

  async clearCache({ workspace }) {
    const files = await ownFiles(workspace.cache);
    await removeFiles(
      workspace,
      files.map(({ path }) => path),
    );
    return usageOf(workspace);
  },

  async removeImports({ workspace }, { imports }) {
    const instruments = await importedInstruments(workspace);
    const chosen =
      imports === 'all' ? instruments : imports.map((wanted) => instrumentCalled(wanted, instruments));
    await removeFiles(
      workspace,
      chosen.flatMap(({ paths }) => paths),
    );
    return usageOf(workspace);
  },
} satisfies Partial<Handlers>;
