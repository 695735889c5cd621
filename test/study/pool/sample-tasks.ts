import { threadId } from 'node:worker_threads';
import { InputError } from '#shared/input-error';
import { serveTasks } from '#study/pool/serve-tasks';

export const count = {
  name: 'count',
  run(end, context) {
    for (let note = 0; note < end; note++) context.post(note);
    return end;
  },
};

export const endless = {
  name: 'endless',
  run(_, context) {
    context.post(threadId);
    for (;;) context.throwIfCancelled();
  },
};

export const whichThread = { name: 'whichThread', run: () => threadId };
export const die = { name: 'die', run: () => process.exit(3) };

export const refuse = {
  name: 'refuse',
  run() {
    throw new InputError('Too few bars.', 'bars.perDay');
  },
};

export default serveTasks([count, endless, whichThread, die, refuse]);
