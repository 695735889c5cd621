<script lang="ts">
  import type { TablePage } from '#shared/results/workstation';
  import EngineTable from '../../controls/engine-table.svelte';
  import { getSession } from '../../state/session.svelte';
  import Pending from '../pending.svelte';
  import { plottedColumn } from './plotted-column';

  const session = getSession();
  const { features } = $derived(session.pipeline);
  let picked = $state.raw<{ index: number; bar: number }>();

  function onselect({ index, cells }: TablePage['rows'][number], columns: TablePage['columns']): void {
    picked = { index, bar: Number(cells[columns.findIndex(({ name }) => name === 'bar')]) };
    session.selectedBar = picked.bar;
  }
</script>

{#if features}
  <!-- Other formulas give other columns, which the old sorting may not fit. -->
  {#key features}
    <EngineTable
      table="dataset"
      document={features.document}
      selected={picked?.bar === session.selectedBar ? picked?.index : undefined}
      markedColumn={plottedColumn(session)}
      {onselect}
    />
  {/key}
{:else}
  <Pending />
{/if}
