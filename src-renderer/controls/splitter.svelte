<script lang="ts">
  import type { RememberedSize } from '../state/remembered-size.svelte';

  interface Props {
    label: string;
    size: RememberedSize;
    /** Where the pane that it sizes lies. */
    pane: 'left' | 'right' | 'below';
    min: number;
    max: number;
  }
  let { label, size, pane, min, max }: Props = $props();

  const KEY_STEPS: Record<string, number> = { ArrowLeft: -16, ArrowUp: -16, ArrowRight: 16, ArrowDown: 16 };
  let start = { at: 0, pixels: 0 };

  const positionOf = (event: PointerEvent): number => (pane === 'below' ? event.clientY : event.clientX);

  function resize(from: number, moved: number): void {
    size.pixels = Math.round(Math.max(min, Math.min(max, from + (pane === 'left' ? moved : -moved))));
  }

  function onpointerdown(event: PointerEvent & { currentTarget: HTMLElement }): void {
    event.preventDefault();
    event.currentTarget.setPointerCapture(event.pointerId);
    start = { at: positionOf(event), pixels: Math.min(size.pixels, max) };
  }

  function onpointermove(event: PointerEvent & { currentTarget: HTMLElement }): void {
    if (event.currentTarget.hasPointerCapture(event.pointerId))
      resize(start.pixels, positionOf(event) - start.at);
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<div
  role="separator"
  tabindex="0"
  aria-label={label}
  aria-orientation={pane === 'below' ? 'horizontal' : 'vertical'}
  aria-valuenow={size.pixels}
  aria-valuemin={min}
  aria-valuemax={max}
  {onpointerdown}
  {onpointermove}
  onkeydown={({ key }) => key in KEY_STEPS && resize(size.pixels, KEY_STEPS[key])}
></div>

<style>
  div {
    position: relative;
    z-index: 5;
    background: var(--border);
    cursor: col-resize;
    touch-action: none;
  }
  div[aria-orientation='horizontal'] {
    cursor: row-resize;
  }
  div::after {
    content: '';
    position: absolute;
    inset: -3px;
  }
  div:hover {
    background: var(--accent);
  }
</style>
