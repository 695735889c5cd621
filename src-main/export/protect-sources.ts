import { statSync } from 'node:fs';
import { findFiles } from '#import/files/find-files';
import type { StudyDocument } from '#shared/contract';
import { InputError } from '#shared/input-error';
import { filesOf } from '#study/study-file';

/** The same for every name of one file, whether by a link or by letter case. */
function identityOf(path: string): string | undefined {
  const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
  return stats && `${stats.dev} ${stats.ino}`;
}

/** Refuses outputs that would replace the study or a file that it reads. */
export async function protectSources(document: StudyDocument, outputs: string[]): Promise<void> {
  const entries = filesOf(document.study);
  // An instrument that is not the target may name files that are not there.
  const searches = await Promise.allSettled(entries.map((entry) => findFiles([entry], document.folder)));
  const sources = searches.flatMap((search) => (search.status === 'fulfilled' ? search.value.files : []));
  const paths = [...sources.map(({ path }) => path), ...(document.path === null ? [] : [document.path])];
  const inUse = new Set(paths.map(identityOf).filter((identity) => identity !== undefined));
  const clash = outputs.find((output) => inUse.has(identityOf(output) ?? ''));
  if (clash !== undefined)
    throw new InputError(
      `Writing ${clash} would replace one of the study's own files. Write somewhere else.`,
    );
}
