import { cross, range } from 'd3-array';
import { randomLcg } from 'd3-random';
import * as z from 'zod';
import { didYouMean } from '#shared/did-you-mean';
import { InputError } from '#shared/input-error';
import { countText } from '#shared/number-text';
import type { TunedValues } from '#shared/results/models';
import { type ModelSettings, modelSchema } from '#shared/schema/models';
import { parseSettings } from '#shared/schema/parse-settings';
import {
  MOST_TRIALS,
  type SearchSpace,
  type TuneSettings,
  NEVER_TUNED,
  USUAL_SPACES,
} from '#shared/schema/training';

const GRID_POINTS = 4;

/** The value at a share of the way through a setting's values. */
type Axis = { points: number; at(share: number): TunedValues[string] };

function axisOf(field: z.ZodType, values: SearchSpace[string]): Axis {
  if (Array.isArray(values))
    return {
      points: values.length,
      at: (share) => values[Math.min(values.length - 1, Math.floor(share * values.length))],
    };
  const { min, max } = values;
  const isLog = field.meta()?.slider?.log && min > 0;
  const isWhole = z.toJSONSchema(field).type === 'integer';
  return {
    points: GRID_POINTS,
    at(share) {
      const value = isLog ? min * (max / min) ** share : min + share * (max - min);
      return isWhole ? Math.round(value) : Math.max(min, Math.min(max, Number(value.toPrecision(3))));
    },
  };
}

function axesOf(settings: ModelSettings, space: SearchSpace, path: string): Axis[] {
  const schema = modelSchema.options.find(({ shape }) => shape.type.value === settings.type);
  const fields = Object.entries<z.ZodType>(schema?.shape ?? {}).filter(
    ([name]) => !NEVER_TUNED.includes(name),
  );
  return Object.entries(space).map(([name, values]) => {
    const setting = `${path}.values.${name}`;
    const field = fields.find(([own]) => own === name)?.[1];
    if (!field) {
      const hint = didYouMean(
        name,
        fields.map(([own]) => own),
      );
      throw new InputError(
        `${setting} is not a setting of ${settings.type} that can be tuned. ${hint}`,
        setting,
      );
    }
    try {
      for (const value of Object.values(values)) parseSettings(field, value, setting);
    } catch (error) {
      throw new InputError((error as InputError).message, setting);
    }
    return axisOf(field, values);
  });
}

function gridOf(axes: Axis[], path: string): TunedValues[string][][] {
  const size = axes.reduce((product, { points }) => product * points, 1);
  if (size > MOST_TRIALS) {
    const message = `The grid has ${countText(size)} combinations, and the limit is ${MOST_TRIALS}. List fewer values, or search at random.`;
    throw new InputError(message, `${path}.values`);
  }
  const lists = axes.map(({ points, at }) =>
    range(points).map((point) => at(point / Math.max(1, points - 1))),
  );
  return cross(...(lists as [TunedValues[string][]]));
}

/**
 * The distinct settings that a search tries, the same in every fold.
 * @param path Of `tune` in the study.
 */
export function trialsOf(
  settings: ModelSettings,
  tune: TuneSettings,
  seed: number,
  path: string,
): TunedValues[] {
  const space =
    Object.keys(tune.values ?? {}).length > 0 && tune.values ? tune.values : USUAL_SPACES[settings.type];
  const axes = axesOf(settings, space, path);
  const random = randomLcg(seed);
  const trials =
    tune.search === 'grid'
      ? gridOf(axes, path)
      : range(tune.trials).map(() => axes.map(({ at }) => at(random())));
  const distinct = new Map(trials.map((values) => [JSON.stringify(values), values]));
  return [...distinct.values()].map((values) =>
    Object.fromEntries(Object.keys(space).map((name, at) => [name, values[at]])),
  );
}
