import { getReady, runTickwright } from './ready.js';

const args = process.argv.slice(2);
getReady();
runTickwright(args.length > 0 ? args : ['open', '--example']);
