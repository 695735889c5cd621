<script lang="ts">
  import type { PlotOptions } from '@observablehq/plot';
  import IconButton from '../controls/icon-button.svelte';
  import { attempt } from '../state/attempt';
  import { getSession } from '../state/session.svelte';
  import { imageOfSvg, savePng } from './save-png';

  type Plots = typeof import('./plots');
  interface Props {
    title: string;
    hint?: string;
    options: (plots: Plots) => PlotOptions;
  }
  let { title, hint, options }: Props = $props();

  const session = getSession();
  let holder: HTMLElement;
  let width = $state(0);
  let height = $state(0);

  let plots = $state.raw<Plots>();
  void attempt(async () => (plots = await import('./plots')));

  $effect(() => {
    if (!plots || width === 0 || height === 0) return;
    const drawn = plots.plot({ ...options(plots), width, height });
    // The page's policy forbids style elements; the rules below stand in for Plot's.
    for (const style of drawn.querySelectorAll('style')) style.remove();
    // eslint-disable-next-line svelte/no-dom-manipulating -- Svelte renders nothing into the holder.
    holder.replaceChildren(drawn);
  });

  async function save(): Promise<void> {
    const svg = holder.querySelector('svg');
    if (svg) savePng(await imageOfSvg(svg), title, session);
  }
</script>

<figure aria-label={title}>
  <figcaption class="row">
    <h3 class="grow clipped" title={hint}>{title}</h3>
    <IconButton icon="image" label="Save as PNG" onclick={() => attempt(save)} />
  </figcaption>
  <div bind:this={holder} bind:clientWidth={width} bind:clientHeight={height}></div>
</figure>

<style>
  figure {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
    min-height: 120px;
  }
  div {
    position: relative;
    --plot-background: var(--background);
  }
  div :global(> *) {
    position: absolute;
    overflow: visible;
    font: var(--size-small) var(--font);
  }
</style>
