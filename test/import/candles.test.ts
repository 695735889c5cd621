import { describe, expect, test } from 'vitest';
import { at, importFiles, importText, lines, refusal } from './importing';

const HEADER = 'date,open,high,low,close,volume';
const NEW_YORK = { start: '09:30', end: '16:00', timeZone: 'America/New_York' };
const candles = (stamps) =>
  lines(
    HEADER,
    stamps.map((stamp) => `${stamp},10,13,9,12,5`),
  );
const minutes = (...steps) => steps.map((minute) => new Date(Date.UTC(2024, 0, 17, 9, minute)).toISOString());

describe('when a candle becomes known', () => {
  const JULY = ['2024-07-11', '2024-07-12', '2024-07-15'];
  const AT_OPEN = JULY.map((day) => `${day}T13:30Z`);
  const EVENINGS = ['08', '09', '10'].map((day) => `2024-07-${day}T21:00Z`);
  const ALL_DAY = { ...NEW_YORK, start: '17:00', end: '17:00' };

  test.each([
    ['minutes', minutes(0, 5, 10), {}, '5m', '01-17T09:00', '01-17T09:05'],
    [
      'minutes stamped at the close',
      minutes(5, 10, 15),
      { candleStamp: 'close' },
      '5m',
      '01-17T09:00',
      '01-17T09:05',
    ],
    ['a thin market', minutes(0, 15, 25, 60, 80, 125), {}, '5m', '01-17T09:00', '01-17T09:05'],
    ['hours after a half hour', minutes(30, 60, 120, 180, 240), {}, '1h', '01-17T09:30', '01-17T10:30'],
    [
      'two a session, over a change of the clocks',
      ['07T14', '07T18', '08T14', '08T18', '11T13', '11T17', '12T13', '12T17', '13T13', '14T13'].map(
        (hour) => `2024-03-${hour}:30Z`,
      ),
      {},
      '4h',
      '03-07T14:30',
      '03-07T18:30',
    ],
    [
      'months that open on the eve of their first day',
      ['01-31', '02-29', '03-31'].map((day) => `2024-${day}T22:00Z`),
      {},
      '1mo',
      '01-31T22:00',
      '03-01T22:00',
    ],
    ['a given interval', minutes(0, 10, 20), { candleInterval: '1m' }, '1m', '01-17T09:00', '01-17T09:01'],
    ['days', JULY, {}, '1d', '07-11T00:00', '07-12T00:00'],
    ['a Friday and a Monday', JULY.slice(1), {}, '1d', '07-12T00:00', '07-13T00:00'],
    ['days in a zone', JULY, { timeZone: 'Asia/Tokyo' }, '1d', '07-10T15:00', '07-11T15:00'],
    [
      'a day of 23 hours',
      ['2024-03-10', '2024-03-11'],
      { timeZone: 'America/New_York' },
      '1d',
      '03-10T05:00',
      '03-11T04:00',
    ],
    ['days of a session', JULY, { session: NEW_YORK }, '1d', '07-11T13:30', '07-11T20:00'],
    [
      'days of a session that starts the evening before',
      JULY,
      { session: { ...ALL_DAY, start: '18:00' } },
      '1d',
      '07-10T22:00',
      '07-11T21:00',
    ],
    ['days stamped at the opening bell', AT_OPEN, { session: NEW_YORK }, '1d', '07-11T13:30', '07-11T20:00'],
    ['days stamped the evening before', EVENINGS, {}, '1d', '07-08T21:00', '07-09T21:00'],
    ['the same with their session', EVENINGS, { session: ALL_DAY }, '1d', '07-08T21:00', '07-09T21:00'],
    [
      'weeks dated on Mondays',
      ['2024-07-08', '2024-07-15', '2024-07-22'],
      {},
      '7d',
      '07-08T00:00',
      '07-15T00:00',
    ],
    [
      'weeks dated on Fridays',
      ['2024-07-12', '2024-07-19', '2024-07-26'],
      {},
      '7d',
      '07-06T00:00',
      '07-13T00:00',
    ],
    [
      'months dated on the first',
      ['2024-02-01', '2024-03-01', '2024-04-01'],
      {},
      '1mo',
      '02-01T00:00',
      '03-01T00:00',
    ],
    [
      'months dated on the last trading day',
      ['2024-03-28', '2024-04-30', '2024-05-31'],
      {},
      '1mo',
      '03-01T00:00',
      '04-01T00:00',
    ],
    ['quarters', ['2024-01-01', '2024-04-01', '2024-07-01'], {}, '3mo', '01-01T00:00', '04-01T00:00'],
  ])('%s', async (_, stamps, settings, interval, start, known) => {
    const { ticks, extra, report } = await importText(candles(stamps), settings);
    expect([report.candles.interval, extra.openTime[0], ticks.time[0]]).toEqual([
      interval,
      at(`2024-${start}`),
      at(`2024-${known}`),
    ]);
  });

  test('the report keeps the stamps as the file gives them', async () => {
    const { report } = await importText(candles(JULY));
    expect(report).toMatchObject({ first: '2024-07-11T00:00:00.000Z', last: '2024-07-15T00:00:00.000Z' });
  });

  test('bars of no fixed length are known at their stamps, and are refused if those are their starts', async () => {
    const stamps = ['09:00:01.25', '09:03:20.5', '09:04:00.125', '09:20:00.75'].map(
      (time) => `2024-01-17T${time}`,
    );
    const { ticks, extra, report } = await importText(candles(stamps));
    expect([report.candles.interval, ticks.time]).toEqual(['irregular', stamps.map((stamp) => at(stamp))]);
    expect(extra.openTime.slice(1)).toEqual(ticks.time.slice(0, -1));
    await expect(importText(candles(stamps).replace('date', 'open_time'))).rejects.toMatchObject(
      refusal('columns.time', /closing times/),
    );
  });

  test('one candle alone is asked about', async () => {
    await expect(importText(candles(minutes(5)))).rejects.toMatchObject(refusal('candleInterval', /too few/));
  });

  test('files of minutes and of hours are not joined, as the hours would be known too soon', async () => {
    const steps = [...Array(1000).keys()];
    const files = {
      'a.csv': candles(minutes(...steps)),
      'b.csv': candles(minutes(...steps.map((hour) => 60 * (hour + 24)))),
    };
    await expect(importFiles(files)).rejects.toMatchObject(
      refusal('files', /of 1m, and those of b.csv of 1h/),
    );
  });

  test.each([
    ['Date,Price', {}],
    ['Date,SP500', {}],
    ['Date,SPY', { columns: { price: 'SPY' } }],
  ])(
    'a price a day under %s is a close, and is not known until the day is over',
    async (header, settings) => {
      const { ticks, extra } = await importText(lines(header, '2024-07-11,5', '2024-07-12,6'), settings);
      expect(ticks.time[0]).toBe(at('2024-07-12T00:00'));
      expect(extra).toMatchObject({ open: [5, 6], high: [5, 6], low: [5, 6] });
    },
  );
});

