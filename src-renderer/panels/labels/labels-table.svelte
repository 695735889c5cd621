<script lang="ts">
  import EngineTable from '../../controls/engine-table.svelte';
  import { getSession } from '../../state/session.svelte';
  import Pending from '../pending.svelte';

  const session = getSession();
  const { labels } = $derived(session.pipeline);
</script>

{#if labels}
  <EngineTable
    table="labels"
    document={labels.document}
    selected={session.selectedLabel}
    onselect={({ index }) => (session.selectedLabel = index)}
  />
{:else}
  <Pending />
{/if}
