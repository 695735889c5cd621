import { assistFit, leadFit } from '#study/pool/fit-tasks';
import { serveTasks } from '#study/pool/serve-tasks';

/** Everything that the pool's threads can be asked to do. */
export default serveTasks([leadFit, assistFit]);
