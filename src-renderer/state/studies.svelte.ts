import type { StudyDocument } from '#shared/contract';
import type { StageName } from '#shared/job';
import type { Home } from '#shared/results/workstation';
import { attempt } from './attempt';
import { dialogs } from './dialogs.svelte';
import { keepDraft, studyName } from './editor.svelte';
import { call } from './engine';
import { notices } from './notices.svelte';
import { Session } from './session.svelte';

/** Opens, saves and closes studies. One is open at a time; with none, the first screen shows. */
class Studies {
  home = $state.raw<Home>();
  session = $state.raw<Session>();
  isStarting = $state(true);

  /** Opens what the page's address names. */
  async start(query: URLSearchParams): Promise<void> {
    try {
      const { examples } = (this.home = await call('home', {}));
      const path = query.get('study');
      if (path) await this.open(path);
      else if (query.has('example')) await this.openExample(examples[0].document);
    } finally {
      this.isStarting = false;
    }
  }

  async create(files?: string[]): Promise<void> {
    files ??= await dialogs.pickPaths({ kind: 'files', title: 'Pick tick files' });
    if (files.length > 0) await this.#enter(await call('newStudy', { files }), false, 'data');
  }

  async open(path?: string): Promise<void> {
    path ??= (await dialogs.pickPaths({ kind: 'file', title: 'Open a study', extension: 'json' }))[0];
    if (path) await this.#enter(await call('openStudy', { path }), true, 'bars');
  }

  openExample(document: StudyDocument): Promise<void> {
    return this.#enter(document, true, 'bars');
  }

  restore(draft: StudyDocument): Promise<void> {
    return this.#enter(draft, false, 'bars');
  }

  async discardDraft(): Promise<void> {
    await call('keepDraft', { document: null });
    this.home = await call('home', {});
  }

  /** Resolves to whether the study was saved. */
  async save({ askWhere } = { askWhere: false }): Promise<boolean> {
    if (!this.session) return false;
    const { editor } = this.session;
    const { path } = editor.document;
    const folder = editor.userFolder;
    const name = `${editor.name}.study.json`;
    const [chosen] =
      path && !askWhere
        ? [path]
        : await dialogs.pickPaths({ kind: 'save', title: 'Save the study', folder, name, extension: 'json' });
    if (chosen) await editor.saveTo(chosen);
    return Boolean(chosen);
  }

  async close(): Promise<void> {
    if (!(await this.#leave())) return;
    this.session = undefined;
    this.home = await call('home', {});
  }

  async #enter(document: StudyDocument, isSaved: boolean, stage: StageName): Promise<void> {
    const draft = this.session ? undefined : this.home?.draft;
    if (!(await this.#leave())) return;
    this.session = new Session(document, isSaved, stage);
    // There is one draft, and this study is about to take its place.
    if (!draft || draft === document) return;
    notices.show({
      text: `Unsaved work on "${studyName(draft)}" is lost unless you restore it.`,
      action: { label: 'Restore', run: () => void attempt(() => this.restore(draft)) },
    });
  }

  /** Resolves to false if the user would rather stay. */
  async #leave(): Promise<boolean> {
    if (!this.session) return true;
    const { editor, pipeline } = this.session;
    if (editor.isDirty) {
      const answer = await dialogs.ask({
        title: `Save "${editor.name}"?`,
        text: 'Its changes are lost if you discard them.',
        answers: ['Discard', 'Save'],
      });
      if (answer === 'Discard') keepDraft(null);
      else if (answer === undefined || !(await this.save())) return false;
    }
    pipeline.close();
    return true;
  }
}

export const studies = new Studies();
