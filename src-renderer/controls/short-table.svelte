<script lang="ts">
  import { countText } from '#shared/number-text';
  import { getSession } from '../state/session.svelte';
  import { cellFormat } from './cell-format';
  import type { PageTable } from './csv-text';
  import { offerTable } from './offer-table.svelte';
  import SortHeader from './sort-header.svelte';
  import { Sorting } from './sorting.svelte';

  interface Props extends PageTable {
    /** What a column means, on hover. */
    hints?: Record<string, string>;
    /** How many there are, where `rows` are only the first. */
    total?: number;
    whenEmpty: string;
    /** A row's place in `rows`. */
    selected?: number;
    onselect?: (index: number) => void;
  }
  let { columns, rows, hints = {}, total = 0, whenEmpty, selected, onselect }: Props = $props();

  const session = getSession();
  const sorting = new Sorting();
  const names = $derived(Object.keys(columns));
  const types = $derived(Object.values(columns));
  const order = $derived(sorting.sorted([...rows.keys()], (index, name) => rows[index][names.indexOf(name)]));
  const formats = $derived(
    types.map((type, at) =>
      cellFormat(
        type,
        session.timeZone,
        rows.map((row) => row[at]),
      ),
    ),
  );
  offerTable(() => ({ columns, rows: order.map((index) => rows[index]) }));

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLTableElement }): void {
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!by || !onselect) return;
    event.preventDefault();
    const place = selected === undefined ? 0 : order.indexOf(selected) + by;
    if (!(place in order)) return;
    onselect(order[place]);
    event.currentTarget.tBodies[0].rows[place].scrollIntoView({ block: 'nearest' });
  }
</script>

{#if rows.length === 0}
  <p class="empty">{whenEmpty}</p>
{:else}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <table role={onselect && 'grid'} tabindex={onselect && 0} {onkeydown}>
    <thead>
      <tr>
        {#each names as name (name)}<SortHeader
            {sorting}
            {name}
            class={columns[name]}
            title={hints[name]}
          />{/each}
      </tr>
    </thead>
    <tbody>
      {#each order as index (index)}
        <tr aria-selected={onselect && index === selected} onclick={() => onselect?.(index)}>
          {#each types as type, at (at)}<td class={type}>{formats[at](rows[index][at])}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
  {#if total > rows.length}
    <p class="muted rest">{countText(rows.length)} of {countText(total)} are listed.</p>
  {/if}
{/if}

<style>
  thead {
    position: sticky;
    top: 0;
    background: var(--background);
  }
  tr {
    scroll-margin-top: 24px;
  }
  [role='grid'] td {
    cursor: pointer;
  }
  .rest {
    padding: 6px 12px;
  }
</style>
