import type { Candles } from '#shared/results/bars';
import type { PickedBar } from '../../state/bar-lab.svelte';
import { call } from '../../state/engine';
import { fetched } from '../../state/fetched.svelte';
import { getSession } from '../../state/session.svelte';

/** The selected bar, whichever chart it is on, as a run of one candle with its quartiles. */
export function selectedCandle(): { value?: PickedBar & { candle: Candles } } {
  const session = getSession();
  return fetched(() => {
    const { selectedBar, pipeline, lab } = session;
    const picked: PickedBar | undefined =
      selectedBar !== undefined && pipeline.bars && lab.settings
        ? { document: pipeline.bars.document, series: 'bars', type: lab.settings.type, bar: selectedBar }
        : lab.picked;
    if (!picked) return undefined;
    const { document, series, bar } = picked;
    const input = { document, series, fromBar: bar, toBar: bar + 1, most: 1, withQuartiles: true };
    return async () => ({ ...picked, candle: await call('candles', input) });
  });
}
