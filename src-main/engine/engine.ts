import { availableParallelism, totalmem } from 'node:os';
import envPaths from 'env-paths';
import { type Call, type CallName, type Results, inputSchemas } from '#shared/contract';
import { InputError } from '#shared/input-error';
import type { Job } from '#shared/job';
import { parseSettings } from '#shared/schema/parse-settings';
import { type Services, startServices, stopServices } from '#study/services';
import { openWorkspace } from '#workspace/workspace';
import { despiteRemovals } from './despite-removals';
import { explainFileError } from './file-error';
import { barHandlers } from './handlers/bars';
import { dataHandlers } from './handlers/data';
import { documentHandlers } from './handlers/documents';
import { exploreHandlers } from './handlers/explore';
import { featureHandlers } from './handlers/features';
import { formulaHandlers } from './handlers/formulas';
import type { Handlers } from './handlers/handlers';
import { labelHandlers } from './handlers/labels';
import { modelHandlers } from './handlers/models';
import { outputHandlers } from './handlers/outputs';
import { tableHandlers } from './handlers/tables';
import { workspaceHandlers } from './handlers/workspace';
import { WORKER_FILE } from './installation';

const HANDLERS: Handlers = {
  ...documentHandlers,
  ...dataHandlers,
  ...barHandlers,
  ...labelHandlers,
  ...featureHandlers,
  ...exploreHandlers,
  ...formulaHandlers,
  ...modelHandlers,
  ...tableHandlers,
  ...outputHandlers,
  ...workspaceHandlers,
};

export interface EngineOptions {
  workspace?: string;
  threads?: number;
  /** In bytes. Half of the machine's by default. */
  memory?: number;
  /** For a single command: streams the ticks through a few buffers, which is quicker than loading them to keep. */
  oneShot?: boolean;
}

export interface Engine {
  call: Call;
  /** Waits for the calls that are running, so cancel them first. */
  close(): Promise<void>;
}

async function handle<Name extends CallName>(
  services: Services,
  name: Name,
  input: unknown,
  job: Job,
): Promise<Results[Name]> {
  if (!Object.hasOwn(HANDLERS, name)) throw new InputError(`The engine has no call "${name}".`);
  const checked = parseSettings(inputSchemas[name], input, `The input of ${name}`);
  return HANDLERS[name](services, checked as never, job);
}

function rethrowExplained(error: unknown): never {
  throw explainFileError(error);
}

export async function createEngine({
  workspace = process.env.TICKWRIGHT_WORKSPACE || envPaths('tickwright', { suffix: '' }).data,
  threads = availableParallelism(),
  memory = totalmem() / 2,
  oneShot = false,
}: EngineOptions = {}): Promise<Engine> {
  const opened = await openWorkspace(workspace).catch(rethrowExplained);
  const services = startServices(opened, { threads, memory }, WORKER_FILE, !oneShot);
  const run = despiteRemovals(services);
  const running = new Set<Promise<unknown>>();
  return {
    async call(name, input, { signal = new AbortController().signal, report = () => {} } = {}) {
      const result = run(() => handle(services, name, input, { signal, report }), signal);
      running.add(result);
      return result.catch(rethrowExplained).finally(() => running.delete(result));
    },
    async close() {
      await Promise.allSettled(running);
      await stopServices(services);
    },
  };
}
