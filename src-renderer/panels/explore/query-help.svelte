<script lang="ts">
  import type { TableName } from '#shared/contract';
  import { countText } from '#shared/number-text';
  import { call } from '../../state/engine';
  import { analysed } from './analyses.svelte';

  const TABLES: TableName[] = ['bars', 'labels', 'dataset'];
  const MOST_LISTED = 40;
  let search = $state('');

  const heads = analysed(
    ({ document }) =>
      (job) =>
        Promise.all(
          TABLES.map((table) =>
            call('tablePage', { document, table, offset: 0, limit: 1, cellsOf: [] }, job),
          ),
        ),
  );
</script>

<h2>SQL console</h2>
<p class="muted">
  DuckDB's SQL over three tables. It can read and write no file, and each query starts afresh.
</p>
<p class="muted">
  <code>labels</code> and <code>dataset</code> leave out the final test part, the labels that reach into it,
  and
  <code>weight</code>, which depends on them.
</p>
<input type="search" aria-label="Search the columns" placeholder="Search the columns" bind:value={search} />
{#each heads.value ?? [] as { columns }, at (at)}
  {const found = $derived(
    columns.filter(({ name }) => name !== 'weight' && name.toLowerCase().includes(search.toLowerCase())),
  )}
  <section>
    <h3>{TABLES[at]}</h3>
    {#each found.slice(0, MOST_LISTED) as { name, description } (name)}<code title={description}>
        {name}
      </code>{/each}
    {#if found.length > MOST_LISTED}<span class="muted">
        and {countText(found.length - MOST_LISTED)} more
      </span>{/if}
  </section>
{/each}

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 3px 10px;
  }
  h3 {
    width: 100%;
  }
</style>
