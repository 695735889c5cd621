import { describe, expect, test } from 'vitest';
import { InputError } from '#shared/input-error';
import { parseStudy } from '#shared/schema/parse-study';

const MINIMAL = { format: 1, instruments: { btc: { files: ['a.csv'] }, eth: { files: ['b.csv'] } } };

function refusal(study) {
  try {
    parseStudy(study);
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    return [error.setting, error.message];
  }
  throw new Error('The study was accepted.');
}

describe('a study', () => {
  test('needs only a format and instruments, and predicts the first', () => {
    const study = parseStudy(MINIMAL);
    expect(study.target).toBe('btc');
    expect(study.labels).toEqual({
      type: 'tripleBarrier',
      profit: 1,
      stop: 1,
      horizon: 10,
      unit: 'volatility',
      timeout: 'zero',
      delay: 0,
      cost: 0,
      spread: true,
    });
  });

  test.each([
    [{ lables: {} }, 'lables', 'lables is not a known setting. Did you mean "labels"?'],
    [
      { bars: { type: 'tick', treshold: 5 } },
      'bars.treshold',
      'bars.treshold is not a known setting. Did you mean "threshold"?',
    ],
    [{ bars: { type: 'dolar' } }, 'bars.type', 'bars.type cannot be "dolar". Did you mean "dollar"?'],
    [
      { bars: {} },
      'bars.type',
      'bars.type is missing. Use one of: time, tick, volume, dollar, tickImbalance, volumeImbalance, dollarImbalance, tickRun, volumeRun, dollarRun, source.',
    ],
    [{ bars: 'dollar' }, 'bars', 'bars must be an object in { }, not "dollar".'],
    [{ bars: { type: 'tick', threshold: -5 } }, 'bars.threshold', 'bars.threshold must be above 0, not -5.'],
    [
      { bars: { type: 'tick', threshold: '5' } },
      'bars.threshold',
      'bars.threshold must be a number, not "5".',
    ],
    [
      { bars: { type: 'tick', threshold: 5, perDay: 5 } },
      'bars',
      'bars takes "threshold" or "perDay", not both.',
    ],
    [
      { bars: { type: 'time', interval: '5 min' } },
      'bars.interval',
      'bars.interval must be a duration such as 500ms, 30s, 5m, 4h or 7d, not "5 min".',
    ],
    [
      { labels: { type: 'tripleBarrier', horizon: true } },
      'labels.horizon',
      'labels.horizon must be a number of bars, or a duration such as 30s, 5m or 4h, not true.',
    ],
    [
      { labels: { type: 'tripleBarrier', horizon: 0 } },
      'labels.horizon',
      'labels.horizon must be at least 1, not 0.',
    ],
    [
      { events: { type: 'cusum', unit: 'returns' } },
      'events.unit',
      'events.unit cannot be "returns". Did you mean "return"?',
    ],
    [
      { models: { m: { type: 'gradientBoosting', trees: 1.5 } } },
      'models.m.trees',
      'models.m.trees must be a whole number, not 1.5.',
    ],
    [
      { models: { '../m': { type: 'logistic' } } },
      'models.../m',
      'models.../m is not a usable name: it must start with a letter and hold up to 64 letters, digits, _ or -.',
    ],
    [{ instruments: { a: {} } }, 'instruments.a', 'instruments.a needs either "files" or "simulated".'],
    [
      { instruments: { a: { files: ['a'], timeZone: 'BST' } } },
      'instruments.a.timeZone',
      'instruments.a.timeZone must be UTC or a region, with hours added if need be, such as Europe/London, UTC+03:00 or America/New_York+7, not "BST".',
    ],
    [{ instruments: undefined }, 'instruments', 'instruments is missing.'],
    [{ target: 'etc' }, 'target', 'target "etc" is not one of the instruments. Did you mean "btc"?'],
    [{ format: 2 }, 'format', 'format is 2, and this version reads 1. Update Tickwright.'],
  ])('with %j is refused in one line that names the setting', (change, setting, message) => {
    expect(refusal({ ...MINIMAL, ...change })).toEqual([setting, message]);
  });

  test('that is no object is refused', () => {
    expect(refusal([1])).toEqual([undefined, 'The study must be an object in { }, not [1].']);
  });
});
