import { statSync } from 'node:fs';
import { dirname } from 'node:path';
import { type Search, findFiles, searchOf } from '#import/files/find-files';
import type { StudyDocument } from '#shared/contract';
import { InputError } from '#shared/input-error';
import { LABELS_ENDING, labelsFileBeside } from '#study/manual/labels-file';
import { filesOf, pathFrom } from '#study/study-file';

/** The same for every name of one file, whether by a link or by letter case. */
function identityOf(path: string): string | undefined {
  const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
  return stats && `${stats.dev} ${stats.ino}`;
}

/** The output, and the folders above it, may not be there yet. */
function wouldFind({ root, finds }: Search, output: string): boolean {
  const searched = identityOf(root);
  for (let folder = dirname(output); searched !== undefined; folder = dirname(folder)) {
    if (identityOf(folder) === searched) return finds(pathFrom(folder, output));
    if (folder === dirname(folder)) break;
  }
  return false;
}

function refuseFutureInputs(entry: string, folder: string, outputs: string[]): void {
  const search = searchOf(entry, folder);
  const found = search && outputs.find((output) => wouldFind(search, output));
  if (found !== undefined)
    throw new InputError(
      `${found} would be read as data next time, since the files are given as "${entry}". Write somewhere else.`,
    );
}

/** Refuses outputs that would replace the study, a file that it reads, or manual labels, or would become its data. */
export async function protectSources(document: StudyDocument, outputs: string[]): Promise<void> {
  const reserved = outputs.find((output) => output.toLowerCase().endsWith(LABELS_ENDING));
  if (reserved !== undefined)
    throw new InputError(
      `Names that end in ${LABELS_ENDING} are kept for manual labels. Give ${reserved} another.`,
    );
  const entries = filesOf(document.study);
  // An instrument that is not in use may name files that are not there.
  const searches = await Promise.allSettled(entries.map((entry) => findFiles([entry], document.folder)));
  const sources = searches.flatMap((search) => (search.status === 'fulfilled' ? search.value.files : []));
  const paths = [
    ...sources.map(({ path }) => path),
    ...(document.path === null ? [] : [document.path, labelsFileBeside(document.path)]),
  ];
  const inUse = new Set(paths.map(identityOf).filter((identity) => identity !== undefined));
  const clash = outputs.find((output) => inUse.has(identityOf(output) ?? ''));
  if (clash !== undefined)
    throw new InputError(
      `Writing ${clash} would replace one of the study's own files. Write somewhere else.`,
    );
  for (const [at, entry] of entries.entries())
    if (searches[at].status === 'fulfilled') refuseFutureInputs(entry, document.folder, outputs);
}
