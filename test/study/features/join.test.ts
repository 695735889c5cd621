import { cumsum } from 'd3-array';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { HOUR, MINUTE, SECOND } from '#shared/time';
import { formulaStage } from '#study/stages/formula-stage';
import { JOB, studyRunner } from '../../support/markets';
import { START, at, firstTicks, randomTicks } from '../../support/ticks';

const { load, instrument, dataset } = await studyRunner();
const EVERY_BAR = {
  events: { type: 'everyBar' },
  labels: { type: 'tripleBarrier', unit: 'price', horizon: 1 },
};

/** Stamped to the second, so that the markets often trade at one instant and bars often close together. */
function coarseTicks(seed, count, meanWait) {
  const ticks = randomTicks(seed, count, meanWait);
  const waits = ticks.time.map((time, tick) => Math.min(40 * SECOND, time - (ticks.time[tick - 1] ?? START)));
  return { ...ticks, time: Array.from(cumsum(waits), (time) => START + Math.floor(time / SECOND) * SECOND) };
}

/** Bars as { time, close, volume }, of the ticks before each edge. A span without a tick has none. */
function plainBars({ time, price, size }, start, edges) {
  return edges.flatMap((edge, place) => {
    const inside = [...time.keys()].filter(
      (tick) => time[tick] >= (edges[place - 1] ?? start) && time[tick] < edge,
    );
    const volume = inside.reduce((sum, tick) => sum + size[tick], 0);
    return inside.length > 0 ? [{ time: edge, close: price[inside.at(-1)], volume }] : [];
  });
}

function clockBars(ticks, length) {
  const edges = [...new Set(ticks.time.map((time) => (Math.floor(time / length) + 1) * length))];
  return plainBars(ticks, -Infinity, edges);
}

const knownAt = (bars, time) => bars.filter((bar) => bar.time <= time);

const FEATURES = {
  formulas: { step: 'close - lag(close, period)', size: 'volume', gap: 'close - other.close' },
  periods: [2],
  timeframes: ['1m'],
  shifts: 1,
  informative: ['other'],
};
const BARS = [
  { type: 'time', interval: '10s' },
  { type: 'tick', threshold: 3 },
];

function studyOf(own, other, bars, features = FEATURES) {
  return { instruments: { own: instrument(own), other: instrument(other) }, bars, features, ...EVERY_BAR };
}

test.each(BARS)('every column of an expansion on $type bars is that of a plain join', async (settings) => {
  await fc.assert(
    fc.asyncProperty(fc.nat(), async (seed) => {
      const [own, other] = [coarseTicks(seed, 900, SECOND), coarseTicks(seed + 1, 200, 5 * SECOND)];
      const { columns, time, bar } = await dataset(studyOf(own, other, settings));
      const closes = own.time.filter((_, tick) => tick % 3 === 2);
      const ownBars =
        settings.type === 'time'
          ? clockBars(own, 10 * SECOND)
          : closes.map((time, bar) => ({
              time,
              close: own.price[3 * bar + 2],
              volume: own.size[3 * bar] + own.size[3 * bar + 1] + own.size[3 * bar + 2],
            }));
      const otherBars =
        settings.type === 'time' ? clockBars(other, 10 * SECOND) : plainBars(other, own.time[0], closes);
      const [ownMinutes, otherMinutes] = [clockBars(own, MINUTE), clockBars(other, MINUTE)];

      const expected = Object.fromEntries(Object.keys(columns).map((name) => [name, []]));
      time.forEach((now, row) => {
        const frames = [
          ['', ownBars.slice(0, bar[row] + 1), otherBars],
          ['_1m', knownAt(ownMinutes, now), otherMinutes],
          ['_other', knownAt(otherBars, now)],
          ['_other_1m', knownAt(otherMinutes, now)],
        ];
        for (const [frame, known, joined] of frames) {
          for (const [shift, suffix] of [frame, `${frame}_shift1`].entries()) {
            const { close, volume, time: then } = known.at(-1 - shift);
            expected[`step_2${suffix}`].push(close - known.at(-3 - shift).close);
            expected[`size${suffix}`].push(expect.closeTo(volume, 6));
            if (joined) expected[`gap${suffix}`].push(close - knownAt(joined, then).at(-1).close);
          }
        }
      });
      expect(time.length).toBeGreaterThan(10);
      expect(columns).toEqual(expected);
    }),
    { numRuns: 4 },
  );
});

