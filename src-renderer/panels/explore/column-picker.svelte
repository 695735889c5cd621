<script lang="ts">
  import { countText } from '#shared/number-text';
  import { MOST_PLOTTED } from '#shared/results/explore';
  import { getSession } from '../../state/session.svelte';
  import { sourceColumns } from './analyses.svelte';

  const MOST_LISTED = 100;
  const { exploration } = getSession();
  const columns = sourceColumns();
  let search = $state('');

  const plotted = $derived(columns.plotted ?? []);
  const words = $derived(search.toLowerCase().split(/\s+/));
  const found = $derived(
    columns.all.filter(({ name }) => words.every((word) => name.toLowerCase().includes(word))),
  );
  /** The plotted ones stay in reach, even from far down a long list. */
  const listed = $derived(
    found
      .filter(({ name }, at) => at < MOST_LISTED || plotted.includes(name))
      .sort((a, b) => rankOf(a.name) - rankOf(b.name)),
  );
  const rankOf = (name: string): number => Number(found.length > MOST_LISTED && !plotted.includes(name));

  function toggle(name: string): void {
    exploration.picked = plotted.includes(name) ? plotted.filter((one) => one !== name) : [...plotted, name];
  }
</script>

{#if exploration.tab === 'lags' && plotted.length > 1}
  <label class="stack" title="The other columns are lagged, and compared with this one.">
    <span>Against</span>
    <select bind:value={() => plotted[0], (name) => (exploration.picked = [...new Set([name, ...plotted])])}>
      {#each plotted as name (name)}<option>{name}</option>{/each}
    </select>
  </label>
{/if}
<div class="stack" role="group" aria-label="Columns">
  <div class="row">
    <span class="grow">Columns</span>
    <span class="muted">{plotted.length} of {countText(columns.all.length)}, at most {MOST_PLOTTED}</span>
  </div>
  <input
    type="search"
    aria-label="Search the columns"
    placeholder="Search, such as: rsi 1h"
    bind:value={search}
  />
  <ul>
    {#each listed as { name, description } (name)}
      {const isPlotted = $derived(plotted.includes(name))}
      <li>
        <label class="row" title={description}>
          <input
            type="checkbox"
            checked={isPlotted}
            disabled={plotted.length === (isPlotted ? 1 : MOST_PLOTTED)}
            onchange={() => toggle(name)}
          />
          <span class="clipped">{name}</span>
        </label>
      </li>
    {/each}
  </ul>
  {#if found.length > listed.length}
    <p class="muted">Search to reach the other {countText(found.length - listed.length)}.</p>
  {:else if found.length === 0 && search}<p class="muted">No column has that in its name.</p>{/if}
</div>

<style>
  li label {
    height: 22px;
  }
</style>
