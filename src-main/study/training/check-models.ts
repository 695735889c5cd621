import { taskOf } from '#quant/labels/task-of';
import { traitsOf } from '#quant/models/models';
import { trialsOf } from '#quant/validation/search';
import { didYouMean } from '#shared/did-you-mean';
import { InputError } from '#shared/input-error';
import type { FullStudy, Study } from '#shared/schema/study';

export function checkModelName({ models }: FullStudy, name: string): void {
  if (Object.hasOwn(models, name)) return;
  throw new InputError(
    `The study has no model "${name}". ${didYouMean(name, Object.keys(models))}`,
    'models',
  );
}

/** Finds what is wrong with any model's settings before the first is trained. */
export function checkModels({ models = {}, labels, seed }: Study): void {
  const task = taskOf(labels);
  for (const [name, settings] of Object.entries(models)) {
    const { type, tune, targetWindow } = settings;
    const path = `models.${name}`;
    if (tune) trialsOf(settings, tune, seed, `${path}.tune`);
    if (!traitsOf(type).tasks.includes(task)) {
      const [kind, other] = task === 'classification' ? ['classes', 'logistic'] : ['numbers', 'linear'];
      throw new InputError(
        `The labels are ${kind}, which ${name}, a ${type} model, cannot learn. Use ${other}.`,
        `${path}.type`,
      );
    }
    if (task === 'classification' && targetWindow !== undefined)
      throw new InputError(
        `The labels are classes, so ${name} can have no target window. Remove it.`,
        `${path}.targetWindow`,
      );
    if (task === 'regression' && tune && tune.score !== 'loss')
      throw new InputError(
        `The labels are numbers, which have no ${tune.score}. Tune ${name} by "loss".`,
        `${path}.tune.score`,
      );
  }
}
