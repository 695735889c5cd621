import { expect, test } from 'vitest';
import { withInstrumentRenamed } from '#shared/instrument-names';
import { instrumentsInUse } from '#shared/schema/instruments-in-use';
import { parseStudy } from '#shared/schema/parse-study';

test.each([
  ['log(eth.close / `eth`.open) * 0.5', 'e-2', 'log(`e-2`.close / `e-2`.open) * 0.5'],
  ['`eth.close` + eth.`my size`', 'e-2', '`e-2.close` + `e-2`.`my size`'],
  [
    '`my eth` + eth.close + seth.close + eth + btc.eth',
    'es',
    '`my eth` + es.close + seth.close + eth + btc.eth',
  ],
])('renaming eth in %s changes its own names alone', (formula, to, expected) => {
  expect(withInstrumentRenamed(formula, 'eth', to)).toBe(expected);
});

test('an instrument is in use however its name is quoted, and not for a file of its name', () => {
  const names = ['own', 'btc-usd', 'usd', 'eth', 'sides'];
  const study = parseStudy({
    format: 1,
    instruments: Object.fromEntries(names.map((name) => [name, { files: ['a.csv'] }])),
    features: { formulas: { gap: '`btc-usd.close` - `my size` + eth.close' } },
    labels: { type: 'tripleBarrier', side: 'sides.csv' },
  });
  expect(instrumentsInUse(study)).toEqual(['own', 'btc-usd', 'eth']);
});
