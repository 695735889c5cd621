<script lang="ts">
  import { countText, scoreText } from '#shared/number-text';
  import {
    BAND,
    BASELINES,
    GAINS,
    METRICS,
    boundsText,
    metricText,
    namesIn,
  } from '#shared/results/explanations';
  import type { ModelResult } from '#shared/results/models';
  import type { Scores } from '#shared/results/scores';
  import { offerTable } from '../../controls/offer-table.svelte';
  import SortHeader from '../../controls/sort-header.svelte';
  import { Sorting } from '../../controls/sorting.svelte';
  import { getSession } from '../../state/session.svelte';
  import { scoreNamed, scoresTable } from './scores-table';

  const PARTS: Record<string, (result: ModelResult) => Scores | undefined> = {
    Test: ({ test }) => test,
    'Trusted test': ({ test }) => test?.trusted,
    Validation: (result) => result,
    Trusted: ({ trusted }) => trusted,
  };

  const { training } = getSession();
  const sorting = new Sorting();
  const parts = $derived(
    Object.entries(PARTS).flatMap(([part, scoresOf]) => {
      const scored = Object.entries(training.scores?.models ?? {}).flatMap(
        ([name, result]): [string, Scores][] => {
          const scores = scoresOf(result);
          return scores ? [[name, scores]] : [];
        },
      );
      return scored.length > 0
        ? [[part, sorting.sorted(scored, ([, one], title) => scoreNamed(one, title))] as const]
        : [];
    }),
  );
  offerTable(() => scoresTable(parts));
</script>

{#each parts as [part, scored] (part)}
  {const [[, { rows, baseline, gains: firstGains }]] = $derived(scored)}
  {const metricNames = $derived(namesIn(baseline))}
  {const gainNames = $derived(namesIn(firstGains))}
  {const bands = $derived(scored.some(([, { band }]) => band) ? [BAND] : [])}
  <table aria-label="{part} scores">
    <thead>
      <tr>
        <th class="text">{part}, {countText(rows)} rows</th>
        {#each [...metricNames.map((name) => METRICS[name]), ...bands, ...gainNames.map((name) => GAINS[name])] as { title, explanation } (title)}
          <SortHeader {sorting} name={title} title={explanation} />
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each scored as [name, { metrics, intervals, band, gains, verdict, reason }] (name)}
        <tr aria-selected={name === training.chosen?.name} onclick={() => training.choose(name)}>
          <th class="text">
            <strong>{name}</strong>
            <small class={verdict === 'edge' ? 'edge' : 'muted'} title={reason}>{verdict}</small>
          </th>
          {#each metricNames as metric (metric)}
            {const interval = $derived(intervals[metric])}
            <td>
              {metricText(metric, metrics[metric])}
              {#if interval}
                <small
                  class="muted"
                  title="95% interval: {boundsText(interval, (end) => metricText(metric, end))}"
                >
                  ± {metricText(
                    metric,
                    Math.max(interval.high - interval.estimate, interval.estimate - interval.low),
                  )}
                </small>
              {/if}
            </td>
          {/each}
          {#if bands.length > 0}
            <td>
              {scoreText(band?.coverage ?? null)}
              {#if band?.interval}<small class="muted" title="95% interval">
                  {boundsText(band.interval)}
                </small>{/if}
            </td>
          {/if}
          {#each gainNames as gain (gain)}
            {const interval = $derived(gains?.[gain])}
            <td>
              {scoreText(interval?.estimate ?? null)}
              {#if interval}<small class={interval.low > 0 ? 'edge' : 'muted'} title="95% interval">
                  {boundsText(interval)}
                </small>{/if}
            </td>
          {/each}
        </tr>
      {/each}
      <tr class="muted">
        <th class="text" title={BASELINES[training.scores?.baseline ?? 'classShares'].explanation}>
          Baseline
        </th>
        {#each metricNames as metric (metric)}<td>{metricText(metric, baseline[metric])}</td>{/each}
        {#if bands.length + gainNames.length > 0}<td colspan={bands.length + gainNames.length}></td>{/if}
      </tr>
    </tbody>
  </table>
{:else}
  <p class="empty">Train the models to see their scores.</p>
{/each}

<style>
  table {
    width: 100%;
    max-width: 1200px;
    margin-bottom: 12px;
  }
  table :global(:is(th, td)) {
    padding: 4px 4px;
  }
  tbody :is(th, td) {
    vertical-align: top;
  }
  tr > :global(:last-child:is(th, td)) {
    padding-right: 16px;
  }
  table th.text {
    padding-left: 16px;
  }
  small {
    display: block;
    font-size: var(--size-small);
    font-weight: normal;
  }
  .edge {
    color: var(--up);
  }
</style>
