import { existsSync, statSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { protectSources } from '#export/protect-sources';
import type { FolderListing, Home } from '#shared/results/workstation';
import { STUDY_FORMAT } from '#shared/schema/study';
import { withLabelsCarried } from '#study/manual/edit-labels';
import { movedStudy, pathFrom, readStudy } from '#study/study-file';
import { contentKey } from '#workspace/content-key';
import { keepDraft, readDraft, readRecent, rememberRecent } from '#workspace/desk';
import { writeJson } from '#workspace/write-atomically';
import { EXAMPLES_FOLDER, VERSION } from '../installation';
import type { Handlers } from './handlers';

async function examples(): Promise<Home['examples']> {
  const names = (await readdir(EXAMPLES_FOLDER)).sort();
  const documents = await Promise.all(names.map((name) => readStudy(join(EXAMPLES_FOLDER, name))));
  return documents.map((document, at) => {
    const { title = '', description = '' } = document.study;
    const unsavedId = contentKey('example', names[at]);
    return { title, description, document: { ...document, path: null, unsavedId } };
  });
}

/** A name for an instrument from its file's, such as BTCUSDT, or else its folder's. */
function instrumentName(path: string): string {
  const wordOf = (name: string): string | undefined => /^\p{L}[\p{L}\p{N}_]{0,30}/u.exec(name)?.[0];
  return wordOf(basename(path)) ?? wordOf(basename(dirname(path))) ?? 'instrument';
}

async function listFolder(folder: string): Promise<FolderListing> {
  const entries = (await readdir(folder))
    .filter((name) => !name.startsWith('.') && existsSync(join(folder, name)))
    .map((name) => {
      const path = join(folder, name);
      const stats = statSync(path);
      return { name, path, isFolder: stats.isDirectory(), bytes: stats.size };
    })
    .sort(
      (a, b) =>
        Number(b.isFolder) - Number(a.isFolder) || a.name.localeCompare(b.name, 'en', { numeric: true }),
    );
  return { folder, parent: dirname(folder) === folder ? null : dirname(folder), entries };
}

export const documentHandlers = {
  home: async ({ workspace }) => ({
    version: VERSION,
    workspace: workspace.root,
    recent: (await readRecent(workspace)).filter((path) => existsSync(path)),
    examples: await examples(),
    draft: await readDraft(workspace),
  }),

  listFolder: (_services, { folder = homedir() }) => listFolder(resolve(folder)),

  async openStudy({ workspace }, { path }) {
    const document = await readStudy(path);
    await rememberRecent(workspace, path);
    return document;
  },

  async newStudy(_services, { files }) {
    const folder = dirname(files[0]);
    const instruments = {
      [instrumentName(files[0])]: { files: files.map((file) => pathFrom(folder, file)) },
    };
    // The same files find their manual labels again, even if the study was never saved.
    const unsavedId = contentKey([...files].sort());
    return { path: null, unsavedId, folder, study: { format: STUDY_FORMAT, instruments } };
  },

  async saveStudy({ workspace }, { document, path }) {
    await protectSources({ ...document, path: null }, [path]);
    const folder = dirname(path);
    const study = movedStudy(document.study, document.folder, folder);
    await withLabelsCarried(workspace, document, path, () => writeJson(path, study));
    await Promise.all([rememberRecent(workspace, path), keepDraft(workspace, null)]);
    return { path, folder, study };
  },

  keepDraft: ({ workspace }, { document }) => keepDraft(workspace, document).then(() => null),
} satisfies Partial<Handlers>;
