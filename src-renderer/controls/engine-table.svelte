<script lang="ts">
  import { untrack } from 'svelte';
  import type { StudyDocument, TableName } from '#shared/contract';
  import type { TablePage } from '#shared/results/workstation';
  import type { EventFilter } from '#shared/schema/event-filter';
  import { call } from '../state/engine';
  import { fetched } from '../state/fetched.svelte';
  import { getSession } from '../state/session.svelte';
  import { cellFormat } from './cell-format';
  import SortHeader from './sort-header.svelte';
  import { Sorting } from './sorting.svelte';

  type Row = TablePage['rows'][number];
  interface Props {
    table: TableName;
    document: StudyDocument;
    filter?: EventFilter;
    /** A row's place in the unsorted table. */
    selected?: number;
    onselect(row: Row, columns: TablePage['columns']): void;
  }
  let { table, document, filter, selected, onselect }: Props = $props();

  const ROW_HEIGHT = 24;
  const PAGE_ROWS = 64;
  /** Browsers cap an element's height, so a longer table scrolls by more than a row for each row's pixels. */
  const TALLEST = 8_000_000;
  const COLUMN_WIDTHS = { integer: 80, number: 104, time: 192, text: 76, boolean: 76 };

  const session = getSession();
  let scroller: HTMLElement;
  let box = $state.raw<DOMRectReadOnly>();
  let scrollTop = $state(0);
  const sorting = new Sorting();
  const sort = $derived(sorting.by);
  let total = $state(0);

  const height = $derived(Math.floor(box?.height ?? 0));
  const fitting = $derived(Math.max(1, Math.floor(height / ROW_HEIGHT) - 1));
  const lastFirst = $derived(Math.max(0, total - fitting));
  const pixelsARow = $derived(Math.min(ROW_HEIGHT, TALLEST / lastFirst));
  const first = $derived(Math.min(lastFirst, Math.round(scrollTop / pixelsARow)));
  const offset = $derived(Math.max(0, Math.floor(first / PAGE_ROWS) - 1) * PAGE_ROWS);

  const loaded = fetched(() => {
    const input = { document, table, filter, offset, limit: 3 * PAGE_ROWS + fitting, sort };
    return async () => {
      const page = await call('tablePage', input);
      total = page.total;
      return { ...page, offset: input.offset };
    };
  });
  const columns = $derived(loaded.value?.columns ?? []);
  const formats = $derived(
    columns.map(({ type }, at) =>
      cellFormat(type, session.timeZone, loaded.value?.rows.map(({ cells }) => cells[at]) ?? []),
    ),
  );
  /** While a far page loads, the nearest rows of the old one stay. */
  const rows = $derived.by(() => {
    if (!loaded.value) return [];
    const { rows, offset } = loaded.value;
    const start = Math.max(0, Math.min(first - offset, rows.length - fitting));
    return rows.slice(start, start + fitting + 1);
  });

  function reveal(place: number): void {
    if (place < first) scroller.scrollTop = place * pixelsARow;
    else if (place >= first + fitting) scroller.scrollTop = (place - fitting + 1) * pixelsARow;
  }

  $effect(() => {
    void sort;
    scroller.scrollTop = 0;
  });

  $effect(() => {
    const place = selected;
    if (place !== undefined && !sort && total > 0) untrack(() => reveal(place));
  });

  function onkeydown(event: KeyboardEvent): void {
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!by || !loaded.value) return;
    event.preventDefault();
    const { rows, offset } = loaded.value;
    const at = rows.findIndex(({ index }) => index === selected);
    const next = at < 0 ? first - offset : at + by;
    if (!rows[next]) return;
    onselect(rows[next], columns);
    reveal(offset + next);
  }

  const widthOf = ({ name, type }: TablePage['columns'][number]): number =>
    Math.max(COLUMN_WIDTHS[type], name.length * 7 + 36);
</script>

<div
  class="scroller"
  bind:this={scroller}
  bind:contentRect={box}
  onscroll={() => (scrollTop = scroller.scrollTop)}
>
  <div style:height="{height + lastFirst * pixelsARow}px">
    <div class="pinned" style:height="{height}px">
      <table role="grid" tabindex="0" aria-label={table} aria-rowcount={total} {onkeydown}>
        <colgroup>
          {#each columns as column (column.name)}<col style:width="{widthOf(column)}px" />{/each}
        </colgroup>
        <thead>
          <tr>
            {#each columns as column (column.name)}
              <SortHeader {sorting} name={column.name} class={column.type} title={column.description} />
            {/each}
          </tr>
        </thead>
        <tbody>
          {#each rows as row, place (place)}
            <tr aria-selected={row.index === selected} onclick={() => onselect(row, columns)}>
              {#each columns as { name, type }, at (name)}
                <td class="clipped {type}">{formats[at](row.cells[at])}</td>
              {/each}
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
  </div>
</div>

<style>
  .scroller {
    height: 100%;
    overflow: auto;
    overflow-anchor: none;
  }
  .scroller:has(table:focus-visible) {
    outline: 1px solid var(--accent);
    outline-offset: -1px;
  }
  .pinned {
    position: sticky;
    top: 0;
    overflow-y: clip;
  }
  table {
    width: 0;
    outline: none;
    table-layout: fixed;
  }
  table :global(:is(th, td)) {
    padding-left: 4px;
  }
  table :global(:is(th, td).text) {
    padding-left: 12px;
  }
</style>
