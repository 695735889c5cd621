<script lang="ts">
  import type { CallInput } from '#shared/contract';
  import type { BarWindow } from '#shared/results/lines';
  import CandleChart from '../../charts/candle-chart.svelte';
  import type { CandleSource } from '../../charts/candle-feed.svelte';
  import { call } from '../../state/engine';
  import { getSession } from '../../state/session.svelte';
  import { Viewport } from '../../state/viewport.svelte';

  const FIRST_VIEW_ROWS = 30;

  const session = getSession();
  const { pipeline, training } = session;
  const model = $derived(training.chosen?.name);
  const source = $derived.by((): CandleSource | undefined => {
    const { bars, models } = pipeline;
    if (!bars || !models || !model || !training.isCurrent) return undefined;
    const fetchOf = (kind: CallInput<'predictionLines'>['kind']) => (window: BarWindow) =>
      call('predictionLines', { document: models.document, model, kind, ...window });
    const dots = <Colour,>(colour: Colour): { colour: Colour; stroke: 'dots' } => ({
      colour,
      stroke: 'dots',
    });
    const band = { '5%': { colour: 'accent' }, '95%': { colour: 'accent' } } as const;
    const isOfPrice = training.chosen?.result.band && session.study.labels?.type === 'forwardReturn';
    return {
      ...bars.value,
      document: bars.document,
      series: 'bars',
      isQuiet: true,
      panes: [
        {
          title: 'Leans',
          overPrice: true,
          styles: { Up: dots('up'), Down: dots('down'), Rejected: dots('warning') },
          fetch: fetchOf('marks'),
        },
        ...(isOfPrice
          ? [{ title: 'Band of the price', overPrice: true, styles: band, fetch: fetchOf('band') }]
          : []),
        { title: 'Out of sample', styles: { Expected: dots('accent') }, fetch: fetchOf('expected') },
        { title: 'What followed', styles: { Label: dots('muted'), ...band }, fetch: fetchOf('label') },
      ],
    };
  });

  // Opens on the end of the last scored rows: the data's own end may be the locked test part, which has no predictions.
  const last = training.scores?.spans.filter(({ role }) => role === 'validation').at(-1);
  const viewport = new Viewport();
  if (last)
    viewport.dates = {
      from: last.to - (last.to - last.from) * Math.min(1, FIRST_VIEW_ROWS / last.rows),
      to: last.to,
    };
</script>

{#if source}
  <CandleChart title="Predictions of {model}" {source} {viewport} />
{:else}
  <p class="empty">Train the models on these settings to see their predictions on the price.</p>
{/if}
