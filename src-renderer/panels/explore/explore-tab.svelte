<script lang="ts">
  import { getSession } from '../../state/session.svelte';
  import AnalysisTable from './analysis-table.svelte';
  import QueryEditor from './query-editor.svelte';

  const { exploration } = getSession();
  const { tab } = $derived(exploration);
</script>

{#if tab === 'sql'}<QueryEditor />{:else}{#key tab}<AnalysisTable {tab} />{/key}{/if}
