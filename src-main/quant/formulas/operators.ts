import { pairLoop } from './loops';
import { finiteOrMissing, type Composite, type Operation, type Pointwise } from './operation';

const power: Pointwise = {
  compute(output, base, exponent) {
    for (let i = 0; i < output.length; i++) {
      // NaN to the power 0 would be 1.
      output[i] = Number.isNaN(base[i]) ? NaN : finiteOrMissing(base[i] ** exponent[i]);
    }
  },
};

const less: Composite = { expand: (build, [left, right]) => build.apply('>', [right, left]) };

function oppositeOf(comparison: string): Composite {
  return {
    expand: (build, inputs) => build.apply('-', [build.constant(1), build.apply(comparison, inputs)]),
  };
}

/** Any value but 0 is true. A missing operand gives a missing result, whatever the other is. */
function ofTruths(operation: string): Composite {
  return {
    expand(build, inputs) {
      const truths = inputs.map((input) => build.apply('!=', [input, build.constant(0)]));
      return build.apply(operation, truths);
    },
  };
}

export const LOGIC: Record<string, Operation> = {
  and: ofTruths('min'),
  '&&': ofTruths('min'),
  or: ofTruths('max'),
  '||': ofTruths('max'),
};

export const ARITHMETIC: Record<string, Operation> = {
  '+': pairLoop('add'),
  '-': pairLoop('subtract'),
  '*': pairLoop('multiply'),
  '/': pairLoop('divide'),
  '^': power,
};

export const COMPARISONS: Record<string, Operation> = {
  '>': pairLoop('greater'),
  '<': less,
  '>=': oppositeOf('<'),
  '<=': oppositeOf('>'),
  '==': pairLoop('equal'),
  '!=': oppositeOf('=='),
};
