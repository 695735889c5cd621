<script lang="ts">
  import { queryNote } from '#shared/explore-tables';
  import { getSession } from '../../state/session.svelte';
  import ResultTable from './result-table.svelte';

  const { exploration } = getSession();
  const { answer } = $derived(exploration);
  const isOld = $derived(JSON.stringify(answer?.document) !== JSON.stringify(exploration.document));
</script>

{#if answer?.result}
  <div>
    {#key answer}<ResultTable table={answer.result} label="Query result" />{/key}
    <p class="muted" role="note">
      {queryNote(answer.result)}
      {#if isOld}<span class="warning">The study has changed since. Run it again.</span>{/if}
    </p>
  </div>
{:else if answer}
  <pre class="code" role="alert">{answer.problem}</pre>
{:else}
  <p class="empty">Write a query below, and run it with Ctrl+Enter.</p>
{/if}

<style>
  div {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
  }
  div p,
  pre {
    padding: 6px 12px;
  }
  pre {
    color: var(--down);
    white-space: pre-wrap;
  }
</style>
