import { fitGarch, type GarchParameters, nextVariance } from '../fitted/fit-garch';
import { finiteOrMissing, type Fitted } from '../operation';

/** The deviation expected of the next return. It starts from the long-run one, and again after a missing value. */
export const garchForecast: Fitted = {
  warmUp: () => 0,
  memorySize: () => 1,
  advance(memory, parameters, output, returns) {
    const [longRun] = parameters;
    let [variance] = memory;
    for (let i = 0; i < output.length; i++) {
      variance = nextVariance(
        parameters as GarchParameters,
        Number.isFinite(variance) ? variance : longRun,
        returns[i],
      );
      output[i] = finiteOrMissing(Math.sqrt(variance));
    }
    memory[0] = variance;
  },
  fit: (runs) => ({ parameters: fitGarch(runs) }),
};
