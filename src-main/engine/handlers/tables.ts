import { loadStudy } from '#study/load-study';
import { shownTable } from '../views/shown-table';
import { rowOrder, tablePage } from '../views/table-page';
import type { Handlers } from './handlers';

export const tableHandlers = {
  async tablePage(services, { document, table: name, filter, sort, ...page }, job) {
    const loaded = await loadStudy(services, document, job);
    const { key, get } = shownTable(loaded, name, filter);
    const table = await get(job);
    const sorting =
      sort &&
      services.cache.stage({
        name: 'order',
        inputs: [key, sort],
        compute: async () => rowOrder(table, sort),
      });
    return tablePage(table, page, await sorting?.get(job));
  },
} satisfies Partial<Handlers>;
