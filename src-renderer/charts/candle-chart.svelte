<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { LabelBox } from '#shared/results/labels';
  import type { GrowingSettings } from '#shared/schema/growing';
  import IconButton from '../controls/icon-button.svelte';
  import { call } from '../state/engine';
  import { fetched } from '../state/fetched.svelte';
  import { getSession } from '../state/session.svelte';
  import type { Viewport } from '../state/viewport.svelte';
  import { panned, zoomed, type BarRange } from './bar-range';
  import { placeAt, timesAt } from './bar-times';
  import { CandleCanvas } from './candle-canvas';
  import { CandleFeed, type CandleSource, type Picture } from './candle-feed.svelte';
  import ChartLegends from './chart-legends.svelte';
  import LinkedCursor from './linked-cursor.svelte';
  import type { DataMarks } from './overlay';
  import { palette } from './palette';
  import { savePng } from './save-png';

  interface Props extends DataMarks {
    title: string;
    /** Names the chart to a screen reader. */
    label?: string;
    source: CandleSource;
    viewport: Viewport;
    /** Shows the growing bars behind the bar at the pointer, or else behind the selected one. */
    growing?: GrowingSettings;
    selectedBar?: number;
    selectedBox?: LabelBox;
    /** A click on a bar, and the bar of any event there unless Shift is held. Escape gives neither. */
    onpick?: (bar?: number, event?: number) => void;
    /** An arrow key. `first` is the first bar in view, for when nothing is selected. */
    onstep?: (by: number, first: { bar: number }) => void;
    legend?: Snippet<[Picture]>;
    /** At the top right. */
    corner?: Snippet;
  }
  let {
    title,
    label = 'Price chart',
    source,
    viewport,
    growing,
    selectedBar,
    selectedBox,
    onpick,
    onstep,
    legend,
    corner,
    prints,
    flags,
    focus,
  }: Props = $props();

  const FOCUS_BARS = 120;
  const DRAG_PIXELS = 4;
  const ZOOM_A_PIXEL = 0.002;
  const NARROW_PIXELS = 640;

  const session = getSession();
  const feed = new CandleFeed(untrack(() => viewport));
  const zone = $derived(session.timeZone);
  const isQuiet = $derived(
    Boolean(source.isQuiet ?? feed.picture?.labels ?? feed.picture?.shifted ?? growing),
  );
  let canvas = $state.raw<CandleCanvas>();
  let width = $state(0);
  let height = $state(0);
  const isCornerBelow = $derived(corner !== undefined && width < NARROW_PIXELS);
  let hoveredShare = $state<number>();
  let drag: { x: number; share: number; hasMoved: boolean } | undefined;

  const onAxis = (share: number): number => feed.range.from + share * (feed.range.to - feed.range.from);
  const barAt = (share: number): number => Math.floor(onAxis(share));

  const linked = $derived(hoveredShare === undefined ? viewport.cursor : undefined);
  const pointedBar = $derived.by(() => {
    if (hoveredShare !== undefined) return barAt(hoveredShare);
    return linked && feed.picture && Math.ceil(placeAt(feed.picture.candles, linked.time + 1)) - 1;
  });
  $effect(() => {
    if (hoveredShare === undefined || !feed.picture) return;
    viewport.cursor = timesAt(feed.picture.candles, onAxis(hoveredShare));
    return () => (viewport.cursor = undefined);
  });

  const newestBar = $derived(growing && (pointedBar ?? selectedBar));
  const behind = fetched(() => {
    const drawn = feed.picture?.source;
    if (!growing || !drawn || newestBar === undefined || newestBar < 0) return undefined;
    const input = { document: drawn.document, series: drawn.series, bar: newestBar, growing };
    return () => call('growingCandles', input);
  });
  $effect(() => canvas?.growing.show(behind.value ?? []));

  function mountCanvas(element: HTMLElement): () => void {
    const made = new CandleCanvas(element, untrack(palette));
    canvas = made;
    return () => made.remove();
  }

  $effect(() => {
    void viewport.dates;
    const wanted = [source, width] as const;
    if (width > 0) untrack(() => feed.follow(...wanted));
  });
  // Apart, so that new labels alone redraw no series.
  const candles = $derived(feed.picture?.candles);
  const panes = $derived(feed.picture?.panes ?? []);
  const shifted = $derived(feed.picture?.shifted);
  $effect(() => {
    if (candles) canvas?.draw({ candles, panes, shifted }, zone, palette(), isQuiet);
  });
  $effect(() => canvas?.clearLegend(height, isCornerBelow ? 2 : 1, panes));
  $effect(() => {
    if (feed.picture) canvas?.look(feed.range);
  });
  $effect(() =>
    canvas?.overlay.show({
      boxes: feed.picture?.labels?.boxes ?? [],
      events: feed.picture?.labels?.marks,
      selectedBox,
      selectedBar,
      prints,
      flags,
      focus,
    }),
  );
  $effect(() => {
    const bar = focus?.bar;
    if (bar !== undefined) untrack(() => feed.move({ from: bar - FOCUS_BARS / 2, to: bar + FOCUS_BARS / 2 }));
  });

  // Follows a new selection, and not a change of barriers under the old one.
  const selectedAt = $derived(selectedBox?.bar ?? selectedBar);
  $effect(() => {
    const from = selectedAt;
    if (from !== undefined) untrack(() => feed.reveal({ from, to: (selectedBox?.exitBar ?? from) + 1 }));
  });

  function placeOf(event: MouseEvent): { x: number; y: number; share: number } {
    const { left, top } = (event.currentTarget as HTMLElement).getBoundingClientRect();
    const x = event.clientX - left;
    return { x, y: event.clientY - top, share: x / (canvas?.width ?? width) };
  }

  function onpointerdown(event: PointerEvent): void {
    if (event.button === 0) drag = { ...placeOf(event), hasMoved: false };
  }

  function onpointermove(event: PointerEvent & { currentTarget: HTMLElement }): void {
    const { x, share } = placeOf(event);
    hoveredShare = Math.min(share, 0.9999);
    if (!drag || event.buttons === 0 || (!drag.hasMoved && Math.abs(x - drag.x) < DRAG_PIXELS)) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    feed.move(panned(feed.range, drag.share - share));
    drag = { x, share, hasMoved: true };
  }

  function onpointerup(event: PointerEvent): void {
    const { x, y, share } = placeOf(event);
    if (drag && !drag.hasMoved && share < 1)
      onpick?.(barAt(share), event.shiftKey ? undefined : canvas?.overlay.eventAt(x, y));
    drag = undefined;
  }

  function onwheel(event: WheelEvent): void {
    event.preventDefault();
    const range = zoomed(feed.range, Math.exp(event.deltaY * ZOOM_A_PIXEL), placeOf(event).share);
    feed.move(panned(range, event.deltaX / width));
  }

  const MOVES: Record<string, (range: BarRange) => BarRange> = {
    ArrowLeft: (range) => panned(range, -0.2),
    ArrowRight: (range) => panned(range, 0.2),
    ArrowUp: (range) => zoomed(range, 0.7),
    ArrowDown: (range) => zoomed(range, 1 / 0.7),
    Home: (range) => panned(range, -source.count),
    End: (range) => panned(range, source.count),
  };

  function onkeydown(event: KeyboardEvent): void {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by && onstep && !event.shiftKey) {
      const bar = Math.ceil(feed.range.from);
      onstep(by, { bar });
    } else if (event.key === 'Escape') onpick?.();
    else if (event.key in MOVES) feed.move(MOVES[event.key](feed.range));
    else return;
    event.preventDefault();
  }
