import { describe, expect, test } from 'vitest';
import { predict } from '#quant/models/models';
import { fitHere, largestGap, logLoss, noisyRows } from '../../support/models';

describe.each([{ type: 'logistic' }, { type: 'gradientBoosting', trees: 30 }])('$type', (settings) => {
  describe.each([2, 3])('with %i classes', (classCount) => {
    const train = noisyRows({ rows: 3001, classCount });
    const validation = noisyRows({ rows: 2503, classCount, seed: 2 });

    test('a model read back from JSON predicts exactly what the fit reported', async () => {
      const { model, outputs: probabilities } = await fitHere(settings, train, { classCount, validation });
      expect(predict(JSON.parse(JSON.stringify(model)), validation.features)).toEqual(probabilities);
    });

    test("the curve falls to the model's weighted log losses", async () => {
      const {
        model,
        curve,
        outputs: probabilities,
      } = await fitHere(settings, train, { classCount, validation });
      expect(curve.map(({ step }) => step)).toEqual(curve.map((_, index) => index + 1));
      expect(curve.at(-1).train).toBeCloseTo(logLoss(predict(model, train.features), train), 6);
      expect(curve.at(-1).validation).toBeCloseTo(logLoss(probabilities, validation), 6);
      expect(curve.at(-1).validation).toBeLessThan(curve[0].validation - 0.05);
    });

    test('validation rows, however wild, do not change the model', async () => {
      const wild = noisyRows({ rows: 777, classCount, seed: 3, shape: (value) => value * 5e37 });
      const watched = await fitHere(settings, train, { classCount, validation: wild });
      const alone = await fitHere(settings, train, { classCount });
      expect(watched.model).toEqual(alone.model);
      expect(watched.curve.every((point) => Number.isFinite(point.validation))).toBe(true);
      expect(alone.curve.at(-1).validation).toBeNull();
      expect(alone.outputs).toHaveLength(0);
    });

    test('a class that training never saw has probability 0 and a finite loss', async () => {
      const shifted = { ...train, targets: train.targets.map((k) => (k === 0 ? 0 : k + 1)) };
      const gapped = await fitHere(settings, shifted, { classCount: classCount + 1, validation });
      const { outputs: probabilities } = await fitHere(settings, train, { classCount, validation });
      const isUnseen = (index) => index % (classCount + 1) === 1;
      expect(gapped.outputs.filter((_, index) => !isUnseen(index))).toEqual(probabilities);
      expect(new Set(gapped.outputs.filter((_, index) => isUnseen(index)))).toEqual(new Set([0]));
      expect(gapped.curve.at(-1).validation).toBeCloseTo(logLoss(gapped.outputs, validation), 0);
    });
  });

  test.each([1, 0])(
    'a class with one row, of weight %i, leaves the others predicted as before',
    async (weight) => {
      const train = noisyRows({ rows: 2000 });
      const validation = noisyRows({ rows: 2000, seed: 2 });
      const before = (await fitHere(settings, train, { validation })).curve.at(-1).validation;
      train.targets[7] = 2;
      train.weights[7] = weight;
      const { outputs: probabilities } = await fitHere(settings, train, { classCount: 3, validation });
      expect(largestGap([logLoss(probabilities, validation)], [before])).toBeLessThan(0.02);
    },
  );
});