test('cutting each instrument short, even within an instant, changes no value that is still given', async () => {
  const features = {
    ...FEATURES,
    formulas: { ...FEATURES.formulas, rsi: 'rsi(close, period)', bought: 'ema(other.buy_volume, 2)' },
  };
  const cut = fc.double({ min: 0.7, max: 1, noNaN: true });
  await fc.assert(
    fc.asyncProperty(
      fc.nat(2),
      fc.constantFrom(...BARS),
      cut,
      cut,
      async (seed, bars, ownShare, otherShare) => {
        const [own, other] = [coarseTicks(seed, 900, SECOND), coarseTicks(seed + 7, 200, 5 * SECOND)];
        const whole = await dataset(studyOf(own, other, bars, features));
        const short = await dataset(
          studyOf(
            firstTicks(own, Math.ceil(900 * ownShare)),
            firstTicks(other, Math.ceil(200 * otherShare)),
            bars,
            features,
          ),
        );
        expect(short.bar.length).toBeGreaterThan(0);
        expect(short.bar).toEqual(whole.bar.slice(0, short.bar.length));
        for (const [name, values] of Object.entries(short.columns))
          expect(values, name).toEqual(whole.columns[name].slice(0, values.length));
      },
    ),
    { numRuns: 8 },
  );
});

async function valuesOf(text, study) {
  const formula = { name: 'x', text, setting: 'labels.formula' };
  const loaded = await load({ ...study, features: { formulas: { x: text } } });
  return [...(await formulaStage(loaded, formula, { allowLead: false }).get(JOB)).values];
}

const trades = (seconds, price) =>
  instrument({ time: seconds.map((second) => START + second * SECOND), price, size: seconds.map(() => 1) });

describe("another market's trades", () => {
  const stock = trades([1, 11, 21, 31, 41], [1, 2, 3, 4, 5]);

  test("are not seen at the very time of a bar's close, nor past their end", async () => {
    const instruments = { stock, future: trades([5, 11, 25, 35], [10, 20, 30, 40]) };
    const bars = { type: 'source' };
    expect(await valuesOf('future.close - stock.close', { instruments, bars })).toEqual([
      NaN,
      8,
      17,
      26,
      NaN,
    ]);
  });

  test('give a time bar at its close, though the tick that shows it over comes much later', async () => {
    const instruments = { stock, future: trades([5, 500], [10, 20]) };
    const bars = { type: 'time', interval: '10s' };
    expect(await valuesOf('future.close', { instruments, bars })).toEqual([10, 10, 10, 10]);
  });
});

test('book imbalance is one line, and a side that a quote leaves out keeps its size', async () => {
  const book = instrument({
    time: [2, 12, 50].map((second) => START + second * SECOND),
    bid: [9, 9.5, 9],
    ask: [10, '', 10],
    bid_size: [30, 90, 1],
    ask_size: [10, '', 1],
  });
  const study = { instruments: { stock: trades([1, 11, 21], [1, 2, 3]), book }, bars: { type: 'source' } };
  const imbalance = '(book.bid_size - book.ask_size) / (book.bid_size + book.ask_size)';
  expect(await valuesOf(imbalance, study)).toEqual([NaN, 0.5, 0.8]);
});

