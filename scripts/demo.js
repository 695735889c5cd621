import { join } from 'node:path';
import { getReady, runTickwright } from './ready.js';
import { ROOT } from './source-hash.js';

const study = join(ROOT, 'resources/examples/sample.study.json');
const out = join(ROOT, 'demo-output');

getReady();
runTickwright(['run', study, '--out', out]);
runTickwright(['export', study, '--model', 'logistic', '--out', join(out, 'model')]);
