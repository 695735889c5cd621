<script lang="ts">
  import { untrack } from 'svelte';
  import type { StudyDocument } from '#shared/contract';
  import CandleChart from '../../charts/candle-chart.svelte';
  import type { LinePane } from '../../charts/line-pane';
  import { inWords } from '../../forms/field-schema';
  import { call } from '../../state/engine';
  import { getSession } from '../../state/session.svelte';
  import { agreeAt } from '../../state/steps';
  import Pending from '../pending.svelte';
  import FilterBar from './filter-bar.svelte';
  import { pressedKey } from './label-keys';
  import LabelsLegend from './labels-legend.svelte';

  const session = getSession();
  const { inspection } = session;
  const { bars, labels } = $derived(session.pipeline);
  const labelsOnBars = $derived(
    bars && labels && agreeAt('bars', bars.document, labels.document) ? labels.document : undefined,
  );

  function cusumPanes(document: StudyDocument): LinePane[] {
    if ((document.study.events ?? session.defaults?.events)?.type !== 'cusum') return [];
    const limit = { colour: 'muted', stroke: 'dashed' } as const;
    return [
      {
        title: 'CUSUM',
        styles: { up: { colour: 'up' }, down: { colour: 'down' }, threshold: limit, '−threshold': limit },
        levels: [0],
        fetch: (window) => call('cusumSums', { document, ...window }),
      },
    ];
  }

  // The sums are fetched again for other bars or events, and not for other barriers.
  const summed = $derived(labelsOnBars && JSON.stringify([bars?.value.key, labelsOnBars.study.events]));
  const panes = $derived(summed ? untrack(() => labelsOnBars && cusumPanes(labelsOnBars)) : undefined);

  const source = $derived(
    bars && {
      ...bars.value,
      document: bars.document,
      series: 'bars' as const,
      labels: labelsOnBars && { document: labelsOnBars, filter: inspection.filter },
      panes,
    },
  );
  const type = $derived((bars?.document.study.bars ?? session.defaults?.bars)?.type);
  const detail = $derived(labelsOnBars && inspection.detail);
  const box = $derived(detail?.origin === 'none' ? undefined : (detail?.box ?? undefined));

  // A first selection shows its ticks, unless the user is working in a list.
  const hasSelection = $derived(inspection.bar !== undefined);
  let hadSelection = untrack(() => hasSelection);
  $effect(() => {
    const tab = untrack(() => session.openTabs.labels);
    if (hasSelection && !hadSelection && tab !== 'Table' && tab !== 'Edits')
      session.openTabs.labels = 'Tick path';
    hadSelection = hasSelection;
  });

  const step = (by: number): void => inspection.step(by, session.barsViewport.shown?.from);
  const MOVES: Record<string, () => void> = {
    arrowleft: () => step(-1),
    arrowright: () => step(1),
    k: () => step(-1),
    j: () => step(1),
    ',': () => inspection.stepBar(-1),
    '.': () => inspection.stepBar(1),
  };

  function onkeydown(event: KeyboardEvent): void {
    const move = MOVES[pressedKey(event) ?? ''];
    if (!move) return;
    event.preventDefault();
    move();
  }
</script>

<svelte:window {onkeydown} />

{#if !source}
  <Pending />
{:else}
  <div class="labels">
    <FilterBar />
    <div class="chart">
      <CandleChart
        title={type ? `${inWords(type)} bars` : 'Bars'}
        {source}
        viewport={session.barsViewport}
        selectedBox={box}
        selectedBar={box ? undefined : detail?.bar}
        onpick={(bar, picked) =>
          inspection.select(picked ?? (bar !== undefined && bar < source.count ? bar : undefined))}
        onstep={step}
      >
        {#snippet legend({ labels: drawn })}
          {#if drawn}<LabelsLegend {drawn} />{/if}
        {/snippet}
      </CandleChart>
    </div>
  </div>
{/if}

<style>
  .labels {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }
  .chart {
    position: relative;
  }
</style>
