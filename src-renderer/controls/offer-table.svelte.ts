import { getSession } from '../state/session.svelte';
import type { PageTable } from './csv-text';

/** Has the tab that a component is in offer to save this table. */
export function offerTable(table: () => PageTable): void {
  const session = getSession();
  $effect(() => {
    session.offeredTable = table();
    return () => (session.offeredTable = undefined);
  });
}
