<script lang="ts">
  import { countText } from '#shared/number-text';
  import { caveatFacts, labelFacts, leftOutFacts } from '#shared/results/label-facts';
  import Plot from '../../charts/plot.svelte';
  import Facts from '../../controls/facts.svelte';
  import { atRest } from '../../state/at-rest.svelte';
  import { getSession } from '../../state/session.svelte';
  import Pending from '../pending.svelte';

  const { pipeline } = getSession();
  const labels = $derived(pipeline.labels?.value);
  const plotted = atRest(() => {
    const summary = labels;
    return summary && (async () => summary);
  });
</script>

{#if labels}
  {const caveats = $derived(caveatFacts(labels))}
  <div class="columns">
    <div>
      {#if plotted.value?.task === 'regression'}
        {const { distribution } = $derived(plotted.value)}
        <Plot
          title="Distribution"
          hint="The end columns also hold the hundredth that lies beyond each."
          options={(plots) => plots.labelDistributionPlot(distribution)}
        />
      {:else if plotted.value}
        {const { classes } = $derived(plotted.value)}
        <Plot title="Class balance" options={(plots) => plots.classBalancePlot(classes)} />
      {/if}
    </div>
    <Facts title="Labels" facts={labelFacts(labels)} />
    <div>
      {#if caveats.length > 0}<Facts title="Take care" facts={caveats} />{/if}
      <Facts
        title="Events left out"
        facts={[
          ...leftOutFacts(labels),
          { name: 'Of all events', text: countText(labels.events), hint: 'Events, with or without a label.' },
        ]}
      />
    </div>
  </div>
{:else}
  <Pending />
{/if}

<style>
  .columns {
    grid-template-columns: minmax(0, 1.5fr) minmax(0, 0.9fr) minmax(0, 1.15fr);
    max-width: 1200px;
    min-height: 100%;
    gap: 24px;
    padding-block: 4px;
  }
</style>
