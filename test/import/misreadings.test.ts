import { describe, expect, test } from 'vitest';
import { at, importFiles, importText, lines, refusal } from './importing';

const count = (length, row) => Array.from({ length }, (_, place) => row(place));
const iso = (minutes) => new Date(Date.UTC(2024, 0, 1, 0, minutes)).toISOString();

describe('a price with only a date', () => {
  test.each([
    [
      'in a table of several symbols',
      ['Date,Symbol,Price', '2024-01-02,A,1', '2024-01-02,B,9', '2024-01-03,A,2'],
      { symbol: 'A' },
    ],
    ['with midnight written after it', ['Date,Price', '2024-01-02 00:00:00,1', '2024-01-03 00:00:00,2'], {}],
    ['that comes twice', ['Date,Price', '2024-01-02,1', '2024-01-03,2', '2024-01-03,2'], {}],
  ])('%s is known when its day is over', async (_case, rows, settings) => {
    expect((await importText(lines(rows), settings)).ticks.time[0]).toBe(at('2024-01-03T00:00'));
  });

  test('is not confused with trades that are at midnight', async () => {
    const { report } = await importText(
      lines('time,price,size', '2024-01-02 00:00:00,1,1', '2024-01-03 00:00:00,2,1'),
    );
    expect(report.kind).toBe('trades');
  });

  test('as a quote brings a question', async () => {
    await expect(importText(lines('Date,Bid,Ask', '2024-01-02,1,2', '2024-01-03,2,3'))).rejects.toMatchObject(
      refusal('columns.close', /no time of day/),
    );
  });

  test('is joined to a column of clock times, whatever that is called', async () => {
    const { ticks } = await importText(
      lines('Date,Exec Time,Price', '2024-01-02,10:00:00,1', '2024-01-03,11:00:00,2'),
    );
    expect(ticks.time).toEqual([at('2024-01-02T10:00'), at('2024-01-03T11:00')]);
  });
});

describe('candles of a minute', () => {
  const candles = (minutes) =>
    lines(
      'time,open,high,low,close',
      minutes.map((minute) => `${iso(minute)},1,2,1,2`),
    );

  test.each([
    [
      'daily rows before them',
      [...count(8, (day) => day * 1440), ...count(60, (minute) => 8 * 1440 + minute)],
      /2024-01-01T00:00:00.000Z of 1d/,
    ],
    [
      'hourly rows after them',
      [...count(60, (minute) => minute), ...count(12, (hour) => 60 + 60 * hour)],
      /2024-01-01T01:00:00.000Z of 1h/,
    ],
  ])('with %s are refused', async (_case, minutes, message) => {
    await expect(importText(candles(minutes))).rejects.toMatchObject(refusal('candleInterval', message));
    expect((await importText(candles(minutes), { candleInterval: '1m' })).report.ticks).toBe(minutes.length);
  });

  test('that differ in their highs between two files are not taken for the same', async () => {
    const files = {
      'a.csv': candles([0, 1, 2]),
      'b.csv': candles([0, 1, 2]).replace(',1,2,1,2', ',1,3,1,2'),
    };
    await expect(importFiles(files)).rejects.toMatchObject(refusal('files', /disagree/));
  });
});

test('hourly candles go through the repeated hour twice', async () => {
  const rows = ['00', '01', '01', '02'].map((hour) => `2024-11-03 ${hour}:00:00,1,2,1,2`);
  const { ticks } = await importText(lines('Date,Open,High,Low,Close', rows), {
    timeZone: 'America/New_York',
  });
  expect(ticks.time).toEqual(['05', '06', '07', '08'].map((hour) => at(`2024-11-03T${hour}:00`)));
});

describe('a file with no header', () => {
  test.each([
    [
      "minutes in whole points is not Lean's",
      count(3, (minute) => `20240102 09:3${minute},37700,37720,37690,37710,15`),
    ],
    [
      "commas is not NinjaTrader's",
      count(3, (minute) => `20240102 093${minute}00,185.1,185.3,185.0,185.2,1500`),
    ],
    [
      "the day first is not Kibot's",
      ['11', '12', '13'].map((day) => `${day}/03/2024,08:00,7700.5,7702.5,7699.5,7701.5,15`),
    ],
  ])('and %s', async (_case, rows) => {
    await expect(importText(lines(rows))).rejects.toMatchObject(refusal('columns', /no known layout/));
  });

  test('and a common form says what was taken for granted', async () => {
    const { report } = await importText(
      lines(count(3, (minute) => `04/03/2024,08:0${minute},7700.5,7702.5,7699.5,7701.5,15`)),
    );
    expect(report.warnings.join()).toMatch(
      /taken for kibotBars.*times in America\/New_York; dates in the order mdy/,
    );
  });
});

test.each(['code', 'Name', 'SYM_ROOT'])('symbols under the header %s are not mixed', async (header) => {
  const text = lines(
    `time,price,${header}`,
    `${iso(0)},185,AAPL`,
    `${iso(1)},186,AAPL`,
    `${iso(0)},370,MSFT`,
  );
  await expect(importText(text)).rejects.toMatchObject(refusal('symbol', /AAPL.*MSFT/));
});

test('condition codes are not symbols', async () => {
  expect((await importText(lines('time,price,code', `${iso(0)},1,F`, `${iso(1)},2,I`))).report.ticks).toBe(2);
});

test("an offset in the time's header is applied", async () => {
  expect((await importText(lines('Time (UTC+8),Price', '2024-01-02 09:30:00,1'))).ticks.time).toEqual([
    at('2024-01-02T01:30'),
  ]);
});

test('a bid of 0 is an empty side, unless prices are near 0', async () => {
  const midsOf = async (...quotes) =>
    (
      await importText(
        lines(
          'time,bid,ask',
          quotes.map((quote, minute) => `${iso(minute)},${quote}`),
        ),
      )
    ).ticks.price;
  expect(await midsOf('100,101', '0,102')).toEqual([100.5, 101]);
  expect(await midsOf('1,2', '0,1')).toEqual([1.5, 0.5]);
});

test("Databento's decimal prices stay as they are when all are whole", async () => {
  const rows = count(3, (minute) => `${iso(minute)},33,37700,37720,37690,37710,15`);
  expect((await importText(lines('ts_event,rtype,open,high,low,close,volume', rows))).ticks.price[0]).toBe(
    37_710,
  );
});

describe('rolling by volume', () => {
  const contract = (days, size) =>
    lines(
      'time,price,size',
      days.map((day) => `${iso(day * 1440 + 600)},100,${size}`),
    );

  test('leaves a thin far contract for a nearer one whose data starts later', async () => {
    const files = {
      'CLZ4.csv': contract(
        count(8, (day) => day),
        50,
      ),
      'CLH4.csv': contract([5, 6, 7], 1000),
    };
    expect((await importFiles(files, { roll: 'volume' })).report.rolls).toMatchObject([
      { from: 'CLZ4', to: 'CLH4', time: at('2024-01-07T00:00') },
    ]);
  });

  test('takes the product that is asked for, of contracts named by their files', async () => {
    const files = { 'ESH4.csv': contract([0, 1], 5), 'NQH4.csv': contract([0, 1], 9) };
    expect((await importFiles(files, { roll: 'volume', symbol: 'es' })).ticks.size).toEqual([5, 5]);
  });
});
