import * as z from 'zod';
import { duration } from './fields';

const shareOrEnd = z.union([z.number().min(0).max(1), z.iso.date(), z.iso.datetime({ offset: true })], {
  error: 'must be a share from 0 to 1, or an end date such as 2024-06-30',
});
const SHARE_SLIDER = { min: 0, max: 1 };

const split = z
  .strictObject({
    type: z.literal('split'),
    train: shareOrEnd.optional().meta({
      title: 'Train',
      description: 'The share of rows that the models learn from, or its last day.',
      slider: SHARE_SLIDER,
    }),
    validation: shareOrEnd.optional().meta({
      title: 'Validation',
      description: 'The share of rows that the models are scored on, or its last day.',
      slider: SHARE_SLIDER,
    }),
    test: shareOrEnd.optional().meta({
      title: 'Test',
      description: 'The share of rows locked away for one final score, or its last day. May be 0.',
      slider: SHARE_SLIDER,
    }),
  })
  .meta({
    title: 'Split',
    description:
      'Three parts in time order, with overlapping labels purged. Parts not given share the rest as 3 : 1 : 1.',
  });

function count(
  title: string,
  description: string,
  least: number,
  usual: number,
  most: number,
): z.ZodDefault<z.ZodInt> {
  return z
    .int()
    .min(least)
    .max(100)
    .default(usual)
    .meta({ title, description, slider: { min: least, max: most } });
}

const foldFields = {
  embargo: z
    .union([z.int().min(0), duration], { error: 'must be a number of bars, or a duration such as 4h' })
    .optional()
    .meta({
      title: 'Embargo',
      description:
        'No row trains for this long after the labels of a held-out block end. By default, as long as its longest label.',
      unit: 'bars',
    }),
  test: z
    .number()
    .min(0)
    .lt(1)
    .default(0)
    .meta({
      title: 'Test',
      description: 'The share of rows, at the end, locked away for one final score.',
      slider: { min: 0, max: 0.5 },
    }),
};

const purgedKFold = z
  .strictObject({
    type: z.literal('purgedKFold'),
    folds: count('Folds', 'The rows are cut into this many blocks of time.', 2, 5, 20),
    ...foldFields,
  })
  .meta({
    title: 'K-fold',
    description:
      'Each block of time is scored in turn by a model of the others, with overlapping labels purged.',
  });

const combinatorial = z
  .strictObject({
    type: z.literal('combinatorial'),
    groups: count('Groups', 'The rows are cut into this many blocks of time.', 3, 6, 10),
    testGroups: count('Held out', 'How many of the groups each fold holds out.', 1, 2, 4),
    ...foldFields,
  })
  .meta({
    title: 'Combinatorial',
    description:
      'A purged fold for every choice of held-out groups, so that each row is scored several times.',
  });

export const validationSchema = z.discriminatedUnion('type', [split, purgedKFold, combinatorial]);

export type ValidationSettings = z.output<typeof validationSchema>;
export type SplitSettings = z.output<typeof split>;
export type GroupSettings = z.output<typeof purgedKFold | typeof combinatorial>;
