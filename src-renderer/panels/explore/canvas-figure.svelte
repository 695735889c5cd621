<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLCanvasAttributes } from 'svelte/elements';
  import { type Palette, palette } from '../../charts/palette';
  import { savePng } from '../../charts/save-png';
  import IconButton from '../../controls/icon-button.svelte';
  import { getSession } from '../../state/session.svelte';

  interface Props extends HTMLCanvasAttributes {
    title: string;
    hint: string;
    draw(context: CanvasRenderingContext2D, width: number, height: number, colours: Palette): void;
    /** Goes beside the title. */
    children?: Snippet;
  }
  let { title, hint, draw, children, ...rest }: Props = $props();

  const session = getSession();
  let canvas: HTMLCanvasElement;
  let width = $state(0);
  let height = $state(0);

  $effect(() => {
    const context = canvas.getContext('2d');
    if (!context || width === 0) return;
    [canvas.width, canvas.height] = [width * devicePixelRatio, height * devicePixelRatio];
    const colours = palette();
    context.scale(devicePixelRatio, devicePixelRatio);
    context.font = `11px ${colours.font}`;
    context.textBaseline = 'middle';
    draw(context, width, height, colours);
  });
</script>

<figure aria-label={title}>
  <figcaption class="row">
    <h3 title={hint}>{title}</h3>
    <span class="grow row">{@render children?.()}</span>
    <IconButton icon="image" label="Save as PNG" onclick={() => savePng(canvas, title, session)} />
  </figcaption>
  <div bind:clientWidth={width} bind:clientHeight={height}>
    <canvas bind:this={canvas} {...rest}></canvas>
  </div>
</figure>

<style>
  figure {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }
  div {
    position: relative;
  }
  canvas {
    position: absolute;
    width: 100%;
    height: 100%;
  }
</style>
