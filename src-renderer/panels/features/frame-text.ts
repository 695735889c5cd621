/** "eth" or "eth, 1h". */
export function frameText({
  instrument,
  timeframe,
}: {
  instrument: string;
  timeframe: string | null;
}): string {
  return timeframe === null ? instrument : `${instrument}, ${timeframe}`;
}
