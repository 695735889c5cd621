<script lang="ts" generics="Value">
  import type { Snippet } from 'svelte';
  import type { Settled } from '../state/settled.svelte';
  import Pending from './pending.svelte';

  let { result, children }: { result: Settled<Value>; children: Snippet<[Value]> } = $props();
</script>

<!-- Figures of earlier settings stay in view, dimmed, until the new ones are ready. -->
{#if result.value}
  <div data-stale={result.isStale}>{@render children(result.value)}</div>
{:else if result.problem}
  <p class="empty">{result.problem}</p>
{:else}
  <Pending />
{/if}

<style>
  div {
    height: 100%;
  }
  [data-stale='true'] {
    opacity: 0.45;
  }
</style>
