import * as z from 'zod';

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

export const validationSchema = z.discriminatedUnion('type', [split]);

export type ValidationSettings = z.output<typeof validationSchema>;
export type SplitSettings = z.output<typeof split>;
