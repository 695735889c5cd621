import { reportTask } from '#export/report-task';
import { exploreTasks } from '#study/pool/explore-tasks';
import { featuresTask } from '#study/pool/features-task';
import { assistFit, leadFit } from '#study/pool/fit-tasks';
import { preprocessTasks } from '#study/pool/preprocess-tasks';
import { returnShapeTask } from '#study/pool/return-shape-task';
import { bandsTask, predictTask, shuffledTask } from '#study/pool/predict-tasks';
import { serveTasks } from '#study/pool/serve-tasks';

/** Everything that the pool's threads can be asked to do. */
export default serveTasks([
  leadFit,
  assistFit,
  featuresTask,
  returnShapeTask,
  bandsTask,
  predictTask,
  shuffledTask,
  reportTask,
  ...preprocessTasks,
  ...exploreTasks,
]);
