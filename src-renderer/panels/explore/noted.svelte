<script lang="ts" generics="Value extends { notes: string[] }">
  import type { Snippet } from 'svelte';
  import type { Settled } from '../../state/settled.svelte';
  import Outdated from '../outdated.svelte';

  let { result, plot }: { result: Settled<Value>; plot: Snippet<[Value]> } = $props();
</script>

<Outdated {result}>
  {#snippet children(value)}
    <div>
      <section>{@render plot(value)}</section>
      <p class="muted" role="note">{value.notes.join(' ')}</p>
    </div>
  {/snippet}
</Outdated>

<style>
  div {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
    gap: 4px;
    padding: 6px 12px;
  }
  p {
    font-size: var(--size-small);
  }
</style>
