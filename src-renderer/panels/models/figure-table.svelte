<script lang="ts">
  import type { FigureTable } from '#shared/results/model-tables';
  import type { ModelResult } from '#shared/results/models';
  import ShortTable from '../../controls/short-table.svelte';
  import OfModel from './of-model.svelte';

  interface Props {
    what: string;
    tableOf(result: ModelResult): FigureTable | null | undefined;
    whenEmpty?: string;
  }
  let { what, tableOf, whenEmpty = '' }: Props = $props();
</script>

<OfModel {what}>
  {#snippet children(result)}
    {const { columns, rows } = $derived(tableOf(result) ?? { columns: [], rows: [] })}
    <ShortTable
      columns={Object.fromEntries(columns.map(({ title, type }) => [title, type]))}
      hints={Object.fromEntries(columns.map(({ title, explanation }) => [title, explanation]))}
      {rows}
      {whenEmpty}
    />
  {/snippet}
</OfModel>
