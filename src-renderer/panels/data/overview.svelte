<script lang="ts">
  import { countText } from '#shared/number-text';
  import { durationText } from '#shared/time';
  import CandleChart from '../../charts/candle-chart.svelte';
  import { inWords } from '../../forms/field-schema';
  import { call } from '../../state/engine';
  import { fetched } from '../../state/fetched.svelte';
  import { setInstrument } from '../../state/instrument-edits';
  import { getSession } from '../../state/session.svelte';
  import Pending from '../pending.svelte';

  const session = getSession();
  const overview = fetched(() => {
    const { data } = session.shown.pipeline;
    if (!data) return undefined;
    const { document, value } = data;
    const series = 'overview' as const;
    return async () => ({
      document,
      series,
      report: value.report,
      ...(await call('bars', { document, series })),
    });
  });

  const marks = fetched(() => {
    const [source, { spot }] = [overview.value, session];
    if (!source) return undefined;
    const { document, series, report } = source;
    async function placed<Mark extends { time: number }>(all: Mark[]): Promise<(Mark & { bar: number })[]> {
      // A bar that closes at the very time lies before it.
      const bars = await call('barsAt', { document, series, times: all.map(({ time }) => time + 1) });
      return all.map((mark, at) => ({ ...mark, bar: bars[at] }));
    }
    return async () => ({
      prints: await placed(report.offMarketPrints),
      flags: await placed(report.rolls.map(({ time, to }) => ({ time, text: to }))),
      focus: (await placed(spot ? [spot] : [])).at(0),
    });
  });

  $effect(() => {
    void session.shown.pipeline.data;
    session.spot = undefined;
  });

  function filter(isOn: boolean): void {
    setInstrument(session, { ...session.shown.instrument, spikes: isOn ? 'on' : 'off' });
  }
</script>

{#if overview.value}
  {const { report, count, size } = $derived(overview.value)}
  {const { offMarket, spikes, candles } = $derived(report)}
  {const title = $derived(
    count === report.ticks
      ? [inWords(report.kind), ...(candles ? [candles.interval] : [])].join(', ')
      : `Overview, ${durationText(size)} bars`,
  )}
  <CandleChart
    title={session.instrumentNames.length > 1
      ? `${overview.value.document.study.target ?? session.target}: ${title}`
      : title}
    source={overview.value}
    viewport={session.overviewViewport}
    {...marks.value}
  >
    {#snippet legend()}
      {#if session.shown.instrument.files && (report.kind !== 'candles' || spikes === 'on')}
        <label
          class="row"
          title="Sets aside prints far from the recent price. Turn it off to see what they do to the bars."
        >
          <input
            type="checkbox"
            role="switch"
            bind:checked={() => (session.shown.instrument.spikes ?? spikes) === 'on', filter}
          />
          Off-market filter
        </label>
      {/if}
      {#if offMarket > 0}
        {const drawn = $derived(report.offMarketPrints.length)}
        <span>
          <span class="warning">✕</span>
          {drawn < offMarket ? `The first ${countText(drawn)} of ` : ''}{countText(offMarket)} prints set aside
        </span>
      {/if}
      {#if report.timeZoneAssumed}<span class="warning">Times assumed to be {report.timeZone}</span>{/if}
    {/snippet}
  </CandleChart>
{:else}
  <Pending />
{/if}

<style>
  label {
    gap: 4px;
    cursor: pointer;
    pointer-events: auto;
  }
</style>
