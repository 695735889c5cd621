import { createContext } from 'svelte';
import { splitClock } from '#shared/schema/clock';
import type { StudyDocument } from '#shared/contract';
import type { StageName } from '#shared/job';
import type { FilePreview } from '#shared/results/data';
import type { Staleness } from '#shared/results/features';
import type { FullStudy, StudyFile } from '#shared/schema/study';
import type { PageTable } from '../controls/csv-text';
import type { Spot } from '../panels/data/spot';
import { BarLab } from './bar-lab.svelte';
import { Editor } from './editor.svelte';
import { Exploration } from './exploration.svelte';
import { Exports } from './exports.svelte';
import { Inspection } from './inspection.svelte';
import { Pipeline } from './pipeline.svelte';
import { ShownInstrument } from './shown-instrument.svelte';
import { ORDER } from './steps';
import { Training } from './training.svelte';
import { Viewport } from './viewport.svelte';

/** An open study: its text, its results, and what the user is looking at. */
export class Session {
  readonly editor: Editor;
  readonly pipeline = new Pipeline(
    () => this.editor.document,
    ORDER,
    () => this.editor.isMidGesture,
  );
  readonly training = new Training(this.pipeline);
  readonly exports: Exports;
  readonly shown: ShownInstrument = new ShownInstrument(this);
  readonly lab = new BarLab(this.pipeline);
  readonly inspection: Inspection;
  readonly exploration: Exploration = new Exploration(this);
  readonly barsViewport = new Viewport();
  readonly overviewViewport = new Viewport('all');

  stage: StageName;
  selectedBar = $state<number>();
  /** The feature that is plotted under the price. */
  selectedColumn = $state<string>();
  /** The instrument and timeframe whose age is plotted there. */
  selectedStaleness = $state.raw<Staleness>();
  openTabs = $state<Partial<Record<StageName, string>>>({});
  /** The open tab's table, if the page holds it whole. */
  offeredTable = $state.raw<PageTable>();
  /** Null where the first file cannot be opened. */
  preview = $state.raw<FilePreview | null>();
  spot = $state.raw<Spot>();
  chosenTimeZone = $state<string>();
  /** How many fields now show the failure beside their setting. */
  errorsBesideSettings = $state(0);

  constructor(document: StudyDocument, isSaved: boolean, stage: StageName) {
    this.editor = new Editor(document, isSaved);
    this.exports = new Exports(this.editor, this.training);
    this.inspection = new Inspection(this.editor, this.pipeline);
    this.stage = $state(stage);
  }

  get study(): StudyFile {
    return this.editor.document.study;
  }

  /** What holds for each section that the file leaves out. Known once the data is read. */
  get defaults(): FullStudy | undefined {
    return this.pipeline.data?.value.study;
  }

  get instrumentNames(): string[] {
    return Object.keys(this.study.instruments ?? {});
  }

  get target(): string {
    return this.study.target ?? this.instrumentNames.at(0) ?? 'instrument';
  }

  /** The target's settings. */
  get instrument(): StudyFile['instruments'][string] {
    return this.study.instruments?.[this.target] ?? {};
  }

  get isSimulated(): boolean {
    return this.instrument.simulated !== undefined || this.pipeline.data?.value.simulated === true;
  }

  /** The zone that times are shown in. */
  get timeZone(): string {
    return this.chosenTimeZone ?? this.marketTimeZone;
  }

  get marketTimeZone(): string {
    const data = this.pipeline.data?.value;
    const session = data?.study.instruments[this.target]?.session ?? data?.report.session;
    return session?.timeZone ?? splitClock(data?.report.timeZone ?? 'UTC').zone;
  }
}

export const [getSession, setSession] = createContext<Session>();
