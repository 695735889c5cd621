<script lang="ts">
  import { untrack } from 'svelte';
  import { barColour, barTitle, type BarType } from '#shared/bar-types';
  import { compactText, percentText } from '#shared/number-text';
  import { followsFlow } from '#shared/schema/bars';
  import CandleChart from '../../charts/candle-chart.svelte';
  import type { CandleSource } from '../../charts/candle-feed.svelte';
  import { stepped } from '../../charts/stepped';
  import { forChart } from '../../state/chart-first';
  import { call } from '../../state/engine';
  import { fetched } from '../../state/fetched.svelte';
  import { getSession } from '../../state/session.svelte';
  import { withoutFlags } from '../../state/without-flags';
  import { barsOfType, type StackedBars } from './stacked-bars';
  import { useInStudy } from './use-in-study';

  let { type, waits }: { type: BarType; waits: boolean } = $props();

  const session = getSession();
  const { lab, pipeline } = session;
  const isStudy = $derived(type === lab.settings?.type);
  const title = $derived(`${barTitle(type)} bars`);

  const latest = fetched(() => {
    const [{ bars }, { settings, sizing }] = [pipeline, lab];
    if (!bars || !settings || !sizing) return undefined;
    const own: StackedBars | undefined = isStudy ? { ...bars, settings, series: 'bars' } : undefined;
    return async () => ({
      beside: bars,
      sizing,
      outcome: own ?? (await forChart(barsOfType(bars, type, sizing))),
    });
  });
  const outcome = $derived(latest.value?.outcome);
  const shown = $derived(typeof outcome === 'object' ? outcome : undefined);
  const hasThreshold = $derived(shown !== undefined && followsFlow(shown.settings));

  const source: CandleSource | undefined = $derived.by(() => {
    if (!shown) return undefined;
    const { document, series, value } = shown;
    return {
      ...value,
      document,
      series,
      withQuartiles: lab.showsBoxes,
      shiftedBy: lab.showsShifted && type !== 'source' ? lab.offset : undefined,
      panes: !hasThreshold
        ? []
        : [
            {
              title: 'Threshold',
              styles: {
                Threshold: { colour: 'accent' },
                'Closed by a bound': { colour: 'warning', stroke: 'dots' },
              },
              fetch: (window) => call('thresholds', { document, series, ...window }),
            },
          ],
    };
  });

  const selectedBar = $derived(
    isStudy
      ? session.selectedBar
      : session.selectedBar === undefined && lab.picked?.type === type
        ? lab.picked.bar
        : undefined,
  );
  // Numbers mean other bars once the bars change.
  const key = $derived(`${isStudy} ${shown?.value.key}`);
  $effect(() => {
    void key;
    return () => untrack(() => lab.picked?.type === type && (lab.picked = undefined));
  });

  function select(bar?: number): void {
    const isBar = shown && bar !== undefined && bar < shown.value.count;
    session.selectedBar = isBar && isStudy ? bar : undefined;
    lab.picked =
      isBar && !isStudy ? { document: shown.document, series: shown.series, type, bar } : undefined;
    if (isBar && session.openTabs.bars !== 'Table') session.openTabs.bars = 'Ticks';
  }
</script>

<section
  aria-label={title}
  aria-busy={latest.value?.beside !== pipeline.bars || latest.value?.sizing !== lab.sizing}
  style:flex={hasThreshold ? 1.3 : 1}
  style:--type={barColour(type)}
>
  {#if shown && source && !waits}
    {const { meanPerDay, boundShare } = $derived(shown.value)}
    <CandleChart
      {title}
      label={isStudy ? undefined : `${title} chart`}
      {source}
      viewport={session.barsViewport}
      growing={lab.showsGrowing && typeof lab.checkedGrowing === 'object' ? lab.checkedGrowing : undefined}
      {selectedBar}
      onpick={select}
      onstep={(by, { bar }) => select(stepped(selectedBar, by, bar, source.count))}
    >
      {#snippet corner()}
        <span class="muted" title="The mean over the trading days on which a bar opened.">
          {compactText(meanPerDay)} a day
        </span>
        {#if hasThreshold}
          <span
            class="muted"
            title="The share of bars that a bound on their length closed, and not the threshold."
          >
            {percentText(boundShare)} by a bound
          </span>
        {/if}
        {#if isStudy}
          <strong class="own" title="The later stages are built on these bars.">In the study</strong>
        {:else}
          <button
            title="Build the later stages on these bars"
            onclick={() => useInStudy(session, shown.settings)}
          >
            Use in the study
          </button>
        {/if}
      {/snippet}
    </CandleChart>
  {:else}
    <p class="empty">
      <strong>{title}</strong><span>{typeof outcome === 'string' ? withoutFlags(outcome) : 'Working…'}</span>
    </p>
  {/if}
</section>

<style>
  section {
    position: relative;
    min-height: 0;
    border-left: 3px solid var(--type);
    background: var(--background);
    --title: var(--type);
  }
  .empty span::first-letter {
    text-transform: uppercase;
  }
  button,
  .own {
    height: 18px;
    padding: 0 6px;
  }
  .own {
    border-radius: var(--radius);
    background: var(--selected);
    line-height: 18px;
  }
</style>
