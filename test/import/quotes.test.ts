import { expect, test } from 'vitest';
import { importFiles, importText, lines, refusal } from './importing';

const HEADER = 'time,bid,ask,bid_size,ask_size';
const quotes = (...rows) =>
  lines(
    HEADER,
    rows.map((row, second) => `${1_700_000_000 + second},${row}`),
  );

test.each([
  [{}, 11, 0],
  [{ quotePrice: 'bid', quoteSize: 'bid' }, 10, 3],
  [{ quotePrice: 'ask', quoteSize: 'ask' }, 12, 4],
  [{ quoteSize: 'both' }, 11, 7],
])('with %j a quote has the price %d and the size %d', async (settings, price, size) => {
  const { ticks, extra, report } = await importText(quotes('10,12,3,4'), settings);
  expect(ticks).toMatchObject({ price: [price], size: [size] });
  expect([extra, report.kind, report.hasSize]).toEqual([
    { bid: [10], ask: [12], bidSize: [3], askSize: [4] },
    'quotes',
    size > 0,
  ]);
});

test('a bid above the ask is kept and counted', async () => {
  const { ticks, report } = await importText(quotes('10,12,1,1', '13,12,1,1', '12,12,1,1'));
  expect([ticks.price, report.crossed]).toEqual([[11, 12.5, 12], 1]);
});

test('the side that a quote leaves out is carried on, and never taken from a later quote', async () => {
  const content = quotes('9,,1,', ',12,,4', '10,,3,', ',,,', ',14,,5');
  const { ticks, extra, report } = await importText(content, { quoteSize: 'both' });
  expect(extra).toEqual({ bid: [9, 10, 10], ask: [12, 12, 14], bidSize: [1, 3, 3], askSize: [4, 4, 5] });
  expect(ticks.size).toEqual([5, 7, 8]);
  expect(report).toMatchObject({ rows: 5, ticks: 3, blank: 2, oneSided: 3 });
});

test('a side is carried from one file into the next', async () => {
  const { extra } = await importFiles({
    'a.csv': quotes('10,12,1,1'),
    'b.csv': lines(HEADER, '1700000009,11,,1,'),
  });
  expect(extra).toEqual({ bid: [10, 11], ask: [12, 12], bidSize: [1, 1], askSize: [1, 1] });
});

test('a bid that is not a number is a bad row, and not a blank one', async () => {
  await expect(importText(quotes('10,12,1,1', '1O,12,1,1'))).rejects.toMatchObject(
    refusal('files', /line 3: the bid "1O"/),
  );
});

test('trades with a bid and ask beside them are trades, unless a side is named', async () => {
  const content = lines('time,price,bid,ask', '1700000000,12,10,12');
  expect((await importText(content)).ticks.price).toEqual([12]);
  expect((await importText(content, { columns: { bid: 'bid' } })).ticks.price).toEqual([11]);
});

test('quoted sizes that are not there are asked for', async () => {
  await expect(
    importText(lines('time,bid,ask', '1700000000,1,2'), { quoteSize: 'ask' }),
  ).rejects.toMatchObject(refusal('columns.askSize', /no quoted sizes/));
});

test('quotes and trades are not joined', async () => {
  const files = { 'a.csv': quotes('10,12,1,1'), 'b.csv': lines('time,price', '1700000009,11') };
  await expect(importFiles(files)).rejects.toMatchObject(
    refusal('files', /a.csv has quotes and b.csv has trades/),
  );
});
