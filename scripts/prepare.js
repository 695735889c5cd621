import { getReady } from './ready.js';

getReady();
