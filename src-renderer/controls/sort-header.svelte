<script lang="ts">
  import type { HTMLThAttributes } from 'svelte/elements';
  import type { Sorting } from './sorting.svelte';

  let { sorting, name, ...rest }: { sorting: Sorting; name: string } & HTMLThAttributes = $props();

  const direction = $derived.by(() => {
    if (sorting.by?.column !== name) return undefined;
    return sorting.by.descending ? 'descending' : 'ascending';
  });
</script>

<th aria-sort={direction} {...rest}>
  <button aria-label={name} onclick={() => sorting.step(name)}>{name}</button>
</th>

<style>
  button,
  button:hover:enabled {
    height: 22px;
    padding: 0;
    border: 0;
    background: none;
  }
  th:hover,
  th[aria-sort] {
    color: var(--text);
  }
  th[aria-sort='ascending'] button::before {
    content: '↑';
  }
  th[aria-sort='descending'] button::before {
    content: '↓';
  }
</style>
