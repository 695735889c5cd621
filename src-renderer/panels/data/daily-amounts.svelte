<script lang="ts">
  import { DAY, isoTime } from '#shared/time';
  import Plot from '../../charts/plot.svelte';
  import { offerTable } from '../../controls/offer-table.svelte';
  import { getSession } from '../../state/session.svelte';
  import Pending from '../pending.svelte';
  import { fetchedCoverage } from './coverage.svelte';

  const { shown } = getSession();
  const { pipeline } = $derived(shown);
  const coverage = fetchedCoverage();
  const { dates, series } = $derived(coverage.value?.daily ?? { dates: [], series: [] });
  const kind = $derived(pipeline.data?.value.report.kind ?? 'trades');
  const titles = $derived({
    volume: 'Volume',
    value: 'Dollar value',
    ticks: kind[0].toUpperCase() + kind.slice(1),
  });

  offerTable(() => ({
    columns: Object.fromEntries([
      ['Date', 'text'],
      ...series.flatMap(({ measure }) =>
        ['', ', 1-month mean', ', 12-month mean'].map((part) => [titles[measure] + part, 'number']),
      ),
    ]),
    rows: dates.map((date, day) => [
      isoTime(date * DAY).slice(0, 10),
      ...series.flatMap(({ amounts, monthMeans, yearMeans }) => [
        amounts[day],
        monthMeans[day],
        yearMeans[day],
      ]),
    ]),
  }));
</script>

{#if coverage.value}
  <div class="columns">
    {#each series as one (one.measure)}
      <Plot
        title="{titles[one.measure]} a day"
        hint="By trading day, with the means over the last month and 12 months where the data is that long."
        options={(plots) => plots.dailyPlot(dates, one)}
      />
    {/each}
  </div>
{:else}
  <Pending />
{/if}

<style>
  .columns {
    grid-auto-columns: minmax(0, 1fr);
    height: 100%;
    padding-block: 4px;
  }
</style>
