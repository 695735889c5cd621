<script lang="ts">
  let { fraction = 0, label }: { fraction?: number; label: string } = $props();
</script>

<progress aria-label={label} value={fraction}></progress>

<style>
  progress {
    flex: none;
    width: 140px;
    height: 4px;
    overflow: hidden;
    border-radius: 2px;
    appearance: none;
  }
  progress::-webkit-progress-bar {
    background: var(--border-strong);
  }
  progress::-webkit-progress-value {
    background: var(--accent);
  }
</style>
