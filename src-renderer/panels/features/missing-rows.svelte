<script lang="ts">
  import { countText } from '#shared/number-text';
  import type { DroppedRows } from '#shared/results/features';
  import Facts from '../../controls/facts.svelte';
  import ShortTable from '../../controls/short-table.svelte';
  import { call } from '../../state/engine';
  import { fetched } from '../../state/fetched.svelte';
  import { getSession } from '../../state/session.svelte';
  import Pending from '../pending.svelte';
  import { plottedColumn } from './plotted-column';

  const MOST_LISTED = 200;
  const CAUSES: { cause: keyof DroppedRows; name: string; hint: string }[] = [
    {
      cause: 'warmUp',
      name: 'Warm-up',
      hint: "A feature had too few bars behind it, or another instrument's data had not begun.",
    },
    { cause: 'ended', name: 'Data ended', hint: "Another instrument's data had ended." },
    { cause: 'missing', name: 'No value', hint: 'A formula had no value, as after a division by 0.' },
  ];

  const session = getSession();
  const { features } = $derived(session.pipeline);
  const gaps = fetched(() => {
    const document = features?.document;
    return document && (() => call('featureGaps', { document }));
  });
  const listed = $derived(gaps.value?.slice(0, MOST_LISTED) ?? []);
  const selected = $derived(listed.findIndex(({ column }) => column === plottedColumn(session)));
</script>

{#if features && gaps.value}
  <div class="parts">
    <div class="stack summary">
      <Facts
        title="Rows lost"
        facts={CAUSES.map(({ cause, name, hint }) => ({
          name,
          hint,
          text: countText(features.value.dropped[cause]),
        }))}
      />
      <p class="muted">A row may lack several columns. Click one to plot it.</p>
    </div>
    <div class="list">
      <ShortTable
        columns={{ Column: 'text', ...Object.fromEntries(CAUSES.map(({ name }) => [name, 'integer'])) }}
        hints={Object.fromEntries(CAUSES.map(({ name, hint }) => [name, hint]))}
        rows={listed.map((gap) => [gap.column, ...CAUSES.map(({ cause }) => gap[cause])])}
        total={gaps.value.length}
        whenEmpty="Every formula has a value on every label."
        selected={selected < 0 ? undefined : selected}
        onselect={(at) => (session.selectedColumn = listed[at].column)}
      />
    </div>
  </div>
{:else}
  <Pending />
{/if}

<style>
  .parts {
    display: grid;
    grid-template: minmax(0, 1fr) / 240px minmax(0, 1fr);
    height: 100%;
  }
  .summary {
    padding: 6px 16px;
  }
  .list {
    overflow: auto;
  }
</style>
