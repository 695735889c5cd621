<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, oncancel, children }: { title: string; oncancel(): void; children: Snippet } = $props();
</script>

<dialog aria-label={title} onclose={oncancel} {@attach (dialog) => dialog.showModal()}>
  <div class="stack">
    <h2>{title}</h2>
    {@render children()}
  </div>
</dialog>

<style>
  .stack {
    gap: 12px;
  }
</style>
