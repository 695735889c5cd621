import { newestOnly } from './attempt';

/**
 * A component's value from the engine. `request` reads the state that it depends on and returns the
 * fetch, or nothing if there is nothing to fetch. The old value stays until the new one has come.
 */
export function fetched<Value>(request: () => (() => Promise<Value>) | undefined): { value?: Value } {
  let value = $state.raw<Value>();
  const enqueue = newestOnly();
  $effect(() => {
    const fetch = request();
    enqueue(async () => (value = await fetch?.()));
  });
  return {
    get value() {
      return value;
    },
  };
}
