<script lang="ts">
  import { compactText, countText, percentText } from '#shared/number-text';
  import { followsFlow } from '#shared/schema/bars';
  import { durationText } from '#shared/time';
  import Facts from '../../controls/facts.svelte';
  import { getSession } from '../../state/session.svelte';
  import Pending from '../pending.svelte';

  const session = getSession();
  const { bars } = $derived(session.pipeline);
  const { settings } = $derived(session.lab);
  const type = $derived(settings?.type);
</script>

{#if bars}
  {const { count, meanPerDay, size, medianTicks, medianDuration, ticksBefore, ticksAfter, boundShare } =
    $derived(bars.value)}
  <div class="columns">
    <Facts
      title="Size"
      facts={[
        { name: 'Bars', text: countText(count), hint: 'Finished bars.' },
        {
          name: 'Mean a day',
          text: compactText(meanPerDay),
          hint: 'Over the trading days on which a bar opened.',
        },
        type === 'source'
          ? { name: 'Each bar', text: 'One row', hint: 'Source bars are the rows as they were imported.' }
          : type === 'time'
            ? { name: 'Interval', text: durationText(size), hint: 'The length of each bar.' }
            : {
                name: 'Latest threshold',
                text: compactText(size),
                hint: 'The sum at which the latest bar closed.',
              },
        ...(settings && followsFlow(settings)
          ? [
              {
                name: 'Closed by a bound',
                text: percentText(boundShare),
                hint: 'The share of bars that a bound on their length closed, and not the threshold.',
              },
            ]
          : []),
      ]}
    />
    <Facts
      title="Median bar"
      facts={[
        { name: 'Ticks', text: countText(medianTicks), hint: 'Half the bars hold fewer ticks than this.' },
        {
          name: 'Duration',
          text: durationText(medianDuration),
          hint: 'Half the bars are shorter than this.',
        },
      ]}
    />
    <Facts
      title="Ticks in no bar"
      facts={[
        {
          name: 'Before the first',
          text: countText(ticksBefore),
          hint: 'Bars sized by the day need an earlier day to set their threshold.',
        },
        { name: 'After the last', text: countText(ticksAfter), hint: 'The unfinished last bar is left out.' },
      ]}
    />
  </div>
{:else}
  <Pending />
{/if}
