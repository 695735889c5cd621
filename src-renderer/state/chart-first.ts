let loading: Promise<unknown> = Promise.resolve();

/** Marks a chart's fetch, which the next stage would otherwise hold up in the engine. */
export function forChart(load: Promise<void>): Promise<void> {
  loading = Promise.allSettled([loading, load]).then(() => undefined);
  return load;
}

/** Resolves once the charts have what a new result made them ask for. */
export async function chartLoaded(): Promise<void> {
  // Its effects run first, and start the fetch.
  await new Promise((resolve) => setTimeout(resolve));
  await loading;
}
