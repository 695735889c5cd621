<script lang="ts">
  import { untrack } from 'svelte';
  import { getSession } from '../../state/session.svelte';
  import Pending from '../pending.svelte';
  import StackedChart from './stacked-chart.svelte';

  const session = getSession();
  const { lab, barsViewport } = session;

  $effect.pre(() => {
    const type = lab.settings?.type;
    if (type) untrack(() => lab.follow(type));
  });
</script>

{#if !lab.settings}
  <Pending />
{:else}
  <div>
    {#each lab.stacked as type (type)}
      <!-- The study's own chart chooses the first dates. -->
      <StackedChart {type} waits={type !== lab.settings.type && barsViewport.dates === undefined} />
    {/each}
  </div>
{/if}

<style>
  div {
    display: flex;
    flex-direction: column;
    height: 100%;
    gap: 1px;
    background: var(--border);
  }
</style>
