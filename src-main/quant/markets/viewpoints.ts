/** From where features are seen. Each list has an entry for each of the study's bars. */
export interface Viewpoints {
  /** When the bar's row is decided. */
  time: Float64Array;
  /** The latest of the study's own bars that the row sees. */
  bar: Int32Array;
  /** When other instruments' columns are read for the bar: at its close, or at the decision that first sees it. */
  joinTime: Float64Array;
}

/** A row is decided at its bar's close. Several bars may close at one instant, and each sees no later one. */
export function atCloses(closeTime: Float64Array): Viewpoints {
  const bar = new Int32Array(closeTime.length);
  for (let own = 0; own < bar.length; own++) bar[own] = own;
  return { time: closeTime, bar, joinTime: closeTime };
}

/** @param decisions For each event, a time after the close of the bar before it, and no later than its own. */
export function atDecisions(
  closeTime: Float64Array,
  events: Uint32Array,
  decisions: Float64Array,
): Viewpoints {
  const [time, joinTime, { bar }] = [closeTime.slice(), closeTime.slice(), atCloses(closeTime)];
  events.forEach((event, at) => {
    if (decisions[at] === closeTime[event]) return;
    time[event] = decisions[at];
    bar[event] = event - 1;
    const isSeenAtClose = events[at - 1] === event - 1 && bar[event - 1] === event - 1;
    if (event > 0 && !isSeenAtClose) joinTime[event - 1] = decisions[at];
  });
  return { time, bar, joinTime };
}
