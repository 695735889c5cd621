import type { StudyDocument } from '#shared/contract';
import type { StudyFile } from '#shared/schema/study';
import { newestOnly } from './attempt';
import { call } from './engine';
import { fileName } from './paths';

const UNDO_DEPTH = 500;
const enqueueDraft = newestOnly();

export function keepDraft(document: StudyDocument | null): void {
  enqueueDraft(() => call('keepDraft', { document }));
}

export function studyName({ path, study }: StudyDocument): string {
  if (path) return fileName(path).replace(/(\.study)?\.json$/, '');
  return Object.keys(study.instruments ?? {})[0] ?? 'study';
}

const textOf = ({ study }: StudyDocument): string => JSON.stringify(study);

/** A change that is saved apart from the study, and shares its history. */
export interface Reversible {
  undo(): void;
  redo(): void;
}

type HistoryStep = StudyDocument | Reversible;

/** The open study's text: its edits, their history, and whether they are saved. */
export class Editor {
  document: StudyDocument;
  #savedText = $state<string>();
  #past = $state.raw<HistoryStep[]>([]);
  #future = $state.raw<HistoryStep[]>([]);
  /** While a slider is held, its edits are one step to undo. */
  isMidGesture = false;

  constructor(document: StudyDocument, isSaved: boolean) {
    this.document = $state.raw(document);
    if (isSaved) this.#savedText = textOf(document);
    else keepDraft(document);
  }

  get name(): string {
    return studyName(this.document);
  }

  /** Where dialogs start. An example's own folder is within the program, and no place for the user's files. */
  get userFolder(): string | undefined {
    const { path, folder, study } = this.document;
    const readsFiles = Object.values(study.instruments ?? {}).some((instrument) => instrument.files);
    return path || readsFiles ? folder : undefined;
  }

  get isDirty(): boolean {
    return textOf(this.document) !== this.#savedText;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  edit(changes: Partial<Record<keyof StudyFile, unknown>>): void {
    // The trip through JSON drops the keys that were set to undefined.
    const text = JSON.stringify({ ...this.document.study, ...changes });
    if (text === textOf(this.document)) return;
    if (!this.isMidGesture) this.#past = [...this.#past.slice(1 - UNDO_DEPTH), this.document];
    this.#future = [];
    this.#show({ ...this.document, study: JSON.parse(text) });
  }

  record(change: Reversible): void {
    this.#past = [...this.#past.slice(1 - UNDO_DEPTH), change];
    this.#future = [];
  }

  /** Drops a change that could not be made. */
  forget(change: Reversible): void {
    this.#past = this.#past.filter((step) => step !== change);
    this.#future = this.#future.filter((step) => step !== change);
  }

  /** Outdates the labels and all that follows from them. */
  reviseLabels(): void {
    this.document = { ...this.document, labelsRevision: (this.document.labelsRevision ?? 0) + 1 };
  }

  undo(): void {
    const previous = this.#past.at(-1);
    if (!previous) return;
    this.#past = this.#past.slice(0, -1);
    this.#future = [...this.#future, this.#travel(previous, 'undo')];
  }

  redo(): void {
    const next = this.#future.at(-1);
    if (!next) return;
    this.#future = this.#future.slice(0, -1);
    this.#past = [...this.#past, this.#travel(next, 'redo')];
  }

  async saveTo(path: string): Promise<void> {
    const sent = this.document;
    const saved = await call('saveStudy', { document: sent, path });
    this.#savedText = textOf(saved);
    const wasEditedMeanwhile = this.document.study !== sent.study;
    this.#show(wasEditedMeanwhile ? this.document : saved, saved.path);
    if (saved.path !== sent.path) this.reviseLabels();
  }

  /** Returns the step that leads back. */
  #travel(step: HistoryStep, way: keyof Reversible): HistoryStep {
    const { document } = this;
    if (!('study' in step)) {
      step[way]();
      return step;
    }
    this.#show(step);
    return document;
  }

  #show(document: StudyDocument, path = this.document.path): void {
    this.isMidGesture = false;
    this.document = { ...document, path, labelsRevision: this.document.labelsRevision };
    keepDraft(this.isDirty ? this.document : null);
  }
}
