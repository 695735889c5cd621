<script lang="ts">
  import { barTitle } from '#shared/bar-types';
  import { comparisonColumns, sizeText } from '#shared/comparison-table';
  import type { Comparison } from '#shared/results/comparison';
  import { offerTable } from '../../controls/offer-table.svelte';
  import SortHeader from '../../controls/sort-header.svelte';
  import { Sorting } from '../../controls/sorting.svelte';
  import TypeName from './type-name.svelte';

  let { comparison }: { comparison: Comparison } = $props();

  const sorting = new Sorting();
  const columns = $derived(comparisonColumns(comparison));
  const rows = $derived(
    sorting.sorted([...comparison.types], (row, name) => {
      const column = columns.find(({ title }) => title === name);
      return column ? row[column.key] : row.type;
    }),
  );
  offerTable(() => ({
    columns: { Type: 'text', ...Object.fromEntries(columns.map(({ title }) => [title, 'number'])) },
    rows: rows.map((row) => [barTitle(row.type), ...columns.map(({ key }) => row[key])]),
  }));
</script>

<table aria-label="Comparison">
  <thead>
    <tr>
      <SortHeader {sorting} name="Type" class="text" />
      {#each columns as { title, hint } (title)}<SortHeader {sorting} name={title} title={hint} />{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as row (row.type)}
      <tr class={{ muted: !row.isMatched }}>
        <th class="text" scope="row" title="Sized at {sizeText(row)} to give the common count.">
          <TypeName type={row.type} />
        </th>
        {#each columns as { key, hint, text } (key)}<td title={hint}>{text(row[key])}</td>{/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    max-width: 1100px;
  }
  thead {
    position: sticky;
    top: 0;
    background: var(--background);
    font-size: var(--size-small);
  }
  table :global(th:first-child) {
    padding-right: 4px;
  }
  table :global(:is(th, td):not(:first-child)) {
    padding: 0 8px 0 0;
  }
</style>
