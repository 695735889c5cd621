<script lang="ts">
  import type { CallInput } from '#shared/contract';
  import { scoreText } from '#shared/number-text';
  import type { ColumnCorrelations } from '#shared/results/explore';
  import { call } from '../../state/engine';
  import { fetched } from '../../state/fetched.svelte';
  import { getSession } from '../../state/session.svelte';
  import CanvasFigure from './canvas-figure.svelte';
  import { drawHeatMap, heatMapArea } from './draw-heat-map';

  type Pointed = MouseEvent & { currentTarget: HTMLCanvasElement };
  interface Props {
    input: CallInput<'exploreCorrelations'>;
    columns: ColumnCorrelations['columns'];
  }
  let { input, columns }: Props = $props();

  const MOST_CELLS = 180;
  const FEWEST_SHOWN = 4;
  const ZOOM = 1.4;

  const { exploration } = getSession();
  const whole = $derived({ left: 0, top: 0, size: columns.length });
  let view = $derived(whole);
  let pointer = $state.raw<[number, number]>();

  const tile = fetched(() => {
    const [left, top, size] = [view.left, view.top, view.size].map(Math.round);
    const [wanted, named] = [{ ...input, left, top, size, most: MOST_CELLS }, columns];
    return async () => ({ ...(await call('exploreHeatMap', wanted)), columns: named });
  });

  const hovered = $derived.by(() => {
    if (!tile.value || !pointer?.every((share) => share >= 0 && share < 1)) return undefined;
    const { size, step, pairs, values, columns } = tile.value;
    const [across, down] = pointer.map((share) => Math.floor((share * size) / step));
    const cell = down * Math.ceil(size / step) + across;
    const places = [Math.floor(pairs[cell] / columns.length), pairs[cell] % columns.length];
    return { names: places.map((at) => columns[at].name), value: values[cell] };
  });

  function move(left: number, top: number, size: number): void {
    const inside = (start: number): number => Math.max(0, Math.min(start, columns.length - size));
    view = { left: inside(left), top: inside(top), size };
  }

  function zoom(by: number, [x, y] = [0.5, 0.5]): void {
    const size = Math.min(columns.length, Math.max(FEWEST_SHOWN, view.size / by));
    move(view.left + x * (view.size - size), view.top + y * (view.size - size), size);
  }

  function onpointermove({ currentTarget, offsetX, offsetY, buttons }: Pointed): void {
    const { x, wide, tall } = heatMapArea(currentTarget.clientWidth, currentTarget.clientHeight);
    const before = pointer;
    pointer = [(offsetX - x) / wide, offsetY / tall];
    if (buttons !== 1 || !before) return;
    const { left, top, size } = view;
    move(left - (pointer[0] - before[0]) * size, top - (pointer[1] - before[1]) * size, size);
  }

  function onkeydown({ key }: KeyboardEvent): void {
    const { left, top, size } = view;
    const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[key];
    const by = { '+': ZOOM, '=': ZOOM, '-': 1 / ZOOM }[key];
    if (way) move(left + (way[0] * size) / 4, top + (way[1] * size) / 4, size);
    if (by) zoom(by);
  }
</script>

<CanvasFigure
  title="Correlation heat map"
  hint="Pearson's correlation of each pair. Where a cell covers several pairs, it shows the strongest."
  tabindex={0}
  draw={(...canvas) => tile.value && drawHeatMap(tile.value, tile.value.columns, ...canvas)}
  onwheel={({ deltaY }) => zoom(deltaY < 0 ? ZOOM : 1 / ZOOM, pointer)}
  onpointerleave={() => (pointer = undefined)}
  ondblclick={() => hovered && exploration.scatter([...new Set(hovered.names)])}
  {onpointermove}
  {onkeydown}
>
  <output class={['grow clipped', { muted: !hovered }]}>
    {#if hovered}
      <strong class="figures">{scoreText(hovered.value)}</strong>
      {hovered.names.join(' with ')}
    {:else}Scroll to zoom, drag to move, double-click for the scatter.{/if}
  </output>
  {#if view.size < columns.length}<button class="quiet" onclick={() => (view = whole)}>Show all</button>{/if}
</CanvasFigure>
