<script lang="ts">
  import { type ExploreTable, type TableHead, figureText } from '#shared/explore-tables';
  import { cellFormat, fixedText } from '../../controls/cell-format';
  import type { CellType } from '../../controls/csv-text';
  import { offerTable } from '../../controls/offer-table.svelte';
  import SortHeader from '../../controls/sort-header.svelte';
  import { type Cell, Sorting } from '../../controls/sorting.svelte';
  import { getSession } from '../../state/session.svelte';

  interface Props {
    table: ExploreTable;
    label: string;
    whenEmpty?: string;
    /** The first cells of the rows to mark. */
    marked?: string[];
    onselect?: (row: Cell[]) => void;
  }
  let { table, label, whenEmpty, marked = [], onselect }: Props = $props();

  const ROW_HEIGHT = 24;
  const SPARE_ROWS = 6;
  /** A digit's width, rounded up, so that no number is cut short. */
  const LETTER_PIXELS = 8;
  const WIDEST = 900;
  /** The rows that decide a column's width and decimals. */
  const MEASURED_ROWS = 2000;
  const coefficientText = fixedText(4);

  const session = getSession();
  const sorting = new Sorting();
  let scrollTop = $state(0);
  let height = $state(0);

  const { columns } = $derived(table);
  const rows = $derived(
    sorting.sorted(table.rows, (row, by) => row[columns.findIndex(({ name }) => name === by)] ?? null),
  );
  const first = $derived(Math.max(0, Math.min(Math.floor(scrollTop / ROW_HEIGHT), rows.length) - SPARE_ROWS));
  const shown = $derived(rows.slice(first, first + Math.ceil(height / ROW_HEIGHT) + 2 * SPARE_ROWS));
  const savedType = ({ type }: TableHead): CellType =>
    type === 'figure' || type === 'coefficient' ? 'number' : type;

  const layouts = $derived(
    columns.map((column, at) => {
      const cells = table.rows.slice(0, MEASURED_ROWS).map((row) => row[at]);
      const plain = cellFormat(savedType(column), session.timeZone, cells);
      const ofNumber =
        column.type === 'figure' ? figureText : column.type === 'coefficient' ? coefficientText : plain;
      const text = (cell: Cell): string => (typeof cell === 'number' ? ofNumber(cell) : plain(cell));
      const letters = Math.max(column.name.length, ...cells.map((cell) => text(cell).length));
      return { text, width: Math.min(WIDEST, 16 + LETTER_PIXELS * letters) };
    }),
  );

  offerTable(() => ({ columns: Object.fromEntries(columns.map((one) => [one.name, savedType(one)])), rows }));
</script>

{#if rows.length === 0 && whenEmpty}
  <p class="empty">{whenEmpty}</p>
{:else}
  <div
    class="scroller"
    bind:clientHeight={height}
    onscroll={(event) => (scrollTop = event.currentTarget.scrollTop)}
  >
    <div style:height="{(rows.length + 1) * ROW_HEIGHT}px" style:padding-top="{first * ROW_HEIGHT}px">
      <table role={onselect && 'grid'} aria-label={label} aria-rowcount={rows.length}>
        <colgroup>
          {#each layouts as { width }, at (at)}<col style:width="{width}px" />{/each}
        </colgroup>
        <thead>
          <tr>
            {#each columns as { name, type, hint }, at (at)}<SortHeader
                {sorting}
                {name}
                class={type}
                title={hint}
              />{/each}
          </tr>
        </thead>
        <tbody>
          {#each shown as row, place (first + place)}
            <tr
              aria-selected={onselect && marked.includes(String(row[0]))}
              tabindex={onselect && 0}
              onclick={() => onselect?.(row)}
              onkeydown={({ key }) => key === 'Enter' && onselect?.(row)}
            >
              {#each columns as { type }, at (at)}
                <td class="clipped {type}" title={String(row[at] ?? '')}>{layouts[at].text(row[at])}</td>
              {/each}
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
  </div>
{/if}

<style>
  .scroller {
    height: 100%;
    overflow: auto;
    overflow-anchor: none;
  }
  table {
    width: 0;
    table-layout: fixed;
  }
  table :global(:is(th, td)) {
    padding: 0 4px 0 10px;
  }
  thead {
    position: sticky;
    top: 0;
    background: var(--background);
  }
  [role='grid'] td {
    cursor: pointer;
  }
</style>
