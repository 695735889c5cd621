import { chartLoaded } from './chart-first';
import { fetched } from './fetched.svelte';

/** Longer than the time between two results while a slider moves. */
const REST_MS = 200;

/** Starts work once the slider rests and the charts are drawn, unless the function that it returns is called first. */
export function whenAtRest(isFirst: boolean, start: () => void): () => void {
  let isWanted = true;
  const timer = setTimeout(() => void chartLoaded().then(() => isWanted && start()), isFirst ? 0 : REST_MS);
  return () => {
    isWanted = false;
    clearTimeout(timer);
  };
}

/** As `fetched`, for what is slow to draw: after its first value, it waits until the slider rests and the chart is drawn. */
export function atRest<Value>(request: () => (() => Promise<Value>) | undefined): { value?: Value } {
  let rested = $state.raw<() => Promise<Value>>();
  let isFirst = true;
  $effect(() => {
    const fetch = request();
    const drop = whenAtRest(isFirst, () => (rested = fetch));
    isFirst &&= fetch === undefined;
    return drop;
  });
  return fetched(() => rested);
}
