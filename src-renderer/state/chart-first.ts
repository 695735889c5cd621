let loading: Promise<unknown> = Promise.resolve();

/** Marks a chart's fetch, which the next stage would otherwise hold up in the engine. */
export function forChart<Result>(load: Promise<Result>): Promise<Result> {
  loading = Promise.allSettled([loading, load]).then(() => undefined);
  return load;
}

/** Resolves once the charts have what a new result made them ask for, and what that made them ask for in turn. */
export async function chartLoaded(): Promise<void> {
  let awaited: Promise<unknown> | undefined;
  for (;;) {
    // Their effects run first, and start the fetches.
    await new Promise((resolve) => setTimeout(resolve));
    if (awaited === loading) return;
    await (awaited = loading);
  }
}
