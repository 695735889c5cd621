import { finiteOrMissing, zeroOrMissing, type Composite, type Pointwise, type Operation } from './operation';

// Each has a loop of its own: one loop that called a different function for each would not be inlined.

const add: Pointwise = {
  compute(output, left, right) {
    for (let i = 0; i < output.length; i++) output[i] = finiteOrMissing(left[i] + right[i]);
  },
};

const subtract: Pointwise = {
  compute(output, left, right) {
    for (let i = 0; i < output.length; i++) output[i] = finiteOrMissing(left[i] - right[i]);
  },
};

const multiply: Pointwise = {
  compute(output, left, right) {
    for (let i = 0; i < output.length; i++) output[i] = finiteOrMissing(left[i] * right[i]);
  },
};

const divide: Pointwise = {
  compute(output, left, right) {
    for (let i = 0; i < output.length; i++) output[i] = finiteOrMissing(left[i] / right[i]);
  },
};

const power: Pointwise = {
  compute(output, base, exponent) {
    // NaN to the power 0 would be 1.
    for (let i = 0; i < output.length; i++) {
      output[i] = finiteOrMissing(base[i] ** exponent[i]) + zeroOrMissing(base[i]);
    }
  },
};

const greater: Pointwise = {
  compute(output, left, right) {
    for (let i = 0; i < output.length; i++) {
      output[i] = +(left[i] > right[i]) + zeroOrMissing(left[i]) + zeroOrMissing(right[i]);
    }
  },
};

const equal: Pointwise = {
  compute(output, left, right) {
    for (let i = 0; i < output.length; i++) {
      output[i] = +(left[i] === right[i]) + zeroOrMissing(left[i]) + zeroOrMissing(right[i]);
    }
  },
};

const less: Composite = { expand: (build, [left, right]) => build.apply('>', [right, left]) };

function oppositeOf(comparison: string): Composite {
  return {
    expand: (build, inputs) => build.apply('-', [build.constant(1), build.apply(comparison, inputs)]),
  };
}

export const ARITHMETIC: Record<string, Operation> = {
  '+': add,
  '-': subtract,
  '*': multiply,
  '/': divide,
  '^': power,
};

export const COMPARISONS: Record<string, Operation> = {
  '>': greater,
  '<': less,
  '>=': oppositeOf('<'),
  '<=': oppositeOf('>'),
  '==': equal,
  '!=': oppositeOf('=='),
};
