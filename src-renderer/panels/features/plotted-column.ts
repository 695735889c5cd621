import type { Session } from '../../state/session.svelte';

/** The one that the user chose, while the data set has it, and otherwise the first. */
export function plottedColumn({ pipeline, selectedColumn }: Session): string | undefined {
  const columns = pipeline.features?.value.columns ?? [];
  return columns.find((name) => name === selectedColumn) ?? columns.at(0);
}