describe('a daily candle', () => {
  const days = { date: ['2024-04-29', '2024-04-30', '2024-05-02', '2024-05-03'], close: [29, 30, 2, 3] };
  const times = ['04-30T15:00', '04-30T15:30', '05-01T17:00', '05-02T15:29', '05-04T09:00', '05-05T09:00'];
  const stock = instrument({
    time: times.map((time) => at(`2024-${time}Z`)),
    price: times.map(() => 1),
    size: times.map(() => 1),
  });
  const seen = (settings) =>
    valuesOf('index.close', {
      instruments: { stock, index: instrument(days, settings) },
      bars: { type: 'source' },
    });

  test("is known from its market's close, and stands through a holiday", async () => {
    const session = { start: '08:00', end: '16:30', timeZone: 'Europe/London' };
    expect(await seen({ session })).toEqual([29, 30, 30, 30, 3, NaN]);
  });

  test('is known at the end of its day where no close is given', async () => {
    expect(await seen({})).toEqual([29, 29, 30, 30, 3, NaN]);
  });
});

test('finer candles are merged to the time bars of the study, and coarser ones are taken as they are', async () => {
  const candles = (count, length) => {
    const close = Array.from({ length: count }, (_, candle) => candle + 1);
    const time = close.map((_, candle) => START + candle * length);
    return instrument({ time, open: close, high: close, low: close, close, volume: close.map(() => 1) });
  };
  const instruments = { own: candles(4, HOUR), fine: candles(8, HOUR / 2), coarse: candles(4, 1.5 * HOUR) };
  const study = { instruments, bars: { type: 'time', interval: '1h' } };
  expect(await valuesOf('fine.volume * fine.close', study)).toEqual([4, 8, 12, 16]);
  expect(await valuesOf('coarse.close', study)).toEqual([NaN, 1, 2, 2]);
});

describe('a decision at 11:35 in New York, on daily rows', () => {
  // New York changed its clocks on 10 March 2024, and London on the 31st.
  const day = Array.from({ length: 40 }, (_, place) => place + 1).filter(
    (date) => ![2, 3].includes(date % 7),
  );
  const daily = (end, timeZone) =>
    instrument(
      { date: day.map((date) => new Date(Date.UTC(2024, 2, date)).toISOString().slice(0, 10)), close: day },
      { session: { start: '09:00', end, timeZone } },
    );
  const study = {
    ...EVERY_BAR,
    instruments: { snp: daily('16:00', 'America/New_York'), ftse: daily('16:30', 'Europe/London') },
    events: { type: 'schedule', at: '11:35', timeZone: 'America/New_York' },
    features: { formulas: { close: 'close', london: 'ftse.close' }, informative: ['ftse'] },
  };

  test("sees yesterday's own close, and London's of today once that market has closed", async () => {
    const { bar, columns } = await dataset(study);
    const london = bar.map((today) => (day[today] > 10 && day[today] < 31 ? day[today - 1] : day[today]));
    expect(bar).toHaveLength(day.length - 2);
    expect(columns).toEqual({ close: bar.map((today) => day[today - 1]), close_ftse: london, london });
  });

  test("ends growing bars at yesterday's close too", async () => {
    const features = { formulas: { close: 'close' }, growing: { base: '1h', growth: 1, count: 1 } };
    const { bar, columns } = await dataset({ ...study, features });
    expect(bar.length).toBeGreaterThan(20);
    expect(columns.growing_return_0).toEqual(
      bar.map((today) => expect.closeTo(Math.log(day[today - 1] / day[today - 2]), 12)),
    );
  });

  test('and one at the close sees that close, and nothing of the next morning', async () => {
    const { bar, columns } = await dataset({ ...study, events: { ...study.events, at: '16:00' } });
    const today = bar.map((own) => day[own]);
    expect(columns).toEqual({ close: today, close_ftse: today, london: today });
  });
});

test('a bar that one decision sees at its close is not joined at the next decision', async () => {
  const instruments = {
    stock: trades([1, 60, 130, 140], [1, 2, 3, 4]),
    future: trades([30, 90, 200], [10, 20, 30]),
  };
  const { columns } = await dataset({
    ...EVERY_BAR,
    instruments,
    bars: { type: 'source' },
    events: { type: 'schedule', at: ['00:01', '00:02'] },
    features: { formulas: { future: 'future.close' } },
  });
  expect(columns.future).toEqual([10, 10]);
});
