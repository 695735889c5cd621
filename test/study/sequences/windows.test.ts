import { range, sum } from 'd3-array';
import { randomLcg } from 'd3-random';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cutWindows } from '#quant/sequences/cut-windows';
import { barsStage } from '#study/stages/bars-stage';
import { datasetStage } from '#study/stages/dataset-stage';
import { eventsStage } from '#study/stages/events-stage';
import { foldStage } from '#study/stages/fold-stage';
import { windowsStage } from '#study/stages/windows-stage';
import { prepareRows } from '#study/training/prepare-rows';
import { JOB, fileOf, loaded } from '../../support/loaded-study';

const START = 1_700_000_040;
let files = 0;

/** Stamped in whole seconds, so that ticks share times and fall on edges, with a silence now and then. */
function quotes(count, seed = 1) {
  const random = randomLcg(seed);
  let [time, bid] = [START, 10_000];
  return range(count).map(() => {
    time += random() < 0.01 ? 90 : Math.floor(3 * random());
    bid += Math.floor(5 * random()) - 2;
    return { time, bid, ask: bid + 1 + Math.floor(3 * random()) };
  });
}

function studyOf(ticks, sequence, settings = {}) {
  const columns = Object.fromEntries(
    ['time', 'bid', 'ask'].map((name) => [name, ticks.map((tick) => tick[name])]),
  );
  return loaded(
    { ...fileOf(`quotes-${files++}.csv`, columns), spikes: 'off' },
    {
      bars: { type: 'tick', threshold: 7 },
      events: { type: 'everyBar' },
      labels: { type: 'forwardReturn', horizon: 2 },
      features: { formulas: { move: 'close - open' } },
      models: { net: { type: 'conv1d', sequence } },
      ...settings,
    },
  );
}

/** Each event's last tick and time in seconds, with its window or null. */
async function windowsOf(study) {
  const windows = await windowsStage(study, 'net').get(JOB);
  const { bars } = await barsStage(study).get(JOB);
  return Array.from(await eventsStage(study).get(JOB), (bar, event) => ({
    bar,
    time: bars.closeTime[bar] / 1e6,
    lastTick: bars.lastTick[bar],
    window: windows.isFull[event] ? [...cutWindows(windows, [event])] : null,
  }));
}

const FORMULAS = { move: 'close - lag(close, 1)', range: 'high - low', count: 'ticks', gap: 'ask - bid' };

/** The features of `FORMULAS` for the ticks [from, to), one by one. */
function plainStep(ticks, side, from, to) {
  const prices = ticks.slice(from, to).map((tick) => tick[side]);
  const last = ticks[to - 1];
  const spread = prices.length > 0 ? Math.max(...prices) - Math.min(...prices) : 0;
  return [last[side] - ticks[from - 1][side], spread, prices.length, last.ask - last.bid];
}

const TICKS = quotes(1500);

test.each([
  ['tick bars', { type: 'tick', threshold: 7 }, 'ordinary'],
  ['time bars', { type: 'time', interval: '10s' }, 'ordinary'],
  ['growing bars', { type: 'tick', threshold: 7 }, 'growing'],
])(
  'windows of %s and two timeframes, on the bid and the ask, equal a plain reading of the ticks',
  async (_, bars, kind) => {
    const steps = 4;
    const sequence = {
      steps,
      bars: kind,
      base: '3s',
      growth: 2,
      prices: 'bidAndAsk',
      timeframes: ['20s', '45s'],
      formulas: FORMULAS,
    };
    const rows = await windowsOf(await studyOf(TICKS, sequence, { bars }));
    const full = rows.filter(({ window }) => window);
    expect(full.length).toBeGreaterThan(0.8 * rows.length);
    expect(rows.findIndex(({ window }) => window)).toBe(
      rows.findIndex(({ time }) => time - (bars.type === 'time' ? 0.5 : 0) - 5 * 45 >= TICKS[0].time),
    );

    for (const { bar, time, lastTick, window } of full) {
      const known = TICKS.slice(0, lastTick + 1);
      const ticksUpTo = (age) =>
        known.filter((tick) => (bars.type === 'time' ? tick.time < time - age : tick.time <= time - age))
          .length;
      const edges = [
        (back) => (kind === 'growing' ? ticksUpTo(3 * (2 ** back - 1)) : rows[bar - back].lastTick + 1),
        (back) => ticksUpTo(20 * back),
        (back) => ticksUpTo(45 * back),
      ];
      expect(window).toEqual(
        range(steps - 1, -1, -1).flatMap((back) =>
          edges.flatMap((edge) =>
            ['bid', 'ask'].flatMap((side) => plainStep(known, side, edge(back + 1), edge(back))),
          ),
        ),
      );
    }
  },
);

