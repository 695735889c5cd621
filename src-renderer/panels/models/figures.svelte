<script lang="ts">
  import type { Figure } from '#shared/plots/model-figures';
  import Plot from '../../charts/plot.svelte';
  import { fetched } from '../../state/fetched.svelte';

  let { figuresOf }: { figuresOf: (plots: typeof import('../../charts/plots')) => Figure[] } = $props();

  const plots = fetched(() => () => import('../../charts/plots'));
  const figures = $derived(plots.value ? figuresOf(plots.value) : []);
</script>

<div class="grid">
  {#each figures as { title, explanation, options } (title)}
    <div
      style:min-height="{0.7 * Number(options.height) + 24}px"
      style:max-height="{2 * Number(options.height) + 24}px"
    >
      <Plot {title} hint={explanation} options={() => options} />
    </div>
  {/each}
</div>

<style>
  .grid {
    display: grid;
    grid-auto-rows: 1fr;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    min-height: 100%;
    gap: 0 32px;
    padding: 4px 16px;
  }
</style>
