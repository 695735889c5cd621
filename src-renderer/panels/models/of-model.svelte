<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { ModelResult } from '#shared/results/models';
  import { getSession } from '../../state/session.svelte';

  let { what, children }: { what: string; children: Snippet<[ModelResult]> } = $props();

  const { training } = getSession();
</script>

{#if training.chosen}
  {@render children(training.chosen.result)}
{:else}
  <p class="empty">Train the models to see {what}.</p>
{/if}
