<script lang="ts">
  import { untrack } from 'svelte';
  import { MOST_STACKED } from '../../state/bar-lab.svelte';
  import { getSession } from '../../state/session.svelte';
  import Pending from '../pending.svelte';
  import StackedChart from './stacked-chart.svelte';

  /** Under this height, a stack of four would flatten the prices, so they stand two by two. */
  const STACK_PIXELS = 600;

  const session = getSession();
  const { lab, barsViewport } = session;
  let height = $state(0);

  $effect.pre(() => {
    const type = lab.settings?.type;
    if (type) untrack(() => lab.follow(type));
  });
</script>

{#if !lab.settings}
  <Pending />
{:else}
  <div
    class={{ paired: lab.stacked.length === MOST_STACKED && height < STACK_PIXELS }}
    bind:clientHeight={height}
  >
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
  .paired {
    display: grid;
    grid-template: 1fr 1fr / 1fr 1fr;
  }
</style>
