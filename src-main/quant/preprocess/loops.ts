import { correlationLoops } from '../statistics/correlation-matrix';
import { dissimilarityLoops } from './gates/dissimilarity';
import { fourierLoops } from './gates/fourier-features';
import { neighbourLoops } from './gates/neighbours';
import { spaceLoops } from './gates/space';
import { projectionLoops } from './projection';
import { scalingLoops } from './scaling';
import { selectionLoops } from './selection';
import { eigenLoops } from './symmetric-eigen';

/** Every loop that an assistant may be asked to join. */
export const PREPROCESS_LOOPS = [
  ...correlationLoops,
  ...dissimilarityLoops,
  ...fourierLoops,
  ...neighbourLoops,
  ...spaceLoops,
  ...projectionLoops,
  ...scalingLoops,
  ...selectionLoops,
  ...eigenLoops,
];
