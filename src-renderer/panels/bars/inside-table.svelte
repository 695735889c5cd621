<script lang="ts">
  import { compactText, decimalText, scoreText } from '#shared/number-text';
  import type { BarStatisticsProfile } from '#shared/results/bar-statistics';
  import { fixedText } from '../../controls/cell-format';
  import { offerTable } from '../../controls/offer-table.svelte';

  let { profiles }: { profiles: BarStatisticsProfile[] } = $props();

  const FORMS = [
    {
      form: 'before',
      title: 'As prices',
      hint: 'Each follows the level of the market, so all say the same.',
    },
    {
      form: 'after',
      title: "As log ratios to the bar's mean",
      hint: 'What is left is the shape of the bar. Formulas name these NAME_to_mean.',
    },
  ] as const;
  const MEAN_HINT = 'The mean size of the correlations between different columns. Lower is less redundant.';
  const DEVIATION_HINT = 'The standard deviation of the column, across the bars.';

  const correlationText = fixedText(2);
  const deviationText = (deviation: number): string =>
    deviation < 0.01 ? deviation.toExponential(2) : compactText(deviation);
  const shortName = (name: string): string => name.replace(/^(bid|ask)_|_to_mean$/g, '');
  const shade = (correlation: number): string =>
    `color-mix(in srgb, var(--${correlation < 0 ? 'down' : 'accent'}) ${Math.abs(correlation) * 32}%, transparent)`;

  offerTable(() => ({
    columns: { column: 'text', deviation: 'number', other: 'text', correlation: 'number' },
    rows: profiles
      .flatMap(({ before, after }) => [before, after])
      .flatMap(({ names, deviations, correlations }) =>
        names.flatMap((name, row) =>
          names.map((other, at) => [name, deviations[row], other, correlations[row][at]]),
        ),
      ),
  }));
</script>

{#each profiles as profile (profile.series)}
  <div class="pair">
    {#each FORMS as { form, title, hint } (form)}
      {const { names, deviations, correlations, meanCorrelation } = $derived(profile[form])}
      <table>
        <caption>
          <strong title={hint}>{title}{profiles.length > 1 ? ` (${profile.series})` : ''}</strong>
          <span class="muted" title={MEAN_HINT}>mean correlation {scoreText(meanCorrelation)}</span>
        </caption>
        <thead>
          <tr>
            <th></th>
            <th title={DEVIATION_HINT}>Deviation</th>
            {#each names.slice(0, -1) as name (name)}<th title="The correlation with {name}">
                {shortName(name)}
              </th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each names as name, row (name)}
            <tr>
              <th class="text muted" scope="row" title={name}>{shortName(name)}</th>
              <td title={DEVIATION_HINT}>{deviationText(deviations[row])}</td>
              {#each correlations[row].slice(0, row) as correlation, at (at)}
                <td
                  style:background={shade(correlation)}
                  title="The correlation of {name} with {names[at]}: {decimalText(correlation)}"
                >
                  {correlationText(correlation)}
                </td>
              {/each}
            </tr>
          {/each}
        </tbody>
      </table>
    {/each}
  </div>
{/each}

<style>
  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(380px, 1fr));
    max-width: 1100px;
    gap: 8px 16px;
    padding: 4px 12px;
  }
  caption {
    padding-bottom: 2px;
    text-align: left;
  }
  span {
    margin-left: 8px;
  }
  th,
  td {
    height: 18px;
    border: 0;
    padding: 0 3px;
    font-size: var(--size-small);
  }
</style>
