<script lang="ts">
  import EngineTable from '../../controls/engine-table.svelte';
  import { atRest } from '../../state/at-rest.svelte';
  import { call } from '../../state/engine';
  import { fetched } from '../../state/fetched.svelte';
  import { getSession } from '../../state/session.svelte';
  import Pending from '../pending.svelte';

  const { inspection, pipeline } = getSession();
  const rested = atRest(() => {
    const document = pipeline.labels?.document;
    return document && (async () => document);
  });
  const place = fetched(() => {
    const { bar, filter } = inspection;
    const document = rested.value;
    return document && bar !== undefined ? () => call('filterEvents', { document, filter, bar }) : undefined;
  });
</script>

{#if rested.value}
  <EngineTable
    table="labels"
    document={rested.value}
    filter={inspection.activeFilter}
    selected={place.value?.row ?? undefined}
    onselect={({ cells: [bar] }) => inspection.select(Number(bar))}
  />
{:else}
  <Pending />
{/if}
