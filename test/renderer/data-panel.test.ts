import { expect, test } from 'vitest';
import { csvText } from '../../src-renderer/controls/csv-text';
import { withRole } from '../../src-renderer/panels/data/column-mapping';
import { settingsOutOfUse } from '../../src-renderer/panels/data/settings-in-use';

const preview = { columns: ['ts', 'a', 'b', 'b'], roles: { time: 'ts', price: 'a' } };

test('a role that is moved to a column is swapped with the one that it had', () => {
  expect(withRole(preview, {}, 0, 'price')).toEqual({ price: 'ts', time: 'a' });
});

test('a column whose header repeats is named by its number', () => {
  expect(withRole(preview, {}, 3, 'size')).toEqual({ size: '4' });
});

test('a role of another kind of rows drops those of the old kind', () => {
  expect(withRole(preview, { time: 'ts', price: 'a' }, 2, 'bid')).toEqual({ time: 'ts', bid: '3' });
});

test('taking the last given role away leaves no mapping', () => {
  expect(withRole(preview, { price: 'a' }, 1)).toBeUndefined();
});

test('settings of other kinds are left out, unless the study gives them', () => {
  const left = settingsOutOfUse({ files: [], candleStamp: 'open' }, 'quotes');
  expect(
    ['quotePrice', 'candleStamp', 'candleInterval', 'adjust'].filter((key) => left.includes(key)),
  ).toEqual(['candleInterval', 'adjust']);
});

test('saved text cannot become a formula or a number, and numbers stay numbers', () => {
  const columns = { Name: 'text', Price: 'number', Time: 'time', Length: 'duration' };
  const rows = [
    ['=A1', -1.5, 0, 9e7],
    [' @a, "b"', null, 1, 0],
    ['007', 2, 1000, 1e6],
  ];
  expect(csvText({ columns, rows }).split('\n')).toEqual([
    '\uFEFFName,Price,Time,Length (s)',
    "'=A1,-1.5,1970-01-01T00:00:00.000Z,90",
    `"' @a, ""b""",,1970-01-01T00:00:00.000001Z,0`,
    "'007,2,1970-01-01T00:00:00.001Z,1",
    '',
  ]);
});
