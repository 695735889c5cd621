import tQuantile from '@stdlib/stats-base-dists-t-quantile';
import { expect, test } from 'vitest';
import { T_975 } from '#quant/statistics/student-t';

test("the table holds Student's t to four decimals", () => {
  expect(T_975).toEqual(
    Array.from({ length: 30 }, (_, place) => expect.closeTo(tQuantile(0.975, place + 1), 4)),
  );
});
