<script lang="ts">
  import { countText } from '#shared/number-text';
  import type { ColumnType } from '#shared/results/workstation';
  import { getSession } from '../state/session.svelte';
  import { cellFormat } from './cell-format';

  interface Props {
    columns: Record<string, ColumnType>;
    rows: (string | number)[][];
    /** How many there are, where `rows` are only the first. */
    total?: number;
    whenEmpty: string;
  }
  let { columns, rows, total = 0, whenEmpty }: Props = $props();

  const session = getSession();
  const types = $derived(Object.values(columns));
  const formats = $derived(
    types.map((type, at) =>
      cellFormat(
        type,
        session.timeZone,
        rows.map((row) => row[at]),
      ),
    ),
  );
</script>

{#if rows.length === 0}
  <p class="empty">{whenEmpty}</p>
{:else}
  <table>
    <thead>
      <tr>
        {#each Object.entries(columns) as [name, type] (name)}<th class={type}>{name}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as row, place (place)}
        <tr>
          {#each types as type, at (at)}<td class={type}>
              {formats[at](row[at])}
            </td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
  {#if total > rows.length}<p class="muted rest">
      The first {countText(rows.length)} of {countText(total)}.
    </p>{/if}
{/if}

<style>
  th {
    position: sticky;
    top: 0;
    background: var(--background);
  }
  .rest {
    padding: 6px 12px;
  }
</style>
