<script lang="ts">
  import { cumsum, range } from 'd3-array';
  import { untrack } from 'svelte';
  import type { StudyDocument, TableName } from '#shared/contract';
  import type { TablePage } from '#shared/results/workstation';
  import type { EventFilter } from '#shared/schema/event-filter';
  import { call } from '../state/engine';
  import { fetched } from '../state/fetched.svelte';
  import { getSession } from '../state/session.svelte';
  import { cellFormat } from './cell-format';
  import { columnWindow, FROZEN_COLUMNS } from './column-window';
  import SortHeader from './sort-header.svelte';
  import { Sorting } from './sorting.svelte';

  type Row = TablePage['rows'][number];
  interface Props {
    table: TableName;
    document: StudyDocument;
    filter?: EventFilter;
    /** A row's place in the unsorted table. */
    selected?: number;
    /** The name of a column to bring into view. */
    markedColumn?: string;
    onselect(row: Row, columns: TablePage['columns']): void;
  }
  let { table, document, filter, selected, markedColumn, onselect }: Props = $props();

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
  let scrollLeft = $state(0);
  let columns = $state.raw<TablePage['columns']>([]);

  const widths = $derived(
    columns.map(({ name, type }) => Math.max(COLUMN_WIDTHS[type], name.length * 7 + 36)),
  );
  const edges = $derived([0, ...cumsum(widths)]);
  const inView = $derived(columnWindow(edges, scrollLeft, box?.width ?? 0));
  // Apart, so that scrolling within a block fetches nothing.
  const from = $derived(inView.from);
  const to = $derived(inView.to);
  const drawn = $derived([...range(FROZEN_COLUMNS), ...range(from, to)].filter((at) => at < columns.length));
  const isWide = $derived(to - from + FROZEN_COLUMNS < columns.length);

  const height = $derived(Math.floor(box?.height ?? 0));
  const fitting = $derived(Math.max(1, Math.floor(height / ROW_HEIGHT) - 1));
  const lastFirst = $derived(Math.max(0, total - fitting));
  const pixelsARow = $derived(Math.min(ROW_HEIGHT, TALLEST / lastFirst));
  const first = $derived(Math.min(lastFirst, Math.round(scrollTop / pixelsARow)));
  const offset = $derived(Math.max(0, Math.floor(first / PAGE_ROWS) - 1) * PAGE_ROWS);

  const loaded = fetched(() => {
    const cellsOf = [...range(FROZEN_COLUMNS), ...range(from, to)];
    const input = { document, table, filter, offset, limit: 3 * PAGE_ROWS + fitting, sort, cellsOf };
    return async () => {
      const page = await call('tablePage', input);
      total = page.total;
      columns = page.columns;
      for (const row of page.rows) {
        const cells: Row['cells'] = [];
        row.cells.forEach((cell, at) => (cells[cellsOf[at]] = cell));
        row.cells = cells;
      }
      return { rows: page.rows, offset: input.offset };
    };
  });
  const formats = $derived(
    drawn.map((at) =>
      cellFormat(columns[at].type, session.timeZone, loaded.value?.rows.map(({ cells }) => cells[at]) ?? []),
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

  const marked = $derived(columns.findIndex(({ name }) => name === markedColumn));
  $effect(() => {
    if (marked < 0) return;
    untrack(() => {
      const [left, right] = [edges[marked] - edges[FROZEN_COLUMNS], edges[marked + 1] - scroller.clientWidth];
      if (scrollLeft > left || scrollLeft < right) scroller.scrollLeft = left;
    });
  });

  /** The first column that is drawn after the frozen ones takes the room of those that are not. */
  const widthOf = (at: number): number => (at === from ? edges[at + 1] - edges[FROZEN_COLUMNS] : widths[at]);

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
</script>

<div
  class="scroller"
  bind:this={scroller}
  bind:contentRect={box}
  onscroll={() => ({ scrollTop, scrollLeft } = scroller)}
>
  <div style:height="{height + lastFirst * pixelsARow}px" style:min-width="{edges.at(-1)}px">
    <div class="pinned" style:height="{height}px">
      <table
        role="grid"
        tabindex="0"
        aria-label={table}
        aria-rowcount={total}
        aria-colcount={columns.length}
        class={{ frozen: isWide }}
        style:--first-width="{widths[0]}px"
        {onkeydown}
      >
        <colgroup>
          {#each drawn as at (at)}<col
              class={{ marked: at === marked }}
              style:width="{widthOf(at)}px"
            />{/each}
        </colgroup>
        <thead>
          <tr>
            {#each drawn as at (at)}
              {const column = $derived(columns[at])}
              <SortHeader {sorting} name={column.name} class={column.type} title={column.description} />
            {/each}
          </tr>
        </thead>
        <tbody>
          {#each rows as row, place (place)}
            <tr aria-selected={row.index === selected} onclick={() => onselect(row, columns)}>
              {#each drawn as at, place (at)}
                <td class="clipped {columns[at].type}">
                  {at in row.cells ? formats[place](row.cells[at]) : ''}
                </td>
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
  .marked {
    background: var(--hover);
  }
  .frozen :global(:is(th, td):nth-child(-n + 2)) {
    position: sticky;
    z-index: 1;
    left: 0;
    background: var(--background);
  }
  .frozen :global(:is(th, td):nth-child(2)) {
    left: var(--first-width);
    box-shadow: 1px 0 var(--border);
  }
  .frozen [aria-selected='true'] td:nth-child(-n + 2) {
    background: linear-gradient(var(--selected) 0 0) var(--background);
  }
</style>
