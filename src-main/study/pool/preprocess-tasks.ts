import { Arena, type Address } from '#quant/kernels/arena';
import { Crew, stopCrew } from '#quant/kernels/crew';
import { Team } from '#quant/kernels/team';
import type { FeatureColumns } from '#quant/models/learner';
import { applySteps, type PreprocessedRows } from '#quant/preprocess/apply-steps';
import { fitSteps, type PreprocessFit, type StepsRequest } from '#quant/preprocess/fit-steps';
import type { FittedPreprocess } from '#quant/preprocess/fitted';
import { PREPROCESS_LOOPS } from '#quant/preprocess/loops';
import type { Task } from './task';

/** How long an assistant works before it looks for other tasks that want its thread. */
const SHIFT_MS = 50;

export interface SharedTeam {
  memory: WebAssembly.Memory;
  /** Where the features end in the memory. */
  free: Address;
  board: Int32Array;
  seats: number;
}

/** Its features, and those that it gives, lie in the team's memory. */
export type TeamTask<Input, Output> = Task<Input & { team: SharedTeam; features: FeatureColumns }, Output>;

export function lead<Result>(
  { memory, free, board, seats }: SharedTeam,
  work: (team: Team) => Result,
): Result {
  try {
    return work(new Team(new Arena(memory, free), new Crew(board, 0, seats)));
  } finally {
    stopCrew(board);
  }
}

export const fitStepsTask: TeamTask<
  Omit<PreprocessFit, 'features'> & { request: StepsRequest },
  PreprocessFit
> = {
  name: 'fitSteps',
  run: ({ team, request, ...start }) => lead(team, (led) => fitSteps(led, start, request)),
};

export const applyStepsTask: TeamTask<{ fitted: FittedPreprocess }, PreprocessedRows> = {
  name: 'applySteps',
  run: ({ team, fitted, features }) => lead(team, (led) => applySteps(led, fitted, features)),
};

/** Works for a leader until that ends or the thread is wanted, and says whether there is more to do. */
export const assistTeam: Task<SharedTeam & { seat: number }, boolean> = {
  name: 'assistTeam',
  run({ memory, free, board, seat, seats }, { isThreadWanted }) {
    const crew = new Crew(board, seat, seats);
    new Team(new Arena(memory, free), crew, PREPROCESS_LOOPS);
    while (crew.assist(SHIFT_MS)) if (isThreadWanted()) return true;
    return false;
  },
};

export const preprocessTasks = [fitStepsTask, applyStepsTask, assistTeam];
