import { describe, expect, test } from 'vitest';
import { importSettingsSchema } from '#shared/schema/instrument';
import { at, importText, lines, refusal } from './importing';

const trades = (times) =>
  lines(
    'time,price',
    times.map((time, row) => `${time},${row}`),
  );

describe('clocks', () => {
  test.each([
    // New York's clocks change on 10 March, and Europe's only on 31 March.
    ['America/New_York+7', '2024-03-08 00:00', '2024-03-07T22:00'],
    ['America/New_York+7', '2024-03-12 00:00', '2024-03-11T21:00'],
    ['UTC-5', '2024-07-01 12:00', '2024-07-01T17:00'],
    ['UTC+05:30', '2024-07-01 12:00', '2024-07-01T06:30'],
    ['UTC+03:00', '2024-07-01 12:00Z', '2024-07-01T12:00'],
  ])('in %s, %s is %s in UTC', async (timeZone, time, expected) => {
    expect((await importText(trades([time]), { timeZone })).ticks.time).toEqual([at(expected)]);
  });

  test.each(['EST', 'Etc/GMT+3', 'UTC+25', 'Mars/Olympus+7'])(
    '%s, which is unclear or unknown, is refused',
    (timeZone) => {
      expect(importSettingsSchema.safeParse({ timeZone }).success).toBe(false);
    },
  );
});

describe('regular hours', () => {
  const session = { start: '09:30', end: '16:00', timeZone: 'America/New_York' };

  test("rows outside the session are counted, on the session's clock in winter and summer", async () => {
    const winter = ['14:29:59', '14:30:00', '20:59:59', '21:00:00'].map((time) => `2024-01-17T${time}Z`);
    const summer = ['13:29:59', '13:30:00', '19:59:59', '20:00:00'].map((time) => `2024-07-17T${time}Z`);
    const { ticks, report } = await importText(trades([...winter, ...summer]), { session, hours: 'session' });
    expect([ticks.price, report.outsideHours, report.rows]).toEqual([[1, 2, 5, 6], 4, 8]);
  });

  test('a session may run through midnight', async () => {
    const times = ['17T21:59', '17T22:00', '17T23:00', '18T06:00'].map((time) => `2024-01-${time}Z`);
    const settings = { session: { ...session, start: '18:00', end: '17:00' }, hours: 'session' };
    expect((await importText(trades(times), settings)).ticks.price).toEqual([0, 2, 3]);
  });

  test('the candle that closes with the session is in it, and the one that closes as it opens is not', async () => {
    const rows = ['14:29', '14:30', '20:59', '21:00'].map((time, row) => `2024-01-17T${time}Z,${row}`);
    expect((await importText(lines('time,close', rows), { session, hours: 'session' })).ticks.price).toEqual([
      1, 2,
    ]);
  });

  test('without a session, or with no row in it, the import says so', async () => {
    const night = trades(['2024-01-17T03:00Z']);
    await expect(importText(night, { hours: 'session' })).rejects.toMatchObject(
      refusal('session', /no session/),
    );
    await expect(importText(night, { session, hours: 'session' })).rejects.toMatchObject(
      refusal('hours', /Every row is outside/),
    );
  });
});
