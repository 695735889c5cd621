<script lang="ts">
  import type { Figure } from '#shared/plots/model-figures';
  import Plot from '../../charts/plot.svelte';
  import { fetched } from '../../state/fetched.svelte';

  let { figuresOf }: { figuresOf: (plots: typeof import('../../charts/plots')) => Figure[] } = $props();

  const plots = fetched(() => () => import('../../charts/plots'));
  const figures = $derived(plots.value ? figuresOf(plots.value) : []);
</script>

<div class="columns">
  {#each figures as { title, explanation, options } (title)}
    <div
      style:min-height="{Math.min(Number(options.height), 170) + 24}px"
      style:max-height="{1.6 * Number(options.height) + 24}px"
    >
      <Plot {title} hint={explanation} options={() => options} />
    </div>
  {/each}
</div>

<style>
  .columns {
    grid-auto-columns: minmax(170px, 480px);
    height: 100%;
    gap: 20px;
    padding-block: 4px;
  }
</style>
