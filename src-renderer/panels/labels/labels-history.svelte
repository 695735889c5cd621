<script lang="ts">
  import Plot from '../../charts/plot.svelte';
  import { atRest } from '../../state/at-rest.svelte';
  import { call } from '../../state/engine';
  import { getSession } from '../../state/session.svelte';
  import Pending from '../pending.svelte';

  const session = getSession();
  const history = atRest(() => {
    const document = session.pipeline.labels?.document;
    return document && (() => call('labelHistory', { document }));
  });
  const zone = $derived(session.timeZone);
</script>

{#if !history.value}
  <Pending />
{:else if history.value.holding.length === 0}
  <p class="empty">There are no labels. The Summary says why the events were left out.</p>
{:else}
  {const { periods, holding } = $derived(history.value)}
  <div class="columns">
    {#if periods.some(({ quantiles }) => quantiles)}
      <Plot
        title="Labels over time"
        hint="A drift here is one that a model must cope with."
        options={(plots) => plots.quantilesOverTimePlot(periods, zone)}
      />
    {:else}
      <Plot
        title="Class balance over time"
        hint="A drift here is one that a model must cope with."
        options={(plots) => plots.balanceOverTimePlot(periods, zone)}
      />
    {/if}
    <Plot
      title="Concurrency"
      hint="Labels that span the same bars share their evidence, so they count for less."
      options={(plots) => plots.concurrencyPlot(periods, zone)}
    />
    <Plot
      title="Holding times"
      hint="From the entry to the exit. The last column also holds the longest hundredth."
      options={(plots) => plots.holdingPlot(holding)}
    />
  </div>
{/if}

<style>
  .columns {
    grid-auto-columns: minmax(0, 1fr);
    height: 100%;
    gap: 20px;
    padding-block: 4px;
  }
</style>
