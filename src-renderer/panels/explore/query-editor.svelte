<script lang="ts">
  import { attempt } from '../../state/attempt';
  import { getSession } from '../../state/session.svelte';

  const { exploration } = getSession();
  const run = (): unknown => attempt(() => exploration.runQuery());

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    event.stopPropagation();
    run();
  }
</script>

<div class="editor">
  <textarea
    class="code"
    aria-label="SQL query"
    spellcheck="false"
    data-typing="true"
    bind:value={exploration.sql}
    {onkeydown}></textarea>
  <div class="stack">
    <button class="primary" title="Ctrl+Enter" disabled={!exploration.document} onclick={run}>Run</button>
    <button disabled={!exploration.running} onclick={() => exploration.running?.cancel()}>Stop</button>
  </div>
</div>

<style>
  .editor {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 72px;
    height: 100%;
    gap: 8px;
    padding: 8px;
  }
  textarea {
    height: auto;
    padding: 6px 8px;
    font-size: var(--size-body);
    line-height: 18px;
    resize: none;
  }
</style>
