import { bytesText } from '#shared/bytes-text';
import type { ImportedEntry, WorkspaceUsage } from '#shared/results/workspace';
import { dialogs } from './dialogs.svelte';
import { call } from './engine';
import { studies } from './studies.svelte';

const UNTOUCHED = 'Your own files, unsaved work and the record of looks are not touched.';

/** What the workspace holds, and the freeing of its space. */
class Workspace {
  usage = $state.raw<WorkspaceUsage>();
  #hasRemoved = false;

  get sizeText(): string {
    return this.usage ? bytesText(this.usage.bytes.imports + this.usage.bytes.cache) : '';
  }

  async measure(): Promise<void> {
    this.usage = await call('workspace', {});
  }

  open(): Promise<void> {
    dialogs.showsWorkspace = true;
    return this.measure();
  }

  /** The open study is made again only now, so that the dialog shows what a removal freed. */
  close(): void {
    dialogs.showsWorkspace = false;
    if (this.#hasRemoved) studies.session?.pipeline.startOver();
    this.#hasRemoved = false;
  }

  clearCache(): Promise<void> {
    const text = 'Ticks are joined again when they are next needed, and models must be trained again.';
    return this.#confirm('Clear the cache?', text, 'Clear', () => call('clearCache', {}));
  }

  remove({ id, name }: ImportedEntry): Promise<void> {
    const text =
      'Its copies go, also those of files that have since changed. A study that uses it reads its files again.';
    return this.#confirm(`Remove the import "${name}"?`, text, 'Remove', () =>
      call('removeImports', { imports: [id] }),
    );
  }

  async #confirm(
    title: string,
    text: string,
    answer: string,
    remove: () => Promise<WorkspaceUsage>,
  ): Promise<void> {
    if (!(await dialogs.ask({ title, text: `${text} ${UNTOUCHED}`, answers: [answer] }))) return;
    this.#hasRemoved = true;
    this.usage = await remove();
  }
}

export const workspace = new Workspace();
