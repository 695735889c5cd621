<script lang="ts">
  import { countText } from '#shared/number-text';
  import { SHORTEST_GAP } from '#shared/results/coverage';
  import { durationText } from '#shared/time';
  import Facts from '../../controls/facts.svelte';
  import ShortTable from '../../controls/short-table.svelte';
  import { getSession } from '../../state/session.svelte';
  import Pending from '../pending.svelte';
  import { fetchedCoverage } from './coverage.svelte';
  import { spotIn } from './spot';

  const MISSED = 'The time without data during the hours in which this market usually trades.';

  const session = getSession();
  const coverage = fetchedCoverage();
</script>

{#if coverage.value}
  {const { count, missed, closures, longest } = $derived(coverage.value.gaps)}
  <div class="gaps">
    <div class="list">
      <ShortTable
        columns={{ From: 'time', To: 'time', Length: 'duration', Missed: 'duration' }}
        hints={{ Missed: MISSED }}
        rows={longest.map((gap) => [gap.start, gap.end, gap.end - gap.start, gap.missed])}
        total={count}
        whenEmpty="No gap of {durationText(SHORTEST_GAP)} or more in the usual hours."
        {...spotIn(session, 'gaps', (at) => ({
          time: longest[at].end,
          text: `Gap of ${durationText(longest[at].end - longest[at].start)}`,
        }))}
      />
    </div>
    <div class="stack summary">
      <Facts
        facts={[
          {
            name: 'Gaps',
            text: countText(count),
            hint: `Stretches that miss ${durationText(SHORTEST_GAP)} or more of the usual hours.`,
          },
          { name: 'Missed in all', text: count > 0 ? durationText(missed) : '0', hint: MISSED },
          {
            name: 'Nights and weekends',
            text: countText(closures),
            hint: 'Silences outside the session, or at times that are mostly silent. They are no gaps.',
          },
        ]}
      />
      {#if count > 0}<p class="muted">Click a gap to see it on the chart. A holiday counts as one.</p>{/if}
    </div>
  </div>
{:else}
  <Pending />
{/if}

<style>
  .gaps {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 600px) 240px;
    height: 100%;
  }
  .list {
    overflow: auto;
  }
  .summary {
    padding: 12px 16px;
  }
</style>
