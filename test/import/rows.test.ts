import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SEGMENT_TICKS } from '#quant/ticks/segment';
import { desk, importFiles, importText, lines, refusal } from './importing';

const START = 1_700_000_000;
const HEADER = 'time,price,size';
const range = (from, to) => Array.from({ length: to - from }, (_, step) => from + step);
/** Three trades a second, each with its number as its size. */
const trades = (from, to) => range(from, to).map((trade) => `${START + Math.floor(trade / 3)},100,${trade}`);

describe('order', () => {
  test('rows in any order are sorted, ties stay in file order, and steps back are counted', async () => {
    const days = fc.array(fc.integer({ min: 0, max: 5 }), { minLength: 1, maxLength: 300, size: 'max' });
    const property = fc.asyncProperty(days, async (days) => {
      const { ticks, report } = await importText(
        lines(
          HEADER,
          days.map((day, row) => `${START + day * 86_400},1,${row}`),
        ),
      );
      expect(ticks.size).toEqual([...days.keys()].sort((one, other) => days[one] - days[other]));
      expect(report.reordered).toBe(days.filter((day, row) => day < days[row - 1]).length);
    });
    await fc.assert(property, { numRuns: 10 });
  });

  test('a file of several segments is sorted stably, and its outlines add up', async () => {
    const count = 2 * SEGMENT_TICKS + 1;
    const { ticks, index } = await importText(lines(HEADER, trades(300_000, count), trades(0, 300_000)));
    expect(ticks.size.findIndex((size, tick) => size !== tick)).toBe(-1);
    expect(index.segments.map(({ length }) => length)).toEqual([SEGMENT_TICKS, SEGMENT_TICKS, 1]);
    expect(index.segments.reduce((sum, { volume }) => sum + volume, 0)).toBe((count * (count - 1)) / 2);
  });

  test('identical rows, and different trades with one id, are all kept', async () => {
    const { ticks, index } = await importText(
      lines('id,time,price', `7,${START},1`, `7,${START},1`, `7,${START},2`),
    );
    expect([ticks.price, index.repeatsTimes]).toEqual([[1, 1, 2], true]);
  });
});

describe('overlapping files', () => {
  test.each([
    ['share an hour', [0, 60], [30, 90], 30],
    ['are cut between the trades of one second', [0, 59], [31, 90], 28],
    ['are the same', [0, 90], [0, 90], 90],
    ['start together', [0, 90], [0, 40], 40],
    ['lie one within the other', [0, 90], [31, 59], 28],
    ['meet within one second', [0, 31], [31, 90], 0],
    ['repeat the second in which they meet', [0, 32], [30, 90], 2],
  ])('files that %s give each trade once', async (_, early, late, overlapping) => {
    const { ticks, report } = await importFiles({
      'b.csv': lines(HEADER, trades(...early)),
      'a.csv': lines(HEADER, trades(...late)),
    });
    expect(ticks.size).toEqual(range(0, 90));
    expect(report).toMatchObject({ rows: 90 + overlapping, ticks: 90, overlapping });
  });

  test.each([
    ['a price', (rows) => rows.map((row) => row.replace(',100,45', ',101,45'))],
    ['a missing trade', (rows) => rows.filter((row) => !row.endsWith(',45'))],
  ])('files that disagree on %s are both named', async (_, change) => {
    const files = { 'a.csv': lines(HEADER, trades(0, 60)), 'b.csv': lines(HEADER, change(trades(30, 90))) };
    await expect(importFiles(files)).rejects.toMatchObject(
      refusal('files', /a.csv and b.csv .* disagree, first at 2023-11-14T22:13:35/),
    );
  });

  test('a file named twice counts once, and is reported', async () => {
    const { report } = await (await desk({ 'a.csv': lines(HEADER, trades(0, 9)) })).run(['a.csv', './a.csv']);
    expect(report).toMatchObject({
      rows: 9,
      ticks: 9,
      warnings: ['a.csv is named more than once, and counts once.'],
    });
  });
});

