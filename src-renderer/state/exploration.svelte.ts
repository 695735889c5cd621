import type { StudyDocument } from '#shared/contract';
import {
  DEFAULT_LAGS,
  type Ordering,
  type QueryResult,
  type Scaling,
  type Source,
} from '#shared/results/explore';
import { InputError } from '#shared/input-error';
import { activity, Cancelled, Task } from './activity.svelte';
import { call } from './engine';
import type { Session } from './session.svelte';
import { upTo } from './steps';

export const EXPLORE_TABS = {
  summary: 'Summary',
  autocorrelation: 'Autocorrelation',
  lags: 'Lead and lag',
  scatter: 'Scatter',
  correlations: 'Correlations',
  dependence: 'Dependence',
  ranking: 'Ranking',
  sql: 'SQL',
};
export type ExploreTab = keyof typeof EXPLORE_TABS;

const OF_FEATURES: ExploreTab[] = ['ranking', 'sql'];

/** What the Explore panel shows. None of it is part of the study. */
export class Exploration {
  chosenSource = $state<Source>('prices');
  /** The plotted columns of the markets and of the data set. With none, the first few are plotted. */
  picks = $state.raw<Record<'markets' | 'features', string[]>>({ markets: [], features: [] });
  chosenScaling = $state<Scaling>();
  lags = $state({ ...DEFAULT_LAGS });
  order = $state<Ordering>('formula');
  sql = $state(
    'SELECT label, count(*) AS events, avg(return) AS mean_return\nFROM labels GROUP BY label ORDER BY label',
  );
  answer = $state.raw<{ document: StudyDocument; result?: QueryResult; problem?: string }>();
  running = $state.raw<Task>();
  /** Until the user chooses, prices are drawn as series and all else is measured on their returns. */
  #hasChosenSource = $state(false);

  constructor(private readonly session: Session) {}

  readonly tab: ExploreTab = $derived.by(() => {
    const tabs = Object.keys(EXPLORE_TABS) as ExploreTab[];
    return tabs.find((tab) => EXPLORE_TABS[tab] === this.session.openTabs.explore) ?? 'summary';
  });

  readonly source: Source = $derived.by(() => {
    if (OF_FEATURES.includes(this.tab)) return 'features';
    if (this.#hasChosenSource) return this.chosenSource;
    if (this.tab === 'correlations' || this.tab === 'dependence') return 'features';
    return this.tab === 'summary' ? 'prices' : 'returns';
  });

  readonly scaling: Scaling = $derived.by(
    () =>
      this.chosenScaling ?? ({ prices: 'start', returns: 'none', features: 'zScore' } as const)[this.source],
  );

  /** The settings that the source depends on, once its earlier stages are up to date. */
  readonly document: StudyDocument | undefined = $derived.by(() => {
    const { pipeline, editor } = this.session;
    const step = this.source === 'features' ? 'features' : 'bars';
    if (!pipeline.isCurrent(step)) return undefined;
    const document = upTo(step, editor.document);
    const { validation } = editor.document.study;
    return step === 'bars' ? document : { ...document, study: { ...document.study, validation } };
  });

  get picked(): string[] {
    return this.picks[this.source === 'features' ? 'features' : 'markets'];
  }

  set picked(names: string[]) {
    this.picks = { ...this.picks, [this.source === 'features' ? 'features' : 'markets']: names };
  }

  choose(source: Source): void {
    [this.chosenSource, this.#hasChosenSource, this.chosenScaling] = [source, true, undefined];
  }

  /** Opens the scatter matrix of some columns of the source in view. */
  scatter(names: string[]): void {
    this.choose(this.source);
    this.picked = names;
    this.session.openTabs.explore = EXPLORE_TABS.scatter;
  }

  async runQuery(): Promise<void> {
    const { document, sql } = this;
    if (!document) return;
    this.running?.cancel();
    const task = (this.running = new Task('explore', 'Query'));
    try {
      this.answer = {
        document,
        result: await activity.run(task, (job) => call('query', { document, sql }, job)),
      };
    } catch (error) {
      if (!(error instanceof InputError || error instanceof Cancelled)) throw error;
      if (this.running === task) this.answer = { document, problem: error.message };
    } finally {
      if (this.running === task) this.running = undefined;
    }
  }
}
