import { createEngine } from '#engine/engine';
import type { Call } from '#shared/contract';
import { answer } from '#shared/wire';

const engine = createEngine(JSON.parse(process.argv[2]));
// A workspace that cannot be opened fails each call instead, so that the window can say why.
engine.catch(() => {});

const call: Call = async (name, input, job) => (await engine).call(name, input, job);
const { receive } = answer(call, (message) => process.parentPort.postMessage(message));
process.parentPort.on('message', ({ data }) => receive(data));
