import { reportTask } from '#export/report-task';
import { assistFit, leadFit } from '#study/pool/fit-tasks';
import { serveTasks } from '#study/pool/serve-tasks';
import { featuresTask } from '#study/stages/features-stage';

/** Everything that the pool's threads can be asked to do. */
export default serveTasks([leadFit, assistFit, featuresTask, reportTask]);
