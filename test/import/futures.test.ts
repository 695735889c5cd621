import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { at, importFiles, importText, lines, refusal } from './importing';
import { zip } from './zip';

/** Each contract's price and size, once a day from 11 March. June outtrades March on the 12th, and only then. */
const CONTRACTS = {
  ESH4: [
    [100, 9],
    [110, 4],
    [120, 8],
    [130, 8],
  ],
  ESM4: [
    [200, 1],
    [220, 5],
    [242, 7],
    [264, 7],
  ],
};
const rowsOf = (name) =>
  CONTRACTS[name].map(([price, size], day) => `2024-03-${11 + day}T15:00Z,${price},${size}`);
const HEADER = 'time,price,size';
const BY_FILE = { 'ESH4.csv': lines(HEADER, rowsOf('ESH4')), 'ESM4.csv': lines(HEADER, rowsOf('ESM4')) };
const BY_SYMBOL = lines(
  `${HEADER},symbol`,
  Object.keys(CONTRACTS)
    .flatMap((name) => rowsOf(name).map((row) => `${row},${name}`))
    .sort(),
);
const VOLUME = { roll: 'volume' };

describe('rolling by volume', () => {
  test.each([
    ['a symbol column', { 'all.csv': BY_SYMBOL }],
    ['files', BY_FILE],
    ['the members of a zip', { 'all.zip': zip(BY_FILE) }],
  ])('contracts in %s roll on the day after the crossover, and never back', async (_, files) => {
    await expect(importFiles(files)).rejects.toThrow(/"roll"/);
    const { ticks, extra, report } = await importFiles(files, VOLUME);
    expect(ticks).toMatchObject({ price: [100, 110, 121, 132], size: [9, 4, 7, 7] });
    expect(extra.tradedPrice).toEqual([100, 110, 242, 264]);
    expect(report).toMatchObject({ rows: 8, ticks: 4, otherContracts: 4, reordered: 0 });
    expect(report.rolls).toEqual([
      { time: at('2024-03-13T00:00'), from: 'ESH4', to: 'ESM4', fromPrice: 110, toPrice: 220 },
    ]);
  });

  test('by difference, later prices keep their steps', async () => {
    expect((await importFiles(BY_FILE, { ...VOLUME, adjust: 'difference' })).ticks.price).toEqual([
      100, 110, 132, 154,
    ]);
  });

  test('with a session, the roll is at its start', async () => {
    const session = { start: '18:00', end: '17:00', timeZone: 'America/New_York' };
    expect((await importFiles(BY_FILE, { ...VOLUME, session })).report.rolls[0].time).toBe(
      at('2024-03-12T22:00'),
    );
  });

  test('adjustments add up over rolls, into the next decade, and move the whole candle', async () => {
    const days = (price, volumes) =>
      lines(
        'date,open,high,low,close,volume',
        volumes.map((volume, day) => `2019-12-1${day},${price},${price * 2},${price / 2},${price},${volume}`),
      );
    const files = {
      'CLZ9.csv': days(8, [9, 1, 1, 1]),
      'CLF0.csv': days(16, [1, 9, 1, 1]),
      'CLG0.csv': days(64, [1, 1, 9, 9]),
    };
    const { ticks, extra } = await importFiles(files, VOLUME);
    expect(ticks.price).toEqual([8, 8, 8, 8]);
    expect(extra).toMatchObject({ tradedPrice: [8, 8, 16, 64], high: [16, 16, 16, 16], low: [4, 4, 4, 4] });
  });

  test('quotes roll by their number, and both sides are adjusted', async () => {
    const quotes = (bid, days) =>
      lines(
        'time,bid,ask',
        days.map((day, row) => `2024-03-${day}T15:0${row}Z,${bid},${bid + 2}`),
      );
    const files = { 'ESH4.csv': quotes(100, [11, 12, 13]), 'ESM4.csv': quotes(110, [12, 12, 13]) };
    const { extra } = await importFiles(files, { ...VOLUME, adjust: 'difference' });
    expect(extra).toEqual({ bid: [100, 100, 100], ask: [102, 102, 102], tradedPrice: [101, 101, 111] });
  });

  test('a spread is never held, and another product is asked about', async () => {
    const withRow = (symbol) => `${BY_SYMBOL}2024-03-11T16:00Z,-3,500,${symbol}\n`;
    expect((await importText(withRow('ESH4-ESM4'), VOLUME)).ticks.price).toEqual([100, 110, 121, 132]);
    await expect(importText(withRow('NQH4'), VOLUME)).rejects.toMatchObject(refusal('symbol', /"ES", "NQ"/));
    expect((await importText(withRow('NQH4'), { ...VOLUME, symbol: 'ES' })).report.ticks).toBe(4);
  });

  test('prices below zero have no ratio', async () => {
    await expect(importText(BY_SYMBOL.replace(',110,', ',-37,'), VOLUME)).rejects.toMatchObject(
      refusal('adjust', /difference/),
    );
  });

  test('cutting the data short changes no earlier tick', async () => {
    const trade = fc.record({
      hours: fc.integer({ min: 0, max: 9 }),
      symbol: fc.constantFrom('ESH4', 'ESM4', 'ESU4', 'ESZ4'),
      price: fc.integer({ min: 50, max: 150 }),
      size: fc.integer({ min: 1, max: 20 }),
    });
    let rolls = 0;
    const property = fc.asyncProperty(
      fc.array(trade, { minLength: 30, maxLength: 60 }),
      fc.nat(),
      fc.constantFrom('ratio', 'difference'),
      async (trades, cut, adjust) => {
        let seconds = 1_700_000_000;
        const rows = trades.map(
          ({ hours, symbol, price, size }) => `${(seconds += 1 + hours * 3600)},${price},${size},${symbol}`,
        );
        const kept = rows.slice(0, 1 + (cut % rows.length));
        const [whole, short] = await Promise.all(
          [rows, kept].map((part) => importText(lines(`${HEADER},symbol`, part), { ...VOLUME, adjust })),
        );
        const end = parseInt(kept.at(-1)) * 1e6;
        const before = (values) => values.filter((_, tick) => whole.ticks.time[tick] <= end);
        expect([short.ticks.time, short.ticks.price]).toEqual([
          before(whole.ticks.time),
          before(whole.ticks.price),
        ]);
        rolls += short.report.rolls.length;
      },
    );
    await fc.assert(property, { numRuns: 25 });
    expect(rolls).toBeGreaterThan(10);
  });
});

