import * as z from 'zod';

const adjustments = {
  decay: z
    .number()
    .min(0)
    .max(1)
    .default(0)
    .meta({
      title: 'Age decay',
      description: 'The share of its weight that the oldest label loses. The newest loses none.',
      slider: { min: 0, max: 1 },
    }),
  classBalance: z.boolean().default(false).meta({
    title: 'Balance classes',
    description: 'Gives each class the same total weight. It does nothing for a regression.',
  }),
};

export const weightsSchema = z.discriminatedUnion('type', [
  z
    .strictObject({ type: z.literal('uniqueness').default('uniqueness'), ...adjustments })
    .meta({ title: 'Uniqueness', description: 'Labels that overlap share their weight.' }),
  z
    .strictObject({ type: z.literal('returnAttribution'), ...adjustments })
    .meta({ title: 'Return', description: 'Each label weighs its share of the returns that it spans.' }),
  z.strictObject({ type: z.literal('sequentialBootstrap'), ...adjustments }).meta({
    title: 'Bootstrap',
    description: 'How often each label is drawn, when draws favour those that overlap earlier draws least.',
  }),
  z
    .strictObject({ type: z.literal('equal'), ...adjustments })
    .meta({ title: 'Equal', description: 'Every label counts the same, however much they overlap.' }),
]);

export type WeightSettings = z.output<typeof weightsSchema>;
