import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fillValidation, makeFolds } from '#quant/validation/folds';
import { purge } from '#quant/validation/purge';
import { DAY } from '#shared/time';

const range = (from, to) => Uint32Array.from({ length: to - from }, (_, place) => from + place);

/** One row at noon on each day from 1 January 1970. */
function daily(count, labelDays = 0) {
  const time = Float64Array.from(range(0, count), (day) => (day + 0.5) * DAY);
  return { time, knownTime: time.map((instant) => instant + labelDays * DAY) };
}

const split = (parts, spans) => makeFolds({ type: 'split', ...parts }, spans)[0];

test('with two-day labels, testing on days 5 to 9 trains on 0 to 2', () => {
  expect(purge(range(0, 5), range(5, 10), daily(10, 2))).toEqual(range(0, 3));
});

test('one long label purges all that it spans, and an embargo of its length', () => {
  const spans = daily(30);
  spans.knownTime[2] = spans.time[12];
  expect(purge(range(5, 30), range(0, 5), spans)).toEqual(range(23, 30));
});

test('each part is purged against the later ones, and the losses are counted', () => {
  expect(split({}, daily(100, 2))).toEqual({
    rows: { train: range(0, 58), validation: range(60, 78), test: range(80, 100) },
    purged: { train: 2, validation: 2, test: 0 },
  });
});

test.each([
  [{}, [0.6, 0.2, 0.2]],
  [{ test: 0 }, [0.75, 0.25, 0]],
  [{ train: 0.7 }, [0.7, 0.15, 0.15]],
  [{ train: 0.7, validation: 0.3 }, [0.7, 0.3, 0]],
])('the shares %j are filled to %j', (parts, [train, validation, test]) => {
  expect(fillValidation({ type: 'split', ...parts })).toEqual({ type: 'split', train, validation, test });
});

test.each([
  [{ train: '1970-01-10', validation: '1970-01-15', test: '1970-01-18' }, [10, 5, 3]],
  [{ train: '1970-01-10', validation: '1970-01-15' }, [10, 5, 5]],
  [{ train: '1970-01-10', validation: '1970-01-15', test: 0 }, [10, 5, 0]],
  [{ train: '1970-01-10', test: 0 }, [10, 10, 0]],
  [{ train: '1970-01-12' }, [12, 4, 4]],
  [{ validation: '1970-01-16' }, [12, 4, 4]],
  [{ train: '1970-01-10T07:00:00-05:00', test: 0 }, [10, 10, 0]],
  [{ train: '1970-01-10T11:59:59Z', test: 0 }, [9, 11, 0]],
])('the end dates %j, which are inclusive, cut twenty days into %j', (parts, sizes) => {
  expect(Object.values(split(parts, daily(20)).rows).map((rows) => rows.length)).toEqual(sizes);
});

test.each([
  [{ train: 0.8, validation: 0.3 }, 'add up to 1.1', 'validation'],
  [{ train: 0.5, validation: 0.2, test: 0.2 }, 'add up to 0.9', 'validation'],
  [{ train: '1970-01-10', validation: 0.2 }, 'one kind', 'validation.validation'],
  [{ train: '1970-01-10', test: '1970-01-10' }, 'not after the train part', 'validation.test'],
  [{ train: '1969-01-01' }, 'none of the 20 rows, from 1970-01-01', 'validation.train'],
  [{ train: 1 }, 'validation part gets none', 'validation.validation'],
  [{ train: 0.1 }, 'all 2 rows of the train part reach into', 'validation.train'],
])('%j is refused', (parts, message, setting) => {
  expect(() => split(parts, daily(20, 2))).toThrow(
    expect.objectContaining({ message: expect.stringContaining(message), setting }),
  );
});

test('a row is kept exactly when its label is known before every later part starts, even where rows share times', () => {
  const row = fc.record({ step: fc.nat(2), span: fc.nat(3) });
  fc.assert(
    fc.property(fc.array(row, { minLength: 200, maxLength: 200 }), (rows) => {
      let now = 0;
      const time = Float64Array.from(rows, ({ step }) => (now += step));
      const knownTime = time.map((instant, place) => instant + rows[place].span);
      expect(split({}, { time, knownTime }).rows).toEqual({
        train: range(0, 120).filter((place) => knownTime[place] < time[120]),
        validation: range(120, 160).filter((place) => knownTime[place] < time[160]),
        test: range(160, 200),
      });
    }),
  );
});
