<script lang="ts">
  import { countText, percentText } from '#shared/number-text';
  import { BARRIER_OUTCOMES } from '#shared/results/labels';
  import { durationText } from '#shared/time';
  import { OUTCOME_MARKS } from '../../charts/outcomes';
  import Plot from '../../charts/plot.svelte';
  import Facts from '../../controls/facts.svelte';
  import { getSession } from '../../state/session.svelte';
  import Pending from '../pending.svelte';

  const OUTCOME_HINTS = {
    profit: 'The upper barrier was touched first.',
    stop: 'The lower barrier was touched first.',
    timeout: 'Neither barrier was touched within the horizon.',
  };

  const { pipeline } = getSession();
  const labels = $derived(pipeline.labels?.value);
</script>

{#if labels}
  {const { count, events, outcomes, leftOut, classes } = $derived(labels)}
  <div class="columns">
    <Plot title="Class balance" options={(plots) => plots.classBalancePlot(classes)} />
    <Facts
      title="Labels"
      facts={[
        { name: 'Labelled', text: countText(count), hint: 'Events that got a label.' },
        {
          name: 'Effective',
          text: countText(labels.effectiveCount),
          hint: 'How many labels that do not overlap these are worth.',
        },
        {
          name: 'Median holding',
          text: durationText(labels.medianHolding),
          hint: 'Half the labels exit sooner than this.',
        },
        ...BARRIER_OUTCOMES.map((outcome) => ({
          name: OUTCOME_MARKS[outcome].title,
          text: percentText(outcomes[outcome] / count),
          hint: OUTCOME_HINTS[outcome],
        })),
      ]}
    />
    <Facts
      title="Events left out"
      facts={[
        { name: 'Warm-up', text: countText(leftOut.warmUp), hint: 'The volatility was not known yet.' },
        {
          name: 'Past the end',
          text: countText(leftOut.pastEnd),
          hint: 'The horizon passes the end of the data.',
        },
        { name: 'No ticks', text: countText(leftOut.noTicks), hint: 'No tick fell within the horizon.' },
        { name: 'Flat', text: countText(leftOut.flat), hint: 'A timeout with no move has no sign.' },
        { name: 'Of all events', text: countText(events), hint: 'Events, with or without a label.' },
      ]}
    />
  </div>
{:else}
  <Pending />
{/if}

<style>
  .columns {
    grid-template-columns: minmax(0, 1.7fr) minmax(0, 1fr) minmax(0, 1fr);
    max-width: 1200px;
  }
</style>