describe('rows', () => {
  const DAYS = ['2024-07-15,10,13,9,12,5', '2024-07-16,12,14,11,11,6', '2024-07-17,11,12,8,9,7'];

  test.each([
    [[2, 1, 0], 2],
    [[1, 2, 0], 1],
  ])('days in the order %j give the clean result', async (order, reordered) => {
    const [clean, mixed] = await Promise.all(
      [DAYS, order.map((day) => DAYS[day])].map((rows) => importText(lines(HEADER, rows))),
    );
    expect([mixed.ticks, mixed.extra, mixed.report.reordered]).toEqual([clean.ticks, clean.extra, reordered]);
  });

  test.each([',,,,', 'null,null,null,null,null', '-,-,-,-,-', 'NaN,NaN,NaN,NaN,NaN', '0,0,0,0,0'])(
    'a closed market written %s is skipped and counted',
    async (blank) => {
      const { ticks, report } = await importText(lines(HEADER, DAYS[0], `2024-07-16,${blank}`, DAYS[2]));
      expect(ticks.price).toEqual([12, 9]);
      expect(report).toMatchObject({ rows: 3, ticks: 2, blank: 1, rejected: 0 });
    },
  );

  test('a high below the close is widened, with a warning', async () => {
    const { extra, report } = await importText(lines(HEADER, '2024-07-15,10,11,9,12,5'));
    expect([extra.high, extra.low]).toEqual([[12], [9]]);
    expect(report.warnings.join()).toMatch(/Widened .* 1 row/);
  });

  test('a candle that two files hold counts once, and must agree', async () => {
    const files = { 'a.csv': lines(HEADER, DAYS.slice(0, 2)), 'b.csv': lines(HEADER, DAYS.slice(1)) };
    expect((await importFiles(files)).report).toMatchObject({ ticks: 3, overlapping: 1 });
    files['b.csv'] = files['b.csv'].replace('11,11,6', '11,13,8');
    await expect(importFiles(files)).rejects.toMatchObject(refusal('files', /a.csv and b.csv/));
  });
});

describe('other columns', () => {
  const WIDE = lines('Date,SPY,TLT,openTime (x),note', '2024-07-15,500,90,1,a', '2024-07-16,501,,2,b');

  test('a wide table asks which column is the close, and carries the other numbers along', async () => {
    await expect(importText(WIDE)).rejects.toMatchObject(refusal('columns.close', /"SPY", "TLT"/));
    const columns = { time: 'Date', close: 'SPY' };
    const { ticks, extra, report } = await importText(WIDE, { columns });
    expect([ticks.price, report.carried]).toEqual([
      [500, 501],
      ['TLT', 'openTime (x)'],
    ]);
    expect(extra).toMatchObject({ 'file.TLT': [90, NaN], 'file.openTime (x)': [1, 2] });
    expect((await importText(WIDE, { columns: { time: 'Date' }, symbol: 'tlt' })).ticks.price).toEqual([90]);
  });

  test('an adjusted close is not mixed with the unadjusted high and low', async () => {
    const content = lines('Date,Open,High,Low,Close,Adj Close', '2024-07-15,10,13,9,12,6');
    const { ticks, extra } = await importText(content, { columns: { close: 'Adj Close' } });
    expect([ticks.price, extra.high, extra.low, extra['file.High']]).toEqual([[6], [6], [6], [13]]);
  });
});