test('cutting the data short changes no earlier window', async () => {
  const settings = fc.record({
    seed: fc.integer({ min: 1, max: 1000 }),
    cut: fc.integer({ min: 400, max: 790 }),
    bars: fc.constantFrom({ type: 'tick', threshold: 3 }, { type: 'time', interval: '5s' }),
    sequence: fc.record({
      steps: fc.integer({ min: 2, max: 6 }),
      bars: fc.constantFrom('ordinary', 'growing'),
      base: fc.constant('4s'),
      prices: fc.constantFrom('price', 'bidAndAsk'),
      timeframes: fc.subarray(['10s', '17s']),
      formulas: fc.constantFrom(undefined, { slow: 'close - ema(close, 3)', rsi: 'rsi(close, 2)' }),
    }),
  });
  await fc.assert(
    fc.asyncProperty(settings, async ({ seed, cut, bars, sequence }) => {
      const ticks = quotes(800, seed);
      const whole = await windowsOf(await studyOf(ticks, sequence, { bars }));
      const short = await windowsOf(await studyOf(ticks.slice(0, cut), sequence, { bars }));
      expect(short.at(-1).window).not.toBeNull();
      expect(short).toEqual(whole.slice(0, short.length));
    }),
    { numRuns: 12 },
  );
});

test("a timeframe's window depends on no other event, even for a formula with a long memory", async () => {
  const sequence = { steps: 4, timeframes: ['20s'], formulas: { slow: 'close - ema(close, 3)' } };
  const bars = { type: 'time', interval: '10s' };
  const all = await windowsOf(await studyOf(TICKS, sequence, { bars }));
  const events = { type: 'cusum', threshold: 3 };
  const some = await windowsOf(await studyOf(TICKS, sequence, { bars, events }));
  expect(some.length).toBeGreaterThan(5);
  expect(some).toEqual(some.map(({ bar }) => all[bar]));
});

test('on time bars, a timeframe holds about one bar for each event, however long its windows', async () => {
  const study = await studyOf(
    TICKS,
    { steps: 20, timeframes: ['20s'] },
    { bars: { type: 'time', interval: '10s' } },
  );
  const { previous, isFull } = await windowsStage(study, 'net').get(JOB);
  expect(previous.length).toBeLessThan(3 * isFull.length);
});

test('windows that cannot fit in memory are refused', async () => {
  const study = await studyOf(TICKS, { steps: 500, bars: 'growing', base: '1s', growth: 1.001 });
  const small = { ...study, services: { ...study.services, resources: { threads: 1, memory: 2 ** 22 } } };
  await expect(windowsStage(small, 'net').get(JOB)).rejects.toMatchObject({
    setting: 'models.net.sequence',
    message: expect.stringMatching(/do not fit in memory: their bars need 2(\.\d+)? MB/),
  });
});

test.each([
  [{ timeframes: ['1h'] }, 'timeframes', /reaches back further than the data/],
  [{ bars: 'growing', formulas: { q: 'q1' } }, 'formulas.q', /reads q1, which growing bars/],
  [{ timeframes: ['1ms'], formulas: { slow: 'lag(close, 1001)' } }, 'formulas.slow', /1,001 bars of warm-up/],
  [{ formulas: { next: 'lead(close, 1)' } }, 'formulas.next', /look ahead/],
])('%j is refused', async (sequence, setting, message) => {
  await expect(async () => foldStage(await studyOf(TICKS, sequence)).get(JOB)).rejects.toMatchObject({
    setting: `models.net.sequence.${setting}`,
    message: expect.stringMatching(message),
  });
});