</script>

<div class="chart">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
  <div
    class="canvas"
    role="application"
    aria-label={label}
    aria-busy={feed.picture?.source !== source}
    tabindex="0"
    bind:clientWidth={width}
    bind:clientHeight={height}
    {onpointerdown}
    {onpointermove}
    {onpointerup}
    onpointerleave={() => (hoveredShare = undefined)}
    {onwheel}
    {onkeydown}
    {@attach mountCanvas}
  ></div>
  {#if linked && feed.picture && canvas}
    <LinkedCursor cursor={linked} candles={feed.picture.candles} range={feed.range} width={canvas.width} />
  {/if}
  <ChartLegends
    {title}
    picture={feed.picture}
    bar={pointedBar ?? barAt(0.9999)}
    {legend}
    {corner}
    {isCornerBelow}
  />
  <div class="save">
    <IconButton
      icon="image"
      label="Save the chart as PNG"
      onclick={() => canvas && savePng(canvas.picture(), title, session)}
    />
  </div>
</div>

<style>
  .chart,
  .canvas {
    position: absolute;
    inset: 0;
  }
  .canvas {
    cursor: crosshair;
    touch-action: none;
  }
  /* The library lays itself out as a table. */
  .canvas :global(td) {
    height: auto;
    border: 0;
  }
  .canvas:focus-visible::after {
    content: '';
    position: absolute;
    z-index: 3;
    inset: 0;
    border: 1px solid var(--accent);
    pointer-events: none;
  }
  .save {
    position: absolute;
    z-index: 3;
    right: 18px;
    bottom: 1px;
  }
</style>