describe('bad rows', () => {
  test.each([
    [`${START},100,3e-07.0`, 'the size "3e-07.0" is not a number of 0 or more'],
    [`${START},100,-1`, 'the size "-1" is not a number of 0 or more'],
    [`${START},NaN,1`, 'the price "NaN" is not a number'],
    [`${START},"1,5",1`, 'the price "1,5" is not a number'],
    ['170000000,100,1', 'the time "170000000" is not a time like the others'],
    ['#N/A,100,1', 'the time "#N/A" is not a time like the others'],
    [`${START},100,1,1`, 'it has 4 of 3 fields'],
    [`${START},"100,1`, 'it has 2 of 3 fields'],
  ])('%s far down a file is set aside, and named by its line', async (row, reason) => {
    const { report } = await importText(
      lines(HEADER, trades(0, 10), '', trades(10, 5000), row, trades(5000, 5100)),
    );
    expect(report).toMatchObject({
      rows: 5100,
      rejected: 1,
      rejectedRows: [{ file: 'trades.csv', line: 5003, reason }],
    });
  });

  test.each(['1700000', `${START + 99},100,1,SIMU`])('a last line cut off at %s is named', async (last) => {
    const { report } = await importText(
      lines(
        `${HEADER},symbol`,
        trades(0, 150).map((row) => `${row},SIMULATED`),
      ) + last,
    );
    expect(report).toMatchObject({ rows: 150, symbol: 'SIMULATED', rejectedRows: [{ line: 152 }] });
  });

  test.each([100, 200_000])('a gzip of %i rows that is cut off is refused, with a line', async (count) => {
    const cut = gzipSync(lines(HEADER, trades(0, count))).subarray(0, -30);
    await expect(importFiles({ 'a.csv.gz': cut })).rejects.toMatchObject(
      refusal('files', /a.csv.gz is cut off or damaged near line \d/),
    );
  });

  test('a bad row is named by its line, whatever else the file holds and however its lines end', async () => {
    const noise = fc.constantFrom('', ' ', ',,', '# a "note', HEADER);
    const property = fc.asyncProperty(
      fc.array(fc.constantFrom('', 'Trades', '"Trades, all"', 'a "b')),
      fc.array(fc.tuple(fc.nat(199), noise), { maxLength: 4 }),
      fc.array(fc.constantFrom('\n', '\r\n'), { minLength: 1, maxLength: 2 }),
      fc.nat(600),
      async (titles, extras, ends, turn) => {
        const body = [...trades(0, 500), 'x,1,1', ...trades(500, 510)];
        for (const [place, line] of extras) body.splice(3 * place, 0, line);
        const all = [...titles, HEADER, ...body];
        const { ticks, report } = await importText(
          all.map((line, at) => line + ends.at(at < turn ? 0 : -1)).join(''),
        );
        expect(ticks.size).toEqual(range(0, 510));
        expect(report).toMatchObject({ rejected: 1, rejectedRows: [{ line: all.indexOf('x,1,1') + 1 }] });
      },
    );
    await fc.assert(property, { numRuns: 60 });
  });

  test('among the rows of a chosen symbol, a bad one is named by its line in the file', async () => {
    const rows = trades(0, 400).map((row, at) => `${at === 301 ? 'x,1,1' : row},${at % 2 ? 'A' : 'B'}`);
    const { report } = await importText(lines(`${HEADER},symbol`, rows), { symbol: 'A' });
    expect(report).toMatchObject({ rows: 199, rejectedRows: [{ line: 303 }] });
  });

  test('1% may be bad, and more stops the import', async () => {
    expect((await importText(lines(HEADER, trades(0, 99), 'x,y,1'))).report.rejected).toBe(1);
    await expect(importText(lines(HEADER, trades(0, 98), 'x,y,1'))).rejects.toMatchObject(
      refusal('files', /trades.csv line 100: .* 1 of 99 rows/),
    );
  });
});

describe('off-market prints', () => {
  const importPrices = (prices, settings) =>
    importText(
      lines(
        'time,price',
        prices.map((price, row) => `${START + row},${price}`),
      ),
      settings,
    );
  const bouncing = (level, count) => range(0, count).map((row) => level + (row % 2) / 100);
  const FEED = [...bouncing(100, 200), 101, ...bouncing(100, 200), ...bouncing(99, 200)];

  test('a print 1% off turns the filter on and is set aside, and a real 1% gap is followed', async () => {
    const { ticks, report } = await importPrices(FEED);
    expect(ticks.price).toEqual([...bouncing(100, 400), ...bouncing(99, 196)]);
    expect(report).toMatchObject({ spikes: 'on', rows: 601, ticks: 596, offMarket: 5 });
    expect(report.offMarketPrints[0]).toEqual({ time: (START + 200) * 1e6, price: 101 });
    expect(report.warnings.join()).toMatch(/filter was turned on/);
  });

  test('with the filter off, or in a tiny file, every row is kept', async () => {
    expect((await importPrices(FEED, { spikes: 'off' })).ticks.price).toEqual(FEED);
    expect((await importPrices([100, 98.5, 103])).report).toMatchObject({ spikes: 'off', ticks: 3 });
  });
});
