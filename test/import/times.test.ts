import { describe, expect, test } from 'vitest';
import { at, importText, lines, refusal } from './importing';

/** Each row's price is its position, so the order of the ticks can be seen. */
function importTimes(times, settings) {
  return importText(
    lines(
      'time;price',
      times.map((time, row) => `${time};${row}`),
    ),
    settings,
  );
}

const SPELLINGS = [
  ['2024-01-17T09:30:05.123456Z', at('2024-01-17T09:30:05', 123_456)],
  ['2024-01-17T09:30:05.123456123Z', at('2024-01-17T09:30:05', 123_456)],
  ['2024-01-17 09:30:05.5', at('2024-01-17T09:30:05.500')],
  ['2024-01-17 09:30:05,5', at('2024-01-17T09:30:05.500')],
  ['2024-01-17T09:30:05-05:00', at('2024-01-17T14:30:05')],
  ['2024-01-17T09:30:05+0530', at('2024-01-17T04:00:05')],
  ['2024/1/17 9:30', at('2024-01-17T09:30:00')],
  ['2024-01-17 12:30:05 AM', at('2024-01-17T00:30:05')],
  ['2024-01-17 1:30 pm UTC', at('2024-01-17T13:30:00')],
  ['2024-01-17', at('2024-01-17T00:00:00')],
];

describe('spellings', () => {
  test.each([
    ...SPELLINGS,
    ['17.01.2024 09:30:05.250 GMT+0300', at('2024-01-17T06:30:05.250')],
    ['1/17/2024 1:30:05 PM', at('2024-01-17T13:30:05')],
    ['17-Jan-2024 09:30', at('2024-01-17T09:30:00')],
    ['January 17, 2024', at('2024-01-17T00:00:00')],
    ['20240117 093005250', at('2024-01-17T09:30:05.250')],
    ['20240117093005', at('2024-01-17T09:30:05')],
    ['20240117', at('2024-01-17T00:00:00')],
    ['29/12/16', at('2016-12-29T00:00:00')],
    ['12/29/68', at('1968-12-29T00:00:00')],
    ['1705483805', at('2024-01-17T09:30:05')],
    ['1705483805.123456', at('2024-01-17T09:30:05', 123_456)],
    ['-86400.5', at('1969-12-30T23:59:59.500')],
    ['1705483805123', at('2024-01-17T09:30:05.123')],
    ['1705483805123456', at('2024-01-17T09:30:05', 123_456)],
    ['1705483805123456999', at('2024-01-17T09:30:05', 123_456)],
  ])('%s is the right instant', async (text, time) => {
    expect((await importTimes([text])).ticks.time).toEqual([time]);
  });

  test('spellings may change far down a file, and offsets there still count', async () => {
    const usual = Array(3000).fill('2024-01-01 00:00:00.000');
    const { ticks } = await importTimes([...usual, ...SPELLINGS.map(([text]) => text)]);
    const timeOfRow = new Map(ticks.price.map((row, tick) => [row - usual.length, ticks.time[tick]]));
    expect(SPELLINGS.map((_, row) => timeOfRow.get(row))).toEqual(SPELLINGS.map(([, time]) => time));
  });

  test.each([
    ['09:30:00', 'columns.date', /no date/],
    ['45308.5', 'columns.time', /spreadsheet dates/],
    ['1.70548E+12', 'columns.time', /rounded by a spreadsheet/],
    ['2024-01-17 09:30 EST', 'columns.time', /not times in a known form/],
  ])('%s cannot tell the instant, and is refused', async (text, setting, cause) => {
    await expect(importTimes([text])).rejects.toMatchObject(refusal(setting, cause));
  });
});

describe('date order', () => {
  test('is asked for when no day is above 12', async () => {
    await expect(importTimes(['01.05.2012'])).rejects.toMatchObject(
      refusal('dateOrder', /"01.05.2012".*--date-order/),
    );
    expect((await importTimes(['01.05.2012'], { dateOrder: 'dmy' })).report.first).toBe(
      '2012-05-01T00:00:00.000Z',
    );
    expect((await importTimes(['01.05.2012'], { dateOrder: 'mdy' })).report.first).toBe(
      '2012-01-05T00:00:00.000Z',
    );
  });

  test('is not carried over from dates that start with their year', async () => {
    await expect(importTimes(['2012-05-01', '2012-05-02', '03/05/12'])).rejects.toMatchObject(
      refusal('files', /line 4: the time "03\/05\/12"/),
    );
  });

  test('is settled by a day above 12, however far down', async () => {
    const { report } = await importTimes([...Array(5000).fill('01.05.2012'), '13.05.2012']);
    expect(report.first).toBe('2012-05-01T00:00:00.000Z');
  });
});

describe('time zones', () => {
  const newYork = { timeZone: 'America/New_York' };
  const FALL_BACK = ['00:50', '01:10', '01:50', '01:05', '01:40', '02:10'].map(
    (clock) => `2024-11-03 ${clock}`,
  );
  const IN_UTC = ['04:50', '05:10', '05:50', '06:05', '06:40', '07:10'].map((clock) =>
    at(`2024-11-03T${clock}`),
  );

  test('UTC is assumed, and the report says so', async () => {
    expect((await importTimes(['2024-01-17 09:30'])).report).toMatchObject({
      timeZone: 'UTC',
      timeZoneAssumed: true,
    });
    expect((await importTimes(['2024-01-17 09:30Z'])).report.timeZoneAssumed).toBe(false);
  });

  test('the repeated hour is resolved by file order', async () => {
    const { ticks, report } = await importTimes(
      ['2024-03-10 01:59', '2024-03-10 03:00', ...FALL_BACK],
      newYork,
    );
    expect(ticks.time).toEqual([at('2024-03-10T06:59'), at('2024-03-10T07:00'), ...IN_UTC]);
    expect(report).toMatchObject({ reordered: 0, timeZone: 'America/New_York', timeZoneAssumed: false });
  });

  test('the repeated hour is resolved in a file with the newest row first', async () => {
    expect((await importTimes([...FALL_BACK].reverse(), newYork)).ticks.time).toEqual(IN_UTC);
  });

  test('a repeated hour that the file goes through once is the first, with a warning', async () => {
    const { ticks, report } = await importTimes(FALL_BACK.slice(0, 3), newYork);
    expect(ticks.time).toEqual(IN_UTC.slice(0, 3));
    expect(report.warnings.join()).toMatch(/2024-11-03 01:00 came twice/);
  });

  test('a time that never existed is named', async () => {
    await expect(importTimes(['2024-03-10 01:59', '2024-03-10 02:30'], newYork)).rejects.toMatchObject(
      refusal('files', /trades.csv line 3: the time 2024-03-10 02:30:00 never came in America\/New_York/),
    );
  });

  test('a time that carries its offset is not moved again', async () => {
    const { ticks } = await importTimes(['2024-01-17 09:30+01:00', '2024-01-17 09:30'], newYork);
    expect(ticks.time).toEqual([at('2024-01-17T08:30'), at('2024-01-17T14:30')]);
  });
});
