<script lang="ts">
  import { MOST_LAGS, type Ordering, type Scaling, type Source } from '#shared/results/explore';
  import Choices from '../../controls/choices.svelte';
  import TextBox from '../../controls/text-box.svelte';
  import { getSession } from '../../state/session.svelte';
  import ColumnPicker from './column-picker.svelte';
  import QueryHelp from './query-help.svelte';

  type Options<Value> = { value: Value; title: string; description: string }[];
  const SOURCES: Options<Source> = [
    { value: 'prices', title: 'Prices', description: "Each instrument's close, and a file's other prices." },
    { value: 'returns', title: 'Log returns', description: 'Of those prices, from one bar to the next.' },
    { value: 'features', title: 'Features', description: "The data set's columns, and its label." },
  ];
  const SCALINGS: Options<Scaling> = [
    { value: 'start', title: 'From 100', description: 'Each series starts at 100.' },
    { value: 'range', title: '0 to 1', description: 'From its lowest value to its highest.' },
    { value: 'zScore', title: 'Z-score', description: 'Less its mean, over its deviation.' },
    { value: 'none', title: 'None', description: 'As it is.' },
  ];
  const ORDERINGS: Options<Ordering> = [
    { value: 'formula', title: 'By formula', description: "Keeps each formula's columns together." },
    { value: 'similarity', title: 'By similarity', description: 'Puts correlated columns side by side.' },
  ];

  const { exploration } = getSession();
  const { tab } = $derived(exploration);

  function setLags(of: 'autocorrelation' | 'lags', text: string): void {
    const count = Math.round(Number(text));
    if (!Number.isNaN(count)) exploration.lags[of] = Math.max(1, Math.min(MOST_LAGS, count));
  }
</script>

{#if tab === 'sql'}
  <QueryHelp />
{:else if tab === 'ranking'}
  <h2>Ranking</h2>
  <p class="muted">
    Each feature is scored by itself against the label, outside the final test part. Among many features some
    always score well by chance, so read only what passes the dashed line.
  </p>
  <p class="muted">
    Features that are weak alone may still help together. Click a row for its scatter with the label.
  </p>
{:else}
  <h2>Explore</h2>
  <div class="stack">
    <span>Look at</span>
    <Choices
      label="Look at"
      options={SOURCES}
      value={exploration.source}
      onchange={(one) => exploration.choose(one)}
    />
  </div>
  {#if tab === 'summary'}
    <div class="stack">
      <span>Scaling</span>
      <Choices
        label="Scaling"
        options={SCALINGS}
        value={exploration.scaling}
        onchange={(one) => (exploration.chosenScaling = one)}
      />
    </div>
  {:else if tab === 'autocorrelation' || tab === 'lags'}
    <div class="row" role="group" aria-label="Lags" title="From 1 to {MOST_LAGS}.">
      <span class="grow">Lags</span>
      <TextBox
        aria-label="Lags"
        size={5}
        text={String(exploration.lags[tab])}
        onenter={(text) => setLags(tab, text)}
      />
      <span class="muted">rows</span>
    </div>
  {/if}
  {#if tab === 'correlations' || tab === 'dependence'}
    <div class="stack">
      <span>Order</span>
      <Choices
        label="Order"
        options={ORDERINGS}
        value={exploration.order}
        onchange={(one) => (exploration.order = one)}
      />
    </div>
  {:else}
    <ColumnPicker />
  {/if}
{/if}
