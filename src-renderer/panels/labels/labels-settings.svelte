<script lang="ts">
  import { durationMicros } from '#shared/time';
  import SectionForm from '../../forms/section-form.svelte';
  import { call } from '../../state/engine';
  import { fetched } from '../../state/fetched.svelte';
  import { getSession } from '../../state/session.svelte';
  import { unitSizes } from './unit-sizes';

  const RECENT_BARS = 1000;

  const session = getSession();
  const { bars } = $derived(session.pipeline);
  const recent = fetched(() => {
    if (!bars) return undefined;
    const { document, value } = bars;
    const fromBar = Math.max(0, value.count - RECENT_BARS);
    return () =>
      call('candles', { document, series: 'bars', fromBar, toBar: value.count, most: RECENT_BARS });
  });
  const horizonBars = $derived.by(() => {
    const { horizon } = { horizon: 1, ...session.defaults?.labels, ...session.study.labels };
    return typeof horizon === 'number'
      ? horizon
      : durationMicros(horizon) / (bars?.value.medianDuration || NaN);
  });
</script>

<SectionForm
  title="Labels"
  section="labels"
  hints={{ unitSizes: recent.value && unitSizes(recent.value, horizonBars || 1) }}
/>
<SectionForm
  title="Events"
  section="events"
  hints={{ unitSizes: recent.value && unitSizes(recent.value, 1) }}
/>
<SectionForm title="Weights" section="weights" />
