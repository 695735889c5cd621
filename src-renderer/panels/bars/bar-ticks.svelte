<script lang="ts">
  import { barTitle } from '#shared/bar-types';
  import { countText } from '#shared/number-text';
  import { COLOURS } from '#shared/plots/colours';
  import type { Quartiles } from '#shared/results/bars';
  import TickChart from '../../charts/tick-chart.svelte';
  import type { TickLevel } from '../../charts/tick-plot';
  import { selectedCandle } from './selected-candle.svelte';

  const selected = selectedCandle();

  /** Quartiles of one price share a line. */
  function levelsOf({ q1, median, q3 }: Quartiles): TickLevel[] {
    const named = Object.entries({ Q1: q1[0], median: median[0], Q3: q3[0] });
    return named
      .filter(([, price], at) => price !== named[at - 1]?.[1])
      .map(([, price]) => ({
        price,
        text: named.flatMap(([name, other]) => (other === price ? name : [])).join(', '),
        colour: COLOURS.muted,
      }));
  }
</script>

{#if selected.value?.candle.ticks.length}
  {const { document, series, type, bar, candle } = $derived(selected.value)}
  <div>
    <TickChart
      title="{barTitle(type)} bar {countText(bar)}: {countText(candle.ticks[0])} {candle.ticks[0] === 1
        ? 'tick'
        : 'ticks'}"
      {document}
      {series}
      span={{ fromBar: bar, toBar: bar + 1 }}
      levels={candle.quartiles && levelsOf(candle.quartiles)}
    />
  </div>
{:else}
  <p class="empty">Click a bar on any chart to see its ticks.</p>
{/if}

<style>
  div {
    height: 100%;
    padding: 2px 8px 4px 12px;
  }
</style>
