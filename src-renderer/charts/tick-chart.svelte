<script lang="ts">
  import type { CallInput } from '#shared/contract';
  import { call } from '../state/engine';
  import { fetched } from '../state/fetched.svelte';
  import { getSession } from '../state/session.svelte';
  import Plot from './plot.svelte';
  import type { TickLevel, TickMark } from './tick-plot';

  interface Props extends Omit<CallInput<'ticks'>, 'most'> {
    title: string;
    levels?: TickLevel[];
    marks?: TickMark[];
  }
  let { title, document, series, span, levels = [], marks = [] }: Props = $props();

  const MOST_POINTS = 1000;
  const HINT = "Ticks in order, evenly spaced. A dot's area shows its size, and a band the bid and ask.";

  const session = getSession();
  // The levels and marks change with their ticks, and not ahead of them.
  const shown = fetched(() => {
    const input = { document, series, span, most: MOST_POINTS };
    const drawn = { title, levels, marks };
    return async () => ({ ...drawn, run: await call('ticks', input) });
  });
</script>

{#if shown.value}
  {const { title, run, levels, marks } = $derived(shown.value)}
  <Plot {title} hint={HINT} options={({ tickPlot }) => tickPlot(run, session.timeZone, levels, marks)} />
{/if}
