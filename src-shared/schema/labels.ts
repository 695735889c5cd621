import * as z from 'zod';
import { barsOrDuration, priceUnit } from './fields';

function barrier(title: string, where: string): z.ZodDefault<z.ZodNumber> {
  return z
    .number()
    .positive()
    .default(1)
    .meta({
      title,
      description: `The distance of the barrier ${where} the entry.`,
      slider: { min: 0.1, max: 5, log: true },
      inChosenUnit: true,
    });
}

const tripleBarrier = z
  .strictObject({
    type: z.literal('tripleBarrier'),
    profit: barrier('Profit', 'above'),
    stop: barrier('Stop', 'below'),
    horizon: barsOrDuration.default(10).meta({
      title: 'Horizon',
      description: 'How long to wait for a touch: a number of bars, or a duration such as 4h.',
      unit: 'bars',
      slider: { min: 1, max: 500, log: true },
    }),
    unit: priceUnit.meta({
      title: 'Unit',
      description: "The barriers' unit: the volatility over the horizon, a return, or a price difference.",
    }),
    timeout: z.enum(['zero', 'sign']).default('zero').meta({
      title: 'At timeout',
      description: 'The label when neither barrier is touched: 0, or the sign of the return.',
    }),
  })
  .meta({
    title: 'Triple barrier',
    description: 'Which comes first on the ticks: the profit, the stop or the horizon.',
  });

export const labelsSchema = z.discriminatedUnion('type', [tripleBarrier]);

export type LabelSettings = z.output<typeof labelsSchema>;
export type TripleBarrierSettings = z.output<typeof tripleBarrier>;
