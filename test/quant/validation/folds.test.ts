import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fillValidation, innerFold, makeFolds, unlockedRows } from '#quant/validation/folds';
import { validationSchema } from '#shared/schema/validation';
import { DAY } from '#shared/time';

const range = (from, to) => Uint32Array.from({ length: to - from }, (_, place) => from + place);

/** One row at noon on each day from 1 January 1970. */
function daily(count, labelDays = 0) {
  const time = Float64Array.from(range(0, count), (day) => (day + 0.5) * DAY);
  return { time, knownTime: time.map((instant) => instant + labelDays * DAY) };
}

const foldsOf = (settings, spans) => makeFolds(validationSchema.parse(settings), spans, spans.time).folds;
const split = (parts, spans) => foldsOf({ type: 'split', ...parts }, spans)[0];
const rowsOf = (...ranges) => Uint32Array.from(ranges.flatMap(([from, to]) => [...range(from, to)]));

test('with two-day labels, two folds and no embargo, testing on days 5 to 9 trains on 0 to 2', () => {
  const [first, second] = foldsOf({ type: 'purgedKFold', folds: 2, embargo: 0 }, daily(10, 2));
  expect(second.rows).toMatchObject({ train: range(0, 3), validation: range(5, 10) });
  expect(first.rows).toMatchObject({ train: range(7, 10), validation: range(0, 5) });
});

test.each([
  [0, 33],
  [3, 36],
  ['2d', 35],
  [undefined, 53],
])(
  'one long label in a held-out block purges all that it spans, and then an embargo of %s',
  (embargo, resumes) => {
    const spans = daily(60);
    spans.knownTime[12] = spans.time[32];
    const { rows, purged } = foldsOf({ type: 'purgedKFold', folds: 6, embargo }, spans)[1];
    expect(rows.train).toEqual(rowsOf([0, 10], [resumes, 60]));
    expect(purged.train).toEqual(range(20, resumes));
  },
);

test('the groups between the first and the last still train when those two are held out', () => {
  const folds = foldsOf({ type: 'combinatorial', groups: 4, testGroups: 2, embargo: 0 }, daily(40, 1));
  expect(folds.map(({ rows }) => rows.validation.length)).toEqual([20, 20, 20, 20, 20, 20, 0]);
  expect(folds[2].rows).toMatchObject({ validation: rowsOf([0, 10], [30, 40]), train: range(11, 29) });
});

test('the final fold of a k-fold trains on every row before the test part that does not reach into it', () => {
  const final = foldsOf({ type: 'purgedKFold', test: 0.2 }, daily(100, 2)).at(-1);
  expect(final.rows).toMatchObject({ train: range(0, 78), test: range(80, 100) });
});

test.each([
  [{ type: 'purgedKFold', folds: 30 }, 'cannot be cut into 30 folds', 'validation.folds'],
  [{ type: 'purgedKFold', folds: 2, embargo: '30d' }, 'leaves fold 0 none of its 10', 'validation.folds'],
  [{ type: 'combinatorial', groups: 3, testGroups: 3 }, 'none to train on', 'validation.testGroups'],
  [{ type: 'combinatorial', groups: 100, testGroups: 50 }, 'the limit is 300', 'validation.groups'],
])('%j is refused', (settings, message, setting) => {
  expect(() => foldsOf(settings, daily(20, 2))).toThrow(
    expect.objectContaining({ message: expect.stringContaining(message), setting }),
  );
});

test('under any scheme, no training label shares an instant with a held-out one, nor does any label with a locked one', () => {
  const shared = { embargo: fc.constantFrom(undefined, 0, 2, '1ms'), test: fc.constantFrom(0, 0.15) };
  const scheme = fc.oneof(
    fc.record({ type: fc.constant('split'), test: shared.test }),
    fc.record({ type: fc.constant('purgedKFold'), folds: fc.integer({ min: 2, max: 7 }), ...shared }),
    fc.record({ type: fc.constant('combinatorial'), groups: fc.integer({ min: 4, max: 6 }), ...shared }),
  );
  const row = fc.record({
    step: fc.constantFrom(0, 1000, 2000),
    span: fc.constantFrom(0, 1, 1000, 3000, 9000),
  });
  fc.assert(
    fc.property(scheme, fc.array(row, { minLength: 150, maxLength: 150 }), (settings, rows) => {
      let now = 0;
      const time = Float64Array.from(rows, ({ step }) => (now += step));
      const knownTime = time.map((instant, place) => instant + rows[place].span);
      const spans = { time, knownTime };
      const meet = (some, others) =>
        some.some((one) =>
          others.some((other) => time[one] <= knownTime[other] && time[other] <= knownTime[one]),
        );
      const folds = foldsOf(settings, spans);
      const locked = folds.at(-1).rows.test;
      expect(meet(unlockedRows(validationSchema.parse(settings), spans), locked)).toBe(false);
      for (const fold of folds) {
        const { train, validation } = fold.rows;
        const inner = innerFold(fold, spans).rows;
        expect([meet(train, validation), meet(train, locked), meet(validation, locked)]).toEqual([
          false,
          false,
          false,
        ]);
        expect(meet(inner.train, inner.validation)).toBe(false);
        expect([...inner.train, ...inner.validation].every((own) => train.includes(own))).toBe(true);
      }
    }),
  );
});

test('each part is purged against the later ones', () => {
  expect(split({}, daily(100, 2))).toMatchObject({
    rows: { train: range(0, 58), validation: range(60, 78), test: range(80, 100) },
    purged: { train: range(58, 60), validation: range(78, 80) },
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
