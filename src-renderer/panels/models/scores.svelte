<script lang="ts">
  import { countText, scoreText } from '#shared/number-text';
  import { BASELINE, GAIN_NAMES, GAINS, METRIC_NAMES, METRICS } from '#shared/results/explanations';
  import type { Evaluation, Interval, Metrics } from '#shared/results/models';
  import { offerTable } from '../../controls/offer-table.svelte';
  import SortHeader from '../../controls/sort-header.svelte';
  import { Sorting } from '../../controls/sorting.svelte';
  import { getSession } from '../../state/session.svelte';
  import { scoreNamed, scoresTable } from './scores-table';

  const { training } = getSession();
  const sorting = new Sorting();
  const parts = $derived.by(() => {
    const models = Object.entries(training.scores?.models ?? {});
    const tested = models.flatMap(([name, { test }]): [string, Evaluation][] => (test ? [[name, test]] : []));
    return Object.entries({ Test: tested, Validation: models })
      .filter(([, scored]) => scored.length > 0)
      .map(
        ([part, scored]) =>
          [part, sorting.sorted(scored, ([, one], title) => scoreNamed(one, title))] as const,
      );
  });
  offerTable(() => scoresTable(parts));

  const boundsText = ({ low, high }: Interval): string => `${scoreText(low)} to ${scoreText(high)}`;
</script>

{#snippet cells(metrics: Metrics)}
  {#each METRIC_NAMES as name (name)}<td>{scoreText(metrics[name])}</td>{/each}
{/snippet}

{#each parts as [part, scored] (part)}
  {const [[, { rows, baseline }]] = $derived(scored)}
  <table aria-label="{part} scores">
    <thead>
      <tr>
        <th class="text">{part}, {countText(rows)} rows</th>
        {#each [...METRIC_NAMES.map((name) => METRICS[name]), ...GAIN_NAMES.map((name) => GAINS[name])] as { title, explanation } (title)}
          <SortHeader {sorting} name={title} title={explanation} />
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each scored as [name, { metrics, gains }] (name)}
        <tr>
          <th class="text"><strong>{name}</strong></th>
          {@render cells(metrics)}
          {#each GAIN_NAMES as gain (gain)}
            <td>
              {scoreText(gains?.[gain].estimate ?? null)}
              {#if gains}<small class="muted" title="95% interval">{boundsText(gains[gain])}</small>{/if}
            </td>
          {/each}
        </tr>
      {/each}
      <tr class="muted">
        <th class="text" title={BASELINE.explanation}>{BASELINE.title}</th>
        {@render cells(baseline)}
        <td colspan={GAIN_NAMES.length}></td>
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
  }
</style>
