import type { StudyDocument } from '#shared/contract';
import type { EventDetail } from '#shared/results/events';
import type { EventFilter } from '#shared/schema/event-filter';
import type { LabelPatch } from '#shared/schema/manual-labels';
import { Cancelled } from './activity.svelte';
import { attempt } from './attempt';
import type { Editor } from './editor.svelte';
import { call } from './engine';
import { notices } from './notices.svelte';
import type { Pipeline } from './pipeline.svelte';

/** The event that the user looks at, the filter, and their edits of labels. */
export class Inspection {
  /** By its bar, which stays the same while the events and barriers change. */
  bar = $state<number>();
  /** The selected event, once it has been fetched. */
  detail = $state.raw<EventDetail>();
  filter = $state.raw<EventFilter>({});
  /** Keys can come quicker than the engine answers, and each must act on what those before it left. */
  #queue: Promise<void> = Promise.resolve();

  constructor(
    private readonly editor: Editor,
    private readonly pipeline: Pipeline,
  ) {}

  get isFiltered(): boolean {
    return Object.values(this.filter).some((value) => value !== undefined);
  }

  /** The filter, unless it lets every event pass. */
  get activeFilter(): EventFilter | undefined {
    return this.isFiltered ? this.filter : undefined;
  }

  select(bar: number | undefined): void {
    this.#enqueue(async () => (this.bar = bar));
  }

  /** To the next or the previous event that passes the filter. With no selection it starts at the first date in view. */
  step(by: number, firstTime = 0): void {
    this.#enqueue(async () => {
      const document = this.#shownDocument();
      if (!document) return;
      const from = this.bar === undefined ? { time: firstTime } : { bar: this.bar, by };
      this.bar = (await call('nextEvent', { document, filter: this.filter, from })) ?? this.bar;
    });
  }

  /** To a neighbouring bar, event or not. */
  stepBar(by: number): void {
    this.#enqueue(async () => {
      const last = (this.pipeline.bars?.value.count ?? 0) - 1;
      if (this.bar !== undefined) this.bar = Math.max(0, Math.min(last, this.bar + by));
    });
  }

  /** Edits the selected event. `decide` sees it as it then is, and gives nothing to leave it so. */
  edit(decide: (event: EventDetail) => LabelPatch['set'] | undefined): void {
    this.#change(async () => {
      const [document, bar] = [this.#shownDocument(), this.bar];
      const event = document && bar !== undefined && (await call('event', { document, bar }));
      const set = event && decide(event);
      return set ? [{ event: event.key, set }] : [];
    });
  }

  /** Makes these edits as one step to undo. */
  apply(patches: LabelPatch[]): void {
    this.#change(async () => patches);
  }

  /** Takes up edits that were made outside this window. */
  async checkFile(): Promise<void> {
    const { labels, failure } = this.pipeline;
    if (failure?.step === 'labels' && !(failure.error instanceof Cancelled))
      return this.editor.reviseLabels();
    if (!labels || !this.pipeline.isCurrent('labels')) return;
    // Whatever fails here fails again as the Labels step, and is shown there.
    const now = await call('labels', { document: labels.document }).catch(() => undefined);
    if (now?.key !== labels.value.key) this.editor.reviseLabels();
  }

  /** The settings on screen, with the file that the study now has. */
  #shownDocument(): StudyDocument | undefined {
    const shown = this.pipeline.labels?.document;
    return shown && { ...shown, path: this.editor.document.path };
  }

  #change(patchesOf: () => Promise<LabelPatch[]>): void {
    let made: Record<'undo' | 'redo', LabelPatch[]> | undefined;
    const replay = (way: 'undo' | 'redo', done: string) => (): void =>
      this.#enqueue(async () => {
        if (!made) return;
        await this.#save(made[way]);
        notices.show({ text: `${done} an edit of the manual labels.` });
      });
    const change = { undo: replay('undo', 'Undid'), redo: replay('redo', 'Redid') };
    // Recorded before it is saved, so that an undo which follows at once finds it.
    this.editor.record(change);
    this.#enqueue(async () => {
      try {
        const redo = await patchesOf();
        if (redo.length > 0) made = { redo, undo: await this.#save(redo) };
      } finally {
        if (!made) this.editor.forget(change);
      }
    });
  }

  async #save(patches: LabelPatch[]): Promise<LabelPatch[]> {
    const undoing = await call('editLabels', { document: this.editor.document, patches });
    this.editor.reviseLabels();
    return undoing;
  }

  #enqueue(work: () => Promise<unknown>): void {
    this.#queue = this.#queue.then(() => attempt(work));
  }
}
