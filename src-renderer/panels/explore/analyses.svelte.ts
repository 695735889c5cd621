import type { StudyDocument } from '#shared/contract';
import type { Job } from '#shared/job';
import type { ExploredColumn, Source } from '#shared/results/explore';
import { call } from '../../state/engine';
import { EXPLORE_TABS } from '../../state/exploration.svelte';
import { getSession } from '../../state/session.svelte';
import { type Settled, settled } from '../../state/settled.svelte';

/** The plots show this many columns until the user picks some. */
const FIRST_PLOTTED = { markets: 8, features: 4, scatter: 4 };

/** A component's analysis of the source in view. `request` reads the settings, and returns the call. */
export function analysed<Value>(
  request: (input: { document: StudyDocument; of: Source }) => ((job: Job) => Promise<Value>) | undefined,
): Settled<Value> {
  const { exploration } = getSession();
  return settled('explore', EXPLORE_TABS[exploration.tab], () => {
    const { document, source } = exploration;
    return document && request({ document, of: source });
  });
}

/** The source's columns, and those of them that are plotted. Picks that the study no longer has are passed over. */
export function sourceColumns(): { all: ExploredColumn[]; plotted: string[] | undefined; problem?: string } {
  const { exploration } = getSession();
  const listed = analysed((input) => (job) => call('exploreColumns', input, job));
  const plotted = $derived.by(() => {
    if (!listed.value || listed.isStale) return undefined;
    const names = listed.value.map(({ name }) => name);
    const picked = exploration.picked.filter((name) => names.includes(name));
    if (picked.length > 0) return picked;
    const kind = exploration.source === 'features' ? 'features' : 'markets';
    return names.slice(0, FIRST_PLOTTED[exploration.tab === 'scatter' ? 'scatter' : kind]);
  });
  return {
    get all() {
      return listed.value ?? [];
    },
    get plotted() {
      return plotted;
    },
    get problem() {
      return listed.problem;
    },
  };
}

/** Like `analysed`, of the plotted columns. */
export function ofPlotted<Value>(
  request: (input: {
    document: StudyDocument;
    of: Source;
    columns: string[];
  }) => (job: Job) => Promise<Value>,
): Settled<Value> {
  const columns = sourceColumns();
  const result = analysed((input) => columns.plotted && request({ ...input, columns: columns.plotted }));
  return {
    get value() {
      return columns.problem ? undefined : result.value;
    },
    get isStale() {
      return result.isStale;
    },
    get problem() {
      return columns.problem ?? result.problem;
    },
  };
}
