/** One series of bars of a study: an instrument's, at a timeframe or, with null, to match the study's own. */
export interface Frame {
  instrument: string;
  timeframe: string | null;
}

/** The parts of `eth.close`. A name that starts with no instrument's is a column of the formula's own. */
export function splitName(name: string, instruments: string[]): { instrument?: string; column: string } {
  const instrument = instruments.find((known) => name.startsWith(`${known}.`));
  return instrument ? { instrument, column: name.slice(instrument.length + 1) } : { column: name };
}
