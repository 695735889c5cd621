let loading: Promise<unknown> = Promise.resolve();

/** Marks the chart's fetch, which the next stage would otherwise hold up in the engine. */
export function forChart(load: Promise<void>): Promise<void> {
  loading = load.catch(() => undefined);
  return load;
}

/** Resolves once the chart has what a new result made it ask for. */
export async function chartLoaded(): Promise<void> {
  // Its effects run first, and start the fetch.
  await new Promise((resolve) => setTimeout(resolve));
  await loading;
}
