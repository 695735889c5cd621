<script lang="ts">
  import CandleChart from '../../charts/candle-chart.svelte';
  import type { LinePane } from '../../charts/line-pane';
  import { stepped } from '../../charts/stepped';
  import { inWords } from '../../forms/field-schema';
  import { getSession } from '../../state/session.svelte';
  import { agreeAt } from '../../state/steps';
  import Pending from '../pending.svelte';
  import { agePane, columnPane } from './feature-panes';
  import { plottedColumn } from './plotted-column';

  const session = getSession();
  const { bars, features } = $derived(session.pipeline);
  const column = $derived(plottedColumn(session));
  const source = $derived(
    bars && { ...bars.value, document: bars.document, series: 'bars' as const, panes: panesInView() },
  );
  const type = $derived((bars?.document.study.bars ?? session.defaults?.bars)?.type);

  function panesInView(): LinePane[] {
    if (!bars || !features || !column || !agreeAt('bars', bars.document, features.document)) return [];
    const { selectedStaleness: staleness } = session;
    return [
      columnPane(features.document, column),
      ...(staleness ? [agePane(features.document, staleness)] : []),
    ];
  }
</script>

{#if !source}
  <Pending />
{:else}
  <CandleChart
    title={type ? `${inWords(type)} bars` : 'Bars'}
    {source}
    viewport={session.barsViewport}
    selectedBar={session.selectedBar}
    onpick={(bar) => (session.selectedBar = bar !== undefined && bar < source.count ? bar : undefined)}
    onstep={(by, { bar }) => (session.selectedBar = stepped(session.selectedBar, by, bar, source.count))}
  >
    {#snippet corner()}
      {#if features}
        <select
          aria-label="Plotted feature"
          title="The feature under the price. Type the start of a name to jump to it."
          bind:value={() => column, (name) => (session.selectedColumn = name)}
        >
          {#each features.value.columns as name (name)}<option>{name}</option>{/each}
        </select>
      {/if}
    {/snippet}
  </CandleChart>
{/if}

<style>
  select {
    max-width: 200px;
    /* Clear of a price axis with many digits. */
    margin-right: 20px;
  }
</style>
