import type { Coverage } from '#shared/results/coverage';
import { call } from '../../state/engine';
import { fetched } from '../../state/fetched.svelte';
import { getSession } from '../../state/session.svelte';

export function fetchedCoverage(): { value?: Coverage } {
  const { shown } = getSession();
  const { pipeline } = $derived(shown);
  return fetched(() => {
    const document = pipeline.data?.document;
    return document && (() => call('coverage', { document }));
  });
}