describe('rolling at dates', () => {
  test('a contract is held from its date, whatever the volumes, and dates to come are ignored', async () => {
    const { extra, ticks } = await importFiles(BY_FILE, {
      rollDates: { ESM4: '2024-03-12', ESU4: '2024-06-13' },
    });
    expect([extra.tradedPrice, ticks.price]).toEqual([
      [100, 220, 242, 264],
      [100, 110, 121, 132],
    ]);
  });

  test('a date before the data gives the first contract', async () => {
    expect((await importFiles(BY_FILE, { rollDates: { ESM4: '2024-01-01' } })).ticks.price).toEqual([
      200, 220, 242, 264,
    ]);
  });

  test('a mistyped contract, or no dates, is named', async () => {
    await expect(importFiles(BY_FILE, { rollDates: { ESN4: '2024-03-12' } })).rejects.toMatchObject(
      refusal('rollDates', /no contract "ESN4"/),
    );
    await expect(importFiles(BY_FILE, { roll: 'dates' })).rejects.toMatchObject(
      refusal('rollDates', /"ESH4", "ESM4"/),
    );
  });
});

test('one member of a zip is taken by a word of its name', async () => {
  const files = { 'all.zip': zip(BY_FILE) };
  expect((await importFiles(files, { symbol: 'esm4' })).ticks.price).toEqual([200, 220, 242, 264]);
  await expect(importFiles(files, { symbol: 'ESM' })).rejects.toMatchObject(
    refusal('symbol', /none is named for "ESM"/),
  );
});