test('rows without a full window leave every part, and are counted', async () => {
  const sequence = { steps: 5, formulas: { x: `if(mod(ticks + close, 41) == 0, log(0), 1)` } };
  const study = await studyOf(TICKS, sequence);
  const { bars } = await barsStage(study).get(JOB);
  const lacks = (row) => row < 4 || range(row - 4, row + 1).some((bar) => (7 + bars.close[bar]) % 41 === 0);
  const plain = await foldStage(await studyOf(TICKS, sequence, { models: undefined })).get(JOB);
  const { folds, summary } = await foldStage(study).get(JOB);
  for (const role of ['train', 'validation', 'test'])
    expect([...folds[0].rows[role]]).toEqual([...plain.folds[0].rows[role]].filter((row) => !lacks(row)));
  expect(summary.withoutWindow).toBe(sum(range(plain.folds[0].rows.test.at(-1) + 1), lacks));
  expect(summary.withoutWindow).toBeGreaterThan(4);
});

test('the default embargo grows by the window and its warm-up, and one that is given does not', async () => {
  const ticks = range(2100).map((tick) => ({
    time: START + tick,
    bid: 100 + (tick % 11),
    ask: 101 + (tick % 11),
  }));
  async function gapAfterBlock(sequence, validation = {}) {
    const settings = {
      validation: { type: 'purgedKFold', folds: 3, ...validation },
      ...(!sequence && { models: undefined }),
    };
    const { rows } = (await foldStage(await studyOf(ticks, sequence, settings)).get(JOB)).folds[1];
    return rows.train.find((row) => row > rows.validation[0]) - rows.validation.at(-1) - 1;
  }
  // Two bars of purging and two of embargo; the default formulas need one bar before the window.
  expect(await gapAfterBlock(null)).toBe(4);
  expect(await gapAfterBlock({ steps: 10 })).toBe(4 + 11);
  expect(await gapAfterBlock({ steps: 10, timeframes: ['14s'] })).toBe(4 + 22);
  expect(await gapAfterBlock({ steps: 10 }, { embargo: 1 })).toBe(3);
});

test('shifted bars add training rows with windows of their own, and the scaling is that of the training rows', async () => {
  const settings = {
    bars: { type: 'tick', threshold: 8, shifted: 1 },
    labels: { type: 'formula', formula: 'close' },
  };
  const study = await studyOf(TICKS, { steps: 3, formulas: { level: 'close' } }, settings);
  const { train, shiftedRows } = await prepareRows(study, { fold: 0, name: 'net', needsScaling: false }, JOB);
  const rows = range(train.targets.length);
  expect(shiftedRows / rows.length).toBeCloseTo(0.5, 1);
  const raw = cutWindows({ ...train.sequence, scaling: undefined }, rows);
  expect(rows.map((row) => raw[3 * row + 2])).toEqual([...train.targets]);
  const scaled = cutWindows(train.sequence, rows);
  expect(sum(scaled) / scaled.length).toBeCloseTo(0, 3);
  expect(sum(scaled, (value) => value ** 2) / scaled.length).toBeCloseTo(1, 3);
});

const HOURS = range(24 * 12).map((hour) => Date.UTC(2024, 2, 4, hour, 30) / 1000);

/** A trade at half past each hour, whose price counts the hours. New York's clocks go forward on the seventh day. */
function hourlyStudy(sequence, settings, instrument = {}) {
  const columns = { time: HOURS, price: HOURS.map((_, hour) => 1000 + hour), size: HOURS.map(() => 2) };
  return loaded(
    { ...fileOf(`hours-${files++}.csv`, columns), spikes: 'off', ...instrument },
    {
      bars: { type: 'time', interval: '1h' },
      events: { type: 'everyBar' },
      labels: { type: 'forwardReturn', horizon: 1 },
      features: { formulas: { close: 'close' } },
      models: { net: { type: 'conv1d', sequence: { steps: 2, formulas: { x: 'close' }, ...sequence } } },
      ...settings,
    },
  );
}

