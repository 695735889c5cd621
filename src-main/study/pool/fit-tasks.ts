import type { Address } from '#quant/kernels/arena';
import { Crew, stopCrew } from '#quant/kernels/crew';
import { FitArena } from '#quant/models/fit-arena';
import type { Losses, Workshop } from '#quant/models/learner';
import { learnerOf, type LearnerSettings, type Model } from '#quant/models/models';
import { outputsOf } from '#quant/models/outputs';
import type { TrainingTable } from '#quant/models/training-table';
import type { Task } from './task';

const NOTE_MS = 50;
/** How long an assistant works before it looks for other tasks that want its thread. */
const SHIFT_MS = 50;

export interface SharedFit {
  settings: LearnerSettings;
  seed: number;
  table: TrainingTable;
  memory: WebAssembly.Memory;
  /** Where the table ends in the memory. */
  free: Address;
  /** The most bytes that the fit may use. */
  budget: number;
  board: Int32Array;
  seats: number;
}

/** The losses after a tree or an iteration, counted from 1. */
export interface StepLosses extends Losses {
  step: number;
}

/** `prepared` says that the memory has its full size, so assistants may join. */
type FitNote = 'prepared' | { points: StepLosses[]; fraction: number };

interface FitOutput {
  model: Model;
  /** Of the validation rows, if the learner had their scores. */
  outputs?: Float64Array;
}

function workshopAt(seat: number, shared: SharedFit): Workshop {
  const { settings, table, memory, free, budget, board, seats, seed } = shared;
  const arena = new FitArena(memory, free, budget, learnerOf(settings.type).smaller);
  return { table, seed, arena, crew: new Crew(board, seat, seats) };
}

export const leadFit: Task<SharedFit, FitOutput, FitNote> = {
  name: 'leadFit',
  async run(shared, { post }) {
    const { settings, table, board } = shared;
    const learner = learnerOf(settings.type);
    const fit = learner.prepare(settings, workshopAt(0, shared));
    post('prepared');

    const points: StepLosses[] = [];
    let step = 0;
    let due = 0;
    const { fitted, validationScores } = await fit((losses, fraction) => {
      if (losses) points.push({ step: ++step, ...losses });
      if (performance.now() < due) return;
      post({ points: points.splice(0), fraction });
      due = performance.now() + NOTE_MS;
    });
    stopCrew(board);
    post({ points, fraction: 1 });

    const { classCount, learnedClasses, targetMean, targetSpread } = table;
    const model = { classCount, learnedClasses, targetMean, targetSpread, ...fitted };
    return { model, outputs: validationScores && outputsOf(model, learner.link, validationScores) };
  },
};

/** Works on another thread's fit until it ends or the thread is wanted, and says whether there is more to do. */
export const assistFit: Task<{ shared: SharedFit; seat: number }, boolean> = {
  name: 'assistFit',
  run({ shared, seat }, { isThreadWanted }) {
    const workshop = workshopAt(seat, shared);
    learnerOf(shared.settings.type).prepare(shared.settings, workshop);
    while (workshop.crew.assist(SHIFT_MS)) if (isThreadWanted()) return true;
    return false;
  },
};
