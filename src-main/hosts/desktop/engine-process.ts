import { join } from 'node:path';
import { utilityProcess, type UtilityProcess } from 'electron';
import type { createEngine } from '#engine/engine';

export interface EngineProcess {
  /** Starts the engine if it is not running: one that dies at once is then never restarted in a loop. */
  send(message: unknown): void;
  /** Ends the engine and its work, without calling `onExit`. */
  stop(): void;
}

/** The engine in a process of its own, where neither a crash nor long work can freeze the window. */
export function engineProcess(
  options: Parameters<typeof createEngine>[0],
  onMessage: (message: unknown) => void,
  onExit: () => void,
): EngineProcess {
  let child: UtilityProcess | undefined;

  function start(): UtilityProcess {
    return utilityProcess
      .fork(join(__dirname, 'desktop-engine.cjs'), [JSON.stringify(options)], {
        serviceName: 'Tickwright engine',
      })
      .on('message', onMessage)
      .on('exit', () => {
        child = undefined;
        onExit();
      });
  }

  return {
    send(message) {
      child ??= start();
      child.postMessage(message);
    },
    stop() {
      child?.removeAllListeners().kill();
      child = undefined;
    },
  };
}