test.each([
  ['ordinary', '11:15', 10],
  ['growing', '11:15', 10],
  ['ordinary', '12:00', 11],
])('%s bars and a timeframe hold nothing after a decision at %s', async (bars, at, lastHour) => {
  const sequence = { bars, base: '1h', growth: 1, timeframes: ['2h'] };
  const rows = await windowsOf(await hourlyStudy(sequence, { events: { type: 'schedule', at } }));
  expect(rows.map(({ window }) => window)).toEqual(
    range(12).map((day) => [1, 2, 0, 0].map((back) => 1000 + 24 * day + lastHour - back)),
  );
});

test("a scheduled window reads another instrument as it stood at the decision, and the first bar's has none", async () => {
  const closes = { time: HOURS.map((time) => time + 1800), close: HOURS.map((_, hour) => 5000 + hour) };
  const days = { time: closes.time.filter((_, hour) => hour % 24 === 15), close: range(100, 112) };
  const [own, other] = [days, closes].map((columns) => ({
    ...fileOf(`closes-${files++}.csv`, columns),
    candleStamp: 'close',
  }));
  const study = await loaded(own, {
    instruments: { own, other },
    target: 'own',
    bars: { type: 'source' },
    events: { type: 'schedule', at: '11:15', within: '1d' },
    labels: { type: 'forwardReturn', horizon: 1 },
    features: { formulas: { close: 'close' } },
    models: { net: { type: 'conv1d', sequence: { steps: 2, formulas: { x: 'close', y: 'other.close' } } } },
  });
  const rows = await windowsOf(study);
  expect(rows.length).toBeGreaterThan(10);
  expect(rows.map(({ window }) => window)).toEqual(
    rows.map(({ bar }) => (bar < 2 ? null : [bar - 1, bar].flatMap((day) => [99 + day, 5010 + 24 * day]))),
  );
});

test("a schedule's embargo is a bar longer, as its windows end a bar sooner", async () => {
  async function embargoEnd(events) {
    const validation = { type: 'purgedKFold', folds: 2, test: 0 };
    const { folds } = await foldStage(await hourlyStudy({ steps: 4 }, { events, validation })).get(JOB);
    const [{ rows, barred }] = folds;
    const { knownTime } = (await datasetStage(await hourlyStudy({ steps: 4 }, { events })).get(JOB)).labels;
    return (barred[0].end - knownTime[rows.validation.at(-1)]) / 3600e6;
  }
  // The label's hour, and then the window's four.
  expect(await embargoEnd({ type: 'everyBar' })).toBe(5);
  expect(await embargoEnd({ type: 'schedule', at: ['03:15', '09:15', '15:15', '21:15'] })).toBe(6);
});

test.each(['vwap', 'value', 'hour() + minute() / 60'])(
  "%s is the same on a timeframe as on the study's bars of its length",
  async (x) => {
    const instrument = {
      multiplier: 50,
      session: { start: '00:00', end: '00:00', timeZone: 'America/New_York' },
    };
    const sequence = { steps: 30, timeframes: ['1h'], formulas: { x } };
    const rows = await windowsOf(await hourlyStudy(sequence, {}, instrument));
    const values = rows.flatMap(({ window }) => window ?? []);
    expect(values.length).toBeGreaterThan(200 * 60);
    expect(values.filter((value, at) => at % 2 === 1 && value !== values[at - 1]).slice(0, 3)).toEqual([]);
  },
);

test('vwap on a timeframe of continuous futures is refused, as it would not be adjusted', async () => {
  const symbol = HOURS.map((_, hour) => (hour < 100 ? 'ESH4' : 'ESM4'));
  const columns = { time: HOURS, price: HOURS.map(() => 1000), size: HOURS.map(() => 2), symbol };
  const instrument = { ...fileOf('contracts.csv', columns), roll: 'volume' };
  const study = await hourlyStudy({ timeframes: ['2h'], formulas: { x: 'vwap' } }, {}, instrument);
  expect(() => windowsStage(study, 'net')).toThrow(
    /reads vwap, which growing bars and timeframes do not have/,
  );
});
