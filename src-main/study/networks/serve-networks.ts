import { InputError } from '#shared/input-error';
import type { Backend } from '#shared/results/models';
import type { FitResult } from '../fit-model';
import type { StepLosses } from '../pool/fit-tasks';
import { loadTensorFlow } from './load-tensorflow';
import { type NetworkRequest, trainNetwork } from './train-network';

/** `ready` comes once, unasked. Each request is answered by steps, and then by a result or a mistake. */
export type NetworkMessage =
  | 'ready'
  | { points: StepLosses[]; fraction: number }
  | { result: FitResult }
  | { mistake: { message: string; setting?: string } };

/** Makes this process train the networks that its parent sends, one at a time. Any bug ends it. */
export async function serveNetworks(backend: Backend): Promise<void> {
  // However the engine ends, its end of the channel closes.
  process.on('disconnect', () => process.exit());
  // A terminal sends Ctrl-C to this process too, but it is the engine's to act on.
  process.on('SIGINT', () => {});
  const send = (message: NetworkMessage): void => void process.send?.(message);
  const tf = await loadTensorFlow(backend);
  process.on('message', (request: NetworkRequest) => {
    trainNetwork(tf, request, (points, fraction) => send({ points, fraction })).then(
      (result) => send({ result }),
      (error: unknown) => {
        if (!(error instanceof InputError)) throw error;
        send({ mistake: { message: error.message, setting: error.setting } });
      },
    );
  });
  send('ready');
}
