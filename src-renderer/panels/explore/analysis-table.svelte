<script lang="ts">
  import { untrack } from 'svelte';
  import { getSession } from '../../state/session.svelte';
  import Outdated from '../outdated.svelte';
  import ResultTable from './result-table.svelte';
  import { TAB_TABLES } from './tab-tables';

  let { tab }: { tab: keyof typeof TAB_TABLES } = $props();

  const { exploration } = getSession();
  const { request, tableOf, whenEmpty, showsNotes, select } = TAB_TABLES[untrack(() => tab)];
  const result = request();
</script>

<Outdated {result}>
  {#snippet children(value)}
    <div>
      <ResultTable
        table={tableOf(value)}
        label={tab}
        {whenEmpty}
        marked={tab === 'summary' ? exploration.picked : []}
        onselect={select && ((row) => select(exploration, row))}
      />
      {#if showsNotes && value.notes.length > 1}<p class="muted" role="note">
          {value.notes.slice(1).join(' ')}
        </p>{/if}
    </div>
  {/snippet}
</Outdated>

<style>
  div {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
  }
  p {
    padding: 3px 12px;
    font-size: var(--size-small);
  }
</style>
