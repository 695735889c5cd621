import type { TableName } from '#shared/contract';
import type { Job } from '#shared/job';
import { countText } from '#shared/number-text';
import type { Written } from '#shared/results/workstation';
import type { EventFilter } from '#shared/schema/event-filter';
import { activity, Task } from './activity.svelte';
import { dialogs } from './dialogs.svelte';
import type { Editor } from './editor.svelte';
import { call } from './engine';
import { notices } from './notices.svelte';
import { resolvePath } from './paths';
import type { Training } from './training.svelte';

/** Writes a study's results where the user says, and lists what was written. */
export class Exports {
  format = $state<'parquet' | 'csv'>('parquet');
  until = $state<TableName>();
  /** The latest first. */
  written = $state.raw<string[]>([]);

  constructor(
    private readonly editor: Editor,
    private readonly training: Training,
  ) {}

  async writeRun(): Promise<void> {
    const out = await this.#pickFolder('Write the tables and report into', `${this.editor.name}-results`);
    if (!out) return;
    const { format, until } = this;
    const { document } = this.editor;
    if (until === undefined && !this.training.isCurrent) {
      await this.training.train(document);
      if (!this.training.isCurrent) return;
    }
    await this.#write(out, (job) => call('run', { document, out, format, until }, job));
  }

  async writeModel(model: string): Promise<void> {
    const out = await this.#pickFolder('Write the model bundle into', `${this.editor.name}-${model}`);
    if (!out) return;
    const { document } = this.editor;
    await this.#write(out, (job) => call('exportModel', { document, model, out }, job));
  }

  async writeTable(table: TableName, format: Exports['format'] = 'csv', filter?: EventFilter): Promise<void> {
    const { document, name, userFolder } = this.editor;
    const [out] = await dialogs.pickPaths({
      kind: 'save',
      title: 'Save the table',
      folder: userFolder,
      name: `${name}-${table}${filter ? '-filtered' : ''}.${format}`,
      extension: format,
    });
    if (out)
      await this.#write(out, (job) =>
        call('saveTable', { document, table, filter, out, withGuide: true }, job),
      );
  }

  /** A folder of our own within the chosen one, so that fixed names such as `study.json` replace nothing of the user's. */
  async #pickFolder(title: string, name: string): Promise<string | undefined> {
    const [parent] = await dialogs.pickPaths({ kind: 'folder', title, folder: this.editor.userFolder });
    return parent && resolvePath(parent, name);
  }

  async #write(out: string, work: (job: Job) => Promise<Written>): Promise<void> {
    const { files } = await activity.run(new Task('export', 'Export'), work);
    this.written = [...files, ...this.written.filter((file) => !files.includes(file))];
    notices.show({
      text: files.includes(out)
        ? `Wrote ${out}, with a guide to its columns`
        : `Wrote ${countText(files.length)} files in ${out}`,
    });
  }
}
