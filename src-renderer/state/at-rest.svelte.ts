import { chartLoaded } from './chart-first';
import { fetched } from './fetched.svelte';

/** Longer than the time between two results while a slider moves. */
const REST_MS = 200;

/** As `fetched`, for what is slow to draw: after its first value, it waits until the slider rests and the chart is drawn. */
export function atRest<Value>(request: () => (() => Promise<Value>) | undefined): { value?: Value } {
  let rested = $state.raw<() => Promise<Value>>();
  let isFirst = true;
  $effect(() => {
    const fetch = request();
    const timer = setTimeout(() => void chartLoaded().then(() => (rested = fetch)), isFirst ? 0 : REST_MS);
    isFirst &&= fetch === undefined;
    return () => clearTimeout(timer);
  });
  return fetched(() => rested);
}
