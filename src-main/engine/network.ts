import type { Backend } from '#shared/results/models';
import { serveNetworks } from '#study/networks/serve-networks';

void serveNetworks(process.argv[2] as Backend);
