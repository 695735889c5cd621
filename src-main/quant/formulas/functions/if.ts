import type { FormulaFunction } from '../operation';

export const conditional: FormulaFunction = {
  signature: 'if(condition, first, second)',
  help: 'The first value where the condition is not 0, and the second where it is.',
  group: 'Arithmetic and logic',
  example: 'if(close > open, volume, -volume)',
  expand(build, inputs) {
    const chosen = build.apply('choose', inputs);
    // Both branches warm up, so that the first row does not depend on the data.
    const warmUp = build.warmUpOf(chosen);
    return warmUp === 0 ? chosen : build.apply('withoutFirst', [chosen], warmUp);
  },
};
