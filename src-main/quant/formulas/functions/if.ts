import type { FormulaFunction, Pointwise, Rolling } from '../operation';

export const choose: Pointwise = {
  compute(output, condition, first, second) {
    for (let i = 0; i < output.length; i++) {
      output[i] = Number.isNaN(condition[i]) ? NaN : condition[i] === 0 ? second[i] : first[i];
    }
  },
};

/** The series, missing on its first bars. */
export const withoutFirst: Rolling = {
  warmUp: () => 0,
  memorySize: () => 1,
  advance(seen, [bars], output, series) {
    seen[0] ||= 0;
    output.set(series);
    output.fill(NaN, 0, Math.max(0, bars - seen[0]));
    seen[0] += output.length;
  },
};

export const conditional: FormulaFunction = {
  signature: 'if(condition, first, second)',
  help: 'The first value where the condition is not 0, and the second where it is.',
  expand(build, inputs) {
    const chosen = build.apply('choose', inputs);
    // Both branches warm up, so that the first row does not depend on the data.
    const warmUp = build.warmUpOf(chosen);
    return warmUp === 0 ? chosen : build.apply('withoutFirst', [chosen], warmUp);
  },
};
